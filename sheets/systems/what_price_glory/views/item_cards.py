"""Builds a card for each magic item of a character, or for each of a ruleset's `items`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sheets.core.card import Block, Boxes, Card, Description, Facts, Note, Track
from sheets.core.card_emblems import emblem_for
from sheets.core.items.known import Recognised, recognise
from sheets.core.items.supplies import supplies_in
from sheets.core.working import figure, signed
from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.armour import Armour
from sheets.systems.what_price_glory.model.equipment.belongings import Item
from sheets.systems.what_price_glory.model.equipment.weapons import CharacterWeapon
from sheets.systems.what_price_glory.model.notation import ABILITIES
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.effects import (
    OF_WEAPONS,
    changes_of,
    recognised,
    save_target,
    stated,
)
from sheets.systems.what_price_glory.rules.combat.attacks import character_lines
from sheets.systems.what_price_glory.views.weapon_words import first_need

_Facts = list[tuple[str, str]]
_MOST_BOXES = 30
_CHARGES = re.compile(r"\b\w+ (charges|uses|doses)\b", re.IGNORECASE)


def item_cards(character: Character | None, rules: Rules) -> list[Card]:
    if character is None:
        return list(_every_item(rules))
    cards = [
        *(_weapon(weapon, character, rules) for weapon in character.weapons),
        *(_armour(piece, rules) for piece in character.armour),
        *(_item(item, rules, magic=True) for item in character.magic_items),
        *(_item(item, rules, magic=False) for item in character.gear),
    ]
    return list(filter(None, cards))


def _every_item(rules: Rules) -> Iterator[Card]:
    for name, entry in rules.items.items():
        facts = _facts(stated(entry, rules), entry.weapon, rules)
        facts += _weight(entry.weight)
        text = "With a plus, multiply these by it." if entry.per_plus else ""
        yield _card(name, "Item", facts, name, rules, text)


def _item(item: Item, rules: Rules, magic: bool) -> Card | None:
    """Ordinary gear has a card only if it does something."""
    known = recognised(item, rules)
    changes, entry = changes_of(item, known, rules), rules.items.get(known.key)
    if not (magic or changes or entry):
        return None
    facts = _facts(changes, item.weapon or (entry.weapon if entry else ()), rules)
    facts += _weight(item.weight or (entry.weight if entry else 0))
    title = f"{known.name or item.name} {signed(known.plus)}" if known.plus else known.name
    notes = ", ".join(filter(None, (known.notes, item.notes)))
    kind = "Magic item" if magic else "Item"
    return _card(title or item.name, kind, facts, known.key, rules, notes, known.copies)


def _weapon(weapon: CharacterWeapon, owner: Character, rules: Rules) -> Card | None:
    known = _known(weapon, rules)
    changes = changes_of(weapon, known, rules, ("armour_class", "move"))
    if not (weapon.magic or changes or known.key):
        return None
    # The sheet's own arithmetic: its line for this weapon, beside that for one with no magic.
    held = weapon.model_copy(update={"carried": True, "in_hand": True})
    plain = held.model_copy(
        update={"name": weapon.key(rules) or "plain", "magic": 0, "attack": None}
    )
    line, without = (
        character_lines(owner.model_copy(update={"weapons": (one,)}), rules)[0]
        for one in (held, plain)
    )
    gain = line.bonus.value - without.bonus.value
    need = first_need(line.needs)
    facts = [
        ("You hit", f"AC {need.armour_class_text} on {need.roll_text}"),
        ("Your damage", line.damage),
    ]
    facts += _facts({k: n for k, n in changes.items() if k not in OF_WEAPONS}, (), rules)
    kind = f"Magic {weapon.type}" if weapon.type else "Magic weapon"
    made = _card(_title(weapon), kind, facts, known.key, rules, weapon.notes, weapon.count)
    counted = f", with its {signed(gain)} counted" * bool(gain)
    working = Note(f"The d{rules.attack.die} roll needed{counted}; 1 more for each better class.")
    return replace(made, back=(working, *made.back), emblem="swords")


def _armour(piece: Armour, rules: Rules) -> Card | None:
    known = _known(piece, rules)
    changes = changes_of(piece, known, rules, (*OF_WEAPONS, "move"))
    if not (piece.magic or changes or known.key):
        return None
    traits = piece.traits(rules)
    own = piece.magic * rules.armour_class.per_magic_plus + (traits.bonus or 0)
    gain = own or changes.get("armour_class", 0)
    facts = _facts(changes | {"armour_class": gain}, (), rules)
    if traits.armour_class is not None:
        facts[0] = ("Armour class", class_text(traits.armour_class - gain, rules))
    kind = f"Magic {piece.type}" if piece.type else "Magic armour"
    made = _card(_title(piece), kind, facts, known.key, rules, piece.notes, piece.count)
    return replace(made, emblem="shield")


def _known(piece: Armour | CharacterWeapon, rules: Rules) -> Recognised:
    return recognise(piece.name, rules.items)._replace(plus=piece.magic or None)


def _title(piece: Armour | CharacterWeapon) -> str:
    return f"{piece.name} {signed(piece.magic)}" if piece.magic else piece.name


def _facts(changes: Mapping[str, int], weapons: Sequence[str], rules: Rules) -> _Facts:
    """Armour class comes first, even if it is empty."""

    def better(gain: int) -> str:
        return f"{abs(gain)} {'better' if gain > 0 else 'worse'}" if gain else ""

    facts = [("Armour class", better(changes.get("armour_class", 0)))]
    saves = {name: changes.get(save_target(name), 0) for name in rules.saves}
    for gain in dict.fromkeys(saves.values()):
        names = [name for name in saves if saves[name] == gain]
        against = f" against {', '.join(names)}" if len(names) < len(saves) else ""
        facts.append(("Saves", better(gain) + against if gain else ""))
    only = f" with {', '.join(weapons)}" if weapons else ""
    for key, label in (
        {"attack": "Attack", "damage": "Damage", "move": "Move"} | ABILITIES
    ).items():
        if changes.get(key):
            facts.append((label, signed(changes[key]) + only * (key in OF_WEAPONS)))
    return facts


def _weight(coins: int) -> _Facts:
    return [
        ("Weight", f"weighs {figure(coins)} {'coin' if coins == 1 else 'coins'}" if coins else "")
    ]


def _card(
    title: str, kind: str, facts: _Facts, key: str, rules: Rules, notes: str, count: int = 1
) -> Card:
    """`key` is its entry in the ruleset's `items`, if it has one."""
    text = rules.items[key].text if key in rules.items else ""
    tracks: list[Block] = []
    # The owner's own count comes before that of a new one.
    if found := next(_counted(f"{title} {notes}", text), None):
        words, label, boxes = found
        tracks.append(Track((Boxes(label, ("",) * boxes),)))
        notes = "" if notes == words else notes
    if count > 1:
        tracks.append(Track((Boxes(f"You have {count}", ("",) * min(count, _MOST_BOXES)),)))
    ours = key in rules.items and not rules.changed_entry("items", key)
    shown = tuple(fact for fact in facts if fact[0] != "Weight")
    unsaid = not (text or notes or any(answer for _, answer in shown))
    return Card(
        title=title[:1].upper() + title[1:],
        subtitle=", ".join(
            (kind, *(answer for label, answer in facts if answer and label == "Weight"))
        ),
        corner=None,
        stats=(),
        blocks=(
            Facts(shown, large=True),
            Description(text),
            Description(notes),
            *[Note("Its effect is the referee’s call.")] * unsaid,
            *tracks,
        ),
        back=(Note("What this item changes is our ruling."),) if ours else (),
        kind="item",
        emblem=emblem_for(title).replace("jar", "flask"),
    )


def _counted(*texts: str) -> Iterator[tuple[str, str, int]]:
    """Each count of charges: its words, a label for its boxes, and their number."""
    for found in (found for text in texts for found in _CHARGES.finditer(text)):
        for supply in supplies_in([found[0]]):
            yield found[0], f"{supply.boxes} {found[1].lower()}", supply.boxes
