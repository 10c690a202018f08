"""The model of a ruleset: every number and switch, each with its label and origin.

Every number is bounded, so that no accepted ruleset can make the formulas fail or run long.
"""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from sheets.core.file_models import Change, Ruleset
from sheets.core.model import Model
from sheets.core.rule_declarations import EntryWording, Rule
from sheets.core.values import (
    Count,
    Flag,
    Line,
    ListOf,
    MapOf,
    Name,
    SplitListOf,
    Whole,
    between,
    choice,
)
from sheets.systems.what_price_glory.model.adjustments import Adjustments, KnownItem
from sheets.systems.what_price_glory.model.adventuring import Adventuring
from sheets.systems.what_price_glory.model.class_entries import shaped, with_likes
from sheets.systems.what_price_glory.model.engagement import EngagementRules
from sheets.systems.what_price_glory.model.equipment.armour import ArmourType
from sheets.systems.what_price_glory.model.equipment.weapons import WeaponType
from sheets.systems.what_price_glory.model.features import Talents
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.monster_rules import MonsterRules
from sheets.systems.what_price_glory.model.notation import ABILITIES as ABILITIES
from sheets.systems.what_price_glory.model.notation import (
    ByNumber,
    HitDiceText,
    Level,
    Modifier,
    Move,
    SpellLevel,
    Weight,
    Word,
    slashed,
)
from sheets.systems.what_price_glory.model.printed_figures import PrintedArmourClass
from sheets.systems.what_price_glory.model.spell_lists import without_repeats
from sheets.systems.what_price_glory.model.spell_rules import SpellRule

PACKETS = {
    "hit_points": "Hit Points",
    "damage": "Damage",
    "death": "Death",
    "sequence": "Combat Sequence",
    "initiative": "Initiative",
    "engagement": "Engagement",
}


Few = Annotated[Whole, between(0, 10)]
Small = Annotated[Whole, between(0, 100)]
Positive = Annotated[Whole, between(1, 100)]
Sides = Annotated[Whole, between(2, 20)]
Bonus = Annotated[Whole, between(-50, 50)]
Words = Annotated[SplitListOf[Word], Field(min_length=1, max_length=12)]
# A row of a table: `[4, 2, 1]` or `4/2/1`.
Row = Annotated[ListOf[Annotated[Whole, between(0, 30)]], BeforeValidator(slashed)]


def _packet(key: str) -> Rule:
    return Rule(f"The {PACKETS[key]} packet", shown=lambda on: "on" if on else "off")


class Packets(Model):
    synonyms: ClassVar[Mapping[str, str]] = {"combat sequence": "sequence", "hp": "hit_points"}

    hit_points: Annotated[Flag, _packet("hit_points")]
    damage: Annotated[Flag, _packet("damage")]
    death: Annotated[Flag, _packet("death")]
    sequence: Annotated[Flag, _packet("sequence")]
    initiative: Annotated[Flag, _packet("initiative")]
    engagement: Annotated[Flag, _packet("engagement")]


class HitPointRules(Model):
    rest_per_level: Annotated[Small, Rule("Fatigue regained for each level in a turn of rest")]
    turn_minutes: Annotated[Whole, between(1, 1440), Rule("Minutes in a turn of rest")]
    rest_stops_at_maximum: Annotated[
        Flag,
        Rule(
            "Rest stops at full Fatigue",
            "ruling",
            "Rest gives back what was lost; it does not add more.",
        ),
    ]
    rest_at_deaths_door: Annotated[
        Flag,
        Rule(
            "A short rest restores Fatigue at Death’s Door",
            "ruling",
            "Catching one’s breath does not close a wound.",
        ),
    ] = False
    con_adjustment: Annotated[
        ByNumber[Modifier],
        Rule(
            "Change to first hit points from Constitution {}",
            "ruling",
            "Vitality is one level’s hit points, so it takes one level’s change.",
        ),
    ]
    first_level_fatigue: Annotated[Flag, Rule("Part of Vitality is Fatigue at level 1")]
    first_level_divisor: Annotated[
        Whole, between(1, 10), Rule("Fatigue at level 1 is Vitality divided by")
    ]
    first_level_rounding: Annotated[
        Literal["down", "up"],
        choice("rounding", ["down", "up"]),
        Rule(
            "Fatigue at level 1 is rounded", "ruling", "It matches the author’s own rough figure."
        ),
    ]


class DamageRules(Model):
    die: Annotated[Sides, Rule("Sides on the damage die")]
    magic_weapon_dice: Annotated[Few, Rule("Extra dice for a magic weapon")]
    other_six_adds: Annotated[Few, Rule("Damage added by each other die that shows its top face")]
    reroll: Annotated[Flag, Rule("A kept top face is rolled again")]
    reroll_from: Annotated[Whole, between(1, 20), Rule("The lowest re-roll that adds damage")]
    reroll_adds: Annotated[Few, Rule("Damage added by a good re-roll")]
    monster_most_dice: Annotated[
        Whole, between(1, 20), Rule("The most damage dice that a monster rolls")
    ]
    monster_dice: Annotated[
        Literal["summed", "best"],
        choice("way", ["summed", "best"]),
        Rule(
            "How a monster’s damage dice are read",
            "ruling",
            "Keeping the best is a character’s bonus.",
        ),
    ]
    magic_adds_to_attack: Annotated[
        Flag,
        Rule(
            "A magic weapon’s plus adds to the attack roll",
            "ruling",
            "The extra die is its gain in damage.",
        ),
    ]
    magic_adds_to_damage: Annotated[Flag, Rule("A magic weapon’s plus adds to damage", "ruling")]
    minimum: Annotated[
        Few,
        Rule(
            "The least damage that a hit does",
            "ruling",
            "A weak weapon that hits should still hurt.",
        ),
    ]
    stated_applies_when_off: Annotated[
        Flag,
        Rule(
            "Stated damage counts with the Damage packet off",
            "ruling",
            "The referee wrote it on purpose.",
        ),
    ]


class DeathRules(Model):
    points_per_level: Annotated[Few, Rule("Depth of Death’s Door for each level")]


class CombatMove(Model):
    base_feet: Annotated[
        Small,
        Rule(
            "Feet of Combat Move before Move is counted",
            "ruling",
            "The author’s figures lie on one straight line.",
        ),
    ]
    feet: Annotated[Small, Rule("Feet of Combat Move for each step of Move", "ruling")]
    per_move: Annotated[Positive, Rule("Points of Move in each step of Combat Move", "ruling")]
    round_to: Annotated[Positive, Rule("Feet to which Combat Move is rounded", "ruling")]


class SequenceRules(Model):
    seconds: Annotated[Whole, between(1, 600), Rule("Seconds in a sequence")]
    combat_move: CombatMove


class InitiativeRules(Model):
    missiles: Annotated[Words, Rule("The order of missiles")]
    melee_ranges: Annotated[Words, Rule("The order of melee ranges")]
    high_dexterity: Annotated[Positive, Rule("The lowest Dexterity that is High")]
    low_dexterity: Annotated[Small, Rule("The highest Dexterity that is Low")]
    speeds: Annotated[Words, Rule("The order of weapon speeds")]
    no_speed: Annotated[
        SplitListOf[Word],
        Rule(
            "Missiles that have no speed", "ruling", "The author’s table of speeds leaves them out."
        ),
    ] = ()
    usual_speed: Annotated[
        Word,
        Rule("The speed of a weapon that states none", "ruling", "It is the middle of the table."),
    ]
    move_and_magic_by: Annotated[
        Literal["weapon", "dexterity"],
        choice("order", ["weapon", "dexterity"]),
        Rule(
            "Movement and Magic are ordered by",
            "ruling",
            "One order then serves the whole sequence.",
        ),
    ]
    crossbows_reload: Annotated[Flag, Rule("Crossbows shoot only every other time")]
    side_die: Annotated[
        Positive, Rule("Sides on the die that each side rolls to act first", "base")
    ]


class AbilityRules(Model):
    lowest: Annotated[Positive, Rule("The lowest ability score", "base")]
    highest: Annotated[Positive, Rule("The highest ability score", "base")]
    missile_bonus: Annotated[ByNumber[Modifier], Rule("Missile bonus from Dexterity {}", "base")]
    xp_percent: Annotated[
        ByNumber[Annotated[Whole, between(-100, 100)]],
        Rule("Percentage change to XP from a prime requisite of {}", "base"),
    ]
    strength_bonus: Annotated[
        Flag,
        Rule("Strength adds to melee attacks and damage, as Dexterity does to missiles", "base"),
    ] = False
    strength_attack: Annotated[
        ByNumber[Modifier] | None, Rule("Change to hit in melee, by Strength", "base")
    ] = None
    strength_damage: Annotated[
        ByNumber[Modifier] | None, Rule("Change to melee damage, by Strength", "base")
    ] = None

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A table under `strength_bonus` is for both attacks and damage."""
        key = next((key for key in fields if cls.key_for(str(key)) == "strength_bonus"), "")
        if not isinstance(table := fields.get(key), dict):
            return fields
        given = {cls.key_for(str(key)) for key in fields}
        tables = {
            name: table for name in ("strength_attack", "strength_damage") if name not in given
        }
        return fields | tables | {key: True}

    def strength_table(self, target: Literal["attack", "damage"]) -> dict[int, int] | None:
        """What each Strength adds in melee; None if it adds nothing."""
        own = self.strength_attack if target == "attack" else self.strength_damage
        return own or (self.missile_bonus if self.strength_bonus else None)


class AttackRules(Model):
    die: Annotated[
        Whole, between(2, 100), Rule("Sides on the die for attacks and saving throws", "base")
    ]
    target: Annotated[
        Positive, Rule("The roll needed to hit, before armour class and bonus", "base")
    ]
    lowest_roll: Annotated[
        Bonus, Rule("The lowest roll ever needed to hit", "ruling", "A die cannot roll lower.")
    ]
    bonuses: Annotated[
        SplitListOf[Bonus],
        Field(min_length=1, max_length=50),
        Rule("The steps of the attack bonus", "base"),
    ]
    monster_bonuses: Annotated[
        dict[HitDiceText, Bonus],
        Field(min_length=1, max_length=100),
        Rule("A monster’s attack bonus from hit dice {}", "base"),
    ]
    unarmed: Annotated[
        Name,
        Rule("The weapon of an unarmed character", "ruling", "Everyone needs a way to attack."),
    ]
    monster_unarmed: Annotated[Name, Rule("The weapon of an unarmed monster", "ruling")]


class ArmourClassRules(Model):
    # It comes first, since the classes after it are read in its style.
    ascending: Annotated[Flag, Rule("Armour class is ascending: higher is better", "ruling")] = (
        False
    )
    unarmoured: Annotated[PrintedArmourClass, Rule("Armour class with no armour", "base")]
    best_printed: Annotated[
        PrintedArmourClass, Rule("The best armour class in the attack tables", "base")
    ]
    per_magic_plus: Annotated[
        Few,
        Rule(
            "Armour class gained for each magic plus",
            "ruling",
            "It comes to the same as a penalty on the attacker’s roll.",
        ),
    ]

    @field_validator("ascending")
    @classmethod
    def _share_style(cls, ascending: bool, info: ValidationInfo) -> bool:
        if info.context is not None:
            info.context["ascending"] = ascending
        return ascending


class LoadRules(Model):
    move_up_to: Annotated[ByNumber[Move], Rule("Move with a load of up to {}", "base")]
    overloaded_move: Annotated[Move, Rule("Move when overloaded", "ruling")]
    gear: Annotated[Weight, Rule("The weight of all other gear", "base")]
    usual_weapon: Annotated[
        Weight,
        Rule(
            "The weight of a weapon that states none",
            "ruling",
            "Each is set beside a listed weapon of its size.",
        ),
    ]
    count_money: Annotated[
        Flag,
        Rule(
            "Coins count towards load",
            "ruling",
            "Load is measured in coins, and the table goes no further.",
        ),
    ]


class AdvancementRules(Model):
    highest_level: Annotated[Level, Rule("The highest level", "base")]
    hit_die: Annotated[Sides, Rule("Sides on a hit die", "base")]
    keep_last_title: Annotated[
        Flag, Rule("A character keeps the last title", "ruling", "The tables give no new one.")
    ]


class TwoClassRules(Model):
    values: Annotated[
        Literal["best", "first"],
        choice("way", ["best", "first"]),
        Rule(
            "The values that a character with two classes uses",
            "ruling",
            "The packets speak of one class only, and a second should not weaken the first.",
        ),
    ]
    level: Annotated[
        Literal["highest", "lowest", "sum"],
        choice("way", ["highest", "lowest", "sum"]),
        Rule("The level that counts with two classes", "ruling"),
    ]


class TurningRules(Model):
    dice: Annotated[Whole, between(1, 10), Rule("Dice rolled to turn undead", "base")]
    die: Annotated[Sides, Rule("Sides on the dice for turning undead", "base")]
    top_level: Annotated[Level, Rule("The highest level that counts for turning undead", "base")]
    needs: Annotated[
        SplitListOf[Positive],
        Field(max_length=20),
        Rule("Rolls needed to turn undead of equal rank and above", "base"),
    ]
    turns_within: Annotated[
        Small, Rule("Ranks below the level that are turned, not destroyed", "base")
    ]
    undead: Annotated[MapOf[Level], Rule("Rank for turning: {}", "base")]
    step: Annotated[
        Literal["missiles", "movement", "melee", "magic"],
        choice("step", ["missiles", "movement", "melee", "magic"]),
        Rule("The step in which undead are turned", "ruling", "It is most like a spell."),
    ] = "magic"


class Race(Adjustments, Talents):
    level_limits: Annotated[MapOf[Level], Rule("level limit as a", "base")] = Field(
        default={}, description="Its classes, if it cannot take them all."
    )
    save_levels: Annotated[Modifier, Rule("levels added for saves", "base")] = Field(
        default=0, description="It saves as this many levels higher."
    )
    two_classes: Flag = False
    notes: ListOf[Line] = Field(default=(), description="Printed on the sheet.")


class ClassLevel(Model):
    title: Line = ""
    xp: Annotated[Count | None, Rule("XP", "base")] = None
    hit_dice: HitDiceText | None = None
    spells: Annotated[Row, Field(max_length=9)] = ()


class Kit(Model):
    """What the generator picks from. Names that the ruleset lacks are passed over."""

    armour: SplitListOf[Name] = ()
    weapons: SplitListOf[Name] = ()
    two_handed: SplitListOf[Name] = ()
    spare: SplitListOf[Name] = ()
    extras: SplitListOf[Name] = ()


_NEEDED: Any = Field(default=None, validate_default=True)  # see `shaped`
_STEP = "the levels from one attack bonus to the next, as in `attack_step: 4`"
_SAVES = (
    "a row from each level on, as in `saves: {1: [13, 14, 13, 16, 15], 5: [11, 12, 11, 14, 12]}`"
)
_LEVELS = "each level's fields, as in `levels: {1: {title: Rogue, xp: 0, hit_dice: 1}}`"


class CharacterClass(Talents):
    like: Line = Field(default="", exclude=True, description="An earlier class to start from.")
    prime_requisite: Annotated[
        str, choice("ability", ABILITIES, {name: key for key, name in ABILITIES.items()})
    ]
    vit: Annotated[Positive, shaped("Vitality before CON, as in `vit: 6`"), Rule("Vitality")] = (
        _NEEDED
    )
    extra_dice_at: Annotated[
        SplitListOf[Level], Field(max_length=10), Rule("extra damage dice at levels")
    ] = ()
    attack_step: Annotated[
        Level, shaped(_STEP), Rule("levels for each step of attack bonus", "base")
    ] = _NEEDED
    turns_undead: Flag = False
    prays: Annotated[Flag, Rule("may pray for any spell on its list", "base")] = False
    saves: Annotated[
        ByNumber[Row], shaped(_SAVES, table=True), Rule("saves from level", "base")
    ] = _NEEDED
    levels: Annotated[ByNumber[ClassLevel], shaped(_LEVELS, table=True), Rule("level", "base")] = (
        _NEEDED
    )
    kit: Annotated[Kit, Rule("starting kit", "ruling")] = Field(default_factory=Kit)
    spells: MapOf[SpellLevel] = Field(default={}, description="Each spell, with its spell level.")


_ENTRY = EntryWording(
    added="new: {}",
    absent="not in the game",
    unlisted="see its table",
    present="in the game",
    before_field=", ",
    between_steps=" ",
    field_removed="none",
    brief=False,
    last=("also",),
)


class Rules(Ruleset):
    packets: Packets = Field(description="Each packet, on or off.")
    hit_points: HitPointRules = Field(description="Packet 1: Fatigue, Vitality and rest.")
    damage: DamageRules = Field(description="Packet 2: extra dice and re-rolls.")
    death: DeathRules = Field(description="Packet 3: Death's Door.")
    sequence: SequenceRules = Field(description="Packet 4: the sequence and Combat Move.")
    initiative: InitiativeRules = Field(description="Packet 5: range, Dexterity and speed.")
    engagement: EngagementRules = Field(description="Packet 6: engaging and disengaging.")
    abilities: AbilityRules = Field(description="What ability scores do.")
    attack: AttackRules = Field(description="The roll needed to hit.")
    armour_class: ArmourClassRules = Field(description="The range of armour classes.")
    load: LoadRules = Field(description="Move by load.")
    advancement: AdvancementRules = Field(description="Levels and hit dice.")
    two_classes: TwoClassRules = Field(description="How two classes combine.")
    saves: Annotated[SplitListOf[Name], Rule("The saving throws", "base")] = Field(
        min_length=1, max_length=12, description="The names of the saving throws."
    )
    turning: TurningRules = Field(description="Turning undead.")
    adventuring: Adventuring = Field(description="Hirelings, reactions, healing and prices.")
    monsters: MonsterRules = Field(description="What holds for every monster.")
    weapons: Annotated[
        MapOf[WeaponType],
        Field(min_length=1, description="Types of weapon."),
        Rule("Weapon: {}", entries=_ENTRY),
    ]
    armour: Annotated[MapOf[ArmourType], Rule("Armour: {}", "base", entries=_ENTRY)] = Field(
        description="Suits, shields and helmets."
    )
    items: Annotated[MapOf[KnownItem], Rule("Item: {}", "ruling", entries=_ENTRY)] = Field(
        default={}, description="Things that have an effect wherever a character lists them."
    )
    races: Annotated[
        MapOf[Race],
        Field(min_length=1, description="The first is the default."),
        Rule("Race: {}", "base", entries=_ENTRY),
    ]
    classes: Annotated[
        MapOf[CharacterClass],
        BeforeValidator(with_likes),
        Field(min_length=1, description="Class tables."),
        Rule("Class: {}", "base", entries=_ENTRY),
    ]
    spells: Annotated[MapOf[SpellRule], Rule("Spell: {}", "base", entries=_ENTRY)] = Field(
        default={}, description="What each spell does, and who can cast it."
    )
    bestiary: Annotated[MapOf[Foe], Rule("Monster: {}", "ruling", entries=_ENTRY)] = Field(
        default={}, description="Monsters that encounters use by name."
    )

    @field_validator("saves")
    @classmethod
    def _share_saves(cls, saves: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        """Lets items and features adjust a saving throw by its name."""
        if info.context is not None:
            info.context["saves"] = saves
        return saves

    def record_changes(self, changes: tuple[Change, ...]) -> None:
        super().record_changes(without_repeats(changes))

    @field_validator("bestiary", mode="before")
    @classmethod
    def _share_weapons(cls, value: Any, info: ValidationInfo) -> Any:
        """Lets the monsters' short forms tell a weapon's type from a remark."""
        if info.context is not None:
            info.context["weapons"] = info.data.get("weapons", {})
        return value
