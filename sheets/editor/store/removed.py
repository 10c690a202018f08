"""Removes a file by moving it to a hidden folder, from which it can be put back."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sheets.core.problems import refusal
from sheets.editor.store.folder import Folder
from sheets.load.file_access import require_file

REMOVED = ".removed"


@dataclass(frozen=True)
class Removed:
    key: str
    name: str


def remove(folder: Folder, name: str) -> Removed:
    require_file(path := folder.path(name))
    key = str(time.time_ns())
    target = _place(folder) / key / name
    target.parent.mkdir(parents=True)
    path.rename(target)
    return Removed(key, name)


def removed(folder: Folder) -> list[Removed]:
    """The latest first."""
    place = folder.root / REMOVED
    if place.is_symlink():
        return []
    found: list[Removed] = []
    for parent, _, files in os.walk(place):
        key, _, prefix = f"{Path(parent).relative_to(place).as_posix()}/".partition("/")
        found += (Removed(key, prefix + file) for file in files if key.isdecimal())
    return sorted(found, key=lambda one: one.key, reverse=True)


def put_back(folder: Folder, key: str) -> str:
    """Gives the file's name, which is a new one if another file has taken its own."""
    one = next((one for one in removed(folder) if one.key == key), None)
    if one is None:
        raise refusal("that file is no longer among the removed ones")
    source, name = _place(folder) / key / one.name, folder.free_name(one.name)
    target = folder.path(name)
    target.parent.mkdir(parents=True, exist_ok=True)
    source.rename(target)
    with suppress(OSError):
        for parent in source.relative_to(folder.root).parents[:-1]:
            (folder.root / parent).rmdir()
    return name


def _place(folder: Folder) -> Path:
    if (folder.root / REMOVED).is_symlink():
        raise refusal(f"{REMOVED} in this folder is a link, so nothing can go there: delete it")
    return folder.root / REMOVED
