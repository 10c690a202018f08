"""A foe's special power, such as a breath, a gaze or an immunity, in every system."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from sheets.core import limits
from sheets.core.model import Model
from sheets.core.values import Line, SplitListOf, Text, Whole, between

T = TypeVar("T")

_LONGEST_NAME = 60
_USES = r"(\d{1,4}) ?(?:uses?|times|[x×]|(?:times |[x×])?(?:/|a |per )day)"
# Enough to tell one special's fields from a group of specials by name.
_FIELDS = {"name", "text", "uses", "description"}


def _number_of_uses(value: object) -> object:
    found = isinstance(value, str) and re.fullmatch(_USES, value.strip(), re.IGNORECASE)
    return found[1] if found else value


Uses = Annotated[Whole, between(1, limits.SPECIAL_USES), BeforeValidator(_number_of_uses)]


class Special(Model):
    """`Keen nose`, `Bog breath (3 uses): It reeks.`, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("description", "effect", "notes"), "text"),
        **dict.fromkeys(("times", "per day"), "uses"),
    }

    name: Line = Field(default="", description="What it is called.")
    text: Text = Field(default="", description="What it does. It may have bold, lists and tables.")
    uses: Uses | None = Field(default=None, description="A tick box for each.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        name, colon, rest = text.partition(": ")
        if len(name) > _LONGEST_NAME or (not colon and name.endswith(".")):
            return {"text": text}
        return cls._from_name(name) | {"text": rest}

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        fields = cls._with_text_rejoined(fields)
        if len(fields) != 1 or cls.key_for(str(name := next(iter(fields)))):
            return fields
        rest = fields[name]
        return cls._from_name(str(name)) | (rest if isinstance(rest, dict) else {"text": rest})

    @classmethod
    def _with_text_rejoined(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Inside braces, YAML cuts `text: It bites, then holds.` at the comma."""
        joined: dict[str, Any] = {}
        for key, value in fields.items():
            last = next(reversed(joined), "")
            is_text = cls.key_for(str(last)) == "text" and isinstance(joined[last], str)
            if is_text and value is None and not cls.key_for(str(key)):
                joined[last] += f", {key}"
            else:
                joined[key] = value
        return fields if len(joined) == len(fields) else joined

    @classmethod
    def _from_name(cls, typed: str) -> dict[str, Any]:
        """A bracket after the name gives fields, if all of it is understood."""
        name, bracket, inside = typed.removesuffix(")").rpartition(" (")
        said = [cls.from_remark(part.strip()) for part in inside.split(",")] if bracket else [{}]
        fields = {key: value for one in said for key, value in one.items()}
        return {"name": name} | fields if len(fields) == len(said) else {"name": typed}

    @classmethod
    def from_remark(cls, remark: str) -> dict[str, Any]:
        """The one field that a remark such as `3 uses` stands for; none if it is not understood."""
        found = re.fullmatch(_USES, remark, re.IGNORECASE)
        return {"uses": found[1]} if found else {}

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.name or self.text):
            raise ValueError("this special says nothing: give it a `name` or a `text`")
        return self


def _one_each(value: object) -> object:
    """A group of names is one special for each, and a sentence is not cut at its commas."""
    if isinstance(value, dict) and _FIELDS.isdisjoint(str(key).lower() for key in value):
        return [{name: rest} for name, rest in value.items()]
    is_sentence = isinstance(value, str) and (value.rstrip().endswith(".") or ": " in value)
    return [value] if is_sentence else value


# `Specials[Special]`, or a system's own kind of special.
Specials = Annotated[SplitListOf[T], Field(max_length=limits.SPECIALS), BeforeValidator(_one_each)]
