"""Checks a ruleset, and stated figures and weapons, for faults that no single field shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheets.core.items.checks import Unused, second_in_hand, unused_in
from sheets.core.names import fold, quoted, unknown
from sheets.core.problems import FieldPath, Finding
from sheets.systems.what_price_glory.model.adjustments import USES, Adjustments, BodyAdjustments
from sheets.systems.what_price_glory.model.armour_styles import printed_class
from sheets.systems.what_price_glory.model.equipment.weapons import (
    MISSILE,
    Weapon,
    flat_changes,
    trait_faults,
)
from sheets.systems.what_price_glory.model.features import Talents
from sheets.systems.what_price_glory.model.notation import ABILITIES, find
from sheets.systems.what_price_glory.model.printed_figures import BOTH_STYLES, Doubted
from sheets.systems.what_price_glory.model.ruleset import Rules

_LIKE_A_SCORE = 10


def check_rules(rules: Rules) -> Iterator[Finding]:
    """Finds rules that contradict each other, or that name something the ruleset lacks."""
    yield from _check_bounds(rules)
    yield from _check_initiative(rules)
    for name, weapon in rules.weapons.items():
        for field, fault in trait_faults(weapon, rules):
            yield Finding(("weapons", name, field), fault)
    for field in ("unarmed", "monster_unarmed"):
        if not find(typed := getattr(rules.attack, field), rules.weapons):
            yield Finding(("attack", field), unknown("weapon", typed, rules.weapons))
    yield from _check_talents(rules)
    for name, piece in rules.armour.items():
        for found in check_figures(piece.armour_class, None, rules):
            yield replace(found, path=("armour", name, *found.path))
    for name, race in rules.races.items():
        for typed in (typed for typed in race.level_limits if not find(typed, rules.classes)):
            path = ("races", name, "level_limits", typed)
            yield Finding(path, unknown("class", typed, rules.classes))
    for name, entry in rules.classes.items():
        if "/" in name or "," in name or name[-1].isdigit():
            message = "a class's name cannot hold / or a comma, or end in a digit: rename it"
            yield Finding(("classes", name), message)
        for level, row in entry.saves.items():
            if len(row) != len(rules.saves):
                message = f"{len(row)} numbers for {len(rules.saves)} saves: give one for each"
                yield Finding(("classes", name, "saves", str(level)), message)


def _check_talents(rules: Rules) -> Iterator[Finding]:
    """Checks what the ruleset's classes, races and items name and adjust."""
    adjusting: dict[FieldPath, Adjustments] = {("items", n): e for n, e in rules.items.items()}
    adjusting |= {("races", name): race for name, race in rules.races.items()}
    owners: dict[FieldPath, Talents] = {("classes", n): e for n, e in rules.classes.items()}
    owners |= {("races", name): race for name, race in rules.races.items()}
    for path, owner in owners.items():
        adjusting |= {(*path, "features", i): one for i, one in enumerate(owner.features)}
        for field, kind, table in (
            ("allowed_armour", "armour", rules.armour),
            ("allowed_weapons", "weapon", rules.weapons),
        ):
            for index, name in enumerate(getattr(owner, field) or ()):
                if not find(name, table):
                    yield Finding((*path, field, index), unknown(kind, name, table))
        for index, feature in enumerate(owner.features):
            earlier = [(fold(one.name), one.level) for one in owner.features[:index]]
            if (fold(feature.name), feature.level) in earlier:
                message = f"{quoted(feature.name)} is given twice at one level: keep one"
                yield Finding((*path, "features", index), message)
    for path, thing in adjusting.items():
        yield from (Finding(path, text, warning=True) for text in doubtful_adjustments(thing))
        for name in thing.weapon:
            if not (fold(name) in USES or find(name, rules.weapons)):
                message = unknown("weapon", name, ["melee", "missile", *rules.weapons])
                yield Finding((*path, "weapon"), message, warning=True)
    usual = max(rules.load.move_up_to.values())
    for name, race in rules.races.items():
        if race.move and 2 * race.move >= usual:
            message = (
                f"this adds {race.move} to Move, making {usual + race.move}: "
                f"for a race whose Move is {race.move}, write `move: {race.move - usual}`"
            )
            yield Finding(("races", name, "move"), message, warning=True)


def doubtful_adjustments(thing: BodyAdjustments) -> Iterator[str]:
    """Warnings of an adjustment that looks like a whole score, or that has nothing to adjust."""
    for key, change in thing.abilities.items():
        if change >= _LIKE_A_SCORE:
            yield f"this adds {change} to {ABILITIES[key]}: give the gain, and not the new score"
    if isinstance(thing, Adjustments) and thing.weapon and not (thing.attack or thing.damage):
        yield "`weapon` limits only `attack` and `damage`: give one of those, or remove it"


def _check_bounds(rules: Rules) -> Iterator[Finding]:
    for group, low, high, gap in (
        ("abilities", "lowest", "highest", 0),
        ("damage", "reroll_from", "die", 0),
        ("initiative", "low_dexterity", "high_dexterity", 1),
        ("armour_class", "best_printed", "unarmoured", 0),
    ):
        section = getattr(rules, group)
        most = getattr(section, high) - gap
        if getattr(section, low) > most:
            message = f"{getattr(section, low)} is too high for `{high}`: give {most} or less"
            yield Finding((group, low), message)


def _check_initiative(rules: Rules) -> Iterator[Finding]:
    order = rules.initiative
    seen = {MISSILE}
    for field in ("missiles", "melee_ranges", "speeds"):
        seen = set() if field == "speeds" else seen
        for index, word in enumerate(getattr(order, field)):
            if word in seen:
                message = f"{quoted(word)} is already in use: give each place a name of its own"
                yield Finding(("initiative", field, index), message)
            seen.add(word)
    for index, word in enumerate(order.no_speed):
        if word not in order.missiles:
            yield Finding(
                ("initiative", "no_speed", index), unknown("missile", word, order.missiles)
            )
    if order.usual_speed not in order.speeds:
        message = unknown("speed", order.usual_speed, order.speeds)
        yield Finding(("initiative", "usual_speed"), message)


def check_figures(armour_class: int | None, move: int | None, rules: Rules) -> Iterator[Finding]:
    """Warns of a stated armour class or Move that may be on another game's scale."""
    for field, figure in (("armour_class", armour_class), ("move", move)):
        if isinstance(figure, Doubted):
            yield Finding((field,), figure.doubt, warning=True)
    unarmoured = rules.armour_class.unarmoured
    if armour_class and armour_class > unarmoured and not isinstance(armour_class, Doubted):
        typed = printed_class(armour_class, rules)
        other = "a descending" if rules.armour_class.ascending else "an ascending"
        message = (
            f"{typed} is worse than no armour, which is {printed_class(unarmoured, rules)}: "
            f"if it is {other} class, write {BOTH_STYLES - typed}"
        )
        yield Finding(("armour_class",), message, warning=True)


def check_weapons(
    weapons: Sequence[Weapon], monster: bool, rules: Rules | None = None
) -> Iterator[Finding]:
    """Warns of a second weapon in hand, and of a number or a state in a weapon's note."""
    yield from second_in_hand([weapon.in_hand for weapon in weapons])
    for index, weapon in enumerate(weapons):
        for unused in unused_in(weapon.notes):
            sides = weapon.traits(rules).die if rules else weapon.die
            if advice := _weapon_advice(unused, weapon, monster, sides):
                yield Finding(("weapons", index), unused.warning(advice), warning=True)


def _weapon_advice(unused: Unused, weapon: Weapon, monster: bool, sides: int | None) -> str:
    """How to make a note count; empty if it only repeats one of the weapon's fields."""
    if changes := flat_changes(unused.text):
        fields = [f"`{key}: {changes[key]}`" for key in changes if not getattr(weapon, key)]
        advice = f"if it is on top of any plus, give the weapon {' and '.join(fields)}"
        return advice if fields else ""
    if unused.kind == "dice" and monster:
        return f"give its dice once, apart from any words, as in `{weapon.name} (2d6, poison)`"
    if unused.kind == "dice":
        die = re.fullmatch(r"1?d(\d\d?)", unused.text.lower())
        if die and int(die[1]) == sides:
            return ""
        own = f"for a die of its own, give it `die: {die[1] if die else 8}`"
        return f"the rules set the dice, and `damage: 1` adds to them; {own}"
    if unused.kind == "number" and monster:
        return f"write `{weapon.name} x{unused.text}` for attacks, or `{weapon.name} 2d6`"
    return unused.advice(weapon.name, weapon.magic, weapon.in_hand is False)
