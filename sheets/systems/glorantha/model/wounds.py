"""The model of the health levels that a character or a foe has lost."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from sheets.core.figure_notes import with_notes
from sheets.core.model import Model
from sheets.core.names import fold, quoted
from sheets.core.tree import is_null
from sheets.core.values import Whole, between, split_list

MOST_WOUNDS = 100
# Opens the note that keeps wounds which were given in words.
IN_WORDS = "Wounds, not marked:"

Levels = Annotated[Whole, between(0, MOST_WOUNDS)]

_UNHURT = ("none", "no", "unhurt", "unwounded", "healthy", "-", "–")


class Wounds(Model):
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("ordinary", "levels", "level", "wounds", "wound"), "normal"),
        **dict.fromkeys(("agg", "aggravated wounds", "aggravated wound"), "aggravated"),
    }

    normal: Levels = Field(default=0, description="Health levels lost to ordinary wounds.")
    aggravated: Levels = Field(default=0, description="Further levels, lost to aggravated wounds.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        """Reads `3`, `2 normal, 1 aggravated` or `3 (1 aggravated)`."""
        if fold(text) in _UNHURT:
            return {"normal": 0}
        of_which = re.fullmatch(r"(\d{1,3}) ?\((\d{1,3}) agg(?:ravated)?\)", text, re.IGNORECASE)
        if of_which and int(of_which[2]) <= int(of_which[1]):
            return {"normal": int(of_which[1]) - int(of_which[2]), "aggravated": of_which[2]}
        fields: dict[str, Any] = {}
        for part in split_list(re.sub(r" (?:and|\+) ", ", ", text)):
            numbers = re.findall(r"[−-]?\d+", part)
            words = re.sub(r"[−-]?\d+", "", part).strip(" :")
            key = cls.key_for(words) if words else "normal"
            if len(numbers) != 1 or key is None or key in fields:
                raise ValueError(
                    f"{quoted(text)} is not a count of health levels lost: write a number, or "
                    "`{normal: 2, aggravated: 1}`"
                )
            fields[key] = numbers[0]
        return fields

    @property
    def total(self) -> int:
        return self.normal + self.aggravated


def with_worded_wounds_noted(model: type[Model], fields: dict[str, Any]) -> dict[str, Any]:
    """Moves `wounds: a bad knee` to the notes. A roster with such a column has always opened."""
    key = next((key for key in fields if model.key_for(str(key)) == "wounds"), "")
    if not isinstance(typed := fields.get(key), str) or is_null(typed):
        return fields
    try:
        Wounds.model_validate(typed or "none")
    except ValueError:
        rest = {other: value for other, value in fields.items() if other != key}
        return with_notes(model, rest, [f"{IN_WORDS} {typed}"])
    return fields
