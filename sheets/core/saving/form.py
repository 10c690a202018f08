"""What a fillable sheet's fields held when it was printed, and what they hold now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

# A box, a box that is starred when ticked, a dot, a value, and a writing line.
Kind = Literal["tick", "star", "dot", "text", "line"]
TICKED_KINDS = ("tick", "star", "dot")
Value = str | bool


class Field(NamedTuple):
    """One form field as it was printed. The fields that one element made share a `row`."""

    name: str
    kind: Kind
    label: str
    saves: str
    row: int
    # None for a value that the sheet's data may not repeat, such as a phone number.
    printed: Value | None


@dataclass(frozen=True, eq=False)
class Typed:
    """A text field. A writing line adds to the character, and any other field replaces a value."""

    label: str
    saves: str
    printed: str
    text: str
    is_line: bool = False

    @property
    def changed(self) -> bool:
        return self.text != self.printed


@dataclass(frozen=True, eq=False)
class Ticked:
    """All the boxes that save one thing, or one row of dots. `starred` are among the `count`."""

    label: str
    saves: str
    printed: int
    ticks: tuple[bool, ...]
    printed_starred: int = 0
    starred: int = 0
    is_dots: bool = False

    @property
    def count(self) -> int:
        return sum(self.ticks)

    @property
    def has_gap(self) -> bool:
        """Whether an empty one stands before a ticked one."""
        return not all(self.ticks[: self.count])

    @property
    def changed(self) -> bool:
        return (self.count, self.starred) != (self.printed, self.printed_starred)


Entry = Typed | Ticked


def entries_of(fields: Sequence[Field], values: Mapping[str, Value]) -> list[Entry]:
    """The form in the order of the page. A field that `values` lacks is as it was printed."""
    groups: dict[object, list[Field]] = {}
    for field in fields:
        keys = {"dot": (field.row, "dots"), "text": field.name, "line": field.name}
        groups.setdefault(keys.get(field.kind, (field.saves or field.label,)), []).append(field)
    return [
        _ticked(group, values) if group[0].kind in TICKED_KINDS else _typed(group[0], values)
        for group in groups.values()
    ]


def _typed(field: Field, values: Mapping[str, Value]) -> Typed:
    printed = str(field.printed or "")
    text = values.get(field.name, printed)
    printed, text = (" ".join(str(one or "").split()) for one in (printed, text))
    return Typed(field.label, field.saves, printed, text, field.kind == "line")


def _ticked(fields: Sequence[Field], values: Mapping[str, Value]) -> Ticked:
    before = [bool(field.printed) for field in fields]
    now = [bool(values.get(field.name, field.printed)) for field in fields]
    stars = [index for index, field in enumerate(fields) if field.kind == "star"]
    return Ticked(
        label=fields[0].label,
        saves=fields[0].saves,
        printed=sum(before),
        ticks=tuple(now),
        printed_starred=sum(before[index] for index in stars),
        starred=sum(now[index] for index in stars),
        is_dots=fields[0].kind == "dot",
    )
