"""What an owner's sheet says of a companion, in every system."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    label: str
    value: str


@dataclass(frozen=True)
class Boxes:
    """A row of tick boxes, of which the first `starred` are starred and the next `crossed` off."""

    label: str
    count: int
    crossed: int = 0
    starred: int = 0


@dataclass(frozen=True)
class Companion:
    """`health` is empty where there are several, which are told apart on their cards."""

    name: str
    kind: str
    figures: tuple[Figure, ...]
    health: tuple[Boxes, ...]
    # Attacks, what it carries, conditions and notes: each is a label and its words.
    lines: tuple[Figure, ...]
    # The field of the owner that ticks in `health` stand for.
    saves: str = ""
