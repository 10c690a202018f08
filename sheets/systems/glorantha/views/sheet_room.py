"""Judges how full the front of a sheet will be, so that most sheets are laid out only once.

The heights are rough, in millimetres. They decide only where to begin: a front that still runs over
is set more tightly.
"""

from math import ceil

from sheets.systems.glorantha.rules.combat.buff_effects import BuffLine
from sheets.systems.glorantha.rules.derive import Derived
from sheets.systems.glorantha.views.spell_lines import Magic, SpellLine

# The height that each front has for weapons and spells, besides their headings. The first two say
# what each spell does, and the first has lines to write on.
_ROOM = {"roomy": 60, "close": 61, "brief": 61, "tight": 80}
_DESCRIBING = ("roomy", "close")
_ROW, _LINE, _WEAPON = 5.1, 3.3, 5.8
_WIDE, _NARROW = 62, 44


def fronts(derived: Derived, magic: Magic, supplies: int, fields: int) -> tuple[str, ...]:
    """The ways to set the front that are worth trying. `fields` are lines that a form adds."""

    def height(name: str) -> float:
        describing, free = name in _DESCRIBING, name == "roomy" or fields > 0
        wide = _WEAPON * (len(derived.weapons) + ceil(supplies / 2))
        wide += _WEAPON * free * ((len(magic.spirit) < 3) + (len(derived.weapons) < 4))
        wide += sum(_spell_height(one, _WIDE, describing) for one in magic.spirit)
        wide += sum(_ROW + _LINE * (len(_buff_words(one)) // _WIDE) for one in magic.other_buffs)
        narrow = _WEAPON * (len(derived.runes) + 2 * bool(derived.rune_points) + 3 * free) + 15
        narrow += sum(_spell_height(one, _NARROW, describing) + _LINE for one in magic.rune)
        return max(wide, narrow) + _WEAPON * fields / 2 + _LINE * deeper

    # Long working under a shield pushes everything else down.
    deeper = max(0, max(len(pool.working) for pool in derived.pools.values()) // 15 - 2)
    fitting = (name for name, room in _ROOM.items() if height(name) <= room)
    first = list(_ROOM).index(next(fitting, "tight"))
    return (*list(_ROOM)[first:], *["spells overleaf"] * bool(magic.spirit or magic.rune))


def _spell_height(line: SpellLine, letters: int, describing: bool) -> float:
    words = line.trait.notes + (_buff_words(line.buff) if line.buff else "")
    if describing and line.entry:
        words += line.entry.range + line.entry.duration + line.entry.text
    return _ROW + _LINE * (len(words) // letters)


def _buff_words(buff: BuffLine) -> str:
    return f"{buff.effect} Gives you {buff.gives} {buff.notes}"
