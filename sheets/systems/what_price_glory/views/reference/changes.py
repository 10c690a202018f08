"""The sentences in which What Price Glory's house changes are told."""

from collections.abc import Callable
from typing import Any

from sheets.core.rule_text.change_sentences import Clause, Entries, Sentence, Wording, listed
from sheets.core.rule_text.markdown import plain
from sheets.core.working import figure, plural, signed
from sheets.systems.what_price_glory.model import armour_styles
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, PACKETS, Rules
from sheets.systems.what_price_glory.rules.character.advancement import save_shift_text
from sheets.systems.what_price_glory.views.reference import talent_tables
from sheets.systems.what_price_glory.views.reference.class_tables import by_score, strength_bonus
from sheets.systems.what_price_glory.views.reference.grid import bands


def _by_score(
    words: str, table: Callable[[Rules], dict[int, int] | None], unit: str = ""
) -> Callable[[Rules], str]:
    def sentence(rules: Rules) -> str:
        steps = by_score(table(rules) or {0: 0}, rules, unit)
        return f"{words} {f'by {listed(steps)}' if steps else 'not at all'}"

    return sentence


def _by_roll(words: str, table: Callable[[Rules], dict[int, Any]]) -> Callable[[Rules], str]:
    def sentence(rules: Rules) -> str:
        rows = zip(table(rules).values(), bands(table(rules), 3), strict=True)
        return f"{words} {listed([f'{result} at {roll}' for result, roll in rows])}"

    return sentence


def _strength(rules: Rules) -> str:
    said = [f"{what} by {listed(steps)}" for what, steps in strength_bonus(rules).items()]
    return f"Strength changes {listed(said) or 'nothing in melee'}"


def _load(rules: Rules) -> str:
    rates = [f"{move} up to {figure(load)}" for load, move in rules.load.move_up_to.items()]
    return f"Move, by load in coins, is {listed(rates)}"


def _bonuses(rules: Rules) -> str:
    steps = [armour_styles.bonus_text(bonus, rules) for bonus in rules.attack.bonuses]
    return f"The attack bonus rises through {listed(steps)}"


def _surprise(rules: Rules) -> str:
    rule = rules.adventuring.surprise
    return (
        f"Surprise has {rule.up_to} chances in {rule.die}, at {rule.nearest}–{rule.farthest} feet; "
        f"otherwise monsters are sighted at {rule.nearest_sighting}–{rule.farthest_sighting} feet"
    ).replace(" 1 chances", " 1 chance")


def _starting_gold(rules: Rules) -> str:
    money = rules.adventuring.money
    dice = f"{money.starting_dice}d{money.starting_die}"
    return f"A character starts with {dice} × {figure(money.starting_times)} gold"


def _combat_move(rules: Rules) -> str:
    line = rules.sequence.combat_move
    formula = f"{line.base_feet} + Move × {line.feet} ÷ {line.per_move}"
    return f"Combat Move is {formula} feet, to the nearest {line.round_to}"


def _choice(words: str, value: Callable[[Rules], str], **said: str) -> Callable[[Rules], str]:
    return lambda rules: f"{words} {said[value(rules)]}"


_FIGHTING: dict[str, Sentence] = {
    **{
        f"packets.{key}": (f"The {name} packet is in use", f"The {name} packet is not in use")
        for key, name in PACKETS.items()
    },
    "hit_points.rest_per_level": "A turn of rest restores {now} Fatigue for each level",
    "hit_points.turn_minutes": "A turn of rest takes {now:minute}",
    "hit_points.rest_stops_at_maximum": (
        "Rest stops at full Fatigue",
        "Rest may lift Fatigue past its maximum",
    ),
    "hit_points.rest_at_deaths_door": (
        "A short rest restores Fatigue even at Death’s Door",
        "A short rest restores no Fatigue at Death’s Door",
    ),
    "hit_points.con_adjustment": _by_score(
        "Constitution changes a character’s first hit points", lambda r: r.hit_points.con_adjustment
    ),
    "hit_points.first_level_fatigue": (
        "At level 1, part of Vitality counts as Fatigue",
        "At level 1, every hit point is Vitality",
    ),
    "hit_points.first_level_divisor": "Fatigue at level 1 is Vitality divided by {now}",
    "hit_points.first_level_rounding": "Fatigue at level 1 is rounded {now}",
    "damage.die": "Damage is rolled on a d{now}",
    "damage.magic_weapon_dice": "A magic weapon adds {now:die/dice} to the damage roll",
    "damage.other_six_adds": "Each other damage die that shows its top face adds {now}",
    "damage.reroll": (
        "A kept top face is rolled again",
        "A damage die is never rolled again",
    ),
    "damage.reroll_from": "A damage die that is rolled again adds on {now} or more",
    "damage.reroll_adds": "A good second roll of the damage die adds {now}",
    "damage.monster_most_dice": "A monster rolls at most {now:die/dice} of damage",
    "damage.monster_dice": _choice(
        "A monster",
        lambda r: r.damage.monster_dice,
        summed="adds up its damage dice",
        best="keeps its highest damage die",
    ),
    "damage.magic_adds_to_attack": (
        "A magic weapon’s plus adds to the attack roll",
        "A magic weapon’s plus does not add to the attack roll",
    ),
    "damage.magic_adds_to_damage": (
        "A magic weapon’s plus adds to damage",
        "A magic weapon’s plus does not add to damage",
    ),
    "damage.minimum": "A hit does at least {now:point}",
    "damage.stated_applies_when_off": (
        "Without the Damage packet, a weapon’s or monster’s own damage still counts",
        "Without the Damage packet, every weapon and monster does the same damage",
    ),
    "death.points_per_level": "Death’s Door reaches {now:point} below 0 for each level",
    "sequence.seconds": "A sequence lasts {now:second}",
    "sequence.combat_move": _combat_move,
    "initiative.missiles": "Missiles act in this order: {now:then}",
    "initiative.melee_ranges": "Melee weapons act in this order: {now:then}",
    "initiative.high_dexterity": "Dexterity is High from {now}",
    "initiative.low_dexterity": "Dexterity is Low up to {now}",
    "initiative.speeds": "Weapon speeds act in this order: {now:then}",
    "initiative.no_speed": ("These missiles have no speed: {now}", "Every missile has a speed"),
    "initiative.usual_speed": "A weapon with no speed of its own is {now}",
    "initiative.move_and_magic_by": _choice(
        "Movement and Magic go in order of",
        lambda r: r.initiative.move_and_magic_by,
        weapon="the weapon in hand",
        dexterity="Dexterity band",
    ),
    "initiative.crossbows_reload": (
        "A crossbow shoots only every other time, since it must be reloaded",
        "A crossbow needs no time to reload",
    ),
    "initiative.side_die": "Without the Initiative packet, each side rolls a d{now} to act first",
    "engagement.feet": "An attack from within {now:foot/feet} engages its target",
    "engagement.free_attack": "The free attack on one who disengages is at {now:+}",
    "attack.die": "Attacks and saving throws are rolled on a d{now}",
    "attack.target": "Before armour class and bonuses, an attack needs {now}",
    "attack.lowest_roll": "The roll needed to hit is never below {now}",
    "attack.bonuses": _bonuses,
    "attack.monster_bonuses": lambda _: "Monsters have other attack bonuses: see the referee",
    "attack.unarmed": "An unarmed character attacks with {now}",
    "attack.monster_unarmed": "An unarmed monster attacks with {now}",
    "armour_class.ascending": (
        "Armour class counts upwards: your roll and bonus must reach it",
        "Armour class counts downwards",
    ),
    "armour_class.unarmoured": lambda r: (
        f"With no armour, armour class is {armour_styles.class_text(r.armour_class.unarmoured, r)}"
    ),
    "armour_class.best_printed": lambda r: (
        "The attack tables go as far as armour class "
        + armour_styles.class_text(r.armour_class.best_printed, r)
    ),
    "armour_class.per_magic_plus": "Each magic plus makes armour class {now} better",
    "saves": "The saving throws are {now}",
    "turning.dice": "Turning undead rolls {now:die/dice}",
    "turning.die": "Each die for turning undead is a d{now}",
    "turning.top_level": "For turning undead, levels count up to {now}",
    "turning.needs": (
        "Undead of your own rank, and each rank above it, are turned on {now:then}",
        "Undead of your own rank or above cannot be turned",
    ),
    "turning.turns_within": "Undead up to {now:rank} below your level are turned, not destroyed",
    "turning.step": "Undead are turned in the {now} step",
    "turning.undead.*": ("For turning, the {0} has rank {now}", "The {0} cannot be turned"),
    "monsters.saves_as": "A monster saves as a {now}",
    "monsters.other_save_names.*": (
        "Against {0}, the saving throw is {now}",
        "There is no usual saving throw against {0}",
    ),
    "monsters.average_rounding": "A monster’s average hit points are rounded {now}",
    # These choose what is printed, and change no rule.
    "monsters.common": lambda _: "",
    "monsters.our_own": lambda _: "",
}

_CHARACTERS: dict[str, Sentence] = {
    "abilities.lowest": "The lowest ability score is {now}",
    "abilities.highest": "The highest ability score is {now}",
    "abilities.missile_bonus": _by_score(
        "Dexterity changes missile attacks", lambda r: r.abilities.missile_bonus
    ),
    "abilities.xp_percent": _by_score(
        "The prime requisite changes experience", lambda r: r.abilities.xp_percent, "%"
    ),
    **dict.fromkeys(
        (f"abilities.strength_{key}" for key in ("bonus", "attack", "damage")), _strength
    ),
    "load.move_up_to": _load,
    "load.overloaded_move": "An overloaded character has Move {now}",
    "load.gear": "All other gear together weighs {now:coin}",
    "load.usual_weapon": "A weapon with no weight of its own weighs {now:coin}",
    "load.count_money": ("Coins count towards load", "Coins do not count towards load"),
    "advancement.highest_level": "The highest level is {now}",
    "advancement.hit_die": "A hit die is a d{now}",
    "advancement.keep_last_title": (
        "Past the last title, a character keeps it",
        "Past the last title, a character has none",
    ),
    "two_classes.values": _choice(
        "A character with two classes uses",
        lambda r: r.two_classes.values,
        best="the better value of each kind",
        first="the first class’s values",
    ),
    "two_classes.level": _choice(
        "With two classes, the level that counts is",
        lambda r: r.two_classes.level,
        highest="the higher",
        lowest="the lower",
        sum="the two added together",
    ),
}

_ADVENTURING: dict[str, Sentence] = {
    "hirelings.most": _by_roll(
        "By Charisma, the most hirelings is", lambda r: r.adventuring.hirelings.most
    ),
    "hirelings.loyalty": _by_score(
        "Charisma changes loyalty", lambda r: r.adventuring.hirelings.loyalty
    ),
    "hirelings.loyalty_dice": "Loyalty is rolled on {now:die/dice}",
    "hirelings.loyalty_die": "Each die for loyalty is a d{now}",
    "hirelings.morale": _by_roll(
        "By loyalty, a hireling’s morale is:", lambda r: r.adventuring.hirelings.morale
    ),
    "healing.days_per_point": "Healing 1 point takes {now:day} of full rest",
    "reactions.dice": "A reaction is rolled on {now:die/dice}",
    "reactions.die": "Each die for a reaction is a d{now}",
    "reactions.monsters": _by_roll(
        "A monster’s reaction is:", lambda r: r.adventuring.reactions.monsters
    ),
    "reactions.offers": _by_roll(
        "The answer to an offer of service is:", lambda r: r.adventuring.reactions.offers
    ),
    "surprise": _surprise,
    **dict.fromkeys((f"money.starting_{key}" for key in ("dice", "die", "times")), _starting_gold),
    "money.to_a_gold_piece.*": ("A gold piece is worth {now} {0}", "There are no {0} pieces"),
    "money.holds.*": ("A {0} holds {now:coin}", "A {0} has no stated size"),
    "prices.*.*": ("The price of {1} is {now:gold piece}", "There is no price for {1}"),
}


def _better(what: str) -> Callable[[int], str]:
    def clause(gain: int) -> str:
        return f"makes {what} {abs(gain)} {'better' if gain > 0 else 'worse'}" if gain else ""

    return clause


def _saves(gain: Any) -> str:
    gains = gain if isinstance(gain, dict) else {"all": gain}
    named = {"every save" if k == "all" else f"saves against {k}": v for k, v in gains.items()}
    return listed([_better(what)(change) for what, change in named.items() if change])


def _abilities(changes: dict[str, int]) -> str:
    words = [f"{ABILITIES[key]} {signed(change)}" for key, change in changes.items() if change]
    return f"gives {listed(words)}" if words else ""


def _level_limits(limits: dict[str, int]) -> str:
    words = [f"a {name} up to level {level}" for name, level in limits.items()]
    return f"may be {listed(words, 'or')}" if words else ""


def _named(noun: str, names: list[str]) -> str:
    return f"has the {noun}{'s' * (len(names) > 1)} {listed(names)}" if names else ""


def _features(features: list[dict[str, Any]]) -> str:
    levels = ((one["name"], one["level"]) for one in features)
    return _named("feature", [name + f" (from level {n})" * (n > 1) for name, n in levels])


def _new_class(rules: Rules, name: str) -> str:
    entry = rules.classes[name]
    given = entry.model_dump(mode="json", include={"features"})
    clauses = [
        f"starts with {plural(entry.vit, 'hit point')} before Constitution",
        "turns undead" * entry.turns_undead,
        "casts spells" * any(level.spells for level in entry.levels.values()),
    ]
    gifts = (_features(given["features"]), _named("skill", list(entry.skills)))
    sentences = [
        f"Its prime requisite is {ABILITIES[entry.prime_requisite]}.",
        f"It {listed(list(filter(None, clauses)))}.",
        talent_tables.talent_tables(entry, rules).limits,
        *(f"It {gift}." for gift in gifts if gift),
    ]
    return " ".join(filter(None, sentences))


_ALSO: dict[str, Clause] = {"also": "is also called {now:or}"}
_ADJUSTMENTS: dict[str, Clause] = {
    **_ALSO,
    "armour_class": _better("armour class"),
    "saves": _saves,
    "saves.*": "changes saves against {0} by {now:+}",
    "attack": "gives {now:+} to hit",
    "damage": "gives {now:+} to damage",
    "weapon": "helps only with {now:or}",
    "move": "changes Move by {now:+}",
    "abilities": _abilities,
    **{f"abilities.{key}": f"changes {name} by {{now:+}}" for key, name in ABILITIES.items()},
}
_TALENTS: dict[str, Clause] = {
    **_ALSO,
    "hit_die": "has a d{now} as its hit die",
    "allowed_armour": talent_tables.armour_allowed,
    "allowed_weapons": talent_tables.weapons_allowed,
    "features": _features,
    "skills": lambda skills: _named("skill", list(skills)),
    "skills.*": "has the skill {0}",
    "skills.*.*": "has {0} at {now} from level {1}",
}
_WEAPON: dict[str, Clause] = {
    **_ALSO,
    "range": "is a {now} weapon",
    "speed": "has {now} speed",
    "missile": "shoots as a {now}",
    "thrown": "can be thrown",
    "natural": "is a natural attack",
    "reloads": "is slow to reload",
    "weight": "weighs {now:coin}",
    "attack": "gives {now:+} to hit",
    "damage": "does {now:+} damage",
    "die": "rolls a d{now} for damage",
}
_CLASS: dict[str, Clause] = {
    **_TALENTS,
    "prime_requisite": lambda key: f"has {ABILITIES[key]} as its prime requisite",
    "vit": "starts with {now:hit point} before Constitution",
    "extra_dice_at": "gains a damage die at level {now}",
    "attack_step": "improves its attack every {now:level}",
    "turns_undead": "turns undead",
    "prays": "may pray for any spell on its list",
    "saves.*": "saves on {now:/} from level {0}",
    "levels.*": "has figures for level {0}",
    "levels.*.title": "has the title {now} at level {0}",
    "levels.*.xp": "needs {now} XP for level {0}",
    "levels.*.hit_dice": "has {now} hit dice at level {0}",
    "levels.*.spells": "has spell slots of {now:/} at level {0}",
    "spells.*": "has {0} as a spell of level {now}",
    "kit": ("starts with other equipment", "starts with other equipment"),
}
_SPELL: dict[str, Clause] = {
    "level": "is of spell level {now}",
    "classes": "is for a {now:or}",
    "range": "has a range of {now}",
    "duration": "lasts {now}",
    "affects": "affects {now}",
    "damage": "does {now}",
    "text": lambda text: f"reads: {' '.join(plain(text).split())}",
    "by_class.*": ("differs for a {0}", "is the same for a {0} as for others"),
}


def _new_spell(rules: Rules, name: str) -> str:
    spell = rules.spells[name]
    casters = [key for key, entry in rules.classes.items() if name in entry.spells]
    level = f" of level {spell.level}" if spell.level else ""
    return f"It is a {listed(casters)} spell{level}" if casters else level and f"It is{level}"


def wording(rules: Rules) -> Wording:
    armour: dict[str, Clause] = {
        **_ALSO,
        "armour_class": lambda n: f"gives armour class {armour_styles.class_text(n, rules)}",
        "bonus": _better("armour class"),
        "weight": "weighs {now:coin}",
    }
    race: dict[str, Clause] = {
        **_ADJUSTMENTS,
        **_TALENTS,
        "level_limits": _level_limits,
        "level_limits.*": (
            "may rise to level {now} as a {0}",
            "is no longer listed as a {0}",
        ),
        "save_levels": lambda levels: save_shift_text(levels).lower() if levels else "",
        "two_classes": "may have two classes",
        "notes": lambda notes: f"has this note: {' '.join(notes)}" if notes else "",
    }
    item: dict[str, Clause] = {
        **_ADJUSTMENTS,
        "per_plus": "does this for each plus",
        "weight": "weighs {now:coin}",
        "text": _SPELL["text"],
    }
    monster: dict[str, Clause] = {
        "armour_class": lambda n: f"has armour class {armour_styles.class_text(n, rules)}"
    }
    return {
        **_FIGHTING,
        **_CHARACTERS,
        **{f"adventuring.{path}": sentence for path, sentence in _ADVENTURING.items()},
        "weapons": Entries("weapon", clauses=_WEAPON, untold=("also",)),
        "armour": Entries("kind of armour", clauses=armour, untold=("also",)),
        "races": Entries("race", clauses=race, untold=("also", "notes")),
        "classes": Entries("class", clauses=_CLASS, told=_new_class),
        "items": Entries(
            "item",
            clauses=item,
            told=lambda r, name: talent_tables.item_effect(name, r),
            is_treasure=True,
        ),
        "spells": Entries("spell", "{}", _SPELL, told=_new_spell),
        "bestiary": Entries("monster", clauses=monster, untold=("*",)),
    }
