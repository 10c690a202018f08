"""Words the rules that sheets, cards and references all state."""

from collections.abc import Iterable

from sheets.core.working import plural
from sheets.systems.glorantha.model.ruleset import POOLS, Rules


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def success_rule(rules: Rules) -> str:
    """Says which dice succeed, and what 1s and 10s do if they do anything."""
    tests = rules.tests
    text = f"Each {tests.lowest_success()} or more is a success."
    text += f" A {tests.die_sides} counts twice." if tests.tens_twice else ""
    return text + (" Each 1 cancels a success." if tests.ones_cancel else "")


def hit_rule(rules: Rules) -> str:
    if rules.round.ties_hit:
        return "with a success, and at least as many as the response"
    return "with more successes than the response"


def unwounded(rules: Rules) -> list[str]:
    """The rolls that a wound penalty does not reach."""
    pools = [key.capitalize() for key in POOLS if not rules.pools[key].wounds]
    return pools + ["morale"] * (not rules.round.wounds_reduce_morale)


def allowance(rules: Rules) -> str:
    return f"{plural(rules.round.actions, 'action')} and {plural(rules.round.counters, 'counter')}"
