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

from sheets.api.inspecting import read
from sheets.load.rulesets import load_rules
from sheets.render import pages
from sheets.systems.what_price_glory.rules.derive import derive

LAYOUTS = ("summary", "handout", "screen")
PACKET_WORDS = {
    "hit_points": ("Fatigue", "Vitality"),
    "damage": ("Keep the highest", "Roll your dice"),
    "death": ("Death’s Door", "unconscious"),
    "sequence": ("Combat Move", "Readied Spell"),
    "initiative": ("Hold Initiative", "Dexterity band"),
}


def reference(rules, layout, options=A4):
    return pages.reference(load_rules(rules), layout, options)


def test_the_summary_has_the_worked_figures_on_nine_pages():
    pdf = pdf_of(reference(SYSTEM, "summary"))
    texts = page_texts(pdf)
    assert page_sizes(pdf) == [pytest.approx(PAPERS["a4"], abs=0.1)] * 9
    for row in (
        "Move 3 6 9 12 15 Combat Move 10 ft 15 ft 20 ft 25 ft 30 ft",
        "+3 4–6 6–10 5–8 2 to 3 8 9 10 11 12 13 14 15",
        "Reach† spear 36 43 50 halberd 39 46 53",
        "At level 1, death comes at −2; at level 5, at −6",
        "1d6 3.6 67 50 33 17 8 1 <1",
        "Best of 3d6 5.3",
        "11–15 8 9 8 11 8 16+ 5 6 5 8 3 Cleric 1–4",
        "Ghoul 11 9 7 T T D D D",
        "5 Swashbuckler 16,000 5+1",
        "Ogre 4+1 5 20 ft +6 club 2d6 65",
        "Most hirelings 1 2 3 4 5 6 12 Loyalty −2 −1 0 0 +1 +2 +4",
        "Morale deserts −2 −1 0 +1 +2 never checks",
        "3–5 negative hostile 6–8 unsure unsure 9–11 positive accepts",
        "1–2 on a d6, at 10–30 feet. Distance. Without surprise, 20–80 feet.",
        "1 point for every 2 whole days†",
        "3d6 × 10 gold. 1 gold = 10 silver = 50 copper.",
        "Two-handed sword 15",
        "Large galley 30,000",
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
        "Saves and encounters",
        "Monsters",
        "At this table",
    )
    assert page_sizes(pdf) == [pytest.approx(PAPERS["letter"][::-1], abs=0.1)] * len(titles)
    for title, text in zip(titles, page_texts(pdf), strict=True):
        assert title in text
    assert text_of(pdf).count("‡ House rule") == len(titles)
    assert squeezed("boar spear‡ (+1 damage) 37 44 51") in squeezed(text_of(pdf))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_house_rules_are_marked_and_listed_with_their_earlier_values(layout):
    text = words_of(reference(CASES / "house-rules.yaml", layout))
    assert "Rest‡. Each 10-minute turn restores 2 Fatigue" in text
    assert "Death’s Door begins at 0." in text
    rules, _, changes = text.partition("What has changed")
    assert "war scythe‡" in rules.lower()
    assert "The Initiative packet is not in use." in changes
    assert "A turn of rest restores 2 Fatigue for each level (it was 3)." in changes
    assert "war scythe. It is a reach weapon, has slower speed and weighs 150 coins." in changes


def test_our_reason_is_not_given_for_a_ruling_that_was_replaced(write):
    text = words_of(reference(house_rules(write, damage={"monster_dice": "best"}), "summary"))
    assert "A monster keeps its highest damage die.‡ A house rule replaces our ruling." in text


@pytest.mark.parametrize("switches", SWITCHES, ids=str)
def test_a_packet_is_in_each_layout_only_if_it_is_on(write, request, switches):
    if any(switches):  # with every packet off, every density is filled
        request.getfixturevalue("first_density")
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
    for row in (
        "9–12 6 7 9 11 9 13+ 3 5 7 8 7",
        "Vampire – – – – – 11 9 7",
        "crossbow‡",
        "sword does +1 damage",
    ):
        assert squeezed(row) in squeezed(" ".join(texts))


def test_the_usual_handout_is_one_leaf_with_every_table():
    front, back = page_texts(pdf_of(reference(SYSTEM, "handout")))
    assert "Hold Initiative" in front
    assert "Keep the highest" in front
    assert "For example" in front
    for row in (
        "9–12 6 7 9 11 9 13+ 3 5 7 8 7",
        "halberd 39 46 53",
        "Plate mail 3",
    ):
        assert row in back
    assert "%" not in front + back


def test_large_print_loses_no_column_of_a_wide_table():
    text = squeezed(text_of(pdf_of(reference(SYSTEM, "screen", LARGE))))
    assert squeezed("8 9 10 11 12 13 14 15") in text
    assert "Itswoundscloseunlessburnt" in text


def test_the_example_is_worked_from_the_built_in_rules():
    text = words_of(reference(SYSTEM, "handout"))
    for line in (
        "Her sword has Order 64 and its club has Order 65, so she strikes first",
        # 20 less armour class 5 and a bonus of 3; then 20 less 4 and 6.
        "She needs 12 to hit its armour class of 5. She rolls 14",
        "It needs 10, and rolls 12",
        "Of her 2 dice she keeps the 6. Rolled again it shows 4, which adds 1. She does 7 damage",
        "6 + 3. She takes 9 damage",
        "0 −1 −2 −3 −4 −5 Death’s Door Dead at −6",
        "From 14, she crosses off 7 Fatigue and then 2 Vitality, and is left on 5",
        "gives back 7 Fatigue",
    ):
        assert squeezed(line) in squeezed(text)


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"damage": {"reroll_adds": 3}}, "which adds 3. She does 9 damage"),
        ({"damage": {"reroll_from": 6}}, "shows 5, which adds nothing. She does 6 damage"),
        ({"damage": {"monster_dice": "best"}}, "highest die‡. She takes 6 damage"),
        ({"weapons": {"sword": {"speed": "slow", "damage": 1}}}, "so it strikes first"),
        ({"weapons": {"sword": {"die": 8, "damage": 1}}}, "1 more. She does 10 damage"),
        ({"armour_class": {"ascending": True}}, "needs 12 to hit its armour class of 14"),
        ({"hit_points": {"rest_per_level": 1}}, "gives back 5 Fatigue"),
        ({"packets": {"hit_points": False, "death": False}}, "2 1 Hit points Dead at 0"),
        # A monster that the GM has altered is kept from the players.
        ({"bestiary": {"ogre": {"armour_class": 2}}}, "meets a gnoll"),
    ],
    ids=str,
)
def test_the_example_follows_house_rules(write, first_density, changes, line):
    assert squeezed(line) in squeezed(words_of(reference(house_rules(write, **changes), "handout")))


def test_there_is_no_example_if_the_hero_cannot_hit(write):
    rules = house_rules(write, attack={"target": 40})
    assert "For example" not in words_of(reference(rules, "handout"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_our_clauses_are_marked_and_the_author_s_are_not(layout):
    text = squeezed(words_of(reference(SYSTEM, layout)))
    for clause in (
        "Declare a spell at the start of the sequence: it takes your Move and your Action.",
        "A hit stops a caster, who keeps the spell.",
        "restores 3 Fatigue for each level, up to the maximum†.",
        "must bring the total above 0. A short rest does not help here†.",
        "a Cleric’s Action, not a spell, in the Magic step†. How many it affects is the referee’s",
        "Lowest Order acts first, in each step†.",
        "The lower may Hold Initiative, and let the other go first.",
        "A fresh blow is the referee’s call.",
        "reloading, breaking off, changing weapons, and what a spell or item leaves unsaid.",
    ):
        assert squeezed(clause) in text


def test_the_rulings_on_turning_and_rest_can_be_changed(write):
    rules = house_rules(write, turning={"step": "melee"}, hit_points={"rest_at_deaths_door": True})
    text = words_of(reference(rules, "summary"))
    assert "in the Melee step‡." in text
    assert "A short rest helps even here‡." in text
    cleric = "system: what-price-glory\nname: Ida\nclass: Cleric\nlevel: 3\nhit_points: 10\n"
    file = write("ida.yaml", cleric + "wounds: {fatigue: 1, vitality: 6}\n")
    for ruleset, step, now in ((None, "Magic step†", 0), (rules, "Melee step‡", 3)):
        [ida] = read([file], ("character",), ruleset, None).items
        assert derive(ida.character, ida.rules).hit_points_now.value == now
        assert step in words_of(pages.sheet(ida, A4))


def test_the_screen_has_monsters_saves_and_reactions_and_nothing_to_write_on():
    page = reference(SYSTEM, "screen")
    text = words_of(page)
    assert "A monster saves as a Fighting-Man with a level for each whole hit die†" in text
    assert "whether it rises from 0, is the referee’s call" in text
    assert "9–11 positive accepts" in text
    assert "Damage odds" not in text
    assert "data-lines" not in page.job.html


@pytest.mark.parametrize("system", [SYSTEM, "glorantha"])
def test_the_usual_handout_has_the_same_words_on_each_side_of_both_papers(system):
    a4, letter = (page_texts(pdf_of(reference(system, "handout", one))) for one in (A4, LETTER))
    assert [sorted(squeezed(text)) for text in a4] == [sorted(squeezed(text)) for text in letter]
    assert "For example" in a4[0]
