"""Works out damage rolls (packet 2) and their exact chances."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb

from sheets.core.dice import Distribution
from sheets.systems.what_price_glory.model.notation import Dice, with_plus
from sheets.systems.what_price_glory.model.ruleset import Rules


@dataclass(frozen=True)
class DamageRoll:
    dice: int
    sides: int
    flat: int = 0
    minimum: int = 0
    summed: bool = False
    other_top_adds: int = 0
    # What each good re-roll adds (0 if there are none), and the lowest face that is good.
    reroll_adds: int = 0
    reroll_from: int = 1

    def __str__(self) -> str:
        if self.sides == 1:
            return str(max(self.minimum, 1 + self.flat))
        dice = f"{self.dice}d{self.sides}"
        if self.summed or self.dice == 1:
            return with_plus(dice, self.flat)
        # A space keeps the change from reading as part of each die.
        return f"best of {dice} {with_plus('', self.flat)}".strip()

    @cached_property
    def _first_roll(self) -> Distribution:
        """The dice before any re-roll. A result of `sides` or more holds a top face."""
        dice, sides = self.dice, self.sides
        if self.summed:
            return Distribution.die(sides).summed(dice)
        lower = [(face, face**dice - (face - 1) ** dice) for face in range(1, sides)]
        tops = [
            (sides + (n - 1) * self.other_top_adds, comb(dice, n) * (sides - 1) ** (dice - n))
            for n in range(1, dice + 1)
        ]
        return Distribution.of(lower + tops)

    def _rerolls_add(self, points: int) -> Fraction:
        """The chance that re-rolls add at least this: top faces, and then one good face."""
        needed = -(-points // self.reroll_adds)
        return Fraction(self.sides - self.reroll_from + 1, self.sides**needed)

    def _dice_reach(self, total: int) -> Fraction:
        first = self._first_roll
        chance = first.at_least(total)
        if self.reroll_adds:
            for result in range(self.sides, min(total, max(first.weights) + 1)):
                chance += first.exactly(result) * self._rerolls_add(total - result)
        return chance

    def at_least(self, points: int) -> Fraction:
        return Fraction(1) if points <= self.minimum else self._dice_reach(points - self.flat)

    def exactly(self, points: int) -> Fraction:
        return self.at_least(points) - self.at_least(points + 1)

    @cached_property
    def mean(self) -> Fraction:
        if self.sides == 1:
            return Fraction(max(self.minimum, 1 + self.flat))
        first = self._first_roll
        # The sum of the geometric series in `_rerolls_add`.
        rerolls = Fraction(self.reroll_adds * (self.sides - self.reroll_from + 1), self.sides - 1)
        raised = sum(1 - self._dice_reach(n) for n in range(2, self.minimum - self.flat + 1))
        return first.mean + first.at_least(self.sides) * rerolls + self.flat + raised

    @property
    def highest(self) -> int | None:
        """The most damage that it can do; None if re-rolls leave no limit."""
        most = max(self.minimum, max(self._first_roll.weights) + self.flat)
        return None if self.reroll_adds else most


def stated_damage_applies(rules: Rules) -> bool:
    return rules.packets.damage or rules.damage.stated_applies_when_off


def sides_of(die: int | None, rules: Rules) -> int:
    """The sides of the damage die, for a weapon that may have its own."""
    return die if die and stated_damage_applies(rules) else rules.damage.die


def character_roll(dice: int, flat: int, rules: Rules, die: int | None = None) -> DamageRoll:
    packet, sides = rules.damage, sides_of(die, rules)
    if not rules.packets.damage:
        return DamageRoll(1, sides, flat if stated_damage_applies(rules) else 0, packet.minimum)
    return DamageRoll(
        dice,
        sides,
        flat,
        packet.minimum,
        other_top_adds=packet.other_six_adds,
        reroll_adds=packet.reroll_adds if packet.reroll else 0,
        reroll_from=min(packet.reroll_from, sides),
    )


def monster_roll(dice: Dice, flat: int, rules: Rules, die: int | None = None) -> DamageRoll:
    packet = rules.damage
    if not stated_damage_applies(rules):
        return DamageRoll(1, packet.die, 0, packet.minimum)
    summed = packet.monster_dice == "summed" or not rules.packets.damage
    sides = dice.sides or sides_of(die, rules)
    return DamageRoll(dice.dice, sides, dice.plus + flat, packet.minimum, summed)


def character_rolls(rules: Rules, die: int | None = None) -> list[DamageRoll]:
    """What a character can come to roll, from the fewest dice to the most."""
    extra = max(len(entry.extra_dice_at) for entry in rules.classes.values())
    most = 1 + extra + rules.damage.magic_weapon_dice if rules.packets.damage else 1
    return [character_roll(dice, 0, rules, die) for dice in range(1, most + 1)]


def own_dice(rules: Rules) -> dict[int, list[str]]:
    """Each die other than the usual one that the ruleset's weapons roll, with those weapons."""
    dice: dict[int, list[str]] = {}
    for name, weapon in rules.weapons.items():
        if (sides := sides_of(weapon.die, rules)) != rules.damage.die:
            dice.setdefault(sides, []).append(name)
    return dict(sorted(dice.items()))


def monster_rolls(rules: Rules) -> list[DamageRoll]:
    most = rules.damage.monster_most_dice if stated_damage_applies(rules) else 1
    return [monster_roll(Dice(dice), 0, rules) for dice in range(1, most + 1)]
