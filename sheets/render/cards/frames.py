"""Draws a card's border: single for the party, heavy for foes, double for spells and items."""

from functools import lru_cache

from sheets.core.card import Kind
from sheets.core.units import SMALLEST_POINTS
from sheets.render.lettering.drawing import CENTRE, MM, Box, Drawing
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import REGULAR

# From the cut to the frame, and to the content.
BORDER = 2.4 * MM
PADDING = 4.2 * MM
# Inside a double border.
THING_PADDING = 5.4 * MM
CORNER = 1.6 * MM


def inside(width: float, height: float) -> Box:
    return Box(BORDER, BORDER, width - BORDER, height - BORDER)


@lru_cache(maxsize=32)
def frame(width: float, height: float, kind: Kind, foe: bool, colour: str) -> Drawing:
    """Its corners tell a spell's card from an item's in a mixed pile."""
    drawing = Drawing(colour)
    left, top, right, bottom = box = inside(width, height)
    step = 0.8 * MM
    inner = Box(left + step, top + step, right - step, bottom - step)
    if kind == "initiative":
        drawing.rounded(box, CORNER, 1.6 if foe else 0.6)
    elif kind == "spell":
        drawing.rounded(box, CORNER * 1.8, 1.4)
        drawing.rounded(inner, CORNER * 1.8 - step, 0.4)
    else:
        drawing.rectangles([box], 1.4)
        drawing.rectangles([inner], 0.4)
        side = 1.7 * MM
        corners = ((x, y) for x in (left, right - side) for y in (top, bottom - side))
        drawing.rectangles([Box(x, y, x + side, y + side) for x, y in corners], 0, "black")
    return drawing


@lru_cache(maxsize=8)
def fold(width: float) -> Drawing:
    """Draws the dashed line, with its label, along which a card is folded."""
    drawing = Drawing()
    left, right = width / 2 - 3.2 * MM, width / 2 + 3.2 * MM
    drawing.lines([(left, 0, 0, 0), (right, 0, width, 0)], 0.5, dash="3 2")
    drawing.text(shape("fold", REGULAR), SMALLEST_POINTS, width / 2, 2.4, CENTRE)
    return drawing
