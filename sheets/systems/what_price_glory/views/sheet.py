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
from sheets.systems.what_price_glory.views.advice import (
    damage_rule,
    further_rules,
    rules_for_you,
    sequence_steps,
)
from sheets.systems.what_price_glory.views.order_table import OrderRow, order_table
from sheets.systems.what_price_glory.views.sheet_room import Front, front
from sheets.systems.what_price_glory.views.show import details
from sheets.systems.what_price_glory.views.track import Run, countdown
from sheets.systems.what_price_glory.views.weapon_words import order_working


@dataclass(frozen=True)
class Sheet(Derived):
    """A character's derived values, with the parts that exist only to be printed."""

    rules_for_you: tuple[Advice, ...]
    # The same without what the front says too; and so for a front that has no room for `steps`.
    further_rules: tuple[Advice, ...]
    further_rules_and_steps: tuple[Advice, ...]
    # Each step of a sequence, and what this character may do in it.
    steps: tuple[tuple[str, str], ...]
    countdown: tuple[Run, ...]
    # For each of `weapons`, what gives it its Order.
    order_workings: tuple[str, ...]
    orders: tuple[OrderRow, ...]
    # What sixes add; empty if nothing.
    damage_rule: str
    # The terms that every weapon's damage has, so that they are said once.
    added_to_all_damage: tuple[Term, ...]
    # And those that every weapon's rolls to hit count.
    added_to_all_attacks: tuple[Term, ...]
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

    @property
    def changed_rules(self) -> frozenset[str]:
        """The headings of those of `rules_for_you` that house rules have changed."""
        return frozenset(rule.heading for rule in self.rules_for_you if rule.origin == "house")

    def front(self, *others: str) -> Front:
        """`others` are the words of whatever else the front holds."""
        return front(self, self.supplies, filter(None, others))

    def details(self) -> Report:
        return details(self, self.switches, self.features)


def sheet(character: Character, rules: Rules) -> Sheet:
    derived = derive(character, rules)
    advice = rules_for_you(derived, character, rules)
    shoots = any(line.missile for line in derived.weapons)
    steps = sequence_steps(f"{derived.combat_move} feet", derived.spells.casts, shoots)
    return Sheet(
        **vars(derived),
        rules_for_you=advice,
        further_rules=further_rules(advice, rules),
        further_rules_and_steps=further_rules(advice, rules, steps=False),
        steps=steps if derived.combat_move else (),
        countdown=countdown(derived),
        order_workings=tuple(order_working(line.timing, rules) for line in derived.weapons),
        orders=order_table([derived.weapons[0].timing.band], rules),
        damage_rule=damage_rule(derived.weapons, rules, brief=True),
        added_to_all_damage=tuple(
            term
            for term in derived.weapons[0].flat.terms
            if term.label not in ("weapon", "magic")
            and all(term in line.flat.terms for line in derived.weapons)
        ),
        added_to_all_attacks=tuple(
            term
            for term in derived.weapons[0].printed_bonus.terms
            if term.label not in ("weapon", "magic")
            and all(term in line.printed_bonus.terms for line in derived.weapons)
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
    score = most.working.replace("CHA", "Charisma")
    return f"{score} allows {plural(most.value, 'hireling')}, with {change}."
