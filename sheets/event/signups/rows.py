"""Reads each row of a sign-up sheet into what it asks for, using only the established columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sheets.core.contacts import without_contacts
from sheets.core.names import fold, quoted
from sheets.core.problems import Place, Problem, has_errors
from sheets.core.tree import Scalar
from sheets.event.contacts import REMOVED
from sheets.event.model import SignUpEntry, Status
from sheets.event.signups.columns import Columns
from sheets.event.signups.headers import flag_of, party_asked_by, words_of
from sheets.event.signups.names import (
    doubt_about,
    is_example,
    is_open_seat,
    without_private_remarks,
)
from sheets.event.signups.questions import Answer, Asker
from sheets.event.signups.statuses import (
    heading_status,
    is_no_game,
    is_nothing,
    meaning_of,
    says_full,
    split_status,
    yes_or_no,
)
from sheets.event.signups.table_columns import TableQuestion, says_when
from sheets.event.signups.table_finder import SeveralTablesError, TableFinder
from sheets.event.signups.tabs import Column, Tab
from sheets.event.signups.times import times_in
from sheets.event.signups.unused_columns import further_people
from sheets.event.table_names import TableName
from sheets.load.spreadsheet.cells import formula_fault

_SEAT_WORDS = re.compile(r"^(?:seat\W*|(?:any|no preference|n/a|-)$)", re.IGNORECASE)
# As in answer to `Do you want a particular character?`
_YES_OR_NO = re.compile(
    r"^(?:no(?:,? thanks?(?: you)?)?\W*$|yes(?:,? please)?(?:\W*$|[,:] *| - ))", re.IGNORECASE
)
_TOTAL = re.compile(r"(?:grand|sub)?totals?(?:players|bookings|attendees)?")
_TURN = re.compile(r"#?[0-9]{1,3}")
_ORDER = re.compile(r"(?:order|booking)(?:id|no|number|ref|reference)?")
# When a row has several statuses, the first of these holds.
_STRONGEST_FIRST: tuple[Status, ...] = ("cancelled", "waiting", "gm", "playing")


@dataclass(frozen=True)
class Request:
    """Holds one table that a row asks for. Only someone who gets no seat may have no table."""

    table: TableName | None
    status: Status
    seat: Scalar
    character: Scalar
    problems: tuple[Problem, ...] = ()


@dataclass(eq=False)
class SignUp:
    """Holds one row. `left_out` says why some or all of it is not used."""

    place: Place
    player: Scalar
    requests: list[Request] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    left_out: str = ""
    # How to say that a later answer replaces an earlier one, if this row clashes with another.
    advice: str = ""
    # Its place on the waiting list, where the sheet gives one.
    turn: int = 0

    def warn(self, message: str) -> None:
        self.problems.append(Problem(message, self.place, warning=True))


class RowReader:
    """Reads the rows of one tab. The tab's name, or a line across it, may give slot or status."""

    def __init__(
        self, tab: Tab, columns: Columns, entry: SignUpEntry, finder: TableFinder, asker: Asker
    ) -> None:
        self.tab, self.columns, self.entry, self.finder, self.asker = (
            tab,
            columns,
            entry,
            finder,
            asker,
        )
        name = tab.grid.sheet
        self._tab_status = meaning_of(name, entry.statuses) or split_status(name)[1] or "playing"
        self._status: Status = self._tab_status
        self._slot = finder.slots.slot_words(name) if finder.slots.meant(name) else ""
        self._unknown: dict[str, Problem] = {}
        self._unused = [column for column in tab.columns if not columns.roles_of(column)]
        self._parties = [column for column in self._unused if party_asked_by(column.header)]
        self._order = next((c for c in self._unused if _ORDER.fullmatch(fold(c.header))), None)
        self._rows_by_order = Counter(
            map(self._order.text, self._order.rows) if self._order else ()
        )

    def rows(self) -> list[SignUp]:
        return [self._row(number) for number in self.tab.rows]

    def _row(self, number: int) -> SignUp:
        place, grid = self.tab.place(number), self.tab.grid
        row = SignUp(place, Scalar("", place))
        if number in self.tab.slipped:  # any cell could be under the wrong header, so none is used
            mark = quoted(grid.separator) if grid.separator.strip() else "a tab"
            message = (
                "this row has more cells than there are headers: put a cell that has "
                f"{mark} in it in straight quotes"
            )
            row.problems.append(Problem(message, place))
            return row
        if heading := self._heading(number):
            row.left_out = heading
            return row
        remark = self._name(row, number)
        if self.tab.is_struck(number, self.columns.of("player")):
            row.left_out, row.problems = "struck out", []
            row.warn("this row is struck out, so it is left out: delete it, or remove the line")
            return row
        if is_example(row.player):
            row.left_out, row.problems = "an example", []
            row.warn("this row reads as an example, so it is left out: delete it")
            return row
        is_open = is_open_seat(row.player)
        if is_open:
            row.player = Scalar("", row.player.place)
        if number in grid.hidden:
            row.warn("this row is hidden, but is read like the rest: show it, or delete it")
        statuses = [self._status, remark, *self._statuses(row, number)]
        if None in statuses and "cancelled" not in statuses:
            return row
        status = _strongest(statuses)
        used = (c for role in ("table", "character") for c in self.columns.of(role))
        if not (row.player or row.problems or any(column.text(number) for column in used)):
            row.left_out = "no name and no table"
            row.warn(
                "this row has no name and no table, so it is left out: fill it in, or delete it"
            )
            return row
        self._book(row, number, status)
        if is_open and not any(column.text(number) for column in self._unused):
            row.requests = [one for one in row.requests if one.status == "playing"]
            row.left_out = "no name: its seat stays open"
        else:
            self._check_named(row, number)
        if row.player and any(one.status != "cancelled" for one in row.requests):
            self._check_one_person(row, number)
        return row

    def _check_one_person(self, row: SignUp, number: int) -> None:
        """Warns if the name, or a column such as Quantity, holds more than one player's name."""
        is_list = {"players", "names"} & set(words_of(self.columns.of("player")[0].header))
        if doubt := doubt_about(row.player, bool(is_list)):
            row.problems.append(Problem(doubt, row.player.place, "player", warning=True))
        # Some exports repeat an order's quantity in the row of each of its people.
        order = self._order.text(number) if self._order else ""
        rows = self._rows_by_order[order] if order else 1
        row.problems += further_people(self.tab, self._parties, number, rows)

    def _heading(self, number: int) -> str:
        """Reads a line such as `Sunday` or `Waiting list`, which holds for the rows below it."""
        first, *others = (cell for cell in self.tab.rows[number] if cell)
        if _TOTAL.fullmatch(fold(first)) and all(cell.isdecimal() for cell in others):
            return "a total"
        own = (c for role in ("status", "role") for c in self.columns.of(role))
        is_an_answer = not others and any(column.text(number) for column in own)
        if set(others) - {first} or is_an_answer or first.isdecimal():
            return ""
        status = heading_status(first)
        # `Judges` heads a list, but `Judge` may be a name.
        if status and (status != "gm" or first.lower().rstrip(":").endswith("s")):
            self._status = status
            return f"a heading: the rows below are taken as {status}"
        if self.finder.slots.is_only_a_slot(first) and self.finder.slots.meant(first):
            self._slot, self._status = first, self._tab_status
            return "a heading, which gives the slot of the rows below"
        return ""

    def _name(self, row: SignUp, number: int) -> Status:
        """Sets the row's player, and returns any status that is typed beside the name."""
        cells = [column.cell(number) for column in self.columns.of("player")]
        parts = [split_status(self._usable(cell, "player", row.problems)) for cell in cells]
        name = ""
        for text, _ in parts:
            if not f" {name}".casefold().endswith(f" {text}".casefold()) or " " not in name:
                name = f"{name} {text}".strip()
        place = next((cell for cell in cells if cell), cells[0]).place
        row.player = Scalar(without_private_remarks(name), place)
        if row.player != name:
            message = "a private remark beside this name is not printed: move it to another column"
            row.problems.append(Problem(message, place, "player", warning=True))
        if any(cells) and not name and not has_errors(row.problems) and row.problems:
            message = "this holds only contact details, which are never printed: type a name"
            row.problems[:] = [Problem(message, row.player.place, "player")]
        return _strongest([status for _, status in parts])

    def _usable(self, cell: Scalar, role: str, problems: list[Problem]) -> Scalar:
        if fault := formula_fault(cell):
            problems.append(Problem(fault, cell.place, role))
            return Scalar("", cell.place)
        kept = cell if role in ("table", "slot") else without_contacts(cell, person=True)
        if kept != cell:
            problems.append(Problem(f"{REMOVED}: remove it", cell.place, role, warning=True))
        return Scalar(kept, cell.place)

    def _statuses(self, row: SignUp, number: int) -> Iterator[Status | None]:
        """Yields what each status and role of the row means, or None with a question."""
        for role in ("status", "role"):
            for column in self.columns.of(role):
                cell = column.cell(number)
                status = self._meaning(cell, column, role)
                if status is None:
                    row.problems.append(self._ask_meaning(cell, role))
                elif status == "waiting" and _TURN.fullmatch(cell):
                    row.turn = int(cell.lstrip("#"))
                yield status

    def _meaning(self, text: str, column: Column, role: str) -> Status | None:
        if status := meaning_of(text, self.entry.statuses):
            return status
        if is_nothing(text):
            return "playing"
        answer = yes_or_no(text)
        if flag := flag_of(column.header):
            if answer is None and any("date" in when for when in times_in(text)):
                answer = True
            if answer is None and meaning_of(flag) == "waiting" and _TURN.fullmatch(text):
                answer = True
            return None if answer is None else meaning_of(flag) if answer else "playing"
        # Under `Status`, an x may as well cross someone out.
        is_code = "status" in words_of(column.header) and (text.isdecimal() or fold(text) == "x")
        if answer is None or role == "role" or is_code:
            return None
        return "playing" if answer else "cancelled"

    def _ask_meaning(self, cell: Scalar, role: str) -> Problem:
        """Asks once about each word, however many rows have it."""
        if fold(cell) not in self._unknown:
            word = " ".join(without_contacts(cell, person=True).split())
            answers: list[Answer] = [
                {"statuses": {word: one}} for one in reversed(_STRONGEST_FIRST)
            ]
            fault = formula_fault(cell)
            self._unknown[fold(cell)] = (
                Problem(fault, cell.place, role)
                if fault
                else self.asker.problem(
                    f"it is not clear what {quoted(word)} means",
                    cell.place,
                    [*answers, {"columns": {role: "none"}}],
                    role,
                )
            )
        return self._unknown[fold(cell)]

    def _book(self, row: SignUp, number: int, status: Status) -> None:
        asked, faults = self.columns.tables, list[Problem]()
        slot = " ".join(
            self._usable(c.cell(number), "slot", faults) for c in self.columns.of("slot")
        )
        slot, beside = split_status(slot.strip(), self.finder.without_names(slot.strip()))
        slots, status = (slot, self._slot), _strongest([status, beside])
        for question in asked:
            for table, own, problems in self._tables(question, number, slots, faults):
                row.requests.append(
                    self._request(number, question, table, _strongest([status, own]), problems)
                )
        if not row.requests and not faults:
            self._book_without_table(row, number, status, slots, faults)
        if status == "cancelled":  # whatever else is wrong with it no longer matters
            row.problems = [p for p in row.problems if p.warning and not p.field]
            row.requests = row.requests or [self._request(number, None, None, status)]
        else:
            row.problems += faults

    def _book_without_table(
        self, row: SignUp, number: int, status: Status, slots: Sequence[str], faults: list[Problem]
    ) -> None:
        asked, tables = self.columns.tables, self.finder.tables
        by_slot = len(asked) > 1 or any(one.slot or one.ticked for one in asked)
        place = asked[0].column.cell(number).place if asked else row.place
        if not asked and names_a_table(self.tab.grid.sheet, self.finder):
            try:
                table = self.finder.find(self.tab.grid.sheet, *slots)
                row.requests.append(self._request(number, None, table, status))
            except ValueError as error:
                faults.append(Problem(str(error), place, "table"))
        elif len(tables) == 1 and not by_slot:
            row.requests.append(self._request(number, None, tables[0], status))
        elif status in ("waiting", "cancelled"):
            row.requests.append(self._request(number, None, None, status))
        elif by_slot:
            row.left_out = "asks for no table"
            if not any(column.text(number) for column in self.columns.of("table")):
                row.warn("this row asks for no table, so it is left out: give it one, or delete it")
        elif not has_errors(row.problems):
            message = "this row has no table: give it one, or remove the row"
            faults.append(Problem(message, place, "table"))

    def _tables(
        self, question: TableQuestion, number: int, slots: Sequence[str], faults: list[Problem]
    ) -> list[tuple[TableName | None, Status | None, list[Problem]]]:
        """Returns each table that the answer names, with any status and warning of its own."""
        cells = [self._usable(c.cell(number), "table", faults) for c in question.columns]
        if not (cells := [cell for cell in cells if cell]):
            return []
        cell, finder = cells[0], self.finder
        if self.tab.is_struck(number, question.columns):
            message = "this is struck out, so it is not booked: clear it, or remove the line"
            return [(None, "cancelled", [Problem(message, cell.place, "table", warning=True)])]
        slots = (*slots, question.slot)
        try:
            if question.ticked:
                if yes_or_no(cell) is False:
                    return []
                name, headed = split_status(question.ticked, finder.without_names(question.ticked))
                return [(finder.find(name, *slots), _strongest([meaning_of(cell), headed]), [])]
            if (
                (question.slot or len(self.columns.tables) > 1)
                and is_no_game(cell)
                and not finder.mentioned(cell)
            ):
                return []
            found = self._in_cells(cells, slots)
        except ValueError as error:
            faults.append(self._fault(error, cell, slots))
            return []
        plain = split_status(cell, finder.without_names(cell))[0]
        doubt = finder.passed_over(plain, [table for table in found if table])
        if says_full(finder.without_names(cell)) and None in found.values():
            doubt = doubt or (
                "this table is marked as full, but the player is seated: "
                "remove the mark, or put (waitlist) in its place"
            )
        warnings = [Problem(doubt, cell.place, "table", warning=True)] if doubt else []
        return [(table, status, warnings) for table, status in found.items()]

    def _in_cells(
        self, cells: Sequence[str], slots: Sequence[str]
    ) -> dict[TableName | None, Status | None]:
        """Reads a table's number and its title, when each has a column, as one description."""
        known = [cell for cell in cells if self.finder.mentioned(cell)]
        if len(cells) > 1 and all(len(self.finder.choices(cell)) == 1 for cell in known):
            cells = [": ".join(sorted(cells, key=lambda cell: fold(cell) in self.finder.by_title))]
        found: dict[TableName | None, Status | None] = {}
        for choice in self.finder.choices(cells[0]):
            text, status = split_status(choice, self.finder.without_names(choice))
            if status == "gm" and not self.finder.ends_with_a_table(text):
                status = None  # `Table 1: Kilo (GM)` says who runs it
            try:
                found[self.finder.find(text, *slots) if text or not status else None] = status
            except ValueError:
                if status != "cancelled":
                    raise
                found[None] = status
        return found

    def _fault(self, error: ValueError, cell: Scalar, slots: Sequence[str]) -> Problem:
        texts = (cell, *slots, *self.finder.slots.names)
        dates = (when.get("date", ()) for text in texts for when in times_in(text))
        if (
            isinstance(error, SeveralTablesError)
            and not self.entry.dates
            and any(len(d) > 1 for d in dates)
        ):
            doubt = f"{str(error).rpartition(': ')[0]}, as the date can be read in two ways"
            answers = [{"dates": "day first"}, {"dates": "month first"}]
            return self.asker.problem(doubt, cell.place, answers, "table")
        return Problem(str(error), cell.place, "table")

    def _request(
        self,
        number: int,
        question: TableQuestion | None,
        table: TableName | None,
        status: Status,
        warnings: Sequence[Problem] = (),
    ) -> Request:
        problems, cells = list(warnings), []
        for role in ("seat", "character"):
            column = self._column_for(role, question, table) if status == "playing" else None
            cell = column.cell(number) if column else Scalar("", self.tab.place(number))
            cells.append(self._usable(cell, role, problems))
        seat = Scalar(_SEAT_WORDS.sub("", cells[0]), cells[0].place)
        character = Scalar(_YES_OR_NO.sub("", cells[1]), cells[1].place)
        return Request(table, status, seat, character, tuple(problems))

    def _column_for(
        self, role: str, question: TableQuestion | None, table: TableName | None
    ) -> Column | None:
        """Returns the column of seats or characters that goes with one booking of a row."""
        columns, asked = self.columns.of(role), self.columns.tables
        if not columns or question is None or table is None or len(asked) < 2:
            return columns[0] if columns else None
        if getattr(self.entry.columns, role) and len(columns) in (1, len(asked)):
            return columns[asked.index(question) % len(columns)]
        if all(says_when(column, self.finder) for column in columns):
            fits = {c: self.finder.slots.fit(table.slot, c.header) for c in columns}
            same = (
                c
                for c in columns
                if times_in(c.header) and times_in(c.header) == times_in(question.slot)
            )
            best = max(columns, key=fits.__getitem__)
            return next(same, best if fits[best] > 0 else None)
        if len(columns) == 1:
            return columns[0]
        start = question.column.index
        end = min((q.column.index for q in asked if q.column.index > start), default=None)
        return next((c for c in columns if start < c.index and (not end or c.index < end)), None)

    def _check_named(self, row: SignUp, number: int) -> None:
        """Warns of a row with no name, unless it only puts a character at an open seat."""
        wanted = [request for request in row.requests if request.status != "cancelled"]
        if row.player or not wanted or has_errors(row.problems):
            return
        if all(one.character for one in wanted) and not any(c.text(number) for c in self._unused):
            return
        row.requests = [one for one in row.requests if one.status in ("playing", "cancelled")]
        row.left_out = "no name: its seat stays open" if row.requests else "no name"
        message = (
            "this row has no name, so nobody is seated by it: type the name, or delete the row"
        )
        row.problems.append(Problem(message, row.player.place, "player", warning=True))


def names_a_table(sheet: str, finder: TableFinder) -> bool:
    """Says whether a tab is named after a table. Some programs call any first tab `Table 1`."""
    return bool(sheet) and not sheet.isdecimal() and bool(finder.mentioned(sheet))


def _strongest(statuses: Sequence[Status | None]) -> Status:
    return next((status for status in _STRONGEST_FIRST if status in statuses), "playing")
