"""The part of a ruleset that holds the base game's tables for life between fights."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.values import MapOf, Name, Whole, between, read_name, read_whole
from sheets.systems.what_price_glory.model.notation import TEXT_OR_NUMBER, ByNumber, Modifier


def _price(value: object) -> int | str:
    """Gold pieces, or words that name another coin, such as `5 sp`."""
    typed = re.sub(r"(?<=\d) ?gp$", "", read_name(value), flags=re.I)
    if any(map(str.isalpha, typed)):
        return typed
    if (gold := read_whole(typed)) < 0:
        raise ValueError("a price is not below 0: give gold pieces, or words such as `5 sp`")
    return gold


Dice = Annotated[Whole, between(1, 10)]
Sides = Annotated[Whole, between(2, 100)]
Feet = Annotated[Whole, between(0, 10_000)]
Coins = Annotated[Whole, between(1, 100_000)]
Price = Annotated[int | str, BeforeValidator(_price), TEXT_OR_NUMBER]
Result = Annotated[Name, TEXT_OR_NUMBER]


class HirelingRules(Model):
    most: Annotated[
        ByNumber[Annotated[Whole, between(0, 100)]],
        Rule("The most hirelings with Charisma {}", "base"),
    ]
    loyalty: Annotated[ByNumber[Modifier], Rule("Change to loyalty from Charisma {}", "base")]
    loyalty_dice: Annotated[Dice, Rule("Dice rolled for loyalty", "base")]
    loyalty_die: Annotated[Sides, Rule("Sides on the dice for loyalty", "base")]
    morale: Annotated[ByNumber[Result], Rule("Morale from loyalty {}", "base")]


class ReactionRules(Model):
    dice: Annotated[Dice, Rule("Dice rolled for a reaction", "base")]
    die: Annotated[Sides, Rule("Sides on the dice for a reaction", "base")]
    monsters: Annotated[ByNumber[Result], Rule("A monster’s reaction from a roll of {}", "base")]
    offers: Annotated[ByNumber[Result], Rule("The answer to an offer from a roll of {}", "base")]


class SurpriseRules(Model):
    die: Annotated[Sides, Rule("Sides on the die for surprise", "base")]
    up_to: Annotated[Whole, between(0, 100), Rule("The highest roll that is surprised", "base")]
    nearest: Annotated[Feet, Rule("The least distance with surprise", "base")]
    farthest: Annotated[Feet, Rule("The greatest distance with surprise", "base")]
    nearest_sighting: Annotated[Feet, Rule("The least distance without surprise", "base")]
    farthest_sighting: Annotated[Feet, Rule("The greatest distance without surprise", "base")]


class MoneyRules(Model):
    starting_dice: Annotated[Dice, Rule("Dice rolled for starting gold", "base")]
    starting_die: Annotated[Sides, Rule("Sides on the dice for starting gold", "base")]
    starting_times: Annotated[Coins, Rule("Gold for each point rolled at the start", "base")]
    to_a_gold_piece: Annotated[MapOf[Coins], Rule("Pieces of {} to a gold piece", "base")]
    holds: Annotated[MapOf[Coins], Rule("Coins in a {}", "base")]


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
    reactions: ReactionRules
    surprise: SurpriseRules
    money: MoneyRules
    prices: Annotated[MapOf[MapOf[Price]], Rule("Prices of {}", "base")]
