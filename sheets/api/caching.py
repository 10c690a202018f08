"""Decides whether a job uses the cache of pages, and tidies the cache afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sheets.api.inputs import PathLike, as_folder
from sheets.api.outputs import InMemory, Output
from sheets.core.problems import SheetsError
from sheets.render.cache.store import Cache


def uses_cache(output: Output | None, folder: PathLike | None) -> bool:
    """An output in memory writes nothing, unless it is given a folder for the cache."""
    return folder is not None or not isinstance(output, InMemory)


def cache_for(output: Output | None, folder: PathLike | None) -> Cache:
    """Raises SheetsError if the cache's settings are wrong."""
    return Cache(as_folder(folder)) if uses_cache(output, folder) else _no_cache()


@contextmanager
def quiet_cache(output: Output, folder: PathLike | None) -> Iterator[Cache]:
    """Gives a cache whose faults go unreported, for jobs that are quick enough without one."""
    try:
        cache = cache_for(output, folder)
    except SheetsError:
        cache = _no_cache()
    try:
        yield cache
    finally:
        cache.prune()
        cache.close()


def _no_cache() -> Cache:
    return Cache(Path(), limit=0)
