"""Reports on the cache of pages, and empties it."""

from contextlib import closing

from sheets.api.results import Answer
from sheets.core.report import Report, Table
from sheets.render.cache.store import Cache


def cache(*, clear: bool = False) -> Answer:
    """Reports where the cache of pages is and how large, after emptying it if asked to."""
    with closing(Cache()) as store:
        if clear:
            store.clear()
        entries, size = store.usage()
    rows = [(f"{entries:,}", f"{size / 1e6:,.1f} MB", f"{store.limit / 1e6:,.0f} MB")]
    table = Table(str(store.folder), ("Entries", "Size", "Limit"), rows)
    data = {"folder": str(store.folder), "entries": entries, "bytes": size, "limit": store.limit}
    return Answer(
        problems=[store.failure] if store.failure else [], reports=[Report((table,), data)]
    )
