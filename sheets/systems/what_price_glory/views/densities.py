"""The densities that the fight page, the party page and the handout offer to the renderer."""

from dataclasses import replace

from sheets.core.densities import Densities, Variables
from sheets.systems.what_price_glory.views.fight import FightView
from sheets.systems.what_price_glory.views.fight_chart import Layout
from sheets.systems.what_price_glory.views.fight_page import DENSITIES, Density
from sheets.systems.what_price_glory.views.party_page import densities_for, party_rows
from sheets.systems.what_price_glory.views.reference.handout import shorter_handouts
from sheets.systems.what_price_glory.views.reference.tables import Reference

_LAYOUTS: tuple[Layout, ...] = ("full", "roomy", "close", "closest", "packed", "packed")
# More combatants than this never fit one side.
_MOST_BESIDE = 60


def densities(kind: str, variables: Variables) -> Densities | None:
    """Returns the densities of a page, or None if it has only one."""
    if kind == "fight":
        return _fight(variables["fight"])
    if kind == "party":
        rows = party_rows(variables["members"])
        choices = [{"density": name, "rows": rows} for name in densities_for(rows)]
        return Densities(choices, otherwise=choices[-1:])
    if kind == "reference" and variables["layout"] == "handout":
        # Large print takes as many pages as it needs.
        return None if variables["options"].large_print else _handout(variables["tables"])
    return None


def _fight(fight: FightView) -> Densities:
    """Our templates read the layout, and those of format 1 the density that goes with it."""

    def at(layout: Layout, density: Density) -> Variables:
        return {"fight": replace(fight, layout=layout, density=density)}

    stacked = at("spread", Density(beside=False))
    if len(fight.combatants) > _MOST_BESIDE:
        return Densities([stacked])
    choices = [at(*pair) for pair in zip(_LAYOUTS, DENSITIES, strict=True)]
    return Densities(choices, otherwise=[at("spread", Density()), stacked])


def _handout(tables: Reference) -> Densities:
    handouts = (tables.handout, *shorter_handouts(tables.handout))
    return Densities([{"tables": replace(tables, handout=one)} for one in handouts], pages=2)
