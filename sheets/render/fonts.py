"""Finds the fonts that come with sheets, which WeasyPrint and ReportLab both use."""

import os
import sys
import unicodedata
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

Style = Literal["Regular", "Bold", "Italic", "Black"]

BODY = "Fira Sans Condensed"
FAMILIES: dict[str, tuple[Style, ...]] = {
    BODY: ("Regular", "Bold", "Italic", "Black"),
    "Fira Sans": ("Regular", "Bold", "Italic"),
    "Alfa Slab One": ("Black",),
    "Spectral": ("Bold",),
    "Alegreya Sans": ("Regular", "Bold", "Italic"),
}
# The file of a family's only face is named Regular, whatever its weight.
_ONE_FACE = {"Alfa Slab One"}

# By the first word of a character's Unicode name, where that is not the Noto family's own.
_COVERED_BY = {
    "CJK": "Noto Sans CJK",
    "HIRAGANA": "Noto Sans CJK",
    "KATAKANA": "Noto Sans CJK",
    "HANGUL": "Noto Sans CJK",
    "IDEOGRAPHIC": "Noto Sans CJK",
    "FULLWIDTH": "Noto Sans CJK",
    "LATIN": "Noto Sans",
    "GREEK": "Noto Sans",
    "CYRILLIC": "Noto Sans",
}


@dataclass(frozen=True)
class Face:
    family: str
    style: Style

    @property
    def path(self) -> Path:
        package = find_spec("fontpkg_" + self.family.lower().replace(" ", "_"))
        if package is None or package.origin is None:
            raise FileNotFoundError(f"the font {self.family} is not installed")
        style = "Regular" if self.family in _ONE_FACE else self.style
        name = f"{self.family.replace(' ', '')}-{style}.ttf"
        return Path(package.origin).parent / "files" / name


def font_folders() -> list[Path]:
    """Where this system keeps its own fonts."""
    folders = {
        "win32": ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"],
        "darwin": ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"],
    }.get(
        sys.platform,
        ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"],
    )
    # Unlike pathlib's, this `expanduser` does not raise for a user with no home.
    return [Path(os.path.expanduser(os.path.expandvars(f))) for f in folders]  # noqa: PTH111


def missing_glyph(character: str) -> str:
    """Returns the message for a character that no font has, naming a font to install."""
    name = unicodedata.name(character, "")
    script = name.split(" ")[0]
    if not name:
        advice = "it is not a standard character, so remove it"
    elif unicodedata.category(character)[0] in "LM" or script in _COVERED_BY:
        advice = f"install {_COVERED_BY.get(script, f'Noto Sans {script.title()}')}, or change it"
    else:
        advice = "install Noto Sans Symbols 2 or Noto Emoji, or change it"
    return f"no font has '{character}' (U+{ord(character):04X}): {advice}"
