"""`count: 2d4` is rolled from the encounter's seed, in both systems."""

import json

import pytest
from support import load, problems_of

from sheets.core.dice import Roll

# By 2d4 wolves from seed 5. A release must not change it.
ROLLED = 4


@pytest.fixture
def fight(write):
    def make(*foes, seed=0, system="what-price-glory"):
        listed = "".join(f"  - {foe}\n" for foe in foes)
        return write("f.yaml", f"system: {system}\nencounter: Den\nseed: {seed}\nfoes:\n{listed}")

    return make


def counts(path):
    return [member.count for member in load(path).encounter.members]


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_every_way_to_type_dice_rolls_the_same(fight, system):
    forms = ("{monster: wolf, count: 2d4}", "2d4 wolves", "wolf x2d4", "wolf: 2D4", "2-8 wolves")
    assert {counts(fight(form, seed=5, system=system))[0] for form in forms} == {ROLLED}


def test_the_number_follows_the_seed_and_no_other_entry(fight):
    assert {counts(fight("2d4 wolves", seed=n))[0] for n in range(60)} == set(range(2, 9))
    assert counts(fight("3d6 orcs", "wolf", "2d4 wolves", seed=5))[-1] == ROLLED
    assert len(set(counts(fight(*["1d100 wolves"] * 3)))) > 1


def test_show_gives_the_dice_and_the_number(fight, run):
    path = fight("2d4 wolves", seed=5)
    shown = json.loads(run(f"show {path} --json").stdout)
    assert shown["rolled"] == [{"name": "Wolf", "dice": "2d4", "count": ROLLED}]
    assert len(shown["combatants"]) == ROLLED
    assert f"Wolf 2d4 {ROLLED}" in " ".join(run(f"show {path}").stdout.split())


@pytest.mark.parametrize(
    ("typed", "roll"),
    [
        ("d6 + 1", Roll(1, 6, 1)),
        ("3-18", Roll(3, 6)),
        ("40–400", Roll(4, 10, times=10)),
        ("3d10x10", Roll(3, 10, times=10)),
        ("2 to 7", Roll(1, 6, 1)),
        ("7-2", None),
        ("2d", None),
    ],
)
def test_ranges_are_the_dice_that_listings_mean(typed, roll):
    assert Roll.parse(typed) == roll


@pytest.mark.parametrize(
    ("count", "words"),
    [("100d6", "can roll 100 to 600"), ("1d4-1", "can roll 0 to 3"), ("2d", "number or dice")],
)
def test_dice_that_could_pass_a_limit_are_refused_whatever_they_roll(fight, count, words):
    [problem] = problems_of(fight(f"{{monster: orc, count: {count}}}"))
    assert problem.field == "foes[1].count"
    assert words in problem.message


def test_rolled_numbers_count_towards_the_limit_of_a_fight(fight):
    [problem] = problems_of(fight(*["d6+400 orcs"] * 3))
    assert "1,000 combatants" in problem.message


def test_a_companion_s_number_is_not_rolled(write):
    path = write("c.yaml", "system: wpg\nname: Al\nclass: Cleric\ncompanions: [1d4 mules]\n")
    assert any("give their number" in problem.message for problem in problems_of(path))
