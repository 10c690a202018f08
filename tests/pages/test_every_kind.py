"""Every kind of PDF is sound, and two independent renderers agree on how it looks."""

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat
from printed import assert_fonts_embedded, run_tool
from support import CASES, ROOT

from sheets import api

BRENNA, HARMAST, FORD = (CASES / f"{name}.yaml" for name in ("brenna", "harmast", "ford"))
KINDS = {
    "sheet": lambda out: api.character(HARMAST, out),
    "combined and fillable": lambda out: api.character([BRENNA, HARMAST], out, fillable=True),
    "blank": lambda out: api.blank("what-price-glory", out),
    "reference": lambda out: api.reference("what-price-glory", out, layout="handout"),
    "screen": lambda out: api.reference("glorantha", out, layout="screen"),
    "fight": lambda out: api.fight(FORD, out),
    "party": lambda out: api.party(ROOT / "data/glorantha/examples", out),
    # tests/cards/test_card_paper.py does the same for tents, stamps and the calibration page.
    "cards": lambda out: api.cards(FORD, out, duplex="long"),
}


# WeasyPrint draws a rule as a fill inside a clip. PDFium smooths the edges of both, so a rule that
# is thinner than a pixel comes out pale. At this resolution the thinnest, 0.12 mm, is a whole one.
DPI = 216
MOST_STRAY = 0.0005


def ink(image):
    """The dark parts of a page, at half the resolution, which is quicker to compare."""
    dark = image.convert("L").point(lambda grey: 255 * (grey < 200))
    return dark.reduce(2).point(lambda grey: 255 * (grey > 0))


def stray_share(one, other):
    """How much of one page's ink is not within half a millimetre of the other's."""
    near = other.filter(ImageFilter.BoxBlur(2)).point(lambda grey: 255 * (grey > 0))
    stray = ImageChops.subtract(one, near)
    return ImageStat.Stat(stray).sum[0] / max(ImageStat.Stat(one).sum[0], 1)


def disagreement(for_poppler, for_pdfium, folder):
    """The largest share of stray ink between the two drawings of any of the first three pages."""
    stem = for_poppler.stem
    drawn = run_tool("pdftoppm", "-gray", "-r", DPI, "-l", 3, for_poppler, folder / stem)
    assert drawn.stderr == ""
    files = sorted(folder.glob(f"{stem}-*.pgm"))
    document = pypdfium2.PdfDocument(for_pdfium)
    document.init_forms()  # or it leaves out what the fields hold
    shares = []
    for page, file in zip(document, files, strict=False):
        image = page.render(scale=DPI / 72, grayscale=True).to_pil()
        pdfium, poppler = ink(image), ink(Image.open(file).resize(image.size))
        shares += stray_share(pdfium, poppler), stray_share(poppler, pdfium)
    return max(shares)


def assert_sound_and_drawn_alike(pdf, folder):
    run_tool("qpdf", "--check", pdf)
    assert_fonts_embedded(pdf)
    assert disagreement(pdf, pdf, folder) < MOST_STRAY


@pytest.mark.parametrize(
    "css",
    [
        ".byline { visibility: hidden }",
        ".arms td, .arms th { border-bottom-color: white !important }",
    ],
    ids=["two words", "thin rules"],
)
def test_the_comparison_notices_what_one_drawing_lacks(tmp_path, write, css):
    ours = (ROOT / "templates/glorantha/sheet.css").read_text()
    own = write("own/glorantha/sheet.css", ours + css).parents[1]
    [whole] = api.character(HARMAST, tmp_path / "whole.pdf").written
    [lacking] = api.character(HARMAST, tmp_path / "lacking.pdf", templates=own).written
    assert disagreement(whole, lacking, tmp_path) > MOST_STRAY


@pytest.mark.parametrize("kind", KINDS)
def test_qpdf_accepts_it_and_poppler_draws_what_pdfium_does(tmp_path, kind):
    assert KINDS[kind](tmp_path / "out.pdf").problems == []
    assert_sound_and_drawn_alike(tmp_path / "out.pdf", tmp_path)


def test_so_too_for_each_file_of_a_pack(tmp_path):
    result = api.pack(ROOT / "data/events/small.yaml", tmp_path / "pack")
    pdfs = [path for path in result.written if path.suffix == ".pdf"]
    assert len(pdfs) == 5
    for pdf in pdfs:
        assert_sound_and_drawn_alike(pdf, tmp_path)


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_references_are_tagged(tmp_path, system):
    [path] = api.reference(system, tmp_path, layout="handout").written
    with pikepdf.open(path) as pdf:
        assert pdf.Root.MarkInfo.Marked
        assert len(pdf.Root.StructTreeRoot.K[0].K) > 0
