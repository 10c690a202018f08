"""Makes the change that a control asks for, with the smallest edit that the form reads back."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from pydantic import ValidationError

from sheets.core import limits
from sheets.core.names import fold, match
from sheets.core.problems import FieldPath, SheetsError, refusal
from sheets.core.tree import Scalar
from sheets.core.values import split_list
from sheets.editor.forms.form import Form
from sheets.editor.forms.shapes import Shape
from sheets.editor.forms.values import Value, as_data, fields_in
from sheets.editor.store.documents import Document
from sheets.editor.wording import label_for
from sheets.load.editing.changes import Add, Edit, MoveUp, Remove, Set, applied, path_of

_RATED = re.compile(r"(\D*?[^\d\s:=])[ :=]+([+-]?\d{1,4}(?: \(.*\))?)")
_VERBS = {
    "set": "the change to",
    "add": "adding to",
    "remove": "removing from",
    "raise": "the move in",
    "roll": "the roll of",
}


@dataclass(frozen=True)
class Change:
    """`set` gives a field text, or empties it. `raise` moves an item up its list."""

    verb: str
    path: FieldPath
    text: str = ""

    @classmethod
    def sent(cls, data: Mapping[str, Any]) -> "Change":
        verb, path, text = data.get("verb"), data.get("path"), data.get("value", "")
        steps = path if isinstance(path, list) else []
        is_path = steps and isinstance(steps[0], str) and all(type(s) in (str, int) for s in steps)
        if not (is_path and isinstance(text, str) and isinstance(verb, str) and verb in _VERBS):
            raise refusal("the change was not understood: reload the page")
        return cls(verb, tuple(steps), text.strip())

    def words(self, form: Form) -> str:
        shape = form.shape.at(self.path[:1])
        return f"{_VERBS[self.verb]} {(shape and shape.hint.label) or label_for(self.path[0])}"


def changed(form: Form, document: Document, change: Change) -> Document:
    """Raises SheetsError if the file cannot take the change."""
    shape, before = form.shape.at(change.path), form.values(document)
    if shape is None:
        raise refusal("this field is no longer in the form: reload the page")
    edits = _edits(form, shape, before, change, document)
    if not edits:
        return document
    document = _parted(form, document, before, str(change.path[0]))
    key, first, failure = str(change.path[0]), None, None
    for attempt in _attempts(before, edits):
        try:
            after = document.edited(attempt)
        except SheetsError as error:
            failure = failure or error
            continue
        first = first or after
        now = form.values(after)
        # One typed value may hold two fields, as `Cleric 7` and `12/16` do.
        if lost := [k for k, one in before.fields.items() if k != key and now.at((k,)) != one]:
            with suppress(SheetsError):
                after = after.edited(Set(k, before.fields[k].plain()) for k in lost)
                now = form.values(after)
        if _is_made(change, before, now):
            return after
    if first is None:
        raise failure or refusal("this cannot be changed here: change it in the text view")
    return first


def _edits(
    form: Form, shape: Shape, before: Value, change: Change, document: Document
) -> list[Edit]:
    path, text = change.path, change.text
    if change.verb == "roll":
        rolled = shape.hint.roll(Random()) if shape.hint.roll else None
        if isinstance(rolled, dict) and before.at(path):
            return [Set((*path, key), value) for key, value in rolled.items()]
        return [] if rolled is None else [Set(path, rolled)]
    if change.verb == "raise":
        return [MoveUp(path)] if isinstance(last := path[-1], int) and last > 0 else []
    if change.verb == "add":
        added = _added_names if shape.kind == "map" else _added_items
        return list(added(form, shape, change, document)) if text else []
    row = form.shape.at(path[:-1])
    if change.verb == "set" and row and row.hint.split and isinstance(place := path[-1], int):
        # The whole row, since an edit by position passes over empty items.
        cells = [cell.text for cell in before.at(path[:-1]).items]
        cells += [""] * (min(place, limits.TABLE_COLUMNS) + 1 - len(cells))
        return [Set(path[:-1], [as_data(text if n == place else c) for n, c in enumerate(cells)])]
    if change.verb == "set" and (short := _short_entry(form, before, change, document)):
        return [short]
    if text:
        return [] if before.at(path).text == text else [Set(path, as_data(text))]
    if change.verb == "set" and row and row.kind == "map" and form.usual_at(path) is None:
        return [Set(path, "" if form.inherited else None)]  # its row stays, to be typed in again
    return [Remove(path)] if before.at(path) or change.verb == "remove" else []


def _added_items(form: Form, shape: Shape, change: Change, document: Document) -> Iterator[Edit]:
    """A list in house rules replaces the one that it inherits, so it starts with those items."""
    path, items = change.path, map(as_data, _items_in(shape, change.text))
    usual = form.usual_at(path)
    if usual and isinstance(usual, list) and not _is_typed(form.shape, document.node, path):
        yield Set(path, [*usual, *items])
    else:
        yield from (Add(path, item) for item in items)


def _items_in(shape: Shape, text: str) -> list[str]:
    """`mace, sling` is two, since the rules know each. `rope, 50 ft` is one."""
    if shape.entries_in:
        return [str(entry) for entry in shape.entries_in(Scalar(text))]
    parts, names = split_list(text), [one.value for one in shape.hint.choices]
    if any("," in name and fold(name) in fold(text) for name in names):
        return [text]
    nouns = {fold(word) for name in names for word in name.split()[-1:]}

    def is_an_item(part: str) -> bool:
        words = {fold(word).removesuffix(end) for word in part.split() for end in ("", "s")}
        return bool(nouns & words or (shape.entry and "rating" in fields_in(shape.entry, part)))

    return parts if parts[1:] and all(map(is_an_item, parts)) else [text]


def _is_typed(shape: Shape, node: Any, path: FieldPath) -> bool:
    """Whether the file has this field, even as `[]`, which the form shows as it does none."""
    if not path or not isinstance(node, dict):
        return node is not None
    step, inner = str(path[0]), shape.at(path[:1])
    key = next((key for key in node if shape.key_for(key) == step), match(step, node))
    return inner is not None and _is_typed(inner, node.get(key), path[1:])


def _added_names(form: Form, shape: Shape, change: Change, document: Document) -> Iterator[Edit]:
    """Where names have numbers, several may be typed at once: `Air 2, Fire`."""
    path, text, values = change.path, change.text, form.values(document)
    assert shape.entry
    name, _, line = map(str.strip, text.partition(":"))
    if line and shape.entry.from_text and shape.entry.from_text(line):
        yield Set((*path, name), line)
        return
    has_numbers = shape.hint.dots or shape.entry.kind == "number"
    is_known = match(text, [one.value for one in shape.hint.choices])
    for part in split_list(text) if has_numbers and not is_known else [text]:
        rated = has_numbers and len(part) <= limits.NAME_LENGTH and _RATED.fullmatch(part)
        known = match(rated[1] if rated else part, values.at(path).fields)
        if not rated:
            yield from [] if known else [Set((*path, part), _new_entry(form, shape, (*path, part)))]
        elif known and (key := shape.entry.rating_key) and rated[2].isdecimal():
            rating = Change("set", (*path, known, key), rated[2])  # its specialities stay
            short = _short_entry(form, values, rating, document)
            yield short or Set((*path, known), as_data(rated[2]))
        else:
            yield Set((*path, known or rated[1]), as_data(rated[2]))


def _new_entry(form: Form, shape: Shape, path: FieldPath) -> Any:
    """In house rules it is never `null`, which would take that name out of the rules."""
    if not (form.inherited and shape.entry):
        return 1 if shape.hint.dots else None
    usual = form.usual_at(path)
    if shape.entry.kind not in ("group", "map"):
        return "" if usual is None else usual
    if usual is None and "like" in shape.entry.fields and (others := form.usual_at(path[:-1])):
        return {"like": next(iter(others))}
    return {}


def _short_entry(form: Form, before: Value, change: Change, document: Document) -> Edit | None:
    """A map's whole entry, where its model has a short way to write it: `4 (sword)`."""
    path, around = change.path[:-1], form.shape.at(change.path[:-2])
    if len(path) < 2 or not (around and around.kind == "map" and around.entry):
        return None
    entry, fields = around.entry, before.at(path).fields
    if entry.kind != "group" or not around.hint.dots:
        return None
    data: dict[Any, Any] = {entry.rating_key: around.hint.unlisted} if around.hint.names else {}
    data |= {key: one.plain() for key, one in fields.items()}
    data[str(change.path[-1])] = change.text
    with suppress(ValidationError):
        context = {"rules": document.rules and document.rules.rules}
        written: Any = entry.models[0].model_validate(data, context=context).as_typed()
        if not isinstance(written, dict):
            return Set(path, written)
    return Set(
        path, {key: as_data(v) if isinstance(v, str) else v for key, v in data.items() if v != ""}
    )


def _attempts(before: Value, edits: list[Edit]) -> Iterator[list[Edit]]:
    """The edits themselves, and then ever more of what is around them, written afresh."""
    path = path_of(edits[0])
    # Positions and names that the form shows are not those of the file, from here inwards.
    depth = next((n for n in range(1, len(path) + 1) if before.at(path[:n]).rearranged), None)
    if depth is None or (depth == len(path) and not isinstance(edits[0], Add)):
        yield edits
    for size in range(min(depth or len(path), max(len(path) - 1, 1)), 0, -1):
        around, old = path[:size], before.at(path[:size])
        if old.unshown or (size == len(path) and not isinstance(edits[0], Add)):
            continue
        with suppress(LookupError):
            data = _spelled_out(old, path[size:])
            for edit in edits:
                data = applied(data, path_of(edit)[size:], edit)
            yield [Set(around, data) if data else Remove(around)]


def _spelled_out(value: Value, path: FieldPath) -> Any:
    """As `Value.plain`, with fields in place of each short form that the path goes into."""
    if not path:
        return value.plain()
    if value.text and not value.fields:
        raise LookupError(path)  # its words would be lost
    data = replace(value, text="").plain()
    step = match(path[0], value.fields) if isinstance(path[0], str) else path[0]
    if data and step is not None and (inner := value.at((step,))):
        data[step] = _spelled_out(inner, path[1:])
    return data


def _is_made(change: Change, before: Value, now: Value) -> bool:
    is_item = isinstance(change.path[-1], int)
    if change.verb == "remove" or (change.verb == "set" and is_item and not change.text):
        old, new = before.at(change.path[:-1]), now.at(change.path[:-1])
        return len(new.items or new.fields) < len(old.items or old.fields)
    if change.verb == "set":
        return now.at(change.path).text == change.text
    return not now.at(change.path[:1]).unshown


def _parted(form: Form, document: Document, before: Value, key: str) -> Document:
    """Gives a field a line of its own, if it was typed inside another."""
    typed = {form.shape.key_for(name): value for name, value in (document.node or {}).items()}
    if key in typed or key not in before.fields:
        return document
    holding = [
        Set(other, value.plain())
        for other, value in before.fields.items()
        if other != key and _is_reworded(form.shape.fields[other], typed.get(other), value)
    ]
    for holders in (*([one] for one in holding if holding[1:]), holding):
        with suppress(SheetsError):
            parted = document.edited([*holders, Set(key, before.fields[key].plain())])
            if form.values(parted) == before and _stands_alone(form, parted, key):
                return parted
    return document


def _stands_alone(form: Form, document: Document, key: str) -> bool:
    """Whether no other field's text still gives this one a value."""
    return key not in form.values(document.edited([Remove(key)])).fields


def _is_reworded(shape: Shape, typed: object, value: Value) -> bool:
    return shape.is_scalar and str(typed).strip() != value.text
