"""Convention packs, and the cache of pages that makes a late change quick."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache as remembered
from pathlib import Path
from typing import TYPE_CHECKING

from sheets.api.outputs import DEFAULT_FOLDER, paper_for
from sheets.api.results import Answer, PathLike, Result, as_folder
from sheets.core.names import slug
from sheets.core.problems import Place, SheetsError, refusal
from sheets.core.report import Report, Table
from sheets.render.options import PageOptions

if TYPE_CHECKING:
    from sheets.event.cache import Cache
    from sheets.event.keys import Keys


@dataclass
class PackResult(Result):
    """`typeset` counts the documents that were not in the cache."""

    typeset: int = 0


def pack(
    event: PathLike,
    output: PathLike | None = None,
    *,
    paper: str | None = None,
    templates: PathLike | None = None,
    per_table: bool = False,
    per_seat: bool = False,
    only: str | Iterable[str] = (),
    keep_going: bool = False,
    strict: bool = False,
    jobs: int | None = None,
    progress: Callable[[int, int, str], None] | None = None,
) -> PackResult:
    """Everything for an event, in the folder `output`: by default `output/` and the file's name.

    `only` names tables (`"3"`), seats (`"3:2"`) or players to reprint. `progress` is called with
    the steps done, the steps in all, and a line about the last one.
    """
    from sheets.render import workers

    folder = Path(output) if output else Path(DEFAULT_FOLDER, slug(Path(event).stem))
    if folder.suffix.lower() == ".pdf":
        raise refusal("a pack is several files: give a folder", Place(str(folder)))
    pool = workers.Pool(jobs)
    # They load WeasyPrint while we read the event. Even one changed seat has work for two.
    workers.warm_up(min(jobs or workers.cores(), 2))

    from sheets.event.cache import Cache
    from sheets.event.contacts import discreet
    from sheets.event.delivery import REPRINTS, deliver, locked
    from sheets.event.keys import Keys
    from sheets.event.loading import load_event
    from sheets.event.outdated import outdated
    from sheets.event.packing import NOTHING_PACKED, Packer
    from sheets.event.press import Press
    from sheets.event.selection import select
    from sheets.event.table_pack import Settings

    result, store, keys = PackResult(), Cache(), Keys()
    tell = progress or (lambda *_: None)
    try:
        plan = load_event(Path(event), remembered(lambda path: _check_portrait(path, store, keys)))
    except SheetsError as error:
        result.note(error.problems)
        return result
    if not result.note(plan.problems, strict) and not keep_going:
        result.note([NOTHING_PACKED])
        return result
    wanted = [only] if isinstance(only, str) else list(only)
    selection = select(plan, wanted) if wanted else None
    options = PageOptions(paper_for(paper or plan.file.paper), as_folder(templates))
    settings = Settings(options, per_seat)
    press = Press(pool, store, keys)
    packer = Packer(plan, settings, press, selection, per_table, keep_going, tell)
    try:
        with locked(folder, lambda: tell(0, 1, f"Waiting for another run to finish in {folder}")):
            with pool:
                files = packer.files()
            if result.note(map(discreet, packer.problems), strict) or keep_going:
                inner = f"{REPRINTS}/{selection.folder}/" if selection else ""
                result.note(deliver(folder, files, inner))
                result.note(outdated(packer.event, folder, inner) if selection else [])
                result.written = [folder / inner / name for name in files]
    except SheetsError as error:
        result.note(map(discreet, (*packer.problems, *error.problems)))
    finally:
        store.prune()
    result.note([store.failure] if store.failure else [])
    result.typeset = press.typeset
    return result


def cache(*, clear: bool = False) -> Answer:
    """Where the cache of pages is and how large, after emptying it if asked to."""
    from sheets.event.cache import Cache

    store = Cache()
    if clear:
        store.clear()
    entries, size = store.usage()
    rows = [(f"{entries:,}", f"{size / 1e6:,.1f} MB", f"{store.limit / 1e6:,.0f} MB")]
    table = Table(str(store.folder), ("Entries", "Size", "Limit"), rows)
    data = {"folder": str(store.folder), "entries": entries, "bytes": size, "limit": store.limit}
    return Answer(reports=[Report((table,), data)])


def _check_portrait(path: Path, store: "Cache", keys: "Keys") -> None:
    """Decoding a photo is slow, so one that has passed is not decoded again."""
    from sheets.event.cache import Entry
    from sheets.event.keys import digest
    from sheets.render.portraits import prepare

    key = digest("portrait", keys.setup, path.suffix.lower(), keys.file(path))
    if not store.get(key):
        prepare(path)
        store.put(key, Entry(True))
