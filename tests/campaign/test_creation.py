"""Finishing a character from what a player has, and holding one to the creation rules."""

import pytest
from support import CASES, load

from sheets import api


def made(system="wpg", **choices):
    return [one.character for one in api.load(api.Source(made_file(system, **choices), beside="."))]


def made_file(system, **choices):
    return api.generate(system, api.InMemory("new.yaml"), **choices).content


def test_a_players_name_race_and_scores_are_kept():
    [hild] = made(name="Hild", race="Dwarf", scores="Strength 16, con 15")
    assert (hild.name, hild.race, hild.abilities.str, hild.abilities.con) == (
        "Hild",
        "dwarf",
        16,
        15,
    )
    assert None not in dict(hild.abilities).values()


@pytest.mark.parametrize(
    ("scores", "suited"), [("9 16 10 9 9 9", "Magic-User"), ("9/10/16/9/9/9", "Cleric")]
)
def test_the_class_suits_the_scores(scores, suited):
    assert made(scores=scores)[0].classes == (suited,)


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"scores": "16 9 10"}, "six numbers in the order STR, INT, WIS, CON, DEX, CHA"),
        ({"scores": "STR 16, Strength 9"}, "name each once"),
        ({"scores": "STR 19"}, "STR 19 is out of range"),
        ({"race": "dwraf"}, "did you mean 'dwarf'"),
        ({"race": "dwarf", "kind": "cleric"}, "allows Fighting-Man"),
        ({"race": "dwarf", "kind": "elf"}, "give the race once"),
        ({"name": "Hild", "count": 2}, "for one character"),
    ],
)
def test_what_cannot_be_kept_is_refused(choices, words):
    with pytest.raises(api.SheetsError, match=words):
        made(**choices)


def test_the_generator_keeps_to_a_classs_arms_and_hit_die(write):
    rules = write(
        "rules.yaml",
        "extends: wpg\nclasses:\n  Scout: {like: Fighting-Man, hit_die: 2, "
        "allowed_armour: [leather], allowed_weapons: [dagger, sling]}",
    )
    scouts = made(str(rules), kind="Scout", level=8, count=20)
    assert {one.type or one.name for scout in scouts for one in scout.weapons} <= {
        "dagger",
        "sling",
    }
    assert {one.name for scout in scouts for one in scout.armour} <= {"leather", "helmet"}
    assert max(scout.hit_points for scout in scouts) <= 8 + 7 * 2 + 1


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_starters_and_generated_characters_are_legal_new_ones(system, tmp_path):
    api.new(system, tmp_path / "starter.yaml")
    api.generate(system, tmp_path / "made.yaml", count=30)
    assert api.check(tmp_path, new=True).problems == []


def test_only_check_new_refuses_a_veteran():
    brenna = CASES / "campaign" / "brenna.yaml"
    assert load(brenna).warnings == ()
    fields = [str(problem.field) for problem in api.check(brenna, new=True).problems]
    assert fields == ["level", "xp", "weapons[2]", "magic_items[1]", "magic_items[2]", "money"]


def test_a_new_character_cannot_own_more_than_the_best_roll_buys(write):
    scores = "abilities: STR 9, INT 9, WIS 9, CON 9, DEX 9, CHA 9"
    text = (
        f"system: wpg\nname: Hild\nclass: Cleric\n{scores}\narmour: plate\nweapons: mace\nmoney: "
    )
    assert api.check(write("fair.yaml", f"{text}125"), new=True).ok
    [problem] = api.check(write("rich.yaml", f"{text}126"), new=True).problems
    assert "at least 55 gp, and 126 gp in coin, is more than the best starting roll, 180" in str(
        problem
    )
