"""Monsters, classes and spells typed as other games print them are read, or the user is told."""

from pathlib import Path

import pytest
from support import load, problems_of

from sheets import api

TAMSA = Path(__file__).parents[2] / "data/glorantha/examples/tamsa.yaml"


@pytest.fixture
def monster(write):
    def read(fields):
        text = f"extends: what-price-glory\nbestiary:\n  Fen brute: {{hd: 3, ac: 6, {fields}}}"
        return load(write("rules.yaml", text)).rules.bestiary["Fen brute"]

    return read


@pytest.mark.parametrize(
    ("attacks", "damage", "meant"),
    [
        ("2 claws or 1 weapon", "1-3/1-3", "2 claws (1-3) or 1 weapon"),
        ("2 claws or 1 weapon", "1-3/1-3 or by weapon", "2 claws (1-3) or 1 weapon"),
        ("2 claws or sword", "1-3/1-8", "2 claws (1-3) or sword (1-8)"),
        ("claw/claw/bite or sword", "1d4/1d4/1d8", "2 claws (1d4)/bite (1d8) or sword"),
    ],
)
def test_each_roll_goes_to_its_own_attack(monster, attacks, damage, meant):
    def arms(foe):
        return [(w.type, w.count, w.damage_dice, w.in_hand) for w in foe.weapons]

    foe = monster(f"attacks: {attacks}, damage: {damage}")
    assert foe.weapons[0].damage_dice
    assert arms(foe) == arms(monster(f"attacks: {meant}"))
    assert ("by weapon" in foe.notes) == ("by weapon" in damage)


def test_a_printed_stat_line_is_read(monster):
    foe = monster(
        "att: 1 × bite (1d10), sv: D10 W11 P12 B13 S14 (6), regeneration: 2 hp per round, "
        "specials: [{name: Howl, uses: 3/day}]"
    )
    assert [weapon.name for weapon in foe.weapons] == ["bite"]
    assert (foe.saves, foe.regeneration, foe.specials[0].uses) == ((10, 11, 12, 13, 14), 2, 3)
    assert "(6)" in foe.notes


def skills(write, table):
    text = f"extends: what-price-glory\nclasses:\n  Cleric: {{skills: {{Listen: {table}}}}}"
    return write("rules.yaml", text)


def test_a_skill_may_be_given_for_spans_of_levels(write):
    rules = load(skills(write, "{1–2: 1-2, 3 to 6: 1-3, 7: 1-4, 9+: 1-5}")).rules
    assert rules.classes["Cleric"].skills["Listen"] == {1: "1-2", 3: "1-3", 7: "1-4", 9: "1-5"}


@pytest.mark.parametrize("table", ["{1-2: a, 5-6: b}", "{1-3: a, 3-6: b}", "{3: a, 3+: b}"])
def test_spans_with_a_gap_or_an_overlap_are_refused(write, table):
    [problem] = problems_of(skills(write, table))
    assert "gap or overlap" in problem.message


@pytest.mark.parametrize(
    ("spell", "warned"),
    [
        ("Bladesharp (4 pts.)", True),
        ("Bladesharp: 4 points", True),
        ("Protection II", True),
        ("Bladesharp 4", False),
        ("Bladesharp", False),
        ("Befuddle (2 pts.)", False),
    ],
)
def test_dots_that_are_not_read_get_a_warning(write, spell, warned):
    path = write("al.yaml", f"system: glorantha\nname: Al\nspirit_magic:\n  - {spell}")
    assert any("no rating that its dice" in one.message for one in problems_of(path)) == warned


def test_with_no_essence_a_generated_character_is_a_fair_new_one(write):
    rules = write("rules.yaml", "extends: glorantha\ncreation: {essence: 0}")
    hero = rules.with_name("hero.yaml")
    api.generate("glorantha", hero, rules=rules, seed=1)
    assert load(hero, rules).character.essence == 0
    assert [one for one in api.check(hero, new=True, rules=rules).problems if not one.warning] == []


def test_the_example_beginner_is_a_fair_new_character():
    assert [one for one in api.check(TAMSA, new=True).problems if not one.warning] == []
