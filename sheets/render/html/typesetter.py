"""Turns a job into a PDF: chooses its density, draws the marks and reports the faults."""

import logging
from dataclasses import replace
from typing import Any

import pydyf
from weasyprint import CSS, HTML
from weasyprint.css.counters import CounterStyle

from sheets.core.names import quoted
from sheets.core.saving.attachment import with_form
from sheets.render.fit import best_layout
from sheets.render.fonts import missing_glyph
from sheets.render.html.attaching import attach
from sheets.render.html.fetcher import Fetcher
from sheets.render.html.font_faces import FontFaces
from sheets.render.html.forms import Form, resolve, take_values
from sheets.render.html.inspection import drawn_text
from sheets.render.html.layout import Layout
from sheets.render.html.log import Log
from sheets.render.html.marks import Marks
from sheets.render.html.misfits import misfits
from sheets.render.html.ornaments import Images
from sheets.render.html.subsetting import Fonts, compress_fonts
from sheets.render.html.tags import make_accessible
from sheets.render.job import PORTRAIT_URL, ROOT_URL, Fault, Job, Stylesheet, Typeset
from sheets.render.portraits import prepare
from sheets.render.versions import Choices

_MOST_FAULTS = 12
_MOST_STYLESHEETS = 64
_PORTRAIT_ALONE = f'<html lang="en"><img src="{PORTRAIT_URL}" alt="Portrait" style="width: 40mm">'


class Typesetter:
    """Keeps the fonts and the parsed stylesheets from one job to the next."""

    def __init__(self) -> None:
        self.log = Log()
        logging.getLogger("weasyprint").addHandler(self.log)
        self.fetcher = Fetcher()
        self._reset_fonts()

    def typeset(self, job: Job) -> Typeset:
        result = self._attempt(job)
        failed = any(not fault.warning for fault in result.faults)
        if failed and job.portrait and job.portrait.suffix.lower() == ".svg":
            result = replace(result, faults=self._blame_portrait(job, result.faults))
        faults = sorted(result.faults, key=lambda fault: fault.warning)
        return replace(result, faults=tuple(faults[:_MOST_FAULTS]))

    def _reset_fonts(self) -> None:
        self.fonts = FontFaces(self.fetcher)
        self.parsed: dict[Stylesheet, tuple[Any, Any]] = {}
        # The stylesheets and folders that added faces came from, and the files that they read.
        self.faces_from: tuple[Any, Any] | None = None
        self.face_files: dict[str, bytes] = {}

    def _has_stale_faces(self, job: Job) -> bool:
        return self.fonts.added > 0 and not (
            self.faces_from == (job.stylesheets, job.folders)
            and self.fetcher.still_has(self.face_files)
        )

    def _blame_portrait(self, job: Job, faults: tuple[Fault, ...]) -> tuple[Fault, ...]:
        """WeasyPrint does not say where a fault is from, so the drawing is tried by itself."""
        assert job.portrait
        bare = replace(job, html=_PORTRAIT_ALONE, stylesheets=(), fillable=False, fitting=None)
        alone = self._attempt(bare)
        own = [fault for fault in alone.faults if fault in faults and fault.kind != "portrait"]
        if not own:
            return faults
        message = f"'{job.portrait.name}' cannot be drawn"
        if own[0].kind == "glyph":
            message += f", as {missing_glyph(own[0].text)}"
        else:
            cause = own[0].message.rpartition(": ")[0].rstrip(": ")
            message += f" ({cause}): export it as plain SVG, or as a PNG"
        return (Fault("portrait", message), *(fault for fault in faults if fault not in own))

    def _attempt(self, job: Job) -> Typeset:
        self.fetcher.folders, self.fetcher.refused, self.fetcher.portrait = job.folders, [], None
        self.fetcher.spot = job.spot
        if self._has_stale_faces(job):
            self._reset_fonts()
        self.faces_from = None
        self.log.take()
        if job.portrait:
            try:
                self.fetcher.portrait = prepare(job.portrait)
            except ValueError as error:
                return Typeset(faults=(Fault("portrait", str(error)),))
        try:
            result = self._typeset(job)
        except Exception as error:  # users' templates and SVG reach every corner of WeasyPrint
            cause = f"{type(error).__name__}: {error}"
            message = f"the page cannot be laid out ({cause}): check its template"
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
        if any(fault.kind == "template" and not fault.warning for fault in faults):
            self.faces_from = None  # WeasyPrint tells of a broken font only the first time
        return replace(result, faults=faults)

    def _typeset(self, job: Job) -> Typeset:
        faults: list[Fault] = []
        self.fetcher.read = {}
        parsed = [self._stylesheet(sheet, faults) for sheet in job.stylesheets]
        stylesheets = [css for css, _ in parsed]
        counters = CounterStyle(item for _, own in parsed for item in own.items())
        if styled_faces := self.fonts.added:
            self.face_files |= self.fetcher.read

        # A part that gave way at one density is not tried again at the next.
        choices = Choices()
        images = Images(self.fetcher)

        def lay_out(text: str) -> Layout:
            while True:
                chosen = choices.applied_to(text)
                html = HTML(string=chosen, base_url=ROOT_URL, url_fetcher=self.fetcher)
                layout = Layout(html, stylesheets, self.fonts, counters, images, job.foot_mm)
                if not _give_way(layout, choices):
                    return layout

        layout = best_layout(job.fitting, lay_out) if job.fitting else lay_out(job.html)
        document, pages, marks = layout.document, layout.pages, layout.marks
        faults += layout.faults
        values = [take_values(page.blanks) for page in marks] if job.fillable else None
        document.fonts = Fonts()
        pdf = document.write_pdf(
            pdf_tags=job.tagged,
            pdf_version="1.7",  # left unsaid, the tags get a namespace that only PDF 2.0 has
            finisher=lambda _, pdf: _finish(
                pdf, marks, values, job.data, document.metadata.title or ""
            ),
        )
        if self.fonts.added == styled_faces:  # none came from the page itself, or from an SVG
            self.faces_from = (job.stylesheets, job.folders)
        missing = (chr(code) for font in document.fonts.values() for code in font.missing)
        text = "\n".join(run.box.text for page in pages for run in page.runs if not run.in_margin)
        if any("<svg" in html for html in job.versions):
            text += drawn_text(layout.html.etree_element)
        glyphs = (Fault("glyph", text=character) for character in missing)
        return Typeset(pdf, len(pages), text, (*glyphs, *faults))

    def _stylesheet(self, sheet: Stylesheet, faults: list[Fault]) -> tuple[Any, Any]:
        """The parsed stylesheet, and its `@counter-style` rules, which are kept apart."""
        if sheet in self.parsed:
            self.parsed[sheet] = self.parsed.pop(sheet)  # the latest used is the last to be dropped
            return self.parsed[sheet]
        counters = CounterStyle()
        parsed = CSS(
            string=sheet.text,
            base_url=ROOT_URL + sheet.name,
            font_config=self.fonts,
            counter_style=counters,
            url_fetcher=self.fetcher,
        )
        own = self.log.take(sheet.file)
        faults += own
        # One that brings in other files is read afresh, since those may have changed.
        if not own and "@import" not in sheet.text:
            self.parsed[sheet] = parsed, counters
            if len(self.parsed) > _MOST_STYLESHEETS:
                del self.parsed[next(iter(self.parsed))]
        return parsed, counters


def _give_way(layout: Layout, choices: Choices) -> bool:
    """Moves parts that do not fit on to their next versions, and says whether there were any."""
    too_wide, too_long = misfits(layout)
    # Any change moves the page breaks after it, so lengths are judged last, and one at a time.
    names = choices.with_more(too_wide) or choices.with_more(too_long)[:1]
    choices.advance(names)
    return bool(names)


def _finish(
    pdf: Any,
    marks: list[Marks],
    values: list[dict[int, str | None]] | None,
    data: bytes,
    title: str,
) -> None:
    make_accessible(pdf, title)
    compress_fonts(pdf)
    form = Form(pdf) if values is not None else None
    for index, reference in enumerate(pdf.page_references):
        page = resolve(pdf, reference)
        resolve(pdf, page["Contents"]).stream.append(marks[index].stream(form is not None))
        if form and values:
            form.add_page(page, marks[index].blanks, values[index])
    if data and form and form.printed:
        data = with_form(data, form.printed)
        form.add_spare(resolve(pdf, pdf.page_references[0]), data)
    if data:
        attach(pdf, data)
    preferences = {"DisplayDocTitle": "true", "PrintScaling": "/None"}
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(preferences)
