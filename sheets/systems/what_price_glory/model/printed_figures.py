"""Reads armour class and Move as modules print them: `6[13]`, `120' (40')`, `6/18`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    PlainSerializer,
    SerializationInfo,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from sheets.core.items.notation import LONGEST_ITEM
from sheets.core.names import quoted
from sheets.core.values import read_whole, rules_in
from sheets.systems.what_price_glory.model.notation import (
    TEXT_OR_NUMBER,
    ArmourClass,
    Move,
    plain_signs,
)

# The two styles of armour class add up to this: no armour is 9[10]. In games whose descending
# classes start at 10, they add up to one more.
BOTH_STYLES = 19
# No descending class is above this. Basic Fantasy's ascending ones start just above it.
WORST_DESCENDING = 10
_FEET_PER_MOVE = 10
# From here up, a Move with no unit is more likely to be feet.
_FASTEST = 60
_WAYS = {
    "fl": "flying",
    "wing": "flying",
    "air": "flying",
    "swim": "swimming",
    "water": "swimming",
    "climb": "climbing",
    "burrow": "burrowing",
    "glid": "gliding",
    "web": "in webs",
    "mounted": "mounted",
}
_ON_FOOT = ("walk", "walking", "ground", "land", "foot")
_FEET = r"'(?!')|’(?!’)|′|ft\b\.?|feet\b"
_RATE = rf"(\d{{1,3}}) ?(?:({_FEET})|''|’’|[\"”″]|inches\b)?"


class ReadFigure(int):
    """A figure that remembers whether it was read under ascending armour class."""

    under_ascending = False


class Doubted(ReadFigure):
    """A figure that was taken from doubtful text, with the warning that the user should get."""

    doubt: str

    def __new__(cls, number: int, doubt: str = "") -> Self:
        figure = super().__new__(cls, number)
        figure.doubt = doubt
        return figure


class Figure(NamedTuple):
    """A number read from text. `rest` is what else the text says, and `doubt` is a warning."""

    number: int
    rest: str = ""
    doubt: str = ""
    # For an armour class: whether the text gave one figure, and did not say in which style.
    bare: bool = False

    def under(self, ascending: bool) -> "Figure":
        """An armour class as a ruleset of this style reads it. `number` is then descending."""
        number = BOTH_STYLES - self.number if ascending and self.bare else self.number
        return self._replace(number=number, bare=False)


def in_both_styles(descending: int) -> str:
    """Text that is this class under any ruleset. Of a pair, the lower figure descends."""
    if 2 * descending > BOTH_STYLES:
        return f"{int(descending)} descending"
    return f"{int(descending)}[{BOTH_STYLES - descending}]"


def read_armour_class(text: str) -> Figure | None:
    """The descending class in `6[13]`, `13 (6)`, `[13]`, `13 ascending` or `5 (chain mail)`."""
    typed = plain_signs(text).strip()
    # The usual cases, which need no pattern compiled.
    if typed.isdecimal():
        return Figure(int(typed), bare=True)
    if (start := typed.partition("[")[0]).isdecimal() and typed == in_both_styles(int(start)):
        return Figure(int(start))
    falling = r"dac:? ?(-?\d{1,2})|(-?\d{1,2}) ?\(?(?:desc|descending|dac)\)?"
    if found := re.fullmatch(falling, typed, re.IGNORECASE):
        return Figure(int(found[1] or found[2]))
    number = r"(?:a?ac:? ?)?(-?\d{1,2})"
    rising = rf"\[{number}\]|aac ?(\d{{1,2}})|{number} ?\(?(?:asc|ascending|aac)\)?"
    if found := re.fullmatch(rising, typed, re.IGNORECASE):
        return Figure(BOTH_STYLES - int(found[1] or found[2] or found[3]))
    both = rf"{number}(?: ?(?:[\[(]{number}[\])]|/ ?{number}))?(?: ?\(([^()]+)\))?"
    if not (found := re.fullmatch(both, typed, re.IGNORECASE)):
        return None
    first, second, rest = int(found[1]), found[2] or found[3], found[4] or ""
    if rest.lower() in ("asc", "ascending"):
        return None
    if second is None:
        return Figure(first, rest, bare=True)
    if first + int(second) - BOTH_STYLES in (0, 1):
        return Figure(min(first, int(second)), rest)
    if first > WORST_DESCENDING:
        # Both ascend in Basic Fantasy's `14 (11)`, which is with armour and without.
        other = int(second)
        taken = BOTH_STYLES + (other == WORST_DESCENDING + 1) - first
        taken = other if other < WORST_DESCENDING else taken
        doubt = f"{first} in {quoted(text)} is taken as an ascending class, so {taken} is used"
        return Figure(taken, rest, f"{doubt}: check it")
    doubt = (
        f"{quoted(text)} is taken as {first}, which in the other style is "
        f"{BOTH_STYLES - first} and not {second}: write only the descending class that is meant"
    )
    return Figure(first, rest, doubt)


@lru_cache(maxsize=256)
def read_move(text: str) -> Figure | None:
    """The Move rate in `12"`, `120' (40')` or `6/18`. `rest` has other ways to move."""
    rates = _rates(text.lower())
    if not rates:
        return None
    ways = [way for _, way in rates]
    # By custom, the figure after one stroke is for flying, and after two for swimming.
    if len(rates) == 2 and ways == ["", ""] and "/" in text:
        rates[1] = rates[1][0], "swimming" if "//" in text else "flying"
    elif ways.count("") > 1:
        return None
    (main, way), *others = sorted(rates, key=lambda rate: bool(rate[1]))
    rest = [way, *(f"{other} {rate.number}" for rate, other in others)]
    doubt = next((rate.doubt for rate, _ in rates if rate.doubt), "")
    return Figure(main.number, ", ".join(filter(None, rest)), doubt)


def _rates(text: str) -> list[tuple[Figure, str]]:
    """Each rate with its way of moving; none if any part of the text is not understood."""
    if text.isdecimal() and len(text) < 4:  # the usual case, which needs no pattern compiled
        return [(rate, "")] if (rate := _rate(int(text), False, None)) else []
    rates = []
    # A bracket that holds only a figure is the same rate for a round, and is not cut off.
    for part in re.split(
        r"[/,;]|(?<=\)) (?=[a-z]+ \d)|\((?=[^()]*[a-z]{3})(?!\d+ ?feet\))(?=[^()]*\d)", text
    ):
        if not part.strip():
            continue
        if not (found := re.search(rf"{_RATE}(?: ?\({_RATE}\))?", part)):
            return []
        words = re.findall(r"[^\s():]+", f"{part[: found.start()]} {part[found.end() :]}")
        words = [word for word in words if word not in (*_ON_FOOT, "when", "in", "on", "if")]
        way = next((w for stem, w in _WAYS.items() if words and words[0].startswith(stem)), "")
        rate = _rate(int(found[1]), bool(found[2]), found[3] and int(found[3]))
        if len(words) > bool(way) or rate is None:
            return []
        rates.append((rate, way))
    return rates


def _rate(number: int, in_feet: bool, per_round: Any) -> Figure | None:
    rate, spare = divmod(number, _FEET_PER_MOVE)
    if per_round:
        return Figure(rate) if number // 3 == per_round and not spare else None
    if number >= _FASTEST and not spare and (in_feet or number >= 100):
        return Figure(rate)
    if in_feet and number:
        taken = number if spare and number < 30 else rate
        doubt = f"{number} feet is taken as Move {taken}: write the Move rate, where 12 is 120 feet"
        return Figure(taken, doubt=doubt)
    if number >= _FASTEST and not spare:
        return Figure(number, doubt=f"Move {number} is very fast: if it is feet, write {rate}")
    return Figure(number)


def figure_in(value: object, read: Callable[[str], Figure | None]) -> Figure | None:
    """What a reader makes of a typed value, if that is a line of text or a number."""
    is_text = isinstance(value, str | int) and len(str(value)) <= LONGEST_ITEM
    return read(" ".join(str(value).split())) if is_text else None


def _figure(value: object, read: Callable[[str], Figure | None], forms: str) -> Figure:
    if isinstance(value, Figure):  # from a model that has already kept its `rest`
        return value
    figure = figure_in(value, read)
    if not figure and isinstance(value, str) and set(value) & set("/(["):
        raise ValueError(f"{quoted(value)} could be read in several ways: write it as in {forms}")
    if not figure:
        return Figure(read_whole(value), bare=True)
    if figure.rest and not figure.doubt:
        doubt = f"only {figure.number} is used of {quoted(value)}: put the rest in `notes`"
        return figure._replace(doubt=doubt)
    return figure


def _move(value: object, check: ValidatorFunctionWrapHandler) -> Any:
    figure = _figure(value, read_move, "`12` or `6, fly 18`")
    return Doubted(check(figure.number), figure.doubt) if figure.doubt else check(figure.number)


def _armour_class(value: object, check: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    rules = rules_in(info)
    ascending = rules.armour_class.ascending if rules else (info.context or {}).get("ascending")
    typed = _figure(value, read_armour_class, "`6` or `6[13]`")
    if not ascending:
        return Doubted(check(typed.number), typed.doubt) if typed.doubt else check(typed.number)
    number = typed.under(ascending).number
    try:
        check(number)
    except ValueError:
        raise ValueError(
            f"{quoted(value)} is out of range: these rules count armour class upwards, "
            "so give one such as 14, or both styles as in `5[14]`"
        ) from None
    figure = Doubted(number, typed.doubt) if typed.doubt else ReadFigure(number)
    figure.under_ascending = True
    return figure


def _written_class(number: int, info: SerializationInfo) -> Any:
    """`as_typed`, which alone leaves defaults out, must give what reads back the same."""
    is_typed = info.exclude_defaults and getattr(number, "under_ascending", False)
    return in_both_styles(number) if is_typed else int(number)


PrintedArmourClass = Annotated[
    ArmourClass, WrapValidator(_armour_class), PlainSerializer(_written_class), TEXT_OR_NUMBER
]
PrintedMove = Annotated[
    Move, WrapValidator(_move), PlainSerializer(int, return_type=int), TEXT_OR_NUMBER
]
