"""Sample cards, and measuring the PDFs of cards, for tests. Lengths are in millimetres."""

from dataclasses import replace

from printed import MM, plumbed

from sheets.core.card import Boxes, Card, Paragraph, Rows, Stat, Strip, Ticks, Track
from sheets.core.card_look import CardLook
from sheets.render.cards.deck import DeckCard, render_deck
from sheets.render.cards.look import Look, look_of
from sheets.render.cards.options import CardOptions

FOOTER = "Test rules 3fa9"
LOOK = Look(CardLook(name_font="Spectral"))
HERO = Card(
    "Brenna",
    "Fighting-woman 4 · Hero",
    Stat("rank", "312"),
    (Stat("Armour", "4"), Stat("Move", "9″"), Stat("Dex", "13"), Stat("Morale", "+1")),
    (
        Rows(
            ("Weapon", "Rank", "Hit", "Damage"),
            (("Halberd", "312", "+1", "2d6 best"), ("Short bow", "104", "−1", "1d6")),
            ("Two hands, reach 8", ""),
            1,
        ),
        Strip("AC", "Roll", tuple((str(ac), str(17 - ac)) for ac in range(9, 1, -1))),
        Track(
            (
                Boxes("Fatigue", ("",) * 17),
                Boxes("Vitality", ("",) * 5),
                Boxes("Death’s Door", ("0", "−1", "−2", "−3", "−4", "−5")),
            )
        ),
        Ticks(("Moved", "Readied")),
    ),
    (Paragraph("Order.", "Sort the cards by rank. Equal ranks act at the same moment."),),
)


def card(**changes):
    return replace(HERO, **changes)


def deck(cards, note="", look=LOOK, **options):
    entries = [DeckCard(c, look, FOOTER, None) for c in cards]
    return render_deck(entries, CardOptions(**options), "Test deck", note)


def deck_of(loaded, cards, **options):
    """A deck in the look of what was loaded."""
    return deck(cards, look=look_of(loaded.system), **options)


def pages(pdf):
    return plumbed(pdf).pages


def box(thing):
    return tuple(thing[side] / MM for side in ("x0", "top", "x1", "bottom"))


def size(thing):
    left, top, right, bottom = box(thing)
    return right - left, bottom - top


def holds(outer, inner, slack=0.0):
    return all(
        outer[n] - slack <= inner[n] and inner[n + 2] <= outer[n + 2] + slack for n in (0, 1)
    )


def cuts(page):
    """The cut edges of each card, found from its frame, in drawing order."""
    frames = [box(curve) for curve in page.curves if min(size(curve)) > 30]
    # A spell's card has a second border and an emblem inside its frame.
    frames = [one for one in frames if not any(f != one and holds(f, one) for f in frames)]
    return [(a - 2.4, b - 2.4, c + 2.4, d + 2.4) for a, b, c, d in frames]


def chars_in(page, area):
    return [char for char in page.chars if holds(area, box(char))]


def text(chars):
    """In drawing order, without spaces, so that wrapping and turning do not matter."""
    return "".join(char["text"] for char in chars).replace(" ", "")


def points(char):
    return char["size"] if char["matrix"][0] else char["width"]


def up(char):
    """Where a letter's top points on the page: x to the right, y upwards."""
    return round(char["matrix"][2]), round(char["matrix"][3])


def find(page, wanted):
    """The characters of each place where a text is drawn."""
    drawn = "".join(char["text"][0] for char in page.chars)
    starts = [n for n in range(len(drawn)) if drawn.startswith(wanted, n)]
    return [page.chars[n : n + len(wanted)] for n in starts]


def faces(pdf):
    """The characters on each face, having checked that they are legible and within its frame."""
    found = []
    for page in pages(pdf):
        assert min(map(points, page.chars)) > 6.99
        for left, top, right, bottom in cuts(page):
            chars = chars_in(page, (left - 1, top - 1, right + 1, bottom + 1))
            assert all(holds((left, top, right, bottom), box(char), -2.4) for char in chars)
            assert_no_overlap(chars)
            found.append(chars)
    return found


def assert_no_overlap(chars):
    # Kerning and tight leading let letters' boxes touch; their middles must stay apart.
    seen = set()
    for char in chars:
        if char["text"].isalnum():
            left, top, right, bottom = box(char)
            cell = round((left + right) / 2 / 0.3), round((top + bottom) / 2)
            assert cell not in seen, char["text"]
            seen.add(cell)
