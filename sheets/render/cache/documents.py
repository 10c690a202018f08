"""Prints documents through the cache. One that is there is not even worked out or filled in."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, replace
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

# How many documents may wait in memory for an earlier one.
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


@dataclass(frozen=True)
class Started:
    """A document that was found in the cache or sent to a worker. Call `printed` once."""

    title: str
    page_key: str
    printed: Callable[[], Printed]
    is_submitted: bool = False


def print_documents(
    documents: Iterable[Document], cache: Cache, workers: int | None = None
) -> Generator[tuple[str, Printed], None, None]:
    """Yields each document's title and outcome, in order."""
    waiting: deque[Started] = deque()
    with Pool(workers) as pool:
        typesetter = CachedTypesetter(pool, cache, CacheKeys())
        for document in documents:
            try:
                waiting.append(start(document, typesetter))
            except SheetsError as error:
                waiting.append(Started("", "", partial(Printed, None, 0, error.problems)))
            while waiting and (
                not waiting[0].is_submitted
                or typesetter.busy_without(0)
                or len(waiting) > _MOST_WAITING
            ):
                yield waiting[0].title, waiting.popleft().printed()
        while waiting:
            yield waiting[0].title, waiting.popleft().printed()


def start(document: Document, typesetter: CachedTypesetter) -> Started:
    cache = typesetter.cache
    key = document.key(typesetter.keys) if cache.is_on else ""
    if entry := cache.get(key):
        title, page_key = entry.facts
        if found := typesetter.cached(page_key):
            return Started(title, page_key, partial(Printed, found.pdf, found.pages, ()))
    started = start_page(document.make(), typesetter)

    def printed() -> Printed:
        outcome = started.printed()
        # A warning names a file and a line, which are in no key. So a page that has one is filled
        # in every time, and only its typesetting is saved.
        if not outcome.problems:
            cache.put(key, Entry([started.title, started.page_key]))
        return outcome

    return replace(started, printed=printed)


def start_page(page: Page, typesetter: CachedTypesetter) -> Started:
    """Starts a page that is filled in already."""
    key = typesetter.submit(page)
    return Started(page.title, key, partial(typesetter.collect, key, page), is_submitted=True)
