"""Builds the reference's tables of movement, attacks, damage, saves and turning."""

from collections import defaultdict
from dataclasses import dataclass

from sheets.core.chart import Bar, bars
from sheets.core.working import decimal, percent
from sheets.systems.what_price_glory.model.armour_styles import bonus_text, class_text
from sheets.systems.what_price_glory.model.foe_saves import usual_class
from sheets.systems.what_price_glory.model.notation import HitDice
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import advancement, encumbrance
from sheets.systems.what_price_glory.rules.combat import attacks, damage
from sheets.systems.what_price_glory.views.reference.grid import (
    Column,
    Grid,
    Row,
    bands,
    capital,
    origin,
)
from sheets.systems.what_price_glory.views.reference.monster_table import listed_monsters

_ODDS_COLUMNS = 8
# How far past the die's top face the odds run.
_TAIL = 3


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]


def combat_moves(rules: Rules) -> Grid:
    monsters = (monster.move for monster in listed_monsters(rules).values() if monster.move)
    rates = sorted({*rules.load.move_up_to.values(), *monsters})
    feet = [f"{encumbrance.combat_feet(rate, rules)} ft" for rate in rates]
    row = Row("Combat Move", feet, origin(rules, "sequence", "combat_move"))
    return Grid("Move", [Column(str(rate)) for rate in rates], [row])


def to_hit(rules: Rules, monsters: bool = True) -> Grid:
    """One row for each attack bonus: who has it, and what it needs against each armour class."""
    holders: defaultdict[int, defaultdict[Column, list[str]]] = defaultdict(
        lambda: defaultdict(list)
    )
    columns, bonuses = [], rules.attack.bonuses
    for name, entry in rules.classes.items():
        stepped = origin(rules, "classes", name, "attack_step") == "house"
        columns.append(Column(name + "‡" * stepped, over="Level"))
        starts = [index * entry.attack_step + 1 for index in range(len(bonuses))]
        for bonus, start, levels in zip(bonuses, starts, bands(starts, 1), strict=True):
            if start <= rules.advancement.highest_level:
                holders[bonus][columns[-1]].append(levels)
    if monsters:
        changed = rules.changed("attack.monster_bonuses")
        columns.append(Column("Monster" + "‡" * changed, over="Hit dice" + "†" * (not changed)))
        for label, bonus in _monster_bands(rules):
            holders[bonus][columns[-1]].append(label)
    over = f"Roll this or more on a d{rules.attack.die} to hit armour class"
    needs = [
        Column(class_text(value, rules), "need", over) for value in attacks.printed_classes(rules)
    ]
    rows = [
        Row(
            bonus_text(bonus, rules),
            [", ".join(holders[bonus][column]) for column in columns]
            + [need.roll_text for need in attacks.attack_strip(bonus, rules)],
        )
        for bonus in sorted(holders)
    ]
    return Grid("Bonus", columns + needs, rows)


def _monster_bands(rules: Rules) -> list[tuple[str, int]]:
    table = sorted((HitDice.parse(key), n) for key, n in rules.attack.monster_bonuses.items())
    labelled = []
    for index, (low, bonus) in enumerate(table):
        if index == len(table) - 1:
            label = f"{low} up" if index else "any"
        else:
            dice, plus = table[index + 1][0]
            high = HitDice(dice, plus - 1) if plus else HitDice(dice - 1)
            label = (f"{low} to {high}" if high > low else str(low)) + ("" if index else " or less")
        labelled.append((label, bonus))
    return labelled


def damage_odds(rules: Rules, monsters: bool = True) -> Grid:
    rolls = [(capital(str(roll)), roll) for roll in damage.character_rolls(rules)]
    own_dice = damage.own_dice(rules)
    for sides in own_dice:
        # With several such dice, a row for each is enough.
        own = damage.character_rolls(rules, sides)[: None if len(own_dice) == 1 else 1]
        rolls += ((capital(str(roll)), roll) for roll in own)
    if monsters and damage.stated_damage_applies(rules):
        rolls += ((f"Monster, {roll}", roll) for roll in damage.monster_rolls(rules))
    top = max([rules.damage.die, *own_dice]) + _TAIL
    totals = range(top, 2, -((top - 3) // _ODDS_COLUMNS + 1))[::-1]
    columns = [Column(f"{total}+", over="% chance of this much or more") for total in totals]
    rows = [
        Row(label, [decimal(roll.mean, 1), *(_chance(roll, total) for total in totals)])
        for label, roll in rolls
    ]
    return Grid("Roll", [Column("Mean"), *columns], rows)


def _chance(roll: damage.DamageRoll, total: int) -> str:
    chance = roll.at_least(total)
    return percent(chance, 0).removesuffix("%") if chance else "–"


def damage_charts(rules: Rules) -> list[Chart]:
    """Charts of the fewest damage dice and of the most, on one scale."""
    rolls = damage.character_rolls(rules)
    charted = {}
    for roll in (rolls[0], rolls[-1]):
        last = rules.damage.die + _TAIL - 1
        chances = [(str(points), roll.exactly(points)) for points in range(1, last)]
        charted[capital(str(roll))] = [*chances, (f"{last}+", roll.at_least(last))]
    scale = max(chance for chances in charted.values() for _, chance in chances)
    return [Chart(title, bars(chances, scale)) for title, chances in charted.items()]


def saves(rules: Rules, only: str = "") -> Grid:
    """The saving throws of every class, or of the one named."""
    rows = [
        Row(
            levels if only else f"{name} {levels}",
            [str(roll) for roll in rolls],
            origin(rules, "classes", name, "saves", start),
        )
        for name, entry in rules.classes.items()
        if only in ("", name)
        for levels, (start, rolls) in zip(bands(entry.saves, 1), entry.saves.items(), strict=True)
    ]
    return Grid(only or "Class and level", [Column(name, "need") for name in rules.saves], rows)


def monster_saves(rules: Rules) -> Grid:
    """By whole hit dice, for a monster that has no saves of its own."""
    name = usual_class(rules)
    table = rules.classes[name].saves
    first, *others = bands(table, min(table))
    labels = [f"up to {first.rpartition('–')[2]}" if others else "any", *others]
    rows = [
        Row(dice, list(map(str, rolls)), origin(rules, "classes", name, "saves", start))
        for dice, (start, rolls) in zip(labels, table.items(), strict=True)
    ]
    return Grid("Hit dice", [Column(save, "need") for save in rules.saves], rows)


def turning(rules: Rules) -> Grid:
    top = rules.turning.top_level
    levels = [advancement.turning_at(level, rules) for level in range(1, top + 1)]
    rows = [
        Row(
            capital(turns[0].undead),
            [turn.result for turn in turns],
            origin(rules, "turning", "undead", turns[0].undead),
        )
        for turns in zip(*levels, strict=True)
    ]
    columns = [Column(head, "need", "Level") for head in bands(range(1, top + 1), 1)]
    return Grid("Undead", columns, rows)
