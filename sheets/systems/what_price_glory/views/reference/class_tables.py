"""Builds the reference's tables of abilities, races, classes and spells."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from sheets.core.rule_declarations import Origin
from sheets.core.working import figure, signed
from sheets.systems.what_price_glory.model.notation import HitDice
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, CharacterClass, Rules
from sheets.systems.what_price_glory.rules.character import advancement
from sheets.systems.what_price_glory.views.effects import adjustment_words
from sheets.systems.what_price_glory.views.reference.grid import (
    Column,
    Grid,
    Row,
    bands,
    capital,
    origin,
)
from sheets.systems.what_price_glory.views.reference.talent_tables import (
    TalentTables,
    talent_tables,
)


@dataclass(frozen=True)
class ClassTable:
    name: str
    prime_requisite: str
    turns_undead: bool
    levels: Grid
    # Each spell level, with the names of its spells.
    spells: list[tuple[int, str]]
    prays: bool
    talents: TalentTables
    origin: Origin


def by_score(table: Mapping[int, int], rules: Rules, unit: str = "") -> list[str]:
    """Words a table by score as `−1 at 3–6`, without the scores that give nothing."""
    labels = bands(table, rules.abilities.lowest, rules.abilities.highest)
    steps = zip(table.values(), labels, strict=True)
    return [f"{signed(value)}{unit} at {scores}" for value, scores in steps if value]


def strength_bonus(rules: Rules) -> dict[str, list[str]]:
    """What Strength changes in melee, each with its table in words."""
    attack, damage = (rules.abilities.strength_table(target) for target in ("attack", "damage"))
    tables = {"melee attacks": attack, "melee damage": damage}
    if attack == damage:
        tables = {"melee attacks and damage": attack}
    return {what: steps for what, one in tables.items() if one and (steps := by_score(one, rules))}


def classes(rules: Rules) -> list[ClassTable]:
    return [
        ClassTable(
            name,
            ABILITIES[entry.prime_requisite],
            entry.turns_undead,
            _levels(name, entry, rules),
            _spells(name, entry, rules),
            entry.prays,
            talent_tables(entry, rules),
            origin(rules, "classes", name),
        )
        for name, entry in rules.classes.items()
    ]


def _levels(name: str, entry: CharacterClass, rules: Rules) -> Grid:
    # A new class is marked once, at its name.
    is_new = any(change.path == ("classes", name) for change in rules.changes)
    casts = any(row.spells for row in entry.levels.values())
    rows = [
        Row(
            str(level),
            [
                row.title or "–",
                "–" if row.xp is None else figure(row.xp),
                str(HitDice.parse(row.hit_dice)) if row.hit_dice else "",
                *["/".join(map(str, row.spells)) or "–"] * casts,
            ],
            "source" if is_new else origin(rules, "classes", name, "levels", level),
        )
        for level, row in entry.levels.items()
    ]
    columns = [Column("Title", "text"), Column("XP", "right"), Column("Hit dice")]
    return Grid("Level", columns + [Column("Spells", "text")] * casts, rows)


def _spells(name: str, entry: CharacterClass, rules: Rules) -> list[tuple[int, str]]:
    levels = defaultdict(list)
    changed = {change.path for change in rules.changes}
    for spell, level in entry.spells.items():
        is_own = ("classes", name, "spells", spell) in changed
        levels[level].append(spell + "‡" * (is_own or rules.changed_entry("spells", spell)))
    return [(level, ", ".join(levels[level])) for level in sorted(levels)]


def races(rules: Rules) -> list[Row]:
    """A row for each race, whose one cell says in sentences what the race does."""
    rows = []
    for name, race in rules.races.items():
        limits = [f"{c} to level {n}" for c, n in advancement.level_limits(name, rules).items()]
        notes = [f"{', '.join(limits) or 'Any class, with no level limit'}."]
        if race.two_classes:
            notes.append("May have two classes.")
        if race.save_levels:
            notes.append(f"{advancement.save_shift_text(race.save_levels)}.")
        if effect := adjustment_words(race, rules):
            notes.append(f"{capital(effect)}.")
        text = " ".join((*notes, *race.notes))
        rows.append(Row(capital(name), [text], origin(rules, "races", name)))
    return rows
