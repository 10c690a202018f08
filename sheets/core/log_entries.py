"""A line of a character's log."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from sheets.core.model import Model
from sheets.core.values import Line, Text

_DATED = re.compile(r"(\d{4}-\d\d-\d\d)\b[:,]?(?: +[–—-](?= ))?\s*(.*)", re.DOTALL)


class LogEntry(Model):
    """Typed as `2026-03-14: Took the mill.`, with anything before the colon, or as text alone."""

    synonyms: ClassVar[Mapping[str, str]] = {"when": "date", "note": "text", "notes": "text"}

    date: Line = ""
    text: Text = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        dated = _DATED.fullmatch(text)
        return {"date": dated[1], "text": dated[2]} if dated else {"text": text}

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if len(fields) == 1 and not cls.key_for(str(key := next(iter(fields)))):
            return {"date": key, "text": fields[key]}
        return fields

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.date, self.text)))
