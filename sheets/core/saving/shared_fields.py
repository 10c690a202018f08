"""Reads the parts of a filled form that mean the same in every system."""

from collections.abc import Callable
from typing import Any

from sheets.core.file_models import Creature
from sheets.core.items.supplies_left import with_fewer
from sheets.core.names import fold, quoted
from sheets.core.saving.draft import Draft
from sheets.core.saving.form import Entry, Ticked, Typed
from sheets.core.values import split_list

AnyDraft = Draft[Any, Any]
NOT_A_TOTAL = "give the new total, and not a gain or a loss"
# A form may not choose the files that a character reads, nor who the character is.
_FIXED = ("format", "system", "rules", "portrait", "name", "notes", "companions", "log")


def read_shared(draft: AnyDraft) -> None:
    """Reads every entry that the system left, and then adds the notes."""
    for entry in draft.take("supplies"):
        _read_supply(draft, entry)
    for entry in draft.take("buffs"):
        _read_buff(draft, entry)
    for entry in (entry for entry in draft.entries if entry.changed):
        read_field(draft, entry)
    for note in draft.notes:
        if fault := draft.attempt(notes=f"{draft.character.notes}\n{note}".strip()):
            draft.warnings.append(f"{quoted(note)} cannot be added to the notes ({fault})")


def read_field(draft: AnyDraft, entry: Entry) -> None:
    """Puts an entry in the field that it saves, or failing that the one that its label names."""
    model = type(draft.character)
    key = model.key_for(entry.saves or entry.label)
    if key is None or key in _FIXED or (isinstance(entry, Ticked) and not entry.saves):
        draft.keep(entry)
        return
    name = next(name for name, about in model.model_fields.items() if key == (about.alias or name))
    held = getattr(draft.character, name)
    # `xp` may be a tuple too, but is written as one value.
    is_list = (
        isinstance(held, tuple) and isinstance(draft.fields.get(key, []), list) and key != "xp"
    )
    if isinstance(entry, Ticked):
        draft.put(entry, **{key: entry.count})
    elif is_list:
        draft.put(entry, **{key: _listed(draft.fields.get(key, []), entry, key)})
    elif entry.is_line or (isinstance(held, dict) and not entry.printed):
        draft.keep(entry)
    elif is_a_change(entry.text):
        draft.keep(entry, NOT_A_TOTAL)
    else:
        draft.put(entry, **{key: entry.text or None})


def is_a_change(text: str) -> bool:
    """Whether text is like `+500`, which would otherwise be read as a total of 500."""
    return text.startswith(("+", "-", "−", "–")) and text[1:].lstrip()[:1].isdecimal()


def read_companions(draft: AnyDraft, wounds: Callable[[Ticked, Creature], Any]) -> None:
    """Reads the boxes of `companions.N.wounds`. `wounds` gives the value that ticks stand for."""
    for entry in (entry for entry in draft.take("companions") if entry.changed):
        listed = draft.fields.get("companions", [])
        paths = {f"companions.{index}.wounds": index for index in range(len(listed))}
        if isinstance(entry, Typed) or entry.saves not in paths:
            draft.keep(entry)
            continue
        own = listed[paths[entry.saves]]
        who = draft.character.companions[paths[entry.saves]].who
        own.pop("wounds", None)
        own |= {"wounds": wounds(entry, who)} if entry.count else {}
        draft.put(entry, companions=listed)


def _listed(items: list[Any], entry: Typed, key: str) -> list[Any]:
    """A list with what was typed: a spare line adds one item, and a field that lists, several."""
    if key != "conditions" and not entry.printed:
        return [*items, entry.text]
    before, after = split_list(entry.printed), split_list(entry.text)
    kept = [item for item in items if item in after or item not in before]
    return [*kept, *(item for item in after if item not in kept)]


def _read_supply(draft: AnyDraft, entry: Entry) -> None:
    if not entry.changed:
        return
    name, fields = entry.saves.partition(".")[2], draft.fields
    used = entry.count if isinstance(entry, Ticked) else 0
    lists = ((key, items) for key, items in fields.items() if isinstance(items, list))
    changed: dict[str, Any] = {}
    for key, items in lists:
        for index, item in enumerate(items):
            if used and _is_printed_as(item, name):
                items[index], taken = _with_fewer(item, used)
                used -= taken
                changed |= {key: items} if taken else {}
    if not changed or draft.attempt(**changed) or used:
        left = used if changed and used else getattr(entry, "count", 0)
        draft.notes.append(f"Used {left} of: {name}")
        draft.warnings.append(
            f"{left} of {quoted(name)} were used, which is kept in the notes: lower the number"
        )


def _is_printed_as(item: Any, label: str) -> bool:
    if not isinstance(item, dict):
        return fold(str(item)) == fold(label)
    name, notes = fold(str(item.get("name", ""))), item.get("notes") and fold(str(item["notes"]))
    printed = fold(label)
    is_carried = item.get("carried", True)
    return bool(is_carried and printed.startswith(name) and (notes or "") in printed and name)


def _with_fewer(item: Any, used: int) -> tuple[Any, int]:
    """The item after use, and how many of `used` it could account for."""
    if not isinstance(item, dict):
        return with_fewer(str(item), used)
    name, notes = str(item["name"]), str(item.get("notes", ""))
    for key, text in (("name", name), ("notes", notes)):
        fewer, taken = with_fewer(text, used)
        if taken:
            return item | {key: fewer}, taken
    # The count may stand in the notes and the thing in the name, as in `arrows` and `20`.
    fewer, taken = with_fewer(f"{name} ({notes})", used)
    if taken and fewer.startswith(f"{name} ("):
        return item | {"notes": fewer[len(name) + 2 : -1]}, taken
    if isinstance(count := item.get("count"), int) and count > used:
        return item | {"count": count - used}, used
    return item, 0


def _read_buff(draft: AnyDraft, entry: Entry) -> None:
    if not entry.changed:
        return
    name = entry.saves.partition(".")[2]
    buffs = list(getattr(draft.character, "buffs", ()))
    index = next((n for n, buff in enumerate(buffs) if fold(buff.name) == fold(name)), None)
    listed = draft.fields.get("buffs", [])
    if isinstance(entry, Typed) or (index is None and not entry.count):
        draft.keep(entry)
        return
    if index is None:
        listed.append(name)  # a spell gives it, and its name alone switches it on
    else:
        listed[index] = buffs[index].model_copy(update={"active": bool(entry.count)}).as_typed()
    draft.put(entry, buffs=listed)
