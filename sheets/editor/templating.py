"""Fills the editor's own templates. Everything is escaped."""

from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sheets.core.working import figure, plural
from sheets.editor.wording import sentence, told, where

STATIC = Path(__file__).parent / "static"


def link(file: str, document: int = 0, **more: object) -> str:
    """The address of a file's screen."""
    return "edit?" + urlencode(
        {"file": file, **({"document": document} if document else {}), **more}
    )


_environment = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.filters |= {"sentence": sentence, "told": told, "where": where, "figure": figure}
_environment.globals |= {
    "link": link,
    "plural": plural,
    "stylesheets": sorted(path.name for path in STATIC.glob("css/*.css")),
}


def render(template: str, **variables: Any) -> str:
    return _environment.get_template(template).render(variables)
