"""The tree of a house rules file, laid over that of the ruleset which it extends."""

from collections.abc import Iterator
from typing import Any

from sheets.core import limits
from sheets.core.names import fold, mistyped, quoted, unknown
from sheets.core.problems import (
    FieldName,
    FieldPath,
    Problem,
    SheetsError,
    field_name,
    too_many_errors,
)
from sheets.core.tree import Fields, Scalar, is_null, key_for, locate


def merge(base: Fields, over: Fields, problems: list[Problem], path: FieldPath = ()) -> Fields:
    """Maps merge, lists replace, `null` removes, and an empty value changes nothing."""
    entries = {key: (key, value) for key, value in base.items()}
    given: set[str] = set()
    for typed, value in over.items():
        field = base.field_for(typed) if base.field_for else None
        key = key_for(base, field or typed) or typed
        place, name = locate(over, (typed,)), FieldName(typed, (*path, typed))
        if len(problems) > limits.ERRORS:
            raise SheetsError([*problems, too_many_errors(place)])
        if key in given:
            problems.append(Problem(f"'{key}' is given twice: keep one", place, name))
        given.add(key)
        if value is None and key in base:
            continue
        if _removes(key, value):
            if entries.pop(key, None) is None:
                message = unknown("entry to remove", typed, base)
                problems.append(Problem(message, place, name))
            continue
        if isinstance(value, Fields) and isinstance(base.get(key), Fields):
            value = merge(base[key], value, problems, (*path, typed))
        elif not path and isinstance(value, list) and value and _is_table(base.get(key)):
            message = (
                f"a list takes the place of all {len(base[key])} entries that were here: "
                "to add to them, write each as `NAME: {...}` with no `-` before it"
            )
            problems.append(Problem(message, place, name, warning=True))
        # The first spelling stays, but errors point into the file that last set the value.
        entries[key] = (Scalar(key, place), value)
    if base.field_for is None:  # a table of names; a model refuses what it does not know
        problems += _near_misses(base, over, given, path)
    merged = Fields(entries.values(), over.place)
    merged.field_for, merged.spellings = base.field_for, dict(base.spellings)
    return merged


def _near_misses(base: Fields, over: Fields, given: set[str], path: FieldPath) -> Iterator[Problem]:
    """New entries that look like slips for old ones. Naming both shows that two are meant."""
    known = {fold(key) for key in base}
    untouched = [key for key in base if key not in given]
    for typed, value in over.items():
        is_new = fold(typed) not in known and not _removes(typed, value)
        if is_new and (meant := mistyped(typed, untouched)):
            message = (
                f"{quoted(typed)} is added as a new entry: did you mean {quoted(meant)}? "
                f"To have both, also list {quoted(meant + ':')} with no value"
            )
            yield Problem(message, locate(over, (typed,)), field_name((*path, typed)), warning=True)


def _is_table(value: Any) -> bool:
    return isinstance(value, Fields) and bool(value) and value.field_for is None


def _removes(key: str, value: Any) -> bool:
    capitals = isinstance(value, Scalar) and value.bare and value in ("Null", "NULL")
    return (value is not None and is_null(value)) or (capitals and fold(key) != "name")
