"""What a card says. Systems supply this; `render.cards` draws it."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["initiative", "spell", "item"]


@dataclass(frozen=True)
class Stat:
    """A large value and a small label. An empty value is a space to write in."""

    label: str
    value: str
    # A shape around the value: an SVG file in the system's templates.
    badge: str = ""
    # Whether a spell's corner is a rating, which is drawn as that many dots.
    dots: bool = False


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
class Lookup:
    """A table of short numbers, such as each weapon's roll against each armour class.

    A row is a name, small print to go with it, and a number under each of `keys`. Rows with the
    same numbers are set together, over one line of them.
    """

    key_label: str
    value_label: str
    keys: tuple[str, ...]
    rows: tuple[tuple[str, str, tuple[str, ...]], ...]


@dataclass(frozen=True)
class Names:
    """A list after a bold label. Lines, and so faces, break only between its names."""

    label: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Steps:
    """Numbered steps, each a name and what happens in it."""

    steps: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Note:
    """Small print."""

    text: str


@dataclass(frozen=True)
class Paragraph:
    """Running text after a bold label."""

    label: str
    text: str


@dataclass(frozen=True)
class Facts:
    """Short answers, such as a range. A label with no answer is left out."""

    pairs: tuple[tuple[str, str], ...]
    # Whether they are what the card is for, and so set as large as they fit.
    large: bool = False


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
    shape: Literal["square", "hex"] = "square"
    heavy: bool = False
    # A few words after the last box.
    ending: str = ""
    # A picture in the last box: an SVG file in the system's templates.
    last_badge: str = ""


@dataclass(frozen=True)
class Track:
    parts: tuple[Boxes, ...]


@dataclass(frozen=True)
class Ticks:
    """A labelled tick box for each entry."""

    labels: tuple[str, ...]


@dataclass(frozen=True)
class Divider:
    """A line across the card."""


Block = (
    Rows
    | Strip
    | Lookup
    | Names
    | Steps
    | Note
    | Paragraph
    | Facts
    | Description
    | Track
    | Ticks
    | Divider
)


@dataclass(frozen=True)
class Card:
    title: str
    subtitle: str
    # In the top corner, where it shows in a fanned hand: an order, or a box for the roll.
    corner: Stat | None
    stats: tuple[Stat, ...]
    # Most needed first: what does not fit continues on the back or on a second card.
    blocks: tuple[Block, ...]
    # Reminders, most needed first, and never the only copy of a fact. The back has as many as fit.
    # In its spare room, a one-sided initiative card has those before the first `Steps`, and a
    # spell's or an item's has each `Note`.
    back: tuple[Block, ...] = ()
    foe: bool = False
    # A spell's or an item's card has its own frame and emblem, and larger type.
    kind: Kind = "initiative"
    # Whose spell or item it is.
    owner: str = ""
    # An item's picture, in place of its system's pattern: `swords`, `shield`, `jar`, `boot`...
    emblem: str = ""
    # Signs and their meanings. Each is explained under the blocks, or the reminders, that use it.
    key: tuple[tuple[str, str], ...] = ()
    # How many of the last `blocks` may open the back, if the front is full.
    lesser: int = 0
