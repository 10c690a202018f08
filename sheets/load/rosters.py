"""A spreadsheet with one character in each row, as the trees that YAML files give."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from sheets import registry
from sheets.core.loaded import LoadedRules
from sheets.core.names import fold, quoted
from sheets.core.problems import Place, Problem, SheetsError, field_name, refusal
from sheets.core.system import AnySystem
from sheets.core.tree import Fields, Items, Scalar
from sheets.core.values import split_list
from sheets.load.cells import date_fault, formula_fault, without_addresses
from sheets.load.characters import RulesReader, own_rules
from sheets.load.grids import Grid, HeaderTest, Table, find_table, header_row, read_grids, text_grid
from sheets.load.headers import Target, common_target, target, targets
from sheets.load.rulesets import built_in_rules, load_rules

_PROSE = {("name",), ("player",), ("notes",)}
_NOTHING = {"-", "–", "—", "n/a"}


def read_roster(
    path: Path,
    system: AnySystem | None = None,
    rules: LoadedRules | None = None,
    read_rules: RulesReader = load_rules,
) -> tuple[list[Fields], list[Problem]]:
    """Each row as fields, and the problems. An error at a row's line spoils only that row."""
    is_header = _header_test(system, rules)
    return _roster(read_grids(path, is_header), is_header, path, system, rules, read_rules)


def pasted_roster(
    text: str, path: Path, system: AnySystem | None, rules: LoadedRules | None
) -> tuple[list[Fields], list[Problem]] | None:
    """For text that may be rows copied out of a spreadsheet; None if it is not."""
    is_header = _header_test(system, rules)
    try:
        grid = text_grid(text, str(path), is_header)
    except SheetsError:
        return None
    top, known = header_row(grid, is_header)
    # A stat block has its numbers beside its labels; headers have none, and one is the name.
    plain = [cell for cell in grid.rows.get(top, ()) if not re.search(r"[\d:]", cell)]
    if known < 3 or ("name",) not in map(common_target, plain) or sum(map(is_header, plain)) < 3:
        return None
    return _roster([grid], is_header, path, system, rules, load_rules)


def _header_test(system: AnySystem | None, rules: LoadedRules | None) -> HeaderTest:
    candidates = _candidates(system, rules)
    return cache(lambda text: any(target(text, candidate) for candidate in candidates))


def _roster(
    grids: list[Grid],
    is_header: HeaderTest,
    path: Path,
    system: AnySystem | None,
    rules: LoadedRules | None,
    read_rules: RulesReader,
) -> tuple[list[Fields], list[Problem]]:
    counts = [header_row(grid, is_header)[1] for grid in grids]
    if max(counts) < 2:
        message = (
            "has no row of headers such as Name and Class: give each field a column and each "
            "character a row, as `sheets new SYSTEM roster.xlsx` does"
        )
        raise refusal(message, Place(str(path)))
    rows: list[Fields] = []
    problems: list[Problem] = []
    for grid, count in zip(grids, counts, strict=True):
        if count > max(counts) // 3 and count > 1:
            found, faults = rows_of(find_table([grid], is_header), path, system, rules, read_rules)
            rows, problems = rows + found, problems + faults
        else:
            message = "this sheet was not used: if it has characters, give it a row of headers"
            problems.append(Problem(message, Place(grid.file), warning=True))
    if not rows:
        message = "has no characters under its headers: fill in a row for each"
        raise SheetsError([*problems, Problem(message, Place(str(path)))])
    return rows, problems


def rows_of(
    table: Table,
    path: Path,
    system: AnySystem | None = None,
    rules: LoadedRules | None = None,
    read_rules: RulesReader = load_rules,
) -> tuple[list[Fields], list[Problem]]:
    """As `read_roster`, for a table that is already found."""
    reader = _RowReader(table, path, system, rules, read_rules)
    rows = [fields for row in table.rows if (fields := reader.read(row))]
    return rows, [*reader.unused(), *table.problems, *reader.problems]


def _candidates(system: AnySystem | None, rules: LoadedRules | None) -> list[LoadedRules]:
    if rules:
        return [rules]
    systems = dict.fromkeys(filter(None, (system, *map(registry.get, registry.names()))))
    return [built_in_rules(one) for one in systems]


class _RowReader:
    def __init__(
        self,
        table: Table,
        path: Path,
        system: AnySystem | None,
        rules: LoadedRules | None,
        read_rules: RulesReader,
    ) -> None:
        self.headers, self.path, self.system, self.override = table.headers, path, system, rules
        self.common = [common_target(header) for header in table.headers]
        self.problems: list[Problem] = []
        self.read_rules = cache(read_rules)
        self.known: dict[int, list[Target | None]] = {}
        self.left_out: set[int] = set()

    def read(self, row: list[Scalar]) -> Fields | None:
        fields = Fields(place=replace(row[0].place, column=""))
        try:
            rules = self.rules_for(row, fields.place)
        except SheetsError as error:
            self.problems += error.problems
            return None
        for index, (cell, field) in enumerate(zip(row, self.targets(rules), strict=True)):
            if not cell or (cell.lower() in _NOTHING and field != ("name",)):
                continue
            if field is None:
                self.left_out.add(index)
            elif value := self.checked(cell, field):
                self.put(fields, field, value)
        if not fields.keys() - {"system", "rules", "format"}:
            return None  # a template's row that was never filled in
        fields.setdefault("system", Scalar(rules.system.name, fields.place))
        return fields

    def targets(self, rules: LoadedRules) -> list[Target | None]:
        if id(rules) not in self.known:
            self.known[id(rules)] = targets(self.headers, rules)
        return self.known[id(rules)]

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

        best, *others = sorted(_candidates(None, None), key=score, reverse=True)
        if others and score(best) == score(others[0]):
            message = "the headers do not tell which system this is: add --system, or that column"
            raise refusal(message, Place(place.file))
        return best

    def checked(self, cell: Scalar, field: Target) -> Scalar:
        if fault := formula_fault(cell):
            self.problems.append(Problem(fault, cell.place, field_name(field)))
            return Scalar("")
        if fault := date_fault(cell):
            self.problems.append(Problem(fault, cell.place, field_name(field), field in _PROSE))
            return cell if field in _PROSE else Scalar("")
        if field in (("portrait",), ("rules",)) or (kept := without_addresses(cell)) == cell:
            return cell
        message = "an e-mail address here is left out, so that it is never printed: remove it"
        self.problems.append(Problem(message, cell.place, field_name(field), warning=True))
        return Scalar(kept, cell.place)

    def put(self, fields: Fields, field: Target, cell: Scalar) -> None:
        """Columns such as "Weapon 1" and "Weapon 2" add up to a list."""
        node = fields
        for step in field[:-1]:
            if not isinstance(node.setdefault(step, Fields(place=cell.place)), Fields):
                node[step] = Items([*_entries(node[step]), Fields(place=cell.place)], cell.place)
            node = node[step][-1] if isinstance(node[step], Items) else node[step]
        key = field[-1]
        if key not in node:
            node[Scalar(key, cell.place)] = cell
        elif isinstance(node[key], Scalar) and (len(field) > 1 or field in _PROSE - {("notes",)}):
            if fold(node[key]) != fold(cell):
                message = f"column {node[key].place.column} gives this too: keep one of them"
                self.problems.append(Problem(message, cell.place, field_name(field)))
        elif field == ("notes",):
            node[key] = Scalar(f"{node[key]}\n{cell}", node[key].place)
        else:
            node[key] = Items([*_entries(node[key]), *_entries(cell)], cell.place)

    def unused(self) -> list[Problem]:
        """By header alone: what is in these columns may be private."""
        if not self.left_out:
            return []
        headers = [self.headers[index] for index in sorted(self.left_out)]
        listed = ", ".join(_named(header) for header in headers)
        message = f"columns not used: {listed}: to use one, head it with a field's name, or Notes"
        return [Problem(message, replace(headers[0].place, column=""), warning=True)]


def _named(header: Scalar) -> str:
    letter = (header.place.column or "").partition(" ")[0]
    shown = without_addresses(header)
    return f"{letter} {quoted(shown)}" if shown else f"{letter} (no header)"


def _entries(value: Scalar | Items | Fields) -> Sequence[object]:
    if isinstance(value, Scalar):
        return [Scalar(part, value.place) for part in split_list(value)]
    return value if isinstance(value, Items) else [value]
