"""What a form shows in each field: the user's own words, even where the model refuses them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from sheets.core.model import Model, Stray, collecting_matches
from sheets.core.names import match
from sheets.core.problems import FieldPath, Place
from sheets.core.tree import Fields, is_blank, is_null, placed
from sheets.core.values import split_list
from sheets.editor.forms.shapes import Shape
from sheets.load.editing.comparing import plain
from sheets.load.editing.typed_paths import copied
from sheets.load.foe_lines import as_typed


@dataclass(frozen=True)
class Value:
    """A short form such as `sword +1` has both its `text` and the `fields` that it stands for."""

    text: str = ""
    fields: Mapping[str, "Value"] = field(default_factory=dict)
    items: tuple["Value", ...] = ()
    # Shown as the model read it, since the file lays it out otherwise.
    rearranged: bool = field(default=False, compare=False)
    # Typed in a way that no control can show.
    unshown: bool = False
    # How an empty or unshown value is written back. In house rules `null` removes; `{}` does not.
    empty: Any = field(default=None, compare=False)
    is_null: bool = field(default=False, compare=False)

    def __bool__(self) -> bool:
        return bool(self.text or self.fields or self.items or self.unshown)

    def at(self, path: FieldPath) -> "Value":
        if not path:
            return self
        if isinstance(step := path[0], int):
            inner = self.items[step] if 0 <= step < len(self.items) else None
        else:
            inner = self.fields.get(step if step in self.fields else match(step, self.fields) or "")
        return Value() if inner is None else inner.at(path[1:])

    @property
    def words(self) -> str:
        named = (f"{key} {one.words}" for key, one in self.fields.items())
        return self.text or ", ".join((*named, *(item.words for item in self.items)))

    def plain(self) -> Any:
        """As data to write."""
        if self.text:
            return as_data(self.text)
        if self.items:
            return [item.plain() for item in self.items]
        return {key: value.plain() for key, value in self.fields.items()} or self.empty


def as_data(text: str) -> str | int | bool:
    """A number or a truth as itself, so that it is written without quotes."""
    with suppress(ValueError):
        if len(text) < 16 and str(int(text)) == text:
            return int(text)
    return {"true": True, "false": False}.get(text, text)


def values_of(shape: Shape, node: Fields, rules: object, blank: Mapping[str, Any]) -> Value:
    """`blank` stands in for needed fields that are faulty, so that the rest can still be read."""
    matched, read = _read(shape.models[0], node, rules, blank)
    typed = {shape.key_for(key): value for key, value in node.items()}
    fields = {}
    for key, inner in shape.fields.items():
        given, meant = matched.get(key, typed.get(key)), read.get(key)
        holds_items = inner.kind == "list" or "name" in inner.fields
        if holds_items and given != typed.get(key) and _is_dealt(shape, matched, typed):
            given, meant = typed.get(key), None  # each item is shown where it was typed
        if value := _value(inner, given, meant):
            fields[key] = value
    return Value(fields=fields)


def _is_dealt(shape: Shape, matched: Mapping[str, Any], typed: Mapping[Any, Any]) -> bool:
    """Whether the model has moved items from one list to another."""
    lists = (key for key, inner in shape.fields.items() if inner.kind == "list")
    return any(_length(matched.get(key)) != _length(typed.get(key)) for key in lists)


def _length(typed: Any) -> int:
    return len(split_list(str(typed)) if isinstance(typed, str) else typed or ())


def _read(
    model: type[Model], node: Fields, rules: object, blank: Mapping[str, Any]
) -> tuple[Mapping[str, Any], Mapping[str, Any]]:
    """The typed value that the model takes for each field, and what it makes of the good ones."""
    context = {"rules": rules, "companions": ()}
    with collecting_matches() as matches:
        try:
            read, bad = model.model_validate(copied(node), context=context).as_typed(), set()
        except ValidationError as failure:
            read, bad = {}, {str(error["loc"][0]) for error in failure.errors() if error["loc"]}
    matched = next((one.fields for one in matches.nodes if one.model is model), {})
    if bad:
        good = {key: value for key, value in matched.items() if key not in bad}
        stand_ins = {k: v for k, v in blank.items() if k in bad and k in model.required_keys()}
        with suppress(ValidationError):
            rest = copied(Fields(placed(stand_ins, Place()) | good))
            read = model.model_validate(rest, context=context).as_typed()
            read = {key: value for key, value in read.items() if key not in bad}
    return {key: value for key, value in matched.items() if not isinstance(value, Stray)}, read


def _value(shape: Shape, typed: Any, read: Any) -> Value:
    """`read` is the same thing as the model would write it, if it is valid."""
    if typed is not None and is_null(typed):
        return Value(is_null=True)
    if typed in (None, "", [], {}):
        return Value(empty={} if shape.kind in ("group", "map") else typed)
    if shape.is_scalar:
        value = _scalar(shape, typed)
    elif shape.kind == "group":
        value = _group(shape, typed, read)
    elif shape.kind == "list":
        value = _list(shape, typed, read)
    else:
        value = _map(shape, typed if read is None else read)
    if value.unshown and read is not None:
        value = replace(_value(shape, read, None), rearranged=True)
    return Value(unshown=True, empty=plain(typed)) if value.unshown else value


def _scalar(shape: Shape, typed: Any) -> Value:
    parts = typed if isinstance(typed, list | tuple) else [typed]
    if any(isinstance(part, dict | list) for part in parts):
        return Value(unshown=True)
    between = shape.hint.joined_by or ("\n" if shape.kind == "text" else ", ")
    texts = (str(p).lower() if isinstance(p, bool) else str(p) for p in parts if p is not None)
    return Value(between.join(texts).strip())


def _group(shape: Shape, typed: Any, read: Any) -> Value:
    text = ""
    if not isinstance(typed, dict):
        if isinstance(typed, list):
            return Value(unshown=True)
        text = str(typed)
        typed = read if isinstance(read, dict) else fields_in(shape, text)
    elif not any(map(shape.key_for, map(str, typed))):
        reshaped = shape.models[0].reshape(dict(typed))
        if not any(map(shape.key_for, map(str, reshaped))):
            return Value(unshown=True)
        return replace(_group(shape, reshaped, read), rearranged=True)
    elif renamed := _renamed(shape, typed):
        return replace(_group(shape, renamed, read), rearranged=True)
    fields = {}
    for key, given in typed.items():
        known = shape.key_for(str(key))
        inner = read.get(known) if isinstance(read, dict) else None
        if value := _value(shape.fields[known], given, inner) if known else _any(given):
            fields[known or str(key)] = value
    return Value(text, fields, rearranged=bool(text and shape.from_text))


def _renamed(shape: Shape, typed: dict[str, Any]) -> dict[str, Any] | None:
    """The fields, if the model takes one for another by its value, as it does `seats: 6`."""
    with suppress(ValueError):
        reshaped = shape.models[0].reshape(dict(typed))
        was, now = ([shape.key_for(str(key)) for key in one] for one in (typed, reshaped))
        if was != now and list(reshaped.values()) == list(typed.values()):
            return reshaped
    return None


def fields_in(shape: Shape, text: str) -> dict[str, Any]:
    """What a short form stands for, or nothing."""
    if shape.from_text:
        return shape.from_text(text)
    with suppress(ValueError):
        return next(filter(None, (model.from_text(text) for model in shape.models)), {})
    return {}


def _list(shape: Shape, typed: Any, read: Any) -> Value:
    assert shape.entry
    if shape.hint.split:
        try:
            cells = [_value(shape.entry, cell, None) for cell in shape.hint.split(typed)]
        except ValueError:
            return Value(unshown=True)
        return Value(items=tuple(cells), rearranged=not isinstance(typed, list))
    entries = shape.entries_in(typed) if shape.entries_in else None
    if isinstance(typed, str):
        is_one = isinstance(read, list) and len(read) == 1 and not shape.entries_in
        typed = [typed] if is_one else split_list(str(typed))
    given = typed if isinstance(typed, list) else [typed]
    given = [item for item in given if not is_blank(item)]
    if entries is not None:
        return _entries(shape.entry, given, entries)
    if isinstance(read, list) and len(read) != len(given):
        return Value(unshown=True)  # `chain mail and shield` is two items
    known = read if isinstance(read, list) else [None] * len(given)
    items = tuple(_value(shape.entry, *pair) for pair in zip(given, known, strict=True))
    return Value(items=items, unshown=any(item.unshown for item in items))


def _entries(shape: Shape, typed: list[Any], entries: list[Any]) -> Value:
    """`entries` are what the loader makes of the `typed` items."""
    items = [_value(shape, entry, None) for entry in entries]
    is_moved = len(typed) != len(entries)
    for n, (one, entry) in enumerate(() if is_moved else zip(typed, entries, strict=True)):
        items[n] = items[n] if one == entry else replace(items[n], rearranged=True)
    return Value(items=tuple(items), rearranged=is_moved, unshown=any(i.unshown for i in items))


def _map(shape: Shape, typed: Any) -> Value:
    assert shape.entry
    if isinstance(as_data(str(typed).removeprefix("+")), int):
        return Value(str(typed))  # one number for every name
    try:
        pairs = list(_pairs(shape.entry, typed))
    except LookupError:
        return Value(unshown=True)
    fields = {name: _value(shape.entry, given, None) for name, given in pairs}
    # A list of foes' lines cannot hold one that is spelled out.
    return Value(fields=fields, rearranged=isinstance(typed, list) and bool(shape.entry.from_text))


def _pairs(entry: Shape, typed: Any) -> Iterator[tuple[str, Any]]:
    """Names and their values, through any headings that only arrange them."""
    if isinstance(typed, list):
        for item in typed:
            yield from _pairs(entry, item)
    elif not isinstance(typed, dict):
        raise LookupError(typed)
    else:
        for name, given in typed.items():
            is_cut = entry.from_text and isinstance(given, dict) and None in given.values()
            is_heading = isinstance(given, dict) and not any(map(entry.key_for, map(str, given)))
            if is_cut and is_heading and (line := as_typed(given)):
                yield str(name), line  # `{HD 2, AC 6}`
            elif is_heading and given and entry.kind != "map":
                yield from _pairs(entry, given)
            else:
                yield str(name), given


def _any(typed: Any) -> Value:
    """A field that the form does not know, kept so that rewriting its entry does not lose it."""
    if isinstance(typed, dict):
        return Value(fields={str(key): _any(value) for key, value in typed.items()})
    if isinstance(typed, list):
        return Value(items=tuple(map(_any, typed)))
    return Value() if is_null(typed) else Value(str(typed))
