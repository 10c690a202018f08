"""Makes all the files of an event's pack, in memory."""

import gc
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from sheets.core.names import slug
from sheets.core.problems import Problem, SheetsError, refusal
from sheets.event.pack import event_pages
from sheets.event.pack.binding import bind_tables
from sheets.event.pack.fingerprints import fingerprints_of
from sheets.event.pack.manifest import (
    CHECK_IN,
    MANIFEST,
    STOCK_FILES,
    TICKET,
    Stack,
    manifest,
    table_facts,
)
from sheets.event.pack.selection import Selection, pages_for
from sheets.event.pack.table_pack import Settings, TablePack
from sheets.event.pack.table_pdfs import STOCKS, BoundPdf, PackedTable, Stock
from sheets.event.seating.plan import Event, Table
from sheets.event.table_names import TableName
from sheets.render.cache.typesetter import CachedTypesetter
from sheets.render.pages import Page

# Steps done, steps in all, and what was just finished.
Progress = Callable[[int, int, str], None]

NOTHING_PACKED = Problem("nothing was packed: mend these, or add --keep-going to print the rest")
_TABLES_PER_COLLECTION = 3
_TITLES: dict[Stock, str] = {"paper": "sheets", "cards": "initiative cards", "tents": "name tents"}


@dataclass
class Packer:
    """Packs each table and binds the results. `problems` gathers those found in typesetting."""

    event: Event
    settings: Settings
    typesetter: CachedTypesetter
    selection: Selection | None
    per_table: bool
    keep_going: bool
    progress: Progress
    problems: list[Problem] = field(default_factory=list)
    _packed: dict[TableName, PackedTable] = field(default_factory=dict)

    def files(self) -> dict[str, bytes]:
        """Returns each file's content by its name within the pack, with the manifest last."""
        options, loaded = self.settings.options, self.event
        # Submitted first, since it is the longest job. A reprint has the whole event's list too.
        listing = self._submit(event_pages.check_in(loaded, options))
        self._pack_tables()
        event = self._chosen()
        taken = {table.name: self._taken(table) for table in event.tables}
        stacks = [
            Stack(STOCK_FILES[stock], stock, count, self._sides(stock))
            for stock in STOCKS
            if (count := sum(len(pages[stock]) for pages in taken.values()))
        ]
        # A reprint of what has changed may be of the check-in list alone.
        if not stacks and (not self.selection or self.selection.tables):
            raise refusal("nothing is left to print: mend the problems above")
        files = {stack.file: b"" for stack in stacks}
        if self.event is not loaded:
            listing = self._submit(event_pages.check_in(self.event, options))
        files[CHECK_IN], pages = listing()
        stacks.append(Stack(CHECK_IN, "check-in", pages, 1))
        selection = self.selection
        omissions = [one for one in event.omissions if not selection or selection.covers(one)]
        reprint = selection.label if selection else ""
        ticket = self._submit(event_pages.ticket(event, stacks, omissions, options, reprint))
        for stock in (stock for stock in STOCKS if STOCK_FILES[stock] in files):
            pdfs = (
                (t.name.with_slot, self._for_binding(t, stock), taken[t.name][stock])
                for t in event.tables
                if taken[t.name][stock]
            )
            title = f"{event.name}: {_TITLES[stock]}"
            files[STOCK_FILES[stock]] = bind_tables(pdfs, title, self._sides(stock) == 2)
        files = {TICKET: ticket()[0], **files, **dict(self._to_send(event))}
        facts = list(self._facts(event, taken))
        files[MANIFEST] = manifest(event, options.paper, facts, omissions, stacks, files, reprint)
        self.progress(len(event.tables) + 1, len(event.tables) + 1, "Bound for the shop")
        return files

    def _chosen(self) -> Event:
        return self.selection.of(self.event) if self.selection else self.event

    def _seats(self, table: Table) -> frozenset[int] | None:
        return self.selection.tables[table.name] if self.selection else None

    def _sides(self, stock: Stock) -> int:
        return 2 if stock == "paper" or (stock == "cards" and self.event.file.card_backs) else 1

    def _pack_tables(self) -> None:
        """Packs the chosen tables. A table with a seat that fails is packed again without it."""
        while tables := [t for t in self._chosen().tables if t.name not in self._packed]:
            failures, made = [], 0
            total = len(self._chosen().tables) + 1
            for pack in self._started(tables):
                packed = pack.finish()
                self.problems += pack.problems
                failures += pack.failures
                if packed:
                    self._packed[pack.table.name] = packed
                    state = ", unchanged" if pack.cached else ""
                    self.progress(len(self._packed), total, pack.table.name.with_slot + state)
                    # Filling in a page leaves cycles. Python seldom gives back memory that they
                    # have once filled, and binding cannot use it.
                    made += not pack.cached
                    if not pack.cached and made % _TABLES_PER_COLLECTION == 0:
                        gc.collect(1)
            if failures and not self.keep_going:
                raise SheetsError([*self.problems, NOTHING_PACKED])
            if failures:
                self.event = self.event.without(failures)

    def _started(self, tables: list[Table]) -> Iterator[TablePack]:
        """Yields the tables in order, having submitted later ones' pages to keep workers busy."""
        waiting: deque[TablePack] = deque()
        for table in tables:
            waiting.append(TablePack(self.event, table, self.settings, self.typesetter))
            waiting[-1].start()
            while waiting and (
                waiting[0].cached or self.typesetter.busy_without(waiting[0].submitted)
            ):
                yield waiting.popleft()
        while waiting:
            yield waiting.popleft()

    def _submit(self, page: Page) -> Callable[[], tuple[bytes, int]]:
        key = self.typesetter.submit(page)

        def collect() -> tuple[bytes, int]:
            printed = self.typesetter.collect(key, page)
            self.problems += printed.problems
            if printed.pdf is None:
                raise SheetsError(self.problems)
            return printed.pdf, printed.pages

        return collect

    def _for_binding(self, table: Table, stock: Stock) -> BoundPdf:
        """Returns a table's PDF, and lets go of its bytes if they are not needed again."""
        pdfs = self._packed[table.name].pdfs
        whole = pdfs[stock]
        if not self.per_table:
            pdfs[stock] = replace(whole, pdf=b"")
        return whole

    def _taken(self, table: Table) -> dict[Stock, list[int]]:
        """Returns the indexes of the pages that are wanted from each of a table's PDFs."""
        seats = self._seats(table)
        kinds = self.selection.gm_pages.get(table.name, ()) if self.selection else ()
        return {
            stock: list(range(bound.pages))
            if seats is None
            else pages_for(seats, kinds, stock, bound, self._sides(stock) == 2)
            for stock, bound in self._packed[table.name].pdfs.items()
        }

    def _facts(
        self, event: Event, taken: dict[TableName, dict[Stock, list[int]]]
    ) -> Iterator[dict[str, object]]:
        before = dict.fromkeys(STOCKS, 0)
        for table in event.tables:
            positions = {}
            for stock in (stock for stock in STOCKS if taken[table.name][stock]):
                pages = taken[table.name][stock]
                positions[stock] = {index: n for n, index in enumerate(pages, before[stock] + 1)}
                before[stock] += len(pages)
            if positions:
                keys, packed = self.typesetter.keys, self._packed[table.name]
                prints = fingerprints_of(event, table, self.settings.options, keys)
                yield table_facts(table, packed, positions, self._seats(table), prints, keys)

    def _to_send(self, event: Event) -> Iterator[tuple[str, bytes]]:
        for table in event.tables:
            packed, seats, stem = self._packed[table.name], self._seats(table), table.name.stem
            for stock in STOCKS if self.per_table and seats is None else ():
                if packed.pdfs[stock].pages:
                    yield f"tables/{stem}-{STOCK_FILES[stock]}", packed.pdfs[stock].pdf
            for seat, sheet in zip(table.seats, packed.sheets, strict=False):
                if seats is None or seat.number in seats:
                    # Short enough for any file system, in any script.
                    whose = slug(seat.player or seat.character.name)[:24].strip("-")
                    yield f"seats/{stem}-seat-{seat.number}-{whose}.pdf", sheet
