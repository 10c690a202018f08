"""The models of what changes a character's numbers: adjustments, buffs and a ruleset's items.

A positive adjustment is for the better, whichever way its number runs.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from sheets.core import limits
from sheets.core.buffs import SIGNED, BaseBuff
from sheets.core.model import Model
from sheets.core.names import fold, match, unknown
from sheets.core.rule_declarations import Rule
from sheets.core.tree import Fields, Scalar, locate
from sheets.core.values import Flag, MapOf, Name, SplitListOf, Text, rules_in
from sheets.core.working import signed
from sheets.systems.what_price_glory.model.notation import ABILITIES, Modifier, Named, Weight

ALL_SAVES = "all"
# What `weapon` may name beside weapons, each with its words on a page.
USES = {"melee": "melee weapons", **dict.fromkeys(("missile", "missiles", "ranged"), "missiles")}
_ABILITY_KEYS = {fold(name): key for key, full in ABILITIES.items() for name in (key, full)}


def ability_key(typed: str) -> str | None:
    """`str` for `STR` or `Strength`; None for any other word."""
    return _ABILITY_KEYS.get(fold(typed))


def save_named(typed: str, saves: Sequence[str]) -> str | None:
    """The saving throw that `wand`, `Wands` or `death` stands for."""
    wanted = fold(typed).removesuffix("s")
    by_word = [s for s in saves if wanted in (fold(w).removesuffix("s") for w in (s, *s.split()))]
    return match(typed, saves) or (by_word[0] if len(by_word) == 1 else None)


def _one_figure(value: object) -> object:
    """`saves: 1` is for all of them."""
    is_figure = isinstance(value, str | int) and not any(map(str.isalpha, str(value)))
    return {ALL_SAVES: value} if is_figure else value


def _spell_saves(typed: dict[str, int], info: ValidationInfo) -> dict[str, int]:
    rules = rules_in(info)
    names = rules.saves if rules else (info.context or {}).get("saves")
    if not names:
        return typed
    saves: dict[str, int] = {}
    for name, change in typed.items():
        save = ALL_SAVES if fold(name) == ALL_SAVES else save_named(name, names)
        if save is None:
            raise ValueError(unknown("saving throw", name, [*names, ALL_SAVES]))
        if save in saves:
            raise ValueError(f"{save} is given twice: keep one")
        saves[save] = change
    return saves


def _spell_abilities(typed: dict[str, int]) -> dict[str, int]:
    abilities: dict[str, int] = {}
    for name, change in typed.items():
        if (key := ability_key(name)) is None:
            raise ValueError(unknown("ability", name, ABILITIES))
        if key in abilities:
            raise ValueError(f"{ABILITIES[key]} is given twice: keep one")
        abilities[key] = change
    return abilities


def _shortest_saves(saves: dict[str, int]) -> Any:
    return saves[ALL_SAVES] if list(saves) == [ALL_SAVES] else saves


SaveChanges = Annotated[
    MapOf[Modifier],
    BeforeValidator(_one_figure),
    AfterValidator(_spell_saves),
    PlainSerializer(_shortest_saves),
    WithJsonSchema({"type": ["integer", "object", "string"]}),
]
ArmourClassChange = Annotated[
    Modifier | None,
    Rule("gain in armour class", "ruling", shown=signed),
    Field(description="How much better armour class is."),
]
AttackChange = Annotated[
    Modifier | None,
    Rule("change to hit", "ruling", shown=signed),
    Field(description="Added to the attack roll."),
]
DamageChange = Annotated[
    Modifier | None,
    Rule("change to damage", "ruling", shown=signed),
    Field(description="Added to damage."),
]


class BodyAdjustments(Model):
    """The adjustments that mean the same on a weapon or armour as on anything else."""

    # So that editors allow `str: 2` too.
    model_config = ConfigDict(
        json_schema_extra={
            "patternProperties": {f"^({'|'.join(_ABILITY_KEYS)})$": {"type": "integer"}}
        }
    )

    synonyms: ClassVar[Mapping[str, str]] = {
        "save": "saves",
        "saving throws": "saves",
        "saving throw": "saves",
        "all saves": "saves",
        "movement": "move",
        "mv": "move",
    }

    saves: Annotated[SaveChanges, Rule("gain in saving throws", "ruling")] = Field(
        default={}, description="How much better every save is, or each by name."
    )
    move: Annotated[Modifier | None, Rule("change to Move", "ruling", shown=signed)] = Field(
        default=None, description="Added to the Move rate."
    )
    abilities: Annotated[
        MapOf[Modifier], AfterValidator(_spell_abilities), Rule("change to ability", "ruling")
    ] = Field(default={}, description="Added to each score, as in {str: 2}.")

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """`str: 2` stands for `abilities: {str: 2}`."""
        loose = {key: value for key, value in fields.items() if ability_key(str(key))}
        key = next((key for key in fields if cls.key_for(str(key)) == "abilities"), None)
        given = fields.get(key or "") or {}
        if not loose or not isinstance(given, dict) or given.keys() & loose.keys():
            return fields
        place = locate(next(iter(loose)))
        # A tree is regrouped in place, since errors find their lines in it.
        fields = fields if isinstance(fields, Fields) else dict(fields)
        for moved in loose:
            del fields[moved]
        fields[key or Scalar("abilities", place)] = Fields(given | loose, place)
        return fields


class Adjustments(BodyAdjustments):
    """What an item, a buff, a feature or a race changes. None is for what it does not state."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "ac": "armour_class",
        "armour": "armour_class",
        "hit": "attack",
        "to hit": "attack",
        "attacks": "attack",
        "attack bonus": "attack",
        "dmg": "damage",
        "damage bonus": "damage",
        "weapons": "weapon",
    }

    armour_class: ArmourClassChange = None
    attack: AttackChange = None
    damage: DamageChange = None
    weapon: Annotated[SplitListOf[Name], Rule("only with", "ruling")] = Field(
        default=(), description="`attack` and `damage` hold only with these, or melee or missile."
    )


class KnownItem(Adjustments, Named):
    """An entry of a ruleset's `items`. It gives its effect to whatever has its name."""

    synonyms: ClassVar[Mapping[str, str]] = {"description": "text", "notes": "text"}

    per_plus: Annotated[Flag, Rule("multiplied by its plus", "ruling")] = Field(
        default=False, description="Whether its figures are for each plus. No plus counts as 1."
    )
    weight: Weight = Field(default=0, description="In coins.")
    text: Annotated[Text, Rule("description", "ruling")] = Field(
        default="", description="What it does, in words."
    )

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        return {"text": text}


class Buff(Adjustments, BaseBuff):
    """`Bless (attack +1, inactive)`, or fields."""

    @classmethod
    def target(cls, typed: str, rules: Any) -> str | None:
        key = cls.key_for(typed)
        is_figure = key in ("armour_class", "saves", "attack", "damage", "move")
        return key if is_figure else ability_key(typed)

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if len(fields) == 1 and not cls.key_for(str(name := next(iter(fields)))):
            # YAML reads `- Bless: attack +1` as a field.
            rest = fields[name]
            if isinstance(rest, dict):
                fields = {"name": name, **rest}
            elif isinstance(rest, str):
                fields = cls._with_known_effects(f"{name} ({rest})")
        return super().reshape(fields)

    @model_validator(mode="before")
    @classmethod
    def _read_short_form(cls, value: Any) -> Any:
        return cls._with_known_effects(value) if isinstance(value, str) else value

    @classmethod
    def _with_known_effects(cls, text: str) -> dict[str, Any]:
        """Reads a short form. `Strength +2` gives the effect and no name."""
        fields = cls.read(text, rules=True)
        name = fields["name"]
        if len(name) <= limits.NAME_LENGTH and re.search(SIGNED, name):
            effects = cls.effects_of(name)
            if effects and all(cls.target(key, None) for key in effects):
                return (
                    effects
                    | fields
                    | {"name": f"{(first := next(iter(effects)))[0].upper()}{first[1:]} buff"}
                )
        return fields
