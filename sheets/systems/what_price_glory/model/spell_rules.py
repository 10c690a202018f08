"""The model of a spell as a ruleset gives it."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field, field_validator

from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.values import Line, MapOf, Name, SplitListOf, Text
from sheets.systems.what_price_glory.model.notation import SpellLevel

# The fields that print beside a spell's text, each with its label.
FIGURES = {"range": "Range", "duration": "Duration", "affects": "Affects", "damage": "Damage"}


class SpellEffect(Model):
    """What a spell does. A ruleset, one of its classes and a character may each say."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "effect": "text",
        "description": "text",
        "lasts": "duration",
        "area": "affects",
        "area of effect": "affects",
        "target": "affects",
        "targets": "affects",
        "spell level": "level",
    }

    level: SpellLevel | None = Field(default=None, description="Its spell level.")
    range: Line = Field(default="", description="Such as 60 feet, or 10 feet per level.")
    duration: Line = Field(default="", description="Such as 6 turns + 1 per level.")
    affects: Line = Field(default="", description="Such as 2d6 creatures + 1 per level above 8.")
    damage: Line = Field(default="", description="Such as 2d6, or 1d6 per level.")
    text: Text = Field(default="", description="What it does, in a line or two.")


class SpellRule(SpellEffect):
    """Fields, or the text alone."""

    synonyms: ClassVar[Mapping[str, str]] = {"class": "classes"}

    classes: SplitListOf[Name] = Field(default=(), description="Those whose lists have it.")
    by_class: Annotated[MapOf[SpellEffect], Rule("for a", "base")] = Field(
        default={}, description="Whatever differs for one class, as in Cleric: {level: 2}."
    )

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        return {"level" if text.isdecimal() else "text": text}

    @field_validator("classes", mode="before")
    @classmethod
    def _only_names(cls, value: object) -> object:
        if isinstance(value, dict):
            raise ValueError(
                "expected a list of classes: write `[Magic-User, Cleric]`, and give one of them "
                "another level with `by_class: {Cleric: {level: 2}}`"
            )
        return value
