"""Typesetting through the cache: a page is set once, however many tables or runs use it."""

from collections import Counter
from concurrent.futures import Future
from dataclasses import asdict

from sheets.event.cache import Cache, Entry
from sheets.event.keys import Keys
from sheets.render.job import Fault, Typeset
from sheets.render.pages import Page, Printed, judged
from sheets.render.workers import Pool


class Press:
    """`order` a page early, so that workers set it meanwhile, and `collect` it once for each."""

    def __init__(self, pool: Pool, cache: Cache, keys: Keys) -> None:
        self.pool, self.cache, self.keys = pool, cache, keys
        self.typeset = 0
        self._orders: Counter[str] = Counter()
        self._results: dict[str, Future[Typeset] | Typeset] = {}

    def busy_without(self, pages: int) -> bool:
        """Whether enough is on order, beyond this many pages, to keep every worker going."""
        return self._orders.total() - pages >= self.pool.depth

    def order(self, page: Page) -> str:
        key = self.keys.job(page.job)
        self._orders[key] += 1
        if key not in self._results:
            if entry := self.cache.get(key):
                pages, text, faults = entry.facts
                self._results[key] = Typeset(
                    entry.files[0], pages, text, tuple(Fault(**fault) for fault in faults)
                )
            else:
                self.typeset += 1
                self._results[key] = self.pool.submit(page.job)
        return key

    def collect(self, key: str, page: Page) -> Printed:
        result = self._results[key]
        if isinstance(result, Future):
            result = self._results[key] = result.result()
            # A fault may have been the machine's, so such a page is tried afresh next time.
            if all(fault.warning for fault in result.faults):
                facts = [result.pages, result.text, [asdict(fault) for fault in result.faults]]
                self.cache.put(key, Entry(facts, [result.pdf]))
        self._orders[key] -= 1
        if not self._orders[key]:
            del self._results[key]
        return judged(page, result)
