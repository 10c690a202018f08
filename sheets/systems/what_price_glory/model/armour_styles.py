"""Turns armour class and attack bonus into the style that a ruleset prints.

Every model and formula holds the descending class. Only what is typed or printed may ascend.
"""

from sheets.core.working import Term, Total, figure, signed
from sheets.systems.what_price_glory.model.printed_figures import (
    BOTH_STYLES,
    in_both_styles,
    read_armour_class,
)
from sheets.systems.what_price_glory.model.ruleset import Rules


def printed_class(descending: int, rules: Rules) -> int:
    return BOTH_STYLES - descending if rules.armour_class.ascending else descending


def printed_bonus(bonus: int, rules: Rules) -> int:
    """The attack bonus that gives the same rolls against the printed classes."""
    return bonus + bonus_shift(rules)


def bonus_shift(rules: Rules) -> int:
    return BOTH_STYLES - rules.attack.target if rules.armour_class.ascending else 0


def class_text(descending: int, rules: Rules) -> str:
    return figure(printed_class(descending, rules))


def bonus_text(bonus: int, rules: Rules) -> str:
    return signed(printed_bonus(bonus, rules))


def ascending_total(descending: Total) -> Total:
    """An armour class with its working, counting up: leather 12 + shield 1."""
    first, *rest = descending.terms
    terms = (Term(first.label, BOTH_STYLES - first.value), *(Term(t.label, -t.value) for t in rest))
    return Total(terms, reason=descending.reason)


def printed_class_total(descending: Total, rules: Rules) -> Total:
    return ascending_total(descending) if rules.armour_class.ascending else descending


def printed_bonus_total(bonus: Total, rules: Rules) -> Total:
    first, *rest = bonus.terms
    return Total((Term(first.label, printed_bonus(first.value, rules)), *rest), reason=bonus.reason)


def read_class(text: str, rules: Rules) -> int | None:
    """The descending class that typed text means. A bare figure is in the ruleset's style."""
    found = read_armour_class(text)
    return found.under(rules.armour_class.ascending).number if found else None


def typed_class(descending: int, rules: Rules) -> str:
    """What to write in a file, for it to be read as this class under the ruleset."""
    return in_both_styles(descending) if rules.armour_class.ascending else str(descending)
