"""What was found in a PDF, before any of it is understood."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sheets.core.saving.form import Value


class Widget(NamedTuple):
    """A form field: its page, counting from 1, its value, and the value that it was made with."""

    page: int
    value: Value
    default: Value


class Comment(NamedTuple):
    """Something that a viewer added over a page. A drawing has no text."""

    page: int
    text: str


class Contents(NamedTuple):
    # Each sheet's attached data, by the prefix that the names of its fields have.
    data: Mapping[str, bytes]
    widgets: Mapping[str, Widget]
    comments: Sequence[Comment]

    @property
    def is_filled(self) -> bool:
        return bool(self.comments) or any(one.value != one.default for one in self.widgets.values())
