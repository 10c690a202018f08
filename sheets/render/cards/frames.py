"""Draws a card's border: plain for the party, hatched for foes, double for spells and items."""

from functools import lru_cache
from math import ceil

from sheets.core.card import Kind
from sheets.core.units import SMALLEST_POINTS
from sheets.render.lettering.drawing import CENTRE, MM, Box, Drawing
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import REGULAR

# From the cut to the frame, and to the content.
BORDER = 2.4 * MM
PADDING = 4 * MM
# Inside a double border.
THING_PADDING = 5 * MM
_HATCH = 1.9 * MM
_CORNER = 1.8 * MM


def inside(width: float, height: float) -> Box:
    return Box(BORDER, BORDER, width - BORDER, height - BORDER)


@lru_cache(maxsize=32)
def frame(width: float, height: float, foe: bool, bleed: tuple[float, float]) -> Drawing:
    """Draws the border. `bleed` is how far it runs past the top, and past the other sides."""
    drawing = Drawing()
    left, top, right, bottom = box = inside(width, height)
    if not foe:
        drawing.rounded(box, _CORNER * 1.2, 0.9)
        return drawing
    _hatch(drawing, Box(-bleed[1], -bleed[0], width + bleed[1], height + bleed[1]))
    outline = [
        *((left, top + _CORNER), (left + _CORNER, top)),
        *((right - _CORNER, top), (right, top + _CORNER)),
        *((right, bottom - _CORNER), (right - _CORNER, bottom)),
        *((left + _CORNER, bottom), (left, bottom - _CORNER)),
    ]
    drawing.polygon(outline, 1.1, "white")
    return drawing


@lru_cache(maxsize=32)
def thing_frame(width: float, height: float, kind: Kind) -> Drawing:
    """Draws a double border, whose corners tell a spell's card from an item's in a mixed pile."""
    drawing = Drawing()
    left, top, right, bottom = box = inside(width, height)
    step = 0.8 * MM
    inner = Box(left + step, top + step, right - step, bottom - step)
    if kind == "spell":
        drawing.rounded(box, _CORNER * 1.6, 1.4)
        drawing.rounded(inner, _CORNER * 1.6 - step, 0.4)
        return drawing
    drawing.rectangles([box], 1.4)
    drawing.rectangles([inner], 0.4)
    side = 1.7 * MM
    corners = ((x, y) for x in (left, right - side) for y in (top, bottom - side))
    drawing.rectangles([Box(x, y, x + side, y + side) for x, y in corners], 0, "black")
    return drawing


def _hatch(drawing: Drawing, area: Box) -> None:
    segments = []
    first, last = ceil((area.left + area.top) / _HATCH), ceil((area.right + area.bottom) / _HATCH)
    for step in range(first, last):
        total = step * _HATCH  # x + y, all along one line
        low, high = max(area.left, total - area.bottom), min(area.right, total - area.top)
        segments.append((low, total - low, high, total - high))
    drawing.lines(segments, 0.55)


@lru_cache(maxsize=8)
def fold(width: float) -> Drawing:
    """Draws the dashed line, with its label, along which a card is folded."""
    drawing = Drawing()
    left, right = width / 2 - 3.2 * MM, width / 2 + 3.2 * MM
    drawing.rectangles([Box(0, -1.2 * MM, width, 1.2 * MM)], 0, "white")
    drawing.lines([(left, 0, 0, 0), (right, 0, width, 0)], 0.5, dash="3 2")
    drawing.text(shape("fold", REGULAR), SMALLEST_POINTS, width / 2, 2.4, CENTRE)
    return drawing
