"""Works out the health track, with the pools that are left at each level."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from sheets.core.working import Term, Total, signed
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.wounds import Wounds
from sheets.systems.glorantha.rules.combat.pools import Pool, WeaponLine


@dataclass(frozen=True)
class HealthLevel:
    """One box of the track. At the last one `penalty` is None, and there are no pools."""

    name: str
    penalty: int | None
    pools: Mapping[str, Pool]
    weapons: tuple[WeaponLine, ...]
    # The wound that has already taken this level, if one has.
    wound: Literal["", "normal", "aggravated"] = ""

    @property
    def out(self) -> bool:
        return self.penalty is None

    @property
    def mark(self) -> str:
        """What its box shows: `0`, `−2`, or `out`."""
        return "out" if self.penalty is None else signed(self.penalty) if self.penalty else "0"


@dataclass(frozen=True)
class HealthStep:
    """Neighbouring levels with one penalty, and so the same pools: one row of a compact track."""

    levels: tuple[HealthLevel, ...]

    @property
    def level(self) -> HealthLevel:
        return self.levels[0]

    @property
    def label(self) -> str:
        return ", ".join(dict.fromkeys(level.name for level in self.levels))


def health_track(
    pools: Mapping[str, Pool], weapons: tuple[WeaponLine, ...], extra: int, rules: Rules
) -> tuple[HealthLevel, ...]:
    """Every health level in order, with the pools and weapons as its penalty leaves them."""
    levels = []
    for name, penalty in rules.health.in_order:
        wound = Term(name, penalty)
        reduced = {key: pool.wounded(wound, rules) for key, pool in pools.items()}
        lines = tuple(line.wounded(wound, rules) for line in weapons) if penalty else weapons
        levels.append(HealthLevel(name, penalty, reduced, lines))
    return (*levels[:1] * extra, *levels, HealthLevel(rules.health.out, None, {}, ()))


def with_wounds(track: tuple[HealthLevel, ...], wounds: Wounds) -> tuple[HealthLevel, ...]:
    """The track marked from the top. Aggravated wounds come first, since they heal last."""
    return tuple(
        replace(level, wound="aggravated" if index < wounds.aggravated else "normal")
        if index < wounds.total
        else level
        for index, level in enumerate(track)
    )


def worst_level(track: tuple[HealthLevel, ...]) -> HealthLevel | None:
    """The last level that is marked; None for someone unhurt."""
    return next((level for level in reversed(track) if level.wound), None)


def wounds_on(levels: Iterable[HealthLevel]) -> Wounds:
    marks = [level.wound for level in levels]
    return Wounds(normal=marks.count("normal"), aggravated=marks.count("aggravated"))


def wound_penalty(track: tuple[HealthLevel, ...]) -> Total:
    """The dice that wounds take now. Someone who is out keeps the last penalty of the track."""
    marked = [level for level in track if level.wound]
    if not marked:
        return Total.because(0, "unhurt")
    penalty = min(level.penalty or 0 for level in marked)
    lost = f"{len(marked)} of {len(track)} levels lost"
    return Total.because(penalty, f"{marked[-1].name}: {lost}")


def health_steps(track: tuple[HealthLevel, ...]) -> tuple[HealthStep, ...]:
    penalties = dict.fromkeys(level.penalty for level in track)
    return tuple(
        HealthStep(tuple(level for level in track if level.penalty == penalty))
        for penalty in penalties
    )
