"""Builds what the reference says of each cult and race."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheets.core.rule_text.change_sentences import listed
from sheets.systems.glorantha.model.cults import Cult, Race
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.views.descriptions import ThingEntry, feature_entry


@dataclass(frozen=True)
class People:
    """A cult or a race. Each feature comes with the least Essence that has it."""

    name: str
    house: bool
    facts: str
    features: tuple[tuple[ThingEntry, int], ...]


def cults(rules: Rules) -> tuple[People, ...]:
    return tuple(
        _people("cults", name, cult, " ".join(_cult_facts(cult)), rules)
        for name, cult in rules.cults.items()
    )


def races(rules: Rules) -> tuple[People, ...]:
    return tuple(
        _people("races", name, race, f"Traits reach {rules.racial_maximum(name)}.", rules)
        for name, race in rules.races.items()
    )


def _cult_facts(cult: Cult) -> Iterator[str]:
    facts = {"Runes": cult.runes, "Virtues": cult.virtues, "Spells": cult.spells}
    return (f"{label}: {listed(names)}." for label, names in facts.items() if names)


def _people(table: str, name: str, entry: Cult | Race, facts: str, rules: Rules) -> People:
    features = tuple((feature_entry(one, name, rules), one.essence) for one in entry.features)
    return People(name, rules.changed_entry(table, name), facts, features)
