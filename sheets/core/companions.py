"""What an owner's sheet says of a companion, in every system."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from sheets.core.file_models import Character

if TYPE_CHECKING:  # `show` starts sooner without it
    from sheets.core.card import Boxes


@dataclass(frozen=True)
class Figure:
    label: str
    value: str


@dataclass(frozen=True)
class Companion:
    name: str
    kind: str
    figures: tuple[Figure, ...]
    health: tuple["Boxes", ...]
    # Attacks, what it carries, conditions and notes: each is a label and its words.
    lines: tuple[Figure, ...]
    # The field of the owner that ticks in `health` stand for.
    saves: str = ""


def described(owner: Character, describe: Callable[[Any], Companion]) -> list[Companion]:
    """Each companion, and theirs. Several of a kind share a block, and get boxes on their cards."""
    blocks = []
    for member in owner.followers():
        block = describe(member.who)
        if conditions := ", ".join(member.who.conditions):
            block = replace(block, lines=(Figure("Now", conditions), *block.lines))
        if member.owner != owner.name:
            block = replace(block, kind=f"{member.owner}’s {block.kind}".strip())
        own = [n for n, one in enumerate(owner.companions) if one.who is member.who]
        if member.count > 1:
            block = replace(block, name=f"{block.name} × {member.count}", health=())
        elif own:
            block = replace(block, saves=f"companions.{own[0]}.wounds")
        blocks.append(block)
    return blocks
