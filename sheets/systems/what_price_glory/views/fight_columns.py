"""Shares the parts of the fight page between its two columns, by their rough heights.

The heights, in millimetres at the closest spacing, only balance the columns and spare layouts that
plainly cannot fit. Whether a page does fit is found by laying it out.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil

from sheets.systems.what_price_glory.views.fight_steps import Steps, Unit

HEADING, ROW = 7.4, 3.55
_TEXT, _HEXES, _NAME = 3.25, 4.4, 6.4
_LETTERS = 72
# The combatants stay in one column unless that makes it taller than this.
_FULL = 225


@dataclass(frozen=True)
class Columns:
    """What follows the steps in the left column. All else is on the right."""

    entries: int = 0
    saves: bool = False
    rules: bool = False
    height: float = 0


def share(steps: float, entries: Sequence[float], saves: float, rules: float) -> Columns:
    """The most even way to share parts of these heights."""
    total = steps + sum(entries) + saves + rules

    def way(count: int, has_saves: bool, has_rules: bool) -> Columns:
        left = steps + sum(entries[:count]) + saves * has_saves + rules * has_rules
        return Columns(count, has_saves, has_rules, max(left, total - left) + HEADING * bool(count))

    ways = [way(0, *parts) for parts in product((False, True), repeat=2)]
    ways += (way(count, False, False) for count in range(1, len(entries)))
    best = min(ways[:4], key=lambda one: one.height)
    evenest = min(ways, key=lambda one: one.height)
    return evenest if best.height > max(_FULL, evenest.height) else best


def text_height(*texts: str, letters: int = _LETTERS) -> float:
    return _TEXT * ceil(sum(len(text) + 1 for text in texts if text) / letters)


def steps_height(steps: Steps) -> float:
    height = 6 * HEADING + 5 * ROW + ROW * ceil(len(steps.movement) / 2)
    for deed in (*steps.missiles, *steps.melee):
        height += 0.3 + text_height(deed.unit.short_name, deed.what, deed.notes, letters=36)
    height += sum(_TEXT / 2 for deed in steps.movement if deed.notes)
    for deed in steps.magic:
        turning = deed.turning and f"Turning, on two dice: {deed.turning}"
        height += 0.3 + text_height(deed.unit.short_name, deed.what, turning)
    return height + 2 * _TEXT * bool(steps.magic)


def tracks_height(unit: Unit, per_line: int, most_boxes: int) -> float:
    """With the name above them."""

    def lines(boxes: int) -> int:
        return 1 if boxes > most_boxes else ceil(boxes / per_line)

    if unit.first.derived:
        first, *last = (len(part.marks) for part in unit.first.track[:-1])
        beside = sum(last) <= per_line - 6
        count = lines(first) + (len(last) > 1 if beside else sum(map(lines, last)))
    else:
        count = ceil(sum(lines(one.hit_points.value) for one in unit.fighters) / unit.abreast)
    return _NAME + _HEXES * count
