"""Hirelings, mounts and familiars: how they are typed, and where they follow their owner."""

import pytest
from printed import page_texts, text_of
from support import load, problems_of

from sheets import api

HILD = (
    "system: wpg\nname: Hild\nclass: Cleric\nabilities: STR 9, INT 9, WIS 9, CON 9, DEX 9, CHA 9\n"
)


def named(members):
    return [(one.who.name, one.count, one.owner) for one in members]


def test_a_companion_takes_any_form_that_an_entry_takes(write):
    write("wat.yaml", HILD.replace("Hild", "Wat") + "companions: [mule]\n")
    write("guards.csv", "Name,Class\nOdo,Fighting-Man\n")
    file = write(
        "hild.yaml",
        f"{HILD}companions:\n  - wat.yaml\n  - guards.csv\n  - 2 wolves\n"
        "  - 'Owl: HD 1/2, AC 7, MV 3, bite'\n  - {name: Pip, class: Magic-User}\n",
    )
    assert named(load(file).character.followers()) == [
        ("Wat", 1, "Hild"),
        ("Mule", 1, "Wat"),
        ("Odo", 1, "Hild"),
        ("Wolf", 2, "Hild"),
        ("Owl", 1, "Hild"),
        ("Pip", 1, "Hild"),
    ]


def test_a_character_written_out_keeps_its_companions_whole(party):
    brenna = load("brenna.yaml").character
    [again] = api.load(brenna.as_typed())
    assert again.character.as_typed() == brenna.as_typed()
    assert again.character.companions[0].who.money.gp == 900


def test_companions_follow_into_a_fight_once_unless_left_behind(write):
    write("wat.yaml", HILD.replace("Hild", "Wat"))
    write("hild.yaml", f"{HILD}companions: [wat.yaml, mule]\n")

    def fighting(party):
        fight = write("fight.yaml", f"system: wpg\nencounter: Ford\nparty: {party}\nfoes: [orc]")
        return [one.name for one in load(fight).encounter.combatants()]

    assert fighting("[hild.yaml]") == ["Hild", "Wat", "Mule", "Orc"]
    assert fighting("[hild.yaml, wat.yaml]") == ["Hild", "Mule", "Wat", "Orc"]
    assert fighting("[{file: hild.yaml, alone: true}]") == ["Hild", "Orc"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("[mulle]", "companions[1]: unknown monster 'mulle': did you mean 'mule'?"),
        ("[hild.yaml]", "among their own companions"),
        ("[51 wolves]", "over the limit of 50 companions"),
        ("[{monster: mule, leader: true}]", "only an encounter has a leader"),
        ("[gone.yaml]", "gone.yaml"),
        ("[{name: Wat, class: Cleric, level: many}]", "companions[1].level"),
    ],
)
def test_a_faulty_companion_is_reported_at_its_line(write, typed, words):
    [problem] = problems_of(write("hild.yaml", f"{HILD}companions: {typed}\n"))
    assert (problem.line, problem.warning) == (5, False)
    assert words in str(problem)


def test_companions_are_on_the_owners_one_leaf_and_have_cards(party):
    pages = page_texts(api.character("brenna.yaml", api.InMemory()).content)
    assert len(pages) == 2
    for words in ("Thistle", "tent, 900 gp", "Wat", "980 of"):
        assert words in " ".join(pages)
    cards = text_of(api.cards("brenna.yaml", api.InMemory()).content)
    assert [name for name in ("Brenna", "Thistle", "Wat") if name not in cards] == []


@pytest.mark.parametrize(
    ("typed", "date", "text"),
    [
        ("2026-03-14 Took the mill", "2026-03-14", "Took the mill"),
        ("2026-03-14: Took the mill", "2026-03-14", "Took the mill"),
        ("2026-03-14 -30 gp", "2026-03-14", "-30 gp"),
        ("Sea Season: Took the mill", "Sea Season", "Took the mill"),
        ("Took the mill", "", "Took the mill"),
    ],
)
def test_a_log_is_read_as_it_is_typed(write, typed, date, text):
    [entry] = load(write("hild.yaml", f"{HILD}log:\n  - {typed}\n")).character.log
    assert (entry.date, entry.text) == (date, text)


def test_a_rosters_column_of_free_words_does_not_spoil_its_row(write):
    rows = "Name,Class,Hirelings\nHild,Cleric,old Tom the porter\nOdo,Cleric,mule\n"
    hild, odo = api.load(write("party.csv", rows), system="wpg")
    assert (named(hild.character.followers()), len(odo.character.companions)) == ([], 1)
    assert "this cell is not used: unknown monster 'old Tom" in hild.warnings[0].message
