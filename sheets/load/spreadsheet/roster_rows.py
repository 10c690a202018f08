"""One row of a spreadsheet as a character's fields."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import get_origin

from sheets import registry
from sheets.core.loaded import LoadedRules
from sheets.core.names import fold, quoted
from sheets.core.problems import Place, Problem, SheetsError, field_name, refusal
from sheets.core.system import AnySystem
from sheets.core.tree import Fields, Items, Scalar
from sheets.core.values import split_list
from sheets.load.characters import RulesReader, load_character, own_rules
from sheets.load.rulesets import built_in_rules
from sheets.load.spreadsheet.cells import address_of, listed_numbers, without_addresses
from sheets.load.spreadsheet.grids import Grid, Table
from sheets.load.spreadsheet.headers import Column, Target, columns, common_target
from sheets.load.spreadsheet.roster_cells import CellReader, is_blank

# Rosters that are older than these fields have such columns, and may hold anything in them.
_OPTIONAL = {"wounds", "bank", "hit_points_now", "companions", "conditions", "log", "buffs"}
_SUMMARIES = {"total", "totals", "grandtotal", "sum", "average"}


def candidates(system: AnySystem | None, rules: LoadedRules | None) -> list[LoadedRules]:
    if rules:
        return [rules]
    systems = dict.fromkeys(filter(None, (system, *map(registry.get, registry.names()))))
    return [built_in_rules(one) for one in systems]


class RowReader:
    def __init__(
        self,
        grid: Grid,
        table: Table,
        path: Path,
        system: AnySystem | None,
        rules: LoadedRules | None,
        read_rules: RulesReader,
    ) -> None:
        self.headers, self.path, self.system, self.override = table.headers, path, system, rules
        self.common = [common_target(header) for header in table.headers]
        self.last_row = table.rows[-1] if table.rows else None
        self.problems: list[Problem] = []
        self.read_rules = cache(read_rules)
        self.grid, self.cells = grid, CellReader(grid)
        self.known: dict[int, list[Column | None]] = {}
        # Only these rules' columns are shown: others were tried, to tell a row's system.
        self.used: dict[int, list[Column | None]] = {}
        self.left_out: set[int] = set()
        self.read_rows: list[int] = []
        self.skipped: dict[int, str] = {}  # why each row was left out
        # The column that first filled each field that holds one value.
        self.sources: dict[Target, str | None] = {}

    def read(self, row: list[Scalar]) -> Fields | None:
        number = address_of(row[0])[0]
        fields = Fields(place=Place(row[0].place.file, number, ""))
        # `Total` stands in the first column, which may be that of the system.
        if self.common[0] == ("system",) and self.skips_summary(row, row[0], fields.place):
            return None
        try:
            rules = self.rules_for(row, fields.place)
        except SheetsError as error:
            self.problems += error.problems
            self.skipped[number] = "its system is not known"
            return None
        self.used[id(rules)] = self.columns(rules)
        if self.skips_struck_name(row, rules):
            return None
        for index, (cell, column) in enumerate(zip(row, self.columns(rules), strict=True)):
            if column:
                field, value = self.cells.read(cell, column, rules)
                if value:
                    self.put(fields, field, value, _is_list(rules.system, field))
            elif not is_blank(cell):
                self.left_out.add(index)
        if not fields.keys() - {"system", "rules", "format"}:
            self.skipped[number] = "nothing in the columns that are used"
            return None  # such as a template's row that was never filled in
        if self.skips_summary(row, fields.get("name", ""), fields.place):
            return None
        self.read_rows.append(number)
        self.drop_unreadable(fields, rules)
        needed = rules.system.character_model.required_keys()
        for cell, path in zip(row, self.targets(rules), strict=True):
            if path and len(path) == 1 and path[0] in needed:
                fields.setdefault(Scalar(path[0], cell.place), None)  # to name the empty cell
        fields.setdefault("system", Scalar(rules.system.name, fields.place))
        return fields

    def drop_unreadable(self, fields: Fields, rules: LoadedRules) -> None:
        """Leaves out a cell such as `a scar` under Wounds, which must not spoil its row."""
        if not _OPTIONAL & fields.keys():
            return
        try:
            load_character(fields, self.path, rules=rules, read_characters=lambda *_: [])
        except SheetsError as error:
            for problem in error.problems:
                if problem.path and problem.path[0] in _OPTIONAL & fields.keys():
                    del fields[str(problem.path[0])]
                    message = f"this cell is not used: {problem.message}"
                    self.problems.append(replace(problem, message=message, warning=True))
                    self.drop_unreadable(fields, rules)  # one fault may hide another
                    return

    def skips_summary(self, row: list[Scalar], label: str, place: Place) -> bool:
        if row is not self.last_row or fold(label) not in _SUMMARIES:
            return False
        message = "this row is taken for a summary and left out: if it is not, move it up"
        self.problems.append(Problem(message, place, warning=True))
        self.skipped[place.line or 0] = "a summary"
        return True

    def skips_struck_name(self, row: list[Scalar], rules: LoadedRules) -> bool:
        for cell, field in zip(row, self.targets(rules), strict=True):
            if field == ("name",) and address_of(cell) in self.grid.struck_cells:
                message = (
                    "the name is struck out, so this row is left out: delete it, or restore it"
                )
                self.problems.append(Problem(message, cell.place, warning=True))
                self.skipped[address_of(cell)[0]] = "its name is struck out"
                return True
        return False

    def columns(self, rules: LoadedRules) -> list[Column | None]:
        if id(rules) not in self.known:
            self.known[id(rules)] = columns(self.headers, rules)
        return self.known[id(rules)]

    def targets(self, rules: LoadedRules) -> list[Target | None]:
        return [column.field if column else None for column in self.columns(rules)]

    def rules_for(self, row: list[Scalar], place: Place) -> LoadedRules:
        """House rules may add to the columns that are known."""
        if self.override:
            return self.override
        said = {field[0]: cell for field, cell in zip(self.common, row, strict=True) if field}
        if said.get("rules"):
            with suppress(SheetsError):  # reported when the character is loaded
                if own := own_rules(Fields({"rules": said["rules"]}), self.path, self.read_rules):
                    return own
        if named := said.get("system"):
            return built_in_rules(registry.get(without_addresses(named), named.place, "system"))
        return built_in_rules(self.system) if self.system else self.recognised(row, place)

    def recognised(self, row: list[Scalar], place: Place) -> LoadedRules:
        """By the headers of the row's filled cells, so that one table may hold both systems."""

        def score(rules: LoadedRules) -> tuple[int, int]:
            fields = self.targets(rules)
            filled = sum(bool(field and cell) for field, cell in zip(fields, row, strict=True))
            return filled, sum(map(bool, fields))

        best, *others = sorted(candidates(None, None), key=score, reverse=True)
        if others and score(best) == score(others[0]):
            message = "the headers do not tell which system this is: add --system, or that column"
            raise refusal(message, Place(place.file))
        return best

    def put(self, fields: Fields, field: Target, cell: Scalar, is_list: bool) -> None:
        """Columns such as "Weapon 1" and "Weapon 2" add up to a list."""
        node = fields
        for step in field[:-1]:
            if not isinstance(node.setdefault(step, Fields(place=cell.place)), Fields):
                node[step] = Items([*_entries(node[step]), Fields(place=cell.place)], cell.place)
            node = node[step][-1] if isinstance(node[step], Items) else node[step]
        key = field[-1]
        if key not in node:
            node[Scalar(key, cell.place)] = cell
            if not is_list and field != ("notes",):
                self.question_second_source(field, cell)
        elif isinstance(node[key], Scalar) and not is_list and field != ("notes",):
            if fold(node[key]) != fold(cell):
                message = f"column {node[key].place.column} gives this too: keep one of them"
                self.problems.append(Problem(message, cell.place, field_name(field)))
        elif field == ("notes",):
            node[key] = Scalar(f"{node[key]}\n{cell}", node[key].place)
        else:
            node[key] = Items([*_entries(node[key]), *_entries(cell)], cell.place)

    def question_second_source(self, field: Target, cell: Scalar) -> None:
        first = self.sources.setdefault(field, cell.place.column)
        if first != cell.place.column:
            message = (
                f"column {first} gives this in other rows, and both were read as the same thing: "
                "make them one column, or give one another header"
            )
            self.cells.warn(cell, field, "second source", message, rows=False)

    def all_problems(self) -> list[Problem]:
        """The errors and warnings of the rows that were read, and of the table as a whole."""
        found = [*self.unused(), *self.problems, *self.cells.errors, *self.cells.warnings()]
        doubts = {
            "hidden, and read all the same: delete what should be left out, or show it": sorted(
                self.grid.hidden.intersection(self.read_rows)
            ),
            "struck out, and left out: delete it, or remove the line through it": sorted(
                self.grid.struck
            ),
        }
        for doubt, rows in doubts.items():
            if rows:
                message = f"{listed_numbers('row', rows)} {'are' if rows[1:] else 'is'} {doubt}"
                found.append(Problem(message, Place(self.grid.file, rows[0], ""), warning=True))
        return found

    def unused(self) -> list[Problem]:
        """By header alone: what is in these columns may be private."""
        if not self.left_out:
            return []
        headers = [self.headers[index] for index in sorted(self.left_out)]
        listed = ", ".join(_named(header) for header in headers)
        message = f"columns not used: {listed}: to use one, head it with a field's name, or Notes"
        return [Problem(message, replace(headers[0].place, column=""), warning=True)]


@cache
def _is_list(system: AnySystem, field: Target) -> bool:
    declared = system.character_model.model_fields.items()
    kinds = {about.alias or name: get_origin(about.annotation) for name, about in declared}
    return len(field) == 1 and kinds.get(field[0]) in {tuple, dict}


def _named(header: Scalar) -> str:
    letter = (header.place.column or "").partition(" ")[0]
    shown = without_addresses(header)
    return f"{letter} {quoted(shown)}" if shown else f"{letter} (no header)"


def _entries(value: Scalar | Items | Fields) -> Sequence[object]:
    if isinstance(value, Scalar):
        return [Scalar(part, value.place) for part in split_list(value)]
    return value if isinstance(value, Items) else [value]
