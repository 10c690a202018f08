"""Lets house rules change one field of a weapon or armour that was given as its rating alone."""

from copy import copy

from sheets.core.tree import Fields, Scalar, get, key_for
from sheets.systems.glorantha.model.ruleset import Entry


def with_ratings_kept(tree: Fields, under: Fields) -> Fields:
    """`mace: {penalty: 1}`, laid over `mace: 3`, keeps the 3."""
    whole = copy(tree)
    for key in ("weapons", "armour", "shields"):
        table, before = get(tree, key), get(under, key)
        if not (isinstance(table, Fields) and isinstance(before, Fields)):
            continue
        whole[key_for(tree, key) or key] = kept = copy(table)
        for name, entry in table.items():
            is_unrated = isinstance(entry, Fields) and "rating" not in map(Entry.key_for, entry)
            if is_unrated and isinstance(rating := before.get(name), Scalar):
                kept[name] = Fields({"rating": rating} | entry, entry.place)
    return whole
