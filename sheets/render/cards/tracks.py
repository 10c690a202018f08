"""Draws tick boxes on a card: tracks in groups of five, and single labelled boxes."""

from functools import lru_cache

from sheets.core.card import Boxes, Paragraph, Ticks, Track
from sheets.core.units import GROUP, SMALLEST_POINTS
from sheets.render.cards.pieces import RULE, Measure, Piece
from sheets.render.cards.prose import continued, line_piece, paragraph
from sheets.render.lettering.drawing import CENTRE, MM, Box, Drawing, Segment
from sheets.render.lettering.ornaments import sized
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.wrapping import CAP_HEIGHT, width_of, wrap

_SMALLEST_BOX = 3.55 * MM
_GROUP_GAP = 0.9 * MM
# A hexagon's height, for a width of 1.
_HEX = 1.155
# Heavier than a box's own line, so that a poor copy still tells the two apart.
_STROKE = 1.0
# A whole track of so few hexagons has room to be drawn larger.
_FEW, _LARGER = 7, 1.38


def _box_side(measure: Measure) -> float:
    """Returns a box's size, which grows with the type while three groups still fit in a row."""
    three_groups = (measure.width - 2 * _GROUP_GAP) / (3 * GROUP) - 0.01
    return max(_SMALLEST_BOX, min(measure.points * 1.4, three_groups))


def track(block: Track, measure: Measure) -> list[Piece]:
    pieces = [
        piece for part in block.parts for piece in _part(part, measure, len(block.parts) == 1)
    ]
    # Kept whole where it can be: a track is crossed off in order.
    return pieces[:1] + [piece._replace(joined=True) for piece in pieces[1:]]


def _part(part: Boxes, measure: Measure, alone: bool) -> list[Piece]:
    """The label takes the place of the first group of boxes, or a line if it is too long."""
    look, side = measure.look, _box_side(measure)
    size = SMALLEST_POINTS * look.text_scale
    widths = [max(side, width_of(mark, look.regular, size) + 4.2) for mark in part.marks]
    if max(widths, default=0) > measure.width:
        label_first = paragraph(Paragraph(part.label, part.ending), measure)
        return label_first + ticks(Ticks(part.marks), measure)
    indent, height = GROUP * side + _GROUP_GAP, side * (_HEX if part.shape == "hex" else 1)
    gap = _GROUP_GAP
    if all(part.marks) and 0 < sum(widths) <= measure.width - indent:
        # One row of marked boxes needs no counting, and grows to be easy to mark.
        gap, extra = 0, min(side * 0.6, (measure.width - indent - sum(widths)) / len(widths))
        widths, height = [width + extra for width in widths], height * (1 if measure.bare else 1.5)
    elif part.shape == "hex" and not measure.tight and len(widths) <= _FEW and alone:
        widths, height = [width * _LARGER for width in widths], height * _LARGER

    def across(start: int, left: float) -> int:
        """How many boxes fit from `left`: the rest, or whole groups, or less than one group."""
        count = 0
        while start + count < len(widths):
            left += widths[start + count] + gap * (count > 0 and count % GROUP == 0)
            if left > measure.width + 0.01:
                return count // GROUP * GROUP or count
            count += 1
        return count

    label, pieces = shape(part.label, look.bold), []
    # A box or two too many are not worth another face, if the label leaves room for them.
    flush = measure.width - sum(widths) - (len(widths) - 1) // GROUP * gap
    if measure.bare and label.width * measure.body + 2.5 <= flush < indent:
        indent = flush
    if measure.centred and alone and len(widths) <= GROUP:
        indent = min(label.width * measure.body + 6, measure.width / 2)
    label_size = min(measure.body, (indent - 4) / max(label.width, 0.1))
    if label_size < size or across(0, indent) < min(GROUP, len(widths)):
        pieces, indent = paragraph(Paragraph(part.label, ""), measure), 0
    # Later rows keep clear of the label, unless that would take too many.
    hangs = len(widths) <= across(0, indent) * (1 if measure.bare else 3)
    baseline, start, left = (height + measure.points * CAP_HEIGHT) / 2, 0, indent
    while True:
        drawing, left = Drawing(), left if across(start, left) or not widths else 0
        count = across(start, left)
        if indent and not start:
            drawing.text(label, label_size, 0, baseline)
        row = list(enumerate(widths[start : start + count], start))
        right = _boxes(drawing, part, row, left, height, gap, measure)
        heading = continued(part.label, measure) if start else ()
        pieces.append(
            Piece(drawing, height, 1.2 if start else max(1.6, measure.gap * 0.7), heading=heading)
        )
        start, left = start + count, indent * hangs
        if start >= len(widths):
            break
    if measure.centred and alone and indent and len(pieces) == 1 and not part.ending:
        middle = Drawing()
        middle.place(drawing, (measure.width - right) / 2, 0)
        return [pieces[0]._replace(drawing=middle)]
    ending = shape(part.ending, look.italic)
    if right + 3 + ending.width * measure.small <= measure.width:
        drawing.text(ending, measure.small, right + 3, baseline - 0.3)
    else:
        lines = wrap(part.ending, look.italic, measure.small, measure.width - left)
        pieces += (line_piece(line, measure.small, measure, left) for line in lines)
    return pieces


def _boxes(
    drawing: Drawing,
    part: Boxes,
    row: list[tuple[int, float]],
    right: float,
    height: float,
    gap: float,
    measure: Measure,
) -> float:
    """Draws boxes, each given by its number and width, after `right`. Returns where they end."""
    look, squares = measure.look, []
    size, weight = SMALLEST_POINTS * look.text_scale, RULE * (2 if part.heavy else 1)
    # In a tall box the mark is at the top, where a pencilled cross leaves it legible.
    baseline = min((height + SMALLEST_POINTS * CAP_HEIGHT) / 2, SMALLEST_POINTS * CAP_HEIGHT + 2.2)
    for place, (number, width) in enumerate(row):
        left = right + gap * (place > 0 and place % GROUP == 0)
        box = Box(left, 0, right := left + width, height)
        if part.shape == "hex":
            drawing.place(_hexagon(width, height, weight), left, 0)
            box = Box(left + 0.6, height * 0.12, right - 0.6, height * 0.88)
        else:
            squares.append(box)
        if number < part.starred + part.crossed:
            drawing.lines(_cross(box, starred=number < part.starred), _STROKE)
        elif number == len(part.marks) - 1 and (badge := look.ornament(part.last_badge)):
            side = width * 0.72
            drawing.place(sized(badge, side), left + (width - side) / 2, (height - side) / 2)
        elif mark := part.marks[number]:
            drawing.text(shape(mark, look.regular), size, left + width / 2, baseline, CENTRE)
    drawing.rectangles(squares, weight)
    return right


@lru_cache(maxsize=32)
def _hexagon(width: float, height: float, weight: float) -> Drawing:
    drawing = Drawing()
    corners = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
    drawing.polygon([(x * width, y * height) for x, y in corners], weight, None)
    return drawing


def _cross(box: Box, starred: bool) -> list[Segment]:
    """Returns the strokes of a cross, which stop short of the box so that neighbours stay apart."""
    left, top, right, bottom = box.left + 1.5, box.top + 1.5, box.right - 1.5, box.bottom - 1.5
    x, y = (left + right) / 2, (top + bottom) / 2
    upright = [(x, top - 0.5, x, bottom + 0.5), (left - 0.5, y, right + 0.5, y)] if starred else []
    return [(left, top, right, bottom), (left, bottom, right, top), *upright]


def ticks(block: Ticks, measure: Measure) -> list[Piece]:
    side, size, regular = _box_side(measure), measure.body, measure.look.regular
    indent = side + 2.6
    baseline = (side + measure.points * CAP_HEIGHT) / 2
    pieces: list[Piece] = []
    left = measure.width
    for label in block.labels:
        first, *others = wrap(label, regular, size, measure.width - indent) or [shape("", regular)]
        width = indent + first.width * size
        if others or left + width > measure.width:
            height = baseline + measure.look.leading(size) - measure.look.ascent(size)
            pieces.append(
                Piece(Drawing(), height if others else max(side, height), gap=measure.gap * 0.6)
            )
            left = 0
        pieces[-1].drawing.rectangles([Box(left, 0, left + side, side)], RULE)
        pieces[-1].drawing.text(first, size, left + indent, baseline)
        pieces += [line_piece(line, size, measure, indent, joined=True) for line in others]
        after = max(left + width + size * 0.7, GROUP * side + _GROUP_GAP)
        left = measure.width if others else after
    return pieces
