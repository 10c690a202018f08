"""Answers `sheets diff` with what a level-up or a house rule changes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sheets import registry
from sheets.api.inputs import (
    File,
    Files,
    Rules,
    as_inputs,
)
from sheets.api.inspecting import event_contacts_hidden, loader_for, without_event_contacts
from sheets.api.reports import changes_report, report_on
from sheets.api.results import Answer
from sheets.core.encounter import numbered
from sheets.core.file_models import Change
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedRules
from sheets.core.problems import SheetsError, has_errors, refusal
from sheets.core.report import Report, Table
from sheets.load.loader import Loader
from sheets.load.rulesets import changes_between, differences


def diff(
    old: File | Loaded,
    new: File | Loaded,
    *,
    characters: Files = (),
    rules: Rules | None = None,
    system: str | None = None,
) -> Answer:
    """Compares two character files, or two rulesets, of which either may be a system's name.

    With rulesets, `characters` are files to work out under both. Raises SheetsError on any error.
    """
    answer = Answer()
    loader = loader_for(rules, system)
    before, after = (_read(source, loader, answer) for source in (old, new))
    if has_errors(answer.problems):
        raise SheetsError(answer.problems)
    if len({type(item) for item in (*before, *after)}) > 1:
        message = "a character and a ruleset cannot be compared: give two of one kind"
        raise refusal(message, after[0].place)
    if isinstance(before[0], LoadedRules) and isinstance(after[0], LoadedRules):
        with event_contacts_hidden():
            answer.reports = [_of_rulesets(before[0], after[0], characters, loader, answer)]
    elif as_inputs(characters):
        raise refusal("--character goes with two rulesets: leave it out to compare characters")
    else:
        answer.reports = list(_of_files(before, after))
    return answer


def _read(source: File | Loaded, loader: Loader, answer: Answer) -> Sequence[Loaded]:
    if isinstance(source, str) and registry.find(source):
        return [loader.rules(source)]
    batch = loader.load(as_inputs(source), ("character", "ruleset"))
    answer.note(without_event_contacts(batch.problems))
    return batch.items


def _require_one_system(old: Loaded, new: Loaded) -> None:
    if old.system is not new.system:
        message = f"{old.system.title} and {new.system.title} cannot be compared: use one system"
        raise refusal(message, new.place)


def _of_rulesets(
    old: LoadedRules, new: LoadedRules, characters: Files, loader: Loader, answer: Answer
) -> Report:
    _require_one_system(old, new)
    before, after = ([rule.as_typed() for rule in one.rules.house_rules] for one in (old, new))
    in_words = Change(("house_rules",), before, after)
    changes = _itemised((*changes_between(old.rules, new.rules), in_words))
    rules = changes_report(f"Rules: {old.name} → {new.name}", changes)
    tables, effects = list(rules.tables), []
    for path in as_inputs(characters):
        for one, other in zip(*(loader.characters(path, r) for r in (old, new)), strict=True):
            answer.note(other.warnings)
            derived = _derived(f"{other.name}: derived values", one, other)
            tables += derived.tables
            effects.append({"name": other.name, "derived": derived.data["changes"]})
    about = {"kind": "ruleset", "old": old.name, "new": new.name}
    return Report(tables, about | {"rules": rules.data["changes"], "characters": effects})


def _of_files(before: Sequence[Any], after: Sequence[Any]) -> Iterator[Report]:
    """One character is compared with one, even if renamed. Several are paired by name."""
    if len(before) == len(after) == 1:
        yield of_characters(before[0], after[0])
        return
    old, new = (
        dict(zip(numbered([one.name for one in side]), side, strict=True))
        for side in (before, after)
    )
    for name in old | new:
        if name in old and name in new:
            yield of_characters(old[name], new[name])
        else:
            names = {"old": name if name in old else None, "new": name if name in new else None}
            table = Table(name, (), (), "Removed." if name in old else "Added.")
            yield Report((table,), {"kind": "character", **names, "fields": [], "derived": []})


def of_characters(old: LoadedCharacter, new: LoadedCharacter) -> Report:
    _require_one_system(old, new)
    # A field that one file leaves out is shown at its default, not as missing.
    typed = [one.character.as_typed() for one in (old, new)]
    before, after = (
        {
            key: own.get(key, default if isinstance(default, int) else None)
            for key, default in one.character.model_dump(mode="json", by_alias=True).items()
        }
        for one, own in zip((old, new), typed, strict=True)
    )
    fields = changes_report(f"{new.name}: fields", _itemised(differences(before, after)))
    derived = _derived(f"{new.name}: derived values", old, new)
    return Report(
        (*fields.tables, *derived.tables),
        {
            "kind": "character",
            "old": old.name,
            "new": new.name,
            "fields": fields.data["changes"],
            "derived": derived.data["changes"],
        },
    )


def _derived(title: str, old: LoadedCharacter, new: LoadedCharacter) -> Report:
    before, after = (_by_name(report_on(one).data["derived"]) for one in (old, new))
    changes = list(_itemised(differences(before, after)))
    # Programs get all of a new weapon's figures; people can see them with `show`.
    names = new.system.total_names
    brief = (
        Change((names.get(key, key), *rest), _brief(before, "listed"), _brief(after, "new"))
        for (key, *rest), before, after in ((c.path, c.before, c.after) for c in changes)
    )
    return Report(changes_report(title, brief).tables, changes_report(title, changes).data)


def _brief(value: Any, word: str) -> Any:
    return word if value and isinstance(value, dict) else value


def _by_name(value: Any) -> Any:
    """Lists of named things as maps, so that a weapon is compared with itself."""
    if isinstance(value, dict):
        return {key: _by_name(item) for key, item in value.items()}
    if value and isinstance(value, list) and all(isinstance(item, dict) for item in value):
        names = numbered([str(item.get("name", n)) for n, item in enumerate(value, 1)])
        return _by_name(dict(zip(names, value, strict=True)))
    return value


def _itemised(changes: Iterable[Change]) -> Iterator[Change]:
    """Of a list of words or entries, only what left it and what joined it."""
    for change in changes:
        old, new = change.before, change.after
        lists = all(isinstance(side, list | None) for side in (old, new))
        if all(isinstance(side, dict | None) for side in (old, new)):
            yield Change(change.path, _filled(old), _filled(new))
        elif not lists or any(isinstance(item, int) for item in (*(old or ()), *(new or ()))):
            yield change
        elif left_or_joined := [
            *(Change(change.path, item, None) for item in _only_in(old or [], new or [])),
            *(Change(change.path, None, item) for item in _only_in(new or [], old or [])),
        ]:
            yield from left_or_joined
        elif old != new:  # the order has changed, which decides the weapon in hand
            yield change


def _filled(fields: dict[str, Any] | None) -> dict[str, Any] | None:
    return fields and {key: value for key, value in fields.items() if value not in (None, "", [])}


def _only_in(items: list[Any], others: list[Any]) -> Iterator[Any]:
    unmatched = Counter(map(repr, others))
    for item in items:
        unmatched[repr(item)] -= 1
        if unmatched[repr(item)] < 0:
            yield item
