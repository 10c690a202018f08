"""Characters from the generator and from pasted text."""

from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support import load

from sheets.load.rulesets import load_rules
from sheets.systems.what_price_glory import SYSTEM


@pytest.mark.parametrize("kind", ["Fighting-Man", "Cleric", "Magic-User"])
def test_generated_characters_load_whole_and_without_warnings(write, rules, kind):
    for level in range(1, 21):
        fields = SYSTEM.generate(rules, Random(level), kind, level)
        loaded = load(write("made.yaml", yaml.safe_dump(fields)))
        assert (loaded.warnings, loaded.character.as_typed()) == ((), fields)
        assert loaded.character.levels == {kind: level}
        derived = SYSTEM.derive(loaded.character, rules)
        assert derived.move.value >= 6
        assert all(slot.name for row in derived.spells.rows if row.count for slot in row.slots)


def test_names_vary_and_seeds_repeat(rules):
    made = [SYSTEM.generate(rules, Random(seed), "fighter", 1) for seed in range(300)]
    assert len({fields["name"] for fields in made}) > 280
    assert {fields["race"] for fields in made} == set(rules.races)
    assert made[7] == SYSTEM.generate(rules, Random(7), "fighter", 1)
    assert set(SYSTEM.kinds(rules)[:3]) == set(rules.classes)


def test_a_race_as_the_kind(rules):
    assert SYSTEM.generate(rules, Random(0), "elf", 6)["level"] == "4/6"
    for kind, level in [("dwarf fighter", 7), ("thief", 1), ("Cleric", 21), ("dwarf cleric", 1)]:
        with pytest.raises(ValueError, match=": "):
            SYSTEM.generate(rules, Random(0), kind, level)


def test_a_class_from_house_rules_is_generated(house, write):
    thief = "{prime_requisite: dex, vit: 5, attack_step: 4, saves: {1: 9/9/9/9/9}, levels: {1: {}}}"
    path = house(f"classes: {{Thief: {thief}}}")
    fields = SYSTEM.generate(load_rules(path).rules, Random(0), "thief", 5)
    assert load(write("made.yaml", yaml.safe_dump(fields)), path).character.levels == {"Thief": 5}


PASTE = """\
Zarn the Grey
Magic-User 4, HP 10, AC 9, STR 16 INT 12 WIS 9 CON 11 DEX 14 CHA 8
Spells: Sleep, Charm Person, Knock
Equipment: dagger +1, rope, 1,200 gp
Afraid of geese, and of the level 9 Cleric who keeps them.

**Hild** (5th-level dwarf Fighter): S17 I9 W10 D12 C15 Ch7; 31 hp; AC 2 (plate & shield); Lawful

Name: Ysolde
Race: Elf
Class: Fighter 3/Magic User 4
Hit Points: 16
Armor Class: 5
XP: 11,800
Weapons:
- Longbow
- vorpal spoon
Bran, C2, VIT 5, FHP 4, mace
"""


def test_several_blocks_in_one_paste(rules, write):
    blocks = SYSTEM.read_stat_blocks(PASTE, rules)
    files = [
        write(f"{i}.yaml", yaml.safe_dump({"system": "wpg"} | b.fields))
        for i, b in enumerate(blocks)
    ]
    zarn, hild, ysolde, bran = (load(file).character for file in files)
    assert (zarn.name, zarn.levels, zarn.hit_points) == ("Zarn the Grey", {"Magic-User": 4}, 10)
    assert [score for _, score in zarn.abilities] == [16, 12, 9, 11, 14, 8]
    assert (zarn.weapons[0].magic, zarn.gear[0].name, zarn.money.gp) == (1, "rope", 1200)
    assert (hild.name, hild.race, hild.levels) == ("Hild", "dwarf", {"Fighting-Man": 5})
    assert (hild.abilities.con, hild.hit_points, hild.alignment) == (15, 31, "Lawful")
    assert [piece.name for piece in hild.armour] == ["plate mail", "shield"]
    assert (ysolde.name, ysolde.level, ysolde.armour_class) == ("Ysolde", (3, 4), 5)
    assert (bran.name, bran.levels, bran.hit_points) == ("Bran", {"Cleric": 2}, 9)
    assert [block.leftovers for block in blocks] == [
        ["Afraid of geese, and of the level 9 Cleric who keeps them."],
        [],
        ["vorpal spoon"],
        [],
    ]


def test_a_second_value_is_left_over(rules):
    [block] = SYSTEM.read_stat_blocks("Pike, C2, HP 8, HP 9, THAC0 19, MV 120, horn", rules)
    assert block.fields["name"] == "Pike"
    assert block.fields["hit_points"] == "8"
    assert sorted(block.leftovers) == ["HP 9", "MV 120", "THAC0 19", "horn"]


def test_the_system_is_recognised():
    assert SYSTEM.recognise("Magic-User 4, HP 10, AC 9, STR 16 INT 12") == 3
    assert SYSTEM.recognise("Physical : Strength 4, Dexterity 3,Stamina 4; Accuracy 2") == 0


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*PASTE.split(" "), "\n", "(", ")", "-", "9" * 20]), max_size=30))
def test_no_paste_crashes_or_loses_a_strange_word(words):
    text = " ".join([*words, "xyzzy"])
    blocks = SYSTEM.read_stat_blocks(text, load_rules("what-price-glory").rules)
    assert "xyzzy" in str(blocks)
