"""Where a template, stylesheet or ornament is found: the user's folder first, file by file."""

from collections.abc import Sequence
from pathlib import Path

Folders = tuple[tuple[str, Path], ...]


def find_file(folders: Sequence[tuple[str, Path]], name: str) -> Path | None:
    """`folders` pairs the start of a name with the folder that holds the rest of it."""
    for start, folder in folders:
        if name.startswith(start):
            try:
                path = (folder / name.removeprefix(start)).resolve()
                if path.is_relative_to(folder.resolve()) and path.is_file():
                    return path
            except (OSError, ValueError, RuntimeError):
                continue
    return None
