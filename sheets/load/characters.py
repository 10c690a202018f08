"""Loads one character from its tree, under the ruleset that is in force for it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from sheets import registry
from sheets.core import limits
from sheets.core.file_models import Character
from sheets.core.loaded import LoadedCharacter, LoadedRules
from sheets.core.problems import (
    FieldPath,
    Place,
    Problem,
    SheetsError,
    field_name,
    has_errors,
    refusal,
)
from sheets.core.system import AnySystem
from sheets.core.tree import Fields, get, locate, texts
from sheets.load.documents import IMPORT_ADVICE, relative_to
from sheets.load.file_access import require_file
from sheets.load.rulesets import built_in_rules, load_rules
from sheets.load.validate import validate

RulesReader = Callable[[str | Path], LoadedRules]
CharacterReader = Callable[[Path, LoadedRules | None], list[LoadedCharacter]]


def load_character(
    node: Fields,
    file: Path,
    *,
    rules: LoadedRules | None = None,
    system: AnySystem | None = None,
    read_rules: RulesReader = load_rules,
    read_characters: CharacterReader | None = None,
    prefix: FieldPath = (),
) -> LoadedCharacter:
    """Validates a character. `rules` overrides its own; `system` serves if it names none.

    Without `read_characters`, a companion cannot be another file.
    """
    in_force = rules_for(node, file, rules, system, read_rules)
    system = in_force.system
    if sum(len(text) for _, text in texts(node)) > limits.CHARACTER_TEXT:
        message = f"over the limit of {limits.CHARACTER_TEXT:,} characters of text: shorten it"
        raise refusal(message, node.place, field_name(prefix))
    problems: list[Problem] = []
    try:
        portrait = _portrait(node, file, prefix)
    except SheetsError as error:
        problems += error.problems
    model = system.character_model
    key = next((k for k in node if model.key_for(k) == "companions" and get(node, k)), None)
    companions = None
    if key and model.has_companions():
        from sheets.load.companions import read_companions  # most characters have none

        companions = read_companions(
            node, key, file, in_force, read_characters, load_character, prefix
        )
        problems += companions.problems
    try:
        character, warnings = validate(
            model,
            node,
            rules=in_force.rules,
            check=lambda character: system.check_character(character, in_force.rules),
            prefix=prefix,
            companions=companions.members if companions else (),
        )
    except SheetsError as error:
        problems += error.problems
    if has_errors(problems):
        raise SheetsError(sorted(problems, key=lambda problem: problem.place.line or 0))
    return LoadedCharacter(
        system=system,
        rules=in_force.rules,
        character=character.model_copy(update={"system": system.name}),
        portrait=portrait,
        sources=(node, *in_force.sources, *(companions.sources if companions else ())),
        warnings=tuple(dict.fromkeys((*in_force.warnings, *warnings, *problems))),
    )


def rules_for(
    node: Fields,
    file: Path,
    override: LoadedRules | None,
    fallback: AnySystem | None,
    read_rules: RulesReader,
) -> LoadedRules:
    """The ruleset for a character or an encounter: the override, its own, or its system's."""
    named = get(node, "system")
    place = locate(node, ("system",))
    if not isinstance(named, str | None):
        raise refusal(f"expected one name: give {' or '.join(registry.names())}", place, "system")
    system = None if named is None else registry.get(str(named), place, "system")
    if rules := override or own_rules(node, file, read_rules):
        if system and system is not rules.system:
            message = (
                f"this is for {system.title}, but the ruleset '{rules.name}' is for "
                f"{rules.system.title}: use files of one system together"
            )
            raise refusal(message, place, "system")
        return rules
    if system := system or fallback:
        return built_in_rules(system)
    choices = " or ".join(f"`system: {name}`" for name in registry.names())
    pasted = f"; {IMPORT_ADVICE}" if file.suffix.lower() == ".txt" else ""
    raise refusal(f"this is needed and is missing: add {choices}{pasted}", place, "system")


def own_rules(node: Fields, file: Path, read_rules: RulesReader) -> LoadedRules | None:
    """The ruleset that a file names in `rules:`."""
    key = next((key for key in node if Character.key_for(key) == "rules"), None)
    typed: Any = get(node, key) if key else None
    if not key or not typed:
        return None
    place = locate(node, (key,))
    if not isinstance(typed, str):
        message = "expected a file name: put house rules in a file that starts with `extends:`"
        raise refusal(message, place, key)
    if registry.find(typed):
        return read_rules(str(typed))
    path = relative_to(file, typed)
    require_file(path, place, key)
    return read_rules(path)


def _portrait(node: Fields, file: Path, prefix: FieldPath) -> Path | None:
    key = next((k for k in node if Character.key_for(k) == "portrait" and get(node, k)), None)
    if key is None or not isinstance(node[key], str) or not (typed := node[key].strip()):
        return None  # the model reports a value that is not text
    return picture_beside(file, typed, locate(node, (key,)), (*prefix, "portrait"))


def picture_beside(file: Path, typed: str, place: Place, steps: FieldPath) -> Path:
    """Finds the portrait or logo that `file` names in the field at `steps`."""
    field = field_name(steps)
    path = relative_to(file, typed)
    # A file from a stranger must not be able to put other files of this machine on a page.
    try:
        inside = path.resolve().is_relative_to(file.parent.resolve())
    except (OSError, RuntimeError, ValueError):
        inside = False
    if "://" in typed or not inside:
        message = (
            f"a {steps[-1]} must be a file inside the folder of the file that names it: copy it in"
        )
        raise refusal(message, place, field)
    require_file(path, place, field)
    return path.resolve()
