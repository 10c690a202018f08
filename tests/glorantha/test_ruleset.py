from random import Random

import pytest
from support import ROOT, load, problems_of

from sheets.core.problems import SheetsError
from sheets.load.generated import generate_characters
from sheets.load.rulesets import load_rules
from sheets.systems.glorantha import SYSTEM


@pytest.mark.parametrize(
    ("text", "field", "said"),
    [
        ("pools: {melee: {attribute: Strenght}}", "pools.melee.attribute", "'Strength'?"),
        ("abilities: {Archery: null}", "pools.missile.ability", "unknown ability"),
        ("pools: {soak: {splits: true}}", "pools.soak.splits", "only attacks"),
        ("equipment: {hinders: [Agility]}", "equipment.hinders[1]", "unknown attribute"),
        ("round: {protect_difficulty: 11}", "round.protect_difficulty", "10 or less"),
        ("splitting: {skill_needed: {0: 2}}", "splitting.skill_needed", "from 2 to 6"),
        ("health: {levels: {Incapacitated: 9}}", "health.out", "remove it there"),
        ("traits: {highest: 4}", "traits.human_best", "4 or less"),
        ("tests: {die_sides: 1000}", "tests.die_sides", "2 to 20"),
        ("bestiary: {eel: {initiative: 1, soak: 1, brawl: 2}}", "bestiary.eel.damage", "needs"),
    ],
)
def test_faulty_house_rules(house, text, field, said):
    [problem] = problems_of(house(text))
    assert (problem.field, problem.warning) == (field, False)
    assert said in problem.message


def numbers(node, path=()):
    if isinstance(node, dict):
        for key, value in node.items():
            yield from numbers(value, (*path, key))
    elif isinstance(node, int):
        yield path, node


def test_no_accepted_number_or_switch_breaks_a_character(rules, house):
    random, accepted = Random(1), 0
    tables = {"bestiary", "weapons", "armour", "shields"}
    for path, value in numbers(rules.model_dump(mode="json", exclude=tables)):
        for extreme in [not value] if isinstance(value, bool) else [0, random.choice([2, 5, 20])]:
            text = "".join(f"{{{step}: " for step in path) + f"{extreme}" + "}" * len(path)
            try:
                changed = load_rules(house(text[1:-1]))
            except SheetsError:
                continue
            accepted += 1
            [one] = generate_characters(changed, accepted, 1, level=random.choice([1, 20]))
            assert one.warnings == ()
            assert SYSTEM.derive(one.character, changed.rules).details().tables
            assert SYSTEM.card(one.character, changed.rules).blocks
            assert SYSTEM.blank(changed.rules).pools
    assert accepted > 60


def test_the_example_house_rules_reach_a_character():
    folder = ROOT / "data/glorantha"
    one = load(folder / "examples/yeriska.yaml", folder / "house-rules.yaml")
    derived = SYSTEM.derive(one.character, one.rules)
    assert derived.pools["dodge"].split == "4 + 3"
    assert derived.health[-2].pools["dodge"].value == 3
    assert "Boating" in [trait.name for trait in derived.abilities[1].traits]


def test_a_changed_copy_has_its_own_fingerprint(rules):
    before = rules.fingerprint
    assert rules.model_copy(update={"weapons": {}}).fingerprint != before
    assert rules.model_copy() == rules
    assert rules.model_copy().fingerprint == before


def test_changing_one_field_of_a_weapon_keeps_its_rating(rules, house):
    mace = load(house("weapons: {Mace: {aggravated: true}}")).rules.weapons["mace"]
    assert (mace.rating, mace.aggravated) == (rules.weapons["mace"].rating, True)
