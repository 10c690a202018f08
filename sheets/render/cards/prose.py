"""Lays out running text on a card, as one piece for each line."""

from sheets.core.card import Names, Note, Paragraph, Steps
from sheets.render.cards.pieces import RULE, Measure, Piece
from sheets.render.lettering.drawing import CENTRE, Drawing
from sheets.render.lettering.ornaments import sized
from sheets.render.lettering.shaping import Line, shape
from sheets.render.lettering.wrapping import wrap, wrap_phrases


def paragraph(block: Paragraph, measure: Measure) -> list[Piece]:
    label, indent = _label(block.label, measure)
    text = wrap(block.text, measure.look.regular, measure.body, measure.width, indent)
    pieces = _run_in(block.label, label, indent, [[line] for line in text], measure)
    # No line is left alone at either end.
    return [piece._replace(joined=n in (1, len(pieces) - 1)) for n, piece in enumerate(pieces)]


def names(block: Names, measure: Measure) -> list[Piece]:
    label, indent = _label(block.label, measure)
    phrases = [f"{name}," for name in block.names[:-1]] + list(block.names[-1:])
    groups = wrap_phrases(phrases, measure.look.regular, measure.body, measure.width, indent)
    pieces = _run_in(block.label, label, indent, groups, measure)
    return [piece._replace(joined=piece.joined or n == 1) for n, piece in enumerate(pieces)]


def note(block: Note, measure: Measure) -> list[Piece]:
    lines = wrap(block.text, measure.look.italic, measure.small, measure.width)
    return [
        line_piece(line, measure.small, measure, inset(line, measure.small, measure), joined=True)
        for line in lines
    ]


def divider(measure: Measure) -> Piece:
    drawing = Drawing()
    drawing.lines([(0, 0, measure.width, 0)], RULE)
    return Piece(drawing, 1)


def inset(line: Line, size: float, measure: Measure) -> float:
    return max(0, measure.width - line.width * size) / 2 if measure.centred else 0


def steps(block: Steps, measure: Measure) -> list[Piece]:
    look, side = measure.look, measure.points * 1.6
    badge, indent = look.ornament(look.design.step), side * 1.25
    pieces: list[Piece] = []
    for number, step in enumerate(block.steps, start=1):
        lines = paragraph(Paragraph(*step), measure._replace(width=measure.width - indent))
        drawing, mark = Drawing(), Drawing(look.spot)
        if badge:
            mark.place(sized(badge, side), (side * 0.9 - badge.width_at(side)) / 2, 0)
        else:
            mark.circle(side * 0.45, side / 2, side * 0.44, RULE * 1.3)
        figure, size = shape(str(number), look.figure_font(str(number))), measure.body * 0.92
        size = max(size, measure.small)
        mark.text(figure, size, side * 0.45, (side + figure.above * size) / 2, CENTRE)
        drawing.place(mark, 0, 0)
        top = (side - look.leading(measure.body)) / 2
        for line in lines:
            drawing.place(line.drawing, indent, top)
            top += line.height
        pieces.append(Piece(drawing, max(side, top), measure.gap * 0.65, joined=True))
    return pieces


def line_piece(
    line: Line, size: float, measure: Measure, x: float = 0, joined: bool = False
) -> Piece:
    drawing = Drawing()
    drawing.text(line, size, x, measure.look.ascent(size))
    return Piece(drawing, measure.look.leading(size), joined=joined)


def continued(label: str, measure: Measure) -> tuple[Piece, ...]:
    """Returns a heading for text that continues, if its label is short enough to repeat."""
    line = shape(f"{label.rstrip(':. ')}, continued", measure.look.italic)
    fits = label.strip() and line.width * measure.small <= measure.width
    return (line_piece(line, measure.small, measure),) if fits else ()


def _label(label: str, measure: Measure) -> tuple[list[Line], float]:
    """Returns a label's lines, and where the text after it starts."""
    lines = wrap(label, measure.look.bold, measure.body, measure.width)
    return lines, (lines[-1].width + 0.4) * measure.body if lines else 0


def _run_in(
    name: str, label: list[Line], indent: float, groups: list[list[Line]], measure: Measure
) -> list[Piece]:
    """Sets text after its label. The lines of each group stay together."""
    size = measure.body
    pieces = [line_piece(line, size, measure) for line in label]
    if label and groups:
        pieces[-1].drawing.text(groups.pop(0)[0], size, indent, measure.look.ascent(size))
    for group in groups:
        pieces += (line_piece(line, size, measure, joined=n > 0) for n, line in enumerate(group))
    heading = continued(name, measure) if len(pieces) > 1 else ()
    return pieces[:1] + [piece._replace(heading=heading) for piece in pieces[1:]]
