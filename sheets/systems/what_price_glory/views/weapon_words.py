"""Words a weapon's chance and order, so that every page and card gives them alike."""

from collections.abc import Sequence
from itertools import pairwise

from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.combat.attacks import Needed
from sheets.systems.what_price_glory.rules.combat.initiative import Timing

_USUAL_RANGE = "standard"


def first_need(needs: Sequence[Needed]) -> Needed:
    """The worst armour class from which each better one needs 1 more: usually, no armour."""
    return next((one for one, better in pairwise(needs) if better.roll > one.roll), needs[-1])


def to_hit(needs: Sequence[Needed]) -> str:
    """The roll needed, where there is no room for all of them: `hits AC 9 on 11`."""
    need = first_need(needs)
    return f"hits AC {need.armour_class_text} on {need.roll_text}"


def order_working(timing: Timing, rules: Rules) -> str:
    """What is out of the ordinary about a weapon's range and speed: `short, faster`.

    A missile with no speed goes by its kind alone, which its name gives.
    """
    words = (
        timing.range * (timing.range != _USUAL_RANGE and bool(timing.speed)),
        timing.speed.lower() * (timing.speed != rules.initiative.usual_speed),
    )
    return ", ".join(filter(None, words))
