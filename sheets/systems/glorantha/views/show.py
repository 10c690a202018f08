"""Builds the tables and JSON that `sheets show` prints after a character's totals."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from sheets.core.report import Report, Table
from sheets.systems.glorantha.model.character import RATED
from sheets.systems.glorantha.rules.character.health import HealthLevel
from sheets.systems.glorantha.rules.character.trait_groups import TraitLine
from sheets.systems.glorantha.rules.combat.pools import Pool, WeaponLine
from sheets.systems.glorantha.rules.derive import Derived

NONE = "–"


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


def wounds_data(track: Iterable[HealthLevel]) -> dict[str, int]:
    marks = [level.wound for level in track]
    return {kind: marks.count(kind) for kind in ("normal", "aggravated")}


def details(derived: Derived) -> Report:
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
        "wounds": wounds_data(derived.health),
        "quintessence_spent": derived.quintessence_spent,
        "rune_points": derived.rune_points and derived.rune_points.value,
        "xp": derived.xp,
        "money": derived.money,
        "bank": derived.bank,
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
    tables = (_weapons(derived), _health(derived), _buffs(derived), _traits(derived))
    return Report([table for table in tables if table.rows], data)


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
