"""Loads the characters and encounters that an event names, once for each ruleset."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter, LoadedRules
from sheets.core.names import quoted
from sheets.core.problems import Place, Problem, SheetsError, has_errors, refusal
from sheets.core.tree import locate
from sheets.event.seating.character_search import CharacterIndex, CharacterSearch
from sheets.event.seating.records import Record, RecordReader
from sheets.load.characters import CharacterReader, load_character, rules_for
from sheets.load.documents import is_spreadsheet, kind_of
from sheets.load.encounters import load_encounter
from sheets.load.file_access import is_folder, require_file
from sheets.load.loader import Loader, files_in


class EventFiles:
    """Keeps what has been loaded. `problems` gathers the faults of whole files."""

    def __init__(self, not_rosters: Sequence[Path] = ()) -> None:
        self.loader = Loader()
        self.problems: list[Problem] = []
        self._not_rosters = {path.resolve() for path in not_rosters}
        self._reader = RecordReader(self.problems)
        self._indexes: dict[tuple[object, int], CharacterIndex] = {}
        self._characters: dict[tuple[Record, int], LoadedCharacter] = {}
        self._encounters: dict[tuple[Record, int], LoadedEncounter] = {}

    def index(self, path: Path, rules: LoadedRules, place: Place, field: str) -> CharacterIndex:
        """Indexes the characters in a file or a folder, which is named at `place`."""
        key = (path, id(rules))
        if key not in self._indexes:
            records: list[Record] = []
            if is_folder(path):
                for file in files_in(path):
                    try:
                        if file.resolve() not in self._not_rosters:
                            records += self._reader.records(file, rules)
                    except SheetsError as error:
                        self.problems += error.problems
            else:
                require_file(path, place, field)
                records = self._reader.records(path, rules)
            self._indexes[key] = CharacterIndex(
                [r for r in records if kind_of(r.node) == "character"]
            )
        return self._indexes[key]

    def index_all(self, paths: Sequence[tuple[Path, Place]], rules: LoadedRules) -> CharacterIndex:
        """Indexes the files of a `characters:` list. A file that cannot be read is left out."""
        key = (tuple(path for path, _ in paths), id(rules))
        if key not in self._indexes:
            records: list[Record] = []
            for path, place in paths:
                try:
                    records += self.index(path, rules, place, "characters").records
                except SheetsError as error:
                    self.problems += error.problems
            self._indexes[key] = CharacterIndex(records)
        return self._indexes[key]

    def search(
        self, indexes: Sequence[CharacterIndex], rules: LoadedRules, place: Place
    ) -> CharacterSearch:
        return CharacterSearch(
            indexes, lambda r: self._own_rules(r, rules).system is rules.system, place
        )

    def character(self, record: Record, rules: LoadedRules, place: Place) -> LoadedCharacter:
        """Loads the character under its table's rules. `place` is where it is given a seat."""
        key = (record, id(rules))
        if key not in self._characters:
            warnings = self._check_usable(record, rules, place, "character", quoted(record.name))
            if is_spreadsheet(record.path) and rules.rules.extends:
                record = self._reader.reread(record, rules)
            companions = self._file_reader(rules, place, "character")
            one = load_character(record.node, record.path, rules=rules, read_characters=companions)
            self._characters[key] = replace(one, warnings=(*warnings, *one.warnings))
        return self._characters[key]

    def _file_reader(self, rules: LoadedRules, place: Place, field: str) -> CharacterReader:
        """Reads the character files that an encounter or a list of companions names."""

        def read(file: Path, _: LoadedRules | None) -> list[LoadedCharacter]:
            index = self.index(file, rules, place, field)
            if not index.records:
                raise refusal("has no character in it: name a character file", Place(str(file)))
            return [self.character(record, rules, place) for record in index.records]

        return read

    def encounters(self, path: Path, rules: LoadedRules, place: Place) -> list[LoadedEncounter]:
        require_file(path, place, "encounters")
        records = [r for r in self._reader.records(path, rules) if kind_of(r.node) == "encounter"]
        if not records:
            message = f"{quoted(path.name)} is not an encounter: name a file that lists foes"
            raise refusal(message, place, "encounters")

        members = self._file_reader(rules, place, "encounters")
        for record in records:
            if (record, id(rules)) not in self._encounters:
                warnings = self._check_usable(record, rules, place, "encounters", quoted(path.name))
                one = load_encounter(record.node, path, rules, self.loader.rules, members)
                one = replace(one, warnings=(*warnings, *one.warnings))
                self._encounters[record, id(rules)] = one
        return [self._encounters[record, id(rules)] for record in records]

    def _own_rules(self, record: Record, rules: LoadedRules) -> Loaded:
        return rules_for(record.node, record.path, None, rules.system, self.loader.rules)

    def _check_usable(
        self, record: Record, rules: LoadedRules, place: Place, field: str, name: str
    ) -> list[Problem]:
        """Raises unless the record can be used at a table with these rules; gives its warnings."""
        if has_errors(record.problems):
            raise SheetsError(record.problems)
        own = self._own_rules(record, rules)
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
