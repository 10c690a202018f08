"""Turns what the workers could not print into located problems."""

from dataclasses import dataclass

from sheets.core.problems import Problem, has_errors
from sheets.render.faults import problem_for, unprinted_fields
from sheets.render.job import Typeset
from sheets.render.pages import Page


@dataclass(frozen=True)
class Printed:
    """The outcome for one page. `pdf` is None if any of the problems is an error."""

    pdf: bytes | None
    pages: int
    problems: tuple[Problem, ...]


def judged(page: Page, result: Typeset) -> Printed:
    """Traces a worker's faults to the user's files, and withholds the PDF if any is an error."""
    problems = [problem_for(fault, page.subjects) for fault in result.faults]
    if page.check_fields and not has_errors(problems):
        told = {warning.field for warning in page.warnings}
        unprinted = unprinted_fields(page.subjects[0], result.text)
        problems += (problem for problem in unprinted if problem.field not in told)
    problems += page.warnings
    return Printed(None if has_errors(problems) else result.pdf, result.pages, tuple(problems))
