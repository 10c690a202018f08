"""Serves the only resources that a page can load: our fonts, template files and its portrait."""

import mimetypes
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcherResponse

from sheets.render.fonts import FAMILIES, Face
from sheets.render.html.ink import in_spot_colour
from sheets.render.html.internals import LoggedFailures
from sheets.render.job import PORTRAIT_URL, ROOT_URL, Job
from sheets.render.template_files import find_file

FONT_URLS = {
    f"{ROOT_URL}fonts/{family.replace(' ', '')}-{style}.ttf": Face(family, style)
    for family, styles in FAMILIES.items()
    for style in styles
}
# The usual ones, since the first guess reads the system's whole table.
_TYPES = {".svg": "image/svg+xml", ".css": "text/css", ".png": "image/png"}


class Fetcher(LoggedFailures):
    """Answers WeasyPrint's requests. It does not extend WeasyPrint's own, so it can open no URL."""

    def __init__(self) -> None:
        self.folders: Sequence[tuple[str, Path]] = ()
        self.portrait: tuple[bytes, str] | None = None
        self.spot = Job.spot
        self.refused: list[str] = []
        self.read: dict[str, bytes] = {}  # files of the template folders, by name

    def still_has(self, files: dict[str, bytes]) -> bool:
        try:
            return all(
                (path := find_file(self.folders, name)) and path.read_bytes() == content
                for name, content in files.items()
            )
        except OSError:
            return False

    def file_at(self, url: str) -> Path | None:
        return find_file(self.folders, _name_in(url)) if url.startswith(ROOT_URL) else None

    def __call__(self, url: str) -> URLFetcherResponse:
        if url in FONT_URLS:
            return URLFetcherResponse(url, FONT_URLS[url].path.read_bytes())
        if url == PORTRAIT_URL and self.portrait:
            return URLFetcherResponse(url, self.portrait[0], {"Content-Type": self.portrait[1]})
        if url.startswith("data:"):
            inline = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, inline.read(), dict(inline.headers))
        if path := self.file_at(url):
            name = _name_in(url)
            kind = _TYPES.get(path.suffix.lower()) or mimetypes.guess_type(name)[0] or ""
            content = self.read[name] = path.read_bytes()
            if kind == _TYPES[".svg"]:
                content = in_spot_colour(content, self.spot)
            return URLFetcherResponse(url, content, {"Content-Type": kind})
        self.refused.append(url.removeprefix(ROOT_URL))
        raise PermissionError(url)


def _name_in(url: str) -> str:
    return unquote(urlsplit(url).path).removeprefix(urlsplit(ROOT_URL).path)
