"""What each roll becomes at each wound penalty, as the columns of the sheet's health track."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sheets.core.working import signed
from sheets.systems.glorantha.pools import HealthLevel, HealthStep, Pool

_MOST_NAMED = 3
COLUMN_ORDER = ("initiative", "melee", "parry", "brawl", "missile", "dodge", "soak", "damage")


class Dice(NamedTuple):
    pool: str
    splits: tuple[str, ...]


@dataclass(frozen=True)
class WoundColumn:
    """`weapons` tells apart columns of one label. `cells` has one entry for each step."""

    label: str
    weapons: str
    cells: tuple[Dice, ...]


def wound_columns(steps: tuple[HealthStep, ...]) -> tuple[WoundColumn, ...]:
    """The usual pools, and then each weapon's where they differ. Equal columns are shared."""
    levels = [step.level for step in steps if not step.level.out]

    def cells(pool_at: Callable[[HealthLevel], Pool | None]) -> tuple[Dice, ...]:
        return tuple(_dice(pool) for level in levels if (pool := pool_at(level)))

    usual = {key: cells(_usual(key)) for key in levels[0].pools if key != "damage"}
    users: dict[tuple[str, tuple[Dice, ...]], list[str]] = {
        (key, column): []
        for key, column in usual.items()
        if key != "soak" or len(set(column)) > 1  # Soak has a column only if wounds reach it
    }
    for name, pool_at in _weapon_rolls(levels[0]):
        if (pool := pool_at(levels[0])) and (column := cells(pool_at)) != usual.get(pool.key):
            users.setdefault((pool.key, column), []).append(name)
    columns = []
    for (key, column), names in sorted(
        users.items(), key=lambda user: COLUMN_ORDER.index(user[0][0])
    ):
        if key == "parry" and users.get(("melee", column)) == names:
            continue
        shared = key == "melee" and users.get(("parry", column)) == names
        label = "Melee, Parry" if shared else key.capitalize()
        several = sum(other == key for other, _ in users) > 1
        columns.append(WoundColumn(label, _listed(names) or "otherwise" * several, column))
    return tuple(columns)


def _usual(key: str) -> Callable[[HealthLevel], Pool | None]:
    return lambda level: level.pools[key]


def _weapon_rolls(level: HealthLevel) -> Iterator[tuple[str, Callable[[HealthLevel], Pool | None]]]:
    def of(index: int, roll: str) -> Callable[[HealthLevel], Pool | None]:
        return lambda level: getattr(level.weapons[index], roll)

    for index, line in enumerate(level.weapons):
        for roll in ("attack", "parry", "dodge", "damage"):
            yield line.name, of(index, roll)


def _dice(pool: Pool) -> Dice:
    if pool.key == "damage":
        # The hit's net successes are still to be added, so this may be below zero.
        return Dice(f"net {signed(pool.total.unbounded)}", ())
    return Dice(str(pool), tuple(map(str, pool.splits)))


def _listed(names: list[str]) -> str:
    *named, last = list(dict.fromkeys(names)) or [""]
    if len(named) < _MOST_NAMED:
        return ", ".join((*named, last))
    return f"{len(named) + 1} weapons"
