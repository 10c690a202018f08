"""Finds a tab's row of headers, and cuts what is under it into columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from sheets.core.contacts import without_contacts
from sheets.core.names import fold
from sheets.core.problems import Place
from sheets.core.tree import Scalar
from sheets.event.model import SignUpEntry
from sheets.event.signups.headers import (
    Claim,
    claim_of,
    is_private,
    is_someone_else,
    names_the_player,
)
from sheets.event.signups.questions import QuestionError
from sheets.event.signups.table_finder import TableFinder
from sheets.event.signups.times import without_serial
from sheets.load.spreadsheet.cells import Rows, cell_place, column_letters, tidy
from sheets.load.spreadsheet.grids import Grid

NAME_CLAIMS = ("player", "alias", "first", "last")

_TIME_CLAIMS = ("slot", "date or time", "timestamp")
_ADDRESS = re.compile(r"[^\s@]+@[\w.-]+")
_ROWS_TO_SEARCH = 30
_CELLS_TO_JUDGE = 200
_LONGEST_LABEL = 40


@dataclass(frozen=True, eq=False)
class Column:
    """Holds one column. `is_unique` says that no other has its header.

    `group` is what stands over its header, in a sheet with two rows of them.
    """

    file: str
    index: int
    header: str
    is_unique: bool
    rows: Rows
    group: str = ""

    @cached_property
    def claim(self) -> Claim | None:
        claim = claim_of(self.header)
        is_general = claim in NAME_CLAIMS and not names_the_player(self.header)
        return None if is_general and is_someone_else(self.group) else claim

    @property
    def letter(self) -> str:
        return column_letters(self.index)

    @cached_property
    def label(self) -> str:
        """Names the column in messages, as `B (Your name)`."""
        cut = len(self.header) > _LONGEST_LABEL
        shown = f"{self.header[: _LONGEST_LABEL - 1]}…" if cut else self.header
        return f"{self.letter} ({shown})" if self._can_be_shown else self.letter

    @property
    def reference(self) -> str:
        """Names the column in an event file."""
        plain = self._can_be_shown and self.is_unique and len(self.header) <= 2 * _LONGEST_LABEL
        return self.header if plain else f"column {self.letter}"

    @cached_property
    def sample(self) -> dict[int, str]:
        """Returns the first filled cells by row, which are enough to judge the column by."""
        filled = ((number, text) for number in self.rows if (text := self.text(number)))
        return dict(islice(filled, _CELLS_TO_JUDGE))

    def text(self, number: int) -> str:
        row = self.rows[number]
        text = tidy(row[self.index]) if self.index < len(row) else ""
        return without_serial(text) if self.claim in _TIME_CLAIMS else text

    def cell(self, number: int) -> Scalar:
        return Scalar(self.text(number), cell_place(self.file, number, self.index, self.label))

    @property
    def _can_be_shown(self) -> bool:
        header = self.header
        return header.isprintable() and "" != header == without_contacts(header, person=True)


@dataclass(frozen=True)
class Tab:
    """Holds the rows under the row `top`. `slipped` are those with more cells than headers."""

    grid: Grid
    top: int
    columns: list[Column]
    rows: Rows
    slipped: frozenset[int]

    def place(self, number: int = 0) -> Place:
        return Place(self.grid.file, number or self.top or 1, "")

    def is_struck(self, number: int, columns: Sequence[Column]) -> bool:
        """Says whether the row is struck out, or all that it has in these columns."""
        cells = {(number, column.index) for column in columns if column.text(number)}
        return number in self.grid.struck or bool(cells and cells <= self.grid.struck_cells)


def tab_of(grid: Grid, entry: SignUpEntry, finder: TableFinder) -> Tab:
    """Cuts the grid at its headers. Raises QuestionError if it is not clear where those are."""
    top = _header_row(grid, entry, finder) if entry.header is None else entry.header
    named = grid.rows.get(top, [])
    # Exports that are joined together, or paged for print, repeat their headers.
    body = {n: row for n, row in grid.rows.items() if n > top and _folded(row) != _folded(named)}
    slipped = frozenset(
        n for n, row in body.items() if grid.separator and named and any(row[len(named) :])
    )
    sound = {number: row for number, row in body.items() if number not in slipped}
    filled = sorted({n for row in (named, *sound.values()) for n, cell in enumerate(row) if cell})
    headers = [" ".join(tidy(named[n]).split()) if n < len(named) else "" for n in filled]
    keys = list(map(fold, headers))
    above = grid.rows.get(top - 1, [])
    columns = [
        Column(grid.file, index, header, keys.count(fold(header)) == 1, sound, _group(above, index))
        for index, header in zip(filled, headers, strict=True)
    ]
    return Tab(grid, top, columns, body, slipped)


def stated_headers(entry: SignUpEntry) -> set[str]:
    """Returns the folded names by which the entry calls columns."""
    return {fold(name) for names in entry.columns.as_typed().values() for name in names}


def _group(above: Sequence[str], index: int) -> str:
    """Returns the nearest label over or left of a column. A lone first cell is only a title."""
    labels = [cell for cell in above[: index + 1] if cell] if any(above[1:]) else []
    return labels[-1] if labels and len(labels[-1]) <= _LONGEST_LABEL else ""


def _header_row(grid: Grid, entry: SignUpEntry, finder: TableFinder) -> int:
    """Returns the one row that reads as headers and stands above the first booking."""
    rows = dict(islice(grid.rows.items(), _ROWS_TO_SEARCH))
    stated = {name for name in stated_headers(entry) if len(name) > 2} - {"none"}
    holders = (n for n, row in rows.items() if stated & set(_folded(row)))
    if best := max(holders, key=lambda n: len(stated & set(_folded(rows[n]))), default=0):
        return best
    widest = max(len(_folded(row)) for row in rows.values())
    found: list[int] = []
    for number, row in rows.items():
        if _reads_as_headers(row, finder, widest) and not any(map(finder.mentioned, row)):
            found = [above for above in found if not _is_title(rows[above], row)]
        # Under what may be only a title, `Tables, 3` books nothing.
        full = (
            rows[n] for n in found if _claims(rows[n], "table") or len(_folded(rows[n])) == widest
        )
        if any(_answers(row, headers, finder) for headers in full):
            break
        is_new = all(_folded(row) != _folded(rows[above]) for above in found)
        if is_new and _reads_as_headers(row, finder, widest):
            above = [rows[n] for n in rows if n < number]
            found += [] if _may_be_answers(row, above, finder) else [number]
    if not found:
        raise _no_headers(grid, rows, finder)
    found = [n for n in found if _claims(rows[n], *NAME_CLAIMS)] or found
    if rivals := [n for n in found[1:] if _known(rows[n]) >= _known(rows[found[0]])]:
        either = [found[0], *rivals]
        raise QuestionError(
            f"row {' or row '.join(map(str, either[:3]))} could be the headers",
            Place(grid.file),
            [{"header": number} for number in either],
        )
    return found[0]


def _reads_as_headers(row: Sequence[str], finder: TableFinder, widest: int) -> bool:
    """Says whether the row asks for a name or a table, and is not itself somebody's answers."""
    if len(_folded(row)) < min(2, widest) or any(_ADDRESS.fullmatch(cell) for cell in row):
        return False
    if _known(row) < 2 and sum(bool(finder.mentioned(cell)) for cell in row) == 1:
        return claim_of(row[0]) in NAME_CLAIMS and len(finder.tables) == 1
    return _claims(row, "table", *NAME_CLAIMS)


def _may_be_answers(
    row: Sequence[str], above: Sequence[Sequence[str]], finder: TableFinder
) -> bool:
    """Says whether a row above, in words that we do not know, could be heading this one."""
    is_plain = _claims(row, "table") and _claims(row, *NAME_CLAIMS)
    if is_plain and not any(map(finder.mentioned, row)):
        return False
    return any(len(_folded(other)) >= len(_folded(row)) > 1 for other in above)


def _answers(row: Sequence[str], headers: Sequence[str], finder: TableFinder) -> bool:
    """Says whether the row books a table under these headers."""
    pairs = [(header, cell) for header, cell in zip(headers, row, strict=False) if header]
    asked = [cell for header, cell in pairs if claim_of(header) == "table"]
    return any(map(finder.mentioned, asked or [cell for _, cell in pairs]))


def _is_title(above: Sequence[str], row: Sequence[str]) -> bool:
    """Says whether a row with a header's word in it is too short to head the row under it."""
    is_shorter = len(_folded(above)) < len(_folded(row))
    return is_shorter and _claims(row, *NAME_CLAIMS) and _known(above) < _known(row)


def _claims(row: Sequence[str], *claims: str) -> bool:
    return any(claim_of(cell) in claims for cell in row)


def _known(row: Sequence[str]) -> int:
    return sum(
        bool(claim_of(c) or c.endswith("?") or ("@" not in c and is_private(c))) for c in row
    )


def _no_headers(grid: Grid, rows: Rows, finder: TableFinder) -> QuestionError:
    """Asks by numbers and letters alone, since any of these rows may hold someone's answers."""
    first_row = [cell for cell in next(iter(rows.values())) if cell]
    if len(first_row) > 1 and all(not c.isdecimal() and finder.mentioned(c) for c in first_row):
        doubt = (
            "has a column of names under each table: "
            "give each player a row, under the headers Player and Table"
        )
        return QuestionError(doubt, Place(grid.file), [])
    booking = (n for n, row in rows.items() if any(c and finder.mentioned(c) for c in row))
    first = next(booking, None)
    above = [n for n, row in rows.items() if first is None or (n < first and len(_folded(row)) > 1)]
    top = (above[-1] if first else above[0]) if above else 0
    return QuestionError(
        "no row reads as headers, such as Player and Table (`header` is their row, or 0 for none)",
        Place(grid.file),
        [{"header": top}],
        lacking=True,
    )


def _folded(row: Sequence[str]) -> list[str]:
    return [fold(cell) for cell in row if cell]
