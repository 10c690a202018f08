"""An encounter file: its ruleset, and its two sides."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

from pydantic import Field

from sheets.core import limits
from sheets.core.encounter import Encounter, Side
from sheets.core.file_models import File
from sheets.core.loaded import LoadedCharacter, LoadedEncounter, LoadedRules
from sheets.core.problems import (
    FieldPath,
    Problem,
    SheetsError,
    has_errors,
    refusal,
    too_many_errors,
)
from sheets.core.tree import Fields, get, is_null, locate
from sheets.core.values import Line, ListOf, Name, Text, Whole
from sheets.load.characters import RulesReader, load_character, own_rules, rules_for
from sheets.load.documents import relative_to
from sheets.load.sides import CharacterReader, SideReader, entries_in, spelled_out
from sheets.load.validate import validate


class EncounterFile(File):
    synonyms: ClassVar[Mapping[str, str]] = {
        "name": "encounter",
        "title": "encounter",
        "enemies": "foes",
        "monsters": "foes",
        "ruleset": "rules",
        "house rules": "rules",
    }

    encounter: Name = Field(description="The fight's name.")
    rules: Line = Field("", description="A house rules file, relative to this one.")
    seed: Whole = Field(0, description="Change it to roll other hit points and numbers.")
    party: ListOf[Any] = ()
    foes: ListOf[Any] = ()
    notes: Text = ""


def load_encounter(
    node: Fields,
    file: Path,
    rules: LoadedRules | None,
    read_rules: RulesReader,
    read_characters: CharacterReader,
) -> LoadedEncounter:
    entries = _entries(node)
    if len(entries) > limits.COMBATANTS:
        raise SheetsError([_too_many(node)])
    read_characters = _once_each(read_characters)
    if rules is None and own_rules(node, file, read_rules) is None:
        rules = _rules_of_characters(node, entries, file, read_characters)
    in_force = rules_for(node, file, rules, None, read_rules)
    reader = SideReader(file, in_force, read_characters, load_character)
    try:
        header, _ = validate(EncounterFile, node)
        reader.seed = header.seed
    except SheetsError as error:
        reader.problems += error.problems
    for side, path, entry in _entries(node, reader):
        if reader.is_over_the_limit():
            break
        if len(reader.problems) > limits.ERRORS and has_errors(reader.problems[limits.ERRORS :]):
            raise SheetsError([*reader.problems, too_many_errors(locate(entry))])
        try:
            reader.add_entry(entry, side, path)
        except SheetsError as error:
            reader.problems += error.problems
    if not entries:
        reader.problems.append(Problem("nobody is in this fight: list a party or foes", node.place))
    if reader.is_over_the_limit():
        reader.problems.append(_too_many(node))
    if has_errors(reader.problems):
        raise SheetsError(reader.problems)
    return LoadedEncounter(
        system=in_force.system,
        rules=in_force.rules,
        encounter=Encounter(header.encounter, tuple(reader.members), header.seed, header.notes),
        sources=(node, *reader.sources, *in_force.sources),
        warnings=tuple(dict.fromkeys((*in_force.warnings, *reader.problems))),
    )


def _too_many(node: Fields) -> Problem:
    message = f"over the limit of {limits.COMBATANTS:,} combatants: split the fight"
    return Problem(message, node.place)


def _once_each(read: CharacterReader) -> CharacterReader:
    """A file is read once, however many entries name it."""
    outcomes: dict[tuple[str, int], list[LoadedCharacter] | SheetsError] = {}

    def read_once(file: Path, rules: LoadedRules | None) -> list[LoadedCharacter]:
        key = os.path.abspath(file), id(rules)  # noqa: PTH100 (it must fold `..` too)
        if key not in outcomes:
            try:
                outcomes[key] = read(file, rules)
            except SheetsError as error:
                outcomes[key] = error
        if isinstance(outcome := outcomes[key], SheetsError):
            raise outcome.with_traceback(None)
        return outcome

    return read_once


def _entries(node: Fields, reader: SideReader | None = None) -> list[tuple[Side, FieldPath, Any]]:
    """Each entry of each side."""
    sides: tuple[Side, ...] = ("party", "foes")
    found: list[tuple[Side, FieldPath, Any]] = []
    for side in sides:
        for key in (key for key in node if EncounterFile.key_for(key) == side):
            for index, entry in enumerate(entries_in(get(node, key), reader)):
                if not is_null(entry):
                    found.append((side, (side, index), entry))
    return found


def _rules_of_characters(
    node: Fields,
    entries: list[tuple[Side, FieldPath, Any]],
    file: Path,
    read_characters: CharacterReader,
) -> LoadedRules | None:
    """An encounter that names no ruleset follows its characters', so card and sheet agree."""
    found: dict[str, LoadedCharacter] = {}
    groups = (spelled_out(entry) for _, _, entry in entries)
    named = (get(entry, "file") for entry in groups if isinstance(entry, Fields))
    for typed in dict.fromkeys(name for name in named if isinstance(name, str)):
        try:
            characters = read_characters(relative_to(file, typed), None)
        except SheetsError:
            continue  # reported when the entry itself is read
        found |= {one.rules.fingerprint: one for one in characters if one.character.rules}
    if len(found) > 1:
        names = " and ".join(f"'{one.rules.name}'" for one in found.values())
        message = f"the characters use different rulesets ({names}): name the one for this fight"
        raise refusal(message, node.place, "rules")
    for one in found.values():
        return LoadedRules(system=one.system, rules=one.rules, sources=one.sources[1:])
    return None
