"""The shapes of a fight's sides, `companions` and a bestiary, which no one model reads."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from sheets.core.form_hints import Choice, FieldHint
from sheets.core.loaded import LoadedRules
from sheets.core.problems import Place
from sheets.core.tree import Fields, is_blank
from sheets.editor.forms.shapes import Shape, shape_of
from sheets.load.block_trees import block_tree
from sheets.load.characters import load_character
from sheets.load.foe_lines import as_typed, foes_in
from sheets.load.loader import Loader
from sheets.load.sides import Entry, SideReader, counted_name, entries_in

_USUAL = ("name", "monster", "count", "notes", "hit_points", "wounds")


def side_shape(ruleset: LoadedRules, hidden: Collection[str] = ()) -> Shape:
    """Each entry is a file, a monster, a foe's line, or fields of its own."""
    foe = ruleset.system.foe_model
    entry = shape_of(foe, Entry) if foe else shape_of(Entry)
    hints = {
        key: FieldHint(rare=key not in _USUAL, hidden=key in hidden)
        for key in (*_USUAL, *entry.fields)
    }
    hints["monster"] = FieldHint("Kind", "From the bestiary.", choices=bestiary_choices(ruleset))
    for key, one in entry.fields.items():
        # One box takes `12/16` as well as `4, 6, 5`, and a list would not.
        if one.entry and one.kind == "list" and one.entry.kind == "number":
            hints[key] = replace(hints[key], joined_by=", ")
    reader = SideReader(Path(), ruleset, Loader().characters, load_character)
    entry = replace(
        entry.with_hints(hints),
        from_text=partial(_fields_in, reader),
        offered=partial(_offered, reader, entry),
    )
    return Shape("list", entry=entry, entries_in=partial(_entries, reader))


def bestiary_choices(ruleset: LoadedRules) -> list[Choice]:
    return [Choice(name) for name in getattr(ruleset.rules, "bestiary", ())]


def with_lines(bestiary: Shape, ruleset: LoadedRules) -> Shape:
    """The shape of a bestiary, where a creature may be one line under its name."""

    def fields_in(text: str) -> dict[str, Any]:
        blocks = foes_in(text, ruleset.system, ruleset.rules)
        if len(blocks) != 1:
            return {}
        fields = block_tree(blocks[0], Place())[0].items()
        return {key: value for key, value in fields if key != "name" or key in blocks[0].fields}

    assert bestiary.entry
    return replace(bestiary, entry=replace(bestiary.entry, from_text=fields_in))


def _entries(reader: SideReader, typed: Any) -> list[Any]:
    """One for each row. A line that YAML has cut at its colon is text again."""
    found: list[Any] = []
    for entry in entries_in(typed, reader):
        if not isinstance(entry, Fields):
            found += [] if is_blank(entry) else [entry]
        elif lines := [entry] if reader.read_lines(entry) else reader.stacked_lines(entry):
            found += map(as_typed, lines)
        else:
            found += reader.keyed_monsters(entry) or [entry]
    return found


def _fields_in(reader: SideReader, text: str) -> dict[str, Any]:
    if blocks := reader.read_lines(text):
        return {} if blocks[1:] else block_tree(blocks[0], Place())[0]
    key, name, count = counted_name(text)
    return {key: name} | ({} if count == "1" else {"count": count})


def _offered(reader: SideReader, shape: Shape, keys: Collection[str]) -> Collection[str]:
    """A character, in a file or written out here, would refuse a monster's fields."""
    placing = [key for key in Entry.field_keys() if key not in ("file", "monster")]
    if "file" in keys:
        return ["file", *placing]
    if "monster" in keys or not reader.is_character(Fields(dict.fromkeys(keys))):
        return [key for key in shape.fields if key != "file" or not reader.system.foe_model]
    own = shape_of(reader.system.character_model).fields
    alike = (
        key
        for key, one in shape.fields.items()
        if key in own and (key == "hit_points" or own[key].kind == one.kind)
    )
    return [*alike, *placing]
