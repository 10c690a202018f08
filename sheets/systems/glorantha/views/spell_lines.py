"""Gathers all that a sheet says of each spell, so that it stands in one place."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheets.core.names import fold
from sheets.systems.glorantha.rules.character.trait_groups import TraitLine
from sheets.systems.glorantha.rules.combat.buff_effects import BuffLine
from sheets.systems.glorantha.views.descriptions import SpellEntry


class SpellLine(NamedTuple):
    trait: TraitLine
    # What the ruleset says of it, and the dice that it adds while it lasts.
    entry: SpellEntry | None
    buff: BuffLine | None


class Magic(NamedTuple):
    spirit: tuple[SpellLine, ...]
    rune: tuple[SpellLine, ...]
    # Those that are no spell of the character's own.
    other_buffs: tuple[BuffLine, ...]


def magic(
    spirit: Iterable[TraitLine],
    rune: Iterable[TraitLine],
    book: Sequence[SpellEntry],
    buffs: Iterable[BuffLine],
) -> Magic:
    left = list(buffs)

    def line(trait: TraitLine, kind: str) -> SpellLine:
        name = fold(trait.name)
        entry = next((one for one in book if (fold(one.name), one.kind) == (name, kind)), None)
        buff = next((one for one in left if fold(one.name) == name), None)
        if buff:
            left.remove(buff)
        return SpellLine(trait, entry, buff)

    spirit_lines = tuple(line(trait, "spirit") for trait in spirit)
    rune_lines = tuple(line(trait, "rune") for trait in rune)
    return Magic(spirit_lines, rune_lines, tuple(left))
