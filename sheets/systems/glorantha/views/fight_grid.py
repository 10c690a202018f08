"""The rows of the fight page as users' templates of format 1 get them, from `fight.grid`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sheets.core.rule_text.markdown import plain
from sheets.systems.glorantha.rules.combat.pools import WeaponLine
from sheets.systems.glorantha.rules.combatant import Fighter
from sheets.systems.glorantha.views.condition import quintessence_left, wounds_now
from sheets.systems.glorantha.views.fight_page import SHORT_NOTE, Density, is_short

_FEW_ASIDES = 3


class Aside(NamedTuple):
    """A piece of small print. A buff has a box, to tick while it lasts."""

    label: str
    text: str
    box: bool = False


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
    repeated = not house_rules or (
        not density.without_house_rules and is_short("\n".join(house_rules))
    )
    return Grid(
        rows=sides,
        abridged={f.side for f in fighters if _without_magic(f, density) and any(_magic(f))},
        cell_mm=10.1 if density.roomy else 0,
        later_rounds=density.later_rounds,
        notes_first=is_short(notes),
        long_notes=long_notes,
        house_rules=house_rules if repeated else None,
    )


def _without_magic(one: Fighter, density: Density) -> bool:
    return density.notes_last or (density.without_magic and one.side == "party")


def _row(one: Fighter, density: Density) -> Row:
    # The weapon in hand comes first, so that it always has its columns.
    weapons = sorted(one.weapons, key=lambda line: not line.in_hand)
    shown = weapons[: 2 if density.without_magic else 8]
    asides = list(_state(one))
    asides += (Aside(f"{line.name}:", line.notes) for line in shown if line.notes)
    asides += (_in_brief(line, shown[0]) for line in weapons[len(shown) :])
    if (parry := one.pools.get("parry")) and "melee" not in one.pools:
        asides.append(Aside("Parry", parry.with_splits))
    if (dodge := one.pools["dodge"]).splits:
        asides.append(Aside("Dodge", dodge.with_splits))
    magic = [] if _without_magic(one, density) else list(_magic(one))
    asides += magic
    asides += (Aside(s.name or "Special", plain(s.text)) for s in one.specials)
    if one.carries:
        asides.append(Aside("Carries:", ", ".join(one.carries)))
    if one.notes:
        asides.append(Aside("", one.notes if len(one.notes) <= SHORT_NOTE else "See the notes."))
    # A few remarks on weapons are not worth the room that they would take from the rounds.
    much = bool(magic or one.notes) or len(asides) > _FEW_ASIDES
    return Row(one, tuple(shown), tuple(asides), density.without_magic and much)


def _state(one: Fighter) -> Iterator[Aside]:
    """What is so as the fight begins. No density leaves it out."""
    if one.wounded:
        yield Aside(wounds_now(one.wounded), "")
    if one.conditions:
        yield Aside("Conditions:", ", ".join(one.conditions))
    most, spent = one.quintessence or 0, one.quintessence_spent
    if spent:
        yield Aside("Quintessence", quintessence_left(most, spent))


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
