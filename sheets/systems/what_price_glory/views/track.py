"""Numbers a character's damage track as one countdown, from the total to the last point alive."""

from dataclasses import dataclass

from sheets.core.working import Total, figure, signed
from sheets.systems.what_price_glory.rules.character.health import PartKind
from sheets.systems.what_price_glory.rules.derive import Derived

_AT_THE_DOOR = "No Vitality left: unconscious. No hexes left: dead."


@dataclass(frozen=True)
class Run:
    """One part of the track. Each number is a total that crossing it off leaves behind."""

    kind: PartKind
    label: str
    value: str
    working: str
    numbers: tuple[str, ...]
    caption: str
    crossed: int


def countdown(you: Derived) -> tuple[Run, ...]:
    runs, top = [], you.hit_points.value
    for part in (part for part in you.track if part.kind != "dead"):
        is_door = part.kind == "deaths_door"
        end = you.dead_at.value if is_door else top - len(part.marks)
        numbers = tuple(map(figure, range(top, end, -1)))
        working = _vitality_working(you.vit) if you.vit and part.kind == "vitality" else ""
        caption = _AT_THE_DOOR if is_door else part.caption
        runs.append(Run(part.kind, part.label, part.value, working, numbers, caption, part.crossed))
        top = end
    return tuple(runs)


def _vitality_working(vitality: Total) -> str:
    """Empty for a class's own figure, unchanged. `Cleric base 6` would read as a level."""
    first, *rest = vitality.terms
    if not first.label.endswith(" base") or vitality.value != vitality.unbounded:
        return vitality.working
    changes = (f"{signed(term.value)}\xa0{term.label}" for term in rest)
    return ", ".join((f"{first.value} for class", *changes)) if rest else ""
