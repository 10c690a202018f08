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
    "cards": lambda out: api.cards(FORD, out, duplex="long"),
    "tents": lambda out: api.cards(FORD, out, size="tent"),
    "calibration": lambda out: api.calibrate(out),
}


def ink(image):
    return image.convert("L").point(lambda grey: 255 * (grey < 200))


def stray_share(one, other):
    """How much of one page's ink is not within half a millimetre of the other's."""
    stray = ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(5)))
    return ImageStat.Stat(stray).sum[0] / max(ImageStat.Stat(one).sum[0], 1)


def assert_sound_and_drawn_alike(pdf, folder):
    run_tool("qpdf", "--check", pdf)
    assert_fonts_embedded(pdf)
    drawn = run_tool("pdftoppm", "-gray", "-r", 108, "-l", 3, pdf, folder / pdf.stem)
    assert drawn.stderr == ""
    document = pypdfium2.PdfDocument(pdf)
    files = sorted(folder.glob(f"{pdf.stem}-*.pgm"))
    assert files
    for page, file in zip(document, files, strict=False):
        pdfium = ink(page.render(scale=1.5).to_pil())
        poppler = ink(Image.open(file).resize(pdfium.size))
        assert max(stray_share(pdfium, poppler), stray_share(poppler, pdfium)) < 0.01


@pytest.mark.parametrize("kind", KINDS)
def test_qpdf_accepts_it_and_poppler_draws_what_pdfium_does(tmp_path, kind):
    assert KINDS[kind](tmp_path / "out.pdf").problems == []
    assert_sound_and_drawn_alike(tmp_path / "out.pdf", tmp_path)


def test_so_too_for_each_file_of_a_pack(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETS_CACHE_DIR", str(tmp_path / "cache"))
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
