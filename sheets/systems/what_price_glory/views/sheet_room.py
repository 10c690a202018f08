"""Judges how full a sheet's front will be, so that most sheets are laid out only once.

The heights are rough, in millimetres. They decide only where to begin: a front that still runs over
is set more tightly.
"""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from sheets.core.items.supplies import Supply
from sheets.systems.what_price_glory.rules.character.magic import SpellBook
from sheets.systems.what_price_glory.rules.derive import Derived

# What is left under a usual damage track, and the parts that share it.
_ROOM = 148.5
_HEADING, _TURNING, _WEAPON, _ROW, _LINE = 10, 25, 8, 6.2, 3.7
_FEW_WEAPONS = 3
_HEXES_IN_LINE = 15
_MOST_LISTED = 9


class Front(NamedTuple):
    # Whether each slot has a line that says what its spell does. If not, a spell book does.
    lists_spells: bool
    # The free rows under the weapons.
    spare_weapons: int


def front(you: Derived, supplies: Sequence[Supply], others: Iterable[str]) -> Front:
    """`others` are the words of buffs, features and companions."""
    room = _ROOM - (_HEADING + 20 + _WEAPON * len(you.weapons)) - _TURNING * bool(you.turning)
    # The rule for several damage dice takes a second line, and their weapon a note.
    room -= 1.5 * _LINE * any(line.dice.value > 1 for line in you.weapons)
    room -= _WEAPON * (len(you.track[0].marks) > _HEXES_IN_LINE)
    room -= _HEADING + _ROW * (1 + ceil(sum(1 + (one.boxes > 10) for one in supplies) / 2))
    room -= sum(_HEADING + _LINE * ceil(len(words) / 90) for words in others)
    book = you.spells
    listed = _listed_height(book)
    lists = _can_be_listed(book) and listed <= room
    slots = _HEADING + _ROW * (1 + sum(ceil(len(row.slots) / 4) for row in book.rows))
    room -= listed if lists else slots * book.casts
    wanted = max(_FEW_WEAPONS - len(you.weapons), len(you.weapons) < 5)
    return Front(lists, max(0, min(wanted, int(room // _WEAPON))))


def _can_be_listed(book: SpellBook) -> bool:
    """Every spell must have a slot, and only one description."""
    names = [spell.name for spell in book.known]
    slots = sum(len(row.slots) for row in book.rows)
    is_whole = all(spell.prepared for spell in book.known) and len(set(names)) == len(names)
    return is_whole and bool(names) and slots <= _MOST_LISTED and all(r.count for r in book.rows)


def _listed_height(book: SpellBook) -> float:
    slots = sum(len(row.slots) for row in book.rows)
    # The readied spell has a second line in any case.
    lines = sum(
        max((len(spell.text) - len(spell.name)) // 66, spell.name == book.readied)
        for spell in book.known
    )
    return _HEADING + _ROW * slots + _LINE * (lines + book.can_ready)
