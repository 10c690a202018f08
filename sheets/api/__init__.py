"""Everything that the `sheets` command does, from Python. docs/python.md is the guide."""

from sheets.api.chances import odds
from sheets.api.inspecting import check, load, show
from sheets.api.printing import blank, character, fight, party, reference
from sheets.api.printing_cards import calibrate, cards
from sheets.api.results import Answer, Result
from sheets.api.starting import new, templates
from sheets.core.problems import Problem, SheetsError

__all__ = [
    "Answer",
    "Problem",
    "Result",
    "SheetsError",
    "blank",
    "calibrate",
    "cards",
    "character",
    "check",
    "fight",
    "load",
    "new",
    "odds",
    "party",
    "reference",
    "show",
    "templates",
]
