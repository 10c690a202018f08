"""The characters and encounters of an event, each loaded once for all tables of one ruleset."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter, LoadedRules
from sheets.core.names import quoted
from sheets.core.problems import Place, Problem, SheetsError, has_errors, refusal
from sheets.core.tree import locate
from sheets.event.records import Record, RecordReader
from sheets.event.shelves import Search, Shelf
from sheets.load.characters import load_character, rules_for
from sheets.load.documents import is_spreadsheet, kind_of
from sheets.load.encounters import load_encounter
from sheets.load.loader import Loader, files_in
from sheets.load.text import require_file


class Library:
    """`problems` gathers those that belong to a file and not to one character in it."""

    def __init__(self, not_rosters: Sequence[Path] = ()) -> None:
        self.loader = Loader()
        self.problems: list[Problem] = []
        self._not_rosters = {path.resolve() for path in not_rosters}
        self._reader = RecordReader(self.problems)
        self._shelves: dict[tuple[object, int], Shelf] = {}
        self._characters: dict[tuple[Record, int], LoadedCharacter] = {}
        self._encounters: dict[tuple[Record, int], LoadedEncounter] = {}

    def shelf(self, path: Path, rules: LoadedRules, place: Place, field: str) -> Shelf:
        """The characters in a file or a folder, which is named at `place`."""
        key = (path, id(rules))
        if key not in self._shelves:
            records: list[Record] = []
            if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on too long a name)
                for file in files_in(path):
                    try:
                        if file.resolve() not in self._not_rosters:
                            records += self._reader.records(file, rules)
                    except SheetsError as error:
                        self.problems += error.problems
            else:
                require_file(path, place, field)
                records = self._reader.records(path, rules)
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

    def search(self, shelves: Sequence[Shelf], rules: LoadedRules, place: Place) -> Search:
        return Search(shelves, lambda r: self._own(r, rules).system is rules.system, place)

    def character(self, record: Record, rules: LoadedRules, place: Place) -> LoadedCharacter:
        """The character under its table's rules. `place` is where it is given a seat."""
        key = (record, id(rules))
        if key not in self._characters:
            warnings = self._suit(record, rules, place, "character", quoted(record.name))
            if is_spreadsheet(record.path) and rules.rules.extends:
                record = self._reader.reread(record, rules)
            one = load_character(record.node, record.path, rules=rules)
            self._characters[key] = replace(one, warnings=(*warnings, *one.warnings))
        return self._characters[key]

    def encounters(self, path: Path, rules: LoadedRules, place: Place) -> list[LoadedEncounter]:
        require_file(path, place, "encounters")
        records = [r for r in self._reader.records(path, rules) if kind_of(r.node) == "encounter"]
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
