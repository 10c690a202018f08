"""Draws the top of a card's faces. A foe's name is white, on a dark band."""

from functools import lru_cache
from math import ceil

from sheets.core.card import Card
from sheets.render.cards.frames import BORDER, CORNER, PADDING
from sheets.render.cards.look import Look
from sheets.render.cards.pieces import THIN, Measure, Piece
from sheets.render.cards.stats import corner_box
from sheets.render.lettering.drawing import CENTRE, MM, Box, Drawing
from sheets.render.lettering.ornaments import sized
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.wrapping import FittedText, fit, widest_word, width_of, wrap

_SUBTITLE_LINES = 2
_MOST_DOTS = 10
# From the content to the frame.
_MARGIN = PADDING - BORDER


def first(card: Card, measure: Measure) -> tuple[Piece, str]:
    """Returns the first face's header, and the subtitle if it is so long that it must go below."""
    if card.kind != "initiative":
        return _centred(card, measure)
    look, words = measure.look, Drawing()
    width, height = measure.width, measure.points * 3
    corner, corner_width = Drawing(), 0.0
    if card.corner:
        corner, corner_width, height = corner_box(card.corner, measure)
        width -= corner_width + 1.8 * MM
    font, size = look.name_font(card.title), measure.body * 1.85
    title = fit(card.title, font, size, width, size * 1.45, floor=measure.body * 1.15)
    if len(title.lines) > 2 or widest_word(card.title, font, title.size) > width + 0.01:
        title = fit(card.title, font, title.size, width, size * 2.4, floor=8)
    lines = wrap(card.subtitle, look.regular, measure.small, width)
    rest = card.subtitle if len(lines) > _SUBTITLE_LINES else ""
    subtitle = FittedText([] if rest else lines, measure.small)
    rule, depth = band(look, measure.width, 0 if measure.bare else measure.points * 1.05)
    drawing, named = Drawing(), max(title.height - 2, measure.points * 1.95)
    # A name with nothing under it stands level with the corner.
    top = 0 if subtitle.lines else max(0, (height - named) / 2)
    words.setting(title, 0, top + (named - title.height) / 2 - 1.5, white=card.foe)
    words.setting(subtitle, 0, named - 1.5, white=card.foe)
    bottom = max(height + 1, named - 0.5 + subtitle.height)
    if card.foe:
        # At least as high as a friend's header, so that the numbers are in one place on both.
        bottom = max(bottom + depth, _place_foe_band(drawing, bottom + 0.6, measure))
    else:
        drawing.place(rule, 0, bottom)
        bottom += depth
    drawing.place(words, 0, 0)
    drawing.place(corner, measure.width - corner_width, -1)
    return Piece(drawing, bottom + min(measure.gap, 3)), rest


def _centred(card: Card, measure: Measure) -> tuple[Piece, str]:
    """A spell's or an item's name has the whole width, over a line that says what it is."""
    look, drawing, size = measure.look, Drawing(), measure.body * 1.7
    font = look.name_font(card.title)
    level = card.corner.value if card.corner and not card.corner.dots else ""
    width = measure.width
    if len(level) == 1:
        # Where it shows in a fanned hand.
        radius, figure = measure.points * 0.78, shape(level, look.figure_font(level))
        drawing.circle(radius - 1, radius, radius, 1.1)
        baseline = radius + figure.above * measure.body * 0.55
        drawing.text(figure, measure.body * 1.1, radius - 1, baseline, CENTRE)
        width -= 4 * radius + 3
    title = fit(card.title, font, size, width, size * 1.45, floor=measure.body * 1.15)
    if len(title.lines) > 2 or widest_word(card.title, font, title.size) > width + 0.01:
        title = fit(card.title, font, title.size, width, size * 2.4, floor=8)
    rating = card.corner.value if card.corner and card.corner.dots else ""
    dots = int(rating) if rating.isdecimal() and 0 < int(rating) <= _MOST_DOTS else 0
    corner = f"{card.corner.label} {card.corner.value}" if card.corner else ""
    pitch, small = measure.small * 0.72, max(measure.small, measure.body * 0.95)
    if width_of(card.subtitle, look.italic, small) + (dots + 1) * pitch > measure.width:
        dots = 0
    about = " · ".join(filter(None, (card.subtitle, corner * (not dots))))
    lines = wrap(about, look.italic, small, measure.width)
    rest = about if len(lines) > _SUBTITLE_LINES else ""
    subtitle = FittedText([] if rest else lines, small)
    named, middle = (
        max(title.height, size * 1.2),
        (measure.width - (dots + 0.4) * pitch * bool(dots)) / 2,
    )
    drawing.setting(title, measure.width / 2, (named - title.height) / 2 - 1, CENTRE)
    drawing.setting(subtitle, middle, named - 2, CENTRE)
    for dot in range(dots):
        x = middle + width_of(about, look.italic, small) / 2 + (dot + 1.1) * pitch
        drawing.circle(x, named - 2 + small * 0.66, pitch * 0.4, 0, "black")
    rule, depth = band(look, measure.width, 0 if measure.bare else measure.points * 1.1)
    drawing.place(rule, 0, top := named + subtitle.height)
    return Piece(drawing, top + depth + measure.gap), rest


def later(card: Card, measure: Measure) -> Piece:
    look, drawing, size = measure.look, Drawing(), measure.body * 1.35
    title = fit(card.title, look.name_font(card.title), size, measure.width, size * 1.6)
    drawing.setting(title, measure.width / 2, -2, CENTRE, white=card.foe)
    if card.foe:
        return Piece(drawing, _place_foe_band(drawing, title.height - 1, measure) + measure.gap)
    rule, depth = band(look, measure.width, 0)
    drawing.place(rule, 0, title.height - 1)
    return Piece(drawing, title.height - 1 + depth + measure.gap)


def _place_foe_band(drawing: Drawing, depth: float, measure: Measure) -> float:
    """Returns where the band's edge ends."""
    dark, teeth = foe_band(measure.look, measure.width + 2 * _MARGIN, depth + _MARGIN)
    drawing.place(dark, -_MARGIN, -_MARGIN)
    return depth + teeth + 0.5


@lru_cache(maxsize=64)
def band(look: Look, width: float, height: float) -> tuple[Drawing, float]:
    """Draws the look's strip at a height; with none, or no height, a thick and a thin rule."""
    drawing = Drawing(look.spot)
    if height and (strip := look.ornament(look.design.band)):
        repeat = look.design.band_repeat * height / strip.height
        height *= width / ceil(width / repeat) / repeat
        drawing.place(sized(strip, height, width), 0, 0)
        return drawing, height
    thick = 1 if look.design.band else 1.8
    drawing.lines([(0, thick / 2, width, thick / 2)], thick)
    drawing.lines([(0, thick + 1.3, width, thick + 1.3)], THIN * 1.3)
    return drawing, thick + 1.6


@lru_cache(maxsize=64)
def foe_band(look: Look, width: float, depth: float) -> tuple[Drawing, float]:
    """Fills the top of a frame, and returns the drawing with the depth of its patterned edge."""
    drawing, edge = Drawing(look.spot), look.design.foe_edge
    repeats = max(1, round(width / (edge[-1][0] * MM)))
    scale = width / repeats / edge[-1][0]
    points = [
        (number * width / repeats + x * scale, depth + y * MM)
        for number in range(repeats)
        for x, y in edge[bool(number) :]
    ]
    drawing.rounded(Box(0, 0, width, 2 * CORNER), CORNER, 0, "black")
    drawing.polygon([(0, CORNER), *points, (width, CORNER)], 0, "black")
    drawing.shared_box = Box(0, 0, width, depth + 5 * MM)
    return drawing, max(y for _, y in edge) * MM
