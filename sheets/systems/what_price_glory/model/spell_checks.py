"""Checks a ruleset's spells against its classes."""

from collections.abc import Iterator

from sheets.core.names import match, quoted, unknown
from sheets.core.problems import Finding
from sheets.systems.what_price_glory.model.notation import find
from sheets.systems.what_price_glory.model.ruleset import Rules


def check_spells(rules: Rules) -> Iterator[Finding]:
    """Finds spells that would reach no class's list, and figures that no class would use.

    A class that is not there is only a warning, since house rules may remove one of ours.
    """
    for name, spell in rules.spells.items():
        path = ("spells", name)
        for index, typed in enumerate(spell.classes):
            if not (found := find(typed, rules.classes)):
                yield Finding((*path, "classes", index), _no_class(typed, rules), warning=True)
            elif not spell.level and not match(name, rules.classes[found.key].spells):
                message = f"this needs a level to be on the {found.key}’s list: add `level: 1`"
                yield Finding(path, message)
                break
        for typed, own in spell.by_class.items():
            place = (*path, "by_class", typed)
            if not (found := find(typed, rules.classes)):
                yield Finding(place, _no_class(typed, rules), warning=True)
                continue
            listed = rules.classes[found.key].spells
            if not (key := match(name, listed)):
                message = f"a {found.key} does not have {quoted(name)}: add it to `classes`"
                yield Finding(place, message, warning=True)
            elif own.level not in (None, listed[key]):
                message = f"the {found.key}’s own list makes this level {listed[key]}: keep one"
                yield Finding((*place, "level"), message, warning=True)


def _no_class(typed: str, rules: Rules) -> str:
    return unknown("class", typed, rules.classes, "add it under `classes`")
