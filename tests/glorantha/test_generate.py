from random import Random

import pytest
from support import load

from sheets.load.generated import generate_characters
from sheets.load.rulesets import load_rules
from sheets.load.yaml.write import to_yaml
from sheets.systems.glorantha import SYSTEM

RULES = load_rules("glorantha")
KINDS = SYSTEM.kinds(RULES.rules)


def dots(groups, free=0):
    return sorted((sum(t.rating - free for t in group.traits) for group in groups), reverse=True)


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_character_follows_the_creation_rules(kind):
    for one in generate_characters(RULES, 1, 10, kind):
        derived = SYSTEM.derive(one.character, one.rules)
        assert list(SYSTEM.check_new(one.character, one.rules)) == []
        # 15 freebie points buy an attribute dot for 5, and five ability dots for 2 each.
        assert sum(dots(derived.attributes, free=1)) == 7 + 5 + 3 + 1
        assert sum(dots(derived.abilities)) == 13 + 9 + 7 + 5
        assert (derived.essence.rating, sum(rune.rating for rune in derived.runes)) == (2, 5)
        assert all(1 <= t.rating <= 5 for group in derived.attributes for t in group.traits)
        assert {line.kind for line in derived.weapons} == {"melee", "missile", "brawl"}


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_adds_experience_and_survives_yaml(kind, write):
    totals = []
    for level in range(1, 21) if kind == KINDS[0] else (1, 2, 7, 13, 20):
        [one] = generate_characters(RULES, level, 1, kind, level)
        again = load(write("made.yaml", to_yaml([one.character.as_typed()])))
        assert (again.character, again.warnings) == (one.character, ())
        derived = SYSTEM.derive(one.character, one.rules)
        assert max(t.rating for group in derived.abilities for t in group.traits) <= 5
        totals.append(sum(dots(derived.abilities)))
    assert totals == sorted(set(totals))


def test_a_seed_repeats_and_names_differ(rules):
    made = [SYSTEM.generate(rules, Random(seed), "Hunter", 1) for seed in (*range(300), 0)]
    assert made[0] == made[-1]
    assert len({fields["name"] for fields in made}) > 280


def test_house_rules_steer_the_generator(house):
    text = (
        "creation: {ability_dots: [9, 5, 3], freebie_points: 0}\n"
        "weapons: {kopis: null}\nweapon_words: {missile: []}"
    )
    for one in generate_characters(load_rules(house(text)), 1, 16, party=True):
        derived = SYSTEM.derive(one.character, one.rules)
        assert dots(derived.abilities) == [9, 5, 3]
        assert "missile" in {line.kind for line in derived.weapons}


@pytest.mark.parametrize(
    ("kind", "level", "said"), [("warior", 1, "'warrior'"), ("sage", 21, "20")]
)
def test_unknown_kinds_and_levels(rules, kind, level, said):
    with pytest.raises(ValueError, match=said):
        SYSTEM.generate(rules, Random(0), kind, level)
