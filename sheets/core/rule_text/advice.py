"""Short reminders of the rules, as a sheet prints them, each marked with whose rule it is."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheets.core.file_models import Ruleset
from sheets.core.rule_declarations import Origin


class Advice(NamedTuple):
    """One rule as it applies to a character, under a short heading."""

    heading: str
    text: str
    origin: Origin


def advise(
    rules: Ruleset, heading: str, text: str, paths: Sequence[str] = (), origin: Origin | None = None
) -> Advice:
    """Advice that rests on the ruleset's fields at `paths`.

    It is a house rule if any of them is changed. Otherwise it has the origin that the first of
    them declares, unless `origin` gives another. With neither, it is the author's rule.
    """
    if origin is None:
        return Advice(heading, text, rules.origin_of(*paths) if paths else "source")
    return Advice(heading, text, "house" if rules.changed(*paths) else origin)


def with_house_rules(
    advice: Iterable[Advice], rules: Ruleset, kinds: Iterable[str] | None = None
) -> tuple[Advice, ...]:
    """The advice, followed by the house rules in words that players may read, as Markdown.

    `kinds` are the character's classes, race or cult. Without them, as on a blank sheet, a rule
    that is only for some says for whom.
    """
    own = (
        Advice((rule.heading if kinds is None else rule.title) or "House rule", rule.text, "house")
        for rule in rules.house_rules_for("players", kinds)
    )
    return (*advice, *own)
