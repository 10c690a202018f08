"""Builds the tables and JSON that `sheets show` prints after a character's totals."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, NamedTuple

from sheets.core.report import Report, Table
from sheets.core.rule_text.markdown import plain
from sheets.core.working import figure
from sheets.systems.glorantha.model.character import RATED
from sheets.systems.glorantha.rules.character.creation import CreationDots
from sheets.systems.glorantha.rules.character.health import HealthLevel, wounds_on
from sheets.systems.glorantha.rules.character.trait_groups import TraitLine
from sheets.systems.glorantha.rules.combat.pools import Pool, WeaponLine
from sheets.systems.glorantha.rules.derive import Derived
from sheets.systems.glorantha.views.condition import quintessence_left
from sheets.systems.glorantha.views.descriptions import SpellEntry, ThingEntry

NONE = "–"


class Things(NamedTuple):
    spells: tuple[SpellEntry, ...]
    magic_items: tuple[ThingEntry, ...]
    features: tuple[ThingEntry, ...]


def splits_data(pool: Pool) -> list[list[int]]:
    return [list(split.parts) for split in pool.splits]


def weapon_data(line: WeaponLine) -> dict[str, Any]:
    rolls = {"attack": line.attack, "damage": line.damage, "parry": line.parry, "dodge": line.dodge}
    return {
        "name": line.name,
        "kind": line.kind,
        "in_hand": line.in_hand,
        **{key: pool.value if pool else None for key, pool in rolls.items()},
        "splits": splits_data(line.attack),
        "aggravated": line.aggravated,
        "notes": line.notes,
        "working": {key: pool.working for key, pool in rolls.items() if pool},
    }


def level_data(level: HealthLevel) -> dict[str, Any]:
    return {
        "name": level.name,
        "penalty": level.penalty,
        "pools": {key: pool.value for key, pool in level.pools.items()},
    }


def details(derived: Derived, things: Things, creation: CreationDots) -> Report:
    traits: dict[str, Iterable[TraitLine]] = {
        "attributes": [trait for group in derived.attributes for trait in group.traits],
        "abilities": [trait for group in derived.abilities for trait in group.traits],
        **{key: getattr(derived, key) for key in RATED},
    }
    powers = (derived.essence, derived.quintessence, derived.willpower)
    data = {
        "splits": {key: splits_data(pool) for key, pool in derived.pools.items() if pool.splits},
        "equipment_penalty": derived.hindrance.value,
        "weapons": [weapon_data(line) for line in derived.weapons],
        "protection": [asdict(piece) for piece in derived.protection],
        "health": [level_data(level) for level in derived.health],
        "wound_penalty": derived.wound_penalty.value,
        "wounds": dict(wounds_on(derived.health)),
        "conditions": list(derived.conditions),
        "quintessence_spent": derived.quintessence_spent,
        "rune_points": derived.rune_points and derived.rune_points.value,
        "xp": derived.xp,
        "money": derived.money,
        "bank": derived.bank,
        "not_carried": list(derived.not_carried),
        **{key: [asdict(one) for one in entries] for key, entries in things._asdict().items()},
        "creation": _creation_data(creation),
        "buffs": [
            {
                "name": buff.name,
                "active": buff.active,
                "pools": {one.label: one.pool.value for one in buff.pools},
                "splits": {o.label: splits_data(o.pool) for o in buff.pools if o.pool.splits},
            }
            for buff in derived.buffs
        ],
        **{power.name.lower(): power.rating for power in powers},
        **{key: {trait.name: trait.rating for trait in lines} for key, lines in traits.items()},
        "spell_costs": {s.name: s.cost for s in (*derived.spirit_magic, *derived.rune_magic)},
    }
    tables = (
        _now(derived),
        _weapons(derived),
        _health(derived),
        _buffs(derived),
        _spells(things.spells),
        _things(things),
        _traits(derived),
        _creation(creation),
    )
    return Report([table for table in tables if table.rows], data)


def _now(derived: Derived) -> Table:
    wounds, points = wounds_on(derived.health), derived.rune_points
    aggravated = f", {wounds.aggravated} aggravated" if wounds.aggravated else ""
    penalty = f"{derived.wound_penalty} ({derived.wound_penalty.working}{aggravated})"
    spent = derived.quintessence_spent
    rows = (
        ("Wound penalty", penalty if wounds.total else ""),
        ("Conditions", ", ".join(derived.conditions)),
        ("Quintessence", quintessence_left(derived.quintessence.rating or 0, spent) * bool(spent)),
        ("Rune points", f"{points} ({points.working})" if points else ""),
        ("Experience", "" if derived.xp is None else figure(derived.xp)),
        ("Money", derived.money),
        ("Bank", derived.bank),
        ("Not carried", "; ".join(derived.not_carried)),
    )
    note = "The pools above are the unhurt ones." if derived.wound_penalty.value else ""
    return Table("Now", ("What", "Value"), [row for row in rows if row[1]], note)


def _spells(spells: Iterable[SpellEntry]) -> Table:
    rows = [(spell.title, spell.range, spell.duration, _one_line(spell.text)) for spell in spells]
    ours = any(spell.origin == "ruling" for spell in spells)
    note = "The effects of the spells that come with sheets are our rulings." if ours else ""
    return Table("Spells", ("Spell", "Range", "Lasts", "What it does"), rows, note)


def _things(things: Things) -> Table:
    entries = (*things.magic_items, *things.features)
    rows = [(one.label, one.effect or NONE, _one_line(one.text)) for one in entries]
    return Table("Magic items and features", ("Name", "Adds", "What it does"), rows)


def _one_line(markdown: str) -> str:
    return " ".join(plain(markdown).split())


def _creation(creation: CreationDots) -> Table:
    rows = [
        (
            one.label,
            f"{one.spent} of {one.allowed}",
            str(one.left or NONE),
            str(one.extra or NONE),
            "no known price" if one.extra and one.price is None else str(one.cost or NONE),
        )
        for one in creation.budgets
    ]
    left = creation.freebies_left
    note = f"Freebie points: {creation.freebies_spent} of {creation.freebie_points} spent"
    note += f", {left} left." if left >= 0 else f", so {-left} more than a new character has."
    return Table("Creation dots", ("For", "Spent", "Left", "Extra", "Freebie points"), rows, note)


def _creation_data(creation: CreationDots) -> dict[str, Any]:
    dots = {
        one.label: {
            **{key: getattr(one, key) for key in ("allowed", "spent", "left", "extra")},
            "freebie_cost": None if one.extra and one.price is None else one.cost,
        }
        for one in creation.budgets
    }
    freebies = {
        "allowed": creation.freebie_points,
        "spent": creation.freebies_spent.value,
        "left": creation.freebies_left,
    }
    return {"dots": dots, "freebie_points": freebies}


def _weapons(derived: Derived) -> Table:
    rows = [
        (
            line.name + (" (in hand)" if line.in_hand else ""),
            f"{line.attack.label} {line.attack}",
            line.attack.split or NONE,
            str(line.damage),
            str(line.parry or NONE),
            str(line.dodge),
            line.notes,
        )
        for line in derived.weapons
    ]
    headers = ("Weapon", "Attack", "Split", "Damage", "Parry", "Dodge", "Notes")
    return Table("Weapons", headers, rows, "Damage adds the net successes of the hit.")


def _health(derived: Derived) -> Table:
    rows = [
        (level.name, level.mark, *(str(level.pools.get(key, NONE)) for key in derived.pools))
        for level in derived.health
    ]
    labels = (pool.label.replace("Initiative", "Init") for pool in derived.pools.values())
    return Table("Health", ("Level", "", *labels), rows)


def _buffs(derived: Derived) -> Table:
    rows = [
        (buff.name, "yes" if buff.active else "no", buff.effect, buff.gives or buff.notes)
        for buff in derived.buffs
    ]
    return Table("Buffs", ("Buff", "Active", "Adds", "Gives"), rows)


def _traits(derived: Derived) -> Table:
    powers = (derived.essence, derived.quintessence, derived.willpower)
    groups = [
        *((group.name, group.traits) for group in derived.attributes),
        *((group.name, [t for t in group.traits if t.rating]) for group in derived.abilities),
        ("Power", [power for power in powers if power.rating is not None]),
        *((key.replace("_", " ").capitalize(), getattr(derived, key)) for key in RATED),
    ]
    rows = [(name, ", ".join(map(str, traits))) for name, traits in groups if traits]
    return Table("Traits", ("Group", "Ratings"), rows)
