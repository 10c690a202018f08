"""Gathers what changes a character's numbers: race, features, items and buffs, each only once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from sheets.core.buffs import Change, counted_once
from sheets.core.items.known import Recognised, recognise
from sheets.core.names import fold
from sheets.core.problems import FieldPath
from sheets.core.working import Term, Total
from sheets.systems.what_price_glory.model.adjustments import (
    ALL_SAVES,
    USES,
    Adjustments,
    BodyAdjustments,
)
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.belongings import Item
from sheets.systems.what_price_glory.model.equipment.weapons import Weapon
from sheets.systems.what_price_glory.model.notation import find
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.talents import features_of, race_of

Kind = Literal["race", "feature", "item", "buff"]
# What an effect may change, beside each ability by its key and each save by `save_target`.
FIGURES = ("armour_class", "attack", "damage", "move")
OF_WEAPONS = ("attack", "damage")


def save_target(name: str) -> str:
    return f"saves.{name}"


@dataclass(frozen=True)
class Effect:
    """One thing that changes numbers. Things that have the same `identity` count as one."""

    kind: Kind
    identity: str
    label: str
    changes: Mapping[str, int]
    # If any are named, `attack` and `damage` hold only with them.
    weapons: tuple[str, ...] = ()
    active: bool = True
    notes: str = ""
    # Where the character's file lists it; empty for what the class or race gives.
    path: FieldPath = ()


@dataclass(frozen=True)
class Effects:
    listed: tuple[Effect, ...]

    @cached_property
    def active(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.listed if effect.active)

    def terms(self, target: str, effects: Sequence[Effect] | None = None) -> list[Term]:
        """The gains in one number, with any weapon; or those that `effects` would give."""
        if effects is None:
            effects = [e for e in self.active if not (e.weapons and target in OF_WEAPONS)]
        return counted_once(Change(e.identity, e.label, e.changes.get(target, 0)) for e in effects)

    def weapon_terms(self, target: str, weapon: Weapon, missile: bool, rules: Rules) -> list[Term]:
        """The gains in attack or damage with one use of one weapon."""
        return self.terms(target, [e for e in self.active if helps(e, weapon, missile, rules)])


def helps(effect: Effect, weapon: Weapon, missile: bool, rules: Rules) -> bool:
    """Whether an effect holds for this weapon, named by its own name, its type or its use."""
    use = USES["missile" if missile else "melee"]
    return not effect.weapons or any(
        USES.get(fold(name)) == use or is_called(weapon, name, rules) for name in effect.weapons
    )


def is_called(weapon: Weapon, name: str, rules: Rules) -> bool:
    """`bow` is every bow, but `longbow` is only a longbow."""
    if fold(name) in (fold(weapon.name), fold(weapon.label)):
        return True
    if not (found := find(name, rules.weapons)):
        return False
    if found.spelling == found.key:
        return found.key == weapon.key(rules)
    return fold(found.spelling) == fold(weapon.type or weapon.name)


_last: tuple[Character, Rules, Effects] | None = None


def effects_of(character: Character, rules: Rules) -> Effects:
    """Nearly every formula asks for these, so the last character's are kept."""
    global _last
    last = _last
    if last is None or last[0] is not character or last[1] is not rules:
        listed = (_without_repeats(e, character, rules) for e in _listed(character, rules))
        kept = tuple(e for e in listed if e.changes or e.kind == "buff")
        _last = last = character, rules, Effects(kept)
    return last[2]


def ability(character: Character, key: str, rules: Rules, buffed: bool = True) -> Total | None:
    """An ability score with its adjustments; None for a blank."""
    rolled: int | None = getattr(character.abilities, key)
    if rolled is None:
        return None
    effects = effects_of(character, rules)
    counted = [effect for effect in effects.active if buffed or effect.kind != "buff"]
    return Total.of(Term("rolled", rolled), floor=1).plus(*effects.terms(key, counted))


def score(character: Character, key: str, rules: Rules, buffed: bool = True) -> int | None:
    total = ability(character, key, rules, buffed)
    return total.value if total else None


def adjusted(base: Total, label: str, terms: Sequence[Term], floor: int | None = None) -> Total:
    """A figure that was looked up, and then these terms. With none, it keeps its own working."""
    return Total((Term(label, base.value), *terms), floor) if terms else base


def lowering(terms: Sequence[Term]) -> list[Term]:
    """Gains in a number that is better when it is lower."""
    return [Term(term.label, -term.value) for term in terms]


def stated(
    source: BodyAdjustments, rules: Rules, figures: Sequence[str] = FIGURES
) -> dict[str, int]:
    """Each change that something states itself, even one of 0."""
    changes = {key: getattr(source, key) for key in figures} | source.abilities
    for name in rules.saves if source.saves else ():
        changes[save_target(name)] = source.saves.get(name, source.saves.get(ALL_SAVES))
    return {target: value for target, value in changes.items() if value is not None}


def recognised(item: Item, rules: Rules) -> Recognised:
    known = recognise(item.name, rules.items)
    return known._replace(plus=item.magic) if item.magic else known


def changes_of(
    source: BodyAdjustments, known: Recognised, rules: Rules, figures: Sequence[str] = FIGURES
) -> dict[str, int]:
    """What the ruleset gives a thing of this name. Its own figures replace those."""
    changes: dict[str, int] = {}
    if entry := rules.items.get(known.key):
        times = known.plus if entry.per_plus and known.plus is not None else 1
        changes = {target: value * times for target, value in stated(entry, rules).items()}
    changes |= stated(source, rules, figures)
    return {target: value for target, value in changes.items() if value}


def _listed(character: Character, rules: Rules) -> Iterator[Effect]:
    def effect(
        kind: Kind,
        source: BodyAdjustments,
        known: Recognised,
        active: bool,
        path: FieldPath,
        figures: Sequence[str] = FIGURES,
    ) -> Effect:
        entry = rules.items.get(known.key)
        own = source.weapon if isinstance(source, Adjustments) else ()
        changes = changes_of(source, known, rules, figures)
        weapons = own or (entry.weapon if entry else ())
        return Effect(kind, known.identity, known.name, changes, weapons, active, path=path)

    race = race_of(character, rules)
    innate = {target: n for target, n in stated(rules.races[race], rules).items() if n}
    yield Effect("race", f"race {race}", race, innate, rules.races[race].weapon)
    for _, one in features_of(character, rules):
        changes = {target: n for target, n in stated(one, rules).items() if n}
        yield Effect("feature", fold(one.name), one.name, changes, one.weapon, one.active)
    for index, piece in enumerate(character.armour):
        if piece.in_use:
            known = recognise(piece.name, rules.items)._replace(plus=piece.magic or None)
            yield effect("item", piece, known, True, ("armour", index), (*OF_WEAPONS, "move"))
    for index, weapon in enumerate(character.weapons):
        if weapon.carried:
            known = recognise(weapon.name, rules.items)._replace(plus=weapon.magic or None)
            figures, held = ("armour_class", "move"), weapon.in_hand is not False
            own = effect("item", weapon, known, held, ("weapons", index), figures)
            # What it does to its own attacks holds whenever it is drawn.
            drawn = {t: n for t, n in own.changes.items() if t in OF_WEAPONS}
            yield replace(own, changes=drawn, active=True)
            yield replace(own, changes={t: n for t, n in own.changes.items() if t not in drawn})
    for field in ("magic_items", "gear"):
        for index, item in enumerate(getattr(character, field)):
            if item.carried:
                known = recognised(item, rules)
                yield effect("item", item, known, item.active and known.in_use, (field, index))
    for index, buff in enumerate(character.buffs):
        found = effect(
            "buff", buff, recognise(buff.name, rules.items), buff.active, ("buffs", index)
        )
        yield replace(found, notes=buff.notes)


def _without_repeats(effect: Effect, character: Character, rules: Rules) -> Effect:
    """Leaves out what a weapon or a piece of armour of the same name already gives."""
    if not effect.changes or not effect.path:
        return effect

    def is_it(name: str) -> bool:
        return recognise(name, rules.items).identity == effect.identity

    changes, weapons = dict(effect.changes), effect.weapons
    # A spell called Shield is not a shield, so only a name that is no type shows one thing.
    for piece in character.armour:
        traits = piece.traits(rules)
        protects = piece.magic or (not piece.type and (traits.bonus or traits.armour_class))
        if piece.in_use and protects and is_it(piece.name) and not find(piece.name, rules.armour):
            changes.pop("armour_class", None)
    for weapon in character.carried_weapons:
        is_own = effect.path[0] == "weapons" or not find(weapon.name, rules.weapons)
        if is_own and is_it(weapon.name):
            weapons = (weapon.name,)
            if weapon.attack is not None or (weapon.magic and rules.damage.magic_adds_to_attack):
                changes.pop("attack", None)
            if weapon.damage is not None or (weapon.magic and rules.damage.magic_adds_to_damage):
                changes.pop("damage", None)
    return replace(effect, changes=changes, weapons=weapons)
