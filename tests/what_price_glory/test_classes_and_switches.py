"""A GM's classes and races, ascending armour class, a weapon's die and the Strength bonus."""

from fractions import Fraction

import pytest
from support import CASES, load, problems_of

from sheets import api
from sheets.load.rulesets import load_rules
from sheets.systems.what_price_glory.model.character import Character

NIX = CASES / "campaign" / "nix.yaml"
ASCENDING = "armour_class: {ascending: true}\n"
OWN = """classes:
  Thief:
    like: Fighting-Man
    hit_die: d4
    allowed_armour: leather
    allowed_weapons: [dagger, short sword, bow]
    features:
      - "Backstab: Double damage."
      - {name: Canny, level: 2, saves: 1}
      - {name: Canny, level: 6, saves: 2}
      - {name: Rage, active: false, attack: 2}
    skills: {Locks: [15%, 20%, 25%], Scrolls: {10: 90%}, Hear: 2 in 6}
  Monk: {like: Cleric, allowed_armour: none}
races:
  gnome: {move: -3, con: 1, hit_die: 6, two_classes: yes, features: {Small: {ac: 1}}}
house_rules:
  - {for: Thief, text: Guild dues.}
  - {for: gnome, text: Hats on.}
  - {for: Thief, audience: gm, text: Spied on.}
"""


def test_nixs_values():
    values = api.show(NIX).reports[0].data["derived"]
    assert (values["armour_class"], values["ascending_armour_class"]) == (7, 12)
    assert list(values["saves"].values()) == [9, 10, 11, 12, 13]
    assert (values["weapons"][0]["damage"], values["skills"]) == ("1d8", {"Open locks": "25%"})


@pytest.mark.parametrize(
    ("level", "skills", "save"),
    [
        (1, ["15%", "2 in 6"], 12),
        (2, ["20%", "2 in 6"], 11),
        (6, ["25%", "2 in 6"], 8),
        (10, ["25%", "90%", "2 in 6"], 4),
    ],
)
def test_skills_and_features_come_by_level(derive, level, skills, save):
    you = derive(f"class: Thief {level}\nhp: 7", OWN)
    assert [skill.value for skill in you.skills] == skills
    assert you.saves[0].roll.value == save
    assert [one.name for one in you.features] == ["Backstab", *["Canny"] * (level > 1), "Rage"]
    assert (you.attack_bonus.terms[1:], you.features[-1].switch.gives) == ((), "+2 to hit")


def test_a_race_adjusts_and_a_hit_die_is_its_own(derive):
    gnome = derive("class: Thief\nrace: gnome", OWN, con=14)
    assert (gnome.move.value, gnome.vit.value, gnome.armour_class.value) == (9, 8, 8)
    assert [band.move for band in gnome.load.bands] == [9, 6, 3, 0]
    assert gnome.classes[0].hit_die == 6
    assert derive("class: Thief", OWN).classes[0].hit_dice_text == "1+1 (d4)"


@pytest.mark.parametrize(
    ("text", "rules"),
    [("class: Thief", ["Guild dues."]), ("race: gnome", ["Hats on."]), ("class: Monk", [])],
)
def test_house_rules_reach_only_their_own_sheets(derive, text, rules):
    advice = derive(text, OWN).rules_for_you
    assert [one.text for one in advice if one.heading == "House rule"] == rules


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("class: Thief\narmour: leather, helmet\nweapons: knife, short sword, longbow, fists", []),
        (
            "class: Thief\narmour: chain, shield\nweapons: [longsword]",
            ["armour[1]", "armour[2]", "weapons[1]"],
        ),
        ("class: Thief\narmour: chain (not carried)\nweapons: pike (not carried)", []),
        ("class: Thief/Fighter\nrace: gnome\narmour: plate", []),
        ("class: Monk\narmour: leather, robe", ["armour[1]"]),
    ],
)
def test_forbidden_arms_get_a_warning(said, text, fields):
    assert [line.partition(":")[0] for line in said(text, OWN)] == [f"warning {f}" for f in fields]


@pytest.mark.parametrize(
    ("text", "words", "warning"),
    [
        ("classes: {Cleric: {allowed_weapons: [mase]}}", "did you mean 'mace'", False),
        ("classes: {Cleric: {features: [{name: A, saves: {Brath: 1}}]}}", "'Breath'", False),
        ("classes: {Cleric: {features: [A, a]}}", "twice at one level", False),
        ("classes: {Cleric: {hit_die: 2d4}}", "expected one die", False),
        ("races: {dwarf: {move: 9}}", "write `move: -3`", True),
        (ASCENDING + "armour: {leather: {ac: 7}}", "descending class, write 12", True),
        (ASCENDING + "bestiary: {orc: {ac: -3}}", "count armour class upwards", False),
    ],
)
def test_faults_in_a_ruleset(house, text, words, warning):
    [problem] = problems_of(house(text))
    assert (words in problem.message, problem.warning) == (True, warning)


def test_ascending_changes_nothing_else_in_the_built_in_rules(house):
    assert [change.path for change in load_rules(house(ASCENDING)).rules.changes] == [
        ("armour_class", "ascending")
    ]


def test_a_rulesets_own_bare_classes_ascend(house):
    text = (
        "armour_class: {best_printed: 20, ascending: yes}\narmour: {scale: {ac: 13}}\n"
        "bestiary: {orc: {ac: 15}, eel: {hd: 1, ac: 12 (scales)}, newt: {hd: 1, ac: '3[16]'}}"
    )
    rules = load_rules(house(text)).rules
    assert (rules.armour_class.best_printed, rules.armour["scale"].armour_class) == (-1, 6)
    assert [rules.bestiary[name].armour_class for name in ("orc", "eel", "newt")] == [4, 7, 3]


@pytest.mark.parametrize(
    ("typed", "descending"),
    [("16", 3), ("3[16]", 3), ("21", -2), ("3 descending", 3), ("9", 10), ("'[16]'", 3)],
)
def test_a_characters_class_ascends_and_is_written_back(character_file, house, typed, descending):
    one = load(character_file(f"ac: {typed}"), house(ASCENDING))
    assert one.character.armour_class == descending
    for rules in (one.rules, load_rules("what-price-glory").rules):
        again = Character.model_validate(one.character.as_typed(), context={"rules": rules})
        assert again.armour_class == descending


def test_every_roll_stays_the_same_under_ascending(derive):
    text = "level: 4\nhp: 20\narmour: chain +1, shield\nweapons: sword +1"
    down, up = derive(text), derive(text, ASCENDING)
    assert up.printed_armour_class.working == "chain mail 14 + magic 1 + shield 1"
    assert (down.attack_bonus_text, up.attack_bonus_text, up.attack_bonus.value) == ("+3", "+2", 3)
    [sword] = up.weapons
    assert [cell.roll for cell in sword.needs] == [cell.roll for cell in down.weapons[0].needs]
    assert {int(c.armour_class_text) - c.roll for c in sword.needs} == {int(sword.bonus_text)}


def test_the_blank_follows_the_switches(house):
    text = "weapons: {sword: {die: 8}}\npackets: {engagement: yes}\nengagement: {free_attack: 2}"
    loaded = load_rules(house(ASCENDING + text))
    blank = loaded.system.blank(loaded.rules)
    assert blank.armour_classes == tuple(map(str, range(10, 18)))
    assert "None 10, leather 12, chain mail 14, plate mail 16, shield +1" in str(blank.captions)
    assert "sword d8" in blank.captions["damage_dice"]
    assert "free attack at +2" in blank.captions["engagement"]


def test_engagement_is_advice_only_when_it_is_on(derive):
    for rules, count in ((None, 0), ("packets: {engagement: true}", 1)):
        assert sum("Disengage" in one.text for one in derive("", rules).rules_for_you) == count


@pytest.mark.parametrize(
    ("die", "mean"),
    # The plain mean, and 1/sides of the time a re-roll worth (sides − 3) / (sides − 1).
    [(8, Fraction(9, 2) + Fraction(5, 56)), (4, Fraction(5, 2) + Fraction(1, 12))],
)
def test_a_weapons_own_die_has_its_own_top_face(derive, die, mean):
    you = derive("weapons: [sword]", f"weapons: {{sword: {{die: {die}}}}}")
    assert (you.weapons[0].damage, you.weapons[0].roll.mean) == (f"1d{die}", mean)
    assert f"{die} adds 1 and rolls again" in you.damage_rule


def test_a_die_too_small_for_the_reroll_adds_on_its_top_face(derive):
    roll = derive("weapons: [{name: dagger, die: 2}]").weapons[0].roll
    assert [roll.exactly(n) for n in (1, 2, 3)] == [Fraction(1, 2), Fraction(1, 4), Fraction(1, 8)]


@pytest.mark.parametrize(
    ("setting", "strength", "melee"),
    [
        ("strength_bonus: false", 18, (1, 0)),
        ("strength_bonus: true", 13, (2, 1)),
        ("strength_bonus: true", 8, (0, -1)),
        ("strength_bonus: {3: 0, 16: 2}", 17, (3, 2)),
        ("strength_damage: {3: 0, 16: 2}", 17, (1, 2)),
    ],
)
def test_strength_helps_in_melee_only(derive, setting, strength, melee):
    you = derive("weapons: spear", f"abilities: {{{setting}}}", str=strength)
    assert [(line.bonus.value, line.roll.flat) for line in you.weapons] == [melee, (1, 0)]


def test_the_odds_follow_the_switches(house, character_file):
    rules = house(ASCENDING + "weapons: {sword: {die: 8}}\nabilities: {strength_bonus: true}")
    [report] = api.odds(character_file("weapons: sword", str=15), rules=rules).reports
    [sword] = report.data["weapons"]
    assert (sword["roll"], sword["hit"]["9"]["exact"]) == ("1d8+1", "3/5")
    assert any("AC 17" in table.headers for table in report.tables)
    assert "best of 2d8" in [roll["roll"] for roll in api.odds(rules).reports[0].data["damage"]]
    [answer] = api.odds(rules, "attack", {"bonus": "2", "ac": "14", "die": "8"}).reports
    assert (answer.data["needs"], answer.data["mean"]["exact"]) == (12, "2313/1120")
