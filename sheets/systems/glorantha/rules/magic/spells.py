"""Finds a character's spells among the ruleset's."""

from typing import NamedTuple

from sheets.core.items.notation import split_brackets
from sheets.core.names import fold
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.magic_rules import SpellRule
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.traits import Spell

SCHOOLS = {"spirit_magic": "spirit", "rune_magic": "rune"}


class KnownSpell(NamedTuple):
    """A spell that a character knows. `key` is its name in the ruleset, or empty."""

    field: str
    name: str
    spell: Spell
    key: str
    rule: SpellRule | None
    # Quintessence to cast it, if that is known.
    cost: int | None
    # As it was typed, or as the house rules that describe it spell it.
    printed_name: str

    @property
    def dots(self) -> int:
        """A spell with no rating works as one of a single dot."""
        return 1 if self.spell.rating is None else self.spell.rating


def spell_keys(rules: Rules) -> dict[str, str]:
    """Each folded name of each of the ruleset's spells, with its key."""
    others = {fold(other): key for key, rule in rules.spells.items() for other in rule.also}
    return others | {fold(key): key for key in rules.spells}


def usual_cost(kind: str, rule: SpellRule | None, rules: Rules) -> int | None:
    if rule and rule.cost is not None:
        return rule.cost
    return rules.magic.spirit_cost if kind == "spirit" else rules.magic.rune_cost


def known_spells(character: Character, rules: Rules) -> list[KnownSpell]:
    """Spirit magic, then rune magic. A rune spell is not the spirit spell of the same name."""
    keys, known = spell_keys(rules), []
    for field, kind in SCHOOLS.items():
        for name, spell in getattr(character, field).items():
            key = keys.get(fold(name)) or keys.get(fold(split_brackets(name)[0]), "")
            is_ours = key and not rules.changed_entry("spells", key)
            if is_ours and rules.spells[key].kind != kind:
                key = ""
            rule = rules.spells.get(key)
            cost = usual_cost(kind, rule, rules) if spell.cost is None else spell.cost
            spelt = not is_ours and fold(key) == fold(name)
            known.append(KnownSpell(field, name, spell, key, rule, cost, key if spelt else name))
    return known
