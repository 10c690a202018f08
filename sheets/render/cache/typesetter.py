"""Typesets pages through the cache, so that each is typeset once for all documents and runs."""

from collections import Counter
from concurrent.futures import Future
from dataclasses import asdict

from sheets.render.cache.digests import file_digest
from sheets.render.cache.keys import CacheKeys
from sheets.render.cache.store import Cache, Entry
from sheets.render.job import Fault, Typeset
from sheets.render.pages import Page
from sheets.render.printing import Printed, judged
from sheets.render.workers import Pool


class CachedTypesetter:
    """Takes pages from the cache, or has the workers typeset them.

    Call `submit` early, so that the workers can start, and later `collect` once for each submit.
    With `repeats`, a page is likely to come again, so it stays in memory if the cache is off.
    """

    def __init__(self, pool: Pool, cache: Cache, keys: CacheKeys, repeats: bool = False) -> None:
        self.pool, self.cache, self.keys = pool, cache, keys
        self._keeps_results = repeats and not cache.is_on
        self.typeset = 0
        self._uncollected: Counter[str] = Counter()
        self._results: dict[str, Future[Typeset] | Typeset] = {}

    def busy_without(self, pages: int) -> bool:
        """Says whether the workers have enough to do, not counting this many pages."""
        return self._uncollected.total() - pages >= self.pool.depth

    def cached(self, key: str) -> Typeset | None:
        if not (entry := self.cache.get(key)):
            return None
        pages, text, faults = entry.facts
        return Typeset(entry.files[0], pages, text, tuple(Fault(**fault) for fault in faults))

    def submit(self, page: Page) -> str:
        key = self.keys.job(page.job)
        self._uncollected[key] += 1
        if key not in self._results:
            if found := self.cached(key):
                self._results[key] = found
            else:
                self.typeset += 1
                self._results[key] = self.pool.submit(page.job)
        return key

    def collect(self, key: str, page: Page) -> Printed:
        result = self._results[key]
        if isinstance(result, Future):
            self.cache.prepare()
            result = self._results[key] = result.result()
            if (picture := page.job.portrait) and self.keys.file(picture) != file_digest(picture):
                self.cache.is_on = False  # it was saved meanwhile, so this run's keys are wrong
            # A fault may have been the machine's, so such a page is tried afresh next time.
            if all(fault.warning for fault in result.faults):
                facts = [result.pages, result.text, [asdict(fault) for fault in result.faults]]
                self.cache.put(key, Entry(facts, [result.pdf]))
        self._uncollected[key] -= 1
        if not self._uncollected[key]:
            del self._uncollected[key]
            if not self._keeps_results:
                del self._results[key]
        return judged(page, result)
