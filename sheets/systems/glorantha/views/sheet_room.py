"""Judges how full each side of a sheet will be, so that most sheets are laid out only once.

The judgement decides only where to begin. A side that still runs over is set more tightly.
"""

from sheets.systems.glorantha.rules.derive import Derived

_FRONTS = ("roomy", "close", "tight")
# The lines that each front holds below the shields, in its wide column and in its narrow one.
_LINES = ((9, 11), (11, 17))
_LETTERS_IN_LINE = 80


def fronts(derived: Derived, supplies: int, fields: int) -> tuple[str, ...]:
    """The ways to set the front that are worth trying. `fields` are lines that a form adds."""
    buffs = sum(
        1 + len(f"{buff.name}{buff.effect}{buff.gives}{buff.notes}") // _LETTERS_IN_LINE
        for buff in derived.buffs
    )
    fighting = len(derived.weapons) + buffs + bool(buffs) * 2 + -(-supplies // 2)
    fighting += max(fields, bool(derived.conditions))
    spells = (*derived.spirit_magic, *derived.rune_magic)
    magic = len(derived.runes) + sum(1 + bool(spell.notes) for spell in spells)
    first = sum(fighting > wide or magic > narrow for wide, narrow in _LINES)
    # Moving the spells is no help if it is the weapons and buffs that run over.
    return (*_FRONTS[first:], *["spells overleaf"] * (magic > min(fighting, _LINES[-1][1])))
