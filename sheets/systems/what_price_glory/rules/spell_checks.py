"""Checks the spells that a character lists."""

from collections.abc import Iterator

from sheets.core.items.checks import unused_in
from sheets.core.items.notation import meaning_of
from sheets.core.names import fold, match, mistyped, nearest, quoted
from sheets.core.problems import FieldPath
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.model.spell import Spell
from sheets.systems.what_price_glory.rules.character import magic


def spell_warnings(character: Character, rules: Rules) -> Iterator[tuple[FieldPath, str]]:
    if not character.spells and not character.readied_spell:
        return
    book = magic.spell_book(character, rules)
    own = [name for entry in character.classes for name in rules.classes[entry].spells]
    unplaced = {spell.name for spell in book.other}
    for index, spell in enumerate(character.spells):
        for unused in unused_in(spell.notes):
            is_readied = fold(spell.name) == fold(character.readied_spell)
            if unused.kind != "dice" and meaning_of(unused.text) and not is_readied:
                advice = "listed spells fill the slots in order, and `readied_spell` readies one"
                yield ("spells", index), unused.warning(advice)
        if spell.name in unplaced:
            yield ("spells", index), _why_apart(spell, own, book.casts, rules)
        elif meant := _slip_for(spell, [*own, *rules.spells]):
            message = (
                f"{quoted(spell.name)} is taken as a spell of your own: did you mean "
                f"{quoted(meant)}? If not, give it a `text`"
            )
            yield ("spells", index), message
    readied, listed = character.readied_spell, [spell.name for spell in character.spells]
    if readied and not book.casts:
        yield ("readied_spell",), "a character with no spell slots cannot ready one: remove it"
    elif readied and listed and fold(readied) not in map(fold, listed):
        guess = nearest(readied, listed)
        advice = f"did you mean {quoted(guess)}?" if guess else "add it there"
        yield ("readied_spell",), f"{quoted(readied)} is not among `spells`: {advice}"


def _why_apart(spell: Spell, own: list[str], casts: bool, rules: Rules) -> str:
    known = [*own, *rules.spells]
    if not match(spell.name, known):
        guess = _slip_for(spell, known) if spell.level else nearest(spell.name, known, 0.8)
        if guess:
            return f"unknown spell {quoted(spell.name)}: did you mean {quoted(guess)}?"
    if spell.level or match(spell.name, own) or not casts:
        return f"there is no slot for {quoted(spell.name)}, so it is listed apart: check it"
    return (
        f"{quoted(spell.name)} is not on the class's list, so it is listed apart: "
        "add its level, as in `NAME (level 2)`"
    )


def _slip_for(spell: Spell, known: list[str]) -> str | None:
    return None if spell.text or match(spell.name, known) else mistyped(spell.name, known)
