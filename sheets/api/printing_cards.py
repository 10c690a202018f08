"""Prints decks of cards, and the page that measures a printer's two-sided shift."""

from pathlib import Path
from textwrap import shorten

from sheets import registry
from sheets.api.dealing import initiative_cards, thing_cards
from sheets.api.inputs import Files, Rules, as_inputs
from sheets.api.inspecting import loader_for, read, ruleset_for, usable, without_event_contacts
from sheets.api.outputs import DEFAULT_FOLDER, Destination, Output, paper_for, stems_for
from sheets.api.results import Result
from sheets.core import limits
from sheets.core.colours import BLACK
from sheets.core.loaded import Loaded
from sheets.core.names import match, unknown
from sheets.core.pencil import as_printed
from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.core.units import Flip
from sheets.load.documents import Kind
from sheets.load.file_access import is_folder
from sheets.load.loader import Batch
from sheets.load.rulesets import built_in_rules
from sheets.render.cards.calibration import render_calibration
from sheets.render.cards.deck import DeckCard, render_deck
from sheets.render.cards.look import look_of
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
    while items:
        if kind == "initiative":
            dealt = initiative_cards(items, copies)
        elif not (dealt := thing_cards(items, kind, copies)):
            things = "spells" if kind == "spells" else "magic items"
            message = f"there are no {things} here: list some, or name a ruleset to print its own"
            result.note([Problem(message, items[0].place if len(items) == 1 else Place())])
            break
        looks = {
            id(one): look_of(one.system, one.spot_colour if colour else BLACK) for one in items
        }
        alone, first = len({item.rules.label for item in items}) == 1, items[0].rules
        note = (
            f"{shorten(first.name, 50, placeholder='…')} · rules version {first.fingerprint}"
            * alone
        )
        footers = {id(item): _footer(item, kind, alone) for item in items}
        deck = [DeckCard(c, looks[id(item)], footers[id(item)], item) for c, item in dealt]
        title = f"{kind.removesuffix('s')} cards"
        title = f"{items[0].name}: {title}" if len(items) == 1 else title.capitalize()
        try:
            pdf = render_deck(deck, options, title, note)
        except SheetsError as error:
            # Print the others without the files at fault; a fault of no file ends the job.
            result.note(error.problems)
            at_fault = {problem.place.file for problem in error.problems}
            rest = [item for item in items if at_fault.isdisjoint(_files_of(item))]
            items = rest if len(rest) < len(items) else []
            continue
        stem = _stem(items, kind) + "-pencil" * pencil + "-colour" * colour
        Destination(output, png, force).save(stem, pdf, result)
        break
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
    result = Result()
    Destination(output, png, force).save(
        "calibration", render_calibration(paper_for(paper), duplex), result
    )
    return result


def _footer(item: Loaded, kind: str, alone: bool) -> str:
    """The page's margin names a deck's only ruleset, so its cards need little."""
    if not alone:
        built_in = item.rules.name == item.system.title
        return f"rules version {item.rules.fingerprint}" if built_in else item.rules.label
    return item.rules.name if kind == "initiative" and item.rules.name != item.system.title else ""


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
