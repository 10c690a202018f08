"""Wounds print as crossed boxes, which a form ticks, and which --pencil leaves out."""

import io
from dataclasses import replace

import pikepdf
import pypdfium2
import pytest
from forms import widgets
from support import load

from sheets import api
from sheets.render import pages
from sheets.render.html.typesetter import Typesetter
from sheets.render.job import Job
from sheets.render.options import PageOptions

ROW = """<html lang="en"><p style="height: 8mm; --box: 8mm; --dot: 6mm" data-boxes="3"
 data-starred="1" data-crossed="1" data-label="Box" data-dots="1/2"></p>"""


def test_marks_look_the_same_with_or_without_a_form():
    typesetter, job = Typesetter(), Job(ROW, (), (), foot_mm=0)
    plain, form = (typesetter.typeset(replace(job, fillable=f)).pdf for f in (False, True))
    with pikepdf.open(io.BytesIO(form)) as pdf:
        fields = [(str(w.V), [float(n) for n in w.Rect]) for _, _, w in widgets(pdf)]
    assert [value for value, _ in fields] == ["/Yes", "/Yes", "/Off", "/Yes", "/Off"]

    def ink(content, with_fields):
        with pypdfium2.PdfDocument(content) as document:
            if with_fields:
                document.init_forms()
            height = document[0].get_height()
            image = document[0].render(grayscale=True, draw_annots=with_fields).to_pil()
        inside = ((a + 6, height - d + 6, c - 6, height - b - 6) for _, (a, b, c, d) in fields)
        return [sum(image.crop(box).histogram()[:128]) for box in inside]

    for star, cross, empty, dot, ring in (ink(plain, False), ink(form, True)):
        assert star > cross > 0
        assert dot > empty == ring == 0
    assert not any(ink(form, False))  # or unticking a field would leave its mark on the page


@pytest.mark.parametrize("name", ["brenna", "harmast"])
def test_pencil_leaves_wounds_and_conditions_off_every_page(originals, write, name):
    hurt = load(originals / f"{name}.yaml").character.as_typed() | {"conditions": "bewitched"}
    hurt["companions"][0] |= {"wounds": 1}
    foe = {"monster": "orc" if name == "brenna" else "broo", "wounds": 1, "conditions": "bewitched"}
    [one] = api.load(hurt)
    [fight] = api.load({"system": hurt["system"], "encounter": "A", "party": [hurt], "foes": [foe]})

    def shown(pencil):
        options = PageOptions(pencil=pencil)
        made = (pages.sheet(one, options), pages.party([one], options), pages.fight(fight, options))
        return ["bewitched" in page.job.html.lower() for page in made], [
            any(f'data-crossed="{n}"' in page.job.html for n in range(1, 6)) for page in made
        ]

    conditions, crosses = shown(False)
    assert all(conditions) and crosses[0]
    assert shown(True) == ([False] * 3, [False] * 3)
