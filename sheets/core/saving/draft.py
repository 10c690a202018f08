"""A character while a filled form is being read into it."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from sheets.core.file_models import Character, Ruleset
from sheets.core.names import quoted
from sheets.core.problems import SheetsError
from sheets.core.saving.form import Entry, Ticked, Typed

R = TypeVar("R", bound=Ruleset)
C = TypeVar("C", bound=Character)


class Draft(Generic[R, C]):
    """`character` is always valid: a change that it could not hold is kept as a note instead."""

    def __init__(
        self, character: C, rules: R, entries: Sequence[Entry], load: Callable[[dict[str, Any]], C]
    ) -> None:
        self.character, self.rules, self._load = character, rules, load
        # Those that no one has taken yet.
        self.entries = list(entries)
        self.notes: list[str] = []
        self.warnings: list[str] = []

    @property
    def fields(self) -> dict[str, Any]:
        return self.character.as_typed()

    def take(self, *fields: str) -> list[Entry]:
        """Takes over the entries, changed or not, whose `saves` starts with one of these."""
        taken = [one for one in self.entries if one.saves.partition(".")[0] in fields]
        self.entries = [one for one in self.entries if one.saves.partition(".")[0] not in fields]
        return taken

    def put(self, entry: Entry, **fields: Any) -> bool:
        """Gives fields the values that an entry stands for. None takes a field away."""
        if fault := self.attempt(**fields):
            self.keep(entry, fault)
        return not fault

    def attempt(self, **fields: Any) -> str:
        """As `put`, but gives what is wrong, if anything is, and leaves the telling to you."""
        try:
            merged = self.fields | fields
            self.character = self._load({k: v for k, v in merged.items() if v is not None})
        except SheetsError as error:
            return next(one.message for one in error.problems if not one.warning)
        return ""

    def keep(self, entry: Entry, why: str = "") -> None:
        """Keeps an entry that no field holds: text in the notes, and ticks as a warning."""
        because = f" ({why})" if why else ""
        if isinstance(entry, Ticked):
            marks = "dots" if entry.is_dots else "ticks"
            self.warnings.append(
                f"{entry.label} went from {entry.printed} to {entry.count} {marks}, which the file "
                f"cannot hold{because}: write it in yourself, if it still matters"
            )
        elif entry.text:
            self.notes.append(_note(entry))
            if why:
                self.warnings.append(
                    f"{quoted(entry.text)} in {entry.label} is not understood{because}, so it is "
                    "kept in the notes: move it to its field"
                )
        else:
            self.warnings.append(
                f"{entry.label} was emptied, but keeps {quoted(entry.printed)}{because}: "
                "change the file, if it should go"
            )


def _note(entry: Typed) -> str:
    return entry.text if entry.label in ("Notes", "In play") else f"{entry.label}: {entry.text}"
