"""Makes the PDFs that are shown beside a form, and images of their pages."""

import io
import secrets
import threading
from collections.abc import Callable, Hashable
from contextlib import closing
from dataclasses import dataclass

import pypdfium2

from sheets.api.results import Result
from sheets.core.problems import Problem, SheetsError
from sheets.editor.recent import Recent

_NARROWEST, _WIDEST = 300, 2400


@dataclass(frozen=True)
class Preview:
    key: str
    pdf: bytes
    # Each page's width and height, in points.
    sizes: list[tuple[float, float]]


class Previews:
    def __init__(self) -> None:
        # One PDF is made at a time, so that the one warm worker always does it.
        self.printing = threading.Lock()
        self._pdfium = threading.Lock()  # it is not safe in two threads
        self._newest: Recent[str, object] = Recent(100)
        self._by_key: Recent[str, Preview] = Recent(24)
        self._last_good: Recent[Hashable, Preview] = Recent(12)

    def make(
        self, tab: str, subject: Hashable, job: Callable[[], Result]
    ) -> tuple[Preview | None, list[Problem]] | None:
        """The subject's last good pages, and the job's problems.

        None, with no work done, if the same tab asked again while this waited its turn.
        """
        self._newest.put(tab, turn := object())
        with self.printing:
            if self._newest.get(tab) is not turn:
                return None
            try:
                result = job()
            except SheetsError as error:
                result = Result(problems=list(error.problems))
        if result.ok and result.contents:
            with self._pdfium, closing(pypdfium2.PdfDocument(result.content)) as pdf:
                sizes = [pdf.get_page_size(number) for number in range(len(pdf))]
            self._last_good.put(subject, Preview(secrets.token_hex(8), result.content, sizes))
        if preview := self._last_good.get(subject):
            self._by_key.put(preview.key, preview)
        return preview, result.problems

    def image(self, key: str, number: int, width: int) -> bytes | None:
        """One page as a PNG, about `width` pixels wide."""
        preview = self._by_key.get(key)
        if preview is None or not 0 <= number < len(preview.sizes):
            return None
        scale = min(max(width, _NARROWEST), _WIDEST) / preview.sizes[number][0]
        with self._pdfium, closing(pypdfium2.PdfDocument(preview.pdf)) as pdf:
            pdf.init_forms()  # or the values of form fields are not drawn
            image = pdf[number].render(scale=scale).to_pil().copy()
        output = io.BytesIO()
        image.save(output, "PNG", compress_level=0)  # it only crosses the loopback
        return output.getvalue()
