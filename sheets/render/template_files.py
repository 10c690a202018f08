"""Finds a template, stylesheet or image, looking in the user's folder first."""

from collections.abc import Sequence
from pathlib import Path

Folders = tuple[tuple[str, Path], ...]


def ours_among(folders: Folders) -> Folders:
    """The folders without the user's own, which is the first if there is one."""
    return folders[1:] if len(folders) > 1 and not folders[0][0] else folders


def find_file(folders: Sequence[tuple[str, Path]], name: str) -> Path | None:
    """Returns the file, or None. `folders` pairs the start of a name with the folder for it."""
    for start, folder in folders:
        if name.startswith(start):
            try:
                path = (folder / name.removeprefix(start)).resolve()
                if path.is_relative_to(folder.resolve()) and path.is_file():
                    return path
            except (OSError, ValueError, RuntimeError):
                continue
    return None
