"""The models of a character's gear, magic items and coins."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field

from sheets.core.items.carrying import Carried, take_carried
from sheets.core.names import quoted
from sheets.core.values import Count, Flag, Line, read_line
from sheets.core.working import MINUS, figure, signed
from sheets.systems.what_price_glory.model.adjustments import Adjustments
from sheets.systems.what_price_glory.model.equipment.base import ShortForm
from sheets.systems.what_price_glory.model.notation import (
    Modifier,
    Weight,
)

_COINS = re.compile(r"(\d[\d,.]{0,14}) ?([A-Za-z]{0,10})(?: pieces| coins)?\.?")


class Item(Adjustments, ShortForm):
    """A line of text, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "item": "name",
        "note": "notes",
        "plus": "magic",
        "worn": "active",
        "equipped": "active",
    }

    name: Line = Field(description="What it is.")
    weight: Weight = Field(
        default=0, description="In coins, on top of the flat weight for all gear."
    )
    notes: Line = Field(default="", description="Printed with it.")
    magic: Modifier = Field(default=0, description="Its plus, if that is not in its name.")
    active: Flag = Field(default=True, description="If false, it is printed to be switched on.")
    carried: Carried = True

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        return {"name": text}

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        key = next(iter(fields), "")
        if len(fields) == 1 and cls.key_for(str(key)) not in ("name", "weight", "notes"):
            # YAML reads `- Rope: 50 feet` as a field.
            rest = fields[key]
            is_long = isinstance(rest, dict) and rest
            fields = (
                {"name": key, **rest} if is_long else {"name": f"{key}: {read_line(rest or '')}"}
            )
        keys = {cls.key_for(str(key)): key for key in fields}
        if isinstance(name := fields.get(keys.get("name", "")), str) and "carried" not in keys:
            name, carried = take_carried(name)
            fields = fields if carried else fields | {keys["name"]: name, "carried": False}
        return super().reshape(fields)

    def short_form(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        """Its name, with any plus that is given apart from it."""
        plus = f" {signed(self.magic)}" if self.magic else ""
        return self.name if plus in self.name.replace("-", MINUS) else self.name + plus

    @property
    def label(self) -> str:
        return f"{self.title} ({self.notes})" if self.notes else self.title


class Money(ShortForm):
    """`120 gp, 30 sp`, a number of gold pieces, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        f"{metal}{suffix}": f"{metal[0]}p"
        for metal in ("platinum", "gold", "electrum", "silver", "copper")
        for suffix in ("", " pieces")
    }

    pp: Count = Field(default=0, description="Platinum pieces.")
    gp: Count = Field(default=0, description="Gold pieces.")
    ep: Count = Field(default=0, description="Electrum pieces.")
    sp: Count = Field(default=0, description="Silver pieces.")
    cp: Count = Field(default=0, description="Copper pieces.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        fields: dict[str, Any] = {}
        for number, word in _COINS.findall(text):
            coin = cls.key_for(word or "gp")
            if coin is None or coin in fields:
                break
            digits = number.rstrip(",.")
            fields[coin] = int(digits) if digits.isdecimal() else digits
        else:
            if not _COINS.sub("", text).replace("and", "").strip(" ,;&\n"):
                return fields
        raise ValueError(
            f"expected coins, found {quoted(text)}: write each kind once, as in `120 gp, 30 sp`, "
            "and list other treasure under `gear`"
        )

    def short_form(self) -> str:
        return ", ".join(f"{number} {coin}" for coin, number in self if number)

    @property
    def coins(self) -> int:
        return sum(number for _, number in self)

    @property
    def label(self) -> str:
        return ", ".join(f"{figure(number)} {coin}" for coin, number in self if number)
