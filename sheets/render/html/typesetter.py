"""One job to a PDF: lay out, check, draw the marks, write."""

import logging
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

import pydyf
from weasyprint import CSS, HTML
from weasyprint.css import get_all_computed_styles
from weasyprint.text.fonts import FontConfiguration

from sheets.core import limits
from sheets.core.names import quoted
from sheets.render.html.boxes import survey
from sheets.render.html.fetcher import FONT_URLS, Fetcher
from sheets.render.html.forms import Form, resolve, take_values
from sheets.render.html.inspection import lost_text, misplaced_text
from sheets.render.html.marks import Marks, marks_for
from sheets.render.html.shortcuts import Shortcuts
from sheets.render.html.subsetting import Fonts
from sheets.render.job import ROOT_URL, Fault, Job, Stylesheet, Typeset

_MOST_FAULTS = 12
_MOST_STYLESHEETS = 64
_DESCRIPTORS = {"Regular": "", "Bold": "font-weight: bold", "Italic": "font-style: italic"}


class _Log(logging.Handler):
    """WeasyPrint tells of bad CSS and broken images only in its log."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        # Missing glyphs and refused resources are reported from their own records.
        if not re.search(r"^\.notdef|PermissionError|^Using fontTools", message):
            self.messages.append(message.replace(ROOT_URL, ""))

    def take(self, file: str = "") -> list[Fault]:
        faults = []
        for message in self.messages:
            at = re.search(r" at (\d+):\d+", message)
            text = f"{message.replace(at[0] if at else '', '').rstrip('.')}: correct or remove it"
            faults.append(Fault("template", text, file=file, line=int(at[1]) if at else None))
        self.messages = []
        return faults


class Typesetter:
    """Keeps the fonts and the parsed stylesheets from one job to the next."""

    def __init__(self, shortcuts: bool = True) -> None:
        self.shortcuts = Shortcuts() if shortcuts else None
        self.log = _Log()
        logging.getLogger("weasyprint").addHandler(self.log)
        self.fetcher = Fetcher()
        self.fonts = FontConfiguration()
        self.parsed: dict[Stylesheet, Any] = {}
        # Names of our own, so that a copy of the font on the system cannot take its place.
        faces = (
            f'@font-face {{ font-family: "Sheets {face.family}"; src: url("{url}"); '
            f"{_DESCRIPTORS[face.style]} }}"
            for url, face in FONT_URLS.items()
        )
        CSS(string="\n".join(faces), font_config=self.fonts, url_fetcher=self.fetcher)

    def typeset(self, job: Job) -> Typeset:
        self.fetcher.folders, self.fetcher.refused, self.fetcher.portrait = job.folders, [], None
        self.log.take()
        if job.portrait:
            from sheets.render.portraits import prepare

            try:
                self.fetcher.portrait = prepare(job.portrait)
            except ValueError as error:
                return Typeset(faults=(Fault("portrait", str(error)),))
        try:
            result = self._typeset(job)
        except Exception as error:  # users' templates and SVG reach every corner of WeasyPrint
            cause = f"{type(error).__name__}: {error}"
            message = f"the page cannot be laid out ({cause}): check its template and portrait"
            result = Typeset(faults=(Fault("template", message),))
        refused = (
            Fault(
                "template",
                f"{quoted(url)} is not in the template folder, and no URL is opened: copy it in",
                url,
            )
            for url in self.fetcher.refused
        )
        faults = tuple(dict.fromkeys((*refused, *self.log.take(), *result.faults)))
        return replace(result, faults=tuple(sorted(faults, key=lambda f: f.warning)[:_MOST_FAULTS]))

    def _typeset(self, job: Job) -> Typeset:
        faults: list[Fault] = []
        stylesheets = [self._stylesheet(sheet, faults) for sheet in job.stylesheets]
        html = HTML(string=job.html, base_url=ROOT_URL, url_fetcher=self.fetcher)
        if self.shortcuts:
            self.shortcuts.prepare(
                html, stylesheets, [job.html, *(s.text for s in job.stylesheets)]
            )
        document = html.render(font_config=self.fonts, stylesheets=stylesheets)
        if len(document.pages) > limits.PAGES:
            message = f"this comes to over the limit of {limits.PAGES} pages: split it"
            return Typeset(faults=(Fault("text", message),))
        pages = [survey(page) for page in document.pages]
        faults += lost_text(html.etree_element, pages, self._hidden(html, stylesheets))
        marks = marks_for(pages, job.foot_mm)
        for page, its_marks in zip(pages, marks, strict=True):
            page.runs = [run for run in page.runs if id(run.box) not in its_marks.dropped]
        faults += misplaced_text(pages)
        values = [take_values(page.blanks) for page in marks] if job.fillable else None
        document.fonts = Fonts()
        pdf = document.write_pdf(
            pdf_tags=job.tagged, finisher=lambda _, pdf: _finish(pdf, marks, values)
        )
        missing = (chr(code) for font in document.fonts.values() for code in font.missing)
        text = "\n".join(run.box.text for page in pages for run in page.runs if not run.in_margin)
        glyphs = (Fault("glyph", text=character) for character in missing)
        return Typeset(pdf, len(pages), text, (*glyphs, *faults))

    def _stylesheet(self, sheet: Stylesheet, faults: list[Fault]) -> Any:
        if sheet in self.parsed:
            return self.parsed[sheet]
        parsed = CSS(
            string=sheet.text,
            base_url=ROOT_URL + sheet.name,
            font_config=self.fonts,
            url_fetcher=self.fetcher,
        )
        own = self.log.take(sheet.file)
        faults += own
        # One that brings in other files is read afresh, since those may have changed.
        if not own and "@import" not in sheet.text and len(self.parsed) < _MOST_STYLESHEETS:
            self.parsed[sheet] = parsed
        return parsed

    def _hidden(self, html: Any, stylesheets: list[Any]) -> Callable[[Any], bool]:
        @cache  # worked out again only if some text has no box
        def hidden() -> set[Any]:
            style_for = get_all_computed_styles(html, stylesheets, font_config=self.fonts)
            styled = ((element, style_for(element)) for element in html.etree_element.iter())
            roots = (
                element
                for element, style in styled
                if style is not None and "none" in style["display"]
            )
            return {inner for element in roots for inner in element.iter()}

        return lambda element: element in hidden()


def _finish(pdf: Any, marks: list[Marks], values: list[dict[int, str | None]] | None) -> None:
    form = Form(pdf) if values is not None else None
    for index, reference in enumerate(pdf.page_references):
        page = resolve(pdf, reference)
        resolve(pdf, page["Contents"]).stream.append(marks[index].stream())
        if form and values:
            form.add_page(page, marks[index].blanks, values[index])
    preferences = {"DisplayDocTitle": "true", "PrintScaling": "/None"}
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(preferences)
