"""Opens the cache's SQLite file with diskcache, which is slow to import."""

import sys
from pathlib import Path
from typing import Any

import diskcache

_SETTINGS = {
    "eviction_policy": "least-recently-used",
    "cull_limit": 0,  # nothing is dropped until the run is over
    "disk_min_file_size": sys.maxsize,  # no value gets a file, so a killed run strands none
    "sqlite_journal_mode": "delete",  # the default does not work on network drives
    "sqlite_synchronous": 0,  # what a power cut damages is made again
    "sqlite_mmap_size": 0,  # a read error in a mapped file would kill the process
    "sqlite_secure_delete": 1,  # dropped pages hold names, and not every SQLite wipes them
    "sqlite_cache_size": 512,  # pages; the default holds 32 MB of entries, seldom read again
}


class _BytesOnly(diskcache.Disk):  # type: ignore[misc]
    """Stops diskcache from unpickling a value, or using a file name, that the database gives it."""

    def fetch(self, mode: int, filename: str | None, value: object, read: bool) -> bytes:
        return value if isinstance(value, bytes) else b""

    def remove(self, file_path: str) -> None:
        pass


def opened(folder: Path) -> Any:
    return diskcache.Cache(folder, disk=_BytesOnly, **_SETTINGS)
