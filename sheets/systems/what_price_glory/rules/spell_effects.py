"""Says what a spell does: in general, for one class, or for one caster."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sheets.core.names import fold, match
from sheets.systems.what_price_glory.model.notation import find
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.model.spell_rules import FIGURES, SpellEffect, SpellRule
from sheets.systems.what_price_glory.rules.spell_figures import at_level

# Typed for a class that lacks a figure which the others have.
_NO_FIGURE = ("-", "–", "—")


@dataclass(frozen=True)
class Figure:
    """A range or the like. Where a caster's level has been counted, `working` is the rule."""

    label: str
    value: str
    working: str = ""

    @property
    def is_summed(self) -> bool:
        """Several dice of damage, which a reader might treat like a weapon's and keep the best."""
        return self.label == "Damage" and bool(re.fullmatch(r"(?!1d)\d+d\d+[-+−\d ]*", self.value))


@dataclass(frozen=True)
class Effect:
    figures: tuple[Figure, ...]
    text: str

    def figure(self, label: str) -> Figure:
        return next((one for one in self.figures if one.label == label), Figure(label, ""))

    @property
    def others(self) -> tuple[Figure, ...]:
        """The figures that a table of spells has no column for."""
        return tuple(one for one in self.figures if one.label not in ("Range", "Duration"))


def rule_for(name: str, rules: Rules) -> SpellRule | None:
    key = name if name in rules.spells else match(name, rules.spells)
    return rules.spells[key] if key else None


def in_the_game(rules: Rules) -> dict[str, dict[str, int]]:
    """Each spell, with its level for each class that has it.

    A spell that was taken off all its classes' lists is left out. One that names no class stays.
    """
    names = {fold(name): name for name in rules.spells}
    found: dict[str, dict[str, int]] = {}
    for key, entry in rules.classes.items():
        for name, level in entry.spells.items():
            found.setdefault(names.setdefault(fold(name), name), {})[key] = level
    free = (name for name, rule in rules.spells.items() if not rule.classes)
    return found | {name: {} for name in free if name not in found}


def effect_of(
    name: str,
    rules: Rules,
    class_name: str = "",
    caster_level: int | None = None,
    own: SpellEffect | None = None,
) -> Effect:
    """Takes each field from the character's `own` entry, or the class's, or the spell's."""
    rule = rule_for(name, rules)
    layers = [own] if own else []
    if rule:
        layers += (*_for_class(rule, class_name, rules), rule)

    def stated(field: str) -> str:
        value: str = next(filter(None, (getattr(layer, field) for layer in layers)), "")
        return "" if value in _NO_FIGURE else value

    figures = []
    for field, label in FIGURES.items():
        if typed := stated(field):
            value = at_level(typed, caster_level) if caster_level else typed
            working = re.sub(r"^\D+", "", typed) if value != typed else ""
            figures.append(Figure(label, value, working))
    return Effect(tuple(figures), stated("text"))


def _for_class(rule: SpellRule, class_name: str, rules: Rules) -> Iterator[SpellEffect]:
    """What differs for the class, and then for each class that it is `like`."""
    apart = {f.key: own for key, own in rule.by_class.items() if (f := find(key, rules.classes))}
    seen = set()
    while apart and (found := find(class_name, rules.classes)) and found.key not in seen:
        seen.add(found.key)
        if found.key in apart:
            yield apart[found.key]
        class_name = rules.classes[found.key].like
