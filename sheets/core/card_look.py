"""How a system's cards and name tents look. `render.cards` draws them."""

from typing import NamedTuple


class CardLook(NamedTuple):
    """Fonts are families in `render.fonts`. Pictures are SVG files in the system's templates."""

    text_font: str = "Fira Sans Condensed"
    # How much larger it must be set, if it is small for its size.
    text_scale: float = 1.0
    # For names, and for the game's title and the key numbers. Each is set in its heaviest weight.
    name_font: str = "Fira Sans Condensed"
    figure_font: str = "Fira Sans Condensed"
    # A long strip under the name, cut off at the margin. Without one, a thick and a thin rule.
    band: str = ""
    # The width of one repeat of its pattern, in the file's units, so that it ends on a whole one.
    band_repeat: float = 1.0
    # Stands at the foot of a back that has room, and on a tent.
    frieze: str = ""
    # The shapes around the corner's number, and around the number of a step.
    corner: str = ""
    step: str = ""
    # One repeat of the lower edge of the dark band that holds a foe's name: across and down, in mm.
    foe_edge: tuple[tuple[float, float], ...] = ((0, 0), (1, 1), (2, 0))
    # The pattern on a spell, or on an item with no picture of its own: `seal` or `sun`.
    emblem: str = "seal"
