"""Commands that write files for users to edit."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets import api
from sheets.cli import options as o
from sheets.cli.running import finish


class KindName(StrEnum):
    CHARACTER = "character"
    RULESET = "ruleset"
    ENCOUNTER = "encounter"
    EVENT = "event"


def new(
    system: o.SystemName,
    file: Annotated[Path | None, Argument(help="Where to write it.  [default: KIND.yaml]")] = None,
    kind: Annotated[
        KindName, Option(case_sensitive=False, help="The kind of file.")
    ] = KindName.CHARACTER,
    force: o.Force = False,
    quiet: o.Quiet = False,
) -> None:
    """Write a commented starter file.

    Example:
        sheets new what-price-glory hero.yaml
        sheets new glorantha our-rules.yaml --kind ruleset
    """
    finish(lambda: api.new(system, file, kind=kind.value, force=force), quiet=quiet)


def templates(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to put the copies.")],
    force: o.Force = False,
    quiet: o.Quiet = False,
) -> None:
    """Copy the templates out, to edit and use with --templates.

    Example:
        sheets templates my-style
    """
    finish(lambda: api.templates(folder, force=force), quiet=quiet)
