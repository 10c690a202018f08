"""Parts of a page give way only when they really do not fit, under our styles or a user's."""

import json
import logging
import shutil

import pytest
import scraps
from glory_pages import pdf_of
from printed import assert_well_set, page_texts, squeezed, text_of
from support import CASES, ROOT, load

from sheets.load.rulesets import load_rules
from sheets.render import pages
from sheets.render.html import typesetter
from sheets.render.options import PageOptions
from sheets.render.versions import Choices, part_sizes, versions

GLORY, GLORANTHA = "what-price-glory", "glorantha"
RELEASED = ROOT / "tests" / "compatibility" / "format-1" / "templates"
BRENNA, HARMAST = CASES / "brenna.yaml", CASES / "harmast.yaml"
USUAL = [ROOT / "data" / GLORY / "examples/maud.yaml", ROOT / "data/glorantha/examples/tamsa.yaml"]


@pytest.fixture
def styled(write):
    """Options with a user's stylesheet: ours of that name, and then these rules."""

    def options(name, css):
        file = write(f"own/{name}", (ROOT / "templates" / name).read_text() + css)
        return PageOptions("a4", file.parents[1])

    return options


@pytest.fixture(scope="module")
def in_this_process():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(logging.getLogger("weasyprint"), "handlers", [])
        yield typesetter.Typesetter()


@pytest.fixture
def laid_out(in_this_process, monkeypatch):
    """Typesets a character's sheet here, and gives the result and the tree of each layout."""
    trees, real = [], typesetter.Layout

    def recorded(html, *rest):
        trees.append(html.etree_element)
        return real(html, *rest)

    def typeset(file, options):
        trees.clear()
        result = in_this_process.typeset(pages.sheet(load(file), options).job)
        assert result.faults == ()
        return result, trees

    monkeypatch.setattr(typesetter, "Layout", recorded)
    return typeset


def sound_texts(page):
    """The text of each side of a real PDF that has no problem and nothing off the paper."""
    pdf = pdf_of(page)
    assert_well_set(pdf)
    return page_texts(pdf)


def sheet_texts(file, options=None, rules=None):
    return sound_texts(pages.sheet(load(file, rules), options or PageOptions("a4")))


def test_parts_nest_and_those_of_one_name_change_together():
    name = "<!-- a & b -->"
    html = str(versions(name, versions("inner", "a", "b"), "c", "d") + versions(name, "x", "<y>"))
    choices, seen = Choices(), []
    for step in ([], ["inner"], [name], [name]):
        assert choices.with_more(step) == step
        choices.advance(step)
        seen.append(choices.applied_to(html))
    assert seen == ["ax", "bx", "c&lt;y&gt;", "d&lt;y&gt;"]
    assert choices.with_more([name, "inner", "unknown"]) == []


def test_a_table_is_offered_in_ever_smaller_parts():
    assert [part_sizes(n) for n in (0, 3, 4, 9)] == [[1], [3], [4, 2], [9, 5, 3]]
    assert part_sizes(60) == [60, 30, 20, 15, 10, 7, 5, 4, 3]


def test_a_last_version_that_overflows_is_reported():
    words = versions("w", "far too many words", "still too many words")
    body = f'<p data-fits-width="w" style="width: 9mm; white-space: nowrap">{words}</p>'
    [fault] = scraps.typeset(scraps.job(body)).faults
    assert fault.text == "still too many words"


@pytest.mark.parametrize("file", [BRENNA, HARMAST, *USUAL], ids=lambda path: path.stem)
def test_a_usual_character_is_laid_out_once(laid_out, file):
    result, trees = laid_out(file, PageOptions())
    assert (result.pages, len(trees)) == (2, 1)


def test_larger_type_moves_the_steps_to_the_back(styled):
    ours = sheet_texts(BRENNA)
    theirs = sheet_texts(BRENNA, styled(f"{GLORY}/sheet.css", ".stage { font-size: 16pt }"))
    assert ("Each sequence" in ours[0], "in four steps" in ours[1]) == (True, False)
    assert ("Each sequence" in theirs[0], "in four steps" in theirs[1]) == (False, True)
    assert "Saving throws" in theirs[0]


def test_smaller_type_gives_a_veteran_caster_a_line_for_conditions(styled):
    osmund = ROOT / "data" / GLORY / "examples" / "osmund.yaml"
    css = ".record h2 { margin: 0 } .prepared > span { font-size: 7pt; padding-block: 0 }"
    assert "Conditions" not in " ".join(sheet_texts(osmund))
    assert "Conditions" in sheet_texts(osmund, styled(f"{GLORY}/sheet.css", css))[0]


def test_the_attack_strip_is_a_list_only_when_its_columns_do_not_fit(styled, write):
    def is_list(options=None, rules=None):
        return "AC9:" in squeezed(sheet_texts(BRENNA, options, rules)[0])

    many = write("house.yaml", f"extends: {GLORY}\narmour_class: {{best_printed: -4}}")
    assert not is_list()
    assert is_list(styled(f"{GLORY}/sheet.css", ".arms .hit { font-size: 26pt }"))
    assert is_list(rules=many)
    css = ".arms .hit, .against { font-size: 7pt; tab-size: 17px } .roll { font-size: 18px }"
    smaller = styled(f"{GLORY}/sheet.css", css)
    assert not is_list(smaller, many)


def test_gear_and_notes_stand_side_by_side_while_the_page_holds_them(styled, write, laid_out):
    fields = f"system: {GLORANTHA}\nname: Alpha\nnotes: {'The river is high. ' * 55}"
    file = write("hero.yaml", fields)
    larger = styled(f"{GLORANTHA}/sheet.css", ".noted { font-size: 24pt }")
    for options, beside in ((PageOptions(), True), (larger, False)):
        result, trees = laid_out(file, options)
        assert result.text.count("river") == 55
        row = trees[-1].find(".//*[@data-fits-page='gear']")
        assert (row is not None) == beside


@pytest.mark.parametrize(("size", "style"), [(24, ""), (48, "long")])
def test_a_name_is_smaller_only_if_it_would_take_two_lines(styled, write, laid_out, size, style):
    file = write("hero.yaml", f"system: {GLORANTHA}\nname: Ilsa Littlefield of the Stillwater")
    options = styled(f"{GLORANTHA}/sheet.css", f"h1 {{ font-size: {size}pt }}")
    _, trees = laid_out(file, options)
    assert trees[-1].find(".//h1").get("class") == style


def test_larger_type_splits_only_the_reference_tables_that_need_it(styled, write):
    def text(options):
        return squeezed(" ".join(sound_texts(pages.reference(rules, "handout", options))))

    chosen = {"extends": GLORY, "handout": ["Turning undead", "Order of weapons"]}
    rules = load_rules(write("house.yaml", json.dumps(chosen)))
    ours = text(PageOptions("a4"))
    theirs = text(styled(f"{GLORY}/reference.css", ".plain td.need { font-size: 20pt }"))
    assert (ours.count("Skeleton"), theirs.count("Skeleton")) == (1, 2)
    assert theirs.count("halberd") == ours.count("halberd") == 1


def test_a_long_trait_has_its_column_on_the_party_page(write):
    name = "Remembering the songs of the old ones"
    house = write(
        "house.yaml", json.dumps({"extends": GLORANTHA, "abilities": {name: "Knowledges"}})
    )
    [text] = sound_texts(pages.party([load(HARMAST, house)], PageOptions("a4")))
    assert name in text  # no member has it, so only a column would name it


def test_larger_type_lists_a_partys_saves(styled):
    def is_list(options):
        return "Wands11," in squeezed(sound_texts(pages.party([load(BRENNA)], options))[0])

    assert not is_list(PageOptions("a4"))
    assert is_list(
        styled(
            f"{GLORY}/party.css",
            "thead .save { font-size: 13pt }",
        )
    )


@pytest.mark.parametrize(
    "kept",
    ["sheet.html", "sheet-parts.html", "reference-parts.html", "reference-combat.html"],
)
def test_one_released_template_works_among_ours(write, tmp_path, kept):
    (tmp_path / GLORY).mkdir()
    shutil.copy(RELEASED / GLORY / kept, tmp_path / GLORY)
    options = PageOptions("a4", tmp_path)
    if kept.startswith("sheet"):
        wanted = "AC 9 AC 8 AC 7" if kept == "sheet.html" else "armour class 9 8 7"
        page = pages.sheet(load(BRENNA), options)
    else:
        rules = load_rules(write("house.yaml", f"extends: {GLORY}\nhandout: Turning undead"))
        page, wanted = pages.reference(rules, "handout", options), "Ghoul 11 9 7 T"
    assert squeezed(wanted) in squeezed(text_of(pdf_of(page)))
