"""Builds the sheet's table of what each pool becomes at each wound penalty."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sheets.core.working import signed
from sheets.systems.glorantha.rules.character.health import HealthStep
from sheets.systems.glorantha.rules.combat.pools import Pool

_MOST_NAMED = 3
COLUMN_ORDER = ("initiative", "melee", "parry", "brawl", "missile", "dodge", "soak", "damage")


class Dice(NamedTuple):
    pool: str
    splits: tuple[str, ...]


@dataclass(frozen=True)
class WoundColumn:
    """A column, with a cell for each penalty. `weapons` tells apart those of one label."""

    label: str
    weapons: str
    cells: tuple[Dice, ...]


def wound_columns(steps: tuple[HealthStep, ...]) -> tuple[WoundColumn, ...]:
    """The usual pools, and then each weapon's where they differ. Equal columns are shared."""
    levels = [step.level for step in steps if not step.level.out]

    usual = {
        key: _cells(level.pools[key] for level in levels)
        for key in levels[0].pools
        if key != "damage"
    }
    users: dict[tuple[str, tuple[Dice, ...]], list[str]] = {
        (key, column): []
        for key, column in usual.items()
        if key != "soak" or len(set(column)) > 1  # Soak has a column only if wounds reach it
    }
    for lines in zip(*(level.weapons for level in levels), strict=True):
        for roll in ("attack", "parry", "dodge", "damage"):
            pools = [getattr(line, roll) for line in lines]
            if pools[0]:
                users.setdefault((pools[0].key, _cells(pools)), []).append(lines[0].name)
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


def _cells(pools: Iterable[Pool]) -> tuple[Dice, ...]:
    return tuple(map(_dice, pools))


def _dice(pool: Pool) -> Dice:
    if pool.key == "damage":
        return Dice(f"net {signed(pool.value)}", ())
    return Dice(str(pool), tuple(map(str, pool.splits)))


def _whose(names: list[str], rivals: list[list[str]], key: str) -> str:
    """Names the weapons of a column, if other columns (`rivals`) have the same roll."""
    if len(rivals) == 1 and key != "damage":
        return ""
    distinct = list(dict.fromkeys(names))
    if 0 < len(distinct) <= _MOST_NAMED:
        return ", ".join(distinct)
    return "other weapons" if names is max(rivals, key=len) or not names else f"{names[0]}, …"


def pools_by_wound(steps: tuple[HealthStep, ...]) -> tuple[WoundColumn, ...]:
    """A column for each usual pool that wounds reduce. Damage is that of the weapon in hand."""
    levels = [step.level for step in steps if not step.level.out]
    columns = {
        key: tuple(
            Dice(str(level.pools[key]), tuple(map(str, level.pools[key].splits)))
            for level in levels
        )
        for key in COLUMN_ORDER
    }
    labels = {key: key.capitalize() for key in columns}
    if columns["parry"] == columns["melee"]:
        del columns["parry"]
        labels["melee"] = "Melee, Parry"
    return tuple(
        WoundColumn(labels[key], "", cells)
        for key, cells in columns.items()
        if any(level.pools[key] != levels[0].pools[key] for level in levels)
    )
