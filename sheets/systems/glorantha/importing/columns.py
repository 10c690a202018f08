"""Maps a spreadsheet's columns to a character's fields, and gives an example row."""

import re
from functools import partial

from sheets.core.column_units import AS_TYPED, Unit
from sheets.core.names import fold, match
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.ruleset import POOLS, Rules, group_named

_EXAMPLE_RATINGS = {
    **{"Strength": 4, "Dexterity": 3, "Stamina": 3, "Wits": 3, "Perception": 3},
    **{"Alertness": 3, "Archery": 3, "Brawl": 2, "Dodge": 2, "Melee": 4},
}
_EXAMPLE_ABILITIES = {"Athletics": 2, "Riding": 2, "Stealth": 2, "Survival": 2, "Myth": 3}
_COIN = re.compile(
    r"(?:lunar|wheel|clack|bolg|guilder|imperial)s?|pennies|silver|gold|copper|l|[gsc]p"
)
_POINTS = ("pt", "pts", "points")
_RATING = ("dots", "base", "permanent", "perm")
# Qualifiers, folded, that say what a field means anyway.
_IMPLIED = {
    **dict.fromkeys(("attributes", "abilities", "runes"), _RATING),
    **dict.fromkeys(("essence", "willpower"), (*_RATING, "max", "maximum")),
    **dict.fromkeys(("spirit_magic", "rune_magic"), ("known", *_POINTS)),
    "quintessence": (*_POINTS, "max", "maximum", "total", "permanent"),
    "xp": ("total", "points"),
    "armour": ("worn", "type"),
    "weapons": ("carried",),
    "gear": ("carried", "other", "misc"),
    "money": ("carried", "total"),
}


def column(header: str, rules: Rules) -> tuple[str, ...] | None:
    """The path of the field that a header names, or None.

    Each trait and group has a path of its own, so that any mixture of them can share a row.
    """
    field = Character.key_for(header)
    if field not in (None, "attributes", "abilities"):
        return (field,)
    for key, table in (("attributes", rules.attributes), ("abilities", rules.abilities)):
        trait = rules.attribute(header) if key == "attributes" else rules.ability(header)
        if name := trait or group_named(header, table):
            return (key, name.lower())
    if match(header, ("abilities", "other abilities", "other skills")):
        return ("abilities", "other")
    if field == "attributes":
        return ("attributes", "other")
    return (field,) if field else None


def unit(field: tuple[str, ...], words: str, rules: Rules) -> Unit | None:
    """How to read the cells under a header that has this qualifier, or None if it is not known."""
    key, folded = field[0], fold(words)
    if key in ("money", "bank") and _COIN.fullmatch(folded):
        return Unit(f"in {words}", partial(_after_number, f" {words}"))
    if key in ("armour", "shield") and folded in _POINTS:
        return Unit("in points", partial(_after_number, f"pt {key}"))
    groups = {"attributes": rules.attributes, "abilities": rules.abilities}.get(key, {})
    return AS_TYPED if folded in _IMPLIED.get(key, ()) or group_named(words, groups) else None


def _after_number(words: str, cell: str) -> str:
    return cell + words if re.fullmatch(r"\d[\d,. ]*", cell) else cell


def roster_example(rules: Rules) -> dict[str, str]:
    """The headers of a roster template, each with the cell of an example row."""

    def rating(name: str) -> str:
        return str(min(_EXAMPLE_RATINGS.get(name, 2), rules.traits.highest))

    def ratings(**named: int) -> str:
        return ", ".join(f"{name} {min(n, rules.traits.highest)}" for name, n in named.items())

    in_pools = {trait for pool in POOLS for trait in rules.traits_of(pool)}
    others = {name: n for name, n in _EXAMPLE_ABILITIES.items() if name not in in_pools}
    return {
        "Name": "Example Hero",
        "Player": "Player 1",
        "Cult": "Orlanth",
        **{name: rating(name) for name in rules.attributes},
        **{name: rating(name) for name in rules.abilities if name in in_pools},
        "Other abilities": ratings(**others),
        "Essence": str(rules.creation.essence),
        "Quintessence": "6",
        "Willpower": str(min(5, rules.traits.highest)),
        "Runes": ratings(Air=3, Movement=2),
        "Spirit magic": ratings(Bladesharp=2, Heal=1),
        "Rune magic": "",
        "Weapons": f"{match('sword', rules.weapons) or '3pt sword'}, 2pt sling",
        "Armour": "3pt armour",
        "Shield": match("buckler", rules.shields) or "1pt shield",
        "Buffs": "Bladesharp (melee +2, damage +2, inactive)",
        "Gear": "cloak, waterskin, rope",
        "Notes": "",
    }
