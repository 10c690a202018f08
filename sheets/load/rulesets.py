"""Rulesets, and house rules that extend them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from sheets import registry
from sheets.core import limits
from sheets.core.colours import colour_warnings
from sheets.core.file_models import Change, Ruleset
from sheets.core.loaded import LoadedRules
from sheets.core.names import unknown
from sheets.core.problems import Problem, SheetsError, has_errors, refusal
from sheets.core.system import AnySystem
from sheets.core.tree import Fields, get, key_for, locate
from sheets.load import foe_lines, later_foes
from sheets.load.built_in import built_in_files, built_in_tree, with_later_rules
from sheets.load.documents import YAML_SUFFIXES, read_documents, relative_to
from sheets.load.file_access import require_file
from sheets.load.merging import merge
from sheets.load.validate import validate

_ABOUT_THE_FILE = {"format", "system", "extends", "name", "house_rules"}


def load_rules(source: str | Path | LoadedRules) -> LoadedRules:
    """A built-in ruleset by its system's name, or a ruleset file."""
    if isinstance(source, LoadedRules):
        return source
    if isinstance(source, str) and (system := registry.find(source)):
        return built_in_rules(system)
    path = Path(source) if isinstance(source, str) else source
    if not path.suffix and len(path.parts) <= 1 and not path.is_file():
        return built_in_rules(registry.get(str(source)))
    system, layers, problems = _layers(path, ())
    built_in = built_in_rules(system)  # before merging, which uses the synonyms that this finds
    merged = _with_foe_lines_read(foe_lines.bestiary_as_map(layers[-1]), built_in, problems)
    for layer in reversed(layers[:-1]):
        merged = later_foes.without_redefined(merged, layer, built_in)
        laid_over = merge(merged, foe_lines.bestiary_as_map(layer), problems)
        merged = system.linked_rules(laid_over, merged)
        merged = _with_foe_lines_read(merged, built_in, problems)
    if get(layers[0], "name") is None and len(layers) > 1 and not _only_colour(layers[:-1]):
        merged[key_for(merged, "name") or "name"] = f"{system.title} with house rules"
    try:
        rules, warnings = _validated(merged, built_in)
    except SheetsError as error:
        errors = _in_own_files(error.problems, layers, built_in)
        raise SheetsError([*problems, *errors]) from None
    if rules.own_colour == rules.colour:
        chooser = next((one for one in layers if _names_colour(one)), layers[0])
        warnings += colour_warnings(rules.colour, chooser)
    warnings = _in_own_files(warnings, layers, built_in)
    if has_errors(problems):
        raise SheetsError(problems)
    rules.record_changes(changes_between(built_in.rules, rules))
    return LoadedRules(
        system=system, rules=rules, sources=tuple(layers), warnings=(*problems, *warnings)
    )


def _names_colour(layer: Fields) -> bool:
    return any(Ruleset.key_for(key) == "colour" for key in layer)


def _only_colour(layers: list[Fields]) -> bool:
    keys = {Ruleset.key_for(key) for layer in layers for key in layer}
    return keys - {"format", "system", "extends"} == {"colour"}


def _validated(tree: Fields, built_in: LoadedRules) -> tuple[Ruleset, list[Problem]]:
    system = built_in.system
    try:
        return validate(system.ruleset_model, tree, check=system.check_rules)
    except SheetsError as error:
        if (fewer := later_foes.without_unusable(tree, error.problems, built_in)) is tree:
            raise
    return validate(system.ruleset_model, fewer, check=system.check_rules)


def _with_foe_lines_read(tree: Fields, built_in: LoadedRules, problems: list[Problem]) -> Fields:
    """The tree, with fields in place of each foe that its bestiary gives as a line of text."""
    if foe_lines.has_lines(tree):
        try:
            rules, _ = validate(built_in.system.ruleset_model, foe_lines.without_lines(tree))
        except SheetsError:
            rules = built_in.rules  # the faults are reported with the whole ruleset's
        problems += foe_lines.spell_out_lines(tree, built_in.system, rules)
    return tree


def _in_own_files(
    problems: Iterable[Problem], layers: list[Fields], built_in: LoadedRules
) -> list[Problem]:
    """The problems, with none that points into the built-in ruleset, which users cannot mend.

    A warning there is about one of our entries that the house rules leave idle, and is dropped.
    An error moves to the nearest place in the house rules.
    """
    ours = {str(file) for file in built_in_files(built_in.system)} - {layers[0].place.file}
    return [
        replace(problem, place=locate(layers[0], problem.path))
        if problem.place.file in ours
        else problem
        for problem in problems
        if problem.place.file not in ours or not problem.warning
    ]


@cache
def built_in_rules(system: AnySystem) -> LoadedRules:
    tree = built_in_tree(system)
    rules, _ = validate(system.ruleset_model, tree, check=system.check_rules)
    return LoadedRules(system=system, rules=rules, sources=(tree,))


def changes_between(old: Ruleset, new: Ruleset) -> tuple[Change, ...]:
    before, after = (
        rules.model_dump(mode="json", by_alias=True, exclude=_ABOUT_THE_FILE)
        for rules in (old, new)
    )
    return tuple(differences(before, after))


def differences(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[Change]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from differences(before.get(key), after.get(key), (*path, key))
    elif before != after:
        yield Change(path, before, after)


def _layers(path: Path, seen: tuple[Path, ...]) -> tuple[AnySystem, list[Fields], list[Problem]]:
    """The file and all that it extends, nearest first."""
    documents, problems = read_documents(path)
    node = documents[0]
    if len(documents) > 1:
        raise refusal("a ruleset file holds one ruleset: move this one out", documents[1].place)
    parent, named = get(node, "extends"), get(node, "system")
    place = locate(node, ("extends",))
    if parent is None and isinstance(named, str) and key_for(node, "bestiary"):
        own = registry.get(named, locate(node, ("system",)), "system")
        whole = with_later_rules(node, built_in_tree(own), own.ruleset_model)
        return own, [own.linked_rules(whole, None)], problems
    if not isinstance(parent, str):
        advice = f"give {' or '.join(registry.names())}, or a file"
        if isinstance(named, str) and (meant := registry.find(named)):
            advice = f"add `extends: {meant.name}`, or if this is no ruleset, name {meant.name}"
        raise refusal(f"a ruleset says what it extends: {advice}", place, "extends")
    if system := registry.find(parent):
        layers = [built_in_tree(system)]
    else:
        file = relative_to(path, parent)
        if file.suffix.lower() not in YAML_SUFFIXES:
            message = unknown("system", parent, registry.names(), "name a .yaml file")
            raise refusal(message, place, "extends")
        require_file(file, place, "extends")
        seen = (*seen, path.resolve())
        if file.resolve() in seen:
            circle = " → ".join(link.name for link in (*seen, file))
            raise refusal(f"these extend in a circle ({circle}): end at a system", place, "extends")
        if len(seen) >= limits.EXTENDS_DEPTH:
            message = f"over the limit of {limits.EXTENDS_DEPTH} files in a chain: merge some"
            raise refusal(message, place, "extends")
        system, layers, inherited = _layers(file, seen)
        problems += inherited
    if isinstance(named, str) and registry.find(named) is not system:
        message = f"this extends {system.name}: write that here, or remove the line"
        problems.append(Problem(message, locate(node, ("system",)), "system"))
    return system, [node, *layers], problems
