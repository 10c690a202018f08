"""What a system may say about its character form in `sheets edit`. All of it is optional."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal


@dataclass(frozen=True)
class Choice:
    """Something to pick. `note` is shown beside it, and `group` above it."""

    value: str
    note: str = ""
    group: str = ""


@dataclass(frozen=True)
class FieldHint:
    """How one field is shown. For a list or a map, most of it is about each entry."""

    label: str = ""
    # In place of the model's description. Empty text shows none.
    help: str | None = None
    placeholder: str = ""
    size: Literal["", "small", "medium", "wide"] = ""
    # Offered as one types. Other words are taken too, and the model judges them.
    choices: Sequence[Choice] = ()
    # What one entry is called, as in "Add a weapon".
    entry: str = ""
    # A rating is shown as this many dots to click.
    dots: int = 0
    # The names that a map always shows, and the rating of one that the file leaves out.
    names: Sequence[Choice] = ()
    unlisted: int = 0
    # Shows a list as one line, with this between its items.
    joined_by: str = ""
    # Cuts a typed value into the items of a list in which an empty one keeps its place.
    split: Callable[[Any], Sequence[Any]] | None = None
    # Gives the field a value by chance, from a button with these words.
    roll: Callable[[Random], Any] | None = None
    roll_label: str = "Roll"
    # A rare field is folded away until it has a value.
    rare: bool = False
    hidden: bool = False
    # Hints for the fields of a group or of an entry. These come first, in this order.
    fields: Mapping[str, "FieldHint"] = field(default_factory=dict)


@dataclass(frozen=True)
class FormSection:
    """Fields under a heading, and the keys of the totals that they change."""

    title: str
    fields: Sequence[str]
    totals: Sequence[str] = ()


@dataclass(frozen=True)
class Allowance:
    """Points left to spend in a field, or in one `group` of its names; with no field, in all."""

    left: int
    of: int
    field: str = ""
    group: str = ""
    label: str = ""
    note: str = ""


@dataclass(frozen=True)
class FormHints:
    """Fields and totals that it does not mention are shown all the same, after the rest."""

    sections: Sequence[FormSection] = ()
    fields: Mapping[str, FieldHint] = field(default_factory=dict)
    # What a blank character starts with, beside its name.
    blank: Mapping[str, Any] = field(default_factory=dict)
    # The fields that describe a character in a list of many.
    summary: Sequence[str] = ()
    # The keys of `Derived.totals` that always stay in view.
    headline: Sequence[str] = ()
    # Whether the character has not been played yet, and so is held to the creation rules.
    is_new: bool = False
    allowances: Sequence[Allowance] = ()
    # Which of `xp`, `money`, `rest` and `raises` are asked for after a game.
    evening: Mapping[str, FieldHint] = field(default_factory=dict)
