"""Generates legal, ready-to-play characters from the ruleset's own tables."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from sheets.core.names import quoted, unknown
from sheets.systems.what_price_glory.model.abilities import read_scores
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.armour import Armour
from sheets.systems.what_price_glory.model.equipment.weapons import MISSILE, Weapon
from sheets.systems.what_price_glory.model.notation import (
    MOST_HIT_POINTS,
    HitDice,
    Named,
    find,
    require,
    step,
)
from sheets.systems.what_price_glory.model.ruleset import (
    ABILITIES,
    CharacterClass,
    ClassLevel,
    Rules,
)
from sheets.systems.what_price_glory.rules import generator_tables
from sheets.systems.what_price_glory.rules.character import (
    advancement,
    encumbrance,
    health,
    magic,
    talents,
)

# How a generated character is dressed and rewarded: taste, not rules.
_LEVELS_FOR_EACH_PLUS = 4
_LEVELS_FOR_EACH_SUIT = 2
_BEST_PLUS = 3


def kinds(rules: Rules) -> Sequence[str]:
    """The classes that fill a party in turn. The first fights in front, so it comes more often."""
    first, *rest = rules.classes
    return [first, *reversed(rest), first, *rest[-1:], first, *rest[:-1]]


def generate(
    rules: Rules, random: Random, kind: str, level: int, given: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """The fields of a new character. `kind` is a class, a race, or both: `dwarf fighter`.

    `given` may hold a player's own `name`, `race` and `scores`, and `kind` may then be empty.
    """
    given = given or {}
    scores = read_scores(given["scores"], rules) if "scores" in given else {}
    if not 1 <= level <= rules.advancement.highest_level:
        highest = rules.advancement.highest_level
        raise ValueError(f"level {level} is out of range: give a number from 1 to {highest}")
    race, levels = _race_and_levels(kind, level, rules, random, given.get("race"), scores)
    entries = [rules.classes[name] for name in levels]
    fields: dict[str, Any] = {
        "name": given.get("name") or generator_tables.name(race, random),
        "class": list(levels),
        "level": list(levels.values()),
        "race": race,
        "alignment": "Law"
        if entries[0].turns_undead
        else random.choice(generator_tables.ALIGNMENTS),
        "xp": _experience(levels, rules, random),
        "abilities": _abilities(entries, rules, random, scores),
        **_arms(list(levels), race, level, rules, random),
        **_spells(levels, rules, random),
        "magic_items": random.sample(
            generator_tables.MAGIC_ITEMS, min(level // _LEVELS_FOR_EACH_PLUS, 3)
        ),
        "gear": random.sample(generator_tables.GEAR, 6),
        "money": {"gp": random.randint(3, 18) + 2 * level},
        "languages": ["Common", *filter(None, [generator_tables.LANGUAGES.get(race)])],
        "notes": random.choice(generator_tables.HOOKS),
    }
    character = Character.model_validate(fields, context={"rules": rules})
    if encumbrance.load(character, rules).total.value > max(rules.load.move_up_to):
        light = {"armour": (), "weapons": character.weapons[:1]}
        character = character.model_copy(update=light)
    total = _hit_points(character, rules, random)
    typed = character.model_copy(update={"hit_points": total}).as_typed()
    typed["notes"] = typed.pop("notes")  # last in the file
    return typed


def _race_and_levels(
    kind: str, level: int, rules: Rules, random: Random, own: str | None, scores: Mapping[str, int]
) -> tuple[str, dict[str, int]]:
    race, classes = _read_kind(kind, rules) if kind else (None, [])
    if own:
        chosen = require("race", own, rules.races, "add it under `races` in house rules").key
        if race not in (None, chosen):
            raise ValueError(f"{quoted(kind)} is not {quoted(own)}: give the race once")
        race = chosen
    if race is None and not classes:
        classes = [_suited(list(rules.classes), scores, rules, random)]
    if race is None:
        able = [name for name in rules.races if _allows(name, classes, level, rules)]
        if not able:
            raise ValueError(f"no race can be {quoted(kind)} at level {level}: choose another")
        # The default race is as common as the others together, twice over.
        race = random.choice([able[0]] * (2 * len(able) - 2) + able)
    limits = advancement.level_limits(race, rules)
    if not classes:
        open_to = list(limits or rules.classes)
        able = [name for name in open_to if _allows(race, [name], level, rules)] or open_to
        both = limits and rules.races[race].two_classes
        classes = open_to[:2] if both else [_suited(able, scores, rules, random)]
    if not _allows(race, classes, level, rules):
        allowed = ", ".join(f"{name} up to level {n}" for name, n in limits.items()) or "one class"
        raise ValueError(f"the race {quoted(race)} allows {allowed}: change the class or level")
    return race, {name: min(level, limits.get(name, level)) for name in classes}


def _suited(classes: list[str], scores: Mapping[str, int], rules: Rules, random: Random) -> str:
    """One of the classes whose prime requisite is the best of the player's scores."""
    primes = {name: scores.get(rules.classes[name].prime_requisite, 0) for name in classes}
    return random.choice([name for name in classes if primes[name] == max(primes.values())])


def _read_kind(kind: str, rules: Rules) -> tuple[str | None, list[str]]:
    def classes_in(text: str) -> list[str]:
        found = [find(part, rules.classes) for part in text.split("/")]
        return list(dict.fromkeys(f.key for f in found if f))[:3] if all(found) else []

    if classes := classes_in(kind):
        return None, classes
    if race := find(kind, rules.races):
        return race.key, []
    first, _, rest = kind.partition(" ")
    if (race := find(first, rules.races)) and (classes := classes_in(rest)):
        return race.key, classes
    raise ValueError(
        unknown("class or race", kind, [*rules.classes, *rules.races], "add it in house rules")
    )


def _allows(race: str, classes: list[str], level: int, rules: Rules) -> bool:
    """Whether the race may reach the level. Of two classes, only one need reach it."""
    limits = advancement.level_limits(race, rules)
    if len(classes) > 1 and not rules.races[race].two_classes:
        return False
    return not limits or (set(classes) <= set(limits) and level <= max(limits[c] for c in classes))


def _experience(levels: Mapping[str, int], rules: Rules, random: Random) -> list[int]:
    totals = []
    for name, level in levels.items():
        table = rules.classes[name].levels
        reached, following = ((table.get(n) or ClassLevel()).xp for n in (level, level + 1))
        if reached is None:
            return []
        room = max(0, (following or 0) - reached) // 100 if level > 1 else 0
        totals.append(reached + 50 * random.randint(0, room))
    return totals


def rolled_scores(rules: Rules, random: Random) -> dict[str, int]:
    """The six scores, rolled in order."""
    return _abilities([], rules, random, {})


def _abilities(
    entries: list[CharacterClass], rules: Rules, random: Random, given: Mapping[str, int]
) -> dict[str, int]:
    """Rolls three dice for each ability not given. The best go to the prime requisites."""
    low, high = rules.abilities.lowest, rules.abilities.highest
    rolls = [
        low + sum(random.randint(0, 5) for _ in range(3)) * (high - low) // 15
        for _ in ABILITIES.keys() - given.keys()
    ]
    scores = dict(given)
    for prime in dict.fromkeys(entry.prime_requisite for entry in entries):
        if prime not in scores:
            scores[prime] = rolls.pop(rolls.index(max(rolls)))
    return {key: scores.get(key) or rolls.pop() for key in ABILITIES}


def _hit_points(character: Character, rules: Rules, random: Random) -> int:
    """Rolls hit points. Vitality stands for the first level's dice, and each level adds some."""
    gained = []
    for name, level in character.levels.items():
        table = rules.classes[name].levels
        dice = {n: HitDice.parse(row.hit_dice) for n, row in table.items() if row.hit_dice}
        first, now = (step(dice or {1: HitDice(1)}, n) for n in (1, level))
        sides = talents.hit_die(name, character.race, rules)
        rolled = sum(random.randint(1, sides) for _ in range(now.dice - first.dice))
        past_the_table = max(0, level - max(dice, default=1))
        gained.append(max(level - 1, rolled + now.plus - first.plus + past_the_table))
    return min(health.full_vitality(character, rules).value + max(gained), MOST_HIT_POINTS)


def _hand_weapons(rules: Rules) -> list[str]:
    """Light melee weapons, never fists or a shield, for a class whose kit names none."""
    usual = [
        name
        for name, weapon in rules.weapons.items()
        if not (weapon.natural or weapon.range == MISSILE or find(name, rules.armour))
    ]
    light = [name for name in usual if (rules.weapons[name].weight or 0) <= rules.load.usual_weapon]
    return light or usual or list(rules.weapons)


def _arms(
    classes: list[str], race: str, level: int, rules: Rules, random: Random
) -> dict[str, Any]:
    """From the first class's kit, but only what the class and the race allow."""

    def known(names: Iterable[str], table: Mapping[str, Named]) -> list[str]:
        model = Armour if table is rules.armour else Weapon
        keys = (found.key for name in names if (found := find(name, table)))
        return [k for k in keys if not talents.forbidden_by(model(name=k), classes, race, rules)]

    entry = rules.classes[classes[0]]
    kit = entry.kit
    two_handed = known(kit.two_handed, rules.weapons)
    choices = known(kit.weapons, rules.weapons) + two_handed
    main = random.choice(
        choices
        or known(_hand_weapons(rules), rules.weapons)
        or known(entry.allowed_weapons or (), rules.weapons)
        or known(rules.weapons, rules.weapons)
        or [rules.attack.unarmed]
    )
    spare = [name for name in known(kit.spare, rules.weapons) if name != main]
    weapon: dict[str, Any] = {"name": main}
    plus = min((level + random.randint(0, 2)) // _LEVELS_FOR_EACH_PLUS, _BEST_PLUS)
    if plus:
        named = (
            {"name": random.choice(generator_tables.WEAPON_NAMES), "type": main} if plus > 1 else {}
        )
        weapon |= {"magic": plus} | named
    armour: list[dict[str, Any]] = []
    allowed = known(entry.allowed_armour or (), rules.armour)
    suits = known(kit.armour, rules.armour)
    if suits := suits or [name for name in allowed if rules.armour[name].armour_class is not None]:
        grade = min(level // _LEVELS_FOR_EACH_SUIT + random.randint(0, 1), len(suits) - 1)
        armour.append({"name": suits[grade], "magic": max(0, plus - 1)})
    for name in known(kit.extras, rules.armour):
        needs_a_hand = rules.armour[name].bonus
        if not (needs_a_hand and main in two_handed):
            armour.append({"name": name})
    spares = random.sample(spare, min(len(spare), random.randint(1, 2)))
    return {"weapons": [weapon, *spares], "armour": armour}


def _spells(levels: Mapping[str, int], rules: Rules, random: Random) -> dict[str, Any]:
    chosen: dict[str, int] = {}
    for name, level in levels.items():
        entry = rules.classes[name]
        # Past the table, the last slots that it gives are the ones that are certain.
        known = max((n for n in entry.levels if n <= level), default=level)
        for spell_level, count in magic.slots_at(entry, known).items():
            spells = [s for s, n in entry.spells.items() if n == spell_level and s not in chosen]
            random.shuffle(spells)
            for index in range(count or 0) if spells else ():
                spell = spells[index % len(spells)]
                chosen[spell] = chosen.get(spell, 0) + 1
    fields: dict[str, Any] = {"spells": [{"name": s, "count": n} for s, n in chosen.items()]}
    if chosen and rules.packets.sequence:
        fields["readied_spell"] = random.choice(list(chosen))
    return fields
