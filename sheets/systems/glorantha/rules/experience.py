"""Raises a trait by one dot, at the ruleset's cost in experience."""

import re
from dataclasses import dataclass
from typing import Any

from sheets.core.evening import NotAllowedError, Step, Values
from sheets.core.names import fold, match, nearest, quoted, unknown
from sheets.core.problems import FieldPath
from sheets.systems.glorantha.model.character import MOST_QUINTESSENCE, Character
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.traits import Described, Rated, Spell, Trait
from sheets.systems.glorantha.rules.character.runes import cult_runes

# The word that says which field a trait is in, where its name alone does not.
_KINDS = {
    "attribute": "attributes",
    "ability": "abilities",
    "rune spell": "rune_magic",
    "rune magic": "rune_magic",
    "rune": "runes",
    "virtue": "virtues",
    "spirit spell": "spirit_magic",
    "spirit magic": "spirit_magic",
    "spell": "spirit_magic",
    "background": "backgrounds",
    "racial ability": "racial_abilities",
}
_ENTRIES: dict[str, type[Rated]] = {
    "attributes": Trait,
    "abilities": Trait,
    "runes": Rated,
    "virtues": Rated,
    "spirit_magic": Spell,
    "rune_magic": Spell,
    "backgrounds": Described,
    "racial_abilities": Described,
}
_SINGLE = ("essence", "quintessence", "willpower")
_PRICED = re.compile(r"(.+?) for (\d{1,4})(?: ?xp)?", re.IGNORECASE)


@dataclass(frozen=True)
class _Target:
    """A trait. `key` is its name in its field, and is empty for a field that is one rating."""

    field: str
    key: str
    dots: int

    @property
    def path(self) -> FieldPath:
        return (self.field, self.key) if self.key else (self.field,)

    @property
    def name(self) -> str:
        name = self.key or self.field
        return name.title() if name.islower() else name


def raised(character: Character, rules: Rules, typed: str) -> tuple[Step[Character], int]:
    """The character with one more dot, and its cost. `Heal for 6` states the cost."""
    priced = _PRICED.fullmatch(typed.strip())
    target = _find(priced[1] if priced else typed.strip(), character, rules)
    _require_room(target, character, rules)
    cost, why = (int(priced[2]), "as stated") if priced else _cost(target, character, rules)
    if cost > (character.xp or 0):
        raise NotAllowedError(
            ("xp",),
            f"{target.name} {target.dots + 1} costs {cost} ({why}), and {character.name} has "
            f"{character.xp or 0}: earn more with --xp",
        )
    dots, ways = target.dots + 1, list[Values]()
    value: Any = dots
    if target.key:
        old = getattr(character, target.field)
        entry = old.get(target.key, _ENTRIES[target.field]()).model_copy(update={"rating": dots})
        value = old | {target.key: entry}
        whole = {target.path: entry.short_form() if entry.notes else dots}
        ways += ({target.path: dots}, whole, {(*target.path, "rating"): dots})
    else:
        left = f"{dots - character.quintessence_spent}/{dots}"
        ways += ({target.path: dots}, {target.path: dots, ("notes",): character.notes})
        ways += [{target.path: left}] if target.field == "quintessence" else []
    after = character.model_copy(update={target.field: value})
    # Last, the whole field afresh, for a list too loosely typed to change in part.
    ways.append({(target.field,): after.as_typed()[target.field]})
    return Step(f"{target.name} {dots} for {cost} XP ({why})", after, ways), cost


def _find(typed: str, character: Character, rules: Rules) -> _Target:
    if (field := Character.key_for(typed)) in _SINGLE:
        return _Target(field, "", getattr(character, field) or 0)
    owned: list[tuple[str, str]] = []
    standard: list[tuple[str, str]] = []
    for field in _ENTRIES:
        if key := _key_in(field, typed, character, rules):
            (owned if key in getattr(character, field) else standard).append((field, key))
    found = owned or standard or _with_kind(typed, character, rules)
    if len(found) > 1:
        choices = (next(k for k, f in _KINDS.items() if f == field) for field, _ in found)
        options = " or ".join(f'"{kind} {typed}"' for kind in choices)
        raise NotAllowedError((), f"--raise: {quoted(typed)} could be two things: say {options}")
    if not found:
        known = [*rules.attributes, *rules.abilities, *rules.runes, *map(str.title, _SINGLE)]
        known += (key for field in _ENTRIES for key in getattr(character, field))
        advice = f'for a new one, say its kind, as in "ability {typed}" or "spell {typed} for 5"'
        message = unknown("trait", typed, known if nearest(typed, known) else (), advice)
        raise NotAllowedError((), f"--raise: {message}")
    [(field, key)] = found
    entry = getattr(character, field).get(key)
    unlisted = rules.creation.free_dots if field == "attributes" else 0
    return _Target(field, key, (entry.rating or 0) if entry else unlisted)


def _with_kind(typed: str, character: Character, rules: Rules) -> list[tuple[str, str]]:
    for kind, field in _KINDS.items():
        if found := re.fullmatch(rf"{kind}[ :]+(.+)", typed, re.IGNORECASE):
            key = _key_in(field, found[1], character, rules)
            return [(field, key or found[1])] if key or field != "attributes" else []
    return []


def _key_in(field: str, typed: str, character: Character, rules: Rules) -> str | None:
    """The trait's key in this field: the character's own spelling, or else the ruleset's."""
    own = getattr(character, field)
    if field == "runes" and (rune := rules.rune(typed)):
        return next((key for key in own if rules.rune(key) == rune), rune.lower())
    standard = {
        "attributes": rules.attribute(typed),
        "abilities": rules.ability(typed),
        "virtues": None if own else match(typed, rules.virtues),
    }.get(field)
    return match(standard or typed, own) or (standard and standard.lower())


def _require_room(target: _Target, character: Character, rules: Rules) -> None:
    essence = character.essence or 0
    most, advice = rules.traits.highest, "raise `traits.highest` in house rules"
    if target.field == "quintessence":
        most, advice = MOST_QUINTESSENCE, "raise something else"
    elif target.field == "runes" and essence < most:
        most, advice = essence, "no rune passes Essence, so raise that first"
    elif target.field in ("attributes", "abilities"):
        racial = rules.racial_maximum(character.race)
        if (limit := max(racial or rules.traits.human_best, essence)) < most:
            most, advice = limit, "only a higher Essence allows more"
            if racial is None:
                advice += f", or `races: {{{character.race}: {{highest: 7}}}}` in house rules"
    if target.dots >= most:
        message = f"{target.name} is {target.dots}, and {most} is {character.name}'s most: {advice}"
        raise NotAllowedError(target.path, message)


def _cost(target: _Target, character: Character, rules: Rules) -> tuple[int, str]:
    prices = rules.experience
    if not target.dots and target.field in ("abilities", "runes"):
        is_rune = target.field == "runes"
        return (prices.new_rune, "a new rune") if is_rune else (prices.new_ability, "a new ability")
    rate = {
        "attributes": prices.per_dot.attribute,
        "abilities": prices.per_dot.ability,
        "spirit_magic": prices.per_dot.spirit_spell,
        "virtues": prices.per_dot.virtue,
        **{field: getattr(prices.per_dot, field) for field in _SINGLE},
    }.get(target.field)
    remark = ""
    if target.field == "runes":
        rate, remark = _rune_rate(target, character, rules)
    if rate is None or not target.dots:
        kind = next((f"{k} " for k, field in _KINDS.items() if field == target.field), "")
        message = f'the rules give no cost for this: state it, as in "{kind}{target.name} for 5"'
        raise NotAllowedError((), f"--raise {quoted(target.name)}: {message}")
    return target.dots * rate, f"{target.dots} × {rate}{remark}"


def _rune_rate(target: _Target, character: Character, rules: Rules) -> tuple[int, str]:
    rates, gods = rules.experience.per_dot, cult_runes(character, rules)
    if character.cult and not gods:
        raise NotAllowedError(
            ("cult",),
            f"the cost depends on whether {target.name} is a rune of {quoted(character.cult)}: "
            f'list its runes under `cults` in house rules, or say "{target.name} for '
            f'{target.dots * rates.cult_rune}" if it is and "{target.name} for '
            f'{target.dots * rates.other_rune}" if not',
        )
    if fold(rules.rune(target.key) or target.key) in map(fold, gods):
        return rates.cult_rune, ", a rune of the cult"
    return rates.other_rune, ", not a rune of the cult"
