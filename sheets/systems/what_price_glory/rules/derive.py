"""Works out one character's hit points, attacks, saves, load and spells."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sheets.core.working import Total, figure, signed
from sheets.systems.what_price_glory.model import armour_styles
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, Rules
from sheets.systems.what_price_glory.model.wounds import Wounds
from sheets.systems.what_price_glory.rules.character import (
    advancement,
    effects,
    encumbrance,
    magic,
    talents,
)
from sheets.systems.what_price_glory.rules.character.health import (
    TrackPart,
    con_adjustment,
    full_vitality,
    health,
    rest_restores,
)
from sheets.systems.what_price_glory.rules.character.hirelings import Hirelings, hirelings
from sheets.systems.what_price_glory.rules.combat import attacks, initiative
from sheets.systems.what_price_glory.rules.combat.damage import stated_damage_applies

_BAND_EFFECTS = {"high": ("acts sooner",), "low": ("acts later",)}


class Fact(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Ability:
    """An ability score: `key` is STR, `name` is Strength. None is a blank to fill in."""

    key: str
    name: str
    score: int | None
    # What it does for this character, such as `+10% XP`; often nothing.
    effect: str
    # `rolled 16 + Gauntlets 2`; empty if nothing adjusts it.
    working: str = ""


@dataclass(frozen=True)
class Derived:
    """Everything worked out for one character. A packet's values are None while it is off."""

    name: str
    race: str
    alignment: str
    # `Fighting-Man 3 / Magic-User 4`, and `Swordsman / Theurgist`.
    class_and_level: str
    title: str
    classes: tuple[advancement.ClassLine, ...]
    # As stated, for all classes: `17,200` or `4,000 / 10,000`.
    xp: str
    abilities: tuple[Ability, ...]

    hit_points: Total
    vit: Total | None
    fhp: Total | None
    rest_per_turn: Total | None
    # What a turn of rest can give this character: no more than their Fatigue.
    rest_restores: int | None
    deaths_door: Total | None
    dead_at: Total
    track: tuple[TrackPart, ...]
    hit_points_now: Total
    wounds: Wounds
    conditions: tuple[str, ...]

    # Descending, whatever the ruleset's style. Pages print `printed_armour_class`.
    armour_class: Total
    ascending_armour_class: Total
    printed_armour_class: Total
    ascending: bool
    # Before any weapon's own changes.
    attack_bonus: Total
    printed_attack_bonus: Total
    attack_bonus_text: str
    attack_strip: tuple[attacks.Needed, ...]
    damage_dice: Total
    dexterity_band: str | None
    weapons: tuple[attacks.WeaponLine, ...]
    # The rank that this character has with each weapon of the ruleset.
    ranks: Mapping[str, str]
    saves: tuple[advancement.Save, ...]

    load: encumbrance.Load
    move: Total
    combat_move: Total | None

    spells: magic.SpellBook
    turning: tuple[advancement.Turn, ...]
    turning_caption: str
    racial_notes: tuple[str, ...]
    skills: tuple[talents.Skill, ...]
    hirelings: Hirelings
    money: str
    bank: str
    languages: tuple[str, ...]
    # What the character states and the rules in force have no place for. Sheets print it.
    set_aside: tuple[Fact, ...]

    def totals(self) -> Mapping[str, Total]:
        found = {
            "hit_points": self.hit_points,
            "hit_points_now": self.hit_points_now,
            "vit": self.vit,
            "fhp": self.fhp,
            "rest_per_turn": self.rest_per_turn,
            "deaths_door": self.deaths_door,
            "dead_at": self.dead_at,
            "armour_class": self.armour_class,
            "ascending_armour_class": self.ascending_armour_class if self.ascending else None,
            "attack_bonus": self.attack_bonus,
            "ascending_attack_bonus": self.printed_attack_bonus if self.ascending else None,
            "damage_dice": self.damage_dice,
            "load": self.load.total,
            "move": self.move,
            "combat_move": self.combat_move,
            "most_hirelings": self.hirelings.most,
            "loyalty": self.hirelings.loyalty,
        }
        return {key: total for key, total in found.items() if total is not None}


def derive(character: Character, rules: Rules) -> Derived:
    """Works out a character that has passed its checks."""
    lines = advancement.class_lines(character, rules)
    body = health(character, rules)
    bonus = advancement.attack_bonus(character, rules)
    load = encumbrance.load(character, rules)
    move = encumbrance.move(character, load.total.value, rules)
    book = magic.spell_book(character, rules)
    turning = advancement.turning(character, rules)
    band = initiative.band_of(effects.score(character, "dex", rules), rules)
    armour_class = encumbrance.armour_class(character, rules)
    weapons = attacks.character_lines(character, rules)
    return Derived(
        name=character.name,
        race=advancement.race_of(character, rules),
        alignment=character.alignment,
        class_and_level=" / ".join(f"{line.name} {line.level}" for line in lines),
        title=character.title or " / ".join(line.title for line in lines if line.title),
        classes=lines,
        xp=" / ".join(map(figure, character.xp)),
        abilities=tuple(_ability(key, character, lines, rules) for key in ABILITIES),
        hit_points=body.hit_points,
        vit=body.vit,
        fhp=body.fhp,
        rest_per_turn=body.rest_per_turn,
        rest_restores=rest_restores(body, rules),
        deaths_door=body.deaths_door,
        dead_at=body.dead_at,
        track=body.track,
        hit_points_now=body.hit_points_now,
        wounds=body.lost,
        conditions=character.conditions,
        armour_class=armour_class,
        ascending_armour_class=armour_styles.ascending_total(armour_class),
        printed_armour_class=armour_styles.printed_class_total(armour_class, rules),
        ascending=rules.armour_class.ascending,
        attack_bonus=bonus,
        printed_attack_bonus=armour_styles.printed_bonus_total(bonus, rules),
        attack_bonus_text=armour_styles.bonus_text(bonus.value, rules),
        attack_strip=attacks.attack_strip(bonus.value, rules),
        damage_dice=advancement.damage_dice(character, rules),
        dexterity_band=band.title() if rules.packets.initiative else None,
        weapons=weapons,
        ranks=initiative.listed_ranks([band], rules),
        saves=advancement.saves(character, rules),
        load=load,
        move=move,
        combat_move=encumbrance.combat_move(move.value, rules),
        spells=book,
        turning=turning,
        turning_caption=turning_caption(rules) if turning else "",
        racial_notes=advancement.racial_notes(character, rules),
        skills=talents.skills_of(character, rules),
        hirelings=hirelings(character, rules),
        money=character.money.label,
        bank=character.bank.label,
        languages=character.languages,
        set_aside=tuple(_set_aside(character, book, rules)),
    )


def turning_caption(rules: Rules) -> str:
    return (
        f"Roll this or more on {rules.turning.dice}d{rules.turning.die}. "
        f"{advancement.TURNED}: turned with no roll. {advancement.DESTROYED}: destroyed. "
        f"{advancement.CANNOT}: no effect."
    )


def _ability(
    key: str, character: Character, lines: tuple[advancement.ClassLine, ...], rules: Rules
) -> Ability:
    total = effects.ability(character, key, rules)
    score = total.value if total else None
    gives = [
        f"{line.xp_bonus} XP" if line.xp_percent else "prime requisite"
        for line in lines
        if rules.classes[line.name].prime_requisite == key
    ]
    if key == "str":
        gives += strength_effects(score, rules)
    if key == "con" and character.vit is None and (change := con_adjustment(character, rules)):
        if rules.packets.hit_points:
            full = full_vitality(character, rules).value
            gives += [f"{signed(change)} Vitality"] * ((character.hit_points or full) >= full)
        elif character.hit_points is None:
            gives.append(f"{signed(change)} hit points")
    if key == "dex" and score is not None:
        if aim := attacks.missile_bonus(score, rules):
            gives.append(f"{signed(aim)} with missiles")
        if rules.packets.initiative:
            gives += _BAND_EFFECTS.get(initiative.band_of(score, rules), ())
    working = total.working if total and len(total.terms) > 1 else ""
    return Ability(key.upper(), ABILITIES[key], score, ", ".join(dict.fromkeys(gives)), working)


def strength_effects(strength: int | None, rules: Rules) -> list[str]:
    hit = attacks.strength_bonus(strength, "attack", rules)
    harm = attacks.strength_bonus(strength, "damage", rules) * stated_damage_applies(rules)
    if hit == harm:
        return [f"{signed(hit)} in melee"] if hit else []
    return [
        f"{signed(n)} {what}" for n, what in ((hit, "to hit in melee"), (harm, "melee damage")) if n
    ]


def _set_aside(character: Character, book: magic.SpellBook, rules: Rules) -> Iterator[Fact]:
    if character.vit and character.hit_points and not rules.packets.hit_points:
        yield Fact("Vitality", f"{character.vit} (not used: the Hit Points packet is off)")
    if character.readied_spell and not book.can_ready:
        why = "no spell slots" if rules.packets.sequence else "the Combat Sequence packet is off"
        yield Fact("Readied Spell", f"{character.readied_spell} (not used: {why})")
