"""Works out an encounter: each combatant's pools, and each side's leader and morale."""

from dataclasses import dataclass, replace

from sheets.core.encounter import Encounter
from sheets.core.working import Term, Total
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.combatant import Fighter, fighter


@dataclass(frozen=True)
class Side:
    """The party or the foes, with their leader and morale pool."""

    key: str
    combatants: tuple[Fighter, ...]
    leader: Fighter
    # Why this one leads: `named as leader` or `highest Willpower`.
    reason: str
    # None if the leader has no Willpower given.
    morale: Total | None

    @property
    def label(self) -> str:
        return self.key.capitalize()


@dataclass(frozen=True)
class Fight:
    """Everything worked out for one encounter."""

    # Only the sides that have someone on them.
    sides: tuple[Side, ...]
    rules: Rules

    @property
    def combatants(self) -> tuple[Fighter, ...]:
        return tuple(one for side in self.sides for one in side.combatants)

    @property
    def order(self) -> tuple[tuple[Fighter, ...], ...]:
        """Groups with equal initiative pools, the largest first."""
        groups: dict[int, list[Fighter]] = {}
        for one in self.combatants:
            groups.setdefault(one.pools["initiative"].value, []).append(one)
        return tuple(tuple(groups[dice]) for dice in sorted(groups, reverse=True))


def fight(encounter: Encounter, rules: Rules) -> Fight:
    """Works out each combatant, and sorts them into sides."""
    worked_out = {id(member): fighter(member.who, rules) for member in encounter.members}
    sides: dict[str, list[Fighter]] = {}
    for combatant in encounter.combatants():
        member = combatant.member
        leads = member.leader and combatant.copy == 0
        one = replace(
            worked_out[id(member)],
            name=combatant.name,
            side=member.side,
            leader=leads,
            owner=member.owner,
        )
        sides.setdefault(member.side, []).append(one)
    return Fight(tuple(_side(key, fighters, rules) for key, fighters in sides.items()), rules)


def _side(key: str, fighters: list[Fighter], rules: Rules) -> Side:
    """Builds a side. With no leader named, the highest Willpower leads, but never a companion."""
    chosen = max(
        fighters, key=lambda f: (f.leader, not f.owner, f.willpower is not None, f.willpower or 0)
    )
    leader = replace(chosen, leader=True)
    reason, morale = "first listed", None
    if leader.willpower is not None:
        reason = "highest Willpower"
        morale = Total.of(Term("Willpower", leader.willpower), floor=rules.tests.smallest_pool)
        if rules.round.wounds_reduce_morale and leader.wound_penalty.value:
            morale = morale.plus(Term("wounds", leader.wound_penalty.value))
    return Side(
        key,
        tuple(leader if one is chosen else one for one in fighters),
        leader,
        "named as leader" if chosen.leader else reason,
        morale,
    )
