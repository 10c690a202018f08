"""Holds every import of WeasyPrint's internal modules and every use of its underscore names.

The objects that come through here, such as boxes and their styles, are undocumented too. That is
why `pyproject.toml` allows only one major version of WeasyPrint.
"""

from typing import Any

from weasyprint.css import get_all_computed_styles
from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure.boxes import LineBox, MarginBox, TextBox
from weasyprint.images import SVGImage
from weasyprint.layout.absolute import AbsolutePlaceholder

__all__ = [
    "CONTAINER_BOXES",
    "AbsolutePlaceholder",
    "LineBox",
    "LoggedFailures",
    "MarginBox",
    "SVGImage",
    "TextBox",
    "get_all_computed_styles",
    "page_box",
    "positioned_box",
]

CONTAINER_BOXES = (boxes.BlockContainerBox, boxes.FlexContainerBox, boxes.GridContainerBox)


class LoggedFailures:
    """Makes WeasyPrint log a URL fetcher's failure and carry on, when used as its base class."""

    _fail_on_errors = False  # read by weasyprint.urls.fetch


def page_box(page: Any) -> Any:
    """Returns the root of a rendered page's tree of boxes."""
    return page._page_box


def positioned_box(placeholder: Any) -> Any:
    """Returns the absolutely positioned box that an `AbsolutePlaceholder` stands for."""
    return placeholder._box
