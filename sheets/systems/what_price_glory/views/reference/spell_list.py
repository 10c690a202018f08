"""Builds the reference's list of what each spell does."""

from dataclasses import dataclass

from sheets.core.rule_declarations import Origin
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.spell_effects import Effect, effect_of, in_the_game


@dataclass(frozen=True)
class ListedSpell:
    """A spell as most casters have it, then each class for which it differs."""

    name: str
    origin: Origin
    # Given only for a spell that no class's list has, since those lists give the others'.
    level: int | None
    effect: Effect
    by_class: tuple[tuple[str, Effect], ...]


def spell_list(rules: Rules) -> list[ListedSpell]:
    """The spells in alphabetical order."""
    listed = []
    for name, levels in in_the_game(rules).items():
        if name not in rules.spells:
            continue
        effects = {key: effect_of(name, rules, key) for key in levels}
        usual = next(iter(effects.values()), None) or effect_of(name, rules)
        others: dict[Effect, list[str]] = {}
        for key, effect in effects.items():
            if effect != usual:
                others.setdefault(effect, []).append(key)
        listed.append(
            ListedSpell(
                name,
                "house" if rules.changed_entry("spells", name) else "base",
                None if levels else rules.spells[name].level,
                usual,
                tuple((", ".join(keys), effect) for effect, keys in others.items()),
            )
        )
    return sorted(listed, key=lambda spell: spell.name.casefold())
