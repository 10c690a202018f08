"""Cards for spells and items: which are dealt, and what is on them."""

import pytest
from card_pdfs import deck, faces, find, pages, text
from printed import squeezed, text_of
from support import CASES, ROOT, load

from sheets import api
from sheets.api.dealing import initiative_cards, thing_cards
from sheets.core.card import Card, Description, Facts, Track
from sheets.core.pencil import as_printed
from sheets.core.problems import SheetsError

BRENNA = CASES / "campaign/brenna.yaml"
EXAMPLES = ROOT / "data/what-price-glory/examples"
CASTER = "system: what-price-glory\nname: Odo\nclass: MU 5\nhp: 15\n"


def spell(words, **more):
    blocks = (Facts((("Range", "60 feet"), ("Duration", ""))), Description(words))
    return Card("Zap", "Spell", None, (), blocks, kind="spell", **more)


def dealt(kind, *files):
    return [card for card, _ in thing_cards([load(file) for file in files], kind, 1)]


def facts(card):
    return {label: answer for label, answer in card.blocks[0].pairs if answer}


def test_markdown_is_set_in_its_styles():
    words = "A **heavy**, *slanted* word.\n\n- first\n- second\n\n| d6 | Luck |\n|-|-|\n| 1 | Bad |"
    pdf = deck([spell(words, owner="Odo")])
    [face], [page] = faces(pdf), pages(pdf)
    assert "Range60feetAheavy,slantedword.•first•secondd6Luck1BadOdo" in text(face)
    assert "Duration" not in text(face)
    assert find(page, "heavy")[0][0]["fontname"].endswith("Bold")
    assert find(page, "slanted")[0][0]["fontname"].endswith("Italic")


@pytest.mark.parametrize("options", [{}, {"backs": True}, {"size": "45x60"}])
def test_long_text_continues_and_none_is_lost(options):
    words = [f"w{n}x" for n in range(200)]
    styled = " ".join(f"**{word}**" if n % 3 else word for n, word in enumerate(words))
    nested = "".join(f"{'  ' * depth}- deep{depth}\n" for depth in range(8))
    found = faces(deck([spell(f"{styled} *{'Q' * 70}*\n\n{nested}")], **options))
    printed = "".join(map(text, found))
    assert len(found) > 1
    assert all(printed.count(word) == 1 for word in (*words, "deep7"))
    assert (printed.count("Q"), printed.count("*")) == (70, 0)


def test_each_owner_has_each_spell_once(write):
    pupil = "companions: [{name: Pip, class: MU, spells: Sleep}]"
    odo = write("odo.yaml", f"{CASTER}spells: [Sleep x2, Fire Ball, Sleep]\n{pupil}")
    cards = dealt("spells", odo, odo)
    expected = [("Sleep", "Odo"), ("Fire Ball", "Odo"), ("Sleep", "Pip")]
    assert [(card.title, card.owner) for card in cards] == expected
    assert facts(cards[1])["Damage"] == "5d6"


def test_a_ruleset_has_a_card_for_each_way_that_a_spell_works():
    cards = dealt("spells", CASES / "campaign/marsh-rules.yaml")
    by_title = {}
    for card in cards:
        by_title.setdefault(card.title, []).append((card.subtitle, card.corner.value))
    assert len(by_title) == 88
    assert by_title["Frost Lance"] == [("Magic-User spell", "2")]
    assert by_title["Detect Magic"] == [("Magic-User and Cleric spell", "1")]
    assert by_title["Hold Person"] == [("Magic-User spell", "3"), ("Cleric spell", "2")]


def test_items_show_their_effects_and_charges(write):
    sword, ring, gauntlets = dealt("items", BRENNA)
    assert facts(sword) == {"You hit": "AC 9 on 7", "Your damage": "best of 3d6 +2"}
    assert facts(ring) == {"Armour class": "1 better", "Saves": "1 better"}
    assert facts(gauntlets) == {"Damage": "+2"}
    things = "magic_items: [Wand of cold (23 charges)]\ngear: [rope, {name: Lead boots, move: -3}]"
    mail, wand, boots = dealt("items", write("o.yaml", f"{CASTER}armour: chain +1\n{things}"))
    assert (facts(mail), facts(boots)) == ({"Armour class": "4"}, {"Move": "−3"})
    assert (sword.emblem, mail.emblem, ring.emblem) == ("swords", "shield", "stone")
    [track] = (block for block in wand.blocks if isinstance(block, Track))
    assert (wand.title, len(track.parts[0].marks)) == ("Wand of cold", 23)


def test_companions_have_cards_and_pencil_leaves_out_wounds():
    def crossed(pencil):
        cards = [card for card, _ in initiative_cards([as_printed(load(BRENNA), pencil)], 1)]
        assert [card.title for card in cards] == ["Brenna of the Fens", "Thistle", "Wat"]
        tracks = (block for block in cards[0].blocks if isinstance(block, Track))
        return sum(part.crossed for track in tracks for part in track.parts)

    assert (crossed(False), crossed(True)) == (3, 0)


def test_a_system_stands_for_its_ruleset():
    result = api.cards("what-price-glory", api.InMemory(), kind="Item")
    [(name, pdf)] = result.contents.items()
    assert name.endswith("what-price-glory-item-cards.pdf")
    assert "CloakofProtection" in squeezed(text_of(pdf))


def test_a_folders_ruleset_adds_no_cards(write):
    write("house.yaml", "extends: what-price-glory\n")
    odo = write("odo.yaml", f"{CASTER}spells: Sleep")
    [pdf] = api.cards(odo.parent, api.InMemory(), kind="spells").contents.values()
    assert squeezed(text_of(pdf)).count("Magic-Userspell") == 1


def test_nothing_to_print_and_an_unknown_kind_are_errors():
    result = api.cards(EXAMPLES / "tansy.yaml", api.InMemory(), kind="spells")
    assert (result.ok, result.contents) == (False, {})
    assert "there are no spells" in result.problems[0].message
    with pytest.raises(SheetsError, match="did you mean 'spells'"):
        api.cards(BRENNA, api.InMemory(), kind="spels")
