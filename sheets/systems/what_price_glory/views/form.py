"""Lays out the character form of `sheets edit`, with the lists of the ruleset in use."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random

from sheets.core.form_hints import Choice, FieldHint, FormHints, FormSection
from sheets.core.names import match
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, Rules
from sheets.systems.what_price_glory.rules.generate import rolled_scores

_SECTIONS = (
    FormSection(
        "Who",
        ("name", "player", "class", "level", "race", "alignment", "portrait", "title", "rules"),
    ),
    FormSection("Scores", ("abilities",)),
    FormSection(
        "Health",
        ("hit_points", "wounds", "conditions", "vit"),
        (
            *("hit_points", "hit_points_now", "vit", "fhp"),
            *("rest_per_turn", "deaths_door", "dead_at"),
        ),
    ),
    FormSection(
        "Arms",
        ("weapons", "armour", "armour_class"),
        (
            *("armour_class", "ascending_armour_class"),
            *("attack_bonus", "ascending_attack_bonus", "damage_dice"),
        ),
    ),
    FormSection("Magic", ("spells", "readied_spell", "magic_items", "buffs")),
    FormSection("Gear", ("gear", "money", "bank", "move"), ("load", "move", "combat_move")),
    FormSection("Company", ("companions",), ("most_hirelings", "loyalty")),
    FormSection("Story", ("xp", "languages", "notes", "log")),
)
_HEADLINE = ("hit_points", "armour_class", "attack_bonus", "move", "load")
_COINS = {"pp": "Platinum", "gp": "Gold", "ep": "Electrum", "sp": "Silver", "cp": "Copper"}
_ALIGNMENTS = ("Law", "Neutrality", "Chaos")
_RARE = FieldHint(rare=True)
_MAGIC = FieldHint("Magic plus", "Below 0 if it is cursed.")
_EFFECTS = {
    "saves": FieldHint(help="How much better each save is.", entry="a save", rare=True),
    "abilities": FieldHint("Scores", "Added to each score.", entry="a score", rare=True),
    "carried": FieldHint(help="If not, it weighs nothing and changes no number."),
}
_ACTIVE = FieldHint(help="If not, it is printed with a box to tick.")


def form(rules: Rules, character: Character | None) -> FormHints:
    is_new = not character or not (
        character.log or any(character.xp) or max(character.levels.values()) > 1
    )
    return FormHints(
        _SECTIONS,
        _who(rules) | _arms(rules) | _magic(rules, character) | _gear(rules, is_new),
        blank={"class": next(iter(rules.classes)), "level": 1},
        summary=("race", "class", "level"),
        headline=_HEADLINE,
        is_new=is_new,
        evening={
            "xp": FieldHint("Experience", "Before any bonus."),
            "money": FieldHint("Money", "150 gp, or −30 gp if spent."),
            "rest": FieldHint("Days of rest"),
        },
    )


def _choices(names: Iterable[str]) -> list[Choice]:
    return [Choice(name) for name in names]


def _who(rules: Rules) -> dict[str, FieldHint]:
    scores = {key: FieldHint(name.title(), "") for key, name in ABILITIES.items()}
    wounds = {"hit_points": FieldHint("In the usual order", "")}
    wounds |= {"fatigue": FieldHint(help=""), "vitality": FieldHint(help="")}
    return {
        "class": FieldHint(help="", choices=_choices(rules.classes), joined_by="/"),
        "level": FieldHint(help="", placeholder="1", size="small", joined_by="/"),
        "race": FieldHint("", "", next(iter(rules.races)), choices=_choices(rules.races)),
        "alignment": FieldHint(help="", choices=_choices(_ALIGNMENTS)),
        "title": _RARE,
        "abilities": FieldHint(
            "Scores",
            "",
            roll=partial(rolled_scores, rules),
            roll_label="Roll all six",
            fields=scores,
        ),
        "hit_points": FieldHint(help="The total. At level 1 it is worked out.", size="medium"),
        "xp": FieldHint("Experience", "For two classes, as in 4000/10000.", "0", joined_by="/"),
        "wounds": FieldHint(
            "Hit points lost",
            "",
            rare=True,
            fields=wounds | {"deaths_door": FieldHint("Death’s Door", "")},
        ),
        "vit": FieldHint("Vitality", "In place of what class and Constitution give.", rare=True),
        "languages": FieldHint(help="", entry="a language"),
    }


def _arms(rules: Rules) -> dict[str, FieldHint]:
    weapons = [
        Choice(name, "missile" if one.missile else f"{one.range or ''} range" * bool(one.range))
        for name, one in rules.weapons.items()
        if not one.natural
    ]
    armour = [
        Choice(name, f"AC {one.armour_class}" if one.armour_class is not None else "")
        for name, one in rules.armour.items()
    ]
    usual = {"magic": _MAGIC, "count": FieldHint(help=""), "notes": FieldHint(help="")}
    weapon = {
        "type": FieldHint(help="If it has a name of its own.", choices=weapons),
        **usual,
        "in_hand": FieldHint(help=""),
        "range": FieldHint(help="", choices=_choices(rules.initiative.melee_ranges), rare=True),
        "speed": FieldHint(help="", choices=_choices(rules.initiative.speeds), rare=True),
        "missile": FieldHint(help="", choices=_choices(rules.initiative.missiles), rare=True),
        "reloads": FieldHint(help="Whether it takes time to reload.", rare=True),
        "die": FieldHint("Damage die", "Its own, such as 8.", rare=True),
        **dict.fromkeys(("thrown", "natural", "weight", "attack", "damage", "move"), _RARE),
        "armour_class": _RARE,
    }
    piece = {
        "type": FieldHint(help="If it has a name of its own.", choices=armour),
        **usual,
        "worn": FieldHint(help="If not, it does not protect."),
        **dict.fromkeys(("armour_class", "bonus", "weight", "attack", "damage", "move"), _RARE),
    }
    return {
        "weapons": FieldHint(
            help="The first is in hand. A magic one is typed as sword +1.",
            choices=weapons,
            entry="a weapon",
            fields=weapon | _effects(rules),
        ),
        "armour": FieldHint(
            help="", choices=armour, entry="armour or a shield", fields=piece | _effects(rules)
        ),
        "armour_class": _RARE,
    }


def _effects(rules: Rules) -> dict[str, FieldHint]:
    return _EFFECTS | {
        "saves": replace(_EFFECTS["saves"], choices=_choices(rules.saves)),
        "abilities": replace(_EFFECTS["abilities"], choices=_choices(map(str.upper, ABILITIES))),
    }


def _magic(rules: Rules, character: Character | None) -> dict[str, FieldHint]:
    own = [name for name in rules.classes if character and name in character.classes]
    casting = [name for name in own if rules.classes[name].spells]
    spells = [
        Choice(spell, group=f"{name}, level {level}")
        for name in casting or rules.classes
        for spell, level in sorted(rules.classes[name].spells.items(), key=lambda one: one[1])
    ]
    known = _choices(dict.fromkeys(spell.name for spell in character.spells)) if character else []
    only_with = FieldHint("Only with", "Weapons, or melee or missile.", rare=True, entry="a weapon")
    effects = {"active": _ACTIVE, "weapon": only_with, **_effects(rules)}
    return {
        "spells": FieldHint(
            help="They fill their levels’ slots in this order. Sleep x2 fills two.",
            choices=spells,
            entry="a spell",
            rare=not casting,
        ),
        "readied_spell": FieldHint(choices=known, rare=not casting),
        "magic_items": FieldHint(
            help="", choices=_choices(rules.items), entry="a magic item", fields=effects
        ),
        "buffs": FieldHint(
            "Blessings and spells in effect", "", entry="one", rare=True, fields=effects
        ),
    }


def _gear(rules: Rules, is_new: bool) -> dict[str, FieldHint]:
    elsewhere = [*rules.weapons, *rules.armour]
    gear = [
        Choice(name, f"{price} gp" if isinstance(price, int) else str(price), heading.capitalize())
        for heading, prices in rules.adventuring.prices.items()
        for name, price in prices.items()
        if not match(name, elsewhere)
    ]
    coins = {key: FieldHint(name, "") for key, name in _COINS.items()}
    rare = dict.fromkeys(("move", "armour_class", "attack", "damage", "weapon", "magic"), _RARE)
    return {
        "gear": FieldHint(
            help="",
            choices=gear,
            entry="gear",
            fields=rare | _effects(rules) | {"active": replace(_ACTIVE, rare=True)},
        ),
        "money": FieldHint(
            "Coins carried",
            "",
            roll=partial(_starting_gold, rules) if is_new else None,
            roll_label="Roll starting gold",
            fields=coins,
        ),
        "bank": FieldHint("Coins kept elsewhere", "They weigh nothing.", rare=True, fields=coins),
        "move": _RARE,
    }


def _starting_gold(rules: Rules, random: Random) -> dict[str, int]:
    money = rules.adventuring.money
    rolled = sum(random.randint(1, money.starting_die) for _ in range(money.starting_dice))
    return {"gp": rolled * money.starting_times}
