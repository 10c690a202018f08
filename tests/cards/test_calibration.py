"""A printer that shifts the back is measured, and then corrected."""

import pytest
from card_pdfs import HERO, MM, box, cuts, deck, find, pages, size
from pytest import approx

from sheets.core.units import PAPER_MM
from sheets.render.cards.calibration import render_calibration
from sheets.render.cards.options import read_offset


def seen_through(area, shift, paper, flip):
    """Where something on the back shows from the front, after the printer's shift."""
    left, top, right, bottom = (edge + by for edge, by in zip(area, shift * 2, strict=True))
    width, height = PAPER_MM[paper]
    if flip == "long":
        return width - right, top, width - left, bottom
    return left, height - bottom, right, height - top


def read_scale(front, showing, axis):
    """The numbers beside the short lines that lie on a long one."""
    other = 1 - axis
    words = front.extract_words()
    numbers = set()
    for line in front.lines:
        short = box(line)
        if size(line)[other] == approx(5, abs=0.05) and any(
            abs(long[axis] - short[axis]) < 0.1
            and long[other] < short[other] < short[other + 2] < long[other + 2]
            for long in showing
        ):
            beyond = [w for w in words if box(w)[axis] < short[axis] < box(w)[axis + 2]]
            beyond = [w for w in beyond if box(w)[other] > short[other]]
            numbers.add(min(beyond, key=lambda w: box(w)[other])["text"])
    return numbers


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "shift"), [("a4", (1.5, 0)), ("a4", (-0.75, 1.5)), ("letter", (4, -4))]
)
def test_a_shift_is_read_and_corrected(paper, shift, flip):
    front, back = pages(render_calibration(paper, flip))
    assert find(front, f"--duplex {flip} --back-offset X,Y")
    showing = [seen_through(box(line), shift, paper, flip) for line in back.lines]
    [x], [y] = read_scale(front, showing, 0), read_scale(front, showing, 1)
    offset = read_offset(f"{x},{y}")
    assert offset == (-shift[0], -shift[1])

    fronts, backs = pages(deck([HERO], paper=paper, duplex=flip, back_offset_mm=offset))
    assert seen_through(cuts(backs)[0], shift, paper, flip) == approx(cuts(fronts)[0], abs=0.05)


@pytest.mark.parametrize(("flip", "wrong"), [("long", "short"), ("short", "long")])
def test_the_cross_shows_the_wrong_flip(flip, wrong):
    front, back = pages(render_calibration("letter", flip))
    [square] = [box(rect) for rect in front.rects if size(rect) == approx((8, 8), abs=0.05)]
    cross = next(box(line) for line in back.lines if line["linewidth"] > 1)
    misses = [
        abs(sum(seen_through(cross, (0, 0), "letter", turned)[1::2]) - sum(square[1::2])) / 2
        for turned in (flip, wrong)
    ]
    assert misses[0] < 0.05 and misses[1] > 50
    assert max(char["bottom"] for char in front.chars) / MM < PAPER_MM["letter"][1] - 6
