import pytest
from support import CASES, load, problems_of

BASE = "extends: what-price-glory\n"


@pytest.fixture
def rules(write):
    return lambda text: load(write("rules.yaml", BASE + text)).rules


def test_maps_merge(rules):
    merged = rules("Hit Points: {Rest Per Level: 2}\nweapons: {Two Handed Sword: {weight: 99}}")
    assert (merged.hit_points.rest_per_level, merged.hit_points.turn_minutes) == (2, 10)
    sword = merged.weapons["two-handed sword"]
    assert (sword.weight, sword.speed) == (99, "slower")
    assert [(change.path[-1], change.before, change.after) for change in merged.changes] == [
        ("rest_per_level", 3, 2),
        ("weight", 150, 99),
    ]


def test_a_synonym_changes_the_field_that_it_names(rules):
    bandit = rules("bestiary: {Bandit: {AC: 4}}").bestiary["bandit"]
    assert (bandit.armour_class, bandit.move) == (4, 12)


def test_keys_that_differ_in_a_sign_stay_apart(rules):
    merged = rules("attack: {monster_bonuses: {1-1: 0, 11: 12}}")
    assert sorted(change.after for change in merged.changes) == [0, 12]


def test_lists_replace(rules):
    assert rules("classes: {Fighting-Man: {extra_dice_at: [3]}}").classes[
        "Fighting-Man"
    ].extra_dice_at == (3,)


@pytest.mark.parametrize("null", ["null", "~", "Null", "NULL"])
def test_null_removes(rules, null):
    assert "pike" not in rules(f"weapons:\n  pike: {null}").weapons


def test_an_empty_value_changes_nothing(rules):
    assert rules("weapons:\n  pike:\npackets:").changes == ()


def test_the_built_in_rules_are_left_as_they_were(rules):
    rules("weapons: {pike: null, sword: {weight: 1}}")
    assert rules("name: Plain").changes == ()


def test_a_chain_is_relative_to_each_file_and_the_nearest_wins(write):
    write("club/base.yaml", BASE + "hit_points: {rest_per_level: 1, turn_minutes: 6}")
    write("club/middle.yaml", "extends: base.yaml\nname: Club\nbestiary: {bandit: {move: 6}}")
    top = "extends: club\\middle.yaml\nhit_points: {rest_per_level: 4}\nbestiary: {bandit: {mv: 9}}"
    merged = load(write("ours.yaml", top)).rules
    assert (merged.hit_points.rest_per_level, merged.hit_points.turn_minutes) == (4, 6)
    assert (merged.name, merged.bestiary["bandit"].move) == ("What Price Glory with house rules", 9)


def test_an_error_points_into_the_file_that_set_the_value(write):
    write("base.yaml", BASE + "hit_points:\n  turn_minutes: soon")
    top = write("ours.yaml", "extends: base.yaml\nhit_points:\n  rest: 4")
    found = {(p.place.file[-9:], p.place.line, p.field) for p in problems_of(top)}
    assert found == {
        ("base.yaml", 3, "hit_points.turn_minutes"),
        ("ours.yaml", 3, "hit_points.rest"),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: a.yaml", "circle (a.yaml → a.yaml)"),
        ("extends: b.yaml", "circle (a.yaml → b.yaml → a.yaml)"),
        ("extends: c.yaml", "does not exist"),
        ("extends: what-prize-glory", "did you mean 'what-price-glory'?"),
        ("extends:", "says what it extends"),
        (BASE + "system: glorantha", "this extends what-price-glory"),
        (BASE + "weapons: {pyke: null}", "did you mean 'pike'?"),
        (BASE + "weapons: {pike: {weight: 1}, Pike: {weight: 2}}", "given twice"),
        (BASE + "---\n" + BASE, "holds one ruleset"),
    ],
)
def test_faults(write, text, message):
    write("b.yaml", "extends: a.yaml")
    [problem] = problems_of(write("a.yaml", text))
    assert message in problem.message
    assert problem.place.line


def test_rules_given_outside_replace_a_characters_own(write):
    write("own.yaml", BASE + "hit_points: {rest_per_level: 9}")
    path = write("c.yaml", (CASES / "brenna.yaml").read_text() + "rules: own.yaml")
    assert load(path).rules.hit_points.rest_per_level == 9
    assert load(path, CASES / "house-rules.yaml").rules.hit_points.rest_per_level == 2
    assert "use files of one system" in problems_of(path, "glorantha")[0].message


def test_removing_what_is_needed_is_an_error(write):
    [problem] = problems_of(write("a.yaml", BASE + "armour_class:\n  best_printed: null"))
    assert (problem.place.line, problem.field) == (2, "armour_class.best_printed")
