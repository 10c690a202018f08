"""Cuts embedded fonts down to the glyphs that are needed, with the HarfBuzz wheel.

Without the system's libharfbuzz-subset WeasyPrint does this in pure Python, which takes longer than
the layout. Our own faces also keep one common set of glyphs, so that nearly every page embeds the
same bytes: they are cut once for each worker, and stored once in a pack.
"""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from sheets.render.fonts import FAMILIES

_COMMON = "".join(map(chr, range(32, 127))) + "\xa0−–—×·•’‘“”…†‡→←↑↓≥≤½é"
_FEATURES = ("tnum", "lnum", "smcp", "c2sc", "liga", "case")


class Fonts(dict[Any, Any]):
    """Takes the place of `Document.fonts`, where WeasyPrint puts each font that it draws with."""

    def __setitem__(self, key: Any, font: Any) -> None:
        if not (font.bitmap or font.png or font.svg or font.colr):
            font.subset = lambda glyphs, hinting: _subset(font, glyphs)
        super().__setitem__(key, font)


def compress_fonts(pdf: Any) -> None:
    """Compresses each cut font once, where pydyf would do it again for every document."""
    for stream in pdf.objects:
        if getattr(stream, "compress", False) and "Length1" in stream.extra:
            stream.stream, stream.compress = [_compressed(*stream.stream)], False
            stream.extra["Filter"] = "/FlateDecode"


def subset(content: bytes, characters: Iterable[str]) -> bytes:
    """Returns a copy of the font with only these characters."""
    request = _request(hb.SubsetFlags.NO_HINTING)
    request.unicode_set.update({ord(character) for character in characters})
    return bytes(hb.subset(hb.Face(content), request).blob.data)


def _subset(font: Any, glyphs: Iterable[int]) -> None:
    content = font.file_content
    if font.family.removeprefix("Sheets ") in FAMILIES:
        font.file_content = _cut_once(content, font.index, _common_glyphs(content).union(glyphs))
    else:  # not kept: each document would leave its own copy of a 20 MB CJK font in the cache
        font.file_content = _cut(content, font.index, frozenset(glyphs))


@lru_cache(maxsize=16)
def _common_glyphs(content: bytes) -> frozenset[int]:
    font = hb.Font(hb.Face(content))
    glyphs: set[int] = set()
    for features in ({}, *({feature: True} for feature in _FEATURES), {"lnum": True, "tnum": True}):
        buffer = hb.Buffer()
        buffer.add_str(" ".join(_COMMON) + " ff fi fl ffi ffl fj ft")
        buffer.guess_segment_properties()
        hb.shape(font, buffer, features)
        glyphs.update(info.codepoint for info in buffer.glyph_infos)
    return frozenset(glyphs)


def _cut(content: bytes, index: int, glyphs: frozenset[int]) -> bytes:
    # The page already refers to glyphs by number, so the numbers must stay.
    flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
    request = _request(flags)
    request.glyph_set.update(set(glyphs))
    return bytes(hb.subset(hb.Face(content, index), request).blob.data)


_cut_once = lru_cache(maxsize=32)(_cut)
_compressed = lru_cache(maxsize=32)(zlib.compress)


def _request(flags: Any) -> Any:
    request = hb.SubsetInput()
    request.flags = flags
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
    return request
