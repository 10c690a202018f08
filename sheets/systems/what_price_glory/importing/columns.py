"""Maps a spreadsheet's columns to a character's fields, and gives an example row."""

import re
from functools import partial

from sheets.core.column_units import AS_TYPED, Unit
from sheets.core.names import fold, quoted
from sheets.systems.what_price_glory.model.abilities import Abilities
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.belongings import Money
from sheets.systems.what_price_glory.model.printed_figures import BOTH_STYLES, in_both_styles
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.model.wounds import NOW, names_hit_points_now

# What other editions call an unarmoured AC when they count upward, and their feet to one of Move.
_ASCENDING_UNARMOURED = 10
_FEET_PER_MOVE = 10
_FEET = ("ft", "feet", "foot", "'", "′", "ftturn", "feetturn", "ftperturn", "feetperturn")
# Qualifiers, folded, that say what a field means anyway.
_IMPLIED = {
    "hit_points": ("max", "maximum", "total", "full"),
    "vit": ("max", "maximum", "total", "full"),
    "armour_class": ("descending", "desc", "dac", "total"),
    "move": ("in", "inches", '"', "″"),
    "xp": ("total", "earned", "points"),
    "abilities": ("base", "rolled"),
    "armour": ("worn", "type"),
    "weapons": ("carried",),
    "gear": ("carried", "other", "misc"),
    "money": ("carried", "total", "pieces"),
    "bank": ("total",),
    "languages": ("known", "spoken"),
    "spells": ("prepared", "memorised", "memorized"),
}

EXAMPLE = {
    "Name": "Sister Maud",
    "Player": "Player 1",
    "Class": "Cleric",
    "Level": "4",
    "Race": "human",
    "Alignment": "Law",
    "XP": "7400",
    "STR": "12",
    "INT": "9",
    "WIS": "15",
    "CON": "13",
    "DEX": "10",
    "CHA": "11",
    "Hit points": "17",
    "Armour": "chain mail, shield",
    "Weapons": "mace +1, sling",
    "Spells": "Cure Light Wounds, Light, Bless",
    "Readied spell": "Cure Light Wounds",
    "Magic items": "Potion of healing",
    "Gear": "lantern, 2 flasks of oil",
    "Money": "40 gp, 12 sp",
    "Languages": "Common",
    "Notes": "Keeps the ford shrine.",
}


def column(header: str) -> tuple[str, ...] | None:
    """The path of the field that a header names, or None."""
    for group, model in (("abilities", Abilities), ("money", Money)):
        if key := model.key_for(header):
            return (group, key)
    key = NOW if names_hit_points_now(header) else Character.key_for(header)
    return (key,) if key else None


def unit(field: tuple[str, ...], words: str, rules: Rules) -> Unit | None:
    """How to read the cells under a header that has this qualifier, or None if it is not known."""
    key, words = field[0], fold(words)
    if key == "armour_class" and rules.armour_class.ascending:
        if words in ("descending", "desc", "dac"):
            return Unit(f"{BOTH_STYLES} less the descending figure", _in_both_styles)
        return AS_TYPED if words in ("ascending", "asc", "aac", "total") else None
    if key == "bank" and (coin := Money.key_for(words)):
        return AS_TYPED if coin == "gp" else Unit(f"as {coin}", partial(_coins, coin))
    if key == "armour_class" and words in ("ascending", "asc", "aac"):
        total = rules.armour_class.unarmoured + _ASCENDING_UNARMOURED
        return Unit(f"{total} less the ascending figure", partial(_descending, total))
    if key == "move" and words in _FEET:
        return Unit("a tenth of the feet", _move_from_feet)
    if key == "spells" and re.fullmatch(r"(?:level|lvl|l)\d|\d(?:st|nd|rd|th)(?:level)?", words):
        return AS_TYPED  # the rules know each spell's level
    return AS_TYPED if words in _IMPLIED.get(key, ()) else None


def _coins(coin: str, cell: str) -> str:
    return cell if any(map(str.isalpha, cell)) else f"{cell} {coin}"


def _in_both_styles(cell: str) -> str:
    found = re.fullmatch(r"(-?\d\d?)(?:\.0+)?", cell)
    return in_both_styles(int(found[1])) if found else cell


def _descending(total: int, cell: str) -> str:
    if not (found := re.fullmatch(r"(\d\d?)(?:\.0+)?", cell)) or int(found[1]) < 5:
        raise ValueError(f"{quoted(cell)} is not an ascending AC: give one number, such as 14")
    return str(total - int(found[1]))


def _move_from_feet(cell: str) -> str:
    """Reads `120` and `120' (40')`. Smaller figures are as often feet in a round as in a turn."""
    found = re.fullmatch(r"(\d{1,3})(?:\.0+)? ?(?:['’′]|ft\.?|feet)? ?(?:\(.*\))?", cell)
    if not found or int(found[1]) < 60 or int(found[1]) % 30:
        raise ValueError(
            f"{quoted(cell)} may be feet in a round or in a turn: head the column Move, "
            "and give 12 for 120 feet in a turn"
        )
    return str(int(found[1]) // _FEET_PER_MOVE)
