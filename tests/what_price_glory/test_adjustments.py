"""Items and buffs change numbers, show in the working, and never count twice."""

import pytest
from support import CASES, load

from sheets import api
from sheets.systems.what_price_glory.model.character import Character

RING = "Ring of Protection"
ITEMS = """items:
  Boots of Speed: {move: 3, weight: 20}
  Flame Tongue: {attack: 2, damage: 1, saves: {breath: 2}}
"""


def saves(derived):
    return [save.roll.value for save in derived.saves]


def shown(path):
    return api.show(path).reports[0].data["derived"]


def test_brennas_values():
    values = shown(CASES / "campaign" / "brenna.yaml")
    wanted = {"armour_class": 4, "load": 890, "move": 9, "hit_points": 27, "hit_points_now": 24}
    wanted |= {"attack_bonus": 3, "most_hirelings": 4, "hirelings": 1, "bank": "2,200 gp"}
    assert {key: values[key] for key in wanted} == wanted
    assert list(values["saves"].values()) == [9, 10, 11, 12, 13]
    assert values["weapons"][0]["damage"] == "best of 2d6 +2"
    assert values["not_carried"] == ["plate mail"]


def test_brennas_values_follow_her_file(write):
    text = (CASES / "campaign" / "brenna.yaml").read_text()
    for old, new in (
        ("Protection +1", "Protection +3"),
        ("active: false", "active: true"),
        ("carried: false", "carried: true, worn: false"),
        ("damage: 2", "damage: 1"),
        ("vitality: 3", "vitality: 1, fatigue: 6"),
        ("cha: 11", "cha: 17"),
    ):
        text = text.replace(old, new)
    values = shown(write("brenna.yaml", text))
    wanted = {"armour_class": 2, "load": 1640, "move": 3, "hit_points_now": 20}
    wanted |= {"attack_bonus": 4, "most_hirelings": 6, "loyalty": 2}
    assert {key: values[key] for key in wanted} == wanted
    assert list(values["saves"].values()) == [7, 8, 9, 10, 11]
    assert values["weapons"][0]["damage"] == "best of 2d6 +1"


def test_each_adjustment_is_a_term_of_the_working(derive):
    fields = "ac: 2, saves: {all: 1, wand: 3}, attack: 1, damage: -1, move: 3, Dexterity: 5"
    you = derive(f"weapons: bow\nmagic_items: [{{name: Charm, {fields}}}]")
    assert you.armour_class.working == "no armour 9 − Charm 2"
    assert saves(you) == [11, 10, 13, 14, 15]
    assert you.saves[1].roll.working == "Fighting-Man 1 gives 13 − Charm 3"
    assert you.attack_bonus.working == "Fighting-Man 1 gives 1 + Charm 1"
    [bow] = you.weapons
    assert bow.bonus.working == "base 1 + DEX 1 + Charm 1"
    assert (bow.damage, bow.flat.working) == ("1d6−1", "− Charm 1")
    assert (you.move.working, you.combat_move.value) == ("load 130 gives 12 + Charm 3", 30)
    assert (you.abilities[4].working, you.dexterity_band) == ("rolled 10 + Charm 5", "High")


@pytest.mark.parametrize(
    ("text", "gain"),
    [
        (f"magic_items: {RING}", 1),
        ("gear: [+2 ring of protection]", 2),
        (f"magic_items: [{RING} -1]", -1),
        (f"magic_items: [Warder ({RING} +2)]", 2),
        (f"magic_items: [{{name: {RING}, plus: 3}}]", 3),
        (f"magic_items: [{RING}, Cloak of Protection +2]", 3),
        ("armour: [Cloak of Protection]", 1),
        ("armour: [Cloak of Protection +2]", 2),
        # None of these counts twice.
        (f"magic_items: [{{name: {RING} +1, ac: 1, saves: 1}}]", 1),
        (f"magic_items: [{RING} +1, {RING} +2]\ngear: [Protection Ring]", 2),
        ("magic_items: [Rings of Protection +1 x2]", 1),
        (f"magic_items: {RING}\nbuffs: [{{name: ring of protection, ac: 1, saves: 1}}]", 1),
        (f"magic_items: {RING}\narmour: [{{name: {RING}, bonus: 1}}]", 1),
        ("magic_items: Cloak of Protection +2\narmour: Cloak of Protection +2", 2),
        # None of these counts at all.
        (f"magic_items: [{{name: {RING}, carried: false}}]", 0),
        (f"magic_items: [{RING} +1 (not carried)]", 0),
        (f"magic_items: [{RING} +1 (not worn)]", 0),
        ("buffs: [{name: Ward, ac: 1, saves: 1, active: false}]", 0),
        ("magic_items: [Ring of Protection from Fire]", 0),
    ],
)
def test_protection(derive, text, gain):
    you = derive(text)
    assert (you.armour_class.value, saves(you)[0]) == (9 - gain, 12 - gain)


def test_an_items_own_figure_replaces_only_that_one(derive):
    you = derive(f"magic_items: [{{name: {RING} +2, ac: 0, saves: {{Stone: 5}}}}]")
    assert (you.armour_class.value, saves(you)) == (9, [10, 11, 9, 13, 14])


def test_a_spell_called_shield_is_not_a_shield(derive):
    assert derive("armour: shield\nbuffs: Shield (AC +2)").armour_class.value == 6


def test_a_stated_figure_is_the_whole_of_it(derive, said):
    text = f"ac: 4\nmove: 9\narmour: chain\nmagic_items: [{RING}, Boots of Speed]"
    you = derive(text, ITEMS)
    assert (you.armour_class.value, you.move.value, saves(you)[0]) == (4, 9, 11)
    [warning] = said(text, ITEMS)
    assert warning.startswith("warning move: this is taken to include 'Boots of Speed'")
    assert warning.endswith("as 15")


def test_a_known_weapon_helps_only_itself_and_its_plus_counts_once(derive):
    you = derive("weapons: [Flame Tongue (sword +1), mace]", ITEMS)
    assert [(w.bonus.value, w.flat.value) for w in you.weapons] == [(2, 1), (1, 0)]
    assert saves(you)[3] == 13
    assert derive("weapons: [Flame Tongue (sword)]", ITEMS).weapons[0].bonus.value == 3


def test_weapons_and_armour_adjust_while_they_are_in_use(derive):
    arms = "weapons: [{name: sword, ac: 1, in_hand: %s}]\narmour: [{name: helm, int: 2, worn: %s}]"
    for state, figures in (("yes", (8, 12)), ("no", (9, 10))):
        you = derive(arms % (state, state))
        assert (you.armour_class.value, you.abilities[1].score) == figures


@pytest.mark.parametrize(
    ("weapon", "bonuses"),
    [("bow", [3, 1, 1]), ("short bow", [1, 1, 1]), ("missile", [3, 1, 3]), ("melee", [1, 3, 1])],
)
def test_an_adjustment_for_some_weapons(derive, weapon, bonuses):
    you = derive(f"weapons: [longbow, spear]\nbuffs: [{{name: Aim, hit: 2, weapon: {weapon}}}]")
    assert [line.bonus.value for line in you.weapons] == bonuses
    assert you.attack_bonus.value == 1


def test_a_buff_does_not_earn_experience_but_an_item_does(derive):
    assert derive("buffs: Strength +5").abilities[0].score == 15
    assert derive("buffs: Strength +5").classes[0].xp_percent == 0
    assert derive("gear: [{name: Belt, str: 5}]").classes[0].xp_percent == 10


def test_what_is_off_says_what_it_would_give(derive):
    buffs = "- Ward (AC +2, saves +1, off)\n- Haste: move +6, inactive\n- Grace (dex +5, off)"
    you = derive(f"magic_items: {RING}\nbuffs:\n{buffs}\n- {RING} (off)\n- Bless (+1 to hit)")
    assert [(one.active, one.gives, one.results) for one in you.switches] == [
        (False, "armour class 2 better, saves 1 better", "armour class 6; saves 10/11/12/13/14"),
        (False, "Move +6", "Move 18 (35 ft)"),
        (False, "Dexterity +5", "Dexterity 15, so +1 to hit with missiles and High band"),
        (False, "armour class and saves 1 better", "already counted"),
        (True, "+1 to hit", ""),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("magic_items: [Amulet +1]", "warning magic_items[1]: the +1 of 'Amulet' changes no"),
        ("magic_items: [Ring of Protecton]", f"did you mean '{RING}'"),
        ("magic_items: [Boots of Speed +2]", "per_plus"),
        ("magic_items: [Gloves (+2 damage)]", "`{name: Gloves, damage: 2}`"),
        ("armour: shield\ngear: [shield +1]", "the +1 of 'shield' changes no number here"),
        ("magic_items: [{name: Torc +1, ac: -1}]", "makes armour class worse"),
        ("magic_items: [{name: Belt, str: 18}]", "not the new score"),
        (f"magic_items: [{RING}, {RING}]", "magic_items[2]: 'Ring of Protection' is listed twice"),
        ("buffs: [Prayer]", "this changes no number"),
        ("buffs: [Luck (luck +1)]", "this changes no number"),
        ("buffs: [{name: Keen, damage: 1, weapon: swrod}]", "unknown weapon 'swrod'"),
        ("buffs: [{name: Ward, saves: {Wamds: 1}}]", "error buffs[1].saves: unknown saving throw"),
        ("buffs: [{name: Ward, attack: 99}]", "error buffs[1].attack: 99 is out of range"),
        ("abilities: {str: 9, int: 9, wis: 9, con: 9, dex: 9}\nbuffs: CHA +1", "no Charisma to"),
    ],
)
def test_what_does_nothing_is_reported(said, text, words):
    assert any(words in line for line in said(text, ITEMS))


def test_ordinary_gear_draws_no_warning(said):
    gear = "[torches - 6, lantern + 2 flasks, 'Attack: dog', Amulet +1 (not carried)]"
    magic = "[Fenlight +1, {name: Torc +1, saves: 1}, Potion (heals 1d6+1), Charm (+2 vs fear)]"
    text = f"gear: {gear}\nmagic_items: {magic}\nweapons: Fenlight (sword +1)"
    assert said(f"{text}\nbuffs: Invisible (until I attack)") == []


def test_the_new_fields_are_written_back_whole(character_file):
    text = (
        "hp: 4/7\nbank: 3 pp\nbuffs: ['Ward (saves +1, off)', Strength +2]\n"
        "weapons: [{name: sword, die: d8, saves: {stone: 1}}, bow (not carried)]\n"
        "gear: [tent (not carried), {name: Belt, str: 1, active: no}]"
    )
    one = load(character_file(text))
    again = Character.model_validate(one.character.as_typed(), context={"rules": one.rules})
    assert again == one.character
    assert (again.wounds.total, again.gear[0].carried, again.weapons[0].die) == (3, False, 8)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("gear: [Girdle (STR 18)]", "{name: Girdle, str: 8}"),
        ("gear: [Bracers AC 4]", "{name: Bracers, armour_class: 1}"),
        ("magic_items: [{name: Gloves, notes: Dexterity to 17}]", "{name: Gloves, dex: 7}"),
        ("gear: [Girdle (STR 10)]", ""),
        ("gear: [{name: Girdle (STR 18), str: 8}]", ""),
        ("gear: ['Girdle (STR 18, not carried)']", ""),
        ("gear: ['Jade dog (AC 5, HD 2)']", ""),
        ("gear: [Bracers AC 4]\narmour_class: 4", ""),
    ],
)
def test_an_item_that_states_a_score_or_an_armour_class_is_warned_of(said, typed, advice):
    assert [one.partition("as in `")[2][:-1] for one in said(typed)] == [advice] * bool(advice)
