"""Works out an encounter: who acts when, and what each combatant needs to hit."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sheets.core.encounter import Encounter
from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.action_order import (
    SIDES,
    Step,
    attack_step,
    unarmed_step,
)
from sheets.systems.what_price_glory.rules.character import encumbrance
from sheets.systems.what_price_glory.rules.combat import attacks, initiative
from sheets.systems.what_price_glory.rules.combat.attacks import Needed
from sheets.systems.what_price_glory.rules.combatant import Fighter, fighters


@dataclass(frozen=True)
class Target:
    """An armour class on the other side."""

    armour_class: int
    armour_class_text: str


@dataclass(frozen=True)
class Attack:
    """One use of a weapon in a fight. `needs` has a roll for each of the team's `targets`."""

    line: attacks.WeaponLine
    in_hand: bool
    needs: tuple[Needed, ...]


@dataclass(frozen=True)
class Entry:
    fighter: Fighter
    attacks: tuple[Attack, ...]


@dataclass(frozen=True)
class Team:
    label: str
    # Worst armour first. With nobody on the other side, every armour class.
    targets: tuple[Target, ...]
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Fight:
    """Everything worked out for one encounter."""

    name: str
    notes: str
    combatants: tuple[Fighter, ...]
    teams: tuple[Team, ...]
    # One line on how the order is decided, and whether it is known before any roll.
    order_rule: str
    ranked: bool
    # The four steps; with the Combat Sequence off, one for all attacks.
    steps: tuple[Step, ...]
    missiles: Step
    melee: Step
    rules: Rules = field(repr=False)


def fight(encounter: Encounter, rules: Rules) -> Fight:
    """Works out each combatant, the order of each step, and the rolls needed to hit."""
    everyone = fighters(encounter, rules)
    rule = "Shoot or throw, unless engaged. Give up all movement to hold a shot."
    missiles = attack_step("Missiles", rule, everyone, lambda line: line.missile, rules)
    rule = "Adjacent combatants fight. Held shots and second Combat Moves come now."
    melee = attack_step("Melee", rule, everyone, lambda line: not line.missile, rules)
    steps: tuple[Step, ...]
    if rules.packets.sequence:
        rule = "One Combat Move each. Give up missiles, melee and magic to move twice."
        moving = [(f, _distances(f, rules)) for f in everyone]
        movement = unarmed_step("Movement", rule, moving, rules)
        rule = (
            "Items work, and spells declared at the start. A hit interrupts all but a readied one."
        )
        casting = [(f, ", ".join(f.magic)) for f in everyone if f.magic]
        steps = (missiles, movement, melee, unarmed_step("Magic", rule, casting, rules))
    else:
        rule = "Each combatant moves and attacks in turn."
        steps = (attack_step("Attacks", rule, everyone, lambda line: True, rules),)
    return Fight(
        name=encounter.name,
        notes=encounter.notes,
        combatants=everyone,
        teams=tuple(_teams(everyone, rules)),
        order_rule=(
            "Range decides, then Dexterity band, then weapon speed. The winner may wait."
            if rules.packets.initiative
            else initiative.side_roll_text(rules)
        ),
        ranked=rules.packets.initiative,
        steps=steps,
        missiles=missiles,
        melee=melee,
        rules=rules,
    )


def _distances(fighter: Fighter, rules: Rules) -> str:
    """Its Combat Moves, as in `15 ft, flying 18 (35 ft)`."""
    feet = "" if fighter.combat_move is None else f"{fighter.combat_move} ft"
    return ", ".join(filter(None, (feet, encumbrance.with_feet(fighter.other_moves, rules))))


def _teams(everyone: tuple[Fighter, ...], rules: Rules) -> Iterator[Team]:
    for side, label in SIDES.items():
        worn = {fighter.armour_class.value for fighter in everyone if fighter.side != side}
        classes = sorted(worn or attacks.printed_classes(rules), reverse=True)
        targets = tuple(Target(n, class_text(n, rules)) for n in classes)
        if entries := tuple(_entry(f, classes, rules) for f in everyone if f.side == side):
            yield Team(label, targets, entries)


def _entry(fighter: Fighter, classes: list[int], rules: Rules) -> Entry:
    in_use = fighter.in_use
    rows = (
        Attack(
            line, line in in_use, tuple(attacks.needed(line.bonus.value, n, rules) for n in classes)
        )
        for line in fighter.weapons
    )
    return Entry(fighter, tuple(rows))
