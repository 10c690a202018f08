"""Draws a card's key numbers, and the number in its corner."""

from functools import lru_cache
from math import ceil

from sheets.core.card import Stat
from sheets.core.units import SMALLEST_POINTS
from sheets.render.cards.pieces import Measure, Piece
from sheets.render.lettering.drawing import CENTRE, MM, Box, Drawing
from sheets.render.lettering.ornaments import sized
from sheets.render.lettering.wrapping import FittedText, fit, widest_word, width_of, wrap

_PADDING = 2.0
_WRITING_ROOM = 9 * MM
# The share of a badge's width that its number may take.
_INSIDE_BADGE = 0.57


@lru_cache(maxsize=256)
def stat_rows(stats: tuple[Stat, ...], measure: Measure) -> list[Piece]:
    """Spreads the numbers evenly over as few rows as keep each label's words whole."""
    if not stats:
        return []
    if beside := _labels_beside(stats, measure):
        return [beside]
    least = [_width(stat, measure) for stat in stats]
    for count in range(1, len(stats) + 1):
        across = ceil(len(stats) / count)
        starts = range(0, len(stats), across)
        if all(sum(least[start : start + across]) <= measure.width for start in starts):
            break
    return [_labels_below(stats[start : start + across], measure) for start in starts]


def _badge_height(measure: Measure) -> float:
    """Badges stay alike throughout a deck, except on cards that need the smallest type."""
    return (max(measure.points, 8) if measure.points > SMALLEST_POINTS else measure.points) * 3.1


@lru_cache(maxsize=1024)
def _badge(stat: Stat, measure: Measure) -> tuple[Drawing, float] | None:
    """Draws the value in its badge, and returns that with its width. None if it does not fit."""
    look, height = measure.look, _badge_height(measure)
    if not (ornament := look.ornament(stat.badge)):
        return None
    width, drawing = ornament.width_at(height), Drawing()
    room = width * _INSIDE_BADGE
    value = fit(stat.value, look.figure_font(stat.value), measure.body * 1.65, room, height)
    if len(value.lines) > 1:
        return None
    outline = Drawing(look.spot)
    outline.place(sized(ornament, height), 0, 0)
    drawing.place(outline, 0, 0)
    for line in value.lines:
        drawing.text(line, value.size, width / 2, (height + line.above * value.size) / 2, CENTRE)
    return drawing, width


def _labels_beside(stats: tuple[Stat, ...], measure: Measure) -> Piece | None:
    """Sets each label beside its badge, in equal cells, if there is room."""
    look, height, pitch = measure.look, _badge_height(measure), measure.width / len(stats)
    drawing = Drawing()
    for number, stat in enumerate(stats):
        if not (badge := _badge(stat, measure)):
            return None
        room = pitch - badge[1] - _PADDING
        if (word := widest_word(stat.label, look.regular, measure.small)) > room:
            return None
        # Two lines, so that it stays nearer its own badge than the next.
        room = min(room, max(word, width_of(stat.label, look.regular, measure.small) * 0.72))
        lines = wrap(stat.label, look.regular, measure.small, room)
        step = look.leading(measure.small) * 0.9
        if len(lines) * step > height:
            return None
        label = Drawing()
        for row, line in enumerate(lines):
            baseline = height / 2 + (row + 0.8 - len(lines) / 2) * step
            label.text(line, measure.small, badge[1] + _PADDING, baseline)
        drawing.place(badge[0], number * pitch, 0)
        drawing.place(label, number * pitch, 0)
    return Piece(drawing, height, gap=2)


def _width(stat: Stat, measure: Measure) -> float:
    look = measure.look
    label = widest_word(stat.label, look.regular, measure.small)
    badge = _badge(stat, measure)
    value = badge[1] if badge else width_of(stat.value, look.bold, measure.body * 1.25)
    return min(measure.width, max(label, value or _WRITING_ROOM) + 2 * _PADDING)


def _labels_below(stats: tuple[Stat, ...], measure: Measure) -> Piece:
    look, size = measure.look, measure.body * 1.75
    widths = [_width(stat, measure) for stat in stats]
    if max(widths) * len(stats) <= measure.width:
        # Equal cells put each number in the same place on every card of a deck.
        widths = [0] * len(stats)
    widths = [width + (measure.width - sum(widths)) / len(stats) for width in widths]
    badges = [None if measure.bare else _badge(stat, measure) for stat in stats]
    values, labels = [], []
    for stat, width in zip(stats, widths, strict=True):
        room = width - 2 * _PADDING + 0.01
        font = look.figure_font(stat.value)
        values.append(fit(stat.value, font, size, room, size * 1.2, measure.small))
        labels.append(
            FittedText(wrap(stat.label, look.regular, measure.small, room), measure.small)
        )
    depth = max(
        _badge_height(measure) if badge else value.height - 1.5 if value.lines else 6 * MM
        for badge, value in zip(badges, values, strict=True)
    )
    drawing, left = Drawing(), 0.0
    for badge, value, label, width in zip(badges, values, labels, widths, strict=True):
        cell, middle = Drawing(), width / 2
        if badge:
            cell.place(badge[0], middle - badge[1] / 2, 0)
        elif value.lines:
            cell.setting(value, middle, (depth - value.height) / 2, CENTRE)
        else:
            cell.dotted(
                [(middle - _WRITING_ROOM / 2, depth - 1, middle + _WRITING_ROOM / 2, depth - 1)]
            )
        cell.setting(label, middle, depth - 0.3, CENTRE)
        drawing.place(cell, left, 0)
        left += width
    return Piece(drawing, depth + max(label.height for label in labels) - 1.2, gap=2)


@lru_cache(maxsize=512)
def corner_box(stat: Stat, measure: Measure) -> tuple[Drawing, float, float]:
    """Draws a value over its label, in the look's shape, and returns it with its size."""
    look, drawing = measure.look, Drawing()
    size, small = measure.points * 1.6, 7 * look.text_scale * max(1, measure.points / 8.5)
    height = max(measure.points * 3.3, 9.5 * MM)
    shape = look.ornament(look.design.corner)
    width = shape.width_at(height) if shape else height
    wanted = max(
        width_of(stat.label, look.regular, small), width_of(stat.value, look.bold, size * 0.7)
    )
    if wanted + 2 * _PADDING > width:
        shape, width = None, min(wanted + 2 * _PADDING, measure.width * 0.36)
    room = width - 2 * _PADDING + 0.01
    value = fit(stat.value, look.figure_font(stat.value), size, room - 2, size * 1.2)
    label = FittedText(wrap(stat.label, look.regular, small, room), small)
    if value.height + label.height > height + 2:
        shape, height = None, value.height + label.height
    if shape:
        drawing.place(sized(shape, height), 0, 0)
    else:
        drawing.rounded(Box(0, 0, width, height), 1.2 * MM, 0.9, "white")
    depth = height - label.height - height * 0.06
    drawing.setting(value, width / 2 - 0.4, (depth - value.height) / 2 + 1.6, CENTRE)
    drawing.setting(label, width / 2 - 0.4, depth, CENTRE)
    return drawing, width, height
