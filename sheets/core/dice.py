"""Exact distributions of whole numbers, and dice that are rolled from a seed."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

_USUAL_SIDES = (6, 4, 8, 10, 12, 20, 3, 2)


@dataclass(frozen=True)
class Distribution:
    """Outcomes with whole-number weights, which are much quicker to combine than fractions."""

    weights: Mapping[int, int]

    @classmethod
    def of(cls, weighted: Iterable[tuple[int, int]]) -> "Distribution":
        weights: defaultdict[int, int] = defaultdict(int)
        for outcome, weight in weighted:
            weights[outcome] += weight
        return cls({outcome: weights[outcome] for outcome in sorted(weights) if weights[outcome]})

    @classmethod
    def die(cls, sides: int) -> "Distribution":
        return cls(dict.fromkeys(range(1, sides + 1), 1))

    @property
    def total(self) -> int:
        return sum(self.weights.values())

    def map(self, function: Callable[[int], int]) -> "Distribution":
        return self.of((function(outcome), weight) for outcome, weight in self.weights.items())

    def combine(self, other: "Distribution", function: Callable[[int, int], int]) -> "Distribution":
        return self.of(
            (function(a, b), weight_a * weight_b)
            for a, weight_a in self.weights.items()
            for b, weight_b in other.weights.items()
        )

    def summed(self, count: int) -> "Distribution":
        """The sum of `count` independent rolls."""
        result = Distribution({0: 1})
        for _ in range(count):
            result = result.combine(self, int.__add__)
        return result

    def exactly(self, outcome: int) -> Fraction:
        return Fraction(self.weights.get(outcome, 0), self.total)

    def at_least(self, outcome: int) -> Fraction:
        return Fraction(sum(w for o, w in self.weights.items() if o >= outcome), self.total)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(o * w for o, w in self.weights.items()), self.total)


def exact(value: Fraction) -> dict[str, float | str]:
    """Gives a fraction for JSON, as a decimal and as exact text."""
    return {"value": float(value), "exact": str(value)}


def seeded(dice: int, sides: int, key: str) -> int:
    """Rolls dice from a hash of `key`, since `random` may change with Python's version."""
    digests = (hashlib.sha256(f"{key}/{n}".encode()).digest() for n in range(dice))
    return sum(int.from_bytes(digest, "big") % sides + 1 for digest in digests)


class Roll(NamedTuple):
    """Dice for how many there are: `2d4`, `d6+1`, `3d10x10`, or a range such as `2-12`."""

    dice: int
    sides: int
    plus: int = 0
    times: int = 1

    @classmethod
    def parse(cls, text: str) -> "Roll | None":
        if text.isdecimal():  # the usual case, which needs no pattern compiled
            return None
        typed = re.sub(r"[−–]|to", "-", "".join(text.lower().split()))
        number = r"[1-9]\d{0,3}"
        if found := re.fullmatch(
            rf"({number})?d({number})(?:[x×*]({number})|([+-]\d{{1,4}}))?", typed
        ):
            return cls(int(found[1] or 1), int(found[2]), int(found[4] or 0), int(found[3] or 1))
        ends = re.fullmatch(rf"({number})-({number})", typed)
        low, high = map(int, ends.groups()) if ends else (0, 0)
        return cls.spanning(low, high) if low < high else None

    @classmethod
    def spanning(cls, low: int, high: int) -> "Roll":
        """The dice that old listings mean: 2-12 is 2d6, and 30-300 is 3d10x10. Else one die."""
        sides, spare = divmod(high, low)
        if spare or sides not in _USUAL_SIDES:
            return cls(1, high - low + 1, low - 1)
        return cls(low, sides) if low % 10 else cls(low // 10, sides, times=10)

    @property
    def lowest(self) -> int:
        return self.dice * self.times + self.plus

    @property
    def highest(self) -> int:
        return self.dice * self.sides * self.times + self.plus

    def rolled(self, key: str) -> int:
        return seeded(self.dice, self.sides, key) * self.times + self.plus
