"""Makes convention packs."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from sheets.api.caching import cache_for
from sheets.api.inputs import (
    File,
    PathLike,
    as_folder,
    as_path,
)
from sheets.api.outputs import DEFAULT_FOLDER, Destination, InMemory, Output, paper_for
from sheets.api.results import Result
from sheets.core.names import slug
from sheets.core.problems import Place, SheetsError, refusal
from sheets.event.contacts import hide_contacts
from sheets.event.pack.changes import changes_since
from sheets.event.pack.outdated import outdated
from sheets.event.pack.packer import NOTHING_PACKED, Packer
from sheets.event.pack.portrait_check import check_portrait
from sheets.event.pack.selection import select
from sheets.event.pack.table_pack import Settings
from sheets.event.pack.writing import REPRINTS, locked, write_pack
from sheets.event.seating.loading import load_event
from sheets.render import workers
from sheets.render.cache.keys import CacheKeys
from sheets.render.cache.typesetter import CachedTypesetter
from sheets.render.options import PageOptions


@dataclass
class PackResult(Result):
    """Adds `typeset` to a result: the number of documents that were not in the cache."""

    typeset: int = 0


def pack(
    event: File,
    output: Output | None = None,
    *,
    paper: str | None = None,
    templates: PathLike | None = None,
    per_table: bool = False,
    per_seat: bool = False,
    pencil: bool = False,
    colour: bool = False,
    data: bool = True,
    only: str | Iterable[str] = (),
    changed: bool = False,
    keep_going: bool = False,
    strict: bool = False,
    jobs: int | None = None,
    cache_folder: PathLike | None = None,
    progress: Callable[[int, int, str], None] | None = None,
) -> PackResult:
    """Writes an event's pack to the folder `output`: by default `output/` and the file's name.

    `only` names tables (`"3"`), seats (`"3:2"`) or players to reprint, and `changed` reprints
    whatever differs from the last full pack in that folder. `progress` is called with the steps
    done, the steps in all, and a line about the last one. With `data`, each file of `per_seat`
    carries its character.
    """
    file, on_disk = as_path(event), not isinstance(output, InMemory)
    folder = Destination(output or Path(DEFAULT_FOLDER, slug(file.stem))).path
    if folder.suffix.lower() == ".pdf":
        raise refusal("a pack is several files: give a folder", Place(str(folder)))
    wanted = [only] if isinstance(only, str) else list(only)
    if changed and wanted:
        raise refusal("--changed chooses what to reprint: give it without --only")
    if changed and not on_disk:
        raise refusal("a pack in memory has no earlier one to compare with: give a folder")
    pool = workers.Pool(jobs)
    # They load WeasyPrint while we read the event. Even one changed seat has work for two.
    workers.warm_up(min(jobs or workers.cores(), 2))

    result, store, keys = PackResult(), cache_for(output, cache_folder), CacheKeys()
    tell = progress or (lambda *_: None)
    try:
        plan = load_event(
            file, cache(lambda path: check_portrait(path, store, keys)), result.readings
        )
    except SheetsError as error:
        result.note(error.problems)
        return result
    finally:
        store.close()
    if not result.note(plan.problems, strict) and not keep_going:
        result.note([NOTHING_PACKED])
        return result
    options = PageOptions(paper_for(paper or plan.file.paper), as_folder(templates), pencil)
    if colour:
        options = replace(options, colour=True, event_colour=plan.file.colour)
    selection = select(plan, wanted) if wanted else None
    if changed:
        try:
            changes = changes_since(folder, plan, options, keys)
        except SheetsError as error:
            result.note(error.problems)
            return result
        result.readings.append(changes.reading)
        if not (result.note(changes.warnings, strict) or keep_going) or not changes.found:
            return result
        selection = changes.selection
    settings = Settings(options, per_seat, data)
    typesetter = CachedTypesetter(pool, store, keys, repeats=True)
    packer = Packer(plan, settings, typesetter, selection, per_table, keep_going, tell)
    try:
        waiting = partial(tell, 0, 1, f"Waiting for another run to finish in {folder}")
        with locked(folder, waiting) if on_disk else nullcontext():
            with pool:
                files = packer.files()
            if result.note(map(hide_contacts, packer.problems), strict) or keep_going:
                inner = f"{REPRINTS}/{selection.folder}/" if selection else ""
                paths = {folder / inner / name: content for name, content in files.items()}
                if on_disk:
                    result.note(write_pack(folder, files, inner))
                    result.note(outdated(packer.event, folder, inner) if selection else [])
                    result.written = list(paths)
                else:
                    result.contents = {path.as_posix(): data for path, data in paths.items()}
    except SheetsError as error:
        result.note(map(hide_contacts, (*packer.problems, *error.problems)))
    finally:
        store.prune()
        store.close()
    result.note([store.failure] if store.failure else [])
    result.typeset = typesetter.typeset
    return result
