"""Cuts each kind of block into pieces."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from sheets.core import card
from sheets.render.cards import lookups, prose, tables, tracks
from sheets.render.cards.descriptions import description
from sheets.render.cards.pieces import Measure, Piece


def pieces_of(blocks: Sequence[card.Block], measure: Measure) -> list[Piece]:
    return [piece for block in blocks for piece in _pieces(block, measure)]


def uses(blocks: Sequence[card.Block], sign: str) -> bool:
    return any(_has(block, sign) for block in blocks)


def with_key(
    blocks: Sequence[card.Block], key: Sequence[tuple[str, str]], last: bool = False
) -> Sequence[card.Block]:
    """Explains the signs that are used: under the last block that has one, or `last` of all."""
    if not (used := {sign: meaning for sign, meaning in key if uses(blocks, sign)}):
        return blocks
    marked = (n for n, block in enumerate(blocks, 1) if any(_has(block, sign) for sign in used))
    end = len(blocks) if last else max(marked)
    note = card.Note(" · ".join(map(" ".join, used.items())))
    return [*blocks[:end], note, *blocks[end:]]


@lru_cache(maxsize=512)
def _has(block: card.Block, sign: str) -> bool:
    return sign in repr(block)


@lru_cache(maxsize=512)
def _pieces(block: card.Block, measure: Measure) -> list[Piece]:
    match block:
        case card.Rows():
            pieces = tables.table(block, measure)
        case card.Strip():
            pieces = lookups.strip(block, measure)
        case card.Lookup():
            pieces = lookups.lookup(block, measure)
        case card.Paragraph():
            pieces = prose.paragraph(block, measure)
        case card.Names():
            pieces = prose.names(block, measure)
        case card.Steps():
            pieces = prose.steps(block, measure)
        case card.Note():
            pieces = prose.note(block, measure)
        case card.Facts():
            pieces = tables.facts(block, measure)
        case card.Description():
            pieces = description(block, measure)
        case card.Track():
            pieces = tracks.track(block, measure)
        case card.Ticks():
            pieces = tracks.ticks(block, measure)
        case card.Divider():
            pieces = [prose.divider(measure)]
        case _:
            assert_never(block)
    gap = measure.gap * (0.55 if isinstance(block, card.Paragraph | card.Names | card.Note) else 1)
    joined = isinstance(block, card.Note)
    return [p._replace(gap=gap, joined=joined, opens_block=True) for p in pieces[:1]] + pieces[1:]
