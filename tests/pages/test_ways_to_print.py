"""Blank, pencil, fillable, large-print, tagged, combined, and as images."""

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops
from printed import MM, assert_well_set, page_texts, run_tool, text_of
from support import CASES, ROOT

from sheets import api

BRENNA, HARMAST = CASES / "brenna.yaml", CASES / "harmast.yaml"


def only(result):
    assert result.problems == []
    [path] = result.written
    return path


@pytest.mark.parametrize(
    ("system", "workings"),
    [
        (
            "what-price-glory",
            ("Fatigue is hit points less Vitality", "4–6 6–10 5–8 8 9 10 11 12 13 14 15"),
        ),
        ("glorantha", ("Wits + Alertness", "Stamina + armour + shield")),
    ],
)
def test_a_blank_sheet_shows_how_values_are_worked_out(tmp_path, system, workings):
    for paper in ("a4", "letter"):
        front, back = page_texts(only(api.blank(system, tmp_path, paper=paper)))
        assert all(working in front + back for working in workings)
    assert_well_set(only(api.blank(system, tmp_path, large_print=True)), smallest=14)


def test_a_blank_sheet_follows_house_rules(tmp_path):
    assert "2 × your level" in text_of(only(api.blank(CASES / "house-rules.yaml", tmp_path)))


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_a_blank_sheet_with_much_added_by_house_rules_is_one_leaf(tmp_path, system):
    rules = ROOT / "data" / system / "house-rules.yaml"
    assert len(page_texts(only(api.blank(rules, tmp_path)))) == 2


def test_pencil_leaves_out_what_changes_between_games(write, tmp_path):
    for case, money in ((BRENNA, "money: 137 gp"), (HARMAST, "money: 137 lunars\nxp: 17200")):
        file = write("hero.yaml", f"{case.read_text()}\n{money}")
        plain, pencil = (text_of(only(api.character(file, tmp_path, pencil=p))) for p in (0, 1))
        for value in ("17,200", money.split("\n")[0].removeprefix("money: ")):
            assert value in plain
            assert value not in pencil


def fields_of(path):
    with pikepdf.open(path) as pdf:
        return {
            str(w.T): (str(w.FT), str(w.V), [float(n) for n in w.Rect], int(w.F), "/AP" in w)
            for page in pdf.pages
            for w in page.Annots
        }


def test_a_fillable_sheet_has_a_field_for_all_that_changes(tmp_path):
    fields = fields_of(only(api.character(BRENNA, tmp_path, fillable=True)))
    ticks = {name: field for name, field in fields.items() if field[0] == "/Btn"}
    for label, count in (("Fatigue", 19), ("Vitality", 8), ("Death’s Door", 6)):
        assert sum(name.startswith(label) for name in ticks) == count
    assert fields["Experience points 1"][:2] == ("/Tx", "17,200")
    assert "Hit points now 1" in fields
    assert all(flags & 4 and drawn for *_, flags, drawn in fields.values())  # printed


@pytest.mark.parametrize("case", [BRENNA, HARMAST, CASES / "cuthbert.yaml"], ids=lambda p: p.stem)
def test_there_is_room_for_a_pencil(tmp_path, case):
    fields = fields_of(only(api.character(case, tmp_path, fillable=True)))
    for name, (kind, _, (left, bottom, right, top), *_) in fields.items():
        if kind == "/Btn" and "dot " not in name:
            assert min(right - left, top - bottom) >= 3.5 * MM, name
        elif name.startswith(("Notes", "In play")):
            assert top - bottom >= 6 * MM, name


def test_a_filled_form_shows_its_values_on_screen_and_in_print(tmp_path):
    path = only(api.character(BRENNA, tmp_path, fillable=True))
    left, bottom, right, top = fields_of(path)["Experience points 1"][2]
    with pypdfium2.PdfDocument(path) as document:
        document.init_forms()
        height = document[1].get_height()
        image = document[1].render().to_pil().convert("L")
    assert image.crop((left, height - top + 1, right, height - bottom - 2)).getextrema()[0] < 100
    run_tool("qpdf", "--flatten-annotations=print", path, tmp_path / "flat.pdf")
    assert "17,200" in text_of(tmp_path / "flat.pdf")


def test_a_value_that_a_field_cannot_show_stays_printed(write, tmp_path):
    file = write("hero.yaml", BRENNA.read_text() + "\nplayer: Ярополк")
    assert "Ярополк" in text_of(only(api.character(file, tmp_path, fillable=True)))


def tags_in(element):
    if isinstance(element, pikepdf.Array):
        for child in element:
            yield from tags_in(child)
    elif isinstance(element, pikepdf.Dictionary) and "/S" in element:
        yield str(element.S), element.get("/Pg")
        yield from tags_in(element.get("/K"))


def test_sheets_are_tagged_in_reading_order(tmp_path):
    with pikepdf.open(only(api.character(BRENNA, tmp_path))) as pdf:
        assert pdf.Root.MarkInfo.Marked
        tags = list(tags_in(pdf.Root.StructTreeRoot.K))
        pages = [pikepdf.Page(page).index for _, page in tags if page is not None]
    names = [name for name, _ in tags]
    assert pages == sorted(pages)
    assert names.index("/H1") < names.index("/H2") < names.index("/Table") < names.index("/TD")


def test_a_combined_pdf_starts_each_sheet_on_a_front_and_keeps_tags_and_fields(write, tmp_path):
    lengthy = write("long.yaml", HARMAST.read_text() + "\nnotes: " + "The road goes on. " * 400)
    assert len(page_texts(only(api.character(lengthy, tmp_path)))) == 3
    path = only(api.character([lengthy, BRENNA, BRENNA], tmp_path / "all.pdf", fillable=True))
    assert [n for n, text in enumerate(page_texts(path), 1) if "page 1 of" in text] == [1, 5, 7]
    with pikepdf.open(path) as pdf:
        assert [tag for tag, _ in tags_in(pdf.Root.StructTreeRoot.K)].count("/H1") == 3
        names = [field.fully_qualified_name for field in pdf.acroform.fields]
    assert len(names) == len(set(names)) > 100


def test_png_writes_an_image_of_each_page(tmp_path):
    result = api.character(ROOT / "tests/cases/brenna.yaml", tmp_path, paper="letter", png=True)
    assert [p.name for p in result.written] == [
        "brenna.pdf",
        "brenna.page-1.png",
        "brenna.page-2.png",
    ]
    front, back = (Image.open(path) for path in result.written[1:])
    assert front.size == (1224, 1584)
    assert ImageChops.difference(front, back).getbbox()
