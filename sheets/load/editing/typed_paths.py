"""Finds where a field stands in a file, under whichever key and in whichever group it was typed."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_jsonable_python

from sheets.core.model import MatchedFields, Matches, Model
from sheets.core.names import fold, match
from sheets.core.problems import FieldPath
from sheets.core.tree import Fields, Items, Scalar, is_blank
from sheets.load.editing.text_lists import named_part


class FieldFinder:
    """Uses what the models made of the file's keys and short forms, which it knows by identity."""

    def __init__(self, matches: Matches, valid: Model | None) -> None:
        """`valid` is the whole document as a model, unless it has faults."""
        self._valid, self._names = valid, matches.names
        self._fields: dict[int, set[str]] = {}
        self._groups: dict[int, set[str]] = {}
        self._short_forms: dict[int, MatchedFields] = {}
        for matched in matches.nodes:
            if isinstance(matched.node, Scalar):
                self._short_forms.setdefault(id(matched.node), matched)
            for key in matched.node if isinstance(matched.node, dict) else ():
                if field := matched.model.key_for(str(key)):
                    self._fields.setdefault(id(key), set()).add(field)
            for field, value in matched.fields.items():
                for group in value if isinstance(value, list) else [value]:
                    for key in group if isinstance(group, dict) else ():
                        self._groups.setdefault(id(key), set()).add(field)

    def short_form(self, node: Scalar, path: FieldPath) -> MatchedFields | None:
        """The fields that text such as `sword +1` stands for, at this path."""
        value = self.value_at(path)
        if id(node) in self._short_forms or not isinstance(value, Model):
            return self._short_forms.get(id(node))
        declared = type(value).model_fields.items()
        fields = {
            about.alias or name: to_jsonable_python(getattr(value, name))
            for name, about in declared
            if getattr(value, name) != about.default
        }
        return MatchedFields(node, fields, type(value))

    def rated_part(self, text: Scalar, name: str) -> tuple[int, str, str] | None:
        """Finds a rated name inside text, as `named_part` does, under any of its spellings."""
        return named_part(text, lambda typed: self._same(typed, name))

    def value_at(self, path: FieldPath) -> Any:
        """What the valid document holds at a path, or None."""
        value: Any = self._valid
        for step in path:
            if isinstance(value, Model):
                names = {about.alias or n: n for n, about in type(value).model_fields.items()}
                value = getattr(value, names.get(value.key_for(str(step)) or "", ""), None)
            elif isinstance(value, dict):
                value = value.get(match(str(step), value))
            else:
                listed = enumerate(value if isinstance(value, tuple) else ())
                value = next((item for index, item in listed if index == step), None)
        return value

    def split(self, node: Any, path: FieldPath) -> tuple[FieldPath, FieldPath]:
        """The keys and positions as typed, as far as the file has them, and the steps left over."""
        if not path:
            return (), ()
        found, used = self._moved(node, path), 2
        if found is None:
            found, used = self._child(node, path[0]), 1
        if found is None:
            return (), path
        for step in found:
            node = node[step]
        # A name that was found inside text is for the editor of that text to find again.
        in_text = isinstance(node, Scalar) and self._rates(node, path[used - 1], found)
        typed, rest = self.split(node, path[used - in_text :])
        return found + typed, rest

    def _rates(self, node: Scalar, name: Any, found: FieldPath) -> bool:
        is_key = bool(found) and isinstance(found[-1], str) and self._is(found[-1], name)
        return isinstance(name, str) and not is_key and self.rated_part(node, name) is not None

    def _child(self, node: Any, step: str | int) -> FieldPath | None:
        if isinstance(step, int):
            if isinstance(node, Fields) and step == 0:
                return ()  # one item may stand for a list of one
            listed = enumerate(node if isinstance(node, Items) else ())
            filled = [index for index, item in listed if not is_blank(item)]
            return (filled[step],) if 0 <= step < len(filled) else None
        keys = sorted(node if isinstance(node, Fields) else (), key=lambda key: key != step)
        direct = ((key,) for key in keys if self._is(key, step))
        return next(direct, None) or next(self._nested(node, step), None)

    def _moved(self, node: Any, path: FieldPath) -> FieldPath | None:
        """`STR: 16` at the top of a file, which its model moves into `abilities`."""
        if not isinstance(node, Fields) or len(path) < 2 or not isinstance(name := path[1], str):
            return None
        for key, value in node.items():
            if path[0] in self._groups.get(id(key), ()):
                inner = () if self._is(key, name) else next(self._inside(value, name), None)
                if inner is not None:
                    return (key, *inner)
        return None

    def _nested(self, node: Any, name: str) -> Iterator[FieldPath]:
        """Looks through lists and groups that only arrange names, such as `physical:`."""
        if isinstance(node, Items):
            for index, item in enumerate(node):
                yield from ((index, *inner) for inner in self._inside(item, name))
        elif isinstance(node, Fields) and not any(id(key) in self._fields for key in node):
            for key, value in node.items():
                yield from ((key, *inner) for inner in self._inside(value, name))

    def _inside(self, node: Any, name: str) -> Iterator[FieldPath]:
        if (
            isinstance(node, Scalar)
            and id(node) not in self._short_forms
            and self.rated_part(node, name)
        ):
            yield ()
        elif isinstance(node, Fields) and not any(id(key) in self._fields for key in node):
            yield from ((key,) for key in node if self._same(key, name))
            yield from self._nested(node, name)
        elif isinstance(node, Items):
            yield from self._nested(node, name)

    def _is(self, key: str, name: Any) -> bool:
        return self._same(key, str(name)) or name in self._fields.get(id(key), ())

    def _same(self, one: str, other: str) -> bool:
        return len({self._names.get(fold(name), fold(name)) for name in (one, other)}) == 1


def copied(node: Any) -> Any:
    """New lists and groups around the same scalars, since models may rearrange what they read."""
    if isinstance(node, Fields):
        return Fields({key: copied(value) for key, value in node.items()}, node.place)
    if not isinstance(node, Items):
        return node
    items = Items(map(copied, node), node.place)
    items.in_brackets = node.in_brackets
    return items
