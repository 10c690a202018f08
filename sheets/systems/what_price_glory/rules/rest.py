"""Works out what days of full rest heal."""

from collections.abc import Iterator

from sheets.core.evening import Step, Values
from sheets.core.problems import Finding
from sheets.core.working import plural
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.model.wounds import NOW_SPELLINGS, Wounds
from sheets.systems.what_price_glory.rules import foe_figures
from sheets.systems.what_price_glory.rules.character import health

_DEAD = "{} is dead, and rest heals nothing: change the wounds in the file if that is wrong"


def rest(who: Character | Foe, rules: Rules, days: int) -> Iterator[Step[Character | Foe]]:
    points = days // rules.adventuring.healing.days_per_point
    if isinstance(who, Foe) and any(who.wounds):
        yield _foe_rested(who, rules, points)
    elif isinstance(who, Character) and who.wounds.total:
        yield _rested(who, rules, points)


def _rested(character: Character, rules: Rules, points: int) -> Step[Character]:
    """Death's Door heals first, and Fatigue returns in full once any Vitality has."""
    body = health.health(character, rules)
    lost = body.lost
    if body.hit_points_now.value <= body.dead_at.value:
        return Step("", character, (), [Finding(("wounds",), _DEAD.format(character.name), True)])
    below = max(0, lost.deaths_door - points)
    above = points - (lost.deaths_door - below)
    vitality, plain = max(0, lost.vitality - above), max(0, lost.hit_points - above)
    packet = rules.hit_points
    may_rest = body.vit and (vitality < body.vit.value or packet.rest_at_deaths_door)
    recovers = may_rest and packet.rest_per_level
    fatigue = 0 if recovers else lost.fatigue
    wounds = Wounds(fatigue=fatigue, vitality=vitality, deaths_door=below, hit_points=plain)
    if wounds.total == lost.total:
        return Step("too few to heal", character)
    slow = lost.total - wounds.total - (lost.fatigue - fatigue)
    gains = (
        f"{lost.fatigue - fatigue} Fatigue" * (fatigue < lost.fatigue),
        (f"{slow} Vitality" if body.vit else plural(slow, "hit point")) * bool(slow),
    )
    after = character.model_copy(update={"wounds": wounds})
    words = f"healed {' and '.join(filter(None, gains))}"
    return Step(words, after, ways_to_write_wounds(after))


def ways_to_write_wounds(after: Character) -> list[Values]:
    """From the least change to the most. `12/16` and `current hp` say what is lost too."""
    total: Values = {("hit_points",): int(after.hit_points)} if after.hit_points else {}
    whole: Values = {("wounds",): after.as_typed().get("wounds")}
    each: Values = {("wounds", kind): lost or None for kind, lost in after.wounds}
    current: Values = {(spelling,): None for spelling in sorted(NOW_SPELLINGS)}
    return [{**total, **way} for way in (whole, each, {**whole, **current})]


def _foe_rested(foe: Foe, rules: Rules, points: int) -> Step[Foe]:
    most = (foe_figures.hit_points(foe, n, None, rules).value for n in range(len(foe.wounds)))
    left = [n if n >= top else max(0, n - points) for n, top in zip(foe.wounds, most, strict=True)]
    if tuple(left) == foe.wounds:
        return Step("", foe)
    after = foe.model_copy(update={"wounds": tuple(left) if any(left) else ()})
    wounds: Values = {("wounds",): (left[0] if len(left) == 1 else left) if any(left) else None}
    totals = list(foe.hit_points)
    plain = {**wounds, ("hit_points",): (totals[0] if len(totals) == 1 else totals) or None}
    return Step(
        f"healed {plural(sum(foe.wounds) - sum(left), 'hit point')}", after, [wounds, plain]
    )
