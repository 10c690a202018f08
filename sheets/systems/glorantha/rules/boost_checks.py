"""Checks a character's buffs and items, for dice that are lost or listed twice."""

import re
from collections.abc import Iterator, Sequence

from sheets.core.items.checks import Unused, unused_in
from sheets.core.items.known import slip_for
from sheets.core.items.notation import split_parts
from sheets.core.names import fold, nearest, quoted, unknown
from sheets.core.problems import Finding
from sheets.core.working import signed
from sheets.systems.glorantha.model.buffs import Buff, MagicItem, dice_in
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.loose_fields import arms_named
from sheets.systems.glorantha.model.ratings import HIGHEST_RATING
from sheets.systems.glorantha.model.ruleset import POOLS, Rules
from sheets.systems.glorantha.rules.combat.loadout import is_named
from sheets.systems.glorantha.rules.magic.boosts import Boost, dice_of, every_boost, spell_in
from sheets.systems.glorantha.rules.magic.possessions import Possession, possessions
from sheets.systems.glorantha.rules.magic.spells import known_spells, spell_keys

# As other games print a spell's strength: `Bladesharp (4 pts.)`, `Protection II`, `Heal x2`.
_UNREAD_RATING = r"(.+?) (?:\(?\d{1,2}[ -]?(?:pts?|points?|dots?)\b.*|[x×] ?\d{1,2}|[ivx]{1,4})"


def check_boosts(character: Character, rules: Rules) -> Iterator[Finding]:
    boosts = every_boost(character, rules)
    yield from _check_weapons_named(boosts, character, rules)
    yield from _check_buffs(boosts, character, rules)
    yield from _check_repeats(boosts)
    yield from _check_outgrown_buffs(character, rules)
    yield from _check_unread_ratings(character, rules)
    for thing in possessions(character, rules):
        messages = _item_faults(thing, rules) if thing.carried else ()
        yield from (Finding(thing.path, message, warning=True) for message in messages)


def _check_weapons_named(
    boosts: Sequence[Boost], character: Character, rules: Rules
) -> Iterator[Finding]:
    names = [weapon.name for weapon in character.weapons]
    for boost in boosts:
        if boost.source not in ("buff", "item") or not boost.weapon:
            continue
        if not any(is_named(weapon, boost.weapon, rules) for weapon in character.weapons):
            message = unknown("weapon", boost.weapon, names, "add it to `weapons`")
            yield Finding((*boost.path, "weapon"), message, not names or boost.source == "item")


def _check_buffs(boosts: Sequence[Boost], character: Character, rules: Rules) -> Iterator[Finding]:
    typed = [boost for boost in boosts if boost.source == "buff"]
    for buff, boost in zip(character.buffs, typed, strict=True):
        messages = list(buff.state_warnings())
        described = any(map(str.isalpha, buff.notes))  # not just `+2`
        if described or boost.dice:
            messages += _dice_in_notes(buff, rules)
        else:
            key = spell_in(buff, spell_keys(rules))[0]
            advice = "say what it adds, such as `melee: 2`"
            if key and rules.spells[key].buff and not buff.notes:
                advice += f", or how many dots were cast, as in `{key} 2`"
            messages.append(f"this adds no dice: {advice}")
        yield from (Finding(boost.path, message, warning=True) for message in messages)


def _dice_in_notes(buff: Buff, rules: Rules) -> Iterator[str]:
    """Warnings of dice in a note, unless it only repeats the fields beside it."""
    targets = [*rules.attributes, *rules.abilities, *POOLS]
    for part in split_parts(buff.notes):
        effects, unused = dice_in(part.text), Unused("plus", part.text)
        guesses = (Buff.key_for(k) or rules.trait(k) or nearest(k, targets) for k in effects)
        meant = [guess for guess in guesses if guess in targets]
        if missing := [key for key in meant if not (buff.traits.get(key) or getattr(buff, key, 0))]:
            yield unused.warning(f"did you mean `{missing[0]}: {max(effects.values())}`?")
        elif not meant and unused in unused_in(part.text) and not isinstance(buff, MagicItem):
            yield unused.warning("name a pool or a trait, as in `melee +2`")


def _check_repeats(boosts: Sequence[Boost]) -> Iterator[Finding]:
    earlier: dict[str, list[Boost]] = {}
    for boost in (boost for boost in boosts if boost.source in ("buff", "item")):
        same = earlier.setdefault(boost.identity, [])
        if any(_overlap(boost, other) for other in same):
            message = (
                f"{quoted(boost.name)} is listed twice, and only the better counts: keep one, or "
                "give each a name of its own"
            )
            yield Finding(boost.path, message, warning=True)
        same.append(boost)


def _overlap(one: Boost, other: Boost) -> bool:
    apart = one.weapon and other.weapon and one.weapon != other.weapon
    return one.active == other.active and not apart and bool(one.dice.keys() & other.dice.keys())


def _check_outgrown_buffs(character: Character, rules: Rules) -> Iterator[Finding]:
    """Finds a buff that was typed for a spell's earlier rating, and would hide its new one."""
    keys, spells = spell_keys(rules), known_spells(character, rules)
    for index, buff in enumerate(character.buffs):
        key, stated = spell_in(buff, keys)
        known = next((one for one in spells if key and one.key == key), None)
        if stated or not known or not known.rule or not buff.adds_dice:
            continue
        lower = (dice_of(known.rule.buff, rules, n) for n in range(min(known.dots, HIGHEST_RATING)))
        if dice_of(buff, rules) in lower:
            message = (
                f"these dice are used, though {key} {known.dots} gives more: remove them, and the "
                "buff will follow the spell's rating"
            )
            yield Finding(("buffs", index), message, warning=True)


def _check_unread_ratings(character: Character, rules: Rules) -> Iterator[Finding]:
    """Finds a spell that adds dice by the dot, whose dots were typed in a way that is not read."""
    keys = spell_keys(rules)
    for known in known_spells(character, rules):
        if known.spell.rating is not None or (fold(known.name) in keys and not known.spell.notes):
            continue
        typed = f"{known.name} {known.spell.notes}".strip()
        found = re.fullmatch(_UNREAD_RATING, typed, re.IGNORECASE)
        if found and (key := keys.get(fold(found[1]))) and rules.spells[key].buff:
            message = (
                f"{quoted(typed)} has no rating that its dice can follow: give its dots as a "
                f"plain number, as in `{key} 2`"
            )
            yield Finding((known.field, known.name), message, warning=True)


def _item_faults(thing: Possession, rules: Rules) -> Iterator[str]:
    seen, rule = thing.seen, thing.rule
    own = thing.own if isinstance(thing.own, MagicItem) else None
    if thing.own and not own:
        return  # arms have checks of their own
    if own:
        yield from _dice_in_notes(own, rules)
    elif not rule and seen.in_use:
        yield from _dice_in_gear(thing, rules)
    if not rule and not (own and own.adds_dice) and (meant := slip_for(seen.name, rules.items)):
        yield f"{quoted(seen.name)} is not in the ruleset's `items`: did you mean {quoted(meant)}?"
    elif seen.plus and seen.in_use and (advice := _use_for_a_plus(thing, rules)):
        yield f"the {signed(seen.plus)} of {quoted(seen.name)} changes no number: {advice}"
    if seen.copies > 1 and rule and rule.active and rule.adds_dice and seen.in_use:
        yield f"only one {quoted(seen.name)} counts: list any others as `(not carried)`"


def _dice_in_gear(thing: Possession, rules: Rules) -> Iterator[str]:
    for part in split_parts(thing.seen.notes):
        effects = dice_in(part.text) if set(part.text) & set("+−-") else {}
        if effects and all(Buff.target(key, rules) for key in effects):
            yield Unused("plus", part.text).warning("to add its dice, move it to `magic_items`")


def _use_for_a_plus(thing: Possession, rules: Rules) -> str:
    """How to make an item's plus count; empty if it does, or if another warning says so."""
    name, own = thing.seen.name, thing.own
    if (thing.rule and thing.rule.per_plus) or (isinstance(own, MagicItem) and own.adds_dice):
        return ""
    if thing.rule:
        return "its dice are fixed, so remove the plus, or give its entry `per_plus: true`"
    if not arms_named(thing.text, rules):
        return f"say what it adds, under `magic_items`, as in `{name} (soak +1)`"
    if thing.path[0] == "equipment":
        return ""
    return f"list it under `weapons`, `armour` or `shield`, or write `{name} (stowed)`"
