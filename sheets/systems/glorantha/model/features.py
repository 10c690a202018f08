"""The model of a feature: something that everyone of a cult or a race has."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from sheets.core.rule_declarations import Rule
from sheets.core.values import Flag, Name, Text
from sheets.systems.glorantha.model.effects import Effects
from sheets.systems.glorantha.model.ratings import Dots


class Feature(Effects):
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("effect", "description", "notes"), "text"),
        "level": "essence",
    }

    name: Name
    essence: Annotated[Dots, Rule("from Essence")] = Field(
        0, description="The least Essence that has it. The game has no levels."
    )
    active: Annotated[Flag, Rule("always on")] = Field(
        True, description="If false it is printed with a box, to tick while it lasts."
    )
    text: Text = Field("", description="What it does. It takes bold, italics, lists and tables.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        name, _, rest = text.partition(": ")
        return {"name": name, "text": rest}
