"""The model of a character's file, with the loose forms that people type."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import (
    BeforeValidator,
    Field,
    PlainSerializer,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    field_validator,
)

from sheets.core import file_models, limits
from sheets.core.model import Model
from sheets.core.names import fold
from sheets.core.tree import Fields, Scalar, locate, placed
from sheets.core.values import (
    Line,
    Name,
    SplitListOf,
    rules_in,
)
from sheets.systems.what_price_glory.model.abilities import Abilities
from sheets.systems.what_price_glory.model.adjustments import Buff
from sheets.systems.what_price_glory.model.class_levels import (
    Classes,
    Experience,
    Levels,
    split_levels,
)
from sheets.systems.what_price_glory.model.equipment.armour import Armour
from sheets.systems.what_price_glory.model.equipment.base import pieces_of
from sheets.systems.what_price_glory.model.equipment.belongings import Item, Money
from sheets.systems.what_price_glory.model.equipment.weapons import CharacterWeapon
from sheets.systems.what_price_glory.model.notation import HitPoints, require
from sheets.systems.what_price_glory.model.printed_figures import PrintedArmourClass, PrintedMove
from sheets.systems.what_price_glory.model.remarks import Remarks
from sheets.systems.what_price_glory.model.ruleset import ABILITIES
from sheets.systems.what_price_glory.model.spell import Spell, spell_name, ungrouped
from sheets.systems.what_price_glory.model.wounds import Maximum, Wounds, split_hit_points

_NOTHING = {"none", "nil", "na", "nothing", "noarmour", "unarmoured", "-", "–", "—"}


def _or_nothing(value: object) -> object:
    """`none` is an empty list."""
    if isinstance(value, list) and len(value) == 1 and _or_nothing(value[0]) == ():
        return ()
    return () if isinstance(value, str) and fold(value) in _NOTHING else value


def _worn(value: object, info: ValidationInfo) -> object:
    return pieces_of(value, rules.armour) if (rules := rules_in(info)) else value


def _wielded(value: object, info: ValidationInfo) -> object:
    return pieces_of(value, rules.weapons) if (rules := rules_in(info)) else value


class HigherOfTwo(int):
    """The maximum in `16/12`. It remembers what was typed, so that the user can be told."""

    typed = ""


def _maximum(value: object, read: ValidatorFunctionWrapHandler) -> Any:
    if not (isinstance(value, Maximum) and value.typed):
        return read(value)
    total = HigherOfTwo(read(value))
    total.typed = value.typed
    return total


_Total = Annotated[
    HitPoints,
    WrapValidator(_maximum),
    PlainSerializer(int, return_type=int),
    WithJsonSchema({"type": ["integer", "string"], "pattern": r"^-?\d[\d,]*( ?(/|of) ?\d+)?$"}),
]
_OR_NOTHING = BeforeValidator(_or_nothing)


class Character(file_models.Character, Remarks):
    remarks: ClassVar[str] = (
        "age, sex, gender, height, deity, god, religion, background, description, appearance, "
        "personality, history"
    )
    passing_fields: ClassVar[tuple[str, ...]] = ("wounds",)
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
        "banked": "bank",
        "in bank": "bank",
        "in the bank": "bank",
        "savings": "bank",
        "buff": "buffs",
        "wound": "wounds",
        "damage taken": "wounds",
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
    hit_points: _Total | None = Field(
        default=None, description="The total, or 12/16 if wounded. Needed above level 1."
    )
    wounds: Wounds = Field(default_factory=Wounds, description="Points lost, in all or by kind.")
    vit: HitPoints | None = Field(default=None, description="Vitality, in place of class and CON.")
    armour_class: PrintedArmourClass | None = Field(
        default=None, description="In place of what armour gives."
    )
    move: PrintedMove | None = Field(default=None, description="In place of what the load gives.")
    armour: Annotated[SplitListOf[Armour], BeforeValidator(_worn), _OR_NOTHING] = Field(
        default=(), description="What is worn, such as chain mail, shield +1, helmet."
    )
    weapons: Annotated[SplitListOf[CharacterWeapon], BeforeValidator(_wielded), _OR_NOTHING] = (
        Field(default=(), description="The first is the one in hand when a fight starts.")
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
    bank: Money = Field(
        default_factory=Money, description="Coins kept elsewhere. They weigh nothing."
    )
    buffs: Annotated[SplitListOf[Buff], _OR_NOTHING] = Field(
        default=(), max_length=limits.BUFFS, description="Spells and blessings that change numbers."
    )
    languages: SplitListOf[Name] = Field(default=(), description="Languages spoken.")

    _spelling = field_validator("readied_spell")(spell_name)

    @field_validator("race")
    @classmethod
    def _known_race(cls, typed: str, info: ValidationInfo) -> str:
        rules = rules_in(info)
        return (
            require("race", typed, rules.races, "add it under `races` in house rules").key
            if rules
            else typed
        )

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        # A tree is regrouped in place, since errors find their lines in it.
        fields = fields if isinstance(fields, Fields) else dict(fields)
        _gather(fields, "abilities", Abilities)
        _gather(fields, "money", Money)
        return split_hit_points(split_levels(fields, cls.key_for), cls.key_for)

    @property
    def carried_weapons(self) -> list[CharacterWeapon]:
        return [weapon for weapon in self.weapons if weapon.carried]

    @property
    def levels(self) -> dict[str, int]:
        """Each class with its level. One level given for two classes holds for both."""
        given = self.level or (1,)
        return {name: given[min(i, len(given) - 1)] for i, name in enumerate(self.classes)}


def _gather(fields: dict[str, Any], group: str, model: type[Model]) -> None:
    """Moves keys such as `STR` or `gold` from the top level into their group."""
    loose = {key: value for key, value in fields.items() if model.key_for(str(key))}
    if not loose:
        return
    place = locate(next(iter(loose)))
    named = (key for key in fields if key not in loose and Character.key_for(str(key)) == group)
    key = next(named, Scalar(group, place))
    given = fields.get(key) or {}
    if isinstance(given, str):
        given = placed(model.from_text(given), locate(given))
    if not isinstance(given, dict) or given.keys() & loose.keys():
        return  # reported as the same field given twice
    for moved in loose:
        del fields[moved]
    fields[key] = Fields(given | loose, place)
