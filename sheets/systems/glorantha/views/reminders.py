"""Words the rules on the back of a sheet. A character's own dice are on the front, and not here."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sheets.core.rule_declarations import Origin
from sheets.core.rule_text.advice import Advice, with_house_rules
from sheets.core.working import plural, signed
from sheets.systems.glorantha.model.ruleset import POOLS, Rules, weapon_kind
from sheets.systems.glorantha.rules.combat.loadout import Loadout
from sheets.systems.glorantha.rules.combat.pools import Pool
from sheets.systems.glorantha.rules.magic.spells import SCHOOLS, known_spells
from sheets.systems.glorantha.views.advice import (
    allowance,
    hit_rule,
    listed,
    success_rule,
    unwounded,
)


class Clause(NamedTuple):
    text: str
    origin: Origin = "source"
    # Whether it is the storyteller's business, which our sheet leaves to the handout.
    aside: bool = False


@dataclass(frozen=True)
class Reminder:
    heading: str
    clauses: tuple[Clause, ...]

    @property
    def brief(self) -> tuple[Clause, ...]:
        """The clauses that a player needs. What a house rule has changed is always one."""
        return tuple(one for one in self.clauses if not one.aside or one.origin == "house")

    @property
    def advice(self) -> Advice:
        """The reminder as one paragraph, with one origin for the whole."""
        origins = {clause.origin for clause in self.clauses}
        text = " ".join(clause.text for clause in self.clauses)
        if "house" in origins:
            return Advice(self.heading, text, "house")
        return Advice(self.heading, text, "ruling" if "ruling" in origins else "source")


@dataclass(frozen=True)
class Reminders:
    # Which dice succeed, and what a wound penalty comes off. These two stand on the front.
    success: Clause
    penalty: Clause
    # The steps of a round, in order.
    round: tuple[Reminder, ...]
    others: tuple[Reminder, ...]
    # None for someone whom nothing hinders.
    heavy_gear: Reminder | None
    house: tuple[Advice, ...]

    @property
    def advice(self) -> tuple[Advice, ...]:
        rolling, wounds, *others = self.others
        rolling = _reminder(rolling.heading, self.success, *rolling.clauses)
        wounds = _reminder(wounds.heading, self.penalty, *wounds.clauses)
        every = (rolling, *self.round, wounds, self.heavy_gear, *others)
        return (*(one.advice for one in every if one), *self.house)

    @property
    def origins(self) -> set[Origin]:
        every = (*self.round, *self.others, self.heavy_gear)
        own = (clause.origin for one in every if one for clause in one.clauses)
        return {
            self.success.origin,
            self.penalty.origin,
            *own,
            *(rule.origin for rule in self.house),
        }


def reminders(loadout: Loadout, pools: Mapping[str, Pool]) -> Reminders:
    """The rules that apply to one character."""
    character, rules = loadout.character, loadout.rules
    kinds = {held.kind for held in loadout.weapons} | {"brawl", "dodge"}
    splits = any(weapon_kind(key) in kinds and pools[key].splits for key in POOLS)
    known = known_spells(character, rules)
    costs = {
        school: {one.cost for one in known if SCHOOLS[one.field] == school}
        for school in SCHOOLS.values()
    }
    return Reminders(
        _success(rules),
        _penalty(rules),
        (
            _initiative(pools["initiative"].harder, rules),
            _declaring(rules),
            *_after_declaring("melee" in kinds, rules),
        ),
        (_rolling(rules), _wounds(rules), *_magic(costs, rules), *[_splitting("", rules)] * splits),
        _heavy_gear(loadout),
        with_house_rules((), rules, rules.kinds_of(character.cult, character.race)),
    )


def reminders_for_anyone(who_splits: str, rules: Rules) -> Reminders:
    """The rules on a blank sheet. `who_splits` is empty if nobody may."""
    costs: dict[str, set[int | None]] = {
        "spirit": {rules.magic.spirit_cost},
        "rune": {rules.magic.rune_cost},
    }
    return Reminders(
        _success(rules),
        _penalty(rules),
        (
            _initiative(0, rules),
            _declaring(rules),
            *_after_declaring(True, rules),
        ),
        (
            _rolling(rules),
            _wounds(rules),
            *_magic(costs, rules),
            *[_splitting(who_splits, rules)] * bool(who_splits),
        ),
        _gear_penalties(rules),
        with_house_rules((), rules),
    )


def _clause(rules: Rules, text: str, *paths: str) -> Clause:
    """A clause with the origin of the first path, unless house rules have changed any of them."""
    return Clause(text, rules.origin_of(*paths))


def _aside(clause: Clause) -> Clause:
    return clause._replace(aside=True)


def _reminder(heading: str, *clauses: Clause) -> Reminder:
    return Reminder(heading, tuple(clause for clause in clauses if clause.text))


def _success(rules: Rules) -> Clause:
    fields = ("meeting_succeeds", "difficulty", "die_sides", "tens_twice", "ones_cancel")
    return _clause(rules, success_rule(rules), *(f"tests.{field}" for field in fields))


def _penalty(rules: Rules) -> Clause:
    spared = unwounded(rules)
    if not any(rules.health.levels.values()) or not any(rules.pools[key].wounds for key in POOLS):
        return Clause("")
    text = "Your worst penalty comes off "
    text += f"all but {listed(spared)}" if spared else "every pool"
    if rules.splitting.skill_needed:
        once = rules.splitting.penalties_once
        text += ", before splitting" if once else ", and off each part of a split"
    paths = ("splitting.penalties_once", *(f"pools.{key}.wounds" for key in POOLS))
    return _clause(rules, f"{text}.", *paths, "round.wounds_reduce_morale")


def _rolling(rules: Rules) -> Reminder:
    degrees = rules.tests.degrees_in_order
    scale = [f"{count} is {name}" for name, count in degrees[1:]]
    first = [f"{plural(count, 'success', 'successes')} is {name}" for name, count in degrees[:1]]
    usual = f"The usual difficulty is {rules.tests.difficulty}."
    return _reminder(
        "Rolling",
        _aside(_clause(rules, usual, "tests.difficulty")),
        Clause("Hard tasks raise the difficulty, and easy tasks lower it."),
        _clause(
            rules,
            f"{listed(first + scale)}.".replace(" ", "\xa0", 1) if first else "",
            "tests.degrees",
        ),
    )


def _initiative(harder: int, rules: Rules) -> Reminder:
    round_ = rules.round
    roll = f"Roll at difficulty {round_.initiative_difficulty + harder}, and count your successes."
    breakers = ["the larger pool"] * round_.ties_by_pool
    attribute = rules.traits_of("initiative")[0]
    breakers += [f"the higher {attribute} if both have it"] * round_.ties_by_attribute
    ties = "Those who tie act together."
    if breakers:
        ties = f"A tie goes to {', then '.join(breakers)}; failing that, act together."
    return _reminder(
        "Initiative",
        _clause(rules, roll, "round.initiative_difficulty"),
        _aside(_clause(rules, ties, "round.ties_by_pool", "round.ties_by_attribute")),
    )


def _declaring(rules: Rules) -> Reminder:
    return _reminder(
        "Declaring",
        Clause("Declare from the lowest result up."),
        _clause(rules, f"You have {allowance(rules)}.", "round.actions", "round.counters"),
        Clause("If attacked, say at once if you counter." if rules.round.counters else ""),
    )


def _splitting(who_splits: str, rules: Rules) -> Reminder:
    shares = "as even as they can be" if rules.splitting.even_only else "of any size"
    counters = ", and each part of a parry is a counter" * bool(rules.round.counters)
    return _reminder(
        "Splitting",
        Clause("Before anyone declares, split your attack or your parry."),
        _clause(rules, f"The parts are {shares}{counters}.", "splitting.even_only"),
        Clause("The other pool stays whole.", "ruling", aside=True),
        _clause(rules, who_splits, "splitting.skill_needed"),
        Clause("Bonus dice add to each part."),
    )


def _after_declaring(can_parry: bool, rules: Rules) -> Iterator[Reminder]:
    round_ = rules.round
    if round_.counters:
        yield _defending(can_parry, rules)
    yield _reminder(
        "Attacking",
        Clause("Act from the highest result down."),
        _clause(rules, f"You hit {hit_rule(rules)}.", "round.ties_hit"),
        Clause("A target who spends no counter rolls no response."),
    )
    aggravated = (
        f"Losing {round_.aggravated_at} or more to one blow, or any to fire, acid or some magic, "
        "is aggravated."
    )
    yield _reminder(
        "Being hit",
        Clause("Roll Soak. Each damage success beyond yours costs a level."),
        _clause(rules, aggravated, "round.aggravated_at"),
    )
    passes = plural(round_.morale_successes, "success passes", "successes pass")
    how = f" ({round_.death_check})" * rules.changed("round.death_check")
    death = f"Anyone {rules.health.out} checks for death{how}."
    yield _reminder(
        "Round’s end",
        _clause(rules, death, "round.death_check"),
        Clause("Each leader rolls Willpower for morale."),
        _aside(_clause(rules, f"{passes}.", "round.morale_successes")),
        _aside(_clause(rules, f"On a failure: {round_.failed_morale}.", "round.failed_morale")),
    )


def _defending(can_parry: bool, rules: Rules) -> Reminder:
    round_ = rules.round
    responses = listed(["Parry"] * can_parry + ["Dodge", "Brawl"], "or")
    parried = {"shield": ["parried only with a shield"], "always": ["parried"], "never": []}
    ways = ["dodged"] * round_.missiles_dodged + parried[round_.missiles_parried]
    missile = f"A missile can be {', or '.join(ways)}." if ways else "Nothing stops a missile."
    ally = f"Or protect a nearby ally at {round_.protect_difficulty}."
    return _reminder(
        "Defending",
        Clause(f"Counter with {responses} at the usual difficulty."),
        _clause(rules, ally, "round.protect_difficulty"),
        _clause(rules, missile, "round.missiles_dodged", "round.missiles_parried"),
    )


def _wounds(rules: Rules) -> Reminder:
    days = rules.recovery
    healing = (
        f"Rest heals a level in {plural(days.normal_days, 'day')}, "
        f"or an aggravated one in {days.aggravated_days}."
    )
    return _reminder(
        "Wounds",
        Clause("A penalty counts at once, even in mid-round."),
        _clause(rules, healing, "recovery.normal_days", "recovery.aggravated_days"),
    )


def _heavy_gear(loadout: Loadout) -> Reminder | None:
    rules = loadout.rules
    terms = loadout.hindrances(loadout.in_hand)
    varies = any(loadout.hindrances(held) != terms for held in (*loadout.weapons, loadout.hands))
    if not rules.hindered_attributes or not (terms or varies):
        return None
    size, rolls = -sum(term.value for term in terms), f"{listed(rules.hindered_attributes)} rolls"
    names = listed(term.label for term in terms) if len(terms) <= 3 else "arms and armour"
    if not terms:
        text = f"A heavy weapon hinders {rolls} while it is in hand."
    elif rules.equipment.penalty_takes == "dice":
        text = f"{rolls} lose {plural(size, 'die', 'dice')} to your {names}."
    else:
        text = f"{rolls} are at difficulty {signed(size)} for your {names}."
    return _reminder(
        "Heavy gear",
        _clause(rules, text, "equipment.penalty_takes", "equipment"),
        Clause("Your combat dice include this." if terms else ""),
    )


def _gear_penalties(rules: Rules) -> Reminder | None:
    gear = rules.equipment
    tables = {
        "weapon": gear.weapon_penalties,
        "armour": gear.armour_penalties,
        "shield": gear.shield_penalties,
    }
    rows = [
        f"{kind} " + ", ".join(f"{signed(size)} at {rating}" for rating, size in sorted(of.items()))
        for kind, of in tables.items()
        if of
    ]
    if not rows or not rules.hindered_attributes:
        return None
    text = f"Gear penalty on {listed(rules.hindered_attributes)}, by rating: {'; '.join(rows)}."
    paths = (f"equipment.{kind}_penalties" for kind in tables)
    return _reminder("Heavy gear", _clause(rules, text, *paths, "equipment.hinders"))


def _magic(costs: Mapping[str, Iterable[int | None]], rules: Rules) -> Iterator[Reminder]:
    """`costs` are those of the spells known, by school."""
    if not any(costs.values()):
        return
    prices = []
    for school, cost in (("spirit", rules.magic.spirit_cost), ("rune", rules.magic.rune_cost)):
        if costs[school] and cost is not None:
            unless = " unless marked" if set(costs[school]) != {cost} else ""
            text = f"A {school} spell costs {cost} Quintessence{unless}."
            prices.append(_clause(rules, text, f"magic.{school}_cost"))
    takes = "takes an action" if rules.round.casting_is_action else "takes no action"
    casting = f"Casting {takes}, and a spell is not used up."
    unpriced = ", and rune magic’s cost" * (None in costs["rune"])
    yield _reminder(
        "Magic",
        *prices,
        _clause(rules, casting, "round.casting_is_action"),
        Clause(f"Storyteller’s call: any roll to cast or resist{unpriced}.", aside=True),
    )
