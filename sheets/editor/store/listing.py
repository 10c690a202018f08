"""Says what each file of the folder holds, without loading it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath

from sheets.core.file_models import Character
from sheets.core.problems import SheetsError
from sheets.core.tree import Fields, get
from sheets.editor.store.documents import kind_by_keys, title_of
from sheets.editor.store.folder import EDITED_SUFFIXES, Folder, signature
from sheets.editor.store.skimming import skimmed
from sheets.load.documents import SPREADSHEET_SUFFIXES, Kind, kind_of, read_documents
from sheets.load.file_access import read_bytes

MOST_FILES = 5_000


@dataclass(frozen=True)
class Entry:
    """`kind` is a kind of document, `spreadsheet`, or `other` for YAML that is not ours."""

    name: str
    kind: str
    title: str
    summary: str = ""
    # The system that it names or extends, as typed.
    system: str = ""
    number: int = 0
    # How many documents its file holds.
    of: int = 1
    broken: bool = False


class Listing:
    def __init__(self, folder: Folder, summaries: Mapping[Kind, Callable[[Fields], str]]) -> None:
        self._folder, self._summaries = folder, summaries
        self._known: dict[str, tuple[tuple[int, ...], list[Entry]]] = {}

    def files(self) -> dict[str, tuple[int, ...]]:
        """The signature of each file that is listed."""
        suffixes = (*EDITED_SUFFIXES, *SPREADSHEET_SUFFIXES)
        names = (name for name in self._folder.names() if name.lower().endswith(suffixes))
        return {name: signature(self._folder.root / name) for name in islice(names, MOST_FILES)}

    def entries(self, kind: str | None = None) -> list[Entry]:
        """In the order of their titles. Only files that have changed are read again."""
        known = {}
        for name, now in self.files().items():
            earlier = self._known.get(name)
            known[name] = earlier if earlier and earlier[0] == now else (now, self._read(name))
        self._known = known
        found = (one for _, some in known.values() for one in some if kind in (None, one.kind))
        return sorted(found, key=lambda one: (one.title.casefold(), one.name))

    def _read(self, name: str) -> list[Entry]:
        file = PurePosixPath(name)
        if file.suffix.lower() in SPREADSHEET_SUFFIXES:
            return [Entry(name, "spreadsheet", file.name)]
        try:
            path = self._folder.root / name
            one = skimmed(read_bytes(path))
            nodes = [one] if one else read_documents(path)[0]
        except SheetsError:
            try:
                kind: str = kind_by_keys(self._folder.read(name))
            except SheetsError:
                kind = "other"
            return [Entry(name, kind, file.stem, broken=True)]
        return [self._entry(name, node, number, len(nodes)) for number, node in enumerate(nodes)]

    def _entry(self, name: str, node: Fields, number: int, of: int) -> Entry:
        kind, system = kind_of(node), get(node, "system") or get(node, "extends")
        if kind == "character" and not system and "rules" not in map(Character.key_for, node):
            return Entry(name, "other", PurePosixPath(name).name, number=number, of=of)
        title = title_of(node) or PurePosixPath(name).stem
        return Entry(name, kind, title, self._summaries[kind](node), str(system or ""), number, of)
