"""Takes in a dropped picture, as a character's portrait or an event's logo."""

import posixpath
from pathlib import PurePosixPath
from typing import Any

from sheets import api
from sheets.core import limits
from sheets.core.problems import refusal
from sheets.editor.live import save
from sheets.editor.store.documents import Document
from sheets.editor.web import Call, upload
from sheets.load.memory_files import memory_path
from sheets.render.portraits import prepare

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".svg")


@upload("/portrait", lambda name: limits.IMAGE_BYTES)
def add_portrait(call: Call) -> dict[str, Any]:
    return _add_picture(call, "portrait")


@upload("/event/logo", lambda name: limits.IMAGE_BYTES)
def add_logo(call: Call) -> dict[str, Any]:
    return _add_picture(call, "logo")


def _add_picture(call: Call, field: str) -> dict[str, Any]:
    name = PurePosixPath(call.text("upload")).name or "picture"
    suffix = PurePosixPath(name).suffix.lower()
    try:
        prepare(memory_path(name, {name: call.body}))
    except ValueError as error:
        raise refusal(str(error)) from error

    def with_picture(document: Document) -> bytes:
        wanted = PurePosixPath(document.name).with_suffix(suffix if suffix in _PICTURES else ".png")
        free = call.workspace.folder.free_name(str(wanted))
        content = document.edited([api.Set(field, posixpath.basename(free))]).content
        call.workspace.folder.create(free, call.body)
        return content

    return save(call, f"the new {field}", with_picture)
