"""Does a new worker's one-off work while the main process is still reading the input.

The first page costs a third more than later ones, for parsing its stylesheets, loading and cutting
its fonts, and compiling patterns.
"""

from contextlib import suppress

from sheets.core.resources import TEMPLATES
from sheets.render.html.typesetter import Typesetter
from sheets.render.job import Job, Notice, Stylesheet

_SAMPLE = """<!DOCTYPE html><html lang="en"><header><h1>a</h1></header><h2><b>a</b></h2>
<p>a <b>b</b> <i>c</i>"""


def warm_up(typesetter: Typesetter, notice: Notice) -> None:
    """Typesets a few words in the stylesheets of the page that is to come."""
    system, kind = notice
    names = ("shared/base", f"{system}/style", f"shared/{kind}", f"{system}/{kind}")
    stylesheets = []
    for name in (f"{name}.css" for name in names):
        path = (TEMPLATES / name).resolve()
        with suppress(OSError, UnicodeDecodeError):  # the main process reports these
            stylesheets.append(Stylesheet(name, path.read_text("utf-8-sig"), str(path)))
    typesetter.typeset(Job(_SAMPLE, tuple(stylesheets), (("", TEMPLATES),), foot_mm=0))
