"""Reads the saving throws that a foe states, and the class and level as which it saves."""

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple, Protocol

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from sheets.core.names import fold, match, quoted, unknown
from sheets.core.values import read_line, read_name, read_whole
from sheets.systems.what_price_glory.model.monster_rules import MonsterRules
from sheets.systems.what_price_glory.model.notation import MOST_LEVELS, Named, find

_MOST_SAVES = 12
_HIGHEST_ROLL = 100
_FORMS = "write `8/9/10/10/12`, one number for them all, `{Breath: 8}` or `Cleric 5`"
# The five columns that later games print, in the same order as ours.
_INITIALS = r"d ?(\d+) w ?(\d+) [ps] ?(\d+) b ?(\d+) [sr] ?(\d+)"
_CLASS_AND_LEVEL = r"(?:as )?(?:an? )?([^\W\d][^\d:]*?)?:? ?(?:level |lvl )?(\d{1,3})?"

Rolls = tuple[int, ...] | dict[str, int]


class SaveTables(Protocol):
    """What these readers need of a ruleset, whose own model is built from foes."""

    @property
    def saves(self) -> tuple[str, ...]: ...

    @property
    def monsters(self) -> MonsterRules: ...

    @property
    def classes(self) -> Mapping[str, Named]: ...

    @property
    def races(self) -> Mapping[str, Named]: ...


class SavesAs(NamedTuple):
    """Whom a foe saves as. With no level, its hit dice give one."""

    class_name: str
    level: int | None = None
    race: str = ""


def read_rolls(value: object) -> Rolls:
    """A roll for each save in order, one for them all, or some by name."""
    if isinstance(value, list | tuple) and value and all(isinstance(v, dict) for v in value):
        value = {name: roll for group in value for name, roll in group.items()}
    if not isinstance(value, dict | list | tuple):
        value = _rolls_in(read_line(value))
    if len(value) > _MOST_SAVES:
        raise ValueError(f"{len(value)} saves is too many: give {_MOST_SAVES} or fewer")
    if isinstance(value, dict):
        return {read_name(name): _roll(roll) for name, roll in value.items()}
    return tuple(map(_roll, value))


def _rolls_in(text: str) -> list[str] | dict[str, str]:
    spaced = " ".join(re.sub(r"[/,;:|·]|(?<=\d)\+", " ", text).split())
    if initials := re.fullmatch(_INITIALS, spaced, re.IGNORECASE):
        return list(initials.groups())
    if re.fullmatch(r"[\d ]+", spaced):
        return spaced.split()
    named = re.findall(r"(\D+) (\d+)(?: |$)", spaced)
    if not named or " ".join(map(" ".join, named)) != spaced or len(dict(named)) < len(named):
        raise ValueError(f"expected saves, found {quoted(text)}: {_FORMS}")
    return dict(named)


def _roll(value: object) -> int:
    if not 1 <= (roll := read_whole(value)) <= _HIGHEST_ROLL:
        raise ValueError(f"{roll} is no roll to save: give a number from 1 to {_HIGHEST_ROLL}")
    return roll


def names_a_class(text: str) -> bool:
    """Whether `saves` is typed as `F4` or `Cleric 5`, and so stands for `saves_as`."""
    return any(map(str.isalpha, text)) and bool(re.fullmatch(_CLASS_AND_LEVEL, text, re.IGNORECASE))


def save_named(typed: str, rules: SaveTables) -> str | None:
    """The ruleset's save that words such as `dragon breath`, `wand` or `poison` stand for."""
    if exact := match(typed, rules.saves):
        return exact
    words = {fold(word).removesuffix("s") for word in re.findall(r"\w+", typed)}
    meant = {name: name for name in rules.saves} | dict(rules.monsters.other_save_names)
    found = {
        match(save, rules.saves)
        for name, save in meant.items()
        if words & {fold(word).removesuffix("s") for word in name.split()}
    }
    return found.pop() if len(found) == 1 else None


def usual_class(rules: SaveTables) -> str:
    """The class as which monsters save; the first, if house rules have removed that one."""
    found = find(rules.monsters.saves_as, rules.classes)
    return found.key if found else next(iter(rules.classes))


def read_saves_as(text: str, rules: SaveTables) -> SavesAs:
    """Reads `Cleric 5`, `F4`, `dwarf 3`, `Cleric` or `4`. Raises ValueError for anything else."""
    found = re.fullmatch(_CLASS_AND_LEVEL, text, re.IGNORECASE)
    if not found:
        raise ValueError(f"expected a class and level, found {quoted(text)}: write `Cleric 5`")
    name, level = (found[1] or "").strip(), int(found[2]) if found[2] else None
    if level and level > MOST_LEVELS:
        raise ValueError(f"level {level} is too high: give {MOST_LEVELS} or less")
    if not name:
        return SavesAs(usual_class(rules), level)
    initials = [key for key in (*rules.classes, *rules.races) if fold(key[0]) == fold(name)]
    # A character is human unless it says otherwise, so H is the halfling.
    initials = [key for key in initials if key != next(iter(rules.races))]
    for spelling in (name, *initials[:1] * (len(initials) == 1)):
        if as_class := find(spelling, rules.classes):
            return SavesAs(as_class.key, level)
        if as_race := find(spelling, rules.races):
            return SavesAs(usual_class(rules), level, as_race.key)
    raise ValueError(
        unknown(
            "class", name, [*rules.classes, *rules.races], "give its `saves`, as in `{Breath: 8}`"
        )
    )


Saves = Annotated[
    Rolls,
    PlainValidator(read_rolls),
    PlainSerializer(lambda rolls: rolls if isinstance(rolls, dict) else list(rolls)),
    WithJsonSchema({"type": ["string", "integer", "array", "object"]}),
]
