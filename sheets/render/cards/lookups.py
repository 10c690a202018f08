"""Draws rows of short numbers under their keys: rolls to hit, and saving throws."""

from math import ceil

from sheets.core.card import Lookup, Rows, Strip
from sheets.render.cards.pieces import Measure, Piece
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
    left = max(width_of(label, look.italic, measure.small) for label in labels) + _BETWEEN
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
        head = _numbers(block.key_label, block.keys[keys], places, measure, head=True)
        pieces.append(head._replace(gap=measure.gap))
        for index, (numbers, names) in enumerate(alike.items()):
            lines = [*names, _numbers(block.value_label, numbers[keys], places, measure)]
            lines = [_tinted(line, measure) for line in lines]
            lines[0] = lines[0]._replace(gap=max(1.6, measure.gap * 0.6), joined=not index)
            pieces += (line._replace(heading=(head,)) for line in lines)
    return pieces


def _tinted(line: Piece, measure: Measure) -> Piece:
    """Names share a panel with their numbers, so that it is plain which are whose."""
    drawing = Drawing()
    drawing.rectangles([Box(-1.5, -0.1, measure.width + 1.5, line.height + 0.1)], 0, "tint")
    drawing.place(line.drawing, 0, 0)
    return line._replace(drawing=drawing)


def _named(name: str, note: str, measure: Measure) -> list[Piece]:
    """Sets a note at the end of its name's line, or under it if there is no room."""
    look, size, small = measure.look, measure.body, measure.small
    named = wrap(name, look.bold, size, measure.width) or [shape("", look.bold)]
    lines = [line_piece(line, size, measure, joined=True) for line in named]
    if named[-1].width * size + 2 * _BETWEEN + width_of(note, look.regular, small) <= measure.width:
        lines[-1].drawing.text(
            shape(note, look.regular), small, measure.width, look.ascent(size), RIGHT
        )
        return lines
    below = wrap(note, look.regular, small, measure.width)
    return lines + [line_piece(line, small, measure, joined=True) for line in below]


def _numbers(
    label: str, cells: tuple[str, ...], places: list[float], measure: Measure, head: bool = False
) -> Piece:
    look, drawing = measure.look, Drawing()
    size, font = (measure.small, look.regular) if head else (measure.body, look.bold)
    height = look.leading(size) + (0.6 if head else measure.gap * 0.2)
    baseline = (height + measure.points * CAP_HEIGHT) / 2 - head
    drawing.text(shape(label, look.italic), measure.small, 0, baseline)
    for cell, middle in zip(cells, places, strict=False):
        drawing.text(shape(cell, font), size, middle, baseline, CENTRE)
    return Piece(drawing, height, joined=not head)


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
