"""Finds what a user's templates leave out, such as wounds on a sheet from an earlier release.

What has a name is looked for by it. For anything else the page is filled again without it: if that
changes our page and not the user's, then theirs does not show it, in words or in marks.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from html import unescape
from typing import Any, TypeVar

from sheets.core.file_models import Creature
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.names import fold
from sheets.core.problems import Finding, Problem
from sheets.core.tree import located

L = TypeVar("L", bound=Loaded)
C = TypeVar("C", bound=Creature)
# Fills the page for these subjects, and gives its HTML.
Filler = Callable[[Sequence[L]], str]

_OF_CREATURES = (
    *("wounds", "quintessence_spent", "conditions", "companions"),
    *("log", "bank", "buffs", "features", "specials"),
)


def omissions(subjects: Sequence[L], theirs: Filler[L], ours: Filler[L]) -> Iterator[Problem]:
    their_page, our_page = theirs(subjects), ours(subjects)
    if their_page == our_page:
        return
    for field in (*_OF_CREATURES, "tables"):
        without = [_without(one, field) for one in subjects]
        holders = [one for one, less in zip(subjects, without, strict=True) if one != less]
        if not holders:
            continue
        if names := [name for one in holders for name in _names(one, field)]:
            left_out = any(_has(our_page, name) and not _has(their_page, name) for name in names)
        else:
            left_out = theirs(without) == their_page and ours(without) != our_page
        if left_out:
            message = (
                f"your templates leave out `{field}`, which ours print: "
                "compare them with those that `sheets templates DIR` copies out"
            )
            yield from (located(Finding((field,), message, True), _source(one)) for one in holders)


def _source(one: Loaded) -> Any:
    return one.sources[0] if one.sources else None


def _has(page: str, name: str) -> bool:
    return fold(name) in fold(unescape(page))


def _names(one: Loaded, field: str) -> list[str]:
    if isinstance(one, LoadedCharacter) and field == "companions":
        return [member.who.name for member in one.character.followers()]
    if isinstance(one, LoadedCharacter) and field in ("buffs", "features"):
        return [item.name for item in getattr(one.character, field) if hasattr(item, "name")]
    return list(one.rules.tables_for()) if field == "tables" else []


def _without(one: L, field: str) -> L:
    if isinstance(one, LoadedCharacter):
        return replace(one, character=_emptied(one.character, field))
    if isinstance(one, LoadedEncounter):
        members = (replace(each, who=_emptied(each.who, field)) for each in one.encounter.members)
        return replace(one, encounter=replace(one.encounter, members=tuple(members)))
    if field == "tables" and one.rules.tables_for():
        return replace(one, rules=one.rules.model_copy(update={field: {}}))
    return one


def _emptied(who: C, field: str) -> C:
    declared = type(who).model_fields.get(field)
    if field not in _OF_CREATURES or declared is None or declared.is_required():
        return who
    empty = declared.get_default(call_default_factory=True)
    return who if getattr(who, field) == empty else who.model_copy(update={field: empty})
