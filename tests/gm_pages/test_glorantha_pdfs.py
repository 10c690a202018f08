"""The references, as printed."""

import json

import pytest
from printed import PAPERS, assert_well_set, page_sizes, page_texts, squeezed, text_of
from support import ROOT

from sheets.load.rulesets import load_rules
from sheets.render import pages
from sheets.render.options import PageOptions
from sheets.render.printing import print_pages

DATA = ROOT / "data" / "glorantha"
HOUSE = DATA / "house-rules.yaml"
HOSTILE = "A & B <i> #1 100% {{ x }}"
LONG_NAME = ("Vasana daughter of Farnan " * 4)[:80]
LONG_WORD = "Wm" * 30


def printed(page):
    [(_, result)] = print_pages([page], workers=1)
    assert [str(problem) for problem in result.problems] == []
    return result.pdf


def reference(rules, layout, **options):
    return printed(pages.reference(load_rules(rules), layout, PageOptions(**options)))


def test_the_summary_is_five_pages_that_end_with_rulings_and_house_rules():
    pdf = reference(HOUSE, "summary")
    play, things, spells, odds, last = page_texts(pdf)
    assert "Missile Dexterity + Archery yes yes yes" in play
    assert "Back to Balazar" in play
    assert "rhomphaia‡" in things
    assert "Dark troll 5 8 2 8 6 8 great maul 8 / 10 (split 4 + 4)" in spells
    assert "Bladesharp touch one scene Melee +1, Damage +1 for each dot." in spells
    assert "A new rune 8" in things
    assert "Does splitting pay?" in odds
    assert last.index("Our rulings") < last.index("Crippled is −4 (it was −5)")


def test_the_summary_has_the_known_odds():
    pdf = reference("glorantha", "summary", paper="letter")
    assert page_sizes(pdf) == [pytest.approx(PAPERS["letter"], abs=0.1)] * 5
    odds = page_texts(pdf)[3]
    assert "7 99.2% 77.3% 22.7%" in odds
    assert "8 99.6% 94.5% 80.6% 60.5%" in odds
    assert "1% 5% 16% 27% 27% 16% 5% 1%" in odds


@pytest.mark.parametrize(
    ("count", "odds", "whole"), [(7, True, True), (19, False, True), (60, False, False)]
)
def test_the_handout_stays_one_leaf_under_many_house_rules(write, count, odds, whole):
    worded = [f"Rule {n}: {'the gods are watching, ' * 3}so beware." for n in range(count)]
    rules = write("house.yaml", json.dumps({"extends": "glorantha", "house_rules": worded}))
    _, back = page_texts(reference(rules, "handout"))
    assert ("Your chances" in back) == odds
    assert (worded[-1] in back) == whole
    assert ("Further house rules are in the rules summary" in back) != whole


def test_each_page_of_the_screen_is_a_whole_landscape_panel():
    pdf = reference(HOUSE, "screen", paper="letter")
    titles = (
        "Running a fight",
        "Pools and equipment",
        "Dice and odds",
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
