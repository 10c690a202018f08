"""Draws one card's content on as many faces as it needs."""

from dataclasses import replace

from sheets.core.card import Card, Description, Divider
from sheets.render.cards import feet
from sheets.render.cards.blocks import pieces_of, uses
from sheets.render.cards.emblems import emblem
from sheets.render.cards.frames import BORDER, PADDING
from sheets.render.cards.layout import Layout, Stock, best_layout, leaves_of, reminders
from sheets.render.cards.pieces import Column
from sheets.render.lettering.drawing import MM, Drawing

_WRITING_LINE = 6 * MM
_FOOT = BORDER + 0.7 * MM
_LINES_KEPT_FOR_WRITING = 2
_SMALLEST_EMBLEM, _FRONT_EMBLEM, _BACK_EMBLEM = 12 * MM, 21 * MM, 38 * MM
_AROUND_EMBLEM = 4.6 * MM
_FRIEZE = 13 * MM
# The most that is added between blocks, on a face with room to spare.
_MOST_AIR = 4.5


def draw_faces(card: Card, footer: str, stock: Stock) -> list[Drawing]:
    """Draws the faces in reading order, without frames. With backs, their number is even."""
    pad, bottom = stock.padding, stock.height - _FOOT - (stock.padding - PADDING) * 1.2
    foot_top = bottom - feet.foot(card.owner, footer, "", stock.measure, stock.look).height
    layout, is_footless = _layout(card, footer, stock, foot_top - 1.2 - pad)
    front, *later = layout.columns
    is_full = layout.tight or front.room - front.used < _WRITING_LINE / 2
    if stock.backs and card.lesser and is_full and not later:
        lesser, room = card.blocks[-card.lesser :], foot_top - 1.2 - pad
        # With a line to spare for the key, the back is sure to hold them.
        alone = Column(room - layout.later_header.height - _WRITING_LINE)
        if alone.takes(pieces_of(lesser, stock.measures()[0])):
            moved = (*lesser, Divider(), *card.back)
            card = replace(card, blocks=card.blocks[: -card.lesser], back=moved)
            layout, is_footless = _layout(card, footer, stock, room)
    own = len(layout.columns)
    count = own + own % 2 * stock.backs
    faces = []
    for number in range(count):
        header = layout.later_header if number else layout.header
        face, top = Drawing(), pad + header.height
        face.place(header.drawing, pad, pad)
        if number < own:
            column = layout.columns[number]
        else:
            keyed = leaves_of(layout, stock) > 1 or not stock.look.title
            back = card if keyed else replace(card, key=())
            room = foot_top - 1.2 - top
            column = reminders(back, stock, room, whole_face=True)
        body = Drawing()
        if stock.thing:
            _thing_face(body, card, stock, column, number == 0, number >= own)
        else:
            _fighter_face(body, card, stock, column, number == count - 1 == own - 1, number >= own)
        face.place(body, pad, top)
        position = _position(number, count, layout, stock)
        foot = feet.foot(card.owner, footer, position, stock.measure, stock.look)
        if number >= own and not position and stock.look.title:
            # A back of reminders explains its signs here, beside the game's title.
            key = " · ".join(" ".join(one) for one in card.key if uses(card.back, one[0]))
            foot = feet.foot("", key, "", stock.measure, stock.look)
        if number or not is_footless:
            face.place(foot.drawing, pad, foot_top)
        faces.append(face)
    return faces


def _layout(card: Card, footer: str, stock: Stock, room: float) -> tuple[Layout, bool]:
    """A combatant's only face does without a foot that would hold just the game's title."""
    if not (footer or card.owner or stock.thing):
        layout = best_layout(card, stock, stock.height - 2 * stock.padding + 1.5)
        if len(layout.columns) == 1:
            return layout, True
    return best_layout(card, stock, room), False


def _fighter_face(
    body: Drawing, card: Card, stock: Stock, column: Column, reminds: bool, is_back: bool
) -> None:
    """Spare room goes to a back's frieze, then to air, writing lines and reminders."""
    frieze = feet.frieze(stock.look, stock.measure, _FRIEZE * stock.scale, card.foe)
    spare = column.room - column.used
    if is_back and frieze and frieze.height + MM <= spare:
        body.place(frieze.drawing, 0, column.room + 1.2 - frieze.height)
        spare -= frieze.height + MM
    used = _place(body, column, 0, spare * (0.8 if is_back else 0.4))
    if reminds:
        # A back is for reminders, and needs no lines to write on.
        kept = _LINES_KEPT_FOR_WRITING * _WRITING_LINE * (not stock.backs)
        small_print = reminders(card, stock, column.room - used - kept - 3 * MM, whole_face=False)
        if small_print.pieces:
            used = _place(body, small_print, used + 2 * MM, 0)
    if not (is_back and frieze):
        _writing_lines(body, stock, used, column.room - used - MM)


def _thing_face(
    body: Drawing, card: Card, stock: Stock, column: Column, is_front: bool, is_back: bool
) -> None:
    """The emblem stands above the text, and never in the middle of text that runs on."""
    spare, small_print = column.room - column.used - MM, Column(0)
    if not stock.backs and is_front:
        small_print = reminders(card, stock, spare - MM, whole_face=False)
        spare -= small_print.used + MM * bool(small_print.pieces)
    described = any(isinstance(block, Description) and block.text for block in card.blocks)
    taken = 0.0
    if (is_front or is_back) and spare >= _SMALLEST_EMBLEM + _AROUND_EMBLEM:
        # One size on every front that has room, so that a hand of cards lines up.
        largest = (_FRONT_EMBLEM if is_front else _BACK_EMBLEM) * stock.scale
        side = min(spare - _AROUND_EMBLEM, largest, stock.measure)
        taken = side + _AROUND_EMBLEM if is_front else spare
        form, coloured = card.emblem or stock.look.design.emblem, Drawing(stock.look.spot)
        coloured.place(emblem(form, card.title, side // 2), 0, 0)
        body.place(coloured, stock.measure / 2, (taken - MM) / 2)
    used = _place(body, column, taken, 0)
    _place(body, small_print, column.room - small_print.used - MM, 0)
    # A line or two under a description look stray.
    if is_front and spare - taken >= _WRITING_LINE * (3 if described else 1):
        _writing_lines(body, stock, used, spare - taken)


def _place(body: Drawing, column: Column, top: float, spare: float) -> float:
    """Draws the pieces, with up to `spare` shared between blocks, and returns where they end."""
    openings = sum(piece.opens_block for piece, _ in column.pieces[1:])
    air = min(_MOST_AIR, spare / max(1, openings))
    for number, (piece, y) in enumerate(column.pieces):
        top += air * (piece.opens_block and number > 0)
        body.place(piece.drawing, 0, top + y)
    return top + column.used


def _writing_lines(body: Drawing, stock: Stock, top: float, room: float) -> None:
    lines = (top + (n + 1) * _WRITING_LINE for n in range(int(room // _WRITING_LINE)))
    body.dotted([(0, y, stock.measure, y) for y in lines])


def _position(number: int, count: int, layout: Layout, stock: Stock) -> str:
    """Returns the label that tells the reader that the card continues."""
    if leaves_of(layout, stock) > 1:
        return f"{number + 1} of {count}"
    return "over →" if number == 0 and len(layout.columns) > 1 else ""
