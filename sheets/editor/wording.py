"""Rewords messages and keys, which were written for files and terminals, for a form."""

import re
from pathlib import PurePath

from sheets.core.problems import Problem

_IN_A_FORM = {
    "under `signups`, give it in `columns` as the `character`, or give `character: none`": (
        "to use it, choose what it is read as"
    ),
    "list a party or foes": "tick a character, or add a foe",
    "this is needed and is missing or empty: add it": "this is needed: fill it in",
    "; for a pasted stat block use `sheets import`": "",
    "`sheets new SYSTEM` writes a file to start from": "type in it, or undo",
}
_QUOTED = re.compile(r"`([^`]*)`")
_SINGLY_QUOTED = re.compile(r"(?<![\w'])'([^']+)'(?![\w'])")


def label_for(key: object) -> str:
    words = str(key).replace("_", " ")
    return "XP" if words == "xp" else words[:1].upper() + words[1:]


def sentence(message: str) -> str:
    """With a capital, a full stop, and quotes in place of backticks."""
    for ours, theirs in _IN_A_FORM.items():
        message = message.replace(ours, theirs)
    text = _SINGLY_QUOTED.sub(r"“\1”", _QUOTED.sub(r"“\1”", message))
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "…")) or not text else f"{text}."


def where(problem: Problem) -> str:
    """The field, as in `Weapons 2, type`."""
    steps = (
        f" {step + 1}" if isinstance(step, int) else f", {step.replace('_', ' ')}"
        for step in problem.path
    )
    return label_for("".join(steps).lstrip(", "))


def told(problem: Problem) -> str:
    """The whole problem in one line, for where it cannot stand beside its field."""
    file, line = PurePath(problem.place.file).name, problem.place.line
    if file and not (line or problem.field) and re.match("(is|has|does|cannot) ", problem.message):
        return sentence(f"“{file}” {problem.message}")
    row = f"{'line' if problem.place.column is None else 'row'} {line}" if line else ""
    about = ", ".join(filter(None, (file, row, where(problem))))
    return f"{about}: {sentence(problem.message)}" if about else sentence(problem.message)
