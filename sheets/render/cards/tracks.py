"""Draws tick boxes on a card: tracks in groups of five, and single labelled boxes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sheets.core.card import Boxes, Paragraph, Ticks, Track
from sheets.core.units import GROUP, SMALLEST_POINTS
from sheets.render.cards.pieces import RULE, Measure, Piece
from sheets.render.cards.prose import continued, line_piece, paragraph
from sheets.render.lettering.drawing import CENTRE, MM, Box, Drawing, Segment
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import BOLD, REGULAR
from sheets.render.lettering.wrapping import CAP_HEIGHT, LEADING, width_of, wrap

_SMALLEST_BOX = 3.55 * MM
_GROUP_GAP = 1 * MM
_PART_GAP = 2 * MM
# Heavier than a box's own line, so that a poor copy still tells the two apart.
_STROKE = 1.0


class _Stretch(NamedTuple):
    """Holds as much of a track's part as fits one row. `lefts` has an entry for each mark."""

    label: str
    marks: tuple[str, ...]
    lefts: list[float]
    box_width: float
    width: float
    # How many of its first boxes are starred, and how many are starred or crossed.
    starred: int
    used: int


def _box_side(measure: Measure) -> float:
    """Returns a box's size, which grows with the type while three groups still fit in a row."""
    three_groups = (measure.width - 2 * _GROUP_GAP) / (3 * GROUP) - 0.01
    return max(_SMALLEST_BOX, min(measure.body * 1.4, three_groups))


def track(block: Track, measure: Measure) -> list[Piece]:
    pieces: list[Piece] = []
    row: list[tuple[float, _Stretch]] = []
    heading: tuple[Piece, ...] = ()

    def end_row() -> None:
        if row:
            pieces.append(_draw_row(row, measure)._replace(heading=heading))
            row.clear()

    for part in block.parts:
        label = part.label
        widest = max((width_of(m, REGULAR, SMALLEST_POINTS) for m in set(part.marks)), default=0)
        if widest + 2 > measure.width:
            end_row()
            pieces += paragraph(Paragraph(label, ""), measure) + ticks(Ticks(part.marks), measure)
            continue
        if width_of(label, BOLD, measure.small) > measure.width:
            end_row()
            lines = wrap(label, BOLD, measure.small, measure.width)
            pieces += [line_piece(line, measure.small) for line in lines[:-1]]
            label = lines[-1].text
        box_width = max(_box_side(measure), widest + 1.6)
        for number, stretch in enumerate(
            _stretches(replace(part, label=label), box_width, measure)
        ):
            left = row[-1][0] + row[-1][1].width + _PART_GAP if row else 0
            if number or left + stretch.width > measure.width:
                end_row()
                left = 0
            if not row:
                heading = continued(part.label, measure) if number else ()
            row.append((left, stretch))
    end_row()
    # Kept whole where it can be: a track is crossed off in order.
    return pieces[:1] + [piece._replace(joined=True) for piece in pieces[1:]]


def _stretches(part: Boxes, box_width: float, measure: Measure) -> Iterator[_Stretch]:
    groups = int((measure.width + _GROUP_GAP) // (GROUP * box_width + _GROUP_GAP))
    across = groups * GROUP or int(measure.width // box_width)
    for start in range(0, max(len(part.marks), 1), across):
        marks = part.marks[start : start + across]
        lefts = [n * box_width + n // GROUP * _GROUP_GAP for n in range(len(marks))]
        label = "" if start else part.label
        width = max(lefts[-1] + box_width if marks else 0, width_of(label, BOLD, measure.small))
        starred = part.starred - start
        yield _Stretch(label, marks, lefts, box_width, width, starred, starred + part.crossed)


def _draw_row(row: list[tuple[float, _Stretch]], measure: Measure) -> Piece:
    drawing = Drawing()
    top = measure.small * 1.15 if any(stretch.label for _, stretch in row) else 0
    side = _box_side(measure)
    baseline = top + (side + SMALLEST_POINTS * CAP_HEIGHT) / 2
    boxes = []
    for left, stretch in row:
        drawing.text(shape(stretch.label, BOLD), measure.small, left, measure.small * 0.82)
        for number, (mark, offset) in enumerate(zip(stretch.marks, stretch.lefts, strict=True)):
            x = left + offset
            boxes.append(Box(x, top, x + stretch.box_width, top + side))
            if number < stretch.used:
                drawing.lines(_cross(boxes[-1], starred=number < stretch.starred), _STROKE)
            elif mark:
                middle = x + stretch.box_width / 2
                drawing.text(shape(mark, REGULAR), SMALLEST_POINTS, middle, baseline, CENTRE)
    drawing.rectangles(boxes, RULE)
    if len(row) > 1 and not row[0][1].label:
        # The end of one part shares this row with the next: a bar keeps them apart.
        bar = row[1][0] - _PART_GAP / 2
        drawing.lines([(bar, min(top, 1), bar, top + side)], 1.4)
    return Piece(drawing, top + (side if boxes else 0), gap=0.7 * MM)


def _cross(box: Box, starred: bool) -> list[Segment]:
    """Returns the strokes of a cross, which stop short of the box so that neighbours stay apart."""
    left, top, right, bottom = box.left + 1.5, box.top + 1.5, box.right - 1.5, box.bottom - 1.5
    x, y = (left + right) / 2, (top + bottom) / 2
    upright = [(x, top - 0.5, x, bottom + 0.5), (left - 0.5, y, right + 0.5, y)] if starred else []
    return [(left, top, right, bottom), (left, bottom, right, top), *upright]


def ticks(block: Ticks, measure: Measure) -> list[Piece]:
    side, size = _box_side(measure), measure.body
    indent = side + 2.2
    baseline = (side + size * CAP_HEIGHT) / 2
    pieces: list[Piece] = []
    left = measure.width
    for label in block.labels:
        first, *others = wrap(label, REGULAR, size, measure.width - indent) or [shape("", REGULAR)]
        width = indent + first.width * size
        if others or left + width > measure.width:
            pieces.append(Piece(Drawing(), max(side, size * LEADING), gap=0.7 * MM))
            left = 0
        pieces[-1].drawing.rectangles([Box(left, 0, left + side, side)], RULE)
        pieces[-1].drawing.text(first, size, left + indent, baseline)
        pieces += [line_piece(line, size, indent, joined=True) for line in others]
        left = measure.width if others else left + width + size * 0.7
    return pieces
