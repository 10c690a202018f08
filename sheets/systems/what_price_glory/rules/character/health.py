"""Works out Fatigue, Vitality, rest and Death's Door (packets 1 and 3), as one track."""

from dataclasses import dataclass, replace
from typing import Literal

from sheets.core.working import Term, Total, figure
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.notation import step
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.model.wounds import Wounds
from sheets.systems.what_price_glory.rules.character.advancement import (
    counted_classes,
    effective_level,
)
from sheets.systems.what_price_glory.rules.character.effects import score

PartKind = Literal["fatigue", "vitality", "hit_points", "deaths_door", "dead"]


@dataclass(frozen=True)
class TrackPart:
    """A run of boxes, counting down.

    One box is crossed off for each point of damage. Runs count apart, since rest restores Fatigue
    while Vitality stays lost. Whoever has crossed off all of Vitality is on 0, and the boxes of
    Death's Door begin at −1.
    """

    kind: PartKind
    label: str
    marks: tuple[str, ...]
    # The headline figure, such as `19` or `0 to −5`, and one line of its rule.
    value: str
    caption: str
    # How many of its boxes, from the first, are already crossed off.
    crossed: int = 0


@dataclass(frozen=True)
class Health:
    """A character's hit points and track. A packet's values are None while it is off."""

    hit_points: Total
    vit: Total | None
    fhp: Total | None
    rest_per_turn: Total | None
    deaths_door: Total | None
    dead_at: Total
    track: tuple[TrackPart, ...]
    hit_points_now: Total
    # The wounds as the rules place them. With the Hit Points packet on, `hit_points` is 0.
    lost: Wounds


def con_adjustment(character: Character, rules: Rules) -> int:
    con = score(character, "con", rules)
    return 0 if con is None else step(rules.hit_points.con_adjustment, con)


def full_vitality(character: Character, rules: Rules) -> Total:
    """The first level's hit points, before the first-level option moves any."""
    if character.vit is not None:
        return Total.because(character.vit, "stated")
    best = max(counted_classes(character, rules), key=lambda name: rules.classes[name].vit)
    base = Term(f"{best} base", rules.classes[best].vit)
    return Total.of(base, floor=1).plus(Term("CON", con_adjustment(character, rules)))


def health(character: Character, rules: Rules) -> Health:
    full = full_vitality(character, rules)
    stated = character.hit_points
    total = full if stated is None else Total.because(int(stated), "stated")
    if total.value < full.value:
        full = Total.because(total.value, f"all hit points, in place of {full.value}")
    level = effective_level(character, rules)
    vit = fhp = rest = door = None
    if rules.packets.hit_points:
        vit = _vitality(full, max(character.levels.values()), rules)
        fhp = Total.of(Term("hit points", total.value), Term("VIT", -vit.value))
        rate = rules.hit_points.rest_per_level
        rest = Total.because(rate * level, f"{rate} × level {level}")
        parts = [
            _run("fatigue", "Fatigue", fhp.value, _rest_caption(rest, fhp, rules)),
            _run("vitality", "Vitality", vit.value, "Only magic or long rest heals it."),
        ]
    else:
        parts = [_run("hit_points", "Hit points", total.value, "One box for each point lost.")]
    dead = Total.because(0, "no hit points left")
    if rules.packets.death:
        depth = rules.death.points_per_level
        reason = f"{figure(-depth)} × level {level}"
        door = Total.because(-depth * level, reason)
        dead = Total.because(door.value - 1, f"below {door}")
        marks = tuple(figure(n) for n in range(-1, dead.value, -1))
        span = f"0 to {door}" if door.value else "0"
        caption = "Unconscious until healed or rested. You lose no more unless the harm goes on."
        parts.append(TrackPart("deaths_door", "Death’s Door", marks, span, caption))
    track = (
        *(part for part in parts if part.marks or part.kind == "deaths_door"),
        _dead(dead.value),
    )
    lost = _placed(character.wounds, total.value, vit.value if vit else None, rules)
    now = Total.of(Term("hit points", total.value)).plus(Term("wounds", -lost.total))
    crossed = dict(lost, dead=now.value <= dead.value)
    track = tuple(replace(p, crossed=min(int(crossed[p.kind]), len(p.marks))) for p in track)
    return Health(total, vit, fhp, rest, door, dead, track, now, lost)


def hexes(track: tuple[TrackPart, ...]) -> tuple[TrackPart, ...]:
    """The parts as they are drawn: Death's Door has a last hex, for the point that kills."""
    *parts, last, dead = track
    if last.kind == "deaths_door":
        last = replace(last, marks=last.marks + dead.marks, crossed=last.crossed + dead.crossed)
    return (*parts, last)


def rest_restores(body: Health, rules: Rules) -> int | None:
    if body.rest_per_turn is None or body.fhp is None:
        return None
    rate = body.rest_per_turn.value
    return min(rate, body.fhp.value) if rules.hit_points.rest_stops_at_maximum else rate


def _placed(wounds: Wounds, total: int, vitality: int | None, rules: Rules) -> Wounds:
    """What a run of boxes cannot hold goes on to the next."""
    if not wounds.total:
        return wounds
    if vitality is None:
        above = total if wounds.deaths_door else min(wounds.total, total)
        below = max(wounds.deaths_door, wounds.total - total)
        return Wounds.model_construct(hit_points=above, deaths_door=below)
    fatigue, in_order = total - vitality, wounds.fatigue + wounds.hit_points
    deep = wounds.vitality + max(0, in_order - fatigue)
    if deep < vitality and not wounds.deaths_door:
        return Wounds(fatigue=min(in_order, fatigue), vitality=deep)
    # Vitality runs out only after Fatigue has, and usually rest restores none until it is above 0.
    if rules.hit_points.rest_at_deaths_door:
        fatigue = min(in_order, fatigue)
    below = wounds.deaths_door + max(0, deep - vitality)
    return Wounds.model_construct(fatigue=fatigue, vitality=vitality, deaths_door=below)


def monster_track(hit_points: int, wounds: int = 0) -> tuple[TrackPart, ...]:
    run = _run("hit_points", "Hit points", hit_points, "One pool.")
    dead = replace(_dead(0), crossed=int(wounds >= hit_points > 0))
    return (replace(run, crossed=min(wounds, hit_points)), dead)


def _vitality(full: Total, level: int, rules: Rules) -> Total:
    option = rules.hit_points
    if level > 1 or not option.first_level_fatigue:
        return full
    share, remainder = divmod(full.value, option.first_level_divisor)
    share += bool(remainder) and option.first_level_rounding == "up"
    terms = full.terms if full.value == full.unbounded else (Term("least", full.value),)
    return Total(terms).plus(Term("counted as Fatigue", -min(share, full.value - 1)))


def _rest_caption(rest: Total, fatigue: Total, rules: Rules) -> str:
    turn = f"{rules.hit_points.turn_minutes}-minute turn of rest"
    if not rules.hit_points.rest_stops_at_maximum:
        return f"Each {turn} restores {rest} Fatigue, with no limit."
    if rest.value >= fatigue.value:
        return f"One {turn} restores all your Fatigue."
    return f"Each {turn} restores {rest} Fatigue."


def _run(kind: PartKind, label: str, points: int, caption: str) -> TrackPart:
    marks = tuple(figure(total) for total in range(points, 0, -1))
    return TrackPart(kind, label, marks, figure(len(marks)), caption)


def _dead(total: int) -> TrackPart:
    return TrackPart("dead", "Dead", (figure(total),), figure(total), f"Dead at {figure(total)}.")
