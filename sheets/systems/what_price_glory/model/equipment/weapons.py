"""The models of weapons, as a ruleset defines them and as a combatant carries them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import Field, ValidationInfo, field_validator, model_validator

from sheets.core.items.carrying import Carried
from sheets.core.items.notation import Remark, Uses, is_conditional, joined
from sheets.core.items.states import HELD, State
from sheets.core.model import Model
from sheets.core.names import unknown
from sheets.core.rule_declarations import Rule
from sheets.core.values import Flag, rules_in
from sheets.core.working import signed
from sheets.systems.what_price_glory.model.adjustments import ArmourClassChange, BodyAdjustments
from sheets.systems.what_price_glory.model.equipment.base import Equipment, EquipmentTables
from sheets.systems.what_price_glory.model.equipment.implied_weapons import (
    ANY_WEAPON,
    implied_weapon,
)
from sheets.systems.what_price_glory.model.notation import (
    Dice,
    DiceText,
    Die,
    Modifier,
    Named,
    Weight,
    Word,
    find,
    plain_signs,
)

MISSILE = "missile"
_CHANGE = r"([+-]\d{1,2}) (?:to |on )?(hit|attack|damage|dmg)(?: and (damage|dmg))?"
_MOST_ATTACKS = 20


def flat_changes(note: str) -> dict[str, int]:
    """Reads `+1 to hit, +2 damage` as fields; none if the note says more, as `vs trolls` does."""
    changes: dict[str, int] = {}
    for part in re.split(r"[,;] ?| and (?=[+-])", plain_signs(note).lower()):
        if not (found := re.fullmatch(_CHANGE, part.strip())):
            return {}
        for word in filter(None, found.groups()[1:]):
            changes["attack" if word in ("hit", "attack") else "damage"] = int(found[1])
    return changes


def is_dice(text: str) -> bool:
    """Whether this is a roll that a monster can make, and not a plain number."""
    try:
        dice = Dice.parse(text)
    except ValueError:
        return False
    return bool(dice.sides or re.search(r"\d ?[-−–] ?\d", text))


class WeaponTraits(Model):
    synonyms: ClassVar[Mapping[str, str]] = {
        "damage bonus": "damage",
        "dmg": "damage",
        "to hit": "attack",
        "attack bonus": "attack",
        "throwable": "thrown",
        "damage die": "die",
    }

    range: Word | None = Field(default=None, description="missile, reach, standard or short.")
    speed: Word | None = Field(default=None, description="From fastest to slowest.")
    missile: Word | None = Field(
        default=None, description="crossbow, bow, sling, javelin or hurled."
    )
    thrown: Flag | None = Field(
        default=None, description="Whether a melee weapon can be thrown too."
    )
    natural: Flag | None = Field(
        default=None, description="A monster makes all its natural attacks."
    )
    reloads: Flag | None = Field(
        default=None, description="Whether `crossbows_reload` applies to it."
    )
    weight: Weight | None = Field(default=None, description="In coins.")
    attack: Annotated[Modifier | None, Rule("change to hit", shown=signed)] = Field(
        default=None, description="A flat change to the attack roll."
    )
    damage: Annotated[Modifier | None, Rule("change to damage", shown=signed)] = Field(
        default=None, description="A flat change to damage."
    )
    die: Annotated[Die | None, Rule("sides on the damage die")] = Field(
        default=None, description="Its own damage die, such as 8, in place of `damage.die`."
    )


class WeaponType(WeaponTraits, Named):
    range: Word = Field(description="missile, reach, standard or short.")


def unknown_trait(field: str, value: str | None, rules: EquipmentTables) -> str | None:
    """What is wrong with a range, a speed or a kind of missile, if anything is."""
    known = {
        "range": (MISSILE, *rules.initiative.melee_ranges),
        "speed": rules.initiative.speeds,
        "missile": rules.initiative.missiles,
    }[field]
    return None if value is None or value in known else unknown(field, value, known)


def trait_faults(traits: WeaponTraits, rules: EquipmentTables) -> Iterator[tuple[str, str]]:
    for field in ("range", "speed", "missile"):
        if fault := unknown_trait(field, getattr(traits, field), rules):
            yield field, fault


class Weapon(WeaponTraits, Equipment):
    """What a character's weapon and a monster's have in common."""

    kind: ClassVar[str] = "weapon"
    defining: ClassVar[tuple[str, ...]] = ("range",)
    advice: ClassVar[str] = "give its `range` and `speed`"
    examples: ClassVar[str] = "`NAME (sword)`"
    table_name: ClassVar[str] = "weapons"
    states: ClassVar[Mapping[State, bool]] = HELD
    uses: ClassVar[Uses] = replace(Equipment.uses, states=HELD)
    state_field: ClassVar[str] = "in_hand"
    synonyms: ClassVar[Mapping[str, str]] = {"equipped": "in_hand", "wielded": "in_hand"}

    in_hand: Flag | None = Field(
        default=None, description="By default the first weapon is in hand."
    )

    @classmethod
    def from_remarks(cls, remarks: Sequence[Remark], magic: int) -> dict[str, Any]:
        # Beside a plus, `+1 damage` may only spell out that plus; and a condition may cover it.
        if magic or is_conditional(joined(remarks)):
            return super().from_remarks(remarks, magic)
        changes: dict[str, int] = {}
        rest = []
        for remark in remarks:
            if (change := flat_changes(remark.text)) and not change.keys() & changes.keys():
                changes |= change
            else:
                rest.append(remark)
        return changes | super().from_remarks(rest, magic)

    @field_validator("range", "speed", "missile")
    @classmethod
    def _known_trait(cls, value: str | None, info: ValidationInfo) -> str | None:
        rules = rules_in(info)
        if rules and (fault := unknown_trait(info.field_name or "", value, rules)):
            raise ValueError(fault)
        return value

    @property
    def remarks(self) -> str:
        """Its notes as pages print them, after its state if it is stowed."""
        return ", ".join(filter(None, ("stowed" * (self.in_hand is False), self.notes)))

    def traits(self, rules: EquipmentTables) -> WeaponTraits:
        return self._traits(WeaponTraits, rules)


class CharacterWeapon(BodyAdjustments, Weapon):
    """`sword`, `sword +1`, `Fenlight (sword +1)`, `dagger x3`, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {"ac": "armour_class"}

    carried: Carried = True
    armour_class: ArmourClassChange = None


Held = TypeVar("Held", bound=Weapon)


def in_order_of_use(weapons: Sequence[Held], unarmed: Held) -> list[Held]:
    """The weapons, with the one in hand first. If all are stowed, `unarmed` is that one."""
    chosen = (i for wanted in (True, None) for i, w in enumerate(weapons) if w.in_hand is wanted)
    first = next(chosen, None)
    if first is None:
        return [unarmed, *weapons]
    return [weapons[first], *weapons[:first], *weapons[first + 1 :]]


class MonsterWeapon(Weapon):
    """As a character's weapon. `claw x2` is two attacks, and `bite 2d6` has its own dice."""

    uses: ClassVar[Uses] = replace(Weapon.uses, count=range(1, _MOST_ATTACKS + 1), dice=is_dice)

    damage_dice: DiceText | None = Field(default=None, description="In place of the monster's own.")

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """`damage: 2d6` is its dice, while `damage: 2` is a flat change."""
        return {
            "damage_dice"
            if cls.key_for(str(key)) == "damage" and isinstance(value, str) and is_dice(value)
            else key: value
            for key, value in fields.items()
        }

    @model_validator(mode="before")
    @classmethod
    def _read_implied(cls, value: Any, info: ValidationInfo) -> Any:
        """`1 × weapon (1d6)` is a weapon of no type, and `2 arrows` is a bow."""
        rules = rules_in(info)
        fields = cls.read(value, rules.weapons) if rules and isinstance(value, str) else value
        if not rules or not isinstance(fields, dict) or not isinstance(fields.get("name"), str):
            return value
        implied = implied_weapon(fields["name"], rules)
        kind = str(fields.get("type") or "")
        if implied and isinstance(value, str) and kind and not find(kind, rules.weapons):
            del fields["type"]  # it is a remark, as in `weapon (1d6 or by weapon)`
            remarks = ("" if ANY_WEAPON.fullmatch(kind) else kind, fields.get("notes"))
            fields["notes"] = ", ".join(filter(None, remarks))
        if not implied or any(cls.key_for(str(key)) in ("type", "range") for key in fields):
            return value
        return implied | fields | {"name": implied["name"]}

    @model_validator(mode="after")
    def _few_attacks(self) -> Self:
        if self.count > _MOST_ATTACKS:
            raise ValueError(f"{self.count} attacks is too many: give {_MOST_ATTACKS} or fewer")
        return self
