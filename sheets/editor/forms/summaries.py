"""The line under an entry that says what its other fields hold."""

import re

from sheets.core.rule_text.markdown import plain
from sheets.core.working import MINUS
from sheets.editor.forms.shapes import Shape
from sheets.editor.forms.values import Value
from sheets.editor.wording import label_for

_LONGEST_LABEL = 16
_PROSE = ("notes", "text")
# How the label of a bonus or a penalty begins.
GAIN = re.compile("Gain in |Change to (?!hit)|Change ")


def summary_of(value: Value, shape: Shape, but: str | None) -> str:
    """Figures first, and then the first line of any prose."""
    keys = sorted((key for key in value.fields if key != but), key=lambda key: key in _PROSE)
    return " · ".join(filter(None, (_part(k, value.fields[k], shape.fields.get(k)) for k in keys)))


def _part(key: str, value: Value, shape: Shape | None) -> str:
    if key in _PROSE:
        first, *more = plain(value.text).split("\n")
        return first + " …" * bool(more)
    own = shape.hint.label if shape else ""
    if gain := GAIN.match(own):
        changes = value.fields or {own[gain.end() :]: value}
        return ", ".join(f"{_named(name)} {_signed(one.words)}" for name, one in changes.items())
    if key.endswith("die") and value.text.isdecimal():
        return f"{'Damage' if key == 'die' else label_for(key)} d{value.text}"
    label = own if 0 < len(own) <= _LONGEST_LABEL else label_for(key)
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
