"""The model of a foe: a combatant that states its pools, and not the traits behind them."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from sheets.core import file_models, limits
from sheets.core.figure_notes import with_figure_notes
from sheets.core.model import Model
from sheets.core.rule_declarations import Rule
from sheets.core.specials import Special, Specials
from sheets.core.values import Flag, Line, ListOf, Name, Rating, SplitListOf, Whole, between
from sheets.systems.glorantha.model.gear import Gear
from sheets.systems.glorantha.model.money import Money
from sheets.systems.glorantha.model.wounds import Wounds

MOST_PARTS = 6
MOST_EXTRA_LEVELS = 30

Kind = Literal["melee", "missile", "brawl"]
KINDS: tuple[Kind, ...] = ("melee", "missile", "brawl")

Dice = Annotated[Rating, between(0, limits.POOL_DICE)]
ExtraLevels = Annotated[Whole, between(0, MOST_EXTRA_LEVELS)]
EXTRA_LEVEL_SYNONYMS = dict.fromkeys(
    ("extra bruised levels", "extra health", "extra health levels", "extra levels"), "extra_bruised"
)


class Attack(Model):
    name: Name
    melee: Dice | None = Field(None, description="The attack pool; or give missile or brawl.")
    missile: Dice | None = Field(None, description="The attack pool, for a missile.")
    brawl: Dice | None = Field(None, description="The attack pool, for teeth, claws or fists.")
    damage: Dice = Field(description="The damage pool before net successes.")
    aggravated: Flag = Field(False, description="Whether all its wounds are aggravated.")

    synonyms: ClassVar[Mapping[str, str]] = {"attack": "melee", "pool": "melee", "dmg": "damage"}

    @model_validator(mode="after")
    def _one_pool(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError("an attack has one pool: give one of melee, missile or brawl")
        return self

    @property
    def kind(self) -> Kind:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)


class Foe(file_models.Foe):
    passing_fields: ClassVar[tuple[str, ...]] = ("wounds",)
    synonyms: ClassVar[Mapping[str, str]] = {
        "init": "initiative",
        "attack": "melee",
        "archery": "missile",
        "dmg": "damage",
        "will": "willpower",
        "wp": "willpower",
        "morale": "willpower",
        "splits": "split",
        **dict.fromkeys(("special", "powers"), "specials"),
        "note": "notes",
        **dict.fromkeys(("equipment", "possessions"), "gear"),
        **dict.fromkeys(("coins", "cash", "treasure"), "money"),
        **EXTRA_LEVEL_SYNONYMS,
    }

    initiative: Dice = Field(description="The initiative pool.")
    weapon: Line = Field("", description="What it fights with. A name only: it adds no dice.")
    melee: Dice | None = Field(None, description="The Melee pool.")
    brawl: Dice | None = Field(None, description="The Brawl pool, to attack and to respond.")
    damage: Dice | None = Field(None, description="The damage pool before net successes.")
    aggravated: Flag = Field(False, description="Whether `damage` is always aggravated.")
    missile_weapon: Line = Field("", description="What it shoots or throws. A name only.")
    missile: Dice | None = Field(None, description="The Missile pool.")
    missile_damage: Dice | None = Field(None, description="If it differs from `damage`.")
    attacks: Annotated[ListOf[Attack], Rule("further attacks")] = Field(
        (), description="Further attacks, each with its own pools."
    )
    split: Annotated[Whole, between(1, MOST_PARTS), Rule("most parts of a split")] = Field(
        1, description="The most parts into which it may split an attack or a parry."
    )
    parry: Dice | None = Field(None, description="The Parry pool, if it differs from Melee.")
    dodge: Dice = Field(0, description="The Dodge pool, after any penalties.")
    soak: Dice = Field(description="The Soak pool, with armour and shield.")
    willpower: Dice | None = Field(None, description="The morale pool of a side that it leads.")
    extra_bruised: Annotated[ExtraLevels, Rule("extra health levels")] = Field(
        0, description="Extra copies of the first health level."
    )
    specials: Specials[Special] = Field((), description="Special powers, with any uses.")
    wounds: Wounds = Field(Wounds(), description="Health levels already lost.")
    gear: SplitListOf[Gear] = Field((), description="Things carried. They add no dice.")
    money: Money = Field("", description="Such as `35 lunars`.")

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        pools = ("initiative", *KINDS, "damage", "missile_damage", "parry", "dodge", "soak")
        return with_figure_notes(cls, fields, (*pools, "willpower"))
