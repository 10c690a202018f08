"""What the public functions read: paths, text and mappings in memory, and things already loaded."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sheets.core.loaded import Loaded, LoadedRules
from sheets.load.memory_files import Content, memory_path

PathLike = str | os.PathLike[str]
_UNNAMED = "untitled"


@dataclass(frozen=True)
class Source:
    """A file in memory: its text, its bytes, or the mapping that its YAML would give.

    `name` is used in messages and for the names of results, and its suffix tells a spreadsheet.
    `beside` is where the files that it names are found: a folder, or their contents by name.
    """

    content: str | bytes | Mapping[str, Any]
    name: str = f"{_UNNAMED}.yaml"
    beside: PathLike | Mapping[str, str | bytes | Mapping[str, Any]] | None = None


File = PathLike | Source | Mapping[str, Any]
Files = File | Loaded | Iterable[File | Loaded]
# Text may be a system's name; anything else is a ruleset.
Rules = File | LoadedRules


def as_path(file: File) -> Path:
    if isinstance(file, Mapping):
        file = Source(file)
    if not isinstance(file, Source):
        return file if isinstance(file, Path) else Path(file)
    if isinstance(file.beside, str | os.PathLike):
        path = Path(file.beside, file.name)
        same = (str(path), os.path.realpath(path))
        return memory_path(str(path), dict.fromkeys(same, _content(file.content)), uses_disk=True)
    files = {**(file.beside or {}), file.name: file.content}
    return memory_path(file.name, {name: _content(content) for name, content in files.items()})


def as_inputs(files: Files) -> list[Path | Loaded]:
    if isinstance(files, str | os.PathLike | Source | Mapping | Loaded):
        return [files if isinstance(files, Loaded) else as_path(files)]
    # Several mappings are numbered, so that a message says which one it is about.
    named = (
        Source(file, f"{_UNNAMED}-{number}.yaml") if isinstance(file, Mapping) else file
        for number, file in enumerate(files, 1)
    )
    return [file if isinstance(file, Loaded) else as_path(file) for file in named]


def as_rules(rules: Rules) -> str | Path | LoadedRules:
    return rules if isinstance(rules, str | LoadedRules) else as_path(rules)


def as_folder(folder: PathLike | None) -> Path | None:
    return None if folder is None else Path(folder)


def file_of(file: Path | Loaded) -> Path:
    return Path(file.place.file) if isinstance(file, Loaded) else file


def _content(content: str | bytes | Mapping[str, Any]) -> Content:
    return content.encode(errors="surrogatepass") if isinstance(content, str) else content
