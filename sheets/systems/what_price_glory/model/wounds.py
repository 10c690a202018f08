"""The model of a character's wounds, which `hit_points: 12/16` gives too."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field, ValidationError, model_serializer

from sheets.core.model import Model, Stray
from sheets.core.names import fold, quoted
from sheets.core.tree import Scalar, is_null, locate
from sheets.core.values import Whole, between, read_whole
from sheets.systems.what_price_glory.model.notation import plain_signs

Lost = Annotated[Whole, between(0, 20_000)]
NOW = "hit_points_now"
NOW_SPELLINGS = {
    fold(spelling.format(points))
    for points in ("hp", "hit points", "hits")
    for spelling in ("current {}", "{} current", "{} now", "{} left", "{} remaining", "cur {}")
}


class Wounds(Model):
    """A number of points, `2 fatigue, 3 vitality`, or fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "fhp": "fatigue",
        "vit": "vitality",
        "hp": "hit_points",
        "total": "hit_points",
    }

    fatigue: Lost = Field(default=0, description="Points of Fatigue lost.")
    vitality: Lost = Field(default=0, description="Points of Vitality lost.")
    deaths_door: Lost = Field(default=0, description="Points lost below 0.")
    hit_points: Lost = Field(default=0, description="Points lost in the rules' order.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        if fold(text) in ("none", "nil", "-"):
            return {}
        if not any(map(str.isalpha, text)):
            return {"hit_points": text}
        fields: dict[str, Any] = {}
        for part in re.split(r"[,;] ?| and ", text[:200]):
            found = re.fullmatch(r"(\d+) ?(\D+)|(\D+?):? ?(\d+)", part.strip())
            key = found and cls.key_for(found[2] or found[3])
            if not found or not key or key in fields:
                raise ValueError(
                    f"expected points lost, found {quoted(text)}: write `3` or "
                    "`{fatigue: 2, vitality: 1}`, and put words under `conditions`"
                )
            fields[key] = found[1] or found[4]
        return fields

    @model_serializer(mode="wrap")
    def _shortest(self, handler: Any) -> Any:
        return self.total if self.total == self.hit_points else handler(self)

    @property
    def total(self) -> int:
        return self.fatigue + self.vitality + self.deaths_door + self.hit_points


class Reversed(Scalar):
    """The maximum of `16/12`, where it was typed first."""

    typed = ""


def names_hit_points_now(typed: str) -> bool:
    return fold(typed) in NOW_SPELLINGS


def split_hit_points(
    fields: dict[str, Any], key_for: Callable[[str], str | None]
) -> dict[str, Any]:
    """Makes a maximum and wounds of `hit_points: 12/16`, or of `hit_points_now: 12`."""
    given = {key: value for key, value in fields.items() if not is_null(value) and value != ""}
    keys = {NOW if names_hit_points_now(str(key)) else key_for(str(key)): key for key in given}
    result = {k: v for k, v in fields.items() if k in given or not names_hit_points_now(str(k))}
    most, now = (given.get(keys.get(key, "")) for key in ("hit_points", NOW))
    source = keys.get(NOW) or keys.get("hit_points", "")
    if most is None and _both(now):
        most, now, keys["hit_points"] = now, None, "hit_points"
        del result[source]
    if both := _both(most):
        low, high = sorted(both)
        maximum = Reversed(str(high), locate(most))
        maximum.typed = str(most) if both[0] > both[1] else ""
        result[keys["hit_points"]] = most = maximum
        if now is not None and _whole(now) != low:
            return _refused(result, source, "`hit_points` says otherwise: keep one of them")
        now = str(low)
    if now is None:
        return result if len(result) < len(fields) else fields
    left, full = _whole(now), _whole(most)
    if most is None:
        return _refused(result, source, "this needs the maximum too: add `hit_points`")
    if left is None or (full is not None and left > full):
        return _refused(result, source, f"give a number up to the maximum, which is {most}")
    result.pop(keys.get(NOW, ""), None)
    lost = (left if full is None else full) - left
    if "wounds" not in keys:
        result |= {"wounds": Scalar(str(lost), locate(given[source]))} if lost else {}
    elif full is not None and _total(given[keys["wounds"]]) not in (lost, None):
        message = f"{quoted(source)} says that {lost} are lost: give the wounds in one place"
        return _refused(result, keys["wounds"], message)
    return result


def _refused(fields: dict[str, Any], key: str, message: str) -> dict[str, Any]:
    return fields | {key: Stray(str(key), message, getattr(key, "place", None))}


def _both(value: object) -> tuple[int, int] | None:
    if not isinstance(value, str) or value.isdecimal():
        return None
    found = re.fullmatch(r"(-?\d{1,4}) ?(?:/|of) ?(\d{1,4})", plain_signs(value))
    return (int(found[1]), int(found[2])) if found else None


def _whole(value: object) -> int | None:
    try:
        return read_whole(value)
    except ValueError:
        return None


def _total(typed: object) -> int | None:
    try:
        return Wounds.model_validate(typed).total
    except ValidationError:
        return None
