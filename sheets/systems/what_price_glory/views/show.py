"""Builds the tables and JSON that `sheets show` prints after a character's totals."""

from collections.abc import Sequence
from typing import Any

from sheets.core.report import Report, Table
from sheets.core.rule_text.markdown import plain
from sheets.systems.what_price_glory.rules.character.magic import Slot
from sheets.systems.what_price_glory.rules.combat.attacks import WeaponLine
from sheets.systems.what_price_glory.rules.derive import Derived
from sheets.systems.what_price_glory.views.effects import Described, Switch


def weapon_data(line: WeaponLine) -> dict[str, Any]:
    return {
        "name": line.name,
        "use": "missile" if line.missile else "melee",
        "attacks": line.attacks,
        "attack_bonus": line.bonus.value,
        "needs": {str(cell.armour_class): cell.roll for cell in line.needs},
        "damage": line.damage,
        "damage_dice": line.dice.value,
        "damage_bonus": line.flat.value,
        "mean_damage": round(float(line.roll.mean), 3),
        "range": line.range,
        "speed": line.speed,
        "rank": line.rank,
        "notes": line.notes,
    }


def slot_names(slots: tuple[Slot, ...]) -> list[str]:
    return [f"{s.name} ({s.notes})" if s.notes else s.name for s in slots if s.name]


def details(derived: Derived, switches: Sequence[Switch], features: Sequence[Described]) -> Report:
    tables = (
        *_who(derived),
        *_talents(derived, features),
        *_fighting(derived),
        _switches(switches),
        *_magic(derived),
        _belongings(derived),
    )
    data = {
        "features": [{"name": f.name, "gives": f.gives, "text": f.text} for f in features],
        "buffs": [{"name": s.name, "active": s.active, "gives": s.gives} for s in switches],
    }
    return Report([table for table in tables if table.rows], _data(derived) | data)


def _talents(derived: Derived, features: Sequence[Described]) -> list[Table]:
    rows = [
        (
            f.name,
            f.source,
            f.gives + " when switched on" * bool(f.switch),
            " ".join(plain(f.text).split()),
        )
        for f in features
    ]
    return [
        Table("Features", ("Feature", "From", "Gives", "Text"), rows),
        Table(
            "Skills",
            ("Skill", "From", "Value"),
            [(s.name, s.source, s.value) for s in derived.skills],
        ),
    ]


def _switches(switches: Sequence[Switch]) -> Table:
    rows = [(s.name, "on" if s.active else "off", s.gives, s.results, s.notes) for s in switches]
    return Table("Buffs", ("Name", "State", "Gives", "If switched on", "Notes"), rows)


def _belongings(derived: Derived) -> Table:
    load = derived.load
    rows = {
        "Conditions": ", ".join(derived.conditions),
        "Bank": derived.bank,
        "Not carried": ", ".join(item.label for item in load.elsewhere),
        "Load": load.next_move.text if load.next_move else "",
    }
    return Table("Between games", ("What", "Now"), [row for row in rows.items() if row[1]])


def _who(derived: Derived) -> list[Table]:
    classes = [
        (c.name, str(c.level), c.title, c.hit_dice_text, c.xp_text, c.next_xp_text, c.xp_bonus)
        for c in derived.classes
    ]
    return [
        Table(
            "Class",
            ("Class", "Level", "Title", "Hit dice", "XP", "Next level", "XP bonus"),
            classes,
            " ".join(derived.racial_notes),
        ),
        Table(
            "Abilities",
            ("Ability", "Score", "Effect"),
            [
                (a.name, str(a.score or ""), "; ".join(filter(None, (a.working, a.effect))))
                for a in derived.abilities
            ],
        ),
        Table("Not used", ("Field", "Stated"), derived.set_aside),
    ]


def _fighting(derived: Derived) -> list[Table]:
    lines = derived.weapons
    headers = ("Weapon", "Attack", "Working", "Damage", "Mean", "Range", "Speed", "Order")
    shown = len(headers) if derived.dexterity_band else headers.index("Speed")
    rows = [
        (
            *(w.name, w.bonus_text, w.printed_bonus.working, w.damage, w.mean_damage),
            *(w.range, w.speed, str(w.rank)),
        )[:shown]
        for w in lines
    ]
    adding: dict[str, list[str]] = {}
    for line in (line for line in lines if line.flat.terms):
        adding.setdefault(line.flat.working, []).append(line.name)
    notes = " ".join(
        (
            *(f"{w.name}: {w.notes}." for w in lines if w.notes),
            *(
                f"Added to the damage of {'; '.join(names)}: {why}."
                for why, names in adding.items()
            ),
        )
    )
    return [
        Table("Weapons", headers[:shown], rows, notes),
        Table(
            "Roll needed against each armour class",
            ("Weapon", *(cell.armour_class_text for cell in derived.attack_strip)),
            [(w.name, *(cell.roll_text for cell in w.needs)) for w in lines],
        ),
        Table(
            "Saving throws",
            ("Save", "Roll", "From"),
            [(save.name, str(save.roll), save.roll.working) for save in derived.saves],
        ),
    ]


def _magic(derived: Derived) -> list[Table]:
    book = derived.spells
    rows = [
        (
            f"{row.class_name} {row.level}",
            "" if row.count is None else str(row.count),
            ", ".join(slot_names(row.slots)),
            ", ".join(slot_names(row.spare)),
        )
        for row in book.rows
    ]
    rows += [("no slot", "", "", ", ".join(slot_names(book.other)))] if book.other else []
    readied = f"Readied Spell: {book.readied}" if book.readied else ""
    return [
        Table("Spells", ("Spell level", "Slots", "Prepared", "Also known"), rows, readied),
        Table(
            "Turning undead",
            [turn.undead for turn in derived.turning],
            [[turn.result for turn in derived.turning]] if derived.turning else [],
            derived.turning_caption,
        ),
    ]


def _data(derived: Derived) -> dict[str, Any]:
    step = derived.load.next_move
    return {
        "title": derived.title,
        "race": derived.race,
        "classes": {
            line.name: {
                "level": line.level,
                "hit_dice": line.hit_dice or None,
                "hit_die": line.hit_die,
                "xp": line.xp,
                "next_level_xp": line.next_xp,
                "xp_percent": line.xp_percent,
            }
            for line in derived.classes
        },
        "abilities": {ability.key.lower(): ability.score for ability in derived.abilities},
        "dexterity_band": derived.dexterity_band,
        "weapons": [weapon_data(line) for line in derived.weapons],
        "saves": {save.name: save.roll.value for save in derived.saves},
        "spells": [
            {
                "class": row.class_name,
                "level": row.level,
                "slots": row.count,
                "prepared": slot_names(row.slots),
                "spare": slot_names(row.spare),
            }
            for row in derived.spells.rows
        ],
        "other_spells": slot_names(derived.spells.other),
        "readied_spell": derived.spells.readied or None,
        "turning": {turn.undead: turn.needs or turn.result for turn in derived.turning},
        "ascending_armour_class": derived.ascending_armour_class.value,
        "wounds": {kind: lost for kind, lost in derived.wounds if lost},
        "conditions": list(derived.conditions),
        "skills": {skill.name: skill.value for skill in derived.skills},
        "hirelings": derived.hirelings.count,
        "bank": derived.bank or None,
        "not_carried": [item.label for item in derived.load.elsewhere],
        "next_move": step and {"move": step.move, "shed": step.weight},
        "set_aside": dict(derived.set_aside),
    }
