"""Arranges a reference page: our sections, and a ruleset's own tables and rules, as it chooses."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from sheets.core.file_models import Ruleset
from sheets.core.names import match
from sheets.core.own_text import HouseRule, OwnTable, rolls_in

# A table with no more letters across and no more rows than these takes half the page's width.
_NARROW_LETTERS, _SHORT_ROWS = 76, 20
# So does a rule of no more letters than this, unless it holds a table of more columns.
_SHORT_RULE, _NARROW_CELLS = 700, 4
_LONGEST_FIGURE = 9
_LONGEST_PANEL_TITLE = 50


@dataclass(frozen=True)
class PrintedTable:
    """Every row is as long as `kinds`, which has `figure` or `words` for each column."""

    heads: tuple[str, ...]
    kinds: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @property
    def is_short(self) -> bool:
        return len(self.rows) <= _SHORT_ROWS and sum(map(len, sum(self.rows, ()))) < 1200

    def split(self, size: int) -> list["PrintedTable"]:
        """The table in parts, each with its first column and at most `size` others."""

        def part(row: tuple[str, ...], start: int) -> tuple[str, ...]:
            return row[:1] + row[start : start + size]

        return [
            PrintedTable(
                part(self.heads, start),
                part(self.kinds, start),
                tuple(part(row, start) for row in self.rows),
            )
            for start in range(1, max(len(self.kinds), 2), size)
        ]


@dataclass(frozen=True)
class Section:
    """One of ours, known by its title, or else a table or titled rule of the ruleset's own."""

    title: str
    is_ours: bool = False
    is_narrow: bool = False
    gm_only: bool = False
    # A rule's words, or the note under a table, as Markdown.
    text: str = ""
    table: PrintedTable | None = None


@dataclass(frozen=True)
class Panel:
    """A panel of the screen. Ours have no `rows`: the template knows them by title."""

    title: str
    rows: Sequence[Sequence[Section]] = ()


@dataclass(frozen=True)
class Arrangement:
    """The chosen sections, and the ruleset's own text that is left for `House rules`."""

    sections: tuple[Section, ...]
    in_words: tuple[HouseRule, ...]
    other_tables: tuple[Section, ...]

    @property
    def rows(self) -> list[list[Section]]:
        return _in_rows(self.sections)

    @property
    def table_rows(self) -> list[list[Section]]:
        return _in_rows(self.other_tables)

    @property
    def panels(self) -> list[Panel]:
        """Tables and rules of the ruleset's own that follow one another share a panel."""
        panels = []
        for is_ours, run in groupby(self.sections, lambda section: section.is_ours):
            sections = list(run)
            if is_ours:
                panels += [Panel(section.title) for section in sections]
                continue
            title = " · ".join(section.title for section in sections)
            title = title if len(title) <= _LONGEST_PANEL_TITLE else "At this table"
            panels.append(Panel(title, _in_rows(sections)))
        return panels


def arrange(
    rules: Ruleset,
    audience: str,
    chosen: Sequence[str] = (),
    ours: Collection[str] = (),
    narrow: Collection[str] = (),
) -> Arrangement:
    """A page for `audience` with the sections named in `chosen`, of which some are `ours`."""
    tables = [_table(title, table) for title, table in rules.tables_for(audience).items()]
    in_words = rules.house_rules_for(audience)
    sections = []
    for name in chosen:
        if title := match(name, ours):
            sections.append(Section(title, is_ours=True, is_narrow=title in narrow))
        sections += (_rule(rule) for rule in in_words if rule.title and match(name, [rule.title]))
        sections += (table for table in tables if match(name, [table.title]))
    return Arrangement(
        tuple(sections),
        tuple(rule for rule in in_words if not (rule.title and match(rule.title, chosen))),
        tuple(table for table in tables if not match(table.title, chosen)),
    )


def _in_rows(sections: Iterable[Section]) -> list[list[Section]]:
    """Narrow sections that follow one another share a row, which is set in columns."""
    rows: list[list[Section]] = []
    for section in sections:
        if section.is_narrow and rows and rows[-1][0].is_narrow:
            rows[-1].append(section)
        else:
            rows.append([section])
    return rows


def _rule(rule: HouseRule) -> Section:
    lines = rule.text.splitlines()
    is_wide_table = any(line.count("|") > _NARROW_CELLS + 1 for line in lines)
    is_narrow = len(rule.text) <= _SHORT_RULE and len(lines) <= _SHORT_ROWS and not is_wide_table
    return Section(rule.heading, False, is_narrow, rule.audience == "gm", rule.text)


def _table(title: str, table: OwnTable) -> Section:
    width = len(table.columns) or max(1, *map(len, table.rows))
    rows = [(*row, *[""] * width)[:width] for row in table.rows]
    rows = [(_with_dash(row[0]), *row[1:]) for row in rows]
    columns = list(zip(*rows, strict=True))
    kinds = tuple("figure" if all(map(_is_figure, cells)) else "words" for cells in columns)
    printed = PrintedTable(table.columns, kinds, tuple(rows))
    headed = zip(table.columns or rows[0], *rows, strict=True)
    letters = sum(max(map(len, cells)) + 2 for cells in headed)
    is_narrow = printed.is_short and letters <= _NARROW_LETTERS and len(table.note) < 400
    return Section(title, False, is_narrow, table.audience == "gm", table.note, printed)


def _with_dash(label: str) -> str:
    """A range of rolls takes a dash, as ours do. Hit dice of 1-1 are no range."""
    return label.replace(" ", "").replace("-", "–") if len(rolls_in(label)) > 1 else label


def _is_figure(cell: str) -> bool:
    return len(cell) <= _LONGEST_FIGURE and sum(map(str.isalpha, cell)) <= 2
