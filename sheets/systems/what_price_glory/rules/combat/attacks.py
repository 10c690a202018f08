"""Works out each way to use a weapon, with its bonus, damage and rolls needed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from sheets.core.working import Term, Total, decimal, figure, signed
from sheets.systems.what_price_glory.model import armour_styles
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.weapons import (
    MonsterWeapon,
    Weapon,
    in_order_of_use,
)
from sheets.systems.what_price_glory.model.foe import BANDS, Foe
from sheets.systems.what_price_glory.model.notation import Dice, HitDice, step
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import advancement
from sheets.systems.what_price_glory.rules.character.effects import effects_of, score
from sheets.systems.what_price_glory.rules.combat import damage, initiative


@dataclass(frozen=True)
class Needed:
    """The roll needed against one armour class, and both figures as pages print them."""

    armour_class: int
    roll: int
    armour_class_text: str
    roll_text: str


@dataclass(frozen=True)
class WeaponLine:
    # `Fenlight (sword +1)`, `dagger, thrown`; and without the type, where room is short.
    name: str
    short_name: str
    missile: bool
    natural: bool
    # How many attacks a monster makes with it.
    attacks: int
    # Against descending classes; `printed_bonus` and `bonus_text` are in the ruleset's style.
    bonus: Total
    printed_bonus: Total
    bonus_text: str
    needs: tuple[Needed, ...]
    dice: Total
    # What is added to the dice.
    flat: Total
    roll: damage.DamageRoll
    damage: str
    mean_damage: str
    timing: initiative.Timing
    # With Initiative off, `range` is melee or missile, `speed` is empty and `rank` is None.
    range: str
    speed: str
    rank: int | None
    notes: str
    stowed: bool = False


def printed_classes(rules: Rules) -> range:
    return range(rules.armour_class.unarmoured, rules.armour_class.best_printed - 1, -1)


def needed(bonus: int, armour_class: int, rules: Rules) -> Needed:
    roll = max(rules.attack.lowest_roll, rules.attack.target - armour_class - bonus)
    return Needed(armour_class, roll, armour_styles.class_text(armour_class, rules), figure(roll))


def attack_strip(bonus: int, rules: Rules) -> tuple[Needed, ...]:
    return tuple(needed(bonus, armour_class, rules) for armour_class in printed_classes(rules))


def missile_bonus(dexterity: int | None, rules: Rules) -> int:
    return 0 if dexterity is None else step(rules.abilities.missile_bonus, dexterity)


Target = Literal["attack", "damage"]
# What the wielder adds to the attack or the damage of a weapon, as a missile or in melee.
Gains = Callable[[Target, Weapon, bool], list[Term]]


def strength_bonus(strength: int | None, target: Target, rules: Rules) -> int:
    table = rules.abilities.strength_table(target)
    return step(table, strength) if table and strength is not None else 0


def _gains(
    character: Character, rules: Rules, target: Target, weapon: Weapon, missile: bool
) -> list[Term]:
    if missile:
        aim = missile_bonus(score(character, "dex", rules), rules)
        own = Term("DEX", aim if target == "attack" else 0)
    else:
        own = Term("STR", strength_bonus(score(character, "str", rules), target, rules))
    return [own, *effects_of(character, rules).weapon_terms(target, weapon, missile, rules)]


def character_lines(character: Character, rules: Rules) -> tuple[WeaponLine, ...]:
    base = advancement.level_bonus(character, rules).value
    ordinary = advancement.damage_dice(character, rules)
    band = initiative.band_of(score(character, "dex", rules), rules)
    gains = partial(_gains, character, rules)
    lines: list[WeaponLine] = []
    for weapon in in_order_of_use(character.carried_weapons, Weapon(name=rules.attack.unarmed)):
        magic = rules.damage.magic_weapon_dice if weapon.magic > 0 and rules.packets.damage else 0
        dice = ordinary.plus(Term("magic weapon", magic)) if magic else ordinary
        die = weapon.traits(rules).die
        roll = partial(damage.character_roll, dice.value, rules=rules, die=die)
        lines += _lines(weapon, base, gains, band, dice, roll, 1, rules)
    return tuple(lines)


def monster_band(monster: Foe, rules: Rules) -> str:
    stated = monster.dexterity
    return stated if stated in BANDS else initiative.band_of(int(stated), rules)


def monster_lines(monster: Foe, rules: Rules) -> tuple[WeaponLine, ...]:
    base = advancement.monster_bonus(HitDice.parse(monster.hit_dice), rules)
    band = monster_band(monster, rules)
    routine = monster.routine(rules)
    lines: list[WeaponLine] = []
    for weapon in in_order_of_use(
        monster.weapons, MonsterWeapon(name=rules.attack.monster_unarmed)
    ):
        stated = Dice.parse(weapon.damage_dice or monster.damage_dice)
        roll = partial(damage.monster_roll, stated, rules=rules, die=weapon.traits(rules).die)
        own_count = weapon.count > 1 or weapon in routine
        attacks = weapon.count if own_count else monster.attacks
        counted = weapon.model_copy(update={"count": attacks})
        if stated != Dice(1) and not damage.stated_damage_applies(rules):
            notes = filter(None, (weapon.notes, f"damage dice {stated} not used"))
            counted = counted.model_copy(update={"notes": "; ".join(notes)})
        dice = Total.because(roll(0).dice, "stated")
        lines += _lines(counted, base, lambda *_: [], band, dice, roll, attacks, rules)
    return tuple(lines)


def _lines(
    weapon: Weapon,
    base: int,
    gains: Gains,
    band: str,
    dice: Total,
    roll_with: Callable[[int], damage.DamageRoll],
    attacks: int,
    rules: Rules,
) -> Iterator[WeaponLine]:
    traits = weapon.traits(rules)
    ranked = rules.packets.initiative
    for index, timing in enumerate(initiative.timings(traits, band, rules)):
        missile = timing.range in rules.initiative.missiles
        flat = Total.of().plus(
            *gains("damage", weapon, missile),
            Term("magic", weapon.magic if rules.damage.magic_adds_to_damage else 0),
            Term("weapon", traits.damage or 0),
        )
        roll = roll_with(flat.value)
        bonus = Total.of(Term("base", base)).plus(
            *gains("attack", weapon, missile),
            Term("magic", weapon.magic if rules.damage.magic_adds_to_attack else 0),
            Term("weapon", traits.attack or 0),
        )
        use = ", thrown" if index else ""
        stowed = weapon.in_hand is False
        own = (
            ["in place of the others", weapon.notes]
            if stowed and traits.natural
            else [weapon.remarks]
        )
        notes = [] if index else [*own, *_unused(weapon, timing, rules)]
        if missile:
            notes.append(initiative.reload_note(traits, rules))
        yield WeaponLine(
            name=weapon.label + use,
            short_name=weapon.model_copy(update={"type": ""}).label + use,
            missile=missile,
            natural=bool(traits.natural),
            attacks=attacks,
            bonus=bonus,
            printed_bonus=armour_styles.printed_bonus_total(bonus, rules),
            bonus_text=armour_styles.bonus_text(bonus.value, rules),
            needs=attack_strip(bonus.value, rules),
            dice=dice,
            flat=flat if damage.stated_damage_applies(rules) else Total.of(),
            roll=roll,
            damage=str(roll),
            mean_damage=decimal(roll.mean, 1),
            timing=timing,
            range=timing.range if ranked else "missile" if missile else "melee",
            speed=timing.speed.title() if ranked else "",
            rank=initiative.rank(timing, rules) if ranked else None,
            notes="; ".join(filter(None, notes)),
            stowed=stowed,
        )


def _unused(weapon: Weapon, timing: initiative.Timing, rules: Rules) -> Iterator[str]:
    """Notes of what the weapon states and the rules in force do not use."""
    ranked = rules.packets.initiative
    stated = [] if ranked else [weapon.range, weapon.missile]
    if weapon.speed and not (ranked and timing.speed):
        stated.append(f"{weapon.speed} speed")
    if weapon.damage and not damage.stated_damage_applies(rules):
        stated.append(f"{signed(weapon.damage)} damage")
    if weapon.die and not damage.stated_damage_applies(rules):
        stated.append(f"d{weapon.die}")
    if any(stated) and not _is_built_in(weapon, rules):
        yield f"not used by these rules: {', '.join(filter(None, stated))}"


def _is_built_in(weapon: Weapon, rules: Rules) -> bool:
    """Whether its traits are those that our own bestiary gives to a weapon of its name."""
    if not isinstance(weapon, MonsterWeapon):
        return False
    changed = {change.path[:3] for change in rules.changes}
    return any(
        listed.name == weapon.name and listed.traits(rules) == weapon.traits(rules)
        for name, monster in rules.bestiary.items()
        if changed.isdisjoint([("bestiary", name), ("bestiary", name, "weapons")])
        for listed in monster.weapons
    )
