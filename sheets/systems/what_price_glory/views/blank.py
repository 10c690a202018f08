"""Builds what an empty sheet is given: its parts, and how each value is worked out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sheets.core.working import figure, plural, signed
from sheets.systems.what_price_glory.model.armour_styles import bonus_text, class_text
from sheets.systems.what_price_glory.model.foe import BANDS
from sheets.systems.what_price_glory.model.notation import span, step
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, Rules
from sheets.systems.what_price_glory.rules.character import encumbrance
from sheets.systems.what_price_glory.rules.character.health import TrackPart
from sheets.systems.what_price_glory.rules.combat import attacks, initiative
from sheets.systems.what_price_glory.rules.combat.damage import own_dice
from sheets.systems.what_price_glory.rules.derive import Ability, turning_caption
from sheets.systems.what_price_glory.views.advice import (
    engagement_text,
    sequence_steps,
    sixes_text,
    top_face_text,
)
from sheets.systems.what_price_glory.views.order_table import OrderRow, order_table


@dataclass(frozen=True)
class AttackRow:
    """One attack bonus: the levels at which each class has it, and the rolls that it needs."""

    levels: tuple[str, ...]
    needs: tuple[attacks.Needed, ...]


@dataclass(frozen=True)
class Blank:
    # By the name of the value in `Derived`. What a packet would give is left out while it is off.
    captions: Mapping[str, str]
    abilities: tuple[Ability, ...]
    # Each ability that changes a number, and how.
    adjustments: tuple[tuple[str, str], ...]
    # The parts in order, with no marks or values.
    track: tuple[TrackPart, ...]
    armour_classes: tuple[str, ...]
    saves: tuple[str, ...]
    move_bands: tuple[encumbrance.MoveBand, ...]
    spell_levels: tuple[int, ...]
    undead: tuple[str, ...]
    # Each weapon's initiative rank for each Dexterity band: `39/46/53`.
    ranks: Mapping[str, str]
    orders: tuple[OrderRow, ...]
    # The Dexterity scores that each of a row's orders is for.
    order_scores: tuple[str, ...]
    steps: tuple[tuple[str, str], ...]
    attack_rows: tuple[AttackRow, ...]


def blank(rules: Rules) -> Blank:
    captions = _base_captions(rules) | _packet_captions(rules)
    parts = (
        TrackPart("fatigue", "Fatigue", (), "", captions.get("fhp", "")),
        TrackPart("vitality", "Vitality", (), "", captions.get("vit", "")),
        TrackPart("hit_points", "Hit points", (), "", "" if "vit" in captions else "Your total."),
        TrackPart("deaths_door", "Death’s Door", (), "", captions.get("deaths_door", "")),
        TrackPart("dead", "Dead", (), "", captions["dead_at"]),
    )
    rows = (row for entry in rules.classes.values() for row in entry.levels.values())
    return Blank(
        captions=captions,
        abilities=tuple(
            Ability(k.upper(), n, None, _effect(k, rules)) for k, n in ABILITIES.items()
        ),
        adjustments=tuple(
            (name, "; ".join(said)) for k, name in ABILITIES.items() if (said := _changes(k, rules))
        ),
        track=tuple(part for part in parts if part.caption),
        armour_classes=tuple(class_text(n, rules) for n in attacks.printed_classes(rules)),
        saves=rules.saves,
        move_bands=encumbrance.move_bands(rules),
        spell_levels=tuple(range(1, max(len(row.spells) for row in rows) + 1)),
        undead=tuple(sorted(rules.turning.undead, key=rules.turning.undead.__getitem__)),
        ranks=initiative.listed_ranks(BANDS, rules),
        orders=order_table(BANDS, rules),
        order_scores=_order_scores(rules),
        steps=sequence_steps("your Combat Move", True, True) if rules.packets.sequence else (),
        attack_rows=tuple(_attack_rows(rules)),
    )


def _order_scores(rules: Rules) -> tuple[str, ...]:
    high, low = rules.initiative.high_dexterity, rules.initiative.low_dexterity
    return f"{high}+", span(low + 1, high - 1), span(rules.abilities.lowest, low)


def _attack_rows(rules: Rules) -> Iterator[AttackRow]:
    bonuses = rules.attack.bonuses
    for index, bonus in enumerate(bonuses):
        firsts = ((index * c.attack_step + 1, c.attack_step) for c in rules.classes.values())
        is_last = index == len(bonuses) - 1
        levels = (f"{n}+" if is_last else span(n, n + size - 1) for n, size in firsts)
        yield AttackRow(tuple(levels), attacks.attack_strip(bonus, rules))


def score_bands(table: Mapping[int, int], rules: Rules, unit: str = "") -> str:
    """Words a table by score as `−1 at 3–6, +1 at 15–18`, without scores that give nothing."""
    runs: list[list[int]] = []
    for score in range(rules.abilities.lowest, rules.abilities.highest + 1):
        if runs and runs[-1][2] == step(table, score):
            runs[-1][1] = score
        else:
            runs.append([score, score, step(table, score)])
    return ", ".join(f"{signed(n)}{unit} at {span(a, b)}" for a, b, n in runs if n) or "no change"


def _effect(key: str, rules: Rules) -> str:
    prime = [name for name, entry in rules.classes.items() if entry.prime_requisite == key]
    effects = [f"Prime requisite of a {' or '.join(prime)}"] if prime else []
    hirelings = ["Hirelings and their loyalty"] * (key == "cha")
    return "; ".join((*effects, *_changes(key, rules), *hirelings))


def _changes(key: str, rules: Rules) -> list[str]:
    effects: list[str] = []
    if key == "str":
        hit, harm = (rules.abilities.strength_table(what) for what in ("attack", "damage"))
        tables = {"Melee": hit} if hit == harm else {"Melee attacks": hit, "Melee damage": harm}
        effects += (f"{what} {score_bands(t, rules)}" for what, t in tables.items() if t)
    if key == "con":
        what = "Vitality" if rules.packets.hit_points else "First hit points"
        effects.append(f"{what} {score_bands(rules.hit_points.con_adjustment, rules)}")
    if key == "dex":
        effects.append(f"Missiles {score_bands(rules.abilities.missile_bonus, rules)}")
    return effects


def _damage_die(rules: Rules) -> str:
    own = "; ".join(f"{', '.join(names)} d{sides}" for sides, names in own_dice(rules).items())
    return f"1d{rules.damage.die} ({own})" if own else f"1d{rules.damage.die}"


def _base_captions(rules: Rules) -> dict[str, str]:
    armour = [f"none {class_text(rules.armour_class.unarmoured, rules)}"]
    ascending = rules.armour_class.ascending
    for name, piece in rules.armour.items():
        if piece.armour_class is not None:
            armour.append(f"{name} {class_text(piece.armour_class, rules)}")
        elif piece.bonus:
            armour.append(f"{name} {signed(piece.bonus if ascending else -piece.bonus)}")
    steps = ", ".join(f"{entry.attack_step} ({name})" for name, entry in rules.classes.items())
    bands = ", ".join(f"{figure(load)}: {move}" for load, move in rules.load.move_up_to.items())
    die = f"1d{rules.attack.die}"
    coins = " + coins" if rules.load.count_money else ""
    owners = (*rules.classes.items(), *rules.races.items())
    hit_dice = "".join(f"; {name} d{entry.hit_die}" for name, entry in owners if entry.hit_die)
    bonuses = ", ".join(bonus_text(bonus, rules) for bonus in rules.attack.bonuses)
    earned = score_bands(rules.abilities.xp_percent, rules, "%")
    needed = "armour class" if ascending else f"{rules.attack.target} − armour class"
    return {
        "hit_points": f"Roll your hit dice (d{rules.advancement.hit_die}{hit_dice}).",
        "armour_class": f"{', '.join(armour).capitalize()}.",
        "attack_bonus": (f"It runs {bonuses}, with a step up every {steps} levels."),
        "attack_strip": f"Roll {needed} − bonus, or more, on {die}.",
        "saves": f"By class and level. Roll this or more on {die}.",
        "load": f"Armour + weapons{coins} + {rules.load.gear} for gear.",
        "move": f"By load, up to {bands}.",
        "xp_bonus": f"Your prime requisite adjusts XP: {earned}.",
        "spells": "Slots by class and level. Tick a spell when it is cast.",
        "turning": turning_caption(rules),
        "damage_dice": f"{_damage_die(rules)}.",
        "weapon_dice": f"{_damage_die(rules)}.",
        "dead_at": "Dead at 0.",
        "initiative": initiative.side_roll_text(rules),
    }


def _packet_captions(rules: Rules) -> dict[str, str]:
    captions = {}
    if rules.packets.hit_points:
        packet = rules.hit_points
        vit = ", ".join(f"{name} {entry.vit}" for name, entry in rules.classes.items())
        share = f" At level 1, Vitality ÷ {packet.first_level_divisor} counts as Fatigue."
        captions["vit"] = f"{vit}, adjusted for Constitution."
        captions["fhp"] = "Hit points less Vitality." + share * packet.first_level_fatigue
        captions["rest_per_turn"] = (
            f"Each {packet.turn_minutes}-minute turn of rest restores "
            f"{packet.rest_per_level} × your level."
        )
    if rules.packets.damage:
        extra = [
            f"{name} {' and '.join(map(str, entry.extra_dice_at))}"
            for name, entry in rules.classes.items()
            if entry.extra_dice_at
        ]
        levels = f"; one more die at {', '.join(extra)}" if extra else ""
        magic = (
            f"; {plural(rules.damage.magic_weapon_dice, 'die', 'dice')} more with a magic weapon"
        )
        captions["damage_dice"] = f"{_damage_die(rules)}{levels}{magic}. Keep the best."
        captions["weapon_dice"] = f"{_damage_die(rules)}{magic}."
        captions["damage"] = (
            top_face_text(2, rules) if own_dice(rules) else sixes_text(2, rules, brief=True)
        )
    if rules.packets.death:
        depth = rules.death.points_per_level
        times = f"{depth} times " * (depth != 1)
        captions["deaths_door"] = f"Unconscious from 0 down to minus {times}your level."
        captions["dead_at"] = "Dead below that."
    if rules.packets.sequence:
        rates = sorted(set(rules.load.move_up_to.values()))
        feet = ", ".join(f"{rate}: {encumbrance.combat_feet(rate, rules)}" for rate in rates)
        captions["combat_move"] = f"Feet, by Move {feet}."
        captions["readied_spell"] = "No hit interrupts it. It must be your next spell."
    if rules.packets.engagement:
        captions["engagement"] = engagement_text(rules, casts=True)
    if rules.packets.initiative:
        order = rules.initiative
        captions["initiative"] = "No dice: range, then Dexterity, then weapon speed."
        captions["dexterity_band"] = (
            f"Dexterity is high at {order.high_dexterity} or more, "
            f"and low at {order.low_dexterity} or less."
        )
    return captions
