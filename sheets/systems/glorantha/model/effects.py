"""The model of the dice that a buff, an item, a spell or a feature adds."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import (
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    field_validator,
    model_serializer,
    model_validator,
)

from sheets.core.buffs import effects_in
from sheets.core.model import Model
from sheets.core.names import match, unknown
from sheets.core.tree import Fields
from sheets.core.values import Line, MapOf, rules_in, split_list
from sheets.systems.glorantha.model.ratings import Bonus

POOLS = ("initiative", "brawl", "melee", "parry", "missile", "dodge", "damage", "soak")


class Effects(Model):
    # So that editors allow `strength: 2` too.
    model_config = ConfigDict(json_schema_extra={"additionalProperties": {"type": "integer"}})

    synonyms: ClassVar[Mapping[str, str]] = {
        "init": "initiative",
        "dmg": "damage",
        "armour": "soak",
    }

    # Written back even at their defaults, since they may stand in place of an entry's.
    kept_as_given: ClassVar[tuple[str, ...]] = (*POOLS, "traits", "weapon")

    initiative: Bonus = Field(default=0, description="Dice added to Initiative.")
    brawl: Bonus = Field(default=0, description="Dice added to Brawl.")
    melee: Bonus = Field(default=0, description="Dice added to Melee and, by default, to Parry.")
    parry: Bonus = Field(default=0, description="Dice added to Parry alone.")
    missile: Bonus = Field(default=0, description="Dice added to Missile.")
    dodge: Bonus = Field(default=0, description="Dice added to Dodge.")
    damage: Bonus = Field(default=0, description="Dice added to Damage.")
    soak: Bonus = Field(default=0, description="Dice added to Soak.")
    traits: MapOf[Bonus] = Field(default={}, description="Dice added to every roll of a trait.")
    weapon: Line = Field(
        default="", description="The one weapon whose attack, parry and damage it helps."
    )

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        """Reads `melee +1, damage +1`."""
        found = [effects_in(part) for part in split_list(text)]
        return {k: v for part in found for k, v in part.items()} if all(found) else None

    @classmethod
    def read_short_form(cls, text: str, rules: Any) -> Any:
        return cls.from_text(text) or text

    @model_validator(mode="before")
    @classmethod
    def _gather_traits(cls, value: Any, info: ValidationInfo) -> Any:
        """`strength: 2` stands for `traits: {strength: 2}`.

        Inside a ruleset the traits are not known yet, so any name with a number is taken for one,
        and `check_rules` reports those that are not.
        """
        rules = rules_in(info)
        if isinstance(value, str):
            value = cls.read_short_form(value, rules)
        if not isinstance(value, dict) or match("traits", map(str, value)):
            return value
        traits = {
            key: dice
            for key, dice in value.items()
            if not cls.key_for(key) and (rules.trait(key) if rules else _is_number(dice))
        }
        if not traits:
            return value
        rest = {key: item for key, item in value.items() if key not in traits}
        return Fields(rest | {"traits": traits}, getattr(value, "place", None))

    @field_validator("traits")
    @classmethod
    def _spell_traits(cls, typed: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        if (rules := rules_in(info)) is None:
            return typed
        traits: dict[str, int] = {}
        for name, dice in typed.items():
            if (trait := rules.trait(name)) is None:
                raise ValueError(unknown("trait", name, [*rules.attributes, *rules.abilities]))
            if trait in traits:
                raise ValueError(f"{trait} is given twice: keep one")
            traits[trait] = dice
        return traits

    @model_serializer(mode="wrap")
    def _as_given(self, handler: SerializerFunctionWrapHandler) -> Any:
        """Only the dice that were given: an item's `soak: 0` undoes its entry's."""
        dumped = handler(self)
        given = {k: getattr(self, k) for k in self.kept_as_given if k in self.model_fields_set}
        others = {key: value for key, value in dumped.items() if key not in Effects.model_fields}
        return {key: others.pop(key) for key in ("name",) if key in others} | given | others

    @property
    def adds_dice(self) -> bool:
        return any(self.traits.values()) or any(getattr(self, key) for key in POOLS)


def _is_number(value: object) -> bool:
    return isinstance(value, str | int) and bool(re.fullmatch(r"[+−-]? ?\d{1,4}", str(value)))
