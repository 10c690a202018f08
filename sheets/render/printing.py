"""Sends pages to the workers, and turns what they could not print into located problems."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import tee

from sheets.core.problems import Problem, has_errors
from sheets.render.faults import problem_for, unprinted_fields
from sheets.render.job import Typeset
from sheets.render.pages import Page
from sheets.render.workers import typeset_all


@dataclass(frozen=True)
class Printed:
    """The outcome for one page. `pdf` is None if any of the problems is an error."""

    pdf: bytes | None
    pages: int
    problems: tuple[Problem, ...]


def print_pages(
    pages: Iterable[Page], workers: int | None = None
) -> Iterator[tuple[Page, Printed]]:
    """Yields each page with its outcome, in order."""
    to_set, to_judge = tee(pages)
    for result in typeset_all((page.job for page in to_set), workers):
        page = next(to_judge)
        yield page, judged(page, result)


def judged(page: Page, result: Typeset) -> Printed:
    """Traces a worker's faults to the user's files, and withholds the PDF if any is an error."""
    problems = [problem_for(fault, page.subjects) for fault in result.faults]
    if page.check_fields and not has_errors(problems):
        told = {warning.field for warning in page.warnings}
        unprinted = unprinted_fields(page.subjects[0], result.text)
        problems += (problem for problem in unprinted if problem.field not in told)
    problems += page.warnings
    return Printed(None if has_errors(problems) else result.pdf, result.pages, tuple(problems))
