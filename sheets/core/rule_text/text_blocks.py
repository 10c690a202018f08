"""The parts of a text that may hold bold, italics, lists and tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Span(NamedTuple):
    """Words in one style. They may hold line breaks."""

    text: str
    bold: bool = False
    italic: bool = False


Spans = tuple[Span, ...]


@dataclass(frozen=True)
class Paragraph:
    spans: Spans


@dataclass(frozen=True)
class Listing:
    """Each item has its marker, such as `•` or `3.`, and its own blocks."""

    items: tuple[tuple[str, tuple["Block", ...]], ...]


@dataclass(frozen=True)
class TextTable:
    """The first row is the head. Each column's alignment is left, center or right."""

    rows: tuple[tuple[Spans, ...], ...]
    alignments: tuple[str, ...]


Block = Paragraph | Listing | TextTable


def unstyled(spans: Spans) -> str:
    return "".join(span.text for span in spans)


def lines_of(blocks: Sequence[Block]) -> Iterator[str]:
    """The blocks as plain lines: one for each line of prose, item of a list and row of a table."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield from unstyled(block.spans).split("\n")
        elif isinstance(block, TextTable):
            yield from (" · ".join(unstyled(cell) or "–" for cell in row) for row in block.rows)
        else:
            for marker, inside in block.items:
                first, *rest = list(lines_of(inside)) or [""]
                yield f"{marker} {first}".rstrip()
                yield from (f"  {line}" for line in rest)
