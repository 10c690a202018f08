"""Cards on paper: the grid, crop marks, margins, backs and the PDF itself."""

import shutil
import subprocess
import sys
from io import BytesIO
from itertools import combinations

import pikepdf
import pypdfium2
import pytest
from card_pdfs import HERO, MM, box, card, chars_in, cuts, deck, find, holds, pages, size, text, up
from PIL import Image, ImageChops, ImageFilter, ImageStat
from pytest import approx

from sheets.core.card import Card, Paragraph
from sheets.core.problems import SheetsError
from sheets.core.units import PAPER_MM
from sheets.render.cards.calibration import render_calibration
from sheets.render.cards.name_tents import NameTent, render_name_tents
from sheets.render.cards.options import CardOptions, read_offset
from sheets.render.cards.stamps import render_stamps


def plain(count):
    return [
        Card(f"N{n}x", "", None, (), (), (Paragraph("", f"B{n}x"),), foe=False)
        for n in range(count)
    ]


@pytest.mark.parametrize(
    ("paper", "name", "bleed", "cut", "count"),
    [
        ("a4", "poker", 0, (63.5, 88.9), 9),
        ("letter", "poker", 0, (63.5, 88.9), 8),
        ("a4", "poker", 3, (63.5, 88.9), 6),
        ("letter", "2.5x3.5in", 3, (63.5, 88.9), 6),
        ("a4", "tarot", 0, (70, 120), 4),
        ("letter", "tarot", 0, (70, 120), 4),
        ("a4", "index", 0, (76.2, 127), 4),
        ("letter", "index", 0, (76.2, 127), 4),
        ("a4", "44x68", 0, (44, 68), 16),
        ("a4", "9x13.8cm", 0, (90, 138), 4),
        ("letter", "250x180mm", 0, (250, 180), 1),
    ],
)
def test_the_grid_fits_with_crop_marks_outside(paper, name, bleed, cut, count):
    first, second = pages(deck(plain(count + 1), "Table 3", paper=paper, size=name, bleed_mm=bleed))
    assert sorted((first.width / MM, first.height / MM)) == approx(PAPER_MM[paper], abs=0.01)
    cards = cuts(first)
    assert (len(cards), len(cuts(second))) == (count, 1)
    for a, b in combinations(cards, 2):
        assert max(b[0] - a[2], a[0] - b[2], b[1] - a[3], a[1] - b[3]) > 2 * bleed - 0.02
    marks = [box(line) for line in first.lines if line["linewidth"] == approx(0.3)]
    for left, top, right, bottom in cards:
        assert (right - left, bottom - top) == approx(cut, abs=0.05)
        for axis, edge in ((0, left), (0, right), (1, top), (1, bottom)):
            on_cut = [m for m in marks if (m[axis], m[axis + 2]) == approx((edge, edge), abs=0.05)]
            assert len(on_cut) == 2
    printed = [box(char) for char in first.chars]
    for mark in marks:
        assert max(mark[2] - mark[0], mark[3] - mark[1]) > 2.2
        for other, clear in [*((c, bleed + 0.5) for c in cards), *((c, 0) for c in printed)]:
            gaps = (mark[0] - other[2], other[0] - mark[2], mark[1] - other[3], other[1] - mark[3])
            assert max(gaps) > clear
    printable = (6, 6, first.width / MM - 6, first.height / MM - 6)
    assert all(holds(printable, box(o), 0.01) for o in first.chars + first.lines + first.curves)
    for number, page in enumerate((first, second), start=1):
        assert find(page, f"page {number} of 2") and find(page, "Table 3")
        [ruler] = [line for line in page.lines if line["linewidth"] == 0.5 and max(size(line)) > 5]
        assert max(size(ruler)) == approx(50, abs=0.02)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("bleed", "offset"), [(0, (0, 0)), (2, (1.5, -0.75)), (0, (-10, 10))])
def test_each_back_lies_behind_its_front_the_right_way_up(paper, flip, bleed, offset):
    printed = pages(
        deck(plain(11), paper=paper, duplex=flip, bleed_mm=bleed, back_offset_mm=offset)
    )
    width, height = PAPER_MM[paper]
    number = 0
    for front, back in zip(printed[::2], printed[1::2], strict=True):
        assert (front.width / MM, back.height / MM) == approx((width, height), abs=0.01)
        for (left, top, right, bottom), behind in zip(cuts(front), cuts(back), strict=True):
            if flip == "long":
                through = (width - right, top, width - left, bottom)
            else:
                through = (left, height - bottom, right, height - top)
            moved = [edge + shift for edge, shift in zip(through, offset * 2, strict=True)]
            assert behind == approx(moved, abs=0.05)
            assert holds((6, 6, width - 6, height - 6), behind, 0.02)
            on_front, on_back = chars_in(front, (left, top, right, bottom)), chars_in(back, behind)
            assert f"N{number}x" in text(on_front) and f"B{number}x" in text(on_back)
            x, y = up(on_front[0])
            assert {up(char) for char in on_back} == {(-x, y) if flip == "long" else (x, -y)}
            number += 1
    assert number == 11


@pytest.mark.parametrize("foe", [False, True])
def test_only_a_foes_name_is_white_on_a_dark_band_inside_the_cut(foe):
    [page] = pages(deck([card(foe=foe)], bleed_mm=3))
    [cut], name = cuts(page), find(page, "Brenna")[0]
    dark = [box(shape) for shape in page.curves if shape["fill"] and size(shape)[0] > 50]
    assert all(holds(cut, shape, -2) for shape in dark)
    assert any(holds(shape, box(name[2]), 1) for shape in dark) == foe
    assert (name[0]["non_stroking_color"] in (1, (1,))) == foe


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_tent_shows_the_players_only_the_name(paper):
    assert CardOptions(paper, "tent").grid().capacity == 6
    [page] = pages(deck([HERO], paper=paper, size="tent"))
    numbers, name = cuts(page)
    assert name[3] == approx(numbers[1], abs=0.05) and name[3] - name[1] == approx(40, abs=0.05)
    on_flap = chars_in(page, name)
    assert text(on_flap) == "Brenna" and {up(char) for char in on_flap} == {(0, -1)}
    for_gm = chars_in(page, numbers)
    assert "Halberd" in text(for_gm) and {up(char) for char in for_gm} == {(0, 1)}
    folds = [box(line) for line in page.lines if line["dash"] and line["dash"][0] == [3, 2]]
    assert [fold[1] for fold in folds] == approx([numbers[1]] * 2, abs=0.05)


@pytest.mark.parametrize(
    ("options", "stated"),
    [
        ({}, "/Simplex"),
        ({"backs": True}, "/DuplexFlipLongEdge"),
        ({"duplex": "short"}, "/DuplexFlipShortEdge"),
    ],
)
def test_the_pdf_states_how_to_print_it(options, stated):
    with pikepdf.open(BytesIO(deck([HERO, card(title="Ярополк (2")], **options))) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.Duplex == stated
        assert (pdf.docinfo.Title, pdf.Root.Lang) == ("Test deck", "en-GB")
        assert [item.title for item in pdf.open_outline().root] == ["Brenna", "Ярополк (2"]
        fonts = list(pdf.pages[0].Resources.Font.values())
        assert fonts and all("/FontFile2" in f.DescendantFonts[0].FontDescriptor for f in fonts)
        assert list(pdf.pages[0].Contents.Filter) == ["/FlateDecode"]


def test_equal_input_gives_equal_bytes_whatever_was_printed_before(request):
    deck([card(title="Zebra quiz", foe=True)], size="tarot")
    script = "import sys, card_pdfs as c; sys.stdout.buffer.write(c.deck([c.HERO], backs=True))"
    fresh = subprocess.run(
        [sys.executable, "-c", script],
        cwd=request.path.parent.parent,
        capture_output=True,
        check=True,
    )
    assert fresh.stdout == deck([HERO], backs=True)


KINDS = {
    "cards": lambda: deck([HERO, card(title="Łucja Ярополк", foe=True)] * 4, backs=True),
    "tents": lambda: render_name_tents([NameTent("Brenna", "Player 1")], "a4", "Tents"),
    "calibration": lambda: render_calibration("a4", "long"),
    "stamps": lambda: render_stamps(["Saturday · Table 3 · Seat 1 · Brenna"], "a4"),
}


@pytest.mark.skipif(not shutil.which("qpdf"), reason="needs qpdf")
@pytest.mark.parametrize("kind", KINDS)
def test_qpdf_finds_no_fault(kind, write):
    checked = subprocess.run(
        ["qpdf", "--check", write("a.pdf", KINDS[kind]())], capture_output=True
    )
    assert (checked.returncode, checked.stderr) == (0, b"")


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
@pytest.mark.parametrize("kind", KINDS)
def test_poppler_and_pdfium_draw_the_same(kind, write):
    pdf = KINDS[kind]()
    command = ["pdftoppm", "-gray", "-r", "144", "-l", "1", write("a.pdf", pdf)]
    drawn = subprocess.run(command, capture_output=True, check=True)
    assert drawn.stderr == b""
    poppler = Image.open(BytesIO(drawn.stdout))
    pdfium = pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().convert("L")
    assert ImageStat.Stat(pdfium).mean[0] > 255 * 0.85
    for one, other in ((poppler, pdfium), (pdfium, poppler)):
        assert one.getextrema()[0] < 100
        # Wherever one has solid ink, the other has some within a pixel or two.
        nearby = other.filter(ImageFilter.BoxBlur(2)).point(lambda v: 255 * (v > 250))
        solid = one.point(lambda v: 255 * (v < 100))
        assert ImageChops.darker(solid, nearby).getbbox() is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": "pokr"}, "unknown size 'pokr': use poker"),
        ({"size": "nanxnan"}, "unknown size"),
        ({"size": "-70x120"}, "unknown size"),
        ({"size": "9" * 400 + "x70"}, "unknown size"),
        ({"size": "2.5x3.5"}, "too small to read"),
        ({"size": "210x297"}, "no room for margins"),
        ({"size": "400x400"}, "no room for margins"),
        ({"size": "180x260", "bleed_mm": 10}, "with 10 mm of bleed"),
        ({"paper": "a3"}, "use a4 or letter"),
        ({"duplex": "both"}, "use long or short"),
        *(({"bleed_mm": n}, "not a bleed") for n in (-1, 11, float("nan"), float("inf"), "3")),
        *(({"back_offset_mm": n}, "not an offset") for n in ((0, float("nan")), (11, 0), (1,), 2)),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(SheetsError, match=message):
        CardOptions(**options)


def test_options_as_people_type_them():
    assert CardOptions(size=" 70 × 120 MM ").face_mm == CardOptions(size="Tarot").face_mm
    assert CardOptions(duplex="short").backs and CardOptions(backs=True).duplex == "long"
    assert read_offset("−1.5, +.25") == (-1.5, 0.25)
    with pytest.raises(SheetsError, match="give X,Y"):
        read_offset("1,5,0")


def test_options_import_no_pdf_library():
    script = "import sys, sheets.render.cards.options; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert not {b"reportlab", b"uharfbuzz", b"pydantic"} & set(loaded.stdout.split())


def test_an_empty_deck_and_an_overlong_note_are_refused():
    with pytest.raises(SheetsError, match="no cards to print"):
        deck([])
    with pytest.raises(SheetsError, match="too long for the page's margin"):
        deck([HERO], "Table " * 60)
