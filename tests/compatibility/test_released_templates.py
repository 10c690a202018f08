"""A release's templates fill every page of today's, whole or any one file of them among ours."""

import re
import shutil
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from sheets import api
from sheets.api.inspecting import read, ruleset_for
from sheets.core.resources import TEMPLATES
from sheets.event.pack import event_pages
from sheets.event.seating.loading import load_event
from sheets.render import pages, templating
from sheets.render.options import Layout, PageOptions

RELEASE = Path(__file__).parent / "format-1"
OLD = RELEASE / "templates"
DATA = Path(__file__).parents[2] / "data"
SYSTEMS = ("glorantha", "what-price-glory")
FILES = sorted(path.relative_to(OLD).as_posix() for path in OLD.rglob("*.html"))
OWN_TEXT = """
extends: house-rules.yaml
weapons: {pike: null}
tables: {Weather: {columns: [d6, Sky], rows: [[1-6, Rain]]}}
house_rules: [No naps., {title: The mole, audience: gm, text: She digs.}]
"""


@cache
def material(system):
    """The fullest characters of the examples and the campaign, an encounter and house rules."""
    folders = [DATA / system / name for name in ("examples", "campaign", "encounters")]
    items = read(list(filter(Path.is_dir, folders)), ("character", "encounter"), None, None).items
    characters = [one for one in items if one.kind == "character"]
    chosen = {
        id(one): one
        for field in ("wounds", "companions", "log")
        for one in [c for c in characters if field in c.character.model_fields_set][:1]
    }
    encounter = next(one for one in items if one.kind == "encounter")
    [rules] = api.load(api.Source(OWN_TEXT, beside=DATA / system))
    return [*chosen.values()] or characters[:1], encounter, rules


@cache
def event():
    return load_event(RELEASE / "data/events/small.yaml")


def makers(system):
    characters, encounter, rules = material(system)
    return [
        *(lambda how, one=one: pages.sheet(one, how) for one in characters),
        lambda how: pages.blank(rules, how),
        lambda how: pages.fight(encounter, how),
        lambda how: pages.party(characters, how),
        *(lambda how, kind=kind: pages.reference(rules, kind, how) for kind in get_args(Layout)),
    ]


@cache
def every_page():
    """Each page's maker, with the names of the files that our templates read for it."""
    every = [maker for system in SYSTEMS for maker in makers(system)]
    every += [
        lambda how: event_pages.cover(event(), event().tables[0], how),
        lambda how: event_pages.check_in(event(), how),
        lambda how: event_pages.ticket(event(), [], [], how),
    ]
    found, load = [], templating._Sandbox._load_template
    for maker in every:
        names = set()

        def spy(self, name, variables, names=names):
            names.add(name)
            return load(self, name, variables)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(templating._Sandbox, "_load_template", spy)
            maker(PageOptions())
        found.append((maker, names))
    return found


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """One folder for all the files in turn, so that our templates are compiled once."""
    return tmp_path_factory.mktemp("mine")


@pytest.fixture
def unchecked(monkeypatch):
    """Saves filling each page again to find what it leaves out."""
    monkeypatch.setattr(pages, "omissions", lambda *_: ())


def assert_filled(page):
    """A reference also has its house rules, and the players' one has nothing of the GM's."""
    assert "</html>" in page.job.html
    if page.title.endswith(("rules summary", "GM screen", "player handout")):
        assert "No naps." in page.job.html
        assert ("She digs." in page.job.html) != page.title.endswith("player handout")


@pytest.mark.usefixtures("unchecked")
@pytest.mark.parametrize("name", FILES)
def test_one_released_file_among_ours_fills_every_page_that_reads_it(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    shutil.copy(OLD / name, folder / name)
    try:
        for maker, names in every_page():
            if name in names:
                assert_filled(maker(PageOptions(templates=folder)))
    finally:
        (folder / name).unlink()


@pytest.mark.usefixtures("unchecked")
def test_the_whole_released_folder_fills_every_page():
    for maker, _ in every_page():
        assert_filled(maker(PageOptions(templates=OLD)))


def test_what_released_stylesheets_load_is_still_there():
    loaded = [
        sheet.parent.relative_to(OLD) / name
        for sheet in OLD.rglob("*.css")
        for name in re.findall(r"""url\(["']?([\w./-]+)["']?\)""", sheet.read_text())
    ]
    assert loaded
    assert [str(name) for name in loaded if not (TEMPLATES / name).is_file()] == []


WOUNDED = {
    "what-price-glory": ("brenna.yaml", "wounds: 2\ncompanions: [{name: Pip, hd: 1, ac: 7}]\n"),
    "glorantha": ("harmast.yaml", "wounds: {normal: 2}\ncompanions: [{name: Pip, like: Broo}]\n"),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_user_is_told_what_a_released_sheet_leaves_out(system, write, tmp_path):
    case, more = WOUNDED[system]
    file = write(case, (RELEASE.parents[1] / "cases" / case).read_text() + more)
    [one] = read([file], ("character",), None, None).items
    result = api.character(file, tmp_path / "out.pdf", templates=OLD)
    assert result.written
    told = {problem.field for problem in result.problems if "leave out" in problem.message}
    assert told == {"wounds", "companions"}
    assert "wounds" in {w.field for w in pages.party([one], PageOptions(templates=OLD)).warnings}
    assert pages.sheet(one, PageOptions(templates=OLD, pencil=True)).warnings[0].field != "wounds"


def test_our_macro_stands_in_where_the_users_cannot_and_only_there(write, tmp_path):
    write(
        "mine/shared/macros.html",
        "\n{% macro boxes(count, label) %}[{{ 6 // count }}]{% endmacro %}",
    )
    write(
        "mine/glorantha/blank.html",
        '{% import "shared/macros.html" as m %}{{ m.boxes(3, "A") }}{{ m.heading("Lacking") }}'
        '{{ m.boxes(0, "B") if options.large_print else m.boxes(2, "B", crossed=1) }}',
    )
    rules = material("glorantha")[2]
    page = pages.blank(rules, PageOptions(templates=tmp_path / "mine"))
    assert all(part in page.job.html for part in ("[2]", "Lacking", 'data-crossed="1"'))
    assert ["our `boxes`" in warning.message for warning in page.warnings] == [True]
    [slip] = pages.blank(rules, PageOptions(templates=tmp_path / "mine", large_print=True)).warnings
    assert (slip.place.line, "by zero" in slip.message) == (2, True)


def test_our_stylesheet_goes_under_one_that_lacks_our_classes(write, tmp_path):
    name, rules = "shared/base.css", material("glorantha")[2]

    def applied(folder):
        job = pages.blank(rules, PageOptions(templates=folder)).job
        return [sheet.text for sheet in job.stylesheets if sheet.name == name]

    ours = (TEMPLATES / name).read_text()
    write(f"partial/{name}", "h1 { color: red }")
    write(f"edited/{name}", ours + "h1 { color: red }")
    assert applied(tmp_path / "partial") == [ours, "h1 { color: red }"]
    assert applied(tmp_path / "edited") == [ours + "h1 { color: red }"]
    assert applied(OLD) == [(OLD / name).read_text()]


def test_the_user_is_told_of_house_rules_that_released_templates_ignore(write):
    file = write(
        "fen.yaml",
        "extends: what-price-glory\narmour_class: {ascending: true}\nscreen: [Monsters]\n"
        "handout: [Weapons]\ntables: {Eel weather: {columns: [Roll, Sky], rows: [[1, Fog]]}}\n",
    )
    rules, old = ruleset_for(file, None)[0], PageOptions(templates=OLD)
    for layout in ("screen", "handout"):
        assert layout in {one.field for one in pages.reference(rules, layout, old).warnings}
    assert "tables" in {one.field for one in pages.reference(rules, "summary", old).warnings}
    [maud] = read([DATA / "what-price-glory/examples/maud.yaml"], ("character",), file, None).items
    assert any("ascending" in one.message for one in pages.sheet(maud, old).warnings)
    assert pages.sheet(maud, PageOptions(templates=TEMPLATES)).warnings == ()
