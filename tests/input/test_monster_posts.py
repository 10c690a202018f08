from pathlib import Path

import pytest
from support import load

from sheets.load.pasted.stat_blocks import load_stat_blocks
from sheets.load.rulesets import load_rules
from sheets.systems.what_price_glory.rules.combatant import from_foe

RULES = load_rules("what-price-glory")
FIGURES = "AC 6, HD 2, Atk bite (1d6), Move 9"


def read(text):
    batch = load_stat_blocks(text, Path("post.txt"), rules=RULES)
    [fight] = batch.items
    [member] = fight.encounter.members
    return member.who, batch.problems


def doubted(problems):
    return [problem.field for problem in problems]


@pytest.mark.parametrize(
    "title",
    [
        "Bog Hag - A New Creature For Basic Fantasy",
        "New monster for my B/X game: Bog Hag",
        "Monster Monday: Bog Hag",
        "[OSE] Bog Hag",
        "B is for Bog Hag",
        "Bog Hag\nPosted on May 3 by Alpha",
        "Bog Hag (Labyrinth Lord)",
        "Some monsters for your campaign\n\nBog Hag",
    ],
)
def test_the_name_is_found_in_a_post_s_title(title):
    foe, problems = read(f"{title}\n{FIGURES}")
    assert (foe.name, problems) == ("Bog Hag", [])


@pytest.mark.parametrize("title", ["Bog Hag - Dice and Ditches", "Another swamp horror"])
def test_a_title_that_cannot_be_cleaned_is_doubted(title):
    assert doubted(read(f"{title}\n{FIGURES}")[1]) == ["name"]


@pytest.mark.parametrize(
    ("stated", "used"),
    [("15 (11)", 5), ("16 (13)", 3), ("15", 4), ("15, Sv F2", 5), ("10", 9), ("15 (hide)", 4)],
)
def test_a_class_above_no_armour_is_never_descending(stated, used):
    foe, [problem] = read(f"Newt: HD 2, AC {stated}")
    assert foe.armour_class == used
    assert f"so {used} is used" in problem.message


@pytest.mark.parametrize(
    ("text", "move", "others"),
    [
        ("AC 15 (11), Mv 20' Unarmored 40'", 6, ""),
        ("AC 13\nMovement: 10' Fly 50'\nSave As: Fighter: 1", 3, "flying 15"),
        ("AC 6, Move 60 feet per round", 18, ""),
        ("AC 6, MV 90' (30') /\n120' (40') swim, ML 8", 9, "swimming 12"),
        ("AC 6\nMove: 90' (30')\nFly: 180' (60')", 9, "flying 18"),
    ],
)
def test_moves(text, move, others):
    foe, problems = read(f"Newt\nHD 2, {text}")
    assert (foe.move, foe.other_moves) == (move, others)
    assert set(doubted(problems)) <= {"move", "armour_class"}


@pytest.mark.parametrize(
    ("attacks", "lines"),
    [
        ("Attacks: +3, mace (1d8)", [("mace", 1, "1d8")]),
        ("Atk bite (1d4), +2 to hit", [("bite", 1, "1d4")]),
        ("Atk 2 arrows (1d8)", [("bow", 2, "1d8")]),
        ("Atk 1 quarrel (1d8)", [("crossbow", 1, "1d8")]),
        ("Att 2×claw (1d4), 1×bite (1d8)", [("claw", 2, "1d4"), ("bite", 1, "1d8")]),
        ("Atk boulder (2d8)", [("boulder", 1, "2d8")]),
        ("Att 1 × bite (2 hp)", [("bite", 1, "2")]),
        ("Atk 2 claws, bite; Dmg 1 point/1 point/1-4", [("claw", 2, "1"), ("bite", 1, "1d4")]),
        ("Att 2 × claw (1d4), 1 ×\nbite (1d8)", [("claw", 2, "1d4"), ("bite", 1, "1d8")]),
        ("Atk bite (1d4)\nMove: 90 feet Morale: 9", [("bite", 1, "1d4")]),
    ],
)
def test_attacks(attacks, lines):
    foe, problems = read(f"Newt\nAC 6, HD 2, {attacks}")
    made = [(line.name, line.attacks, line.damage) for line in from_foe(foe, RULES.rules).weapons]
    assert ([(name.split()[0], *rest) for name, *rest in made], problems) == (lines, [])


def test_a_bare_number_is_flat_damage_with_a_doubt(run):
    result = run("import -", "Gnat: AC 6, HD 1, #AT 1, Dmg 1")
    assert "taken as a flat 1 point" in result.stderr
    assert load("output/gnat.yaml").encounter.members[0].who.damage_dice == "1 point"
    assert run("show output/gnat.yaml").exit_code == 0


def test_a_plus_before_a_weapon_is_not_a_count():
    foe, problems = read("Newt: AC 6, HD 2, Attack: +3 mace 1d6+1")
    assert (foe.weapons[0].count, foe.weapons[0].magic, len(problems)) == (1, 0, 1)


def test_a_plus_on_a_natural_attack_is_not_magic():
    foe, problems = read("Newt: AC 6, HD 2, Atk bite +3 (1d6)")
    assert (foe.weapons[0].magic, doubted(problems)) == (0, ["weapons"])


@pytest.mark.parametrize(
    ("attacks", "names"),
    [
        ("1 × weapon (1d8)", ["weapon"]),
        ("1 × weapon (1d8 or by weapon)", ["weapon"]),
        ("weapon (1d8) or 2 arrows (1d8)", ["weapon", "bow"]),
    ],
)
def test_a_typed_foe_may_have_any_weapon(write, attacks, names):
    foe = f"{{name: Newt, hd: 1, ac: 6, attacks: {attacks}}}"
    fight = load(write("f.yaml", f"system: wpg\nencounter: Weir\nfoes: [{foe}]"))
    weapons = fight.encounter.members[0].who.weapons
    assert [(one.name, one.damage_dice) for one in weapons] == [(name, "1d8") for name in names]


def test_scores_with_hit_dice_and_no_class_are_a_foe():
    scores = "Str 12; Dex 9; Con 9; Int 9; Wis 10; Cha 10"
    foe, problems = read(f"Porter\nAC 9; HD 1 (3 hp); {scores}")
    assert (foe.hit_points, doubted(problems)) == ((3,), ["hit_dice"])
    thief = load_stat_blocks(f"Wil, Thief 1\nAC 9; HD 1; {scores}", Path("post.txt"))
    assert (thief.items, "class" in doubted(thief.problems)) == ([], True)


@pytest.mark.parametrize(
    ("power", "warnings"),
    [
        ("Venom: The victim sleeps for 2d4 turns, damage 1d6 on waking.", 0),
        ("It surprises on a roll of 1-4.", 0),
        ("Leader: One in six is a chief with 4 HD and a hat.", 1),
        ("Shell: When curled up it has AC 2.", 1),
        ("Spit 2d6", 1),
        ("Usual attacks each round: 3", 1),
    ],
)
def test_a_power_is_a_note_unless_it_has_one_of_the_foe_s_figures(power, warnings):
    foe, problems = read(f"Newt\n{FIGURES}\n{power}")
    assert (foe.notes, foe.armour_class, len(problems)) == (power, 6, warnings)


@pytest.mark.parametrize(
    ("file", "name"),
    [("07.txt", "Newt and Eel"), ("standard input", "Newt and Eel"), ("weir.txt", "Weir")],
)
def test_an_encounter_is_named_after_its_foes_if_the_file_s_name_says_nothing(file, name):
    [fight] = load_stat_blocks(f"Newt: {FIGURES}\nEel: {FIGURES}", Path(file)).items
    assert fight.name == name
