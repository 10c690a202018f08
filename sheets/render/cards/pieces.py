"""Cuts a card's content into horizontal pieces, and distributes the pieces over its faces."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.core.units import SMALLEST_POINTS
from sheets.render.cards.look import Look
from sheets.render.lettering.drawing import Box, Drawing

THIN, RULE = 0.35, 0.6
# From the end of a bar to the text on it.
INSET = 2.0


class Measure(NamedTuple):
    """Holds a column's width and body text size, from which all other sizes are derived."""

    width: float
    # As for the body font. The look's own font may need more: see `body`.
    points: float
    look: Look
    # The last resort before another face: ornament gives way to text.
    bare: bool = False
    # Whether a few lines of text are centred, as under a spell's or an item's name.
    centred: bool = False

    @property
    def body(self) -> float:
        return self.points * self.look.text_scale

    @property
    def small(self) -> float:
        return max(SMALLEST_POINTS, self.points * 0.85) * self.look.text_scale

    @property
    def tight(self) -> bool:
        """Says whether rows should be filled, where they would line up."""
        return self.points < 8

    @property
    def gap(self) -> float:
        """Returns the space between blocks, which shrinks faster than the type to save room."""
        if self.bare:
            return 1.4
        return min(self.points * 0.5, (self.points - 5.4) * 1.4)


class Piece(NamedTuple):
    drawing: Drawing
    height: float
    # Left above it, except at the top of a face.
    gap: float = 0
    # Stays with the piece before it, unless together they overfill a face.
    joined: bool = False
    # Repeated above it when it opens a face, such as its table's headers.
    heading: tuple["Piece", ...] = ()
    # Whether its gap grows on a face that has room to spare.
    opens_block: bool = False


def bar(measure: Measure) -> tuple[Drawing, float]:
    """Draws the dark bar for a table's heads, and returns it with its height."""
    dark, drawing = Drawing(measure.look.spot), Drawing()
    height = measure.look.leading(measure.small) + 1
    dark.rectangles([Box(0, 0, measure.width, height)], 0, "black")
    drawing.place(dark, 0, 0)
    return drawing, height


class NoRoomError(Exception):
    """Says that one piece is taller than an empty face."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece


class Column:
    """Holds the pieces on one face, each with its distance from the top."""

    def __init__(self, room: float) -> None:
        self.room = room
        self.used = 0.0
        self.pieces: list[tuple[Piece, float]] = []

    def takes(self, pieces: Sequence[Piece]) -> bool:
        needed = sum(piece.gap + piece.height for piece in pieces)
        return self.used + needed - (0 if self.pieces else pieces[0].gap) <= self.room

    def add(self, pieces: Sequence[Piece]) -> None:
        for piece in pieces:
            top = self.used + (piece.gap if self.pieces else 0)
            self.pieces.append((piece, top))
            self.used = top + piece.height


def flow(pieces: Sequence[Piece], columns: list[Column], room: float) -> None:
    """Adds pieces to the last column, and further columns of height `room` as they fill."""
    groups: list[list[Piece]] = []
    for piece in pieces:
        if piece.joined and groups:
            groups[-1].append(piece)
        else:
            groups.append([piece])
    for group in groups:
        if columns[-1].takes(group):
            columns[-1].add(group)
        elif Column(room).takes([*group[0].heading, *group]):
            columns.append(_opened(group, room))
        else:
            for piece in group:
                if columns[-1].takes([piece]):
                    columns[-1].add([piece])
                else:
                    columns.append(_opened([piece], room))


def _opened(group: Sequence[Piece], room: float) -> Column:
    column = Column(room)
    for opening in ([*group[0].heading, *group], group):
        if column.takes(opening):
            column.add(opening)
            return column
    raise NoRoomError(group[0])
