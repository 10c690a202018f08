"""The references, as printed."""

import json

import pytest
from glory_pages import pdf_of
from printed import PAPERS, assert_well_set, page_sizes, page_texts, squeezed, text_of
from support import ROOT

from sheets.load.rulesets import load_rules
from sheets.render import pages
from sheets.render.options import PageOptions

DATA = ROOT / "data" / "glorantha"
HOUSE = DATA / "house-rules.yaml"
HOSTILE = "A & B <i> #1 100% {{ x }}"
LONG_NAME = ("Vasana daughter of Farnan " * 4)[:80]
LONG_WORD = "Wm" * 30


def reference(rules, layout, **options):
    return pdf_of(pages.reference(load_rules(rules), layout, PageOptions(**options)))


def test_the_summary_keeps_each_subject_to_a_page_and_ends_with_house_rules():
    play, things, people, spells, creatures, *rest = page_texts(reference(HOUSE, "summary"))
    assert "For example" in play
    assert "Missile Dexterity + Archery − gear penalty" in things
    assert "rhomphaia‡" in things
    assert "A new rune 8" in people
    assert "Bladesharp touch one scene Melee +1, Damage +1 for each dot." in spells
    assert "Dark troll 5 great maul 8 10 8 2 8 8 6 May split 4 + 4" in creatures
    assert "Wyvern" in creatures
    last = " ".join(rest)
    assert "Back to Balazar" in play
    assert last.index("Our rulings") < last.index("Crippled is −4 (it was −5)")
    assert all("‡ House rule" in page for page in (play, things, people, spells, creatures))


def test_the_summary_has_the_known_odds():
    pdf = reference("glorantha", "summary")
    assert page_sizes(pdf) == [pytest.approx(PAPERS["a4"], abs=0.1)] * 6
    odds = page_texts(pdf)[4]
    assert "8 >99% 86% 36%" in odds
    assert "8 >99% 95% 81% 60%" in odds


@pytest.mark.parametrize(("count", "whole"), [(0, True), (9, True), (60, False)])
def test_the_handout_stays_one_leaf_under_many_house_rules(write, count, whole):
    worded = [f"Rule {n}: {'the gods are watching, ' * 3}so beware." for n in range(count)]
    rules = write("house.yaml", json.dumps({"extends": "glorantha", "house_rules": worded}))
    front, back = page_texts(reference(rules, "handout"))
    assert "For example" in front
    assert "Amplifying" in back
    assert all(rule in back for rule in worded) == whole
    assert ("Further house rules are in the rules summary" in back) != whole


def test_each_page_of_the_screen_is_a_whole_landscape_panel():
    pdf = reference(HOUSE, "screen", paper="letter")
    titles = (
        "Running a fight",
        "Pools and equipment",
        "Dice and difficulty",
        "Creatures",
        "At this table",
    )
    assert page_sizes(pdf) == [pytest.approx(PAPERS["letter"][::-1], abs=0.1)] * len(titles)
    for title, text in zip(titles, page_texts(pdf), strict=True):
        assert title in text
        assert "‡ House rule" in text
        assert "continued" not in text


@pytest.mark.parametrize("layout", ["summary", "handout", "screen"])
def test_large_print_references(layout):
    pdf = reference("glorantha", layout, large_print=True)
    assert "heavy splint mail" in text_of(pdf)
    if layout == "handout":  # it is the shortest, and all three share their styles
        assert_well_set(pdf, smallest=14)


@pytest.mark.parametrize("layout", ["summary", "screen"])
def test_long_and_hostile_additions_are_all_printed(write, layout):
    weapons = [HOSTILE, LONG_NAME, LONG_WORD, *(f"blade {n}x" for n in range(90))]
    beast = {"initiative": 3, "melee": 4, "damage": 4, "soak": 2, "weapon": LONG_WORD}
    content = {
        "extends": "glorantha",
        "name": LONG_NAME,
        "weapons": dict.fromkeys(weapons, 3),
        "health": {"levels": {LONG_WORD: -3}},
        "tests": {"degrees": {HOSTILE: 7}},
        "bestiary": {LONG_NAME: beast | {"notes": HOSTILE}},
        "house_rules": [HOSTILE * 100],
    }
    text = squeezed(text_of(reference(write("house.yaml", json.dumps(content)), layout)))
    assert [name for name in weapons if f"{squeezed(name)}‡" not in text] == []
