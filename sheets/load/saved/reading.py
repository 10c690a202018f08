"""Reads back the characters that a PDF carries, and what was filled in on their sheets."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from sheets import registry
from sheets.core import limits
from sheets.core.file_models import Character
from sheets.core.loaded import LoadedCharacter, LoadedRules
from sheets.core.names import listed_few
from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.core.saving.attachment import FORMAT
from sheets.core.saving.contents import Contents, Widget
from sheets.core.saving.draft import Draft
from sheets.core.saving.form import Entry, Field, Typed, entries_of
from sheets.core.saving.shared_fields import read_shared
from sheets.core.values import CONTROL_CODE
from sheets.load.characters import load_character
from sheets.load.memory_files import memory_path
from sheets.load.plain_data import tree_of
from sheets.load.rulesets import built_in_rules, load_rules
from sheets.load.saved.rules_files import HouseRules
from sheets.load.validate import require_known_format

_NO_DATA = (
    "has no character in it (a scan has none, nor has a blank, a shop's file, or a sheet that was "
    "printed with --no-data, by an older sheets, or to PDF again): use the character's YAML file"
)
_DAMAGED = "the data of a character in it is damaged: print the sheet again from its YAML file"


class _Data(BaseModel):
    system: str
    character: dict[str, Any]
    rules: list[dict[str, Any]] = []
    had_portrait: bool = False
    had_contacts: list[str] = []
    form: list[Field] = []


@dataclass(frozen=True)
class SavedSheet:
    """One sheet of a PDF: the character as printed, and as the form now has it."""

    printed: LoadedCharacter
    filled: LoadedCharacter
    house_rules: HouseRules
    # What was filled in but has no place in the character.
    warnings: tuple[Problem, ...]
    # What the character's own file had, and the sheet does not carry.
    left_out: tuple[Problem, ...]
    # A few characters that stand for this sheet, filled in just so. Empty if it is not filled in.
    mark: str


def sheets_in(
    contents: Contents, place: Place, rules: LoadedRules | None = None
) -> tuple[list[SavedSheet], list[Problem]]:
    """The sheets that can be read, and the problems of the rest. `rules` overrides their own."""
    if not contents.data:
        raise refusal(_NO_DATA, place)
    if len(contents.data) > limits.DOCUMENTS:
        raise refusal(f"is over the limit of {limits.DOCUMENTS:,} sheets: split it", place)
    widgets: dict[str, dict[str, Widget]] = {prefix: {} for prefix in contents.data}
    remarks: dict[str | None, list[Typed]] = {}
    owners: dict[int, str] = {}
    for name, widget in contents.widgets.items():
        start, dot, rest = name.partition(".")
        prefix, own = (start + dot, rest) if start + dot in widgets else ("", name)
        if prefix in widgets:
            widgets[prefix][own], owners[widget.page] = widget, prefix
    only = next(iter(widgets)) if len(widgets) == 1 else None
    problems = []
    for page, text in contents.comments:
        if text.strip():
            remark = Typed(f"Comment on page {page}", "", "", " ".join(_clean(text).split()), True)
            remarks.setdefault(owners.get(page, only), []).append(remark)
        else:
            message = f"page {page} has a drawing or a mark that cannot be read: look at it"
            problems.append(Problem(message, place, warning=True))
    for remark in remarks.get(None, ()):
        message = f"{remark.label} is not kept, as it could be about anyone: {remark.text}"
        problems.append(Problem(message, place, warning=True))
    sheets, read_rules = [], cache(_house_rules)
    for prefix, content in contents.data.items():
        try:
            data = _decoded(content, place)
            own_rules, data.rules = (
                (rules, []) if rules else read_rules(data.system, json.dumps(data.rules), place)
            )
            sheets.append(_sheet(data, own_rules, widgets[prefix], remarks.get(prefix, []), place))
        except SheetsError as error:
            problems += (replace(one, place=place, excerpt="") for one in error.problems)
    return sheets, problems


def load_fields(fields: Mapping[str, Any], rules: LoadedRules, place: Place) -> LoadedCharacter:
    """Loads a character in a folder of its own that is empty, so no path in it leads anywhere."""
    node = tree_of(fields, place)
    require_known_format(node)
    return load_character(node, memory_path(Path(place.file).name, {}), rules=rules)


def _decoded(content: bytes, place: Place) -> _Data:
    try:
        data = json.loads(content)
        if data["format"] > FORMAT:
            message = f"was printed by a newer sheets (this one reads format {FORMAT}): upgrade"
            raise refusal(message, place)
        tree_of([data["character"], data.get("rules")], place)  # holds it to the limits of a file
        return _Data.model_validate(data)
    except (ValueError, ValidationError, TypeError, LookupError, RecursionError):
        raise refusal(_DAMAGED, place) from None


def _house_rules(system: str, listed: str, place: Place) -> tuple[LoadedRules, HouseRules]:
    """The ruleset, and the files that give it. They come as JSON, so that this can be cached."""
    built_in = built_in_rules(registry.get(system, place, "system"))
    files = json.loads(listed)
    if not files:
        return built_in, files
    try:
        rules = _chained(files)
    except SheetsError as error:
        # The GM's bestiary may have rearmed monsters of ours whose weapons these rules remove.
        paths = (problem.path for problem in error.problems if not problem.warning)
        unfit = [path[1] for path in paths if path[:1] == ("bestiary",) and path[1:]]
        if not unfit or "bestiary" in files[0]:
            raise
        files[0]["bestiary"] = dict.fromkeys(unfit)
        rules = _chained(files)
    if rules.system is not built_in.system:
        raise refusal(_DAMAGED, place)
    # They were the GM's to heed, and some are only about what the sheet leaves out.
    return replace(rules, warnings=()), files


def _chained(files: HouseRules) -> LoadedRules:
    names = [f"house-rules-{number}.yaml" for number in range(len(files))]
    linked = (file | {"extends": name} for file, name in zip(files, names[1:], strict=False))
    return load_rules(memory_path(names[0], dict(zip(names, [*linked, files[-1]], strict=True))))


def _sheet(
    data: _Data,
    rules: LoadedRules,
    widgets: Mapping[str, Widget],
    remarks: list[Typed],
    place: Place,
) -> SavedSheet:
    load = partial(load_fields, rules=rules, place=place)
    own = {k: v for k, v in data.character.items() if Character.key_for(k) != "rules"}
    printed = load(own)
    entries = [*_entries(data.form, widgets), *remarks]
    changed = [entry for entry in entries if entry.changed]
    if len(changed) > limits.FORM_CHANGES:
        message = f"over the limit of {limits.FORM_CHANGES} changes in one sheet: empty some fields"
        raise refusal(message, place)
    draft = Draft(printed.character, rules.rules, entries, lambda fields: load(fields).character)
    if changed:
        rules.system.read_form(draft)
        read_shared(draft)
    if missing := [field.label for field in data.form if field.name not in widgets]:
        draft.warnings.append(
            f"fields are gone from the form ({listed_few(list(dict.fromkeys(missing)))}), so "
            "anything typed in them is unread: use a copy that was saved whole, and not flattened"
        )
    left_out = ["a sheet does not carry its portrait: add `portrait` again"] * data.had_portrait
    if data.had_contacts:
        fields = listed_few(data.had_contacts)
        left_out.append(f"a sheet carries no e-mail address or phone number: see {fields}")

    def told(messages: list[str]) -> tuple[Problem, ...]:
        return tuple(Problem(f"{printed.name}: {one}", place, warning=True) for one in messages)

    digest = hashlib.sha256(ascii((data.character, changed)).encode()).hexdigest()
    return SavedSheet(
        printed=printed,
        filled=load(draft.fields) if changed else printed,
        house_rules=data.rules,
        warnings=told(draft.warnings),
        left_out=told(left_out),
        mark=digest[:6] if changed else "",
    )


def _entries(form: list[Field], widgets: Mapping[str, Widget]) -> list[Entry]:
    """The form's entries, then any text in a field that someone added to it."""
    known = {field.name for field in form}
    added = [
        Field(name, "tick" if isinstance(one.value, bool) else "line", name, "", 0, None)
        for name, one in widgets.items()
        if name not in known and one.value != one.default
    ]
    fields = [
        field._replace(printed=widgets[field.name].default)
        if field.printed is None and field.name in widgets
        else field
        for field in (*form, *added)
    ]
    return entries_of(fields, {name: _clean(one.value) for name, one in widgets.items()})


def _clean(value: Any) -> Any:
    return CONTROL_CODE.sub(" ", value) if isinstance(value, str) else value
