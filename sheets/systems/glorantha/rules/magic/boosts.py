"""Gathers all that adds dice to a character, in one shape: buffs, spells, items and features."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sheets.core.buffs import SIGNED
from sheets.core.names import fold
from sheets.core.problems import FieldPath
from sheets.core.rule_declarations import Origin
from sheets.core.working import signed
from sheets.systems.glorantha.model.buffs import Buff, MagicItem
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.effects import POOLS, Effects
from sheets.systems.glorantha.model.equipment.armour import Protection
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.features import Feature
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.traits import split_entry
from sheets.systems.glorantha.rules.magic.possessions import Possession, possessions
from sheets.systems.glorantha.rules.magic.spells import KnownSpell, known_spells, spell_keys

Source = Literal["buff", "spell", "item", "feature"]


@dataclass(frozen=True, eq=False)
class Boost:
    """One thing that adds dice. Of those with one `identity`, only the best counts in a pool."""

    source: Source
    identity: str
    name: str
    # By pool, in lower case, and by trait, as it is printed.
    dice: Mapping[str, int]
    path: FieldPath
    weapon: str = ""
    active: bool = True
    notes: str = ""
    # Whose figures these are. A player's own have no mark.
    origin: Origin = "source"

    @property
    def effect(self) -> str:
        return effect_text(self.dice, "it" if self.weapon == self.name else self.weapon)

    @property
    def label(self) -> str:
        """Its name without the dots of `Protection 3`, since a working puts the dice after it."""
        name, rating = split_entry(self.name)
        return name if self.source == "buff" and rating and rating.isdecimal() else self.name

    def covers(self, other: "Boost") -> bool:
        """Whether the other is the same thing, and could never add a die to this one."""
        return (
            self.identity == other.identity
            and (self.active or not other.active)
            and (not self.weapon or fold(self.weapon) == fold(other.weapon))
            and all(key in self.dice and dice <= self.dice[key] for key, dice in other.dice.items())
        )


def dice_of(effects: Effects | None, rules: Rules, times: int = 1) -> dict[str, int]:
    if effects is None:
        return {}
    traits = {trait: dice for name, dice in effects.traits.items() if (trait := rules.trait(name))}
    every = {key: getattr(effects, key) for key in POOLS} | traits
    return {key: dice * times for key, dice in every.items() if dice * times}


def effect_text(dice: Mapping[str, int], weapon: str = "") -> str:
    """`Melee +2, Damage +2 with sword`."""
    text = ", ".join(f"{key[0].upper()}{key[1:]} {signed(amount)}" for key, amount in dice.items())
    return f"{text} with {weapon}".strip() if weapon else text


def spell_origin(key: str, rules: Rules) -> Origin:
    return "house" if rules.changed_entry("spells", key) else "ruling"


def every_boost(character: Character, rules: Rules) -> list[Boost]:
    """All that the file and the ruleset give, with any that are listed twice."""
    spells = known_spells(character, rules)
    keys = spell_keys(rules)
    typed = [_typed(i, buff, spells, keys, rules) for i, buff in enumerate(character.buffs)]
    named = {boost.identity for boost in typed}
    items = (item_boost(thing, rules) for thing in possessions(character, rules) if thing.carried)
    return [
        *filter(None, items),
        *(_feature(feature, field, rules) for field, _, feature in features(character, rules)),
        *typed,
        *(boost for boost in _spells(spells, rules) if boost.identity not in named),
    ]


def without_repeats(boosts: Sequence[Boost]) -> list[Boost]:
    """The boosts, less each that another covers. Its notes go to the one that stays."""
    kept: list[Boost] = []
    for boost in boosts:
        if better := next((one for one in kept if one.covers(boost)), None):
            kept[kept.index(better)] = _with_notes(better, [boost])
        else:
            worse = [one for one in kept if boost.covers(one)]
            kept = [*(one for one in kept if one not in worse), _with_notes(boost, worse)]
    return kept


def _with_notes(boost: Boost, others: Iterable[Boost]) -> Boost:
    notes = dict.fromkeys(one.notes for one in (boost, *others) if one.notes)
    return replace(boost, notes="; ".join(notes))


def spell_in(buff: Buff, keys: Mapping[str, str]) -> tuple[str, int | None]:
    """The ruleset's spell that a buff is named for, and the dots of `Protection 3`."""
    name, rating = split_entry(buff.name)
    if rating and rating.isdecimal() and fold(buff.name) not in keys:
        key = keys.get(fold(name), "")
        return key, int(rating) if key else None
    return keys.get(fold(buff.name), ""), None


def _typed(
    index: int, buff: Buff, spells: Sequence[KnownSpell], keys: Mapping[str, str], rules: Rules
) -> Boost:
    """A buff with no dice of its own takes those of the spell that it names."""
    key, dots = spell_in(buff, keys)
    boost = Boost(
        "buff",
        fold(key or buff.name),
        buff.name,
        dice_of(buff, rules),
        ("buffs", index),
        buff.weapon,
        buff.active,
        buff.notes,
    )
    if dots is None:
        dots = max((known.dots for known in spells if known.key == key), default=0)
    each = rules.spells[key].buff if key else None
    if not each or not dots or boost.dice or re.search(SIGNED, buff.notes):
        return boost
    dice, weapon = dice_of(each, rules, dots), buff.weapon or each.weapon
    return replace(boost, dice=dice, weapon=weapon, origin=spell_origin(key, rules))


def _spells(spells: Sequence[KnownSpell], rules: Rules) -> Iterator[Boost]:
    for known in spells:
        each = known.rule and known.rule.buff
        if each and (dice := dice_of(each, rules, known.dots)):
            path, origin = (known.field, known.name), spell_origin(known.key, rules)
            yield Boost(
                "spell", fold(known.key), known.key, dice, path, each.weapon, False, origin=origin
            )


def item_boost(thing: Possession, rules: Rules) -> Boost | None:
    """What a magic item adds: its entry's dice, each replaced by any of its own."""
    seen, rule, own = thing.seen, thing.rule, thing.own
    times = seen.plus if rule and rule.per_plus and seen.plus is not None else 1
    dice, weapon = dice_of(rule, rules, times), rule.weapon if rule else ""
    active = seen.in_use and (rule is None or rule.active)
    if isinstance(own, MagicItem):
        stated = {key: getattr(own, key) for key in POOLS if key in own.model_fields_set}
        dice = {key: n for key, n in (dice | stated | own.traits).items() if n}
        weapon = own.weapon or weapon
        active = own.active if "active" in own.model_fields_set else active
    elif isinstance(own, Weapon):
        weapon = own.name
    elif isinstance(own, Protection):
        active = active and own.worn
    boost = Boost("item", seen.identity, seen.name, dice, thing.path, weapon, active)
    return boost if dice else None


def features(character: Character, rules: Rules) -> Iterator[tuple[str, str, Feature]]:
    """Each feature that the character has, after the field and the name that give it."""
    race, cult = rules.race_name(character.race), rules.cult_name(character.cult)
    for field, name, table in (("race", race, rules.races), ("cult", cult, rules.cults)):
        for feature in table[name].features if name else ():
            if name and feature.essence <= (character.essence or 0):
                yield field, name, feature


def _feature(feature: Feature, field: str, rules: Rules) -> Boost:
    dice, identity = dice_of(feature, rules), fold(feature.name)
    return Boost("feature", identity, feature.name, dice, (field,), feature.weapon, feature.active)
