"""Cuts each kind of block into pieces."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from sheets.core import card
from sheets.render.cards import lookups, prose, tables, tracks
from sheets.render.cards.descriptions import description
from sheets.render.cards.pieces import Measure, Piece


def pieces_of(
    blocks: Sequence[card.Block], measure: Measure, key: Sequence[tuple[str, str]] = ()
) -> list[Piece]:
    """The pieces of the blocks, then the meaning of each sign in `key` that they use."""
    used = [f"{sign} {meaning}" for sign, meaning in key if any(_has(b, sign) for b in blocks)]
    noted = [*blocks, card.Note("  ".join(used))] if used else blocks
    return [piece for block in noted for piece in _pieces(block, measure)]


@lru_cache(maxsize=4096)
def _has(block: card.Block, sign: str) -> bool:
    return sign in repr(block)


@lru_cache(maxsize=4096)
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
        case _:
            assert_never(block)
    gap = measure.gap * (0.55 if isinstance(block, card.Paragraph | card.Names | card.Note) else 1)
    joined = isinstance(block, card.Note)
    return [p._replace(gap=gap, joined=joined, opens_block=True) for p in pieces[:1]] + pieces[1:]
