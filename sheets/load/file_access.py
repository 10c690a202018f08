"""Finding and reading the files that users name, with errors that say what to do."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from sheets import registry
from sheets.core import limits
from sheets.core.names import nearest
from sheets.core.problems import Place, SheetsError, refusal

_opened: ContextVar[set[Path] | None] = ContextVar("opened", default=None)
_only_in: ContextVar[Path | None] = ContextVar("only_in", default=None)


@contextmanager
def recording() -> Iterator[set[Path]]:
    """Collects every file that loading asks for, found or not, so that they can be watched."""
    paths: set[Path] = set()
    token = _opened.set(paths)
    try:
        yield paths
    finally:
        _opened.reset(token)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Refuses every file outside this folder, whether a path or a link leads to it."""
    token = _only_in.set(Path(os.path.realpath(folder)))
    try:
        yield
    finally:
        _only_in.reset(token)


def _is_outside(path: Path) -> bool:
    if (folder := _only_in.get()) is None or not getattr(path, "uses_disk", True):
        return False
    return "\0" in str(path) or not Path(os.path.realpath(path)).is_relative_to(folder)


def record(path: Path) -> None:
    if (paths := _opened.get()) is not None:
        paths.add(path.absolute())


def is_folder(path: Path) -> bool:
    """Unlike `os.path.isdir`, it knows files in memory. Too long a name is not an error."""
    try:
        return not _is_outside(path) and path.is_dir()
    except OSError:
        return False


def exists(path: Path) -> bool:
    """Says whether a file or a folder has this name, as `is_folder` does for a folder."""
    try:
        return not _is_outside(path) and path.exists()
    except OSError:
        return False


def require_file(path: Path, named_at: Place | None = None, field: str = "") -> None:
    """Raises SheetsError unless the file exists. `named_at` is where another file names it."""
    if _is_outside(path):
        message = f"'{path.name}' is outside the folder that the editor has open: copy it in"
        raise refusal(message, named_at or Place(str(path)), field)
    record(path)
    try:
        if path.is_file():
            return
        found = path.exists()
        beside = [entry.name for entry in path.parent.iterdir()] if is_folder(path.parent) else []
    except (OSError, ValueError):
        found, beside = False, []
    subject = f"'{path}' " if named_at else ""
    unsuffixed = (name for name in sorted(beside) if name.startswith(f"{path.name}."))
    guess = next(unsuffixed, None) or nearest(path.name, beside, cutoff=0.85)
    advice = f"did you mean '{guess}'?" if guess else "check the name and the folder"
    fault = "is not a plain file: name a file" if found else f"does not exist: {advice}"
    if not (found or named_at) and len(path.parts) == 1 and (system := registry.find(path.name)):
        fault = (
            f"is a system's name, and a file is needed here: `sheets new {system.name}` writes a "
            f"character to start from, and `sheets reference {system.name}` prints the rules"
        )
    raise refusal(subject + fault, named_at or Place(str(path)), field)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    require_file(path)
    try:
        with path.open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as error:
        message = f"cannot be read ({error.strerror}): check its permissions"
        raise refusal(message, Place(str(path))) from error
    if len(content) > limit:
        raise too_big(str(path), limit)
    return content


def too_big(file: str, limit: int) -> SheetsError:
    return refusal(f"is over the limit of {limit:,} bytes: split it", Place(file))
