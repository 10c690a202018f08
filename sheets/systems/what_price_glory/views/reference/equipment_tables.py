"""Builds the reference's tables of weapons, armour and load."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from sheets.core.working import figure, signed
from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.model.equipment.weapons import WeaponType
from sheets.systems.what_price_glory.model.foe import BANDS
from sheets.systems.what_price_glory.model.notation import span
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import encumbrance
from sheets.systems.what_price_glory.rules.combat import damage, initiative
from sheets.systems.what_price_glory.views.reference.grid import Column, Grid, Row, capital, origin

# The base game gives no weight for these.
WEIGHTS_RULED = ("spear", "hammer", "staff", "lance", "crossbow", "sling", "javelin")


def _weight_is_ours(name: str, rules: Rules) -> bool:
    return name in WEIGHTS_RULED and origin(rules, "weapons", name, "weight") != "house"


def _timings(weapon: WeaponType, rules: Rules) -> list[initiative.Timing]:
    return initiative.timings(weapon, BANDS[0], rules)


def _bands(rules: Rules) -> list[Column]:
    """A column for each Dexterity band, headed by its scores."""
    high, low = rules.initiative.high_dexterity, rules.initiative.low_dexterity
    normal = span(low + 1, high - 1) if high - low > 1 else "–"
    heads = (f"{high}+", normal, span(min(rules.abilities.lowest, low), low))
    return [Column(head, "need", "Order†, by Dexterity") for head in heads]


def _ranks(timing: initiative.Timing, rules: Rules) -> list[str]:
    return [str(initiative.rank(replace(timing, band=band), rules)) for band in BANDS]


def _effects(weapon: WeaponType, rules: Rules) -> Iterator[str]:
    if (sides := damage.sides_of(weapon.die, rules)) != rules.damage.die:
        yield f"d{sides}"
    if weapon.attack:
        yield f"{signed(weapon.attack)} to hit"
    if weapon.damage and damage.stated_damage_applies(rules):
        yield f"{signed(weapon.damage)} damage"
    if note := initiative.reload_note(weapon, rules):
        yield note


def _named(name: str, rules: Rules, with_effects: bool = True) -> str:
    effects = ", ".join(_effects(rules.weapons[name], rules))
    reloads = rules.weapons[name].reloads and rules.changed("initiative.crossbows_reload")
    changed = origin(rules, "weapons", name) == "house" or (reloads and with_effects)
    mark = "‡" if changed else ""
    return f"{name}{mark} ({effects})" if effects and with_effects else name + mark


def weapon_order(rules: Rules, *ranges: str) -> Grid:
    """Every way to use a weapon at these ranges, or at any, from first to act to last."""
    alike = defaultdict(list)
    for name, weapon in rules.weapons.items():
        for timing in _timings(weapon, rules):
            if not ranges or timing.range in ranges:
                alike[timing].append(_named(name, rules))

    def label(name: str) -> str:
        # Which weapon has which melee range is our ruling.
        if name in rules.initiative.melee_ranges:
            return f"{capital(name)}†"
        return capital(name) if name == rules.initiative.missiles[-1] else "Missile"

    rows = [
        Row(label(timing.range), [", ".join(alike[timing]), *_ranks(timing, rules)])
        for timing in sorted(alike, key=lambda timing: initiative.rank(timing, rules))
    ]
    return Grid("Range", [Column("Weapon", "text"), *_bands(rules)], rows)


def weapons(rules: Rules) -> Grid:
    rows = []
    for name, weapon in sorted(rules.weapons.items(), key=lambda pair: pair[0].casefold()):
        timings = _timings(weapon, rules)
        if rules.packets.initiative:
            ranges = ("missile" if t.range == name else t.range for t in timings)
            uses = [", ".join(ranges), timings[0].speed or "–"]
        else:
            shot = timings[0].range in rules.initiative.missiles
            uses = ["missile" if shot else "melee, thrown" if timings[1:] else "melee"]
        ruled = weapon.weight is None or _weight_is_ours(name, rules)
        weight = figure(encumbrance.weapon_weight(weapon, rules)) + "†" * ruled
        rows.append(Row(capital(_named(name, rules)), [*uses, weight]))
    heads = ["Range†", "Speed"] if rules.packets.initiative else ["Use"]
    return Grid("Weapon", [*(Column(head, "text") for head in heads), Column("Weight")], rows)


def weapon_weights(rules: Rules) -> list[tuple[str, str]]:
    """Each weight, with the weapons that have it."""
    alike = defaultdict(list)
    for name, weapon in rules.weapons.items():
        if (weight := encumbrance.weapon_weight(weapon, rules)) or not weapon.natural:
            ruled = weapon.weight is None or _weight_is_ours(name, rules)
            # The order of weapons, where there is one, already gives their effects.
            named = _named(name, rules, with_effects=not rules.packets.initiative)
            alike[weight].append(named + "†" * ruled)
    return [(figure(weight), ", ".join(alike[weight])) for weight in sorted(alike)]


def armour(rules: Rules) -> Grid:
    bare = [class_text(rules.armour_class.unarmoured, rules), "0"]
    rows = [Row("None", bare, origin(rules, "armour_class", "unarmoured"))]
    better = 1 if rules.armour_class.ascending else -1
    for name, piece in rules.armour.items():
        gives = [] if piece.armour_class is None else [class_text(piece.armour_class, rules)]
        gives += [signed(piece.bonus * better)] if piece.bonus else []
        cells = [" ".join(gives) or "–", figure(piece.weight or 0)]
        rows.append(Row(capital(name), cells, origin(rules, "armour", name)))
    return Grid("Armour", [Column("Armour class"), Column("Weight")], rows)


def load(rules: Rules) -> Grid:
    bands = encumbrance.move_bands(rules)
    rates = [*(band.move for band in bands), rules.load.overloaded_move]
    changed = rules.changed("load.move_up_to", "load.overloaded_move")
    rows = [Row("Move", [str(rate) for rate in rates], "house" if changed else "source")]
    if rules.packets.sequence:
        feet = [f"{encumbrance.combat_feet(rate, rules)} ft" for rate in rates]
        rows.append(Row("Combat Move", feet, origin(rules, "sequence", "combat_move")))
    return Grid("Load up to", [*(Column(b.up_to_text) for b in bands), Column("More†")], rows)
