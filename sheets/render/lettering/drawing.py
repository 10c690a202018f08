"""Records black lines and text, so that they can be checked and reused before they are written.

A drawing's origin is its top left corner, and y runs down the page.
"""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Literal, NamedTuple

from sheets.core.units import POINTS_PER_MM
from sheets.render.lettering.shaping import Line
from sheets.render.lettering.wrapping import ASCENT, LEADING, FittedText

MM = POINTS_PER_MM
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
# The cosine and sine of each anticlockwise turn.
TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}

Fill = Literal["black", "white", "tint"] | None
Segment = tuple[float, float, float, float]
_GREYS: dict[Fill, float] = {"white": 1, "tint": 0.925}
_ARC = 0.448  # how far from a corner the control points of a quarter circle lie


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class Text(NamedTuple):
    line: Line
    size: float
    x: float
    baseline: float
    white: bool


class Placed(NamedTuple):
    drawing: "Drawing"
    x: float
    y: float
    turn: int


class Drawing:
    """Holds shapes, placed drawings and text, painted in that order. Once placed, it is final."""

    __slots__ = ("_ink", "colour", "placed", "shapes", "shared_box", "texts")

    def __init__(self, colour: str = "") -> None:
        # As `#rrggbb`. It stands for black here, and in the drawings that are placed here.
        self.colour = colour
        # The bounds of a drawing without text that the PDF holds once, however often it is placed.
        self.shared_box: Box | None = None
        self.shapes: list[str] = []
        self.placed: list[Placed] = []
        self.texts: list[Text] = []
        self._ink: Box | None = None

    def text(
        self,
        line: Line,
        size: float,
        x: float,
        baseline: float,
        align: float = LEFT,
        white: bool = False,
    ) -> None:
        if line.runs:
            self.texts.append(Text(line, size, x - align * line.width * size, baseline, white))

    def setting(
        self, setting: FittedText, x: float, top: float, align: float = LEFT, white: bool = False
    ) -> None:
        for number, line in enumerate(setting.lines):
            baseline = top + setting.size * (ASCENT + number * LEADING)
            self.text(line, setting.size, x, baseline, align, white)

    def lines(self, segments: Iterable[Segment], weight: float, dash: str = "") -> None:
        """Adds straight lines. `dash` is the lengths of a dash and a gap, such as "3 2"."""
        path = " ".join(f"{a:.2f} {-b:.2f} m {c:.2f} {-d:.2f} l" for a, b, c, d in segments)
        if path:
            stroke = f"[{dash}] 0 d {path} S [] 0 d" if dash else f"{path} S"
            self.shapes.append(f"{weight:.2f} w {stroke}")

    def rectangles(self, boxes: Iterable[Box], weight: float, fill: Fill = None) -> None:
        path = " ".join(f"{a:.2f} {-d:.2f} {c - a:.2f} {d - b:.2f} re" for a, b, c, d in boxes)
        if path:
            self._paint(path, weight, fill)

    def polygon(self, points: Sequence[tuple[float, float]], weight: float, fill: Fill) -> None:
        first, *others = (f"{x:.2f} {-y:.2f}" for x, y in points)
        self._paint(f"{first} m {' l '.join(others)} l h", weight, fill)

    def rounded(self, box: Box, radius: float, weight: float, fill: Fill = None) -> None:
        corners = (
            (box.right, box.top, -1, 0, 0, 1),
            (box.right, box.bottom, 0, -1, -1, 0),
            (box.left, box.bottom, 1, 0, 0, -1),
            (box.left, box.top, 0, 1, 1, 0),
        )
        path = f"{box.left + radius:.2f} {-box.top:.2f} m"
        for x, y, in_x, in_y, out_x, out_y in corners:
            steps = ((in_x, in_y, 1), (in_x, in_y, _ARC), (out_x, out_y, _ARC), (out_x, out_y, 1))
            start, *curve = (
                f"{x + a * far * radius:.2f} {-y - b * far * radius:.2f}" for a, b, far in steps
            )
            path += f" {start} l {' '.join(curve)} c"
        self._paint(f"{path} h", weight, fill)

    def circle(self, x: float, y: float, radius: float, weight: float, fill: Fill = None) -> None:
        self.rounded(Box(x - radius, y - radius, x + radius, y + radius), radius, weight, fill)

    def dotted(self, segments: Iterable[Segment]) -> None:
        """Adds lines to write on."""
        self.shapes.append("1 J")
        self.lines(segments, 0.6, dash="0 2.2")
        self.shapes.append("0 J")

    def place(self, drawing: "Drawing", x: float, y: float, turn: int = 0) -> None:
        """Puts another drawing's origin at (x, y), turned anticlockwise about that point."""
        self.placed.append(Placed(drawing, x, y, turn))

    def stray_text(self, limits: Box) -> str | None:
        """Returns a text whose ink leaves `limits`, or None if there is none."""
        if limits.holds(self.ink_box()):
            return None
        for text in self.texts:
            if not limits.holds(_ink_of(text)):
                return text.line.text
        for drawing, x, y, turn in self.placed:
            shifted = Box(limits.left - x, limits.top - y, limits.right - x, limits.bottom - y)
            if stray := drawing.stray_text(_moved(shifted, 0, 0, -turn % 360)):
                return stray
        return None

    def ink_box(self) -> Box:
        if self._ink is None:
            boxes = [_ink_of(text) for text in self.texts]
            for drawing, x, y, turn in self.placed:
                if (inner := drawing.ink_box()) is not _NO_INK:
                    boxes.append(_moved(inner, x, y, turn))
            self._ink = _NO_INK
            if boxes:
                lefts, tops, rights, bottoms = zip(*boxes, strict=True)
                self._ink = Box(min(lefts), min(tops), max(rights), max(bottoms))
        return self._ink

    def _paint(self, path: str, weight: float, fill: Fill) -> None:
        painted = f"{path} {'S' if not fill else 'B' if weight else 'f'}"
        paint = f"q {_GREYS[fill]} g {painted} Q" if fill in _GREYS else painted
        self.shapes.append(f"{weight:.2f} w {paint}")


_NO_INK = Box(inf, inf, -inf, -inf)


def _ink_of(text: Text) -> Box:
    line, size, x, baseline, _ = text
    return Box(x, baseline - line.above * size, x + line.width * size, baseline + line.below * size)


def _moved(box: Box, x: float, y: float, turn: int) -> Box:
    left, top, right, bottom = box
    for _ in range(turn // 90):
        left, top, right, bottom = top, -right, bottom, -left
    return Box(left + x, top + y, right + x, bottom + y)
