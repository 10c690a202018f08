"""Draws rows of short numbers under their keys: rolls to hit, and saving throws."""

from math import ceil

from sheets.core.card import Lookup, Rows, Strip
from sheets.render.cards.pieces import INSET, THIN, Measure, Piece
from sheets.render.cards.prose import line_piece
from sheets.render.cards.tables import table
from sheets.render.lettering.drawing import CENTRE, RIGHT, Box, Drawing
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import FontStyle
from sheets.render.lettering.wrapping import CAP_HEIGHT, width_of, wrap

_BETWEEN = 2.2


def lookup(block: Lookup, measure: Measure) -> list[Piece]:
    """Keys that are too many for the width continue in a second table."""
    look, alike = measure.look, dict[tuple[str, ...], list[Piece]]()
    for name, note, numbers in block.rows:
        alike.setdefault(numbers, []).extend(_named(name, note, measure))
    cells = set(block.keys).union(*alike)
    pitch = max((width_of(cell, look.bold, measure.body) for cell in cells), default=0) + _BETWEEN
    labels = (block.key_label, block.value_label)
    left = max(width_of(label, look.bold, measure.small) for label in labels) + INSET + _BETWEEN
    if not block.keys or left + pitch > measure.width:
        rows = tuple((name, *numbers) for name, _, numbers in block.rows)
        notes = tuple(note for _, note, _ in block.rows)
        return table(Rows((" ".join(labels), *block.keys), rows, notes), measure)
    tables = ceil(len(block.keys) / ((measure.width - left) // pitch))
    across = ceil(len(block.keys) / tables)
    places = [left + (n + 0.5) * (measure.width - left) / across for n in range(across)]
    pieces: list[Piece] = []
    for start in range(0, len(block.keys), across):
        keys = slice(start, start + across)
        head = _keys(block.key_label, block.keys[keys], places, measure)
        # Each row of numbers has its keys directly above it.
        for numbers, names in alike.items():
            below = _numbers(block.value_label, numbers[keys], places, left, measure)
            lines = [*names, head._replace(gap=0.6, joined=True), below]
            pieces += (lines[0]._replace(gap=measure.gap * 0.8, joined=False), *lines[1:])
    return pieces


def _named(name: str, note: str, measure: Measure) -> list[Piece]:
    """Sets a note at the end of its name's line, or under it if there is no room."""
    look, size, small = measure.look, measure.body, measure.small
    named = wrap(name, look.bold, size, measure.width) or [shape("", look.bold)]
    lines = [line_piece(line, size, measure, joined=True) for line in named]
    # The note's first part, such as the damage, is read most, and so is bold.
    first, dot, rest = note.partition(" · ")
    lead, tail = shape(first, look.bold), shape(f"{dot.lstrip()}{rest}", look.regular)
    after = (tail.width + 0.25) * small * bool(rest)
    room = measure.width - named[-1].width * size - 2 * _BETWEEN - after
    if lead.width * small <= room:
        size_of_lead = size if lead.width * size <= room else small
        drawing, baseline = lines[-1].drawing, look.ascent(size)
        drawing.text(lead, size_of_lead, measure.width - after, baseline, RIGHT)
        drawing.text(tail, small, measure.width, baseline, RIGHT)
        return lines
    below = wrap(note, look.regular, small, measure.width)
    return lines + [line_piece(line, small, measure, joined=True) for line in below]


def _keys(label: str, keys: tuple[str, ...], places: list[float], measure: Measure) -> Piece:
    font, size, drawing = measure.look.regular, measure.small, Drawing()
    height = measure.look.leading(size)
    drawing.rectangles([Box(0, 0, measure.width, height)], 0, "tint")
    baseline = (height + size / measure.look.text_scale * CAP_HEIGHT) / 2
    drawing.text(shape(label, font), size, INSET, baseline)
    for key, middle in zip(keys, places, strict=False):
        drawing.text(shape(key, font), size, middle, baseline, CENTRE)
    return Piece(drawing, height)


def _numbers(
    label: str, cells: tuple[str, ...], places: list[float], left: float, measure: Measure
) -> Piece:
    """A rule beneath them closes the group of names that share these numbers."""
    look, drawing = measure.look, Drawing()
    height = look.leading(measure.body) + measure.gap * 0.2
    baseline = (height + measure.points * CAP_HEIGHT) / 2
    if label:
        drawing.text(shape(label, look.regular), measure.small, left - _BETWEEN, baseline, RIGHT)
    drawing.lines([(0, height, measure.width, height)], THIN)
    for cell, middle in zip(cells, places, strict=False):
        drawing.text(shape(cell, look.bold), measure.body, middle, baseline, CENTRE)
    return Piece(drawing, height, joined=True)


def strip(block: Strip, measure: Measure) -> list[Piece]:
    if not block.cells:
        return []
    look, small, size = measure.look, measure.small, measure.body * 1.15
    styles: tuple[tuple[FontStyle, float], ...] = ((look.regular, small), (look.bold, size))
    labels = shape(block.key_label, look.italic), shape(block.value_label, look.bold)
    left = max(labels[0].width * small, labels[1].width * measure.body) + _BETWEEN
    widths = [
        max(width_of(key, *styles[0]), width_of(value, *styles[1])) + _BETWEEN
        for key, value in block.cells
    ]
    room, across = measure.width - left, len(widths)
    if sum(widths) > room:
        if (most := int(room // max(widths))) < min(2, len(widths)):
            return table(Rows((block.key_label, block.value_label), block.cells), measure)
        across = ceil(len(widths) / ceil(len(widths) / most))
    if max(widths) * across <= room:
        widths = [0] * len(widths)
    spare = (room - sum(widths[:across])) / across
    baselines = look.ascent(small), look.ascent(small) + look.leading(size) * 0.84
    pieces: list[Piece] = []
    for start in range(0, len(widths), across):
        drawing = Drawing()
        for side, (font, points) in enumerate(styles):
            drawing.text(labels[side], (small, measure.body)[side], 0, baselines[side])
            x = left
            for cell, width in zip(block.cells[start : start + across], widths, strict=False):
                middle = x + (width + spare) / 2
                drawing.text(shape(cell[side], font), points, middle, baselines[side], CENTRE)
                x += width + spare
        pieces.append(Piece(drawing, baselines[1] + 1.8, gap=2, joined=bool(pieces)))
    return pieces
