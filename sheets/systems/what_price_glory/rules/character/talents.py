"""Works out what a character's race and classes give: features, skills, hit die and arms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sheets.core.names import fold, match
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.armour import Armour
from sheets.systems.what_price_glory.model.equipment.base import Equipment
from sheets.systems.what_price_glory.model.equipment.weapons import Weapon
from sheets.systems.what_price_glory.model.features import Feature, Talents
from sheets.systems.what_price_glory.model.notation import find, step
from sheets.systems.what_price_glory.model.ruleset import Rules


@dataclass(frozen=True)
class Skill:
    """A skill at the character's level. `source` is the class or race that gives it."""

    name: str
    value: str
    source: str


def race_of(character: Character, rules: Rules) -> str:
    return character.race or next(iter(rules.races))


def _sources(character: Character, rules: Rules) -> Iterator[tuple[str, Talents, int]]:
    """Each class at its own level, and then the race at the highest of them."""
    levels, race = character.levels, race_of(character, rules)
    yield from ((name, rules.classes[name], level) for name, level in levels.items())
    yield race, rules.races[race], max(levels.values())


def features_of(character: Character, rules: Rules) -> list[tuple[str, Feature]]:
    """The features reached, each with its class or race. A later one of one name replaces it."""
    reached: dict[str, tuple[str, Feature]] = {}
    for source, talents, level in _sources(character, rules):
        for feature in talents.features:
            earlier = reached.get(fold(feature.name))
            if feature.level <= level and (not earlier or earlier[1].level < feature.level):
                reached[fold(feature.name)] = source, feature
    return list(reached.values())


def skills_of(character: Character, rules: Rules) -> tuple[Skill, ...]:
    """A skill that two sources give is listed for each, since its values may not compare."""
    skills: dict[tuple[str, str], Skill] = {}
    for source, talents, level in _sources(character, rules):
        for name, values in talents.skills.items():
            if level >= min(values):
                value = step(values, level)
                skills.setdefault((fold(name), value), Skill(name, value, source))
    return tuple(skills.values())


def hit_die(class_name: str, race: str, rules: Rules) -> int:
    """The sides of a hit die: the race's if it has one, or else the class's, or the usual."""
    own = rules.races[race].hit_die or rules.classes[class_name].hit_die
    return own or rules.advancement.hit_die


def forbidden_by(piece: Armour | Weapon, classes: Sequence[str], race: str, rules: Rules) -> str:
    """The race, or the classes, that may not use this; empty if it is allowed.

    One class of several is enough to allow it. Fists, helmets and clothes are open to all.
    """
    if isinstance(piece, Armour):
        traits, field = piece.traits(rules), "allowed_armour"
        is_open = traits.armour_class is None and not (traits.bonus and piece.key(rules))
    else:
        field, is_open = "allowed_weapons", bool(piece.traits(rules).natural)
    if is_open:
        return ""
    if not _allows(getattr(rules.races[race], field), piece, rules):
        return race
    allowed = (_allows(getattr(rules.classes[name], field), piece, rules) for name in classes)
    return "" if any(allowed) else "/".join(classes)


def _allows(names: Sequence[str] | None, piece: Equipment, rules: Rules) -> bool:
    if names is None or match(piece.name, names):
        return True
    table = piece.table(rules)
    typed = fold(piece.type or piece.name)
    # `sword` allows every sword, but `short sword` allows no other.
    return any(
        found.key == piece.key(rules)
        if found.key == found.spelling
        else fold(found.spelling) == typed
        for name in names
        if (found := find(name, table))
    )
