"""The parts of a ruleset that hold between games: the price of each dot, and recovery."""

from typing import Annotated

from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.values import Whole, between

Cost = Annotated[Whole, between(0, 100)]


def _raising(trait: str) -> Rule:
    return Rule(f"Experience to raise {trait}, for each dot that it has")


class DotCosts(Model):
    attribute: Annotated[Cost, _raising("an attribute")]
    ability: Annotated[Cost, _raising("an ability")]
    quintessence: Annotated[Cost, _raising("Quintessence")]
    spirit_spell: Annotated[Cost, _raising("a spirit spell")]
    willpower: Annotated[Cost, _raising("Willpower")]
    virtue: Annotated[Cost, _raising("a virtue")]
    essence: Annotated[Cost, _raising("Essence")]
    cult_rune: Annotated[Cost, _raising("a rune of one’s cult")]
    other_rune: Annotated[Cost, _raising("any other rune")]


class Experience(Model):
    per_dot: DotCosts
    new_ability: Annotated[
        Cost,
        Rule(
            "Experience for a new ability",
            "ruling",
            "The author prints “× 3”, and a new ability has no dots to multiply.",
        ),
    ]
    new_rune: Annotated[Cost, Rule("Experience for a new rune")]


Days = Annotated[Whole, between(1, 365)]


class Recovery(Model):
    normal_days: Annotated[
        Days,
        Rule(
            "Days of rest that heal a health level",
            "ruling",
            "The author gives no rate of healing.",
        ),
    ]
    aggravated_days: Annotated[
        Days,
        Rule(
            "Days of rest that heal an aggravated level",
            "ruling",
            "The author says only that it takes much longer.",
        ),
    ]
    quintessence_days: Annotated[
        Days,
        Rule(
            "Days of rest that restore all Quintessence",
            "ruling",
            "The author does not say how it returns.",
        ),
    ]
