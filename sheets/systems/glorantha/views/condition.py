"""Words the state that a combatant is in now: wounds, and Quintessence left."""

from sheets.core.working import plural
from sheets.systems.glorantha.rules.character.health import HealthLevel
from sheets.systems.glorantha.rules.combatant import Fighter

# More Quintessence than this is quicker to write down than to tick off.
MOST_BOXES = 20


def wounds_now(worst: HealthLevel | None) -> str:
    """`Injured: −1 die`; empty for someone unhurt."""
    if worst is None:
        return ""
    if worst.penalty is None:
        return f"{worst.name}: cannot act"
    dice = plural(worst.penalty, "die", "dice") if worst.penalty else "no penalty"
    return f"{worst.name}: {dice}"


def state(one: Fighter) -> str:
    """`Injured: −1 die; sun-sick`. A wound that costs no dice shows only as its crossed box."""
    worst = one.wounded
    wounds = wounds_now(worst) if worst and worst.penalty != 0 else ""
    return "; ".join(filter(None, (wounds, ", ".join(one.conditions))))


def quintessence_left(most: int, spent: int) -> str:
    """`6`, or `4 of 6 left`."""
    return f"{most - spent} of {most} left" if spent else str(most)


def quintessence_boxes(one: Fighter) -> int:
    """0 if there are too many to draw."""
    most = one.quintessence or 0
    return most if most <= MOST_BOXES else 0
