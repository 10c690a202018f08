"""The model of a foe's special power, such as a breath, a gaze or an immunity."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from sheets.core.model import Model
from sheets.core.values import Line, SplitListOf, Text, Whole, between
from sheets.systems.what_price_glory.model.notation import DiceText

MOST_USES = 30
MOST_SPECIALS = 30
_LONGEST_NAME = 40


class Special(Model):
    """`Keen nose`, `Gaze: Turns flesh to stone.`, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "description": "text",
        "effect": "text",
        "notes": "text",
        "times": "uses",
        "per day": "uses",
        "saving throw": "save",
        "save vs": "save",
        "dmg": "damage",
    }

    name: Line = Field(default="", description="What it is called.")
    text: Text = Field(default="", description="What it does. It may have bold, lists and tables.")
    uses: Annotated[Whole, between(1, MOST_USES)] | None = Field(
        default=None, description="A tick box for each."
    )
    save: Line = Field(default="", description="The save against it. It needs no roll to hit.")
    damage: DiceText | None = Field(
        default=None, description="Its dice. With no `save`, it is rolled to hit."
    )

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        name, colon, rest = text.partition(": ")
        if len(name) > _LONGEST_NAME or (not colon and name.endswith(".")):
            return {"text": text}
        return {"name": name, "text": rest}

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if len(fields) != 1 or cls.key_for(str(name := next(iter(fields)))):
            return fields
        rest = fields[name]
        return {"name": name} | (rest if isinstance(rest, dict) else {"text": rest})

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.name or self.text):
            raise ValueError("this special says nothing: give it a `name` or a `text`")
        return self


def _one_each(value: object) -> object:
    """A group of names is one special for each, and a sentence is not cut at its commas."""
    if isinstance(value, dict) and not any(Special.key_for(str(key)) for key in value):
        return [{name: rest} for name, rest in value.items()]
    is_sentence = isinstance(value, str) and (value.rstrip().endswith(".") or ": " in value)
    return [value] if is_sentence else value


Specials = Annotated[
    SplitListOf[Special], Field(max_length=MOST_SPECIALS), BeforeValidator(_one_each)
]
