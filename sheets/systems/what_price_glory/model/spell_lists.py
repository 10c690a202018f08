"""Puts each of a ruleset's `spells` on the lists of the classes that it names.

This is done to the typed tree, after each file is laid over the last. So a class's own `spells`,
`null` and `like` treat these names just as if they had been typed in the class.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from sheets.core.file_models import Change
from sheets.core.names import fold
from sheets.core.tree import Fields, Scalar, get, is_null, key_for, locate
from sheets.core.values import MapOf, split_list
from sheets.systems.what_price_glory.model.notation import SpellLevel
from sheets.systems.what_price_glory.model.spell_rules import SpellRule

# For each class, the level of each of its spells.
_Lists = dict[str, dict[str, int]]


def with_spell_lists(tree: Fields, under: Fields | None) -> Fields:
    """The tree, with its classes' lists changed as its `spells` differ from those `under` it."""
    classes, spells = get(tree, "classes"), get(tree, "spells")
    if not isinstance(classes, Fields):
        return tree
    old_classes, old_spells = (get(under or {}, key) or {} for key in ("classes", "spells"))
    if spells is old_spells and classes is old_classes:
        return tree
    now, before = _lists(spells, classes), _lists(old_spells, old_classes)
    # A full ruleset that has no `spells` borrows ours, but the lists that it typed are complete.
    borrowed = under is None and locate(spells).file != classes.place.file
    listed = copy(classes)
    for name, entry in classes.items():
        new, old = now.get(name, {}), before.get(name, {})
        if new != old and isinstance(entry, Fields) and not (borrowed and get(entry, "spells")):
            listed[name] = _relisted(entry, old, new)
    whole = copy(tree)
    whole[key_for(tree, "classes") or "classes"] = listed
    return whole


def without_repeats(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """Drops each change to a class's list that only follows from a change under `spells`."""
    moved = {
        change.path[1]
        for change in changes
        if change.path[0] == "spells"
        and change.path[1:]
        and change.path[2:3] in ((), ("level",), ("classes",), ("by_class",))
        and (change.path[2:] or (change.after or change.before).get("classes"))
    }
    return tuple(
        change
        for change in changes
        if change.path[0:3:2] != ("classes", "spells") or change.path[-1] not in moved
    )


def _relisted(entry: Fields, old: dict[str, int], new: dict[str, int]) -> Fields:
    own = _as_fields(get(entry, "spells") or Fields((), entry.place))
    if own is None:
        return entry
    keys = {fold(key): key for key in own}
    for name in old.keys() - new.keys():
        own.pop(keys.get(fold(name), ""), None)
    for name, level in sorted(new.items(), key=lambda pair: (pair[1], pair[0].casefold())):
        key = keys.get(fold(name), name)
        if old.get(name) != level and not (key in own and own[key] and is_null(own[key])):
            own[key] = Scalar(str(level), locate(name))
    changed = copy(entry)
    changed[key_for(entry, "spells") or Scalar("spells", entry.place)] = own
    return changed


def _as_fields(typed: Any) -> Fields | None:
    """A copy of a class's list, which may be typed as `Sleep 1, Knock 2`. None if it is faulty."""
    if isinstance(typed, Fields):
        return copy(typed)
    with suppress(ValueError):
        return Fields(_reader(MapOf[Any])(typed), locate(typed))
    return None


def _lists(spells: Any, classes: Any) -> _Lists:
    """Passes over whatever is faulty, which validation then reports."""
    names = dict(_class_names(classes))
    lists: _Lists = {}
    for spell, entry in _entries(spells):
        fields = _fields(entry)
        apart = {names.get(fold(key)): own for key, own in _entries(fields.get("by_class"))}
        for name in filter(None, (names.get(fold(one)) for one in _names(fields.get("classes")))):
            with suppress(ValueError):
                typed = _fields(apart.get(name)).get("level") or fields.get("level")
                level = _reader(SpellLevel)(typed)
                lists.setdefault(name, {})[spell] = level
    return lists


def _class_names(classes: Any) -> Iterator[tuple[str, str]]:
    """Each folded name of a class, with its key. A key comes after any other class's `also`."""
    for name, entry in _entries(classes):
        also = _names(get(entry, "also")) if isinstance(entry, dict) else ()
        yield from ((fold(other), name) for other in also)
    yield from ((fold(name), name) for name, _ in _entries(classes))


def _entries(table: Any) -> Iterable[tuple[str, Any]]:
    if isinstance(table, dict) or not table:
        return (table or {}).items()
    with suppress(ValueError):
        return dict(_reader(MapOf[Any])(table)).items()
    return ()


def _fields(entry: Any) -> dict[str | None, Any]:
    typed = entry.items() if isinstance(entry, dict) else ()
    return {SpellRule.key_for(key): value for key, value in typed if not is_null(value)}


def _names(typed: Any) -> list[str]:
    listed = split_list(typed) if isinstance(typed, str) else typed
    return [name for name in listed if isinstance(name, str)] if isinstance(listed, list) else []


@cache
def _reader(annotation: Any) -> Callable[[Any], Any]:
    return TypeAdapter(annotation).validate_python
