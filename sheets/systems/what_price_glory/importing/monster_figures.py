"""Finds a monster's hit dice, armour class, Move and hit points in the values of their labels.

Each function returns the words that it had no use for. The model reads the figures themselves.
"""

import re
from collections.abc import Iterator

from sheets.core.names import quoted
from sheets.core.pasted.brackets import masked, remarks, without_remarks
from sheets.core.pasted.foes import FoeReading
from sheets.systems.what_price_glory.model.armour_styles import class_text, typed_class
from sheets.systems.what_price_glory.model.foe_shorthand import hit_dice_choice
from sheets.systems.what_price_glory.model.notation import HitDice, plain_signs
from sheets.systems.what_price_glory.model.printed_figures import (
    BOTH_STYLES,
    WORST_DESCENDING,
    Figure,
    read_armour_class,
    read_move,
)
from sheets.systems.what_price_glory.model.ruleset import Rules

_POINTS = r"\d{1,3}(?:(?:, ?| | and | & )\d{1,3})*"
_HIT_POINTS = re.compile(rf"(?i)(?:hp:? ?({_POINTS})|({_POINTS}) ?(?:hp|hit points?))(?: each)?")
_ROLLED_POINTS = re.compile(r"(?i)(\d\d?)[d-](\d)([-+]\d\d?)? ?(?:hp|hit points?)")
_UNDER_ONE_DIE = re.compile(
    r"(?i)0|<1|1/[348]|¼|(?:1d[23]|1[-–][234]|[1-4]) ?(?:hp|hit points?)\**"
)
_BARE_FEET = re.compile(r"(\d0) ?(?:'|’|′|ft\.?|feet)?(?![\d\"”'’(]| \(\d)")
_ROUND_REMARK = re.compile(r"(?i) ?\(\d+ ?(?:'|’|ft\.?|feet)? ?(?:/|per |a )round\)")
_OTHER_WAY = re.compile(r"(?i)\b(fly|swim|climb|burrow):? ([12]?\d0)\b")
_LONGEST = 120
_LARGEST_HIT_DIE = 8
# Up to here, a Move in feet with no figure in brackets may be for a round, as Basic Fantasy has it.
_MOST_FEET_IN_A_ROUND = 80


def starts(value: str) -> Iterator[tuple[str, str]]:
    """Yields each way to cut a value between words, with the longest start first."""
    hidden = masked(value)[:_LONGEST]
    cuts = [found.start() for found in re.finditer(r"[ ,;]|\.(?!\d)|(?<=\S)[(\[]", hidden)]
    for cut in reversed([*cuts, len(hidden)]):
        if start := value[:cut].strip(" ,;"):
            yield start, value[cut:].strip(" ,;.")


def read_hit_dice(reading: FoeReading, value: str) -> str:
    for start, rest in starts(value):
        dice = without_remarks(start).replace(" ½", "½")
        if choice := hit_dice_choice(dice):
            reading.fields["hit_dice"] = dice
            message = (
                f"{quoted(dice)} is a range, so {choice[0]} is used: give one number for another"
            )
            reading.doubt("hit_dice", message)
            return " ".join([*(f"({remark})" for remark in remarks(start)), rest]).strip()
        try:
            small = _UNDER_ONE_DIE.fullmatch(dice)
            parsed = HitDice.parse("1/2" if small else dice)
        except ValueError:
            continue
        if re.search(r"\d \d", dice):
            continue
        reading.fields["hit_dice"] = "1/2" if small else dice
        if small:
            reading.doubt("hit_dice", f"{quoted(dice)} is taken as half a die, the least there is")
            if points := _HIT_POINTS.fullmatch(dice.rstrip("*")):
                read_hit_points(reading, points[1] or points[2])
        elif -parsed.dice - 1 <= parsed.plus < -parsed.dice:  # past this, the model warns
            reading.doubt("hit_dice", f"if {quoted(dice)} is a range, give one number of dice")
        if small or "*" in dice:
            reading.notes.append(f"HD {dice}")
        unused = []
        for remark in remarks(start):
            points = _HIT_POINTS.fullmatch(remark)
            if points and "hit_points" not in reading.fields:
                read_hit_points(reading, points[1] or points[2])
            elif _restates(remark, parsed):
                reading.notes.append(remark)
            else:
                unused.append(f"({remark})")
        return " ".join([*unused, rest]).strip()
    reading.fields["hit_dice"] = value  # for the model to refuse
    return ""


def _restates(remark: str, dice: HitDice) -> bool:
    """Whether a remark such as `1d4 hit points` only says how these hit dice are rolled."""
    found = _ROLLED_POINTS.fullmatch(plain_signs(remark))
    if not found:
        return False
    if dice == HitDice.parse("1/2"):
        return found[1] == "1" and found[2] in "34" and not found[3]
    return (int(found[1]), int(found[3] or 0)) == (dice.dice, dice.plus) and found[2] in "68"


def read_hit_points(reading: FoeReading, value: str) -> str:
    found = re.match(rf"(?i)({_POINTS})(?![-–/d\d]| ?[x×+]| [a-z]{{3}}(?<!eac))(?: each)?", value)
    if not found:
        reading.doubt("hit_points", f"{quoted(value)} is not a total, so they are rolled")
        return value
    totals = re.findall(r"\d+", found[1])
    if reading.fields.setdefault("hit_points", totals) != totals:
        return value
    return value[found.end() :].strip(" ,;.")


def read_armour(
    reading: FoeReading, value: str, ascending: bool, rules: Rules, from_eleven: bool = False
) -> str:
    """`from_eleven` says that the block is of a game whose ascending classes start at 11."""
    unarmoured, ours_ascend = rules.armour_class.unarmoured, rules.armour_class.ascending
    for start, rest in starts(value):
        if not (figure := read_armour_class(start)):
            continue
        lone = without_remarks(start).isdecimal() and not re.search(r"[(\[]-?\d+[)\]]", start)
        reading.fields["armour_class"] = start
        if ours_ascend and figure.bare and not ascending:
            return _read_under_ascending(reading, start, rest, figure, rules)
        if figure.number > unarmoured or (lone and ascending):
            taken = min(BOTH_STYLES + (from_eleven and not ascending) - figure.number, unarmoured)
            reading.fields["armour_class"] = typed_class(taken, rules)
            rest = f"({figure.rest}) {rest}".strip() if figure.rest else rest
            if not ascending:
                kind = "no armour" if figure.number <= WORST_DESCENDING else "an ascending class"
                used = class_text(taken, rules)
                message = f"{quoted(start)} is taken as {kind}, so {used} is used: check it"
                reading.doubt("armour_class", message)
        elif any(map(str.isdecimal, figure.rest)):
            reading.doubt("armour_class", f"{figure.number} is used of {quoted(start)}")
        return rest
    reading.fields["armour_class"] = value  # for the model to refuse
    return ""


def _read_under_ascending(
    reading: FoeReading, typed: str, rest: str, figure: Figure, rules: Rules
) -> str:
    """A bare class is in the ruleset's own style, unless that would be worse than no armour."""
    if figure.under(ascending=True).number <= rules.armour_class.unarmoured:
        return rest
    reading.fields["armour_class"] = typed_class(figure.number, rules)
    used = class_text(figure.number, rules)
    message = f"{quoted(typed)} is taken as a descending class, so {used} is used: check it"
    reading.doubt("armour_class", message)
    return f"({figure.rest}) {rest}".strip() if figure.rest else rest


def only_ascends(value: str) -> bool:
    """Whether an armour class is given in the ascending style alone, as `14` and `14 (11)` are."""
    figures = re.match(r"(\d+)(?: ?[(\[/](-?\d+))?", plain_signs(value))
    return bool(figures and all(int(n) > WORST_DESCENDING for n in figures.groups() if n))


def read_movement(reading: FoeReading, value: str, by_the_round: bool) -> str:
    """`by_the_round` says that the block is of a game whose bare feet are for one round."""
    typed = value
    value = re.sub(r"(?i) ?(?:/|per |a )turn\b", "", value.replace("`", "'"))
    if _ROUND_REMARK.search(value):
        reading.notes.append(f"Move {typed}")
        value = _ROUND_REMARK.sub("", value)
    value, rounds = re.subn(r"(?i) ?(?:/|per |a )(?:round|rd)\b", "", value)
    feet = _BARE_FEET.match(value)
    if feet and (rounds or (by_the_round and int(feet[1]) <= _MOST_FEET_IN_A_ROUND)):
        reading.fields["move"] = rate = _rate_of(feet[1])
        message = f"{quoted(feet[0])} is taken as feet in a round, which is Move {rate}: check it"
        reading.doubt("move", message)
        if rest := value[feet.end() :].strip(" ."):
            reading.notes.append(f"Move {typed}")
            for way, far in _OTHER_WAY.findall(rest)[:3]:
                reading.fields["move"] = f"{reading.fields['move']}, {way} {_rate_of(far)}"
        return ""
    if rounds:
        reading.doubt("move", f"{quoted(typed)} is for a round, and may be misread: check it")
    for start, rest in starts(value):
        if read_move(start):
            reading.fields["move"] = start
            return rest
    reading.doubt("move", f"{quoted(value)} is not a Move rate, so none is printed")
    return value


def _rate_of(feet_in_a_round: str) -> int:
    return int(feet_in_a_round) * 3 // 10


def check_hit_points(reading: FoeReading) -> None:
    """Warns of a total that the hit dice could not roll, even on the later games' larger die."""
    try:
        typed = reading.fields.get("hit_dice", "")
        dice = HitDice.parse(re.findall(r"\d+", typed)[-1] if hit_dice_choice(typed) else typed)
    except ValueError:
        return  # the model reports it
    most = max(dice.dice, 1) * _LARGEST_HIT_DIE + max(dice.plus, 0)
    if highest := max(
        (n for n in map(int, reading.fields.get("hit_points", ())) if n > most), default=0
    ):
        message = f"{highest} is more than hit dice {dice} can roll, and is used: check both"
        reading.doubt("hit_points", message)
