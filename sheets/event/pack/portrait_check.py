"""Checks that a portrait can be printed, and remembers in the cache those that can."""

from pathlib import Path

from sheets.render.cache.digests import digest
from sheets.render.cache.keys import CacheKeys
from sheets.render.cache.store import Cache, Entry
from sheets.render.portraits import prepare


def check_portrait(path: Path, cache: Cache, keys: CacheKeys) -> None:
    """Raises ValueError as `prepare` does. Decoding a photo is slow, so a good one is done once."""
    key = digest("portrait", keys.picture(path))
    if not cache.get(key):
        prepare(path)
        cache.put(key, Entry(True))
