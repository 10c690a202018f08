"""Gives the rows of sign-up sheets to their tables, as players, GMs or people who are waiting."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sheets.core.names import fold, quoted
from sheets.core.problems import Problem, SheetsError, has_errors
from sheets.core.report import Table
from sheets.core.tree import Fields, Items, locate
from sheets.event.seating.bookings import Booking, booking_from
from sheets.event.seating.plan import Waiting
from sheets.event.seating.tables import Seater, TableDraft
from sheets.event.signups.files import TabReading, read_signups
from sheets.event.signups.reading import tables_for
from sheets.event.signups.rows import Request, SignUp
from sheets.event.signups.table_finder import TableFinder
from sheets.load.documents import relative_to
from sheets.load.file_access import require_file


@dataclass
class SignUpBooker:
    """Books an event's sign-ups. `cells` gathers those that were used, to trace a fault to."""

    seater: Seater
    drafts: Sequence[TableDraft]
    cells: Items = field(default_factory=Items)
    waiting: list[Waiting] = field(default_factory=list)
    tabs: list[TabReading] = field(default_factory=list)
    _turns: dict[Waiting, int] = field(default_factory=dict)
    _booked: list[tuple[SignUp, Booking]] = field(default_factory=list)

    def book(self) -> list[Problem]:
        """Reads every sheet, and returns the problems of whole files and tabs."""
        seater, problems = self.seater, list[Problem]()
        by_name = {draft.name: draft for draft in self.drafts}
        for index, entry in enumerate(seater.file.signups):
            path = relative_to(seater.path, entry.file)
            place = locate(seater.node, ("signups", index))
            try:
                require_file(path, place, "signups")
                tabs, found = read_signups(path, seater.file.signups, index, list(by_name), place)
            except SheetsError as error:
                problems += error.problems
                continue
            problems += found
            self.tabs += tabs
            for row in (row for tab in tabs for row in tab.rows):
                wanted = [one for one in row.requests if one.status != "cancelled"]
                # A fault in one of a row's tables leaves its other tables as they are.
                apart = [p for p in row.problems if not wanted or p.field == "table"]
                name = self._booking(row, None).player if has_errors(apart) else ""
                seater.note(apart, player=name, what=f"row {row.place.line} of {path.name}")
                seater.problems += (p for r in row.requests if r not in wanted for p in r.problems)
                for request in wanted:
                    self._place(row, request, by_name[request.table] if request.table else None)
        self.waiting.sort(key=lambda one: self._turns[one] or math.inf)
        return problems

    def readings(self) -> Iterator[Table]:
        """Yields what was made of each tab, and then the bookings at each table."""
        for row, booking in self._booked:
            row.problems += (p for p in booking.problems if not p.warning)
        finder = TableFinder([draft.name for draft in self.drafts])
        for tab in self.tabs:
            yield from tables_for(tab, finder)
        if any(not tab.not_read for tab in self.tabs):
            headers = ("Table", "Booked", "Players", "GM", "Waiting")
            rows = [self._summary(draft) for draft in self.drafts]
            shown = [n for n in range(len(headers)) if n < 2 or any(row[n] for row in rows)]
            columns = [[row[n] for n in shown] for row in rows]
            yield Table("Bookings", [headers[n] for n in shown], columns)

    def _summary(self, draft: TableDraft) -> tuple[str, ...]:
        players = [booking.player for booking in draft.bookings if booking.player and booking.ok]
        waiting = [one.player for one in self.waiting if one.table == draft.name]
        size = draft.entry.size or self.seater.file.size
        count = f"{len(players)} of {size}" if size else str(len(players))
        return (draft.name.with_slot, count, ", ".join(players), draft.gm, ", ".join(waiting))

    def _booking(self, row: SignUp, request: Request | None) -> Booking:
        cells = {"player": row.player}
        cells |= {"seat": request.seat, "character": request.character} if request else {}
        self.cells.append(Fields(cells, row.place))
        booking = booking_from(self.cells[-1], from_form=True)
        booking.problems += (p for p in row.problems if p.field != "table")
        booking.problems += request.problems if request else ()
        booking.advice = row.advice
        return booking

    def _place(self, row: SignUp, request: Request, draft: TableDraft | None) -> None:
        booking = self._booking(row, request)
        self._booked.append((row, booking))
        if draft and request.status == "playing":
            draft.bookings.append(booking)
        elif not self.seater.note(booking.problems, what=f"row {row.place.line} of the sign-ups"):
            return
        elif draft and request.status == "gm":
            self._appoint(row, booking, draft)
        elif (waiting := Waiting(booking.player, request.table)) not in self.waiting:
            self.waiting.append(waiting)
            self._turns[waiting] = row.turn

    def _appoint(self, row: SignUp, booking: Booking, draft: TableDraft) -> None:
        """Makes the row's person a GM of the table, unless the event file names another."""
        name, own = booking.player, draft.entry.gm
        if not draft.names_its_gm:
            draft.signed_up_gms.setdefault(fold(name), (name, booking.place("player")))
        elif fold(name) != fold(own):
            row.left_out = "the event file names another GM"
            message = (
                f"{quoted(name)} signs up as the GM of {draft.name.unique}, but the event file's "
                f"{quoted(own)} is printed: correct one of them, or remove the table's `gm`"
            )
            self.seater.problems.append(Problem(message, row.place, "role", warning=True))
