"""A foe's average hit points and its load, which its checks need as well as its pages."""

from sheets.core.items.known import recognise
from sheets.core.working import Term, Total
from sheets.systems.what_price_glory.model.equipment.base import names_in
from sheets.systems.what_price_glory.model.equipment.belongings import Item
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.notation import MOST_HIT_POINTS, HitDice
from sheets.systems.what_price_glory.model.ruleset import Rules


def average_hit_points(hit_dice: HitDice, rules: Rules) -> int:
    faces = rules.advancement.hit_die + 1
    up = rules.monsters.average_rounding == "up"
    if not hit_dice.dice:  # half a die is a whole one halved, rounding up
        return ((faces + up) // 2 + 1) // 2
    return min(max(1, (hit_dice.dice * faces + up) // 2 + hit_dice.plus), MOST_HIT_POINTS)


def load_of(monster: Foe, rules: Rules) -> Total:
    """As for a character, all gear with no weight of its own comes to one flat figure."""
    weighed = [Term(item.name, _weight(item, rules)) for item in monster.gear if item.carried]
    coins = monster.money.coins if monster.money and rules.load.count_money else 0
    flat = 0 if all(term.value for term in weighed) else rules.load.gear
    return Total.of().plus(*weighed, Term("coins", coins), Term("other gear", flat))


def _weight(item: Item, rules: Rules) -> int:
    """A suit of plate weighs as much on a mule as on a man."""
    if item.weight:
        return item.weight
    known, each = recognise(item.name, rules.items), 0
    if known.key:
        each = rules.items[known.key].weight
    elif key := names_in(item.name, rules.armour):
        each = rules.armour[key].weight or 0
    elif key := names_in(item.name, rules.weapons):
        stated = rules.weapons[key].weight
        each = rules.load.usual_weapon if stated is None else stated
    return each * known.copies
