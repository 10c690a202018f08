"""Takes in a sign-up sheet, shows how each column was read, and takes corrections."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from sheets import api
from sheets.core import limits
from sheets.core.contacts import without_contacts
from sheets.core.names import quoted, slug
from sheets.core.problems import Problem, refusal
from sheets.core.tree import get
from sheets.editor.live import save
from sheets.editor.store.documents import Document
from sheets.editor.web import Call, action, upload
from sheets.event.model import EventFile
from sheets.event.signups.files import TabReading
from sheets.event.signups.questions import answers_in
from sheets.event.signups.reading import why_left_out
from sheets.event.signups.tabs import Column
from sheets.load.documents import SPREADSHEET_SUFFIXES

_USES = {
    "player": "Player’s name",
    "table": "Table",
    "character": "Character",
    "slot": "When",
    "seat": "Seat",
    "status": "Status",
    "role": "Player or GM",
    "timestamp": "When it was sent",
}
# These may be spread over several columns, as first name and surname are.
_JOINED = ("player", "table", "character", "slot", "seat")
_MEANINGS = {"playing": "is playing", "gm": "is the GM", "waiting": "is waiting"}
_SAMPLES = 2
_LONGEST_SAMPLE = 48


@dataclass(frozen=True)
class ShownColumn:
    """Only a column that is used has a `sample`: the others may hold contact details."""

    letter: str
    heading: str
    sample: str
    use: str
    options: dict[str, str]


@dataclass(frozen=True)
class ShownSheet:
    number: int
    title: str
    rows: int
    is_read: bool
    columns: list[ShownColumn]
    # Each row's number, its player and the reason.
    left_out: list[tuple[int | None, str, str]]


@dataclass(frozen=True)
class Question:
    """A problem in a sign-up sheet, with the words of each answer that would settle it."""

    problem: Problem
    words: str
    answers: list[str]


def sheets_of(document: Document) -> list[ShownSheet]:
    return [
        ShownSheet(
            number,
            PurePosixPath(one.grid.file.replace("\\", "/")).name,
            len(one.rows),
            not one.not_read,
            [_shown(column, one) for column in (one.tab.columns if one.tab else ())],
            [(r.place.line, str(r.player), why) for r in one.rows if (why := why_left_out(r))],
        )
        for number, one in enumerate(document.event.tabs)
    ]


def _shown(column: Column, one: TabReading) -> ShownColumn:
    uses, options = one.columns.roles_of(column), {"": "Not used"}
    for use, words in _USES.items():
        others = [other.letter for other in one.columns.of(use) if other is not column]
        is_joined = others and use in uses
        options[use] = f"{words}, with {', '.join(others)}" if is_joined else words
        if others and use in _JOINED and not is_joined:
            options[f"+{use}"] = f"{words}, with {', '.join(others)}"
    cells = dict.fromkeys(column.sample.values() if uses else ())
    texts = [without_contacts(cell, person="player" in uses) for cell in list(cells)[:_SAMPLES]]
    cut = (t if len(t) <= _LONGEST_SAMPLE else f"{t[:_LONGEST_SAMPLE]}…" for t in texts)
    heading = column.label.removeprefix(column.letter).strip().removeprefix("(").removesuffix(")")
    return ShownColumn(column.letter, heading, " · ".join(cut), uses[0] if uses else "", options)


def questions_of(document: Document) -> list[Question]:
    """Every problem that is in a sign-up sheet, or that a change to `signups` would settle."""
    files = {one.grid.file for one in document.event.tabs}
    tabs = document.event.tabs
    now = tabs[0].asker.answered({}) if tabs and tabs[0].asker else None
    questions = []
    for problem in document.problems:
        words, answers = answers_in(problem.message)
        if answers or problem.place.file in files:
            questions.append(Question(problem, words, [_in_words(one, now) for one in answers]))
    return questions


def _in_words(answer: Any, now: Any) -> str:
    """What an answer says that the event file does not say already."""
    known = set(_statements(now))
    return "; ".join(one for one in _statements(answer) if one not in known) or "Read it as it is"


def _statements(signups: Any) -> Iterator[str]:
    def listed(value: Any) -> str:
        names = value if isinstance(value, list) else [value]
        return " and ".join(f"“{name}”" for name in names)

    entries = signups if isinstance(signups, list) else [signups]
    for entry in (one for one in entries if isinstance(one, dict)):
        if "sheet" in entry:
            yield f"Read {listed(entry['sheet'])}"
        if "header" in entry:
            yield f"The headings are in row {n}" if (n := entry["header"]) else "It has no headings"
        for use, names in entry.get("columns", {}).items():
            yield "Ignore that column" if names == "none" else f"{_USES[use]}: {listed(names)}"
        for word, meaning in entry.get("statuses", {}).items():
            yield f"“{word}” {_MEANINGS.get(meaning, 'has cancelled')}"
        if entry.get("repeats") == "latest":
            yield "Keep each player’s latest answer"
        if "dates" in entry:
            yield f"Dates have the {entry['dates']}"


@action("/event/answer")
def answer(call: Call) -> dict[str, Any]:
    def answered(document: Document) -> bytes:
        for question in questions_of(document):
            if question.words == call.text("question") and call.text("answer") in question.answers:
                chosen = question.answers.index(call.text("answer"))
                signups = answers_in(question.problem.message)[1][chosen]
                return document.edited([api.Set("signups", signups)]).content
        raise refusal("that question has been settled already")

    return save(call, "the answer about the sign-ups", answered)


@action("/event/column")
def use_column(call: Call) -> dict[str, Any]:
    def with_use(document: Document) -> bytes:
        tabs, use = document.event.tabs[call.number("sheet") :], call.text("use").removeprefix("+")
        columns = tabs[0].tab.columns if tabs and tabs[0].tab else []
        column = next((one for one in columns if one.letter == call.text("letter")), None)
        if column is None or tabs[0].asker is None or use not in ("", *_USES):
            raise refusal("the sign-ups have changed: reload the page")
        found = tabs[0].columns
        stated = {
            old: [c for c in found.of(old) if c is not column] for old in found.roles_of(column)
        }
        if use:
            kept = found.of(use) if call.text("use") != use else []
            stated[use] = sorted([*kept, column], key=lambda one: one.index)
        names = {key: [c.reference for c in some] or ["none"] for key, some in stated.items()}
        signups = tabs[0].asker.answered({"columns": names})
        return document.edited([api.Set("signups", signups)]).content

    return save(call, "the use of a column", with_use)


@upload("/event/signups", lambda name: limits.WORKBOOK_BYTES)
def newer_signups(call: Call) -> dict[str, Any]:
    """A newer export takes the place of the only sheet, and is read in the same way."""
    return _take_in(call, replaces=True)


@upload("/event/more-signups", lambda name: limits.WORKBOOK_BYTES)
def more_signups(call: Call) -> dict[str, Any]:
    return _take_in(call, replaces=False)


def _take_in(call: Call, replaces: bool) -> dict[str, Any]:
    dropped = PurePosixPath(call.text("upload").replace("\\", "/"))
    if (suffix := dropped.suffix.lower()) not in SPREADSHEET_SUFFIXES:
        message = f"{quoted(dropped.name)} is not a spreadsheet: save it as CSV, xlsx or ods"
        raise refusal(message)

    def with_signups(document: Document) -> bytes:
        folder = call.workspace.folder
        beside = PurePosixPath(document.name).parent
        free = folder.free_name(str(beside / f"{slug(dropped.stem, 'sign-ups')}{suffix}"))
        name, typed = posixpath.basename(free), _typed_signups(document)
        edits: list[api.Add | api.Set] = [
            api.Add("signups", name) if typed else api.Set("signups", name)
        ]
        files = {str(get(one, "file") if isinstance(one, dict) else one) for one in typed}
        if replaces and len(files) == 1:
            edits = [
                api.Set(("signups", n, "file") if isinstance(one, dict) else ("signups", n), name)
                for n, one in enumerate(typed)
            ]
        content = document.edited(edits).content
        folder.create(free, call.body)
        return content

    return save(call, "the new sign-ups", with_signups) | {"focus": "signups-read"}


def _typed_signups(document: Document) -> list[Any]:
    node: dict[str, Any] = document.node or {}
    typed = next((get(node, key) for key in node if EventFile.key_for(key) == "signups"), None)
    return [one for one in (typed if isinstance(typed, list) else [typed]) if one]
