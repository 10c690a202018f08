"""Finding a character by what a booking calls it."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sheets.core.names import fold, nearest, quoted, unknown
from sheets.core.problems import Place, SheetsError, refusal
from sheets.event.records import Record

_DESCRIPTION = re.compile(r" ?[(:,]| [-–—] ")


class Shelf:
    """Characters by name, or by the name of a file that holds just one."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.records = records
        self.by_name: defaultdict[str, list[Record]] = defaultdict(list)
        self.by_file: defaultdict[str, list[Record]] = defaultdict(list)
        for record in dict.fromkeys(records):
            self.by_name[fold(record.name)].append(record)
            if record.alone:
                self.by_file[fold(record.path.stem)].append(record)
                self.by_file[fold(record.path.name)].append(record)

    def named(self, typed: str) -> list[Record]:
        """A form's choice may add a description: `Brenna (Fighting-Man 5)`."""
        for name in (typed, _DESCRIPTION.split(typed)[0]):
            if found := self.by_name.get(fold(name)) or self.by_file.get(fold(name)):
                return found
        return []

    def called(self, typed: str, anywhere: bool = False) -> list[Record]:
        """Those whose names begin with these whole words, or hold them `anywhere`."""
        wanted = _words(_DESCRIPTION.split(typed)[0])
        return [
            record
            for record, name in self._worded
            if (wanted in name if anywhere else name.startswith(wanted))
        ]

    @cached_property
    def _worded(self) -> list[tuple[Record, str]]:
        return [(record, _words(record.name)) for record in self.records]


@dataclass(frozen=True)
class Search:
    """For the booking at `place`. `suits` says whether a record is of its table's system."""

    shelves: Sequence[Shelf]
    suits: Callable[[Record], bool]
    place: Place

    def pick(self, name: str) -> Record | None:
        """The first shelf that has the name decides; the table's system breaks a tie."""
        found = next(filter(None, (shelf.named(name) for shelf in self.shelves)), [])
        if len(found) > 1:
            found = self._preferred(found)
        if len(found) > 1:
            places = " and ".join(str(record.node.place) for record in found[:3])
            message = f"{quoted(name)} is the name of both {places}: rename one, or name its file"
            raise refusal(message, self.place, "character")
        return found[0] if found else None

    def by_first_name(self, name: str) -> Record | None:
        """Only if no other character of the table's system has that first name."""
        found = [record for shelf in self.shelves for record in shelf.called(name)]
        found = self._preferred(found)
        names = list({fold(record.name): record.name for record in found}.values())
        if len(names) > 1:
            either = " or ".join(map(quoted, names[:4]))
            message = f"{quoted(name)} could be {either}: give the full name"
            raise refusal(message, self.place, "character")
        return self.pick(names[0]) if names else None

    def missing(self, name: str, kinds: Sequence[str] = ()) -> SheetsError:
        """`kinds` are the classes or archetypes that could have been given instead."""
        names = dict.fromkeys(r.name for shelf in self.shelves for r in shelf.records if r.name)
        first_names = {full.split()[0]: full for full in names if full.split()}
        holders = (record.name for shelf in self.shelves for record in shelf.called(name, True))
        guess = nearest(name, [*names, *kinds]) or next(holders, None)
        if guess := guess or first_names.get(nearest(name, first_names) or ""):
            message = f"unknown character {quoted(name)}: did you mean {quoted(guess)}?"
            return refusal(message, self.place, "character")
        advice = "list its file under `characters:`, or leave it empty to have one generated"
        if kinds:
            advice = f"give a class or archetype ({', '.join(dict.fromkeys(kinds))}), {advice}"
        return refusal(unknown("character", name, names, advice), self.place, "character")

    def _preferred(self, found: list[Record]) -> list[Record]:
        """Failing any of the table's system, one of another, so that the error can say so."""
        return list(filter(self.suits, found)) or found[:1]


def _words(name: str) -> str:
    return f" {' '.join(map(fold, name.split()))} "
