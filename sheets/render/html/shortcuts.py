"""Two places where WeasyPrint's general way costs a sheet much and gives it nothing.

Each leaves the page as it was. They reach into WeasyPrint, which is why its version is pinned;
tests/pages/test_shortcuts.py compares pages with and without them.
"""

import copy
import re
from typing import Any

import weasyprint.draw
from weasyprint import HTML
from weasyprint.draw.border import draw_border
from weasyprint.draw.color import get_color
from weasyprint.html import UA_STYLESHEET

_NEEDS_ALL_RULES = re.compile(r"footnote|float:\s*note|list-item|@import|<link", re.IGNORECASE)
_SIDES = ("top", "right", "bottom", "left")
_CORNERS = [f"border_{a}_{b}_radius" for a in ("top", "bottom") for b in ("left", "right")]


class Shortcuts:
    def __init__(self) -> None:
        self._lean_defaults = _without_rare_pseudo_elements()
        weasyprint.draw.draw_border = _draw_border

    def prepare(self, html: HTML, sources: list[str]) -> None:
        """`sources` are the texts of the page and its stylesheets."""
        if not any(map(_NEEDS_ALL_RULES.search, sources)):
            html._ua_stylesheets = lambda forms=False: [self._lean_defaults]


def _without_rare_pseudo_elements() -> Any:
    """The default stylesheet gives every element six styles for footnotes and list markers."""
    lean = copy.copy(UA_STYLESHEET)
    lean.matcher = matcher = copy.copy(lean.matcher)
    everywhere = matcher.other_selectors
    matcher.other_selectors = [
        entry for entry in everywhere if entry[3] in (None, "before", "after")
    ]
    by_name = matcher.lower_local_name_selectors = dict(matcher.lower_local_name_selectors)
    for name in ("li", "summary"):
        by_name[name] = [*by_name.get(name, ()), *(e for e in everywhere if e[3] == "marker")]
    return lean


def _draw_border(stream: Any, box: Any) -> None:
    """Plain rules as rectangles, where WeasyPrint clips and fills a whole frame for each side."""
    style = box.style
    widths = (
        box.border_top_width,
        box.border_right_width,
        box.border_bottom_width,
        box.border_left_width,
    )
    if not any(widths):
        if style["column_rule_width"] or style["border_image_source"][0] != "none":
            draw_border(stream, box)
        return
    sides = [side for side, width in zip(_SIDES, widths, strict=True) if width]
    colours = {get_color(style, f"border_{side}_color") for side in sides}
    plain = (
        len(colours) == 1
        and all(style[f"border_{side}_style"] == "solid" for side in sides)
        and not any(length.value for corner in _CORNERS for length in style[corner])
        and style["visibility"] == "visible"
        and style["border_image_source"][0] == "none"
        and not style["column_rule_width"]
    )
    if not plain:
        draw_border(stream, box)
        return
    x, y = box.border_box_x(), box.border_box_y()
    across, down = box.border_width(), box.border_height()
    top, right, bottom, left = widths
    rules = (
        (x, y, across, top),
        (x + across - right, y, right, down),
        (x, y + down - bottom, across, bottom),
        (x, y, left, down),
    )
    path = " ".join(f"{x:.2f} {y:.2f} {w:.3f} {h:.3f} re" for x, y, w, h in rules if w and h)
    with stream.artifact():
        stream.set_color(colours.pop())
        stream.stream.append(f"{path} f".encode())
