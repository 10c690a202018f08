"""Works out what an evening changes: experience, money, rest and raised traits."""

from collections.abc import Iterator

from sheets.core.evening import (
    Evening,
    NotAllowedError,
    Step,
    Values,
    after_paying,
    amounts,
    coins_given,
    same_coin,
    whole_number,
)
from sheets.core.names import quoted
from sheets.core.working import figure, plural, signed
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.foe import Foe
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.wounds import Wounds
from sheets.systems.glorantha.rules.experience import raised


def advance(character: Character, rules: Rules, evening: Evening) -> Iterator[Step[Character]]:
    if evening.hit_points:
        message = "this game has health levels, not hit points: leave out --hit-points"
        raise NotAllowedError((), message)
    steps: list[Step[Character]] = []

    def now() -> Character:
        return steps[-1].after if steps else character

    if evening.xp:
        gained = whole_number(evening.xp, "--xp")
        steps.append(_with_xp(now(), gained, f"{signed(gained)} XP"))
    if evening.money:
        steps.append(_paid(now(), evening.money))
    for trait in evening.raises:
        dot, cost = raised(now(), rules, trait)
        steps += (dot, _with_xp(dot.after, -cost, "")) if cost else (dot,)
    yield from steps


def _with_xp(character: Character, change: int, words: str) -> Step[Character]:
    xp = (character.xp or 0) + change
    if xp < 0:
        message = f"{figure(-change)} cannot be taken from {figure(xp - change)}: take less"
        raise NotAllowedError(("xp",), message)
    # A remark beside the figure has been read into the notes, and would go with it.
    ways: list[Values] = [{("xp",): xp}, {("xp",): xp, ("notes",): character.notes}]
    return Step(words, character.model_copy(update={"xp": xp}), ways)


def _paid(character: Character, typed: str) -> Step[Character]:
    purse, words = list(amounts(character.money)), []
    for change, coin in coins_given(typed):
        counted = [n for n, (number, _) in enumerate(purse) if number is not None]
        places = [n for n in counted if not coin or same_coin(coin, purse[n][1])]
        if len(places) > 1 or (not coin and len(purse) > len(places)):
            message = f"{quoted(character.money)} has several kinds: give --money with its coin"
            raise NotAllowedError(("money",), message)
        held, name = purse[places[0]] if places else (0, coin)
        name = max(name, coin, key=len) if (held or 0) + change != 1 else name
        total = after_paying(held or 0, change, name), name
        if places:
            purse[places[0]] = total
        else:
            purse.append(total)
        words.append(f"{signed(change)} {name}".strip())
    parts = (name if number is None else f"{figure(number)} {name}" for number, name in purse)
    money = ", ".join(part.strip() for part in parts)
    return Step(
        ", ".join(words), character.model_copy(update={"money": money}), [{("money",): money}]
    )


def rest(who: Character | Foe, rules: Rules, days: int) -> Iterator[Step[Character | Foe]]:
    """Both kinds of wound heal at once, each at its own rate."""
    rates, old = rules.recovery, who.wounds
    new = Wounds(
        normal=max(0, old.normal - days // rates.normal_days),
        aggravated=max(0, old.aggravated - days // rates.aggravated_days),
    )
    if old.total:
        who = who.model_copy(update={"wounds": new})
        words = f"healed {plural(old.total - new.total, 'health level')}"
        yield Step(words, who, [{("wounds",): new.as_typed() or None}] if new != old else [])
    if isinstance(who, Character) and who.quintessence_spent and days >= rates.quintessence_days:
        gone: Values = {("quintessence_spent",): None}
        yield Step(
            f"regained {who.quintessence_spent} Quintessence",
            who.model_copy(update={"quintessence_spent": 0}),
            [gone, {**gone, ("quintessence",): who.quintessence}],
        )
