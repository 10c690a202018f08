"""Answers `sheets advance`: records an evening in characters' own files, in all or in none."""

import datetime
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from sheets.api.awards import Awards, shared_out
from sheets.api.comparing import of_characters
from sheets.api.drafts import Draft, drafts_of
from sheets.api.inputs import File, Files, Rules, as_inputs
from sheets.api.inspecting import loader_for, without_event_contacts
from sheets.api.results import Answer
from sheets.core.atomic_write import replace_together
from sheets.core.evening import Evening, NotAllowedError
from sheets.core.loaded import LoadedCharacter
from sheets.core.names import fold
from sheets.core.problems import Place, Problem, SheetsError, has_errors, refusal
from sheets.core.report import Report, Table
from sheets.core.tree import located
from sheets.core.values import read_line
from sheets.core.working import plural
from sheets.load.editing.changes import Add

_MOST_DAYS = 3650


def advance(
    files: Files,
    *,
    xp: Awards = (),
    money: Awards = (),
    rest: int = 0,
    hit_points: Awards = (),
    raises: Awards = (),
    note: str = "",
    from_pdf: File | Iterable[File] = (),
    force: bool = False,
    date: datetime.date | None = None,
    dry_run: bool = False,
    ask: Callable[[str], str] | None = None,
    rules: Rules | None = None,
    system: str | None = None,
) -> Answer:
    """Changes each character's file in place, and adds a dated line to its log.

    An award is for everyone, or for one character if it is written `Brenna=5`. `ask` is given the
    question when a new level's hit points are missing. A `Source` comes back in `contents`.
    The forms of `from_pdf` are taken in first; with `force`, a form wins where the file differs.
    Raises SheetsError, with no file changed, on any error.
    """
    if not 0 <= rest <= _MOST_DAYS:
        raise refusal(f"--rest {rest:,} is out of range: give 0 to {_MOST_DAYS:,} days")
    try:
        note = read_line(note)
    except ValueError as error:
        raise refusal(f"--note: {error}") from None
    loader = loader_for(rules, system)
    paths = as_inputs(files)
    batch = loader.load(paths, ("character",))
    if has_errors(batch.problems):
        raise SheetsError(without_event_contacts(batch.problems))
    drafts = drafts_of([i for i in batch.items if isinstance(i, LoadedCharacter)], paths, loader)
    party = [draft.before for draft in drafts]
    evenings = shared_out(party, xp=xp, money=money, hit_points=hit_points, raises=raises)
    pdfs = [pdf for pdf in as_inputs(from_pdf) if isinstance(pdf, Path)]
    if not (pdfs or rest or note or any(evening != Evening() for evening in evenings)):
        raise refusal("nothing to record: give --xp, --money, --rest, --raise, --note or --from")
    problems: list[Problem] = []
    if pdfs:
        from sheets.api.merging_forms import merge_forms  # slow, and most evenings have no PDF

        problems += merge_forms(drafts, pdfs, force)
        if has_errors(problems):
            raise SheetsError(problems)
    for draft, evening in zip(drafts, evenings, strict=True):
        try:
            _record(draft, replace(evening, rest=rest, ask=ask), note, date)
        except NotAllowedError as error:
            problems.append(located(error.finding, draft.before.sources[0]))
        except SheetsError as error:
            problems += error.problems
    problems += (problem for draft in drafts for problem in draft.problems)
    if has_errors(problems):
        raise SheetsError(problems)
    answer = Answer(reports=[_report(draft, dry_run) for draft in drafts])
    answer.note(problems)
    for draft in drafts:
        answer.note(draft.now.warnings)
    if not dry_run:
        _save(drafts, answer)
    return answer


def _record(draft: Draft, evening: Evening, note: str, date: datetime.date | None) -> None:
    system, rules = draft.before.system, draft.before.rules
    # Rest comes after the awards, so that a new level's hit points are there to be healed.
    if replace(evening, rest=0, ask=None) != Evening():
        for step in list(system.advance(draft.now.character, rules, evening)):
            draft.take(step)
    if evening.rest:
        draft.words.append(f"rested {plural(evening.rest, 'day')}")
        for step in list(system.rest(draft.now.character, rules, evening.rest)):
            draft.take(step)
        draft.rest_companions(evening.rest)
    done = "; ".join(draft.words)
    if line := " ".join(filter(None, (_ended(note, done), done and f"{_capital(done)}."))):
        day = (date or datetime.date.today()).isoformat()
        draft.edit([Add("log", f"{day} {line}")])
        draft.logged = f"{day} {line}"


def _ended(note: str, done: str) -> str:
    return f"{note}." if note and done and note[-1].isalnum() else note


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _report(draft: Draft, dry_run: bool) -> Report:
    changes = of_characters(draft.before, draft.now)
    fields, derived = changes.tables
    rows = [row for row in fields.rows if row[0] != "log"]
    listed = {fold(row[0]) for row in rows}
    # Each weapon's rolls, and the like, follow from the figures that are listed.
    rows += (row for row in derived.rows if row[0].count(".") < 2 and fold(row[0]) not in listed)
    title = draft.before.name + " (a trial: nothing is saved)" * dry_run
    table = Table(title, fields.headers, rows, draft.logged or "Nothing changes.")
    data = {"name": draft.before.name, "file": str(draft.file.path), "log": draft.logged}
    return Report((table,), data | {key: changes.data[key] for key in ("fields", "derived")})


def _save(drafts: Sequence[Draft], answer: Answer) -> None:
    files = {draft.file.path: draft.file for draft in drafts}.values()
    changed = [file for file in files if file.content != file.original]
    on_disk = [file for file in changed if not file.is_in_memory]
    for file in on_disk:
        if file.path.read_bytes() != file.original:
            message = "was changed by another program just now: run this again"
            raise refusal(message, Place(str(file.path)))
    # Through links, since the files are the user's own.
    replace_together({Path(os.path.realpath(file.path)): file.content for file in on_disk})
    answer.written = [file.path for file in on_disk]
    answer.contents = {str(file.path): file.content for file in files if file.is_in_memory}
