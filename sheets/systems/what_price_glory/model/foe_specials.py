"""The model of a foe's special power, with its save and its damage."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field

from sheets.core import specials
from sheets.core.values import Line
from sheets.systems.what_price_glory.model.equipment.weapons import is_dice
from sheets.systems.what_price_glory.model.notation import DiceText


class Special(specials.Special):
    """`Keen nose`, `Bog breath (3 uses, save Breath): It reeks.`, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("saving throw", "save vs", "save against"), "save"),
        "dmg": "damage",
    }

    save: Line = Field(default="", description="The save against it. It needs no roll to hit.")
    damage: DiceText | None = Field(
        default=None, description="Its dice. With no `save`, it is rolled to hit."
    )

    @classmethod
    def from_remark(cls, remark: str) -> dict[str, Any]:
        save = re.fullmatch(r"(?i)save (?:vs\.? |against )?(?!or |for |to )(\w+(?: \w+)?)", remark)
        if save:
            return {"save": save[1]}
        return (
            {"damage": remark} if "d" in remark and is_dice(remark) else super().from_remark(remark)
        )
