"""Holds every use of ReportLab's private names and undocumented PDF objects.

They may change with any release, which is why `pyproject.toml` bounds ReportLab's version.
"""

from typing import Any

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFFormXObject,
    PDFStream,
    PDFZCompress,
)
from reportlab.pdfgen.canvas import Canvas

__all__ = ["BareCanvas", "PDFArray", "PDFDictionary", "PDFStream"]


class BareCanvas(Canvas):
    """Writes PDF pages with no font of ReportLab's own, so that all fonts can be embedded ones."""

    _doc: Any

    def compress_streams(self) -> None:
        """Deflates every stream. `pageCompression` would add ASCII85, which is slow and larger."""
        self._doc.defaultStreamFilters = [PDFZCompress]

    def add_to_identifier(self, text: str) -> None:
        """Makes the file's identifier depend on `text`, and not only on the title."""
        self._doc.updateSignature(text)

    def add_fonts(self, fonts: dict[str, Any]) -> None:
        """Makes these font dictionaries available to every page, under their names."""
        self._doc.idToObject["BasicFonts"].dict.update(fonts)

    def add_form(self, name: str, corners: tuple[float, float, float, float], content: str) -> str:
        """Stores a drawing once, and returns the operator that paints it in the current colour."""
        form: Any = PDFFormXObject(*corners)
        form.compression = 0
        form.setStreamList([content])
        self._doc.addForm(name, form)
        return f"/{self._doc.getXObjectName(name)} Do"

    def use_forms(self, names: list[str]) -> None:
        """Makes stored drawings available to this page."""
        self._formsinuse = list(names)

    def _make_preamble(self) -> None:
        # ReportLab's own selects Helvetica, which would then be listed as not embedded.
        self._preamble = "0 g 0 G"
