"""Copies of a ruleset that each differ in one number or switch."""

import re

from pydantic import BaseModel

OTHER_CHOICE = {"down": "up", "summed": "best", "weapon": "dexterity", "best": "first"}
OTHER_CHOICE |= {"highest": "sum", "1/2": "1", "1-1": "1", "dice": "difficulty", "damage": "both"}
OTHER_CHOICE |= {"shield": "never"}


def other_values(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1]
    if value in OTHER_CHOICE:
        return [OTHER_CHOICE[value]]
    if isinstance(value, str) and re.fullmatch(r"[\d+%-]+", value):  # dice, skills and morale
        found = re.finditer(r"\d+", value)
        return [f"{value[: n.start()]}{int(n[0]) + 1}{value[n.end() :]}" for n in found]
    return []


def variants(value, path=(), skipped=()):
    """Copies with one number or switch changed, be it a value or a key, each with its path."""
    if isinstance(value, BaseModel):
        for field in sorted(value.model_fields_set - set(skipped)):
            for where, new in variants(getattr(value, field), (*path, field)):
                yield where, value.model_copy(update={field: new})
    elif isinstance(value, dict):
        for key, item in value.items():
            for where, new in variants(item, (*path, str(key))):
                yield where, value | {key: new}
            for other in other_values(key) if str(key)[0].isdigit() else ():
                while other in value:
                    other = other_values(other)[0]
                moved = {other if k == key else k: v for k, v in value.items()}
                yield (*path, str(key), "key"), dict(sorted(moved.items()))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            for where, new in variants(item, (*path, str(index))):
                yield where, (*value[:index], new, *value[index + 1 :])
    else:
        yield from ((path, other) for other in other_values(value))
