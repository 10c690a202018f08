"""The command that records an evening of play."""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from sheets import api
from sheets.cli import options as o
from sheets.cli.control_codes import escaped
from sheets.cli.running import finish


def advance(
    files: o.Files,
    xp: Annotated[
        list[str] | None, Option(metavar="[NAME=]N", help="Experience for each, before any bonus.")
    ] = None,
    money: Annotated[
        list[str] | None,
        Option(metavar="[NAME=]COINS", help='Coins for each, as in "120 gp"; "-30 gp" is spent.'),
    ] = None,
    rest: Annotated[int, Option(metavar="DAYS", help="Days of full rest.", show_default=False)] = 0,
    hit_points: Annotated[
        list[str] | None,
        Option("--hit-points", "--hp", metavar="[NAME=]N", help="The gain rolled for a new level."),
    ] = None,
    raises: Annotated[
        list[str] | None,
        Option("--raise", metavar="[NAME=]TRAIT", help="Buy one dot with experience."),
    ] = None,
    note: Annotated[
        str, Option(metavar="TEXT", help="Words for the log.", show_default=False)
    ] = "",
    from_pdf: Annotated[
        list[Path] | None,
        Option(
            "--from", metavar="PDF", help="Take in what was filled in on a sheet.", readable=False
        ),
    ] = None,
    force: Annotated[
        bool, Option("--force", help="With --from, take the form's value where the file differs.")
    ] = False,
    date: Annotated[
        datetime | None,
        Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="For the log.  [default: today]"),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the changes, and save none.")] = False,
    as_json: o.Json = False,
    rules: o.Rules = None,
    system: o.System = None,
) -> None:
    """Record an evening in characters' files: experience, money and rest.

    Example:
        sheets advance party --xp 1200 --money "150 gp" --rest 4 --note "Took the mill"
        sheets advance brenna.yaml --xp 2000 --hit-points 5
        sheets advance harmast.yaml --xp 4 --raise dodge
        sheets advance brenna.yaml --from brenna-fillable.pdf
    """
    finish(
        lambda: api.advance(
            files,
            xp=xp or (),
            money=money or (),
            rest=rest,
            hit_points=hit_points or (),
            raises=raises or (),
            note=note,
            from_pdf=from_pdf or (),
            force=force,
            date=date.date() if date else None,
            dry_run=dry_run,
            ask=_ask if sys.stdin.isatty() and sys.stderr.isatty() else None,
            rules=rules,
            system=system,
        ),
        quiet=as_json,
        as_json=as_json,
    )


def _ask(question: str) -> str:
    return str(typer.prompt(escaped(question), err=True))
