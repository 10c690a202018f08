"""The rules of PDF/UA-1 that veraPDF has found broken here, and the order of a form's fields."""

import io
import re
from itertools import pairwise

import pikepdf
import pytest
from support import CASES

from sheets import api
from sheets.render.pdf.joining import join

TITLE = "A & <b> Łucja"
PAGE = """<html lang="en"><title>A &amp; &lt;b> Łucja</title>
<h1>One</h1><h3>Two</h3><h4>Three</h4><h2>Four</h2><table></table>
<div class="row"><div class="col"><p data-field="First">1</p><p data-field="Second">2</p></div>
<div class="col"><p data-dots="0/1" data-label="Fourth">
<span style="display: inline-block; width: 9mm" data-field="Third">3</span></p></div></div>
<style>.row { display: table; width: 100% } .col { display: table-cell }</style>"""


@pytest.fixture(scope="module")
def pdfs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("accessible")
    (folder / "glorantha").mkdir()
    (folder / "glorantha/blank.html").write_text(PAGE, encoding="utf-8")
    made = api.blank("glorantha", folder, templates=folder, fillable=True).written[0].read_bytes()
    sheet = api.character(CASES / "brenna.yaml", folder, fillable=True).written[0].read_bytes()
    return {"made": made, "sheet": sheet, "joined": join([("A", made), ("B", sheet)], TITLE)}


@pytest.fixture
def pdf(pdfs, request):
    with pikepdf.open(io.BytesIO(pdfs[request.param])) as opened:
        yield opened


def of(*names):
    return pytest.mark.parametrize("pdf", names or ("made", "sheet", "joined"), indirect=True)


def elements(element):
    kids = element.get("/K", [])
    for kid in kids if isinstance(kids, pikepdf.Array) else ():
        if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
            yield kid
            yield from elements(kid)


def levels(pdf):
    tags = (str(one.S) for one in elements(pdf.Root.StructTreeRoot))
    return [int(tag[2]) for tag in tags if re.fullmatch(r"/H\d", tag)]


@of()
def test_the_metadata_has_the_title_and_the_standard_and_no_date(pdf):
    metadata = pdf.open_metadata()
    assert metadata["dc:title"] == str(pdf.docinfo.Title)
    assert metadata["pdfuaid:part"] == "1"
    assert b"Date" not in pdf.Root.Metadata.read_bytes()


@of()
def test_no_heading_skips_a_level(pdf):
    found = levels(pdf)
    assert found[0] == 1
    assert all(level <= before + 1 for before, level in pairwise(found))


@of("made")
def test_headings_keep_their_depth(pdf):
    assert levels(pdf) == [1, 2, 3, 2]


@of()
def test_tables_hold_rows_and_nothing_else(pdf):
    for table in (one for one in elements(pdf.Root.StructTreeRoot) if one.S == "/Table"):
        inside = {str(kid.S) for kid in table.K}
        assert inside
        assert inside <= {"/TR", "/THead", "/TBody", "/TFoot", "/Caption"}


@of()
def test_the_tab_key_follows_the_tags_which_follow_the_annotations(pdf):
    tagged = [one.K.Obj.objgen for one in elements(pdf.Root.StructTreeRoot) if one.S == "/Form"]
    pages = [page for page in pdf.pages if "/Annots" in page]
    assert {str(page.Tabs) for page in pages} == {"/S"}
    assert tagged == [one.objgen for page in pages for one in page.Annots if "/TU" in one]


@of("made")
def test_fields_go_down_each_column_and_along_each_line(pdf):
    names = [str(one.T).split()[0] for one in pdf.pages[0].Annots]
    assert names == ["First", "Second", "Third", "Fourth"]


@of("sheet")
def test_the_font_of_fields_is_embedded_and_not_named_as_a_subset(pdf):
    font = pdf.Root.AcroForm.DR.Font.Form
    assert "+" not in f"{font.BaseFont}{font.FontDescriptor.FontName}"
    assert font.FontDescriptor.FontFile2.read_bytes()
