"""Everything that the `sheets` command does, from Python. docs/python.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING

# Each module is imported when one of its names is first used. Importing them all, with their PDF
# libraries, would double the time of `show`.
_MODULES = {
    "sheets.api.advancing": "advance",
    "sheets.api.chances": "odds",
    "sheets.api.character_files": "generate import_characters",
    "sheets.api.comparing": "diff",
    "sheets.api.editing": "edit",
    "sheets.api.inputs": "Source",
    "sheets.api.inspecting": "check load show",
    "sheets.api.outputs": "InMemory",
    "sheets.api.packing": "PackResult pack",
    "sheets.api.page_cache": "cache",
    "sheets.api.printing": "blank character fight party reference",
    "sheets.api.printing_cards": "calibrate cards",
    "sheets.api.results": "Answer Result",
    "sheets.api.schemas": "schema",
    "sheets.api.starting": "examples new templates",
    "sheets.core.loaded": "Loaded LoadedCharacter LoadedEncounter LoadedRules",
    "sheets.core.problems": "Place Position Problem SheetsError",
    "sheets.core.report": "Report",
    "sheets.load.editing.changes": "Add Remove Set",
}

if TYPE_CHECKING:
    from sheets.api.advancing import advance
    from sheets.api.chances import odds
    from sheets.api.character_files import generate, import_characters
    from sheets.api.comparing import diff
    from sheets.api.editing import edit
    from sheets.api.inputs import Source
    from sheets.api.inspecting import check, load, show
    from sheets.api.outputs import InMemory
    from sheets.api.packing import PackResult, pack
    from sheets.api.page_cache import cache
    from sheets.api.printing import blank, character, fight, party, reference
    from sheets.api.printing_cards import calibrate, cards
    from sheets.api.results import Answer, Result
    from sheets.api.schemas import schema
    from sheets.api.starting import examples, new, templates
    from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter, LoadedRules
    from sheets.core.problems import Place, Position, Problem, SheetsError
    from sheets.core.report import Report
    from sheets.load.editing.changes import Add, Remove, Set
else:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names.split():
                return getattr(import_module(module), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Add",
    "Answer",
    "InMemory",
    "Loaded",
    "LoadedCharacter",
    "LoadedEncounter",
    "LoadedRules",
    "PackResult",
    "Place",
    "Position",
    "Problem",
    "Remove",
    "Report",
    "Result",
    "Set",
    "SheetsError",
    "Source",
    "advance",
    "blank",
    "cache",
    "calibrate",
    "cards",
    "character",
    "check",
    "diff",
    "edit",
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
