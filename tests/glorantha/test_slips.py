"""Forms that could be misread, and the advice for those that cannot be read."""

import re

import pytest
from support import load, problems_of

from sheets.load.yaml.write import to_yaml
from sheets.systems.glorantha import SYSTEM


@pytest.mark.parametrize(
    ("typed", "name", "rating"),
    [
        *(
            (typed, "dagger ×3", 1)
            for typed in (
                *("dagger x3", "Dagger X 3", "dagger×3", "dagger (x3)", "3x dagger", "3 daggers"),
                *("3 x daggers", "dagger (old) x3", "{name: dagger, qty: 3}", "{name: dagger x3}"),
            )
        ),
        *(
            (typed, "javelin ×3", 2)
            for typed in ("2pt javelin x3", "3 2pt javelins", "3 javelins (2pt)", "javelin 2 x3")
        ),
        ("2 knives", "knife ×2", 1),
        ("2 hand axes", "hand axe ×2", 2),
        ("sword +1 x2", "sword +1 ×2", 3),
        ("1 sword", "sword", 3),
        ("sword (3)", "sword", 3),
        ("sword (damage x2)", "sword", 3),
        ("dagger (3pt)", "dagger", 3),
        ("5pt 2 handed flail", "2 handed flail", 5),
        ("claws 2", "claws", 2),
    ],
)
def test_a_count_is_not_a_rating(harmast_file, write, typed, name, rating):
    one = load(harmast_file(f"weapons: [{typed}]"))
    line = SYSTEM.derive(one.character, one.rules).weapons[0]
    name, _, count = name.partition(" ×")
    assert (line.name, line.rating) == (name, rating)
    assert re.findall(r"(\d+) carried", line.notes) == list(count)
    again = load(write("again.yaml", to_yaml([one.character.as_typed()])))
    assert again.character == one.character


def test_each_stowed_weapon_hinders_where_the_rules_say_so(harmast):
    rules = "equipment: {stowed_weapons_hinder: true}"
    arms = "armour: none\nshield: none\nweapons: "
    counted, listed = (harmast(arms + w, rules) for w in ("pike x2", "[pike, pike]"))
    assert counted.pools["dodge"].value == listed.pools["dodge"].value == 3
    assert harmast(arms + "pike x2").pools["dodge"].value == 4


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ("weapons: [dagger (3)]", "write '3pt dagger' or 'dagger x3'"),
        ("weapons: [javelin (2)]", "write '2pt javelin' or 'javelin x2'"),
        ("weapons: [sling (20)]", "a rating or how many"),
        ("weapons: [daggers 3]", "a rating or how many"),
        ("weapons: [2 sling]", "write '2pt sling' or 'sling x2'"),
        ("weapons: [dart x2]", "write '2pt dart', with x2 after it"),
        ("weapons: [dagger x0]", "from 1 to 99"),
        ("shield: buckler x2", "only one shield counts"),
        ("weapons: [spear]", "use one of short spear (2), long spear (3); or"),
        ("weapons: [axe]", "hand axe (2), battle axe (4), great axe (5), pole axe (5); or"),
        ("weapons: [bronze sword]", "write '3pt bronze sword'"),
        ("weapons: [iron great sword]", "write '5pt iron great sword'"),
        ("weapons: [2-handed sword]", "write '5pt 2-handed sword'"),
        ("weapons: [batle axe]", "did you mean 'battle axe'?"),
        ("armour: bronze scale", "light scale (3), heavy scale (4)"),
        ("shield: yes", "say which shield: use one of buckler (1)"),
        ("shield: yes", "as in '2pt shield'"),
    ],
)
def test_advice(harmast_file, changes, said):
    [problem] = problems_of(harmast_file(changes))
    assert not problem.warning
    assert said in problem.message


def test_a_spell_taken_twice_has_no_rating(harmast):
    [spell] = harmast("spirit_magic: [Heal x2]").spirit_magic
    assert (spell.name, spell.rating) == ("Heal x2", None)


@pytest.mark.parametrize(
    "typed",
    ["Strength +2", "+2 Str", "strength+2", "{Strength: '+2'}", "Might (melee +2, damage +2)"],
)
def test_a_buff_may_be_only_its_effect(harmast, harmast_file, typed):
    assert problems_of(harmast_file(f"buffs: [{typed}]")) == []
    pools = harmast(f"buffs: [{typed}]").pools
    assert (pools["melee"].value, pools["damage"].value) == (10, 8)


@pytest.mark.parametrize("typed", ["Bladesharp +2", "Bladesharp (+2)"])
def test_a_buff_with_dice_and_no_pool_is_reported(harmast_file, typed):
    [problem] = problems_of(harmast_file(f"buffs: [{typed}]"))
    assert "adds no dice" in problem.message


def test_pasted_coins_go_to_money(rules):
    text = "Harrek\nPhysical: Strength 5\nEquipment: rope, 30 lunars, lunar map\nMoney: 2 wheels"
    [block] = SYSTEM.read_stat_blocks(text, rules)
    assert block.fields["money"] == "30 lunars, 2 wheels"
    assert (block.fields["equipment"], block.leftovers) == (["rope", "lunar map"], [])
