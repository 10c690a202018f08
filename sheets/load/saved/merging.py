"""Merges a filled form into a character that may have changed since its sheet was printed.

Three versions of each field are compared: as printed, as the form has it, and as the file has it.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sheets.core.file_models import Character
from sheets.core.names import quoted
from sheets.core.problems import Finding
from sheets.load.saved.reading import SavedSheet
from sheets.load.saved.writing import carried

# Groups whose parts make sense only together.
_WHOLE = ("wounds", "money", "bank")


@dataclass(frozen=True)
class FieldChange:
    """A field as the file has it, and as it should become. None is a field that is left out."""

    key: str
    before: Any
    after: Any
    # If it is given, `before` and `after` are the companion at this position.
    companion: int | None = None

    def is_made(self, had: dict[str, Any], has: dict[str, Any]) -> bool:
        """Whether a character's fields differ by this change and no other."""
        after = self.after
        if self.companion is not None:
            after = [after if n == self.companion else o for n, o in enumerate(had[self.key])]
        elif self.key == "notes" and _lines(has.get("notes", "")) == _lines(after):
            after = has["notes"]  # remarks from other fields may stand after the new lines
        elif type(after) is int and (notes := had.get("notes")):
            # A figure's remark, as in `xp: 30 (saved up)`, is repeated in the notes with it.
            renumbered = re.sub(r"[\d,]", "", has.get("notes", "")) == re.sub(r"[\d,]", "", notes)
            has = has | {"notes": notes} if renumbered else has
        return has == {k: v for k, v in (had | {self.key: after}).items() if v is not None}


class _ConflictError(Exception):
    """Holds a value as it was printed, as the form has it, and as the file has it."""


def merged(
    sheet: SavedSheet, character: Character, prefer_form: bool = False
) -> tuple[list[FieldChange], list[Finding]]:
    """The changes that the form makes to `character`, and an error for each conflict."""
    printed, form = sheet.printed.character.as_typed(), sheet.filled.character.as_typed()
    own, as_carried = character.as_typed(), carried(character)
    changes: list[FieldChange] = []
    conflicts = []
    # Notes come first, since a change to another field may reword them.
    for key in sorted(printed | form, key=lambda key: key != "notes"):
        was, filled, now = printed.get(key), form.get(key), own.get(key)
        if was == filled:
            continue
        after: Any
        try:
            if key == "notes":
                after = _notes(was or "", filled or "", now or "")
            elif as_carried.get(key) == was and not isinstance(now, list):
                after = filled  # the file may differ by a contact detail, which no sheet has
            else:
                after = _Merger(prefer_form).value(was, filled, now, key)
        except _ConflictError as conflict:
            told = [shown(value) for value in conflict.args]
            message = (
                f"was {told[0]} when the sheet was printed; the form now has {told[1]}, and this "
                f"file {told[2]}: make them agree, or add --force to take the form's"
            )
            conflicts.append(Finding((key,), message))
            continue
        if key == "companions" and now and len(now) == len(after):
            pairs = enumerate(zip(now, after, strict=True))
            changes += (FieldChange(key, old, new, n) for n, (old, new) in pairs if old != new)
        elif after != now:
            changes.append(FieldChange(key, now, after))
    return changes, conflicts


def _lines(text: str) -> Counter[str]:
    return Counter(filter(None, text.split("\n")))


def _notes(was: str, filled: str, now: str) -> str:
    """A form only adds lines to the notes."""
    had = _lines(now) - _lines(was)
    added = []
    for line in filled.removeprefix(was).strip("\n").split("\n"):
        had[line] -= 1
        added += [line] if had[line] < 0 else []
    return "\n".join([now, *added]).strip("\n")


@dataclass(frozen=True)
class _Merger:
    prefer_form: bool

    def value(self, was: Any, filled: Any, now: Any, key: str) -> Any:
        if filled in (was, now):
            return now
        if now == was:
            return filled
        given = [value for value in (was, filled, now) if value is not None]
        if key not in _WHOLE and all(isinstance(value, dict) for value in given):
            return self._group(was or {}, filled or {}, now or {})
        if all(isinstance(value, list) for value in given):
            return self._list(was or [], filled or [], now or []) or None
        return self._conflict(was, filled, now)

    def _conflict(self, was: Any, filled: Any, now: Any) -> Any:
        if not self.prefer_form:
            raise _ConflictError(was, filled, now)
        return filled

    def _group(self, was: dict[str, Any], filled: dict[str, Any], now: dict[str, Any]) -> Any:
        result = {}
        for key in now | filled:
            if key not in was and key not in now:
                result[key] = filled[key]
                continue
            try:
                value = self.value(was.get(key), filled.get(key), now.get(key), key)
            except _ConflictError as conflict:
                raise _ConflictError(*({key: part} for part in conflict.args)) from None
            # A name with no rating is None too, and stays.
            if value is not None or (key in now and now[key] is None):
                result[key] = value
        return result

    def _list(self, was: list[Any], filled: list[Any], now: list[Any]) -> list[Any]:
        if now[: len(filled)] == filled and len(filled) >= len(was):
            return now
        if now[: len(was)] == was:
            return filled + list(_without(now[len(was) :], list(_without(filled, was))))
        gone, new = list(_without(was, filled)), list(_without(filled, was))
        if list(_without(was, gone)) != list(_without(filled, new)):  # the form changed the order
            return list(self._conflict(was, filled, now))
        result, arrived = list(now), list(_without(now, was))
        for old in gone:
            # What stands in its place is the same thing, changed: fewer arrows, a hurt mule.
            index = was.index(old)
            changed = filled[index] if index < len(filled) and filled[index] in new else None
            if changed is not None:
                new.remove(changed)
            self._replace(result, old, changed, arrived)
        return result + list(_without(new, arrived))

    def _replace(self, items: list[Any], old: Any, new: Any, arrived: list[Any]) -> None:
        if new in arrived:
            return
        index = next((n for n, item in enumerate(items) if item == old), None)
        if index is None:
            alike = (n for n, item in enumerate(items) if item in arrived and _alike(item, old))
            index = next(alike, None)
        if index is not None and new is None:
            del items[index]
        elif index is not None:
            items[index] = self.value(old, new, items[index], "")
        elif new is not None:
            self._conflict(old, new, None)  # the file no longer has it, and is not given it back


def _without(items: list[Any], others: list[Any]) -> Iterator[Any]:
    """The items that are left when each of the others has cancelled one."""
    left = Counter(json.dumps(other, sort_keys=True) for other in others)
    for item in items:
        left[key := json.dumps(item, sort_keys=True)] -= 1
        if left[key] < 0:
            yield item


def _alike(one: Any, other: Any) -> bool:
    """Whether two items have one name, but for a count."""
    names = (str(item.get("name") if isinstance(item, dict) else item) for item in (one, other))
    return len({"".join(filter(str.isalpha, name.casefold())) for name in names}) == 1


def shown(value: Any) -> str:
    return "nothing" if value is None else quoted(_words(value))


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_words, value))
    return "none" if value is None else str(value)
