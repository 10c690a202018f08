"""Checks a character against the ruleset, for faults that no single field shows."""

from collections.abc import Iterator

from sheets.core.names import quoted
from sheets.core.problems import Finding
from sheets.core.working import figure
from sheets.systems.what_price_glory.model.character import Character, HigherOfTwo
from sheets.systems.what_price_glory.model.checks import check_figures
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import advancement, encumbrance, health
from sheets.systems.what_price_glory.rules.character.hirelings import hirelings
from sheets.systems.what_price_glory.rules.effect_checks import check_effects
from sheets.systems.what_price_glory.rules.equipment_checks import check_arms
from sheets.systems.what_price_glory.rules.spell_checks import spell_warnings


def check_character(character: Character, rules: Rules) -> Iterator[Finding]:
    """Finds figures that contradict each other or the ruleset, and doubtful choices."""
    classes = character.classes
    if len(set(classes)) < len(classes):
        yield Finding(("class",), "a class is given twice: keep one")
    for field, given in (("level", character.level), ("xp", character.xp)):
        if len(given) not in (0, 1, len(classes)):
            message = f"{len(given)} numbers for {'/'.join(classes)}: give one for each class"
            yield Finding((field,), message)
    yield from _check_hit_points(character, rules)
    yield from check_arms(character, rules)
    yield from check_effects(character, rules)
    yield from check_figures(character.armour_class, character.move, rules)
    for path, message in _warnings(character, rules):
        yield Finding(path, message, warning=True)


def _check_hit_points(character: Character, rules: Rules) -> Iterator[Finding]:
    total, vit = character.hit_points, health.full_vitality(character, rules).value
    if isinstance(total, HigherOfTwo):
        message = (
            f"{quoted(total.typed)} is taken as wounded, with a maximum of {total}: "
            "write what is left first, as in `12/16`"
        )
        yield Finding(("hit_points",), message, warning=True)
    if total is None and max(character.levels.values()) > 1:
        yield Finding(
            ("hit_points",), "this is needed above level 1: add the total that was rolled"
        )
    if total is None or not rules.packets.hit_points:
        return
    if total < vit:
        message = (
            f"the total of {total} is below Vitality, which is {vit}, so Vitality is {total} "
            f"with no Fatigue: raise `hit_points`, or state `vit: {total}`"
        )
        summary = (
            "the total is below Vitality, so it becomes their Vitality, with no Fatigue: "
            "raise `hit_points`, or state `vit`"
        )
        yield Finding(("hit_points",), message, warning=True, summary=summary)
    elif total > vit and max(character.level, default=1) == 1:
        message = (
            f"the total of {total} is above Vitality, which is {vit} and is all that level 1 "
            f"gives, so the rest is Fatigue: check `level`, or state `vit: {total}`"
        )
        summary = (
            "the total is above Vitality at level 1, so the rest is Fatigue: "
            "check `level`, or state `vit`"
        )
        yield Finding(("hit_points",), message, warning=True, summary=summary)


_Warnings = Iterator[tuple[tuple[str | int, ...], str]]


def _warnings(character: Character, rules: Rules) -> _Warnings:
    if missing := [key.upper() for key, score in character.abilities if score is None]:
        yield ("abilities",), f"no score for {', '.join(missing)}: add it, or fill in the blank"
    yield from _level_warnings(character, rules)
    worn = (piece for piece in character.armour if piece.in_use)
    yield from spell_warnings(character, rules)
    yield from _wound_warnings(character, rules)
    hired = hirelings(character, rules)
    if hired.most and hired.count > hired.most.value:
        message = (
            f"{hired.count} hirelings is more than the {hired.most} that {hired.most.working} "
            "allows: check with the referee"
        )
        yield ("companions",), message
    suits = [a.name for a in worn if a.traits(rules).armour_class is not None]
    if len(suits) > 1:
        yield ("armour",), f"only the best of {' and '.join(suits)} protects: keep one of them"
    load, most = encumbrance.load(character, rules).total.value, max(rules.load.move_up_to)
    if load > most and character.move is None:
        message = (
            f"a load of {figure(load)} is over {figure(most)}, so Move is "
            f"{rules.load.overloaded_move}: carry less, or state `move`; "
            "coins under `bank` weigh nothing"
        )
        yield ("money" if character.money.coins else "gear",), message


def _wound_warnings(character: Character, rules: Rules) -> _Warnings:
    typed = character.wounds
    if not typed.total or (character.hit_points is None and max(character.levels.values()) > 1):
        return
    body = health.health(character, rules)
    now, lost = body.hit_points_now, body.lost
    if now.value <= body.dead_at.value:
        yield ("wounds",), f"this leaves {now} hit points, and {body.dead_at} is dead: check it"
    elif lost.total > typed.total:
        message = (
            "hit points reach 0 only when all of them are gone, so all are crossed off, "
            f"leaving {now}: write `wounds: {lost.total}`, or give fewer"
        )
        yield ("wounds",), message
    elif body.fhp and typed.fatigue > body.fhp.value:
        message = (
            f"{typed.fatigue} is more than the {body.fhp} Fatigue that there is, "
            "so the rest comes off Vitality: check it"
        )
        yield ("wounds", "fatigue"), message


def _level_warnings(character: Character, rules: Rules) -> _Warnings:
    race = advancement.race_of(character, rules)
    limits = advancement.level_limits(race, rules)
    if len(character.classes) > 1 and not rules.races[race].two_classes:
        yield ("class",), f"the race {quoted(race)} has only one class: check `race`"
    for line in advancement.class_lines(character, rules):
        if limits and line.name not in limits:
            yield ("class",), f"the race {quoted(race)} has no {line.name}: check with the referee"
        elif line.limit and line.level > line.limit:
            message = f"the {race} limit for a {line.name} is level {line.limit}: check the level"
            yield ("level",), message
        if line.xp is None:
            continue
        if line.level_xp is not None and line.xp < line.level_xp:
            message = f"{line.name} {line.level} needs {figure(line.level_xp)}: check XP and level"
            yield ("xp",), message
        elif line.next_xp is not None and line.xp >= line.next_xp:
            yield ("xp",), f"this is enough for {line.name} {line.level + 1}: check XP and level"
