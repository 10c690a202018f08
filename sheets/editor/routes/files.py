"""The folder's screen: making, copying, renaming, removing and putting back."""

import os
import re
from pathlib import PurePosixPath
from typing import Any

from sheets import api
from sheets.core.names import slug
from sheets.core.problems import refusal
from sheets.editor import games
from sheets.editor.store import references, removed
from sheets.editor.store.documents import title_of
from sheets.editor.store.folder import version_of
from sheets.editor.store.history import Step
from sheets.editor.store.listing import MOST_FILES
from sheets.editor.templating import link
from sheets.editor.web import Call, action, page
from sheets.load.file_access import require_file
from sheets.load.yaml.write import to_yaml

# What Windows does not take in a file's name, since folders travel.
_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.|^(con|prn|aux|nul|com\d|lpt\d)$', re.I)
_LONGEST_NAME = 80


@page("/")
def folder(call: Call) -> str:
    return call.html("folder.html", **_contents(call))


@action("/files")
def look(call: Call) -> dict[str, Any]:
    """Nothing, if the page's `stamp` shows that it is up to date."""
    return {} if call.text("stamp") == _stamp(call) else _listed(call)


@action("/make")
def make(call: Call) -> dict[str, Any]:
    """Writes the first file of a kind that has no page of its own for that."""
    game = games.chosen(call.workspace, call.text("game"))
    screen = next((s for s in call.workspace.screens.values() if s.kind == call.text("kind")), None)
    if screen is None or not screen.blank:
        raise refusal("that kind of file cannot be made here: reload the page")
    based_on = {"extends": game.key} if screen.kind == "ruleset" else game.fields
    content = to_yaml([{**based_on, **screen.blank}]).encode()
    return {"go": link(call.workspace.folder.create(f"{slug(screen.noun)}.yaml", content))}


@action("/copy")
def copy(call: Call) -> dict[str, Any]:
    document, file = call.document(), PurePosixPath(call.text("file"))
    if len(document.nodes) == 1 and (title := title_of(document.nodes[0])):
        key = document.kind if document.kind in ("encounter", "event") else "name"
        document = document.edited([api.Set(key, f"{title} (copy)")])
    name = call.workspace.folder.create(str(file.with_stem(f"{file.stem}-copy")), document.content)
    return _listed(call) | {
        "say": f"Copied to {name}.",
        "offer": {"label": "Open", "go": link(name)},
    }


@action("/rename")
def rename(call: Call) -> dict[str, Any]:
    workspace, old = call.workspace, PurePosixPath(call.text("file"))
    stem = call.text("name").strip().removesuffix(old.suffix).rstrip(". ")
    if not stem or len(stem) > _LONGEST_NAME or _NOT_IN_A_NAME.search(stem):
        raise refusal(f"give a name of up to {_LONGEST_NAME} letters, digits, spaces and dashes")
    with workspace.folder.lock:
        require_file(source := workspace.folder.path(call.text("file")))
        target = workspace.folder.path(new := str(old.with_name(stem + old.suffix)))
        is_other_case = (
            new.lower() == str(old).lower() and target.exists() and target.samefile(source)
        )
        if os.path.lexists(target) and not is_other_case:
            raise refusal(f"there is already a file called {target.name}: choose another name")
        others = list(references.mentioning(workspace.documents, str(old)))
        source.rename(target)
        workspace.history.move(str(old), new)
        followed = []
        for other in others:
            if (content := references.repointed(other, {str(old): new})) != other.content:
                workspace.history.save(
                    other.name, Step(other.content, content, "a file’s new name")
                )
                followed.append(other.title)
    also = f" Changed to match: {', '.join(followed)}." if followed else ""
    return _listed(call) | {"say": f"Renamed to {target.name}.{also}"}


@action("/remove")
def remove(call: Call) -> dict[str, Any]:
    with call.workspace.folder.lock:
        gone = removed.remove(call.workspace.folder, call.text("file"))
        call.workspace.history.move(gone.name, None)
    offer = {"label": "Undo", "action": "put-back", "data": {"key": gone.key}}
    return _listed(call) | {"say": f"Removed {gone.name}.", "offer": offer}


@action("/put-back")
def put_back(call: Call) -> dict[str, Any]:
    with call.workspace.folder.lock:
        name = removed.put_back(call.workspace.folder, call.text("key"))
    return _listed(call) | {"say": f"Put back {name}."}


def _stamp(call: Call) -> str:
    return version_of(ascii(call.workspace.listing.files()).encode())


def _contents(call: Call) -> dict[str, Any]:
    stamp, entries = _stamp(call), call.workspace.listing.entries()
    return {
        "stamp": stamp,
        "entries": entries,
        "is_cut_short": len({one.name for one in entries}) >= MOST_FILES,
        "removed": removed.removed(call.workspace.folder),
        "games": games.built_in(),
        "examples": [] if entries else games.examples(call.workspace),
    }


def _listed(call: Call) -> dict[str, Any]:
    return {"regions": {"files": call.html("files.html", **_contents(call))}}
