import json

import pytest
from support import CASES, ROOT, load, problems_of

from sheets.core.card import Rows, Ticks, Track
from sheets.systems.glorantha import SYSTEM

RAIDER = "{name: Raider, initiative: 5, melee: 7, split: 2, damage: 6, soak: 4, extra_bruised: 1}"


@pytest.fixture
def encounter(write):
    return lambda foes: write("e.yaml", f"system: glorantha\nencounter: Test\nfoes: [{foes}]")


def fight_of(path):
    one = load(path)
    return SYSTEM.fight(one.encounter, one.rules)


def test_order_and_morale():
    fight = fight_of(ROOT / "data/glorantha/encounters/toll-bridge.yaml")
    data = json.loads(json.dumps(fight.report().data))
    assert data["order"]["initiative"] == [
        ["Yeriska of the Seven Wells"],
        ["Korlmar Two-Fords", "Tamsa Reed-Cutter", "Old Split-Lip", "War dog 1", "War dog 2"],
        ["Ughra Stone-Chewer", "Bandit 1", "Bandit 2", "Bandit 3"],
    ]
    assert "rolled" in data["order_note"]
    assert data["morale"] == {
        "party": {"leader": "Korlmar Two-Fords", "pool": 7},
        "foes": {"leader": "Old Split-Lip", "pool": 6},
    }
    assert [card.foe for card in fight.cards()] == [False] * 4 + [True] * 6


def test_the_highest_willpower_leads_by_default(encounter):
    [side] = fight_of(encounter(f"{RAIDER}, trollkin, 2 dark trolls")).sides
    assert (side.leader.name, side.morale.value) == ("Dark troll 1", 6)
    assert [one.leader for one in side.combatants] == [False, False, True, False]
    assert fight_of(encounter(RAIDER)).sides[0].morale is None


def test_a_short_form_has_splits_and_wounds(encounter):
    [raider] = fight_of(encounter(RAIDER)).combatants
    assert raider.pools["parry"].with_splits == "7, or 4 + 3"
    wounded = raider.health[4]
    assert (wounded.name, wounded.weapons[0].attack.split) == ("Wounded", "3 + 2")
    assert (wounded.weapons[0].damage.value, wounded.pools["soak"].value) == (4, 4)


def test_a_foe_may_be_a_full_character(encounter):
    full = "{name: Chief, Physical: Strength 4, Skills: Melee 3, weapons: mace, armor: 2pt}"
    [chief] = fight_of(encounter(full)).combatants
    assert (chief.pools["melee"].value, chief.pools["damage"].value) == (7, 7)


def test_every_creature_has_an_attack_on_its_card(rules, encounter):
    cards = fight_of(encounter(", ".join(rules.bestiary))).cards()
    tables = {card.title: next(b for b in card.blocks if isinstance(b, Rows)) for card in cards}
    assert len(tables) == 12
    assert tables["Clan warrior"].rows == (("sword", "6", "6", "6"), ("javelin", "4", "5", "–"))
    assert tables["Wyvern"].notes == ("", "aggravated")
    assert [row[1] for row in tables["Wyvern"].rows] == ["9\xa0(5+4)", "7\xa0(4+3)"]


@pytest.mark.parametrize(
    ("fields", "field", "warning"),
    [
        ("melee: 3", "damage", False),
        ("damage: 3", "damage", True),
        ("melee: 3, damage: 3, missile_weapon: bow", "missile_weapon", True),
        ("attacks: {name: sting, damage: 2}", "attacks[1]", False),
    ],
)
def test_short_forms_are_checked(encounter, fields, field, warning):
    [problem] = problems_of(encounter(f"{{name: X, initiative: 1, soak: 1, {fields}}}"))
    assert (problem.field, problem.warning) == (f"foes[1].{field}", warning)


def test_a_characters_card():
    one = load(CASES / "harmast.yaml")
    card = SYSTEM.card(one.character, one.rules)
    assert (card.corner.label, card.corner.value) == ("Order", "")
    assert [stat.value for stat in card.stats] == ["5", "2", "10", "5"]
    track, ticks, weapons, buff = card.blocks[:4]
    assert ticks == Ticks(("Acted", "Countered"))
    assert (weapons.rows[0], weapons.notes[0]) == (("sword", "8\xa0(4+4)", "6", "8"), "")
    assert isinstance(track, Track)
    assert track.parts[0].marks == ("0", "−1", "−1", "−2", "−2", "−5", "Out")
    assert buff == Ticks(("Bladesharp: Melee and Parry 10, or 6 + 6; sword damage 8",))


@pytest.mark.parametrize(("reduced", "dice"), [("false", 6), ("true", 4)])
def test_a_leaders_wounds_reduce_morale_only_by_a_house_rule(encounter, house, reduced, dice):
    rules = house(f"round: {{wounds_reduce_morale: {reduced}}}")
    one = load(encounter("{monster: dark troll, wounds: 5}"), rules)
    assert SYSTEM.fight(one.encounter, one.rules).sides[0].morale.value == dice
