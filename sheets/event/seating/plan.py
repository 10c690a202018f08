"""Defines a loaded event: who sits where, with which character, and what is left out."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheets.core.loaded import LoadedCharacter, LoadedEncounter, LoadedRules
from sheets.core.problems import Place, Problem
from sheets.event.model import EventFile
from sheets.event.table_names import TableName


@dataclass(frozen=True, eq=False)
class Seat:
    """Holds one filled seat. `character` names no player, so one sheet serves at any table."""

    number: int
    player: str
    character: LoadedCharacter
    generated: bool = False
    place: Place = field(default_factory=Place)

    @property
    def played(self) -> LoadedCharacter:
        """Returns the character with this seat's player, for the GM's pages."""
        character = self.character.character.model_copy(update={"player": self.player})
        return replace(self.character, character=character)


@dataclass(frozen=True)
class Omission:
    """Records something that cannot be printed: a seat, a whole table, or what `what` says."""

    problem: Problem
    table: TableName | None = None
    seat: int | None = None
    player: str = ""
    what: str = ""
    # For a whole table, each (seat, player), since they will still come to the desk.
    seated: tuple[tuple[int | None, str], ...] = ()

    @property
    def label(self) -> str:
        seat = f"seat {self.seat}" if self.seat else ""
        parts = (self.table.unique if self.table else "", seat, self.what)
        return ", ".join(filter(None, parts))


@dataclass(frozen=True)
class Waiting:
    """Records someone on the waiting list. With no `table`, any seat will do."""

    player: str
    table: TableName | None


@dataclass(frozen=True, eq=False)
class Table:
    name: TableName
    rules: LoadedRules
    gm: str
    notes: str
    seats: tuple[Seat, ...]
    # As their files have them; `fights.with_party` adds the seats.
    encounters: tuple[LoadedEncounter, ...]
    # The people that `gm` names, if they signed up one by one.
    gms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Event:
    """Holds all that can be printed. Every error among `problems` has left something out."""

    file: EventFile
    # The located trees of the event file and its sign-ups, to trace a fault to its field.
    sources: tuple[object, ...]
    tables: tuple[Table, ...]
    omissions: tuple[Omission, ...]
    problems: tuple[Problem, ...]
    waiting: tuple[Waiting, ...] = ()
    logo: Path | None = None

    @property
    def name(self) -> str:
        return self.file.event

    def omitted_from(self, table: Table) -> list[Omission]:
        return [omission for omission in self.omissions if omission.table == table.name]

    def without(self, omissions: Iterable[Omission]) -> "Event":
        """Returns the event without these seats and tables, which turned out not to print."""
        added = tuple(omissions)
        gone = {(omission.table, omission.seat) for omission in added}
        tables = (
            replace(t, seats=tuple(s for s in t.seats if (t.name, s.number) not in gone))
            for t in self.tables
            if (t.name, None) not in gone
        )
        return replace(self, tables=tuple(tables), omissions=self.omissions + added)
