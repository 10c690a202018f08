"""What an open page is told after each change, and the saving of a change."""

from collections.abc import Callable, Sequence
from typing import Any

from sheets.core.problems import SheetsError, has_errors
from sheets.editor.forms.controls import FormView
from sheets.editor.store.documents import Document
from sheets.editor.store.history import Step
from sheets.editor.store.text import text_of
from sheets.editor.web import Call
from sheets.editor.wording import told


def current(call: Call) -> Document:
    """As `Call.document`, and any change by another program joins the history."""
    name = call.text("file")
    content = call.workspace.history.read(name)
    return call.workspace.documents.open(name, call.number("document"), content)


def save(call: Call, words: str, change: Callable[[Document], bytes]) -> dict[str, Any]:
    """Saves the content that `change` gives as one step to undo, and tells the page."""
    with call.workspace.folder.lock:
        before = current(call)
        call.workspace.history.save(before.name, Step(before.content, change(before), words))
    return {"state": state(call, current(call))}


def state(call: Call, document: Document, opens: Sequence[str] = ()) -> dict[str, Any]:
    """`regions` is HTML by the id of the element that it fills. `opens` are entries to unfold."""
    workspace, screen = call.workspace, call.workspace.screens[document.kind]
    form = screen.form(document) if document.node is not None else None
    view = FormView(form, document, [*call.texts("opened"), *opens]) if form else None
    shared = {"document": document, "form": view, "screen": screen}
    answer: dict[str, Any] = {}
    if call.text("view") == "text":
        try:
            answer["text"] = text_of(document.content, document.name)
        except SheetsError as error:
            answer["unreadable"] = told(error.problems[0])
        pane = {"text-problems": call.html("text-problems.html", **shared)}
    elif view:
        pane = {"form": call.html(screen.template, **shared, **screen.variables(document))}
    else:
        pane = {"form": call.html("no-form.html", **shared)}
    printouts = screen.printouts(document)
    pane |= screen.beside(call, document)
    return answer | {
        "regions": pane | {"printouts": call.html("printouts.html", printouts=printouts)},
        "opens": opens,
        "title": document.title,
        "version": document.version,
        "ok": not has_errors(document.problems),
        "marks": [[p.line, p.warning] for p in document.problems if document.is_own(p) and p.line],
        "stamp": workspace.documents.stamp(document.name, document.content),
        **workspace.history.available(document.name),
    }
