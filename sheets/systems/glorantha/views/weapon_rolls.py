"""Says where a weapon's rolls differ from the usual pools, which a sheet prints only once."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sheets.systems.glorantha.rules.combat.pools import Pool, WeaponLine


class OwnRoll(NamedTuple):
    label: str
    pool: Pool


def own_rolls(line: WeaponLine, pools: Mapping[str, Pool]) -> tuple[OwnRoll, ...]:
    """The weapon's attack and parry, where each is not the usual one."""
    rolls = {pool.key: pool for pool in (line.attack, line.parry) if pool}
    own = {key: pool for key, pool in rolls.items() if _dice(pool) != _dice(pools[key])}
    labels = {key: pool.label for key, pool in own.items()}
    if "melee" in own and "parry" in own and own["melee"].working == own["parry"].working:
        del own["parry"]
        labels["melee"] = "Melee, Parry"
    return tuple(OwnRoll(labels[key], pool) for key, pool in own.items())


def dodge_varies(lines: Iterable[WeaponLine], pools: Mapping[str, Pool]) -> bool:
    return any(_dice(line.dodge) != _dice(pools["dodge"]) for line in lines)


def _dice(pool: Pool) -> tuple[str, int]:
    return pool.with_splits, pool.harder
