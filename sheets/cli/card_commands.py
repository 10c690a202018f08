"""Commands for cards."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from sheets import api
from sheets.cli import options as o
from sheets.cli.running import finish
from sheets.core import limits


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


def cards(
    files: o.Files,
    output: o.Output = o.DEFAULT_OUTPUT,
    kind: Annotated[
        str, Option(help="initiative, spells or items. The last two also take a ruleset.")
    ] = "initiative",
    pencil: o.Pencil = False,
    size: Annotated[
        str, Option(help="poker, tarot, index, tent, or a size such as 70x120 or 2.5x3.5in.")
    ] = "poker",
    copies: Annotated[int, Option(min=1, max=limits.COPIES, help="Copies of each card.")] = 1,
    backs: Annotated[bool, Option("--backs", help="Print backs too.")] = False,
    duplex: Annotated[
        Flip | None, Option(case_sensitive=False, help="Print backs, for a flip on this edge.")
    ] = None,
    bleed: Annotated[float, Option(metavar="MM", help="Extra paper around each card.")] = 0,
    back_offset: Annotated[
        str, Option(metavar="X,Y", help="Move the backs, in mm: see `sheets calibrate`.")
    ] = "0,0",
    paper: o.Paper = None,
    rules: o.Rules = None,
    system: o.System = None,
    colour: o.Colour = False,
    png: o.Png = False,
    force: o.ReplaceFilled = False,
    watch: o.Watch = False,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Print cards for combatants, spells or magic items.

    Example:
        sheets cards ford.yaml
        sheets cards party/ --size tarot --duplex long
        sheets cards party/ --kind spells
    """
    from sheets.render.cards.options import read_offset  # other commands start sooner without it

    finish(
        lambda: api.cards(
            files,
            output,
            kind=kind,
            pencil=pencil,
            size=size,
            copies=copies,
            backs=backs,
            duplex=duplex.value if duplex else None,
            bleed=bleed,
            back_offset=read_offset(back_offset),
            paper=paper,
            rules=rules,
            system=system,
            colour=colour,
            png=png,
            force=force,
            strict=strict,
        ),
        quiet=quiet,
        watch=watch,
    )


def calibrate(
    output: o.Output = o.DEFAULT_OUTPUT,
    duplex: Annotated[
        Flip, Option(case_sensitive=False, help="The edge on which the printer flips.")
    ] = Flip.LONG,
    paper: o.Paper = None,
    png: o.Png = False,
    force: o.ReplaceFilled = False,
    quiet: o.Quiet = False,
) -> None:
    """Print a page that measures how far a printer shifts the backs.

    Example:
        sheets calibrate --duplex long
    """
    finish(
        lambda: api.calibrate(output, duplex=duplex.value, paper=paper, png=png, force=force),
        quiet=quiet,
    )
