"""The names by which a ruleset chooses the panels of the screen and the sections of the handout."""

from collections.abc import Iterator

from sheets.core.problems import Finding
from sheets.core.rule_text.own_text_checks import check_own_text
from sheets.systems.glorantha.model.ruleset import HUMAN, Rules

USUAL_PANELS = (
    "Running a fight",
    "Pools and equipment",
    "Dice and difficulty",
    "Creatures",
    "House rules",
)
PANELS = (*USUAL_PANELS, "Dice and odds", "Spells", "Cults and races")
# These take half the page's width, and stand in pairs.
NARROW_SECTIONS = ("A new character", "Experience")
SECTIONS = (
    "Rolling dice",
    "A round",
    "A blow",
    "Combat pools",
    *NARROW_SECTIONS,
    "For example",
    "Getting hurt",
    "Splitting and magic",
    "Equipment",
    "Your chances",
    "Cults",
    "Races",
    "Spells",
    "Magic items",
    "House rules",
)


def check_layouts(rules: Rules) -> Iterator[Finding]:
    return check_own_text(
        rules, PANELS, SECTIONS, [*rules.cults, *rules.races, HUMAN], "cult or race", any_kind=True
    )
