"""Builds the tables that `sheets odds` prints: the standard ones, and one character's."""

from collections.abc import Sequence
from typing import Any

from sheets.core.dice import exact
from sheets.core.report import Report, Table
from sheets.core.working import decimal, percent
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import advancement
from sheets.systems.what_price_glory.rules.combat import damage
from sheets.systems.what_price_glory.rules.combat.damage import DamageRoll
from sheets.systems.what_price_glory.rules.derive import derive
from sheets.systems.what_price_glory.rules.odds import chance_of, results, turning_chances


def _damage_table(title: str, rolls: Sequence[DamageRoll]) -> Table:
    rows = [(f"{n} or more", *(percent(r.at_least(n)) for r in rolls)) for n in results(rolls)]
    rows.append(("Mean", *(decimal(roll.mean, 3) for roll in rolls)))
    return Table(title, ("Damage", *map(str, rolls)), rows)


def roll_data(roll: DamageRoll) -> dict[str, Any]:
    return {
        "roll": str(roll),
        "mean": exact(roll.mean),
        "exactly": {str(n): exact(roll.exactly(n)) for n in results([roll])},
        "at_least": {str(n): exact(roll.at_least(n)) for n in results([roll])},
    }


def standard_odds(rules: Rules) -> Report:
    characters, monsters = damage.character_rolls(rules), damage.monster_rolls(rules)
    own = {
        ", ".join(names): damage.character_rolls(rules, sides)
        for sides, names in damage.own_dice(rules).items()
    }
    characters_own = [roll for rolls in own.values() for roll in rolls]
    return Report(
        [
            _damage_table("A character’s hit", characters),
            *(
                _damage_table(f"A character’s hit with {names}", rolls)
                for names, rolls in own.items()
            ),
            _damage_table("A monster’s hit", monsters),
        ],
        {
            "damage": [*map(roll_data, characters + characters_own)],
            "monster_damage": [*map(roll_data, monsters)],
        },
    )


def character_odds(character: Character, rules: Rules) -> Report:
    derived = derive(character, rules)
    headers = ("Weapon", *(f"AC {cell.armour_class_text}" for cell in derived.attack_strip))
    hits = [(w, [chance_of(cell.roll, rules) for cell in w.needs]) for w in derived.weapons]
    saves = {save.name: chance_of(save.roll.value, rules) for save in derived.saves}
    turning = turning_odds(derived.turning, rules)
    tables = [
        _damage_table("Damage of one hit", list(dict.fromkeys(w.roll for w in derived.weapons))),
        Table("Chance to hit", headers, [(w.name, *(percent(c, 0) for c in r)) for w, r in hits]),
        Table(
            "Mean damage of one attack",
            headers,
            [(w.name, *(decimal(c * w.roll.mean, 2) for c in row)) for w, row in hits],
        ),
        Table("Chance to save", list(saves), [[percent(c, 0) for c in saves.values()]]),
        *(turning.tables if derived.turning else ()),
    ]
    classes = [str(cell.armour_class) for cell in derived.attack_strip]
    weapons = [
        {"name": w.name, "hit": dict(zip(classes, map(exact, row), strict=True))}
        | roll_data(w.roll)
        for w, row in hits
    ]
    data = {"weapons": weapons, "saves": {name: exact(c) for name, c in saves.items()}}
    return Report(tables, data | dict(turning.data))


def turning_odds(turns: Sequence[advancement.Turn], rules: Rules) -> Report:
    pairs = list(zip(turns, turning_chances(turns, rules), strict=True))
    rows = [(turn.undead, turn.result, percent(chance)) for turn, chance in pairs]
    table = Table("Turning undead", ("Undead", "Needs", "Chance"), rows)
    return Report([table], {"turning": {turn.undead: exact(chance) for turn, chance in pairs}})
