"""Finds faults in a ruleset's house rules in words, its tables, and its choice of pages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from sheets.core.file_models import Ruleset
from sheets.core.names import fold, match, quoted, unknown
from sheets.core.own_text import OwnTable, rolls_in, spellings_of
from sheets.core.problems import Finding

# d66 and its like are read as two digits, and so have gaps.
_DIE = re.compile(r"\d*d(?!(\d)\1+$)(\d+|%)", re.I)


def check_own_text(
    rules: Ruleset,
    panels: Sequence[str],
    sections: Sequence[str],
    kinds: Iterable[str],
    kind: str,
    any_kind: bool = False,
) -> Iterator[Finding]:
    """`panels` and `sections` are the system's names for the parts of its screen and handout.

    `kinds` are what a rule may be `for`. With `any_kind`, characters may name others too.
    """
    yield from _unknown_kinds(rules, list(kinds), kind, any_kind)
    for title, table in rules.tables.items():
        yield from _long_rows(title, table)
        yield from _gaps(title, table)
    yield from _unknown_parts(rules, "screen", rules.screen, "panel", panels)
    yield from _unknown_parts(rules, "handout", rules.handout, "section", sections)


def _unknown_kinds(
    rules: Ruleset, kinds: list[str], kind: str, any_kind: bool
) -> Iterator[Finding]:
    known = [name for one in kinds for name in spellings_of(one)]
    otherwise = "add it to the ruleset, so that its spelling can be checked" if any_kind else ""
    for index, rule in enumerate(rules.house_rules):
        for typed in rule.kinds:
            if not match(typed, known):
                message = unknown(kind, typed, kinds, otherwise)
                yield Finding(("house_rules", index, "for"), message, warning=any_kind)


def _long_rows(title: str, table: OwnTable) -> Iterator[Finding]:
    width = len(table.columns)
    for index, row in enumerate(table.rows):
        if width and any(row[width:]):
            yield Finding(
                ("tables", title, "rows", index),
                f"this row has {len(row)} cells, and `columns` names {width}: put a cell that "
                "holds a comma in straight quotes, or name another column",
            )


def _gaps(title: str, table: OwnTable) -> Iterator[Finding]:
    """Warns of a roll that has no row, or two, where the first column is headed by dice."""
    rolls = [rolls_in(row[0] if row else "") for row in table.rows]
    if not (table.columns and _DIE.fullmatch(table.columns[0]) and all(rolls)):
        return
    in_order = sorted((roll.start, roll.stop, n) for n, roll in enumerate(rolls))
    for (_, after, _), (first, _, index) in pairwise(in_order):
        if first != after:
            fault = f"{after} has no row" if first > after else f"{first} has two rows"
            message = f"a roll of {fault}: check the numbers"
            yield Finding(("tables", title, "rows", index), message, warning=True)


def _unknown_parts(
    rules: Ruleset, key: str, chosen: Sequence[str], part: str, ours: Sequence[str]
) -> Iterator[Finding]:
    known = [*ours, *_titles(rules, "gm" if key == "screen" else "players")]
    for index, name in enumerate(chosen):
        if fold(name) in map(fold, chosen[:index]):
            yield Finding((key, index), f"{quoted(name)} is listed twice: keep one")
        elif match(name, known):
            continue
        elif match(name, _titles(rules, "gm")):
            message = f"{quoted(name)} is for the GM only: remove it here, or change its `audience`"
            yield Finding((key, index), message)
        else:
            yield Finding((key, index), unknown(part, name, known))


def _titles(rules: Ruleset, audience: str) -> list[str]:
    titled = (rule.title for rule in rules.house_rules_for(audience) if rule.title)
    return [*rules.tables_for(audience), *titled]
