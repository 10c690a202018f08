"""Edits a user's YAML by path, keeping everything else in the file as it was typed."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sheets import registry
from sheets.api.inputs import PathLike, Source, as_path
from sheets.api.outputs import Destination, InMemory, Output
from sheets.api.results import Result
from sheets.core.atomic_write import write_atomically
from sheets.core.loaded import LoadedRules
from sheets.core.model import Model, collecting_matches
from sheets.core.problems import Place, SheetsError, refusal
from sheets.core.system import AnySystem
from sheets.core.tree import Fields, get
from sheets.event.model import EventFile
from sheets.load.characters import own_rules
from sheets.load.documents import Kind, is_spreadsheet, kind_of
from sheets.load.editing.changes import Edit
from sheets.load.editing.editor import edited
from sheets.load.editing.typed_paths import FieldFinder, copied
from sheets.load.encounters import EncounterFile
from sheets.load.file_access import read_bytes
from sheets.load.loader import Loader
from sheets.load.rulesets import built_in_rules
from sheets.load.sides import Entry, entries_in


def edit(
    file: PathLike | Source,
    edits: Edit | Iterable[Edit],
    output: Output | None = None,
    *,
    document: int | None = None,
) -> Result:
    """Makes the edits in order: all of them, or none and a SheetsError.

    Without `output`, a file on disk is changed in place, and a `Source` is changed in memory.
    `document` counts from 0, and is needed if the file has several characters.
    """
    path = as_path(file)
    if is_spreadsheet(path):
        raise refusal("only YAML can be edited: `sheets import` makes it", Place(str(path)))
    before = read_bytes(path)
    content = with_edits(before, path, [edits] if isinstance(edits, Edit) else edits, document)
    result = Result()
    if output is None and not isinstance(file, Source):
        if content != before:
            # Through a link, and with the same permissions, since the file is the user's own.
            write_atomically(Path(os.path.realpath(path)), content, keep_mode=True)
            result.written.append(path)
    else:
        destination = Destination(output or InMemory())
        target = destination.path if destination.path.suffix else destination.path / path.name
        destination.write(target, content, result)
    return result


def with_edits(
    content: bytes,
    file: Path,
    edits: Iterable[Edit],
    document: int | None,
    rules: LoadedRules | None = None,
) -> bytes:
    """`rules` is the document's ruleset, if that is loaded already."""
    finder = partial(_finder, file, rules, Loader())
    for one in edits:
        content = edited(content, str(file), one, document, finder)
    return content


def _finder(file: Path, known: LoadedRules | None, loader: Loader, document: Fields) -> FieldFinder:
    """What the models make of a document. Its faults do not matter, since an edit may mend one."""
    rulesets = [known] if known else _rulesets_for(document, file, loader)
    valid = None
    with collecting_matches() as matches:
        for ruleset in rulesets:
            rules = None if kind_of(document) == "ruleset" else ruleset.rules
            for model, node in _models_for(document, ruleset.system):
                with suppress(ValidationError):
                    read = model.model_validate(
                        copied(node), context={"rules": rules, "companions": ()}
                    )
                    valid = read if node is document else valid
    return FieldFinder(matches, valid)


def _rulesets_for(document: Fields, file: Path, loader: Loader) -> list[LoadedRules]:
    """The document's own ruleset, or failing that each one that it might be for."""
    with suppress(SheetsError):
        if own := own_rules(document, file, loader.rules):
            return [own]
    named = registry.find(str(get(document, "system") or get(document, "extends")))
    return list(map(built_in_rules, [named] if named else map(registry.get, registry.names())))


def _models_for(document: Fields, system: AnySystem) -> Iterator[tuple[type[Model], Any]]:
    models: dict[Kind, type[Model]] = {
        "character": system.character_model,
        "ruleset": system.ruleset_model,
        "encounter": EncounterFile,
        "event": EventFile,
    }
    yield (model := models[kind_of(document)]), document
    for key, side in document.items():
        if model.key_for(key) in ("party", "foes", "companions"):
            for entry in entries_in(side, None):
                forms = (Entry, system.foe_model or Entry, system.character_model)
                yield from ((form, entry) for form in forms if isinstance(entry, Fields))
