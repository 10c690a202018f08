"""Reads a filled form's health track and dots."""

from collections.abc import Sequence
from typing import Any

from sheets.core.names import match
from sheets.core.saving.draft import Draft
from sheets.core.saving.form import Entry, Ticked, Typed
from sheets.core.saving.shared_fields import read_companions
from sheets.systems.glorantha.model.character import RATED, Character
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.traits import (
    Described,
    Rated,
    Spell,
    Trait,
    split_entry,
    typed_traits,
)

OwnDraft = Draft[Rules, Character]
_MODELS: dict[str, type[Rated]] = {
    **dict.fromkeys(RATED, Rated),
    **dict.fromkeys(("backgrounds", "racial_abilities"), Described),
    **dict.fromkeys(("spirit_magic", "rune_magic"), Spell),
    **dict.fromkeys(("attributes", "abilities"), Trait),
}


def read_form(draft: OwnDraft) -> None:
    _read_wounds(draft)
    for entry in (entry for entry in draft.take("essence", "willpower") if entry.changed):
        if isinstance(entry, Ticked):
            _warn_of_gap(draft, entry, entry.saves.capitalize())
        draft.put(entry, **{entry.saves: entry.count if isinstance(entry, Ticked) else entry.text})
    for group in _MODELS:
        _read_traits(draft, group, draft.take(group))
    read_companions(draft, lambda boxes, _: _wounds(boxes.count, boxes.starred))


def _read_wounds(draft: OwnDraft) -> None:
    """The ticks count the levels lost, and a number beside them says how many are aggravated."""
    entries = draft.take("wounds")
    boxes = next((entry for entry in entries if isinstance(entry, Ticked)), None)
    lost, aggravated = (boxes.count, boxes.starred) if boxes else (0, 0)
    cause: Entry | None = boxes if boxes and boxes.changed else None
    for entry in (entry for entry in entries if isinstance(entry, Typed) and entry.changed):
        if (number := match(entry.text or "0", map(str, range(lost + 1)))) is None:
            draft.keep(entry, f"give how many of the {lost} ticked levels are aggravated")
        else:
            aggravated, cause = int(number), entry
    if cause:
        draft.put(cause, wounds=_wounds(lost, aggravated))


def _wounds(lost: int, aggravated: int) -> dict[str, int]:
    return {"normal": lost - aggravated, "aggravated": aggravated}


def _read_traits(draft: OwnDraft, group: str, entries: Sequence[Entry]) -> None:
    """On a spare line the dots come first, and then the field for their name."""
    unnamed: Ticked | None = None
    for entry in entries:
        if isinstance(entry, Typed):
            dots, unnamed = (unnamed, None) if entry.text else (None, unnamed)
            if entry.text:
                _add_trait(draft, group, entry, dots)
            continue
        if unnamed and unnamed.changed:
            draft.keep(unnamed, "they have no name")
        name = entry.saves.partition(".")[2]
        unnamed = None if name else entry
        if name and entry.changed:
            _warn_of_gap(draft, entry, name)
            draft.put(entry, **{group: _rated(draft, group, name, entry.count)})
    if unnamed and unnamed.changed:
        draft.keep(unnamed, "they have no name")


def _add_trait(draft: OwnDraft, group: str, entry: Typed, dots: Ticked | None) -> None:
    """The rating is the line's dots, or is typed after the name as a file would have it."""
    name, typed = split_entry(entry.text)
    count = dots.count if dots else 0
    if dots and count and typed not in (None, str(count)):
        draft.keep(entry, f"its dots say {count}")
        return
    if dots:
        _warn_of_gap(draft, dots, name)
    known = match(name, getattr(draft.character, group))
    if count or known:
        rating = count or (int(typed) if typed and typed.isdecimal() else None)
        if rating is None:
            draft.keep(entry, "the character has it already")
        else:
            draft.put(entry, **{group: _rated(draft, group, name, rating)})
    else:
        draft.put(entry, **{group: draft.fields.get(group, {}) | {name: typed}})


def _rated(draft: OwnDraft, group: str, name: str, rating: int) -> Any:
    """The group, as it would be typed, with one rating changed or added."""
    traits = dict(getattr(draft.character, group))
    key = match(name, traits) or name
    traits[key] = traits.get(key, _MODELS[group]()).model_copy(update={"rating": rating})
    if _MODELS[group] is Trait:
        return typed_traits(traits)
    return {name: trait.as_typed() for name, trait in traits.items()}


def _warn_of_gap(draft: OwnDraft, dots: Ticked, name: str) -> None:
    if dots.has_gap:
        draft.warnings.append(
            f"{name} has an empty dot before a filled one, and is counted as {dots.count}: "
            "check the rating"
        )
