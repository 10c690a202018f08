"""Defines the options for printing a page."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sheets.core.colours import BLACK
from sheets.core.loaded import Loaded
from sheets.core.units import Paper

Layout = Literal["summary", "handout", "screen", "bestiary"]


@dataclass(frozen=True)
class PageOptions:
    paper: Paper = "a4"
    templates: Path | None = None
    pencil: bool = False
    fillable: bool = False
    large_print: bool = False
    colour: bool = False
    # An event's choice of colour, which comes before any ruleset's.
    event_colour: str = ""

    def spot_for(self, subject: Loaded) -> str:
        """The spot colour of a page about this subject, as #rrggbb."""
        return (self.event_colour or subject.spot_colour) if self.colour else BLACK
