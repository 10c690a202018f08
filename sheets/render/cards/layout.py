"""Chooses the size of a card's type, and what goes on each of its faces."""

from dataclasses import dataclass
from itertools import takewhile
from math import ceil, inf
from typing import NamedTuple

from sheets.core.card import Card, Note, Paragraph, Steps, Track
from sheets.core.units import SMALLEST_POINTS
from sheets.render.cards import headers
from sheets.render.cards.blocks import pieces_of, uses, with_key
from sheets.render.cards.frames import PADDING, THING_PADDING
from sheets.render.cards.look import Look
from sheets.render.cards.options import SIZES_MM
from sheets.render.cards.pieces import Column, Measure, NoRoomError, Piece, flow
from sheets.render.cards.stats import stat_rows
from sheets.render.cards.unprintable import UnprintableError
from sheets.render.lettering.drawing import MM, Box

# Body sizes on a poker card, best first. Larger cards scale them up.
_BODY_SIZES = (8.5, 8.0, 7.5, 7.0)
_THING_SIZES = (11.0, 9.5, *_BODY_SIZES)
_POKER = [side * MM for side in SIZES_MM["poker"]]


@dataclass(frozen=True)
class Stock:
    """Gives the size of a face, and whether faces are printed in pairs, front and back."""

    width: float
    height: float
    backs: bool
    look: Look
    # Whether it is for a spell or an item.
    thing: bool = False

    @property
    def padding(self) -> float:
        return THING_PADDING if self.thing else PADDING

    @property
    def measure(self) -> float:
        return self.width - 2 * self.padding

    @property
    def scale(self) -> float:
        return max(1, min(self.width / _POKER[0], self.height / _POKER[1], 2))

    def measures(self) -> list[Measure]:
        usual = _THING_SIZES if self.thing else _BODY_SIZES
        sizes = [*(round(size * self.scale, 2) for size in usual), SMALLEST_POINTS]
        measures = [
            Measure(self.measure, size, self.look, centred=self.thing)
            for size in dict.fromkeys(sizes)
        ]
        return [*measures, measures[-1]._replace(bare=True)]


class Layout(NamedTuple):
    header: Piece
    later_header: Piece
    # One for each face that holds the card's own content.
    columns: list[Column]
    # Whether what is crossed off in a fight, and all before it, is on the front.
    track_in_front: bool
    # Whether its type is among the smallest.
    tight: bool


def best_layout(card: Card, stock: Stock, room: float) -> Layout:
    """Finds the largest type that needs no more faces than the smallest would.

    Smaller type is also worth it to keep the first track on the front.
    """
    layouts = []
    stuck, blocks = card.title, with_key(card.blocks, card.key)
    to_track = next((n for n, block in enumerate(blocks, 1) if isinstance(block, Track)), 0)
    measures = stock.measures()
    # Headers are alike throughout a deck, except on cards that need the smallest type.
    usual = headers.first(card, measures[stock.thing])
    later_header = headers.later(card, measures[stock.thing])
    for measure in measures:
        header, subtitle = headers.first(card, measure) if measure in measures[-2:] else usual
        if header.height > room:
            continue
        columns, later = [Column(room - header.height)], room - later_header.height
        pieces = [*pieces_of([Paragraph("", subtitle)], measure), *stat_rows(card.stats, measure)]
        try:
            flow(pieces + pieces_of(blocks, measure), columns, later)
        except NoRoomError as error:
            stuck = error.piece.drawing.stray_text(Box(-inf, -inf, inf, later)) or card.title
            continue
        needed = len(pieces) + len(pieces_of(blocks[:to_track], measure))
        in_front = needed <= len(columns[0].pieces)
        layouts.append(Layout(header, later_header, columns, in_front, measure.tight))
        if len(columns) == 1:
            break
    if not layouts:
        raise UnprintableError(stuck)
    return min(layouts, key=lambda layout: (len(layout.columns), not layout.track_in_front))


def leaves_of(layout: Layout, stock: Stock) -> int:
    return ceil(len(layout.columns) / (2 if stock.backs else 1))


def reminders(card: Card, stock: Stock, room: float, whole_face: bool) -> Column:
    """Takes as many blocks of the back as fit. Only a whole face is worth smaller type."""
    measures = stock.measures()[stock.thing : -1]
    blocks = card.back
    if stock.thing and not whole_face:
        blocks = tuple(block for block in blocks if isinstance(block, Note))
    elif not stock.backs:
        blocks = tuple(takewhile(lambda block: not isinstance(block, Steps), blocks))
    if not whole_face:
        measures = measures[2:3] or measures[-1:]
    # Under the card's own content, a sign that it explains is not explained again.
    key = [one for one in card.key if whole_face or stock.backs or not uses(card.blocks, one[0])]
    column = Column(room)
    if whole_face and stock.look.design.frieze:
        # One size throughout a deck, which usually leaves room for the frieze.
        measures = measures[1:] or measures
    for count in range(len(blocks), 0, -1):
        for measure in measures:
            pieces = pieces_of(with_key(blocks[:count], key, last=True), measure)
            if pieces and column.takes(pieces):
                column.add(pieces)
                return column
    return column
