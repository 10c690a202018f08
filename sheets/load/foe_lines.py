"""Reads a foe that is typed as one line of text, in an encounter's side or in a bestiary.

YAML cuts such a line at its colons, and inside brackets at its commas, so it is first put
together again. The system then says whether it is a foe.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sheets.core import limits
from sheets.core.file_models import Foe, Ruleset
from sheets.core.names import fold
from sheets.core.problems import Problem, field_name
from sheets.core.system import AnySystem, StatBlock
from sheets.core.tree import Fields, Items, Scalar, key_for, locate
from sheets.load.block_trees import block_tree


def as_typed(node: Any) -> str | None:
    """The text that YAML made into this node; None if the node is more than a cut line."""
    if isinstance(node, str):
        return node
    if isinstance(node, list):
        parts = [as_typed(item) for item in node] if getattr(node, "in_brackets", False) else [None]
    elif isinstance(node, dict) and (len(node) == 1 or None in node.values()):
        values = ((key, value and as_typed(value)) for key, value in node.items())
        parts = [f"{k}: {v}" if v else None if node[k] else k for k, v in values]
    else:
        return None
    return None if None in parts else ", ".join(filter(None, parts))


def foes_in(node: Any, system: AnySystem, rules: Ruleset) -> Sequence[StatBlock]:
    """The foes that a node's text holds; none if the node is anything else."""
    model = system.foe_model or Foe
    if isinstance(node, dict) and node and all(model.key_for(key) for key in node):
        return ()
    text = as_typed(node) or ""
    if len(text) > limits.TEXT_LENGTH or not any(map(str.isdecimal, text)):
        return ()
    return system.read_foes(text, rules)


def with_lines_joined(
    entries: Sequence[Any],
    read: Callable[[Any], Sequence[StatBlock]],
    is_whole: Callable[[Any], bool],
) -> list[Any]:
    """Joins what YAML cut out of `[Orc: HD 1, AC 6, wolf]`. `is_whole` tells other entries."""
    runs: list[list[Any]] = []
    for entry in entries:
        is_piece = runs and not is_whole(runs[-1][0]) and not is_whole(entry) and as_typed(entry)
        if is_piece and not any("name" in block.fields for block in read(as_typed(entry))):
            runs[-1].append(entry)
        else:
            runs.append([entry])
    joined: list[Any] = []
    for run in runs:
        line = Scalar(", ".join(as_typed(entry) or "" for entry in run), locate(run[0]))
        joined += [line] if len(run) > 1 and read(line) else run
    return joined


def bestiary_as_map(layer: Fields) -> Fields:
    """Makes a bestiary that lists lines into a group, so that it adds to the one it extends."""
    key = key_for(layer, "bestiary")
    listed = layer[key] if key else None
    lines = listed.split("\n") if isinstance(listed, Scalar) else listed
    if not key or not isinstance(lines, list):
        return layer
    entries = Fields(place=locate(listed))
    for entry in filter(None, lines):
        text = as_typed(entry) or ""
        holds_fields = isinstance(entry, dict) and any(isinstance(v, dict) for v in entry.values())
        if holds_fields or not any(map(str.isdecimal, text)):
            return layer
        place = getattr(entry, "place", entries.place)
        entries[Scalar(text, place)] = Scalar(text, place)  # it is its own key until it is read
    mapped = Fields(layer | {key: entries}, layer.place)
    mapped.field_for, mapped.spellings = layer.field_for, layer.spellings
    return mapped


def has_lines(tree: Fields) -> bool:
    return any(True for _ in _lines(tree))


def _lines(tree: Fields) -> Iterator[str]:
    """Yields the key of each entry of the bestiary that is not a plain group of fields."""
    bestiary = tree.get(key_for(tree, "bestiary") or "")
    for key, entry in bestiary.items() if isinstance(bestiary, dict) else ():
        is_cut = isinstance(entry, Fields) and entry.in_brackets and None in entry.values()
        if is_cut or isinstance(entry, Scalar | Items):
            yield key


def without_lines(tree: Fields) -> Fields:
    """The ruleset less those entries. They are read under its other rules, such as its weapons."""
    key, lines = key_for(tree, "bestiary") or "", set(_lines(tree))
    rest = Fields({k: v for k, v in tree[key].items() if k not in lines}, tree[key].place)
    return Fields(tree | {key: rest}, tree.place)


def spell_out_lines(tree: Fields, system: AnySystem, rules: Ruleset) -> list[Problem]:
    """Replaces each line in the tree's bestiary with its fields, and returns the doubts."""
    bestiary = tree[key_for(tree, "bestiary") or ""]
    problems = []
    for key in list(_lines(tree)):
        place = locate(bestiary, (key,))
        blocks = foes_in(bestiary[key], system, rules)
        if len(blocks) > 1:
            message = f"this holds {len(blocks)} foes: give each a name and a line of its own"
            problems.append(Problem(message, place, field_name(("bestiary", key))))
        for block in blocks[:1]:
            own = block.fields.get("name")
            is_listed = bestiary[key] == key
            if is_listed and not own:
                message = "this line has no name: start it with one, as in `Orc: …`"
                problems.append(Problem(message, place, "bestiary"))
            name = own.lower() if own and is_listed else key
            block.fields["name"] = own or name
            count = str(block.fields.pop("count", "1"))
            if not count.isdecimal() and (system.foe_model or Foe).key_for("number_appearing"):
                block.fields.setdefault("number_appearing", count)
            elif count != "1":
                message = "a bestiary has no `count`: give the number in the encounter"
                problems.append(Problem(message, place, field_name(("bestiary", name)), True))
                block.fields.pop("hit_points", None)
            node, doubts = block_tree(block, place, prefix=("bestiary", name))
            if fold(node["name"]) == fold(name):
                del node["name"]
            del bestiary[key]
            bestiary.pop(key_for(bestiary, name), None)
            bestiary[Scalar(name, place)] = node
            problems += doubts
    return problems
