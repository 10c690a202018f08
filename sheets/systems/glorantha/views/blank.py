"""Builds what an empty sheet is given: the traits, and how each value is worked out."""

from dataclasses import dataclass

from sheets.core.rule_text.advice import Advice
from sheets.core.working import MINUS, plural
from sheets.systems.glorantha.model.ruleset import GEAR_IN, POOLS, Rules
from sheets.systems.glorantha.rules.character.health import (
    HealthLevel,
    HealthStep,
    health_steps,
    health_track,
)
from sheets.systems.glorantha.rules.character.trait_groups import (
    TraitGroup,
    TraitLine,
    trait_groups,
    trait_line,
    virtue_lines,
)
from sheets.systems.glorantha.rules.derive import IDENTITY
from sheets.systems.glorantha.views.advice import listed
from sheets.systems.glorantha.views.reminders import Reminders, reminders_for_anyone
from sheets.systems.glorantha.views.wound_table import COLUMN_ORDER, WoundColumn


@dataclass(frozen=True)
class Formula:
    label: str
    # `Dexterity + Dodge − gear penalty`.
    working: str


@dataclass(frozen=True)
class Blank:
    """An empty sheet's parts, named as in `Derived`, with no ratings and no pools."""

    identity: tuple[tuple[str, str], ...]
    pools: dict[str, Formula]
    health: tuple[HealthLevel, ...]
    health_steps: tuple[HealthStep, ...]
    attributes: tuple[TraitGroup, ...]
    abilities: tuple[TraitGroup, ...]
    essence: TraitLine
    quintessence: TraitLine
    willpower: TraitLine
    virtues: tuple[TraitLine, ...]
    # The circles of a line that the player names.
    dots: int
    wound_columns: tuple[WoundColumn, ...]
    reminders: Reminders
    # What heavy gear hinders, and for each penalty, the ratings of each kind that give it.
    hindered: str
    gear_penalties: dict[int, dict[str, str]]
    splitting: str
    creation: str
    more_creation: str

    @property
    def rules(self) -> tuple[Advice, ...]:
        return self.reminders.advice


def formula(key: str, rules: Rules) -> Formula:
    working = " + ".join((*rules.traits_of(key), *GEAR_IN.get(key, ())))
    if rules.hindered(key):
        as_dice = rules.equipment.penalty_takes == "dice"
        working += f" {MINUS} gear penalty" if as_dice else ", difficulty + gear penalty"
    return Formula(key.capitalize(), working)


def _gear_penalties(rules: Rules) -> dict[int, dict[str, str]]:
    gear = rules.equipment
    tables = {
        "weapon": gear.weapon_penalties,
        "armour": gear.armour_penalties,
        "shield": gear.shield_penalties,
    }
    sizes = sorted({size for table in tables.values() for size in table.values()}, key=abs)
    return {
        size: {
            kind: ", ".join(str(rating) for rating in sorted(table) if table[rating] == size)
            for kind, table in tables.items()
            if size in table.values()
        }
        for size in sizes
    }


def blank(rules: Rules) -> Blank:
    track, new = health_track({}, (), 0, rules), rules.creation
    needed = rules.splitting.skill_needed
    steps = ", ".join(f"{parts} parts at {skill} dots" for parts, skill in needed.items())
    splittable = listed(key.capitalize() for key in POOLS if rules.pools[key].splits)
    splitting = f"{splittable} split by ability: {steps}." if steps and splittable else ""
    allowed = ", or ".join(f"{skill} for {parts} parts" for parts, skill in needed.items())
    return Blank(
        identity=tuple((field.capitalize(), "") for field in IDENTITY),
        pools={key: formula(key, rules) for key in POOLS},
        health=track,
        health_steps=health_steps(track),
        attributes=trait_groups(rules.attributes, {}, None, rules),
        abilities=trait_groups(rules.abilities, {}, None, rules),
        essence=trait_line("Essence", None, rules.traits.highest),
        quintessence=trait_line("Quintessence", None, rules.traits.highest),
        willpower=trait_line("Willpower", None, rules.traits.highest),
        virtues=virtue_lines({}, rules),
        dots=rules.traits.human_best,
        wound_columns=tuple(
            WoundColumn(key.capitalize(), "", ()) for key in COLUMN_ORDER if rules.pools[key].wounds
        )
        or (WoundColumn("", "", ()),),
        reminders=reminders_for_anyone(splitting and f"It takes an ability of {allowed}.", rules),
        hindered=listed(rules.hindered_attributes),
        gear_penalties=_gear_penalties(rules) if rules.hindered_attributes else {},
        splitting=splitting,
        creation=(
            f"Attributes: {plural(new.free_dots, 'dot')} free in each, then share "
            f"{listed(map(str, new.attribute_dots))} more among the groups. "
            f"Abilities: share {listed(map(str, new.ability_dots))}, "
            f"none above {new.highest_ability}. "
            f"Essence {new.essence}."
        ),
        more_creation=(
            f"Start with {new.rune_dots} dots of runes, {new.virtue_dots} of virtues, "
            f"{new.background_dots} of backgrounds, {new.spirit_magic_dots} of spirit magic, and "
            f"{new.freebie_points} freebie points."
        ),
    )
