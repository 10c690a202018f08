"""The model of a spell as a character lists it."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, ValidationInfo, field_validator, model_serializer, model_validator

from sheets.core.items.notation import Uses, joined, read_item
from sheets.core.names import match
from sheets.core.values import Line, Name, Whole, between, rules_in, split_list
from sheets.systems.what_price_glory.model.equipment.base import ShortForm
from sheets.systems.what_price_glory.model.notation import SpellLevel
from sheets.systems.what_price_glory.model.spell_rules import SpellEffect

_LEVEL = r"(?:level|lvl|l)? ?(\d)(?:st|nd|rd|th)?(?: level)?"
_USES = Uses(count=range(1, 31))
_LEVEL_KEY = re.compile(_LEVEL, re.IGNORECASE)


def _listed(typed: str, info: ValidationInfo) -> tuple[str, int | None] | None:
    """The ruleset's spelling and level of a spell, if it has the spell."""
    rules = rules_in(info)
    for entry in rules.classes.values() if rules else ():
        if name := match(typed, entry.spells):
            return name, entry.spells[name]
    name = match(typed, rules.spells) if rules else None
    return (name, rules.spells[name].level) if name else None


def spell_name(typed: str, info: ValidationInfo) -> str:
    """The ruleset's spelling, if it has the spell."""
    return listed[0] if (listed := _listed(typed, info)) else typed


class Spell(ShortForm, SpellEffect):
    """`Sleep`, `Sleep x2`, `Frost Lance (level 2)`, or fields, which overrule the ruleset's."""

    synonyms: ClassVar[Mapping[str, str]] = {"spell": "name", "note": "notes", "times": "count"}

    name: Name = Field(description="From the class's list, or a spell of your own.")
    level: SpellLevel | None = Field(default=None, description="Needed for a spell of your own.")
    count: Annotated[Whole, between(1, 30)] = Field(
        default=1, description="How many slots it fills."
    )
    notes: Line = Field(default="", description="Printed with it.")

    _spelling = field_validator("name")(spell_name)

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        item = read_item(text, _USES)
        fields: dict[str, Any] = {"count": item.count} if item.count is not None else {}
        rest = []
        for remark in item.remarks:
            level = _LEVEL_KEY.fullmatch(remark.text)
            if level and level[1] != "0" and "level" not in fields:
                fields["level"] = int(level[1])
            else:
                rest.append(remark)
        # Brackets may be part of a spell's name. `_part_notes` decides, since it has the ruleset.
        name = f"{item.name} ({joined(rest)})" if rest else item.name
        return {"name": name if fields else " ".join(text.split()), **fields}

    @model_validator(mode="after")
    def _part_notes(self, info: ValidationInfo) -> Self:
        """Makes a note of what follows a listed spell's name, as in `Sleep (from the tower)`."""
        item = read_item(self.name, Uses())
        if not item.remarks or self.notes or _listed(self.name, info):
            return self
        name, level = _listed(item.name, info) or ("", 0)
        # At another level it is another spell, such as `Invisibility (10' radius, level 3)`.
        if not name or self.level not in (None, level):
            return self
        return self.model_copy(update={"name": name, "notes": item.notes})

    @model_serializer(mode="wrap")
    def _shortest(self, handler: Any) -> Any:
        """Puts the name first, before the fields that are inherited."""
        typed = ShortForm._shortest(self, handler)
        return {"name": self.name} | typed if isinstance(typed, dict) else typed

    def short_form(self) -> str:
        text = f"{self.name} (level {self.level})" if self.level else self.name
        return text if self.count == 1 else f"{text} x{self.count}"


def ungrouped(value: object) -> object:
    """Turns `{1: [Sleep, Light], 2: Knock}` into a list of spells that state their levels."""
    if not isinstance(value, dict) or not all(_LEVEL_KEY.fullmatch(str(key)) for key in value):
        return value
    spells = []
    for key, listed in value.items():
        level = {"level": re.sub(r"\D", "", str(key))}
        listed = split_list(listed) if isinstance(listed, str) else listed or []
        for spell in listed if isinstance(listed, list) else [listed]:
            fields = Spell.from_text(spell) if isinstance(spell, str) else spell
            spells.append(level | fields if isinstance(fields, dict) else fields)
    return spells
