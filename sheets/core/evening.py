"""What `sheets advance` asks of a system, and what the system answers."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from sheets.core.file_models import Creature
from sheets.core.names import fold, quoted
from sheets.core.problems import FieldPath, Finding
from sheets.core.values import read_whole, split_list
from sheets.core.working import figure

C = TypeVar("C", bound=Creature, covariant=True)
# Fields and their new values. None removes one.
Values = Mapping[FieldPath, Any]

_AMOUNT = re.compile(r"([+−-]?) ?(\d[\d,.]{0,14}) ?(\D{0,40})")


@dataclass(frozen=True)
class Evening:
    """What happened to one character. Text is as it was typed, and empty if nothing was."""

    xp: str = ""
    money: str = ""
    rest: int = 0
    hit_points: str = ""
    raises: tuple[str, ...] = ()
    # Puts a question to the user, if there is a terminal.
    ask: Callable[[str], str] | None = None


@dataclass(frozen=True)
class Step(Generic[C]):
    """One change, with its `words` for the log.

    A fact can be typed in several ways, as in `wounds: 4` and `hit_points: 12/16`. The first of
    `ways` that makes the file load as `after` is used.
    """

    words: str
    after: C
    ways: Sequence[Values] = ()
    warnings: Sequence[Finding] = field(default=())


class NotAllowedError(ValueError):
    """An evening that the rules, or the character's file, do not allow."""

    def __init__(self, path: FieldPath, message: str) -> None:
        super().__init__(message)
        self.finding = Finding(path, message)


def whole_number(typed: str, option: str) -> int:
    try:
        return read_whole(typed)
    except ValueError as error:
        raise NotAllowedError((), f"{option}: {error}") from None


def amounts(text: str) -> Iterator[tuple[int | None, str]]:
    """`120 gp, -3 sp` as numbers and coins. A part with no one number has None, and its words."""
    for part in split_list(re.sub(r" (?:and|&) ", ", ", text)):
        found = _AMOUNT.fullmatch(part)
        try:
            yield (read_whole(found[1] + found[2]), found[3].strip()) if found else (None, part)
        except ValueError:
            yield None, part


def coins_given(text: str) -> list[tuple[int, str]]:
    """What `--money` gives or takes. Each part needs its own sign if any has a minus."""
    parts = list(amounts(text))
    coins = [(number, coin) for number, coin in parts if number is not None]
    if len(coins) < len(parts) or not coins:
        message = f"--money: {quoted(text)} is not coins: write a number and a coin for each kind"
        raise NotAllowedError((), message)
    if coins[0][0] < 0 and any(number > 0 for number, _ in coins) and "+" not in text:
        message = f"--money: in {quoted(text)} only some are spent: give each kind its own + or -"
        raise NotAllowedError((), message)
    return coins


def same_coin(one: str, other: str) -> bool:
    return fold(one).removesuffix("s") == fold(other).removesuffix("s")


def after_paying(held: int, change: int, coin: str) -> int:
    if held + change < 0:
        raise NotAllowedError(
            ("money",),
            f"{figure(-change)} {coin} cannot be spent out of {figure(held)}: "
            "change other coins, or draw on the bank, in the file",
        )
    return held + change
