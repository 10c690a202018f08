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
            return {"hit_points": 0}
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


class Maximum(Scalar):
    """The maximum of `12/16`. `typed` is the whole text if the maximum stood first."""

    typed = ""


def names_hit_points_now(typed: str) -> bool:
    return fold(typed) in NOW_SPELLINGS


def split_hit_points(
    fields: dict[str, Any], key_for: Callable[[str], str | None]
) -> dict[str, Any]:
    """Makes a maximum and wounds of `hit_points: 12/16`, or of `hit_points_now: 12`."""
    given = {key: value for key, value in fields.items() if not is_null(value) and value != ""}
    keys = {key_for(str(key)): key for key in given}
    total_key, wounds_key = keys.get("hit_points", "hit_points"), keys.get("wounds", "wounds")
    # Each key that says how many are left, with what it says.
    left = {key: value for key, value in given.items() if names_hit_points_now(str(key))}
    result = {key: value for key, value in fields.items() if not names_hit_points_now(str(key))}
    for key in (total_key, *left):
        if both := _both(given.get(key)):
            maximum = Maximum(str(max(both)), locate(given[key]))
            maximum.typed = str(given[key]) if both[0] > both[1] else ""
            if key == total_key or total_key not in given:
                result[total_key] = maximum
            left[key] = min(both)
    if not left:
        return result if len(result) < len(fields) else fields
    (source, now), *others = ((key, _whole(value)) for key, value in left.items())
    full = _whole(result.get(total_key))

    def refused(key: str, message: str) -> dict[str, Any]:
        rest = {k: v for k, v in result.items() if key_for(str(k)) != "wounds"}
        return rest | {"wounds": Stray(str(key), message, getattr(key, "place", None))}

    if not result.get(total_key):
        return refused(source, "this needs the maximum too: add `hit_points`")
    if full is None:
        return result  # the field reports it
    if now is None or now > full:
        return refused(source, f"give a number up to the maximum, which is {full}")
    if any(other != now for _, other in others):
        return refused(source, f"{quoted(others[0][0])} says otherwise: keep one of them")
    if wounds_key in given:
        if _total(given[wounds_key]) in (full - now, None):
            return result
        message = f"{quoted(source)} says that {full - now} are lost: give the wounds in one place"
        return refused(wounds_key, message)
    result = {key: value for key, value in result.items() if key_for(str(key)) != "wounds"}
    return result | {"wounds": Scalar(str(full - now), locate(given[source]))}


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
