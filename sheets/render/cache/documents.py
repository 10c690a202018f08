"""Prints documents through the cache. One that is there is not even worked out or filled in."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from sheets.core.loaded import Loaded
from sheets.core.problems import SheetsError
from sheets.render.cache.digests import digest
from sheets.render.cache.keys import CacheKeys
from sheets.render.cache.store import Cache, Entry
from sheets.render.cache.typesetter import CachedTypesetter
from sheets.render.options import PageOptions
from sheets.render.pages import Page, folders_for
from sheets.render.printing import Printed
from sheets.render.workers import Pool

# A document's title, and what became of it.
Outcome = tuple[str, Printed]
# How many outcomes may wait in memory for an earlier one.
_MOST_WAITING = 200


@dataclass(frozen=True)
class Document:
    """A document that is still to be made. The fields after `make` are all that it depends on."""

    make: Callable[[], Page]
    subjects: Sequence[Loaded]
    options: PageOptions
    # Its kind, and anything else, as plain values.
    details: object

    def key(self, keys: CacheKeys) -> str:
        templates = keys.templates(folders_for(self.subjects[0].system, self.options))
        subjects = [keys.subject(one) for one in self.subjects]
        return digest("document", self.details, self.options, templates, subjects)


def print_documents(
    documents: Iterable[Document], cache: Cache, workers: int | None = None
) -> Generator[Outcome, None, None]:
    """Yields each document's outcome, in order."""
    waiting: deque[Outcome | Callable[[], Outcome]] = deque()
    with Pool(workers) as pool:
        typesetter = CachedTypesetter(pool, cache, CacheKeys())
        for document in documents:
            try:
                waiting.append(_started(document, typesetter))
            except SheetsError as error:
                waiting.append(("", Printed(None, 0, error.problems)))
            while waiting and (
                not callable(waiting[0])
                or typesetter.busy_without(0)
                or len(waiting) > _MOST_WAITING
            ):
                first = waiting.popleft()
                yield first() if callable(first) else first
        while waiting:
            first = waiting.popleft()
            yield first() if callable(first) else first


def _started(document: Document, typesetter: CachedTypesetter) -> Outcome | Callable[[], Outcome]:
    """Returns the outcome if it is in the cache, and otherwise a function that waits for it."""
    key = document.key(typesetter.keys) if typesetter.cache.is_on else ""
    if entry := typesetter.cache.get(key):
        title, page_key = entry.facts
        if found := typesetter.cached(page_key):
            return title, Printed(found.pdf, found.pages, ())
    page = document.make()
    return partial(_finished, key, page, typesetter.submit(page), typesetter)


def _finished(key: str, page: Page, page_key: str, typesetter: CachedTypesetter) -> Outcome:
    printed = typesetter.collect(page_key, page)
    # A warning names a file and a line, which are in no key. So a page that has one is filled in
    # every time, and only its typesetting is saved.
    if not printed.problems:
        typesetter.cache.put(key, Entry([page.title, page_key]))
    return page.title, printed
