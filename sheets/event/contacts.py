"""Keeps e-mail addresses and phone numbers out of pages, messages and the cache."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from sheets.core.contacts import FILE_SUFFIX, with_contacts_hidden, without_contacts
from sheets.core.names import fold
from sheets.core.problems import FieldName, FieldPath, Problem, SheetsError, field_name
from sheets.core.tree import Scalar
from sheets.load.text import read_text

_PEOPLE = {"player", "playername", "playedby", "gm", "dm", "referee", "gamemaster", "storyteller"}
_FIGURES = {"seed", "slot", "time", "session"}
_EVENT_KEY = re.compile(r"^\W*(?:event|tables|sign[-_ ]?ups?)\b", re.IGNORECASE)

REMOVED = "an e-mail address or phone number here is left out, so that it is never printed"


def remove_contacts(node: Any, path: FieldPath = ()) -> list[Problem]:
    """Takes contact details out of a located tree, with a warning for each value changed."""
    if not isinstance(node, dict | list):
        return []
    warnings = []
    for step, value in list(node.items() if isinstance(node, dict) else enumerate(node)):
        if not isinstance(value, Scalar):
            warnings += remove_contacts(value, (*path, step))
            continue
        key = fold(step) if isinstance(step, str) else ""
        if (key in _FIGURES and "@" not in value) or re.search(
            f"{FILE_SUFFIX}$", value, re.IGNORECASE
        ):
            continue
        name_cell = key == "name" and value.place.column is not None
        if (kept := without_contacts(value, key in _PEOPLE or name_cell)) != value:
            node[step] = Scalar(kept, value.place, value.bare)
            field = field_name((*path, step))
            warnings.append(Problem(f"{REMOVED}: remove it", value.place, field, warning=True))
    return warnings


def hide_contacts(problem: Problem) -> Problem:
    """Returns the problem with an ellipsis in place of each contact detail that it quotes."""
    hidden = with_contacts_hidden
    path = (hidden(step) if isinstance(step, str) else step for step in problem.path)
    return replace(
        problem,
        message=hidden(problem.message),
        field=FieldName(hidden(problem.field), tuple(path)),
        excerpt=hidden(problem.excerpt, person=True),
    )


def hide_contacts_if_event(problem: Problem) -> Problem:
    """Hides the contact details in a syntax error, if its file looks like an event file.

    A file with a syntax error was never parsed, so only its text can tell what kind it is.
    """
    try:
        lines = read_text(Path(problem.place.file)).splitlines() if problem.excerpt else []
    except SheetsError:
        return hide_contacts(problem)
    return hide_contacts(problem) if any(map(_EVENT_KEY.match, lines)) else problem
