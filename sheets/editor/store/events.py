"""An event as the editor shows it: its seating, and how its sign-ups were read."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sheets.core.problems import Problem, SheetsError, summarised
from sheets.event.seating.loading import load_event
from sheets.event.seating.plan import Event
from sheets.event.signups.files import TabReading


@dataclass(frozen=True)
class ReadEvent:
    """`plan` is None if a fault stops the whole event."""

    plan: Event | None
    tabs: Sequence[TabReading]
    problems: list[Problem]


def read_event(path: Path) -> ReadEvent:
    tabs: list[TabReading] = []
    try:
        plan = load_event(path, tabs=tabs)
    except SheetsError as error:
        return ReadEvent(None, tabs, summarised(error.problems))
    return ReadEvent(plan, tabs, summarised(plan.problems))
