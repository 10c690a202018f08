"""Answers `sheets odds` with exact chances."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sheets import registry
from sheets.api.inputs import (
    File,
    Rules,
    as_inputs,
)
from sheets.api.inspecting import load, read, ruleset_for
from sheets.api.results import Answer
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.names import match, unknown
from sheets.core.problems import Place, Problem, SheetsError, has_errors, refusal
from sheets.core.report import Report, Table
from sheets.load.file_access import is_folder
from sheets.load.validate import validate


def odds(
    subject: File | Loaded,
    question: str | None = None,
    terms: Mapping[str, object] | None = None,
    *,
    rules: Rules | None = None,
) -> Answer:
    """Gives the standard tables of a system, ruleset or character, or answers one question.

    A folder stands for its characters and rulesets.
    """
    items: Sequence[Loaded]
    [path] = as_inputs(subject)
    # `glorantha` is the system even where there is such a folder, and `./glorantha` the folder.
    names_system = (
        isinstance(subject, str) and Path(subject).name == subject and registry.find(subject)
    )
    if not names_system and isinstance(path, Path) and is_folder(path):
        items = _in_folder(path, rules, one_ruleset=bool(question))
    elif isinstance(subject, str) and (registry.find(subject) or not Path(subject).suffix):
        items = [ruleset_for(subject, rules)[0]]
    else:
        items = load(subject, rules=rules)
    answer = Answer()
    for item in items[:1] if question else items:
        if isinstance(item, LoadedEncounter):
            raise refusal("odds are for a system, a ruleset or a character: name one", item.place)
        answer.note(item.warnings)
        report = _asked(item, question, terms or {}) if question else _standard(item)
        about = {"system": item.system.name, "name": item.name}
        answer.reports.append(Report(report.tables, about | dict(report.data)))
    return answer


def _in_folder(folder: Path, rules: Rules | None, one_ruleset: bool) -> Sequence[Loaded]:
    batch = read(folder, ("character", "ruleset"), rules, None)
    if has_errors(batch.problems):
        raise SheetsError(batch.problems)
    if one_ruleset and any(item.rules != batch.items[0].rules for item in batch.items):
        message = "its files follow different rules, so the answer may differ: name one file"
        raise refusal(message, Place(str(folder)))
    return batch.items


def _standard(item: Loaded) -> Report:
    if isinstance(item, LoadedCharacter):
        return item.system.odds(item.rules, item.character)
    report = item.system.odds(item.rules, None)
    rows = [(asked.summary, asked.example) for asked in item.system.questions().values()]
    more = Table("Other questions", ("Question", f"sheets odds {item.system.name} …"), rows)
    return Report((*report.tables, more), report.data)


def _asked(item: Loaded, question: str, terms: Mapping[str, object]) -> Report:
    questions = item.system.questions()
    if (name := match(question, questions)) is None:
        raise refusal(unknown("question", question, questions))
    asked = questions[name]
    try:
        given, _ = validate(asked.terms, dict(terms), rules=item.rules)
    except SheetsError as error:
        example = Problem(f"ask like this: sheets odds {item.system.name} {asked.example}")
        raise SheetsError([*error.problems, example]) from None
    return asked.answer(given, item.rules)
