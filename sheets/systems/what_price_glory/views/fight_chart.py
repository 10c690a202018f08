"""A fight, arranged for its page: the steps to read down, and the combatants to mark off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, get_args

from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.rules.character.health import TrackPart, hexes
from sheets.systems.what_price_glory.rules.combat import attacks
from sheets.systems.what_price_glory.rules.fight import Fight
from sheets.systems.what_price_glory.rules.foe_figures import Power
from sheets.systems.what_price_glory.views.fight_columns import (
    HEADING,
    Columns,
    Size,
    line_length,
    rows_size,
    share,
    steps_size,
    text_height,
    tracks_size,
)
from sheets.systems.what_price_glory.views.fight_steps import Steps, Unit, steps_of, units_of
from sheets.systems.what_price_glory.views.fighter_words import (
    Extras,
    extras,
    how_it_lands,
    run_together,
    top_faces,
)
from sheets.systems.what_price_glory.views.weapon_words import first_need

# From the fullest to the tightest. After `full`, characters' long lists of spells are left to their
# sheets, and `packed` leaves the general rules to the screen. `spread` takes more than one side.
Layout = Literal["full", "roomy", "close", "closest", "packed", "spread"]
_LAYOUTS: tuple[Layout, ...] = get_args(Layout)
# The names of those on one side who have the same saves, and the rolls.
Saves = list[tuple[str, tuple[int, ...]]]

# A longer part of a track is a line on which to write the total.
_MOST_BOXES = 100
# Longer house rules are left to the rules summary.
_SHORT_RULES = 400
# With more armour classes than these, the steps may take width from the tracks, and then all of it.
_FEW_CLASSES, _MOST_BESIDE = 6, 10
# The letters of a name, its description and a note that share a line.
_BESIDE_NAME = 56
# Hit points to a line.
_WIDE, _NARROW = 20, 15
# The height of the columns in millimetres, how much of it is filled with air, and how full a
# layout is still worth trying.
_ROOM = 215
_FILLED = {"full": 0.96, "roomy": 0.96, "close": 0.975, "closest": 0.92, "packed": 0.85}
_LARGE_HEXES_FULLEST = 0.96
_FULLEST = {"full": 0.76, "roomy": 0.92, "close": 1, "closest": 1.05, "packed": 1.15}


@dataclass(frozen=True)
class Entry:
    """A unit's place among the combatants."""

    unit: Unit
    extras: Extras
    # Each with what is rolled for it.
    specials: list[tuple[Power, str]]

    @property
    def aside(self) -> str:
        """A note so short that it has room beside the name."""
        who = self.unit.first
        words = self.unit.name + who.description + who.notes
        is_short = len(words) <= _BESIDE_NAME and not (who.derived or self.unit.is_slight)
        return who.notes * is_short

    @property
    def notes(self) -> str:
        return "" if self.aside else self.unit.first.notes


@dataclass(frozen=True)
class Side:
    label: str
    key: str
    entries: list[Entry]


@dataclass(frozen=True)
class FightChart:
    """All that the fight page prints. Templates get it as `fight.chart`."""

    layout: Layout
    # Every armour class in the fight, worst first. Where there is room, the foes' come first and
    # then the party's, and `worn_by` has the side of each. Otherwise that is empty.
    classes: list[str]
    worn_by: list[str]
    # Whether they leave the combatants a narrow column, and how many hit points a line of it has.
    narrow: bool
    per_line: int
    large_hexes: bool
    steps: Steps
    sides: list[Side]
    saves: Saves
    columns: Columns
    # What is added above and below each row of the two columns, in millimetres.
    air: tuple[float, float]
    long_damage: bool
    top_faces: str
    has_house_rules: bool
    # What the foes that state their XP are worth together, and whether they all do.
    xp: int | None
    xp_is_whole: bool
    most_boxes: int = _MOST_BOXES

    def is_one_line(self, unit: Unit) -> bool:
        return unit.is_slight and _sets_beside(self.layout, self.per_line)

    def hexes(self, track: tuple[TrackPart, ...]) -> tuple[TrackPart, ...]:
        return hexes(track)

    def line_length(self, part: TrackPart) -> int:
        return line_length(part, self.per_line)


def chart(fight: Fight, wanted: Layout) -> FightChart:
    """The layout is the one wanted, or a later one if that plainly cannot hold the fight."""
    rules = fight.rules
    units = sorted(units_of(fight.combatants), key=lambda unit: unit.first.side != "party")
    worn = {one.armour_class.value for one in fight.combatants}
    classes = sorted(worn.union(t.armour_class for team in fight.teams for t in team.targets))[::-1]
    by_side = [
        (side, n)
        for side in ("foes", "party")
        for n in sorted({u.first.armour_class.value for u in units if u.first.side == side})[::-1]
    ]
    if len(fight.teams) < 2 or len(by_side) > max(len(classes), _FEW_CLASSES):
        by_side = []
    classes = [n for _, n in by_side] or classes
    sides, saves = list(_sides(fight, units)), _saves(units)
    table = HEADING + Size(4) + rows_size(((names,) for names, _ in saves), 33)
    for layout in _LAYOUTS[_LAYOUTS.index(wanted) :]:
        room = _room(fight, layout)
        steps = steps_of(units, classes, rules, brief=layout not in ("full", "spread"))
        ways, roomy = {}, layout in ("full", "roomy")
        for per_line, letters in _widths(len(classes), layout):
            entries = list(_entry_sizes(sides, per_line, layout))
            ways[per_line] = share(steps_size(steps, letters, roomy), entries, table, room)
        per_line, columns = min(ways.items(), key=lambda way: way[1].height)
        if len(classes) <= _MOST_BESIDE and columns.height <= room * _FULLEST.get(layout, 0):
            break
    room *= _FILLED.get(layout, 0)
    narrow, large = per_line < _WIDE, False
    if roomy and not narrow and not any(unit.is_many for unit in units):
        entries = list(_entry_sizes(sides, _NARROW, layout, large=True))
        larger = share(steps_size(steps, letters, roomy), entries, table, room)
        if large := larger.height <= room * _LARGE_HEXES_FULLEST and not larger.entries_on_left:
            per_line, columns = _NARROW, larger
    worth = [one.xp for one in fight.combatants if one.side == "foes"]
    stated = [xp for xp in worth if xp is not None]
    return FightChart(
        layout=layout,
        classes=[class_text(n, rules) for n in classes],
        worn_by=[side for side, _ in by_side],
        narrow=narrow,
        large_hexes=large,
        per_line=per_line,
        steps=steps,
        sides=sides,
        saves=saves,
        columns=columns,
        air=(columns.left.air(room), columns.right.air(room)),
        long_damage=any(len(one.damage) > 11 for one in (*steps.missiles, *steps.melee)),
        top_faces=top_faces((one for one in fight.combatants if one.derived), rules),
        has_house_rules=layout == "spread"
        or (layout != "packed" and _are_short(rules.house_rules)),
        xp=sum(stated) if stated else None,
        xp_is_whole=stated == worth,
    )


def _sides(fight: Fight, units: Sequence[Unit]) -> Iterator[Side]:
    rules = fight.rules
    for team in fight.teams:
        key, entries = team.entries[0].fighter.side, []
        for unit in (unit for unit in units if unit.first.side == key):
            who = unit.first
            needs = [attacks.needed(who.attack_bonus, t.armour_class, rules) for t in team.targets]
            rolls = ", ".join(f"AC {n.armour_class_text} on {n.roll_text}" for n in needs)
            if len(needs) > _FEW_CLASSES:
                need = first_need(attacks.attack_strip(who.attack_bonus, rules))
                rolls = f"AC {need.armour_class_text} on {need.roll_text}, 1 more for each better"
            specials = [(power, how_it_lands(power, rolls)) for power in who.specials]
            entries.append(Entry(unit, extras(who, rules), specials))
        yield Side(team.label, key, entries)


def _saves(units: Sequence[Unit]) -> Saves:
    alike: dict[tuple[str, tuple[int, ...]], list[str]] = {}
    for unit in units:
        rolls = tuple(save.roll.value for save in unit.first.saves)
        alike.setdefault((unit.first.side, rolls), []).append(unit.short_name)
    foes = [names for (side, _), names in alike.items() if side == "foes"]
    if len(foes) == 1 and len(foes[0]) > 1:
        foes[0][:] = ["All foes"]
    return [(run_together(names), rolls) for (_, rolls), names in alike.items()]


def _widths(classes: int, layout: Layout) -> Iterator[tuple[int, int]]:
    """The ways to part the page: hit points to a line, and letters for a name and its weapon."""
    letters = min(37, 54 - 3 * classes)
    if classes <= _FEW_CLASSES + 2 or layout == "spread":
        yield _WIDE, max(letters, 20)
    if classes > _FEW_CLASSES and layout != "spread":
        yield _NARROW, max(letters + 10, 20)


def _entry_sizes(
    sides: Sequence[Side], per_line: int, layout: Layout, large: bool = False
) -> Iterator[Size]:
    run_on, beside = layout == "packed", _sets_beside(layout, per_line)
    for side in sides:
        for index, entry in enumerate(side.entries):
            more = entry.extras
            paragraphs = (
                (entry.notes, *chain(*more.facts)),
                (*more.counted, *chain(*more.off)),
                *((one.name, "   " * one.uses, lands, one.text) for one, lands in entry.specials),
            )
            parted = [tuple(chain(*paragraphs))] if run_on else paragraphs
            words = sum(text_height(*texts, letters=per_line * 7 // 2) for texts in parted)
            size = tracks_size(entry.unit, per_line, _MOST_BOXES, beside, large)
            size += Size(words * 1.08)
            yield size if index else size + HEADING


def _sets_beside(layout: Layout, per_line: int) -> bool:
    return layout in ("close", "closest", "packed") and per_line == _WIDE


def _room(fight: Fight, layout: Layout) -> float:
    """The height of the columns, under the notes and above the rules."""
    notes = sum(1.2 * text_height(line, letters=135) for line in fight.notes.splitlines())
    if layout == "packed":
        return _ROOM - notes + 9
    worded = (rule for rule in fight.rules.house_rules if _are_short(fight.rules.house_rules))
    house = sum(text_height(rule, letters=140) + 0.7 for rule in worded)
    house = house or 4 * bool(fight.rules.house_rules)
    return _ROOM - notes - house - 7.5 * fight.rules.packets.engagement


def _are_short(house_rules: Sequence[str]) -> bool:
    return sum(map(len, house_rules)) <= _SHORT_RULES
