"""Writes a file so that a failure leaves the earlier one whole."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sheets.core.problems import Place, Problem, SheetsError, refusal

EXISTS = "already exists: choose another place, or add --force to replace it"


def write_atomically(path: Path, content: bytes, keep_mode: bool = False) -> None:
    with _staged(path, content, keep_mode) as partial:
        partial.replace(path)


def replace_together(files: Mapping[Path, bytes]) -> None:
    """Replaces all of these files or none, keeping their permissions."""
    with ExitStack() as stack:
        staged = []
        for path, content in files.items():
            if not os.access(path, os.W_OK):
                raise refusal("is read-only: make it writable, or leave it out", Place(str(path)))
            # The old text is staged too, so that going back needs no room on the disk.
            texts = (content, path.read_bytes())
            staged.append((path, *(stack.enter_context(_staged(path, t, True)) for t in texts)))
        try:
            for path, new, _ in staged:
                new.replace(path)
        except BaseException as error:
            for done, new, old in staged:
                if not new.exists():
                    old.replace(done)
            if isinstance(error, OSError):
                raise write_failure(path, error) from error
            raise


@contextmanager
def _staged(path: Path, content: bytes, keep_mode: bool) -> Iterator[Path]:
    """A hidden file beside `path`, which is removed afterwards unless it has been renamed."""
    partial = path.with_name(f".sheets-{os.getpid()}-{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("xb") as stream:
            if keep_mode:
                partial.chmod(path.stat().st_mode)
            stream.write(content)
        yield partial
    except OSError as error:
        raise write_failure(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def write_failure(path: Path, error: OSError) -> SheetsError:
    return refusal(
        f"cannot be written ({error.strerror or error}): "
        "check the folder, its free space, and that no viewer holds the file open",
        Place(str(path)),
    )


def require_new(paths: list[Path], force: bool) -> None:
    """Raises SheetsError if any of the files exists, so that a user's edits are not replaced."""
    existing = [] if force else [path for path in paths if path.exists() or path.is_symlink()]
    if existing:
        raise SheetsError(Problem(EXISTS, Place(str(path))) for path in existing)
