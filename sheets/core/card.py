"""What a card says. Systems supply this; `render.cards` draws it."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["initiative", "spell", "item"]


@dataclass(frozen=True)
class Stat:
    """A large value over a small label. An empty value is a box to write in."""

    label: str
    value: str


@dataclass(frozen=True)
class Rows:
    """A table. The first column is a name and takes the spare width; the others are short.

    `notes`, where given, has one entry for each row: small print across the width beneath it.
    """

    headers: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    notes: tuple[str, ...] = ()
    strong_column: int | None = None


@dataclass(frozen=True)
class Strip:
    """A look-up strip of equal cells, such as the roll needed against each armour class."""

    key_label: str
    value_label: str
    cells: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Paragraph:
    """Running text after a bold label."""

    label: str
    text: str


@dataclass(frozen=True)
class Facts:
    """Short answers, such as a range, one to a line. A label with no answer is left out."""

    pairs: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Description:
    """Long-form text, which may have bold, italics, lists and tables in Markdown."""

    text: str


@dataclass(frozen=True)
class Boxes:
    """Part of a track: a tick box for each mark, which is printed in it and may be empty.

    The first `starred` boxes hold a star in place of their marks, and the next `crossed` a cross.
    """

    label: str
    marks: tuple[str, ...]
    crossed: int = 0
    starred: int = 0


@dataclass(frozen=True)
class Track:
    parts: tuple[Boxes, ...]


@dataclass(frozen=True)
class Ticks:
    """A labelled tick box for each entry."""

    labels: tuple[str, ...]


Block = Rows | Strip | Paragraph | Facts | Description | Track | Ticks


@dataclass(frozen=True)
class Card:
    title: str
    subtitle: str
    # In the top corner, where it shows in a fanned hand: a rank, or a box for the roll.
    corner: Stat | None
    stats: tuple[Stat, ...]
    # Most needed first: what does not fit continues on the back or on a second card.
    blocks: tuple[Block, ...]
    # Reminders, most needed first: on the back, or in a one-sided card's spare room. They are
    # never the only copy of a fact.
    back: tuple[Block, ...] = ()
    foe: bool = False
    # A spell's or an item's card has its own frame and emblem, and larger type.
    kind: Kind = "initiative"
    # Whose spell or item it is.
    owner: str = ""
