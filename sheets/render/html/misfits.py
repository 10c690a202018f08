"""Finds the elements of a laid-out page that do not fit as their `data-fits-` attributes ask."""

from collections import defaultdict
from typing import Any, NamedTuple

from sheets.render.html.boxes import Run
from sheets.render.html.inspection import is_in_its_box
from sheets.render.html.layout import Layout

_ATTRIBUTES = ("data-fits-width", "data-fits-line", "data-fits-page")


class Misfits(NamedTuple):
    """Holds the names that those attributes give, in the order of the document."""

    too_wide: list[str]
    too_long: list[str]


def misfits(layout: Layout) -> Misfits:
    placed: defaultdict[Any, list[tuple[int, Run]]] = defaultdict(list)
    for number, page in enumerate(layout.pages):
        for run in page.runs:
            if not run.in_margin:
                placed[run.box.element].append((number, run))

    def text_in(element: Any) -> list[tuple[int, Run]]:
        return [one for inner in element.iter() for one in placed.get(inner, ())]

    def runs_over(element: Any) -> bool:
        pages = {number for number, _ in text_in(element)}
        # WeasyPrint starts no new page for the end of a float, and drops it.
        may_be_cut = layout.page_count - 1 in pages
        return len(pages) > 1 or (may_be_cut and not layout.lost.keys().isdisjoint(element.iter()))

    found = Misfits([], [])
    for element in layout.html.etree_element.iter():
        width, line, side = map(element.get, _ATTRIBUTES)
        if width and not all(is_in_its_box(run) for _, run in text_in(element)):
            found.too_wide.append(width)
        if line and not _is_one_line([run for _, run in text_in(element)]):
            found.too_wide.append(line)
        if side and runs_over(element):
            found.too_long.append(side)
    return found


def _is_one_line(runs: list[Run]) -> bool:
    level = not runs or max(run.ink.top for run in runs) < min(run.ink.bottom for run in runs)
    return level and all(map(is_in_its_box, runs))
