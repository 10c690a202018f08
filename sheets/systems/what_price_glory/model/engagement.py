"""The part of a ruleset that holds Packet 6."""

from typing import Annotated

from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.values import Whole, between
from sheets.systems.what_price_glory.model.notation import Modifier


class EngagementRules(Model):
    feet: Annotated[Whole, between(1, 100), Rule("Feet within which an attack engages")]
    free_attack: Annotated[Modifier, Rule("The bonus of a free attack on one who disengages")]
