"""Everything that the `sheets` command does, from Python. docs/python.md is the guide."""

from sheets.api.chances import odds
from sheets.api.character_files import generate, import_characters
from sheets.api.comparing import diff
from sheets.api.inspecting import check, load, show
from sheets.api.packing import PackResult, cache, pack
from sheets.api.printing import blank, character, fight, party, reference
from sheets.api.printing_cards import calibrate, cards
from sheets.api.results import Answer, Result
from sheets.api.schemas import schema
from sheets.api.starting import examples, new, templates
from sheets.core.problems import Problem, SheetsError

__all__ = [
    "Answer",
    "PackResult",
    "Problem",
    "Result",
    "SheetsError",
    "blank",
    "cache",
    "calibrate",
    "cards",
    "character",
    "check",
    "diff",
    "examples",
    "fight",
    "generate",
    "import_characters",
    "load",
    "new",
    "odds",
    "pack",
    "party",
    "reference",
    "schema",
    "show",
    "templates",
]
