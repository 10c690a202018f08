"""A laid-out document, with its marks and the faults in its text, before it is written as PDF."""

from functools import cached_property
from typing import Any

from sheets.render.html.boxes import Survey, survey
from sheets.render.html.inspection import lost_text, misplaced_text
from sheets.render.html.marks import Marks, marks_for
from sheets.render.job import Fault


class Layout:
    """Each part is worked out on first use, so a density with too many pages costs no checks."""

    def __init__(
        self,
        html: Any,
        stylesheets: list[Any],
        fonts: Any,
        counters: Any,
        images: dict[str, Any],
        foot_mm: float,
    ) -> None:
        self.html, self._stylesheets, self._fonts, self._foot_mm = html, stylesheets, fonts, foot_mm
        self.document = html.render(
            font_config=fonts, counter_style=counters, stylesheets=stylesheets, cache=images
        )
        self.page_count = len(self.document.pages)

    @cached_property
    def marks(self) -> list[Marks]:
        return marks_for(self._surveys, self._foot_mm)

    @cached_property
    def pages(self) -> list[Survey]:
        """The text of each page, without the headings that the marks had no room for."""
        for page, marks in zip(self._surveys, self.marks, strict=True):
            page.runs = [run for run in page.runs if id(run.box) not in marks.dropped]
        return self._surveys

    @cached_property
    def lost(self) -> dict[Any, Fault]:
        """The elements whose text is not all printed."""
        return dict(lost_text(self.html, self.pages, self._stylesheets, self._fonts))

    @cached_property
    def faults(self) -> list[Fault]:
        return [*self.lost.values(), *misplaced_text(self.pages)]

    @property
    def overflows(self) -> bool:
        return any(not fault.warning for fault in self.faults)

    @cached_property
    def main_page_count(self) -> int:
        """The number of the last page that has text outside every `data-runs-on` element."""
        marked = self.html.etree_element.iterfind(".//*[@data-runs-on]")
        running_on = {element for parent in marked for element in parent.iter()}
        if not running_on:
            return self.page_count
        numbers = (
            number
            for number, page in enumerate(self.pages, 1)
            if any(not run.in_margin and run.box.element not in running_on for run in page.runs)
        )
        return max(numbers, default=1)

    @cached_property
    def _surveys(self) -> list[Survey]:
        return [survey(page) for page in self.document.pages]
