"""Keeps the files that name another one right, when that one gets a new name."""

import posixpath
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from sheets.api.editing import with_edits
from sheets.core.problems import FieldPath, SheetsError
from sheets.core.values import split_list
from sheets.editor.store.documents import Document, Documents
from sheets.editor.store.folder import EDITED_SUFFIXES
from sheets.load.editing.changes import Set


def relative_name(name: str, seen_from: str) -> str:
    """How the file `seen_from` names another file of the folder."""
    return posixpath.relpath(name, posixpath.dirname(seen_from) or ".")


def repointed(document: Document, renamed: Mapping[str, str]) -> bytes:
    """The file's content, naming each of these files by its new name."""
    content, here = document.content, posixpath.dirname(document.name)
    for number, node in enumerate(document.nodes):
        for path, text in _values(node):
            new = text
            for typed in split_list(text):
                meant = posixpath.normpath(posixpath.join(here, typed.replace("\\", "/")))
                if meant in renamed:
                    new = new.replace(typed, relative_name(renamed[meant], document.name))
            if new != text:
                with suppress(SheetsError):  # the file then says that it cannot find the other
                    content = with_edits(content, document.path, [Set(path, new)], number)
    return content


def mentioning(documents: Documents, name: str) -> Iterator[Document]:
    """The files whose text has this file's name in it."""
    wanted = posixpath.basename(name).encode()
    for other in documents.folder.names():
        if other != name and other.lower().endswith(EDITED_SUFFIXES):
            with suppress(SheetsError):
                if wanted in (document := documents.open(other)).content:
                    yield document


def add_files(documents: Documents, files: Mapping[str, bytes]) -> list[str]:
    """Writes files that may name each other, replacing none. Gives the names that they got."""
    folder = documents.folder
    with folder.lock:
        names: dict[str, str] = {}
        for name in files:
            others = {*files, *names.values()} - {name}
            names[name] = folder.free_name(name, others)
        renamed = {old: new for old, new in names.items() if old != new}
        created = []
        for name, content in files.items():
            if renamed and name.lower().endswith(EDITED_SUFFIXES):
                content = repointed(documents.open(name, 0, content), renamed)
            created.append(folder.create(names[name], content))
    return created


def _values(node: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from _values(value, (*path, str(key)))
    elif isinstance(node, list):
        for index, item in enumerate(item for item in node if item):
            yield from _values(item, (*path, index))
    elif isinstance(node, str):
        yield path, str(node)
