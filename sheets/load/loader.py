"""Files and folders to loaded characters, encounters and rulesets."""

import os
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheets.core import limits
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedRules
from sheets.core.problems import Place, Problem, SheetsError, has_errors, refusal, too_many_errors
from sheets.core.report import Table
from sheets.core.system import AnySystem
from sheets.core.tree import Fields
from sheets.load.characters import load_character
from sheets.load.documents import (
    SPREADSHEET_SUFFIXES,
    YAML_SUFFIXES,
    Kind,
    is_spreadsheet,
    kind_of,
    read_documents,
)
from sheets.load.file_access import is_folder, record
from sheets.load.json_files import foreign_json
from sheets.load.rulesets import load_rules
from sheets.load.text import read_text


@dataclass
class Batch:
    """What could be loaded, and every problem. One bad file does not stop the others."""

    items: list[Loaded] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # Event files are found here, and loaded by `sheets.event`.
    events: list[Path] = field(default_factory=list)
    # What was taken from where, for input that had to be interpreted.
    readings: list[Table] = field(default_factory=list)


class Loader:
    """One run's loading. Each ruleset file is read once, however many characters name it."""

    def __init__(
        self, rules: str | Path | LoadedRules | None = None, system: AnySystem | None = None
    ) -> None:
        self._rulesets: dict[tuple[type, str], LoadedRules | SheetsError] = {}
        self.override = self.rules(rules) if rules else None
        self.system = system

    def rules(self, source: str | Path | LoadedRules) -> LoadedRules:
        if isinstance(source, LoadedRules):
            return source
        # By type too, since files in memory may share a name with others.
        key = type(source), os.path.realpath(source) if isinstance(source, Path) else source
        if key not in self._rulesets:
            try:
                self._rulesets[key] = load_rules(source)
            except SheetsError as error:
                self._rulesets[key] = error
        if isinstance(found := self._rulesets[key], SheetsError):
            raise found.with_traceback(None)
        return found

    def load(self, paths: Iterable[Path | Loaded], kinds: tuple[Kind, ...]) -> Batch:
        """A folder stands for its files of these kinds; a named file of another is an error."""
        batch = Batch()
        for path in paths:
            before = len(batch.items) + len(batch.problems) + len(batch.events)
            if isinstance(path, Path) and is_folder(path):
                for file in files_in(path):
                    self._load_file(file, kinds, True, self.override, batch)
            else:
                self._load_named_file(path, kinds, self.override, batch)
            if before == len(batch.items) + len(batch.problems) + len(batch.events):
                message = f"has no {' or '.join(kinds)} in it: name another file or folder"
                batch.problems.append(Problem(message, Place(str(path))))
        batch.problems = list(dict.fromkeys(batch.problems))
        return batch

    def characters(self, path: Path | Loaded, rules: LoadedRules | None) -> list[LoadedCharacter]:
        """Every character of a file under these rules (or their own), or a SheetsError."""
        batch = Batch()
        self._load_named_file(path, ("character",), rules, batch)
        if has_errors(batch.problems):
            raise SheetsError(batch.problems)
        return [item for item in batch.items if isinstance(item, LoadedCharacter)]

    def pasted_table(self, text: str, path: Path) -> Batch | None:
        """The characters in text that was copied out of a spreadsheet; None for other text."""
        from sheets.load.spreadsheet.rosters import pasted_roster  # as in `_read`

        batch = Batch()
        if not (roster := pasted_roster(text, path, self.system, self.override, batch.readings)):
            return None
        self._load_documents(*roster, path, ("character",), self.override, batch)
        return batch

    def _load_named_file(
        self, path: Path | Loaded, kinds: tuple[Kind, ...], rules: LoadedRules | None, batch: Batch
    ) -> None:
        """Another program's JSON gets one error that names it, in place of one for each key."""
        items, problems = len(batch.items), len(batch.problems)
        self._load_file(path, kinds, False, rules, batch)
        failed = items == len(batch.items) and has_errors(batch.problems[problems:])
        if failed and isinstance(path, Path) and not is_spreadsheet(path):
            with suppress(SheetsError):  # the file cannot be read, which is reported already
                if error := foreign_json(read_text(path), path):
                    batch.problems[problems:] = error.problems

    def _load_file(
        self,
        path: Path | Loaded,
        kinds: tuple[Kind, ...],
        in_folder: bool,
        rules: LoadedRules | None,
        batch: Batch,
    ) -> None:
        try:
            if isinstance(path, Loaded):
                batch.items.append(_reused(path, kinds, rules))
                batch.problems += path.warnings
                return
            documents, problems = self._read(path, rules, batch.readings)
        except SheetsError as error:
            batch.problems += error.problems
            return
        if not in_folder or any(kind_of(document) in kinds for document in documents):
            self._load_documents(documents, problems, path, kinds, rules, batch)

    def _load_documents(
        self,
        documents: list[Fields],
        problems: list[Problem],
        path: Path,
        kinds: tuple[Kind, ...],
        rules: LoadedRules | None,
        batch: Batch,
    ) -> None:
        batch.problems += problems
        errors: set[Problem] = set()
        for document, own in zip(
            documents, _problems_by_document(problems, documents), strict=True
        ):
            if len(errors) > limits.ERRORS:
                batch.problems.append(too_many_errors(document.place))
                break
            kind = kind_of(document)
            try:
                _require_kind(kind, kinds, document.place)
                if kind == "event":
                    batch.events += [] if path in batch.events else [path]
                    continue
                item = self._load_document(document, kind, path, rules)
            except SheetsError as error:
                batch.problems += (problem for problem in error.problems if problem not in errors)
                errors.update(error.problems)
                continue
            # After a fault in the text, a warning may be about the very value that it spoilt.
            if not has_errors(own):
                batch.problems += item.warnings
                batch.items.append(replace(item, warnings=(*own, *item.warnings)))

    def _read(
        self, path: Path, rules: LoadedRules | None, readings: list[Table]
    ) -> tuple[list[Fields], list[Problem]]:
        if not is_spreadsheet(path):
            return read_documents(path)
        # Imported when needed, since most runs read only characters in YAML.
        from sheets.load.spreadsheet.rosters import read_roster

        return read_roster(path, self.system, rules, self.rules, readings)

    def _load_document(
        self, document: Fields, kind: Kind, path: Path, rules: LoadedRules | None
    ) -> Loaded:
        if kind == "ruleset":
            return self.rules(path)
        if kind == "encounter":
            from sheets.load.encounters import load_encounter  # as in `_read`

            return load_encounter(document, path, rules, self.rules, self.characters)
        return load_character(
            document,
            path,
            rules=rules,
            system=self.system,
            read_rules=self.rules,
            read_characters=self.characters,
        )


def _require_kind(kind: str, kinds: tuple[Kind, ...], place: Place) -> None:
    if kind not in kinds:
        wanted = " or ".join(kinds)
        article = "an" if wanted.startswith("e") else "a"
        raise refusal(f"this {kind} cannot be used here: give {article} {wanted} file", place)


def _reused(item: Loaded, kinds: tuple[Kind, ...], rules: LoadedRules | None) -> Loaded:
    _require_kind(item.kind, kinds, item.place)
    if rules and item.kind != "ruleset" and rules.rules != item.rules:
        raise refusal("this was loaded under other rules: give the rules to `load`", item.place)
    return item


def _problems_by_document(problems: list[Problem], documents: list[Fields]) -> list[list[Problem]]:
    """The problems of each document or row, so that a fault in one spoils that one alone."""
    starts = [document.place.line or 0 for document in documents]
    rows = {(document.place.file, document.place.line): n for n, document in enumerate(documents)}
    shares: list[list[Problem]] = [[] for _ in documents]
    for problem in problems:
        line = problem.place.line or 0
        if documents[0].place.column is not None:
            row = rows.get((problem.place.file, line))
            owners = range(0) if row is None else range(row, row + 1)
        else:
            # Several documents may start on one line, and what stands above all concerns all.
            end = bisect_right(starts, line)
            owners = range(bisect_left(starts, starts[end - 1]), end) if end else range(len(starts))
        for owner in owners:
            shares[owner].append(problem)
    return shares


def files_in(folder: Path) -> list[Path]:
    record(folder)
    suffixes = {*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES} - {".json"}
    # Editors and spreadsheets leave hidden lock files beside what is open.
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in suffixes and not path.name.startswith((".", "~$"))
    )
