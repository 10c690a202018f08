"""Reads WeasyPrint's laid-out pages as rectangles, in CSS pixels from the top left."""

from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from sheets.render.html.internals import (
    CONTAINER_BOXES,
    AbsolutePlaceholder,
    LineBox,
    MarginBox,
    TextBox,
    page_box,
    positioned_box,
)

PX_PER_MM = 96 / 25.4
POINTS_PER_PX = 0.75
MARK_ATTRIBUTES = frozenset(
    {"data-boxes", "data-dots", "data-lines", "data-underline", "data-field"}
)
# The part of a line that letters fill for certain, as shares of the font size.
_ASCENT, _DESCENT = 0.68, 0.1
_FAR = 1e9
_SIDES = ("left", "top", "right", "bottom")


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def within(self, other: "Rect", slack: float) -> bool:
        return (
            self.left >= other.left - slack
            and self.top >= other.top - slack
            and self.right <= other.right + slack
            and self.bottom <= other.bottom + slack
        )

    def cut_to(self, other: "Rect") -> "Rect":
        return Rect(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


EVERYWHERE = Rect(-_FAR, -_FAR, _FAR, _FAR)


class Run(NamedTuple):
    """Describes one line of one element's text."""

    box: Any
    ink: Rect
    room: Rect  # what all the boxes around it have in common
    on_paper: Rect  # `ink` after any CSS transforms
    in_margin: bool
    matrix: Any  # those transforms, or None
    window: Rect  # on the paper: what boxes that hide their overflow let through


class Marked(NamedTuple):
    """Holds a box that asks for marks, with the nearest `.row` around it."""

    box: Any
    row: Any
    matrix: Any


@dataclass
class Survey:
    width: float
    height: float
    # The foot of the type area, which is as far from the head on every paper.
    area_bottom: float
    runs: list[Run] = field(default_factory=list)
    marked: list[Marked] = field(default_factory=list)


def border_rect(box: Any) -> Rect:
    left, top = box.border_box_x(), box.border_box_y()
    return Rect(left, top, left + box.border_width(), top + box.border_height())


def survey(page: Any) -> Survey:
    """Collects a page's lines of text, and its boxes that ask for marks."""
    root = page_box(page)
    found = Survey(page.width, page.height, root.content_box_y() + root.height)
    for child in root.children:
        in_margin = isinstance(child, MarginBox)
        _visit(child, found, EVERYWHERE, EVERYWHERE, None, None, None, in_margin)
    return found


def _visit(
    box: Any,
    found: Survey,
    room: Rect,
    clip: Rect,
    matrix: Any,
    row: Any,
    marked: Any,
    in_margin: bool,
) -> None:
    if isinstance(box, TextBox):
        if box.text.strip() and box.style["visibility"] == "visible":
            size, baseline = box.style["font_size"], box.position_y + box.baseline
            left = box.position_x
            ink = Rect(
                left, baseline - size * _ASCENT, left + box.width, baseline + size * _DESCENT
            )
            found.runs.append(
                Run(box, ink, room, transformed(ink, matrix), in_margin, matrix, clip)
            )
        return
    if isinstance(box, AbsolutePlaceholder):
        box, room = positioned_box(box), EVERYWHERE  # it may leave its parents
    elif box.style["position"] == "relative" and any(box.style[s] != "auto" for s in _SIDES):
        room = EVERYWHERE
    if box.transformation_matrix:
        own = box.transformation_matrix
        matrix, room = (own @ matrix if matrix else own), EVERYWHERE
    if isinstance(box, CONTAINER_BOXES):
        rect = border_rect(box)
        if box.style["overflow"] != "visible":
            clip = clip.cut_to(transformed(rect, matrix))
        elif box.style["height"] == "auto" and getattr(box, "max_height", inf) == inf:
            # It grows with its text, but not with its floats.
            rect = Rect(rect.left, -_FAR, rect.right, _FAR)
        if box.margin_left < 0 or box.margin_right < 0 or box.margin_top < 0:
            room = EVERYWHERE  # pulled out of its parents on purpose
        room = room.cut_to(rect)
        # Anonymous boxes share their parent's element.
        if (element := box.element) is not None and element is not marked and element.attrib:
            if "::" not in box.element_tag and not MARK_ATTRIBUTES.isdisjoint(element.attrib):
                found.marked.append(Marked(box, row, matrix))
                marked = element
            if "row" in element.get("class", "").split() and not (row and row.element is element):
                row = box
    elif isinstance(box, LineBox) and (hang := box.text_indent) < 0:
        room = Rect(room.left + hang, room.top, room.right - hang, room.bottom)
    for child in getattr(box, "children", ()):
        _visit(child, found, room, clip, matrix, row, marked, in_margin)


def transformed(rect: Rect, matrix: Any) -> Rect:
    if matrix is None:
        return rect
    corners = [(x, y) for x in (rect.left, rect.right) for y in (rect.top, rect.bottom)]
    xs, ys = zip(*(matrix.transform_point(*corner) for corner in corners), strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))
