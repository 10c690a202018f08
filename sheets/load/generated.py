"""Makes characters from a seed."""

from collections.abc import Iterator, Mapping
from itertools import count as counting
from pathlib import Path
from random import Random
from typing import Any

from sheets.core import limits
from sheets.core.loaded import LoadedCharacter, LoadedRules
from sheets.core.names import fold
from sheets.core.problems import Place, refusal
from sheets.core.tree import Fields, placed
from sheets.load.characters import load_character

_TRIES_FOR_A_NEW_NAME = 20


def generate_characters(
    rules: LoadedRules,
    seed: int | str,
    count: int,
    kind: str | None = None,
    level: int = 1,
    party: bool = False,
    given: Mapping[str, Any] | None = None,
) -> list[LoadedCharacter]:
    """Legal characters with distinct names. A larger count begins with the same characters.

    `party` takes the kinds in the system's balanced order; otherwise each is `kind`, or random.
    `given` is what the player has already: see `System.complete`.
    """
    if not 1 <= count <= limits.GENERATED:
        raise refusal(f"{count:,} is out of range: make 1 to {limits.GENERATED:,} characters")
    kinds = rules.system.kinds(rules.rules)
    if not kinds:
        raise refusal(f"the ruleset '{rules.name}' has no kinds of character to make: add one")
    taken: set[str] = set()
    characters = []
    for index in range(count):
        # Text seeds are hashed with SHA-512, so they give the same stream in every process.
        random = Random(f"{seed}/{index}")
        wanted = kind or (
            kinds[index % len(kinds)] if party else "" if given else random.choice(kinds)
        )
        offers = _offers(rules, random, wanted, level, given)
        fields = next(offer for offer in offers if fold(offer["name"]) not in taken)
        taken.add(fold(fields["name"]))
        node: Fields = placed({"system": rules.system.name} | fields, Place("generated"))
        characters.append(load_character(node, Path("generated"), rules=rules))
    return characters


def _offers(
    rules: LoadedRules, random: Random, kind: str, level: int, given: Mapping[str, Any] | None
) -> Iterator[dict[str, Any]]:
    """Fresh characters, and then the last of them under numbered names."""
    for _ in range(_TRIES_FOR_A_NEW_NAME):
        try:
            if given:
                fields = rules.system.complete(rules.rules, random, kind, level, given)
            else:
                fields = rules.system.generate(rules.rules, random, kind, level)
        except ValueError as error:
            raise refusal(str(error)) from error
        yield fields
    for number in counting(2):
        yield fields | {"name": f"{fields['name']} {number}"}
