"""Builds the cards of spells and of magic items."""

import re
from dataclasses import replace

from sheets.core.card import Block, Boxes, Card, Description, Facts, Note, Paragraph, Stat, Track
from sheets.core.card_emblems import emblem_for
from sheets.core.card_origins import KEY, sign
from sheets.core.items.supplies import supplies_in
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.equipment.base import Equipment
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.character.trait_groups import printed
from sheets.systems.glorantha.rules.combat.loadout import title
from sheets.systems.glorantha.rules.magic.boosts import effect_text
from sheets.systems.glorantha.views.descriptions import (
    SpellEntry,
    ThingEntry,
    own_items,
    own_spells,
    ruleset_items,
    ruleset_spells,
)


def spell_cards(character: Character | None, rules: Rules) -> list[Card]:
    """A card for each of a character's spells; with None, for each of the ruleset's."""
    spells = own_spells(character, rules) if character else ruleset_spells(rules)
    return [_spell_card(spell, rules) for spell in spells]


def _spell_card(spell: SpellEntry, rules: Rules) -> Card:
    cost = "" if spell.cost is None else str(spell.cost)
    facts = (("Cost", cost), ("Range", spell.range), ("Duration", spell.duration))
    blocks: list[Block] = [Facts((("", spell.effect),), large=True), Facts(facts)]
    blocks += [Description(spell.text)] if spell.text else []
    blocks += [Paragraph("", spell.notes)] if spell.notes else []
    # Not on the back, which a small card may leave out.
    blocks += [Note("This effect is our ruling.")] if spell.origin == "ruling" else []
    return Card(
        title=spell.name,
        subtitle=f"{spell.kind.capitalize()} magic",
        corner=None if spell.rating is None else Stat("Dots", str(spell.rating), dots=True),
        stats=(),
        blocks=tuple(blocks),
        back=(_casting(spell, rules),),
        kind="spell",
        key=KEY,
    )


def _casting(spell: SpellEntry, rules: Rules) -> Paragraph:
    takes = "takes your action" if rules.round.casting_is_action else "takes no action"
    again = "It is not used up" + ": cast it as often as your Quintessence allows" * bool(
        spell.cost
    )
    return Paragraph("Casting", f"{takes}{sign(rules, 'round.casting_is_action')}. {again}†.")


def item_cards(character: Character | None, rules: Rules) -> list[Card]:
    """A card for each of a character's magic items; with None, for each of the ruleset's."""
    if character is None:
        return [_item_card(item, "Magic item") for item in ruleset_items(rules)]
    cards = [_item_card(item, "Magic item") for item in own_items(character, rules)]
    cards += (_item_card(item, "Not carried") for item in own_items(character, rules, False))
    named = {item.name for c in (True, False) for item in own_items(character, rules, c)}
    emblems = {}
    for piece in filter(None, (*character.weapons, character.armour, character.shield)):
        if piece.bonus and piece.name not in named:
            cards.append(_item_card(_arms(piece, rules), f"Magic {piece.noun}"))
        for name in (piece.name, title(piece, rules)):
            emblems[printed(name)] = "swords" if isinstance(piece, Weapon) else "shield"
    return [replace(card, emblem=emblems.get(card.title, card.emblem)) for card in cards]


def _arms(piece: Equipment, rules: Rules) -> ThingEntry:
    """A weapon, an armour or a shield whose only magic is its plus."""
    uses = {"damage": ["damage"], "attack": ["attack"], "both": ["attack", "damage"]}
    pools = uses[rules.equipment.weapon_plus] if isinstance(piece, Weapon) else ["soak"]
    effect = effect_text(dict.fromkeys(pools, piece.bonus))
    kind = f"{piece.type.capitalize()}, rated" if piece.type else "Rated"
    notes = f"{kind} {piece.points(rules)}. {piece.notes}".strip()
    return ThingEntry(title(piece, rules), effect, notes=notes)


def _item_card(item: ThingEntry, subtitle: str) -> Card:
    label = "Adds" if item.active else "When used"
    blocks: list[Block] = [Facts(((label, item.effect),), large=True)] if item.effect else []
    blocks += [Description(item.text)] if item.text else []
    supplies = list(supplies_in([item.label]))
    # A note that is only the count, such as `3 doses`, labels the boxes.
    count = item.notes if supplies and re.fullmatch(r"\d+ \w+", item.notes) else ""
    blocks += [Paragraph("", item.notes)] if item.notes != count else []
    for supply in supplies:
        blocks.append(Track((Boxes(count or "Uses", ("",) * supply.boxes),)))
    name, emblem = printed(item.name), emblem_for(f"{item.name} {item.label}")
    return Card(name, subtitle, None, (), tuple(blocks), kind="item", emblem=emblem)
