"""The models of what a GM gives a class or a race: features, skills, a hit die and allowed arms."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from sheets.core import limits
from sheets.core.names import fold
from sheets.core.rule_declarations import Rule
from sheets.core.values import Flag, Line, ListOf, MapOf, Name, SplitListOf, Text, split_list
from sheets.systems.what_price_glory.model.adjustments import Adjustments
from sheets.systems.what_price_glory.model.notation import ByNumber, Die, Level, Named

_LEVELS = r"(\d{1,3})(?: ?(?:[-–—]|to) ?(\d{1,3})|\+)?"


class Feature(Adjustments):
    """`Backstab: Double damage from behind.`, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "title": "name",
        "from level": "level",
        "description": "text",
        "notes": "text",
    }

    name: Name
    level: Annotated[Level, Rule("from level")] = Field(
        default=1, description="The level at which it is gained."
    )
    text: Text = Field(default="", description="What it does. It may have bold, lists and tables.")
    active: Flag = Field(default=True, description="If false, it is printed to be switched on.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        name, _, words = text.partition(": ")
        return {"name": name, "text": words}

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if len(fields) == 1 and cls.key_for(str(name := next(iter(fields)))) != "name":
            rest = fields[name]
            fields = {"name": name, **(rest if isinstance(rest, dict) else {"text": rest})}
        return super().reshape(fields)


def _each_feature(value: object) -> object:
    """Features may be given as a map from each name, or from each level."""
    if not isinstance(value, dict) or any(Feature.key_for(str(key)) == "name" for key in value):
        return value
    features: list[Any] = []
    for key, entry in value.items():
        if not str(key).isdecimal():
            features.append({key: entry})
            continue
        for one in entry if isinstance(entry, list) else [entry]:
            fields = Feature.from_text(one) if isinstance(one, str) else one
            features.append(
                {"level": key, **Feature.reshape(fields)} if isinstance(fields, dict) else one
            )
    return features


def _by_level(value: object) -> object:
    """A list runs from level 1, and one value holds at every level."""
    if isinstance(value, str) and all(part[0].isdecimal() for part in split_list(value)):
        value = split_list(value)
    if isinstance(value, list):
        return dict(enumerate(value, 1))
    if isinstance(value, dict):
        return _from_first_levels(value)
    return value if value is None else {1: value}


def _from_first_levels(table: dict[Any, Any]) -> dict[Any, Any]:
    """Reads the levels `1-2`, `3 to 6` and `7+` as where each starts."""
    spans = [re.fullmatch(_LEVELS, str(key).strip()) for key in table]
    found = [span for span in spans if span]
    if len(found) < len(spans) or all(span[0].isdecimal() for span in found):
        return table
    for span, following in pairwise(sorted(found, key=lambda span: int(span[1]))):
        if int(span[2] or span[1]) + 1 != int(following[1]) and (
            span[2] or span[1] == following[1]
        ):
            raise ValueError(
                f"levels {span[0]} and {following[0]} leave a gap or overlap: give each level once"
            )
    return {int(span[1]): value for span, value in zip(found, table.values(), strict=True)}


def _any_or_none(value: object) -> object:
    alone = value[0] if isinstance(value, list) and len(value) == 1 else value
    word = fold(alone) if isinstance(alone, str) else ""
    return None if word in ("any", "all") else () if word in ("none", "nothing") else value


Allowed = Annotated[SplitListOf[Name] | None, BeforeValidator(_any_or_none)]


class Talents(Named):
    """What a class and a race may both have."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "feature": "features",
        "skill": "skills",
        "armour allowed": "allowed_armour",
        "weapons allowed": "allowed_weapons",
    }

    hit_die: Annotated[Die | None, Rule("sides on a hit die")] = Field(
        default=None, description="In place of `advancement.hit_die`, such as d4."
    )
    allowed_armour: Annotated[Allowed, Rule("armour allowed")] = Field(
        default=None, description="Suits and shields, or none. Any other gets a warning."
    )
    allowed_weapons: Annotated[Allowed, Rule("weapons allowed")] = Field(
        default=None, description="Any other weapon gets a warning."
    )
    features: Annotated[ListOf[Feature], BeforeValidator(_each_feature), Rule("features")] = Field(
        default=(), max_length=limits.FEATURES, description="Each is printed from its level on."
    )
    skills: Annotated[
        MapOf[Annotated[ByNumber[Line], BeforeValidator(_by_level)]], Rule("skill")
    ] = Field(
        default={},
        max_length=limits.FEATURES,
        description="Each skill's value from each level on, as in {1: 15%, 3: 25%}.",
    )
