"""Works out which tables and seats `--only` names, and which pages of the pack are theirs."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from sheets.core.contacts import without_contacts
from sheets.core.names import fold, quoted, slug
from sheets.core.problems import refusal
from sheets.event.pack.table_pdfs import BoundPdf, Stock
from sheets.event.seating.plan import Event, Omission
from sheets.event.signups.table_finder import TableFinder
from sheets.event.table_names import TableName

_WITH_SEAT = re.compile(r"(.+?) *(?:[:/]|[:/,-]? *seat[ -]*) *([0-9]{1,3})", re.IGNORECASE)
_MOST_NAMED = 3


@dataclass(frozen=True)
class Selection:
    """Maps each table that is wanted to its seats. None stands for the whole table.

    `gm_pages` gives the kinds of the GM's pages that go with a table's seats.
    """

    tables: dict[TableName, frozenset[int] | None]
    gm_pages: dict[TableName, frozenset[str]] = field(default_factory=dict)
    folder_name: str = ""

    @property
    def label(self) -> str:
        parts = [
            f"{name.unique}, seat {seat}" if seat else name.unique + ", GM" * (seats is not None)
            for name, seats in self.tables.items()
            for seat in sorted(seats or [0])
        ] or ["Check-in list"]
        more = f"; and {len(parts) - _MOST_NAMED} more" if len(parts) > _MOST_NAMED else ""
        return "; ".join(parts[:_MOST_NAMED]) + more

    @property
    def folder(self) -> str:
        return self.folder_name or slug(self.label)[:48].strip("-")

    def covers(self, omission: Omission) -> bool:
        if omission.table not in self.tables:
            return False
        seats = self.tables[omission.table]
        return seats is None or omission.seat in seats or not (omission.seat or omission.what)

    def of(self, event: Event) -> Event:
        return replace(event, tables=tuple(t for t in event.tables if t.name in self.tables))


def select(event: Event, wanted: Sequence[str]) -> Selection:
    """Reads the values of `--only`. Each is a table (`3`), a seat (`3:2`) or a player's name."""
    numbers = {table.name: {seat.number for seat in table.seats} for table in event.tables}
    for one in event.omissions:
        if one.table:
            numbers.setdefault(one.table, set()).update([one.seat] if one.seat else [])
    chosen: dict[TableName, set[int]] = {}
    for typed in wanted:
        for name, seat in _meant(event, typed.strip(), TableFinder(list(numbers))):
            if seat is not None and seat not in numbers[name]:
                last = max(numbers[name], default=1)
                raise refusal(f"{name.unique} has no seat {seat}: give 1 to {last}", field="--only")
            chosen.setdefault(name, set()).add(seat or 0)
    return Selection(
        {n: None if 0 in chosen[n] else frozenset(chosen[n]) for n in numbers if n in chosen}
    )


def pages_for(
    seats: frozenset[int], kinds: Collection[str], stock: Stock, bound: BoundPdf, two_sided: bool
) -> list[int]:
    """Returns the page indexes of every sheet of paper with these seats or kinds of part."""
    found: set[int] = set()
    for index, part in enumerate(bound.parts):
        if part.seat not in seats and part.kind not in kinds:
            continue
        found.update(range(part.first, part.first + part.pages))
        if stock == "cards":  # one may run on to further cards, as far as the next one's page
            following = bound.parts[index + 1 : index + 2]
            end = following[0].first + 1 if following else bound.pages
            later = range(part.first + 1, end)
            found.update(page for page in later if _names_seat(bound.pdf, page, part.seat))
    return sorted(found | {page ^ 1 for page in found if two_sided})


def _meant(event: Event, typed: str, finder: TableFinder) -> list[tuple[TableName, int | None]]:
    seats = [(t.name, s.number, s.player) for t in event.tables for s in t.seats]
    played: list[tuple[TableName, int | None]] = [
        (name, number) for name, number, player in seats if player and fold(player) == fold(typed)
    ]
    if played:
        return played
    with_seat = _WITH_SEAT.fullmatch(typed)
    try:
        if with_seat:
            return [(finder.find(with_seat[1]), int(with_seat[2]))]
        names = finder.find_all(typed)
        if doubt := finder.passed_over(typed, names):
            raise ValueError(doubt)
        return [(name, None) for name in names]
    except ValueError as error:
        message = str(error)
    if message.startswith("unknown") and not with_seat and not typed.isdecimal():
        shown = quoted(without_contacts(typed, person=True))
        message = f"{shown} is no table or player here: give a table, such as 3, or a seat, as 3:2"
    raise refusal(message, field="--only")


def _names_seat(pdf: bytes, page: int, seat: int | None) -> bool:
    import pypdfium2  # slow to import, and few reprints need it

    with pypdfium2.PdfDocument(pdf) as document:
        text = document[page].get_textpage().get_text_range()
    return f"seat{seat}·" in "".join(text.split())
