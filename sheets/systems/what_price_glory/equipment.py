"""What a character carries and wears, in short forms such as `chain mail +1`."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field, ValidationInfo, field_validator, model_serializer, model_validator

from sheets.core import limits
from sheets.core.model import Model
from sheets.core.names import fold, quoted
from sheets.core.values import Count, Line, Name, Whole, between, read_line, rules_in
from sheets.core.working import figure, signed
from sheets.systems.what_price_glory.notation import (
    ArmourClass,
    Modifier,
    Named,
    Weight,
    find,
    plain_signs,
    require,
)

if TYPE_CHECKING:
    from sheets.systems.what_price_glory.rules import Rules

_COUNT = re.compile(r"^(\d{1,3}) ?[x×]? (?![Hh]anded)|(?: | ?\()[x×] ?(\d{1,3})\)?$")
_PLUS = re.compile(r"^([+-]\d{1,2}) |,? ?\(([+-] ?\d{1,2})\)$|,? ?([+-] ?\d{1,2})$")
_BRACKETED = re.compile(r"([^()]+) ?\(([^()]+)\)")
_COINS = re.compile(r"(\d[\d,.]{0,14}) ?([A-Za-z]{0,10})(?: pieces| coins)?\.?")


def take_count(text: str) -> tuple[str, dict[str, Any]]:
    """`3 daggers` and `dagger x3` as the name and its `count`."""
    if not (found := _COUNT.search(text)):
        return text, {}
    return _COUNT.sub("", text, count=1).strip(), {"count": int(found[1] or found[2])}


def _take_plus(text: str) -> tuple[str, dict[str, Any]]:
    if not (found := _PLUS.search(plain_signs(text))):
        return text, {}
    plus = int((found[1] or found[2] or found[3]).replace(" ", ""))
    return (text[: found.start()] + text[found.end() :]).strip(), {"magic": plus}


class ShortForm(Model):
    """A model that is written back as one line wherever that line reads as the same fields."""

    def short_form(self) -> str:
        raise NotImplementedError

    @model_serializer(mode="wrap")
    def _shortest(self, handler: Any) -> Any:
        fields = type(self).model_fields
        stated = {name: value for name, value in self if value != fields[name].default}
        short = self.short_form()
        return short if self.from_text(short) == stated else handler(self)


class Equipment(ShortForm):
    """Something of a type that the ruleset knows, or else home-made."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "plus": "magic",
        "kind": "type",
        "quantity": "count",
        "number": "count",
        "note": "notes",
    }
    kind: ClassVar[str]
    # The fields of which any one makes it home-made, and what to tell those who give none.
    defining: ClassVar[tuple[str, ...]]
    advice: ClassVar[str]

    name: Name = Field(description="A type from the ruleset, or a name of its own.")
    type: Line = Field(default="", description="Its type in the ruleset, if its name is not one.")
    magic: Modifier = Field(default=0, description="Its plus; below 0 if it is cursed.")
    count: Annotated[Whole, between(1, 999)] = Field(default=1, description="How many.")
    notes: Line = Field(default="", description="Printed with it.")

    @classmethod
    def table(cls, rules: "Rules") -> Mapping[str, Named]:
        raise NotImplementedError

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        if len(text) > 2 * limits.NAME_LENGTH:
            return {"name": text}
        name, count = take_count(" ".join(text.split()))
        name, plus = _take_plus(name)
        if not (bracketed := _BRACKETED.fullmatch(name)):
            return {"name": name or text, **plus, **count}
        parts = {"name": bracketed[1].strip(), "type": bracketed[2].strip()}
        for key in ("name", "type"):
            if not plus:
                parts[key], plus = _take_plus(parts[key])
        return parts | plus | count

    @model_validator(mode="before")
    @classmethod
    def _read_names(cls, value: Any, info: ValidationInfo) -> Any:
        rules = rules_in(info)
        table = cls.table(rules) if rules else {}
        if isinstance(value, str):
            fields = {"name": value} if find(value, table) else cls.from_text(value) or {}
            bracketed = fields.get("type")
            if bracketed and not find(bracketed, table) and find(fields["name"], table):
                # In `bow (20 arrows)` and `sword (+3 against trolls)` the brackets hold a note.
                before, _, rest = value.partition("(")
                note, _, after = rest.partition(")")
                return (cls.from_text(f"{before} {after}") or {}) | {"notes": note}
            return fields
        if not isinstance(value, dict):
            return value
        typed = {cls.key_for(str(key)): key for key, item in value.items() if item is not None}
        source = "type" if "type" in typed else "name"
        text = value.get(typed.get(source))
        if not isinstance(text, str) or (source == "name" and typed.keys() & set(cls.defining)):
            return value
        # `type: sword +1` and `name: sword +1` are short forms too.
        parsed = {"name": text} if find(text, table) else cls.from_text(text) or {}
        if source == "type" and "name" in typed:
            parsed = {"type" if key == "name" else key: item for key, item in parsed.items()}
        if (parsed.keys() - {source}) & typed.keys():
            return value
        return {key: item for key, item in value.items() if key != typed[source]} | parsed

    @field_validator("type")
    @classmethod
    def _known_type(cls, typed: str, info: ValidationInfo) -> str:
        rules = rules_in(info)
        return require(cls.kind, typed, cls.table(rules)).spelling if rules else typed

    @model_validator(mode="after")
    def _known_name(self, info: ValidationInfo) -> Any:
        rules = rules_in(info)
        if not rules or (self.type and fold(self.type) != fold(self.name)):
            return self
        table = self.table(rules)
        home_made = any(getattr(self, field) is not None for field in self.defining)
        if home_made and not find(self.name, table):
            return self
        found = require(self.kind, self.name, table, self.advice)
        return self.model_copy(update={"name": self.spelling(*found), "type": ""})

    def spelling(self, key: str, synonym: str) -> str:
        """A longbow follows the rules for a bow, but is still called a longbow."""
        return synonym

    def key(self, rules: "Rules") -> str:
        """Its entry in the ruleset's table; empty if it is home-made."""
        found = find(self.type or self.name, self.table(rules))
        return found.key if found else ""

    def short_form(self) -> str:
        plus = f" {self.magic:+}" if self.magic else ""
        text = f"{self.name} ({self.type}{plus})" if self.type else f"{self.name}{plus}"
        return text if self.count == 1 else f"{text} x{self.count}"

    @property
    def label(self) -> str:
        """`Fenlight (sword +1)`, `dagger ×3`."""
        plus = f" {signed(self.magic)}" if self.magic else ""
        text = f"{self.name} ({self.type}{plus})" if self.type else f"{self.name}{plus}"
        return text if self.count == 1 else f"{text} ×{self.count}"


class ArmourTraits(Model):
    synonyms: ClassVar[Mapping[str, str]] = {"ac": "armour_class"}

    armour_class: ArmourClass | None = Field(
        default=None, description="For a suit: the class it gives."
    )
    bonus: Modifier | None = Field(
        default=None, description="For a shield: what comes off the class."
    )
    weight: Weight | None = Field(default=None, description="In coins.")


class ArmourType(ArmourTraits, Named):
    pass


class Armour(ArmourTraits, Equipment):
    """`chain mail`, `shield +1`, `Oakheart (shield +2)`, or fields."""

    kind: ClassVar[str] = "armour"
    defining: ClassVar[tuple[str, ...]] = ("armour_class", "bonus")
    advice: ClassVar[str] = "write `NAME (leather)`, or give its `armour_class` or `bonus`"

    @classmethod
    def table(cls, rules: "Rules") -> Mapping[str, Named]:
        return rules.armour

    def spelling(self, key: str, synonym: str) -> str:
        return key

    def traits(self, rules: "Rules") -> ArmourTraits:
        """Its type's traits, under those that it states itself."""
        base = rules.armour.get(self.key(rules), self)
        own = {field: getattr(self, field) for field in ArmourTraits.model_fields}
        return ArmourTraits.model_construct(
            **{field: getattr(base, field) if v is None else v for field, v in own.items()}
        )


class Item(ShortForm):
    """A line of text, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {"item": "name", "note": "notes"}

    name: Line = Field(description="What it is.")
    weight: Weight = Field(
        default=0, description="In coins, on top of the flat weight for all gear."
    )
    notes: Line = Field(default="", description="Printed with it.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        return {"name": text}

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if len(fields) == 1 and not cls.key_for(str(key := next(iter(fields)))):
            # YAML reads `- Rope: 50 feet` as a field.
            return {"name": f"{key}: {read_line(fields[key] or '')}"}
        return fields

    def short_form(self) -> str:
        return self.name

    @property
    def label(self) -> str:
        return f"{self.name} ({self.notes})" if self.notes else self.name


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
