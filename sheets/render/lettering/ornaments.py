"""Reads a one-colour SVG drawing, made of paths, circles, groups and `use`, for a card."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from sheets.core.problems import refusal
from sheets.render.lettering.drawing import Box, Drawing

_Point = tuple[float, float]
_WHITE = ("#fff", "#ffffff", "white")
_ENDS = {"butt": 0, "miter": 0, "round": 1, "square": 2, "bevel": 2}
_PAINT = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
_TRANSFORMS = {"matrix": "{} {} {} {} {} {} cm", "translate": "1 0 0 1 {} {} cm"}


class Ornament(NamedTuple):
    drawing: Drawing
    # In the file's own units.
    width: float
    height: float

    def width_at(self, height: float) -> float:
        return self.width * height / self.height


@lru_cache(maxsize=64)
def read_ornament(path: Path) -> Ornament:
    try:
        root = ElementTree.parse(path).getroot()
        left, top, width, height = map(float, root.attrib["viewBox"].split())
        named = {f"#{one.get('id')}": one for one in root.iter()}
        operators = [f"1 0 0 -1 {-left:g} {top:g} cm", *_operators(root, {}, named)]
    except (OSError, ElementTree.ParseError, KeyError, IndexError, ValueError) as error:
        raise refusal(
            f"cannot draw {path.name} on a card ({error}): it needs a viewBox, and only paths "
            "and circles, moved by matrix() or translate()"
        ) from error
    drawing = Drawing()
    drawing.shapes += operators
    drawing.shared_box = Box(-1, -1, width + 1, height + 1)
    return Ornament(drawing, width, height)


@lru_cache(maxsize=256)
def sized(ornament: Ornament, height: float, cut_at: float = 0, mirrored: bool = False) -> Drawing:
    """Scales an ornament to a height in points. `cut_at` is a width past which none of it shows."""
    scale = height / ornament.height
    drawing = Drawing()
    if cut_at:
        drawing.shapes.append(f"0 1 {cut_at:.2f} {-height - 2:.2f} re W n")
    across, start = (-scale, ornament.width_at(height)) if mirrored else (scale, 0)
    drawing.shapes.append(f"{across:.4f} 0 0 {scale:.4f} {start:.2f} 0 cm")
    drawing.place(ornament.drawing, 0, 0)
    return drawing


def _operators(
    element: ElementTree.Element,
    inherited: Mapping[str, str],
    named: Mapping[str, ElementTree.Element],
) -> Iterator[str]:
    tag, own = element.tag.rpartition("}")[2], element.attrib
    style = {**inherited, **own}
    if tag in ("defs", "title", "desc", "metadata"):
        return
    yield "q"
    for kind, numbers in re.findall(r"(\w+)\(([^)]*)\)", own.get("transform", "")):
        yield _TRANSFORMS[kind].format(*map(float, numbers.replace(",", " ").split()), 0)
    if tag == "use":
        yield _TRANSFORMS["translate"].format(float(own.get("x", 0)), float(own.get("y", 0)))
        yield from _operators(named[own["href"]], style, named)
    elif tag == "circle":
        x, y, r = (float(own.get(key, 0)) for key in ("cx", "cy", "r"))
        yield _painted(f"M{x + r} {y}A{r} {r} 0 0 1 {x - r} {y}A{r} {r} 0 0 1 {x + r} {y}Z", style)
    elif tag == "path":
        yield _painted(own["d"], style)
    elif tag in ("svg", "g"):
        for child in element:
            yield from _operators(child, style, named)
    else:
        raise ValueError(f"it has a <{tag}>")
    yield "Q"


def _painted(outline: str, style: Mapping[str, str]) -> str:
    """Any colour but white is the colour in force."""
    fill, stroke = style.get("fill", "black"), style.get("stroke", "none")
    settings = ["1 g"] * (fill in _WHITE) + ["1 G"] * (stroke in _WHITE)
    if stroke != "none":
        cap, join = (_ENDS[style.get(f"stroke-line{key}", "butt")] for key in ("cap", "join"))
        dashes = style.get("stroke-dasharray", "").replace(",", " ").split()
        pattern = " ".join(f"{float(dash):g}" for dash in dashes)
        settings.append(
            f"{float(style.get('stroke-width', 1)):g} w {cap} J {join} j [{pattern}] 0 d"
        )
    even_odd = fill != "none" and style.get("fill-rule") == "evenodd"
    paint = _PAINT[fill != "none", stroke != "none"] + "*" * even_odd
    return " ".join([*settings, _path(outline), paint])


@lru_cache(maxsize=64)
def _path(outline: str) -> str:
    pen = _PathPen()
    parse_path(outline, pen)
    return " ".join(pen.steps)


class _PathPen(BasePen):  # type: ignore[misc]
    """Writes PDF's path operators. fontTools turns arcs and quadratic curves into cubic ones."""

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []

    def _add(self, operator: str, *points: Any) -> None:
        self.steps += (f"{round(number, 2):g}" for point in points for number in point)
        self.steps.append(operator)

    def _moveTo(self, point: _Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: _Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: _Point) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")
