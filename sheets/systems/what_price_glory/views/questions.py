"""Defines the questions that `sheets odds` can answer, each with its terms and its table."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from sheets.core.dice import exact
from sheets.core.model import Model
from sheets.core.report import Report, Table
from sheets.core.system import Question
from sheets.core.values import Flag, Whole, between
from sheets.core.working import decimal, percent, signed
from sheets.systems.what_price_glory.model.armour_styles import bonus_shift
from sheets.systems.what_price_glory.model.notation import Dice, Die, Level, Modifier
from sheets.systems.what_price_glory.model.printed_figures import PrintedArmourClass
from sheets.systems.what_price_glory.model.ruleset import Bonus, Rules
from sheets.systems.what_price_glory.rules.character import advancement
from sheets.systems.what_price_glory.rules.combat import attacks, damage
from sheets.systems.what_price_glory.rules.combat.damage import DamageRoll
from sheets.systems.what_price_glory.rules.odds import chance_of, results
from sheets.systems.what_price_glory.views.odds import roll_data, turning_odds


class DamageTerms(Model):
    dice: Annotated[Whole, between(1, 20)] = Field(default=1, description="How many dice.")
    die: Die | None = Field(default=None, description="The weapon's own die, such as 8.")
    flat: Modifier = Field(default=0, description="A flat change to damage.")
    monster: Flag = Field(default=False, description="Whether a monster rolls.")

    def roll(self, rules: Rules) -> DamageRoll:
        if self.monster:
            return damage.monster_roll(Dice(self.dice), self.flat, rules, self.die)
        return damage.character_roll(self.dice, self.flat, rules, self.die)


class AttackTerms(DamageTerms):
    synonyms: ClassVar[Mapping[str, str]] = {"ac": "armour_class", "hp": "hit_points"}

    bonus: Bonus = Field(description="The whole attack bonus, as pages print it.")
    armour_class: PrintedArmourClass = Field(description="The target's.")
    hit_points: Annotated[Whole, between(1, 200)] | None = Field(
        default=None, description="The target's, for the chance to fell it at a blow."
    )


class TurningTerms(Model):
    level: Level = Field(description="The Cleric's level.")


def _answer_damage(terms: DamageTerms, rules: Rules) -> Report:
    roll = terms.roll(rules)
    rows = [(str(n), percent(roll.exactly(n)), percent(roll.at_least(n))) for n in results([roll])]
    note = f"Mean {decimal(roll.mean, 3)}."
    if not rules.packets.damage:
        note += " The Damage packet is off."
    table = Table(f"Damage: {roll}", ("Damage", "Exactly", "Or more"), rows, note)
    return Report([table], roll_data(roll))


def _answer_attack(terms: AttackTerms, rules: Rules) -> Report:
    roll = terms.roll(rules)
    needs = attacks.needed(terms.bonus - bonus_shift(rules), terms.armour_class, rules)
    hit = chance_of(needs.roll, rules)
    rows = [
        ("Roll needed", needs.roll_text),
        ("Chance to hit", percent(hit)),
        ("Mean damage of a hit", decimal(roll.mean, 3)),
        ("Mean damage of an attack", decimal(hit * roll.mean, 3)),
    ]
    data = {"needs": needs.roll, "hit": exact(hit), "mean": exact(hit * roll.mean)}
    if terms.hit_points:
        fells = hit * roll.at_least(terms.hit_points)
        rows.append((f"Chance of {terms.hit_points} or more at a blow", percent(fells)))
        data["fells"] = exact(fells)
    title = f"{signed(terms.bonus)} against armour class {needs.armour_class_text}, {roll}"
    return Report([Table(title, ("Question", "Answer"), rows)], data)


def _answer_turning(terms: TurningTerms, rules: Rules) -> Report:
    return turning_odds(advancement.turning_at(terms.level, rules), rules)


QUESTIONS = {
    "damage": Question(
        "The damage of one hit", "damage dice=3 flat=1", DamageTerms, _answer_damage
    ),
    "attack": Question(
        "One attack, from the roll to the damage",
        "attack bonus=3 ac=5 dice=2 hp=6",
        AttackTerms,
        _answer_attack,
    ),
    "turning": Question("Turning undead", "turning level=4", TurningTerms, _answer_turning),
}
