"""What the references say, read from the filled templates."""

import functools
import html
import re
from dataclasses import replace

import pytest
from rule_variants import variants

from sheets import api
from sheets.load.rulesets import load_rules
from sheets.render import pages
from sheets.render.options import PageOptions
from sheets.systems.glorantha.rules.odds import Roll, successes
from sheets.systems.glorantha.views.reference import tables as reference
from sheets.systems.glorantha.views.reference.worked_example import worked_example

BUILT_IN = load_rules("glorantha")


def words(loaded, layout="summary"):
    """The page's text. The fingerprint is in an attribute, and so is not part of it."""
    page = pages.reference(loaded, layout, PageOptions()).job.html
    page = re.sub(r"</(td|th|p|li|h\d)>|<br>", " ", page)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


@pytest.fixture
def house(write):
    return lambda text: load_rules(write("house.yaml", f"extends: glorantha\n{text}"))


# All that a GM can add which the built-in ruleset does not use.
ADDITIONS = """
magic: {rune_cost: 2}
creation: {freebie_costs: {essence: 7, rune: 5, spell: 2, virtue: 2, background: 1}}
spells: {Thunderbolt: {kind: rune, cost: 3, buff: {missile: 1, Wits: 1}}}
items: {Iron torc: {soak: 1, Stamina: 1, per_plus: true, active: true}}
cults: {Humakt: {features: [{name: Sense assassin, essence: 3, initiative: 1, active: true}]}}
races: {troll: {highest: 7, features: [{name: Hide, essence: 2, soak: 1}]}}
"""


def test_every_number_and_switch_changes_the_summary(house, monkeypatch):
    # The odds and the example are held still, so each setting must show in the rules themselves.
    odds = reference.reference_odds(BUILT_IN.rules)
    monkeypatch.setattr(reference, "reference_odds", lambda rules: odds)
    monkeypatch.setattr(reference, "worked_example", lambda rules: None)
    whole = house(ADDITIONS).rules
    whole.record_changes(())  # so that there are no marks, and no list of changes

    def summary(rules, path):
        """Without the other spells and creatures, which saves work and can hide nothing."""
        kept = {
            table: {path[1]: getattr(rules, table)[path[1]]} if path[0] == table else {}
            for table in ("spells", "bestiary")
        }
        rules = rules.model_copy(update=kept)
        page = pages.reference(replace(BUILT_IN, rules=rules), "summary", PageOptions())
        return re.sub(r"<[^>]*>", "|", page.job.html)

    before, dead, changes = {}, [], list(variants(whole))
    for path, changed in changes:
        scope = path[:2] if path[0] in ("spells", "bestiary") else ()
        if scope not in before:
            before[scope] = summary(whole, path)
        if summary(changed, path) == before[scope]:
            dead.append(".".join(path))
    assert len(changes) > 250
    assert "‡" not in before[()]
    assert dead == []


def test_house_rules_are_marked_and_listed_with_the_earlier_value(house):
    text = words(
        house(
            "tests: {difficulty: 7, ones_cancel: true}\n"
            "health: {levels: {Crippled: -4}}\n"
            "weapons: {St. Ehilm's bow: {rating: 3, missile: true, penalty: -1}, club: null}\n"
            "equipment: {shield_penalties: {3: -3}}\n"
            "bestiary: {wolf: {soak: 4}, broo: null}\n"
        )
    )
    rules, _, rest = text.partition("Our rulings")
    rulings, _, changes = rest.partition("House rules")
    assert "The difficulty is usually 7.‡" in rules
    assert "Each die at or above the difficulty is a success.† Each 1 cancels a success.‡" in rules
    assert "A 10 counts only once." in rulings
    assert "St. Ehilm's bow (missile, penalty −1)‡" in rules
    assert "Wolf‡" in rules
    assert "Broo" not in rules
    assert rules.count("−3‡") == 3  # the row of rating 3 reaches 4 and 5
    assert "cancel" not in rulings
    for line in (
        "The usual difficulty is 7 (it was 6).",
        "Each 1 cancels a success.",
        "The penalty for being Crippled is −4 (it was −5).",
        "The club is not in this game.",
        "new weapon: St. Ehilm's bow. It is rated 3, has a penalty of −1 and is a missile weapon.",
        "The wolf has soak 4 (it was 3).",
        "The broo is not in this game.",
    ):
        assert line in changes


def test_a_penalty_beyond_the_authors_table_is_among_our_rulings():
    rules, _, rulings = words(BUILT_IN).partition("Our rulings")
    assert "tower shield −2 4 pike" in rules
    assert "partial plate −1 – 5 great sword" in rules
    assert "A rating beyond the table keeps the last penalty." in rulings


def test_an_unarmed_creature_parries_with_brawl():
    assert "Wolf 6 bite 5 4 5 5 3 7 3" in words(BUILT_IN)


@functools.cache
def usual(layout):
    return words(BUILT_IN, layout)


@pytest.mark.parametrize("layout", ["summary", "handout", "screen"])
@pytest.mark.parametrize(
    "said",
    [
        "Count successes at difficulty 6, changed for ground, flank or ambush. 2",
        "Choose before anyone declares.",
        "A counter is a defence, declared when attacked.",
        "Each die at or above the difficulty is a success.†",
        "Parry, Dodge or Brawl It takes a counter, and is rolled at difficulty 6. 3",
        "into parts of any size.† Split your attack or your parry",
        "A spell is not used up.†",
        "it comes off every pool but Soak and morale.†",
        "Penalties come off a split pool once, before dividing.†",
        "then Wits (creatures skip this). Still tied, declare in any order and act together.†",
        "A missile can be dodged, or parried only with a shield.†",
        "Casting a spell is your action for the round.†",
        "to fit the position. 1 success holds, and wounds do not count.†",
    ],
)
def test_each_reference_says_the_rule_with_its_origin(layout, said):
    assert said in usual(layout)


def test_the_authors_rules_are_not_marked_as_ours():
    text = usual("summary")
    for said in (
        "Ability 4+: 2 attacks or parries. Ability 8+: 3. How.",
        "Heavy gear hinders Dexterity rolls. Its penalties remove dice, and add up.†",
        "protect a nearby ally instead, at difficulty 7. The storyteller",
        "Easy tasks lower it. Hard tasks raise it",
        "A spirit spell costs 1 Quintessence. Casting",
        "Native Highly relevant Slightly relevant 5 6 7 Finer points",
        "A new ability 3† A new rune 8 Attributes",
    ):
        assert said in text


def test_the_human_maximum_is_given_only_as_a_limit_on_experience():
    assert "stop at the race’s maximum (5 for humans)" in usual("summary")
    for layout in ("summary", "handout", "screen"):
        assert "best human" not in usual(layout)
    assert "human" not in usual("handout") + usual("screen")


def test_how_files_are_read_is_not_printed_as_a_rule():
    for phrase in ("stated rating", "2pt", "cudgel", "sword +1"):
        assert phrase not in usual("summary")


def test_the_screen_gives_difficulties_in_place_of_odds():
    text = usual("screen")
    assert "Most rolls: lower if easy, higher if hard 6" in text
    assert "protect a nearby ally 7" in text
    assert "%" not in text


@pytest.mark.parametrize("layout", ["summary", "handout", "screen"])
def test_rules_that_are_off_are_left_out(house, layout):
    off = house(
        "round: {counters: 0, ties_hit: true}\n"
        "splitting: {skill_needed: {2: null, 3: null}}\n"
        "equipment: {hinders: []}\n"
    )
    text = words(off, layout).partition("House rules")[0]
    for phrase in ("nearby ally", "anyone declares", "before dividing", "add up", "a tie misses"):
        assert phrase in usual(layout)
        assert phrase not in text
    assert "No pool may be split.‡" in text
    assert "‡" not in usual(layout)


@pytest.mark.parametrize(
    "change",
    [
        "tests: {difficulty: 6}",
        "tests: {ones_cancel: true, tens_twice: true, meeting_succeeds: false}",
        "tests: {die_sides: 20, difficulty: 15}\nround: {counters: 0}",
    ],
)
def test_the_example_rings_only_faces_that_are_one_success(house, change):
    rules = house(change).rules
    example, tests = worked_example(rules), rules.tests
    throws = list(filter(None, (example.attack, example.response, example.damage, example.soak)))
    faces = range(1, tests.die_sides + 1)
    good = faces[-int(successes(Roll(1), rules).at_least(1) * tests.die_sides) :]
    special = {1 * tests.ones_cancel, tests.die_sides * tests.tens_twice}
    assert {face for throw in throws for face in throw.hits} <= set(good) - special
    assert {face for throw in throws for face in throw.misses} <= set(faces) - set(good) - special
    assert example.net == (2 if rules.round.counters else 4)
    assert (example.damage.dice, example.level.name) == (6 + example.net, "Hurt")


def test_there_is_no_example_if_every_face_succeeds(house):
    assert "For example" not in words(house("tests: {difficulty: 1}"), "handout")


def test_the_examples_that_odds_offers_can_be_asked_as_they_stand():
    for name, question in BUILT_IN.system.questions().items():
        asked, *terms = question.example.split()
        assert asked == name
        [report] = api.odds("glorantha", asked, dict(t.split("=") for t in terms)).reports
        assert report.tables[0].rows
