"""Draws tick boxes, dots and writing lines straight onto the page, after layout.

As hundreds of HTML boxes they would double the time of layout, and writing lines could not know how
much room is left. A template asks for them with `data-` attributes: see docs/templates.md.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sheets.core import limits
from sheets.core.saving.form import Kind
from sheets.core.units import GROUP
from sheets.render.html.boxes import PX_PER_MM, Marked, Rect, Survey, border_rect, transformed
from sheets.render.html.ink import ink_of
from sheets.render.html.internals import LineBox
from sheets.render.html.shapes import DOT_PITCH, circle, cross, hexagon

_PX_PER_UNIT = {"mm": PX_PER_MM, "cm": PX_PER_MM * 10, "pt": 96 / 72, "in": 96.0, "px": 1.0}
_CLEARANCE = 3 * PX_PER_MM
# Writing lines are round black dots: lighter than a rule, and unlike grey they survive a copier.
_DOTTED = f"1 J {0.26 * PX_PER_MM:.2f} w [0 {0.8 * PX_PER_MM:.2f}] 0 d"


@dataclass(frozen=True)
class Blank:
    """Describes a place that a player fills in, which becomes a form field on request."""

    kind: Kind
    rect: Rect
    label: str
    box: Any = None
    # Whether a box is already crossed, or a dot filled.
    ticked: bool = False
    saves: str = ""
    # The blanks of one element share this number.
    row: int = 0


@dataclass
class Marks:
    drawing: list[str] = field(default_factory=list)
    blanks: list[Blank] = field(default_factory=list)
    # Identities of the boxes of headings that were taken away for want of room under them.
    dropped: set[int] = field(default_factory=set)
    # Places in `drawing` of crosses and filled dots. A form's fields draw their own, to be undone.
    ticks: set[int] = field(default_factory=set)

    def tick(self, operators: str) -> None:
        self.ticks.add(len(self.drawing))
        self.drawing.append(operators)

    def stream(self, fillable: bool) -> bytes:
        """Returns PDF operators for a page whose y axis runs down, as WeasyPrint leaves it."""
        kept = (part for n, part in enumerate(self.drawing) if not (fillable and n in self.ticks))
        return f"/Artifact BMC q .75 0 0 .75 0 0 cm 0 G 0 g\n{' '.join(kept)}\nQ EMC".encode()


def marks_for(pages: Sequence[Survey], foot_mm: float) -> list[Marks]:
    done: set[Any] = set()
    return [_page_marks(page, foot_mm, done) for page in pages]


def _page_marks(page: Survey, foot_mm: float, done: set[Any]) -> Marks:
    marks = Marks()
    for marked in page.marked:
        box = marked.box
        # A repeated table head, or a paragraph split over two pages, has its marks once.
        if box.element in done:
            continue
        done.add(box.element)
        first_blank = len(marks.blanks)
        marks.drawing.append(ink_of(box))
        if marked.matrix:
            marks.drawing.append(f"q {' '.join(f'{n:.4f}' for n in marked.matrix.values)} cm")
        asked = box.element.attrib
        label = asked.get("data-field") or asked.get("data-label", "")
        saves = asked.get("data-saves", "")
        # Of a box and dots on one line, it is the dots that hold a rating.
        if "data-boxes" in asked:
            _boxes(marks, box, label or "Tick", "" if "data-dots" in asked else saves)
        elif "data-field" in asked:
            marks.blanks.append(Blank("text", _content_rect(box), label, box, saves=saves))
        if "data-dots" in asked:
            _dots(marks, box, f"{label or _trait_name(box, saves)} dot".strip(), saves)
        if "data-underline" in asked:
            edge = border_rect(box)
            marks.drawing.append(writing_lines(edge.left, edge.right, [edge.bottom]))
        if "data-lines" in asked:
            _lines(marks, marked, page, foot_mm, label or "Notes", saves)
        if marked.matrix:
            marks.drawing.append("Q")
        marks.blanks[first_blank:] = [
            replace(blank, rect=transformed(blank.rect, marked.matrix), row=len(done))
            for blank in marks.blanks[first_blank:]
        ]
    return marks


def writing_lines(left: float, right: float, levels: Sequence[float]) -> str:
    lines = " ".join(f"{left:.2f} {y:.2f} m {right:.2f} {y:.2f} l" for y in levels)
    return f"q {_DOTTED} {lines} S Q"


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) > limits.LIST_ITEMS:
        raise ValueError(f"a count of marks is a number up to {limits.LIST_ITEMS}, not '{text}'")
    return int(text)


def _tokens(box: Any, name: str) -> Sequence[Any]:
    return box.style[f"__{name}"] or ()


def _length(box: Any, name: str, default_mm: float) -> float:
    """Reads a length from a custom property such as `--box: 4mm`."""
    for token in _tokens(box, name):
        if token.type == "dimension" and token.lower_unit in _PX_PER_UNIT and token.value > 0:
            return float(token.value * _PX_PER_UNIT[token.lower_unit])
    return default_mm * PX_PER_MM


def _content_rect(box: Any) -> Rect:
    left, top = box.content_box_x(), box.content_box_y()
    return Rect(left, top, left + box.width, top + box.height)


def _middle(box: Any) -> float:
    """Returns the middle of the box's first line of text, or of the box if it has none."""
    line = box.children[0] if box.children else None
    if line is None or box.style["height"] != "auto":
        return float(box.content_box_y() + box.height / 2)
    return float(line.position_y + line.height / 2)


def _trait_name(box: Any, saves: str) -> str:
    """The words on a line of dots, without its rating; on a spare line, what it is for."""
    words = " ".join("".join(box.element.itertext()).split()).rstrip("0123456789 ")
    return words or saves.replace("_", " ").capitalize()


def _boxes(marks: Marks, box: Any, label: str, saves: str) -> None:
    asked = box.element.attrib
    count = _count(asked["data-boxes"])
    # With no number, the attribute stands for every box. Starred boxes come first.
    starred, crossed = (
        _count(asked.get(name, "0") or str(count)) for name in ("data-starred", "data-crossed")
    )
    side = _length(box, "box", 3.8)
    top = _middle(box) - side / 2
    is_hex = any(token.type == "ident" and token.value == "hex" for token in _tokens(box, "shape"))
    marks.drawing.append(f"{_length(box, 'stroke', 0.25):.2f} w")
    for index in range(count):
        left = box.padding_box_x() + (index + index // GROUP / 3) * side
        square = f"{left:.2f} {top:.2f} {side:.2f} {side:.2f} re"
        marks.drawing.append(f"{hexagon(left, top, side) if is_hex else square} S")
        rect = Rect(left, top, left + side, top + side)
        is_starred, ticked = index < starred, index < starred + crossed
        if ticked:
            marks.tick(cross(left, top, side, is_starred))
        kind: Kind = "star" if is_starred else "tick"
        marks.blanks.append(Blank(kind, rect, label, ticked=ticked, saves=saves))


def _dots(marks: Marks, box: Any, label: str, saves: str) -> None:
    some, _, every = box.element.get("data-dots").partition("/")
    filled, total = _count(some), _count(every or some)
    size = _length(box, "dot", 2.5)
    pitch, radius = size * DOT_PITCH, size / 2 - _length(box, "inset", 0)
    gaps = (total - 1) // GROUP
    x = box.padding_box_x() + box.padding_width() - (total - 1 + gaps / 3) * pitch - radius
    y, outline = _middle(box), circle(radius)
    if "data-leader" in box.element.attrib:
        _leader(marks, box, x - pitch * 0.75, y + radius * 0.8)
    marks.drawing.append(f"q {_length(box, 'stroke', 0.2):.2f} w 1 0 0 1 {x:.2f} {y:.2f} cm")
    for index in range(total):
        step = pitch * (4 / 3 if index % GROUP == GROUP - 1 else 1)
        if index < filled:
            marks.tick(f"{outline} f")
        marks.drawing.append(f"{outline} s 1 0 0 1 {step:.2f} 0 cm")
        rect = Rect(x - pitch / 2, y - pitch / 2, x + pitch / 2, y + pitch / 2)
        marks.blanks.append(Blank("dot", rect, label, ticked=index < filled, saves=saves))
        x += step
    marks.drawing.append("Q")


def _leader(marks: Marks, box: Any, right: float, y: float) -> None:
    """Joins the box's first line of text to its dots. With no text, it is the line to write on."""
    line = box.children[0] if box.children else None
    left = box.content_box_x()
    if isinstance(line, LineBox):
        left = line.position_x + line.width + PX_PER_MM
    if left < right:
        # Drawn leftwards, so that the points of one leader stand under those of the last.
        marks.drawing.append(writing_lines(right, left, [y]))


def _next_text(page: Survey, box: Any) -> float:
    """Returns how far down lines could go before they came near other text."""
    left, top, right, _ = _content_rect(box)
    own = set(box.element.iter())
    under = (
        run.ink.top - _CLEARANCE
        for run in page.runs
        if run.ink.top > top and run.ink.left < right and run.ink.right > left
        if not run.in_margin and run.box.element not in own
    )
    return min(under, default=page.height)


def _lines(
    marks: Marks, marked: Marked, page: Survey, foot_mm: float, label: str, saves: str
) -> None:
    box = marked.box
    left, top, right, bottom = _content_rect(box)
    reach = box.element.get("data-lines")
    if reach == "page":
        is_last = _next_text(page, box) == page.height
        bottom = page.height - foot_mm * PX_PER_MM - _CLEARANCE if is_last else top
    elif reach == "row" and marked.row:
        bottom = min(border_rect(marked.row).bottom, _next_text(page, box))
    pitch = max(_length(box, "line", 6.5), PX_PER_MM)
    if box.children:
        # A heading, out of the flow, that is printed only if a line fits under it on both papers.
        under = max(top, *(border_rect(child).bottom for child in box.children))
        limit = page.area_bottom - _CLEARANCE + _length(box, "lowered", 0)
        if under + pitch <= min(bottom, limit):
            top = under
        else:
            marks.dropped.update(map(id, box.descendants(placeholders=True)))
            box.children = []
            if "data-headed" in box.element.attrib:
                return
    count = max(0, int((bottom - top + 0.5) / pitch))
    if not count:
        return
    if reach:  # share out the remainder, so that the last line closes the space
        pitch = min((bottom - top) / count, pitch * 1.2)
    levels = [top + (index + 1) * pitch for index in range(count)]
    marks.drawing.append(writing_lines(left, right, levels))
    for y in levels:
        marks.blanks.append(Blank("line", Rect(left, y - pitch, right, y), label, saves=saves))
