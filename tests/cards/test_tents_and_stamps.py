"""Name tents and stamps for convention packs."""

import pytest
from card_pdfs import LOOK, MM, box, chars_in, find, holds, pages, points, text, up
from pytest import approx

from sheets.core.problems import SheetsError
from sheets.core.units import PAPER_MM
from sheets.render.cards.name_tents import NameTent, render_name_tents
from sheets.render.cards.stamps import render_stamps


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_name_tents_read_upright_from_both_sides(paper):
    tents = [
        NameTent("Brenna", "Player 1", "Fighter 4", "Table 3 · Seat 1", LOOK),
        NameTent("W" * 200, "A & B <i> " * 20, "y" * 200, "Seat 2 " * 28),
        NameTent("Cuthbert"),
    ]
    first, second = pages(render_name_tents(tents, paper, "Tents", "Saturday"))
    assert find(second, "Cuthbert") and find(second, "Saturday") and find(second, "page 2 of 2")
    folds = sorted({box(ln)[1] for ln in first.lines if ln["dash"] and ln["dash"][0]})
    for tent, fold in zip(tents[:2], folds, strict=True):
        far, near = (22.5, fold - 63, 200, fold), (22.5, fold, 200, fold + 63)
        for face, top_points in ((far, (0, -1)), (near, (0, 1))):
            chars = chars_in(first, face)
            title = tent.look.title
            wanted = title + tent.name + tent.subtitle + tent.player + tent.seat * (face == near)
            assert text(chars) == wanted.replace(" ", "")
            assert {up(char) for char in chars} == {top_points}
    assert points(find(first, "Brenna")[0][0]) >= 48
    assert min(map(points, first.chars)) > 6.99


def test_a_name_tent_that_cannot_hold_its_text_says_so():
    with pytest.raises(SheetsError, match="does not fit on a name tent"):
        render_name_tents([NameTent("Brenna", "word " * 1000)], "a4", "Tents")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_stamps_keep_to_their_band(paper):
    lines = ["Ễvent <b> · Table 3 · Seat 1 · gjy", "", "W" * 90, "W" * 90]
    stamped = pages(render_stamps(lines, paper))
    assert ["".join(char["text"] for char in page.chars) for page in stamped] == lines
    width, height = PAPER_MM[paper]
    left = {"a4": 9, "letter": 11.95}[paper]  # where a sheet's own text begins
    assert box(stamped[0].chars[0])[0] == approx(left, abs=0.01)
    for page in stamped:
        assert (page.width / MM, page.height / MM) == approx((width, height), abs=0.01)
        assert set(page.objects) <= {"char"}
        for char in page.chars:
            assert holds((left - 0.01, 6.5, width - left, 10), box(char))
            assert points(char) == approx(7)


def test_every_stamp_that_cannot_print_is_named():
    with pytest.raises(SheetsError) as raised:
        render_stamps(["fine", "W" * 120, "x" + "\u0302" * 9, "\U0010fffd"], "a4")
    long, tall, missing = (problem.message for problem in raised.value.problems)
    assert "shorten it by about" in long and "too tall" in tall and "U+10FFFD" in missing
