"""A ruleset's spells, the classes' lists that they fill, and what a caster is told of them."""

from random import Random

import pytest
import yaml
from printed import assert_well_set, page_texts, squeezed
from support import CASES, ROOT, load, problems_of

from sheets import api
from sheets.load.rulesets import load_rules
from sheets.systems.what_price_glory.rules.spell_figures import at_level
from sheets.systems.what_price_glory.views.reference.spell_list import spell_list

RELEASED = ROOT / "tests/compatibility/format-1/data/what-price-glory/rules.yaml"
LANCE = "spells: {Frost Lance: {level: 2, classes: MU, range: 60 feet, text: One foe takes 2d6.}}"


def known(derived):
    return {spell.name: spell for spell in derived.spells.known}


def figures(spell):
    return {figure.label: figure.value for figure in spell.effect.figures}


def test_the_classes_have_the_lists_that_they_had_and_every_spell_has_words(rules):
    released = yaml.safe_load(RELEASED.read_text(encoding="utf-8"))["classes"]
    for name, entry in released.items():
        assert list(rules.classes[name].spells.items()) == list(entry.get("spells", {}).items())
    assert set(rules.spells) == {name for entry in rules.classes.values() for name in entry.spells}
    assert all(15 < len(spell.text) < 130 for spell in rules.spells.values())


@pytest.mark.parametrize(
    ("typed", "level", "expected"),
    [
        ("6 turns + 1 per level", 4, "10 turns"),
        ("1 turn + 1 turn/level", 2, "3 turns"),
        ("1 turn per level", 1, "1 turn"),
        ("1 foot per caster level", 3, "3 feet"),
        ("60 feet + 10 per level", 3, "90 feet"),
        ("200 coins of weight per level", 9, "1,800 coins of weight"),
        ("60’ +10’ per level", 5, "110’"),
        ("1d6 Turns + 1 Turn per Level of the caster", 3, "1d6+3 Turns"),
        ("instantaneous + 1 round/level", 3, None),
        ("1d6 per level", 5, "5d6"),
        ("1d6 + 1d6 per level", 2, "3d6"),
        ("2 + 1d4 per level", 3, "3d4+2"),
        ("1d6 turns + 1 per level", 5, "1d6+5 turns"),
        ("1 hour + 10 minutes per level", 3, "1 hour + 30 minutes"),
        ("2d6 creatures + 1 per level above 8", 7, "2d6 creatures"),
        ("2d6 creatures + 1 per level above 8", 11, "2d6+3 creatures"),
        ("someone dead up to 4 days + 4 per level above 8", 9, "someone dead up to 8 days"),
        ("1d6 bodies per level above 8", 8, None),
        ("1d6 per level of the target", 5, None),
        ("1d6 per 2 levels", 4, None),
        ("1 turn per spell level", 4, None),
        ("1d6+1 per level", 3, None),
    ],
)
def test_a_figure_is_worked_out_only_where_it_is_plain(typed, level, expected):
    assert at_level(typed, level) == (expected or typed)


def test_each_class_has_its_own_level_and_figures(derive):
    spells = "hp: 20\nspells: [Hold Person, Light]"
    mage, cleric = (known(derive(f"class: {name} 6\n{spells}")) for name in ("MU", "Cleric"))
    assert (mage["Hold Person"].level, cleric["Hold Person"].level) == (3, 2)
    assert figures(mage["Hold Person"]) == {"Range": "120 feet", "Duration": "12 turns"}
    assert figures(cleric["Hold Person"]) == {"Range": "180 feet", "Duration": "9 turns"}
    assert (figures(mage["Light"]), figures(cleric["Light"])) == ({"Duration": "12 turns"}, {})


def test_the_casters_level_is_that_of_the_casting_class(derive):
    elf = derive("class: FM/MU\nrace: elf\nlevel: 4/2\nhp: 20\nspells: Light")
    assert figures(known(elf)["Light"]) == {"Duration": "8 turns"}


def test_a_character_may_describe_a_spell(character_file):
    own = "class: MU\nspells: [{name: sleep, effect: Sand falls., duration: 2 turns per level}]"
    loaded = load(character_file(own))
    [sleep] = loaded.system.derive(loaded.character, loaded.rules).spells.known
    assert (sleep.name, sleep.level, sleep.effect.text) == ("Sleep", 1, "Sand falls.")
    assert figures(sleep) == {"Range": "240 feet", "Duration": "2 turns"}
    typed = {"name": "Sleep", "duration": "2 turns per level", "text": "Sand falls."}
    assert loaded.character.as_typed()["spells"] == [typed]


def test_only_a_cleric_who_lists_none_is_shown_what_to_pray_for(derive):
    prayers = derive("class: Cleric 4\nhp: 15").spells.known
    assert [spell.level for spell in prayers] == [1] * 6 + [2] * 4
    assert list(known(derive("class: Cleric 4\nhp: 15\nspells: Bless"))) == ["Bless"]
    assert not derive("class: Cleric").spells.known
    assert not derive("class: MU").spells.known


@pytest.mark.parametrize(
    ("spell", "said"),
    [
        ("Slep", "did you mean 'Sleep'"),
        ("Slep (level 1)", "did you mean 'Sleep'"),
        ("Cure Lite Wounds", "did you mean 'Cure Light Wounds'"),
        ("Bless", "not on the class's list"),
        ("{name: Sleet, level: 1, text: Cold rain.}", None),
        ("Mending (level 1)", None),
    ],
)
def test_a_near_miss_is_a_warning(problems, spell, said):
    found = problems(f"class: MU\nspells: [{spell}]")
    assert [(p.warning, said in p.message) for p in found] == [(True, True)] * bool(said)


@pytest.mark.parametrize(
    ("text", "spell", "mage", "cleric"),
    [
        (LANCE, "Frost Lance", 2, None),
        ("spells: {Sleep: null}", "Sleep", None, None),
        ("spells: {sleep: {level: 2, class: [mage, priest]}}", "Sleep", 2, 2),
        ("spells: {Light: {classes: Cleric}}", "Light", None, 1),
        ("spells: {Hold Person: {level: 4}}", "Hold Person", 4, 2),
        ("classes: {Magic-User: {spells: {Light: null}}}", "Light", None, 1),
        ("classes: {Magic-User: {spells: null}}", "Light", None, 1),
        ("classes: {Cleric: {spells: {Sleep: 3}}}", "Sleep", 1, 3),
        (f"classes: {{Magic-User: {{spells: 'Sleep 1'}}}}\n{LANCE}", "Frost Lance", 2, None),
    ],
)
def test_house_rules_change_the_lists(house, text, spell, mage, cleric):
    classes = load_rules(house(text)).rules.classes
    assert [classes[name].spells.get(spell) for name in ("Magic-User", "Cleric")] == [mage, cleric]
    assert load_rules("what-price-glory").rules.classes["Magic-User"].spells["Sleep"] == 1


def test_a_class_that_is_like_another_has_its_spells_and_figures(derive):
    rules = "classes: {Druid: {like: Cleric}}\nspells: {Thorns: {level: 1, classes: Druid}}"
    druid = known(derive("class: Druid 4\nhp: 15", rules))
    assert druid["Thorns"].level == 1
    assert figures(druid["Hold Person"])["Range"] == "180 feet"


def test_a_new_spell_is_one_change_and_the_generator_picks_it(house):
    loaded = load_rules(house(LANCE))
    assert [change.path for change in loaded.rules.changes] == [("spells", "Frost Lance")]
    listed = (spell for level in spell_list(loaded.rules) for spell in level.spells)
    assert [s.name for s in listed if s.origin == "house"] == ["Frost Lance"]
    made = (loaded.system.generate(loaded.rules, Random(n), "Magic-User", 9) for n in range(20))
    assert any("Frost Lance" in str(fields["spells"]) for fields in made)


def test_an_old_full_ruleset_keeps_its_own_lists_and_may_lack_a_class(write):
    old = yaml.safe_load(RELEASED.read_text(encoding="utf-8"))
    del old["classes"]["Cleric"], old["classes"]["Magic-User"]["spells"]["Sleep"]
    loaded = load_rules(write("old.yaml", yaml.safe_dump(old, sort_keys=False)))
    assert not loaded.warnings
    listed = {spell.name: spell for group in spell_list(loaded.rules) for spell in group.spells}
    assert set(listed) == set(old["classes"]["Magic-User"]["spells"])
    assert listed["Knock"].effect.text


@pytest.mark.parametrize(
    ("spell", "said", "warning"),
    [
        ("{level: 1, classes: Clerc}", "did you mean 'Cleric'", True),
        ("{classes: Cleric}", "needs a level", False),
        ("{level: 12, classes: Cleric}", "from 1 to 9", False),
        ("{classes: {Cleric: 1}}", "by_class", False),
        ("{level: 1, classes: MU, by_class: {Cleric: {range: far}}}", "to `classes`", True),
    ],
)
def test_a_faulty_spell_is_reported_once_at_its_line(house, spell, said, warning):
    [problem] = problems_of(house(f"spells:\n  Thorns: {spell}"))
    assert (said in problem.message, problem.warning, problem.place.line) == (True, warning, 3)


def test_a_list_that_would_replace_every_spell_gets_a_warning(house):
    [problem] = problems_of(house("spells:\n  - Thorns: {level: 1, classes: Cleric}"))
    assert (problem.warning, "all 87 entries" in problem.message) == (True, True)


def sheet_of(fields):
    plain, rules = {"name": "Ysolde", "hp": 20}, CASES / "campaign/marsh-rules.yaml"
    [pdf] = api.character(plain | fields, api.InMemory(), rules=rules).contents.values()
    assert_well_set(pdf)
    return [squeezed(page) for page in page_texts(pdf)]


def test_a_few_spells_are_described_on_the_front():
    spells = ["Sleep", "Light", "Frost Lance", {"name": "Zap", "level": 1, "text": "A **spark**."}]
    front, _ = sheet_of({"class": "MU 4", "spells": spells})
    lance = "Frost Lance One foe takes 2d6. Range: 60 feet. Duration: instant."
    for wanted in (lance, "10 turns", "A spark."):
        assert squeezed(wanted) in front


def test_a_full_leaf_sends_them_to_a_titled_page(rules):
    spells = [name for name, level in rules.classes["Magic-User"].spells.items() if level < 3]
    _, back, book = sheet_of({"class": "MU 4", "spells": spells, "notes": "A line.\n" * 26})
    assert "spellbook" in book.lower()
    assert "spellbook" not in back.lower()
    assert all(squeezed(rules.spells[name].text) in book for name in spells)


def test_more_spells_than_the_front_holds_are_described_on_the_back(rules):
    spells = ["Sleep", "Light", "Charm Person", "Read Magic", "Knock", "Levitate", "ESP", "Fly"]
    _, back = sheet_of({"class": "MU 5", "spells": spells})
    assert all(squeezed(rules.spells[name].text) in back for name in spells)
