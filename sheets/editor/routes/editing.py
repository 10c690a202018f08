"""A file's screen, and the changes that it sends."""

from typing import Any

from sheets.core.problems import refusal
from sheets.editor.forms.changes import Change, changed
from sheets.editor.forms.controls import id_for
from sheets.editor.forms.form import seen_at
from sheets.editor.live import current, state
from sheets.editor.store.documents import Document
from sheets.editor.store.history import Step
from sheets.editor.store.text import content_of, text_of
from sheets.editor.web import Call, action, page


@page("/edit")
def edit(call: Call) -> str:
    document = current(call)
    screen = call.workspace.screens[document.kind]
    view = "text" if call.text("view") == "text" else "form"
    rulesets = call.workspace.listing.entries("ruleset")
    call.workspace.documents.house_rules = {one.name: one.title for one in rulesets}
    first = state(call, document)
    return call.html(screen.page, document=document, screen=screen, view=view, state=first)


@action("/state")
def look(call: Call) -> dict[str, Any]:
    """Nothing, if the page's `stamp` shows that it is up to date."""
    name = call.text("file")
    if call.workspace.history.last_seen(name) and not call.workspace.folder.path(name).exists():
        return {"missing": f"{name} has been renamed, moved or deleted."}
    document = current(call)
    if call.text("stamp") == call.workspace.documents.stamp(document.name, document.content):
        return {}
    return {"state": state(call, document)}


@action("/write-again")
def write_again(call: Call) -> dict[str, Any]:
    """Brings back a file that another program has taken away, as it was last seen."""
    name, folder = call.text("file"), call.workspace.folder
    with folder.lock:
        if (content := call.workspace.history.last_seen(name)) and folder.free_name(name) == name:
            folder.create(name, content)
    return {"state": state(call, current(call))}


@action("/change")
def change_field(call: Call) -> dict[str, Any]:
    """Each keystroke of one visit to a field is made afresh in the file as the visit found it."""
    workspace, change = call.workspace, Change.sent(call.data)
    tab, visit = call.text("tab"), call.text("visit")
    with workspace.folder.lock:
        before = current(call)
        if change.verb != "set" and workspace.history.has(before.name, visit):
            return {"state": state(call, before)}  # sent again, since the answer was lost
        start = workspace.history.start_of(before.name, visit)
        base = _document_with(call, before.content if start is None else start, visit)
        form = workspace.screens[base.kind].form(base) if base.node is not None else None
        if form is None:
            raise refusal("the file's text has a fault that stops the form: mend it in Text")
        if start is None and change.verb != "add" and not _is_up_to_date(call):
            values = form.values(base)
            theirs = values.at(change.path).text
            is_made = change.verb == "set" and change.text and theirs == change.text
            # Among several characters, another may now stand where this one did.
            has_moved = len(before.nodes) > 1 and call.text("title") != before.title
            if has_moved or not (is_made or seen_at(values, change.path) == call.text("seen")):
                # By a position, the same change might now land on something else.
                is_named = not (has_moved or any(isinstance(step, int) for step in change.path))
                retry = {"seen": seen_at(values, change.path)} if is_named else None
                shown = theirs or values.at(change.path).words
                return {"conflict": {"theirs": shown, "retry": retry}, "state": state(call, before)}
        after = changed(form, base, change)
        moves_items = change.verb in ("remove", "raise") or (
            not change.text and isinstance(change.path[-1], int)
        )
        step = Step(
            before.content, after.content, change.words(form), tab * (not moves_items), visit
        )
        workspace.history.save(before.name, step)
    # A new class or monster is only a name so far, and its fields are what the user came for.
    is_bare = change.verb == "add" and form.inherited
    return {"state": state(call, after, [id_for((*change.path, change.text))] if is_bare else ())}


@action("/change-text")
def change_text(call: Call) -> dict[str, Any]:
    with call.workspace.folder.lock:
        before, text = current(call), call.text("value")
        if text != text_of(before.content, before.name):
            if not _is_up_to_date(call):
                theirs = text_of(before.content, before.name)
                return {"conflict": {"theirs": theirs, "retry": {}}, "state": state(call, before)}
            after, words = content_of(text, before.content), "the change to the text"
            step = Step(before.content, after, words, call.text("tab"), call.text("visit"))
            call.workspace.history.save(before.name, step)
    return {"state": state(call, current(call))}


@action("/undo")
def undo(call: Call) -> dict[str, Any]:
    return _step(call, "Undid")


@action("/redo")
def redo(call: Call) -> dict[str, Any]:
    return _step(call, "Redid")


def _step(call: Call, did: str) -> dict[str, Any]:
    history = call.workspace.history
    with call.workspace.folder.lock:
        before = current(call)
        if before.version != call.text("version"):
            said = "The file has just been changed elsewhere. Look it over first."
        elif words := (history.undo if did == "Undid" else history.redo)(before.name):
            said = f"{did} {words}."
        else:
            said = ""
    return {"state": state(call, current(call)), "say": said}


def _document_with(call: Call, content: bytes, visit: str) -> Document:
    """Loaded once for all the keystrokes of a visit."""
    documents, name, number = call.workspace.documents, call.text("file"), call.number("document")
    kept = documents.starts.get(visit)
    if kept is None or (kept.name, kept.number, kept.content) != (name, number, content):
        documents.starts.put(visit, kept := documents.open(name, number, content))
    return kept


def _is_up_to_date(call: Call) -> bool:
    history = call.workspace.history
    return history.is_own_since(call.text("file"), call.text("version"), call.text("tab"))
