"""What the printed bestiary is given. Its template gets this as `bestiary`."""

from dataclasses import dataclass

from sheets.core.names import fold
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.combatant import Fighter, fighter


@dataclass(frozen=True)
class Creature:
    name: str
    fighter: Fighter
    # Whether house rules add or change it.
    house: bool
    # Each pool that is not an attack, by the name that pages give it.
    pools: dict[str, str]


def bestiary(rules: Rules) -> tuple[Creature, ...]:
    return tuple(_creature(name, rules) for name in sorted(rules.bestiary, key=fold))


def _creature(name: str, rules: Rules) -> Creature:
    one = fighter(rules.bestiary[name], rules)
    pools = {
        "Initiative": one.pools["initiative"],
        # With no weapon to parry with, a creature responds with Brawl.
        "Parry": one.pools.get("parry", one.pools.get("brawl")),
        "Dodge": one.pools["dodge"],
        "Soak": one.pools["soak"],
        "Willpower": one.willpower,
    }
    return Creature(
        name[:1].upper() + name[1:],
        one,
        rules.changed_entry("bestiary", name),
        {label: "–" if dice is None else str(dice) for label, dice in pools.items()},
    )
