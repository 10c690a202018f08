"""Works out the handout's example, an exchange of blows, under the rules in force."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import ValidationError

from sheets.core.working import figure
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.combat import attacks
from sheets.systems.what_price_glory.rules.combat.damage import DamageRoll
from sheets.systems.what_price_glory.rules.combatant import Fighter, from_character, from_foe

_HERO, _WEAPON, _ARMOUR = "Edda", "sword", ("chain mail", "shield")
_MONSTERS = ("ogre", "gnoll", "orc")
# The level of a hero whose class never gains a die of damage.
_USUAL_LEVEL = 3
# Each attack is rolled this much higher than it needs, and the hero loses this much Vitality.
_MARGIN, _VITALITY_LOST = 2, 2


@dataclass(frozen=True)
class Blow:
    """One attack that hits, if the die allows, and its damage."""

    weapon: attacks.WeaponLine
    need: attacks.Needed
    rolled: int
    faces: tuple[int, ...]
    # The face of a top die that is rolled again; 0 if none is.
    again: int
    damage: int


class Stretch(NamedTuple):
    """A part of the track: each of its points, and how many of them are lost."""

    kind: str
    label: str
    points: tuple[str, ...]
    lost: int


@dataclass(frozen=True)
class Example:
    hero: Fighter
    class_name: str
    level: int
    monster: str
    blow: Blow
    answer: Blow
    track: tuple[Stretch, ...]
    left: int
    dead_at: str
    # The Fatigue that a turn of rest gives back.
    rested: int


def example(rules: Rules) -> Example | None:
    """None if the ruleset has no monster, or leaves either side unable to hit."""
    known = (*_MONSTERS, *rules.bestiary)
    name = next((name for name in known if name in rules.bestiary), "")
    class_name, entry = next(iter(rules.classes.items()))
    level = min(min(entry.extra_dice_at, default=_USUAL_LEVEL), rules.advancement.highest_level)
    if not name or not (hero := _hero(class_name, level, entry.vit + level, rules)):
        return None
    monster = from_foe(rules.bestiary[name], rules)
    answer = _blow(monster, hero, rules)
    total = max(answer.damage + max(1, entry.vit - _VITALITY_LOST), entry.vit + level - 1)
    hero = _hero(class_name, level, total, rules)
    if not hero or not (derived := hero.derived):
        return None
    blow = _blow(hero, monster, rules)
    if any(one.rolled < one.need.roll for one in (blow, answer)):
        return None
    total, dead_at = hero.hit_points.value, derived.dead_at.value
    vitality = derived.vit.value if derived.vit else total
    parts = (
        ("fatigue", "Fatigue", total, vitality),
        ("vitality", "Vitality" if derived.vit else "Hit points", vitality, 0),
        ("door", "Death’s Door", 0, dead_at),
    )
    left = total - answer.damage
    track = tuple(
        Stretch(kind, label, tuple(map(figure, range(top, end, -1))), max(0, top - max(left, end)))
        for kind, label, top, end in parts
        if top > end
    )
    rest = derived.rest_per_turn.value if derived.rest_per_turn else 0
    rested = min(rest, answer.damage, total - vitality)
    return Example(
        hero, class_name, level, name, blow, answer, track, left, figure(dead_at), rested
    )


def _hero(class_name: str, level: int, hit_points: int, rules: Rules) -> Fighter | None:
    fields = {
        "name": _HERO,
        "class": class_name,
        "level": level,
        "hit_points": hit_points,
        "weapons": [_WEAPON] if _WEAPON in rules.weapons else [],
        "armour": [piece for piece in _ARMOUR if piece in rules.armour],
    }
    try:
        return from_character(Character.model_validate(fields, context={"rules": rules}), rules)
    except ValidationError:
        return None


def _blow(attacker: Fighter, target: Fighter, rules: Rules) -> Blow:
    line = attacker.weapons[0]
    need = attacks.needed(line.bonus.value, target.armour_class.value, rules)
    rolled = min(max(1, need.roll) + _MARGIN, rules.attack.die)
    return Blow(line, need, rolled, *_damage(line.roll))


def _damage(roll: DamageRoll) -> tuple[tuple[int, ...], int, int]:
    """Dice that show the rules at work: one top face, and then a re-roll that adds and stops."""
    faces = (roll.sides, *[roll.sides // 2 or 1] * (roll.dice - 1))
    again = min(roll.reroll_from, roll.sides - 1) if roll.reroll_adds else 0
    added = roll.reroll_adds if again >= roll.reroll_from else 0
    total = (sum(faces) if roll.summed else roll.sides) + added + roll.flat
    return faces, again, max(roll.minimum, total)
