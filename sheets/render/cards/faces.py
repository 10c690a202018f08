"""Draws one card's content on as many faces as it needs."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, inf
from typing import NamedTuple, assert_never

from sheets.core.card import Block, Card, Description, Facts, Paragraph, Rows, Strip, Ticks, Track
from sheets.core.units import SMALLEST_POINTS
from sheets.render.cards import headers, prose, tables, tracks
from sheets.render.cards.descriptions import description
from sheets.render.cards.emblems import emblem
from sheets.render.cards.frames import BORDER, PADDING, THING_PADDING
from sheets.render.cards.options import SIZES_MM
from sheets.render.cards.pieces import THIN, Column, Measure, NoRoomError, Piece, flow
from sheets.render.cards.stats import stat_rows
from sheets.render.cards.unprintable import UnprintableError
from sheets.render.lettering.drawing import MM, RIGHT, Box, Drawing
from sheets.render.lettering.shaping import Line, shape
from sheets.render.lettering.typefaces import BOLD, REGULAR
from sheets.render.lettering.wrapping import FittedText, width_of, wrap

# Body sizes on a poker card, best first. Larger cards scale them up.
_BODY_SIZES = (8.5, 7.75, 7.0)
_THING_SIZES = (9.5, *_BODY_SIZES)
_POKER = [side * MM for side in SIZES_MM["poker"]]
_WRITING_LINE = 6 * MM
_FOOT = BORDER + 0.7 * MM
_LINES_KEPT_FOR_WRITING = 2
_SMALLEST_EMBLEM, _LARGEST_EMBLEM, _AROUND_EMBLEM = 12 * MM, 36 * MM, 3 * MM


@dataclass(frozen=True)
class Stock:
    """Gives the size of a face, and whether faces are printed in pairs, front and back."""

    width: float
    height: float
    backs: bool
    # Whether it is for a spell or an item.
    thing: bool = False

    @property
    def padding(self) -> float:
        return THING_PADDING if self.thing else PADDING

    @property
    def scale(self) -> float:
        return max(1, min(self.width / _POKER[0], self.height / _POKER[1], 2))

    def measures(self) -> list[Measure]:
        sizes = [
            round(size * self.scale, 2) for size in (_THING_SIZES if self.thing else _BODY_SIZES)
        ]
        sizes.append(SMALLEST_POINTS)
        return [Measure(self.width - 2 * self.padding, size) for size in dict.fromkeys(sizes)]


class _Layout(NamedTuple):
    header: Piece
    later_header: Piece
    columns: list[Column]
    # Pieces of card, then faces that hold the card's own content: the fewer the better.
    cost: tuple[int, int]


def draw_faces(card: Card, display_font: str, footer: str, stock: Stock) -> list[Drawing]:
    """Draws the faces in reading order, without frames. With backs, their number is even."""
    pad, foot_bottom = stock.padding, stock.height - _FOOT - (stock.padding - PADDING) * 1.3
    foot = FittedText(_footer_lines(card.owner, footer, stock.width - 2 * pad), SMALLEST_POINTS)
    foot_top = foot_bottom - foot.height
    layout = _best_layout(card, display_font, stock, foot_top - 1 - pad - 2 * MM * stock.thing)
    faces = []
    for number, column in enumerate(layout.columns):
        top_piece = layout.later_header if number else layout.header
        face = Drawing()
        face.place(top_piece.drawing, pad, pad)
        top = pad + top_piece.height
        spare, small_print = column.room - column.used, Column(0)
        if not stock.backs and column is layout.columns[-1]:
            small_print = _small_print(card.back, stock, spare)
            spare -= small_print.used + MM * bool(small_print.pieces)
        # The emblem stands above the text, and never in the middle of text that runs on.
        opens = number == 0 or number >= layout.cost[1]
        taken = _place_emblem(face, card, stock, top, spare, number) if stock.thing and opens else 0
        for piece, y in column.pieces:
            face.place(piece.drawing, pad, top + taken + y)
        for piece, y in small_print.pieces:
            face.place(piece.drawing, pad, top + column.room - small_print.used + y)
        count = int((spare - taken) // _WRITING_LINE)
        count = 0 if taken and count == 1 else count  # one line under an emblem's text looks stray
        rules = (top + taken + column.used + (n + 1) * _WRITING_LINE for n in range(count))
        face.lines([(pad, y, stock.width - pad, y) for y in rules], THIN, dash="0.6 1.4")
        face.setting(foot, pad, foot_top)
        label = FittedText([shape(_position(number, layout, stock), BOLD)], SMALLEST_POINTS)
        face.setting(label, stock.width - pad, foot_bottom - label.height, RIGHT)
        faces.append(face)
    return faces


def _place_emblem(
    face: Drawing, card: Card, stock: Stock, top: float, spare: float, number: int
) -> float:
    """Draws the emblem if there is room for it, and returns the height that it takes.

    A card that does not say what its thing does keeps some of its room for writing.
    """
    if spare < _SMALLEST_EMBLEM + _AROUND_EMBLEM:
        return 0
    described = any(isinstance(block, Description) and block.text for block in card.blocks)
    largest = (_LARGEST_EMBLEM if described or number else _SMALLEST_EMBLEM * 2) * stock.scale
    side = min(spare - _AROUND_EMBLEM, largest, stock.width - 2 * stock.padding)
    taken = side + _AROUND_EMBLEM
    if number:
        taken = spare
    elif described:
        taken += min(spare - taken, 2 * _AROUND_EMBLEM) / 2
    face.place(emblem(card.kind, card.title, side / 2), stock.width / 2, top + (taken - MM) / 2)
    return taken


def _small_print(back: tuple[Block, ...], stock: Stock, room: float) -> Column:
    """Takes as many blocks of the back as fit the spare room on a one-sided card."""
    measure = stock.measures()[stock.thing]
    measure = measure._replace(body=measure.small)
    column = Column(room - measure.gap)
    for pieces in filter(None, (_pieces(block, measure) for block in back)):
        if not column.takes(pieces):
            break
        column.add(pieces)
        # Only the first is worth the last of the writing room.
        column.room = room - _LINES_KEPT_FOR_WRITING * _WRITING_LINE - MM
    return column


def _position(number: int, layout: _Layout, stock: Stock) -> str:
    """Returns the label that tells the reader that the card continues."""
    leaves, own_faces = layout.cost
    if leaves > 1:
        return f"{number + 1} of {len(layout.columns)}"
    return "over →" if stock.backs and number == 0 and own_faces > 1 else ""


@lru_cache(maxsize=64)
def _footer_lines(owner: str, footer: str, width: float) -> list[Line]:
    room = width - width_of("00 of 00", BOLD, SMALLEST_POINTS) - 2
    lines = wrap(footer, REGULAR, SMALLEST_POINTS, room) or [shape("", REGULAR)]
    return wrap(owner, BOLD, SMALLEST_POINTS, width) + lines


def _best_layout(card: Card, display_font: str, stock: Stock, room: float) -> _Layout:
    """Finds the largest type that needs no more cards, or faces, than the smallest would."""
    layouts = []
    stuck = card.title
    measures = stock.measures()
    for measure in measures:
        # Headers are alike throughout a deck, except on cards that need the smallest type.
        header_measure = measure if measure is measures[-1] else measures[stock.thing]
        header, subtitle = headers.first(card, display_font, header_measure)
        later_header = headers.later(card.title, display_font, header_measure)
        if header.height > room:
            continue
        columns, later = [Column(room - header.height)], room - later_header.height
        try:
            pieces = [*_pieces(Paragraph("", subtitle), measure), *stat_rows(card.stats, measure)]
            flow(pieces + [p for b in card.blocks for p in _pieces(b, measure)], columns, later)
            own_faces = len(columns)
            if stock.backs:
                back = [p for block in card.back for p in _pieces(block, measure)]
                if own_faces == 1:
                    columns.append(Column(later))
                    # A full front is no reason for small type on the back.
                    usual = [p for block in card.back for p in _pieces(block, measures[0])]
                    back = usual if usual and columns[-1].takes(usual) else back
                flow(back, columns, later)
                columns += [Column(later)] * (len(columns) % 2)
        except NoRoomError as error:
            stuck = error.piece.drawing.stray_text(Box(-inf, -inf, inf, later)) or card.title
            continue
        leaves = ceil(len(columns) / (2 if stock.backs else 1))
        layouts.append(_Layout(header, later_header, columns, (leaves, own_faces)))
        if layouts[-1].cost == (1, 1):
            break
    if not layouts:
        raise UnprintableError(stuck)
    return min(layouts, key=lambda layout: layout.cost)


@lru_cache(maxsize=4096)
def _pieces(block: Block, measure: Measure) -> list[Piece]:
    match block:
        case Rows():
            pieces = tables.table(block, measure)
        case Strip():
            pieces = tables.strip(block, measure)
        case Paragraph():
            pieces = prose.paragraph(block, measure)
        case Facts():
            pieces = tables.facts(block, measure)
        case Description():
            pieces = description(block, measure)
        case Track():
            pieces = tracks.track(block, measure)
        case Ticks():
            pieces = tracks.ticks(block, measure)
        case _:
            assert_never(block)
    gap = measure.gap * (0.6 if isinstance(block, Paragraph) else 1)
    return [piece._replace(gap=gap, joined=False) for piece in pieces[:1]] + pieces[1:]
