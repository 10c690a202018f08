"""Keeps finished pages on disk with diskcache, under the keys that `keys` computes.

All entries are in one SQLite file, in a subfolder of our own, since the cache folder may be shared.
"""

import hashlib
import json
import os
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

from sheets.core.problems import Place, Problem, refusal
from sheets.render.cache.installation import installation

T = TypeVar("T")

DEFAULT_MB = 1_000
DATABASE_FILES = ("cache.db", "cache.db-journal")
_SUBFOLDER = "sheets-pages"
# SQLite's errors that are about the disk or another process. Any other means a damaged file.
_UNAVAILABLE = re.compile(r"SQLITE_(BUSY|LOCKED|READONLY|FULL|IOERR|CANTOPEN|PERM)")
# Earlier releases kept a file for each entry, directly in the cache folder.
_OLD_ENTRY = re.compile(r"[0-9a-f]{64}\.entry")
_OLD_PARTIAL = re.compile(r"\.sheets-\d+-[0-9a-f]+\.part")
_ABANDONED_SECONDS = 3_600


@dataclass(frozen=True)
class Entry:
    """Holds one cached result. `facts` are JSON types only, so reading them runs no code."""

    facts: Any
    files: Sequence[bytes] = ()

    def encoded(self, key: str) -> bytes:
        """Returns a checksum, a line of JSON and the files. SQLite has no checksums of its own."""
        header = json.dumps([self.facts, [len(file) for file in self.files]])
        body = b"".join((header.encode(), b"\n", *self.files))
        return _checksum(key, body) + body

    @classmethod
    def decoded(cls, key: str, content: bytes) -> "Entry | None":
        """Reverses `encoded`. Returns None if the content is damaged or is another key's."""
        if content[:32] != _checksum(key, content[32:]):
            return None
        start = content.index(b"\n", 32) + 1
        facts, sizes = json.loads(content[32:start])
        files = []
        for size in sizes:
            files.append(content[start : start + size])
            start += size
        return cls(facts, files)


class Cache:
    """Stores entries by key. A damaged cache is replaced, and an unusable one acts as if empty.

    `failure` is then the warning to give. With a `limit` of 0, nothing is read or written.

    An entry of another installation counts as damaged. That is not in the keys, since it takes a
    while to hash, and a page that is not here should go to a worker first.
    """

    def __init__(self, folder: Path | None = None, limit: int | None = None) -> None:
        self.folder = folder or _folder()
        self.limit = _limit() if limit is None else limit
        self.is_on = self.limit > 0
        self.failure: Problem | None = None
        self.database = self.folder / _SUBFOLDER / DATABASE_FILES[0]
        self._store: Any = None

    @cached_property
    def _installation(self) -> str:
        return installation()

    def get(self, key: str) -> Entry | None:
        """Returns the entry, or None if it is missing or damaged."""
        content = self._use(lambda store: store.get(key)) if self._exists() else None
        return Entry.decoded(key + self._installation, content) if content else None

    def put(self, key: str, entry: Entry) -> None:
        if self.is_on:
            self._use(lambda store: store.set(key, entry.encoded(key + self._installation)))

    def prepare(self) -> None:
        """Does the slow part of the first `put` now, while there is time to spare."""
        if self.is_on:
            self._use(lambda _: self._installation)

    def touch(self, keys: Sequence[str]) -> None:
        """Marks entries as in use, so that they are the last to be dropped."""

        def read_all(store: Any) -> None:
            with store.transact():
                for key in keys:
                    store.get(key)

        if self._exists():
            self._use(read_all)

    def usage(self) -> tuple[int, int]:
        """Returns the number of entries and their size in bytes, with those of earlier releases."""
        old = [status.st_size for _, status in self._old_files(_OLD_ENTRY)]
        count, size = 0, 0
        with suppress(OSError):
            size = self.database.stat().st_size
            count = self._use(len) or 0
        return count + len(old), (size if count or self.failure else 0) + sum(old)

    def prune(self) -> None:
        """Drops the entries that were used longest ago, until the rest are within the limit."""
        if not self.is_on:
            return
        earlier, self.failure = self.failure, None  # a full disk is a reason to try, not to stop
        if self._exists():
            self._use(self._drop_oldest)
        self.failure = earlier or self.failure
        with suppress(OSError):
            self._remove_old_files()

    def clear(self) -> None:
        """Removes our own files and no others. Raises SheetsError if one cannot be removed."""
        try:
            self._remove_old_files()
            self._remove_database()
        except OSError as error:
            message = f"the cache cannot be cleared ({error.strerror}): check who may change it"
            raise refusal(message, Place(str(self.folder))) from error
        with suppress(OSError):
            self.database.parent.rmdir()

    def close(self) -> None:
        """Closes the database. The next use opens it again."""
        store, self._store = self._store, None
        if store is not None:
            with suppress(Exception):  # as in `_use`
                store.close()

    def _exists(self) -> bool:
        """Saves opening a database only to find it empty."""
        return self.is_on and os.path.exists(self.database)  # noqa: PTH110 (it never raises)

    def _use(self, action: Callable[[Any], T]) -> T | None:
        """Calls `action` with the open store. If that is damaged, tries once with a new one."""
        for last_try in () if self.failure else (False, True):
            try:
                return action(self._open())
            except Exception as error:  # diskcache fails in many ways on a damaged file
                self.close()
                name = getattr(error, "sqlite_errorname", "")
                if name == "SQLITE_READONLY_DBMOVED" and not last_try:
                    continue  # another run has cleared the cache
                unavailable = isinstance(error, OSError) or type(error).__name__ == "Timeout"
                if last_try or unavailable or _UNAVAILABLE.match(name):
                    self.failure = self._warning(error)
                    break
                with suppress(OSError):
                    self._remove_database()
        return None

    def _open(self) -> Any:
        if self._store is None:
            from sheets.render.cache.database import opened  # slow, and not needed at first

            for folder in (self.folder, self.database.parent):
                folder.mkdir(0o700, parents=True, exist_ok=True)  # it holds players' names
            self._store = opened(self.database.parent)
        return self._store

    def _drop_oldest(self, store: Any) -> None:
        # `cull` drops ten at a time, which would empty a small cache. A write drops `cull_limit`.
        store.reset("size_limit", self.limit, update=False)
        store.reset("cull_limit", 1, update=False)
        for _ in range(len(store)):
            if store.volume() <= self.limit:
                break
            store.set("", b"")
            store.delete("")
        store.reset("cull_limit", 0, update=False)

    def _remove_database(self) -> None:
        self.close()
        for name in DATABASE_FILES:
            with suppress(FileNotFoundError, NotADirectoryError):
                self.database.with_name(name).unlink()

    def _remove_old_files(self) -> None:
        """Removes the files of earlier releases, whose keys can never match again."""
        for path, _ in self._old_files(_OLD_ENTRY):
            path.unlink(missing_ok=True)
        for path, status in self._old_files(_OLD_PARTIAL):
            if status.st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink(missing_ok=True)

    def _old_files(self, pattern: re.Pattern[str]) -> list[tuple[Path, os.stat_result]]:
        found = []
        with suppress(OSError):  # another run may be removing them too
            for path in self.folder.iterdir():
                if pattern.fullmatch(path.name) and path.is_file():
                    found.append((path, path.stat()))
        return found

    def _warning(self, error: Exception) -> Problem:
        reason = getattr(error, "strerror", None) or str(error) or "it is locked"
        message = (
            f"the cache cannot be written ({reason}), so the next run will be slow: "
            "free some space, or set SHEETS_CACHE_DIR to another folder"
        )
        return Problem(message, Place(str(self.folder)), warning=True)


def _checksum(key: str, body: bytes) -> bytes:
    digest = hashlib.sha256(key.encode())
    digest.update(body)
    return digest.digest()


def _folder() -> Path:
    if chosen := os.environ.get("SHEETS_CACHE_DIR"):
        # diskcache expands `~` and `$NAME`, and we must look where it does.
        return Path(os.path.expandvars(os.path.expanduser(chosen)))  # noqa: PTH111
    try:
        return user_cache_path("sheets", appauthor=False)
    except RuntimeError:
        message = "you have no home folder to hold the cache: name another folder for it"
        raise refusal(message, field="SHEETS_CACHE_DIR") from None


def _limit() -> int:
    typed = os.environ.get("SHEETS_CACHE_MB") or str(DEFAULT_MB)
    if not re.fullmatch(r"[0-9]{1,9}", typed):
        raise refusal("give a whole number of megabytes, such as 500", field="SHEETS_CACHE_MB")
    return int(typed) * 1_000_000
