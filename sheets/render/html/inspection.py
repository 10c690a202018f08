"""Checks laid-out pages for text that overflows or is missing, which WeasyPrint does not report."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from sheets.core.names import quoted
from sheets.core.units import EDGE_MM, SMALLEST_POINTS
from sheets.render.html.boxes import POINTS_PER_PX, PX_PER_MM, Rect, Run, Survey
from sheets.render.html.internals import get_all_computed_styles
from sheets.render.job import Fault

_SLACK = 0.25 * PX_PER_MM
_FAINT = 0.3  # the opacity of a watermark, which other text can be read through
_SVG_TEXT = "{http://www.w3.org/2000/svg}text"
_NEVER_PRINTED = {"head", "style", "script", "template", "{http://www.w3.org/2000/svg}svg"}
_ADVICE = "shorten it, or give it more room in the template"


def misplaced_text(pages: Sequence[Survey]) -> Iterator[Fault]:
    """Finds text that is off the page, out of its box, too small, or over other text."""
    edge = EDGE_MM * PX_PER_MM
    for number, page in enumerate(pages, 1):
        printable = Rect(edge, edge, page.width - edge, page.height - edge)
        for run in page.runs:
            if not run.on_paper.within(printable, 0):
                yield _fault(run, f"is off page {number}, or too near its edge to print: {_ADVICE}")
            elif not is_in_its_box(run):
                yield _fault(run, f"runs out of its box on page {number}: {_ADVICE}")
            elif _points(run) < SMALLEST_POINTS - 0.01:
                yield _fault(run, f"is under {SMALLEST_POINTS} pt: use a larger size", warning=True)
        for run, other in _overlaps(page.runs):
            over = quoted(other.box.text)
            yield _fault(run, f"is printed over {over} on page {number}: {_ADVICE}")


def is_in_its_box(run: Run) -> bool:
    return run.ink.within(run.room, _SLACK) and run.on_paper.within(run.window, _SLACK)


def lost_text(
    html: Any, pages: Sequence[Survey], stylesheets: list[Any], fonts: Any
) -> Iterator[tuple[Any, Fault]]:
    """Finds each element with text that is on no page, unless a style hides it on purpose."""
    placed: defaultdict[Any, list[str]] = defaultdict(list)
    for page in pages:
        for run in page.runs:
            placed[run.box.element].append(run.box.text)
    # Finding these means working out every style again, so it waits until some text has no box.
    hidden = cache(lambda: _hidden_elements(html, stylesheets, fonts))
    for element, text in _own_texts(html.etree_element):
        wanted, printed = _letters(text), _letters("".join(placed[element]))
        if wanted not in printed and _tally(wanted) - _tally(printed) and element not in hidden():
            yield element, Fault("text", f"{quoted(text)} is not printed whole: {_ADVICE}", text)


def drawn_text(root: Any) -> str:
    """Returns the words of inline SVG, which have no boxes."""
    return "".join("\n" + "".join(element.itertext()) for element in root.iter(_SVG_TEXT))


def _hidden_elements(html: Any, stylesheets: list[Any], fonts: Any) -> set[Any]:
    style_for = get_all_computed_styles(html, stylesheets, font_config=fonts)
    found: set[Any] = set()
    for element in html.etree_element.iter():
        if (style := style_for(element)) is None:
            continue
        if "none" in style["display"]:
            found.update(element.iter())
        elif style["visibility"] != "visible" or not style["font_size"]:
            found.add(element)
    return found


def _own_texts(element: Any) -> Iterator[tuple[Any, str]]:
    if not isinstance(element.tag, str) or element.tag in _NEVER_PRINTED:
        return
    if "data-lines" in element.attrib:  # its heading is printed only where there is room
        return
    text = (element.text or "") + "".join(child.tail or "" for child in element)
    if text.strip():
        yield element, text
    for child in element:
        yield from _own_texts(child)


def _letters(text: str) -> str:
    return "".join(text.upper().replace("\xad", "").split())


def _tally(letters: str) -> Counter[str]:
    """Counts letters in a way that no `text-transform` changes."""
    return Counter(unicodedata.normalize("NFKD", letters.casefold()))


def _points(run: Run) -> float:
    scale = abs(run.matrix.determinant) ** 0.5 if run.matrix else 1
    return float(run.box.style["font_size"] * POINTS_PER_PX * scale)


def _overlaps(runs: list[Run]) -> Iterator[tuple[Run, Run]]:
    ordered = sorted(runs, key=lambda run: run.on_paper.top)
    for index, run in enumerate(ordered):
        left, _, right, bottom = run.on_paper
        for later in range(index + 1, len(ordered)):
            other = ordered[later].on_paper
            if other.top >= bottom - _SLACK:
                break
            across = min(right, other.right) - max(left, other.left)
            if across > _SLACK and _clash(run, ordered[later]):
                yield run, ordered[later]
                break


def _clash(run: Run, other: Run) -> bool:
    """Says whether two runs really overlap. Slanted lines' bounds can meet when they do not."""
    if run.matrix is other.matrix:
        shared = run.ink.cut_to(other.ink)
        if shared.right <= shared.left or shared.bottom <= shared.top:
            return False
    return min(_opacity(run), _opacity(other)) > _FAINT


def _opacity(run: Run) -> float:
    style = run.box.style
    opacity = float(style["color"].alpha)
    while style is not None:
        opacity, style = opacity * style["opacity"], style.parent_style
    return opacity


def _fault(run: Run, message: str, warning: bool = False) -> Fault:
    return Fault("text", f"{quoted(run.box.text)} {message}", run.box.text, warning=warning)
