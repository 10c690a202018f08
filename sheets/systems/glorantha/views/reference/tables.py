"""Builds what the reference pages are given. Templates get it as `tables`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from sheets.core.rule_text.change_sentences import change_sentences
from sheets.core.rule_text.house_changes import HouseChange, house_changes
from sheets.core.rule_text.rulings import Ruling
from sheets.core.rule_text.sections import Arrangement, arrange
from sheets.core.working import signed
from sheets.systems.glorantha.model.equipment.armour import Armour, Shield
from sheets.systems.glorantha.model.equipment.base import Equipment
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.ruleset import GEAR_IN, POOLS, Rules, grouped
from sheets.systems.glorantha.rules.character.health import HealthStep, health_steps, health_track
from sheets.systems.glorantha.rules.combatant import Fighter, fighter
from sheets.systems.glorantha.views.advice import allowance, hit_rule, listed
from sheets.systems.glorantha.views.descriptions import (
    SpellEntry,
    ThingEntry,
    ruleset_items,
    ruleset_spells,
)
from sheets.systems.glorantha.views.reference import layouts, peoples
from sheets.systems.glorantha.views.reference.changes import RAISED_TRAITS, WORDING
from sheets.systems.glorantha.views.reference.odds_tables import Odds, reference_odds
from sheets.systems.glorantha.views.reference.rulings import rulings, rulings_by_topic
from sheets.systems.glorantha.views.reference.worked_example import Example, worked_example


@dataclass(frozen=True)
class PoolRow:
    key: str
    formula: str
    splits: bool
    wounds: bool
    hindered: bool


@dataclass(frozen=True)
class Piece:
    """An entry of an equipment table. `aside` is whatever sets it apart from its row."""

    name: str
    aside: str
    house: bool


@dataclass(frozen=True)
class RatingGroup:
    """The weapons, the armour or the shields of one rating."""

    pieces: tuple[Piece, ...]
    penalty: int
    house: bool


@dataclass(frozen=True)
class Creature:
    name: str
    fighter: Fighter
    house: bool


@dataclass(frozen=True)
class Reference:
    """The reference's tables. Each is worked out when a template first asks for it."""

    rules: Rules

    @property
    def allowance(self) -> str:
        return allowance(self.rules)

    @property
    def hit_rule(self) -> str:
        return hit_rule(self.rules)

    @cached_property
    def pools(self) -> Mapping[str, PoolRow]:
        rules = self.rules
        return {
            key: PoolRow(
                key,
                " + ".join((*rules.traits_of(key), *GEAR_IN.get(key, ()))),
                rules.pools[key].splits and bool(rules.splitting.skill_needed),
                rules.pools[key].wounds,
                rules.hindered(key),
            )
            for key in POOLS
        }

    @cached_property
    def health(self) -> tuple[HealthStep, ...]:
        return health_steps(health_track({}, (), 0, self.rules))

    @cached_property
    def equipment(self) -> Mapping[int, tuple[RatingGroup, ...]]:
        """Weapons, armour and shields, for each rating that has an entry or starts a penalty."""
        kinds, rules = (Weapon, Armour, Shield), self.rules
        ratings = {entry.rating for kind in kinds for entry in kind.table(rules).values()}
        for kind in kinds:
            ratings.update(map(int, kind.penalty_rows(rules)))
        return {n: tuple(_rating_group(kind, n, rules) for kind in kinds) for n in sorted(ratings)}

    @property
    def attributes(self) -> Mapping[str, list[str]]:
        return grouped(self.rules.attributes)

    @property
    def abilities(self) -> Mapping[str, list[str]]:
        return grouped(self.rules.abilities)

    @property
    def dot_prices(self) -> Mapping[tuple[int, bool], str]:
        """The traits that share each price, by that price and whether house rules set it."""
        shared: dict[tuple[int, bool], list[str]] = {}
        for key, trait in RAISED_TRAITS.items():
            price = getattr(self.rules.experience.per_dot, key)
            changed = self.rules.changed(f"experience.per_dot.{key}")
            shared.setdefault((price, changed), []).append(trait)
        return {price: listed(traits, "or") for price, traits in shared.items()}

    @property
    def runes(self) -> Mapping[str, list[str]]:
        return grouped(self.rules.runes)

    @cached_property
    def cults(self) -> tuple[peoples.People, ...]:
        return peoples.cults(self.rules)

    @cached_property
    def races(self) -> tuple[peoples.People, ...]:
        return peoples.races(self.rules)

    @cached_property
    def spells(self) -> tuple[SpellEntry, ...]:
        return ruleset_spells(self.rules)

    @cached_property
    def items(self) -> tuple[ThingEntry, ...]:
        return ruleset_items(self.rules)

    @cached_property
    def bestiary(self) -> tuple[Creature, ...]:
        return tuple(
            Creature(name, fighter(foe, self.rules), self.is_house("bestiary", name))
            for name, foe in self.rules.bestiary.items()
        )

    @cached_property
    def odds(self) -> Odds:
        return reference_odds(self.rules)

    @cached_property
    def example(self) -> Example | None:
        return worked_example(self.rules)

    @cached_property
    def changes(self) -> tuple[HouseChange, ...]:
        """The changes as rows, for users' templates that print a table of them."""
        return house_changes(self.rules)

    @cached_property
    def sentences(self) -> list[str]:
        return change_sentences(self.rules, WORDING)

    @cached_property
    def players_sentences(self) -> list[str]:
        return change_sentences(self.rules, WORDING, "players")

    @cached_property
    def summary(self) -> Arrangement:
        return arrange(self.rules, "gm")

    @cached_property
    def screen(self) -> Arrangement:
        return arrange(self.rules, "gm", self.rules.screen or layouts.USUAL_PANELS, layouts.PANELS)

    @cached_property
    def handout(self) -> Arrangement:
        chosen = self.rules.handout
        return arrange(self.rules, "players", chosen, layouts.SECTIONS, layouts.NARROW_SECTIONS)

    @cached_property
    def rulings(self) -> Mapping[str, Ruling]:
        return rulings(self.rules)

    @property
    def rulings_by_topic(self) -> Mapping[str, list[Ruling]]:
        return rulings_by_topic(self.rules)

    def is_house(self, table: str, name: str) -> bool:
        return self.rules.changed_entry(table, name)


def _rating_group(kind: type[Equipment], rating: int, rules: Rules) -> RatingGroup:
    usual = kind.model_construct(name="", rating=rating).penalty(rules)
    pieces = []
    for name, entry in kind.table(rules).items():
        if entry.rating != rating:
            continue
        item = kind.model_construct(name=name)
        asides: list[str] = []
        if isinstance(item, Weapon):
            asides += [item.kind(rules)] * (item.kind(rules) != "melee")
            asides += ["aggravated"] * item.aggravates(rules)
        if entry.penalty not in (None, usual):
            asides.append(f"penalty {signed(entry.penalty)}" if entry.penalty else "no penalty")
        pieces.append(Piece(name, ", ".join(asides), rules.changed_entry(kind.table_key, name)))
    return RatingGroup(tuple(pieces), usual, usual != _built_in_penalty(kind, rating, rules))


def _built_in_penalty(kind: type[Equipment], rating: int, rules: Rules) -> int:
    """A rating's penalty before house rules, whose rows also reach the ratings above them."""
    key = f"{kind.noun}_penalties"
    rows = dict(kind.penalty_rows(rules))
    rows |= {c.path[2]: c.before for c in rules.changes if c.path[:2] == ("equipment", key)}
    reached = {int(row): dice for row, dice in rows.items() if dice is not None}
    return int(reached.get(max((row for row in reached if row <= rating), default=-1), 0))
