"""What a GM writes in a ruleset of any system: house rules in words, and tables."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from sheets.core import limits
from sheets.core.model import Model
from sheets.core.names import fold, match, nearest
from sheets.core.tree import is_null
from sheets.core.values import Line, Name, SplitListOf, Text, choice, read_text, split_list

_AUDIENCES = dict.fromkeys(("referee", "dm", "storyteller", "game master", "gm only"), "gm")
_AUDIENCES |= {"secret": "gm"} | dict.fromkeys(("player", "all", "everyone"), "players")

Audience = Annotated[
    Literal["gm", "players"],
    choice("audience", ["gm", "players"], _AUDIENCES),
    Field(description="`gm` keeps it off all that players are given."),
]


class HouseRuleFields(Model):
    """A rule in words."""

    synonyms: ClassVar[Mapping[str, str]] = {"name": "title", "rule": "text"}

    title: Name = ""
    audience: Audience = "players"
    kinds: SplitListOf[Name] = Field(
        (), alias="for", description="The classes, races or cults whose sheets print it."
    )
    text: Text = Field(description="It may have bold, italics, lists and tables.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        return {"text": text}


class HouseRule(str):
    """A rule in words. As a string it is the title and the text, for templates that ask no more."""

    fields: HouseRuleFields

    @classmethod
    def of(cls, fields: HouseRuleFields) -> Self:
        rule = cls(f"{fields.title}: {fields.text}" if fields.title else fields.text)
        rule.fields = fields
        return rule

    @property
    def title(self) -> str:  # type: ignore[override]
        return self.fields.title

    @property
    def text(self) -> str:
        return self.fields.text

    @property
    def audience(self) -> str:
        return self.fields.audience

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.fields.kinds

    @property
    def heading(self) -> str:
        """The title and whom the rule is for, on a page that is not one character's own."""
        kinds = ", ".join(self.kinds)
        return f"{self.title} ({kinds})" if self.title and kinds else self.title or kinds

    def is_for(self, kinds: Iterable[str]) -> bool:
        names = [name for kind in kinds for name in spellings_of(kind)]
        return not self.kinds or any(match(kind, names) for kind in self.kinds)

    def as_typed(self) -> str | dict[str, Any]:
        typed = self.fields.as_typed()
        return self.text if list(typed) == ["text"] else typed

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        fields = handler.generate_schema(Annotated[HouseRuleFields, BeforeValidator(_as_fields)])
        as_typed = core_schema.plain_serializer_function_ser_schema(cls.as_typed)
        return core_schema.no_info_after_validator_function(cls.of, fields, serialization=as_typed)


def spellings_of(kind: str) -> list[str]:
    """A class, race or cult as one, and as several: Thief and Thieves, Fighting-Men, Clerics."""
    one = fold(kind)
    return [one, f"{one}s", f"{one}es", re.sub("f$", "ves", one), re.sub("man$", "men", one)]


def _as_fields(value: Any) -> Any:
    """Reads a rule with no fields as text, where `Fumbles: drop it` gets the advice to quote it."""
    if isinstance(value, HouseRule):
        return value.fields
    if isinstance(value, dict):
        if len(value) != 1 or nearest(str(next(iter(value))), HouseRuleFields.key_spellings(), 0.8):
            return value
    elif isinstance(value, HouseRuleFields):
        return value
    return {"text": read_text(value)}


def cells_in(value: Any) -> list[str]:
    """A row is a list, `1-3: Drop it`, or one line with | between its cells. None is dropped."""
    if isinstance(value, dict) and len(value) == 1:
        [(label, rest)] = value.items()
        value = [label, *(rest if isinstance(rest, list | tuple) else [rest])]
    elif isinstance(value, dict):
        raise ValueError("expected one row, found several fields: write it as [1-3, You slip]")
    elif not isinstance(value, list | tuple):
        value = "" if is_null(value) else str(value).strip("| ")
        value = value.split("|")
    if len(value) > limits.TABLE_COLUMNS:
        raise ValueError(f"over the limit of {limits.TABLE_COLUMNS} columns: make two tables of it")
    return ["" if is_null(cell) else cell for cell in value]


def headings_in(value: Any) -> list[str]:
    return cells_in(split_list(value) if isinstance(value, str) and "|" not in value else value)


def rows_in(value: Any) -> list[Any]:
    if isinstance(value, dict):
        value = [{label: rest} for label, rest in value.items()]
    elif not isinstance(value, list | tuple):
        value = read_text(value).split("\n")
    if len(value) > limits.LIST_ITEMS:
        raise ValueError(f"over the limit of {limits.LIST_ITEMS} rows: make two tables of it")
    return [row for row in value if not is_null(row) and row != ""]


_LOOSE = list[Any] | dict[str, Any] | str | int
Cells = Annotated[tuple[Text, ...], BeforeValidator(cells_in, json_schema_input_type=_LOOSE)]
Heads = Annotated[tuple[Line, ...], BeforeValidator(headings_in, json_schema_input_type=_LOOSE)]
Rows = Annotated[tuple[Cells, ...], BeforeValidator(rows_in, json_schema_input_type=_LOOSE)]


class OwnTable(Model):
    """A table of the GM's own. A row may be shorter than the columns."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "headings": "columns",
        "headers": "columns",
        "notes": "note",
        "text": "note",
    }

    audience: Audience = "players"
    columns: Heads = Field((), description="The heading of each column.")
    rows: Rows = Field(min_length=1, description="Each row's cells.")
    note: Text = Field("", description="Printed under the table.")


def rolls_in(cell: str) -> range:
    """The rolls that a cell such as `4`, `1-3` or `96-00` stands for; none for other text."""
    found = re.fullmatch(r"(\d{1,4})(?: ?[-–] ?(\d{1,4}))?", cell, re.ASCII)
    if not found:
        return range(0)
    low, high = (100 if end == "00" else int(end) for end in (found[1], found[2] or found[1]))
    return range(low, high + 1)
