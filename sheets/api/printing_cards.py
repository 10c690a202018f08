"""Prints decks of cards, and the page that measures a printer's two-sided shift."""

from pathlib import Path

from sheets import registry
from sheets.api.caching import quiet_cache
from sheets.api.dealing import initiative_cards, thing_cards
from sheets.api.inputs import Files, PathLike, Rules, as_inputs
from sheets.api.inspecting import loader_for, read, ruleset_for, usable, without_event_contacts
from sheets.api.outputs import DEFAULT_FOLDER, Destination, Output, paper_for, stems_for
from sheets.api.results import Result
from sheets.core import limits
from sheets.core.loaded import Loaded
from sheets.core.names import match, unknown
from sheets.core.pencil import as_printed
from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.core.resources import template_folder
from sheets.core.units import Flip
from sheets.load.documents import Kind
from sheets.load.file_access import is_folder
from sheets.load.loader import Batch
from sheets.load.rulesets import built_in_rules
from sheets.render.cache.digests import digest
from sheets.render.cache.keys import CacheKeys
from sheets.render.cache.store import Entry
from sheets.render.cards.options import CardOptions

_KINDS = ("initiative", "spells", "items")
_PLAYED: tuple[Kind, ...] = ("character", "encounter")


def cards(
    files: Files,
    output: Output = DEFAULT_FOLDER,
    *,
    kind: str = "initiative",
    pencil: bool = False,
    size: str = "poker",
    copies: int = 1,
    backs: bool = False,
    duplex: Flip | None = None,
    bleed: float = 0.0,
    back_offset: tuple[float, float] = (0.0, 0.0),
    paper: str | None = None,
    rules: Rules | None = None,
    system: str | None = None,
    colour: bool = False,
    png: bool = False,
    strict: bool = False,
    force: bool = False,
    cache_folder: PathLike | None = None,
) -> Result:
    """Prints one deck, with a card for each character and for each combatant of each encounter.

    With `kind` of `spells` or `items`, it has a card for each that a character or a ruleset has.
    """
    if not 1 <= copies <= limits.COPIES:
        raise refusal(f"{copies} copies is out of range: give 1 to {limits.COPIES}")
    kind = _kind(kind)
    result = Result()
    options = CardOptions(paper_for(paper), size, backs, duplex, bleed, back_offset)
    items = usable(_read(files, kind, rules, system), result, strict)
    items = [as_printed(one, pencil) for one in items]
    with quiet_cache(output, cache_folder) as cache:
        key = _key(items, kind, copies, options, colour) if cache.is_on else ""
        if entry := cache.get(key):
            [pdf] = entry.files
        else:
            pdf, drawn = _deck(items, kind, copies, options, colour, result)
            if pdf and len(drawn) == len(items):
                cache.put(key, Entry(None, [pdf]))
            items = drawn
    if pdf:
        stem = _stem(items, kind) + "-pencil" * pencil + "-colour" * colour
        Destination(output, png, force).save(stem, pdf, result)
    return result


def calibrate(
    output: Output = DEFAULT_FOLDER,
    *,
    duplex: Flip = "long",
    paper: str | None = None,
    png: bool = False,
    force: bool = False,
) -> Result:
    """Prints a two-sided page from which to read the `back_offset` of a printer."""
    from sheets.render.cards.calibration import render_calibration  # as in `_deck`

    result = Result()
    Destination(output, png, force).save(
        "calibration", render_calibration(paper_for(paper), duplex), result
    )
    return result


def _key(items: list[Loaded], *details: object) -> str:
    keys = CacheKeys()
    ornaments = [keys.templates((("", template_folder(item.system)),)) for item in items]
    return digest("cards", details, [keys.subject(item) for item in items], ornaments)


def _deck(
    items: list[Loaded], kind: str, copies: int, options: CardOptions, colour: bool, result: Result
) -> tuple[bytes, list[Loaded]]:
    """Returns the PDF, which is empty if nothing could be printed, and the items that are in it."""
    from sheets.api.decks import drawn  # slow, and a deck from the cache does not need it

    while items:
        if kind == "initiative":
            dealt = initiative_cards(items, copies)
        elif not (dealt := thing_cards(items, kind, copies)):
            things = "spells" if kind == "spells" else "magic items"
            message = f"there are no {things} here: list some, or name a ruleset to print its own"
            result.note([Problem(message, items[0].place if len(items) == 1 else Place())])
            break
        try:
            return drawn(dealt, items, kind, options, colour), items
        except SheetsError as error:
            # Print the others without the files at fault; a fault of no file ends the job.
            result.note(error.problems)
            at_fault = {problem.place.file for problem in error.problems}
            rest = [item for item in items if at_fault.isdisjoint(_files_of(item))]
            items = rest if len(rest) < len(items) else []
    return b"", []


def _kind(typed: str) -> str:
    spellings = {name: kind for kind in _KINDS for name in (kind, kind.removesuffix("s"))}
    if found := match(typed, spellings):
        return spellings[found]
    raise refusal(unknown("kind of card", typed, _KINDS), field="--kind")


def _read(files: Files, kind: str, rules: Rules | None, system: str | None) -> Batch:
    """For spells and items, a system's name or a ruleset that is named stands for all of them."""
    if kind == "initiative":
        return read(files, _PLAYED, rules, system)
    loader, batch = loader_for(rules, system), Batch()
    for given in as_inputs(files):
        if isinstance(given, Path) and registry.find(str(given)) and not given.is_file():
            part = Batch([ruleset_for(str(given), rules)[0]])
        elif isinstance(given, Path) and is_folder(given):
            # A party's folder often holds its house rules, whose whole list is not wanted.
            part = loader.load([given], _PLAYED)
        else:
            part = loader.load([given], (*_PLAYED, "ruleset"))
        batch.items += part.items
        batch.problems += part.problems
    batch.problems = without_event_contacts(list(dict.fromkeys(batch.problems)))
    return batch


def _stem(items: list[Loaded], kind: str) -> str:
    ending = "cards" if kind == "initiative" else f"{kind.removesuffix('s')}-cards"
    if len({item.place.file for item in items}) > 1:
        return ending
    first = items[0]
    built_in = first is built_in_rules(first.system)
    return f"{first.system.name if built_in else stems_for([first])[0]}-{ending}"


def _files_of(item: Loaded) -> set[str]:
    return {source.place.file for source in item.sources}
