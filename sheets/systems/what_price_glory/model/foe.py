"""The model of a foe: a monster's short form, in an encounter or a bestiary."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationInfo

from sheets.core import file_models
from sheets.core.names import unknown
from sheets.core.specials import Specials
from sheets.core.values import Count, Line, Name, SplitListOf, Whole, between, read_name, split_list
from sheets.systems.what_price_glory.model.equipment.base import EquipmentTables, table_in
from sheets.systems.what_price_glory.model.equipment.belongings import Item, Money
from sheets.systems.what_price_glory.model.equipment.weapons import MonsterWeapon
from sheets.systems.what_price_glory.model.foe_saves import Saves
from sheets.systems.what_price_glory.model.foe_shorthand import attacks_in, spread
from sheets.systems.what_price_glory.model.foe_specials import Special
from sheets.systems.what_price_glory.model.notation import (
    MOST_HIT_POINTS,
    TEXT_OR_NUMBER,
    DiceText,
    HitDiceText,
    HitPoints,
    Weight,
)
from sheets.systems.what_price_glory.model.printed_figures import PrintedArmourClass, PrintedMove
from sheets.systems.what_price_glory.model.remarks import Remarks

BANDS = ("high", "normal", "low")
_BAND_WORDS = {"quick": "high", "fast": "high", "ordinary": "normal", "slow": "low"}


def _read_dexterity(value: object) -> str:
    typed = read_name(value).lower()
    word = _BAND_WORDS.get(typed, typed)
    if word in BANDS or re.fullmatch(r"[1-9][0-9]?", word):
        return word
    raise ValueError(unknown("Dexterity band", typed, [*BANDS, "quick", "slow"], "give a score"))


def _cut_attacks(value: object, info: ValidationInfo) -> object:
    return attacks_in(value, table_in(info, "weapons"))


Dexterity = Annotated[str, BeforeValidator(_read_dexterity), TEXT_OR_NUMBER]
# A figure that is printed as it is typed.
AsGiven = Annotated[Name, TEXT_OR_NUMBER]


class Foe(file_models.Foe, Remarks):
    model_config = ConfigDict(title="Monster")

    remarks: ClassVar[str] = (
        "alignment, AL, treasure, treasure type, THAC0, size, intelligence, description"
    )
    # See `load.later_foes`.
    original_bestiary: ClassVar[Sequence[str]] = (
        *("bandit", "bear", "ghoul", "giant rat", "giant spider", "gnoll", "goblin", "hill giant"),
        *("hobgoblin", "kobold", "ogre", "orc", "skeleton", "slime", "troll", "wight", "wolf"),
        "zombie",
    )
    passing_fields: ClassVar[tuple[str, ...]] = ("wounds",)
    synonyms: ClassVar[Mapping[str, str]] = {
        "hd": "hit_dice",
        "hp": "hit_points",
        "hits": "hit_points",
        "ac": "armour_class",
        "mv": "move",
        "movement": "move",
        "weapon": "weapons",
        "attack": "weapons",
        "att": "attacks",
        "dex": "dexterity",
        "damage": "damage_dice",
        "dmg": "damage_dice",
        "spell": "spells",
        "special": "notes",
        "note": "notes",
        "ml": "morale",
        "experience": "xp",
        "xp value": "xp",
        **dict.fromkeys(("save", "sv", "saving throw", "saving throws"), "saves"),
        "save as": "saves_as",
        **dict.fromkeys(("appearing", "no. appearing", "na"), "number_appearing"),
        **dict.fromkeys(("regenerates", "regenerate", "regen"), "regeneration"),
        **dict.fromkeys(("powers", "special abilities", "special attacks"), "specials"),
        **dict.fromkeys(("equipment", "items"), "gear"),
        "coins": "money",
        "capacity": "carries",
        "wound": "wounds",
    }

    kind: Line = Field(default="", description="What it is, if its name does not say.")
    hit_dice: HitDiceText = Field(description="Such as 2, 4+1, 1-1 or 1/2. Of 7-9, 8 is taken.")
    hit_dice_range: Line = Field(default="", description="What others of its kind may have.")
    armour_class: PrintedArmourClass = Field(description="Such as 6, or 6[13] in both styles.")
    hit_points: SplitListOf[HitPoints] = Field(
        default=(), description="One total for all copies, or one for each. Rolled if left out."
    )
    wounds: SplitListOf[Annotated[Whole, between(0, MOST_HIT_POINTS)]] = Field(
        default=(), description="Hit points lost: one figure for all copies, or one for each."
    )
    move: PrintedMove | None = Field(default=None, description="Such as 9, or 9/24 if it flies.")
    other_moves: Line = Field(default="", description="Printed with Move, such as flying 18.")
    weapons: Annotated[SplitListOf[MonsterWeapon], BeforeValidator(_cut_attacks)] = Field(
        default=(), description="The first is in hand. Natural attacks are all made together."
    )
    attacks: Annotated[Whole, between(1, 20)] = Field(
        default=1, description="How many attacks it makes with the weapon in hand."
    )
    damage_dice: DiceText = Field(
        default="1", description="How many dice a hit does, or 1d6+2, 2-12 or 1 point."
    )
    dexterity: Dexterity = Field(
        default="normal", description="high (quick), normal, low (slow), a score."
    )
    spells: SplitListOf[Name] = Field(
        default=(), description="It acts in the Magic step if it has any."
    )
    saves: Saves = Field(
        default=(), description="As in 8/9/10/10/12, one number for all, or some by name."
    )
    saves_as: Annotated[Line, TEXT_OR_NUMBER] = Field(
        default="", description="A class and level, such as Cleric 5."
    )
    specials: Specials[Special] = Field(
        default=(), description="Breaths, gazes, immunities and the like."
    )
    regeneration: Annotated[Whole, between(0, MOST_HIT_POINTS)] = Field(
        default=0, description="Hit points that it regains in each sequence."
    )
    morale: AsGiven | None = Field(default=None, description="Printed as given.")
    xp: Count | None = Field(default=None, description="The experience that one of them is worth.")
    number_appearing: AsGiven | None = Field(
        default=None, description="For the bestiary's page. A fight goes by `count`."
    )
    gear: SplitListOf[Item] = Field(default=(), description="What it has on its back.")
    money: Money | None = Field(default=None, description="Coins carried, as in 900 gp.")
    carries: Weight | None = Field(default=None, description="The most load, in coins.")

    def routine(self, rules: EquipmentTables) -> list[MonsterWeapon]:
        """Its natural attacks, if it lists several. `attacks` is then their total."""
        used = (weapon for weapon in self.weapons if weapon.in_hand is not False)
        natural = [weapon for weapon in used if weapon.traits(rules).natural]
        return natural if len(natural) > 1 else []

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return spread(cls, cls._with_attacks_as_weapons(fields))

    @classmethod
    def _with_attacks_as_weapons(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Moves a list such as `attacks: 2 claws, bite` to `weapons`."""
        key = next((key for key in fields if cls.key_for(str(key)) == "attacks"), "")
        listed = fields.get(key)
        if isinstance(listed, str) and any(letter.isalpha() for letter in listed):
            listed = split_list(listed)
        if not isinstance(listed, list):
            return fields
        rest = {k: v for k, v in fields.items() if k != key and cls.key_for(k) != "weapons"}
        for held in (v for k, v in fields.items() if cls.key_for(k) == "weapons" and v):
            more = split_list(held) if isinstance(held, str) else held
            listed = [*listed, *(more if isinstance(more, list) else [more])]
        return rest | {"weapons": listed}
