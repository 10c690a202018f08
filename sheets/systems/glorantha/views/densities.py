"""The densities that the fight page, the party page and the handout offer to the renderer."""

from dataclasses import replace

from sheets.core.densities import Densities, Variables, named
from sheets.systems.glorantha.views.fight import FightView
from sheets.systems.glorantha.views.fight_page import DENSITIES, Density
from sheets.systems.glorantha.views.party_page import PartyPage, party_page

# With more combatants than this, a second side is better than a cramped one.
_ONE_SIDE = 13
# Rough heights, in lines of figures: the least for a row, a row of later rounds, and what a roomy
# side and a leaf hold. A density that could not hold a fight is not offered, which spares a layout.
_ROW_LINES, _LATER_LINES, _ROOMY_SIDE, _LEAF = 3, 2.5, 33, 82
_ROOMY_PARTY = 5


def densities(kind: str, variables: Variables) -> Densities | None:
    """Returns the densities of a page, or None if it has only one."""
    if kind == "fight":
        return _fight(variables["fight"])
    if kind == "party":
        return _party(party_page(variables["members"]))
    if kind == "reference" and variables["layout"] == "handout":
        if variables["options"].large_print:  # which takes as many pages as it needs
            return named("full")
        return named("full", "smaller", "without changes", "without house rules", pages=2)
    return None


def _party(party: PartyPage) -> Densities:
    roomy, *others = ({"density": name, "party": party} for name in ("roomy", "crowded", "tight"))
    return Densities([roomy] * (len(party.rows) <= _ROOMY_PARTY) + others, otherwise=[roomy])


def _fight(fight: FightView) -> Densities:
    lines = sum(max(_ROW_LINES, len(one.weapons) + len(one.buffs)) for one in fight.combatants)
    later = _LATER_LINES * len(fight.combatants)
    # A fight that needs a second side has later rounds there, if they need no third.
    running_on = [{"fight": replace(fight, density=Density(later_rounds=lines + later <= _LEAF))}]
    if len(fight.combatants) > _ONE_SIDE:
        return Densities(running_on)
    offered = (
        density
        for density in DENSITIES
        if not density.roomy or lines + later * density.later_rounds <= _ROOMY_SIDE
    )
    choices = [{"fight": replace(fight, density=density)} for density in offered]
    return Densities(choices, otherwise=running_on)
