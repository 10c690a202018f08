"""Breaks text into lines, and chooses a size at which it fits."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.core.units import SMALLEST_POINTS
from sheets.render.lettering.direction import starts_right_to_left
from sheets.render.lettering.shaping import Line, clusters, shape, words_of
from sheets.render.lettering.typefaces import FontStyle

LEADING = 1.2
# From the top of a line to its baseline, and the height of capitals and figures, in ems.
ASCENT = 0.92
CAP_HEIGHT = 0.69
_ROUNDING = 1e-6


class FittedText(NamedTuple):
    """Holds lines and the size that was chosen for them."""

    lines: list[Line]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def width_of(text: str, font_style: FontStyle, size: float) -> float:
    return shape(text, font_style).width * size


def widest_word(text: str, font_style: FontStyle, size: float) -> float:
    return max((width_of(word, font_style, size) for word in words_of(text)), default=0)


def wrap(
    text: str, font_style: FontStyle, size: float, width: float, indent: float = 0
) -> list[Line]:
    """Breaks text into lines of `width`. The first is shorter by `indent`, and may be empty."""
    lines: list[Line] = []
    for paragraph in text.splitlines():
        if words := words_of(paragraph):
            direction = starts_right_to_left(paragraph)
            broken = _break(
                words, font_style, width / size + _ROUNDING, 0 if lines else indent / size
            )
            lines += [shape(line, font_style, direction) for line in broken]
    return lines


def wrap_phrases(
    phrases: Sequence[str], font_style: FontStyle, size: float, width: float, indent: float = 0
) -> list[list[Line]]:
    """As `wrap`, but breaks only between phrases. One too wide for a line is a group of lines."""
    groups: list[list[Line]] = []
    line, room = "", width - indent
    for phrase in phrases:
        if width_of(longer := f"{line} {phrase}".lstrip(), font_style, size) <= room:
            line = longer
            continue
        if line or (indent and not groups):
            groups.append([shape(line, font_style)])
        line, room = phrase, width
        if width_of(phrase, font_style, size) > width:
            groups.append(wrap(phrase, font_style, size, width))
            line = ""
    return [*groups, [shape(line, font_style)]] if line else groups


def fit(
    text: str,
    font_style: FontStyle,
    size: float,
    width: float,
    height: float,
    floor: float = SMALLEST_POINTS,
) -> FittedText:
    """Wraps text at the largest size up to `size` that fits in whole words, or else at `floor`."""
    if widest := widest_word(text, font_style, 1):
        size = min(size, width / widest)
    while True:
        size = max(size, floor)
        setting = FittedText(wrap(text, font_style, size, width), size)
        if size == floor or setting.height <= height + _ROUNDING:
            return setting
        size *= 0.94


def _break(words: list[str], font_style: FontStyle, width: float, used: float) -> Iterator[str]:
    space = shape(" ", font_style).width
    line: list[str] = []
    for word in _with_figures_tied(words, font_style, width / 2):
        needed = shape(word, font_style).width
        if needed > width:
            *whole, word = _cut(word, font_style, width - used, width)
            for part in whole:
                yield " ".join([*line, part]).rstrip(" ")
                line, used = [], 0
            needed = shape(word, font_style).width
        elif used + needed > width:
            yield " ".join(line)
            line, used = [], 0
        line.append(word)
        used += needed + space
    yield " ".join(line)


def _with_figures_tied(words: list[str], font_style: FontStyle, longest: float) -> list[str]:
    """Joins phrases such as `Breath 15` and `4 + 4` into words, so that no line parts them."""
    tied = words[:1]
    for word in words[1:]:
        figure = word[0].isdigit() or word[0] in "+−×"
        if figure and shape(phrase := f"{tied[-1]} {word}", font_style).width <= longest:
            tied[-1] = phrase
        else:
            tied.append(word)
    return tied


def _cut(word: str, font_style: FontStyle, room: float, width: float) -> Iterator[str]:
    """Cuts a word that is wider than a line. The first part fits `room`, and the others `width`."""
    letters = clusters(word)
    start = 0
    while start < len(letters):
        end, used = start, 0.0
        while end < len(letters) and used <= room:
            used += shape(letters[end], font_style).width
            end += 1
        least = start + (room >= width)  # an empty line takes one letter, however wide
        while end > least and shape("".join(letters[start:end]), font_style).width > room:
            end -= 1
        yield "".join(letters[start:end])
        start, room = end, width
