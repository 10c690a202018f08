"""One character, encounter, ruleset or event of a file, read as far as its faults allow."""

import copy
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from sheets import api, registry
from sheets.api.editing import with_edits
from sheets.api.inputs import as_path
from sheets.core.loaded import Loaded, LoadedRules
from sheets.core.problems import Problem, SheetsError, has_errors
from sheets.core.tree import Fields, Scalar, get
from sheets.editor.recent import Recent
from sheets.editor.store.events import ReadEvent, read_event
from sheets.editor.store.folder import Folder, signature, version_of
from sheets.event.seating.plan import Event
from sheets.load.characters import load_character, rules_for
from sheets.load.documents import Kind, kind_of, read_documents
from sheets.load.editing.changes import Edit
from sheets.load.file_access import record, recording
from sheets.load.loader import Loader
from sheets.load.rulesets import built_in_rules, load_rules

Signatures = dict[Path, tuple[int, ...]]
_TOP_KEY = re.compile(rb"^(\w+) *:", re.MULTILINE)


def kind_by_keys(content: bytes) -> Kind:
    """For a file that cannot be read as YAML."""
    return kind_of(Fields({Scalar(key.decode()): None for key in _TOP_KEY.findall(content)}))


def title_of(node: Fields) -> str:
    names = (get(node, key) for key in ("encounter", "event", "name", "character", "title"))
    return next((str(name) for name in names if name and isinstance(name, str)), "")


def _copied(node: Any) -> Any:
    """Loading rearranges a tree. The copy keeps all that the parser noted of it."""
    if not isinstance(node, dict | list):
        return node
    fresh: Any = copy.copy(node)
    for step, inner in node.items() if isinstance(node, dict) else enumerate(node):
        fresh[step] = _copied(inner)
    return fresh


class Documents:
    """Opens documents, and keeps what spares work from one keystroke to the next."""

    def __init__(self, folder: Folder, entries: Callable[[], Sequence[Any]]) -> None:
        """`entries` lists what the folder holds, for forms that offer its other files."""
        self.folder, self.entries = folder, entries
        self.last_plans: Recent[str, Event] = Recent(4)
        self.rulesets: Recent[str, tuple[LoadedRules, Signatures]] = Recent(16)
        self.last_good: Recent[tuple[str, int], Loaded] = Recent(32)
        # The titles of the folder's rulesets by their names, as when a file was last opened.
        self.house_rules: dict[str, str] = {}
        # Each as it was when a visit to one of its fields began.
        self.starts: Recent[str, Document] = Recent(8)
        # The other files that each one was last seen to need.
        self.needs: Recent[str, set[Path]] = Recent(200)

    def open(self, name: str, number: int = 0, content: bytes | None = None) -> "Document":
        return Document(self, name, number, self.folder.read(name) if content is None else content)

    def stamp(self, name: str, content: bytes) -> str:
        """Differs when the file has changed, or its house rules, or any other that it names."""
        others = [(str(path), signature(path)) for path in sorted(self.needs.get(name) or ())]
        return version_of(content + ascii(others).encode())


class _Loader(Loader):
    """Reads a ruleset again only when one of its files has changed."""

    def __init__(self, documents: Documents) -> None:
        super().__init__()
        self._kept = documents.rulesets

    def rules(self, source: str | Path | LoadedRules) -> LoadedRules:
        if not isinstance(source, Path) or getattr(source, "content", None) is not None:
            return super().rules(source)
        kept = self._kept.get(key := os.path.realpath(source))
        if kept is None or any(signature(path) != was for path, was in kept[1].items()):
            with recording() as paths:
                rules = load_rules(Path(str(source)))
            kept = rules, {path: signature(path) for path in paths}
            self._kept.put(key, kept)
        for path in kept[1]:
            record(path)
        return kept[0]


@dataclass
class Document:
    """`content` may be newer than the file. Nothing is parsed or loaded until it is asked for."""

    documents: Documents = field(repr=False)
    name: str
    number: int
    content: bytes = field(repr=False)
    # What has been worked out from it, by those who would otherwise do so again.
    kept: dict[object, Any] = field(default_factory=dict, repr=False)

    @property
    def version(self) -> str:
        return version_of(self.content)

    @cached_property
    def source(self) -> api.Source:
        """What to give a function of the API."""
        file = self.documents.folder.path(self.name)
        return api.Source(self.content, file.name, file.parent)

    @cached_property
    def path(self) -> Path:
        return as_path(self.source)

    @property
    def nodes(self) -> list[Fields]:
        return self._parsed[0]

    @property
    def node(self) -> Fields | None:
        """Its fields as they were typed, or None if the text cannot be read."""
        return self.nodes[self.number] if self.number < len(self.nodes) else None

    @cached_property
    def kind(self) -> Kind:
        return kind_by_keys(self.content) if self.node is None else kind_of(self.node)

    @property
    def title(self) -> str:
        return (self.node and title_of(self.node)) or self.path.stem

    @property
    def loaded(self) -> Loaded | None:
        """None if it has errors, and for an event."""
        return self._outcome[0]

    @property
    def problems(self) -> list[Problem]:
        return self._outcome[1]

    @property
    def last_good(self) -> Loaded | None:
        """As it was when it last had no errors."""
        earlier = self.loaded or self.documents.last_good.get((self.name, self.number))
        if earlier is None or earlier.kind != self.kind:
            return None
        return earlier if self.rules is None or earlier.system is self.rules.system else None

    @cached_property
    def rules(self) -> LoadedRules | None:
        """The ruleset in force; failing that, the built-in one of the system that it names."""
        if self.node is None:
            return None
        if self.kind != "ruleset":
            with suppress(SheetsError):
                return rules_for(self.node, self.path, None, None, _Loader(self.documents).rules)
        elif isinstance(self.loaded, LoadedRules):
            return self.loaded
        named = registry.find(str(get(self.node, "system") or get(self.node, "extends")))
        earlier = self.documents.last_good.get((self.name, self.number))
        system = named or (earlier.system if earlier else None)
        return built_in_rules(system) if system else None

    @cached_property
    def event(self) -> ReadEvent:
        with recording() as paths:
            read = read_event(self.path)
        self.documents.needs.put(self.name, {Path(str(p)) for p in paths if p != self.path})
        if read.plan:
            self.documents.last_plans.put(self.name, read.plan)
        return read

    def is_own(self, problem: Problem) -> bool:
        """Whether the problem is in this file, and not in one that it names."""
        return problem.place.file == str(self.path)

    def edited(self, edits: Iterable[Edit]) -> "Document":
        """With these edits made in memory, as `api.edit` makes them."""
        content = with_edits(self.content, self.path, edits, self.number, self.rules)
        return Document(self.documents, self.name, self.number, content)

    @cached_property
    def _parsed(self) -> tuple[list[Fields], list[Problem]]:
        try:
            return read_documents(self.path)
        except SheetsError as error:
            return [], list(error.problems)

    @cached_property
    def _outcome(self) -> tuple[Loaded | None, list[Problem]]:
        if self.node is None:
            return None, self._parsed[1]
        if self.kind == "event":
            return None, self.event.problems
        with recording() as paths:
            try:
                loaded, problems = self._load(self.node)
            except SheetsError as error:
                loaded, problems = None, [*self._parsed[1], *error.problems]
        self.documents.needs.put(self.name, {Path(str(p)) for p in paths if p != self.path})
        if loaded is None or has_errors(problems):
            return None, problems
        self.documents.last_good.put((self.name, self.number), loaded)
        return loaded, problems

    def _load(self, node: Fields) -> tuple[Loaded | None, list[Problem]]:
        loader = _Loader(self.documents)
        if self.kind == "character":  # alone, since its file may hold thousands
            one = load_character(
                _copied(node), self.path, read_rules=loader.rules, read_characters=loader.characters
            )
            return one, [*self._parsed[1], *one.warnings]
        batch = loader.load([self.path], ("character", "encounter", "ruleset"))
        own = (item for item in batch.items if item.place.line == node.place.line)
        return next(own, None), batch.problems
