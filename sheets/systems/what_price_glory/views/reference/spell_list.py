"""Builds the reference's list of what each spell does."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets.core.rule_declarations import Origin
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.spell_effects import Effect, effect_of, in_the_game


@dataclass(frozen=True)
class ListedSpell:
    name: str
    origin: Origin
    effect: Effect


@dataclass(frozen=True)
class SpellLevel:
    """One level of a class's list. `caster` is empty for spells that are on no list."""

    caster: str
    level: int | None
    spells: list[ListedSpell]


def spell_list(rules: Rules) -> list[SpellLevel]:
    """By class and level, each spell as that class casts it."""
    changed = {change.path for change in rules.changes}

    def listed(name: str, caster: str) -> ListedSpell:
        added = ("classes", caster, "spells", name) in changed
        is_own = added or rules.changed_entry("spells", name)
        return ListedSpell(name, "house" if is_own else "base", effect_of(name, rules, caster))

    lists: dict[str, Mapping[str, int | None]] = {
        caster: entry.spells for caster, entry in rules.classes.items()
    }
    free = (name for name, levels in in_the_game(rules).items() if not levels)
    lists[""] = {name: rules.spells[name].level for name in free}
    return [
        SpellLevel(
            caster,
            level,
            [listed(n, caster) for n in sorted(levels, key=str.casefold) if levels[n] == level],
        )
        for caster, levels in lists.items()
        for level in sorted(set(levels.values()), key=lambda level: level or 0)
    ]
