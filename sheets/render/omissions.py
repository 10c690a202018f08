"""Finds what a user's templates leave out, such as wounds on a sheet from an earlier release.

What has a name is looked for by it. For anything else the page is filled again without it: if that
changes our page and not the user's, then theirs does not show it, in words or in marks.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from html import unescape
from pathlib import Path
from typing import Any, TypeVar

from sheets.core.file_models import Creature
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.names import fold
from sheets.core.problems import Finding, Place, Problem
from sheets.core.tree import located
from sheets.render.templating import read_template

L = TypeVar("L", bound=Loaded)
C = TypeVar("C", bound=Creature)
# Fills the page for these subjects, and gives its HTML.
Filler = Callable[[Sequence[L]], str]

_OF_CREATURES = (
    *("wounds", "quintessence_spent", "conditions", "companions"),
    *("log", "bank", "buffs", "features", "specials"),
)
_OF_RULESETS = ("tables", "screen", "handout")


def omissions(subjects: Sequence[L], theirs: Filler[L], ours: Filler[L]) -> Iterator[Problem]:
    their_page, our_page = theirs(subjects), ours(subjects)
    if their_page == our_page:
        return
    for field in (*_OF_CREATURES, *_OF_RULESETS):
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


def unheeded_rules(one: Loaded, folder: Path, kind: str) -> Iterator[Problem]:
    """Warns of each template of this kind that prints a figure as it was before a house rule."""
    for rule, old, new in one.system.renamed_by_rules:
        files = sorted(folder.glob(f"{one.system.name}/{kind}*.html"))
        for file in files if one.rules.changed(rule) else ():
            if old in (text := read_template(file)) and new not in text:
                message = (
                    f"`{old}` does not follow the house rule `{rule}`: "
                    f"print `{new}`, and see docs/templates.md for the figures that go with it"
                )
                yield Problem(message, Place(str(file)), warning=True)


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
    if field in _OF_RULESETS and getattr(one.rules, field):
        empty = type(one.rules).model_fields[field].get_default(call_default_factory=True)
        return replace(one, rules=one.rules.model_copy(update={field: empty}))
    return one


def _emptied(who: C, field: str) -> C:
    declared = type(who).model_fields.get(field)
    if field not in _OF_CREATURES or declared is None or declared.is_required():
        return who
    empty = declared.get_default(call_default_factory=True)
    return who if getattr(who, field) == empty else who.model_copy(update={field: empty})
