"""Shapes one line of text into positioned glyphs, with HarfBuzz.

Words are shaped one by one, so a line is as wide as its words and spaces, and most are cached.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from sheets.render.fonts import BODY
from sheets.render.lettering.direction import in_visual_order, levels, starts_right_to_left
from sheets.render.lettering.typefaces import FontStyle, Typeface, hb, own, typeface_for

_WORDS = re.compile(" |[^ ]+")
_BLANKS = re.compile("[ \t\n\r\v\f\x85\u2028\u2029]+")
# Joiners, direction marks and variation selectors: they guide shaping and need no glyph.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\U000e0000-\U000e0fff]"
)
_FEATURES = {"lnum": True, "liga": False}
# Some display fonts have so thin a space that `Broo 1` reads as one word.
_NARROWEST_DISPLAY_SPACE = 220
# What a glyph reads as when the others of its cluster already carry the text.
_NO_TEXT = "\u200b"


class Glyph(NamedTuple):
    number: int
    text: str
    advance: int
    x_offset: int
    y_offset: int


@dataclass(eq=False, slots=True)
class Run:
    """Holds glyphs of one font, from left to right, measured in ems."""

    typeface: Typeface
    glyphs: list[Glyph]
    width: float
    above: float
    below: float
    missing: str


@dataclass(eq=False, slots=True)
class Line:
    """Holds runs from left to right, in ems. `above` and `below` are how far the ink reaches."""

    text: str
    runs: list[Run]
    width: float
    above: float
    below: float


def words_of(text: str) -> list[str]:
    return [word for word in _BLANKS.split(text) if word]


@lru_cache(maxsize=4096)
def shape(text: str, font_style: FontStyle, right_to_left: bool | None = None) -> Line:
    """Shapes a line. `right_to_left` defaults to the direction of its first letter."""
    text = _BLANKS.sub(" ", text)
    if right_to_left is None:
        right_to_left = starts_right_to_left(text)
    if text.isascii() and not right_to_left:
        runs = [run for word in _WORDS.findall(text) for run in _word(word, font_style, False)]
    else:
        runs = in_visual_order(list(_levelled_runs(text, font_style, right_to_left)))
    width = above = below = 0.0
    for run in runs:
        width += run.width
        above, below = max(above, run.above), max(below, run.below)
    return Line(text, runs, width, above, below)


def clusters(text: str) -> list[str]:
    """Splits text into letters with their marks and joiners, which must never be parted."""
    found: list[str] = []
    for character in text:
        attached = unicodedata.category(character)[0] == "M" or _INVISIBLE.match(character)
        if found and attached:
            found[-1] += character
        else:
            found.append(character)
    return found


def _levelled_runs(
    text: str, font_style: FontStyle, right_to_left: bool
) -> Iterator[tuple[int, Run]]:
    start = 0
    for level, group in groupby(levels(text, right_to_left)):
        end = start + len(list(group))
        for word in _WORDS.findall(text[start:end]):
            yield from ((level, run) for run in _word(word, font_style, level % 2 == 1))
        start = end


@lru_cache(maxsize=4096)
def _word(word: str, font_style: FontStyle, backwards: bool) -> list[Run]:
    """Shapes a word, and returns its runs in reading order."""
    tabular = font_style.family == BODY
    if own(font_style).has(word):
        return [_run(word, own(font_style), backwards, tabular)]
    chosen = [choice for cluster in clusters(word) for choice in _choose(cluster, font_style)]
    runs = []
    for typeface, group in groupby(chosen, key=lambda choice: choice[1]):
        text = "".join(characters for characters, _ in group)
        if typeface is None:
            runs.append(Run(own(font_style), [], 0, 0, 0, missing=_INVISIBLE.sub("", text)))
        else:
            runs.append(_run(text, typeface, backwards, tabular))
    return runs


def _choose(cluster: str, font_style: FontStyle) -> list[tuple[str, Typeface | None]]:
    if typeface := typeface_for(_INVISIBLE.sub("", cluster), font_style):
        return [(cluster, typeface)]
    return [(c, typeface_for(_INVISIBLE.sub("", c), font_style)) for c in cluster]


def _run(text: str, typeface: Typeface, backwards: bool, tabular: bool) -> Run:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.language = "en"  # or the locale would choose
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.guess_segment_properties()
    # Only in words with figures: the feature also widens spaces and punctuation.
    figures = tabular and any(map(str.isdigit, text))
    hb.shape(typeface.font, buffer, {**_FEATURES, "tnum": figures})
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    ends = [*starts[1:], len(text)]
    unread = {start: text[start:end] for start, end in zip(starts, ends, strict=False)}
    glyphs, width, above, below = [], 0, 0, 0
    for info, position in zip(infos, buffer.glyph_positions or (), strict=True):
        x_offset, y_offset, advance, _ = position.position
        if text == " " and not tabular:
            advance = max(advance, _NARROWEST_DISPLAY_SPACE)
        read_as = unread.pop(info.cluster, _NO_TEXT)
        glyphs.append(Glyph(info.codepoint, read_as, advance, x_offset, y_offset))
        _, ink_above, ink_below = typeface.metrics(info.codepoint)
        above, below = max(above, ink_above + y_offset), max(below, ink_below - y_offset)
        width += advance
    return Run(typeface, glyphs, width / 1000, above / 1000, below / 1000, missing="")
