"""Checks a character against the ruleset, for faults that no single field shows."""

import re
from collections.abc import Iterable, Iterator

from sheets.core.items.carrying import take_carried
from sheets.core.items.checks import Unused, second_in_hand, unused_in
from sheets.core.items.notation import read_item, split_parts
from sheets.core.items.supplies import supplies_in
from sheets.core.names import match, mistyped, nearest, quoted, unknown
from sheets.core.problems import FieldPath, Finding
from sheets.systems.glorantha.model.character import RATED, Character
from sheets.systems.glorantha.model.checks import check_wounds
from sheets.systems.glorantha.model.cults import plain_cult
from sheets.systems.glorantha.model.equipment.armour import Protection
from sheets.systems.glorantha.model.equipment.base import POINTS
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.loose_fields import arms_named
from sheets.systems.glorantha.model.ruleset import POOLS, Rules
from sheets.systems.glorantha.model.traits import holds_a_rating
from sheets.systems.glorantha.model.wounds import IN_WORDS
from sheets.systems.glorantha.rules.boost_checks import check_boosts
from sheets.systems.glorantha.rules.magic.spells import SCHOOLS, known_spells

# Close enough for Mele and Atheltics, and not for Sailing against Riding.
_NEAR_MISS = 0.8


def check_character(character: Character, rules: Rules) -> Iterator[Finding]:
    """Finds missing or misspelt traits, and buffs or equipment that have no effect."""
    given = [name for name, trait in character.attributes.items() if trait.rating is not None]
    if missing := [name for name in rules.attributes if not match(name, given)]:
        message = (
            f"no rating for {', '.join(missing)}, so the pools use "
            f"{rules.traits.unlisted_attribute}: add what is missing"
        )
        yield Finding(("attributes",), message, warning=True)
    for name, trait in character.abilities.items():
        if not rules.ability(name) and (advice := _own_ability_advice(name, character, rules)):
            message = f"{quoted(name)} is printed as an ability of its own: {advice}"
            yield Finding(("abilities", *filter(None, [trait.group]), name), message, warning=True)
    yield from second_in_hand(weapon.in_hand for weapon in character.weapons)
    yield from _check_rated_lists(character)
    yield from _check_condition(character, rules)
    yield from _check_runes(character, rules)
    yield from _check_slips(character, rules)
    yield from check_boosts(character, rules)
    yield from _check_arms_notes(character, rules)
    yield from _check_equipment(character, rules)


def _own_ability_advice(name: str, character: Character, rules: Rules) -> str:
    """What to do about an ability that may not be meant as a new one; empty if it is."""
    if holds_a_rating(name):
        return "if it is several, put commas between them, and give each only once"
    if guess := nearest(name, rules.abilities, _NEAR_MISS):
        return f"did you mean {quoted(guess)}?"
    named = [rules.ability(word) for word in re.findall(r"\w+", name)]
    pooled = {trait for key in POOLS for trait in rules.traits_of(key)}
    for ability in named if all(named) else named[:1]:
        if ability in pooled and not match(ability, character.abilities):
            return f"for the pools to use it, write it once, as in `{ability} 4 (speciality)`"
    return ""


def _check_rated_lists(character: Character) -> Iterator[Finding]:
    buffs = [buff.name for buff in character.buffs]
    for field in RATED:
        for name, entry in getattr(character, field).items():
            if field not in ("backgrounds", "racial_abilities") and holds_a_rating(name):
                message = f"{quoted(name)} is printed as one name: put commas between several"
                yield Finding((field, name), message, warning=True)
            item = read_item(f"{name} ({entry.notes})")
            is_cast = field.endswith("magic") and item.state == "active"
            if is_cast and not match(item.name, buffs):
                message = Unused("state", "active").warning("to add its dice, list it in `buffs`")
                yield Finding((field, name), message, warning=True)


def _check_arms_notes(character: Character, rules: Rules) -> Iterator[Finding]:
    pieces: dict[FieldPath, Weapon | Protection | None] = {
        ("armour",): character.armour,
        ("shield",): character.shield,
    }
    pieces |= {("weapons", index): weapon for index, weapon in enumerate(character.weapons)}
    for path, piece in pieces.items():
        if piece is None or not piece.notes or not piece.carried:
            continue
        # Only after a figure does the text go on as a note, as in `sword +1, dagger`.
        has_a_figure = piece.bonus or getattr(piece, "count", 1) > 1
        for part in split_parts(piece.notes) if has_a_figure and piece.entry(rules) else ():
            if not piece.type and part.text.count(" ") < 2 and arms_named(part.text, rules):
                advice = "if it is another piece, list it by itself"
                yield Finding(path, Unused("count", part.text).warning(advice), warning=True)
        points = (POINTS.fullmatch(part.text) for part in split_parts(piece.notes))
        ratings = [Unused("number", p[0]) for p in points if p and int(p[1]) != piece.rating]
        for unused in (*unused_in(piece.notes), *ratings):
            advice = unused.advice(piece.name, piece.bonus, piece.stowed)
            if unused.kind in ("dice", "number") or (advice and unused.kind == "count"):
                advice = f"give one rating, as in `2pt {piece.name}`"
                advice += f", or a count, as in `{piece.name} x2`" * isinstance(piece, Weapon)
            if advice:
                yield Finding(path, unused.warning(advice), warning=True)


def _check_condition(character: Character, rules: Rules) -> Iterator[Finding]:
    yield from check_wounds(character.wounds, character.extra_bruised, rules)
    for line in character.notes.splitlines():
        if line.startswith(IN_WORDS) and not character.wounds.total:
            words = quoted(line.removeprefix(IN_WORDS))
            advice = "give the levels lost, as in `wounds: {normal: 2, aggravated: 1}`"
            yield Finding(("wounds",), f"{words} is only a note: {advice}", warning=True)
    most = character.quintessence
    if character.quintessence_spent > (most or 0):
        advice = "add `quintessence`" if most is None else f"give {most} or less"
        message = f"this is more than the character has: {advice}"
        yield Finding(("quintessence_spent",), message, warning=most is None)


def _check_runes(character: Character, rules: Rules) -> Iterator[Finding]:
    seen: dict[str, str] = {}
    for name in character.runes:
        if (rune := rules.rune(name)) is None:
            known = [*rules.runes, *rules.other_names.runes]
            message = unknown("rune", name, known, "add it to the ruleset's `runes`")
            if rules.runes and not holds_a_rating(name):
                yield Finding(("runes", name), message, warning=True)
        elif seen.setdefault(rune, name) != name:
            message = f"{quoted(name)} and {quoted(seen[rune])} are one rune: keep one"
            yield Finding(("runes", name), message, warning=True)


def _check_slips(character: Character, rules: Rules) -> Iterator[Finding]:
    """Any cult, race or spell may be named, but one that is nearly the ruleset's is a slip."""
    typed: list[tuple[FieldPath, str, Iterable[str]]] = []
    if not rules.cult(character.cult):
        typed.append((("cult",), plain_cult(character.cult), rules.cults))
    if not rules.race_name(character.race):
        typed.append((("race",), character.race, rules.races))
    for known in known_spells(character, rules):
        if not known.rule:
            kind = SCHOOLS[known.field]
            alike = [key for key, rule in rules.spells.items() if rule.kind == kind]
            typed.append(((known.field, known.name), known.name, alike))
    for path, name, names in typed:
        if meant := mistyped(name, names):
            message = f"the ruleset has no {quoted(name)}: did you mean {quoted(meant)}?"
            yield Finding(path, message, warning=True)


def _check_equipment(character: Character, rules: Rules) -> Iterator[Finding]:
    for item in character.equipment:
        if read_item(item).state == "stowed" or not take_carried(item)[1]:
            continue
        # The 20 of `arrows (20)` is no rating.
        is_rated = "rating" in Weapon.from_text(item) and not supplies_in([item])
        if is_rated or arms_named(item, rules):
            message = (
                f"{quoted(item)} is printed as gear and adds no dice: to use it, list it with its "
                "rating under `weapons`, `armour` or `shield`; otherwise move it to `gear`"
            )
            yield Finding(("equipment",), message, warning=True)
