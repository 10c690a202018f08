"""Commands for convention packs."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets import api
from sheets.cli import options as o
from sheets.cli.running import finish
from sheets.cli.terminal import say


def pack(
    event: Annotated[Path, Argument(metavar="EVENT", help="An event file.", readable=False)],
    output: Annotated[
        Path | None,
        Option("--output", "-o", help="The pack's folder.  [default: output/ and the file's name]"),
    ] = None,
    per_table: Annotated[
        bool, Option("--per-table", help="Write each table's files too, to send to its GM.")
    ] = False,
    per_seat: Annotated[
        bool, Option("--per-seat", help="Write each seat's sheet too, to send to its player.")
    ] = False,
    only: Annotated[
        list[str] | None,
        Option(metavar="TABLE[:SEAT]", help="Reprint a table, a seat or a player. Repeatable."),
    ] = None,
    changed: Annotated[
        bool, Option("--changed", help="Reprint whatever differs from the last full pack.")
    ] = False,
    keep_going: Annotated[
        bool, Option("--keep-going", help="List bad seats on the ticket, and print the rest.")
    ] = False,
    pencil: o.Pencil = False,
    colour: o.Colour = False,
    no_data: o.NoData = False,
    paper: o.Paper = None,
    templates: o.Templates = None,
    jobs: o.Jobs = None,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Print everything for a convention, sorted and labelled for a copy shop.

    Example:
        sheets pack games-day.yaml --per-table
        sheets pack games-day.yaml --only 3:2
        sheets pack games-day.yaml --changed
    """

    def job() -> api.Result:
        with _progress(quiet) as progress:
            return api.pack(
                event,
                output,
                paper=paper,
                templates=templates,
                per_table=per_table,
                per_seat=per_seat,
                pencil=pencil,
                colour=colour,
                data=not no_data,
                only=only or (),
                changed=changed,
                keep_going=keep_going,
                strict=strict,
                jobs=jobs,
                progress=progress,
            )

    finish(job, quiet=quiet)


def cache(
    clear: Annotated[bool, Option("--clear", help="Empty it.")] = False,
    as_json: o.Json = False,
) -> None:
    """Show or clear the pages that are kept to make reprinting quick.

    Example:
        sheets cache --clear
    """
    finish(lambda: api.cache(clear=clear), as_json=as_json)


@contextmanager
def _progress(quiet: bool) -> Iterator[Callable[[int, int, str], None] | None]:
    """A bar on a terminal, and a line for each step anywhere else."""
    if quiet:
        yield None
    elif not sys.stderr.isatty():
        yield lambda done, total, step: say(f"[{done}/{total}] {step}" if done else step, err=True)
    else:
        from rich import progress
        from rich.console import Console

        with progress.Progress(
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeElapsedColumn(),
            progress.TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            refresh_per_second=4,
            transient=True,
        ) as bar:
            task = bar.add_task("Setting the first table", total=None)
            yield lambda done, total, step: bar.update(
                task,
                completed=done,
                total=total,
                description="".join(filter(str.isprintable, step)),
            )
