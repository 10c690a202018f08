"""Ways to make one change in a user's file, with those that keep most of its text first."""

import re
from collections.abc import Iterator
from typing import Any

from sheets.core.file_models import Character
from sheets.core.problems import FieldPath
from sheets.core.tree import Fields, get
from sheets.core.values import split_list
from sheets.load.editing.changes import Add, Edit, Remove, Set
from sheets.load.saved.merging import FieldChange


def ways_to_make(change: FieldChange, character: Character, node: Fields) -> Iterator[list[Edit]]:
    """`node` is the character as it was typed. Only loading the result shows which way works."""
    key, model = change.key, type(character)
    typed = next((get(node, own) for own in node if model.key_for(own) == key), None)
    if key == "notes":
        # The model's notes may hold remarks that were typed in other fields.
        added = str(change.after).removeprefix(change.before or "").strip("\n")
        lines = [*typed, added] if isinstance(typed, list) else [typed or "", added]
        yield [Set(key, "\n".join(map(str, lines)).strip())]
        return
    if change.companion is not None:
        # Written whole, a companion would lose its own file or its name in the bestiary.
        path = (key, change.companion)
        yield list(_edits(path, change.before, change.after))
        if "wounds" in change.after:
            yield [Set((*path, "wounds"), change.after["wounds"])]
            listed = split_list(typed) if isinstance(typed, str) else typed
            for entry in listed[change.companion :][:1] if isinstance(listed, list) else ():
                if isinstance(entry, str):
                    yield [Set(path, {"monster": str(entry), "wounds": change.after["wounds"]})]
        return
    whole = [Remove(key) if change.after is None else Set(key, change.after)]
    if isinstance(typed, str) and (remark := re.fullmatch(r"[\d, ]+?( ?\(.*\))", typed)):
        yield [Set(key, f"{change.after}{remark[1]}")]
    yield list(_edits((key,), change.before, change.after))
    yield list(whole)
    # The value may be typed in another field, as wounds are in `hit_points: 12/16`.
    own = list(whole) if typed is not None or change.after is not None else []
    fields = character.as_typed()
    for other, value in node.items():
        field = model.key_for(other)
        if field is None:
            yield [Remove(str(other)), *own]
        elif isinstance(fields.get(field), int) and re.search(r"/|\bof\b", str(value)):
            yield [Set(field, fields[field]), *own]


def _edits(path: FieldPath, before: Any, after: Any) -> Iterator[Edit]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            if key not in after:
                yield Remove((*path, key))
            elif key not in before or before[key] != after[key]:
                yield from _edits((*path, key), before.get(key), after[key])
    elif isinstance(before, list) and isinstance(after, list) and len(after) >= len(before):
        for index, (old, new) in enumerate(zip(before, after, strict=False)):
            yield from _edits((*path, index), old, new) if old != new else ()
        yield from (Add(path, item) for item in after[len(before) :])
    else:
        yield Remove(path) if after is None and len(path) == 1 else Set(path, after)
