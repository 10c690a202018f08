"""What each roll becomes at each wound penalty, as the columns of the sheet's health track."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sheets.core.working import signed
from sheets.systems.glorantha.health import HealthLevel, HealthStep
from sheets.systems.glorantha.pools import Pool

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
        if pool := pool_at(levels[0]):
            column = cells(pool_at)
            users.setdefault((pool.key, column), []).append(name)
    columns = []
    for (key, column), names in sorted(
        users.items(), key=lambda user: COLUMN_ORDER.index(user[0][0])
    ):
        if key == "parry" and users.get(("melee", column)) == names:
            continue
        shared = key == "melee" and users.get(("parry", column)) == names
        label = "Melee, Parry" if shared else key.capitalize()
        rivals = [others for (other, _), others in users.items() if other == key]
        columns.append(WoundColumn(label, _whose(names, rivals, key), column))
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
        return Dice(f"net {signed(pool.value)}", ())
    return Dice(str(pool), tuple(map(str, pool.splits)))


def _whose(names: list[str], rivals: list[list[str]], key: str) -> str:
    """Tells a column from the others of its roll, which have the weapons in `rivals`."""
    if len(rivals) == 1 and key != "damage":
        return ""
    distinct = list(dict.fromkeys(names))
    if 0 < len(distinct) <= _MOST_NAMED:
        return ", ".join(distinct)
    return "other weapons" if names is max(rivals, key=len) or not names else f"{names[0]}, …"
