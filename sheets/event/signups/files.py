"""Reads every tab of a sign-up spreadsheet, or says why it is not read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheets.core.names import fold, match, quoted, unknown
from sheets.core.problems import Place, Problem, refusal
from sheets.event.model import SignUpEntry
from sheets.event.signups.columns import ColumnFinder, Columns
from sheets.event.signups.headers import claim_of
from sheets.event.signups.questions import Asker, QuestionError
from sheets.event.signups.repeats import settle_repeats, submissions
from sheets.event.signups.rows import RowReader, SignUp, names_a_table
from sheets.event.signups.statuses import meaning_of, split_status
from sheets.event.signups.table_finder import TableFinder
from sheets.event.signups.tabs import Tab, stated_headers, tab_of
from sheets.event.signups.times import order_shown_by, times_in
from sheets.event.table_names import TableName
from sheets.load.spreadsheet.grids import Grid, read_grids

_OF_SIGN_UPS = re.compile(
    r"sheet|tab|form|response|sign|book|regist|player|attendee|order|ticket|\d"
)
_SET_ASIDE = re.compile(
    r"^(?:old|copy of|previous|last (?:year|month|week|time))\b|\b(?:old|test|copy)\W*$"
    r"|\b(?:archived?|backup|template|example|draft|do not use)\b",
    re.IGNORECASE,
)


@dataclass
class TabReading:
    """Holds what was made of one tab. `not_read` says why it gave no rows."""

    grid: Grid
    tab: Tab | None = None
    columns: Columns = field(default_factory=Columns)
    rows: list[SignUp] = field(default_factory=list)
    not_read: str = ""
    question: QuestionError | None = None
    # Words a change to how this tab is read.
    asker: Asker | None = None


def read_signups(
    path: Path,
    entries: Sequence[SignUpEntry],
    index: int,
    tables: Sequence[TableName],
    place: Place,
) -> tuple[list[TabReading], list[Problem]]:
    """Reads the file of the entry at `index`, which stands at `place` in the event file.

    The problems are those of whole tabs. Raises SheetsError if the file cannot be opened.
    """
    entry, asker = entries[index], Asker(entries, index)
    stated = stated_headers(entry)
    grids = read_grids(path, lambda text: bool(claim_of(text)) or fold(text) in stated)
    grids = [grid for grid in grids if grid.rows]
    chosen, passed = _chosen(grids, entries, index, place)
    finder = TableFinder(tables, entry.dates)
    readings = [_establish(grid, entry, finder, len(grids) > 1) for grid in chosen]
    if not entry.sheet:
        _doubt_old_lists(readings, finder)
        _doubt_other_lists(readings, finder)
    alike = len({_headers(one) for one in readings}) == 1
    # Only when some tab holds sign-ups can another be taken to hold something else.
    any_read = len(chosen) + len(passed) < len(grids) or any(
        not (one.question and one.question.lacking) for one in readings
    )
    problems = [warning for grid in grids for warning in grid.warnings]
    for one in readings:
        own = one.asker = asker if alike and not one.not_read else asker.about(one.grid.sheet)
        if (question := one.question) is None and one.tab:
            one.rows = RowReader(
                one.tab, one.columns, entry, _dated(finder, one, entry), own
            ).rows()
            problems += (*one.columns.warnings, *_doubtful_cells(one.tab, one.columns))
        elif question and question.lacking and any_read and not entry.sheet:
            one.not_read = question.doubt
            problems.append(_not_read(one, question, readings, asker))
        elif question:
            one.not_read = "see the error"
            problems.append(own.problem(question.doubt, question.place, question.answers))
    read = [one for one in readings if not one.not_read]
    problems += [] if entry.sheet else _doubtful_tabs(read, finder, entry, asker)
    sent = [s for one in read if one.tab for s in submissions(one.tab, one.columns, one.rows)]
    settle_repeats(sent, entry, asker)
    if read and not any(row.player for one in read for row in one.rows):
        message = "nobody has signed up here: check that this is the latest export"
        problems.append(Problem(message, Place(str(path)), warning=True))
    readings += (TabReading(grid, not_read="`sheet` does not name it") for grid in passed)
    return readings, problems


def _doubtful_tabs(
    read: Sequence[TabReading], finder: TableFinder, entry: SignUpEntry, asker: Asker
) -> list[Problem]:
    """Warns of a tab such as `Volunteers`, beside those whose names show that they hold players."""

    def is_understood(name: str) -> bool:
        status = meaning_of(name, entry.statuses) or split_status(name)[1]
        place = finder.slots.meant(name) or times_in(name) or names_a_table(name, finder)
        return bool(status or place or _OF_SIGN_UPS.search(name.lower()))

    names = [one.grid.sheet for one in read]
    plain = list(filter(is_understood, names))
    advice = asker.advice([{"sheet": names}, {"sheet": plain}])
    return [
        Problem(
            f"the people in the tab {quoted(one.grid.sheet)} are seated, though its name does not "
            f"say that they are players: {advice}",
            Place(one.grid.file),
            warning=True,
        )
        for one in read
        if plain and one.rows and one.grid.sheet not in plain
    ]


def _doubtful_cells(tab: Tab, columns: Columns) -> list[Problem]:
    """Warns of used cells that look garbled, or are read otherwise than they are shown."""
    struck = "struck-out text here is read all the same: delete it, or remove the line"
    doubts = {**dict.fromkeys(tab.grid.unstruck, struck), **tab.grid.doubts}
    used = {column.index: column for column in tab.columns if columns.roles_of(column)}
    rows = tab.rows.keys() - tab.slipped  # a row that has slipped has an error of its own
    return [
        Problem(doubt, used[index].cell(number).place, warning=True)
        for (number, index), doubt in doubts.items()
        if number in rows and index in used and not tab.is_struck(number, columns.of("player"))
    ]


def _chosen(
    grids: list[Grid], entries: Sequence[SignUpEntry], index: int, place: Place
) -> tuple[list[Grid], list[Grid]]:
    """Returns the tabs that this entry reads, and (once for a file) those that no entry reads."""
    entry, names = entries[index], [grid.sheet for grid in grids]
    same_file = [other for other in entries if other.file == entry.file]
    taken = {match(name, names) for other in same_file for name in other.sheet}
    rest = [grid for grid in grids if grid.sheet not in taken]
    if not entry.sheet:
        return rest, []
    for name in entry.sheet:
        if names == [""]:
            raise refusal(f"{quoted(entry.file)} has no tabs: remove `sheet`", place, "signups")
        if match(name, names) is None:
            raise refusal(unknown("tab", name, names), place, "signups")
    own = {match(name, names) for name in entry.sheet}
    reports = same_file[-1] is entry and all(other.sheet for other in same_file)
    return [grid for grid in grids if grid.sheet in own], rest if reports else []


def _establish(grid: Grid, entry: SignUpEntry, finder: TableFinder, several: bool) -> TabReading:
    reading = TabReading(grid)
    # Some programs call a lone tab `Table 1`, whatever is in it.
    named = names_a_table(grid.sheet, finder) and (several or fold(grid.sheet) != "table1")
    try:
        reading.tab = tab_of(grid, entry, finder)
        columns = ColumnFinder(reading.tab, entry, finder)
        reading.columns = columns.found
        columns.establish(needs_table=len(finder.tables) > 1 and not named)
    except QuestionError as question:
        reading.question = question
    return reading


def _doubt_old_lists(readings: list[TabReading], finder: TableFinder) -> None:
    """Passes over a tab such as `Last year`, or `2025` beside `2026`, if another holds sign-ups."""
    sound = [one for one in readings if one.tab and not one.question]
    names = {finder.without_names(one.grid.sheet): one for one in sound}
    years = {name: re.findall(r"\b20[2-9]\d\b", name) for name in names}
    latest = max(years.values(), default=[])
    old = [
        one for name, one in names.items() if _SET_ASIDE.search(name) or [] < years[name] < latest
    ]
    for one in old if len(old) < len(sound) else ():
        doubt = "its name says that it is not the current list"
        one.question = QuestionError(doubt, Place(one.grid.file), [{}], lacking=True)


def _doubt_other_lists(readings: list[TabReading], finder: TableFinder) -> None:
    """Keeps a second list of names, such as volunteers, from being seated at the only table."""
    sound = [one for one in readings if one.tab and not one.question]
    main = next((one for one in sound if one.columns.tables), sound[0] if sound else None)
    for one in sound:
        books = one.columns.tables or names_a_table(one.grid.sheet, finder)
        if main and one is not main and not books:
            doubt = "has no column for the table"
            answer = {"columns": {"table": "none"}}
            one.question = QuestionError(doubt, Place(one.grid.file), [answer], lacking=True)


def _not_read(
    one: TabReading, question: QuestionError, readings: Sequence[TabReading], asker: Asker
) -> Problem:
    wanted = [r.grid.sheet for r in readings if not (r.question and r.question.lacking)]
    to_read = asker.about(one.grid.sheet).advice(question.answers)
    to_pass = f"\n  If it holds none, {asker.advice([{'sheet': wanted}])}" if wanted else ""
    message = (
        f"the tab {quoted(one.grid.sheet)} is not read ({question.doubt}). "
        f"If it holds sign-ups, {to_read}{to_pass}"
    )
    return Problem(message, replace(question.place, line=None, column=None), warning=True)


def _dated(finder: TableFinder, one: TabReading, entry: SignUpEntry) -> TableFinder:
    """Returns a finder that reads 03/04 as other dates of the slot's columns show it must be."""
    texts = {text for column in one.columns.of("slot") for text in column.sample.values()}
    order = None if entry.dates else order_shown_by(texts)
    return TableFinder(finder.tables, order) if order else finder


def _headers(one: TabReading) -> tuple[str, ...]:
    return tuple(fold(c.header) for c in one.tab.columns) if one.tab else (one.grid.sheet,)
