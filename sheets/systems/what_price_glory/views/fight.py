"""What the fight page, the cards and `sheets show` are given for an encounter."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any

from sheets.core.card import Card
from sheets.core.encounter import Encounter
from sheets.core.report import Report, Table
from sheets.core.working import figure
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.action_order import (
    Action,
    Step,
)
from sheets.systems.what_price_glory.rules.fight import Entry, Fight, Team, fight
from sheets.systems.what_price_glory.views.card import card
from sheets.systems.what_price_glory.views.fight_chart import FightChart, Layout, chart
from sheets.systems.what_price_glory.views.fight_page import Density, FightPage, arrange
from sheets.systems.what_price_glory.views.show import weapon_data


@dataclass(frozen=True)
class FightView(Fight):
    """A fight with its page, its cards and its report. Templates get it as `fight`."""

    layout: Layout = "spread"
    density: Density = field(default_factory=Density)

    @cached_property
    def page(self) -> FightPage:
        """The same fight, arranged for templates of format 1."""
        return arrange(self, self.density)

    @cached_property
    def chart(self) -> FightChart:
        """The same fight, arranged for the fight page."""
        return chart(self, self.layout)

    def cards(self) -> Sequence[Card]:
        classes = {fighter.armour_class.value for fighter in self.combatants}
        return [card(fighter, self.rules, classes) for fighter in self.combatants]

    def report(self) -> Report:
        tables = [self._step_table(step) for step in self.steps if step.groups]
        tables += map(_team_table, self.teams)
        tables += [self._saves_table()] * bool(self.combatants)
        order = {"missiles": self.missiles.names, "melee": self.melee.names}
        order |= {step.name.lower(): step.names for step in self.steps}
        combatants = [_entry_data(entry) for team in self.teams for entry in team.entries]
        return Report(tables, {"order": order, "ranked": self.ranked, "combatants": combatants})

    def _saves_table(self) -> Table:
        """Copies have the same saves, so they share a row."""
        rows = []
        for _, copies in groupby(self.combatants, lambda fighter: id(fighter.saves)):
            first, *others = copies
            name = first.name + f" and {len(others)} more" * bool(others)
            why = "; ".join(dict.fromkeys(save.roll.working for save in first.saves))
            rolls = (str(save.roll) for save in first.saves)
            rows.append((name, *rolls, "" if first.derived else why))
        return Table("Saves", ("Name", *self.rules.saves, "Why"), rows)

    def _step_table(self, step: Step) -> Table:
        headers = ("Place", "Order", "Who", "Why" if self.ranked else "Side", "Other weapons")
        rows = [
            (
                *(str(group.place or ""), str(group.rank or "")),
                _listed(group.acting) + " (together)" * group.simultaneous,
                group.why if self.ranked else group.reason,
                _listed(group.others),
            )
            for group in step.groups
        ]
        kept = [i for i in range(len(headers)) if any(row[i] for row in rows)]
        note = step.rule if self.ranked else f"{step.rule} {self.order_rule}"
        return Table(
            step.name, [headers[i] for i in kept], [[r[i] for i in kept] for r in rows], note
        )


def fight_view(encounter: Encounter, rules: Rules) -> FightView:
    return FightView(**vars(fight(encounter, rules)))


def _listed(actions: Sequence[Action]) -> str:
    """`Orc 1, Orc 2: sword; Brenna: spear`."""
    doing: dict[str, list[str]] = {}
    for action in actions:
        doing.setdefault(action.what, []).append(action.fighter.name)
    return "; ".join(", ".join(names) + f": {what}" * bool(what) for what, names in doing.items())


def _team_table(team: Team) -> Table:
    rows = []
    for entry in team.entries:
        who = entry.fighter
        now = f"{figure(who.hit_points_now)}/" * bool(who.wounds)
        about = (who.name, str(who.printed_armour_class), f"{now}{who.hit_points}")
        for attack in entry.attacks:
            rolls = (cell.roll_text for cell in attack.needs)
            rows.append((*about, attack.line.short_name, attack.line.damage, *rolls))
            about = ("", "", "")
    against = (f"AC {target.armour_class_text}" for target in team.targets)
    note = "The last columns give the roll needed against each armour class."
    return Table(team.label, ("Name", "AC", "HP", "Weapon", "Damage", *against), rows, note)


def _entry_data(entry: Entry) -> dict[str, Any]:
    who = entry.fighter
    return {
        "name": who.name,
        "side": who.side,
        "armour_class": who.armour_class.value,
        "hit_points": who.hit_points.value,
        "dead_at": who.derived.dead_at.value if who.derived else 0,
        "move": who.move,
        "other_moves": who.other_moves,
        "combat_move": who.combat_move,
        "dexterity_band": who.band.title(),
        "weapons": [
            weapon_data(attack.line)
            | {"needs": {str(cell.armour_class): cell.roll for cell in attack.needs}}
            for attack in entry.attacks
        ],
        "notes": who.notes,
        "hit_points_now": who.hit_points_now,
        "printed_armour_class": who.printed_armour_class.value,
        "saves": {save.name: save.roll.value for save in who.saves},
        "conditions": list(who.conditions),
        "owner": who.owner,
        "morale": who.morale,
        "xp": who.xp,
        "regeneration": who.regeneration,
        "specials": [asdict(power) for power in who.specials],
        "load": load.total.value
        if (load := who.derived.load if who.derived else who.load)
        else None,
    }
