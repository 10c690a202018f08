"""Reads a filled form's damage track, experience by class, and prepared spells."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from sheets.core.file_models import Creature
from sheets.core.names import fold, listed_few, match
from sheets.core.saving.draft import Draft
from sheets.core.saving.form import Entry, Ticked, Typed
from sheets.core.saving.shared_fields import NOT_A_TOTAL, is_a_change, read_companions, read_field
from sheets.core.values import read_whole
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.model.spell import Spell
from sheets.systems.what_price_glory.rules.character.health import health, hexes
from sheets.systems.what_price_glory.rules.character.magic import spell_book

OwnDraft = Draft[Rules, Character]


def read_form(draft: OwnDraft) -> None:
    _read_wounds(draft)
    for entry in (entry for entry in draft.take("xp") if entry.changed):
        _read_experience(draft, entry)
    _read_spells(draft)
    read_companions(draft, lambda boxes, who: _companion_wounds(boxes, who, draft.rules))


def _companion_wounds(boxes: Ticked, who: Creature, rules: Rules) -> int | dict[str, int]:
    """A full character's boxes are each part of the track in turn."""
    if not isinstance(who, Character):
        return boxes.count
    ticks = iter(boxes.ticks)
    parts = hexes(health(who, rules).track)
    return {part.kind: sum(islice(ticks, len(part.marks))) for part in parts}


def _read_wounds(draft: OwnDraft) -> None:
    """The boxes say which points are lost. Hit points now is used if they are untouched."""
    entries = draft.take("wounds", "hit_points_now")
    rows = [entry for entry in entries if isinstance(entry, Ticked)]
    lost = {row.saves.partition(".")[2] or "hit_points": row.count for row in rows if row.count}
    if ticked := next((row for row in rows if row.changed), None):
        draft.put(ticked, wounds=lost or None)
    for entry in (entry for entry in entries if isinstance(entry, Typed) and entry.changed):
        most = health(draft.character, draft.rules).hit_points.value
        now = re.fullmatch(rf"([−–-]?\d{{1,4}})(?: ?(?:/|of) ?{most})?", entry.text)
        if not entry.text:
            continue  # it only repeats the track
        if not now or (left := read_whole(now[1])) > most:
            draft.keep(entry, f"give a number up to {most}")
        elif not ticked:
            draft.put(entry, wounds=_with_total(lost, most - left, draft) or None)
        elif most - left != sum(lost.values()):
            draft.keep(
                entry, f"the ticked boxes, which are used, leave {most - sum(lost.values())}"
            )


def _with_total(lost: dict[str, int], total: int, draft: OwnDraft) -> dict[str, int]:
    """The wounds after more damage, which goes in the rules' order, or after healing."""
    healed = sum(lost.values()) - total
    if healed <= 0:
        more = lost | {"hit_points": lost.get("hit_points", 0) - healed}
        return {kind: points for kind, points in more.items() if points}
    if total and "fatigue" in lost and "vitality" in lost and "deaths_door" not in lost:
        draft.warnings.append(
            "Hit points now went up, and Fatigue is taken to have healed first: "
            "check `wounds`, or untick the boxes next time"
        )
    rising = ("vitality", "fatigue") if "deaths_door" in lost else ("fatigue", "vitality")
    left = {}
    for kind in ("deaths_door", "hit_points", *rising):
        left[kind] = max(0, lost.get(kind, 0) - healed)
        healed = max(0, healed - lost.get(kind, 0))
    return {kind: points for kind, points in left.items() if points}


def _read_experience(draft: OwnDraft, entry: Entry) -> None:
    classes = {f"xp.{index}": index for index in range(len(draft.character.classes))}
    if isinstance(entry, Ticked) or entry.saves not in classes:
        read_field(draft, entry)
    elif is_a_change(entry.text):
        draft.keep(entry, NOT_A_TOTAL)
    else:
        points: list[int | str] = [*draft.character.xp]
        points += [0] * (len(classes) - len(points))
        points[classes[entry.saves]] = entry.text or 0
        draft.put(entry, xp=points)


def _read_spells(draft: OwnDraft) -> None:
    """Spells fill slots in the order of the list, so the prepared ones move to its head."""
    levels: dict[str, list[Typed]] = {}
    for entry in (entry for entry in draft.take("spells") if entry.changed):
        level = entry.saves.partition(".")[2]
        if isinstance(entry, Ticked) or not re.fullmatch("[1-9]", level):
            read_field(draft, entry)
        elif (usual := _usual_levels(draft, entry.text)) and int(level) not in usual:
            draft.keep(entry, f"it is a spell of level {min(usual)}")
        else:
            levels.setdefault(level, []).append(entry)
    for level, slots in levels.items():
        _prepare(draft, int(level), slots)


def _usual_levels(draft: OwnDraft, name: str) -> set[int]:
    own = (s.level for s in draft.character.spells if s.level and fold(s.name) == fold(name))
    lists = (draft.rules.classes[one].spells for one in draft.character.classes)
    return {*own, *(spells[known] for spells in lists if (known := match(name, spells)))}


def _in_slots(draft: OwnDraft, level: int) -> Counter[str]:
    rows = (row for row in spell_book(draft.character, draft.rules).rows if row.level == level)
    return Counter(fold(slot.name) for row in rows for slot in row.slots if slot.name)


def _prepare(draft: OwnDraft, level: int, slots: Sequence[Typed]) -> None:
    names = {fold(slot.text): slot.text for slot in slots if slot.text}
    wanted = _in_slots(draft, level)
    wanted.subtract(fold(slot.printed) for slot in slots if slot.printed)
    wanted.update(fold(slot.text) for slot in slots if slot.text)
    if (wanted := +wanted) == _in_slots(draft, level):
        return
    rows = (row for row in spell_book(draft.character, draft.rules).rows if row.level == level)
    of_level = {fold(slot.name) for row in rows for slot in (*row.slots, *row.spare)}
    spells = draft.character.spells
    start = next((n for n, spell in enumerate(spells) if fold(spell.name) in of_level), len(spells))
    prepared, unplaced = [], wanted.copy()
    known = []
    for spell in spells[start:]:
        if count := unplaced.pop(fold(spell.name), 0):
            prepared.append(spell.model_copy(update={"count": count}))
        elif fold(spell.name) not in wanted or spell.notes:
            # One that leaves its slot is still known.
            known.append(
                spell.model_copy(update={"count": 1}) if fold(spell.name) in of_level else spell
            )
    for key, count in unplaced.items():
        name = names.get(key, key)
        stated = None if _usual_levels(draft, name) else level
        prepared.append(Spell.model_construct(name=name, level=stated, count=count))
    listed = [spell.as_typed() for spell in (*spells[:start], *prepared, *known)]
    if fault := draft.attempt(spells=listed):
        for slot in slots:
            draft.keep(slot, fault)
    elif extra := _in_slots(draft, level) - wanted:
        still = [spell.name for spell in draft.character.spells if fold(spell.name) in extra]
        draft.warnings.append(
            f"an empty level {level} slot takes the next spell that is known "
            f"({listed_few(still)}): take it out of `spells`, if it is lost"
        )
