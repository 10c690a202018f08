"""The character and encounter files of an event, each read once however many tables use it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from sheets.core.files import Character
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter, LoadedRules
from sheets.core.names import fold, nearest, quoted, unknown
from sheets.core.problems import Place, Problem, SheetsError, has_errors, refusal
from sheets.core.tree import Fields, locate
from sheets.event.contacts import clean_tree
from sheets.load.characters import load_character, rules_for
from sheets.load.documents import is_spreadsheet, kind_of, read_documents
from sheets.load.encounters import load_encounter
from sheets.load.loader import Loader, files_in
from sheets.load.text import require_file

_DESCRIPTION = re.compile(r" ?[(:,]| [-–—] ")


@dataclass(frozen=True, eq=False)
class Record:
    """One document of a file or row of a roster, not yet validated."""

    path: Path
    node: Fields
    problems: tuple[Problem, ...]
    alone: bool

    @property
    def name(self) -> str:
        names = (value for key, value in self.node.items() if Character.key_for(key) == "name")
        return next((str(name) for name in names if isinstance(name, str)), "")


class Shelf:
    """Characters by name, or by the name of a file that holds just one."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.records = records
        self.by_name: defaultdict[str, list[Record]] = defaultdict(list)
        self.by_file: defaultdict[str, list[Record]] = defaultdict(list)
        for record in dict.fromkeys(records):
            self.by_name[fold(record.name)].append(record)
            if record.alone:
                self.by_file[fold(record.path.stem)].append(record)
                self.by_file[fold(record.path.name)].append(record)

    def named(self, typed: str) -> list[Record]:
        """A form's choice may add a description: `Brenna (Fighting-Man 5)`."""
        for name in (typed, _DESCRIPTION.split(typed)[0]):
            if found := self.by_name.get(fold(name)) or self.by_file.get(fold(name)):
                return found
        return []

    def called(self, typed: str, anywhere: bool = False) -> list[Record]:
        """Those whose names begin with these whole words, or hold them `anywhere`."""
        wanted = _words(_DESCRIPTION.split(typed)[0])
        return [
            record
            for record, name in self._worded
            if (wanted in name if anywhere else name.startswith(wanted))
        ]

    @cached_property
    def _worded(self) -> list[tuple[Record, str]]:
        return [(record, _words(record.name)) for record in self.records]


class Library:
    """`problems` gathers those that belong to a file and not to one character in it."""

    def __init__(self, not_rosters: Sequence[Path] = ()) -> None:
        self.loader = Loader()
        self.problems: list[Problem] = []
        self._not_rosters = {path.resolve() for path in not_rosters}
        self._files: dict[tuple[Path, int], list[Record] | SheetsError] = {}
        self._shelves: dict[tuple[object, int], Shelf] = {}
        self._characters: dict[tuple[Record, int], LoadedCharacter] = {}
        self._encounters: dict[tuple[Record, int], LoadedEncounter] = {}

    def shelf(self, path: Path, rules: LoadedRules, place: Place, field: str) -> Shelf:
        """The characters in a file or a folder, which is named at `place`."""
        key = (path, id(rules))
        if key not in self._shelves:
            records: list[Record] = []
            if _is_folder(path):
                for file in files_in(path):
                    try:
                        if file.resolve() not in self._not_rosters:
                            records += self._records(file, rules)
                    except SheetsError as error:
                        self.problems += error.problems
            else:
                require_file(path, place, field)
                records = self._records(path, rules)
            self._shelves[key] = Shelf([r for r in records if kind_of(r.node) == "character"])
        return self._shelves[key]

    def shelf_of(self, paths: Sequence[tuple[Path, Place]], rules: LoadedRules) -> Shelf:
        """The characters of a `characters:` list. A file that cannot be read is left out."""
        key = (tuple(path for path, _ in paths), id(rules))
        if key not in self._shelves:
            records: list[Record] = []
            for path, place in paths:
                try:
                    records += self.shelf(path, rules, place, "characters").records
                except SheetsError as error:
                    self.problems += error.problems
            self._shelves[key] = Shelf(records)
        return self._shelves[key]

    def pick(
        self, shelves: Sequence[Shelf], name: str, rules: LoadedRules, place: Place
    ) -> Record | None:
        """The first shelf that has the name decides; the table's system breaks a tie."""
        found = next(filter(None, (shelf.named(name) for shelf in shelves)), [])
        if len(found) > 1:
            found = [r for r in found if self._own(r, rules).system is rules.system] or found[:1]
        if len(found) > 1:
            places = " and ".join(str(record.node.place) for record in found[:3])
            message = f"{quoted(name)} is the name of both {places}: rename one, or name its file"
            raise refusal(message, place, "character")
        return found[0] if found else None

    def by_first_name(
        self, shelves: Sequence[Shelf], name: str, rules: LoadedRules, place: Place
    ) -> Record | None:
        """Only if no other character of the table's system has that first name."""
        found = [record for shelf in shelves for record in shelf.called(name)]
        found = [r for r in found if self._own(r, rules).system is rules.system] or found[:1]
        names = list({fold(record.name): record.name for record in found}.values())
        if len(names) > 1:
            either = " or ".join(map(quoted, names[:4]))
            message = f"{quoted(name)} could be {either}: give the full name"
            raise refusal(message, place, "character")
        return self.pick(shelves, names[0], rules, place) if names else None

    def missing(
        self, shelves: Sequence[Shelf], name: str, place: Place, kinds: Sequence[str] = ()
    ) -> SheetsError:
        """`kinds` are the classes or archetypes that could have been given instead."""
        names = dict.fromkeys(r.name for shelf in shelves for r in shelf.records if r.name)
        first_names = {full.split()[0]: full for full in names if full.split()}
        holders = (record.name for shelf in shelves for record in shelf.called(name, True))
        guess = nearest(name, [*names, *kinds]) or next(holders, None)
        if guess := guess or first_names.get(nearest(name, first_names) or ""):
            message = f"unknown character {quoted(name)}: did you mean {quoted(guess)}?"
            return refusal(message, place, "character")
        advice = "list its file under `characters:`, or leave it empty to have one generated"
        if kinds:
            advice = f"give a class or archetype ({', '.join(dict.fromkeys(kinds))}), {advice}"
        return refusal(unknown("character", name, names, advice), place, "character")

    def character(self, record: Record, rules: LoadedRules, place: Place) -> LoadedCharacter:
        """The character under its table's rules. `place` is where it is given a seat."""
        key = (record, id(rules))
        if key not in self._characters:
            warnings = self._suit(record, rules, place, "character", quoted(record.name))
            if is_spreadsheet(record.path) and rules.rules.extends:
                record = self._reread(record, rules)
            one = load_character(record.node, record.path, rules=rules)
            self._characters[key] = replace(one, warnings=(*warnings, *one.warnings))
        return self._characters[key]

    def encounters(self, path: Path, rules: LoadedRules, place: Place) -> list[LoadedEncounter]:
        require_file(path, place, "encounters")
        records = [r for r in self._records(path, rules) if kind_of(r.node) == "encounter"]
        if not records:
            message = f"{quoted(path.name)} is not an encounter: name a file that lists foes"
            raise refusal(message, place, "encounters")

        def members(file: Path, _: LoadedRules | None) -> list[LoadedCharacter]:
            shelf = self.shelf(file, rules, place, "encounters")
            if not shelf.records:
                raise refusal("has no character in it: name a character file", Place(str(file)))
            return [self.character(record, rules, place) for record in shelf.records]

        for record in records:
            if (record, id(rules)) not in self._encounters:
                warnings = self._suit(record, rules, place, "encounters", quoted(path.name))
                one = load_encounter(record.node, path, rules, self.loader.rules, members)
                one = replace(one, warnings=(*warnings, *one.warnings))
                self._encounters[record, id(rules)] = one
        return [self._encounters[record, id(rules)] for record in records]

    def _own(self, record: Record, rules: LoadedRules) -> Loaded:
        return rules_for(record.node, record.path, None, rules.system, self.loader.rules)

    def _suit(
        self, record: Record, rules: LoadedRules, place: Place, field: str, name: str
    ) -> list[Problem]:
        """Raises unless the record can be used at a table with these rules; gives its warnings."""
        if has_errors(record.problems):
            raise SheetsError(record.problems)
        own = self._own(record, rules)
        if own.system is not rules.system:
            raise refusal(
                f"{name} is for {own.system.title}, but this table plays {rules.system.title}: "
                "choose another, or another table",
                place,
                field,
            )
        warnings = list(record.problems)
        if own.rules.extends and own.rules.fingerprint != rules.rules.fingerprint:
            message = (
                f"{name} is printed under its table's rules, {quoted(rules.name)}, and not under "
                f"{quoted(own.name)}: to use those, give the table that `rules:` too"
            )
            warnings.append(Problem(message, locate(record.node, ("rules",)), "rules", True))
        return warnings

    def _reread(self, record: Record, rules: LoadedRules) -> Record:
        """House rules may add to the columns that a roster can have."""
        key = (record.path.resolve(), -id(rules))
        if key not in self._files:
            from sheets.load.rosters import read_roster

            self._files[key] = _records(record.path, *read_roster(record.path, rules=rules))[0]
        rows = self._files[key]
        assert isinstance(rows, list)
        return next((row for row in rows if row.node.place == record.node.place), record)

    def _records(self, path: Path, rules: LoadedRules) -> list[Record]:
        key = (path.resolve(), id(rules.system) if is_spreadsheet(path) else 0)
        if key not in self._files:
            try:
                self._files[key], general = _records(path, *_read(path, rules))
                self.problems += general
            except SheetsError as error:
                self._files[key] = error
        if isinstance(found := self._files[key], SheetsError):
            raise SheetsError(found.problems)
        return found


def _read(path: Path, rules: LoadedRules) -> tuple[list[Fields], list[Problem]]:
    if not is_spreadsheet(path):
        return read_documents(path)
    from sheets.load.rosters import read_roster

    # Rows say or show their own system, so that one at the wrong table is caught.
    try:
        rows, problems = read_roster(path)
        if not any(problem.place.line is None and not problem.warning for problem in problems):
            return rows, problems
    except SheetsError:
        pass
    return read_roster(path, rules.system)


def _records(
    path: Path, nodes: list[Fields], problems: list[Problem]
) -> tuple[list[Record], list[Problem]]:
    """Shares the problems out, so that a fault in one character spoils that one alone."""
    own: list[list[Problem]] = [clean_tree(node) for node in nodes]
    rows = {(node.place.file, node.place.line): index for index, node in enumerate(nodes)}
    general: list[Problem] = []
    for problem in problems:
        index = rows.get((problem.place.file, problem.place.line))
        if not is_spreadsheet(path):
            line = problem.place.line or 0
            index = max(0, sum((node.place.line or 0) <= line for node in nodes) - 1)
        (general if index is None else own[index]).append(problem)
    pairs = zip(nodes, own, strict=True)
    return [Record(path, node, tuple(its), len(nodes) == 1) for node, its in pairs], general


def _words(name: str) -> str:
    return f" {' '.join(map(fold, name.split()))} "


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except (OSError, ValueError):
        return False
