"""A form: the shape of a document, in sections."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheets.core.form_hints import Allowance, FormSection
from sheets.core.names import match
from sheets.core.problems import FieldPath
from sheets.editor.forms.shapes import Shape
from sheets.editor.forms.values import Value, values_of
from sheets.editor.store.documents import Document

# A file's own affairs, which only the text view shows.
_NOT_SHOWN = ("format", "system")


@dataclass(frozen=True)
class Form:
    shape: Shape
    sections: Sequence[FormSection] = ()
    # The heading of the fields that no section names. With none, they are left out.
    others: str = "More"
    # Good values for the needed fields: see `values_of`.
    blank: Mapping[str, Any] = field(default_factory=dict)
    # What holds where the file says nothing, as plain data: for house rules, what they extend.
    inherited: Mapping[str, Any] = field(default_factory=dict)
    allowances: Sequence[Allowance] = ()
    # Lists whose entries show their fields unasked, while they are few.
    open_lists: Sequence[str] = ()

    def all_sections(self) -> list[FormSection]:
        named = {key for section in self.sections for key in section.fields}
        rest = [key for key in self.shape.fields if key not in (*named, *_NOT_SHOWN)]
        return [*self.sections, *([FormSection(self.others, rest)] if rest and self.others else [])]

    def usual_at(self, path: FieldPath) -> Any:
        """What is inherited at this path, or None."""
        value: Any = self.inherited
        for step in path:
            value = value.get(match(str(step), value)) if isinstance(value, dict) else None
        return value

    def values(self, document: Document) -> Value:
        if document.node is None:
            return Value()
        in_force = document.rules if document.kind != "ruleset" else None
        if (key := self.shape.models) not in document.kept:
            rules = in_force and in_force.rules
            document.kept[key] = values_of(self.shape, document.node, rules, self.blank)
        values: Value = document.kept[key]
        return values


def seen_at(values: Value, path: FieldPath) -> str:
    """A digest of a field's value and of each list item around it.

    The page sends it back with a change, which shows whether someone else got there first.
    """
    around = [values.at(path[: n + 1]) for n, step in enumerate(path) if isinstance(step, int)]
    seen = [value.plain() for value in (*around, values.at(path))]
    return hashlib.sha256(ascii(seen).encode()).hexdigest()[:10]
