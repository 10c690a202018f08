"""Every kind of PDF is sound, and two independent renderers agree on how it looks."""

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
    "cards": lambda out: api.cards(FORD, out, duplex="long"),
    "tents": lambda out: api.cards(FORD, out, size="tent"),
    "calibration": lambda out: api.calibrate(out),
}


def ink(image):
    return image.convert("L").point(lambda grey: 255 * (grey < 200))


def stray_share(one, other):
    """How much of one page's ink is not within half a millimetre of the other's."""
    stray = ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(5)))
    return ImageStat.Stat(stray).sum[0] / ImageStat.Stat(one).sum[0]


@pytest.mark.parametrize("kind", KINDS)
def test_qpdf_accepts_it_and_poppler_draws_what_pdfium_does(tmp_path, kind):
    result = KINDS[kind](tmp_path / "out.pdf")
    assert result.problems == []
    run_tool("qpdf", "--check", tmp_path / "out.pdf")
    assert_fonts_embedded(tmp_path / "out.pdf")
    drawn = run_tool("pdftoppm", "-gray", "-r", 108, "-l", 2, tmp_path / "out.pdf", tmp_path / "p")
    assert drawn.stderr == ""
    document = pypdfium2.PdfDocument(tmp_path / "out.pdf")
    for page, file in zip(document, sorted(tmp_path.glob("p-*.pgm")), strict=False):
        pdfium = ink(page.render(scale=1.5).to_pil())
        poppler = ink(Image.open(file).resize(pdfium.size))
        assert max(stray_share(pdfium, poppler), stray_share(poppler, pdfium)) < 0.01
