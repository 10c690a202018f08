"""Who is in a fight, whatever the system."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from sheets.core.file_models import Character, Member, Side

__all__ = ["Combatant", "Encounter", "Member", "Side", "numbered", "with_companions"]


@dataclass(frozen=True)
class Combatant:
    """One copy of a member. `name` is unique in the fight; `copy` counts from 0."""

    name: str
    member: Member
    copy: int


@dataclass(frozen=True)
class Encounter:
    """Companions need not be given: each joins `members`, after its owner."""

    name: str
    members: tuple[Member, ...]
    seed: int = 0
    notes: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "members", with_companions(self.members))

    def without_wounds(self) -> Self:
        return replace(self, members=tuple(member.without_wounds() for member in self.members))

    def combatants(self) -> list[Combatant]:
        copies = [(member, copy) for member in self.members for copy in range(member.count)]
        names = numbered([member.who.name for member, _ in copies])
        return [Combatant(name, *copy) for name, copy in zip(names, copies, strict=True)]


def with_companions(members: Sequence[Member]) -> tuple[Member, ...]:
    """Each member, then its companions, but for a character who is there in their own right."""
    listed = [member for member in members if not member.owner]
    present = [member.who for member in listed if isinstance(member.who, Character)]
    result: list[Member] = []
    for member in listed:
        result.append(member)
        if isinstance(member.who, Character):
            result += (
                replace(one, side=member.side, count=one.count * member.count)
                for one in member.who.followers(besides=present)
            )
    return tuple(result)


def numbered(names: Sequence[str]) -> list[str]:
    """Names that occur more than once become `Orc 1`, `Orc 2`, skipping any that are taken."""
    counts = Counter(names)
    taken = {name for name in names if counts[name] == 1}
    last: Counter[str] = Counter()
    result = []
    for name in names:
        unique = name
        while counts[name] > 1 and (unique == name or unique in taken):
            last[name] += 1
            unique = f"{name} {last[name]}"
        taken.add(unique)
        result.append(unique)
    return result
