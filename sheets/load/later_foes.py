"""Keeps house rules as they were when a release adds creatures to the built-in bestiary.

A system's foe model lists the creatures that it has always had in `original_bestiary`.
"""

from collections.abc import Collection, Iterable

from sheets.core.file_models import Foe
from sheets.core.loaded import LoadedRules
from sheets.core.problems import Problem
from sheets.core.tree import Fields, get, key_for, locate


def without_redefined(tree: Fields, layer: Fields, built_in: LoadedRules) -> Fields:
    """Drops each later creature that the layer gives in full, so that it has nothing of ours."""
    own, model = get(layer, "bestiary"), built_in.system.foe_model or Foe
    whole = (
        name
        for name, entry in (own.items() if isinstance(own, dict) else ())
        if isinstance(entry, dict) and model.required_keys() <= set(map(model.key_for, entry))
    )
    return _without(tree, _still_ours(tree, whole, built_in))


def without_unusable(tree: Fields, errors: Iterable[Problem], built_in: LoadedRules) -> Fields:
    """Drops each later creature that needs what house rules have removed, such as its weapon."""
    paths = (error.path for error in errors if not error.warning)
    faulty = (str(path[1]) for path in paths if path[:1] == ("bestiary",) and path[1:])
    return _without(tree, _still_ours(tree, faulty, built_in))


def _still_ours(tree: Fields, names: Iterable[str], built_in: LoadedRules) -> set[str]:
    """Those of the names that are later creatures, and that no house rules have touched."""
    original = getattr(built_in.system.foe_model, "original_bestiary", None)
    ours, now = get(built_in.sources[0], "bestiary"), get(tree, "bestiary")
    if original is None or not isinstance(now, dict):
        return set()
    keys = filter(None, (key_for(now, name) for name in names))
    return {key for key in keys if key not in original and now[key] is ours.get(key)}


def _without(tree: Fields, names: Collection[str]) -> Fields:
    if not names:
        return tree
    key = key_for(tree, "bestiary") or ""
    kept = {name: entry for name, entry in tree[key].items() if name not in names}
    rest = Fields(tree | {key: Fields(kept, locate(tree[key]))}, tree.place)
    rest.field_for, rest.spellings = tree.field_for, tree.spellings
    return rest
