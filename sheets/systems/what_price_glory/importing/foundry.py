"""Reads an actor that Foundry VTT's Old-School Essentials system exported as JSON."""

import re
from dataclasses import replace
from typing import Any

from sheets.core import limits
from sheets.core.pasted.foes import FoeReading
from sheets.core.system import StatBlock
from sheets.systems.what_price_glory.importing import monster_extras, monster_figures
from sheets.systems.what_price_glory.importing.foundry_characters import read_character
from sheets.systems.what_price_glory.importing.foundry_values import (
    body,
    described,
    dig,
    items_of,
    number,
    prose,
    text,
)
from sheets.systems.what_price_glory.importing.monster_attacks import (
    Attack,
    add_attacks,
    add_weapons,
    read_attacks,
)
from sheets.systems.what_price_glory.model.armour_styles import typed_class
from sheets.systems.what_price_glory.model.printed_figures import BOTH_STYLES
from sheets.systems.what_price_glory.model.ruleset import Rules

_SAVES = ("death", "wand", "paralysis", "breath", "spell")
# What a new actor or suit of armour has until one of its two armour classes is typed over.
_UNARMOURED = 9
_REMARKS = {
    "Alignment": "details.alignment",
    "THAC0": "thac0",
    "Treasure": "details.treasure.type",
}


def json_format(record: Any) -> str:
    """Names the format if the record is such an actor, by fields that only this system has."""
    fields, kind = body(record), text(record, "type")
    game = text(record, "_stats.systemId") or text(record, "flags.exportSource.system")
    scores = isinstance(dig(fields, "scores.str"), dict)
    dice = dig(fields, "hp.hd") is not None and bool({"thac0", "aac", "ac"} & fields.keys())
    is_actor = kind in ("character", "monster") and (scores or dice or game == "ose")
    return "an Old-School Essentials actor from Foundry VTT" if is_actor else ""


def read_actor(actor: Any, rules: Rules) -> StatBlock:
    """Reads a record that `json_format` named."""
    is_monster = text(actor, "type") == "monster"
    return _read_monster(actor, rules) if is_monster else read_character(actor, rules)


def _read_monster(actor: Any, rules: Rules) -> StatBlock:
    fields, reading = body(actor), FoeReading(1)
    reading.fields["name"] = text(actor, "name")
    if total := number(fields, "hp.max"):
        reading.fields["hit_points"] = [str(total)]
    if typed := text(fields, "hp.hd"):
        reading.keep(monster_figures.read_hit_dice(reading, typed), 1)
        monster_figures.check_hit_points(reading)
    _read_armour_class(reading, fields, rules)
    feet = number(fields, "movement.base")
    # Only the words say that a rate is for flying; `base` may be any one of the rates.
    words = text(fields, "details.movement") or text(fields, "movement.value")
    if move := words or (f"{feet}' ({feet // 3}')" if feet and not feet % 30 else f"{feet or 0}'"):
        reading.keep(monster_figures.read_movement(reading, move, False), 1)
    if not words and feet is None:
        del reading.fields["move"]
    items = items_of(actor)
    _read_attacks(reading, [item for item in items if item.get("type") == "weapon"], fields, rules)
    if spells := [text(item, "name") for item in items if item.get("type") == "spell"]:
        reading.fields["spells"] = spells
    for item in (item for item in items if item.get("type") not in ("weapon", "spell")):
        reading.notes.append(described(item) or text(item, "name"))
    _read_saves(reading, fields, rules)
    _read_morale_and_numbers(reading, fields, rules)
    for label, path in _REMARKS.items():
        if text(fields, path) not in ("", "0"):
            reading.notes.append(f"{label} {text(fields, path)}")
    reading.notes.append(prose(fields, "details.biography"))
    return replace(reading.block(), line=None)


def _read_saves(reading: FoeReading, fields: dict[str, Any], rules: Rules) -> None:
    """Its five columns are in the order of ours. A new actor has 0 in each."""
    saves = [text(fields, f"saves.{save}") for save in _SAVES]
    if set(saves) <= {"", "0"}:
        return
    is_whole = all(map(str.isdecimal, saves))
    if not is_whole or monster_extras.read_saves(reading, "/".join(saves), rules) is None:
        pairs = zip(_SAVES, saves, strict=True)
        reading.notes.append(" ".join(["Saves", *(f"{s[0].upper()}{n}" for s, n in pairs if n)]))
        reading.doubt(
            "saves", "its saves are only in the notes, and those of its hit dice are used"
        )


def _read_morale_and_numbers(reading: FoeReading, fields: dict[str, Any], rules: Rules) -> None:
    def stated(path: str) -> str:
        return "" if text(fields, path) == "0" else text(fields, path)

    if (xp := stated("details.xp")) and monster_extras.read_experience(reading, xp, rules) != "":
        reading.notes.append(f"XP {xp}")
    below, wild = stated("details.appearing.d"), stated("details.appearing.w")
    met = ", ".join(filter(None, (below, wild and f"{wild} in the wild")))
    for field, words in (("morale", stated("details.morale")), ("number_appearing", met)):
        if len(words) > limits.NAME_LENGTH:
            reading.notes.append(f"{field.replace('_', ' ').capitalize()} {words}")
        elif words:
            reading.fields[field] = words


def _read_armour_class(reading: FoeReading, fields: dict[str, Any], rules: Rules) -> None:
    falling, rising = number(fields, "ac"), number(fields, "aac")
    if not rising:
        stated = text(fields, "ac") if falling is None else typed_class(falling, rules)
    elif falling is None:
        stated = f"[{rising}]"
    elif falling + rising != BOTH_STYLES and falling in (0, _UNARMOURED):
        stated = f"[{rising}]"
        message = f"the descending {falling} and ascending {rising} disagree: {rising} is used"
        reading.doubt("armour_class", message)
    else:
        stated = f"{falling}[{rising}]"
    reading.fields |= {"armour_class": stated} if stated else {}
    if change := number(fields, "ac.mod") or number(fields, "aac.mod"):
        reading.doubt("armour_class", f"its modifier of {change:+} is not used: apply it if wanted")


def _read_attacks(
    reading: FoeReading, weapons: list[dict[str, Any]], fields: dict[str, Any], rules: Rules
) -> None:
    """Weapons of one colour, or `pattern`, are used together."""
    if not weapons:
        if typed := text(fields, "attacks"):
            add_attacks(reading, typed, "", "", rules)
            reading.notes.append(f"Attacks {typed}")
        return
    patterns = list(dict.fromkeys(text(body(weapon), "pattern") for weapon in weapons))
    attacks, typed_as = [], []
    for weapon in weapons:
        own, name = body(weapon), text(weapon, "name")
        named = next(iter(read_attacks(name)), Attack())
        damage, save = text(own, "damage"), text(own, "save")
        is_dice = bool(re.search(r"d\d", damage))
        bonus = number(own, "bonus") or 0
        notes = (
            named.notes,
            f"damage {damage}" if damage and not is_dice else "",
            f"save against {save}" if save else "",
            f"bonus {bonus:+}" if bonus != named.plus and bonus else "",
        )
        attack = Attack(
            named.name,
            max(number(own, "counter.max") or 1, named.count),
            damage if is_dice else named.dice,
            named.plus,
            ", ".join(filter(None, notes)),
            patterns.index(text(own, "pattern")),
        )
        attacks.append(attack)
        typed_as.append((attack.group, f"{attack.count} × {name}{f' ({damage})' * bool(damage)}"))
        reading.notes.append(described(weapon))
    if not add_weapons(reading, sorted(attacks, key=lambda attack: attack.group), rules):
        groups = (", ".join(t for g, t in typed_as if g == n) for n in range(len(patterns)))
        reading.notes.insert(0, f"Attacks {' or '.join(groups)}")
