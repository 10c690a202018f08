"""The part of a ruleset that holds the base game's tables for life between fights."""

from typing import Annotated

from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.values import Whole, between
from sheets.systems.what_price_glory.model.notation import ByNumber, Modifier


class HirelingRules(Model):
    most: Annotated[
        ByNumber[Annotated[Whole, between(0, 100)]],
        Rule("The most hirelings with Charisma {}", "base"),
    ]
    loyalty: Annotated[ByNumber[Modifier], Rule("Change to loyalty from Charisma {}", "base")]


class HealingRules(Model):
    days_per_point: Annotated[
        Whole,
        between(1, 100),
        Rule(
            "Days of full rest that heal one point",
            "ruling",
            "The base game heals nothing on the first day, then a point every second day.",
        ),
    ]


class Adventuring(Model):
    hirelings: HirelingRules
    healing: HealingRules
