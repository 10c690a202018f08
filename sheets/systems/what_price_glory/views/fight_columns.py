"""Shares the parts of the fight page between its two columns, and spaces each out to fill the page.

The heights are rough, in millimetres at the closest spacing. Whether a page does fit is found by
laying it out.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Self

from sheets.core.units import GROUP
from sheets.systems.what_price_glory.rules.character.health import TrackPart, hexes
from sheets.systems.what_price_glory.views.fight_steps import Steps, Unit

_TEXT, _ROW, _HEXES, _NAME = 3.25, 3.35, 4.3, 5.9
_LETTERS, _NAME_LETTERS = 70, 44
# As much of Death's Door as has room beside Vitality.
_DOOR_BESIDE = 7
# What large hexes add to a line, and as much of Death's Door as then has room beside Vitality.
_LARGER, _LARGE_DOOR_BESIDE = 0.6, 5
# The most that is added above and below a row. fight.css gives other parts multiples of it.
_MOST_AIR = 0.7


@dataclass(frozen=True)
class Size:
    """A part's height, and how many times over it grows by the air."""

    height: float = 0
    gaps: float = 0

    def __add__(self, other: Self) -> "Size":
        return Size(self.height + other.height, self.gaps + other.gaps)

    def air(self, room: float) -> float:
        return round(min(max(0, room - self.height) / max(1, self.gaps), _MOST_AIR), 2)


HEADING = Size(7.2, 5)


@dataclass(frozen=True)
class Columns:
    """The steps are on the left, and under them may be the saves or the first few entries."""

    left: Size = Size()
    right: Size = Size()
    entries_on_left: int = 0
    saves_on_left: bool = False

    @property
    def height(self) -> float:
        return max(self.left.height, self.right.height)


def share(steps: Size, entries: Sequence[Size], saves: Size, room: float) -> Columns:
    """The combatants stay in one column if it has room for them."""
    everyone = sum(entries, Size())
    ways = [Columns(steps, everyone + saves), Columns(steps + saves, everyone, saves_on_left=True)]
    if min(way.height for way in ways) > room:
        ways += (
            Columns(sum(entries[:n], steps), sum(entries[n:], saves + HEADING), n)
            for n in range(1, len(entries))
        )
    return min(ways, key=lambda way: way.height)


def text_height(*texts: str, letters: int = _LETTERS) -> float:
    return _TEXT * ceil(sum(len(text) + 1 for text in texts if text) / letters)


def rows_size(rows: Iterable[Sequence[str]], letters: int) -> Size:
    return sum((Size(_ROW - _TEXT + text_height(*row, letters=letters), 2) for row in rows), Size())


def steps_size(steps: Steps, letters: int, roomy: bool) -> Size:
    """`letters` is the room for a name and weapon, beside the rolls.

    A `roomy` page heads the weapons that are not in hand, and has a box for each spell.
    """
    # Five headings, the opening words, and two heads of tables.
    size = Size(52 + 5 * (bool(steps.missiles) + bool(steps.melee)), 24)
    attacks = (*steps.missiles, *steps.melee)
    size += rows_size(((one.unit.short_name, one.what, one.notes) for one in attacks), letters)
    moves = rows_size(((one.unit.short_name, one.notes) for one in steps.movement), 26)
    size += Size(moves.height / 2 + _ROW / 2, moves.gaps / 2)
    magic = [(one.unit.short_name, one.what) for one in steps.magic]
    if roomy:
        stowed = sum(any(not one.in_hand for one in some) for some in (steps.missiles, steps.melee))
        size += Size(
            _HEXES * stowed + sum(2 + 0.4 * len(one.uses) for one in steps.magic if one.uses)
        )
    magic += (("Turning, on 2d6:", one.turning) for one in steps.magic if one.turning)
    return size + rows_size(magic, _LETTERS) + Size(2 * _TEXT * bool(magic))


def line_length(part: TrackPart, per_line: int) -> int:
    """The hit points on each line of a part: whole fives, shared so that few are left over."""
    count = len(part.marks)
    return GROUP * ceil(count / ceil(count / per_line) / GROUP) if count else per_line


def tracks_size(unit: Unit, per_line: int, most_boxes: int, one_line: bool, large: bool) -> Size:
    """With the name above them, or with `one_line` beside them if there is room."""
    if one_line and unit.is_slight:
        return Size(_NAME + 1, 5)

    def lines(part: TrackPart) -> int:
        boxes = len(part.marks)
        return 1 if boxes > most_boxes else ceil(boxes / line_length(part, per_line))

    if unit.first.derived:
        parts = hexes(unit.first.track)
        # Death's Door stands beside Vitality if there is room.
        beside = parts[-1].kind == "deaths_door" and len(parts[-2].marks) <= per_line - 12
        if large and parts[-1].kind == "deaths_door":
            beside = len(parts[-2].marks) <= 8 and len(parts[-1].marks) <= _LARGE_DOOR_BESIDE
        count = sum(map(lines, parts)) - (beside and len(parts[-1].marks) <= _DOOR_BESIDE)
    else:
        count = ceil(sum(lines(one.track[0]) for one in unit.fighters) / unit.abreast)
    name = _NAME + _HEXES * (len(unit.name) * 20 // per_line // _NAME_LETTERS)
    return Size(name + (_HEXES + _LARGER * large) * count, 5 + count)
