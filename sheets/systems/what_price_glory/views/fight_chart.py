"""A fight, arranged for its page: the steps to read down, and the combatants to mark off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, get_args

from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.rules.combat import attacks
from sheets.systems.what_price_glory.rules.fight import Fight
from sheets.systems.what_price_glory.rules.foe_figures import Power
from sheets.systems.what_price_glory.views.fight_columns import (
    HEADING,
    ROW,
    Columns,
    share,
    steps_height,
    text_height,
    tracks_height,
)
from sheets.systems.what_price_glory.views.fight_steps import Steps, Unit, steps_of, units_of
from sheets.systems.what_price_glory.views.fighter_words import (
    Extras,
    extras,
    how_it_lands,
    top_faces,
)

# From the fullest to the tightest. After `full`, characters' long lists of spells are left to their
# sheets, and `packed` leaves the general rules to the screen. `spread` takes more than one side.
Layout = Literal["full", "roomy", "close", "packed", "spread"]
_LAYOUTS: tuple[Layout, ...] = get_args(Layout)
# The names of those on one side who have the same saves, and the rolls.
Saves = list[tuple[str, tuple[int, ...]]]

# A longer part of a track is a line on which to write the total.
_MOST_BOXES = 100
# Longer house rules are left to the rules summary.
_SHORT_RULES = 400
# With more armour classes than these, the steps take width from the tracks, and then all of it.
_FEW_CLASSES, _MOST_BESIDE = 7, 10
# The rough height, in millimetres, past which a layout is not worth trying.
_TALLEST = {"full": 175, "roomy": 195, "close": 235, "packed": 260}


@dataclass(frozen=True)
class Entry:
    """A unit's place among the combatants."""

    unit: Unit
    extras: Extras
    # Each with what is rolled for it.
    specials: list[tuple[Power, str]]


@dataclass(frozen=True)
class Side:
    label: str
    key: str
    entries: list[Entry]


@dataclass(frozen=True)
class FightChart:
    """All that the fight page prints. Templates get it as `fight.chart`."""

    layout: Layout
    # Every armour class in the fight, worst first.
    classes: list[str]
    # Whether they leave the combatants a narrow column, and how many hit points a line of it has.
    narrow: bool
    per_line: int
    steps: Steps
    sides: list[Side]
    saves: Saves
    left: Columns
    top_faces: str
    has_house_rules: bool
    # What the foes that state their XP are worth together, and whether they all do.
    xp: int | None
    xp_is_whole: bool
    most_boxes: int = _MOST_BOXES


def chart(fight: Fight, wanted: Layout) -> FightChart:
    """The layout is the one wanted, or a later one if that plainly cannot hold the fight."""
    rules = fight.rules
    units = sorted(units_of(fight.combatants), key=lambda unit: unit.first.side != "party")
    worn = {one.armour_class.value for one in fight.combatants}
    classes = sorted(worn.union(t.armour_class for team in fight.teams for t in team.targets))[::-1]
    sides, saves = list(_sides(fight, units)), _saves(units)
    for layout in _LAYOUTS[_LAYOUTS.index(wanted) :]:
        narrow = len(classes) > _FEW_CLASSES and layout != "spread"
        per_line = 15 if narrow else 20
        steps = steps_of(units, classes, rules, brief=layout not in ("full", "spread"))
        columns = _columns(fight, steps, sides, saves, per_line, brief=layout == "packed")
        height = columns.height + text_height(fight.notes, letters=135)
        if len(classes) <= _MOST_BESIDE and height <= _TALLEST.get(layout, height):
            break
    worth = [one.xp for one in fight.combatants if one.side == "foes"]
    stated = [xp for xp in worth if xp is not None]
    return FightChart(
        layout=layout,
        classes=[class_text(n, rules) for n in classes],
        narrow=narrow,
        per_line=per_line,
        steps=steps,
        sides=sides,
        saves=saves,
        left=Columns() if layout == "spread" else columns,
        top_faces=top_faces((one for one in fight.combatants if one.derived), rules),
        has_house_rules=layout != "packed" and sum(map(len, rules.house_rules)) <= _SHORT_RULES,
        xp=sum(stated) if stated else None,
        xp_is_whole=stated == worth,
    )


def _sides(fight: Fight, units: Sequence[Unit]) -> Iterator[Side]:
    for team in fight.teams:
        key, entries = team.entries[0].fighter.side, []
        for unit in (unit for unit in units if unit.first.side == key):
            who = unit.first
            needs = (
                attacks.needed(who.attack_bonus, t.armour_class, fight.rules) for t in team.targets
            )
            rolls = ", ".join(f"AC {n.armour_class_text} on {n.roll_text}" for n in needs)
            specials = [(power, how_it_lands(power, rolls)) for power in who.specials]
            entries.append(Entry(unit, extras(who, fight.rules), specials))
        yield Side(team.label, key, entries)


def _saves(units: Sequence[Unit]) -> Saves:
    alike: dict[tuple[str, tuple[int, ...]], list[str]] = {}
    for unit in units:
        rolls = tuple(save.roll.value for save in unit.first.saves)
        alike.setdefault((unit.first.side, rolls), []).append(unit.short_name)
    return [(", ".join(names), rolls) for (_, rolls), names in alike.items()]


def _columns(
    fight: Fight, steps: Steps, sides: Sequence[Side], saves: Saves, per_line: int, brief: bool
) -> Columns:
    entries = []
    for side in sides:
        for index, entry in enumerate(side.entries):
            who, more = entry.unit.first, entry.extras
            paragraphs = (
                (who.notes, *chain(*more.facts)),
                (*more.counted, *chain(*more.off)),
                *(
                    (power.name, "box" * power.uses, lands, power.text)
                    for power, lands in entry.specials
                ),
            )
            words = sum(text_height(*texts, letters=per_line * 18 // 5) for texts in paragraphs)
            tracks = tracks_height(entry.unit, per_line, _MOST_BOXES)
            entries.append(HEADING * (index == 0) + tracks + words)
    table = HEADING + ROW + sum(0.3 + text_height(names, letters=32) for names, _ in saves)
    reminders = HEADING + ROW * (3 if brief else 8)
    if not brief:
        reminders += 4 * ROW * fight.rules.packets.engagement
    return share(steps_height(steps), entries, table, reminders)
