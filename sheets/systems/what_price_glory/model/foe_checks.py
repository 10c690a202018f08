"""Checks a foe, or a ruleset's bestiary, for faults that no single field shows."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from sheets.core.names import match, quoted, unknown
from sheets.core.problems import FieldPath, Finding
from sheets.core.working import figure
from sheets.systems.what_price_glory.model.adjustments import Adjustments
from sheets.systems.what_price_glory.model.checks import check_figures, check_weapons
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.foe_saves import read_saves_as, save_named
from sheets.systems.what_price_glory.model.foe_totals import average_hit_points, load_of
from sheets.systems.what_price_glory.model.notation import Dice, HitDice, find
from sheets.systems.what_price_glory.model.ruleset import Rules


def check_bestiary(rules: Rules) -> Iterator[Finding]:
    """Only what would stop a monster being printed is an error here, since it may never be used."""
    if not find(rules.monsters.saves_as, rules.classes):
        message = unknown("class", rules.monsters.saves_as, rules.classes)
        message += f" (monsters save as {next(iter(rules.classes))} for now)"
        yield Finding(("monsters", "saves_as"), message, warning=True)
    for word, save in rules.monsters.other_save_names.items():
        if not match(save, rules.saves):
            message = unknown("save", save, rules.saves)
            yield Finding(("monsters", "other_save_names", word), message, warning=True)
    # Every command reads the bestiary, so each set of weapons is checked only once.
    armed: dict[object, list[Finding]] = {}
    for name, monster in rules.bestiary.items():
        arms = monster.weapons, monster.attacks
        if arms not in armed:
            armed[arms] = list(_check_weapons_in_bestiary(monster, rules))
        count = max(len(monster.hit_points), len(monster.wounds))
        doubts = (replace(one, warning=True) for one in _check_figures(monster, count, rules))
        for found in (*armed[arms], *_check_saves(monster, rules), *doubts):
            remove = f" (`{name}: null` under `bestiary` removes this monster)"
            message = found.message + remove * (not found.warning and found in armed[arms])
            yield Finding(("bestiary", name, *found.path), message, found.warning)


def _check_weapons_in_bestiary(monster: Foe, rules: Rules) -> Iterator[Finding]:
    """The weapons were read before the rest of the ruleset was known, so they are read again."""
    names = [one.name for one in monster.weapons if one.model_fields_set == {"name"}]
    is_plain = len(names) == len(monster.weapons) and monster.attacks == 1
    if is_plain and all(find(name, rules.weapons) for name in names):
        return
    typed = monster.model_dump(
        mode="json",
        exclude_defaults=True,
        include={"hit_dice", "armour_class", "weapons", "attacks"},
    )
    try:
        read = Foe.model_validate(typed, context={"rules": rules})
    except ValidationError as failure:
        for error in failure.errors():
            yield Finding(error["loc"], error["msg"].removeprefix("Value error, "))
    else:
        yield from (replace(one, warning=True) for one in _check_attacks(read, rules))


def check_foe(monster: Foe, count: int, rules: Rules) -> Iterator[Finding]:
    """Finds figures that do not agree in an encounter's entry of `count` monsters."""
    yield from _check_attacks(monster, rules)
    yield from _check_saves(monster, rules)
    yield from _check_figures(monster, count, rules)


def _check_attacks(monster: Foe, rules: Rules) -> Iterator[Finding]:
    listed = sum(weapon.count for weapon in monster.routine(rules)) if monster.attacks > 1 else 0
    if listed and monster.attacks != listed:
        message = (
            f"`weapons` lists {listed} natural attacks: remove this, and count as in `claw x2`"
        )
        yield Finding(("attacks",), message)
    yield from check_weapons(monster.weapons, monster=True)


def _check_saves(monster: Foe, rules: Rules) -> Iterator[Finding]:
    own = monster.saves
    if isinstance(own, dict):
        seen: set[str] = set()
        for typed in own:
            if not (name := save_named(typed, rules)):
                yield Finding(("saves", typed), unknown("save", typed, rules.saves))
            elif name in seen:
                yield Finding(("saves", typed), f"the save {quoted(name)} is given twice: keep one")
            seen.add(name or "")
    elif len(own) not in (0, 1, len(rules.saves)):
        message = (
            f"{len(own)} numbers for {len(rules.saves)} saves ({', '.join(rules.saves)}): "
            "give one for each, or one for all"
        )
        yield Finding(("saves",), message)
    if monster.saves_as:
        try:
            read_saves_as(monster.saves_as, rules)
        except ValueError as error:
            yield Finding(("saves_as",), str(error))
        if isinstance(own, tuple) and own:
            message = "`saves` gives every number, so this is not used: remove one of the two"
            yield Finding(("saves_as",), message, warning=True)
    for index, special in enumerate(monster.specials):
        if special.save and not save_named(special.save, rules):
            message = unknown("save", special.save, rules.saves)
            yield Finding(("specials", index, "save"), message, warning=True)


def _check_figures(monster: Foe, count: int, rules: Rules) -> Iterator[Finding]:
    if len(monster.hit_points) not in (0, 1, count):
        message = (
            f"{len(monster.hit_points)} totals for a `count` of {count}: "
            "give one for each, one for all, or none to have them rolled"
        )
        yield Finding(("hit_points",), message)
    yield from check_figures(monster.armour_class, monster.move, rules)
    hit_dice = HitDice.parse(monster.hit_dice)
    if -hit_dice.plus > hit_dice.dice + 1:
        message = (
            f"{quoted(monster.hit_dice)} takes {-hit_dice.plus} off the roll: "
            "if it is a range of hit points, give the number of dice"
        )
        yield Finding(("hit_dice",), message, warning=True)
    if monster.wounds:
        yield from _check_wounds(monster, count, rules)
    stated: dict[FieldPath, str | None] = {("damage_dice",): monster.damage_dice}
    stated |= {("weapons", i): weapon.damage_dice for i, weapon in enumerate(monster.weapons)}
    most = rules.damage.monster_most_dice
    for path, text in stated.items():
        if rules.packets.damage and text not in (None, "1") and (n := Dice.parse(text).dice) > most:
            message = (
                f"{n} dice is more than a monster's usual {most}: check it, "
                "or raise `damage.monster_most_dice` in house rules"
            )
            yield Finding(path, message, warning=True)
    for index, item in enumerate(monster.gear):
        if item.model_fields_set & Adjustments.model_fields.keys():
            message = "gear changes none of a monster's figures: change the figures themselves"
            yield Finding(("gear", index), message, warning=True)
    laden = monster.gear or monster.money
    if (
        laden
        and monster.carries is not None
        and (load := load_of(monster, rules)).value > monster.carries
    ):
        message = (
            f"a load of {load} is over the {figure(monster.carries)} that it carries, so its Move "
            f"is {rules.load.overloaded_move}: take off {figure(load.value - monster.carries)}"
        )
        yield Finding(("gear" if monster.gear else "money",), message, warning=True)


def _check_wounds(monster: Foe, count: int, rules: Rules) -> Iterator[Finding]:
    wounds = monster.wounds
    if len(wounds) not in (1, count):
        message = (
            f"{len(wounds)} figures for a `count` of {count}: give one for each, or one for all"
        )
        yield Finding(("wounds",), message)
        return
    totals = monster.hit_points or (average_hit_points(HitDice.parse(monster.hit_dice), rules),)
    for copy in range(max(len(wounds), len(totals))):
        lost, total = wounds[copy % len(wounds)], totals[copy % len(totals)]
        if lost >= total:
            message = (
                f"{lost} leaves nothing of {total} hit points, so it is printed dead: "
                "if it lives, lower this or raise `hit_points`"
            )
            yield Finding(("wounds",), message, warning=True)
            return
