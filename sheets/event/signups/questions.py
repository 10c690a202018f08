"""Words a question about a sign-up sheet, with each answer as a line for the event file."""

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import yaml

from sheets.core.problems import Place, Problem
from sheets.event.model import SignUpEntry

# Fields of a `signups` entry that would settle a question.
Answer = dict[str, Any]

_MOST_ANSWERS = 6
_ADVICE = re.compile(
    r"(?::|\. If [^,]*,) put (?:this line|the right one of these lines) in the event"
)


class QuestionError(Exception):
    """Something about a tab that its contents do not settle.

    `lacking` says that nothing fits, so that the tab may well be no sign-up sheet at all.
    """

    def __init__(
        self, doubt: str, place: Place, answers: Iterable[Answer], lacking: bool = False
    ) -> None:
        super().__init__(doubt)
        self.doubt, self.place, self.answers, self.lacking = doubt, place, list(answers), lacking


@dataclass(frozen=True)
class Asker:
    """Asks about the entry at `index`, or about its tab `sheet` alone if that is given."""

    entries: Sequence[SignUpEntry]
    index: int
    sheet: str = ""

    def about(self, sheet: str) -> "Asker":
        return replace(self, sheet=sheet)

    def problem(
        self, doubt: str, place: Place, answers: Sequence[Answer], field: str = ""
    ) -> Problem:
        return Problem(f"{doubt}: {self.advice(answers)}" if answers else doubt, place, field)

    def advice(self, answers: Sequence[Answer]) -> str:
        which = "the right one of these lines" if len(answers) > 1 else "this line"
        lines = "".join(f"\n    {self._line(answer)}" for answer in answers[:_MOST_ANSWERS])
        return f"put {which} in the event file, in place of its `signups`{lines}"

    def answered(self, answer: Answer) -> Any:
        """Returns all of `signups` with this answer in it, so that nothing stated is lost."""
        entries = [entry.as_typed() for entry in self.entries]
        old = entries[self.index]
        new = old | {
            key: old.get(key, {}) | value if isinstance(value, dict) else value
            for key, value in answer.items()
        }
        others = [name for name in old.get("sheet", ()) if name != self.sheet]
        if not self.sheet or ("sheet" in old and not others):
            entries[self.index] = new
        else:
            new = {"file": "", "sheet": ""} | new | {"sheet": self.sheet}
            entries[self.index : self.index + 1] = [
                old | ({"sheet": others} if others else {}),
                new,
            ]
        short = [entry["file"] if len(entry) == 1 else entry for entry in entries]
        return _unlisted(short)

    def _line(self, answer: Answer) -> str:
        text = yaml.safe_dump(
            {"signups": self.answered(answer)},
            default_flow_style=True,
            allow_unicode=True,
            sort_keys=False,
            width=sys.maxsize,
        )
        return text.strip()[1:-1]


def answers_in(message: str) -> tuple[str, list[Any]]:
    """Parts a message from the values of `signups` that `Asker.advice` offered in it."""
    lines = re.findall(r"^    (signups: .*)", message, re.MULTILINE)
    words = _ADVICE.split(message)[0] if lines else message
    return words, [yaml.safe_load(f"{{{line}}}")["signups"] for line in lines]


def _unlisted(value: Any) -> Any:
    """Writes each list of one item as that item."""
    if isinstance(value, dict):
        return {str(key): _unlisted(item) for key, item in value.items()}
    if isinstance(value, list):
        return _unlisted(value[0]) if len(value) == 1 else [_unlisted(item) for item in value]
    return value
