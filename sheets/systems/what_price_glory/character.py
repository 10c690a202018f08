"""A character, as people type one."""

import builtins
import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)

from sheets.core import files
from sheets.core.model import Model, Stray
from sheets.core.names import fold, quoted
from sheets.core.tree import Fields
from sheets.core.values import (
    Count,
    Line,
    ListOf,
    Name,
    SplitListOf,
    Whole,
    read_name,
    read_whole,
    rules_in,
    split_list,
)
from sheets.systems.what_price_glory.equipment import Armour, Item, Money
from sheets.systems.what_price_glory.notation import ArmourClass, HitPoints, Move, find, require
from sheets.systems.what_price_glory.rules import ABILITIES
from sheets.systems.what_price_glory.spell import Spell, spell_name, ungrouped
from sheets.systems.what_price_glory.weapons import Weapon

_NOTHING = {"none", "nil", "na", "nothing", "noarmour", "unarmoured", "-", "–", "—"}
_SCORE = re.compile(r"([A-Za-z]{3,12})[ :=.]{0,3}(\d{1,3})")
_LEVELLED = re.compile(r"(.*?[^\d ]) ?(?:level )?(\d{1,3})", re.IGNORECASE)


def _score(score: int, info: ValidationInfo) -> int:
    if (rules := rules_in(info)) and not rules.abilities.lowest <= score <= rules.abilities.highest:
        low, high = rules.abilities.lowest, rules.abilities.highest
        raise ValueError(f"{score:,} is out of range: give a number from {low} to {high}")
    return score


Score = Annotated[Whole, AfterValidator(_score)]


class Abilities(Model):
    synonyms: ClassVar[Mapping[builtins.str, builtins.str]] = {
        name: key for key, name in ABILITIES.items()
    } | {"chr": "cha"}

    str: Score | None = Field(default=None, description="Strength.")
    int: Score | None = Field(default=None, description="Intelligence.")
    wis: Score | None = Field(default=None, description="Wisdom.")
    con: Score | None = Field(default=None, description="Constitution.")
    dex: Score | None = Field(default=None, description="Dexterity.")
    cha: Score | None = Field(default=None, description="Charisma.")

    @classmethod
    def from_text(cls, text: builtins.str) -> dict[builtins.str, Any] | None:
        """`STR 16, INT 9`."""
        scores = _SCORE.findall(text)
        whole = not _SCORE.sub("", text).strip(" ,;/\n") and len(dict(scores)) == len(scores)
        return dict(scores) if whole else None


def _slashed(value: object) -> object:
    return value.split("/") if isinstance(value, str) else value


def _joined(values: tuple[Any, ...]) -> Any:
    return values[0] if len(values) == 1 else "/".join(map(str, values))


def _class(typed: str, info: ValidationInfo) -> str:
    rules = rules_in(info)
    return require("class", typed, rules.classes).key if rules else typed


def _level(level: int, info: ValidationInfo) -> int:
    if (rules := rules_in(info)) and not 1 <= level <= rules.advancement.highest_level:
        highest = rules.advancement.highest_level
        raise ValueError(f"{level:,} is out of range: give a number from 1 to {highest}")
    return level


def _or_nothing(value: object) -> object:
    """`none` is an empty list."""
    if isinstance(value, list) and len(value) == 1 and _or_nothing(value[0]) == ():
        return ()
    return () if isinstance(value, str) and fold(value) in _NOTHING else value


def _worn(value: object, info: ValidationInfo) -> object:
    """`chain mail and shield` is two pieces."""
    if not isinstance(value, str):
        return value
    table = rules.armour if (rules := rules_in(info)) else {}
    pieces: list[str] = []
    for piece in split_list(value):
        whole = "(" in piece or find(piece, table)
        pieces += [piece] if whole else re.split(r" (?:and|with|&|\+) (?!\d)", piece)
    return pieces


_OR_NOTHING = BeforeValidator(_or_nothing)
_EACH_CLASS = (
    BeforeValidator(_slashed),
    PlainSerializer(_joined),
    WithJsonSchema({"type": ["string", "integer", "array", "object"]}),
)
Classes = Annotated[ListOf[Annotated[Name, AfterValidator(_class)]], *_EACH_CLASS]
Levels = Annotated[ListOf[Annotated[Whole, AfterValidator(_level)]], *_EACH_CLASS]
Experience = Annotated[ListOf[Count], *_EACH_CLASS]


class Character(files.Character):
    synonyms: ClassVar[Mapping[str, str]] = {
        "classes": "class",
        "levels": "level",
        "lvl": "level",
        "experience": "xp",
        "experience points": "xp",
        "exp": "xp",
        "species": "race",
        "align": "alignment",
        "al": "alignment",
        "ability scores": "abilities",
        "attributes": "abilities",
        "stats": "abilities",
        "hp": "hit_points",
        "hits": "hit_points",
        "max hp": "hit_points",
        "vitality": "vit",
        "ac": "armour_class",
        "movement": "move",
        "mv": "move",
        "weapon": "weapons",
        "equipment": "gear",
        "items": "gear",
        "inventory": "gear",
        "possessions": "gear",
        "magic item": "magic_items",
        "coins": "money",
        "wealth": "money",
        "language": "languages",
        "spell": "spells",
        "readied": "readied_spell",
        **dict.fromkeys([*ABILITIES, *Abilities.synonyms], "abilities"),
        **dict.fromkeys([*Money.model_fields, *Money.synonyms], "money"),
    }

    classes: Classes = Field(
        alias="class", min_length=1, max_length=3, description="Such as Cleric, or two with a /."
    )
    level: Levels = Field(default=(), description="1 if left out. For two classes, as in 3/4.")
    race: Line = Field(default="", description="human, dwarf, elf or halfling; human if left out.")
    alignment: Line = Field(default="", description="Such as Law, Neutrality or Chaos.")
    title: Line = Field(default="", description="In place of the level's own title.")
    xp: Experience = Field(
        default=(), description="Experience points. For two classes, as in 4000/10000."
    )
    abilities: Abilities = Field(default_factory=Abilities, description="The six scores.")
    hit_points: HitPoints | None = Field(
        default=None, description="The total. Needed above level 1."
    )
    vit: HitPoints | None = Field(default=None, description="Vitality, in place of class and CON.")
    armour_class: ArmourClass | None = Field(
        default=None, description="In place of what armour gives."
    )
    move: Move | None = Field(default=None, description="In place of what the load gives.")
    armour: Annotated[SplitListOf[Armour], BeforeValidator(_worn), _OR_NOTHING] = Field(
        default=(), description="What is worn, such as chain mail, shield +1, helmet."
    )
    weapons: Annotated[SplitListOf[Weapon], _OR_NOTHING] = Field(
        default=(), description="The first is the one in hand when a fight starts."
    )
    spells: Annotated[SplitListOf[Spell], BeforeValidator(ungrouped), _OR_NOTHING] = Field(
        default=(), description="They fill the slots of their levels in this order."
    )
    readied_spell: Line = Field(
        default="", description="The one spell that a hit cannot interrupt."
    )
    magic_items: Annotated[SplitListOf[Item], _OR_NOTHING] = Field(
        default=(), description="Other than weapons and armour."
    )
    gear: SplitListOf[Item] = Field(default=(), description="Everything else that is carried.")
    money: Money = Field(default_factory=Money, description="Coins carried, as in 120 gp, 30 sp.")
    languages: SplitListOf[Name] = Field(default=(), description="Languages spoken.")

    _spelling = field_validator("readied_spell")(spell_name)

    @field_validator("race")
    @classmethod
    def _known_race(cls, typed: str, info: ValidationInfo) -> str:
        rules = rules_in(info)
        return require("race", typed, rules.races).key if rules else typed

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        moved = _gather(_gather(fields, "abilities", Abilities), "money", Money)
        return _split_levels(moved)

    @property
    def levels(self) -> dict[str, int]:
        """Each class with its level. One level given for two classes holds for both."""
        given = self.level or (1,)
        return {name: given[min(i, len(given) - 1)] for i, name in enumerate(self.classes)}


def _gather(fields: dict[str, Any], group: str, model: type[Model]) -> dict[str, Any]:
    """Moves keys such as `STR` or `gold` from the top level into their group."""
    loose = {key: value for key, value in fields.items() if model.key_for(str(key))}
    if not loose:
        return fields
    rest = {key: value for key, value in fields.items() if key not in loose}
    key = next((key for key in rest if Character.key_for(str(key)) == group), group)
    given = rest.get(key) or {}
    given = model.from_text(given) if isinstance(given, str) else given
    if not isinstance(given, dict) or given.keys() & loose.keys():
        return fields  # reported as the same field given twice
    if isinstance(fields, Fields) and key not in fields:
        fields.spellings[group] = next(iter(loose))  # so that an error points near its line
    return rest | {key: given | loose}


def _split_levels(fields: dict[str, Any]) -> dict[str, Any]:
    """`classes: {Fighting-Man: 3, Magic-User: 4}` and `class: Cleric 7` as class and level."""
    keys = {Character.key_for(str(key)): key for key, value in fields.items() if value is not None}
    typed = fields.get(keys.get("class", ""))
    entries = re.split(r"[/,]", typed) if isinstance(typed, str) else typed
    pairs: list[tuple[Any, Any]] = []
    for entry in entries if isinstance(entries, list) else [entries]:
        if isinstance(entry, dict):
            pairs += entry.items()
        elif isinstance(entry, str) and (found := _LEVELLED.fullmatch(entry.strip()[:300])):
            pairs.append((found[1], found[2]))
        else:
            pairs.append((entry, None))
    if not pairs or typed is None:
        return fields
    result = fields | {keys["class"]: [name for name, _ in pairs]}
    levels = [level for _, level in pairs]
    if all(level is None for level in levels):
        return result
    key = keys.get("level", "level")
    if None in levels or (key in fields and not _agrees(fields[key], levels)):
        message = f"{quoted(keys['class'])} has levels too: give one for each class, in one place"
        place = getattr(key if key in fields else keys["class"], "place", None)
        return result | {key: Stray("level", message, place)}
    if isinstance(fields, Fields) and key not in fields:
        fields.spellings["level"] = keys["class"]
    return result | {key: levels}


def _agrees(stated: Any, levels: list[Any]) -> bool:
    if stated is None:
        return True
    try:
        given = [read_whole(part) for part in read_name(stated).split("/")]
        listed = [read_whole(level) for level in levels]
    except ValueError:
        return False
    return given in (listed, [max(listed)])
