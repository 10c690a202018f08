"""What is on a card: all of it, inside the frame, large enough to read and to tick."""

from collections import Counter
from dataclasses import astuple, replace
from itertools import pairwise
from random import Random

import pytest
from card_pdfs import (
    FOOTER,
    HERO,
    box,
    card,
    cuts,
    deck,
    deck_of,
    faces,
    find,
    pages,
    points,
    size,
    text,
)
from pytest import approx
from support import CASES, load

from sheets.core.card import (
    Boxes,
    Card,
    Lookup,
    Names,
    Note,
    Paragraph,
    Rows,
    Stat,
    Steps,
    Strip,
    Ticks,
    Track,
)
from sheets.core.card_look import CardLook
from sheets.core.problems import SheetsError
from sheets.render.cards.deck import DeckCard, render_deck
from sheets.render.cards.look import Look
from sheets.render.cards.options import CardOptions

PLAIN = Look(CardLook())


def strings(value):
    if isinstance(value, str) and value not in (HERO.kind, "square", "hex") and ".svg" not in value:
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from strings(item)


def tick_boxes(page):
    return [rect for rect in page.rects if size(rect)[1] < 5.5 and not rect["fill"]]


def test_a_usual_card_is_one_face_with_everything_on_it():
    [face] = faces(deck([HERO]))
    for wanted in (FOOTER, *strings(astuple(card(back=())))):
        assert wanted.replace(" ", "") in text(face)
    front, back = faces(deck([HERO], backs=True))
    assert "Sortthecards" in text(back) and "Sortthecards" not in text(front)


def test_a_one_sided_card_prints_the_reminders_that_it_has_room_for():
    back = (Paragraph("First", "fits"), Paragraph("Second", "word " * 200), Paragraph("Third", "x"))
    [face] = faces(deck([card(blocks=(), back=back)]))
    assert "Firstfits" in text(face) and "Second" not in text(face) and "Third" not in text(face)


def test_a_full_front_does_not_shrink_the_back():
    full = card(blocks=(Paragraph("Notes", "word " * 155),))
    front, back = pages(deck([full], backs=True))
    assert points(find(front, "Notes")[0][0]) < 8
    assert points(find(back, "Sort")[0][0]) == approx(8.5)


def test_key_numbers_are_in_the_same_place_on_every_card():
    ford = load(CASES / "ford.yaml")
    cards = ford.system.fight(ford.encounter, ford.rules).cards()
    labels = [find(pages(deck_of(ford, [one]))[0], "Armour")[0] for one in (cards[0], *cards[-3:])]
    corners = [box(label[0])[:2] for label in labels]
    assert all(corner == approx(corners[0], abs=0.8) for corner in corners)


@pytest.mark.parametrize("name", ["Sir Aldous " * 7 + "End", "W" * 60, "W" * 200])
@pytest.mark.parametrize("size_name", ["poker", "tent"])
def test_a_long_name_wraps_or_shrinks(name, size_name):
    first, *others = faces(deck([card(title=name)], size=size_name))
    assert all(name.replace(" ", "") in text(face) for face in (first, *others))


def test_markup_is_printed_as_typed():
    typed = r"A & B <i> #1 100% {{ x }} (\)"
    blocks = (Paragraph(typed, typed), Rows((typed,), ((typed,),), (typed,)), Ticks((typed,)))
    [face] = faces(deck([Card(typed, typed, None, (Stat(typed, "1"),), blocks)]))
    assert text(face).count(typed.replace(" ", "")) == 9


@pytest.mark.parametrize("backs", [False, True])
def test_overflow_continues_on_titled_faces(backs):
    words = [f"w{n}." for n in range(300)]
    rows = tuple((f"Item{n}.", f"d{n}.") for n in range(40))
    blocks = (
        Rows(("Gear", "Weight"), rows),
        Track((Boxes("Hit points", ("",) * 333),)),
        Paragraph("Notes", " ".join(words)),
    )
    pdf = deck([card(blocks=blocks)], backs=backs)
    printed = [text(face) for face in faces(pdf)]
    assert len(printed) > 3
    for wanted in (*words, *strings(rows)):
        assert "".join(printed).count(wanted) == 1
    for face in printed:
        assert face.startswith("Brenna") or "Brenna" in face[:20]
        assert FOOTER.replace(" ", "") in face
        assert ("GearWeight" in face) == ("Item" in face)
    numbers = sorted(int(face.split("3fa9")[1].split("of")[0]) for face in printed)
    assert numbers == list(range(1, len(printed) + 1))
    assert any("Notes,continued" in face for face in printed)
    assert any("Hitpoints,continued" in face for face in printed)
    assert sum(len(tick_boxes(page)) for page in pages(pdf)) == 333


def test_with_backs_a_little_overflow_needs_no_second_card():
    full = card(blocks=(*HERO.blocks, Paragraph("Notes", "word " * 120 + "last")))
    front, back = faces(deck([full], backs=True))
    assert "over→" in text(front) and "last" in text(back) and "Sortthecards" in text(back)


@pytest.mark.parametrize("size_name", ["poker", "index", "41x63"])
def test_tick_boxes_are_large_enough_and_in_fives(size_name):
    only_track = card(stats=(), blocks=(Track((Boxes("Hits", ("",) * 23),)),))
    [page] = pages(deck([only_track], size=size_name))
    boxes = tick_boxes(page)
    assert len(boxes) == 23 and all(min(size(b)) >= 3.5 for b in boxes)
    touching = [abs(box(b)[0] - box(a)[2]) < 0.05 for a, b in pairwise(boxes)]
    assert touching == [n % 5 != 4 for n in range(22)]


def test_larger_cards_have_larger_type():
    sizes = [
        points(find(pages(deck([HERO], size=name))[0], "Halberd")[0][0])
        for name in ("poker", "tarot", "index")
    ]
    assert sizes[0] == approx(8.5) and sizes[0] < sizes[1] < sizes[2]


def test_spare_room_becomes_writing_lines():
    [page] = pages(deck([card(blocks=(), back=())]))
    ruled = [box(line)[1] for line in page.lines if line["dash"] and line["dash"][0]]
    assert [b - a for a, b in pairwise(ruled)] == approx([6] * (len(ruled) - 1), abs=0.02)
    assert len(ruled) >= 8 and cuts(page)[0][3] - ruled[-1] < 13


def random_card(random):
    def words(most, longest=9):
        count = random.randint(0, most)
        lengths = (random.choice([random.randint(1, longest)] * 30 + [60]) for _ in range(count))
        return " ".join("".join(random.choices("aeWMgiŻж01−", k=n)) for n in lengths)

    def several(make, most):
        return tuple(make() for _ in range(random.randint(0, most)))

    def rows():
        across = random.randint(1, 9)
        body = several(lambda: tuple(words(2, 5) for _ in range(across)), 4)
        headers = tuple(words(1) for _ in range(across)) if body else ()
        return Rows(
            headers,
            tuple(r[:1] + tuple(c or "0" for c in r[1:]) for r in body),
            tuple(words(6) for _ in body),
            1,
        )

    def lookup():
        keys = tuple(map(str, range(random.randint(1, 25))))
        body = tuple((words(3), words(6), tuple(f"{n}{key}" for key in keys)) for n in range(3))
        return Lookup(words(2, 4), words(1, 4), keys, body)

    makers = [
        rows,
        lambda: Strip(
            words(1), words(1), (("1", "2"), *several(lambda: (words(1, 3), words(1, 3)), 14))
        ),
        lambda: Paragraph(words(4), words(40)),
        lambda: Track(several(lambda: Boxes(words(3), several(lambda: words(1, 2), 12)), 3)),
        lambda: Ticks(several(lambda: words(4), 4)),
        lambda: Names(words(2), several(lambda: words(3), 9)),
        lambda: Note(words(20)),
        lambda: Steps(several(lambda: (words(1), words(5)), 4)),
        lookup,
    ]
    return Card(
        "N" + words(4),
        words(9),
        Stat(words(1)[:12], words(1, 4)[:6]),
        several(lambda: Stat(words(2, 6)[:20], words(1, 4)[:20]), 7),
        several(lambda: random.choice(makers)(), 5),
    )


@pytest.mark.parametrize("seed", range(16))
def test_any_card_loses_no_letter(seed):
    random = Random(seed)
    made = random_card(random)
    printed = faces(deck([made], size=random.choice(["poker", "tarot", "50x80", "120x70"])))
    wanted = Counter("".join(strings(astuple(made))).replace(" ", ""))
    assert not wanted - Counter("".join(map(text, printed)))


def test_text_that_cannot_stay_on_its_card_is_traced_to_its_field(write):
    name = "x" + "\u0302" * 40
    source = (CASES / "brenna.yaml").read_text().replace("Brenna", name)
    subject = load(write("tall.yaml", source))
    with pytest.raises(SheetsError) as raised:
        render_deck([DeckCard(card(title=subject.name), PLAIN, "", subject)], CardOptions(), "")
    [problem] = raised.value.problems
    assert problem.field == "name" and "does not fit on the card" in problem.message


def test_a_card_too_small_for_its_name_says_so():
    with pytest.raises(SheetsError, match="choose a larger --size"):
        deck([card(title="W" * 200)], size="40x40")


def test_a_missing_glyph_is_traced_to_its_field(write):
    source = (CASES / "brenna.yaml").read_text().replace("Brenna", "Brenna \U0010fffd")
    subject = load(write("odd.yaml", source))
    with pytest.raises(SheetsError) as raised:
        render_deck([DeckCard(card(title=subject.name), PLAIN, "", subject)], CardOptions(), "")
    [problem] = raised.value.problems
    assert problem.field == "name" and problem.place.line and "U+10FFFD" in problem.message


def test_three_orcs_are_three_numbered_cards():
    ford = load(CASES / "ford.yaml")
    cards = ford.system.fight(ford.encounter, ford.rules).cards()
    printed = [text(face) for face in faces(deck_of(ford, cards))]
    assert len(printed) == len(cards) == 10
    assert [sum(f"Orc{n}" in face for face in printed) for n in (1, 2, 3, 4)] == [1, 1, 1, 0]


@pytest.mark.parametrize("name", ["brenna", "cuthbert", "harmast"])
def test_real_characters_fit_one_poker_card(name):
    loaded = load(CASES / f"{name}.yaml")
    made = loaded.system.card(loaded.character, loaded.rules)
    assert len(faces(deck_of(loaded, [made]))) == 1
    both = faces(deck_of(loaded, [made], backs=True))
    assert len(both) == 2
    # Weapons with the same rolls share one line of them.
    table = next((block for block in made.blocks if isinstance(block, Lookup)), None)
    rolls = [row[2] for row in table.rows] if table else []
    repeats = Counter("".join(strings(tuple(rolls)))) - Counter("".join(strings(tuple(set(rolls)))))
    said = strings(astuple(replace(made, key=())))
    wanted = Counter("".join(said).replace(" ", "").replace("\n", ""))
    assert not wanted - repeats - Counter("".join(map(text, both)))


def test_no_name_is_broken_across_faces():
    names = tuple(f"Spell{n} of the Seven Winds" for n in range(60))
    printed = [text(face) for face in faces(deck([card(blocks=(Names("Spells", names),))]))]
    assert len(printed) > 2
    assert all(any(name.replace(" ", "") in face for face in printed) for name in names)


def test_a_sign_is_explained_only_where_it_is_used():
    key = (("†", "our ruling"), ("‡", "house rule"))
    front, back = faces(
        deck([card(back=(Paragraph("Ties†", "act together."),), key=key)], backs=True)
    )
    assert "ourruling" not in text(front)
    assert "†ourruling" in text(back) and "houserule" not in text(back)
