"""The creation dots, `check --new`, and completing a character from a player's own fields."""

from random import Random

import pytest
import yaml
from support import CASES, ROOT, load

from sheets.load.rulesets import load_rules
from sheets.load.yaml.write import to_yaml
from sheets.systems.glorantha import SYSTEM

STARTER = ROOT / "data/glorantha/starters/character.yaml"
SALT_ROAD = ROOT / "data/glorantha/campaign/salt-road-rules.yaml"


@pytest.fixture
def starter(write, house):
    def changed(changes, rules=""):
        fields = yaml.safe_load(STARTER.read_text("utf-8")) | (yaml.safe_load(changes) or {})
        return load(write("new.yaml", yaml.safe_dump(fields)), house(rules) if rules else None)

    return changed


def findings(one):
    return list(SYSTEM.check_new(one.character, one.rules))


def creation(one):
    return SYSTEM.derive(one.character, one.rules).details().data["creation"]


def test_harmasts_dots():
    counted = creation(load(CASES / "campaign/harmast.yaml"))
    spent = {
        name: (row["spent"], row["left"], row["extra"]) for name, row in counted["dots"].items()
    }
    assert [spent[name] for name in ("Physical", "Mental", "Social")] == [
        *((6, 1, 0), (4, 1, 0), (2, 1, 0))
    ]
    # Melee 5 is three dots of the allowance, and two that take freebie points.
    assert [spent[name] for name in ("Talents", "Skills", "Knowledges")] == [
        *((7, 6, 0), (5, 4, 2), (1, 6, 0))
    ]
    assert (spent["Runes"], spent["Spirit magic"]) == ((5, 0, 0), (2, 5, 0))
    assert counted["freebie_points"] == {"allowed": 15, "spent": 4, "left": 11}


def test_the_starter_spends_everything(starter):
    one = starter("")
    assert (findings(one), creation(one)["freebie_points"]["left"]) == ([], 0)


def test_abilities_of_ones_own_use_up_what_is_left(starter):
    dots = creation(starter("abilities: {melee: 3, juggling: 4}"))["dots"]
    assert (dots["Skills"]["left"] + dots["Talents"]["left"], dots["Other abilities"]["extra"]) == (
        *(16, 1),
    )


@pytest.mark.parametrize(
    ("changes", "rules", "warning", "said"),
    [
        ("runes: {air: 3, movement: 2}", "", False, "no rune is above Essence"),
        ("runes: {death: 2, truth: 2, man: 1}", "", False, "must be an element"),
        ("virtues: {courage: 5, conscience: 3}", "", False, "1 dot over the 7"),
        ("essence: 3", "creation: {freebie_points: 16}", True, "a price that we do not know"),
        ("essence: 3", "creation: {freebie_costs: {essence: 7}}", False, "cost 22 freebie points"),
        ("", "creation: {freebie_costs: {ability: 3}}", False, "remove dots to save 5"),
        ("", "creation: {freebie_points: 20}", True, "5 of the 20 freebie points"),
        ("backgrounds: {herds: 4}", "", True, "add 3 more"),
        ("", "races: {Human: {highest: 3}}", False, "over the racial maximum"),
        ("race: Duck", "traits: {human_best: 3}", True, "over the human maximum"),
    ],
)
def test_the_creation_rules(starter, changes, rules, warning, said):
    one = starter(changes, rules)
    assert one.warnings == ()  # only `check --new` minds
    assert {(f.warning, said in f.message) for f in findings(one)} == {(warning, True)}


@pytest.mark.parametrize("source", ["glorantha", SALT_ROAD], ids=["built in", "house"])
@pytest.mark.parametrize(
    "given",
    [
        {},
        {"name": "Ana", "race": "Dark troll", "cult": "Humakt"},
        {"scores": "2 2 2 4 3 3 3 3 2"},
        {"scores": "Str 5, Wits 4", "abilities": {"Myth": 4}, "runes": {"Chaos": 1}},
        {"cult": "Our Lady of Eels", "spirit_magic": {"Eel Song": 2}, "shield": "none"},
    ],
    ids=lambda given: " ".join(given),
)
def test_a_character_is_completed_around_what_is_given(write, source, given):
    rules = load_rules(source)
    for seed in range(4):
        fields = SYSTEM.complete(rules.rules, Random(seed), "", 1, given)
        one = load(write("made.yaml", to_yaml([fields])), rules)
        assert (one.warnings, findings(one)) == ((), [])
        for key in given.keys() - {"scores", "abilities", "shield"}:
            value = given[key]
            assert fields[key] == (fields[key] | value if isinstance(value, dict) else value)


def test_scores_are_kept_and_choose_the_archetype(rules):
    fields = SYSTEM.complete(rules, Random(1), "", 9, {"scores": "1,2,2, 2,2,2, 5,3,5"})
    assert list(fields["attributes"].values()) == [1, 2, 2, 2, 2, 2, 5, 3, 5]
    assert fields["concept"] == "Trader"
    assert "shield" not in SYSTEM.complete(rules, Random(1), "warrior", 1, {"shield": "none"})


def test_a_cult_steers_the_generator():
    rules = load_rules(SALT_ROAD).rules
    fields = SYSTEM.complete(rules, Random(0), "priest", 1, {"cult": "Brine Mother"})
    assert set(fields["runes"]) == {"Water", "Earth", "Stasis"}
    assert set(fields["virtues"]) == {"Patience", "Thrift", "Mercy"}
    assert list(fields["spirit_magic"])[:3] == ["Salt Skin", "Heal", "Second Sight"]
    assert fields["rune_magic"] == {"Thirst": 1}
    assert {SYSTEM.generate(rules, Random(n), "warrior", 1)["cult"] for n in range(12)} == {
        *("Humakt", "Brine Mother")
    }


@pytest.mark.parametrize(
    ("scores", "said"), [("3 3 3", "give 9"), ("Strenth 3", "'strength'"), ("Wits 14", "0 to 10")]
)
def test_faulty_scores(rules, scores, said):
    with pytest.raises(ValueError, match=said):
        SYSTEM.complete(rules, Random(0), "", 1, {"scores": scores})
