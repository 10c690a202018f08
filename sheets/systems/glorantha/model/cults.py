"""The models of a ruleset's cults and races."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from sheets.core import limits
from sheets.core.items.notation import split_brackets
from sheets.core.model import Model
from sheets.core.names import match
from sheets.core.rule_declarations import Rule
from sheets.core.values import ListOf, Name, SplitListOf
from sheets.systems.glorantha.model.features import Feature
from sheets.systems.glorantha.model.ratings import Positive

_STANDING = (
    r"\b(?:initiate|lay member|member|acolyte|devotee|follower|worshipper|priest|priestess|shaman"
    r"|rune (?:lord|lady|priest|priestess)|cult)\b(?: of\b)?"
)

Features = Annotated[ListOf[Feature], Field(max_length=limits.FEATURES)]


class Cult(Model):
    synonyms: ClassVar[Mapping[str, str]] = {"rune": "runes", "magic": "spells"}

    runes: SplitListOf[Name] = Field((), description="The god's runes, which give rune points.")
    virtues: SplitListOf[Name] = Field((), description="In place of the usual virtues.")
    spells: SplitListOf[Name] = Field((), description="The spells that it teaches.")
    features: Features = Field((), description="What its members gain.")


class Race(Model):
    synonyms: ClassVar[Mapping[str, str]] = {"maximum": "highest", "racial maximum": "highest"}

    highest: Annotated[Positive | None, Rule("racial maximum")] = Field(
        None, description="The most dots in an attribute or ability; by default, as for humans."
    )
    features: Features = Field((), description="What everyone of the race has.")


def plain_cult(typed: str) -> str:
    """`Initiate of Humakt` and `Humakt (lapsed)` are both `Humakt`."""
    return re.sub(_STANDING, "", split_brackets(typed)[0], flags=re.IGNORECASE).strip(" ,")


def cult_named(typed: str, cults: Iterable[str]) -> str | None:
    names = list(cults)
    return (match(typed, names) or match(plain_cult(typed), names)) if typed else None
