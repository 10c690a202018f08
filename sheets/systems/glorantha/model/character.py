"""The model of a character's file, with the loose forms that people type."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from sheets.core import file_models
from sheets.core.figure_notes import with_figure_notes
from sheets.core.items.notation import with_continuations
from sheets.core.model import Model
from sheets.core.values import (
    Count,
    Line,
    Rating,
    SplitListOf,
    Text,
    Whole,
    between,
    rules_in,
)
from sheets.systems.glorantha.model.buffs import Buff, MagicItem
from sheets.systems.glorantha.model.equipment.armour import Armour, Shield
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.foe import EXTRA_LEVEL_SYNONYMS, ExtraLevels
from sheets.systems.glorantha.model.gear import Gear
from sheets.systems.glorantha.model.loose_fields import (
    means_none,
    named_entries,
    placed_fields,
    with_not_carried_joined,
)
from sheets.systems.glorantha.model.money import Money
from sheets.systems.glorantha.model.quintessence import with_spent_quintessence
from sheets.systems.glorantha.model.traits import (
    Described,
    OnScale,
    Rated,
    RatedMap,
    Spell,
    Trait,
    Traits,
    typed_traits,
)
from sheets.systems.glorantha.model.wounds import Wounds, with_worded_wounds_noted

T = TypeVar("T")

# The fields that list names, each with a rating or words.
RATED = ("runes", "spirit_magic", "rune_magic", "virtues", "backgrounds", "racial_abilities")
MOST_QUINTESSENCE = 200
# Each buff is worked out against each weapon.
MOST_WEAPONS_OR_BUFFS = 100


def _one_piece(value: Any, info: ValidationInfo) -> Any:
    pieces = named_entries(Armour, value) if isinstance(value, list | dict) else [value]
    pieces = with_continuations(pieces)
    if len(pieces) > 1:
        raise ValueError(
            f"only one {info.field_name} counts: give one rating for it all, or move some to `gear`"
        )
    return None if not pieces or means_none(pieces[0]) else pieces[0]


OnePiece = Annotated[T | None, BeforeValidator(_one_piece)]


class Character(file_models.Character):
    passing_fields: ClassVar[tuple[str, ...]] = ("wounds", "quintessence_spent")
    synonyms: ClassVar[Mapping[str, str]] = {
        "species": "race",
        "religion": "cult",
        "occupation": "concept",
        "archetype": "concept",
        "clan": "homeland",
        "tribe": "homeland",
        **dict.fromkeys(("stats", "physical", "mental", "social"), "attributes"),
        **dict.fromkeys(("talents", "skills", "knowledges"), "abilities"),
        "quint": "quintessence",
        **dict.fromkeys(("spent quintessence", "quintessence used"), "quintessence_spent"),
        "will": "willpower",
        "wp": "willpower",
        "rune": "runes",
        **dict.fromkeys(("spells", "spirit spells", "battle magic"), "spirit_magic"),
        **dict.fromkeys(("rune spells", "divine magic"), "rune_magic"),
        **dict.fromkeys(("racial", "racial ability", "racial traits"), "racial_abilities"),
        "weapon": "weapons",
        "shields": "shield",
        "buff": "buffs",
        "magic item": "magic_items",
        **dict.fromkeys(("possessions", "inventory", "items"), "gear"),
        **dict.fromkeys(("experience", "exp", "experience points"), "xp"),
        **dict.fromkeys(("coins", "cash"), "money"),
        **dict.fromkeys(("banked", "savings"), "bank"),
        **EXTRA_LEVEL_SYNONYMS,
    }

    race: Line = Field("", description="Human, troll, duck …")
    concept: Line = Field("", description="An occupation, or the character in a few words.")
    homeland: Line = Field("", description="A land, tribe or clan.")
    cult: Line = Field("", description="The god or tradition followed.")
    nature: Line = Field("", description="The true self.")
    demeanour: Line = Field("", description="The face shown to others.")
    attributes: Traits = Field({}, description="Ratings, flat or under Physical, Mental, Social.")
    abilities: Traits = Field({}, description="Ratings, flat or in groups. Any name is allowed.")
    essence: OnScale | None = Field(None, description="A rating.")
    quintessence: Annotated[Rating, between(0, MOST_QUINTESSENCE)] | None = Field(
        None, description="The points that pay for spells. It may pass 10."
    )
    quintessence_spent: Annotated[Whole, between(0, MOST_QUINTESSENCE)] = Field(
        0, description="Points used up. `quintessence: 4/6` says that 2 are."
    )
    willpower: OnScale | None = Field(None, description="A leader rolls it for morale.")
    runes: RatedMap[Rated] = Field({}, description="Each rune and its rating.")
    spirit_magic: RatedMap[Spell] = Field({}, description="Spells, with or without a rating.")
    rune_magic: RatedMap[Spell] = Field({}, description="Spells, with or without a rating.")
    virtues: RatedMap[Rated] = Field({}, description="Three, named by the character's culture.")
    backgrounds: RatedMap[Described] = Field({}, description="Each with a rating, words or both.")
    racial_abilities: RatedMap[Described] = Field({}, description="As backgrounds.")
    extra_bruised: ExtraLevels = Field(0, description="Extra copies of the first health level.")
    wounds: Wounds = Field(Wounds(), description="Health levels lost: normal and aggravated.")
    weapons: SplitListOf[Weapon] = Field((), description="`sword`, `2pt sling`, `mace +1`.")
    armour: OnePiece[Armour] = Field(None, description="`chainmail` or `3pt armour`.")
    shield: OnePiece[Shield] = Field(None, description="`buckler` or `2pt shield`.")
    buffs: SplitListOf[Buff] = Field((), description="Spells and blessings that add dice.")
    magic_items: SplitListOf[MagicItem] = Field(
        (), description="Things that add dice, or that the ruleset's `items` describes."
    )
    equipment: SplitListOf[Gear] = Field(
        (), description="A mixed list. Its weapons, armour and shield are put to use."
    )
    gear: SplitListOf[Gear] = Field((), description="Other things, carried or not.")
    money: Money = Field("", description="Such as `35 lunars`.")
    bank: Money = Field("", description="Money that is kept somewhere else.")
    xp: Count | None = Field(None, description="Experience points that are not yet spent.")
    description: Text = Field("", description="Looks and history.")

    @model_validator(mode="before")
    @classmethod
    def _sort(cls, value: Any, info: ValidationInfo) -> Any:
        rules = rules_in(info)
        return placed_fields(cls, value, rules) if rules and isinstance(value, dict) else value

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        fields = with_figure_notes(cls, fields, ("essence", "quintessence", "willpower", "xp"))
        return with_worded_wounds_noted(cls, with_spent_quintessence(cls, fields))

    @field_validator("weapons", "buffs", "magic_items", mode="before")
    @classmethod
    def _name_entries(cls, value: Any, info: ValidationInfo) -> list[Any]:
        field = info.field_name or ""
        models: dict[str, type[Model]] = {"weapons": Weapon, "buffs": Buff}
        entries = named_entries(models.get(field, MagicItem), value)
        # `+1 damage` may be a whole buff, but `inactive` is not.
        entries = with_continuations(entries, states_only=field != "weapons")
        if len(entries) > MOST_WEAPONS_OR_BUFFS:
            raise ValueError(f"over the limit of {MOST_WEAPONS_OR_BUFFS}: move some to `gear`")
        return entries

    @field_validator("gear", "equipment", mode="before")
    @classmethod
    def _join_not_carried(cls, value: Any) -> Any:
        return with_not_carried_joined(value)

    @field_serializer("attributes", "abilities")
    def _flat(self, traits: dict[str, Trait]) -> dict[str, Any]:
        return typed_traits(traits)

    def as_typed(self) -> dict[str, Any]:
        typed = super().as_typed()
        return dict(sorted(typed.items(), key=lambda field: field[0] == "notes"))
