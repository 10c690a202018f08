"""Works out a foe's hit points, saves, specials and load."""

from dataclasses import dataclass

from sheets.core.dice import seeded
from sheets.core.working import Total, figure
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.foe_saves import (
    SavesAs,
    read_saves_as,
    save_named,
    usual_class,
)
from sheets.systems.what_price_glory.model.foe_specials import Special
from sheets.systems.what_price_glory.model.foe_totals import average_hit_points, load_of
from sheets.systems.what_price_glory.model.notation import MOST_HIT_POINTS, Dice, HitDice, step
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.advancement import Save
from sheets.systems.what_price_glory.rules.combat.damage import monster_roll


@dataclass(frozen=True)
class Burden:
    """What a foe has on its back, and the most that it can bear, in coins."""

    total: Total
    most: int | None
    things: tuple[str, ...]

    @property
    def too_heavy(self) -> bool:
        return self.most is not None and self.total.value > self.most

    def __str__(self) -> str:
        return str(self.total) if self.most is None else f"{self.total} of {figure(self.most)}"


@dataclass(frozen=True)
class Power:
    """A special, as pages print it. `text` is Markdown, and `uses` is 0 if there is no limit."""

    name: str
    text: str
    uses: int
    save: str
    damage: str

    @property
    def rolls_to_hit(self) -> bool:
        return bool(self.damage) and not self.save


def special(typed: Special, rules: Rules) -> Power:
    damage = str(monster_roll(Dice.parse(typed.damage), 0, rules)) if typed.damage else ""
    save = typed.save and (save_named(typed.save, rules) or typed.save)
    return Power(typed.name, typed.text, typed.uses or 0, save, damage)


def burden(monster: Foe, rules: Rules) -> Burden | None:
    """None for a foe that has nothing, and is no beast of burden."""
    things = [item.label + " (not carried)" * (not item.carried) for item in monster.gear]
    things += [monster.money.label] if monster.money and monster.money.coins else []
    if not things and monster.carries is None:
        return None
    return Burden(load_of(monster, rules), monster.carries, tuple(things))


def hit_points(monster: Foe, copy: int, key: str | None, rules: Rules) -> Total:
    """As stated, or rolled from `key`. With no key, or with wounds, they are the average."""
    if stated := monster.hit_points:
        return Total.because(stated[copy % len(stated)], "stated")
    hit_dice = HitDice.parse(monster.hit_dice)
    if key is None or any(monster.wounds):
        return Total.because(average_hit_points(hit_dice, rules), f"average of hit dice {hit_dice}")
    rolled = seeded(hit_dice.dice or 1, rules.advancement.hit_die, key)
    total = rolled + hit_dice.plus if hit_dice.dice else (rolled + 1) // 2
    return Total.because(min(max(1, total), MOST_HIT_POINTS), f"rolled on hit dice {hit_dice}")


def saves(monster: Foe, rules: Rules) -> tuple[Save, ...]:
    """Those that it states, and for the rest those of the class as which it saves."""
    like = read_saves_as(monster.saves_as, rules) if monster.saves_as else None
    name, level, race = like or SavesAs(usual_class(rules))
    level = max(1, HitDice.parse(monster.hit_dice).dice if level is None else level)
    shift = rules.races[race].save_levels if race else 0
    why = f"as {name} {level + shift}" + f" ({race} {level})" * bool(shift)
    rolls = [Total.because(roll, why) for roll in step(rules.classes[name].saves, level + shift)]
    own = monster.saves
    if isinstance(own, dict):
        stated = {save_named(typed, rules): roll for typed, roll in own.items()}
    else:
        stated = dict(zip(rules.saves, own * len(rules.saves), strict=False))
    return tuple(
        Save(save, Total.because(stated[save], "stated") if save in stated else roll)
        for save, roll in zip(rules.saves, rolls, strict=True)
    )
