"""Results to standard output, problems to standard error, and users' text as text."""

import json
import re
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest

import typer

from sheets.core.problems import Problem
from sheets.core.report import Report, Table

# Escape sequences and direction overrides could redraw or disguise what is on the screen.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MOST_PROBLEMS = 500
_NUMBER = re.compile(r"[−+<>]?[\d,.]+%?|—|")
_NARROWEST = 14


def say(text: str, *, err: bool = False, colour: str | None = None, bold: bool = False) -> None:
    safe = _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    try:
        safe.encode(encoding)
    except UnicodeEncodeError:  # such as a pipe on Windows
        safe = safe.replace("−", "-").encode(encoding, "backslashreplace").decode(encoding)
    typer.secho(safe, err=err, fg=colour, bold=bold or None)


def say_problems(problems: Sequence[Problem]) -> None:
    for problem in problems[:_MOST_PROBLEMS]:
        say(str(problem), err=True, colour="yellow" if problem.warning else "red")
    if len(problems) > _MOST_PROBLEMS:
        say(f"and {len(problems) - _MOST_PROBLEMS:,} more: mend these first", err=True)


def say_reports(reports: Sequence[Report], as_json: bool) -> None:
    if as_json and reports:
        data = [report.data for report in reports]
        typer.echo(json.dumps(data if len(data) > 1 else data[0], indent=2))
        return
    for number, table in enumerate(table for report in reports for table in report.tables):
        say("\n" * bool(number) + table.title, bold=True)
        for line in _lines(table):
            say(line)


def _lines(table: Table) -> Iterable[str]:
    """Laid out here because importing rich for it would add a fifth to the time of `show`."""
    room = shutil.get_terminal_size((100, 24)).columns - 2
    if table.rows:
        grid = [table.headers, *table.rows]
        widths = [max(map(_width, column)) for column in zip_longest(*grid, fillvalue="")]
        while sum(widths) + 2 * len(widths) > room and max(widths) > _NARROWEST:
            widths[widths.index(max(widths))] -= 1
        columns = zip_longest(*table.rows, fillvalue="")
        numeric = [all(map(_NUMBER.fullmatch, column)) for column in columns]
        for row in (table.headers, ["-" * width for width in widths], *table.rows):
            wrapped = (textwrap.wrap(cell, w or 1) for cell, w in zip(row, widths, strict=False))
            for cells in zip_longest(*wrapped, fillvalue=""):
                padded = map(_padded, cells, widths, numeric)
                yield f"  {'  '.join(padded)}".rstrip()
    yield from textwrap.wrap(table.note, max(room, 20), initial_indent="  ", subsequent_indent="  ")


def _padded(text: str, width: int, right: bool) -> str:
    spaces = " " * (width - _width(text))
    return spaces + text if right else text + spaces


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))
