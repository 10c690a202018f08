"""Turns a system's `CardLook` into the fonts and pictures that its cards are drawn with."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from sheets.core.card_look import CardLook
from sheets.core.colours import BLACK
from sheets.core.resources import template_folder
from sheets.render.fonts import BODY, FAMILIES, Style
from sheets.render.lettering.ornaments import Ornament, read_ornament
from sheets.render.lettering.typefaces import FontStyle, display_font_style
from sheets.render.lettering.wrapping import ASCENT, LEADING

if TYPE_CHECKING:
    from sheets.core.system import AnySystem


@dataclass(frozen=True, eq=False)
class Look:
    """Compared by identity, since it is in the key of every cached piece of a card."""

    design: CardLook
    # The game's title.
    title: str = ""
    folder: Path = Path()
    spot: str = BLACK

    @cached_property
    def regular(self) -> FontStyle:
        return self._text_font("Regular")

    @cached_property
    def bold(self) -> FontStyle:
        return self._text_font("Bold")

    @cached_property
    def italic(self) -> FontStyle:
        return self._text_font("Italic")

    @cached_property
    def text_scale(self) -> float:
        return self.design.text_scale

    def name_font(self, text: str) -> FontStyle:
        return display_font_style(self.design.name_font, text)

    def figure_font(self, text: str) -> FontStyle:
        return display_font_style(self.design.figure_font, text)

    def ascent(self, size: float) -> float:
        """From the top of a line of text to its baseline."""
        return size * ASCENT / self.text_scale

    def leading(self, size: float) -> float:
        return size * LEADING / self.text_scale

    def ornament(self, name: str) -> Ornament | None:
        return read_ornament(self.folder / name) if name else None

    def _text_font(self, style: Style) -> FontStyle:
        family = self.design.text_font
        return FontStyle(family if style in FAMILIES.get(family, ()) else BODY, style)


def look_of(system: "AnySystem", spot: str = BLACK) -> Look:
    design = system.card_look or CardLook(name_font=system.display_font)
    return _look(design, system.title, template_folder(system), spot)


_look = lru_cache(maxsize=64)(Look)
