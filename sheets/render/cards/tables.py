"""Draws tables and look-up strips on a card."""

from itertools import accumulate, zip_longest
from math import ceil

from sheets.core.card import Facts, Paragraph, Rows, Strip
from sheets.core.units import SMALLEST_POINTS
from sheets.render.cards.pieces import RULE, THIN, Measure, Piece
from sheets.render.cards.prose import line_piece, paragraph
from sheets.render.lettering.drawing import CENTRE, Box, Drawing
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import BOLD, ITALIC, REGULAR, FontStyle
from sheets.render.lettering.wrapping import (
    ASCENT,
    CAP_HEIGHT,
    LEADING,
    widest_word,
    width_of,
    wrap,
)

_GUTTER = 3.5
_BASELINE = 0.88
_Style = tuple[FontStyle, float]


def table(block: Rows, measure: Measure) -> list[Piece]:
    count = max(map(len, (block.headers, *block.rows)))
    if not block.rows or not count:
        return []
    headers, *rows = (row + ("",) * (count - len(row)) for row in (block.headers, *block.rows))
    head_styles = [(REGULAR, measure.small)] * count
    styles = [(REGULAR, measure.body)] * count
    for column in (0, block.strong_column):
        if column is not None and column < count:
            styles[column] = (BOLD, measure.body * (1.12 if column else 1))
    widths = _widths([(headers, head_styles), *((row, styles) for row in rows)], measure)
    noted = list(zip_longest(rows, block.notes[: len(rows)], fillvalue=""))
    if widths is None:
        prose = [p for row, note in noted for p in _as_prose(headers, tuple(row), note, measure)]
        return paragraph(Paragraph("", headers[0]), measure) + prose

    heading = _row(headers, head_styles, widths)
    if heading:
        heading[-1] = _ruled(heading[-1], measure, RULE)
    pieces = list(heading)
    for number, (row, note) in enumerate(noted):
        lines = _row(tuple(row), styles, widths)
        after_name = width_of(row[0], *styles[0]) + _GUTTER
        if note and lines and after_name + width_of(note, ITALIC, measure.small) <= widths[0]:
            baseline = max(size for _, size in styles) * _BASELINE
            lines[0].drawing.text(shape(note, ITALIC), measure.small, after_name, baseline)
        else:
            below = wrap(note, ITALIC, measure.small, measure.width)
            lines += [line_piece(line, measure.small, joined=True) for line in below]
        if lines:
            lines[0] = lines[0]._replace(gap=0.7, joined=number == 0 and bool(heading))
            lines[-1] = _ruled(lines[-1], measure, THIN)
            pieces += [line._replace(heading=tuple(heading)) for line in lines]
    return pieces


def _widths(
    rows: list[tuple[tuple[str, ...], list[_Style]]], measure: Measure
) -> list[float] | None:
    """Returns the columns' widths, or None if they cannot stand side by side."""
    columns = list(zip(*(zip(*row, strict=True) for row in rows), strict=True))
    room = measure.width - _GUTTER * (len(columns) - 1)
    wanted = [max(width_of(text, *style) for text, style in column) for column in columns]
    if (spare := room - sum(wanted)) >= 0:
        air = min(spare / (len(columns) + 1), measure.body)
        return [wanted[0] + spare - air * (len(columns) - 1), *(w + air for w in wanted[1:])]
    least = [max(widest_word(text, *style) for text, style in column) for column in columns]
    least[0] = min(wanted[0], max(min(least[0], room * 0.35), room * 0.25))
    if (spare := room - sum(least)) < 0:
        return None
    # Columns that need little to stay on one line get it first.
    widths = list(least)
    for done, column in enumerate(sorted(range(len(least)), key=lambda c: wanted[c] - least[c])):
        extra = min(wanted[column] - least[column], spare / (len(least) - done))
        widths[column] += extra
        spare -= extra
    return widths


def _row(cells: tuple[str, ...], styles: list[_Style], widths: list[float]) -> list[Piece]:
    tallest = max(size for _, size in styles)
    lefts = accumulate((width + _GUTTER for width in widths), initial=0.0)
    drawings: list[Drawing] = []
    for cell, (font_style, size), width, left in zip(cells, styles, widths, lefts, strict=False):
        align = CENTRE if left else 0
        for number, line in enumerate(wrap(cell, font_style, size, width)):
            if number == len(drawings):
                drawings.append(Drawing())
            drawings[number].text(line, size, left + align * width, tallest * _BASELINE, align)
    return [Piece(d, tallest * 1.12, joined=number > 0) for number, d in enumerate(drawings)]


def _ruled(piece: Piece, measure: Measure, weight: float) -> Piece:
    height = piece.height + 0.9
    piece.drawing.lines([(0, height, measure.width, height)], weight)
    return piece._replace(height=height)


def _as_prose(
    headers: tuple[str, ...], row: tuple[str, ...], note: str, measure: Measure
) -> list[Piece]:
    cells = [f"{head} {cell}" for head, cell in zip(headers[1:], row[1:], strict=True) if cell]
    return paragraph(Paragraph(row[0], " · ".join(filter(None, [*cells, note]))), measure)


def facts(block: Facts, measure: Measure) -> list[Piece]:
    pairs = [(label, answer) for label, answer in block.pairs if answer]
    if not pairs:
        return []
    small = max(SMALLEST_POINTS, measure.body * 0.78)
    left = max(width_of(label, REGULAR, small) for label, _ in pairs) + 2 * _GUTTER
    if left > measure.width * 0.45:
        return [piece for pair in pairs for piece in paragraph(Paragraph(*pair), measure)]
    pieces: list[Piece] = []
    for label, answer in pairs:
        lines = wrap(answer, BOLD, measure.body, measure.width - left)
        first, *others = (line_piece(line, measure.body, left, joined=True) for line in lines)
        first.drawing.text(shape(label, REGULAR), small, 0, measure.body * ASCENT)
        first.drawing.texts.reverse()  # so that the label is read first
        pieces += [first._replace(gap=1.2, joined=False), *others]
        pieces[-1] = _ruled(pieces[-1], measure, THIN)
    return pieces


def strip(block: Strip, measure: Measure) -> list[Piece]:
    if not block.cells:
        return []
    small, body = measure.small, measure.body
    labels = shape(block.key_label, REGULAR), shape(block.value_label, BOLD)
    left = max(label.width for label in labels) * small + 3
    widths = (max(width_of(k, REGULAR, small), width_of(v, BOLD, body)) for k, v in block.cells)
    most = int((measure.width - left) // (max(widths) + 3))
    if most < min(2, len(block.cells)):
        return table(Rows((block.key_label, block.value_label), block.cells), measure)
    across = ceil(len(block.cells) / ceil(len(block.cells) / most))
    pitch = (measure.width - left) / across
    divide = small * LEADING
    height = divide + body * 1.3
    baselines = small * ASCENT, (divide + height + body * CAP_HEIGHT) / 2
    pieces: list[Piece] = []
    for start in range(0, len(block.cells), across):
        cells = block.cells[start : start + across]
        drawing = Drawing()
        right = left + len(cells) * pitch
        drawing.rectangles([Box(left, 0, right, height)], RULE)
        walls = [(left + n * pitch, 0, left + n * pitch, height) for n in range(1, len(cells))]
        drawing.lines([(left, divide, right, divide), *walls], THIN)
        for side, (font_style, size) in enumerate(((REGULAR, small), (BOLD, body))):
            drawing.text(labels[side], small, 0, baselines[side])
            for number, cell in enumerate(cells):
                middle = left + (number + 0.5) * pitch
                drawing.text(shape(cell[side], font_style), size, middle, baselines[side], CENTRE)
        pieces.append(Piece(drawing, height, gap=2, joined=bool(pieces)))
    return pieces
