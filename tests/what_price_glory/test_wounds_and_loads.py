"""Wounds that last, things that are not carried, and hirelings."""

import pytest
from support import load

from sheets import api
from sheets.load.pasted.stat_blocks import load_stat_blocks
from sheets.load.rulesets import load_rules

HERO = "level: 3\n"  # with 16 hit points: 9 Fatigue and 7 Vitality


def crossed(derived):
    return [part.crossed for part in derived.track]


@pytest.mark.parametrize(
    ("text", "boxes", "now"),
    [
        ("hp: 16", [0, 0, 0, 0], 16),
        ("hp: 16/16", [0, 0, 0, 0], 16),
        ("hp: 12/16", [4, 0, 0, 0], 12),
        ("hp: 5 of 16", [9, 2, 0, 0], 5),
        ("hp: -2/16", [9, 7, 2, 0], -2),
        ("hp: 16\ncurrent hp: 12", [4, 0, 0, 0], 12),
        ("hp: 16\nwounds: 11", [9, 2, 0, 0], 5),
        ("hp: 16\nwounds: none", [0, 0, 0, 0], 16),
        ("hp: 16\nwounds: {vitality: 3}", [0, 3, 0, 0], 13),
        ("hp: 16\nwounds: 2 Fatigue, 3 VIT", [2, 3, 0, 0], 11),
        ("hp: 11/16\nwounds: {fatigue: 2, vitality: 3}", [2, 3, 0, 0], 11),
        ("hp: 16\nwounds: {fatigue: 9, vitality: 7, deaths_door: 3}", [9, 7, 3, 0], -3),
    ],
)
def test_wounds_are_crossed_off(derive, said, text, boxes, now):
    you = derive(HERO + text)
    assert (crossed(you), you.hit_points_now.value, you.hit_points.value) == (boxes, now, 16)
    assert said(HERO + text) == []


def test_wounds_with_the_hit_points_packet_off(derive):
    you = derive(HERO + "hp: 16\nwounds: {fatigue: 2, vitality: 3}", "packets: {hit_points: no}")
    assert (crossed(you), you.hit_points_now.value) == ([5, 0, 0], 11)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hp: 16\nwounds: {fatigue: 11}", "warning wounds.fatigue: 11 is more than the 9"),
        ("hp: 16\nwounds: {vitality: 8}", "warning wounds: hit points reach 0 only"),
        ("hp: -9/16", "is dead: check it"),
        ("hp: 16/12", "warning hit_points: '16/12' is taken as wounded"),
        ("hp: 12/16\nwounds: 3", "error wounds: 'hp' says that 4 are lost"),
        ("hp: 16\nhp now: 20", "error hp now: give a number up to the maximum"),
        ("hp: 16\nwounds: a scar", "put words under `conditions`"),
        ("hp: 16\nwounds: -2", "out of range"),
    ],
)
def test_wounds_that_cannot_be(said, text, words):
    [line] = said(HERO + text)
    assert words in line


def test_pencil_clears_wounds_however_they_were_typed(character_file):
    hurt = load(character_file(HERO + "hp: 3/16\nconditions: poisoned")).character
    assert hurt.without_wounds() == load(character_file(HERO + "hp: 16")).character != hurt


def test_what_is_not_carried_weighs_nothing_and_does_nothing(derive, said):
    text = (
        "armour: leather, plate, not carried\nweapons: [pike (left behind), dagger]\n"
        "gear: [{name: anvil, weight: 900, carried: no}, 12 torches (not carried)]\nbank: 9000"
    )
    you = derive(text)
    assert (you.load.total.value, you.armour_class.value, you.bank) == (350, 7, "9,000 gp")
    assert [one.name for one in you.load.elsewhere] == ["plate mail", "pike", "anvil", "12 torches"]
    assert [line.name for line in you.weapons] == ["dagger", "dagger, thrown"]
    assert (you.supplies, said(text)) == ((), [])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("armour: chain\nmoney: 300", "For Move 12, leave 130 coins behind."),
        ("money: 5000", "For Move 3, leave 2,080 coins behind."),
        (
            "armour: chain, helmet\nweapons: halberd, mace\nmoney: 10",
            "For Move 12, carry 90 less. This would do it: mace, helmet.",
        ),
        ("armour: plate", "For Move 12, carry 80 less. This would do it: plate mail."),
        ("armour: plate\nweapons: sword +1\nmoney: 10", "For Move 12, carry 140 less."),
        (
            "armour: chain\nweapons: halberd, sword +1",
            "For Move 12, carry 30 less. This would do it: halberd.",
        ),
        ("armour: leather", None),
        ("armour: plate\nmove: 6", None),
    ],
)
def test_what_would_have_to_go(derive, text, advice):
    step = derive(text).load.next_move
    assert (step and step.text) == advice


def test_boots_do_not_move_someone_who_is_overloaded(derive):
    assert derive("money: 5000\ngear: [{name: Boots, move: 3}]").move.value == 0


@pytest.mark.parametrize(
    ("charisma", "most", "loyalty"),
    [(3, 1, -2), (6, 2, -1), (9, 3, 0), (12, 4, 0), (13, 5, 1), (17, 6, 2), (18, 12, 4)],
)
def test_charisma_gives_hirelings_and_loyalty(derive, charisma, most, loyalty):
    hired = derive(cha=charisma).hirelings
    assert (hired.most.value, hired.loyalty.value) == (most, loyalty)


def test_only_hirelings_count_towards_the_limit(said):
    assert said("companions: [2 bandits, 3 mules, wolf]", cha=5) == []
    [line] = said("companions: [2 bandits, {name: Wat, class: Fighter}]", cha=5)
    assert "3 hirelings is more than the 2 that CHA 5 allows" in line


def test_a_rosters_columns_reach_the_new_fields(write):
    rows = (
        "Name,Class,Level,Max HP,HP (current),Bank (sp),Wounds\n"
        "A,Fighter,3,16,12,300,\nB,Fighter,3,16,full,Bank of Eel,a scar\n"
    )
    first, second = (one.character for one in api.load(write("party.csv", rows)))
    assert (first.hit_points, first.wounds.total, first.bank.label) == (16, 4, "300 sp")
    assert (second.hit_points, second.wounds.total, second.bank.label) == (16, 0, "")
    messages = [problem.message for problem in api.check(write("party.csv", rows)).problems]
    assert sum("this cell is not used" in message for message in messages) == 3


def test_a_pasted_character_reaches_the_new_fields(write):
    text = (
        "Aldo\nFighter 4, STR 16 INT 9 WIS 9 CON 12 DEX 10 CHA 11\nHP 12/20, AC 4\n"
        "Saves: D 9 W 10 P 11 B 12 S 13\nArmour: chain mail, plate mail (not carried)\n"
        "Gear: Ring of Protection +1\nGold: 40\nGold in bank: 2,000\nConditions: cursed\n"
    )
    batch = load_stat_blocks(text, write("aldo.txt", text), rules=load_rules("what-price-glory"))
    aldo = batch.items[0].character
    assert (aldo.wounds.total, aldo.money.gp, aldo.bank.gp) == (8, 40, 2000)
    assert (aldo.conditions, aldo.armour_class, batch.problems) == (("cursed",), None, [])
