"""Works out what class, level and race give: title, attack bonus, saves and turning."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets.core.working import Term, Total, figure, plural, signed
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.notation import HitDice, find, step
from sheets.systems.what_price_glory.model.ruleset import ClassLevel, Rules
from sheets.systems.what_price_glory.rules.character.effects import (
    adjusted,
    effects_of,
    lowering,
    save_target,
    score,
)
from sheets.systems.what_price_glory.rules.character.talents import hit_die
from sheets.systems.what_price_glory.rules.character.talents import race_of as race_of


@dataclass(frozen=True)
class ClassLine:
    """One class of a character. Empty text and None are blanks to fill in."""

    name: str
    level: int
    title: str
    hit_dice: str
    limit: int | None
    xp: int | None
    level_xp: int | None
    next_xp: int | None
    # For print: `17,200`, `32,000`, `+10%` and `STR 16`.
    xp_text: str
    next_xp_text: str
    xp_bonus: str
    xp_bonus_reason: str
    xp_percent: int
    # The sides of its hit die.
    hit_die: int
    # `4+1`, or `4+1 (d4)` if the class or race has a die of its own.
    hit_dice_text: str

    @property
    def at_limit(self) -> bool:
        """Whether the race can go no higher in this class, so that there is no next level."""
        return self.limit is not None and self.level >= self.limit


@dataclass(frozen=True)
class Save:
    name: str
    roll: Total
    # The row of the table that it starts from, such as `Fighting-Man 5`.
    source: str = ""


@dataclass(frozen=True)
class Turn:
    """Turning one kind of undead. `result` is a roll, T (turned), D (destroyed) or a dash."""

    undead: str
    result: str
    needs: int | None


TURNED, DESTROYED, CANNOT = "T", "D", "–"


def level_limits(race: str, rules: Rules) -> dict[str, int]:
    limits = rules.races[race].level_limits.items()
    return {found.key: limit for name, limit in limits if (found := find(name, rules.classes))}


def counted_classes(character: Character, rules: Rules) -> Mapping[str, int]:
    """The classes of which the best value of each kind is taken."""
    levels = list(character.levels.items())
    return dict(levels if rules.two_classes.values == "best" else levels[:1])


def effective_level(character: Character, rules: Rules) -> int:
    """The level for Death's Door and rest."""
    levels = character.levels.values()
    return {"highest": max(levels), "lowest": min(levels), "sum": sum(levels)}[
        rules.two_classes.level
    ]


def class_lines(character: Character, rules: Rules) -> tuple[ClassLine, ...]:
    # One figure for two classes cannot be shared out, so it belongs to neither.
    each = character.xp if len(character.xp) == len(character.levels) else ()
    return tuple(
        _class_line(name, level, each[index] if each else None, character, rules)
        for index, (name, level) in enumerate(character.levels.items())
    )


def _class_line(
    name: str, level: int, xp: int | None, character: Character, rules: Rules
) -> ClassLine:
    entry = rules.classes[name]
    row, following = (entry.levels.get(n) or ClassLevel() for n in (level, level + 1))
    earlier = [r.title for n, r in entry.levels.items() if n <= level and r.title]
    limit = level_limits(race_of(character, rules), rules).get(name)
    next_xp = None if limit and level >= limit else following.xp
    # A buff is over before experience is given.
    prime = score(character, entry.prime_requisite, rules, buffed=False)
    percent = 0 if prime is None else step(rules.abilities.xp_percent, prime)
    hit_dice = str(HitDice.parse(row.hit_dice)) if row.hit_dice else ""
    sides = hit_die(name, race_of(character, rules), rules)
    is_usual = sides == rules.advancement.hit_die
    return ClassLine(
        name=name,
        level=level,
        title=earlier[-1] if earlier and rules.advancement.keep_last_title else row.title,
        hit_dice=hit_dice,
        limit=limit,
        xp=xp,
        level_xp=row.xp,
        next_xp=next_xp,
        xp_text="" if xp is None else figure(xp),
        next_xp_text="" if next_xp is None else figure(next_xp),
        xp_bonus="" if prime is None else f"{signed(percent)}%" if percent else "none",
        xp_bonus_reason=f"{entry.prime_requisite.upper()} {prime or ''}".strip(),
        xp_percent=percent,
        hit_die=sides,
        hit_dice_text=hit_dice if is_usual else f"{hit_dice} (d{sides})".strip(),
    )


def class_bonus(name: str, level: int, rules: Rules) -> int:
    bonuses = rules.attack.bonuses
    return bonuses[min((level - 1) // rules.classes[name].attack_step, len(bonuses) - 1)]


def attack_bonus(character: Character, rules: Rules) -> Total:
    """The bonus with any weapon, before that weapon's own changes."""
    base = level_bonus(character, rules)
    return adjusted(base, f"{base.reason} gives", effects_of(character, rules).terms("attack"))


def level_bonus(character: Character, rules: Rules) -> Total:
    classes = counted_classes(character, rules).items()
    options = (Total.because(class_bonus(n, level, rules), f"{n} {level}") for n, level in classes)
    return max(options, key=lambda total: total.value)


def monster_bonus(hit_dice: HitDice, rules: Rules) -> int:
    table = {HitDice.parse(key): bonus for key, bonus in rules.attack.monster_bonuses.items()}
    return step(table, hit_dice)


def damage_dice(character: Character, rules: Rules) -> Total:
    """The damage dice that the character rolls with an ordinary weapon."""
    if not rules.packets.damage:
        return Total.because(1, "one plain die")
    reached = max(
        (
            [at for at in rules.classes[name].extra_dice_at if level >= at]
            for name, level in counted_classes(character, rules).items()
        ),
        key=len,
    )
    return Total.of(Term("base", 1)).plus(Term("extra dice", len(reached)))


def saves(character: Character, rules: Rules) -> tuple[Save, ...]:
    race = race_of(character, rules)
    shift = rules.races[race].save_levels
    rows = {
        f"{name} {level}" + (f", as level {level + shift} ({race})" if shift else ""): step(
            rules.classes[name].saves, level + shift
        )
        for name, level in counted_classes(character, rules).items()
    }
    effects, result = effects_of(character, rules), []
    for index, name in enumerate(rules.saves):
        base = min((Total.because(row[index], why) for why, row in rows.items()), key=_value)
        gains = lowering(effects.terms(save_target(name)))
        roll = adjusted(base, f"{base.reason} gives", gains, rules.attack.lowest_roll)
        result.append(Save(name, roll, base.reason))
    return tuple(result)


def _value(total: Total) -> int:
    return total.value


def turning_at(level: int, rules: Rules) -> tuple[Turn, ...]:
    table = rules.turning
    turns = []
    for undead, rank in sorted(table.undead.items(), key=lambda entry: entry[1]):
        gap = rank - min(level, table.top_level)
        if 0 <= gap < len(table.needs):
            turns.append(Turn(undead, str(table.needs[gap]), table.needs[gap]))
        else:
            result = CANNOT if gap >= 0 else TURNED if -gap <= table.turns_within else DESTROYED
            turns.append(Turn(undead, result, None))
    return tuple(turns)


def turning(character: Character, rules: Rules) -> tuple[Turn, ...]:
    levels = [n for name, n in character.levels.items() if rules.classes[name].turns_undead]
    return turning_at(max(levels), rules) if levels else ()


def save_shift_text(levels: int) -> str:
    return f"Saves as {plural(abs(levels), 'level')} {'higher' if levels > 0 else 'lower'}"


def racial_notes(character: Character, rules: Rules) -> tuple[str, ...]:
    name = race_of(character, rules)
    race, notes = rules.races[name], []
    if limits := level_limits(name, rules):
        notes.append(f"Level limit: {', '.join(f'{c} {n}' for c, n in limits.items())}.")
    if race.save_levels:
        notes.append(f"{save_shift_text(race.save_levels)} (included).")
    if len(character.classes) > 1:
        best = rules.two_classes.values == "best"
        source = "the better class" if best else f"the {character.classes[0]} class"
        notes.append(f"Attacks, damage dice, Vitality and each save come from {source}.")
    return (*notes, *race.notes)
