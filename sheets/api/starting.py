"""Writes files for users to edit: starters, examples and templates."""

import re
from dataclasses import replace
from pathlib import Path

from sheets import registry
from sheets.api import schemas
from sheets.api.inputs import (
    PathLike,
)
from sheets.api.outputs import SCHEMA_FOLDER, Destination
from sheets.api.results import Result
from sheets.api.roster_templates import roster_template
from sheets.core.names import unknown
from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.core.resources import DATA, TEMPLATES, data_folder, template_folder
from sheets.load.built_in import built_in_files, built_in_text
from sheets.load.documents import is_file_name, is_spreadsheet
from sheets.load.rulesets import built_in_rules


def new(
    system: str, file: PathLike | None = None, *, kind: str = "character", force: bool = False
) -> Result:
    """Writes a commented starter file, or a roster to fill in if `file` is a spreadsheet.

    A starter's first line points editors at its schema, which is written in a folder beside it.
    """
    chosen, path = registry.get(system), Path(file or f"{kind}.yaml")
    if is_spreadsheet(path):
        if kind != "character":
            raise refusal("only characters go in a spreadsheet: name a .yaml", Place(str(path)))
        example = chosen.roster_example(built_in_rules(chosen).rules)
        return Destination().write_new({path: roster_template(example, path)}, force)
    folders = (DATA / "starters", data_folder(chosen) / "starters")
    starters = {one.stem: one for folder in folders for one in sorted(folder.glob("*.yaml"))}
    if kind not in starters:
        raise refusal(unknown("kind", kind, starters))
    text = re.sub(r"\bSYSTEM\b", chosen.name, starters[kind].read_text(encoding="utf-8"))
    pointer = f"# yaml-language-server: $schema={SCHEMA_FOLDER}/{schemas.file_name(chosen, kind)}"
    result = Destination().write_new({path: f"{pointer}\n{text}".encode()}, force)
    if not is_file_name(path.name):
        message = f"the editor and encounters look for .yaml files: rename it {path.name}.yaml"
        result.note([Problem(message, Place(str(path)), warning=True)])
    try:
        schemas.schema(chosen.name, path.parent / SCHEMA_FOLDER, kind=kind)
    except SheetsError as error:  # the starter is good without it
        result.note(replace(problem, warning=True) for problem in error.problems)
    return result


def templates(folder: PathLike, *, force: bool = False) -> Result:
    """Copies every template and stylesheet, for editing and use as `templates=folder`."""
    systems = {name: template_folder(registry.get(name)) for name in registry.names()}
    shared = {name: TEMPLATES / name for name in ("shared", "event")}
    files = _files({Path(folder, name): source for name, source in (shared | systems).items()})
    return Destination().write_new(files, force)


def examples(folder: PathLike = "data", *, force: bool = False) -> Result:
    """Copies the example characters, encounters and events, and each system's full ruleset."""
    files = _files({Path(folder, "events"): DATA / "events"})
    for system in map(registry.get, registry.names()):
        source, target = data_folder(system), Path(folder, system.name)
        files |= _files({target: source})
        for part in built_in_files(system)[1:]:
            del files[target / part.relative_to(source)]
        files[target / "rules.yaml"] = built_in_text(system).encode()
    return Destination().write_new(files, force)


def _files(folders: dict[Path, Path]) -> dict[Path, bytes]:
    return {
        target / path.relative_to(source): path.read_bytes()
        for target, source in folders.items()
        for path in sorted(source.rglob("*"))
        if path.is_file()
    }
