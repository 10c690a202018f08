"""The densities that the fight page, the party page and the handout offer to the renderer."""

from dataclasses import replace

from sheets.core.densities import Densities, Variables, named
from sheets.systems.glorantha.views.fight import FightView
from sheets.systems.glorantha.views.fight_page import DENSITIES

# With more combatants than this, a second side is better than a cramped one.
_ONE_SIDE = 13
# Only a small fight is offered a second grid, which spares larger ones two layouts.
_SMALL_FIGHT = 8


def densities(kind: str, variables: Variables) -> Densities | None:
    """Returns the densities of a page, or None if it has only one."""
    if kind == "fight":
        return _fight(variables["fight"])
    if kind == "party":
        return named("roomy", "crowded", otherwise="crowded")
    if kind == "reference" and variables["layout"] == "handout":
        if variables["options"].large_print:  # which takes as many pages as it needs
            return named("full")
        return named("full", "without odds", "without changes", "without house rules", pages=2)
    return None


def _fight(fight: FightView) -> Densities | None:
    if len(fight.combatants) > _ONE_SIDE:
        return None
    small = len(fight.combatants) <= _SMALL_FIGHT
    offered = (density for density in DENSITIES if small or not density.later_rounds)
    choices = [{"fight": replace(fight, density=density)} for density in offered]
    return Densities(choices, otherwise=[{"fight": fight}])
