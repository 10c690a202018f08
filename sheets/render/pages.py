"""Fills the templates of sheets, references, fight and party pages, and makes a job of each."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from sheets.core.colours import BLACK
from sheets.core.densities import Densities, Variables
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.pencil import as_printed
from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.core.resources import TEMPLATES, template_folder
from sheets.core.system import AnySystem
from sheets.core.units import LANDSCAPE_AREA_MM, PAPER_MM, TYPE_AREA_MM, Paper
from sheets.render.job import PORTRAIT_URL, Fitting, Job, Stylesheet
from sheets.render.omissions import omissions, unheeded_rules
from sheets.render.options import Layout, PageOptions
from sheets.render.stylesheets import stylesheets_for
from sheets.render.template_files import Folders, find_file
from sheets.render.templating import fill, stand_ins

_HEAD_MM, _FIRST_HEAD_MM, _FOOT_MM = 16.5, 11.5, 13.9
_LAYOUT_TITLES = {
    "summary": "rules summary",
    "handout": "player handout",
    "screen": "GM screen",
    "bestiary": "bestiary",
}
L = TypeVar("L", bound=Loaded)


@dataclass(frozen=True)
class Page:
    """A document of one or more pages. `subjects` are what it was made from."""

    title: str
    job: Job
    subjects: tuple[Loaded, ...]
    check_fields: bool = False
    # About the user's own templates.
    warnings: tuple[Problem, ...] = ()


def sheet(one: LoadedCharacter, options: PageOptions, data: bytes = b"") -> Page:
    """`data` is attached to the PDF."""
    page = _checked(lambda some, how: _sheet(some[0], how), [one], options)
    return replace(page, job=replace(page.job, data=data))


def blank(rules: Loaded, options: PageOptions) -> Page:
    return _checked(lambda some, how: _blank(some[0], how), [rules], options)


def reference(rules: Loaded, layout: Layout, options: PageOptions) -> Page:
    return _checked(lambda some, how: _reference(some[0], layout, how), [rules], options)


def fight(one: LoadedEncounter, options: PageOptions) -> Page:
    return _checked(lambda some, how: _fight(some[0], how), [one], options)


def party(members: Sequence[LoadedCharacter], options: PageOptions, title: str = "") -> Page:
    """The members share a system. Each one's numbers follow that character's own ruleset."""
    return _checked(lambda some, how: _party(some, how, title), members, options)


def _checked(
    make: Callable[[Sequence[L], PageOptions], Page], subjects: Sequence[L], options: PageOptions
) -> Page:
    """Makes the page, with warnings of what the user's own templates cannot do or leave out."""
    with stand_ins() as warnings:
        page = make(subjects, options)
    if options.templates:

        def filler(how: PageOptions) -> Callable[[Sequence[L]], str]:
            def html(some: Sequence[L]) -> str:
                # The fingerprint changes with any rule, printed or not.
                return "".join(make(some, how).job.versions).replace(some[0].rules.fingerprint, "")

            return html

        ours = replace(options, templates=None)
        with suppress(SheetsError):  # a plug-in's system may have no such page of its own
            warnings += omissions(subjects, filler(options), filler(ours))
    return replace(page, warnings=(*page.warnings, *warnings))


def _sheet(one: LoadedCharacter, options: PageOptions) -> Page:
    one = _for_players(as_printed(one, options.pencil))
    variables = {
        "character": one.character,
        "derived": one.system.derive(one.character, one.rules),
        "companions": one.system.companions(one.character, one.rules),
        "portrait": PORTRAIT_URL if one.portrait else None,
    }
    return _page("sheet", one.name, (one,), options, variables)


def _blank(rules: Loaded, options: PageOptions) -> Page:
    rules = _for_players(rules)
    variables = {"blank": rules.system.blank(rules.rules)}
    title = f"{rules.system.title} character sheet"
    return _page("blank", title, (rules,), options, variables, styled_as="sheet")


def _reference(rules: Loaded, layout: Layout, options: PageOptions) -> Page:
    rules = _for_players(rules) if layout == "handout" else rules
    variables = {"layout": layout, "tables": rules.system.reference(rules.rules)}
    if layout == "bestiary":
        variables["bestiary"] = rules.system.bestiary(rules.rules)
    title = f"{rules.rules.name}: {_LAYOUT_TITLES[layout]}"
    return _page("reference", title, (rules,), options, variables, landscape=layout == "screen")


def _fight(one: LoadedEncounter, options: PageOptions) -> Page:
    one = as_printed(one, options.pencil)
    variables = {"encounter": one.encounter, "fight": one.system.fight(one.encounter, one.rules)}
    return _page("fight", one.name, (one,), options, variables)


def _party(members: Sequence[LoadedCharacter], options: PageOptions, title: str) -> Page:
    members = [_for_players(as_printed(one, options.pencil)) for one in members]
    listed = [
        {
            "character": m.character,
            "derived": m.system.derive(m.character, m.rules),
            "companions": m.system.companions(m.character, m.rules),
            "rules": m.rules,
        }
        for m in members
    ]
    return _page("party", title or "The party", tuple(members), options, {"members": listed})


def folders_for(system: AnySystem | None, options: PageOptions) -> Folders:
    """Returns the folders in which templates are looked for, the user's own first."""
    own = ((f"{system.name}/", template_folder(system)),) if system else ()
    if options.templates is None:
        return (*own, ("", TEMPLATES))
    if not options.templates.is_dir():
        message = "is not a folder: `sheets templates DIR` makes one to edit"
        raise refusal(message, Place(str(options.templates)))
    return (("", options.templates.absolute()), *own, ("", TEMPLATES))


def job_for(
    folders: Folders,
    template: str,
    variables: dict[str, Any],
    styles: Iterable[str],
    options: PageOptions,
    landscape: bool = False,
    portrait: Path | None = None,
    densities: Densities | None = None,
    spot: str = BLACK,
) -> Job:
    """Fills the template, once for each density, and gathers its stylesheets.

    `styles` apply in order after `shared/base.css`; any that do not exist are skipped.
    """
    stylesheets = list(stylesheets_for(folders, template, ("shared/base.css", *styles)))

    def filled(versions: Sequence[Variables]) -> tuple[str, ...]:
        # Densities that make no difference to this page, or to this template, are tried once.
        every = ({"options": options, "spot": spot, **variables, **own} for own in versions)
        return tuple(dict.fromkeys(fill(folders, template, one) for one in every))

    densities = densities or Densities([{}])
    choices = filled(densities.choices)
    otherwise = filled(densities.otherwise) or choices[:1]
    versions = tuple(dict.fromkeys(choices + otherwise))
    return Job(
        html=versions[0],
        stylesheets=(_geometry(options.paper, landscape), _colour(spot), *stylesheets),
        folders=folders,
        foot_mm=_FOOT_MM + (8 if options.large_print else 0),
        portrait=portrait,
        fillable=options.fillable,
        spot=spot,
        fitting=Fitting(choices, densities.pages, otherwise) if len(versions) > 1 else None,
    )


def _for_players(one: L) -> L:
    """No template, a user's own included, can then print what is for the GM alone."""
    return replace(one, rules=one.rules.for_players())


def _page(
    kind: str,
    title: str,
    subjects: tuple[Loaded, ...],
    options: PageOptions,
    variables: dict[str, Any],
    styled_as: str = "",
    landscape: bool = False,
) -> Page:
    first = subjects[0]
    system = first.system
    folders = folders_for(system, options)
    template = f"{system.name}/{kind}.html"
    if not find_file(folders, template):
        raise refusal(f"{system.title} has no {kind} page: add the template {template}")
    labels = list(dict.fromkeys(subject.rules.label for subject in subjects))
    common = {
        "title": title,
        "system": {"name": system.name, "title": system.title, "credit": system.credit},
        "rules": first.rules,
        "rulesets": labels,
        "options": options,
    }
    styles = [f"{system.name}/style.css"]
    for name in (styled_as or kind, *(["large-print"] if options.large_print else [])):
        styles += (f"shared/{name}.css", f"{system.name}/{name}.css")
    portrait = first.portrait if kind == "sheet" and isinstance(first, LoadedCharacter) else None
    variables = common | variables
    densities = system.densities(kind, variables)
    spot = options.spot_for(first)
    job = job_for(
        folders, template, variables, styles, options, landscape, portrait, densities, spot
    )
    if kind == "reference" and not (landscape or options.large_print):
        job = _centred(job, options.paper)
    check_fields = kind == "sheet" and options.templates is not None and not options.pencil
    unheeded = unheeded_rules(first, options.templates, kind) if options.templates else ()
    return Page(title, job, subjects, check_fields, tuple(unheeded))


def _colour(spot: str) -> Stylesheet:
    """A stylesheet may set `--spot` for itself, but `--colour` overrules it."""
    force = "" if spot == BLACK else " !important"
    return Stylesheet("colour.css", f"html {{ --spot: {spot}{force} }}")


def _geometry(paper: Paper, landscape: bool) -> Stylesheet:
    width, height = sorted(PAPER_MM[paper], reverse=landscape)
    area_width, area_height = LANDSCAPE_AREA_MM if landscape else TYPE_AREA_MM
    side, foot = (width - area_width) / 2, height - area_height - _HEAD_MM
    margins = f"{_HEAD_MM}mm {side:.3f}mm {foot:.3f}mm"
    return Stylesheet("paper.css", f"@page {{ size: {width}mm {height}mm; margin: {margins} }}")


def _centred(job: Job, paper: Paper) -> Job:
    """Shares the taller paper's spare height between head and foot, where no lines fill it."""
    height = PAPER_MM[paper][1]
    if not (spare := (height - min(tall for _, tall in PAPER_MM.values())) * 0.42):
        return job
    foot = height - TYPE_AREA_MM[1] - _HEAD_MM - spare
    boxes = " ".join(
        f"@bottom-{side} {{ padding-bottom: {8 + spare:.3f}mm }}"
        for side in ("left", "center", "right")
    )
    css = (
        f"@page {{ margin-top: {_HEAD_MM + spare:.3f}mm; margin-bottom: {foot:.3f}mm; {boxes} }}"
        f"@page :first {{ margin-top: {_FIRST_HEAD_MM + spare:.3f}mm }}"
    )
    # After base.css, which sets the same, and before the game's own styles.
    at = max(n for n, sheet in enumerate(job.stylesheets, 1) if sheet.name == "shared/base.css")
    sheets = (*job.stylesheets[:at], Stylesheet("centred.css", css), *job.stylesheets[at:])
    return replace(job, stylesheets=sheets, foot_mm=job.foot_mm + spare)
