"""The densities that the fight page, the party page and the handout offer to the renderer."""

from dataclasses import replace

from sheets.core.densities import Densities, Variables
from sheets.systems.what_price_glory.views.fight import FightView
from sheets.systems.what_price_glory.views.fight_page import DENSITIES, Density
from sheets.systems.what_price_glory.views.party_page import party_rows
from sheets.systems.what_price_glory.views.reference.handout import shorter_handouts
from sheets.systems.what_price_glory.views.reference.tables import Reference

# With more different combatants than this, a second side is better than smaller type.
_ONE_SIDE = 15
# With more in all than this, the steps are long lists, which read better one under another.
_MOST_BESIDE = 30


def densities(kind: str, variables: Variables) -> Densities | None:
    """Returns the densities of a page, or None if it has only one."""
    if kind == "fight":
        return _fight(variables["fight"])
    if kind == "party":
        rows = party_rows(variables["members"])
        roomy, crowded = ({"density": name, "rows": rows} for name in ("roomy", "crowded"))
        return Densities([roomy, crowded], otherwise=[crowded])
    if kind == "reference" and variables["layout"] == "handout":
        # Large print takes as many pages as it needs.
        return None if variables["options"].large_print else _handout(variables["tables"])
    return None


def _fight(fight: FightView) -> Densities:
    def at(*offered: Density) -> list[Variables]:
        return [{"fight": replace(fight, density=density)} for density in offered]

    stacked = Density(beside=False)
    if len(fight.combatants) > _MOST_BESIDE:
        return Densities(at(stacked))
    different = sum(len(blocks) for _, blocks in fight.page.teams)
    choices = DENSITIES if different <= _ONE_SIDE else [Density()]
    return Densities(at(*choices), otherwise=at(Density(), stacked))


def _handout(tables: Reference) -> Densities:
    handouts = (tables.handout, *shorter_handouts(tables.handout))
    return Densities([{"tables": replace(tables, handout=one)} for one in handouts], pages=2)
