"""Forms from old listings and other games' sheets: each is read rightly, or the user is told."""

import pickle
from random import Random

import pytest
import yaml
from support import load, problems_of

from sheets.load.rulesets import load_rules
from sheets.systems.what_price_glory import SYSTEM
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.rules.combat import attacks


@pytest.fixture
def foe(write):
    text = "system: wpg\nencounter: Test\nfoes:\n- {{name: Cat, ac: 5, {}}}"
    return lambda fields: write("fight.yaml", text.format(fields))


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("2-12", "2d6"),
        ("1-3", "1d3"),
        ("1–8", "1d8"),
        ("2-7", "1d6+1"),
        ("2-8", "2d4"),
        ("3-18", "3d6"),
        ("2-4", "1d3+1"),
        ("4-14", "2d6+2"),
        ("1 to 6", "1d6"),
        ("1d6-2", "1d6−2"),
    ],
)
def test_damage_as_a_range(rules, typed, dice):
    for fields in (
        {"damage": typed},
        {"weapons": f"bite {typed}"},
        {"weapons": f"bite ({typed})"},
        {"weapons": {"name": "bite", "damage": typed}},
    ):
        monster = Foe.model_validate({"hd": "1-1", "ac": 5, **fields}, context={"rules": rules})
        assert [line.damage for line in attacks.monster_lines(monster, rules)] == [dice]
        assert monster.hit_dice == "1-1"


@pytest.mark.parametrize(
    ("fields", "words", "warning"),
    [
        ("hd: 2, damage: 1-7", "no usual dice roll 1 to 7", False),
        ("hd: 2, treasure: C", "'treasure': put it in `notes`", False),
        ("hd: 1-4", "range of hit points", True),
        ("hd: 2, weapons: [claw (2)]", "`claw x2`", True),
    ],
)
def test_a_foes_faults(foe, fields, words, warning):
    [problem] = problems_of(foe(fields))
    assert (words in problem.message, problem.warning) == (True, warning)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("weapons: mace (+1 damage)", "weapons: {name: mace, damage: 1}"),
        ("weapons: [mace (+1 to hit and damage)]", "weapons: {name: mace, attack: 1, damage: 1}"),
        ("weapons: mace, +1 to hit, −1 dmg", "weapons: {name: mace, attack: 1, damage: -1}"),
        ("weapons: sword +1, +3 vs trolls", "weapons: {name: sword +1, notes: +3 vs trolls}"),
        ("weapons: [sword +1, +3 vs trolls, bow]", "weapons: [sword +1 (+3 vs trolls), bow]"),
        ("weapons:\n- sword +1, +3 vs trolls\n- bow", "weapons: [sword +1 (+3 vs trolls), bow]"),
        (
            "weapons: Fen (sword +1), +3 vs orcs",
            "weapons: {name: Fen, type: sword +1, notes: +3 vs orcs}",
        ),
        ("weapons: sword and dagger", "weapons: [sword, dagger]"),
        ("weapons: Salt and Woe (sword)", "weapons: {name: Salt and Woe, type: sword}"),
        ("armour: [plate and shield +1]", "armour: [plate, shield +1]"),
        ("level: 3rd\nhp: 15", "level: 3\nhp: 15"),
        ("class: 3rd-level Cleric\nhp: 15", "class: Cleric 3\nlevel: 3rd level\nhp: 15"),
        ("hp: 12/15", "hp: 15\nwounds: 3"),
    ],
)
def test_loose_forms(character_file, write, typed, clean):
    character = load(character_file(typed)).character
    assert (
        character == load(character_file(clean)).character == pickle.loads(pickle.dumps(character))
    )
    assert load(write("again.yaml", yaml.safe_dump(character.as_typed()))).character == character


@pytest.mark.parametrize(
    ("text", "words", "warning"),
    [
        ("equipment: [rope, chain mail, shield]", "`armour`: move 'chain mail', 'shield'", True),
        ("gear: [sword]", "only under `weapons`", True),
        ("armour: leather\nmagic_items: [shield +1]", "move 'shield +1'", True),
        ("weapons: dagger\nmagic_items: [sword +2]", "move 'sword +2'", True),
        ("weapons: sword and shield", "list it under `armour`", True),
        ("weapons: sword +1 (+1 damage)", "`damage: 1`", True),
        ("weapons: sword (1d8)", "only a note", True),
        ("level: 3\nhp: 15/12", "maximum of 15", True),
        ("armour: wooden shield (leather)", "whole suit", True),
        ("armour: leather, wooden shield +1", "`wooden shield (shield +1)`", False),
        ("armour: leather shield", "`leather shield (shield)`", False),
        ("armour: buckler", "`NAME (shield)`", False),
        ("weapons: bastard sword", "`bastard sword (sword)`", False),
        ("weapons:\n- bow\n- sword and shield", "a line of its own", False),
        ("class: Thief", "house rules", False),
        ("deity: Thor", "put it in `notes`", False),
    ],
)
def test_a_characters_faults(problems, text, words, warning):
    [problem] = problems(text)
    assert words in problem.message
    assert problem.warning == warning


def test_spares_draw_no_warning(problems):
    assert not problems(
        "armour: plate, shield\nweapons: mace, shield\ngear: leather, shield, dagger"
    )
    assert not problems("gear: hunting horn, horn, helmet")


@pytest.mark.parametrize(
    ("armour", "armour_class"),
    [("robes", 9), ("Robe +1", 8), ("leather, wooden shield (shield)", 6)],
)
def test_clothes_and_named_shields(derive, armour, armour_class):
    assert derive(f"armour: {armour}").armour_class.value == armour_class


@pytest.mark.parametrize(
    "text",
    [
        "STR: 9\nINT: 9\nDexterity: 25",
        "STR: 9\ngold: 3\nsilver: lots",
        "stats: STR 9\nINT: 9\nDEX: 25",
    ],
)
def test_an_error_in_a_top_level_key_points_at_its_own_line(problems, text):
    assert [problem.place.line for problem in problems(text, without=["abilities"])] == [3]


def test_a_pasted_figure_is_kept_only_if_it_differs(rules):
    text = "Mira, Cleric 4\nHP: 14/18 AC: {} MV {}\nArmor: chain mail, shield"
    [same], [other] = (SYSTEM.read_stat_blocks(text.format(*n), rules) for n in ((4, 12), (3, 6)))
    assert (same.leftovers, same.fields["hit_points"]) == ([], "14/18")
    assert not same.fields.keys() & {"armour_class", "move"}
    assert (other.fields["armour_class"], other.fields["move"]) == ("3", "6")


def test_a_class_like_another(house):
    druid = "{like: priest, vit: 5, spells: {Light: null}, levels: {1: {title: Aspirant}}}"
    rules = load_rules(house(f"classes: {{Druid: {druid}, Ovate: {{like: Druid}}}}")).rules
    druid, cleric = rules.classes["Druid"], rules.classes["Cleric"]
    assert (druid.vit, druid.also, druid.saves, druid.kit) == (5, (), cleric.saves, cleric.kit)
    assert (druid.levels[1].title, druid.levels[1].hit_dice) == ("Aspirant", "1")
    assert cleric.spells.keys() - druid.spells.keys() == {"Light"}
    assert rules.classes["Ovate"].levels == druid.levels


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (
            "{prime_requisite: dex}",
            ["`vit: 6`", "`attack_step: 4`", "`saves: {1: [", "`levels: {1: {"],
        ),
        (
            "{like: Cleric, attack_step: slow, saves: [9], levels: 9}",
            ["step: 4`", "`saves: {", "`levels: {"],
        ),
        ("{like: Clerc}", ["did you mean 'Cleric'"]),
        ("{like: Thief}", ["unknown class 'Thief'"]),
    ],
)
def test_errors_in_a_class_show_its_shape(house, entry, words):
    said = str([problem.message for problem in problems_of(house(f"classes: {{Thief: {entry}}}"))])
    assert [word for word in words if word not in said] == []


def test_a_class_with_no_kit_gets_a_real_weapon(house):
    rules = load_rules(house("classes: {Thief: {like: Cleric, kit: null}}")).rules
    made = (SYSTEM.generate(rules, Random(seed), "thief", 1) for seed in range(60))
    usual = {"dagger", "spear", "sword", "hand axe", "hammer", "mace", "staff"}
    assert {fields["weapons"][0] for fields in made} == usual
