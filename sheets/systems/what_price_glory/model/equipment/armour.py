"""The models of armour, as a ruleset defines it and as a character wears it."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from sheets.core.items.carrying import Carried
from sheets.core.items.known import recognise
from sheets.core.model import Model
from sheets.core.names import fold
from sheets.core.rule_declarations import Rule
from sheets.core.values import Flag
from sheets.systems.what_price_glory.model.adjustments import (
    AttackChange,
    BodyAdjustments,
    DamageChange,
)
from sheets.systems.what_price_glory.model.equipment.base import Equipment, EquipmentTables
from sheets.systems.what_price_glory.model.notation import (
    Modifier,
    Named,
    Weight,
)
from sheets.systems.what_price_glory.model.printed_figures import PrintedArmourClass

_CLOTHES = {"robe", "clothe", "clothing", "cloak", "tunic", "vestment"}


class ArmourTraits(Model):
    synonyms: ClassVar[Mapping[str, str]] = {"ac": "armour_class"}

    armour_class: PrintedArmourClass | None = Field(
        default=None, description="For a suit: the class it gives."
    )
    bonus: Annotated[Modifier | None, Rule("gain in armour class", "base")] = Field(
        default=None, description="For a shield: what comes off the class."
    )
    weight: Weight | None = Field(default=None, description="In coins.")


class ArmourType(ArmourTraits, Named):
    pass


class Armour(BodyAdjustments, ArmourTraits, Equipment):
    """`chain mail`, `shield +1`, `Oakheart (shield +2)`, or fields."""

    kind: ClassVar[str] = "armour"
    defining: ClassVar[tuple[str, ...]] = ("armour_class", "bonus")
    advice: ClassVar[str] = "give its `armour_class` or `bonus`"
    examples: ClassVar[str] = "`NAME (leather)` for a suit, `NAME (shield)` for a shield"
    table_name: ClassVar[str] = "armour"
    state_field: ClassVar[str] = "worn"
    synonyms: ClassVar[Mapping[str, str]] = {"equipped": "worn", "in hand": "worn"}

    worn: Flag = Field(default=True, description="If false it is carried, and does not protect.")
    carried: Carried = True
    attack: AttackChange = None
    damage: DamageChange = None

    @property
    def in_use(self) -> bool:
        return self.worn and self.carried

    def is_known_item(self, rules: Any) -> bool:
        return bool(recognise(self.name, rules.items).key)

    @property
    def home_made(self) -> bool:
        """Whether it needs no type. Clothes need none, and protect only by their plus."""
        return super().home_made or fold(self.name).removesuffix("s") in _CLOTHES

    @property
    def remarks(self) -> str:
        """Its notes as pages print them, after its state if it is not worn."""
        return ", ".join(
            filter(None, ("" if self.worn or not self.carried else "not worn", self.notes))
        )

    def spelling(self, key: str, synonym: str) -> str:
        return key

    def traits(self, rules: EquipmentTables) -> ArmourTraits:
        return self._traits(ArmourTraits, rules)
