"""The model of a ruleset: every number and switch, each with its label and origin."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from sheets.core.file_models import Ruleset
from sheets.core.items.notation import split_brackets
from sheets.core.model import Model
from sheets.core.names import fold, match
from sheets.core.rule_declarations import EntryWording, Rule
from sheets.core.values import (
    Flag,
    Line,
    MapOf,
    Name,
    SplitListOf,
    Whole,
    between,
    choice,
    read_whole,
)
from sheets.systems.glorantha.model import effects
from sheets.systems.glorantha.model.creation import Creation
from sheets.systems.glorantha.model.cults import Cult, Race, cult_named, plain_cult
from sheets.systems.glorantha.model.experience import Experience, Recovery
from sheets.systems.glorantha.model.foe import MOST_PARTS, Foe
from sheets.systems.glorantha.model.magic_rules import ItemRule, SpellRule
from sheets.systems.glorantha.model.ratings import HIGHEST_RATING, Dots, Penalty, Positive

HUMAN = "human"
POOLS = effects.POOLS
# What a pool takes from equipment, beside its traits.
GEAR_IN = {"damage": ("weapon",), "soak": ("armour", "shield")}


def _numbered(what: str, low: int, high: int) -> AfterValidator:
    """A validator for a map whose keys are numbers, which checks them and sorts them."""

    def check(table: dict[str, int]) -> dict[str, int]:
        rows = {read_whole(key): value for key, value in table.items()}
        if len(rows) < len(table) or not all(low <= key <= high for key in rows):
            raise ValueError(f"each key is {what}: give different numbers from {low} to {high}")
        return {str(key): rows[key] for key in sorted(rows)}

    return AfterValidator(check)


PenaltyRows = Annotated[MapOf[Penalty], _numbered("a rating", 0, HIGHEST_RATING)]


class Tests(Model):
    die_sides: Annotated[Whole, between(2, 20), Rule("Sides of each die")] = Field(
        description="The sides of each die."
    )
    difficulty: Annotated[Positive, Rule("The usual difficulty")] = Field(
        description="The usual difficulty."
    )
    meeting_succeeds: Annotated[
        Flag,
        Rule(
            "A die that equals the difficulty succeeds",
            "ruling",
            "The author says “over”, but counts an equal die in the worked example.",
        ),
    ] = Field(description="Whether a die equal to the difficulty succeeds.")
    ones_cancel: Annotated[
        Flag,
        Rule(
            "Each 1 cancels a success",
            "ruling",
            "Kindred games cancel successes; the author does not mention it.",
        ),
    ] = Field(description="Whether each 1 takes away a success.")
    tens_twice: Annotated[
        Flag,
        Rule(
            "A die’s top face counts twice",
            "ruling",
            "The author gives the top face no special effect.",
        ),
    ] = Field(description="Whether a die's top face is two successes.")
    smallest_pool: Annotated[
        Dots,
        Rule(
            "The smallest pool",
            "ruling",
            "Penalties can outweigh a pool, and the author does not say what then.",
        ),
    ] = Field(description="No pool goes below this.")
    degrees: Annotated[MapOf[Positive], Rule("Successes needed for “{}”")] = Field(
        description="The successes for each degree of success."
    )

    def lowest_success(self, difficulty: int | None = None) -> int:
        """The lowest face that succeeds, at the usual difficulty unless one is given."""
        return (self.difficulty if difficulty is None else difficulty) + (not self.meeting_succeeds)

    @property
    def degrees_in_order(self) -> list[tuple[str, int]]:
        return sorted(self.degrees.items(), key=lambda degree: degree[1])


class Round(Model):
    initiative_difficulty: Annotated[Positive, Rule("Difficulty of initiative")]
    actions: Annotated[Whole, between(1, 5), Rule("Actions in a round")] = Field(
        description="For each combatant."
    )
    counters: Annotated[Whole, between(0, 5), Rule("Counters in a round")] = Field(
        description="For each combatant."
    )
    protect_difficulty: Annotated[Positive, Rule("Difficulty of protecting an ally")] = Field(
        description="To spend a counter on a nearby ally."
    )
    ties_hit: Annotated[Flag, Rule("An attack that ties with the response hits")] = Field(
        description="Whether an attack hits a response of equal successes."
    )
    aggravated_at: Annotated[Positive, Rule("Levels lost to one blow that make it aggravated")] = (
        Field(description="Levels lost to one blow that are aggravated.")
    )
    death_check: Annotated[Name, Rule("The check for death")] = Field(
        description="What the incapacitated roll, in words."
    )
    failed_morale: Annotated[Name, Rule("What failed morale does")] = Field(
        description="What failed morale does, in words."
    )
    ties_by_pool: Annotated[
        Flag,
        Rule(
            "Tied initiative goes to the larger pool",
            "ruling",
            "The author does not say who goes first when initiative is equal.",
        ),
    ] = Field(description="Whether the larger Initiative pool wins a tie.")
    ties_by_attribute: Annotated[
        Flag, Rule("Tied initiative goes to the higher attribute", "ruling")
    ] = Field(description="Whether the higher attribute of that pool wins a tie that is left.")
    missiles_dodged: Annotated[
        Flag,
        Rule(
            "A missile can be dodged",
            "ruling",
            "The author does not say which responses stop a missile.",
        ),
    ] = Field(description="Whether Dodge answers a missile.")
    missiles_parried: Annotated[
        Literal["shield", "always", "never"],
        choice("answer", ["shield", "always", "never"], {"with a shield": "shield"}),
        Rule("When a missile can be parried", "ruling"),
    ] = Field(description="When Parry answers a missile; `shield` is only with one.")
    casting_is_action: Annotated[
        Flag,
        Rule(
            "Casting a spell takes an action",
            "ruling",
            "The author gives a spell’s cost, but not how long it takes.",
        ),
    ] = Field(description="Whether casting a spell takes an action.")
    morale_successes: Annotated[
        Positive,
        Rule(
            "Successes that pass morale",
            "ruling",
            "The author names no number, and a marginal success is still a success.",
        ),
    ] = Field(description="The successes that pass a morale check.")
    wounds_reduce_morale: Annotated[
        Flag,
        Rule(
            "Wounds reduce morale",
            "ruling",
            "A side’s losses already count, in the difficulty.",
        ),
    ] = Field(description="Whether the leader's wound penalty comes off morale.")


class PoolRule(Model):
    synonyms: ClassVar[Mapping[str, str]] = {"stat": "attribute", "skill": "ability"}

    attribute: Name
    ability: Line = ""
    splits: Annotated[
        Flag,
        Rule(
            "may be split",
            "ruling",
            "The author speaks of splitting attacks and parries, never a dodge.",
        ),
    ] = Field(description="Whether a high enough ability may split it.")
    wounds: Annotated[
        Flag,
        Rule(
            "reduced by wounds",
            "ruling",
            "Wounds hamper what you do, and Soak is not something that you do.",
        ),
    ] = Field(description="Whether wound penalties come off it.")


class Pools(Model):
    initiative: PoolRule
    brawl: PoolRule
    melee: PoolRule
    parry: PoolRule
    missile: PoolRule
    dodge: PoolRule
    damage: PoolRule
    soak: PoolRule

    def __getitem__(self, key: str) -> PoolRule:
        if key not in POOLS:
            raise KeyError(key)
        rule: PoolRule = getattr(self, key)
        return rule


class Splitting(Model):
    skill_needed: Annotated[
        MapOf[Dots],
        _numbered("a number of parts", 2, MOST_PARTS),
        Rule("Ability needed to split into {} parts"),
    ] = Field(description="Parts, and the least ability that may split a pool into so many.")
    penalties_once: Annotated[
        Flag,
        Rule(
            "Penalties come off once, before a split",
            "ruling",
            "Taken from every part, one wound would count twice.",
        ),
    ] = Field(description="Off the whole pool; if false, off each part.")
    even_only: Annotated[
        Flag,
        Rule(
            "A split must be even",
            "ruling",
            "The author does not say how to divide. Sheets show the even split.",
        ),
    ] = Field(description="Whether the even split is the only one allowed.")

    def parts_for(self, skill: int) -> tuple[int, ...]:
        return tuple(int(parts) for parts, needed in self.skill_needed.items() if skill >= needed)


class BuffRules(Model):
    melee_helps_parry: Annotated[
        Flag,
        Rule(
            "A buff to Melee adds to Parry",
            "ruling",
            "Both use the same traits and the same weapon.",
        ),
    ] = Field(description="Whether a buff to Melee adds to Parry.")
    damage_follows_attack: Annotated[
        Flag,
        Rule(
            "A buff’s damage goes only with the attack that it helps",
            "ruling",
            "A spell that sharpens a sword should not help a sling.",
        ),
    ] = Field(
        description="Whether a buff to an attack and to Damage adds only to that attack's damage."
    )


class Health(Model):
    levels: Annotated[
        MapOf[Penalty],
        Field(min_length=1, max_length=30),
        Rule(
            "Penalty when {}",
            "ruling",
            "The author has levels but no track; ours is the usual one in kindred games.",
        ),
    ] = Field(description="Each level and its penalty. They are marked in order of penalty.")
    out: Annotated[Name, Rule("The last health level", "ruling")] = Field(
        description="The last level, at which a character cannot act."
    )

    @property
    def in_order(self) -> list[tuple[str, int]]:
        return sorted(self.levels.items(), key=lambda level: -level[1])


class EquipmentRules(Model):
    weapon_penalties: Annotated[PenaltyRows, Rule("Penalty for a weapon from rating {}")] = Field(
        description="The penalty from each rating up."
    )
    armour_penalties: Annotated[PenaltyRows, Rule("Penalty for armour from rating {}")] = Field(
        description="The penalty from each rating up."
    )
    shield_penalties: Annotated[PenaltyRows, Rule("Penalty for a shield from rating {}")] = Field(
        description="The penalty from each rating up."
    )
    hinders: Annotated[SplitListOf[Name], Rule("Attributes that heavy gear hinders")] = Field(
        description="The attributes that penalties reach."
    )
    penalty_takes: Annotated[
        Literal["dice", "difficulty"],
        choice("effect", ["dice", "difficulty"]),
        Rule(
            "What a gear penalty changes",
            "ruling",
            "The author gives a figure, but not what it comes off.",
        ),
    ] = Field(description="Whether a penalty removes dice or raises the difficulty.")
    penalties_add: Annotated[
        Flag,
        Rule(
            "Gear penalties add up",
            "ruling",
            "Armour and a shield are more of a burden than either alone.",
        ),
    ] = Field(description="If false, only the worst penalty counts.")
    stowed_weapons_hinder: Annotated[
        Flag,
        Rule(
            "Weapons that are put away still hinder",
            "ruling",
            "A sheathed weapon is out of the way. The first one listed is in hand.",
        ),
    ] = Field(description="Whether every weapon carried counts.")
    melee_weapon_hinders_missiles: Annotated[
        Flag,
        Rule(
            "A melee weapon hinders shooting", "ruling", "You put it down to use a bow or a sling."
        ),
    ] = Field(description="Whether it counts while shooting.")
    missile_weapons_hinder: Annotated[
        Flag,
        Rule(
            "Missile weapons have their rating’s penalty",
            "ruling",
            "The author’s penalties go by rating, whatever the weapon.",
        ),
    ] = Field(description="Whether they take their rating's penalty.")
    weapon_plus: Annotated[
        Literal["damage", "attack", "both"],
        choice("use", ["damage", "attack", "both"]),
        Rule(
            "What a weapon’s bonus adds to",
            "ruling",
            "Damage is the only roll that a weapon’s rating helps.",
        ),
    ] = Field(description="What the +1 of `sword +1` adds to.")
    bare_hands: Annotated[
        Dots,
        Rule("Rating of bare hands", "ruling", "The author’s table begins with knives and clubs."),
    ] = Field(description="Their rating as a weapon.")


class Entry(Model):
    """A row of an equipment table. A number alone is the rating."""

    synonyms: ClassVar[Mapping[str, str]] = {"dots": "rating", "points": "rating"}

    rating: Dots
    penalty: Penalty | None = Field(None, description="In place of its rating's penalty.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        return {"rating": text}


class WeaponEntry(Entry):
    missile: Flag | None = Field(None, description="Whether it attacks with the Missile pool.")
    brawl: Flag | None = Field(None, description="Whether it attacks with the Brawl pool.")
    aggravated: Flag = Field(False, description="Whether all its wounds are aggravated.")


class WeaponWords(Model):
    melee: SplitListOf[Name]
    missile: SplitListOf[Name]
    brawl: SplitListOf[Name]


class TraitRules(Model):
    human_best: Annotated[Positive, Rule("The best human rating")] = Field(
        description="The dots printed, and the generator's ceiling."
    )
    highest: Annotated[Positive, Rule("The highest rating")] = Field(
        description="The highest rating accepted."
    )
    unlisted_ability: Annotated[
        Dots,
        Rule(
            "An ability that is not listed",
            "ruling",
            "The author’s characters list only what they have learnt.",
        ),
    ]
    unlisted_attribute: Annotated[
        Dots,
        Rule(
            "An attribute that is not listed",
            "ruling",
            "Every new character starts with a free dot in each.",
        ),
    ]


class Magic(Model):
    spirit_cost: Annotated[Dots, Rule("Quintessence for a spirit spell")] = Field(
        description="Quintessence for each spirit spell cast."
    )
    rune_cost: Annotated[Dots | None, Rule("Quintessence for a rune spell")] = Field(
        None, description="Quintessence for each rune spell cast."
    )
    amplifying: Annotated[MapOf[Positive], Rule("Difficulty of amplifying through a {} rune")] = (
        Field(description="How well a rune suits a spirit spell, and the difficulty of amplifying.")
    )


class OtherNames(Model):
    traits: Annotated[MapOf[Name], Rule("The trait that “{}” stands for")]
    runes: Annotated[MapOf[Name], Rule("The rune that “{}” stands for")]
    weapons: Annotated[MapOf[Name], Rule("The weapon that “{}” stands for")]
    armour: Annotated[MapOf[Name], Rule("The armour that “{}” stands for")]
    shields: Annotated[MapOf[Name], Rule("The shield that “{}” stands for")]


_CREATURE = EntryWording(added="added to the bestiary", present="in the bestiary")


class Rules(Ruleset):
    tests: Tests
    round: Round
    pools: Annotated[Pools, Rule("The {} pool")]
    splitting: Splitting
    buffs: BuffRules
    health: Health
    equipment: EquipmentRules
    weapons: Annotated[MapOf[WeaponEntry], Rule("Weapon “{}”")] = Field(
        description="Each weapon and its rating."
    )
    armour: Annotated[MapOf[Entry], Rule("Armour “{}”")] = Field(
        description="Each armour and its rating."
    )
    shields: Annotated[MapOf[Entry], Rule("Shield “{}”")] = Field(
        description="Each shield and its rating."
    )
    counts_as: Annotated[
        MapOf[Name],
        Rule(
            "The weapon that “{}” is rated as",
            "ruling",
            "The author’s table leaves out many common weapons.",
        ),
    ] = Field(description="Other weapons, and the entry that rates each.")
    missile_ratings: Annotated[
        MapOf[Dots],
        Rule(
            "The rating of a {} that is given none",
            "ruling",
            "The author has no table of missile weapons, but gives one sling a rating of 2.",
        ),
    ] = Field(description="For a weapon that states no rating, by the last word of its name.")
    weapon_words: Annotated[WeaponWords, Rule("Words that mark a {} weapon")] = Field(
        description="Words that say which pool a weapon uses."
    )
    traits: TraitRules
    attributes: Annotated[MapOf[Name], Rule("Attribute “{}”")] = Field(
        description="Each attribute and its group."
    )
    abilities: Annotated[MapOf[Name], Rule("Ability “{}”")] = Field(
        description="Each standard ability and its group."
    )
    virtues: Annotated[SplitListOf[Name], Rule("The usual virtues")] = Field(
        description="For a character that names none."
    )
    runes: Annotated[MapOf[Name], Rule("Rune “{}”")] = Field(
        description="Each rune and its group. The first group is the elements."
    )
    cults: Annotated[MapOf[Cult], Rule("Cult “{}”")] = Field(
        description="Each cult's runes, virtues, spells and features."
    )
    races: Annotated[MapOf[Race], Rule("Race “{}”")] = Field(
        {}, description="Each race's maximum and features."
    )
    spells: Annotated[MapOf[SpellRule], Rule("Spell “{}”", "ruling")] = Field(
        description="What each spell does."
    )
    items: Annotated[MapOf[ItemRule], Rule("Item “{}”")] = Field(
        {}, description="What each magic item does for whoever lists it by name."
    )
    magic: Magic
    creation: Creation
    experience: Experience = Field(description="What each dot costs after creation.")
    recovery: Recovery = Field(description="What days of rest heal.")
    other_names: OtherNames = Field(description="As typed, and the name that it stands for.")
    bestiary: Annotated[MapOf[Foe], Rule("Creature “{}”", "ruling", entries=_CREATURE)] = Field(
        description="Creatures that an encounter may use by name."
    )

    def attribute(self, typed: str) -> str | None:
        return look_up(typed, self.attributes, self.other_names.traits)

    def ability(self, typed: str) -> str | None:
        return look_up(typed, self.abilities, self.other_names.traits)

    def trait(self, typed: str) -> str | None:
        return self.attribute(typed) or self.ability(typed)

    def rune(self, typed: str) -> str | None:
        """The rune's standard name. `Sky` and `Fire rune` are both `Fire`."""
        forms = (typed, fold(typed).removesuffix("rune"), *typed.split("/")[:1])
        return next(
            filter(None, (look_up(f, self.runes, self.other_names.runes) for f in forms)), None
        )

    @property
    def elements(self) -> list[str]:
        return next(iter(grouped(self.runes).values()), [])

    def cult_name(self, typed: str) -> str | None:
        return cult_named(typed, self.cults)

    def cult(self, typed: str) -> Cult | None:
        return self.cults.get(self.cult_name(typed) or "")

    def race_name(self, typed: str) -> str | None:
        """A character who names no race is human."""
        return match(typed or HUMAN, self.races) or match(split_brackets(typed)[0], self.races)

    def racial_maximum(self, race: str) -> int | None:
        """The most dots in an attribute or ability; None for a race that the ruleset lacks."""
        if name := self.race_name(race):
            return self.races[name].highest or self.traits.human_best
        is_human = match(split_brackets(race)[0] or HUMAN, [HUMAN])
        return self.traits.human_best if is_human else None

    def kinds_of(self, cult: str, race: str) -> list[str]:
        """The names by which a house rule's `for` may mean a character of this cult and race."""
        names = (cult, plain_cult(cult), race or HUMAN, split_brackets(race)[0])
        return [name for name in names if name]

    def traits_of(self, pool: str) -> tuple[str, ...]:
        """The attribute of a pool and, if it has one, the ability, as they are printed."""
        rule = self.pools[pool]
        return tuple(self.trait(name) or name for name in (rule.attribute, rule.ability) if name)

    @property
    def hindered_attributes(self) -> tuple[str, ...]:
        return tuple(self.attribute(name) or name for name in self.equipment.hinders)

    def hindered(self, pool: str) -> bool:
        return self.traits_of(pool)[0] in self.hindered_attributes


def weapon_kind(pool: str) -> str:
    """The kind of weapon that a pool is rolled with. Any other pool keeps its own key."""
    return "melee" if pool == "parry" else pool


def look_up(typed: str, table: Mapping[str, object], spellings: Mapping[str, str]) -> str | None:
    """The key of a table that `typed` names, directly or by another spelling."""
    if key := match(typed, table):
        return key
    spelling = match(typed, spellings)
    return match(spellings[spelling], table) if spelling else None


def grouped(table: Mapping[str, str]) -> dict[str, list[str]]:
    """Turns a `name: group` table into each group's names, in order."""
    groups: dict[str, list[str]] = {}
    for name, group in table.items():
        groups.setdefault(match(group, groups) or group, []).append(name)
    return groups


def group_named(typed: str, table: Mapping[str, str]) -> str | None:
    """The group of a `name: group` table that `typed` names, in the singular or the plural."""
    return match(typed, table.values()) or match(f"{typed}s", table.values())
