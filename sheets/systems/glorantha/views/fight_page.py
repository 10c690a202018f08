"""The rows of the fight page, at each of its densities. Templates get them from `fight.grid`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sheets.core.specials import Special
from sheets.systems.glorantha.rules.combat.pools import WeaponLine
from sheets.systems.glorantha.rules.combatant import Fighter
from sheets.systems.glorantha.views.condition import MOST_BOXES, quintessence_left, wounds_now

# A longer note on a combatant is printed after the grid, once for all the copies of a foe.
SHORT_NOTE = 160
# Longer notes on the encounter follow the grid, and longer house rules are left to the summary.
_SHORT_TEXT, _FEW_PARAGRAPHS = 800, 6
_FEW_ASIDES = 3


class Density(NamedTuple):
    """One way to set out the fight page. The defaults suit a fight of several pages."""

    # The least height of a round's cell, for a pencil. At 0 it is as tall as its row's text.
    cell_mm: float = 10.1
    # Weapons that get a line of columns. Any more are in the small print.
    weapons: int = 3
    # Whether there is a second grid, for later rounds.
    later_rounds: bool = False
    # Whether long small print runs under the rounds too.
    wide: bool = False
    # The sides whose magic is left to their character sheets.
    without_magic: tuple[str, ...] = ()
    house_rules: bool = True


DENSITIES = (
    Density(13.7, 8, later_rounds=True),
    Density(10.1, 8, later_rounds=True),
    Density(13.7, 8),
    Density(10.1, 8),
    Density(0, 8),
    Density(0, 3),
    Density(0, 3, wide=True),
    Density(0, 2, wide=True),
    Density(0, 2, wide=True, without_magic=("party",)),
    Density(0, 2, wide=True, without_magic=("party", "foes")),
    Density(0, 2, wide=True, without_magic=("party", "foes"), house_rules=False),
)


class Aside(NamedTuple):
    """A piece of small print. A buff has a box, to tick while it lasts."""

    label: str
    text: str
    box: bool = False
    # Tick boxes after it, and how many of them are already crossed off.
    boxes: int = 0
    crossed: int = 0


@dataclass(frozen=True)
class Row:
    """One combatant: the weapons that have columns, and the small print under them."""

    fighter: Fighter
    weapons: tuple[WeaponLine, ...]
    asides: tuple[Aside, ...]
    wide: bool


@dataclass(frozen=True)
class Grid:
    """All that the fight page prints at one density."""

    # By side.
    rows: dict[str, list[Row]]
    # The sides that have magic which is left to their sheets.
    abridged: set[str]
    # The least height of a round's cell.
    cell_mm: float
    # Whether there is a second grid, for later rounds.
    later_rounds: bool
    # The encounter's notes stand above the grid if they are short, and otherwise after it.
    notes_first: bool
    # Each with the names of those whom it describes.
    long_notes: dict[str, list[str]]
    # Each special that has words, once, with the names of those who have it.
    specials: dict[Special, list[str]]
    # None if they are left to the rules summary.
    house_rules: Sequence[str] | None

    @property
    def more_weapons(self) -> bool:
        """Whether any weapon is in the small print."""
        return any(len(row.weapons) < len(row.fighter.weapons) for row in self._every_row())

    @property
    def buff_boxes(self) -> bool:
        return any(aside.box for row in self._every_row() for aside in row.asides)

    def _every_row(self) -> Iterator[Row]:
        return (row for rows in self.rows.values() for row in rows)


def grid(
    fighters: Sequence[Fighter], notes: str, house_rules: Sequence[str], density: Density
) -> Grid:
    """Arranges the combatants, the notes and the worded house rules at this density."""
    long_notes: dict[str, list[str]] = {}
    for one in fighters:
        if len(one.notes) > SHORT_NOTE:
            long_notes.setdefault(one.notes, []).append(one.name)
    sides: dict[str, list[Row]] = {}
    for one in fighters:
        sides.setdefault(one.side, []).append(_row(one, density))
    repeated = not house_rules or (density.house_rules and _is_short("\n".join(house_rules)))
    return Grid(
        rows=sides,
        abridged={f.side for f in fighters if f.side in density.without_magic and any(_magic(f))},
        cell_mm=density.cell_mm,
        later_rounds=density.later_rounds,
        notes_first=_is_short(notes),
        long_notes=long_notes,
        specials={one: names for one, names in specials_of(fighters).items() if one.text},
        house_rules=house_rules if repeated else None,
    )


def specials_of(fighters: Sequence[Fighter]) -> dict[Special, list[str]]:
    """Each special, with the names of those who have it."""
    found: dict[Special, list[str]] = {}
    for one in fighters:
        for special in one.specials:
            found.setdefault(special, []).append(one.name)
    return found


def _is_short(text: str) -> bool:
    return len(text) <= _SHORT_TEXT and len(text.splitlines()) <= _FEW_PARAGRAPHS


def _row(one: Fighter, density: Density) -> Row:
    # The weapon in hand comes first, so that it always has its columns.
    weapons = sorted(one.weapons, key=lambda line: not line.in_hand)
    shown = weapons[: density.weapons]
    asides = list(_state(one))
    asides += (Aside(f"{line.name}:", line.notes) for line in shown if line.notes)
    asides += (_in_brief(line, shown[0]) for line in weapons[density.weapons :])
    if (parry := one.pools.get("parry")) and "melee" not in one.pools:
        asides.append(Aside("Parry", parry.with_splits))
    if (dodge := one.pools["dodge"]).splits:
        asides.append(Aside("Dodge", dodge.with_splits))
    magic = [] if one.side in density.without_magic else list(_magic(one))
    asides += magic
    asides += (Aside(s.name or "Special", "", boxes=s.uses or 0) for s in one.specials)
    if one.carries:
        asides.append(Aside("Carries:", ", ".join(one.carries)))
    if one.notes:
        asides.append(Aside("", one.notes if len(one.notes) <= SHORT_NOTE else "See the notes."))
    # A few remarks on weapons are not worth the room that they would take from the rounds.
    much = bool(magic or one.notes) or len(asides) > _FEW_ASIDES
    return Row(one, tuple(shown), tuple(asides), density.wide and much)


def _state(one: Fighter) -> Iterator[Aside]:
    """What is so as the fight begins. No density leaves it out."""
    if one.wounded:
        yield Aside(wounds_now(one.wounded), "")
    if one.conditions:
        yield Aside("Conditions:", ", ".join(one.conditions))
    most, spent = one.quintessence or 0, one.quintessence_spent
    if spent and most > MOST_BOXES:
        yield Aside("Quintessence", quintessence_left(most, spent))
    elif spent:
        yield Aside("Quintessence", "", boxes=most, crossed=spent)


def _in_brief(line: WeaponLine, first: WeaponLine) -> Aside:
    """Gives attack / damage, and only such responses as cannot be taken for granted."""
    parts = [f"{line.attack} / {line.damage}"]
    parts += [f"split {line.attack.split}"] * bool(line.attack.splits)
    if line.parry is None:
        parts.append("missile")
    elif line.parry.value != line.attack.value:
        parts.append(f"Parry {line.parry}")
    parts += [f"Dodge {line.dodge}"] * (line.dodge.value != first.dodge.value)
    return Aside(line.name, ", ".join(filter(None, (*parts, line.notes))))


def _spells_by_cost(one: Fighter) -> Iterator[str]:
    for cost in dict.fromkeys(spell.cost for spell in one.spells):
        names = [str(spell) for spell in one.spells if spell.cost == cost]
        price = "no set cost" if cost is None else f"cost {cost}" + " each" * (len(names) > 1)
        yield f"{', '.join(names)} ({price})"


def _magic(one: Fighter) -> Iterator[Aside]:
    for buff in one.buffs:
        name = buff.name + "†" * (buff.origin == "ruling")
        counted = ", already counted" if buff.active else ""
        yield Aside(f"{name}:", (buff.effect or buff.notes) + counted, box=not buff.active)
    if one.spells:
        power = (
            "Magic"
            if one.quintessence is None or one.quintessence_spent
            else f"Quintessence\N{NO-BREAK SPACE}{one.quintessence}"
        )
        yield Aside(f"{power}:", "; ".join(_spells_by_cost(one)))
    if one.racial_abilities:
        yield Aside("Racial:", ", ".join(map(str, one.racial_abilities)))
    if one.counted:
        yield Aside("Already counted:", ", ".join(one.counted))
    if one.features:
        yield Aside("Features:", ", ".join(one.features))
