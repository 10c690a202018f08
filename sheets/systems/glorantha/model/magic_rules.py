"""The models of a ruleset's spells and magic items."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.values import Flag, Line, Name, SplitListOf, Text, choice
from sheets.systems.glorantha.model.effects import Effects
from sheets.systems.glorantha.model.ratings import Dots

_TEXT = dict.fromkeys(("effect", "description", "notes"), "text")
_KINDS = {"spirit magic": "spirit", "battle": "spirit", "rune magic": "rune", "divine": "rune"}

OtherNames = Annotated[SplitListOf[Name], Rule("also called")]


class SpellRule(Model):
    synonyms: ClassVar[Mapping[str, str]] = {
        **_TEXT,
        **dict.fromkeys(("per dot", "buff per dot", "adds"), "buff"),
        "type": "kind",
    }

    kind: Annotated[Literal["spirit", "rune"], choice("kind", ["spirit", "rune"], _KINDS)] = Field(
        "spirit", description="Spirit magic or rune magic."
    )
    range: Line = Field("", description="Such as `touch`.")
    duration: Line = Field("", description="Such as `one fight`.")
    cost: Dots | None = Field(None, description="Quintessence, in place of the usual cost.")
    buff: Annotated[Effects | None, Rule("dice for each dot")] = Field(
        None, description="The dice that each dot adds: `{melee: 1, damage: 1}`."
    )
    text: Text = Field("", description="What it does. It takes bold, italics, lists and tables.")
    also: OtherNames = Field((), description="Other names for it.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        return {"text": text}


class ItemRule(Effects):
    synonyms: ClassVar[Mapping[str, str]] = _TEXT

    per_plus: Annotated[Flag, Rule("its dice go by its plus")] = Field(
        False, description="Whether the dice are multiplied by the plus after its name."
    )
    active: Annotated[Flag, Rule("always on")] = Field(
        True, description="If false it is printed with a box, to tick while it lasts."
    )
    text: Text = Field("", description="What it does. It takes bold, italics, lists and tables.")
    also: OtherNames = Field((), description="Other names for it.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        return Effects.from_text(text) or {"text": text}
