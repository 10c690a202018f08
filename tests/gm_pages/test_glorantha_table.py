"""The fight page and the party page, as printed."""

import io
import json
import re

import pdfplumber
import pytest
from glory_pages import pdf_of
from printed import MM, PAPERS, assert_well_set, page_sizes, page_texts, squeezed, text_of
from support import CASES, ROOT, load

from sheets.load.rulesets import load_rules
from sheets.render import pages
from sheets.render.options import PageOptions

DATA = ROOT / "data" / "glorantha"
HOUSE = DATA / "house-rules.yaml"
EXAMPLES = [DATA / "examples" / f"{name}.yaml" for name in ("korlmar", "tamsa", "ughra", "yeriska")]
HOSTILE = "A & B <i> #1 100% {{ x }}"
LONG_NAME = ("Vasana daughter of Farnan " * 4)[:80]
LONG_WORD = "Wm" * 30
TOLERANCE = 0.2 * MM


@pytest.fixture
def fight(write):
    def print_fight(paper="a4", **fields):
        content = {"system": "glorantha", "encounter": "Test"} | fields
        return pdf_of(pages.fight(load(write("e.yaml", json.dumps(content))), PageOptions(paper)))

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


def assert_has(text, *phrases):
    assert [phrase for phrase in phrases if squeezed(phrase) not in squeezed(text)] == []


def markup(write, **fields):
    content = {"system": "glorantha", "encounter": "Test"} | fields
    return pages.fight(load(write("e.yaml", json.dumps(content))), PageOptions()).job.html


def test_a_fight_has_pools_health_and_morale(fight):
    harmast = (CASES / "harmast.yaml").as_posix()
    foes = [{"monster": "broo", "count": 2}, {"monster": "trollkin", "leader": True}]
    pdf = fight(party=[harmast], foes=foes, notes="The ford is deep.")
    [text] = page_texts(pdf)
    assert_has(
        text,
        "Initiative Weapon in hand Attack Damage Parry Dodge Soak",
        "Harmast Oak-Arm 0 −1 −1 −2 −2 −5 out Quintessence 6 5 Wits 2 sword split 4+4 8 6 8 2",
        "sling 2 5 – 2 bare hands 5 3 5 2 Bladesharp 2: +2 Melee, Parry, melee Damage",
        "10 with shield",
        "Led by Harmast Oak-Arm: morale 5 dice",
        "Led by Trollkin: morale 2 dice",
        "club 3 3 3 5 sling 4 3 – 5",
        "Broo 1–2 0 −1 −1 −2 −2 −5 out 1",
        "Its wounds carry disease.",
        "The ford is deep.",
        "Round 5",
    )
    assert_well_set(pdf, smallest=8)


def test_a_fight_says_how_a_round_goes_and_marks_only_what_is_ours(fight):
    [text] = page_texts(fight(party=[warrior("Thrax")], foes=["wolf"]))
    assert_has(
        text,
        "Each 6 or more is a success.†",
        "Ties: larger pool, then Wits if shown; else declare in any order and act together.†",
        "Those marked may split attack or parry before anyone declares. Bonus dice add to each",
        "part. Take off wounds, then divide as you like; each parry is a counter.†",
        "tick the ring for a counter (the second for a split parry)",
        "so may an ally, at difficulty 7. 3",
        "1 success passes.†",
        "except Soak and morale.†",
        "Missiles are dodged, or parried only by a shield.†",
        "costs 1 Quintessence. Any spell takes an action, and can be cast again.†",
        "parrying with a missile weapon in hand, a wound after splitting, rolls to cast or resist",
    )


def test_the_rules_of_a_round_follow_the_ruleset(fight, write):
    changes = {
        "initiative_difficulty": 8,
        "ties_by_pool": False,
        "ties_by_attribute": False,
        "missiles_dodged": False,
        "missiles_parried": "always",
        "casting_is_action": False,
        "morale_successes": 2,
        "wounds_reduce_morale": True,
        "failed_morale": "they flee",
    }
    rules = write("house.yaml", json.dumps({"extends": "glorantha", "round": changes}))
    [text] = page_texts(fight(rules=rules.as_posix(), party=[warrior("Thrax")]))
    assert_has(
        text,
        "at difficulty 8‡. Ties act together.‡",
        "Missiles are parried.‡",
        "takes no action, and can be cast again.‡",
        "2 successes pass.‡ Failure: they flee.‡",
        "except Soak.‡",
    )
    assert "Wits" not in text


def test_a_split_parry_has_a_ring_for_each_part(write):
    master = warrior("Thrax", abilities={"melee": 8})
    html = markup(write, party=[master], foes=["wolf", "dark troll"])
    assert re.findall(r'data-dots="0/(.)" data-label="Round 1"', html) == ["1", "1", "1"]
    assert re.findall(r'data-dots="0/(.)" data-label="Split parry 1"', html) == ["2", "1"]


def test_the_weapon_in_hand_is_marked_and_spent_quintessence_crossed(write):
    html = markup(write, party=[warrior("Thrax", quintessence="4/6")])
    assert re.findall(r'in-hand"><span>([^<]*?) ?<', html) == ["bastard sword"]
    boxes = re.findall(r'data-boxes="(.)" data-label="Quintessence"(?: data-crossed="(.)")?', html)
    assert boxes == [("5", "2"), ("1", "")]


def test_a_fight_follows_house_rules_and_their_weapons(fight):
    one = warrior("Thrax", weapons=["rhomphaia"])
    [text] = page_texts(fight(rules=HOUSE.as_posix(), party=[one], foes=["wolf"]))
    assert_has(
        text,
        "−2 −4 out Quintessence 6 3 Wits 3 rhomphaia split 4+4 8 7 8 4",
        "A 10 counts twice.‡ Each 1 cancels a success.‡",
        "recites a fitting myth",
    )


def test_a_fight_gives_each_spell_its_cost(fight):
    [text] = page_texts(fight(rules=HOUSE.as_posix(), party=[EXAMPLES[0].as_posix()]))
    assert_has(text, "Mobility 1 For 2 Quintessence Wind words 1", "costs 1 Quintessence")


def test_thirteen_short_forms_take_one_side_and_line_up_on_both_papers(fight):
    kinds = [*load_rules("glorantha").rules.bestiary, "broo"]
    everyone = [{"monster": kind, "name": f"Number{n}"} for n, kind in enumerate(kinds)]
    places = {}
    for paper, size in PAPERS.items():
        pdf = fight(paper, party=everyone[:6], foes=everyone[6:], notes="Mind the cliff. " * 12)
        assert page_sizes(pdf) == [pytest.approx(size, abs=0.1)]
        with pdfplumber.open(io.BytesIO(pdf)) as document:
            page = document.pages[0]
            left = (page.width - 192 * MM) / 2
            words = page.extract_words()
            boxes = [r for r in page.rects if abs(r["width"] - 5.2 * MM) < 0.05]
        names = [w for w in words if w["text"].startswith("Number") and w["x0"] < left + MM]
        heads = [w["x0"] for w in words if w["text"] == "Round"][:2]
        assert [w["x0"] for w in names] == pytest.approx([left] * 13, abs=TOLERANCE)
        assert [box["x0"] for box in boxes] == pytest.approx(heads * 13, abs=TOLERANCE)
        for name, first, second in zip(names, boxes[::2], boxes[1::2], strict=True):
            assert first["top"] == pytest.approx(second["top"], abs=TOLERANCE)
            assert first["top"] < name["bottom"] < first["bottom"]
        places[paper] = [name["top"] for name in names]
    assert places["a4"] == pytest.approx(places["letter"], abs=TOLERANCE)
    assert_well_set(pdf, smallest=8)


def test_a_fuller_fight_takes_a_second_side_and_leaves_nothing_out(fight):
    party = [path.as_posix() for path in EXAMPLES + EXAMPLES[:2]]
    foes = ["wyvern", "cave bear", "scorpion man", "dark troll", "broo", "trollkin", "skeleton"]
    pdf = fight("letter", party=party, foes=foes, rules=HOUSE.as_posix())
    front, back = page_texts(pdf)
    assert_has(front + back, "Summon earth spirit 4", "grandmother", "recites a fitting myth")
    assert "on its sheets" not in front + back
    assert_well_set(pdf, smallest=8)


def test_a_page_that_leaves_magic_to_the_sheets_says_so():
    fight = load(DATA / "encounters" / "toll-bridge.yaml", HOUSE)
    [text] = page_texts(pdf_of(pages.fight(fight, PageOptions())))
    assert "Bless crops" not in text
    assert_has(
        text,
        "The party’s spells are on its sheets.",
        "Further house rules are in the rules summary",
    )


def test_a_hundred_combatants_run_on_under_repeated_heads(fight):
    texts = page_texts(fight(foes=[{"monster": "wolf", "count": 100}]))
    with_rows = [text for text in texts if "bite" in text]
    assert len(with_rows) > 1
    assert all("Round 2" in text for text in with_rows)
    for text in with_rows:  # the dice that a wolf shares are on its own page
        assert len(re.findall(r"Wolf \d+ 0 −1", text)) == 5 * text.count("bite")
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
    assert squeezed("no Willpower given") in text


def party_of(members, paper="a4"):
    return pdf_of(pages.party(members, PageOptions(paper)))


@pytest.mark.parametrize(("size", "sides"), [(6, 1), (8, 2)])
def test_a_party_of_six_takes_one_side_and_a_larger_one_two(size, sides):
    members = [load(path) for path in [CASES / "harmast.yaml", *EXAMPLES, *EXAMPLES[:3]][:size]]
    texts = page_texts(party_of(members, "letter"))
    assert len(texts) == sides
    assert_has(
        " ".join(texts),
        "Harmast Oak-Arm Humakt 0 −1 −1 −2 −2 −5 out",
        "sword split 4+4 8 6 8 2 sling 2 5 – 2 bare hands 5 3 5 2",
        "Wears chainmail 4, hoplite shield 3",
        "10 Initiative 5 Willpower 5 Essence 2",
        "Runes Death 3, Truth 2, 5 rune points",
        "Strength 3 4 2 6 2",
        "Streetwise · · · · ·",
        "Also knows Well lore 3",
    )


def test_the_best_of_the_party_is_bold_unless_all_are_equal():
    html = pages.party([load(path) for path in EXAMPLES[:2]], PageOptions()).job.html
    assert 'Strength</th><td class="best">4</td><td>2</td>' in html
    assert "Wits</th><td>3</td><td>3</td>" in html


def test_a_parry_that_differs_from_the_attack_has_its_own_split(write):
    one = warrior("Thrax", system="glorantha", buffs=[{"name": "Guard", "parry": 1}])
    [text] = page_texts(party_of([load(write("thrax.yaml", json.dumps(one)))]))
    assert_has(text, "bastard sword split 4+4 8 7 9 4", "Parry splits 5 + 5")


def test_a_large_party_with_mixed_rules_and_hostile_text(write):
    odd = warrior(LONG_NAME, system="glorantha", cult=HOSTILE, weapons=["rhomphaia"])
    odd |= {"abilities": {"Boating": 2, LONG_WORD: 1}, "player": LONG_WORD.upper()}
    members = [load(EXAMPLES[1])] * 13 + [load(write("odd.yaml", json.dumps(odd)), HOUSE)]
    texts = page_texts(party_of(members))
    text = squeezed(" ".join(texts))
    assert "Attack Damage Parry" in texts[1]
    for typed in (f"{LONG_NAME}‡", HOSTILE, f"{LONG_WORD} 1", "Boating 2", "rhomphaia 3 7"):
        assert squeezed(typed) in text
    assert "Underhouserules:HeronBridge" in text


@pytest.mark.parametrize("kept", ["fight.html", "fight.css", "party.html", "party.css"])
def test_one_released_file_prints_among_ours(write, kept):
    released = ROOT / "tests" / "compatibility" / "format-1" / "templates" / "glorantha" / kept
    options = PageOptions(templates=write(f"own/glorantha/{kept}", released.read_text()).parents[1])
    if kept.startswith("fight"):
        page = pages.fight(load(DATA / "encounters" / "broo-nest.yaml"), options)
    else:
        page = pages.party([load(path) for path in EXAMPLES[:2]], options)
    assert_has(text_of(pdf_of(page)), "Korlmar Two-Fords", "battle axe", "Bladesharp")


def test_spare_lines_are_printed_only_under_their_heading():
    for size, headed in ((1, True), (4, False)):
        pdf = party_of([load(path) for path in EXAMPLES[:size]])
        with pdfplumber.open(io.BytesIO(pdf)) as document:
            [page] = document.pages
            [last] = page.search("Subterfuge")
            ruled = [line for line in page.lines if line["top"] > last["bottom"]]
        assert ("Notes" in text_of(pdf), bool(ruled)) == (headed, headed)
