"""Hashes values and files."""

import hashlib
import os
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from sheets.core.tree import Scalar

# A file's name within a folder, and numbers that change whenever the file does.
FileState = tuple[str, tuple[int, ...]]

_PLAIN = frozenset((str, int, bool, float, bytes, type(None)))
_UNSEARCHED = (".git", "__pycache__")
_MOST_FILES = 50_000


def digest(*parts: object) -> str:
    """Hashes bytes, and values whose `repr` shows all of their content."""
    whole = hashlib.sha256()
    for part in parts:
        content = part if isinstance(part, bytes) else ascii(part).encode()
        whole.update(b"%d:" % len(content))
        whole.update(content)
    return whole.hexdigest()


def spelled_out(value: Any) -> object:
    """Returns all that a model holds, as plain values. Its JSON leaves some things out."""
    kind: Any = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, tuple | list):
        return [spelled_out(item) for item in value]
    if isinstance(value, dict):
        return [(spelled_out(key), spelled_out(item)) for key, item in value.items()]
    if isinstance(value, BaseModel):
        held = [spelled_out(vars(value).get(name)) for name in kind.model_fields]
        others = (value.__pydantic_private__, value.__pydantic_extra__)
        return kind.__name__, held, sorted(value.model_fields_set), spelled_out(others)
    if isinstance(value, set | frozenset):
        return sorted(ascii(spelled_out(item)) for item in value)
    if isinstance(value, Scalar):  # where it stands in its file is not printed
        return str(value)
    if isinstance(value, Enum | type) or callable(value):
        return ascii(value)
    if is_dataclass(value):
        return kind.__name__, [spelled_out(getattr(value, one.name)) for one in fields(value)]
    shown = "" if kind.__repr__ is object.__repr__ else ascii(value)
    return kind.__name__, shown, spelled_out(getattr(value, "__dict__", None))


def file_digest(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError as error:
        return f"unreadable {error.errno}"


def file_state(file: Path | os.DirEntry[str]) -> tuple[int, ...]:
    """Stands in for a file's content, without reading it. On Windows `ctime` adds nothing."""
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def files_under(folder: str | Path) -> list[FileState]:
    """Lists a folder's files at any depth. One that is too large to search never matches again."""
    found: list[FileState] = []
    waiting = [("", os.fspath(folder))]
    while waiting:
        if len(found) > _MOST_FILES:
            return [(os.urandom(16).hex(), ())]
        start, path = waiting.pop()
        with suppress(OSError), os.scandir(path) as entries:
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False):
                    found.append((start + entry.name, file_state(entry)))
                elif entry.name not in _UNSEARCHED:
                    waiting.append((f"{start}{entry.name}/", entry.path))
    return sorted(found)
