"""The sentences in which Glorantha's house changes are told."""

from collections.abc import Callable
from typing import Any

from sheets.core.rule_text.change_sentences import Clause, Entries, Sentence, Wording, listed
from sheets.core.rule_text.markdown import plain
from sheets.core.working import signed
from sheets.systems.glorantha.model.ruleset import POOLS, Rules
from sheets.systems.glorantha.views.descriptions import ruleset_items

RAISED_TRAITS = {
    "attribute": "an attribute",
    "ability": "an ability",
    "quintessence": "Quintessence",
    "spirit_spell": "a spirit spell",
    "willpower": "Willpower",
    "virtue": "a virtue",
    "essence": "Essence",
    "cult_rune": "a rune of your cult",
    "other_rune": "any other rune",
}


def _formula(pool: str) -> Callable[[Rules], str]:
    return lambda rules: f"{pool.capitalize()} rolls {' + '.join(rules.traits_of(pool))}"


def _weapon_plus(rules: Rules) -> str:
    plus = rules.equipment.weapon_plus
    return f"A weapon’s bonus adds to {'attack and damage' if plus == 'both' else plus}"


def _gear_penalty(rules: Rules) -> str:
    takes_dice = rules.equipment.penalty_takes == "dice"
    return f"A gear penalty {'removes dice' if takes_dice else 'raises the difficulty'}"


def _ties_by_attribute(rules: Rules) -> str:
    wins = "wins" if rules.round.ties_by_attribute else "does not win"
    return f"The higher {rules.traits_of('initiative')[0]} {wins} tied initiative"


_PARRIED = {
    "shield": "A missile can be parried only with a shield",
    "always": "A missile can be parried without a shield",
    "never": "A missile cannot be parried",
}

_ROLLING: dict[str, Sentence] = {
    "tests.die_sides": "Each die is a d{now}",
    "tests.difficulty": "The usual difficulty is {now}",
    "tests.meeting_succeeds": (
        "A die that equals the difficulty succeeds",
        "A die must beat the difficulty to succeed",
    ),
    "tests.ones_cancel": ("Each 1 cancels a success", "A 1 cancels nothing"),
    "tests.tens_twice": ("A die’s top face counts twice", "A die’s top face counts only once"),
    "tests.smallest_pool": "No pool falls below {now:die/dice}",
    "tests.degrees.*": ("A result is {0} with {now:success/successes}", "No result is called {0}"),
    "round.initiative_difficulty": "Initiative is rolled at difficulty {now}",
    "round.actions": "Each combatant has {now:action} in a round",
    "round.counters": "Each combatant has {now:counter} in a round",
    "round.protect_difficulty": "Protecting an ally is at difficulty {now}",
    "round.ties_hit": ("An attack that ties with the response hits", "An attack that ties misses"),
    "round.aggravated_at": "Losing {now:level} to one blow is aggravated",
    "round.death_check": "The check for death is: {now}",
    "round.failed_morale": "When morale fails: {now}",
    "round.ties_by_pool": (
        "The larger pool wins tied initiative",
        "The larger pool does not win tied initiative",
    ),
    "round.ties_by_attribute": _ties_by_attribute,
    "round.missiles_dodged": ("A missile can be dodged", "A missile cannot be dodged"),
    "round.missiles_parried": lambda rules: _PARRIED[rules.round.missiles_parried],
    "round.casting_is_action": (
        "Casting a spell takes an action",
        "Casting a spell takes no action",
    ),
    "round.morale_successes": "Morale holds on {now:success/successes}",
    "round.wounds_reduce_morale": (
        "The leader’s wounds reduce morale",
        "Wounds do not reduce morale",
    ),
    **{f"pools.{pool}": _formula(pool) for pool in POOLS},
    "pools.*.splits": ("The {0} pool may be split", "The {0} pool cannot be split"),
    "pools.*.wounds": ("Wounds reduce the {0} pool", "Wounds do not reduce the {0} pool"),
    "splitting.skill_needed.*": (
        "Splitting a pool into {0} takes an ability of {now}",
        "No pool splits into {0}",
    ),
    "splitting.penalties_once": (
        "Penalties come off once, before a pool is split",
        "Penalties come off each part of a split pool",
    ),
    "splitting.even_only": ("A split must be as even as can be", "A split may be uneven"),
    "buffs.melee_helps_parry": (
        "A buff to Melee also adds to Parry",
        "A buff to Melee does not add to Parry",
    ),
    "buffs.damage_follows_attack": (
        "A buff to an attack and to Damage adds only to that attack’s damage",
        "A buff to an attack and to Damage adds to all damage",
    ),
    "health.levels.*": ("The penalty for being {0} is {now}", "There is no {0} health level"),
    "health.out": "The last health level is called {now}",
    "magic.spirit_cost": "A spirit spell costs {now} Quintessence",
    "magic.amplifying.*": (
        "Amplifying through a {0} rune is at difficulty {now}",
        "A {0} rune does not amplify",
    ),
    "magic.rune_cost": ("A rune spell costs {now} Quintessence", "Rune magic has no stated cost"),
}

_GEAR: dict[str, Sentence] = {
    **{
        f"equipment.{kind}_penalties.*": (
            f"The penalty for {words} from rating {{0}} is {{now}}",
            f"No new penalty starts for {words} at rating {{0}}",
        )
        for kind, words in (("weapon", "a weapon"), ("armour", "armour"), ("shield", "a shield"))
    },
    "equipment.hinders": ("Heavy gear hinders {now}", "Heavy gear hinders nothing"),
    "equipment.penalty_takes": _gear_penalty,
    "equipment.penalties_add": ("Gear penalties add up", "Only the worst gear penalty counts"),
    "equipment.stowed_weapons_hinder": (
        "Weapons that are put away still hinder you",
        "Weapons that are put away do not hinder you",
    ),
    "equipment.melee_weapon_hinders_missiles": (
        "Your melee weapon hinders your shooting",
        "Your melee weapon does not hinder your shooting",
    ),
    "equipment.missile_weapons_hinder": (
        "A missile weapon has the penalty of its rating",
        "A missile weapon has no penalty",
    ),
    "equipment.weapon_plus": _weapon_plus,
    "equipment.bare_hands": "Bare hands are rated {now}",
    "counts_as.*": ("The {0} is rated as the {now}", "The {0} has no usual rating"),
    "missile_ratings.*": ("The usual {0} is rated {now}", "The {0} has no usual rating"),
    # These say how a file is read, and change no rule.
    "weapon_words": lambda _: "",
    "other_names": lambda _: "",
}

_CHARACTERS: dict[str, Sentence] = {
    "traits.human_best": "A human has at most {now:dot} in a trait",
    "traits.highest": "No being has more than {now:dot} in a trait",
    "traits.unlisted_ability": "An ability that is not on your sheet is {now}",
    "traits.unlisted_attribute": "An attribute that is not on your sheet is {now}",
    "attributes.*": ("{0} is an attribute, in the group {now}", "{0} is not an attribute"),
    "abilities.*": ("{0} is an ability, among the {now}", "{0} is not one of the usual abilities"),
    "runes.*": ("{0} is a rune, among the {now}", "There is no {0} rune"),
    "virtues": ("The usual virtues are {now}", "Each culture names its own virtues"),
    "creation.free_dots": "A new character has {now:free dot} in each attribute",
    "creation.attribute_dots": "A new character shares {now:/} dots among the attributes’ groups",
    "creation.ability_dots": "A new character shares {now:/} dots among the abilities’ groups",
    "creation.highest_ability": "Before freebie points, no ability is above {now}",
    "creation.essence": "A new character has Essence {now}",
    "creation.rune_dots": "A new character has {now:dot} of runes",
    "creation.needs_an_element": (
        "A new character needs an elemental rune",
        "A new character needs no elemental rune",
    ),
    "creation.runes_within_essence": (
        "A new character’s runes stop at Essence",
        "A new character’s runes may pass Essence",
    ),
    "creation.spirit_magic_dots": "A new character has {now:dot} of spirit magic",
    "creation.virtue_dots": "A new character has {now:dot} of virtues",
    "creation.background_dots": "A new character has {now:dot} of backgrounds",
    "creation.freebie_points": "A new character has {now:freebie point}",
    "creation.freebie_costs.*": "Each {0} dot costs {now:freebie point}",
    **{
        f"experience.per_dot.{key}": f"Raising {trait} costs {{now}} XP for each dot that it has"
        for key, trait in RAISED_TRAITS.items()
    },
    "experience.new_ability": "A new ability costs {now} XP",
    "experience.new_rune": "A new rune costs {now} XP",
    "recovery.normal_days": "A health level heals in {now:day} of rest",
    "recovery.aggravated_days": "An aggravated level heals in {now:day} of rest",
    "recovery.quintessence_days": "All Quintessence returns after {now:day} of rest",
}


def _features(features: list[dict[str, Any]]) -> str:
    names = (
        one["name"] + (f" (from Essence {one['essence']})" if one.get("essence") else "")
        for one in features
    )
    return f"gives {listed(list(names))}" if features else ""


def _buff(dice: dict[str, Any]) -> str:
    gains = {pool.capitalize(): dice.get(pool) for pool in POOLS} | dice.get("traits", {})
    words = [f"{name} {signed(gain)}" for name, gain in gains.items() if gain]
    return f"gives {listed(words)} for each dot" if words else ""


def _new_item(rules: Rules, name: str) -> str:
    item = next(one for one in ruleset_items(rules) if one.name == name)
    return item.effect and f"It gives {item.effect}" + " while it is in use" * (not item.active)


_EQUIPMENT: dict[str, Clause] = {
    "rating": "is rated {now}",
    "penalty": ("has a penalty of {now}", "has the penalty of its rating"),
    "missile": ("is a missile weapon", "is not a missile weapon"),
    "brawl": ("attacks with Brawl", "does not attack with Brawl"),
    "aggravated": "does aggravated damage",
}
_DESCRIBED: dict[str, Clause] = {
    "also": "is also called {now:or}",
    "text": lambda text: f"reads: {' '.join(plain(text).split())}",
}
_SPELL: dict[str, Clause] = {
    **_DESCRIBED,
    "kind": "is {now} magic",
    "range": "has the range “{now}”",
    "duration": "lasts {now}",
    "cost": ("costs {now} Quintessence", "has the usual cost"),
    "buff": _buff,
    **{f"buff.{pool}": f"gives {pool.capitalize()} {{now:+}} for each dot" for pool in POOLS},
    "buff.traits": lambda traits: _buff({"traits": traits}),
    "buff.traits.*": "gives {0} {now:+} for each dot",
    "buff.weapon": "helps only the {now}",
}
_ITEM: dict[str, Clause] = {
    **_DESCRIBED,
    **{pool: f"gives {pool.capitalize()} {{now:+}}" for pool in POOLS},
    "traits.*": "gives {0} {now:+}",
    "weapon": "helps only the {now}",
    "per_plus": "does this for each plus",
    "active": ("is always at work", "works only while it is in use"),
}
_CULT: dict[str, Clause] = {
    "runes": "has the runes {now}",
    "virtues": "honours {now}",
    "spells": "teaches {now}",
    "features": _features,
}
_RACE: dict[str, Clause] = {"highest": "may reach {now:dot} in a trait", "features": _features}

WORDING: Wording = {
    **_ROLLING,
    **_GEAR,
    **_CHARACTERS,
    "weapons": Entries("weapon", clauses=_EQUIPMENT),
    "armour": Entries("kind of armour", clauses=_EQUIPMENT),
    "shields": Entries("shield", clauses=_EQUIPMENT),
    "cults": Entries("cult", "The cult of {}", _CULT),
    "races": Entries("race", clauses=_RACE),
    "spells": Entries("spell", "{}", _SPELL, untold=("also", "text", "range", "duration")),
    "items": Entries("item", clauses=_ITEM, told=_new_item, is_treasure=True),
    "bestiary": Entries("creature", untold=("*",)),
}
