"""Finds a monster's saves, morale, XP and number appearing in the values of their labels.

Each reader returns the words that it had no use for, or None if it could use none of them.
"""

import re
from collections.abc import Callable
from operator import ne

from sheets.core.names import quoted
from sheets.core.pasted.brackets import masked
from sheets.core.pasted.fields import Field
from sheets.core.pasted.foes import FoeReading
from sheets.systems.what_price_glory.importing.monster_figures import starts
from sheets.systems.what_price_glory.model.foe_saves import (
    names_a_class,
    read_rolls,
    read_saves_as,
    save_named,
)
from sheets.systems.what_price_glory.model.ruleset import Rules

_LONGEST_FIGURE = 60
_POINTS = r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,7})(?![\d,]*[-+/–\d]| ?[+/])"
# What follows a full row of saves only says whose row it is: `(2)`, `(NH)`, `(Cleric 1)`.
_WHOSE_ROW = re.compile(r"\((?:[A-Za-z -]{0,12}\d{1,2}|N[HM])\)")
_NORMAL_MAN = re.compile(r"(?i)(?:as )?(?:n[hm]|normal (?:hu)?man)")


def read_extra(reading: FoeReading, one: Field, rules: Rules) -> None:
    """Fills the field that a label stands for. What does not fit it goes to the notes."""
    field, read = READERS[one.key]
    is_new = not reading.fields.keys() & {field, f"{field}_as"}
    rest = read(reading, one.value, rules) if is_new and one.value else None
    if rest is None:
        reading.notes.append(one.typed)
        if field == "saves" and one.value and is_new:
            message = f"{quoted(one.typed)} is only in the notes, and its saves go by its hit dice"
            reading.doubt("saves", f"{message}: give `saves` or `saves_as` if that is wrong")
            reading.lines["saves"] = one.line
        return
    reading.lines.setdefault(field, one.line)
    if rest.startswith("("):  # a remark means nothing without its figure
        reading.notes.append(one.typed)
    elif rest:
        reading.notes.append(rest)


def read_saves(reading: FoeReading, value: str, rules: Rules) -> str | None:
    for start, rest in starts(value):
        # Otherwise the first number of a row would pass for the one save of later games.
        if re.match(r"\w{0,2} ?\d|/|\w+:? \d+(?:,|$)", rest):
            continue
        try:
            if _NORMAL_MAN.fullmatch(start):
                reading.fields["saves_as"] = f"{read_saves_as('1', rules).class_name} 1"
                reading.doubt("saves_as", f"{quoted(start)} is taken as level 1, the lowest here")
            elif names_a_class(start):
                name, level, race = read_saves_as(start, rules)
                if level is None and rest:
                    continue
                reading.fields["saves_as"] = (
                    f"{race or name} {'' if level is None else level}".strip()
                )
            elif not _keep_rolls(reading, start, rules):
                continue
        except ValueError:
            continue
        return "" if _WHOSE_ROW.fullmatch(rest) and "saves" in reading.fields else rest
    return None


def _keep_rolls(reading: FoeReading, text: str, rules: Rules) -> bool:
    rolls = read_rolls(text)
    if isinstance(rolls, dict):
        ours = [save_named(name, rules) for name in rolls]
        if None not in ours and len(set(ours)) == len(ours):
            reading.fields["saves"] = dict(zip(ours, map(str, rolls.values()), strict=True))
            return True
        # Later games call the third column Paralysis, and keep the others where they were.
        if len(ours) != len(rules.saves) or sum(map(ne, ours, rules.saves)) > 1:
            return False
        rolls = tuple(rolls.values())
    if len(rolls) in (1, len(rules.saves)):
        reading.fields["saves"] = "/".join(map(str, rolls))
    return "saves" in reading.fields


def _as_given(field: str) -> Callable[[FoeReading, str, Rules], str | None]:
    def read(reading: FoeReading, value: str, rules: Rules) -> str | None:
        end = re.search(r"\.(?: |$)|$", masked(value))
        given = value[: end.start() if end else None].strip(" ,;")
        if not any(map(str.isalnum, given)) or len(given) > _LONGEST_FIGURE:
            return None
        reading.fields[field] = given
        return value[len(given) :].strip(" ,;").removeprefix(".").strip()

    return read


def read_experience(reading: FoeReading, value: str, rules: Rules) -> str | None:
    if not (found := re.match(rf"(?i){_POINTS}(?: ?xp| each)?", value)):
        return None
    reading.fields["xp"] = found[1].replace(",", "")
    return value[found.end() :].lstrip(" ,;.")


def _read_challenge(reading: FoeReading, value: str, rules: Rules) -> str | None:
    """`4/120` is a challenge level, which these rules lack, and then the XP."""
    level, stroke, points = value.partition("/")
    is_pair = stroke and re.fullmatch(r"[A-B]|<?\d{1,2}", level.strip())
    if not is_pair or (rest := read_experience(reading, points.strip(), rules)) is None:
        return None
    reading.notes.append(f"Challenge level {level.strip()}")
    return rest


READERS = {
    "saves": ("saves", read_saves),
    "morale": ("morale", _as_given("morale")),
    "appearing": ("number_appearing", _as_given("number_appearing")),
    "xp": ("xp", read_experience),
    "challenge": ("xp", _read_challenge),
}
