"""Draws the emblem of a spell or an item: a seal or a cut stone, whose form its name decides."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin
from random import Random

from sheets.core.card import Kind
from sheets.core.names import fold
from sheets.render.cards.pieces import RULE, THIN
from sheets.render.lettering.drawing import Drawing, Segment

_Point = tuple[float, float]
# A star's points, and how many of them each of its lines passes over.
_STARS = ((7, 2), (7, 3), (8, 2), (8, 3), (9, 2), (9, 3), (9, 4), (10, 3), (12, 3), (12, 5))


@lru_cache(maxsize=256)
def emblem(kind: Kind, name: str, radius: float) -> Drawing:
    """The emblem is centred on the drawing's origin."""
    random = Random(fold(name))
    return _seal(radius, random) if kind == "spell" else _stone(radius, random)


def _seal(radius: float, random: Random) -> Drawing:
    drawing = Drawing()
    count, step = random.choice(_STARS)
    rim = radius * 0.86
    drawing.circle(0, 0, radius, 1.1)
    drawing.circle(0, 0, rim, RULE)
    marks = count * random.choice((2, 4, 6))
    if marks == count * 2:
        for x, y in _ring(marks, (radius + rim) / 2):
            drawing.circle(x, y, radius * 0.022, 0, "black")
    else:
        drawing.lines(_between(_ring(marks, rim), _ring(marks, radius)), THIN)
    points = _ring(count, rim)
    drawing.lines(_between(points, points[step:] + points[:step]), 0.8)
    hollow = max(rim * cos(pi * step / count), rim * 0.36)
    drawing.circle(0, 0, hollow, RULE, "white")
    rays = random.choice((4, count))
    tips = _ring(rays, hollow * 0.86)
    dips = _ring(rays, hollow * random.choice((0.22, 0.32, 0.42)), turn=0.5)
    drawing.polygon([p for pair in zip(tips, dips, strict=True) for p in pair], THIN, None)
    for tip, dip in zip(tips, dips, strict=True):
        drawing.polygon([(0, 0), tip, dip], 0, "black")
    for x, y in _ring(count, rim, turn=random.choice((0, 0.5))):
        drawing.circle(x, y, radius * 0.055, RULE, "white")
    return drawing


def _stone(radius: float, random: Random) -> Drawing:
    drawing = Drawing()
    count, squeeze = random.choice((4, 7, 8, 9, 10, 12)), random.choice((0.74, 0.86, 1))

    def ring(points: int, share: float, turn: float = 0) -> list[_Point]:
        return [(x * squeeze, y) for x, y in _ring(points, radius * share, turn)]

    edge, face = ring(count, 0.74), ring(count, random.choice((0.34, 0.42)), turn=0.5)
    drawing.polygon(edge, 1.1, None)
    drawing.polygon(face, RULE, None)
    drawing.lines([*_between(edge, face), *_between(edge[1:] + edge[:1], face)], RULE)
    for number in range(count // 4, count // 4 + count // 2):  # the facets away from the light
        drawing.polygon([edge[number], face[number], face[number - 1]], 0, "black")
    drawing.lines(_between(ring(count, 0.83), ring(count, 1)), 0.9)
    drawing.lines(_between(ring(count, 0.78, 0.5), ring(count, 0.9, 0.5)), RULE)
    return drawing


def _ring(count: int, radius: float, turn: float = 0) -> list[_Point]:
    """Points on a circle, clockwise from the top. `turn` moves them on by part of a step."""
    angles = (2 * pi * (number + turn) / count for number in range(count))
    return [(radius * sin(angle), -radius * cos(angle)) for angle in angles]


def _between(starts: Sequence[_Point], ends: Sequence[_Point]) -> list[Segment]:
    return [(*start, *end) for start, end in zip(starts, ends, strict=True)]
