import pytest
from support import load, problems_of

from sheets.load.documents import SPREADSHEET_SUFFIXES

HEAD = "system: what-price-glory\nencounter: Fight\n"


@pytest.fixture
def fight(here, write):
    return lambda text: write("fight.yaml", HEAD + text)


def names(path):
    return [one.name for one in load(path).encounter.combatants()]


@pytest.mark.parametrize(
    "foes",
    [
        "[2 orcs, wolf]",
        "[Orc x2, 1 × Wolf]",
        "2 orcs, 1 wolves",
        "{orc: 2, wolf: }",
        "[{orc: {count: 2}}, {name: Wolf}]",
        "[{monster: orc, Number: '2'}, null, {like: wolf}]",
    ],
)
def test_ways_to_name_bestiary_foes(fight, foes):
    assert names(fight(f"foes: {foes}")) == ["Orc 1", "Orc 2", "Wolf"]


def test_fields_override_the_bestiary(fight):
    [member] = load(fight("foes: {monster: bandit, name: Chief, AC: 3}")).encounter.members
    assert (member.who.name, member.who.armour_class, member.who.move) == ("Chief", 3, 12)


def test_a_side_takes_files_spreadsheets_and_whole_characters(fight, write):
    write("more.csv", "Name,Class\nAda,Cleric\nBo,Fighter\n")
    path = fight("party: [brenna.yaml x2, more.csv, {name: Cy, class: Cleric, str: 9}]")
    assert names(path) == ["Brenna of the Fens 1", "Brenna of the Fens 2", "Ada", "Bo", "Cy"]


def test_an_encounter_follows_its_characters_house_rules(fight, write, here):
    write("own.yaml", (here / "brenna.yaml").read_text() + "rules: house-rules.yaml")
    assert load(fight("party: [own.yaml, cuthbert.yaml]")).rules.name == "Eel Crossing house rules"


def test_every_entrys_problem_is_reported(fight):
    text = """\
sead: 3
party:
  - brena.yaml
  - harmast.yaml
  - fight.yaml
foes:
  - zombi
  - {monster: orc, count: 0}
  - {monster: orc, leader: yes}
  - {monster: wolf, leader: yes}
  - {name: Thing, hit_dice: 1, armour_class: 5, move: 6, colour: red}
"""
    problems = [str(problem) for problem in problems_of(fight(text))]
    expected = [
        "fight.yaml:3: error: sead: unknown field 'sead': did you mean 'seed'?",
        "fight.yaml:5: error: party[1]: ",
        "harmast.yaml:1: error: system: this is for WOD:Glorantha",
        "this encounter cannot be used here",
        "fight.yaml:9: error: foes[1]: unknown monster 'zombi': did you mean 'zombie'?",
        "fight.yaml:10: error: foes[2].count: 0 is out of range",
        "fight.yaml:12: error: foes[4].leader: this side already has a leader",
        "fight.yaml:13: error: foes[5].colour: unknown field",
    ]
    for problem, words in zip(problems, expected, strict=True):
        assert words in problem


def test_an_empty_fight_is_refused(fight):
    assert "nobody is in this fight" in problems_of(fight("foes: []"))[0].message


@pytest.mark.parametrize("suffix", SPREADSHEET_SUFFIXES)
def test_any_spreadsheet_that_loads_alone_may_be_named_in_a_side(fight, write, suffix):
    write(f"more{suffix}", "Name,Class\nAda,Cleric\n")  # read by its content
    assert names(fight(f"party: [more{suffix}]")) == ["Ada"]
