"""What `--pencil` prints: everyone unhurt, so that wounds can be marked by hand."""

from dataclasses import replace
from typing import TypeVar

from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter

L = TypeVar("L", bound=Loaded)


def as_printed(one: L, pencil: bool) -> L:
    if pencil and isinstance(one, LoadedCharacter):
        return replace(one, character=one.character.without_wounds())
    if pencil and isinstance(one, LoadedEncounter):
        return replace(one, encounter=one.encounter.without_wounds())
    return one
