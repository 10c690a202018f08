"""The fight page and the party page, as printed."""

import io
import json

import pdfplumber
import pytest
from printed import MM, PAPERS, assert_well_set, page_sizes, page_texts, squeezed, text_of
from support import CASES, ROOT, load

from sheets.render import pages
from sheets.render.options import PageOptions
from sheets.render.printing import print_pages

DATA = ROOT / "data" / "glorantha"
HOUSE = DATA / "house-rules.yaml"
EXAMPLES = [DATA / "examples" / f"{name}.yaml" for name in ("korlmar", "tamsa", "ughra", "yeriska")]
HOSTILE = "A & B <i> #1 100% {{ x }}"
LONG_NAME = ("Vasana daughter of Farnan " * 4)[:80]
LONG_WORD = "Wm" * 30
TOLERANCE = 0.2 * MM


def printed(page):
    [(_, result)] = print_pages([page], workers=1)
    assert [str(problem) for problem in result.problems] == []
    return result.pdf


@pytest.fixture
def fight(write):
    def print_fight(paper="a4", **fields):
        content = {"system": "glorantha", "encounter": "Test"} | fields
        return printed(pages.fight(load(write("e.yaml", json.dumps(content))), PageOptions(paper)))

    return print_fight


def warrior(name, **fields):
    traits = "strength dexterity stamina intelligence wits perception manipulation appearance"
    return {
        "name": name,
        "attributes": dict.fromkeys([*traits.split(), "charisma"], 3),
        "abilities": {"melee": 5, "archery": 2, "dodge": 2},
        "willpower": 5,
        "quintessence": 6,
        "spirit_magic": {"bladesharp": 2, "heal": 2, "protection": 1},
        "weapons": ["bastard sword", "long spear", "knife", "2pt sling"],
        "buffs": [{"name": "Bladesharp", "melee": 2, "damage": 2, "active": False}],
    } | fields


def test_a_fight_has_pools_health_and_morale(fight):
    harmast = (CASES / "harmast.yaml").as_posix()
    foes = [{"monster": "broo", "count": 2}, {"monster": "trollkin", "leader": True}]
    [text] = page_texts(fight(party=[harmast], foes=foes, notes="The ford is deep."))
    assert squeezed("Harmast Oak-Arm 0 −1 −1 −2 −2 −5 out 5 sword (4+4) 8 6 8 2") in squeezed(text)
    assert squeezed("sling 2 5 – 2 bare hands 5 3 5 2 10 5") in squeezed(text)
    for phrase in (
        "led by Harmast Oak-Arm: morale 5 dice",
        "led by Trollkin: morale 2 dice",
        "Bladesharp: Melee +2, Damage +2",
        "Broo 2",
        "Its wounds carry disease.",
        "The ford is deep.",
        "Declare",
        "Round 12",
    ):
        assert phrase in text
    assert "attack / damage" not in text  # every weapon has its columns
    assert text.partition("Later rounds")[2].count("morale") == 2 * 8


def test_a_fight_follows_house_rules_and_their_weapons(fight):
    one = warrior("Thrax", weapons=["rhomphaia"])
    [text] = page_texts(fight(rules=HOUSE.as_posix(), party=[one], foes=["wolf"]))
    assert squeezed("−2 −4 out 3 rhomphaia (4+4) 8 7 8 4") in squeezed(text)
    assert squeezed("success.† A 10 counts twice.‡ Each 1 cancels a success.‡") in squeezed(text)
    assert "recites a fitting myth" in text


def test_a_fight_gives_each_spell_its_cost(fight):
    [text] = page_texts(fight(rules=HOUSE.as_posix(), party=[EXAMPLES[0].as_posix()]))
    assert squeezed("Mobility 1 (cost 1 each); Wind words 1 (cost 2)") in squeezed(text)


def test_thirteen_combatants_take_one_side_and_line_up_on_both_papers(fight):
    everyone = [warrior(f"Warrior{letter}") for letter in "ABCDEFGHIJKLM"]
    places = {}
    for paper, size in PAPERS.items():
        pdf = fight(paper, party=everyone[:6], foes=everyone[6:], notes="Mind the cliff. " * 12)
        assert page_sizes(pdf) == [pytest.approx(size, abs=0.1)]
        assert text_of(pdf).count("sling") == 13
        with pdfplumber.open(io.BytesIO(pdf)) as document:
            page = document.pages[0]
            left = (page.width - 192 * MM) / 2
            words = page.extract_words()
            boxes = [r for r in page.rects if abs(r["width"] - 4.6 * MM) < 0.05]
        names = [w for w in words if w["text"].startswith("Warrior") and w["x0"] < left + MM]
        heads = [w["x0"] for w in words if w["text"] == "Round"]
        assert [w["x0"] for w in names] == pytest.approx([left] * 13, abs=TOLERANCE)
        assert len(boxes) == 13 * 4
        for row, name in enumerate(names):
            own = boxes[row * 4 : row * 4 + 4]
            assert [box["x0"] - head for box, head in zip(own, heads, strict=True)] == (
                pytest.approx([0] * 4, abs=TOLERANCE)
            )
            assert [box["top"] for box in own] == pytest.approx([own[0]["top"]] * 4, abs=TOLERANCE)
            assert own[0]["top"] < name["bottom"] < own[0]["bottom"]
        places[paper] = [name["top"] for name in names]
    assert places["a4"] == pytest.approx(places["letter"], abs=TOLERANCE)
    assert_well_set(pdf)


def test_thirteen_veterans_take_one_side(fight):
    party = [path.as_posix() for path in EXAMPLES + EXAMPLES[:2]]
    foes = ["wyvern", "cave bear", "scorpion man", "dark troll", "broo", "trollkin", "skeleton"]
    [text] = page_texts(fight("letter", party=party, foes=foes, rules=HOUSE.as_posix()))
    assert "Summon earth spirit 4" in text


def test_thirteen_casters_take_one_side_and_say_where_their_magic_is(fight):
    caster = {"file": EXAMPLES[3].as_posix()}
    [text] = page_texts(fight(party=[caster | {"count": 4}], foes=[caster | {"count": 9}]))
    assert "For magic, see the character sheets." in text
    assert text.count("bare hands 2 / 2") == 13
    assert "Small print gives attack / damage." in text


def test_a_hundred_combatants_run_on_under_repeated_heads(fight):
    texts = page_texts(fight(foes=[{"monster": "wolf", "count": 100}]))
    with_rows = [text for text in texts if "bite" in text]
    assert len(with_rows) > 1
    assert all("Round 4" in text for text in with_rows)
    assert [n for n in range(1, 101) if f"Wolf {n} " not in " ".join(texts)] == []


def test_hostile_and_long_text_in_a_fight(fight):
    lore = " ".join(f"lore{n}" for n in range(700))
    foe = {"name": LONG_WORD, "initiative": 3, "soak": 2, "extra_bruised": 30, "notes": lore}
    party = [
        warrior(LONG_NAME, weapons=[{"name": LONG_WORD[::-1], "rating": 2}]),
        warrior(HOSTILE, buffs=[{"name": LONG_WORD.upper(), "soak": 1, "active": False}]),
    ]
    pdf = fight(encounter=LONG_NAME, party=party, foes=[foe | {"count": 2}], notes=HOSTILE * 80)
    text = squeezed(text_of(pdf))
    for typed in (LONG_NAME, LONG_WORD, LONG_WORD[::-1], LONG_WORD.upper(), HOSTILE, "no attack"):
        assert squeezed(typed) in text
    assert text.count("lore699") == 1
    assert "no Willpower is given" in text_of(pdf)


def party_of(members, paper="a4"):
    return printed(pages.party(members, PageOptions(paper)))


@pytest.mark.parametrize(("size", "paper"), [(6, "a4"), (8, "letter")])
def test_a_party_is_one_page(size, paper):
    members = [load(path) for path in [CASES / "harmast.yaml", *EXAMPLES, *EXAMPLES[:3]][:size]]
    [text] = page_texts(party_of(members, paper))
    assert "Harmast Oak-Arm Humakt 5 8 4 + 4 5 2 6 2 10 5" in text
    assert "sword 8 / 6, sling 2 / 5" in text
    assert "Harmast Oak-Arm 3 3 3 2 2 3 1 2 2 3 · · 2 2" in text
    assert "Also: Well lore 3" in text


def test_parry_has_its_own_column_when_it_differs_from_melee(write):
    one = warrior("Thrax", system="glorantha", buffs=[{"name": "Guard", "parry": 1}])
    [text] = page_texts(party_of([load(write("thrax.yaml", json.dumps(one)))]))
    assert "Initiative Melee Parry Brawl" in text
    assert "Thrax 3 8 4 + 4 9 5 + 5 3 5 7 " in text


def test_a_large_party_with_mixed_rules_and_hostile_text(write):
    odd = warrior(LONG_NAME, system="glorantha", cult=HOSTILE, weapons=["rhomphaia"])
    odd |= {"abilities": {"Boating": 2, LONG_WORD: 1}, "player": LONG_WORD.upper()}
    members = [load(EXAMPLES[1])] * 13 + [load(write("odd.yaml", json.dumps(odd)), HOUSE)]
    texts = page_texts(party_of(members))
    text = squeezed(" ".join(texts))
    assert "Brawl Missile Damage" in texts[1]
    for typed in (f"{LONG_NAME}‡", HOSTILE, f"{LONG_WORD} 1", "Boating 2", "rhomphaia 3 / 7"):
        assert squeezed(typed) in text
    assert "Underhouserules:HeronBridge" in text
