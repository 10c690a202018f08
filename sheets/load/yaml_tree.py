"""YAML to a located tree of strings.

PyYAML's own loaders keep the last of two equal keys, read `No` as false and `010` as 8, and
expand aliases without limit. So only its parser is used, and the models decide each type.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from sheets.core import limits
from sheets.core.names import quoted
from sheets.core.problems import Place, Problem, SheetsError
from sheets.core.tree import Fields, Items, Scalar
from sheets.load.yaml_faults import CURLY_ADVICE, explain

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_CURLY_QUOTED = re.compile("“([^“”]*)”|‘([^‘’]*)’")
# A comment has a space after its mark. `#2` and `# 2` are more likely part of the value.
_CUT_AFTER_TEXT = re.compile(r" +#[^\s#]| # \d")


def parse(text: str, file: str) -> tuple[list[Any], list[Problem]]:
    """Each document of the text, and the problems that did not stop it being read."""
    builder = _Builder(text, file)
    try:
        documents = builder.documents()
    except yaml.YAMLError as error:
        raise SheetsError([*builder.problems, explain(error, builder.lines, file)]) from error
    return documents, builder.problems


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.unused_anchors: dict[str, Any] = {}
        self.values = 0
        self.deepest = 0

    def documents(self) -> list[Any]:
        found = [
            self.node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        for anchor, event in self.unused_anchors.items():
            message = (
                f"YAML reads {quoted('&' + anchor)} as a label, not as text: "
                "put the value in straight quotes, or remove the label"
            )
            self.problems.append(self.problem(event, message, warning=True))
        return [document for document in found if document is not None]

    def problem(self, event: Any, message: str, field: str = "", warning: bool = False) -> Problem:
        index = min(event.start_mark.line, len(self.lines) - 1)
        return Problem(
            message, Place(self.file, index + 1), field, warning, self.lines[index][:200]
        )

    def node(self, event: Any, depth: int, field: str = "") -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth, field)
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        self.count(event, 1 + len(getattr(event, "value", "")) // 100, depth)
        if event.tag and not _STANDARD_TAG.fullmatch(event.tag):
            message = "a value that starts with ! is a YAML tag: put it in straight quotes"
            self.problems.append(self.problem(event, message, field))
        place = Place(self.file, event.start_mark.line + 1)
        node: Any
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place, field)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items((self.node(e, depth + 1, field) for e in self.children()), place)
        else:
            node = self.mapping(place, depth)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - values_before, self.deepest - depth)
            self.unused_anchors[event.anchor] = event
        self.deepest = max(self.deepest, deepest_before)
        return node

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            message = f"nested more than the limit of {limits.NESTING} deep: check the brackets"
            raise SheetsError([self.problem(event, message)])
        if self.values > limits.VALUES:
            message = (
                f"over the limit of {limits.VALUES:,} values, counting aliases: split the file"
            )
            raise SheetsError([self.problem(event, message)])

    def alias(self, event: Any, depth: int, field: str) -> Any:
        if event.anchor not in self.anchors:
            message = (
                f"YAML reads {quoted('*' + event.anchor)} as an alias, and no finished value has "
                "that label: put the value in straight quotes"
            )
            raise SheetsError([*self.problems, self.problem(event, message, field)])
        node, values, height = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.count(event, values, depth + height)
        return node

    def scalar(self, event: Any, place: Place, field: str) -> Scalar | None:
        text: str = event.value
        if event.style:
            return Scalar(text, place)
        end = event.end_mark
        rest = self.lines[end.line][end.column :][:200] if end.line < len(self.lines) else ""
        if _CUT_AFTER_TEXT.match(rest) and not text.isdigit():
            message = (
                f"' #' starts a comment, so {quoted(rest)} is left out: put the value in "
                "straight quotes to keep it, or write two spaces, # and a space before a comment"
            )
            self.problems.append(self.problem(event, message, field, warning=True))
        if curly := _CURLY_QUOTED.fullmatch(text):
            return Scalar(curly[1] or curly[2] or "", place)
        if text.startswith("“") and "”" not in text and "”" in rest:
            self.problems.append(self.problem(event, CURLY_ADVICE, field))
        return Scalar(text, place, bare=True) if text else None

    def mapping(self, place: Place, depth: int) -> Fields:
        fields = Fields(place=place)
        merged: list[Any] = []
        first_lines: dict[str, int | None] = {}
        for event in self.children():
            key = self.node(event, depth + 1)
            value = self.node(next(self.events), depth + 1, key if isinstance(key, str) else "")
            if not isinstance(key, Scalar):
                message = (
                    "a field needs a plain name: put text that has { } or : in straight quotes"
                )
                self.problems.append(self.problem(event, message))
            elif key == "<<" and key.bare and _all_maps(value):
                merged += value if isinstance(value, list) else [value]
            elif key in fields:
                message = f"duplicate key, first given on line {first_lines[key]}: keep one of them"
                self.problems.append(self.problem(event, message, str(key)))
            else:
                fields[key], first_lines[key] = value, key.place.line
        for other in merged:
            for key, value in other.items():
                fields.setdefault(key, value)
        return fields


def _all_maps(value: Any) -> bool:
    return all(isinstance(item, dict) for item in (value if isinstance(value, list) else [value]))
