"""Boxes that are printed already crossed off."""

from card_pdfs import box, card, chars_in, deck, holds, pages, size, text

from sheets.core.card import Boxes, Track


def boxes_of(*parts):
    """The number of heavy strokes in each tick box, and the box's text."""
    [page] = pages(deck([card(blocks=(Track(parts),), corner=None, stats=(), back=())]))
    strokes = [box(line) for line in page.lines if line["linewidth"] >= 1]
    return [
        (sum(holds(box(rect), s) for s in strokes), text(chars_in(page, box(rect))))
        for rect in page.rects
        if 3.5 <= size(rect)[1] < 7
    ]


def test_stars_come_first_and_then_crosses():
    found = boxes_of(Boxes("Health", tuple("01234"), crossed=2, starred=1))
    assert found == [(4, ""), (2, ""), (2, ""), (0, "3"), (0, "4")]


def test_crosses_run_on_to_later_rows_but_not_to_the_next_part():
    found = boxes_of(Boxes("Fatigue", ("",) * 22, 17), Boxes("Vitality", ("",) * 3, 9))
    assert [strokes for strokes, _ in found] == [2] * 17 + [0] * 5 + [2] * 3
