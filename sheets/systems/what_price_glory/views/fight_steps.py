"""Lists who does what in each step of a sequence, as the fight page prints it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from sheets.systems.what_price_glory.model.foe import BANDS
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import encumbrance
from sheets.systems.what_price_glory.rules.character.advancement import Turn
from sheets.systems.what_price_glory.rules.combat import attacks
from sheets.systems.what_price_glory.rules.combatant import Fighter
from sheets.systems.what_price_glory.views.fighter_words import (
    castings,
    damage_words,
    run_together,
    short_name,
    turning_words,
)

_THROWN, _READIED = ", thrown", " (readied)"
# A longer list of a character's spells may be left to the sheet.
_FEW_SPELLS = 8
# More copies than this have their hit points set closer.
_FEW_COPIES = 4
# A monster's `of the Marsh` may be what tells it apart, so only a longer name loses it.
_LONG_NAME = 24


@dataclass(frozen=True)
class Unit:
    """One combatant, or copies that differ only in their number and hit points."""

    fighters: tuple[Fighter, ...]
    # `Orc 1–3`, and `Brenna` for `Brenna of the Fens` where that can be nobody else.
    name: str
    short_name: str

    @property
    def first(self) -> Fighter:
        return self.fighters[0]

    @property
    def is_many(self) -> bool:
        return len(self.fighters) > _FEW_COPIES

    @property
    def is_slight(self) -> bool:
        """Whether it is one monster whose hit points have room beside its name."""
        who = self.first
        words = self.name + who.description
        more = who.derived or who.conditions or who.leader or who.owner or who.rolled
        short = len(words) <= 20 and words.isascii() and self.name[1:].islower()
        return short and not (more or self.fighters[1:]) and who.hit_points.value <= 8

    @property
    def abreast(self) -> int:
        """How many of its copies have room for their hit points on one line."""
        longest = max(one.hit_points.value for one in self.fighters)
        if not self.is_many:
            return 2 if longest <= 7 else 1
        return 3 if longest <= 5 else 2 if longest <= 10 else 1


@dataclass(frozen=True)
class Deed:
    """A line of a step: what one unit may do there, and when."""

    unit: Unit
    # The weapon's rank, or a Dexterity band where that alone decides. Empty with Initiative off.
    order: str
    what: str
    notes: str = ""
    in_hand: bool = True
    damage: str = ""
    # The roll needed against each armour class of the page.
    rolls: tuple[str, ...] = ()
    turning: str = ""
    # The spells of `what`, each with its castings and whether it is readied, and its items. They
    # are empty if some are left out.
    uses: tuple[tuple[str, int, bool], ...] = ()
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Steps:
    """Weapons in hand come first. With the Combat Sequence off, `melee` has every attack."""

    missiles: list[Deed]
    movement: list[Deed]
    melee: list[Deed]
    magic: list[Deed]


def units_of(fighters: Sequence[Fighter]) -> list[Unit]:
    # Copies of one entry share the very same weapons. A character's track needs its own place.
    runs = groupby(fighters, lambda one: one.name if one.derived else id(one.weapons))
    groups = [tuple(run) for _, run in runs]
    names = [run_together([one.name for one in group]) for group in groups]
    units = []
    for group, name in zip(groups, names, strict=True):
        may_shorten = group[0].derived or (len(group) == 1 and len(name) > _LONG_NAME)
        units.append(Unit(group, name, short_name(name, names) if may_shorten else name))
    return units


def steps_of(units: Sequence[Unit], classes: Sequence[int], rules: Rules, brief: bool) -> Steps:
    """`units` has the party first, which is then the order of ties and of Initiative off."""
    uses = [(line, _attack(u, line, classes, rules)) for u in units for line in u.first.weapons]
    uses.sort(key=lambda use: (not use[1].in_hand, use[0].rank or 0))
    apart = rules.packets.sequence
    in_turn = sorted(units, key=lambda unit: _unarmed_order(unit.first, rules)[0])
    return Steps(
        missiles=[deed for line, deed in uses if line.missile and apart],
        movement=[_move(unit, rules) for unit in in_turn],
        melee=[deed for line, deed in uses if not (line.missile and apart)],
        magic=list(_magic(in_turn, rules, brief)),
    )


def _attack(unit: Unit, line: attacks.WeaponLine, classes: Sequence[int], rules: Rules) -> Deed:
    weapon, held = line.short_name.removesuffix(_THROWN), unit.first.in_use
    # The use as a missile follows the same weapon's use in melee.
    is_held = line in held or (weapon != line.short_name and weapon == held[0].short_name)
    return Deed(
        unit,
        order=str(line.rank or ""),
        what=weapon if rules.packets.sequence else line.short_name,
        notes=line.notes,
        in_hand=is_held,
        damage=damage_words(line),
        rolls=tuple(attacks.needed(line.bonus.value, n, rules).roll_text for n in classes),
    )


def _unarmed_order(fighter: Fighter, rules: Rules) -> tuple[int, str]:
    """Its place in Movement and Magic, and that place in print."""
    rank = fighter.weapons[0].rank
    if rank is None:
        return 0, ""
    if rules.initiative.move_and_magic_by == "weapon":
        return rank, str(rank)
    return BANDS.index(fighter.band), fighter.band.title()


def _move(unit: Unit, rules: Rules) -> Deed:
    who = unit.first
    rate = who.combat_move if rules.packets.sequence else who.move
    what = "" if rate is None else f"{rate} ft" if rules.packets.sequence else str(rate)
    others = encumbrance.with_feet(who.other_moves, rules)
    others = re.sub(r"\d+ \((\d+ ft)\)", r"\1", others)
    return Deed(unit, _unarmed_order(who, rules)[1], what, others)


def _magic(units: Sequence[Unit], rules: Rules, brief: bool) -> Iterator[Deed]:
    for unit in units:
        who = unit.first
        deed = Deed(unit, _unarmed_order(who, rules)[1], _spell_list(who.magic))
        spells = (castings(name) for name in who.magic if name not in who.items)
        uses = ((name.removesuffix(_READIED), n, name.endswith(_READIED)) for name, n in spells)
        items = tuple(name for name in who.magic if name in who.items)
        deed = replace(deed, uses=tuple(uses), items=items)
        if brief and who.derived and len(who.magic) > _FEW_SPELLS:
            what = f"{who.magic[0]}, and {len(who.magic) - 1} more on the sheet"
            deed = replace(deed, what=what, uses=(), items=())
        if who.derived and who.derived.turning:
            moved = f" (in {rules.turning.step.title()}‡)" * (rules.turning.step != "magic")
            deed = replace(deed, turning=_turning(who.derived.turning, units) + moved)
        if deed.what or deed.turning:
            yield deed


def _turning(turns: Sequence[Turn], units: Sequence[Unit]) -> str:
    """For the undead that the fight names, or for all if it names none that can be turned."""
    named = " ".join(f"{unit.name} {unit.first.description}" for unit in units).lower()
    present = [turn for turn in turns if turn.undead.lower() in named]
    return turning_words(present) or turning_words(turns)


def _spell_list(magic: Sequence[str]) -> str:
    """`Sleep (readied), Sleep` would look like a slip."""
    again = {name.removesuffix(_READIED) for name in magic if name.endswith(_READIED)}
    return ", ".join("another " * (name in again) + name for name in magic)
