"""What the fight page, the cards and `sheets show` are given for an encounter."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sheets.core.card import Card
from sheets.core.encounter import Encounter
from sheets.core.report import Report, Table
from sheets.core.rule_text.markdown import plain
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.character.health import wounds_on
from sheets.systems.glorantha.rules.combatant import Fighter
from sheets.systems.glorantha.rules.fight import Fight, fight
from sheets.systems.glorantha.views.card import card
from sheets.systems.glorantha.views.condition import wounds_now
from sheets.systems.glorantha.views.fight_grid import Grid, grid
from sheets.systems.glorantha.views.fight_page import Density, FightPage, fight_page, specials_of
from sheets.systems.glorantha.views.reference.tables import Reference
from sheets.systems.glorantha.views.show import NONE, level_data, weapon_data

ORDER_NOTE = (
    "Initiative is rolled each round, so this is the order by pool, not a fixed order. "
    "Declare from the lowest result up; act from the highest down."
)


@dataclass(frozen=True)
class FightView(Fight):
    """A fight with its page, its cards and its report. Templates get it as `fight`."""

    order_note: str = ORDER_NOTE
    density: Density = field(default_factory=Density)

    @property
    def tables(self) -> Reference:
        """For the rules that the fight page restates."""
        return Reference(self.rules)

    def page(self, notes: str) -> FightPage:
        """The rows of a fight page that has these notes on it too."""
        return fight_page(self, notes, self.density)

    def grid(self, notes: str) -> Grid:
        """The same, as the templates of format 1 ask for it."""
        return grid(self.combatants, notes, self.rules.house_rules, self.density)

    def cards(self) -> Sequence[Card]:
        return [card(one, self.rules) for one in self.combatants]

    def report(self) -> Report:
        rows = [_row(one) for group in self.order for one in group]
        headers = ("Init", "Combatant", "Attack / damage", "Parry", "Dodge", "Soak", "Levels")
        morale = [
            (side.label, side.leader.name, str(side.morale or "no Willpower given"), side.reason)
            for side in self.sides
        ]
        specials = [
            (", ".join(names), one.name, str(one.uses or NONE), " ".join(plain(one.text).split()))
            for one, names in specials_of(self.combatants).items()
        ]
        data = {
            "order": {"initiative": [[one.name for one in group] for group in self.order]},
            "order_note": self.order_note,
            "combatants": [_data(one) for one in self.combatants],
            "morale": {
                side.key: {"leader": side.leader.name, "pool": side.morale and side.morale.value}
                for side in self.sides
            },
        }
        tables = (
            Table("By initiative pool", headers, rows, self.order_note),
            Table("Specials", ("Combatant", "Special", "Uses", "What it does"), specials),
            Table("Morale", ("Side", "Leader", "Pool", "Why"), morale),
        )
        return Report([table for table in tables if table.rows], data)


def fight_view(encounter: Encounter, rules: Rules) -> FightView:
    return FightView(**vars(fight(encounter, rules)))


def _row(one: Fighter) -> tuple[str, ...]:
    attacks = ", ".join(f"{line.name} {line.attack} / {line.damage}" for line in one.weapons)
    pools = (str(one.pools.get(key, NONE)) for key in ("parry", "dodge", "soak"))
    name = one.name + (f" (with {one.owner})" if one.owner else "")
    levels = str(len(one.health))
    if lost := wounds_on(one.health).total:
        levels = f"{len(one.health) - lost} of {levels} ({wounds_now(one.wounded)})"
    levels = ", ".join((levels, *one.conditions))
    return str(one.pools["initiative"]), name, attacks or NONE, *pools, levels


def _data(one: Fighter) -> dict[str, Any]:
    return {
        "name": one.name,
        "side": one.side,
        "leader": one.leader,
        **{key: pool.value for key, pool in one.pools.items()},
        "willpower": one.willpower,
        "weapons": [weapon_data(line) for line in one.weapons],
        "health": [level_data(level) for level in one.health],
        "wound_penalty": one.wound_penalty.value,
        "wounds": dict(wounds_on(one.health)),
        "conditions": list(one.conditions),
        "specials": [special.model_dump() for special in one.specials],
        "owner": one.owner or None,
        "notes": one.notes,
    }
