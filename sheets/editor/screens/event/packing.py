"""Makes an event's pack in the background, and hands it over as one zip file."""

import contextvars
import io
import threading
import zipfile
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from starlette.responses import Response

from sheets import api
from sheets.core.names import slug
from sheets.core.problems import Problem, SheetsError, has_errors, refusal
from sheets.editor.recent import Recent
from sheets.editor.store.documents import Document
from sheets.editor.web import Call, action, attachment, page

# The pages already set, so that a late change is quick. The editor writes nowhere but its folder.
CACHE = ".pages"
_WAYS = ("per_table", "per_seat", "pencil", "colour", "keep_going")


@dataclass
class Packing:
    """`stamp` is that of the event when it began."""

    stamp: str
    name: str
    done: int = 0
    total: int = 1
    doing: str = "Reading the event"
    is_running: bool = True
    is_stopped: bool = False
    problems: list[Problem] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    archive: bytes = b""

    def tell(self, done: int, total: int, doing: str) -> None:
        if self.is_stopped:
            raise refusal("the pack was stopped")
        self.done, self.total, self.doing = done, total, doing


_packings: Recent[str, Packing] = Recent(2)


def region(call: Call, document: Document) -> dict[str, str]:
    packing = _packings.get(document.name)
    stamp = call.workspace.documents.stamp(document.name, document.content)
    is_old = packing is not None and packing.stamp != stamp
    return {"pack": call.html("event/pack.html", packing=packing, is_old=is_old)}


@action("/event/pack")
def start(call: Call) -> dict[str, Any]:
    document, workspace = call.document(), call.workspace
    ways: dict[str, Any] = {way: call.text(way) == "true" for way in _WAYS}
    if document.event.plan is None or (has_errors(document.problems) and not ways["keep_going"]):
        also = ", or choose “Leave out what cannot be printed”" if document.event.plan else ""
        raise refusal(f"the event has something to mend first: see the form{also}")
    if not workspace.folder.holds(cache := workspace.folder.root / CACHE):
        raise refusal(f"“{CACHE}” leads out of the folder: remove it")
    packing = Packing(
        workspace.documents.stamp(document.name, document.content), slug(document.title)
    )

    def work() -> None:
        try:
            with workspace.previews.printing:
                output = api.InMemory(packing.name)
                result = api.pack(
                    document.source, output, progress=packing.tell, cache_folder=cache, **ways
                )
            packing.problems = [p for p in result.problems if p not in document.problems]
            packing.files = [
                str(PurePosixPath(n).relative_to(packing.name)) for n in result.contents
            ]
            packing.archive = _zipped(result.contents) if result.contents else b""
        except SheetsError as error:
            packing.problems = list(error.problems)
        finally:
            packing.is_running = False

    with workspace.folder.lock:
        if not ((earlier := _packings.get(document.name)) and earlier.is_running):
            _packings.put(document.name, packing)
            # With this request's context, which keeps loading inside the folder.
            threading.Thread(
                target=contextvars.copy_context().run, args=(work,), daemon=True
            ).start()
    return {"regions": region(call, document)}


@action("/event/pack-progress")
def progress(call: Call) -> dict[str, Any]:
    return {"regions": region(call, call.document())}


@action("/event/pack-stop")
def stop(call: Call) -> dict[str, Any]:
    if packing := _packings.get(call.text("file")):
        packing.is_stopped = True
    return {"regions": region(call, call.document())}


@page("/pack-download")
def download(call: Call) -> Response:
    packing = _packings.get(call.text("file"))
    if packing is None or not packing.archive:
        raise refusal("there is no pack to download: make it again")
    return attachment(packing.archive, f"{packing.name}.zip", "application/zip")


def _zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:  # not compressed, since PDFs are already
        for name, content in files.items():
            zipped.writestr(name, content)
    return archive.getvalue()
