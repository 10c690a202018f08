"""Foes' saves and specials, wounds and companions on the GM's pages, and the printed bestiary."""

import re

import pytest
from card_pdfs import deck_of
from glory_pages import A4, DATA, HOSTILE, LARGE, LETTER, encounter, house_rules, pdf_of, words_of
from printed import MM, assert_well_set, page_texts, plumbed, squeezed, text_of
from support import CASES, load

from sheets.core.card import Track
from sheets.load.rulesets import load_rules
from sheets.render import pages

MARSH, BRENNA = CASES / "campaign" / "marsh-rules.yaml", CASES / "campaign" / "brenna.yaml"
DRAKE_SAVES = r"Deathray8\W*Wands9\W*Stone10\W*Breath10\W*Spells12"


@pytest.fixture(scope="module")
def mere(tmp_path_factory):
    path = tmp_path_factory.mktemp("mere") / "mere.yaml"
    drake = "{monster: marsh drake, hit_points: 20, wounds: 6, conditions: netted, xp: 850}"
    path.write_text(f"encounter: Mere\nparty: [{BRENNA}]\nfoes: [{drake}]\n")
    return load(path, MARSH)


def boxes_beside(page, words):
    """The tick boxes that stand on the line of these words, or just beneath it."""
    [found] = page.search(words)
    boxes = (r for r in page.rects if r["stroke"] and 3.4 * MM < r["width"] < 5.5 * MM)
    near = (r for r in boxes if found["top"] - MM < r["top"] < found["bottom"] + MM)
    return [box for box in near if 0 <= box["x0"] - found["x0"] + MM < 40 * MM]


def test_the_marsh_drake_on_the_fight_page(mere):
    pdf = pdf_of(pages.fight(mere, A4))
    [text] = map(squeezed, page_texts(pdf))
    assert "Marshdrake89101012" in text
    for line in (
        "16 Marsh drake netted · Hit dice 7",
        "Morale 9. XP 850",
        "Marsh drake 20 ft flying 45 ft",
        "Bog breath Save against Breath. 4d6 in a 30-foot cone.",
        "850 XP for them all",
        "to hit armour class 16 12 15",
        "Thistle Mule, hit dice 2+1, with Brenna of the Fens",
        "Bless +1 to hit. Already counted: Ring of Protection, Gauntlets of the Fen.",
    ):
        assert squeezed(line) in text
    with plumbed(pdf) as document:
        assert len(boxes_beside(document.pages[0], "Bog breath")) == 3
    assert_well_set(pdf)


def test_the_marsh_drake_on_its_card(mere):
    pdf = deck_of(mere, mere.system.fight(mere.encounter, mere.rules).cards()[-1:])
    text = squeezed(text_of(pdf))
    assert "DeathrayWandsStoneBreathSpellsSaves89101012" in text
    for line in (
        "16 Armour class",
        "14 of 20 hit points",
        "netted",
        "flying 24",
        "Morale 9",
        "Save against Breath. 4d6",
    ):
        assert squeezed(line) in text
    with plumbed(pdf) as document:
        assert len(boxes_beside(document.pages[0], "Bog breath")) == 3


def test_wounds_are_crossed_off_on_the_fight_page_and_on_cards(mere):
    marks = r'data-label="([^"]*)" data-crossed="(\d)"'
    assert re.findall(marks, pages.fight(mere, A4).job.html) == [
        ("Brenna of the Fens: Vitality", "3"),
        ("Marsh drake: Hit points", "6"),
    ]
    cards = mere.system.fight(mere.encounter, mere.rules).cards()
    tracks = (next(b for b in card.blocks if isinstance(b, Track)) for card in cards)
    crossed = [[part.crossed for part in track.parts] for track in tracks]
    assert crossed == [[0, 3, 0], [0], [0, 0], [6]]


def test_the_party_page_has_wounds_buffs_and_companions_under_their_owner():
    text = squeezed(words_of(pages.party([load(BRENNA, MARSH)], A4)))
    for line in (
        "3 of 27 lost · Fighting-Man 5 15 24 19 5 of 8 −6 9 20 ft 9 10 11 12 13 Thistle",
        "Mule, hit dice 2+1, with Brenna of the Fens 12 8 0 12 25 ft 12 13 14 15 16 Wat",
        "When on Bless (+1 to hit)",
        "Load 980 of 3,500: tent, 900 gp",
        "To hit AC 10",
    ):
        assert squeezed(line) in text


def test_thirteen_monsters_with_saves_and_specials_take_one_side(write):
    foes = ["red dragon", "vampire", "medusa", "chimera", "wraith", "troll", "ghoul", "basilisk"]
    foes += ["manticora", "wyvern", "cockatrice", "black pudding", "mummy"]
    [text] = page_texts(pdf_of(pages.fight(load(encounter(write, foes)), LETTER)))
    saves = squeezed(text).partition("Savingthrows")[2].lower()
    assert [foe for foe in foes if squeezed(foe) not in saves] == []
    assert "Reddragon,Blackpudding678810" in squeezed(text)


def test_a_long_special_runs_on_whole_and_stays_text(write):
    lines = [f"- **Line** {n} of it" for n in range(90)]
    special = {"name": HOSTILE, "uses": 30, "text": "\n".join([HOSTILE, "", *lines])}
    foes = [{"monster": "orc", "count": 2, "specials": [special], "morale": HOSTILE}]
    text = squeezed(text_of(pdf_of(pages.fight(load(encounter(write, foes)), A4))))
    assert text.count(squeezed(HOSTILE)) == 3
    assert all(f"Line{n}ofit" in text for n in range(90))


def test_the_rule_for_top_faces_follows_the_dice_in_the_fight(write, mere):
    assert "Each other die that shows its top face adds 1." in words_of(pages.fight(mere, A4))
    nix = load(encounter(write, ["1d1 orcs"], [CASES / "campaign" / "nix.yaml"]))
    text = words_of(pages.fight(nix, A4))
    assert "On an 8, roll again" in text
    assert "Each other die showing 8 adds 1." in text
    assert "1d1 gave 1" in text


def test_a_class_s_skills_and_switches_reach_the_party_page():
    text = words_of(pages.party([load(DATA / "campaign" / "ketta.yaml")], A4))
    assert "When on High ground (+1 to hit)" in text
    assert "Skills Climb ice 4 in 6" in text


@pytest.mark.parametrize("on", [True, False])
def test_engagement_is_printed_only_while_it_is_on(write, on):
    rules = house_rules(write, packets={"engagement": on}, engagement={"free_attack": 2})
    loaded = load(encounter(write, ["orc"]), rules)
    [card] = loaded.system.fight(loaded.encounter, loaded.rules).cards()
    assert ("one free attack at +2" in words_of(pages.fight(loaded, A4))) == on
    assert ("free attack at +2" in str(card.back)) == on


def test_the_printed_bestiary_has_every_monster_and_marks_the_group_s_own():
    marsh = load_rules(MARSH)
    pdf = pdf_of(pages.reference(marsh, "bestiary", A4))
    text = squeezed(text_of(pdf))
    assert all(squeezed(name.capitalize()) in text for name in marsh.rules.bestiary)
    for line in (
        "Marsh drake‡ 7 16 9 Combat Move 20 ft · flying Move 24 Hits AC 10 on 4 with bite 2d6 "
        "(Order 83). Saves: Death ray 8, Wands 9, Stone 10, Breath 10, Spells 12. "
        "Morale 9. Bog breath (3 uses).",
        "Vampire 8 17 12 Number met 1–6 · Combat Move 25 ft · flying Move 18",
        "Hit dice vary: 7–9.",
        # It cannot miss the unarmoured, so the rolls rise from a better class.
        "Hits AC 11 on 1 with club 3d6 (Order 65) or boulder 3d6 (Order 26)",
        "Wolf† 2 12 15",
    ):
        assert squeezed(line) in text


def test_glorantha_s_bestiary_in_large_print(write):
    duck = "{initiative: 4, melee: 3, damage: 2, soak: 1, specials: ['Quack (2 uses): **Loud**.']}"
    rules = load_rules(write("r.yaml", f"extends: glorantha\nbestiary:\n  duck: {duck}\n"))
    pdf = pdf_of(pages.reference(rules, "bestiary", LARGE))
    text = squeezed(text_of(pdf))
    assert all(squeezed(name.capitalize()) in text for name in rules.rules.bestiary)
    assert (text.count("‡"), "Duck‡Initiative4Parry3" in text) == (2, True)
    assert squeezed("Quack (2 uses). Loud.") in text


def other_figures(value):
    """Copies of typed data, each with one number changed."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from (value | {key: other} for other in other_figures(item))
    elif isinstance(value, list):
        for n, item in enumerate(value):
            yield from ([*value[:n], other, *value[n + 1 :]] for other in other_figures(item))
    else:
        for found in re.finditer(r"\d+", text := str(value).replace("1/2", "1")):
            yield f"{text[: found.start()]}{int(found[0]) + 1}{text[found.end() :]}"


def test_changing_any_number_of_a_monster_changes_the_printed_bestiary():
    built_in = load_rules("what-price-glory")

    def printed(monster):
        rules = built_in.rules.model_copy(update={"bestiary": {"one": monster}})
        return built_in.system.bestiary(rules)

    changed = 0
    for name, monster in built_in.rules.bestiary.items():
        for other in other_figures(monster.as_typed()):
            assert printed(type(monster).model_validate(other)) != printed(monster), (name, other)
            changed += 1
    assert changed > 400
