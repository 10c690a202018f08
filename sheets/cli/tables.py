"""A table as lines that fit the terminal.

Laid out here because importing rich for it would add a fifth to the time of `show`.
"""

import re
import shutil
import textwrap
import unicodedata
from collections.abc import Iterable
from itertools import zip_longest

from sheets.core.report import Table

_NUMBER = re.compile(r"[−+<>]?[\d,.]+%?|—|")
_NARROWEST = 14


def lines_of(table: Table) -> Iterable[str]:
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
