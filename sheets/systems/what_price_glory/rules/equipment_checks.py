"""Warns of weapons and armour that do not count in the way that they were typed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sheets.core.items.checks import unused_in
from sheets.core.items.notation import read_item, split_parts
from sheets.core.names import quoted
from sheets.core.problems import Finding
from sheets.systems.what_price_glory.model.armour_styles import class_text, read_class
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.checks import check_figures, check_weapons
from sheets.systems.what_price_glory.model.equipment.armour import ArmourTraits
from sheets.systems.what_price_glory.model.equipment.base import Equipment, names_in, pieces_of
from sheets.systems.what_price_glory.model.notation import find, find_within
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.talents import forbidden_by, race_of


def check_arms(character: Character, rules: Rules) -> Iterator[Finding]:
    yield from check_weapons(character.weapons, monster=False, rules=rules)
    yield from _armour_notes(character, rules)
    yield from _forbidden_arms(character, rules)
    covered = _covered(character, rules)
    yield from _packed_arms(character, covered, rules)
    for index, weapon in enumerate(character.weapons):
        role = _role(rules.armour.get(weapon.key(rules)))
        if role not in covered and weapon.in_hand is not False and weapon.carried:
            message = (
                f"here {quoted(weapon.name)} only strikes: "
                "list it under `armour` for it to count towards armour class"
            )
            yield Finding(("weapons", index), message, warning=True)
    for index, piece in enumerate(character.armour):
        for found in check_figures(piece.armour_class, None, rules):
            yield replace(found, path=("armour", index, *found.path))
        named = find_within(piece.name, rules.armour)
        is_suit = _role(piece.traits(rules)) == "suit"
        if named and is_suit and _role(rules.armour[named.key]) == "shield":
            message = (
                f"{quoted(piece.label)} counts as a whole suit: "
                f"if it is a {named.key}, write `{piece.name} ({named.key})`"
            )
            yield Finding(("armour", index), message, warning=True)


def _covered(character: Character, rules: Rules) -> set[str]:
    worn = {_role(piece.traits(rules)) for piece in character.armour if piece.carried}
    # A stated armour class is taken to count whatever is worn.
    return {"", *worn, *(("suit", "shield") if character.armour_class is not None else ())}


def is_misplaced(text: str, character: Character, rules: Rules) -> bool:
    """Whether an item among the gear is reported as belonging under `weapons` or `armour`."""
    return bool(_missing_from(text, character, _covered(character, rules), rules))


def _forbidden_arms(character: Character, rules: Rules) -> Iterator[Finding]:
    race = race_of(character, rules)
    for field in ("armour", "weapons"):
        for index, piece in enumerate(getattr(character, field)):
            is_used = piece.in_use if field == "armour" else piece.carried
            if is_used and (by := forbidden_by(piece, character.classes, race, rules)):
                message = (
                    f"{quoted(piece.name)} is not among the {field} allowed to the {by}, "
                    "and is counted all the same: check with the referee"
                )
                yield Finding((field, index), message, warning=True)


def _armour_notes(character: Character, rules: Rules) -> Iterator[Finding]:
    for index, piece in enumerate(character.armour):
        for unused in unused_in(piece.notes):
            # A shield's own bonus is written as `+1 AC` or as `-1 AC`.
            bonus = piece.traits(rules).bonus or 0
            plus = piece.magic or (bonus if "+" in unused.text else -bonus)
            if advice := unused.advice(piece.name, plus, not piece.worn):
                yield Finding(("armour", index), unused.warning(advice), warning=True)
        gives = piece.traits(rules).armour_class
        for part in split_parts(piece.notes) if piece.notes and gives is not None else ():
            said = re.fullmatch(r"ac:? ?(\d{1,2}(?: ?\[\d+\])?)", part.text, re.IGNORECASE)
            if said and gives and read_class(said[1], rules) not in (gives, gives - piece.magic):
                message = (
                    f"{quoted(part.text)} is only a note, and {piece.name} gives "
                    f"{class_text(gives, rules)}: to change that, give the piece an `armour_class`"
                )
                yield Finding(("armour", index), message, warning=True)


def _role(traits: ArmourTraits | None) -> str:
    """`suit` or `shield`; empty for what does not change armour class."""
    if traits and traits.armour_class is not None:
        return "suit"
    return "shield" if traits and traits.bonus else ""


def _packed_arms(character: Character, covered: set[str], rules: Rules) -> Iterator[Finding]:
    for field, items in (("gear", character.gear), ("magic_items", character.magic_items)):
        found: dict[str, dict[str, int]] = {"weapons": {}, "armour": {}}
        for index, item in enumerate(items):
            names = [item.name] * item.carried
            pieces = pieces_of(names, {**rules.weapons, **rules.armour})
            for text in pieces if isinstance(pieces, list) else ():
                if home := _missing_from(text, character, covered, rules):
                    found[home].setdefault(text, index)
        for home, texts in found.items():
            if texts:
                message = (
                    f"{home} count{'s' * (home == 'armour')} only under `{home}`: "
                    f"move {', '.join(map(quoted, list(texts)[:6]))} there, unless carried as spare"
                )
                yield Finding((field, min(texts.values())), message, warning=True)


def _missing_from(text: str, character: Character, covered: set[str], rules: Rules) -> str:
    """The field that this belongs in, if that field has nothing of the sort."""
    item = read_item(text)
    # Among several remarks, a type may be anything: `scroll (Shield, Sleep)`.
    is_named = find(item.name, {**rules.weapons, **rules.armour}) or len(item.remarks) < 2
    if item.state == "stowed" or not is_named:
        return ""
    if key := names_in(text, rules.armour):
        return "" if _role(rules.armour[key]) in covered else "armour"
    key = names_in(text, rules.weapons)
    if not key or rules.weapons[key].natural:  # a horn in the pack is no attack
        return ""
    held = {weapon.key(rules) for weapon in character.weapons}
    # Any weapon in hand makes a plain one a spare, but a magic one is likely to be used.
    magic = Equipment.read(text, rules.weapons).get("magic")
    return "" if (key in held if magic else held) else "weapons"
