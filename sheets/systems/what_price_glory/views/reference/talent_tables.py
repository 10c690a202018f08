"""Builds what the reference says of a class's or race's features, skills and arms, and of items."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sheets.core.rule_declarations import Origin
from sheets.core.rule_text.change_sentences import listed
from sheets.core.working import plural
from sheets.systems.what_price_glory.model.features import Talents
from sheets.systems.what_price_glory.model.notation import step
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.views.effects import adjustment_words
from sheets.systems.what_price_glory.views.reference.grid import Column, Grid, Row, bands, capital


class Described(NamedTuple):
    """A feature or an item: what it changes, as sentences, and then its own text as Markdown."""

    name: str
    effect: str
    text: str
    origin: Origin = "source"


@dataclass(frozen=True)
class TalentTables:
    """It is false for a class or race that has no features or skills."""

    limits: str
    features: list[Described]
    skills: Grid

    def __bool__(self) -> bool:
        return bool(self.features or self.skills.rows)


def talent_tables(entry: Talents, rules: Rules) -> TalentTables:
    features = []
    for feature in sorted(entry.features, key=lambda feature: feature.level):
        name = feature.name + f" (from level {feature.level})" * (feature.level > 1)
        effect = adjustment_words(feature, rules)
        effect += ", while in use" if effect and not feature.active else ""
        features.append(Described(name, _sentence(effect), feature.text))
    return TalentTables(" ".join(map(_sentence, _limits(entry))), features, _skills(entry))


def armour_allowed(names: list[str]) -> str:
    return f"may wear only {listed(names)}" if names else "may wear no armour"


def weapons_allowed(names: list[str]) -> str:
    return f"may fight only with {listed(names, 'or')}" if names else "may use no weapons"


def _limits(entry: Talents) -> Iterator[str]:
    if entry.hit_die:
        yield f"its hit die is a d{entry.hit_die}"
    if entry.allowed_armour is not None:
        yield f"it {armour_allowed(list(entry.allowed_armour))}"
    if entry.allowed_weapons is not None:
        yield f"it {weapons_allowed(list(entry.allowed_weapons))}"


def _skills(entry: Talents) -> Grid:
    starts = sorted({level for values in entry.skills.values() for level in values}) or [1]
    rows = [
        Row(name, [step(values, level) if level >= min(values) else "–" for level in starts])
        for name, values in entry.skills.items()
    ]
    return Grid(
        "Skill", [Column(head, "words", "Level") for head in bands(starts, starts[0])], rows
    )


def item_effect(name: str, rules: Rules) -> str:
    item = rules.items[name]
    effect = adjustment_words(item, rules)
    effect = f"for each plus: {effect}" if effect and item.per_plus else effect
    weight = f"it weighs {plural(item.weight, 'coin')}" if item.weight else ""
    return " ".join(map(_sentence, filter(None, (effect, weight))))


def items(rules: Rules) -> list[Described]:
    return [
        Described(
            name,
            item_effect(name, rules),
            item.text,
            "house" if rules.changed_entry("items", name) else "ruling",
        )
        for name, item in rules.items.items()
    ]


def _sentence(words: str) -> str:
    return words and f"{capital(words)}."
