"""Character and encounter files from spreadsheets, pasted text or JSON, or from a seed."""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from sheets import registry
from sheets.api.inputs import (
    Files,
    Rules,
    as_inputs,
    as_rules,
)
from sheets.api.inspecting import loader_for, without_event_contacts
from sheets.api.outputs import DEFAULT_FOLDER, Destination, InMemory, Output
from sheets.api.readings import encoding_reading, readings_of
from sheets.api.results import Result
from sheets.api.saved_sheets import imported, is_pdf
from sheets.core import limits
from sheets.core.atomic_write import EXISTS
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter, LoadedRules
from sheets.core.names import distinct, slug
from sheets.core.problems import Place, SheetsError, refusal
from sheets.core.report import Table
from sheets.load.documents import YAML_SUFFIXES, is_spreadsheet, relative_to
from sheets.load.file_access import read_bytes, too_big
from sheets.load.generated import generate_characters
from sheets.load.json_files import looks_like_json
from sheets.load.loader import Batch, Loader, files_in
from sheets.load.memory_files import memory_path
from sheets.load.pasted.exports import load_export
from sheets.load.pasted.stat_blocks import load_stat_blocks
from sheets.load.rulesets import built_in_rules
from sheets.load.saved.rules_files import HouseRules, RulesFiles
from sheets.load.text import read_text
from sheets.load.yaml.write import to_yaml

_STANDARD_INPUT = "standard input"


def import_characters(
    files: Files,
    output: Output = DEFAULT_FOLDER,
    *,
    system: str | None = None,
    rules: Rules | None = None,
    force: bool = False,
    strict: bool = False,
) -> Result:
    """Tidy character files from spreadsheets, text, JSON, YAML or PDFs. `-` is standard input.

    The monsters of each text become an encounter file. `output` is a folder, or one .yaml file
    for them all. With `strict`, any problem stops it. The result's `readings` show what was read.
    """
    loader = loader_for(rules, system)
    if loader.override and loader.system:
        _require_one_system(loader.override, loader.system.name)
    result = Result()
    items: list[Loaded] = []
    house_rules: dict[int, HouseRules] = {}
    for path in as_inputs(files):
        try:
            if isinstance(path, Path) and is_pdf(path):
                batch = imported(path, loader, house_rules)
            else:
                batch = _read(path, loader)
        except SheetsError as error:
            batch = Batch(problems=list(error.problems))
        result.note(without_event_contacts(batch.problems), strict)
        result.readings += batch.readings
        items += batch.items
    result.readings += readings_of(items)
    # One file that lacked the failed characters would look whole, and might replace a whole one.
    if result.ok or not (strict or _is_one_file(Destination(output).path)):
        try:
            saved = _save(items, Destination(output), rules, force, house_rules)
            result.written, result.contents = saved.written, saved.contents
        except SheetsError as error:
            result.note(error.problems)
    return result


def generate(
    system: Rules,
    output: Output = DEFAULT_FOLDER,
    *,
    seed: int = 1,
    count: int | None = None,
    level: int = 1,
    kind: str | None = None,
    party: int | None = None,
    name: str | None = None,
    race: str | None = None,
    scores: str | None = None,
    rules: Rules | None = None,
    force: bool = False,
) -> Result:
    """Legal characters, the same for the same seed. `system` may be a ruleset file.

    `kind` is a class or an archetype. `party` is the size of a balanced group. `name`, `race`
    and `scores` are what a player has already, and are kept.
    """
    if party is not None and (count is not None or kind):
        raise refusal("a party sets its own count and classes: give --party without them")
    loader = loader_for(rules)
    named = loader.rules(as_rules(system))
    in_force = loader.override or named
    _require_one_system(in_force, named.system.name)
    size = next(number for number in (party, count, 1) if number is not None)
    if size > 1 and (name or scores):
        raise refusal("--name and --scores are for one character: leave out --count and --party")
    given = {k: v for k, v in {"name": name, "race": race, "scores": scores}.items() if v}
    characters = generate_characters(in_force, seed, size, kind, level, party is not None, given)
    try:
        result = _save(characters, Destination(output), rules or system, force)
    except SheetsError as error:
        # The usual cause is the same command run twice, in the hope of someone new.
        advice = f"{EXISTS}; for other characters, give another --seed"
        raise SheetsError(
            replace(one, message=one.message.replace(EXISTS, advice)) for one in error.problems
        ) from None
    result.note(in_force.warnings)
    if scores:
        result.readings += readings_of(characters)
    return result


def _require_one_system(rules: LoadedRules, system: str) -> None:
    if rules.system.name != system:
        message = f"these rules are for {rules.system.name}, not {system}: use one system"
        raise refusal(message, rules.place)


def _read(path: Path | Loaded, loader: Loader) -> Batch:
    if isinstance(path, Loaded) or isinstance(getattr(path, "content", None), Mapping):
        return loader.load([path], ("character",))
    if str(path) == "-":
        content = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        if len(content) > limits.FILE_BYTES:
            raise too_big(_STANDARD_INPUT, limits.FILE_BYTES)
        path = memory_path(_STANDARD_INPUT, {_STANDARD_INPUT: content}, uses_disk=True)
    elif path.is_dir():
        batch = loader.load([path], ("character",))
        batch.readings += (table for file in files_in(path) for table in _encoding(file))
        return batch
    if is_spreadsheet(path):
        return loader.load([path], ("character",))
    batch = _read_text(read_text(path), path, loader)
    batch.readings += _encoding(path)
    return batch


def _read_text(text: str, path: Path, loader: Loader) -> Batch:
    is_yaml = path.suffix.lower() in YAML_SUFFIXES
    if looks_like_json(text):
        try:
            if batch := load_export(text, path, loader.system, loader.override):
                return batch
        except SheetsError as error:
            # What is not JSON may still be YAML of ours.
            own = loader.load([path], ("character",))
            return own if own.items else Batch(problems=list(error.problems))
    if is_yaml or looks_like_json(text):
        return loader.load([path], ("character",))
    table = loader.pasted_table(text, path)
    if table is None:
        return load_stat_blocks(text, path, loader.system, loader.override)
    if not table.items:
        with suppress(SheetsError):  # the table's own errors say more
            blocks = load_stat_blocks(text, path, loader.system, loader.override)
            if any(isinstance(item, LoadedEncounter) for item in blocks.items):
                return blocks  # a table of monsters
    return table


def _encoding(path: Path) -> list[Table]:
    """A spreadsheet's own reading names its encoding."""
    try:
        return [] if is_spreadsheet(path) else encoding_reading(read_bytes(path), str(path))
    except SheetsError:
        return []  # loading reports it


def _is_one_file(output: Path) -> bool:
    return output.suffix.lower() in (".yaml", ".yml")


def _save(
    items: Sequence[Loaded],
    destination: Destination,
    rules: Rules | None,
    force: bool,
    house_rules: Mapping[int, HouseRules] | None = None,
) -> Result:
    """`house_rules` are those that came with a character, by the identity of its ruleset."""
    output = destination.path
    if output.suffix.lower() in (".pdf", ".json") or is_spreadsheet(output):
        raise refusal(
            "characters are written as YAML: name a folder or a .yaml", Place(str(output))
        )
    folder = output.parent if _is_one_file(output) else output
    stems = distinct(slug(one.name) for one in items)
    files: dict[Path, bytes] = {}
    documents = [
        _fields(one, stem, folder, rules, files) for one, stem in zip(items, stems, strict=True)
    ]
    own = [output] if _is_one_file(output) else [folder / f"{stem}.yaml" for stem in stems]
    beside = RulesFiles(folder, own, on_disk=not isinstance(destination.output, InMemory))
    for index, one in enumerate(items):
        if came_with := (house_rules or {}).get(id(one.rules)):
            named = {"system": one.system.name, "rules": beside.add(one.rules.name, came_with)}
            documents[index] = named | documents[index]
    files |= beside.new
    if not _is_one_file(output):
        for stem, document in zip(stems, documents, strict=True):
            files[folder / f"{stem}.yaml"] = to_yaml([document]).encode()
    elif len(content := to_yaml(documents).encode()) > limits.FILE_BYTES:
        message = f"would be over the limit of {limits.FILE_BYTES:,} bytes: name a folder instead"
        raise refusal(message, Place(str(output)))
    else:
        files[output] = content
    return destination.write_new(files, force)


def _fields(
    one: Loaded, stem: str, folder: Path, rules: Rules | None, files: dict[Path, bytes]
) -> dict[str, Any]:
    """A file's fields, with its paths made good from `folder`. A portrait joins `files`."""
    fields = one.character.as_typed() if isinstance(one, LoadedCharacter) else _encounter(one)
    own = fields.pop("rules", "")
    source = as_rules(rules) if rules else own
    if isinstance(source, LoadedRules):
        source = source.place.file if source is not built_in_rules(source.system) else ""
    if source and not (isinstance(source, str) and registry.find(source)):
        ruleset = Path(source) if rules else relative_to(Path(one.place.file), own)
        fields = {"system": fields["system"], "rules": _seen_from(folder, ruleset)} | fields
    portrait = one.portrait if isinstance(one, LoadedCharacter) else None
    if portrait and portrait.is_relative_to(folder.resolve()):
        fields["portrait"] = _seen_from(folder, portrait)
    elif portrait:
        fields["portrait"] = stem + portrait.suffix
        files[folder / fields["portrait"]] = read_bytes(portrait, limits.IMAGE_BYTES)
    return _notes_last(fields)


def _encounter(one: Loaded) -> dict[str, Any]:
    assert isinstance(one, LoadedEncounter)
    foes = [
        {"name": member.who.name}
        | ({"count": member.rolled or member.count} if member.rolled or member.count > 1 else {})
        | _notes_last(member.who.as_typed())
        for member in one.encounter.members
    ]
    return {"system": one.system.name, "encounter": one.name, "foes": foes}


def _notes_last(fields: dict[str, Any]) -> dict[str, Any]:
    return dict(sorted(fields.items(), key=lambda field: field[0] == "notes"))


def _seen_from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return file.resolve().as_posix()
