"""The model of the health levels that a character or a foe has lost."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from sheets.core.model import Model
from sheets.core.names import fold, quoted
from sheets.core.values import Whole, between, split_list

MOST_WOUNDS = 100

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
        """Reads `3`, `2 normal, 1 aggravated` or `normal 2 and aggravated 1`."""
        if fold(text) in _UNHURT:
            return {"normal": 0}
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
