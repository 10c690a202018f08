"""Shares the awards of an evening among a party: each is for everyone, or for `NAME=`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sheets.core.evening import Evening
from sheets.core.loaded import LoadedCharacter
from sheets.core.names import fold, listed_few, quoted, unknown
from sheets.core.problems import refusal

Awards = str | int | Iterable[str | int]


def shared_out(
    party: Sequence[LoadedCharacter],
    *,
    xp: Awards,
    money: Awards,
    hit_points: Awards,
    raises: Awards,
) -> list[Evening]:
    """Each character's evening. An award by name stands in place of the one for everyone."""
    points, coins = (_one_each(party, *award) for award in (("--xp", xp), ("--money", money)))
    rolls = _one_each(party, "--hit-points", hit_points, personal=True)
    traits = _by_name(party, "--raise", raises, personal=True)
    return [
        Evening(points[n], coins[n], hit_points=rolls[n], raises=tuple(traits[n]))
        for n in range(len(party))
    ]


def _one_each(
    party: Sequence[LoadedCharacter], option: str, awards: Awards, personal: bool = False
) -> list[str]:
    shares = _by_name(party, option, awards, personal)
    for one, share in zip(party, shares, strict=True):
        if len(share) > 1:
            raise refusal(f"{option} is given twice for {one.name}: give it once, added up")
    return [share[0] if share else "" for share in shares]


def _by_name(
    party: Sequence[LoadedCharacter], option: str, awards: Awards, personal: bool
) -> list[list[str]]:
    """A `personal` award, such as a roll, needs a name if there are several characters."""
    for_all: list[str] = []
    own: list[list[str]] = [[] for _ in party]
    for award in map(str, [awards] if isinstance(awards, str | int) else awards):
        name, _, value = (part.strip() for part in award.rpartition("="))
        if not value:
            raise refusal(f"{option} {quoted(award)} has no value: give one, or leave it out")
        if name:
            own[_whose(name, party, option)].append(value)
        elif personal and len(party) > 1:
            example = f"{party[0].name.split()[0]}={value}"
            raise refusal(f"{option} is for one character: say whose, as in {option} {example}")
        else:
            for_all.append(value)
    return [share or for_all for share in own]


def _whose(typed: str, party: Sequence[LoadedCharacter], option: str) -> int:
    """By a character's whole name, the name of their file, or one word of their name."""
    levels = (
        [[one.name] for one in party],
        [[Path(one.place.file).stem] for one in party],
        [one.name.split() for one in party],
    )
    for spellings in levels:
        found = [n for n, names in enumerate(spellings) if fold(typed) in map(fold, names)]
        if len(found) == 1:
            return found[0]
        if found:
            whom = listed_few([party[n].name for n in found])
            raise refusal(f"{option}: {quoted(typed)} could be {whom}: advance them one at a time")
    raise refusal(f"{option}: {unknown('character', typed, [one.name for one in party])}")
