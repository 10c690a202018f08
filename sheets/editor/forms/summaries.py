"""The line under an entry that says what its other fields hold."""

import re
from collections.abc import Mapping

from sheets.core.rule_text.markdown import plain
from sheets.core.working import MINUS
from sheets.editor.forms.shapes import Shape
from sheets.editor.forms.values import Value
from sheets.editor.wording import label_for

_LONGEST_LABEL = 16
_PROSE = ("notes", "text")
# How the label of a bonus or a penalty begins.
GAIN = re.compile("Gain in |Change to (?!hit)|Change ")
# How the description of a bonus in dice begins.
_ADDED = "Dice added to "


def summary_of(value: Value, shape: Shape, but: str | None) -> str:
    """Figures first, and then the first line of any prose."""
    keys = sorted((key for key in value.fields if key != but), key=lambda key: key in _PROSE)
    parts = (
        _changes(value.fields[key].fields or {key: value.fields[key]})
        if _is_bonus(key, shape)
        else _part(key, value.fields[key], shape.fields.get(key))
        for key in keys
    )
    return " · ".join(filter(None, parts))


def _is_bonus(key: str, around: Shape) -> bool:
    """Among bonuses, a name that is not a field is that of a trait with a bonus of its own."""
    own = [around.fields[key]] if key in around.fields else around.fields.values()
    return any(one.description.startswith(_ADDED) for one in own)


def _changes(figures: Mapping[str, Value]) -> str:
    return ", ".join(f"{_named(name)} {_signed(one.words)}" for name, one in figures.items())


def _part(key: str, value: Value, shape: Shape | None) -> str:
    if key in _PROSE:
        first, *more = plain(value.text).split("\n")
        return first + " …" * bool(more)
    own = shape.hint.label if shape else ""
    if gain := GAIN.match(own):
        return _changes(value.fields or {own[gain.end() :]: value})
    if key.endswith("die") and value.text.isdecimal():
        return f"{'Damage' if key == 'die' else label_for(key)} d{value.text}"
    label = own if 0 < len(own) <= _LONGEST_LABEL else label_for(key)
    if shape and shape.kind == "group" and value.fields and _is_bonus("", shape):
        return f"{label}: {summary_of(value, shape, None)}"
    if value.items or (shape and shape.kind == "map" and shape.entry and not shape.entry.is_scalar):
        names = (one.text or one.at(("name",)).text or one.words for one in value.items)
        listed = ", ".join(names) or ", ".join(value.fields)
        return f"{label}: {listed}" if any(map(str.isalpha, listed)) else f"{label} {listed}"
    words = {"true": label, "false": f"{label}: no"}
    words |= {one.value: one.note for one in (shape.options if shape else ())}
    return words.get(value.text) or f"{label} {value.words}"


def _named(name: str) -> str:
    return name.upper() if len(name) == 3 and name != "all" else label_for(name)


def _signed(figure: str) -> str:
    return f"+{figure}" if figure.isdecimal() else figure.replace("-", MINUS)
