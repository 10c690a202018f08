"""Everything for one table: its pages, cards and tents, stamped and bound."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from sheets.core.loaded import LoadedRules
from sheets.core.problems import Problem, SheetsError
from sheets.core.units import PAPER_MM, POINTS_PER_MM, SMALLEST_POINTS
from sheets.event import paperwork
from sheets.event.binding import Packet, bind_packets, drawn_volume, stamped_alone
from sheets.event.fights import description, other_cards, seat_cards, with_party
from sheets.event.keys import digest
from sheets.event.plan import Event, Omission, Seat, Table
from sheets.event.press import Press
from sheets.event.volumes import Packed, Part, Stock, Volume
from sheets.render import pages
from sheets.render.cards.deck import DeckCard, render_deck
from sheets.render.cards.name_tents import NameTent, render_name_tents
from sheets.render.cards.options import CardOptions
from sheets.render.cards.stamps import render_stamps
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import REGULAR
from sheets.render.options import PageOptions
from sheets.render.pages import Page
from sheets.render.templating import shortened

_STAMP_INSET_MM = 13
_IN_THE_STACK = ("cover", "reference", "party", "fight", "seat")


@dataclass
class Settings:
    options: PageOptions
    per_seat: bool
    # Filling in a reference takes a while, and most tables share one.
    references: dict[int, Page] = field(default_factory=dict)


class TablePack:
    """`start` puts its pages on order; `finish` waits for them."""

    def __init__(self, event: Event, table: Table, settings: Settings, press: Press) -> None:
        self.event, self.table, self.settings, self.press = event, table, settings, press
        self.paper = settings.options.paper
        self.problems: list[Problem] = []
        self.failures: list[Omission] = []
        self.cached: Packed | None = None
        self.ordered: list[tuple[Part, str, Page]] = []
        self._key = self._inputs()

    def start(self) -> None:
        if entry := self.press.cache.get(self._key):
            self.cached = Packed.from_entry(entry)
            self.press.cache.touch(self.cached.pages)
            return
        self.ordered = [(part, self.press.order(page), page) for part, page in self._pages()]

    def finish(self) -> Packed | None:
        """None if anything cannot be printed: `failures` then says what to leave out."""
        if self.cached:
            return self.cached
        # Drawn first, while the workers are still busy.
        volumes: dict[Stock, Volume] = {
            "cards": self._drawn(self._cards),
            "tents": self._drawn(self._tents),
        }
        packets = []
        for part, key, page in self.ordered:
            printed = self.press.collect(key, page)
            self._note(printed.problems, part.seat)
            packets.append(Packet(part, printed.pdf or b"", printed.pages))
        packets.sort(key=lambda packet: _IN_THE_STACK.index(packet.part.kind))
        try:
            stamps = b"" if self.failures else self._stamps(packets)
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
        volumes["paper"] = paper = bind_packets(packets, stamps, title)
        sheets = tuple(
            stamped_alone(packet.pdf, stamps, part.first, f"{title}, {part.title}")
            for packet, part in zip(packets, paper.parts, strict=True)
            if part.seat and self.settings.per_seat
        )
        packed = Packed(volumes, sheets, tuple(key for _, key, _ in self.ordered))
        if not self.problems:  # or a later run would not repeat the warnings
            self.press.cache.put(self._key, packed.as_entry())
        return packed

    def _inputs(self) -> str:
        """A key made without filling in a template, so that an unchanged table costs nothing."""
        keys, table, file = self.press.keys, self.table, self.event.file
        return digest(
            "table",
            keys.setup,
            keys.templates(pages.folders_for(table.rules.system, self.settings.options)),
            (self.paper, self.settings.per_seat, self.settings.options.templates is None),
            (file.event, file.notes, file.reference, file.card_size, file.card_backs),
            (table.name, table.gm, table.notes, keys.subject(table.rules)),
            [(seat.number, seat.player, keys.subject(seat.character)) for seat in table.seats],
            [keys.subject(one) for one in table.encounters],
            [(one.seat, one.player, one.what) for one in self.event.omitted_from(table)],
        )

    def _pages(self) -> Iterator[tuple[Part, Page]]:
        """Those most likely to have changed come first, so that workers start on them soonest."""
        table, options = self.table, self.settings.options
        for one in table.encounters:
            fight = pages.fight(with_party(one, table), options)
            yield Part("fight", f"Fight: {one.name}"), _untagged(fight)
        if table.seats:
            party = pages.party([seat.played for seat in table.seats], options)
            yield Part("party", "The party"), _untagged(party)
        yield Part("cover", "Cover"), paperwork.cover(self.event, table, options)
        for seat in table.seats:
            title = " · ".join(filter(None, (seat.character.name, seat.player)))
            part = Part("seat", f"Seat {seat.number}: {title}", seat.number)
            yield part, pages.sheet(seat.character, options)
        if reference := self._reference(table.rules):
            yield Part("reference", "Rules reference"), _untagged(reference)

    def _reference(self, rules: LoadedRules) -> Page | None:
        layout, known = self.event.file.reference, self.settings.references
        if layout == "none":
            return None
        if id(rules) not in known:
            known[id(rules)] = pages.reference(rules, layout, self.settings.options)
        return known[id(rules)]

    def _drawn(self, draw: Callable[[Sequence[Seat], bool], bytes]) -> Volume:
        """`draw` takes some seats, and whether to add what belongs to the table as a whole."""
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
            return Volume()
        return drawn_volume(pdf, [seat.number for seat in seats]) if pdf else Volume()

    def _cards(self, seats: Sequence[Seat], with_foes: bool) -> bytes:
        table, file = self.table, self.event.file
        font, rules = table.rules.system.display_font, table.rules.rules.fingerprint
        # Once cut, a card is all that can say where it belongs.
        at = shortened(table.name.unique, 40)
        deck = [
            DeckCard(card, font, f"{at} · seat {seat.number} · rules {rules}", seat.character)
            for seat, card in zip(table.seats, seat_cards(table), strict=True)
            if seat in seats
        ]
        for one in table.encounters if with_foes else ():
            footer = f"{at} · {shortened(one.name, 30)} · rules {rules}"
            deck += (DeckCard(card, font, footer, one) for card in other_cards(one, table))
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
                table.rules.system.display_font,
                seat.character,
            )
            for seat in seats
        ]
        title = f"{self.event.name}: {table.name.with_slot}, name tents"
        return (
            render_name_tents(tents, self.paper, title, self._line("Name tents")) if tents else b""
        )

    def _stamps(self, packets: Sequence[Packet]) -> bytes:
        players = {seat.number: seat.player for seat in self.table.seats}
        lines = []
        for packet in packets:
            seat = packet.part.seat
            whose = (f"Seat {seat}", players[seat]) if seat else ("GM", packet.part.title)
            lines += [self._line(*whose)] * packet.pages
            lines += [self._line(*whose, "this side is blank")] * (packet.pages % 2)
        return render_stamps(lines, self.paper, [paperwork.traceable(self.event)])

    def _line(self, *ending: str, room_mm: float = 0, points: float = SMALLEST_POINTS) -> str:
        """Event, slot, table and the rest. The cover has in full what is cut short here."""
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
    """Only sheets are sent on as they are, so only they need the time that tags take."""
    return replace(page, job=replace(page.job, tagged=False))
