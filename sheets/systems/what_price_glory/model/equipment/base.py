"""The base model of weapons and armour, which reads short forms such as `chain mail +1`."""

import builtins
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Protocol, TypeVar

from pydantic import Field, ValidationInfo, field_validator, model_serializer, model_validator

from sheets.core.items.carrying import take_carried
from sheets.core.items.notation import (
    LONGEST_ITEM,
    Remark,
    Uses,
    joined,
    read_item,
    split_outside_brackets,
    with_continuations,
)
from sheets.core.items.states import WORN, State
from sheets.core.model import Model
from sheets.core.names import fold, nearest, quoted
from sheets.core.tree import locate
from sheets.core.values import Line, Name, Whole, between, rules_in, split_list
from sheets.core.working import signed
from sheets.systems.what_price_glory.model.notation import (
    Modifier,
    Named,
    find,
    find_within,
    require,
)

Traits = TypeVar("Traits", bound=Model)

_AND = r" (?:and|with|&|\+) (?!\d+(?! ?[a-z]{3}))"
PLUSES, COUNTS = range(-20, 21), range(1, 1000)


class WeaponOrder(Protocol):
    """The kinds of missile, the melee ranges and the speeds that a weapon may have."""

    @property
    def missiles(self) -> Sequence[str]: ...

    @property
    def melee_ranges(self) -> Sequence[str]: ...

    @property
    def speeds(self) -> Sequence[str]: ...


class EquipmentTables(Protocol):
    """What equipment reads of a ruleset. The ruleset's own model is built from equipment."""

    @property
    def weapons(self) -> Mapping[str, Named]: ...

    @property
    def armour(self) -> Mapping[str, Named]: ...

    @property
    def initiative(self) -> WeaponOrder: ...


def table_in(info: ValidationInfo, name: str) -> Mapping[str, Named]:
    """The ruleset's `weapons` or `armour`. A bestiary has those that were read before it."""
    if rules := rules_in(info):
        return getattr(rules, name)  # type: ignore[no-any-return]
    return (info.context or {}).get(name, {})  # type: ignore[no-any-return]


def pieces_of(value: object, table: Mapping[str, Named]) -> object:
    """`chain mail and shield` is two pieces, and `sword +1, +3 vs trolls` is one."""
    listed = split_list(value) if isinstance(value, str) else value
    if not isinstance(listed, list):
        return value
    if len({locate(piece).line for piece in listed}) > 1 and not isinstance(value, str):
        return value  # one to a line: errors find their lines by position
    pieces: list[Any] = []
    for piece in with_continuations(listed):
        is_short = isinstance(piece, str) and len(piece) <= LONGEST_ITEM
        pieces += _joined_pieces(piece, table) if is_short else [piece]
    return pieces


def _joined_pieces(text: str, table: Mapping[str, Named]) -> list[str]:
    """A name such as `Salt and Sorrow (sword)` stays whole."""
    parts = [part.text for part in split_outside_brackets(text, _AND)]
    several = len(parts) > 1 and not find(text, table) and all(names_in(p, table) for p in parts)
    return parts if several else [text]


def names_in(text: str, table: Mapping[str, Named]) -> str:
    """The entry of the table that a short form names; empty if there is none."""
    fields = Equipment.read(text, table)
    found = (find(name, table) for name in (fields.get("type", ""), fields["name"]))
    return next((entry.key for entry in found if entry), "")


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
    examples: ClassVar[str]
    # Its table in the ruleset, what its short form may say, and the field that a state sets.
    table_name: ClassVar[str]
    states: ClassVar[Mapping[State, bool]] = WORN
    uses: ClassVar[Uses] = Uses(PLUSES, COUNTS, lambda dice: False, WORN)
    state_field: ClassVar[str] = "in_use"

    name: Name = Field(description="A type from the ruleset, or a name of its own.")
    type: Line = Field(default="", description="Its type in the ruleset, if its name is not one.")
    magic: Modifier = Field(default=0, description="Its plus; below 0 if it is cursed.")
    count: Annotated[Whole, between(1, 999)] = Field(default=1, description="How many.")
    notes: Line = Field(default="", description="Printed with it.")

    @classmethod
    def table(cls, rules: EquipmentTables) -> Mapping[str, Named]:
        table: Mapping[str, Named] = getattr(rules, cls.table_name)
        return table

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        return cls.read(text, {})

    @classmethod
    def read(cls, text: str, table: Mapping[str, Named]) -> dict[str, Any]:
        """The fields of a short form. The table tells a type in brackets from a remark."""
        if find(text, table):
            return {"name": text}
        rest, carried = take_carried(text)
        if not carried and "carried" in cls.model_fields:
            return cls.read(rest, table) | {"carried": False}
        item = read_item(text, cls.uses)
        fields: dict[str, Any] = {"name": item.name or text}
        remarks = list(item.remarks)
        if any(not one.bracket and find(read_item(one.text).name, table) for one in remarks):
            return {"name": text}  # `plate +1, shield` is two pieces, not one with a note
        said = [item]
        if typed := cls._type_among(remarks, item.name, table):
            remarks.remove(typed)
            inner = read_item(typed.text, cls.uses)
            fields["type"] = inner.name
            remarks += inner.remarks
            said.append(inner)
        for one in said:
            in_use = one.state and cls.states[one.state]
            figures = {"magic": one.plus, "count": one.count, "damage_dice": one.dice}
            for key, value in (figures | {cls.state_field: in_use}).items():
                if value is not None and fields.setdefault(key, value) != value:
                    remarks.append(Remark(typed.text if typed else ""))  # it is given twice
        return fields | cls.from_remarks(remarks, fields.get("magic", 0))

    @classmethod
    def _type_among(
        cls, remarks: Sequence[Remark], name: str, table: Mapping[str, Named]
    ) -> Remark | None:
        """The remark that gives its type, as `sword +1` does in `Fenlight (sword +1, old)`."""
        bracketed = [remark for remark in remarks if remark.bracket]
        named = (remark for remark in bracketed if find(read_item(remark.text).name, table))
        if not find(name, table):
            # If none is a type, the first is taken for one, and is refused with a suggestion.
            return next(named, bracketed[0] if bracketed else None)
        # Beside a known name it must stand alone: `axe (battle axe)`, but `bow (2 daggers, old)`.
        found = next((one for one in named if not read_item(one.text).count), None)
        first = [remark for remark in bracketed if remark.bracket == 1]
        return found if found and first == [found] and not found.separator else None

    @classmethod
    def from_remarks(cls, remarks: Sequence[Remark], magic: int) -> dict[str, Any]:
        """The fields that the remarks of a short form stand for."""
        return {"notes": joined(remarks)} if remarks else {}

    @model_validator(mode="before")
    @classmethod
    def _read_names(cls, value: Any, info: ValidationInfo) -> Any:
        table = table_in(info, cls.table_name)
        if isinstance(value, str):
            return cls.read(value, table)
        if not isinstance(value, dict):
            return value
        typed = {cls.key_for(str(key)): key for key, item in value.items() if item is not None}
        source = "type" if "type" in typed else "name"
        text = value.get(typed.get(source))
        if not isinstance(text, str) or (source == "name" and typed.keys() & set(cls.defining)):
            return value
        # `type: sword +1` and `name: sword +1` are short forms too.
        parsed = cls.read(text, table)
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
        if not find(self.name, table):
            if self.home_made or self.is_known_item(rules):
                return self
            self._refuse_with_its_own_words(table)
        found = require(self.kind, self.name, table, f"write {self.examples}, or {self.advice}")
        return self.model_copy(update={"name": self.spelling(*found), "type": ""})

    def _refuse_with_its_own_words(self, table: Mapping[str, Named]) -> None:
        """Refuses a name such as `wooden shield`, and suggests the type that the name holds."""
        fault = f"unknown {self.kind} {quoted(self.name)}"
        listed = [part for part in split_list(self.name) if names_in(part, table)]
        if len(listed) > 1 or len(_joined_pieces(self.name, table)) > 1:
            raise ValueError(f"{fault}: give each piece a line of its own")
        if (found := find_within(self.name, table)) and not nearest(self.name, table, 0.85):
            like = self.spelling(*found)
            written = self.model_copy(update={"type": like}).short_form()
            raise ValueError(
                f"{fault}: if it counts as {like}, write `{written}`; or {self.advice}"
            )

    @property
    def home_made(self) -> bool:
        return any(getattr(self, field) is not None for field in self.defining)

    def is_known_item(self, rules: Any) -> bool:
        """Whether the ruleset's `items` say all that it does, so that it needs no type."""
        return False

    def spelling(self, key: str, synonym: str) -> str:
        """The name to print. A longbow follows the rules for a bow, but is called a longbow."""
        return synonym

    def key(self, rules: EquipmentTables) -> str:
        """Its entry in the ruleset's table; empty if it is home-made."""
        found = find(self.type or self.name, self.table(rules))
        return found.key if found else ""

    def _traits(self, model: builtins.type[Traits], rules: EquipmentTables) -> Traits:
        """Its type's traits, overridden by those that it states itself."""
        base = self.table(rules).get(self.key(rules), self)
        own = {field: getattr(self, field) for field in model.model_fields}
        return model.model_construct(
            **{field: getattr(base, field) if v is None else v for field, v in own.items()}
        )

    def short_form(self) -> str:
        plus = f" {self.magic:+}" if self.magic else ""
        text = f"{self.name} ({self.type}{plus})" if self.type else f"{self.name}{plus}"
        return text if self.count == 1 else f"{text} x{self.count}"

    @property
    def label(self) -> str:
        """Its name as pages print it: `Fenlight (sword +1)`, `dagger ×3`."""
        plus = f" {signed(self.magic)}" if self.magic else ""
        text = f"{self.name} ({self.type}{plus})" if self.type else f"{self.name}{plus}"
        return text if self.count == 1 else f"{text} ×{self.count}"
