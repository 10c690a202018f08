"""Holds a character to what the rules give at the start of play, for `sheets check --new`."""

from collections.abc import Iterator

from sheets.core.names import match, quoted
from sheets.core.problems import Finding
from sheets.core.working import figure
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.notation import find
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import advancement, health, magic


def check_new(character: Character, rules: Rules) -> Iterator[Finding]:
    if max(character.levels.values()) > 1:
        yield Finding(("level",), "a new character is level 1: lower it")
    elif (character.hit_points or 0) > (most := health.full_vitality(character, rules).value):
        yield Finding(("hit_points",), f"level 1 gives {most}: lower it, or leave it out")
    if any(character.xp):
        yield Finding(("xp",), "a new character has no experience: write 0")
    if missing := [key.upper() for key, score in character.abilities if score is None]:
        yield Finding(("abilities",), f"no score for {', '.join(missing)}: roll each")
    for field in ("vit", "armour_class", "move"):
        if getattr(character, field) is not None:
            yield Finding((field,), "the rules work this out for a new character: remove it")
    yield from _check_race(character, rules)
    yield from _check_magic(character, rules)
    yield from _check_gold(character, rules)


def _check_race(character: Character, rules: Rules) -> Iterator[Finding]:
    race = advancement.race_of(character, rules)
    limits = advancement.level_limits(race, rules)
    if barred := [name for name in character.classes if limits and name not in limits]:
        message = f"the race {quoted(race)} has no {barred[0]}: choose {' or '.join(limits)}"
        yield Finding(("class",), message)
    elif len(character.classes) > 1 and not rules.races[race].two_classes:
        yield Finding(("class",), f"the race {quoted(race)} has only one class: choose one")


def _check_magic(character: Character, rules: Rules) -> Iterator[Finding]:
    message = "a new character has no magic items: remove it"
    for field, pieces in (("weapons", character.weapons), ("armour", character.armour)):
        yield from (Finding((field, n), message) for n, one in enumerate(pieces) if one.magic)
    yield from (Finding(("magic_items", n), message) for n in range(len(character.magic_items)))
    if character.spells and not magic.spell_book(character, rules).casts:
        yield Finding(("spells",), "this character has no spells at level 1: remove them")


def _check_gold(character: Character, rules: Rules) -> Iterator[Finding]:
    """What has no price in the ruleset is left out, so the sum is the least that was spent."""
    money = rules.adventuring.money
    most = money.starting_dice * money.starting_die * money.starting_times
    prices = {n: p for table in rules.adventuring.prices.values() for n, p in table.items()}
    names = [item.name for item in character.gear]
    for pieces, table in ((character.weapons, rules.weapons), (character.armour, rules.armour)):
        names += (found.key for one in pieces if (found := find(one.type or one.name, table)))
    names += (getattr(one.who, "kind", "") or one.who.name for one in character.companions)
    listed = (prices[key] for name in names if (key := match(name, prices)))
    spent = sum(price for price in listed if isinstance(price, int))
    kept = character.money.gp + character.bank.gp
    if spent + kept > most:
        message = (
            f"equipment worth at least {figure(spent)} gp, and {figure(kept)} gp in coin, is more "
            f"than the best starting roll, {figure(most)} gp: buy or keep less"
        )
        yield Finding(("money",), message)
