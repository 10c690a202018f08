"""Finds and opens fonts with HarfBuzz: our own first, then the system's."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from sheets.render.fonts import BODY, FAMILIES, Face, Style, font_folders

# Typed as Any so that the check is the same for releases with and without type hints.
hb: Any = uharfbuzz

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_FONT_SUFFIXES = {".ttf", ".otf", ".ttc", ".otc"}
_NO_EMBEDDING = 2


class FontStyle(NamedTuple):
    """Names one of our fonts. Letters that it lacks come from the body font or the system."""

    family: str
    style: Style


REGULAR = FontStyle(BODY, "Regular")
BOLD = FontStyle(BODY, "Bold")
ITALIC = FontStyle(BODY, "Italic")


class Typeface:
    """Holds one font of one file, measured in thousandths of an em."""

    def __init__(self, path: Path, index: int = 0) -> None:
        self.path = path
        self.face = hb.Face(hb.Blob.from_file_path(str(path)), index)
        self.font = hb.Font(self.face)
        self.font.scale = (1000, 1000)
        self._metrics: dict[int, tuple[int, int, int]] = {}

    def has(self, characters: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(c)) for c in characters)

    def metrics(self, glyph: int) -> tuple[int, int, int]:
        """Returns a glyph's advance, and how far its ink reaches above and below the baseline."""
        if glyph not in self._metrics:
            ink = self.font.get_glyph_extents(glyph)
            above, below = (ink.y_bearing, -ink.y_bearing - ink.height) if ink else (0, 0)
            self._metrics[glyph] = (self.font.get_glyph_h_advance(glyph), above, below)
        return self._metrics[glyph]


@cache
def own(font_style: FontStyle) -> Typeface:
    return Typeface(Face(*font_style).path)


def display_font_style(family: str, text: str) -> FontStyle:
    """Chooses a family's heaviest weight, or the body font if that avoids mixing two fonts."""
    styles = FAMILIES.get(family, ())
    if not {"Black", "Bold"} & set(styles):
        return BOLD
    font_style = FontStyle(family, "Black" if "Black" in styles else "Bold")
    mixed = any(not own(font_style).has(c) and own(BOLD).has(c) for c in set(text))
    return BOLD if mixed else font_style


@lru_cache(maxsize=50_000)
def typeface_for(characters: str, font_style: FontStyle) -> Typeface | None:
    """Returns the first font that has all of `characters`, or None."""
    for ours in (own(font_style), own(FontStyle(BODY, font_style.style))):
        if ours.has(characters):
            return ours
    return next((t for t in _installed(font_style.style == "Bold") if t.has(characters)), None)


def _installed(bold: bool) -> Iterator[Typeface]:
    for path, index in _installed_files(bold):
        if typeface := _printable(path, index):
            yield typeface


@cache
def _printable(path: Path, index: int) -> Typeface | None:
    """Opens the font, if it has black outlines of real letters and allows embedding."""
    if "lastresort" in path.name.lower() or not os.access(path, os.R_OK) or not path.is_file():
        return None
    typeface = Typeface(path, index)
    face = typeface.face
    if not _OUTLINE_TABLES & set(face.table_tags) or face.has_color_png or face.has_color_paint:
        return None
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10]) & 0xF
    return None if rights == _NO_EMBEDDING else typeface


@cache
def _installed_files(bold: bool) -> list[tuple[Path, int]]:
    """Lists the system's fonts, best first."""
    return _from_fontconfig(bold) or _from_folders(bold)


def _from_fontconfig(bold: bool) -> list[tuple[Path, int]]:
    program = shutil.which("fc-match")
    if program is None:
        return []
    pattern = "sans-serif:bold" if bold else "sans-serif"
    command = [program, "--all", "--format", r"%{index} %{file}\n", pattern]
    try:
        listing = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    entries = (line.partition(" ") for line in os.fsdecode(listing).splitlines())
    return [(Path(file), int(index)) for index, _, file in entries if index.isdigit()]


def _from_folders(bold: bool) -> list[tuple[Path, int]]:
    def unlikeness(path: Path) -> tuple[bool, bool, bool, int, Path]:
        name = path.stem.lower()
        slanted = "italic" in name or "oblique" in name
        return slanted, ("bold" in name) != bold, "sans" not in name, len(name), path

    files = (file for folder in font_folders() for file in folder.rglob("*"))
    fonts = (file for file in files if file.suffix.lower() in _FONT_SUFFIXES)
    return [(file, 0) for file in sorted(fonts, key=unlikeness)]
