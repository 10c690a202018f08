"""Works out what an evening changes: experience, new levels, money and rest."""

from collections.abc import Iterator

from sheets.core.evening import (
    Evening,
    NotAllowedError,
    Step,
    Values,
    after_paying,
    coins_given,
    whole_number,
)
from sheets.core.names import unknown
from sheets.core.problems import Finding
from sheets.core.working import figure, plural, signed
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.belongings import Money
from sheets.systems.what_price_glory.model.notation import MOST_HIT_POINTS, HitDice
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import advancement, health
from sheets.systems.what_price_glory.rules.rest import ways_to_write_wounds


def advance(character: Character, rules: Rules, evening: Evening) -> Iterator[Step[Character]]:
    if evening.raises:
        raise NotAllowedError((), "this game has levels, not traits to buy: leave out --raise")
    if evening.xp:
        yield (step := _with_xp(character, rules, evening.xp))
        character = step.after
    if evening.xp or evening.hit_points:
        for step in _new_levels(character, rules, evening):
            yield step
            character = step.after
    if evening.money:
        yield _paid(character, evening.money)


def _slashed(numbers: tuple[int, ...]) -> int | str:
    return numbers[0] if len(numbers) == 1 else "/".join(map(str, numbers))


def _with_xp(character: Character, rules: Rules, typed: str) -> Step[Character]:
    lines = advancement.class_lines(character, rules)
    awards = [whole_number(part, "--xp") for part in typed.split("/")]
    if len(awards) == 1:
        share, odd = divmod(awards[0], len(lines))
        awards = [share + (index < odd) for index in range(len(lines))]
    if len(awards) != len(lines):
        message = f"--xp has {len(awards)} figures for {'/'.join(character.classes)}: give one"
        raise NotAllowedError((), message + ", or one for each class" * (len(lines) > 1))
    if character.xp and len(character.xp) != len(lines):
        raise NotAllowedError(("xp",), "give each class its own figure first, as in 4000/2500")
    totals, words, warnings = [], [], []
    for line, award in zip(lines, awards, strict=True):
        before = (line.level_xp or 0) if line.xp is None else line.xp
        if line.xp is None and line.level > 1:
            message = f"there was none, so it starts from {figure(before)}: correct it if need be"
            warnings.append(Finding(("xp",), message, warning=True))
        # The prime requisite changes what is earned, not what is taken away.
        gain = award * (100 + line.xp_percent) // 100 if award > 0 else award
        if before + gain < 0:
            message = f"{figure(-gain)} cannot be taken from {figure(before)}: take less"
            raise NotAllowedError(("xp",), message)
        totals.append(before + gain)
        whose = f" as {line.name}" * (len(lines) > 1)
        why = f" ({figure(award)} {line.xp_bonus} for {line.xp_bonus_reason})" * (gain != award)
        words.append(f"{signed(gain)} XP{whose}{why}")
    after = character.model_copy(update={"xp": tuple(totals)})
    return Step(", ".join(words), after, [{("xp",): _slashed(after.xp)}], warnings)


def _new_levels(character: Character, rules: Rules, evening: Evening) -> Iterator[Step[Character]]:
    old, new = character.levels, _levels_reached(character, rules)
    if new == old:
        if evening.hit_points:
            message = f"{character.name} has no new level: leave out --hit-points, or give more XP"
            raise NotAllowedError(("xp",), message)
        return
    risen = [name for name in new if new[name] > old[name]]
    reached = " and ".join(f"{name if len(new) > 1 else 'level'} {new[name]}" for name in risen)
    gain, warnings = _gain(character, new, rules, evening, reached)
    body = health.health(character, rules)
    total = body.hit_points.value + gain
    if total > MOST_HIT_POINTS:
        raise NotAllowedError(("hit_points",), f"{figure(total)} is too many: give a lower gain")
    levels = tuple(new.values())
    after = character.model_copy(update={"level": levels, "hit_points": total})
    # Counted in order, the old wounds would move out of Vitality and into the new Fatigue.
    if health.health(after, rules).lost != body.lost:
        after = after.model_copy(update={"wounds": body.lost})
    now = f"{total - after.wounds.total}/{total}"
    level: Values = {("level",): _slashed(levels)}
    inside: Values = {("class",): "/".join(f"{name} {n}" for name, n in new.items())}
    apart: Values = {("class",): "/".join(new), **level}
    points: list[Values] = [{("hit_points",): total}, {("hit_points",): now}]
    points += ways_to_write_wounds(after)
    ways = [{**one, **other} for one in (level, inside, apart) for other in points]
    yield Step(f"{reached}, +{plural(gain, 'hit point')}", after, ways, warnings)


def _levels_reached(character: Character, rules: Rules) -> dict[str, int]:
    levels = {}
    for line in advancement.class_lines(character, rules):
        top = min(line.limit or rules.advancement.highest_level, rules.advancement.highest_level)
        table, level = rules.classes[line.name].levels, line.level
        while level < top and (row := table.get(level + 1)) and row.xp is not None:
            if (line.xp or 0) < row.xp:
                break
            level += 1
        levels[line.name] = level
    return levels


def _gain(
    character: Character, new: dict[str, int], rules: Rules, evening: Evening, reached: str
) -> tuple[int, list[Finding]]:
    """The hit points that the new levels give: as typed, as asked for, or fixed by the table."""
    rolls = [
        _roll(line, new[line.name], rules)
        for line in advancement.class_lines(character, rules)
        if new[line.name] > line.level
    ]
    known = [roll for roll in rolls if roll] if all(rolls) else []
    plus = sum(roll[2] for roll in known)
    least, most = plus + sum(r[0] for r in known), plus + sum(r[0] * r[1] for r in known)
    dice = " + ".join(f"{count}d{sides}" for count, sides, _ in known if count)
    roll = f"{dice}{signed(plus) if plus else ''}" if dice else "the gain"
    typed = evening.hit_points
    if known and not dice and not typed and len(new) == 1:
        return max(0, plus), []
    what = f"roll {roll}" if dice else "ask the referee for the gain"
    if len(new) > 1:
        what += " (with two classes, the referee says how much of it counts)"
    if not typed and evening.ask:
        typed = evening.ask(f"{character.name} reaches {reached}: {what}. Hit points gained")
    if not typed:
        option = f"--hit-points {character.name.split()[0]}=N"
        message = f"{character.name} reaches {reached}: {what}, and run this again with {option}"
        raise NotAllowedError(("hit_points",), message)
    if (gain := whole_number(typed, "--hit-points")) < 0:
        raise NotAllowedError((), "--hit-points: a new level takes none away: give 0 or more")
    if known and (gain > max(most, 1) or (gain < least and len(new) == 1)):
        gives = f"{roll} gives {max(0, least)} to {most}" if dice else f"the table gives {plus}"
        message = f"{gain} was added, but {gives}: check that it is the gain and not the total"
        return gain, [Finding(("hit_points",), message, warning=True)]
    return gain, []


def _roll(line: advancement.ClassLine, level: int, rules: Rules) -> tuple[int, int, int] | None:
    """The dice, sides and plus that lead from one row's hit dice to another's, if both have any."""
    later = rules.classes[line.name].levels[level].hit_dice
    if not (line.hit_dice and later):
        return None
    before, after = HitDice.parse(line.hit_dice), HitDice.parse(later)
    return max(0, after.dice - before.dice), line.hit_die, after.plus - before.plus


def _paid(character: Character, typed: str) -> Step[Character]:
    purse, words = dict(character.money), []
    for change, word in coins_given(typed):
        if (coin := Money.key_for(word or "gp")) is None:
            raise NotAllowedError((), f"--money: {unknown('coin', word, Money.field_keys())}")
        purse[coin] = after_paying(purse[coin], change, coin)
        words.append(f"{signed(change)} {coin}")
    money = character.money.model_copy(update=purse)
    each: Values = {("money", coin): n for coin, n in money if n != getattr(character.money, coin)}
    whole: Values = {("money",): money.short_form() or "0 gp"}
    after = character.model_copy(update={"money": money})
    return Step(", ".join(words), after, [whole, each])
