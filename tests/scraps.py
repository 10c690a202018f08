"""Scraps of HTML, set by a real worker."""

from sheets.render.job import Job, Stylesheet
from sheets.render.workers import typeset_all

BASE = Stylesheet(
    "base.css", '@page { margin: 15mm } html { font: 9pt/1.2 "Sheets Fira Sans" } p { margin: 0 }'
)


def job(body, css="", folder=None, lang="en", **settings):
    html = f'<!DOCTYPE html><html lang="{lang}"><title>Scrap</title><body>{body}'
    folders = (("", folder),) if folder else ()
    return Job(html, (BASE, Stylesheet("own.css", css)), folders, 14, **settings)


def typeset(one):
    """One after another, these go to the same worker."""
    [result] = typeset_all([one], workers=1)
    return result
