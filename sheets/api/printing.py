"""Prints sheets, references, fight pages and party pages."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import get_args

from sheets.api.caching import quiet_cache
from sheets.api.inputs import (
    Files,
    PathLike,
    Rules,
    as_folder,
    as_inputs,
    file_of,
)
from sheets.api.inspecting import read, ruleset_for, usable
from sheets.api.outputs import DEFAULT_FOLDER, Destination, Output, paper_for, stems_for
from sheets.api.results import Result
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.names import slug, unknown
from sheets.core.problems import refusal
from sheets.load.saved.writing import data_of, house_rules_of
from sheets.render import pages
from sheets.render.cache.documents import Document, print_documents
from sheets.render.options import Layout, PageOptions
from sheets.render.pages import Page


def character(
    files: Files,
    output: Output = DEFAULT_FOLDER,
    *,
    paper: str | None = None,
    rules: Rules | None = None,
    system: str | None = None,
    templates: PathLike | None = None,
    pencil: bool = False,
    fillable: bool = False,
    large_print: bool = False,
    colour: bool = False,
    png: bool = False,
    force: bool = False,
    strict: bool = False,
    jobs: int | None = None,
    data: bool = True,
    cache_folder: PathLike | None = None,
) -> Result:
    """Prints a sheet for each character: one PDF each in a folder, or all in one `.pdf`.

    With `data`, a sheet carries its character for `import_characters` to read back. A PDF that
    has been filled in is replaced only with `force`.
    """
    result = Result()
    options = PageOptions(
        paper_for(paper), as_folder(templates), pencil, fillable, large_print, colour
    )
    batch = read(files, ("character",), rules, system)
    items = [one for one in usable(batch, result, strict) if isinstance(one, LoadedCharacter)]
    stems = [stem + _variant(options) for stem in stems_for(items, result.problems)]

    def sheet(one: LoadedCharacter) -> Page:
        return pages.sheet(one, options, data_of(one) if data else b"")

    sheets = {
        # The data has the house rules as they were typed, which the ruleset itself does not say.
        stem: Document(partial(sheet, one), [one], options, ("sheet", data and house_rules_of(one)))
        for stem, one in zip(stems, items, strict=True)
    }
    return _print(sheets, Destination(output, png, force), result, strict, cache_folder, jobs)


def blank(
    system: Rules,
    output: Output = DEFAULT_FOLDER,
    *,
    paper: str | None = None,
    rules: Rules | None = None,
    templates: PathLike | None = None,
    fillable: bool = False,
    large_print: bool = False,
    colour: bool = False,
    png: bool = False,
    force: bool = False,
    strict: bool = False,
    cache_folder: PathLike | None = None,
) -> Result:
    """Prints an empty sheet for a system or a ruleset, showing how each value is worked out."""
    result = Result()
    options = PageOptions(
        paper_for(paper), as_folder(templates), True, fillable, large_print, colour
    )
    ruleset, stem = ruleset_for(system, rules)
    if not result.note(ruleset.warnings, strict):
        return result
    stem += "-blank" + _variant(options).replace("-pencil", "")
    page = Document(partial(pages.blank, ruleset, options), [ruleset], options, "blank")
    return _print({stem: page}, Destination(output, png, force), result, strict, cache_folder)


def reference(
    system: Rules,
    output: Output = DEFAULT_FOLDER,
    *,
    layout: str = "summary",
    paper: str | None = None,
    rules: Rules | None = None,
    templates: PathLike | None = None,
    large_print: bool = False,
    colour: bool = False,
    png: bool = False,
    force: bool = False,
    strict: bool = False,
    cache_folder: PathLike | None = None,
) -> Result:
    """Prints a system's rules or a ruleset's, as a `summary`, `handout`, `screen` or `bestiary`."""
    result = Result()
    chosen = next((known for known in get_args(Layout) if known == layout.lower()), None)
    if chosen is None:
        raise refusal(unknown("layout", layout, get_args(Layout)))
    options = PageOptions(
        paper_for(paper), as_folder(templates), large_print=large_print, colour=colour
    )
    ruleset, stem = ruleset_for(system, rules)
    if not result.note(ruleset.warnings, strict):
        return result
    stem += f"-{'reference' if chosen == 'summary' else chosen}{_variant(options)}"
    page = Document(partial(pages.reference, ruleset, chosen, options), [ruleset], options, chosen)
    return _print({stem: page}, Destination(output, png, force), result, strict, cache_folder)


def fight(
    files: Files,
    output: Output = DEFAULT_FOLDER,
    *,
    paper: str | None = None,
    rules: Rules | None = None,
    templates: PathLike | None = None,
    pencil: bool = False,
    colour: bool = False,
    png: bool = False,
    force: bool = False,
    strict: bool = False,
    cache_folder: PathLike | None = None,
) -> Result:
    """Prints the GM's page for each encounter."""
    result = Result()
    options = PageOptions(paper_for(paper), as_folder(templates), pencil, colour=colour)
    batch = read(files, ("encounter",), rules, None)
    items = [one for one in usable(batch, result, strict) if isinstance(one, LoadedEncounter)]
    stems = [f"{stem}-fight{_variant(options)}" for stem in stems_for(items, result.problems)]
    fights = {
        stem: Document(partial(pages.fight, one, options), [one], options, "fight")
        for stem, one in zip(stems, items, strict=True)
    }
    return _print(fights, Destination(output, png, force), result, strict, cache_folder)


def party(
    files: Files,
    output: Output = DEFAULT_FOLDER,
    *,
    title: str = "",
    paper: str | None = None,
    rules: Rules | None = None,
    system: str | None = None,
    templates: PathLike | None = None,
    pencil: bool = False,
    colour: bool = False,
    png: bool = False,
    force: bool = False,
    strict: bool = False,
    cache_folder: PathLike | None = None,
) -> Result:
    """Prints the key numbers of these characters, or of an encounter's party: a page a system."""
    result = Result()
    options = PageOptions(paper_for(paper), as_folder(templates), pencil, colour=colour)
    files = as_inputs(files)
    items = usable(read(files, ("character", "encounter"), rules, system), result, strict)
    by_system: dict[str, list[LoadedCharacter]] = {}
    for one in _characters_in(items):
        by_system.setdefault(one.system.name, []).append(one)
    if items and not by_system:
        raise refusal("this has no full characters in its party: name their files", items[0].place)
    stem = slug(
        title or (file_of(files[0]).absolute().stem if len(files) == 1 else ""), fallback=""
    )
    parties = {}
    for name, members in by_system.items():
        own = f"{stem or name}-party" if len(by_system) == 1 else f"{name}-{stem or 'party'}"
        make = partial(pages.party, members, options, title)
        parties[own + _variant(options)] = Document(make, members, options, ("party", title))
    return _print(parties, Destination(output, png, force), result, strict, cache_folder)


def _characters_in(items: Sequence[Loaded]) -> list[LoadedCharacter]:
    """The characters themselves, and those in the party of each encounter."""
    found = []
    for item in items:
        if isinstance(item, LoadedCharacter):
            found.append(item)
        elif isinstance(item, LoadedEncounter):
            found += (
                LoadedCharacter(
                    system=item.system, rules=item.rules, sources=item.sources, character=member.who
                )
                for member in item.encounter.members
                if not member.owner
                and member.side == "party"
                and isinstance(member.who, item.system.character_model)
            )
    return found


def _variant(options: PageOptions) -> str:
    """Gives the end of a PDF's name, so that two ways of printing do not replace each other."""
    ways = {"pencil": options.pencil, "fillable": options.fillable, "large": options.large_print}
    ways["colour"] = options.colour
    return "".join(f"-{way}" for way, chosen in ways.items() if chosen)


def _print(
    documents: Mapping[str, Document],
    destination: Destination,
    result: Result,
    strict: bool,
    cache_folder: PathLike | None,
    jobs: int | None = None,
) -> Result:
    """Makes and saves documents, each given under the stem of its PDF's name."""
    parts = []
    with (
        quiet_cache(destination.output, cache_folder) as cache,
        closing(print_documents(documents.values(), cache, jobs)) as outcomes,
    ):
        for stem, (title, printed) in zip(documents, outcomes, strict=True):
            if not result.note(printed.problems, strict) or printed.pdf is None:
                continue
            if destination.is_file and len(documents) > 1:
                parts.append((title, printed.pdf))
            else:
                destination.save(stem, printed.pdf, result)
    if parts:
        from sheets.render.pdf.joining import join  # slow, and one PDF does not need it

        more = f" and {len(parts) - 1} more" if len(parts) > 1 else ""
        destination.save("", join(parts, parts[0][0] + more), result)
    return result
