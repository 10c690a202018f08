"""Builds what a character's sheet is given. Templates get it as `derived`."""

from dataclasses import dataclass

from sheets.core.items.supplies import Supply, supplies_in
from sheets.core.report import Report
from sheets.core.rule_text.advice import Advice
from sheets.core.working import Term, plural, signed
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.effects import effects_of, save_target
from sheets.systems.what_price_glory.rules.derive import Derived, derive
from sheets.systems.what_price_glory.views import effects
from sheets.systems.what_price_glory.views.advice import damage_rule, further_rules, rules_for_you
from sheets.systems.what_price_glory.views.show import details


@dataclass(frozen=True)
class Sheet(Derived):
    """A character's derived values, with the parts that exist only to be printed."""

    rules_for_you: tuple[Advice, ...]
    # The same without what the front says too, for a back that is short of room.
    further_rules: tuple[Advice, ...]
    # What sixes add; empty if nothing.
    damage_rule: str
    # The terms that every weapon's damage has, so that they are said once.
    added_to_all_damage: tuple[Term, ...]
    switches: tuple[effects.Switch, ...]
    features: tuple[effects.Described, ...]
    magic_items: tuple[effects.Described, ...]
    # What the race adjusts, and where the saves come from.
    race_gives: str
    saves_working: str
    # How many hirelings Charisma allows, and their loyalty; empty without a score.
    hirelings_text: str

    @property
    def supplies(self) -> tuple[Supply, ...]:
        return supplies_in(item.label for item in self.load.items)

    def details(self) -> Report:
        return details(self, self.switches, self.features)


def sheet(character: Character, rules: Rules) -> Sheet:
    derived = derive(character, rules)
    advice = rules_for_you(derived, character, rules)
    return Sheet(
        **vars(derived),
        rules_for_you=advice,
        further_rules=further_rules(advice, rules),
        damage_rule=damage_rule(derived.weapons, rules),
        added_to_all_damage=tuple(
            term
            for term in derived.weapons[0].flat.terms
            if term.label not in ("weapon", "magic")
            and all(term in line.flat.terms for line in derived.weapons)
        ),
        switches=effects.switches(character, derived, rules),
        features=effects.features(character, derived, rules),
        magic_items=effects.described_items(character, rules),
        race_gives=effects.race_words(character, rules),
        saves_working=_saves_working(derived, character, rules),
        hirelings_text=_hirelings(derived),
    )


def _saves_working(derived: Derived, character: Character, rules: Rules) -> str:
    gains: dict[str, dict[str, int]] = {}
    for name in rules.saves:
        for term in effects_of(character, rules).terms(save_target(name)):
            gains.setdefault(term.label, {})[save_target(name)] = term.value
    words = (
        f"{effects.change_words(changes, (), rules).removeprefix('saves ')} for {label}"
        for label, changes in gains.items()
    )
    return "; ".join((*dict.fromkeys(save.source for save in derived.saves), *words))


def _hirelings(derived: Derived) -> str:
    most, loyalty = derived.hirelings.most, derived.hirelings.loyalty
    if not most or not loyalty:
        return ""
    change = (
        f"{signed(loyalty.value)} to their loyalty" if loyalty.value else "no change to loyalty"
    )
    return f"{most.working} allows {plural(most.value, 'hireling')}, with {change}."
