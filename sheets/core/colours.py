"""The one spot colour that `--colour` adds. A colour is always held as `#rrggbb`."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from sheets.core.names import match, unknown
from sheets.core.problems import Finding, Problem
from sheets.core.tree import Fields, key_for, located
from sheets.core.values import read_line

BLACK = "#000000"
# Printers' inks, each dark enough for small text.
NAMED = {
    "black": BLACK,
    "blue": "#1f4e8c",
    "bronze": "#7d5a1e",
    "brown": "#6b4226",
    "burgundy": "#7a1f35",
    "crimson": "#a3162f",
    "gold": "#8a6a00",
    "green": "#25663a",
    "grey": "#595959",
    "navy": "#1b2a57",
    "olive": "#5c6420",
    "orange": "#b8500a",
    "pink": "#b83272",
    "purple": "#5e3085",
    "red": "#a6201c",
    "teal": "#11666b",
    "terracotta": "#9c3d1a",
}
_SPELLINGS = NAMED | {"gray": NAMED["grey"], "violet": NAMED["purple"]}
# What WCAG asks of small text against its background.
_LEAST_CONTRAST = 4.5


def read_colour(value: object) -> str:
    typed = read_line(value)
    if not typed:
        return ""
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", typed.lower()):
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
    if name := match(typed, _SPELLINGS):
        return _SPELLINGS[name]
    raise ValueError(unknown("colour", typed, NAMED, 'give its code in quotes, such as "#1f4e8c"'))


Colour = Annotated[str, BeforeValidator(read_colour)]


def rgb(colour: str) -> tuple[float, float, float]:
    """Red, green and blue, each from 0 to 1."""
    red, green, blue = (part / 255 for part in bytes.fromhex(colour[1:]))
    return red, green, blue


def colour_warnings(colour: str, node: Fields) -> list[Problem]:
    """Judges the `colour` that was read from this file."""
    key = key_for(node, "colour") or key_for(node, "color")
    if not (key and colour) or _contrast(colour) >= _LEAST_CONTRAST:
        return []
    message = f"{colour} is too pale to read on white paper: choose a darker colour"
    return [located(Finding((key,), message, True), node)]


def _contrast(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in rgb(colour)
    )
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
