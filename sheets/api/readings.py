"""What `import` made of each character and foe, in a few lines that show a wrong reading."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import shorten
from typing import Any, NamedTuple

from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.report import Table
from sheets.core.tree import locate
from sheets.load.text import encoding_of

_NOT_SHOWN = ("format", "system", "name")
_LABELS = {"xp": "XP", "vit": "Vitality", "damage_dice": "Damage"}
_LONGEST_LIST = 150
_LONGEST_PROSE = 75
# With more than this many, each has one line, which holds a few of its short facts.
_MOST_IN_FULL = 8
_MOST_COLUMNS = 5
_WIDEST_COLUMN = 28


class _Reading(NamedTuple):
    kind: str
    name: str
    place: object
    rows: dict[str, str]


def readings_of(items: Sequence[Loaded]) -> Iterator[Table]:
    """Yields a table for each character and foe, or for many of them a line each."""
    readings = [reading for item in items for reading in _readings(item)]
    if len(readings) <= _MOST_IN_FULL:
        yield from (Table(f"{r.name} ({r.place})", (), list(r.rows.items())) for r in readings)
        return
    for kind in dict.fromkeys(reading.kind for reading in readings):
        yield _line_each(kind, [reading for reading in readings if reading.kind == kind])


def encoding_reading(content: bytes, file: str) -> list[Table]:
    """A line that names the encoding taken, if the text is not Unicode."""
    encoding = encoding_of(content)
    if encoding.startswith("utf"):
        return []
    name = encoding.replace("cp", "Windows-")
    return [Table(file, (), (), f"Read as {name}. If letters look wrong, save it as UTF-8.")]


def _readings(item: Loaded) -> Iterator[_Reading]:
    if isinstance(item, LoadedCharacter):
        rows = _rows(item.system.reading(item.character, item.rules))
        yield _Reading(f"{item.system.title} characters", item.name, item.place, rows)
    elif isinstance(item, LoadedEncounter):
        for index, member in enumerate(item.encounter.members):
            read_as = "a foe" if member.count == 1 else f"{member.count} foes"
            read_as = f"{member.rolled} foes" if member.rolled else read_as
            rows = _rows({"read_as": read_as} | member.who.as_typed())
            place = locate(item.sources[0], ("foes", index))
            yield _Reading(f"{item.system.title} foes", member.who.name, place, rows)


def _line_each(kind: str, readings: list[_Reading]) -> Table:
    """A table whose columns are the first facts that are short, and that most of them have."""
    labels = []
    for label in max(readings, key=lambda reading: len(reading.rows)).rows:
        lengths = sorted(len(reading.rows.get(label, "")) for reading in readings)
        if 0 < lengths[len(lengths) // 2] <= _WIDEST_COLUMN:
            labels.append(label)
    labels = labels[:_MOST_COLUMNS]
    rows = [
        [one.name, *(_cut(one.rows.get(label, ""), _WIDEST_COLUMN) for label in labels)]
        for one in readings
    ]
    note = "For the rest, see the files that are written."
    return Table(f"{kind}: {len(readings)}", ("Name", *labels), rows, note)


def _rows(fields: Mapping[str, Any]) -> dict[str, str]:
    """One short row for each field that has a value, with the notes last."""
    rows = {}
    for key in sorted(fields, key=lambda key: key == "notes"):
        if key not in _NOT_SHOWN and (text := _shortened(fields[key])):
            rows[_LABELS.get(key, key.replace("_", " ").capitalize())] = text
    return rows


def _shortened(value: Any) -> str:
    parts = _parts(value)
    if not isinstance(value, list | dict):
        return _cut("".join(parts), _LONGEST_PROSE)
    shown: list[str] = []
    for part in (_cut(part, _LONGEST_PROSE) for part in parts):
        if len(", ".join([*shown, part])) > _LONGEST_LIST:
            return f"{', '.join(shown)} and {len(parts) - len(shown)} more"
        shown.append(part)
    return ", ".join(shown)


def _cut(text: str, most: int) -> str:
    words = shorten(text, most, placeholder="…")
    return f"{text[: most - 1]}…" if words == "…" else words


def _parts(value: Any) -> list[str]:
    """The entries of a list or of a group, each in a few words."""
    if isinstance(value, list):
        return [part for item in value for part in _parts(item)]
    if isinstance(value, dict) and "name" in value:
        return [_item(value)]
    if isinstance(value, dict):
        return [part for key, item in value.items() for part in _named(key, item)]
    if isinstance(value, bool):
        return ["yes" if value else "no"]
    lines = [] if value is None else str(value).split("\n")
    return [" / ".join(filter(None, lines))] if any(lines) else []


def _named(key: str, value: Any) -> list[str]:
    """`Melee 3`. A group within a group, such as Talents, gives only its entries."""
    if isinstance(value, bool):
        return [f"{'' if value else 'not '}{key.replace('_', ' ')}"]
    if isinstance(value, dict) and value and not any(map(str.islower, [key, *value])):
        return _parts(value)
    return [f"{key.replace('_', ' ')} {', '.join(_parts(value))}".strip()]


def _item(fields: Mapping[str, Any]) -> str:
    """A thing with fields of its own, as a gamer writes it: `claw ×2 (1d4, poison)`."""
    rest = dict(fields)
    name = str(rest.pop("name"))
    name += f" {rest.pop('magic'):+}" if isinstance(rest.get("magic"), int) else ""
    name += f" ×{rest.pop('count')}" if "count" in rest else ""
    plain = [rest.pop(key) for key in ("damage_dice", "type", "notes") if key in rest]
    remarks = ", ".join(_parts([*plain, rest]))
    return f"{name} ({remarks})" if remarks else name
