"""Checks a ruleset, and stated figures and weapons, for faults that no single field shows."""

from collections.abc import Iterator, Sequence

from sheets.core.items.checks import Unused, second_in_hand, unused_in
from sheets.core.names import quoted, unknown
from sheets.core.problems import Finding
from sheets.systems.what_price_glory.model.armour_styles import printed_class
from sheets.systems.what_price_glory.model.equipment.weapons import (
    MISSILE,
    Weapon,
    flat_changes,
    trait_faults,
)
from sheets.systems.what_price_glory.model.notation import find
from sheets.systems.what_price_glory.model.printed_figures import BOTH_STYLES, Doubted
from sheets.systems.what_price_glory.model.ruleset import Rules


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


def check_weapons(weapons: Sequence[Weapon], monster: bool) -> Iterator[Finding]:
    """Warns of a second weapon in hand, and of a number or a state in a weapon's note."""
    yield from second_in_hand([weapon.in_hand for weapon in weapons])
    for index, weapon in enumerate(weapons):
        for unused in unused_in(weapon.notes):
            if advice := _weapon_advice(unused, weapon, monster):
                yield Finding(("weapons", index), unused.warning(advice), warning=True)


def _weapon_advice(unused: Unused, weapon: Weapon, monster: bool) -> str:
    """How to make a note count; empty if it only repeats one of the weapon's fields."""
    if changes := flat_changes(unused.text):
        fields = [f"`{key}: {changes[key]}`" for key in changes if not getattr(weapon, key)]
        advice = f"if it is on top of any plus, give the weapon {' and '.join(fields)}"
        return advice if fields else ""
    if unused.kind == "dice" and monster:
        return f"give its dice once, apart from any words, as in `{weapon.name} (2d6, poison)`"
    if unused.kind == "dice":
        return "the rules set the dice, and `damage: 1` adds to them"
    if unused.kind == "number" and monster:
        return f"write `{weapon.name} x{unused.text}` for attacks, or `{weapon.name} 2d6`"
    return unused.advice(weapon.name, weapon.magic, weapon.in_hand is False)
