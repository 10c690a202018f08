"""The shortcuts through WeasyPrint change no page."""

import pickle
import subprocess
import sys

import pypdfium2
from PIL import ImageChops, ImageStat
from printed import letters_of
from support import CASES, load

from sheets.render import pages
from sheets.render.options import PageOptions

PLAIN = """
import pickle, sys
from sheets.render.html.typesetter import Typesetter
plain = Typesetter(shortcuts=False)
pickle.dump([plain.typeset(job).pdf for job in pickle.load(sys.stdin.buffer)], sys.stdout.buffer)
"""


def placed(pdf):
    return [[(c["text"], c["matrix"], c["size"]) for c in page] for page in letters_of(pdf)]


def test_pages_are_the_same_with_and_without_them():
    options = PageOptions()
    made = [
        pages.sheet(load(CASES / "cuthbert.yaml"), options),
        pages.sheet(load(CASES / "harmast.yaml"), options),
        pages.sheet(load(CASES / "brenna.yaml"), options),
        pages.fight(load(CASES / "ford.yaml"), options),
    ]
    jobs = pickle.dumps([page.job for page in made])
    plain = pickle.loads(subprocess.check_output([sys.executable, "-c", PLAIN], input=jobs))
    for (_, quick), slow in zip(pages.print_pages(made, workers=1), plain, strict=True):
        assert placed(quick.pdf) == placed(slow)
        assert len(quick.pdf) < len(slow)
        # Rules are drawn differently, so their edges are smoothed differently.
        images = (
            pypdfium2.PdfDocument(pdf)[0].render(scale=4).to_pil() for pdf in (quick.pdf, slow)
        )
        coarse = [image.convert("L").reduce(8) for image in images]
        assert ImageStat.Stat(ImageChops.difference(*coarse)).extrema[0][1] < 80
