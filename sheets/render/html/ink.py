"""Gives a colour to what CSS cannot reach: SVG files, and the marks that are drawn after layout."""

import re
from typing import Any

from tinycss2.color4 import parse_color

_OWN_COLOUR = re.compile(rb"""[\s;"'{]color\s*[=:]""")


def in_spot_colour(drawing: bytes, spot: str) -> bytes:
    """Paints an SVG's `currentColor`, unless the drawing says for itself what that is."""
    if _OWN_COLOUR.search(drawing):
        return drawing
    return re.sub(rb"(?i)\bcurrentColor\b", spot.encode(), drawing)


def ink_of(box: Any) -> str:
    """PDF operators that stroke and fill in the box's `--ink`, which is black unless it is set."""
    token = _first(box, "ink")
    if token is not None and token.type == "function" and token.lower_name == "var":
        names = (one.value for one in token.arguments if one.type == "ident")
        token = _first(box, next(names, "").removeprefix("--").replace("-", "_"))
    colour: Any = None if token is None else parse_color(token)
    if colour is None or isinstance(colour, str):
        return "0 G 0 g"
    parts = " ".join(f"{part or 0:.3f}" for part in colour.to("srgb").coordinates)
    return f"{parts} RG {parts} rg"


def _first(box: Any, name: str) -> Any:
    return next((one for one in box.style[f"__{name}"] or () if one.type != "whitespace"), None)
