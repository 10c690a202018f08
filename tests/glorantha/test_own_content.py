"""A ruleset's spells, cults and races, and the pages of the example campaign."""

import re
import shutil

import pytest
from printed import assert_well_set, body_text, page_texts, squeezed, text_of
from support import CASES, ROOT, load, problems_of

from sheets import api
from sheets.core.card import Facts, Names, Paragraph, Track
from sheets.render import pages
from sheets.render.options import PageOptions
from sheets.systems.glorantha import SYSTEM

CAMPAIGN = ROOT / "data/glorantha/campaign"
RELEASED = ROOT / "tests/compatibility/format-1/templates"


def derived_of(name):
    one = load(CAMPAIGN / f"{name}.yaml")
    return SYSTEM.derive(one.character, one.rules)


@pytest.mark.parametrize(
    ("spells", "rules", "effects"),
    [
        ("{bladesharp: 2, heal: 1}", "", {"Bladesharp": ("Melee +2, Damage +2", "ruling")}),
        ("{vigor: , shimmer: 0}", "", {"Vigour": ("Stamina +1", "ruling")}),
        (
            "{protection: 3}",
            "spells: {Protection: {buff: {soak: 2}}}",
            {"Protection": ("Soak +6", "house")},
        ),
        ("{bladesharp: 2}", "spells: {Bladesharp: {buff: null}}", {}),
        (
            "{hex: 2}",
            "spells: {Hex: {buff: 'dodge +1, Wits +1'}}",
            {"Hex": ("Dodge +2, Wits +2", "house")},
        ),
    ],
)
def test_a_known_spell_gives_its_buff(harmast, spells, rules, effects):
    derived = harmast(f"spirit_magic: {spells}\nbuffs: []", rules)
    assert {buff.name: (buff.effect, buff.origin) for buff in derived.buffs} == effects
    assert (derived.pools["melee"].value, derived.pools["soak"].value) == (8, 10)


def test_a_cult_gives_virtues_runes_spells_and_features(harmast):
    rules = (
        "cults: {Humakt: {runes: [Death, Truth, Air], virtues: [Honour, Resolve],\n"
        "  spells: [Bladesharp, Heal], features: [{name: Quick, essence: 3, initiative: 2}]}}"
    )
    young, old = harmast("", rules), harmast("essence: 3", rules)
    assert [line.name for line in young.virtues] == ["Honour", "Resolve"]
    assert ([rune.name for rune in young.runes_to_gain], young.spells_to_learn) == (
        *(["Air"], ("Heal",)),
    )
    assert (young.features, young.pools["initiative"].value) == ((), 5)
    assert old.pools["initiative"].working == "Wits 2 + Alertness 3 + Quick 2"


def test_a_race_gives_features():
    derived = derived_of("gorrba")
    assert derived.pools["soak"].working == "Stamina 4 + heavy furs 2 + Thick hide 1"
    assert "Melee and Parry 10" in next(b for b in derived.buffs if b.name == "Hunger rage").gives


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("derrin", ["Water", "The sword's oath"]),
        ("gorrba", ["Water", "Daylight"]),
        ("ilsabet", ["Water"]),
    ],
)
def test_house_rules_reach_only_their_cult_or_race(name, titles):
    advice = derived_of(name).rules_for_you
    assert [rule.heading for rule in advice if rule.origin == "house"] == titles


@pytest.mark.parametrize(
    ("text", "warning", "said"),
    [
        ("items: {Charm: {sook: 1}}", False, "did you mean 'soak'?"),
        ("races: {Elf: {features: [{name: Keen, Percepton: 1}]}}", False, "'Perception'?"),
        ("spells: {Hex: {buff: {mele: 1}}}", True, "did you mean 'melee'?"),
        ("spells: {Hex: {kind: sorcery}}", False, "spirit, rune"),
        ("cults: {Yelm: {runes: [Fier]}}", True, "did you mean 'Fire'?"),
        ("cults: {Yelm: {spells: [Sunspear]}}", True, "describe it under `spells`"),
        ("races: {Giant: {highest: 12}}", False, "give 10 or less"),
        ("bestiary: {wolf: {gear: [collar +1]}}", True, "changes no number"),
    ],
)
def test_the_gm_is_told(house, text, warning, said):
    [problem] = problems_of(house(text))
    assert (problem.warning, problem.place.line, said in problem.message) == (warning, 2, True)


def boxes(card):
    parts = (part for block in card.blocks if isinstance(block, Track) for part in block.parts)
    return {part.label: (len(part.marks), part.crossed, part.starred) for part in parts}


def test_cards_show_wounds_companions_and_specials():
    one = load(CAMPAIGN / "3-the-well.yaml")
    fight = SYSTEM.fight(one.encounter, one.rules)
    cards = {card.title: card for card in fight.cards()}
    derrin = cards["Derrin Grey-Cloak"]
    assert boxes(derrin) == {"Health": (7, 1, 1), "Quintessence": (7, 2, 0)}
    assert Paragraph("Now", "Hurt: −1 die, not yet taken off") in derrin.blocks
    assert Names("Conditions", ("sun-sick",)) in cards["Ilsabet Three-Scales"].blocks
    assert cards["Cinder"].subtitle == "With Derrin Grey-Cloak"
    assert boxes(cards["Old Sefa"])["Uses"] == (3, 0, 0)


def test_a_companion_does_not_lead(harmast_file, write):
    hero = harmast_file("companions: [skeleton]")
    one = load(
        write("f.yaml", f"system: glorantha\nencounter: E\nparty: [{hero.name}]\nfoes: [wolf]")
    )
    assert SYSTEM.fight(one.encounter, one.rules).sides[0].morale.value == 5


def test_spell_and_item_cards(harmast_file):
    one = load(CAMPAIGN / "gorrba.yaml")
    skin = SYSTEM.spell_cards(one.character, one.rules)[0]
    assert (skin.title, skin.corner.value) == ("Salt Skin", "2")
    assert skin.blocks[0] == Facts((("", "Dodge −2, Soak +4"),), large=True)
    assert "not used up" in skin.back[0].text
    assert len(SYSTEM.spell_cards(None, one.rules)) == len(one.rules.spells)
    [woad] = SYSTEM.item_cards(one.character, one.rules)
    assert (woad.blocks[0], boxes(woad)["3 doses"][0]) == (
        Facts((("When used", "Soak +2"),), large=True),
        3,
    )
    armed = load(harmast_file("weapons: [sword +2]"))
    [sword] = SYSTEM.item_cards(armed.character, armed.rules)
    assert (sword.title, sword.blocks[0]) == (
        "Sword +2",
        Facts((("Adds", "Damage +2"),), large=True),
    )


def test_a_seasoned_character_with_two_companions_is_one_leaf(tmp_path):
    [pdf] = api.character(CAMPAIGN / "derrin.yaml", tmp_path / "s.pdf", paper="letter").written
    text = squeezed(body_text(pdf))
    wanted = (
        *("Hurt: −1 die.", "Rune points 5", "Cinder", "six skins of water", "180 lunars"),
        *("great axe; winter furs", "Melee +3, Damage +3.†", "weapons bite deeper"),
        *("Melee raised to 5.", "You may not strike from ambush", "made to you"),
    )
    assert [words for words in wanted if squeezed(words) not in text] == []
    assert ("Sefa" in text, "**" in text, len(page_texts(pdf))) == (False, False, 2)
    assert_well_set(pdf)


def test_a_full_leaf_gives_the_spell_book_a_page(harmast_file, rules, tmp_path):
    spells = [name for name, spell in rules.spells.items() if not spell.buff]
    file = harmast_file(f"spirit_magic: [{', '.join(spells)}]\ngear: [{'rope, ' * 33}]")
    _, back, book = page_texts(api.character(file, tmp_path / "s.pdf").written[0])
    assert ("Gear" in back, "Spell book" in back, "Spell book" in book) == (True, False, True)
    assert all(name in book for name in spells)


def marked(html, attribute):
    return len(re.findall(rf"<[^>]* {attribute}[ >]", html))


def test_the_sheet_marks_wounds_and_names_its_fields():
    html = pages.sheet(load(CASES / "campaign/harmast.yaml"), PageOptions(fillable=True)).job.html
    table = html[html.index('<table class="track"') :].partition("</table>")[0]
    assert (marked(table, "data-starred"), marked(table, "data-crossed")) == (1, 2)
    assert re.findall(r'<tr class="worst">.*?class="minus">(..)', table, re.DOTALL) == ["−1"]
    assert set(re.findall(r'data-saves="([^"]*)"', html)) >= {
        *("attributes.Wits", "abilities.Melee", "runes.Death", "runes", "virtues.Courage"),
        *("essence", "quintessence_spent", "wounds", "wounds.aggravated", "conditions"),
        *("buffs.Bladesharp", "spirit_magic", "weapons", "xp", "money", "bank"),
    }


def test_the_fight_page_and_the_party_page(tmp_path):
    [fight] = api.fight(CAMPAIGN / "3-the-well.yaml", tmp_path / "f.pdf").written
    members = [CAMPAIGN / f"{name}.yaml" for name in ("derrin", "ilsabet")]
    [party] = api.party(members, tmp_path / "p.pdf").written
    for pdf in (fight, party):
        text = squeezed(page_texts(pdf)[0])
        for words in ("Hurt: −1 die", "sun-sick", "with Derrin Grey-Cloak", "Tam the Guide"):
            assert squeezed(words) in text
    # Four of the dead have it, and it is said once.
    assert squeezed(text_of(fight)).count(squeezed("A skin of fresh water")) == 1
    assert "Sefa" not in text_of(party)


@pytest.mark.parametrize("kept", ["sheet.html", "sheet-parts.html"])
def test_one_released_template_works_among_ours(tmp_path, kept):
    (tmp_path / "glorantha").mkdir()
    shutil.copy(RELEASED / "glorantha" / kept, tmp_path / "glorantha")
    page = pages.sheet(load(CAMPAIGN / "derrin.yaml"), PageOptions("a4", tmp_path))
    assert "Warding torc" in page.job.html
