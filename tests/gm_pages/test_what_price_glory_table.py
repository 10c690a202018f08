"""The fight page and the party page."""

import io
import itertools
import re
from dataclasses import replace

import pdfplumber
import pytest
from glory_pages import (
    A4,
    DATA,
    EXAMPLES,
    HOSTILE,
    LETTER,
    LONG_NAME,
    LONG_WORD,
    PACKETS,
    SWITCHES,
    encounter,
    house_rules,
    pdf_of,
    words_of,
)
from printed import MM, PAPERS, assert_well_set, page_sizes, page_texts, squeezed, text_of
from support import CASES, load

from sheets.core.card import Note, Track
from sheets.render import pages
from sheets.systems.what_price_glory.rules.combatant import from_character
from sheets.systems.what_price_glory.views.card import card
from sheets.systems.what_price_glory.views.companions import companion
from sheets.systems.what_price_glory.views.item_cards import item_cards
from sheets.systems.what_price_glory.views.spell_cards import spell_cards

BRENNA, CUTHBERT = CASES / "brenna.yaml", CASES / "cuthbert.yaml"
SEVEN_FOES = [
    {"name": name, "hit_dice": dice, "armour_class": armour, "move": 9, "weapons": weapons}
    for name, dice, armour, weapons in (
        ("Bandit chief", 4, 3, "halberd, sword, crossbow"),
        ("Hobgoblin", "1+1", 5, "morning star, spear, bow"),
        ("Kobold", "1/2", 7, "sling, dagger, club"),
        ("Hill giant", 8, 4, "club, javelin, kick"),
        ("Troll", "6+3", 2, "claw x2, bite, pike"),
        ("Gnoll", 2, 6, "battle axe, bow, flail"),
        ("Hedge witch", 3, 9, "staff, dagger"),
    )
]


def hexes(pdf):
    """Those of the first page, in millimetres from the top left of the type area."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        page = document.pages[0]
        side = (page.width / MM - 192) / 2
        drawn = (
            c
            for c in page.curves
            if c["stroke"] and 1.15 * c["width"] < c["height"] < 1.16 * c["width"]
        )
        small = (c for c in drawn if c["width"] < 4.1 * MM)
        return [(c["x0"] / MM - side, c["top"] / MM, c["width"] / MM) for c in small]


def assert_has(text, *lines):
    assert [line for line in lines if squeezed(line) not in squeezed(text)] == []


def test_the_ford_has_everyone_in_each_step_with_every_roll():
    pdf = pdf_of(pages.fight(load(CASES / "ford.yaml"), A4))
    [text] = page_texts(pdf)
    assert_has(
        text,
        "1 2 3 4 5 6 7 8 9 10",
        "Declare spells first",
        "the lower Order† acts first, or may let the other go; equals act together",
        "d20 roll to hit armour class 8 7 6 5 5 2 Damage",
        "5 Goblin archer 1–2 bow 11 12 13 14 14 17 1d6",
        "21 Brenna, dagger 8 9 10 11 11 14 best of 2d6",
        "5 Goblin archer 1–2 15 ft 46 Brenna 20 ft 64 Orc 1–3 20 ft",
        "46 Brenna halberd 9 10 11 12 12 15 best of 2d6 64 Orc 1–3 sword",
        "With another weapon 64 Brenna, Fenlight +1 8 9 10 11 11 14 best of 3d6",
        "67 Ogre battle axe 6 7 8 9 9 12 2d6 76 Wolf bite",
        "65 Brother Cuthbert Cure Light Wounds Light",
        "Or turn undead (an Action, not a spell)†, on 2d6: destroys zombie.",
        "A hit interrupts a spell, but it is not lost.",
        "5 Brenna of the Fens Fighting-Man 5",
        "Goblin archer 1–2, Orc 1–3, Wolf, Zombie 12 13 14 15 16",
        "A monster adds up its dice†",
        "A spell’s dice are added.",
        "must be the next one cast",
        "They wake above 0. They die when the skull is crossed off.",
        "range, reloading",
        "blows to the fallen",
        "any effect not given",
        "Death’s Door, where rest restores no Fatigue†",
        "how many are turned",
    )
    characters, monsters = (19 + 8 + 6) + (18 + 6 + 8), 3 + 4 + 5 + 2 + 6 + 8 + 4 + 19
    assert len(hexes(pdf)) == characters + monsters


def test_deaths_door_has_the_same_hexes_wherever_it_is_drawn(write):
    path = DATA / "examples" / "ithrenne.yaml"
    elf, fight = load(path), pages.fight(load(encounter(write, ["troll"], [path])), A4)
    on_sheet = elf.system.derive(elf.character, elf.rules).countdown[-1].numbers
    drawn = card(from_character(elf.character, elf.rules), elf.rules)
    [door] = (block.parts[-1] for block in drawn.blocks if isinstance(block, Track))
    follower = companion(elf.character, elf.rules).health[-1]
    runs = re.findall(r'data-boxes="(\d+)" data-label="[^"]*Death’s Door', fight.job.html)
    assert [len(on_sheet), len(door.marks), len(follower.marks), sum(map(int, runs))] == [5] * 4
    assert door.last_badge == "skull.svg"
    assert "when they regain, and whether from 0" in words_of(fight)


def test_a_caster_s_sheet_says_what_is_added_and_what_is_left_to_the_referee():
    assert_has(
        words_of(pages.sheet(load(DATA / "examples" / "osmund.yaml"), A4)),
        "11d6, added up",
        "It must be your next spell.",
        "A save or effect not given is the referee’s call.",
        "An effect not given is the referee’s call.",
        "No Vitality left: unconscious. No hexes left: dead.",
        "You wake above 0. A fresh blow, and what healing fills first, are the referee’s call.",
    )


def test_spell_and_item_cards_say_what_is_added_and_what_is_not_given():
    mage = load(DATA / "examples" / "osmund.yaml")
    made = (*spell_cards(mage.character, mage.rules), *item_cards(mage.character, mage.rules))
    cards = {one.title: one for one in made}
    assert Note("Add up the damage dice.") in cards["Fire Ball"].blocks
    assert Note("Its effect is the referee’s call.") in cards["Wand of cold"].blocks
    assert not any(isinstance(block, Note) for block in cards["Knock"].blocks)


def test_a_weapon_s_rolls_stand_under_their_armour_classes():
    page = pages.fight(load(CASES / "ford.yaml"), A4)
    with pdfplumber.open(io.BytesIO(pdf_of(page))) as document:
        words = document.pages[0].extract_words(x_tolerance=1)
    weapon = next(word for word in words if word["text"] == "halberd")
    figures = [w for w in words if w["text"].isdecimal() and 0 < w["x0"] - weapon["x1"] < 60 * MM]
    under = {}
    for roll in (w for w in figures if abs(w["top"] - weapon["top"]) < MM):
        middle = roll["x0"] + roll["x1"]
        above = (w for w in figures if w["top"] < roll["top"] - MM)
        [*_, head] = (w for w in above if abs(w["x0"] + w["x1"] - middle) < MM)
        under[int(head["text"])] = int(roll["text"])
    assert len(under) >= 5
    assert under == {armour_class: 17 - armour_class for armour_class in under}


@pytest.mark.parametrize("name", ["barrow", "toll-bridge"])
def test_a_middling_fight_is_one_side_at_its_first_layout(name):
    page = pages.fight(load(DATA / "encounters" / f"{name}.yaml"), LETTER)
    [text] = page_texts(pdf_of(replace(page, job=replace(page.job, fitting=None))))
    assert_has(text, "Death ray Wands Stone Breath Spells", "Dagna Flintbrow 6 7 8 8 10")
    assert ("wighton7" in squeezed(text)) == (name == "barrow")


def test_a_usual_thirteen_keep_saves_and_turning_on_their_one_side(write):
    foes = ["troll", "2 hobgoblins", "2 goblins", "ogre", "wight", "wolf"]
    [text] = page_texts(pdf_of(pages.fight(load(encounter(write, foes, EXAMPLES)), LETTER)))
    assert_has(text, "Troll, Ogre 10 11 12 13 14", "on 2d6: wight on 7.", "Wounds.")


def test_only_numbers_that_follow_on_are_run_together(write):
    names = ("Guard 1", "Guard 2", "Guard 4", "Thug 5", "Thug")
    foes = [{"name": name, "hit_dice": 1, "armour_class": 5, "weapon": "mace"} for name in names]
    text = words_of(pages.fight(load(encounter(write, [*foes, "troll"])), A4))
    assert "Guard 1–2, Guard 4, Thug 5, Thug 12 13 14 15 16" in text


def test_thirteen_different_combatants_take_one_side_of_either_paper(write):
    foes = SEVEN_FOES + [foe | {"name": f"Old {foe['name']}"} for foe in SEVEN_FOES[1:]]
    fight = load(encounter(write, foes, notes="The bridge holds two abreast."))
    everyone = fight.system.fight(fight.encounter, fight.rules).combatants
    assert len({one.name for one in everyone}) == 13
    a4, letter = (pdf_of(pages.fight(fight, options)) for options in (A4, LETTER))
    assert page_sizes(a4) == [pytest.approx(PAPERS["a4"], abs=0.1)]
    assert page_sizes(letter) == [pytest.approx(PAPERS["letter"], abs=0.1)]
    assert "The bridge holds two abreast." in text_of(letter)
    assert_well_set(letter)
    with pdfplumber.open(io.BytesIO(letter)) as document:
        weapons = document.pages[0].search("crossbow|halberd|Hit dice|Referee")
        assert min(char["size"] for found in weapons for char in found["chars"]) > 7.99
    boxes = hexes(a4)
    assert len(boxes) == sum(len(part.marks) for one in everyone for part in one.track[:-1])
    for box, same_on_letter in zip(boxes, hexes(letter), strict=True):
        left, top, side = box
        assert box == pytest.approx(same_on_letter, abs=0.2)
        assert side == pytest.approx(3.5, abs=0.02)
        assert 0 < left < 192 - side
        assert top + side < 265.5 + 0.2
    for (x, y, side), (other_x, other_y, _) in itertools.combinations(boxes, 2):
        assert max(abs(x - other_x), abs(y - other_y)) > side - 0.2


def test_a_fuller_fight_takes_a_second_side_with_nothing_left_out(write):
    texts = page_texts(
        pdf_of(pages.fight(load(encounter(write, SEVEN_FOES, [*EXAMPLES, BRENNA])), LETTER))
    )
    assert len(texts) == 2
    assert_has(" ".join(texts), "Fire Ball ×2", "Wounds.", *(foe["name"] for foe in SEVEN_FOES))


def test_a_full_page_leaves_long_spell_lists_to_the_sheets_and_says_so():
    text = words_of(pages.fight(load(DATA / "encounters" / "toll-bridge.yaml"), A4))
    assert "Dimension Door (readied), and 18 more on the sheet" in text
    assert "Hedge witch Sleep Phantasmal Forces" in text


def test_names_are_cut_short_in_the_steps_only_where_that_is_clear(write):
    twin = write("twin.yaml", BRENNA.read_text().replace("of the Fens", "the Bold"))
    for party, shown in (([BRENNA], "Brenna halberd"), ([BRENNA, twin], "Brenna the Bold halberd")):
        assert shown in words_of(pages.fight(load(encounter(write, ["orc"], party)), A4))


def test_a_hundred_combatants_run_on_and_each_has_a_track(write):
    foes = [foe | {"count": 14} for foe in SEVEN_FOES]
    page = pages.fight(load(encounter(write, foes, [BRENNA, CUTHBERT])), A4)
    texts = page_texts(pdf_of(page))
    assert 1 < len(texts) <= 5
    assert_has(" ".join(texts), *(f"{foe['name']} 1–14 Hit dice" for foe in SEVEN_FOES))
    for foe, copy in itertools.product(SEVEN_FOES, range(1, 15)):
        assert f'data-label="{foe["name"]} {copy}: Hit points"' in page.job.html


def test_a_horde_too_long_for_a_page_keeps_every_number(write):
    foes = [{"monster": "ogre", "count": 150, "hit_points": 25}]
    words = " ".join(page_texts(pdf_of(pages.fight(load(encounter(write, foes)), A4)))).split()
    assert [n for n in range(1, 151) if str(n) not in words] == []


def test_hostile_and_long_text_in_a_fight_is_printed_as_typed(write):
    made = {"name": LONG_WORD.lower(), "range": "reach", "notes": HOSTILE}
    foes = [
        {"name": name, "hit_dice": 1, "armour_class": 5, "weapons": [made], "spells": [name]}
        for name in (HOSTILE, LONG_NAME, LONG_WORD)
    ]
    foes[0] |= {"hit_points": 999, "notes": "Breathes <b>fire</b>."}
    foes[1] |= {"count": 2}
    fight = load(encounter(write, foes, [BRENNA], encounter=LONG_NAME, notes=HOSTILE))
    text = squeezed(text_of(pdf_of(pages.fight(fight, A4))))
    for typed in (
        HOSTILE,
        f"{LONG_NAME} 1–2",
        LONG_WORD,
        LONG_WORD.lower(),
        "<b>fire</b>",
        "Hit points 999",
    ):
        assert squeezed(typed) in text


def test_a_home_made_weapon_takes_its_place_and_house_rules_are_marked(write):
    scythe = {"war scythe": {"range": "reach", "speed": "fast", "attack": 2}}
    rules = house_rules(write, weapons=scythe, damage={"reroll_from": 3}, house_rules=["No naps."])
    foes = [{"name": "Reaper", "hit_dice": 1, "armour_class": 5, "weapon": "war scythe"}]
    text = words_of(pages.fight(load(encounter(write, foes, [BRENNA]), rules), A4))
    assert "43 Reaper war scythe 12 12 1d6 46 Brenna halberd" in text
    assert re.search("Damage‡. [^†]*3–5 adds 1", text)
    assert "House rule‡. No naps." in text


def test_several_worded_house_rules_are_each_marked(write):
    rules = house_rules(write, house_rules=["No naps", "Shields splinter"])
    text = words_of(pages.fight(load(CASES / "ford.yaml", rules), A4))
    assert squeezed("House rule‡. No naps House rule‡. Shields splinter") in squeezed(text)


@pytest.mark.parametrize(
    ("change", "marked"), [({"crossbows_reload": True}, False), ({"high_dexterity": 13}, True)]
)
def test_the_order_is_a_house_rule_only_if_it_has_changed(write, change, marked):
    fight = load(CASES / "ford.yaml", house_rules(write, initiative=change))
    assert ("Order‡" in words_of(pages.fight(fight, A4))) == marked


def test_a_wrapped_track_is_parted_from_the_next_copy(write):
    foe = {"name": "Owlbear", "count": 2, "hit_dice": 5, "hit_points": [53, 9], "armour_class": 5}
    pdf = pdf_of(pages.fight(load(encounter(write, [foe])), A4))
    tops = sorted(top for _, top, _ in hexes(pdf))
    assert tops[53] - tops[52] > tops[15] - tops[14] + 0.5


@pytest.mark.parametrize("points", [{}, {"hit_points": 16}], ids=str)
def test_eight_long_tracks_and_a_party_take_one_side(write, points):
    foes = [{"monster": "ogre", "count": 8} | points]
    assert len(page_texts(pdf_of(pages.fight(load(encounter(write, foes, EXAMPLES)), LETTER)))) == 1


@pytest.mark.parametrize("switches", SWITCHES, ids=str)
def test_fight_and_party_pages_follow_the_packets(write, request, switches):
    if any(switches):  # with every packet off, every density is filled
        request.getfixturevalue("first_density")
    on = dict(zip(PACKETS, switches, strict=True))
    rules = house_rules(write, packets=on)
    loaded = load(CASES / "ford.yaml", rules)
    fight = words_of(pages.fight(loaded, A4))
    party = words_of(pages.party([load(BRENNA, rules)], A4))
    for text in (fight, party):
        assert "None" not in text
        assert ("Fatigue" in text) == on["hit_points"]
        assert ("best of" in text) == on["damage"]
        assert ("20 ft" in text) == on["sequence"]
        assert ("Order" in text) == on["initiative"]
    assert ("Death’s Door" in fight) == ("Dead at" in party) == on["death"]
    assert ("Each side rolls 1d6" in fight) != on["initiative"]
    assert "Hold Person" in fight


def test_a_party_of_eight_is_one_page():
    members = [load(path) for path in (BRENNA, CUTHBERT, *EXAMPLES, *EXAMPLES[::-1])[:8]]
    [text] = map(squeezed, page_texts(pdf_of(pages.party(members, LETTER))))
    assert all(squeezed(member.name) in text for member in members)
    assert squeezed("5 27 19 8 −6 9 20 ft 10 11 12 13 14") in text
    assert_has(text, "To hit AC 9", "Fenlight (sword +1) 7 best of 3d6 64")


def test_the_party_page_promises_no_more_rest_or_levels_than_there_are():
    text = words_of(pages.party([*map(load, EXAMPLES)], A4))
    # Armour class, hit points, Fatigue, Vitality and death.
    assert_has(text, "Magic-User 11 9 29 23 6 −12", "3 Fatigue a level, but none at Death’s Door†")
    assert_has(text, "Dwarf, Law · 41,500 XP", "7,400 XP")
    assert "next level" not in text.lower()


def test_a_large_party_runs_on_and_each_member_follows_their_own_rules(write):
    named = BRENNA.read_text().replace("Brenna of the Fens", f"'{HOSTILE} {LONG_WORD}'")
    other = load(write("other.yaml", named), CASES / "house-rules.yaml")
    texts = page_texts(pdf_of(pages.party([*map(load, EXAMPLES)] * 3 + [other], A4, LONG_NAME)))
    assert len(texts) > 1
    assert squeezed(" ".join(texts)).count("DimensionDoor(readied),WallofIce") == 3
    text = squeezed(" ".join(texts))
    for typed in (
        HOSTILE + LONG_WORD,
        LONG_NAME,
        "‡ Worked out under Eel",
        "restores 2 Fatigue a level‡",
    ):
        assert squeezed(typed) in text


def test_long_names_beside_long_tracks_still_take_one_side(write):
    foe = {"name": "Cave ogre chief", "count": 8, "hit_points": 16, "hit_dice": 4}
    file = encounter(write, [foe | {"armour_class": 5, "move": 9, "weapon": "club"}], EXAMPLES)
    assert len(page_texts(pdf_of(pages.fight(load(file), LETTER)))) == 1


def test_a_spell_prepared_twice_has_two_boxes(write):
    file = encounter(write, ["orc"], [DATA / "examples" / "osmund.yaml"])
    assert 'data-boxes="2" data-label="Fire Ball"' in pages.fight(load(file), A4).job.html
