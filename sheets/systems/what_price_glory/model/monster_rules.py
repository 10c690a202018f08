"""The part of a ruleset that holds for every monster."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.values import MapOf, Name, SplitListOf, choice


class MonsterRules(Model):
    where_fields_are_listed: ClassVar[str] = "if it is a monster, put it under `bestiary`"

    saves_as: Annotated[
        Name,
        Rule(
            "The class as which a monster saves, with a level for each whole hit die",
            "ruling",
            "The base game gives monsters no saves of their own.",
        ),
    ]
    other_save_names: Annotated[MapOf[Name], Rule("The save against {}", "ruling")] = Field(
        default={}, description="Other words for a save, such as `poison: Death ray`."
    )
    average_rounding: Annotated[
        Literal["down", "up"],
        choice("rounding", ["down", "up"]),
        Rule(
            "A mount or a wounded monster with no stated hit points takes the average, rounded",
            "ruling",
            "It is then the same beast in every fight.",
        ),
    ]
    common: Annotated[
        SplitListOf[Name], Rule("The monsters on the summary and the screen", "ruling")
    ] = Field(default=(), description="A ruleset's own monsters are listed with these.")
    our_own: Annotated[
        SplitListOf[Name], Rule("The monsters that are not from the base game", "ruling")
    ] = Field(default=(), description="The printed bestiary marks them.")
