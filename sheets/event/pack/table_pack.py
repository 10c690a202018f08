"""Makes one table's pages, cards and name tents, and stamps and binds them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from sheets.core.card import Card
from sheets.core.loaded import Loaded, LoadedRules
from sheets.core.problems import Problem, SheetsError
from sheets.core.units import PAPER_MM, POINTS_PER_MM, SMALLEST_POINTS
from sheets.event.pack import event_pages
from sheets.event.pack.binding import PartPdf, bind_parts, indexed_by_bookmarks, stamped_alone
from sheets.event.pack.table_pdfs import BoundPdf, PackedTable, Part, Stock
from sheets.event.seating.fights import description, other_cards, party_of, seat_cards, with_party
from sheets.event.seating.plan import Event, Omission, Seat, Table
from sheets.load.saved.writing import data_of
from sheets.render import pages
from sheets.render.cache.digests import digest
from sheets.render.cache.documents import Document, Started, start, start_page
from sheets.render.cache.typesetter import CachedTypesetter
from sheets.render.cards.deck import DeckCard, render_deck
from sheets.render.cards.look import look_of
from sheets.render.cards.name_tents import NameTent, render_name_tents
from sheets.render.cards.options import CardOptions
from sheets.render.cards.stamps import render_stamps
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import REGULAR
from sheets.render.options import Layout, PageOptions
from sheets.render.pages import Page
from sheets.render.templating import shortened

_STAMP_INSET_MM = 13
_PART_ORDER = ("cover", "reference", "party", "fight", "seat")


@dataclass
class Settings:
    options: PageOptions
    per_seat: bool
    # Whether each seat's own file carries its character. No other file of a pack ever does.
    data: bool = True
    # Filling in a reference takes a while, and most tables share one.
    references: dict[int, Page] = field(default_factory=dict)


class TablePack:
    """Packs one table. `start` submits its pages to the workers, and `finish` waits for them."""

    def __init__(
        self, event: Event, table: Table, settings: Settings, typesetter: CachedTypesetter
    ) -> None:
        self.event, self.table, self.settings, self.typesetter = event, table, settings, typesetter
        self.paper = settings.options.paper
        self.spot = settings.options.spot_for(table.rules)
        self.problems: list[Problem] = []
        self.failures: list[Omission] = []
        self.cached: PackedTable | None = None
        self._started: list[tuple[Part, Started]] = []
        with_data = settings.per_seat and settings.data
        self._data = {s.number: data_of(s.played) if with_data else b"" for s in table.seats}
        self._key = self._inputs()

    def start(self) -> None:
        if entry := self.typesetter.cache.get(self._key):
            self.cached = PackedTable.from_entry(entry)
            self.typesetter.cache.touch(self.cached.pages)
            return
        self._started = list(self._start_pages())

    @property
    def submitted(self) -> int:
        return sum(started.is_submitted for _, started in self._started)

    def finish(self) -> PackedTable | None:
        """Returns the table's PDFs, or None if `failures` lists something to leave out."""
        if self.cached:
            return self.cached
        # Drawn first, while the workers are still busy.
        pdfs: dict[Stock, BoundPdf] = {
            "cards": self._drawn(self._cards, [seat for seat, _ in self._seat_cards]),
            "tents": self._drawn(self._tents, self.table.seats),
        }
        documents = []
        for part, started in self._started:
            printed = started.printed()
            self._note(printed.problems, part.seat)
            documents.append(PartPdf(part, printed.pdf or b"", printed.pages))
        documents.sort(key=lambda document: _PART_ORDER.index(document.part.kind))
        try:
            stamps = b"" if self.failures else self._stamps(documents)
        except SheetsError as error:
            self._note(error.problems, None)
        if self.failures:
            # A seat's fault shows on the table's shared pages too, so those are tried again.
            own = [failure for failure in self.failures if failure.seat]
            self.failures = list(
                {failure.seat: failure for failure in own or self.failures}.values()
            )
            return None
        title = f"{self.event.name}: {self.table.name.with_slot}"
        pdfs["paper"] = paper = bind_parts(documents, stamps, title)
        sheets = tuple(
            stamped_alone(
                document.pdf, stamps, part.first, f"{title}, {part.title}", self._data[part.seat]
            )
            for document, part in zip(documents, paper.parts, strict=True)
            if part.seat and self.settings.per_seat
        )
        packed = PackedTable(pdfs, sheets, tuple(started.page_key for _, started in self._started))
        if not self.problems:  # or a later run would not repeat the warnings
            self.typesetter.cache.put(self._key, packed.as_entry())
        return packed

    def _inputs(self) -> str:
        """Computes the table's cache key without filling in a template, which would be slow."""
        keys, table, file = self.typesetter.keys, self.table, self.event.file
        return digest(
            "table",
            keys.templates(pages.folders_for(table.rules.system, self.settings.options)),
            (self.paper, self.settings.per_seat, self.settings.options.templates is None),
            (self.settings.options.pencil, self._data),
            (self.settings.options.colour, file.colour, keys.picture(self.event.logo)),
            (file.event, file.notes, file.reference, file.card_size, file.card_backs),
            (table.name, table.gm, table.notes, keys.subject(table.rules)),
            [(seat.number, seat.player, keys.subject(seat.character)) for seat in table.seats],
            [keys.subject(one) for one in table.encounters],
            [(one.seat, one.player, one.what) for one in self.event.omitted_from(table)],
        )

    def _start_pages(self) -> Iterator[tuple[Part, Started]]:
        """Starts the table's pages, with those most likely to have changed first."""
        table, options, typesetter = self.table, self.settings.options, self.typesetter

        def for_gm(make: Callable[[], Page], subjects: Sequence[Loaded], kind: str) -> Started:
            document = Document(lambda: _untagged(make()), subjects, options, ("untagged", kind))
            return start(document, typesetter)

        for one in (with_party(one, table) for one in table.encounters):
            fight = for_gm(partial(pages.fight, one, options), [one], "fight")
            yield Part("fight", f"Fight: {one.name}"), fight
        if members := party_of(table):
            party = for_gm(partial(pages.party, members, options), members, "party")
            yield Part("party", "The party"), party
        cover = event_pages.cover(self.event, table, options)
        yield Part("cover", "Cover"), start_page(cover, typesetter)
        for seat in table.seats:
            title = " · ".join(filter(None, (seat.character.name, seat.player)))
            make = partial(pages.sheet, seat.character, options)
            sheet = start(Document(make, [seat.character], options, "seat"), typesetter)
            yield Part("seat", f"Seat {seat.number}: {title}", seat.number), sheet
        if (layout := self.event.file.reference) != "none":
            reference = for_gm(partial(self._reference, table.rules, layout), [table.rules], layout)
            yield Part("reference", "Rules reference"), reference

    def _reference(self, rules: LoadedRules, layout: Layout) -> Page:
        known = self.settings.references
        if id(rules) not in known:
            known[id(rules)] = pages.reference(rules, layout, self.settings.options)
        return known[id(rules)]

    def _drawn(
        self, draw: Callable[[Sequence[Seat], bool], bytes], owners: Sequence[Seat]
    ) -> BoundPdf:
        """Draws cards or tents, and on a fault finds the seat that caused it.

        `draw` takes some seats, and whether to add what belongs to the table as a whole.
        `owners` are the seats of the first cards or tents.
        """
        seats = self.table.seats
        try:
            pdf = draw(seats, True)
        except SheetsError as error:
            self._note(error.problems, None)
            for seat in seats:  # to find whose fault it is
                try:
                    draw([seat], False)
                except SheetsError as own:
                    self._note(own.problems, seat.number)
            return BoundPdf()
        return indexed_by_bookmarks(pdf, [seat.number for seat in owners]) if pdf else BoundPdf()

    @cached_property
    def _seat_cards(self) -> list[tuple[Seat, Card]]:
        return seat_cards(self.table, self.settings.options.pencil)

    def _cards(self, seats: Sequence[Seat], with_foes: bool) -> bytes:
        table, file = self.table, self.event.file
        look, rules = look_of(table.rules.system, self.spot), table.rules.rules.fingerprint
        # Once cut, a card is all that can say where it belongs.
        at = shortened(table.name.unique, 40)
        deck = [
            DeckCard(card, look, f"{at} · seat {seat.number} · rules {rules}", seat.character)
            for seat, card in self._seat_cards
            if seat in seats
        ]
        for one in table.encounters if with_foes else ():
            footer = f"{at} · {shortened(one.name, 30)} · rules {rules}"
            deck += (
                DeckCard(card, look, footer, one)
                for card in other_cards(one, table, self.settings.options.pencil)
            )
        options = CardOptions(self.paper, file.card_size, file.card_backs)
        title = f"{self.event.name}: {table.name.with_slot}, initiative cards"
        return render_deck(deck, options, title, self._line("Initiative cards")) if deck else b""

    def _tents(self, seats: Sequence[Seat], _: bool) -> bytes:
        table = self.table
        tents = [
            NameTent(
                seat.character.name,
                seat.player,
                description(seat),
                self._line(f"Seat {seat.number}", room_mm=155, points=8),
                look_of(table.rules.system, self.spot),
                seat.character,
            )
            for seat in seats
        ]
        title = f"{self.event.name}: {table.name.with_slot}, name tents"
        return (
            render_name_tents(tents, self.paper, title, self._line("Name tents")) if tents else b""
        )

    def _stamps(self, documents: Sequence[PartPdf]) -> bytes:
        players = {seat.number: seat.player for seat in self.table.seats}
        lines = []
        for document in documents:
            seat = document.part.seat
            whose = (f"Seat {seat}", players[seat]) if seat else ("GM", document.part.title)
            lines += [self._line(*whose)] * document.pages
            lines += [self._line(*whose, "this side is blank")] * (document.pages % 2)
        return render_stamps(lines, self.paper, [event_pages.as_subject(self.event)])

    def _line(self, *ending: str, room_mm: float = 0, points: float = SMALLEST_POINTS) -> str:
        """Joins the event, slot, table and `ending` into a line, shortened until it fits."""
        name = self.table.name
        parts = [part for part in (self.event.name, name.slot, name.label, *ending) if part]
        room = (room_mm or PAPER_MM[self.paper][0] - 2 * _STAMP_INSET_MM) * POINTS_PER_MM
        longest = max(map(len, parts))
        while True:
            line = " · ".join(shortened(part, longest) for part in parts)
            if shape(line, REGULAR).width * points <= room or longest <= 8:
                return line
            longest = longest * 9 // 10

    def _note(self, problems: Sequence[Problem], number: int | None) -> None:
        self.problems += problems
        players = {seat.number: seat.player for seat in self.table.seats}
        player, seated = (players[number], ()) if number else ("", tuple(players.items()))
        if error := next((problem for problem in problems if not problem.warning), None):
            self.failures.append(Omission(error, self.table.name, number, player, seated=seated))


def _untagged(page: Page) -> Page:
    """Turns off a page's tags. They take time, and only a seat's own file keeps them."""
    return replace(page, job=replace(page.job, tagged=False))
