"""Draws a spell's or an item's emblem, such as a seal or a jar, varied by its name."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin
from random import Random

from sheets.core.names import fold
from sheets.render.cards.pictures import PICTURES, picture
from sheets.render.cards.pieces import RULE, THIN
from sheets.render.lettering.drawing import Drawing, Fill, Segment

_Point = tuple[float, float]
# A star's points, and how many of them each of its lines passes over.
_STARS = ((7, 2), (7, 3), (8, 2), (8, 3), (9, 2), (9, 3), (9, 4), (10, 3), (12, 3), (12, 5))


@lru_cache(maxsize=256)
def emblem(form: str, name: str, radius: float) -> Drawing:
    """The emblem is centred on the drawing's origin."""
    if form in PICTURES:
        return picture(form, radius)
    forms = {"sun": _sun, "stone": _stone, "jar": _jar, "swords": _swords, "shield": _shield}
    return forms.get(form, _seal)(radius, Random(fold(name)))


def _sun(radius: float, random: Random) -> Drawing:
    """A painted plate: a rim of teeth or beads, around a flower or a whirl."""
    drawing = Drawing()
    count, rim = random.choice((6, 7, 8, 9, 10, 12)), radius * 0.78
    drawing.circle(0, 0, radius, 1.3)
    drawing.circle(0, 0, rim, RULE)
    drawing.circle(0, 0, rim * 0.94, THIN)
    marks = count * round(26 / count)
    if (border := random.randrange(3)) == 0:
        for x, y in _ring(marks, (radius + rim) / 2):
            drawing.circle(x, y, radius * 0.052, 0, "black")
    else:
        feet, tips = _ring(marks, rim), _ring(marks, radius * 0.96, turn=border - 0.5)
        for one, tip, other in zip(feet, tips, feet[1:] + feet[:1], strict=True):
            drawing.polygon([one, tip, other], 0, "black")
    whirl, fullness = random.choice((0, 0, 0.9, -0.9)), random.choice((0.9, 1.15)) * pi / count
    for number in range(count):
        outline = []
        for step in range(24):
            along = (1 - cos(step * pi / 12)) / 2
            angle = 2 * pi * number / count + whirl * along**2
            angle += sin(step * pi / 12) * fullness * 0.62
            reach = rim * (0.24 + 0.62 * along)
            outline.append((reach * sin(angle), -reach * cos(angle)))
        hollow = number % 2 and not count % 2 and not whirl
        drawing.polygon(outline, RULE, None if hollow else "black")
    drawing.circle(0, 0, rim * 0.16, RULE)
    drawing.circle(0, 0, rim * 0.08, 0, "black")
    return drawing


def _jar(radius: float, random: Random) -> Drawing:
    """A two-handled jar, with a painted band on its shoulder and rays at its foot."""
    drawing = Drawing()
    belly, neck = random.choice((0.52, 0.6, 0.68)), random.choice((0.18, 0.24, 0.3))

    def at(share: float, y: float) -> _Point:
        """A point `share` of the way from the middle to the wall. `y` runs from −1 to 1."""
        if y < -0.55:
            half = neck + 0.14 * ((-0.55 - y) / 0.4) ** 3
        elif y < -0.1:
            half = neck + (belly - neck) * sin((y + 0.55) / 0.45 * pi / 2) ** 0.8
        else:
            half = 0.17 + (belly - 0.17) * cos((y + 0.1) / 0.97 * pi / 2)
        return share * half * radius, y * radius

    def between(top: float, bottom: float) -> list[_Point]:
        heights = [top + (bottom - top) * step / 18 for step in range(19)]
        return [*(at(1, y) for y in heights), *(at(-1, y) for y in reversed(heights))]

    for side in (1, -1):
        drawing.circle(side * (neck + 0.12) * radius, -0.58 * radius, radius * 0.2, radius * 0.06)
    drawing.polygon(between(-0.95, 0.85), 1.1, "white")
    for top, bottom in ((-0.95, -0.36), (0.2, 0.27)):
        drawing.polygon(between(top, bottom), 0, "black")
    drawing.lines([(*at(-1, y), *at(1, y)) for y in (-0.29, 0.12, 0.34)], RULE)
    count = random.choice((4, 5, 6))
    beads = random.random() < 0.5
    for number in range(count):
        left, middle, right = ((number + part) * 2 / count - 1 for part in (0, 0.5, 1))
        drawing.polygon([at(left, 0.85), at(middle * 0.9, 0.42), at(right, 0.85)], 0, "black")
        if beads:
            drawing.circle(*at(middle * 0.92, -0.085), radius * belly * 0.7 / count, RULE)
            drawing.circle(*at(middle * 0.92, -0.085), radius * belly * 0.3 / count, 0, "black")
        else:
            corners = ((left, -0.085), (middle, -0.24), (right, -0.085), (middle, 0.07))
            drawing.polygon([at(x * 0.94, y) for x, y in corners], 0, "black")
    foot = ((-0.18, 0.84), (0.18, 0.84), (0.32, 0.97), (-0.32, 0.97))
    drawing.polygon([(x * radius, y * radius) for x, y in foot], 0, "black")
    return drawing


def _swords(radius: float, random: Random) -> Drawing:
    """Two crossed blades, before a ring of rays."""
    drawing, rays = Drawing(), random.choice((24, 32, 40))
    drawing.circle(0, 0, radius * 0.62, 1.1)
    drawing.lines(_between(_ring(rays, radius * 0.69), _ring(rays, radius * 0.8)), RULE)
    half = ((0, -1.2), (0.1, -0.92), (0.11, -0.4), (0.07, 0.2), (0.09, 0.56), (0, 0.56))
    guard = ((-0.26, 0.5), (0, 0.55), (0.26, 0.5), (0.24, 0.62), (0.05, 0.66), (0.04, 0.98))
    hilt = (*guard, (0.11, 1.06), (0, 1.16), (-0.11, 1.06), (-0.04, 0.98), (-0.05, 0.66))
    parts: tuple[tuple[Sequence[_Point], Fill], ...] = (
        (half, "white"),
        ([(-x, y) for x, y in half], "black"),
        ((*hilt, (-0.24, 0.62)), "black"),
    )
    for angle in (-0.7, 0.7):
        c, s = radius * cos(angle), radius * sin(angle)
        for points, fill in parts:
            drawing.polygon([(x * c - y * s, x * s + y * c) for x, y in points], RULE, fill)
    return drawing


def _shield(radius: float, random: Random) -> Drawing:
    """A round shield, with a studded rim and a boss."""
    drawing, count = Drawing(), random.choice((8, 12, 16))
    drawing.circle(0, 0, radius * 0.96, 1.6)
    drawing.circle(0, 0, radius * 0.78, RULE)
    for x, y in _ring(16, radius * 0.87):
        drawing.circle(x, y, radius * 0.035, 0, "black")
    rim = _ring(count * 4, radius * 0.78)
    for start in range(0, len(rim), 8):
        drawing.polygon([(0, 0), *rim[start : start + 5]], 0, "black")
    drawing.circle(0, 0, radius * 0.27, 1.1, "white")
    drawing.circle(0, 0, radius * 0.15, RULE)
    return drawing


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
