"""A system's own ruleset: its rules.yaml, joined with the files in the folder `rules`."""

import re
from functools import cache
from pathlib import Path

from sheets.core.model import Model
from sheets.core.resources import data_folder
from sheets.core.system import AnySystem
from sheets.core.tree import Fields, get
from sheets.load.documents import read_documents

# Ends a rules.yaml that has a folder beside it, so that the file alone is seen to be a ruleset.
_POINTER = re.compile(r"^# The files in the folder `rules`.*\n.*# in rules/\n", re.MULTILINE)


def built_in_files(system: AnySystem) -> list[Path]:
    folder = data_folder(system)
    return [folder / "rules.yaml", *sorted(folder.glob("rules/*.yaml"))]


@cache
def built_in_tree(system: AnySystem) -> Fields:
    tree, *parts = (read_documents(path)[0][0] for path in built_in_files(system))
    for part in parts:
        for key, value in part.items():
            tree.pop(key, None)  # so that the key, too, is placed in its own file
            tree[key] = value
    return system.linked_rules(tree, None)


def built_in_text(system: AnySystem) -> str:
    """The whole ruleset as one file, with its comments."""
    first, *parts = (path.read_text(encoding="utf-8") for path in built_in_files(system))
    return "\n".join([_POINTER.sub("", first).rstrip() + "\n", *parts])


def with_later_rules(node: Fields, ours: Fields, model: type[Model], top: bool = True) -> Fields:
    """A ruleset that extends nothing, with the rules that were added since it was copied out."""
    typed = {model.key_for(key): key for key in node if get(node, key) is not None}
    whole = Fields(node, node.place)
    for name, field in model.model_fields.items():
        key, inner = field.alias or name, field.annotation
        if key not in ours or (top and key == "name"):
            continue
        if key not in typed:
            if top or field.is_required():
                whole = Fields({k: v for k, v in whole.items() if model.key_for(k) != key})
                whole[key], whole.place = ours[key], node.place
        elif isinstance(inner, type) and issubclass(inner, Model):
            own = node[typed[key]]
            if isinstance(own, Fields) and isinstance(ours[key], Fields):
                whole[typed[key]] = with_later_rules(own, ours[key], inner, top=False)
    return whole
