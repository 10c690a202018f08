"""The field type of gear: lines of text, which may be typed as `{name: tent, carried: false}`."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ValidationError, WithJsonSchema

from sheets.core.items.carrying import Carried
from sheets.core.items.notation import EVERYTHING
from sheets.core.model import Model
from sheets.core.names import quoted
from sheets.core.values import Line, Name, Whole, between, read_line


class _LongForm(Model):
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("number", "quantity", "qty"), "count"),
        "note": "notes",
    }

    name: Name
    count: Annotated[Whole, between(1, EVERYTHING.count[-1])] = 1
    notes: Line = ""
    carried: Carried = True


def gear_text(name: str, count: int = 1, notes: str = "", carried: bool = True) -> str:
    remarks = ", ".join(filter(None, (notes, "" if carried else "not carried")))
    return name + (f" x{count}" if count > 1 else "") + (f" ({remarks})" if remarks else "")


def _as_text(value: Any) -> str:
    if not isinstance(value, dict) or "name" not in map(_LongForm.key_for, value):
        return read_line(value)
    if others := [key for key in value if not _LongForm.key_for(key)]:
        raise ValueError(
            f"gear has no field {quoted(others[0])}: give `name`, `count`, `notes` or `carried`, "
            "or move a thing that adds dice to `magic_items`"
        )
    try:
        return gear_text(**dict(_LongForm.model_validate(value)))
    except ValidationError as failure:
        error = failure.errors()[0]
        reason = error.get("ctx", {}).get("error", "give one value for it")
        raise ValueError(f"in `{error['loc'][0]}`, {reason}") from None


Gear = Annotated[str, BeforeValidator(_as_text), WithJsonSchema({"type": ["string", "object"]})]
