"""Defines the options for printing a page."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sheets.core.units import Paper

Layout = Literal["summary", "handout", "screen", "bestiary"]


@dataclass(frozen=True)
class PageOptions:
    paper: Paper = "a4"
    templates: Path | None = None
    pencil: bool = False
    fillable: bool = False
    large_print: bool = False
