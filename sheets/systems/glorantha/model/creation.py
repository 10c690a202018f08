"""The model of the rules for making a character."""

from typing import Annotated

from pydantic import Field

from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.values import Flag, SplitListOf, Whole, between
from sheets.systems.glorantha.model.ratings import Dots, Positive

Points = Annotated[Whole, between(0, 200)]
Shares = Annotated[SplitListOf[Points], Field(min_length=1)]


class FreebieCosts(Model):
    """Freebie points for a dot. We know the author's price for only the first two."""

    attribute: Positive
    ability: Positive
    essence: Positive | None = None
    rune: Positive | None = None
    spell: Positive | None = None
    virtue: Positive | None = None
    background: Positive | None = None


class Creation(Model):
    free_dots: Annotated[Dots, Rule("A new character’s free dots in each attribute")] = Field(
        description="In each attribute."
    )
    attribute_dots: Annotated[Shares, Rule("A new character’s attribute dots")] = Field(
        description="Shared among the groups, in any order."
    )
    ability_dots: Annotated[Shares, Rule("A new character’s ability dots")] = Field(
        description="Shared among the groups, in any order."
    )
    highest_ability: Annotated[Positive, Rule("The highest ability before freebie points")]
    essence: Annotated[Dots, Rule("A new character’s Essence")]
    rune_dots: Annotated[Dots, Rule("A new character’s dots of runes")]
    needs_an_element: Annotated[Flag, Rule("A new character needs an elemental rune")] = Field(
        description="Whether one rune must be of the first group in `runes`."
    )
    runes_within_essence: Annotated[Flag, Rule("A new character’s runes stop at Essence")]
    spirit_magic_dots: Annotated[Points, Rule("A new character’s dots of spirit magic")]
    virtue_dots: Annotated[Points, Rule("A new character’s dots of virtues")]
    background_dots: Annotated[Points, Rule("A new character’s dots of backgrounds")]
    freebie_points: Annotated[Points, Rule("A new character’s freebie points")]
    freebie_costs: Annotated[FreebieCosts, Rule("Freebie points for each {} dot")]
