"""Words our rulings for the ruleset in use. Their reasons are declared with their fields."""

from sheets.core.rule_text.rulings import Ruling, list_rulings, ruling
from sheets.core.working import plural
from sheets.systems.glorantha.model.ruleset import POOLS, Rules
from sheets.systems.glorantha.views.advice import listed

_SPLITTABLE = ("brawl", "melee", "parry", "missile", "dodge")
# By whether a missile can be dodged, and when it can be parried.
_MISSILES = {
    (True, "shield"): "can be dodged, or parried only with a shield",
    (True, "always"): "can be dodged or parried",
    (True, "never"): "can be dodged, but not parried",
    (False, "shield"): "cannot be dodged, and is parried only with a shield",
    (False, "always"): "can be parried, but not dodged",
    (False, "never"): "can be neither dodged nor parried",
}


def rulings(rules: Rules) -> dict[str, Ruling]:
    """The rulings in the summary's order, under the keys by which templates quote them."""
    worded = _rolling(rules) | _round(rules) | _fighting(rules) | _health(rules) | _gear(rules)
    return list_rulings(rules, worded)


def rulings_by_topic(rules: Rules) -> dict[str, list[Ruling]]:
    """The rulings in force that no house rule has replaced."""
    topics = {
        "Dice and traits": _rolling,
        "The round": _round,
        "Splits and buffs": _fighting,
        "Health": _health,
        "Equipment": _gear,
    }
    topic_of = {key: topic for topic, worded in topics.items() for key in worded(rules)}
    grouped: dict[str, list[Ruling]] = {}
    for key, one in rulings(rules).items():
        if one.text and not (one.paths and rules.changed(*one.paths)):
            grouped.setdefault(topic_of.get(key, "Others"), []).append(one)
    return grouped


def _rolling(rules: Rules) -> dict[str, Ruling]:
    tests, traits = rules.tests, rules.traits
    succeeds = "meets or beats" if tests.meeting_succeeds else "beats"
    ones = "Each 1 cancels a success." if tests.ones_cancel else "A 1 cancels nothing."
    tens = "twice" if tests.tens_twice else "only once"
    return {
        "meeting": ruling(
            f"Each die that {succeeds} the difficulty is a success.", "tests.meeting_succeeds"
        ),
        "ones": ruling(ones, "tests.ones_cancel"),
        "tens": ruling(f"A {tests.die_sides} counts {tens}.", "tests.tens_twice"),
        "sum": ruling(
            "A pool is the whole of attribute + ability.",
            reason="The author’s climbing example rolls fewer dice; we follow the stated rule.",
        ),
        "ability": ruling(
            f"An ability that is not listed is {traits.unlisted_ability}.",
            "traits.unlisted_ability",
        ),
        "attribute": ruling(
            f"An attribute that is not listed is {traits.unlisted_attribute}.",
            "traits.unlisted_attribute",
        ),
        "new_ability": ruling(
            f"A new ability costs {rules.experience.new_ability} XP.", "experience.new_ability"
        ),
        "highest": ruling(
            f"No trait but Quintessence passes {traits.highest}.",
            "traits.highest",
            reason="It leaves room for beings far greater than humans.",
        ),
        "floor": ruling(f"No pool falls below {tests.smallest_pool}.", "tests.smallest_pool"),
    }


def _round(rules: Rules) -> dict[str, Ruling]:
    turn = rules.round
    action = "is your action for the round" if turn.actions == 1 else "takes one action"
    wounds = "The leader’s wounds reduce" if turn.wounds_reduce_morale else "Wounds do not reduce"
    return {
        "level": ruling(_ties(rules), "round.ties_by_pool", "round.ties_by_attribute"),
        "missile_response": ruling(
            f"A missile {_MISSILES[turn.missiles_dodged, turn.missiles_parried]}.",
            "round.missiles_dodged",
            "round.missiles_parried",
            when=turn.counters,
        ),
        "casting": ruling(
            f"Casting a spell {action if turn.casting_is_action else 'takes no action'}.",
            "round.casting_is_action",
        ),
        "recasting": ruling(
            "A spell can be cast as often as Quintessence allows.",
            reason="The author gives casting a cost, and no other limit.",
        ),
        "amplifying": ruling(
            "To amplify a spell, roll rune + spell.",
            reason="The author gives the difficulties, but not the pool.",
            when=rules.magic.amplifying,
        ),
        "morale": ruling(
            f"Morale holds on {plural(turn.morale_successes, 'success', 'successes')}.",
            "round.morale_successes",
        ),
        "morale_wounds": ruling(f"{wounds} morale.", "round.wounds_reduce_morale"),
    }


def _ties(rules: Rules) -> str:
    winners = ["the larger pool"] * rules.round.ties_by_pool
    attribute = f"{rules.traits_of('initiative')[0]} (creatures skip this)"
    winners += [attribute] * rules.round.ties_by_attribute
    if not winners:
        return "Those who tie for initiative act at the same time."
    return (
        f"Initiative ties go to {', then '.join(winners)}. "
        "Still tied, declare in any order and act together."
    )


def _fighting(rules: Rules) -> dict[str, Ruling]:
    splitting, buffs = rules.splitting, rules.buffs
    splits = [k.capitalize() for k in POOLS if rules.pools[k].splits and splitting.skill_needed]
    off = (
        "a split pool once, before dividing" if splitting.penalties_once else "each part of a split"
    )
    shares = "must be as even as can be" if splitting.even_only else "may be uneven"
    parry = "also adds" if buffs.melee_helps_parry else "does not add"
    damage = "that attack’s damage only" if buffs.damage_follows_attack else "all damage"
    return {
        "splittable": ruling(
            _unsplittable(rules),
            *(f"pools.{key}.splits" for key in _SPLITTABLE),
            when=splits,
        ),
        "once": ruling(f"Penalties come off {off}.", "splitting.penalties_once", when=splits),
        "parries": ruling(
            "Split your attack or your parry: the other stays whole, "
            "and a split parry has a counter for each part.",
            reason="With one counter, a second parry could never be used.",
            when="Parry" in splits and rules.round.counters,
        ),
        "even": ruling(f"A split {shares}.", "splitting.even_only", when=splits),
        "parry": ruling(f"A buff to Melee {parry} to Parry.", "buffs.melee_helps_parry"),
        "follows": ruling(
            f"A buff to an attack and to Damage adds to {damage}.", "buffs.damage_follows_attack"
        ),
    }


def _unsplittable(rules: Rules) -> str:
    """The author lets attacks and parries split, so this names only the exceptions."""
    barred = [key.capitalize() for key in _SPLITTABLE if not rules.pools[key].splits]
    others = [k.capitalize() for k in POOLS if k not in _SPLITTABLE and rules.pools[k].splits]
    text = f"{listed(barred)} cannot be split." if barred else "Dodge can be split too."
    return f"{text} {listed(others)} can be split." if others else text


def _health(rules: Rules) -> dict[str, Ruling]:
    health, days = rules.health, rules.recovery
    spared = [key.capitalize() for key in POOLS if not rules.pools[key].wounds]
    unhurt = [*spared, *["morale"] * (not rules.round.wounds_reduce_morale)]
    pools = f"every pool but {listed(unhurt)}" if unhurt else "every pool"
    if len(spared) == len(POOLS):
        pools = "no combat pool"
    return {
        "track": ruling(
            f"Health levels are marked in order, down to {health.out}.",
            "health.levels",
            "health.out",
        ),
        "wounds": ruling(
            f"Only the worst wound’s penalty counts, and it comes off {pools}.",
            *(f"pools.{key}.wounds" for key in POOLS),
        ),
        "healing": ruling(
            f"Rest heals a level in {plural(days.normal_days, 'day')}.", "recovery.normal_days"
        ),
        "slow_healing": ruling(
            f"An aggravated level takes {plural(days.aggravated_days, 'day')}.",
            "recovery.aggravated_days",
        ),
        "quintessence": ruling(
            f"All Quintessence returns after {plural(days.quintessence_days, 'day')} of rest.",
            "recovery.quintessence_days",
        ),
        "extra": ruling(
            f"A creature may have extra {health.in_order[0][0]} levels.",
            reason="A large beast lasts longer, with no need for a second track.",
        ),
    }


def _gear(rules: Rules) -> dict[str, Ruling]:
    gear = rules.equipment
    takes = "removes dice" if gear.penalty_takes == "dice" else "raises the difficulty"
    add = "Gear penalties add up." if gear.penalties_add else "Only the worst gear penalty counts."
    counted = (
        "Every weapon carried" if gear.stowed_weapons_hinder else "Only what is worn or in hand"
    )
    shooting = "counts" if gear.melee_weapon_hinders_missiles else "does not count"
    bows = "the penalty of its rating" if gear.missile_weapons_hinder else "no penalty"
    plus = "attack and damage" if gear.weapon_plus == "both" else gear.weapon_plus
    return {
        "takes": ruling(f"A gear penalty {takes}.", "equipment.penalty_takes", when=gear.hinders),
        "add": ruling(add, "equipment.penalties_add", when=gear.hinders),
        "stowed": ruling(
            f"{counted} counts.", "equipment.stowed_weapons_hinder", when=gear.hinders
        ),
        "shooting": ruling(
            f"Your melee weapon {shooting} while you shoot.",
            "equipment.melee_weapon_hinders_missiles",
            when=gear.hinders and not gear.stowed_weapons_hinder,
        ),
        "bows": ruling(
            f"A missile weapon has {bows}.", "equipment.missile_weapons_hinder", when=gear.hinders
        ),
        "beyond": ruling(
            "A rating beyond the table keeps the last penalty.",
            "equipment.shield_penalties",
            reason="The author’s shields end sooner than weapons and armour do.",
            when=gear.hinders,
        ),
        "missiles": ruling(_missile_ratings(rules), "missile_ratings", when=rules.missile_ratings),
        "hands": ruling(f"Bare hands are rated {gear.bare_hands}.", "equipment.bare_hands"),
        "plus": ruling(f"A magic weapon’s bonus adds to {plus}.", "equipment.weapon_plus"),
        "likes": ruling(
            "A weapon that the table lacks is rated as the one most like it.",
            "counts_as",
            when=rules.counts_as,
        ),
    }


def _missile_ratings(rules: Rules) -> str:
    by_rating: dict[int, list[str]] = {}
    for name, rating in rules.missile_ratings.items():
        by_rating.setdefault(rating, []).append(name)
    rated = (f"{rating} for a {listed(names, 'or')}" for rating, names in by_rating.items())
    return f"The usual rating is {'; '.join(rated)}."
