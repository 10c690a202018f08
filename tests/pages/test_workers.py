"""A page never depends on what its worker set before, and no worker is waited on for ever."""

import sys
from types import SimpleNamespace

import pytest
from PIL import Image
from printed import letters_of
from scraps import job, typeset
from support import CASES

from sheets import api
from sheets.core import limits
from sheets.core.problems import SheetsError
from sheets.render import workers
from sheets.render.fonts import Face
from sheets.render.html.subsetting import Fonts

FACE = "@font-face { font-family: Mine; src: url(mine.ttf) }"
USE = 'p { font-family: Mine, "Sheets Fira Sans" }'
WIDE, NARROW = (Face(name, "Bold").path.read_bytes() for name in ("Spectral", "Alegreya Sans"))


def width(one):
    result = typeset(one)
    assert result.faults == ()
    return letters_of(result.pdf)[0][-1].right


@pytest.mark.parametrize(
    ("head", "css"), [("", FACE), (f"<style>{FACE}</style>", ""), ("", '@import "face.css";')]
)
def test_a_font_of_the_user_neither_goes_stale_nor_leaks(write, tmp_path, head, css):
    write("face.css", FACE)
    plain = job("<p>Brenna</p>", USE, tmp_path)
    own = job(f"{head}<p>Brenna</p>", css + USE, tmp_path)
    before = typeset(plain).pdf
    write("mine.ttf", WIDE)
    wide = width(own)
    assert width(own) == wide
    font = write("mine.ttf", NARROW)
    assert width(own) < wide
    assert typeset(plain).pdf == before
    assert width(own) < wide
    font.unlink()
    assert "not in the template folder" in typeset(own).faults[0].message


def test_a_broken_font_is_reported_every_time(write, tmp_path):
    write("mine.ttf", "not a font")
    for _ in range(2):
        [fault] = typeset(job("<p>Brenna</p>", FACE + USE, tmp_path)).faults
        assert "cannot be loaded" in fault.message


def test_a_changed_image_is_read_again(tmp_path):
    pdfs = set()
    for colour in ("red", "blue"):
        Image.new("RGB", (9, 9), colour).save(tmp_path / "seal.png")
        pdfs.add(typeset(job("<p>Sealed</p>", "p { background: url(seal.png) }", tmp_path)).pdf)
    assert len(pdfs) == 2


def test_a_fallback_font_is_not_kept_after_its_page():
    content = bytes(bytearray(WIDE))
    holders = sys.getrefcount(content)
    kinds = dict.fromkeys(("bitmap", "png", "svg", "colr"), False)
    font = Fonts()["key"] = SimpleNamespace(family="Other", index=0, file_content=content, **kinds)
    font.subset({5: "B"}, False)
    assert len(font.file_content) < len(content) / 10
    assert sys.getrefcount(content) == holders


def test_a_worker_that_never_answers_is_ended(monkeypatch):
    workers.stop()
    with monkeypatch.context() as patch:
        patch.setattr(workers, "_START", "import time; time.sleep(60)")
        patch.setattr(limits, "TYPESETTING_SECONDS", 0.1)
        with pytest.raises(SheetsError, match="still not typeset"):
            typeset(job("<p>Brenna</p>"))
    assert typeset(job("<p>Brenna</p>")).pages == 1


@pytest.mark.parametrize("jobs", [0, -1])
def test_too_few_jobs_are_refused(tmp_path, jobs):
    with pytest.raises(SheetsError, match=f"--jobs: {jobs} is out of range"):
        api.character(CASES / "brenna.yaml", tmp_path, jobs=jobs)
