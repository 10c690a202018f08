"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets import registry
from sheets.api.outputs import DEFAULT_FOLDER


class PaperName(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def _systems(incomplete: str) -> list[str]:
    return [name for name in registry.names() if name.startswith(incomplete)]


Files = Annotated[
    list[Path], Argument(metavar="FILE...", help="Files, or folders of them.", readable=False)
]
SystemName = Annotated[
    str, Argument(metavar="SYSTEM", help="A rule system's name.", autocompletion=_systems)
]
SystemOrRules = Annotated[
    str,
    Argument(metavar="SYSTEM", help="A system's name, or a ruleset file.", autocompletion=_systems),
]
Output = Annotated[
    Path, Option("--output", "-o", help="A .pdf path gives one file; anything else is a folder.")
]
Paper = Annotated[
    PaperName | None, Option(case_sensitive=False, help="Paper size.  [default: the locale's]")
]
Rules = Annotated[
    str | None, Option(metavar="FILE", help="House rules, in place of any that the files name.")
]
System = Annotated[
    str | None,
    Option(
        "--system",
        metavar="SYSTEM",
        help="The system of files that do not say.",
        autocompletion=_systems,
    ),
]
Templates = Annotated[
    Path | None, Option(metavar="DIR", help="Your own templates; ours fill in file by file.")
]
Fillable = Annotated[bool, Option("--fillable", help="Add form fields for what changes in play.")]
Pencil = Annotated[
    bool, Option("--pencil", help="Leave out wounds and all else that changes between games.")
]
NoData = Annotated[bool, Option("--no-data", help="Leave the character's data out of the PDF.")]
ReplaceFilled = Annotated[bool, Option("--force", help="Replace a PDF that has been filled in.")]
LargePrint = Annotated[bool, Option("--large-print", help="14 pt or more, over more pages.")]
Colour = Annotated[bool, Option("--colour", "--color", help="Add one colour to the black.")]
Png = Annotated[bool, Option("--png", help="Write an image of each page too.")]
Strict = Annotated[bool, Option("--strict", help="Treat warnings as errors.")]
Quiet = Annotated[bool, Option("--quiet", "-q", help="Print only problems.")]
Watch = Annotated[bool, Option("--watch", help="Print again on every save, until Ctrl-C.")]
Force = Annotated[bool, Option("--force", help="Replace files that exist.")]
Json = Annotated[bool, Option("--json", help="Print JSON: one object, or a list for several.")]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", min=1, max=64, help="Processes.  [default: one a core]")
]

DEFAULT_OUTPUT = Path(DEFAULT_FOLDER)
