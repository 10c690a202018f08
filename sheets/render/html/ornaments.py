"""Draws each of our own SVG ornaments once at each size, and repeats its PDF operators after that.

A sheet shows some thirty of them. Reading and drawing each afresh took a tenth of its time.
"""

from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from sheets.core.resources import TEMPLATES
from sheets.render.html.fetcher import Fetcher
from sheets.render.html.ink import in_spot_colour
from sheets.render.html.internals import SVGImage


class Images(dict[str, Any]):
    """One job's `cache` for WeasyPrint, which already holds our ornaments."""

    def __init__(self, fetcher: Fetcher) -> None:
        super().__init__()
        self._fetcher = fetcher

    def __contains__(self, url: object) -> bool:
        if isinstance(url, str) and url.endswith(".svg") and not super().__contains__(url):
            path = self._fetcher.file_at(url)
            if path and path.is_relative_to(TEMPLATES):
                self[url] = _ornament(path, path.stat().st_mtime_ns, self._fetcher.spot)
        return super().__contains__(url)


class Ornament:
    """An image for WeasyPrint. It must be opaque shapes, which need no resources of the page."""

    def __init__(self, drawing: bytes) -> None:
        self._image = SVGImage(ElementTree.fromstring(drawing), None, None, None)
        self.get_intrinsic_size = self._image.get_intrinsic_size
        self._operators: dict[tuple[float, float], bytes] = {}

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        if (width, height) not in self._operators:
            apart = stream.clone(resources={"ExtGState": {}})
            self._image.draw(apart, width, height, style)
            # The only graphics states are those that say "opaque".
            kept = (line for line in apart.stream if not line.endswith(b" gs"))
            self._operators[width, height] = b"\n".join(kept)
        with stream.stacked():
            stream.set_alpha(1, stroke=True, fill=True)
            stream.stream.append(self._operators[width, height])


@lru_cache(maxsize=128)
def _ornament(path: Path, changed: int, spot: str) -> Ornament:
    return Ornament(in_spot_colour(path.read_bytes(), spot))
