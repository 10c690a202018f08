"""What can be printed from a file, and the ways to print it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheets.api.outputs import InMemory, paper_for
from sheets.api.results import Result
from sheets.editor.store.documents import Document


@dataclass(frozen=True)
class Way:
    """One keyword of an API function: a tick box, or with `choices` one of several."""

    key: str
    label: str
    help: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    default: str = ""

    def value(self, given: object) -> str | bool:
        if not self.choices:
            return given in (True, "true")
        return given if isinstance(given, str) and given in self.choices else self.default


@dataclass(frozen=True)
class Printout:
    """`function` is one of `sheets.api`, and must make one PDF of what `subject` gives."""

    key: str
    label: str
    function: Callable[..., Result]
    ways: Sequence[Way] = ()
    fixed: Mapping[str, Any] = field(default_factory=dict)
    subject: Callable[[Document], Any] = lambda document: document.loaded or document.path

    def make(self, document: Document, chosen: Mapping[str, object]) -> Result:
        ways = {way.key: way.value(chosen.get(way.key)) for way in self.ways}
        return self.function(self.subject(document), InMemory("page.pdf"), **self.fixed, **ways)


PAPER = Way("paper", "Paper", "", {"a4": "A4", "letter": "US Letter"}, paper_for(None))
PENCIL = Way("pencil", "For pencil", "Leaves out wounds and all else that changes between games.")
FILLABLE = Way("fillable", "To fill in on a screen", "Boxes to tick and type in, in a PDF reader.")
LARGE_PRINT = Way("large_print", "Large print", "14 pt or more, over more pages.")
CARD_SIZES = {"poker": "Poker", "tarot": "Tarot", "index": "Index card"}
CARD_SIZE = Way("size", "Card size", "", CARD_SIZES, "poker")
CARD_OR_TENT = Way("size", "Card size", "", CARD_SIZES | {"tent": "Tent, for a screen"}, "poker")
BACKS = Way("backs", "With backs", "For printing on both sides.")
COLOUR = Way("colour", "In colour", "One colour beside black.")
