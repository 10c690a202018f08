"""The changes that can be asked for. A path is names of fields, and positions in lists from 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sheets.core.problems import FieldPath


@dataclass(frozen=True)
class Set:
    """Gives a field or an item this value. A field that the file lacks is added."""

    path: str | Sequence[str | int]
    value: Any


@dataclass(frozen=True)
class Add:
    """Adds an item to the end of a list, or before the position at which the path ends."""

    path: str | Sequence[str | int]
    value: Any


@dataclass(frozen=True)
class Remove:
    """Takes out a field or an item."""

    path: str | Sequence[str | int]


@dataclass(frozen=True)
class MoveUp:
    """Swaps an item with the one before it. Both stay as they were typed."""

    path: FieldPath


@dataclass(frozen=True)
class Rename:
    """Gives an entry of a group another name, where it stands."""

    path: FieldPath
    name: str


Edit = Set | Add | Remove | MoveUp | Rename


def path_of(edit: Edit) -> FieldPath:
    return (edit.path,) if isinstance(edit.path, str) else tuple(edit.path)


def applied(data: Any, path: FieldPath, edit: Edit) -> Any:
    """A copy of plain data with the edit made at this path. Raises LookupError for a bad path."""
    if not path:
        if isinstance(edit, Add):
            return [
                *(data if isinstance(data, list) else [] if data is None else [data]),
                edit.value,
            ]
        if not isinstance(edit, Set):
            raise LookupError(path)
        return edit.value
    step, rest = path[0], path[1:]
    if data is None and not isinstance(edit, Remove):
        data = [] if isinstance(step, int) else {}
    if not isinstance(data, list if isinstance(step, int) else dict):
        raise LookupError(step)
    copy: Any = data.copy()
    if isinstance(step, int) and not 0 <= step < len(copy) + (isinstance(edit, Add) and not rest):
        raise LookupError(step)
    if isinstance(edit, Remove) and not rest:
        del copy[step]
    elif isinstance(edit, MoveUp) and isinstance(step, int) and not rest:
        copy.insert(max(step - 1, 0), copy.pop(step))
    elif isinstance(edit, Rename) and not rest:
        return {edit.name if key == step else key: value for key, value in copy.items()}
    elif isinstance(edit, Add) and isinstance(step, int) and not rest:
        copy.insert(step, edit.value)
    else:
        copy[step] = applied(copy[step] if isinstance(step, int) else copy.get(step), rest, edit)
    return copy
