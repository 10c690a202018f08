"""Loads, checks and shows files without printing them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sheets import registry
from sheets.api.inputs import (
    Files,
    Rules,
    as_inputs,
    as_rules,
)
from sheets.api.reports import report_on
from sheets.api.results import Answer, Result
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter, LoadedRules
from sheets.core.names import slug
from sheets.core.problems import Finding, Problem, SheetsError, has_errors, refusal
from sheets.core.tree import located
from sheets.load.documents import Kind
from sheets.load.loader import Batch, Loader
from sheets.load.rulesets import built_in_rules, load_rules

_SHOWN: tuple[Kind, ...] = ("character", "encounter", "ruleset")


def load(
    files: Files, *, rules: Rules | None = None, system: str | None = None
) -> list[LoadedCharacter | LoadedEncounter | LoadedRules]:
    """Loads the characters, encounters and rulesets in files. Raises SheetsError on any error."""
    batch = read(files, _SHOWN, rules, system)
    if has_errors(batch.problems):
        raise SheetsError(batch.problems)
    return [
        i for i in batch.items if isinstance(i, LoadedCharacter | LoadedEncounter | LoadedRules)
    ]


def check(
    files: Files,
    *,
    rules: Rules | None = None,
    system: str | None = None,
    strict: bool = False,
    new: bool = False,
) -> Result:
    """Reports every problem in files of any kind. `new` holds characters to the creation rules."""
    result = Result()
    batch = read(files, (*_SHOWN, "event"), rules, system)
    if batch.events:
        from sheets.event.checking import with_events  # slow, and only events need it

        batch.problems = with_events(batch.problems, batch.events, batch.readings)
    result.note(batch.problems, strict)
    result.readings += batch.readings
    for item in batch.items:
        if isinstance(item, LoadedCharacter) and new:
            findings = item.system.check_new(item.character, item.rules)
            result.note((located(finding, item.sources[0]) for finding in findings), strict)
        if isinstance(item, LoadedCharacter) and item.portrait:
            from sheets.render.portraits import prepare  # as slow, for portraits

            try:
                prepare(item.portrait)
            except ValueError as error:
                result.note([located(Finding(("portrait",), str(error)), item.sources[0])])
    return result


def show(
    files: Files, *, rules: Rules | None = None, system: str | None = None, strict: bool = False
) -> Answer:
    """Reports derived values with their working, an encounter's order, or a ruleset's changes."""
    answer = Answer()
    batch = read(files, _SHOWN, rules, system)
    answer.reports = [report_on(item) for item in usable(batch, answer, strict)]
    return answer


def loader_for(rules: Rules | None, system: str | None = None) -> Loader:
    with event_contacts_hidden():
        return Loader(as_rules(rules) if rules else None, registry.get(system) if system else None)


def read(files: Files, kinds: tuple[Kind, ...], rules: Rules | None, system: str | None) -> Batch:
    batch = loader_for(rules, system).load(as_inputs(files), kinds)
    batch.problems = without_event_contacts(batch.problems)
    return batch


def without_event_contacts(problems: list[Problem]) -> list[Problem]:
    """Hides the contact details in the lines that are quoted from a broken event file."""
    if not any(problem.excerpt for problem in problems):
        return problems
    from sheets.event.contacts import hide_contacts_if_event  # its patterns are slow to compile

    return [hide_contacts_if_event(problem) for problem in problems]


@contextmanager
def event_contacts_hidden() -> Iterator[None]:
    """Does the same for an error that is raised, as when an event is named as a ruleset."""
    try:
        yield
    except SheetsError as error:
        raise SheetsError(without_event_contacts(list(error.problems))) from None


def usable(batch: Batch, result: Result, strict: bool) -> list[Loaded]:
    """Notes the batch's problems in the result, and gives what may be used in spite of them."""
    result.note(batch.problems, strict)
    return [item for item in batch.items if not (strict and item.warnings)]


def ruleset_for(system: Rules, rules: Rules | None) -> tuple[LoadedRules, str]:
    """The ruleset that a system's name or a file means, with a stem for its PDFs."""
    source = as_rules(rules or system)
    with event_contacts_hidden():
        ruleset = load_rules(source)
    if rules and (named := load_rules(as_rules(system)).system) is not ruleset.system:
        message = f"is for {ruleset.system.title}, not {named.title}: name that system instead"
        raise refusal(message, ruleset.place)
    built_in = ruleset is built_in_rules(ruleset.system)
    return ruleset, ruleset.system.name if built_in else slug(Path(ruleset.place.file).stem)
