"""Reads and writes files by their names in the folder, and nowhere else."""

import hashlib
import os
import threading
from collections.abc import Container, Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from sheets.core import limits
from sheets.core.atomic_write import write_atomically
from sheets.core.problems import Place, refusal
from sheets.load.file_access import read_bytes, too_big

EDITED_SUFFIXES = (".yaml", ".yml")
_DEEPEST = 5
_NOT_LISTED = ("node_modules", "__pycache__", "site-packages")


def version_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def signature(path: Path) -> tuple[int, ...]:
    """Differs when a file has changed, come or gone."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return ()
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


class Folder:
    """A name is a path from the folder, with `/` between its steps."""

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))
        self.key = version_of(os.fsencode(self.root))
        # Held from reading a file to writing it.
        self.lock = threading.RLock()

    def path(self, name: str) -> Path:
        """Raises SheetsError for a name that is hidden, or that leads out of the folder."""
        steps = name.split("/")
        plain = all(step and not step.startswith(".") for step in steps)
        if not plain or set(name) & set("\\\0") or not self.holds(self.root / name):
            raise refusal("that is not a file in the folder that the editor has open")
        return self.root / name

    def holds(self, path: Path) -> bool:
        try:
            return Path(os.path.realpath(path)).is_relative_to(self.root)
        except ValueError:
            return False

    def edited_path(self, name: str) -> Path:
        """As `path`, for a file that may be shown and changed."""
        path = self.path(name)
        if Path(os.path.realpath(path)).suffix.lower() not in EDITED_SUFFIXES:
            raise refusal("is not a YAML file, so it cannot be edited here", Place(name))
        return path

    def read(self, name: str) -> bytes:
        return read_bytes(self.edited_path(name))

    def replace(self, name: str, before: bytes, after: bytes) -> bool:
        """Writes `after`, unless another program has just changed the file from `before`."""
        target = Path(os.path.realpath(self.edited_path(name)))
        if len(after) > limits.FILE_BYTES:
            raise too_big(name, limits.FILE_BYTES)
        if self.read(name) != before:
            return False
        if not os.access(target, os.W_OK):
            raise refusal("is read-only: make it writable, or make a copy", Place(name))
        write_atomically(target, after, keep_mode=True)
        return True

    def free_name(self, name: str, taken: Container[str] = ()) -> str:
        """The name itself, or the first like `hero-2.yaml` that no file has."""
        wanted = PurePosixPath(name)
        numbered = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
        names = (str(one) for one in numbered if not os.path.lexists(self.root / one))
        return next(one for one in names if one not in taken)

    def create(self, name: str, content: bytes) -> str:
        """Writes a new file, and gives the name that it got. It never replaces one."""
        with self.lock:
            name = self.free_name(name)
            write_atomically(self.path(name), content)
        return name

    def names(self) -> Iterator[str]:
        """Every file that is not hidden, those nearest the top first."""
        folders = [(str(self.root), "")]
        for folder, prefix in folders:
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            except OSError:
                continue
            for entry in entries:
                if entry.name.startswith((".", "~$")) or not entry.name.isprintable():
                    continue
                if not entry.is_dir(follow_symlinks=False):
                    if not entry.is_symlink() or self.holds(Path(entry.path)):
                        yield prefix + entry.name
                elif prefix.count("/") < _DEEPEST and entry.name not in _NOT_LISTED:
                    folders.append((entry.path, f"{prefix}{entry.name}/"))
