"""Words our rulings for the ruleset in use. Their reasons are declared with their fields."""

from sheets.core.rule_text.rulings import Ruling, list_rulings, ruling
from sheets.core.working import figure, plural, signed
from sheets.systems.what_price_glory.model.armour_styles import bonus_shift
from sheets.systems.what_price_glory.model.foe_saves import usual_class
from sheets.systems.what_price_glory.model.printed_figures import BOTH_STYLES
from sheets.systems.what_price_glory.model.ruleset import Rules


def rulings(rules: Rules) -> dict[str, Ruling]:
    """The rulings in the summary's order, under the keys by which templates may quote them."""
    worded = _hit_points(rules) | _damage(rules) | _order(rules) | _attacks(rules)
    return list_rulings(rules, worded | _characters(rules))


def _hit_points(rules: Rules) -> dict[str, Ruling]:
    packet, on = rules.hit_points, rules.packets.hit_points
    days = plural(rules.adventuring.healing.days_per_point, "day")
    lifts = "never lifts" if packet.rest_stops_at_maximum else "may lift"
    return {
        "constitution": ruling(
            "Constitution changes Vitality once.", "hit_points.con_adjustment", when=on
        ),
        "fatigue": ruling(
            "Fatigue is a character’s hit points less Vitality, and never less than 0.",
            reason="Later levels are rolled, so only the total is known.",
            when=on,
        ),
        "rest": ruling(
            f"Rest {lifts} Fatigue above its maximum.", "hit_points.rest_stops_at_maximum", when=on
        ),
        "rest_at_the_door": ruling(
            f"A short rest restores {'' if packet.rest_at_deaths_door else 'no '}Fatigue "
            "at Death’s Door.",
            "hit_points.rest_at_deaths_door",
            when=on and rules.packets.death,
        ),
        "healing": ruling(
            f"Full rest heals 1 point in {days}; days left over heal nothing.",
            "adventuring.healing",
        ),
        "rounding": ruling(
            f"Fatigue at level 1 is rounded {packet.first_level_rounding}.",
            "hit_points.first_level_rounding",
            when=on and packet.first_level_fatigue,
        ),
    }


def _damage(rules: Rules) -> dict[str, Ruling]:
    packet, on = rules.damage, rules.packets.damage
    summed = packet.monster_dice == "summed"
    monster = "adds up its damage dice" if summed else "keeps its highest damage die"
    stated = "still counts" if packet.stated_applies_when_off else "is not used"
    attack = "adds" if packet.magic_adds_to_attack else "does not add"
    damage = "adds" if packet.magic_adds_to_damage else "does not add"
    return {
        "monster_dice": ruling(f"A monster {monster}.", "damage.monster_dice", when=on),
        "stated": ruling(
            f"A weapon’s or monster’s own damage {stated}.",
            "damage.stated_applies_when_off",
            when=not on,
        ),
        "plus": ruling(
            f"A magic weapon’s plus {attack} to the attack roll, and {damage} to damage.",
            "damage.magic_adds_to_attack",
            "damage.magic_adds_to_damage",
            reason="" if on else "The plus then means the same whichever packets are in use.",
        ),
        "minimum": ruling(
            f"A hit does at least {plural(packet.minimum, 'point')}.", "damage.minimum"
        ),
    }


def _order(rules: Rules) -> dict[str, Ruling]:
    packet, on, steps = rules.initiative, rules.packets.initiative, rules.packets.sequence
    line = rules.sequence.combat_move
    by = "the weapon in hand" if packet.move_and_magic_by == "weapon" else "Dexterity band"
    return {
        "combat_move": ruling(
            f"Combat Move is {line.base_feet} feet, and {line.feet} more for every {line.per_move} "
            f"of Move, to the nearest {line.round_to}. Move 0 gives none.",
            "sequence.combat_move",
            when=steps,
        ),
        "turning": ruling(
            f"Turning undead is an Action, in the {rules.turning.step.title()} step.",
            "turning.step",
            when=steps,
        ),
        "ranges": ruling(
            "Each melee weapon has the range that its table gives.",
            reason="The author names the ranges, but does not sort the weapons.",
            when=on,
        ),
        "ranks": ruling(
            "Order belongs to a weapon, and a thrown one has a second Order.",
            reason="Range and speed both come from the weapon.",
            when=on,
        ),
        "no_speed": ruling(
            f"Speed does not count for these missiles: {', '.join(packet.no_speed)}.",
            "initiative.no_speed",
            when=on and packet.no_speed,
        ),
        "usual_speed": ruling(
            f"A weapon that is in no table has {packet.usual_speed} speed.",
            "initiative.usual_speed",
            when=on,
        ),
        "move_and_magic": ruling(
            f"Movement and Magic are ordered by {by}.",
            "initiative.move_and_magic_by",
            when=on and steps,
        ),
    }


def _attacks(rules: Rules) -> dict[str, Ruling]:
    natural = " and ".join(name for name, weapon in rules.weapons.items() if weapon.natural)
    attack, per_plus = rules.attack, rules.armour_class.per_magic_plus
    return {
        "lowest_roll": ruling(
            f"The roll needed to hit is never below {figure(attack.lowest_roll)}.",
            "attack.lowest_roll",
        ),
        "bands": ruling(
            "A monster on the edge of two bands of hit dice attacks as the table shows.",
            "attack.monster_bonuses",
            reason="The base game’s bands overlap.",
        ),
        "natural": ruling(
            f"A monster makes every {natural} that it has, together.",
            reason="Claws and teeth are not weapons to choose between.",
            when=natural,
        ),
        "unarmed": ruling(
            f"Unarmed, a character fights with {attack.unarmed}, "
            f"and a monster with its {attack.monster_unarmed}.",
            "attack.unarmed",
            "attack.monster_unarmed",
        ),
        "monster_saves": ruling(
            f"A monster saves as a {usual_class(rules)}, with a level for each whole hit die.",
            "monsters.saves_as",
        ),
        "average": ruling(
            "A monster whose hit points are not rolled has the average, "
            f"rounded {rules.monsters.average_rounding}.",
            "monsters.average_rounding",
        ),
        "items": ruling(
            "A ring or cloak of protection improves armour class and saves.",
            reason="It then works as magic armour does.",
            when=any(not rules.changed_entry("items", name) for name in rules.items),
        ),
        "ascending": ruling(
            f"An ascending armour class is {BOTH_STYLES} less the descending one, and attack "
            f"bonuses change by {signed(bonus_shift(rules))}.",
            reason="Every roll needed to hit stays the same.",
            when=rules.armour_class.ascending,
        ),
        "magic_armour": ruling(
            f"Each plus on magic armour makes the armour class {per_plus} better.",
            "armour_class.per_magic_plus",
        ),
    }


def _characters(rules: Rules) -> dict[str, Ruling]:
    load, weight = rules.load, figure(rules.load.usual_weapon)
    money = "counts" if load.count_money else "does not count"
    title = "keeps it" if rules.advancement.keep_last_title else "has none"
    return {
        "weights": ruling(
            f"Marked weapon weights are ours. A weapon in no table weighs {weight}.",
            "load.usual_weapon",
        ),
        "load": ruling(
            f"Money {money} as load. Above the heaviest load, Move is {load.overloaded_move}.",
            "load.count_money",
            "load.overloaded_move",
        ),
        "title": ruling(
            f"Past the last title, a character {title}.", "advancement.keep_last_title"
        ),
        "two_classes": ruling(_two_classes(rules), "two_classes.values", "two_classes.level"),
    }


def _two_classes(rules: Rules) -> str:
    way, on = rules.two_classes, rules.packets
    values = "the better value of each kind" if way.values == "best" else "the first class’s values"
    level = "the levels added" if way.level == "sum" else f"the {way.level} level"
    uses = " and ".join(["rest"] * on.hit_points + ["Death’s Door"] * on.death)
    return f"With two classes, use {values}" + (f", and {level} for {uses}." if uses else ".")
