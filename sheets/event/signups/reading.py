"""Sets out what was made of the sign-up sheets, for the organiser to check at a glance."""

from collections.abc import Iterator, Sequence

from sheets.core.report import Table
from sheets.event.signups.files import TabReading
from sheets.event.signups.rows import SignUp
from sheets.event.signups.table_finder import TableFinder
from sheets.event.signups.tabs import Column


def tables_for(one: TabReading, finder: TableFinder) -> Iterator[Table]:
    """Yields a tab's columns, and then its rows that are left out. It shows no unused cell."""
    grid = one.grid
    tab = f" [{grid.sheet}]" if grid.sheet and not grid.file.endswith(f" [{grid.sheet}]") else ""
    columns = one.tab.columns if one.tab else []
    used = [(c.label, _use(c, one, finder)) for c in columns if one.columns.roles_of(c)]
    notes = [f"Not read: {one.not_read}." if one.not_read else _count(one)]
    unused = [column.letter for column in columns if not one.columns.roles_of(column)]
    if unused and not one.not_read:
        notes.append(f"Columns not used: {', '.join(unused)}.")
    if grid.encoding and not grid.encoding.lower().startswith(("utf", "ascii")):
        notes.append(f"The file is not Unicode, and was read as {grid.encoding}.")
    yield Table(f"Sign-ups in {grid.file}{tab}", ("Column", "Used for"), used, " ".join(notes))
    left_out = [
        (str(row.place.line), str(row.player), why)
        for row in one.rows
        if (why := why_left_out(row))
    ]
    if left_out:
        yield Table(f"Rows left out of {grid.file}{tab}", ("Row", "Player", "Reason"), left_out)


def _count(one: TabReading) -> str:
    top, rows = one.tab.top if one.tab else 0, len(one.rows)
    under = f"under the headers in row {top}" if top else "with no headers"
    return f"{rows} row{'s' * (rows != 1)} {under}."


def _use(column: Column, one: TabReading, finder: TableFinder) -> str:
    uses = one.columns.roles_of(column)
    for question in one.columns.tables:
        slots = finder.slots.meant(question.slot) if column in question.columns else []
        if slots:
            uses[uses.index("table")] = f"table, in {' or '.join(slots)}"
    return ", ".join(uses)


def why_left_out(row: SignUp) -> str:
    reasons = [row.left_out] if row.left_out else []
    for status, words in (("cancelled", "cancelled"), ("waiting", "on the waiting list")):
        own = [request for request in row.requests if request.status == status]
        tables = [request.table.unique for request in own if request.table]
        reasons += [words + _bracketed(tables)] if own else []
    errors = [problem for problem in row.problems if not problem.warning]
    reasons += (f"an error in its {problem.field or 'cells'}" for problem in errors)
    return "; ".join(dict.fromkeys(reasons))


def _bracketed(names: Sequence[str]) -> str:
    return f" ({', '.join(names)})" if names else ""
