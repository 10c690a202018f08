"""Finds a file for the house rules that came in a PDF, beside the characters that need them."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

from sheets.core.names import slug
from sheets.load.yaml.write import to_yaml

# Each file as plain data, nearest first. Only the last says what it extends.
HouseRules = list[dict[str, Any]]
_HEADING = "# The players' copy, from a sheet. It has no monsters and nothing for the GM alone.\n"


class RulesFiles:
    """Takes no name that another file has, even under --force: that may be the GM's own copy."""

    def __init__(self, folder: Path, taken: Iterable[Path], on_disk: bool) -> None:
        self._folder, self._on_disk = folder, on_disk
        self._taken = {path.name.casefold() for path in taken}
        self.new: dict[Path, bytes] = {}

    def add(self, title: str, files: HouseRules) -> str:
        """Gives the name of the file that a character's `rules` should have."""
        name, stem = "", slug(title, "house-rules")
        for depth, fields in reversed(list(enumerate(files))):
            parent = name or fields.get("extends")
            own = {key: value for key, value in fields.items() if key != "extends"}
            text = _HEADING + to_yaml([({"extends": parent} if parent else {}) | own])
            name = self._place(f"{stem}-base" if depth else stem, text.encode())
        return name

    def _place(self, stem: str, content: bytes) -> str:
        names = (f"{stem}.yaml" if n == 1 else f"{stem}-{n}.yaml" for n in count(1))
        for name in (name for name in names if name.casefold() not in self._taken):
            path = self._folder / name
            if not (self._on_disk and (path.exists() or path.is_symlink())):
                if self.new.setdefault(path, content) == content:
                    break
            elif _holds(path, content):
                break
        return name


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
