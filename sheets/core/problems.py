"""What is wrong with some input, where it is, and what to do about it."""

from collections.abc import Iterable
from dataclasses import dataclass

FieldPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Place:
    """A line of a text file, or a row (`line`) and `column` of a spreadsheet."""

    file: str = ""
    line: int | None = None
    column: str | None = None

    def __str__(self) -> str:
        if self.column is not None:
            column = f", column {self.column}" if self.column else ""
            return f"{self.file}, row {self.line}{column}"
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Problem:
    """An error or a warning. The message says what is wrong and then what to do."""

    message: str
    place: Place = Place()
    field: str = ""
    warning: bool = False
    excerpt: str = ""

    def __str__(self) -> str:
        parts = (str(self.place), "warning" if self.warning else "error", self.field, self.message)
        text = ": ".join(part for part in parts if part)
        return f"{text}\n    {self.place.line} | {self.excerpt}" if self.excerpt else text


@dataclass(frozen=True)
class Finding:
    """A problem as a rule system sees it: by field, without knowing the file."""

    path: FieldPath
    message: str
    warning: bool = False


class SheetsError(Exception):
    """Bad input or a failed write. `problems` holds everything that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(message: str, place: Place | None = None, field: str = "") -> SheetsError:
    return SheetsError([Problem(message, place or Place(), field)])


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(not problem.warning for problem in problems)


def field_name(path: FieldPath) -> str:
    """`("weapons", 0, "type")` is `weapons[1].type`: people count from one."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path)
    return "".join(steps).removeprefix(".")
