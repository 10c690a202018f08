"""The fight page and the party page."""

import io
import itertools
import re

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

from sheets.render import pages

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


def tick_boxes(pdf):
    """Those of the first page, in millimetres from the top left of the type area."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        page = document.pages[0]
        side = (page.width / MM - 192) / 2
        squares = (r for r in page.rects if r["stroke"] and abs(r["width"] - r["height"]) < 0.1)
        return [(r["x0"] / MM - side, r["top"] / MM, r["width"] / MM) for r in squares]


def test_the_ford_has_its_order_with_reasons_and_every_roll():
    pdf = pdf_of(pages.fight(load(CASES / "ford.yaml"), A4))
    [text] = map(squeezed, page_texts(pdf))
    for line in (
        "1 Brenna of the Fens halberd reach before standard",
        "3 Brother Cuthbert mace Normal before Slower 4 Ogre battle axe standard before short",
        "5 Wolf bite High DEX before Low Brenna of the Fens with dagger 6 Zombie claw",
        "Orc 1–3 sword",
        "Goblin archer 1–2 bow",
        "1 [Goblin archer 1–2: 15 ft]",
        "A monster adds its dice†",
        "Give up missiles, melee and magic to move twice.",
        "A hit interrupts any spell but a readied one.",
        "A spell uses both Move and Action; if interrupted, it is kept.",
        "Death’s Door (D) counts from −1",
        "AC 8 AC 7 AC 6 AC 5",
        "Fenlight (sword +1) Melee 2 64 best of 3d6 8 9 10 11",
        "dagger Melee 5½ 84",
        "battle axe Melee 4 67 2d6 9 12",
        "Cure Light Wounds (readied)",
    ):
        assert squeezed(line) in text
    characters, monsters = (19 + 8 + 5) + (18 + 6 + 7), 3 + 4 + 5 + 2 + 6 + 8 + 4 + 19
    assert len(tick_boxes(pdf)) == characters + monsters


@pytest.mark.parametrize("name", ["barrow", "toll-bridge"])
def test_a_middling_fight_keeps_saves_and_turning_on_its_one_side(name):
    [text] = page_texts(pdf_of(pages.fight(load(DATA / "encounters" / f"{name}.yaml"), LETTER)))
    assert squeezed("Death ray 6 · Wands 7 · Stone 8 · Breath 8 · Spells 10") in squeezed(text)
    assert (squeezed("zombie T, ghoul T, wight 7") in squeezed(text)) == (name == "barrow")


def test_a_usual_thirteen_keep_saves_and_turning_on_their_one_side(write):
    foes = ["troll", "2 hobgoblins", "2 goblins", "ogre", "wight", "wolf"]
    [text] = page_texts(pdf_of(pages.fight(load(encounter(write, foes, EXAMPLES)), LETTER)))
    for line in ("Death ray 6 · Wands 7", "ghoul T, wight 7", "Lower ranks go first in each step†"):
        assert squeezed(line) in squeezed(text)


def test_only_numbers_that_follow_on_are_run_together(write):
    names = ("Guard 1", "Guard 2", "Guard 4", "Thug 5", "Thug")
    foes = [{"name": name, "hit_dice": 1, "armour_class": 5, "weapon": "mace"} for name in names]
    text = words_of(pages.fight(load(encounter(write, foes)), A4))
    assert "Guard 1–2, Guard 4, Thug 5, Thug mace" in text


def test_thirteen_different_combatants_take_one_side_of_either_paper(write):
    party = [*EXAMPLES[:5], BRENNA]
    fight = load(encounter(write, SEVEN_FOES, party, notes="The bridge holds two abreast."))
    everyone = fight.system.fight(fight.encounter, fight.rules).combatants
    assert len({one.name for one in everyone}) == 13
    a4, letter = (pdf_of(pages.fight(fight, options)) for options in (A4, LETTER))
    assert page_sizes(a4) == [pytest.approx(PAPERS["a4"], abs=0.1)]
    assert page_sizes(letter) == [pytest.approx(PAPERS["letter"], abs=0.1)]
    assert "The bridge holds two abreast." in text_of(letter)
    assert_well_set(letter)
    boxes = tick_boxes(a4)
    assert len(boxes) == sum(len(part.marks) for one in everyone for part in one.track[:-1])
    for box, same_on_letter in zip(boxes, tick_boxes(letter), strict=True):
        left, top, side = box
        assert box == pytest.approx(same_on_letter, abs=0.2)
        assert side == pytest.approx(3.5, abs=0.02)
        assert 0 < left < 192 - side
        assert top + side < 265.5 + 0.2
    for (x, y, side), (other_x, other_y, _) in itertools.combinations(boxes, 2):
        assert max(abs(x - other_x), abs(y - other_y)) > side - 0.2


def test_a_crowded_page_leaves_long_spell_lists_to_the_sheets_and_says_so(write):
    osmund = (DATA / "examples" / "osmund.yaml").read_text()
    # Equal lists are printed once, so each wizard has a spell of his own.
    own = (osmund.replace("Patient Lantern", f"Lantern {letter}") for letter in "ABCDEF")
    wizards = [write(f"wizard-{n}.yaml", text) for n, text in enumerate(own)]
    text = text_of(pdf_of(pages.fight(load(encounter(write, SEVEN_FOES, wizards)), A4)))
    assert re.search(r"DimensionDoor\(readied\),and\d+moreonthesheet", squeezed(text))
    alone = pdf_of(pages.fight(load(encounter(write, SEVEN_FOES, wizards[:1])), A4))
    assert "FireBall" in squeezed(text_of(alone))


def test_a_hundred_combatants_run_on_under_repeated_heads(write):
    foes = [foe | {"count": 14} for foe in SEVEN_FOES]
    texts = page_texts(pdf_of(pages.fight(load(encounter(write, foes, [BRENNA, CUTHBERT])), A4)))
    assert 1 < len(texts) <= 5
    for foe, copy in itertools.product(SEVEN_FOES, range(1, 15)):
        assert squeezed(f"{foe['name']} {copy} HP") in squeezed(" ".join(texts))
    assert all("Name and hit track" in text for text in texts if " HP " in text)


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
    for typed in (HOSTILE, f"{LONG_NAME} 2", LONG_WORD, LONG_WORD.lower(), "<b>fire</b>", "HP 999"):
        assert squeezed(typed) in text


def test_a_home_made_weapon_takes_its_place_and_house_rules_are_marked(write):
    scythe = {"war scythe": {"range": "reach", "speed": "fast", "attack": 2}}
    rules = house_rules(write, weapons=scythe, damage={"reroll_from": 3}, house_rules=["No naps."])
    foes = [{"name": "Reaper", "hit_dice": 1, "armour_class": 5, "weapon": "war scythe"}]
    text = words_of(pages.fight(load(encounter(write, foes, [BRENNA]), rules), A4))
    assert "1 Reaper war scythe Fast before Slower" in text
    assert "war scythe Melee 1 43 1d6 12" in text
    assert re.search("Damage‡. [^†]*3–5 adds 1", text)
    assert "House rules‡. No naps." in text


def test_several_worded_house_rules_are_numbered(write):
    rules = house_rules(write, house_rules=["No naps", "Shields splinter"])
    text = words_of(pages.fight(load(CASES / "ford.yaml", rules), A4))
    assert squeezed("House rules‡. (1) No naps (2) Shields splinter") in squeezed(text)


@pytest.mark.parametrize(
    ("change", "marked"), [({"crossbows_reload": True}, False), ({"high_dexterity": 13}, True)]
)
def test_the_order_is_a_house_rule_only_if_it_has_changed(write, change, marked):
    fight = load(CASES / "ford.yaml", house_rules(write, initiative=change))
    assert ("Order‡." in words_of(pages.fight(fight, A4))) == marked


def test_a_rule_parts_a_wrapped_track_from_the_next_copy(write):
    foe = {"name": "Owlbear", "count": 2, "hit_dice": 5, "hit_points": [53, 9], "armour_class": 5}
    pdf = pdf_of(pages.fight(load(encounter(write, [foe])), A4))
    tops = sorted(top for _, top, _ in tick_boxes(pdf))
    assert tops[0] < tops[52]
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        wide = [edge for edge in document.pages[0].horizontal_edges if edge["width"] > 60 * MM]
    assert any(tops[52] + 3.5 < edge["top"] / MM < tops[53] for edge in wide)


@pytest.mark.parametrize("points", [{}, {"hit_points": 16}], ids=str)
def test_eight_long_tracks_and_a_party_take_one_side(write, points):
    foes = [{"monster": "ogre", "count": 8} | points]
    assert len(page_texts(pdf_of(pages.fight(load(encounter(write, foes, EXAMPLES)), LETTER)))) == 1


@pytest.mark.parametrize("switches", SWITCHES, ids=str)
def test_fight_and_party_pages_follow_the_packets(write, switches):
    on = dict(zip(PACKETS, switches, strict=True))
    rules = house_rules(write, packets=on)
    loaded = load(CASES / "ford.yaml", rules)
    fight = words_of(pages.fight(loaded, A4))
    party = words_of(pages.party([load(BRENNA, rules)], A4))
    for text in (fight, party):
        assert "None" not in text
        assert ("Fatigue" in text) == on["hit_points"]
        assert ("best of" in text) == on["damage"]
        assert ("dead at" in text.lower()) == on["death"]
        assert ("Combat Move" in text) == on["sequence"]
        assert ("Rank" in text) == on["initiative"]
    assert ("Each side rolls 1d6" in fight) != on["initiative"]
    assert "Hold Person" in fight


def test_a_party_of_eight_is_one_page():
    members = [load(path) for path in (BRENNA, CUTHBERT, *EXAMPLES, *EXAMPLES[::-1])[:8]]
    [text] = map(squeezed, page_texts(pdf_of(pages.party(members, LETTER))))
    assert all(squeezed(member.name) in text for member in members)
    assert squeezed("5 27 19 8 15 −6 9 20 10 11 12 13 14") in text
    assert squeezed("Fenlight (sword +1) +4 64 best of 3d6") in text


def test_a_large_party_runs_on_and_each_member_follows_their_own_rules(write):
    named = BRENNA.read_text().replace("Brenna of the Fens", f"'{HOSTILE} {LONG_WORD}'")
    other = load(write("other.yaml", named), CASES / "house-rules.yaml")
    texts = page_texts(pdf_of(pages.party([*map(load, EXAMPLES)] * 3 + [other], A4, LONG_NAME)))
    assert len(texts) > 1
    assert "Abilities, magic and experience" in texts[1]
    text = squeezed(" ".join(texts))
    for typed in (HOSTILE + LONG_WORD, LONG_NAME, "‡ Worked out under Eel", "5 27 19 8 10 −6"):
        assert squeezed(typed) in text


def test_long_names_beside_long_tracks_still_take_one_side(write):
    foe = {"name": "Cave ogre chief", "count": 8, "hit_points": 16, "hit_dice": 4}
    file = encounter(write, [foe | {"armour_class": 5, "move": 9, "weapon": "club"}], EXAMPLES)
    assert len(page_texts(pdf_of(pages.fight(load(file), LETTER)))) == 1


def test_a_spell_prepared_twice_is_listed_so(write):
    file = encounter(write, ["orc"], [DATA / "examples" / "osmund.yaml"])
    assert "Fire Ball ×2" in text_of(pdf_of(pages.fight(load(file), A4)))
