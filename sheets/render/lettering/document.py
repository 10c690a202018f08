"""Writes drawings as the pages of a PDF."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from io import BytesIO
from typing import Any

from sheets.core.colours import BLACK, rgb
from sheets.core.loaded import Loaded
from sheets.core.problems import Problem, SheetsError
from sheets.render.faults import missing_glyphs
from sheets.render.lettering.drawing import TURNS, Drawing
from sheets.render.lettering.embedding import EmbeddedFont
from sheets.render.lettering.internals import BareCanvas
from sheets.render.lettering.shaping import Line, Run
from sheets.render.lettering.typefaces import Typeface

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


class Document:
    """Builds a PDF. Equal pages give equal bytes, and a repeated drawing is encoded once."""

    def __init__(self, title: str, size: tuple[float, float], duplex: str | None = None) -> None:
        canvas: Any = BareCanvas(
            BytesIO(), size, pageCompression=0, invariant=1, lang="en-GB", pdfVersion=(1, 7)
        )
        self._canvas = canvas
        self._canvas.compress_streams()
        self._canvas.setTitle(_encodable(title))
        self._canvas.setCreator("sheets")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        self._canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
        self._height = size[1]
        self._fonts: dict[Typeface, EmbeddedFont] = {}
        self._drawings: dict[Drawing, str] = {}
        self._lines: dict[tuple[Line, float], str] = {}
        self._runs: dict[tuple[Run, float], str] = {}
        self._missing: dict[str, None] = {}
        self._shared: list[str] = []
        self._bookmarks = 0

    def add_page(self, page: Drawing, bookmarks: Iterable[str] = ()) -> None:
        content = f"1 0 0 1 0 {self._height:.3f} cm\n{self._encode(page)}"
        self._canvas.addLiteral(content)
        self._canvas.use_forms(self._shared)
        # ReportLab would give one file identifier to all documents of one title.
        self._canvas.add_to_identifier(sha256(content.encode()).hexdigest())
        for title in bookmarks:
            self._bookmarks += 1
            self._canvas.bookmarkPage(f"b{self._bookmarks}")
            self._canvas.addOutlineEntry(_encodable(title), f"b{self._bookmarks}")
        self._canvas.showPage()

    def finish(self, subjects: Iterable[Loaded | None], problems: Sequence[Problem] = ()) -> bytes:
        """Returns the PDF. Raises SheetsError if there are `problems` or a font lacks a letter."""
        if problems or self._missing:
            distinct = list({id(subject): subject for subject in subjects if subject}.values())
            raise SheetsError([*problems, *missing_glyphs(self._missing, distinct)])
        self._canvas.add_fonts({font.name: font.dictionary() for font in self._fonts.values()})
        return bytes(self._canvas.getpdfdata())

    def _encode(self, drawing: Drawing) -> str:
        parts = list(drawing.shapes)
        if drawing.colour not in ("", BLACK):
            ink = " ".join(f"{part:.3f}" for part in rgb(drawing.colour))
            parts.insert(0, f"{ink} rg {ink} RG")
        if box := drawing.shared_box:
            name, corners = f"P{len(self._shared)}", (box.left, -box.bottom, box.right, -box.top)
            self._shared.append(name)
            return str(self._canvas.add_form(name, corners, "\n".join(parts)))
        for inner, x, y, turn in drawing.placed:
            if inner not in self._drawings:
                self._drawings[inner] = self._encode(inner)
            cos, sin = TURNS[turn]
            parts.append(f"q {cos} {sin} {-sin} {cos} {x:.2f} {-y:.2f} cm")
            parts += self._drawings[inner], "Q"
        for line, size, x, baseline, white in drawing.texts:
            shown = self._lines.get((line, size)) or self._show(line, size)
            text = f"BT {x:.2f} {-baseline:.2f} Td {shown} ET"
            parts.append(f"q 1 g {text} Q" if white else text)
        return "\n".join(parts)

    def _show(self, line: Line, size: float) -> str:
        parts, current = [], None
        for run in line.runs:
            if not run.glyphs:
                self._missing.update(dict.fromkeys(run.missing))
                continue
            if run.typeface not in self._fonts:
                self._fonts[run.typeface] = EmbeddedFont(run.typeface, f"T{len(self._fonts) + 1}")
            font = self._fonts[run.typeface]
            if font is not current:
                current = font
                parts.append(f"/{font.name} {size:.2f} Tf")
            if (run, size) not in self._runs:
                self._runs[run, size] = font.show(run, size)
            parts.append(self._runs[run, size])
        shown = self._lines[line, size] = " ".join(parts).replace("]TJ [", " ")
        return shown


def _encodable(text: str) -> str:
    """Replaces bytes that are not text, which a title taken from a file name may hold."""
    return text.encode(errors="replace").decode()
