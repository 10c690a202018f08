"""House changes read as sentences."""

import re

import pytest
from rule_variants import variants

from sheets.core.file_models import Change
from sheets.core.rule_declarations import Shape, rule_fields
from sheets.core.rule_text.change_sentences import change_sentences
from sheets.load.rulesets import differences, load_rules
from sheets.systems.glorantha.views.reference.changes import WORDING
from sheets.systems.what_price_glory.views.reference.changes import wording

GLORY, GLORANTHA = "what-price-glory", "glorantha"


def wording_of(rules):
    return wording(rules) if hasattr(rules, "packets") else WORDING


def sentences(rules):
    return change_sentences(rules, wording_of(rules))


@pytest.mark.parametrize(
    ("system", "change", "said"),
    [
        (
            GLORY,
            "races: {gnome: {level_limits: {Cleric: 5}, move: -3, features: [Small]}}",
            "There is a new race: gnome. It has the feature Small, changes Move by −3 and may "
            "be a Cleric up to level 5.",
        ),
        (GLORY, "races: {gnome: {}}", "There is a new race: gnome."),
        (
            GLORY,
            "races: {dwarf: {save_levels: 0, level_limits: {Fighting-Man: 8}}}",
            "The dwarf may rise to level 8 as a Fighting-Man (it was 6) and no longer saves as 4 "
            "levels higher.",
        ),
        (GLORY, "races: {elf: {two_classes: false}}", "The elf may no longer have two classes."),
        (
            GLORY,
            "classes: {Thief: {like: Fighting-Man, prime_requisite: dex, vit: 5, hit_die: 4,\n"
            "  allowed_armour: leather, skills: {Hide: 10%, Climb: 80%},\n"
            "  features: [Backstab, {name: Canny, level: 4}]}}",
            "There is a new class: Thief. Its prime requisite is Dexterity. It starts with 5 hit "
            "points before Constitution. Its hit die is a d4. It may wear only leather. "
            "It has the features Backstab "
            "and Canny (from level 4). It has the skills Hide and Climb.",
        ),
        (
            GLORY,
            "classes: {Magic-User: {allowed_armour: none, levels: {2: {xp: 2400}}}}",
            "The Magic-User may wear no armour and needs 2,400 XP for level 2 (it was 2,500).",
        ),
        (GLORY, "weapons: {sword: {die: 8}}", "The sword rolls a d8 for damage."),
        (GLORY, "spells: {Fly: null}", "The spell Fly is not in this game."),
        (GLORY, "weapons: {pike: null}", "The pike is not in this game."),
        (
            GLORY,
            "armour: {plate mail: {armour_class: 0}}",
            "The plate mail gives armour class 0.",
        ),
        (
            GLORY,
            "items: {Eel boots: {move: 3, saves: 1}}",
            "There is a new item: Eel boots. Saves 1 better, Move +3.",
        ),
        (
            GLORY,
            "spells: {Frost Lance: {level: 2, classes: Magic-User}}",
            "There is a new spell: Frost Lance. It is a Magic-User spell of level 2.",
        ),
        (
            GLORY,
            "hit_points: {con_adjustment: {15: 2, 3: -2}}",
            "Constitution changes a character’s first hit points by −2 at 3–6 and +2 at 15–18.",
        ),
        (
            GLORY,
            "adventuring: {prices: {pets: {'{eel}': 5 sp}}}",
            "The price of {eel} is 5 sp.",
        ),
        (
            GLORY,
            "bestiary: {eel: {hit_dice: 1, armour_class: 7}, newt: {hit_dice: 1, ac: 8}}",
            "There are new monsters: eel and newt.",
        ),
        (
            GLORANTHA,
            "cults: {Issaries: {runes: [Movement, Harmony], spells: Glamour}}",
            "There is a new cult: Issaries. It has the runes Movement and Harmony; and teaches "
            "Glamour.",
        ),
        (
            GLORANTHA,
            "spells: {Bladesharp: {buff: {damage: 2}}}",
            "Bladesharp gives Damage +2 for each dot (it was +1).",
        ),
        (
            GLORANTHA,
            "items: {Torc: {soak: 1, per_plus: true}}",
            "There is a new item: Torc. It gives Soak +1 for each plus.",
        ),
        (GLORANTHA, "pools: {dodge: {attribute: Wits}}", "Dodge rolls Wits + Dodge."),
        (GLORANTHA, "magic: {rune_cost: 2}", "A rune spell costs 2 Quintessence."),
    ],
    ids=lambda value: value[:24],
)
def test_a_change_is_one_plain_statement(write, system, change, said):
    rules = load_rules(write("house.yaml", f"extends: {system}\n{change}")).rules
    assert sentences(rules) == [said]


@pytest.mark.parametrize("system", [GLORY, GLORANTHA])
def test_every_rule_has_a_sentence_of_its_own(system):
    rules = load_rules(system).rules
    patterns = [pattern.split(".") for pattern in wording_of(rules)]
    paths = [path for path, rule in rule_fields(Shape(None, type(rules))) if rule]
    assert len(paths) > 50
    unworded = [
        path
        for path in paths
        if not any(all(a == b for a, b in zip(p, path, strict=False)) for p in patterns)
    ]
    assert unworded == []


@pytest.mark.parametrize("system", [GLORY, GLORANTHA])
def test_a_change_to_any_number_or_switch_is_told_in_words(system):
    rules = load_rules(system).rules
    dumped = rules.model_dump(mode="json", by_alias=True)
    for path, changed in variants(rules, skipped=("bestiary",)):
        key = path[0]
        after = changed.model_dump(mode="json", by_alias=True, include={key})[key]
        changed.record_changes(tuple(differences(dumped[key], after, (key,))))
        told = " ".join(sentences(changed))
        assert re.fullmatch(r"[A-Z].*\.", told), path
        assert not re.search(r"[_{}\[\]]|\b(yes|None|True|False|now)\b|has changed", told), told


@pytest.mark.parametrize("system", [GLORY, GLORANTHA])
def test_players_are_not_told_of_treasure_or_monsters(write, system):
    added = "items: {Torc: It shines.}\nbestiary: {wolf: {notes: Rabid}}\nweapons: {pike: null}"
    rules = load_rules(write("house.yaml", f"extends: {system}\n{added}")).rules
    assert len(sentences(rules)) == 3
    assert change_sentences(rules, wording_of(rules), "players") == [
        "The pike is not in this game."
    ]


def test_a_rule_with_no_sentence_is_worded_from_its_label():
    rules = load_rules(GLORANTHA).rules.model_copy()
    changes = (Change(("round", "actions"), 1, 2), Change(("round", "ties_hit"), False, True))
    rules.record_changes(changes)
    assert change_sentences(rules, {}) == [
        "Actions in a round: now 2 (it was 1).",
        "An attack that ties with the response hits.",
    ]
