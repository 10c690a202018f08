"""The rules summary, the handout and the screen."""

import pytest
from glory_pages import (
    A4,
    DATA,
    HOSTILE,
    LARGE,
    LETTER,
    LONG_NAME,
    LONG_WORD,
    PACKETS,
    SWITCHES,
    SYSTEM,
    house_rules,
    pdf_of,
    words_of,
)
from printed import PAPERS, assert_fonts_embedded, page_sizes, page_texts, squeezed, text_of
from support import CASES

from sheets.load.rulesets import load_rules
from sheets.render import pages

LAYOUTS = ("summary", "handout", "screen")
PACKET_WORDS = {
    "hit_points": ("Fatigue", "Vitality"),
    "damage": ("Keep the highest", "Add dice"),
    "death": ("Death’s Door", "unconscious"),
    "sequence": ("Combat Move", "Readied Spell"),
    "initiative": ("Hold Initiative", "Dexterity band"),
}


def reference(rules, layout, options=A4):
    return pages.reference(load_rules(rules), layout, options)


def test_the_summary_has_the_worked_figures_on_seven_pages():
    pdf = pdf_of(reference(SYSTEM, "summary"))
    texts = page_texts(pdf)
    assert page_sizes(pdf) == [pytest.approx(PAPERS["a4"], abs=0.1)] * 7
    for row in (
        "Move 3 6 9 12 15 Combat Move 10 ft 15 ft 20 ft 25 ft 30 ft",
        "+3 4–6 6–10 5–8 2 to 3 8 9 10 11 12 13 14 15",
        "Reach halberd Slower 39 46 53",
        "Level 1: unconscious to −1, dead at −2",
        "1d6 3.6 67 50 33 17 8 1 <1",
        "Best of 3d6 5.3",
        "17% 17% 17% 17% 17% 8% 7% 1%",
        "Magic-User 16+ 5 6 5 8 3",
        "3 Ghoul 11 9 7 T T D D D",
        "5 Swashbuckler 16,000 5+1",
        "Ogre 4+1 5 9 (20 ft) +6 Normal club: 2d6",
        "Most hirelings 1 2 3 4 5 6 12 Loyalty −2 −1 0 0 +1 +2 +4",
        "Morale deserts −2 −1 0 +1 +2 never checks",
        "3–5 negative hostile 6–8 unsure unsure 9–11 positive accepts",
        "On 1–2 of a d6, at 10–30 feet. Otherwise monsters are sighted at 20–80 feet.",
        "1 point for every 2 whole days of full rest†",
        "3d6 × 10 gold. 1 gold = 10 silver = 50 copper.",
        "two-handed sword 15",
        "large galley 30,000",
        "by Sham",
    ):
        assert squeezed(row) in squeezed(" ".join(texts))
    assert "Rest never lifts Fatigue above its maximum. Rest gives back" in texts[-1]
    assert "‡" not in " ".join(texts)
    assert_fonts_embedded(pdf)


def test_each_panel_of_the_screen_is_one_landscape_page():
    pdf = pdf_of(reference(DATA / "house-rules.yaml", "screen", LETTER))
    titles = (
        "Order of battle",
        "Attack and damage",
        "Saves and meetings",
        "Monsters",
        "At this table",
    )
    assert page_sizes(pdf) == [pytest.approx(PAPERS["letter"][::-1], abs=0.1)] * len(titles)
    for title, text in zip(titles, page_texts(pdf), strict=True):
        assert title in text
        assert "‡ House rule" in text
    assert "boar spear‡ (+1 damage) Normal 37 44 51" in text_of(pdf)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_house_rules_are_marked_and_listed_with_their_earlier_values(layout):
    text = words_of(reference(CASES / "house-rules.yaml", layout))
    assert "Rest‡. Each 10-minute turn restores 2 Fatigue" in text
    assert "At Death’s Door. A character" in text
    rules, _, changes = text.partition("What has changed")
    assert "war scythe‡" in rules.lower()
    assert "The Initiative packet is not in use." in changes
    assert "A turn of rest restores 2 Fatigue for each level (it was 3)." in changes
    assert "war scythe. It is a reach weapon, has slower speed and weighs 150 coins." in changes


def test_our_reason_is_not_given_for_a_ruling_that_was_replaced(write):
    text = words_of(reference(house_rules(write, damage={"monster_dice": "best"}), "summary"))
    assert "A monster keeps its highest damage die.‡ A house rule replaces our ruling." in text


@pytest.mark.parametrize("switches", SWITCHES, ids=str)
def test_a_packet_is_in_each_layout_only_if_it_is_on(write, switches):
    packets = dict(zip(PACKETS, switches, strict=True))
    rules = load_rules(house_rules(write, packets=packets))
    for layout in LAYOUTS:
        text = words_of(pages.reference(rules, layout, A4)).partition("What has changed")[0]
        for packet, words in PACKET_WORDS.items():
            assert [word in text for word in words] == [packets[packet]] * 2, (layout, packet)
        assert ("Each side rolls 1d6" in text) != packets["initiative"]
        assert ("are dead at 0" in text) != packets["death"]
        assert ("A hit does 1d6" in text) != packets["damage"]


@pytest.fixture
def long_additions(write):
    weapons = {f"blade {n}": {"range": "standard", "speed": "slow"} for n in range(12)}
    return house_rules(
        write,
        name=HOSTILE,
        weapons=weapons | {LONG_WORD: {"range": "reach"}, HOSTILE: {"range": "short"}},
        armour_class={"best_printed": -10},
        bestiary={LONG_NAME: {"hit_dice": 2, "armour_class": 5, "notes": HOSTILE}},
        house_rules=[f"Law {n}: {'so say we all, ' * 15}amen." for n in range(30)],
    )


def test_long_and_hostile_additions_are_all_in_the_summary(long_additions):
    text = squeezed(text_of(pdf_of(reference(long_additions, "summary"))))
    for typed in (HOSTILE, LONG_WORD, LONG_NAME, "Blade 11‡", "Law 29:", "−9 −10"):
        assert squeezed(typed) in text


def test_the_handout_stays_one_leaf_and_says_what_it_has_no_room_for(long_additions):
    texts = page_texts(pdf_of(reference(long_additions, "handout", LETTER)))
    assert len(texts) == 2
    printed = texts[1].count("amen.")
    assert printed > 0
    assert f"no room for {30 + 15 - printed} more house rules" in texts[1]


def test_a_few_house_rules_leave_the_handout_its_tables_and_are_marked():
    texts = page_texts(pdf_of(reference(DATA / "house-rules.yaml", "handout", LETTER)))
    assert len(texts) == 2
    for row in ("Cleric 13+ 3 5 7 8 7", "8 Vampire", "crossbow‡", "sword does +1 damage"):
        assert squeezed(row) in squeezed(" ".join(texts))


def test_the_usual_handout_is_one_leaf_with_every_table():
    front, back = page_texts(pdf_of(reference(SYSTEM, "handout")))
    assert "Hold Initiative" in front
    assert "Keep the highest" in front
    assert "Cleric 13+ 3 5 7 8 7" in back


def test_large_print_loses_no_column_of_a_wide_table():
    text = squeezed(text_of(pdf_of(reference(SYSTEM, "screen", LARGE))))
    assert squeezed("8 9 10 11 12 13 14 15") in text
    assert "Itswoundscloseunlessburnt" in text
