"""Registers the fonts that a page can name: ours, the system's and its own `@font-face` rules."""

from typing import Any

from weasyprint import CSS
from weasyprint.text.fonts import FontConfiguration

from sheets.render.html.fetcher import FONT_URLS, Fetcher

_DESCRIPTORS = {
    "Regular": "",
    "Bold": "font-weight: bold",
    "Italic": "font-style: italic",
    "Black": "font-weight: 900",
}


class FontFaces(FontConfiguration):  # type: ignore[misc]
    """Counts the faces that pages add, since WeasyPrint can neither drop nor reload one."""

    def __init__(self, fetcher: Fetcher) -> None:
        super().__init__()
        self.added = 0
        # Names of our own, so that a copy of the font on the system cannot take its place.
        faces = (
            f'@font-face {{ font-family: "Sheets {face.family}"; src: url("{url}"); '
            f"{_DESCRIPTORS[face.style]} }}"
            for url, face in FONT_URLS.items()
        )
        CSS(string="\n".join(faces), font_config=self, url_fetcher=fetcher)
        self.added = 0  # ours do not count

    def add_font_face(self, rule_descriptors: Any, url_fetcher: Any) -> None:
        self.added += 1
        self.strut_layouts.clear()  # line heights by family name, which may now be another font
        super().add_font_face(rule_descriptors, url_fetcher)
