"""The names by which a ruleset chooses the panels of the screen and the sections of the handout."""

from collections.abc import Iterator

from sheets.core.problems import Finding
from sheets.core.rule_text.own_text_checks import check_own_text
from sheets.systems.what_price_glory.model.ruleset import Rules

USUAL_PANELS = (
    "Order of battle",
    "Attack and damage",
    "Saves and encounters",
    "Monsters",
    "House rules",
)
PANELS = (*USUAL_PANELS, "Hirelings and prices", "Classes")
# These take half the page's width, and flow down two columns.
NARROW_SECTIONS = (
    "Initiative",
    "Order of weapons",
    "Hit points",
    "Damage",
    "Damage odds",
    "Saving throws",
    "Turning undead",
    "Weapons",
    "Armour",
    "Load",
    "Races",
    "Abilities",
    "Hirelings",
    "Encounters",
    "Magic items",
)
SECTIONS = (
    "Sequence",
    *NARROW_SECTIONS,
    "To hit",
    "For example",
    "Classes",
    "Spells",
    "Prices",
    "House rules",
)


def check_layouts(rules: Rules) -> Iterator[Finding]:
    return check_own_text(rules, PANELS, SECTIONS, [*rules.classes, *rules.races], "class or race")
