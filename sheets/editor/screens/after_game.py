"""“After the game”: shows what an evening would change, and then records it."""

import re
from dataclasses import replace
from typing import Any

from sheets import api
from sheets.core import limits
from sheets.core.problems import SheetsError, refusal
from sheets.core.values import split_list
from sheets.core.working import figure
from sheets.editor.forms.characters import hints_for
from sheets.editor.live import current, state
from sheets.editor.store.documents import Document
from sheets.editor.web import Call, action, upload
from sheets.editor.wording import label_for, sentence

# The command's options, as this form's fields.
_WORDING = {
    r"^--[\w-]+: ": "",
    r"--rest ([\d,]+)": r"\1",
    r": leave out --hit-points, or give more XP": ": empty “Hit points gained”, or give more XP",
    r" with --xp": " experience first",
    r"give --xp.*": "fill in at least one box",
    r"--xp": "the experience",
}


class _NeedsAnswerError(Exception):
    """A new level's hit points, which a terminal would ask for."""


def _ask(question: str) -> str:
    raise _NeedsAnswerError(question.removesuffix(" Hit points gained"))


@action("/after-game/try")
def try_evening(call: Call) -> dict[str, Any]:
    document = call.document()
    outcome: dict[str, Any] = {"question": "", "problems": [], "rows": [], "log": ""}
    if any(call.text(key).strip() for key in ("xp", "money", "rest", "raises", "note")):
        try:
            answer = _advanced(call, document)
        except _NeedsAnswerError as question:
            outcome["question"] = str(question)
        except SheetsError as error:
            outcome["problems"] = error.problems
        else:
            [report] = answer.reports
            names = {key: hint.label for key, hint in hints_for(document).fields.items()}
            outcome["rows"] = [
                (names.get(key) or label_for(key.replace(".", ", ")), *map(_printed, values))
                for key, *values in report.tables[0].rows
            ]
            known = {problem.message for problem in document.problems}
            outcome["problems"] = [p for p in answer.problems if p.message not in known]
            outcome["log"] = report.data["log"]
    html = call.html("character/evening.html", **outcome)
    return {"regions": {"evening": html}, "asks": bool(outcome["question"])}


@action("/after-game/record")
def record_evening(call: Call) -> dict[str, Any]:
    with call.workspace.folder.lock:
        try:
            _advanced(call, document := current(call), dry_run=False)
        except _NeedsAnswerError as question:
            raise refusal(str(question)) from None
        call.workspace.history.read(document.name, "the evening")
    offer = {"label": "Undo", "event": "undo"}
    return {"state": state(call, current(call)), "say": "The evening is recorded.", "offer": offer}


@upload("/after-game/sheet", lambda name: limits.PDF_BYTES)
def take_in_sheet(call: Call) -> dict[str, Any]:
    """Merges what was typed and ticked on a fillable sheet."""
    with call.workspace.folder.lock:
        if (document := current(call)).loaded is None:
            raise refusal("mend the problems in the form first")
        answer = api.advance(document.loaded, from_pdf=api.Source(call.body, "the sheet.pdf"))
        call.workspace.history.read(document.name, "the filled sheet")
    doubts = [sentence(p.message) for p in answer.problems if p not in document.problems]
    words = "The sheet is taken in." if answer.written else "The sheet has nothing new."
    offer = {"offer": {"label": "Undo", "event": "undo"}} if answer.written else {}
    return {"state": state(call, current(call)), "say": " ".join([words, *doubts[:3]]), **offer}


def _advanced(call: Call, document: Document, dry_run: bool = True) -> api.Answer:
    if document.loaded is None:
        raise refusal("mend the problems in the form first")
    try:
        return api.advance(
            document.loaded,
            xp=call.text("xp").strip() or (),
            money=call.text("money").strip() or (),
            rest=call.number("rest"),
            hit_points=call.text("hit_points").strip() or (),
            raises=split_list(call.text("raises")),
            note=call.text("note"),
            dry_run=dry_run,
            ask=_ask,
        )
    except SheetsError as error:
        raise SheetsError(
            replace(p, message=_reworded(p.message), place=api.Place(), field="")
            for p in error.problems
        ) from None


def _printed(value: str) -> str:
    return figure(int(value)) if re.fullmatch(r"-?[0-9]{1,12}", value) else value


def _reworded(message: str) -> str:
    for pattern, words in _WORDING.items():
        message = re.sub(pattern, words, message)
    return sentence(message)
