"""Draws the foot of a face: whose card it is, the game, the rules, and whether it goes on."""

from functools import lru_cache

from sheets.core.units import SMALLEST_POINTS
from sheets.render.cards.look import Look
from sheets.render.cards.pieces import THIN, Piece
from sheets.render.lettering.drawing import CENTRE, RIGHT, Drawing
from sheets.render.lettering.ornaments import sized
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.wrapping import width_of, wrap

_SPACE = 4.0


@lru_cache(maxsize=256)
def foot(owner: str, footer: str, position: str, width: float, look: Look) -> Piece:
    """Its height does not depend on `position`. The game's title gives way to the rest."""
    size, drawing = SMALLEST_POINTS * look.text_scale, Drawing()
    step = look.leading(size)
    if not footer:
        owner, footer = "", owner
    owners = wrap(owner, look.bold, size, width)
    lines = wrap(footer, look.regular, size, width - width_of("00 of 00", look.bold, size) - _SPACE)
    lines = lines or [shape("", look.regular)]
    drawing.lines([(0, 0, width, 0)], THIN)
    for number, line in enumerate(owners):
        drawing.text(line, size, width / 2, 1.2 + look.ascent(size) + number * step, CENTRE)
    top = len(owners) * step + 1.2
    title, label = shape(look.title, look.figure_font(look.title)), shape(position, look.bold)
    right = width - (label.width * size + _SPACE) * bool(position)
    baseline = top + look.ascent(size)
    titled = len(lines) == 1 and (title.width + lines[0].width) * size + _SPACE <= right
    if titled:
        wordmark = Drawing(look.spot)
        alone = not (footer or position)
        wordmark.text(title, size, width / 2 * alone, baseline, CENTRE * alone)
        drawing.place(wordmark, 0, 0)
    for number, line in enumerate(lines):
        drawing.text(line, size, right * titled, baseline + number * step, RIGHT * titled)
    drawing.text(label, size, width, baseline + (len(lines) - 1) * step, RIGHT)
    return Piece(drawing, top + len(lines) * step)


@lru_cache(maxsize=256)
def frieze(look: Look, width: float, most: float, mirrored: bool = False) -> Piece | None:
    """Centres the look's frieze in a width, no higher than `most`."""
    if not (ornament := look.ornament(look.design.frieze)):
        return None
    height = min(most, width * ornament.height / ornament.width)
    drawing = Drawing()
    left = (width - ornament.width_at(height)) / 2
    drawing.place(sized(ornament, height, mirrored=mirrored), left, 0)
    return Piece(drawing, height)
