"""Reads `quintessence: 4/6`, which gives the points that are left and the points in all."""

import re
from typing import Any

from sheets.core.model import Model, Stray
from sheets.core.names import quoted
from sheets.core.tree import is_null

LEFT_OF_ALL = re.compile(r"(\d{1,4}) ?(?:/|of|out of) ?(\d{1,4})")


def with_spent_quintessence(model: type[Model], fields: dict[str, Any]) -> dict[str, Any]:
    """The typed fields, with `4/6` as `quintessence: 6` and `quintessence_spent: 2`."""
    keys = {model.key_for(str(key)): key for key in fields}
    key, spent_key = keys.get("quintessence"), keys.get("quintessence_spent", "quintessence_spent")
    typed = fields[key] if key else None
    if not key or not isinstance(typed, str) or not (found := LEFT_OF_ALL.fullmatch(typed.strip())):
        return fields
    left, most = int(found[1]), int(found[2])
    stated = fields.get(spent_key)
    if left > most:
        fault = f"{quoted(typed)} has more left than there is in all: write {most}/{left}"
    elif not is_null(stated) and str(stated) not in ("", str(most - left)):
        fault = f"{quoted(typed)} and `quintessence_spent` disagree: keep one, or write {most}"
    else:
        return fields | {key: str(most), spent_key: str(most - left)}
    return fields | {key: Stray(str(key), fault, getattr(typed, "place", None))}
