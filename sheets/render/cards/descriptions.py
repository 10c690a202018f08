"""Lays out text that has bold, italics, lists and tables on a card."""

import re
from collections.abc import Iterator, Sequence

from sheets.core.card import Description, Rows
from sheets.core.rule_text import markdown
from sheets.core.rule_text.text_blocks import Block, Listing, Paragraph, Spans, TextTable, unstyled
from sheets.render.cards.look import Look
from sheets.render.cards.pieces import Measure, Piece
from sheets.render.cards.prose import inset, line_piece
from sheets.render.cards.tables import table
from sheets.render.lettering.direction import starts_right_to_left
from sheets.render.lettering.shaping import Line, shape
from sheets.render.lettering.wrapping import widest_word, width_of, wrap

_SPACES = re.compile(r"( +|\n)")
_MOST_CENTRED = 140
_LINE_BREAK: list[Line] = []


def description(block: Description, measure: Measure) -> list[Piece]:
    blocks = markdown.blocks(block.text)
    if len(blocks) > 1 or len(block.text) > _MOST_CENTRED or "\n" in block.text.strip():
        measure = measure._replace(centred=False)
    return _blocks(blocks, measure, 0)


def _blocks(blocks: Sequence[Block], measure: Measure, indent: float) -> list[Piece]:
    pieces: list[Piece] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            own = _paragraph(block.spans, measure, indent)
        elif isinstance(block, Listing):
            own = _listing(block, measure, indent)
        else:
            own = _table(block, measure)
        pieces += [piece._replace(gap=measure.gap, joined=False) for piece in own[:1]] + own[1:]
    return pieces


def _paragraph(spans: Spans, measure: Measure, indent: float) -> list[Piece]:
    size, width = measure.body, measure.width - indent
    text = unstyled(spans)
    # Styled words are set from left to right, so right-to-left text goes without its styles.
    backwards = not text.isascii() and any(map(starts_right_to_left, text.split()))
    if backwards or not any(span.bold or span.italic for span in spans):
        lines = wrap(text, measure.look.regular, size, width)
        if measure.centred and len(lines) > 1:
            # Lines of about one length, so that no word is left alone on the last.
            even = sum(line.width for line in lines) * size / len(lines) + 2.2 * size
            evened = wrap(text, measure.look.regular, size, min(width, even))
            if len(evened) == len(lines) and widest_word(text, measure.look.regular, size) < even:
                lines = evened
    else:
        lines = [_joined(parts) for parts in _broken(spans, width / size, measure.look) if parts]
    # No line is left alone at either end.
    return [
        line_piece(
            line,
            size,
            measure,
            indent or inset(line, size, measure),
            joined=number in (1, len(lines) - 1),
        )
        for number, line in enumerate(lines)
    ]


def _words(spans: Spans, width: float, look: Look) -> Iterator[list[Line]]:
    """Yields each word as its parts, since the style may change inside one."""
    word: list[Line] = []
    for span in spans:
        style = look.bold if span.bold else look.italic if span.italic else look.regular
        for text in filter(None, _SPACES.split(span.text)):
            parts = wrap(text, style, 1, width)
            if not parts and word:
                yield word
                word = []
            if text == "\n":
                yield _LINE_BREAK
            for part in parts:
                if word and sum(one.width for one in word) + part.width > width:
                    yield from (word, _LINE_BREAK)
                    word = []
                word.append(part)
    if word:
        yield word


def _broken(spans: Spans, width: float, look: Look) -> Iterator[list[Line]]:
    space = shape(" ", look.regular)
    line: list[Line] = []
    for word in _words(spans, width, look):
        longer = [*line, space, *word] if line else word
        if word is _LINE_BREAK or sum(part.width for part in longer) > width:
            yield line
            line = word
        else:
            line = longer
    yield line


def _joined(parts: list[Line]) -> Line:
    return Line(
        "".join(part.text for part in parts),
        [run for part in parts for run in part.runs],
        sum(part.width for part in parts),
        max(part.above for part in parts),
        max(part.below for part in parts),
    )


def _listing(listing: Listing, measure: Measure, indent: float) -> list[Piece]:
    size, regular = measure.body, measure.look.regular
    step = max(width_of(marker, regular, size) for marker, _ in listing.items) + size * 0.4
    # Lists inside lists stop moving right when half the width is gone.
    indent = max(0, min(indent, measure.width / 2 - step))
    pieces: list[Piece] = []
    for marker, inside in listing.items:
        own = _blocks(inside, measure, indent + step)
        if not own or not isinstance(inside[0], Paragraph):
            own.insert(0, line_piece(shape("", regular), size, measure))
        own[0].drawing.text(shape(marker, regular), size, indent, measure.look.ascent(size))
        own[0].drawing.texts.reverse()  # so that the marker is read first
        pieces += [own[0]._replace(gap=0.8), *own[1:]]
    return pieces


def _table(block: TextTable, measure: Measure) -> list[Piece]:
    head, *rows = (tuple(map(unstyled, row)) for row in block.rows)
    return table(
        Rows(head, tuple(rows) or (("",),)),
        measure._replace(points=measure.small / measure.look.text_scale),
    )
