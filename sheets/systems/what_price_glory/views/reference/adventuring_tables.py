"""Builds the reference's tables of reactions, hirelings and prices."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, TypeVar

from sheets.core.rule_declarations import Origin
from sheets.core.working import figure, signed
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.views.reference.grid import (
    Column,
    Grid,
    Row,
    bands,
    capital,
    origin,
)

T = TypeVar("T")
# To keep groups of prices whole, a column may be this many times as long as an even one.
_UNEVEN = 1.35


class PriceLine(NamedTuple):
    """A thing and its price, or with no price the heading of a group."""

    name: str
    price: str = ""
    origin: Origin = "source"


@dataclass(frozen=True)
class AdventuringTables:
    reactions: Grid
    hirelings: Grid
    morale: Grid
    prices: list[PriceLine]

    @property
    def morale_down(self) -> Grid:
        """The table of morale with a row for each loyalty, for a narrow column."""
        [(head, cells, whose)] = self.morale.rows
        loyalties = (column.head for column in self.morale.columns)
        rows = [Row(label, [cell], whose) for label, cell in zip(loyalties, cells, strict=True)]
        return Grid(self.morale.corner, [Column(head, "text")], rows)

    def price_columns(self, count: int, even: object = False) -> list[list[PriceLine]]:
        """The prices in columns, to be read down each in turn. No column ends in a heading.

        Groups stay whole if they can, unless the columns must be `even`, which is shorter.
        """
        depth, columns, rest = -(-len(self.prices) // count), [], self.prices
        for limit in () if even else range(depth, int(depth * _UNEVEN) + 1):
            if len(whole := _whole_groups(rest, limit)) == count:
                return whole
        for _ in range(count):
            cut = depth + (len(rest) > depth and not rest[depth - 1].price)
            columns.append(rest[:cut])
            rest = rest[cut:]
        return columns


def _whole_groups(lines: list[PriceLine], limit: int) -> list[list[PriceLine]]:
    """Columns of at most `limit` lines that part no group; none if a group is longer."""
    starts = [index for index, line in enumerate(lines) if not line.price]
    columns: list[list[PriceLine]] = []
    for start, end in pairwise([*starts, len(lines)]):
        if end - start > limit:
            return []
        if not columns or len(columns[-1]) + end - start > limit:
            columns.append([])
        columns[-1] += lines[start:end]
    return columns


def adventuring_tables(rules: Rules) -> AdventuringTables:
    return AdventuringTables(
        _reactions(rules),
        _hirelings(rules),
        _morale(rules),
        _prices(rules),
    )


def _reactions(rules: Rules) -> Grid:
    roll = rules.adventuring.reactions
    tables = {"monsters": roll.monsters, "offers": roll.offers}
    starts = sorted({*roll.monsters, *roll.offers})
    rows = [
        Row(label, [_row_for(start, table) for table in tables.values()])
        for label, start in zip(bands(starts, roll.dice, roll.dice * roll.die), starts, strict=True)
    ]
    columns = [
        Column(head + "‡" * rules.changed_entry("adventuring", "reactions", key), "text")
        for key, head in zip(tables, ("Intelligent monster", "Asked to serve"), strict=True)
    ]
    return Grid(f"{roll.dice}d{roll.die}", columns, rows)


def _hirelings(rules: Rules) -> Grid:
    tables, scores = rules.adventuring.hirelings, rules.abilities
    starts = sorted({*tables.most, *tables.loyalty})
    most = [figure(_row_for(score, tables.most)) for score in starts]
    changes = [_row_for(score, tables.loyalty) for score in starts]
    rows = [
        Row("Most hirelings", most, origin(rules, "adventuring", "hirelings", "most")),
        Row(
            "Loyalty",
            [signed(change) if change else "0" for change in changes],
            origin(rules, "adventuring", "hirelings", "loyalty"),
        ),
    ]
    return Grid("Charisma", list(map(Column, bands(starts, scores.lowest, scores.highest))), rows)


def _row_for(score: int, table: Mapping[int, T]) -> T:
    return table[max((start for start in table if start <= score), default=min(table))]


def _morale(rules: Rules) -> Grid:
    table = rules.adventuring.hirelings.morale
    cells = [re.sub(r"^-(?=\d)", "−", result) for result in table.values()]
    row = Row("Morale", cells, origin(rules, "adventuring", "hirelings", "morale"))
    return Grid("Loyalty", [Column(label, "words") for label in bands(table, 0)], [row])


def _prices(rules: Rules) -> list[PriceLine]:
    lines = []
    for group, things in rules.adventuring.prices.items():
        lines += [PriceLine(capital(group))] * bool(things)
        lines += (
            PriceLine(
                name,
                figure(price) if isinstance(price, int) else price,
                origin(rules, "adventuring", "prices", group, name),
            )
            for name, price in things.items()
        )
    return lines
