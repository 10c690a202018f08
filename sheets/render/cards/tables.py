"""Draws tables, and lists of facts, on a card."""

from itertools import accumulate, zip_longest

from sheets.core.card import Facts, Paragraph, Rows
from sheets.core.units import SMALLEST_POINTS
from sheets.render.cards.pieces import INSET, RULE, THIN, Measure, Piece, bar
from sheets.render.cards.prose import line_piece, paragraph
from sheets.render.lettering.drawing import CENTRE, Drawing
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import FontStyle
from sheets.render.lettering.wrapping import CAP_HEIGHT, widest_word, width_of, wrap

_GUTTER = 3.5
_BASELINE = 0.88
_Style = tuple[FontStyle, float]


def table(block: Rows, measure: Measure) -> list[Piece]:
    count = max(map(len, (block.headers, *block.rows)))
    if not block.rows or not count:
        return []
    headers, *rows = (row + ("",) * (count - len(row)) for row in (block.headers, *block.rows))
    look = measure.look
    head_styles = [(look.bold, measure.small)] * count
    styles = [(look.regular, measure.body)] * count
    for column in (0, block.strong_column):
        if column is not None and column < count:
            styles[column] = (look.bold, measure.body * (1.15 if column else 1))
    widths = _widths([(headers, head_styles), *((row, styles) for row in rows)], measure)
    noted = list(zip_longest(rows, block.notes[: len(rows)], fillvalue=""))
    if widths is None:
        prose = [p for row, note in noted for p in _as_prose(headers, tuple(row), note, measure)]
        return paragraph(Paragraph("", headers[0]), measure) + prose

    heading = _row(headers, head_styles, widths, measure)
    if len(heading) == 1:
        heading = [_on_a_bar(headers, widths, measure)]
    elif heading:
        heading[-1] = _ruled(heading[-1], measure, RULE)
    pieces = list(heading)
    for number, (row, note) in enumerate(noted):
        lines = _row(tuple(row), styles, widths, measure)
        after_name = width_of(row[0], *styles[0]) + _GUTTER
        if note and lines and after_name + width_of(note, look.italic, measure.small) <= widths[0]:
            baseline = max(size for _, size in styles) / look.text_scale * _BASELINE
            lines[0].drawing.text(shape(note, look.italic), measure.small, after_name, baseline)
        else:
            below = wrap(note, look.italic, measure.small, measure.width)
            lines += [line_piece(line, measure.small, measure, joined=True) for line in below]
        if lines:
            lines[0] = lines[0]._replace(
                gap=measure.gap * 0.35, joined=number == 0 and bool(heading)
            )
            if number < len(noted) - 1 or not measure.tight:
                lines[-1] = _ruled(lines[-1], measure, THIN)
            pieces += [line._replace(heading=tuple(heading)) for line in lines]
    return pieces


def _widths(
    rows: list[tuple[tuple[str, ...], list[_Style]]], measure: Measure
) -> list[float] | None:
    """Returns the columns' widths, or None if they cannot stand side by side."""
    columns = list(zip(*(zip(*row, strict=True) for row in rows), strict=True))
    room = measure.width - _GUTTER * (len(columns) - 1) - 1
    wanted = [max(width_of(text, *style) for text, style in column) for column in columns]
    if (spare := room - sum(wanted)) >= 0:
        air = min(spare / (len(columns) + 4), measure.body)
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


def _row(
    cells: tuple[str, ...], styles: list[_Style], widths: list[float], measure: Measure
) -> list[Piece]:
    tallest = max(size for _, size in styles) / measure.look.text_scale
    lefts = accumulate((width + _GUTTER for width in widths), initial=0.0)
    drawings: list[Drawing] = []
    for cell, (font_style, size), width, left in zip(cells, styles, widths, lefts, strict=False):
        align = CENTRE if left else 0
        for number, line in enumerate(wrap(cell, font_style, size, width)):
            if number == len(drawings):
                drawings.append(Drawing())
            drawings[number].text(line, size, left + align * width, tallest * _BASELINE, align)
    return [Piece(d, tallest * 1.12, joined=number > 0) for number, d in enumerate(drawings)]


def _on_a_bar(heads: tuple[str, ...], widths: list[float], measure: Measure) -> Piece:
    drawing, height = bar(measure)
    look, left = measure.look, 0.0
    baseline = (height + measure.small / look.text_scale * CAP_HEIGHT) / 2
    for head, width in zip(heads, widths, strict=True):
        x, align = (left + width / 2, CENTRE) if left else (INSET, 0)
        drawing.text(shape(head, look.bold), measure.small, x, baseline, align, white=True)
        left += width + _GUTTER
    return Piece(drawing, height + 0.6)


def _ruled(piece: Piece, measure: Measure, weight: float) -> Piece:
    height = piece.height + 0.9
    piece.drawing.lines([(0, height, measure.width, height)], weight)
    return piece._replace(height=height)


def _as_prose(
    headers: tuple[str, ...], row: tuple[str, ...], note: str, measure: Measure
) -> list[Piece]:
    cells = [f"{head} {cell}" for head, cell in zip(headers[1:], row[1:], strict=True) if cell]
    return paragraph(Paragraph(row[0], " · ".join(filter(None, [*cells, note]))), measure)


def _facts_abreast(pairs: list[tuple[str, str]], large: bool, measure: Measure) -> list[Piece]:
    """Sets each answer under its label, in one row or else in twos. Empty if they are too long."""
    look, across = measure.look, len(pairs)
    small = SMALLEST_POINTS * look.text_scale * max(1, measure.points / 9)
    sizes = [measure.body * share for share in (1.5, 1.25) * large + (1, 0.9, 0.8)]
    for size in (max(small, size) for size in sizes):
        widths = [
            max(width_of(a, look.italic, small), width_of(b, look.bold, size)) for a, b in pairs
        ]
        # Large answers need more room between them, not to read as one.
        if sum(widths) + (3 if size > measure.body else 1.3) * _GUTTER * across <= measure.width:
            break
    else:
        across, widths = 2, [max(widths)] * len(pairs)
        if 2 * (widths[0] + _GUTTER) > measure.width:
            return []
    pieces, top = [], look.leading(small) * 0.95 * any(label for label, _ in pairs)
    for start in range(0, len(pairs), across):
        row, drawing, left = slice(start, start + across), Drawing(), 0.0
        air = (measure.width - sum(widths[row])) / len(widths[row])
        for (label, answer), width in zip(pairs[row], widths[row], strict=True):
            middle, left = left + (width + air) / 2, left + width + air
            drawing.text(shape(label, look.italic), small, middle, look.ascent(small), CENTRE)
            drawing.text(shape(answer, look.bold), size, middle, top + look.ascent(size), CENTRE)
        pieces.append(Piece(drawing, top + look.leading(size) + 1, gap=0.5, joined=True))
    return [*pieces[:-1], _ruled(pieces[-1], measure, THIN)] if top else pieces


def facts(block: Facts, measure: Measure) -> list[Piece]:
    pairs = [(label, answer) for label, answer in block.pairs if answer]
    if not pairs:
        return []
    if abreast := _facts_abreast(pairs, block.large, measure):
        return abreast
    small, look = measure.small, measure.look
    left = max(width_of(label, look.italic, small) for label, _ in pairs) + 2 * _GUTTER
    if left > measure.width * 0.45:
        return [piece for pair in pairs for piece in paragraph(Paragraph(*pair), measure)]
    pieces: list[Piece] = []
    for label, answer in pairs:
        lines = wrap(answer, look.bold, measure.body, measure.width - left)
        first, *others = (
            line_piece(line, measure.body, measure, left, joined=True) for line in lines
        )
        first.drawing.text(shape(label, look.italic), small, 0, look.ascent(measure.body))
        first.drawing.texts.reverse()  # so that the label is read first
        pieces += [first._replace(gap=1.2, joined=False), *others]
        pieces[-1] = _ruled(pieces[-1], measure, THIN)
    return pieces
