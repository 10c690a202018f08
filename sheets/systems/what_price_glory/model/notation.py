"""Reads and prints the game's shorthand: hit dice, damage dice, stepped tables and synonyms."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from sheets.core.model import Model
from sheets.core.names import fold, nearest, quoted, unknown
from sheets.core.rule_declarations import Rule
from sheets.core.values import Name, SplitListOf, Whole, between, read_name
from sheets.core.working import MINUS, figure

T = TypeVar("T")

ABILITIES = {
    "str": "Strength",
    "int": "Intelligence",
    "wis": "Wisdom",
    "con": "Constitution",
    "dex": "Dexterity",
    "cha": "Charisma",
}
MOST_HIT_POINTS = 999
MOST_LEVELS = 50
TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "integer"]})


def plain_signs(text: str) -> str:
    return text.replace(MINUS, "-").replace("–", "-")


def with_plus(text: str, plus: int) -> str:
    """Adds a plus to dice, if there is one: `2d6`, `2d6+1`, `2d6−1`."""
    return f"{text}{plus:+}".replace("-", MINUS) if plus else text


def span(low: int, high: int) -> str:
    """A range as text: `3–6`, or `3` alone."""
    return figure(low) if low >= high else f"{figure(low)}–{figure(high)}"


def slashed(value: object) -> object:
    """Splits text such as `4/2/1` into a list, and leaves any other value alone."""
    return value.split("/") if isinstance(value, str) else value


class HitDice(NamedTuple):
    """Hit dice such as 4+1, which sort from weak to strong. No dice stands for half a die."""

    dice: int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "HitDice":
        typed = plain_signs(text).replace(" ", "").lower()
        # Asterisks count special abilities, which change only experience.
        typed = typed.replace("*", "").removesuffix("hd").removeprefix("hd")
        if typed in ("1/2", "½", "1⁄2", "0.5", ".5", "1d4", "d4", "1d4hp", "1-4hp", "1-3hp"):
            return cls(0)
        if found := re.fullmatch(r"([1-9]\d?)(?:\.0|d[68])?([+-]\d{1,2})?", typed):
            return cls(int(found[1]), int(found[2] or 0))
        raise ValueError(
            f"expected hit dice, found {quoted(text)}: write 1 to 99, as in 2, 4+1, 1-1 or 1/2"
        )

    def __str__(self) -> str:
        return with_plus(str(self.dice), self.plus) if self.dice else "½"


class Dice(NamedTuple):
    """A monster's damage. No sides stands for the ruleset's damage die, and one for flat damage."""

    dice: int
    sides: int = 0
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        typed = plain_signs(text).replace(" ", "").lower()
        typed = typed.removesuffix("damage").removesuffix("dmg")
        if flat := re.fullmatch(r"([1-9]\d?)(?:points?|pts?|hp)", typed):
            return cls(1, 1, int(flat[1]) - 1)
        ends = re.fullmatch(r"(\d{1,3})(?:-|to)(\d{1,3})", typed)
        if ends and int(ends[1]) < int(ends[2]):
            return cls.spanning(int(ends[1]), int(ends[2]))
        found = re.fullmatch(r"([1-9]|1\d|20)?(?:d([2-9]|1\d|20))?([+-]\d{1,2})?", typed)
        if not found or not (found[1] or found[2]):
            raise ValueError(
                f"expected damage dice, found {quoted(text)}: write 1 to 20, as in 2, 1d6+2 or 2-12"
            )
        return cls(int(found[1] or 1), int(found[2] or 0), int(found[3] or 0))

    @classmethod
    def spanning(cls, low: int, high: int) -> "Dice":
        """The dice that roll a range, as old listings give it: 2-12 is 2d6, and 2-7 is 1d6+1."""
        fits = [
            cls(dice, sides, low - dice)
            for dice in range(1, min(low, 20) + 1)
            for sides in (2, 3, 4, 6, 8, 10, 12, 20)
            if dice * (sides - 1) == high - low and low - dice < 100
        ]
        if not fits:
            raise ValueError(f"no usual dice roll {low} to {high}: write the dice, as in 1d6+2")
        # Real dice before halved ones, then plain rolls, then the game's own die, then the fewest.
        return min(fits, key=lambda d: (-min(d.sides, 4), d.plus > 0, d.sides != 6, d.dice))

    def __str__(self) -> str:
        if self.sides == 1:
            return f"{self.plus + 1} points" if self.plus else "1 point"
        return with_plus(f"{self.dice}d{self.sides}" if self.sides else str(self.dice), self.plus)


def step(table: Mapping[Any, T], key: Any) -> T:
    """The entry with the greatest key that is not above `key`; failing that, the first."""
    return table[max((k for k in table if k <= key), default=min(table))]


class Named(Model):
    """An entry of a ruleset's table, which people may call by other names."""

    also: Annotated[SplitListOf[Name], Rule("other names")] = Field(
        default=(), description="Other names for it."
    )


class Found(NamedTuple):
    key: str
    spelling: str


def find(typed: str, table: Mapping[str, Named]) -> Found | None:
    """The entry that a name, a synonym or the plural of either stands for."""
    if typed in table:
        return Found(typed, typed)
    folded = fold(typed)
    for form in dict.fromkeys((folded, folded.removesuffix("s"))):
        for key in table:
            if fold(key) == form:
                return Found(key, key)
        for key, entry in table.items():
            for other in entry.also:
                if fold(other) == form:
                    return Found(key, other)
    return None


def find_within(typed: str, table: Mapping[str, Named]) -> Found | None:
    """The entry that the last known words of a name stand for: `leather shield` is a shield."""
    words = typed.split()[-8:]
    runs = (words[start:end] for end in range(len(words), 0, -1) for start in range(end))
    return next(filter(None, (find(" ".join(run), table) for run in runs)), None)


def require(kind: str, typed: str, table: Mapping[str, Named], otherwise: str = "") -> Found:
    if found := find(typed, table):
        return found
    others = [other for entry in table.values() for other in entry.also]
    known = others if not nearest(typed, table) and nearest(typed, others, 0.8) else table
    raise ValueError(unknown(kind, typed, known, otherwise))


def _in_order(table: dict[int, T]) -> dict[int, T]:
    return dict(sorted(table.items()))


def _hit_dice(value: object) -> str:
    return plain_signs(str(HitDice.parse(read_name(value)))).replace("½", "1/2")


def _dice(value: object) -> str:
    return plain_signs(str(Dice.parse(read_name(value))))


def _sides(value: object) -> object:
    """`d8` and `1d8` are 8."""
    if not isinstance(value, str) or "d" not in value.lower():
        return value
    if not (found := re.fullmatch(r"1? ?d ?(\d+)", value.strip().lower())):
        raise ValueError(f"expected one die, found {quoted(value)}: write its sides, as in 8 or d8")
    return found[1]


HitDiceText = Annotated[str, BeforeValidator(_hit_dice), TEXT_OR_NUMBER]
DiceText = Annotated[str, BeforeValidator(_dice), TEXT_OR_NUMBER]
# Not `str.lower` itself, whose signature takes pydantic 5 ms to read.
Word = Annotated[Name, AfterValidator(lambda name: name.lower())]
Die = Annotated[Whole, between(2, 20), BeforeValidator(_sides), TEXT_OR_NUMBER]
Level = Annotated[Whole, between(1, MOST_LEVELS)]
SpellLevel = Annotated[Whole, between(1, 9)]
Modifier = Annotated[Whole, between(-20, 20)]
Weight = Annotated[Whole, between(0, 100_000)]
ArmourClass = Annotated[Whole, between(-10, 20)]
Move = Annotated[Whole, between(0, 99)]
HitPoints = Annotated[Whole, between(1, MOST_HIT_POINTS)]
ByNumber = Annotated[
    dict[Annotated[Whole, between(0, 1_000_000)], T],
    Field(min_length=1, max_length=100),
    AfterValidator(_in_order),
]
