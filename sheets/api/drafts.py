"""A character's file while it is being changed in memory. Every change is checked by loading."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sheets.api.editing import with_edits
from sheets.core.evening import Step, Values
from sheets.core.file_models import Creature
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedRules
from sheets.core.problems import FieldPath, Finding, Place, Problem, SheetsError, refusal
from sheets.core.tree import get, locate, located
from sheets.load.characters import load_character
from sheets.load.documents import documents_in, is_spreadsheet
from sheets.load.editing.changes import Edit, Remove, Set
from sheets.load.file_access import read_bytes
from sheets.load.loader import Loader
from sheets.load.memory_files import MemoryPath
from sheets.load.text import decode
from sheets.load.yaml.parse import parse


@dataclass
class OpenFile:
    """Shared by the drafts of all the characters in one file."""

    path: Path
    original: bytes
    content: bytes

    @property
    def is_in_memory(self) -> bool:
        return isinstance(self.path, MemoryPath)

    def documents(self, content: bytes) -> list[Any]:
        name = str(self.path)
        return documents_in(*parse(decode(content, name), name), name)


class Draft:
    def __init__(self, one: LoadedCharacter, file: OpenFile, number: int, loader: Loader) -> None:
        self.before = self.now = one
        self.file, self._number, self._loader = file, number, loader
        self._rules = LoadedRules(system=one.system, rules=one.rules, sources=one.sources[1:])
        self.words: list[str] = []
        self.logged = ""
        self.problems: list[Problem] = []

    def edit(self, edits: Iterable[Edit]) -> None:
        self.file.content, self.now = self._loaded(self._edited(self.file.content, edits))

    def document(self) -> Any:
        """The character's tree as it is now typed, before any model has rearranged it."""
        return self.file.documents(self.file.content)[self._number]

    def take(self, step: Step[Creature], companion: int | None = None) -> None:
        """Writes a step of the character's own, or of the companion at this position."""
        prefix: FieldPath = () if companion is None else ("companions", companion)
        failure = None
        for way in sorted(step.ways, key=self._replaces_a_group):
            try:
                content, loaded = self._loaded(self._with_values(way, prefix))
            except SheetsError as error:
                failure = failure or error
                continue
            who = loaded.character
            changed = who if companion is None else who.companions[companion].who
            if changed.as_typed() == step.after.as_typed():
                self.file.content, self.now = content, loaded
                break
        else:
            if step.ways:
                raise failure or self._not_as_typed((*prefix, *next(iter(step.ways[0]))), step)
        self.words += filter(None, [step.words])
        self.problems += (located(one, self.before.sources[0]) for one in step.warnings)

    def rest_companions(self, days: int) -> None:
        """One that has a file of its own rests when that file is advanced."""
        character, rules = self.now.character, self.now.rules
        for position, member in enumerate(character.companions if character.followers() else ()):
            name = member.who.name
            steps = [s for s in self.now.system.rest(member.who, rules, days) if s.ways]
            try:
                for step in steps:
                    self.take(replace(step, words=f"{name} {step.words}"), position)
            except SheetsError:
                message = f"{name}'s wounds are not written here: advance or change that file too"
                finding = Finding(("companions",), message, warning=True)
                self.problems.append(located(finding, self.before.sources[0]))

    def _replaces_a_group(self, way: Values) -> bool:
        """Changing the entries one by one keeps more of what was typed."""
        typed = self.now.sources[0]
        return any(
            len(path) == 1 and value is not None and isinstance(get(typed, str(path[0])), dict)
            for path, value in way.items()
        )

    def _with_values(self, values: Values, prefix: FieldPath) -> bytes:
        content = self.file.content
        for path, value in values.items():
            if value is not None:
                content = self._edited(content, [Set((*prefix, *path), value)])
                continue
            with suppress(SheetsError):  # the file may not have it; loading shows if that matters
                content = self._edited(content, [Remove((*prefix, *path))])
        return content

    def _edited(self, content: bytes, edits: Iterable[Edit]) -> bytes:
        return with_edits(content, self.file.path, edits, self._number, self._rules)

    def _loaded(self, content: bytes) -> tuple[bytes, LoadedCharacter]:
        node = self.file.documents(content)[self._number]
        read = self._loader.characters
        return content, load_character(
            node, self.file.path, rules=self._rules, read_characters=read
        )

    def _not_as_typed(self, path: FieldPath, step: Step[Creature]) -> SheetsError:
        message = f"this cannot be changed as it is typed ({step.words}): change it in the file"
        return refusal(message, locate(self.before.sources[0], path), str(path[0]))


def drafts_of(
    party: Sequence[LoadedCharacter], given: Sequence[Path | Loaded], loader: Loader
) -> list[Draft]:
    """A draft for each character, once, however many of the paths lead to its file."""
    in_memory = {str(path): path for path in given if isinstance(path, MemoryPath)}
    files: dict[str, tuple[OpenFile, list[Any]]] = {}
    drafts: dict[tuple[str, int], Draft] = {}
    for one in party:
        path = in_memory.get(one.place.file) or Path(one.place.file)
        if is_spreadsheet(path) or one.place.column is not None:
            message = "only YAML can be changed: `sheets import` makes it from a spreadsheet"
            raise refusal(message, Place(str(path)))
        if (key := os.path.realpath(path)) not in files:
            content = read_bytes(path)
            file = OpenFile(path, content, content)
            files[key] = file, [document.place.span for document in file.documents(content)]
        file, spans = files[key]
        if one.place.span not in spans:
            raise refusal("has changed since it was loaded: give the file itself", Place(str(path)))
        number = spans.index(one.place.span)
        drafts.setdefault((key, number), Draft(one, file, number, loader))
    return list(drafts.values())
