"""`sheets advance`: the worked cases, loosely typed files, parties, and all or none."""

import datetime
import json
from pathlib import Path

import pytest
from support import load
from typer.testing import CliRunner

from sheets import api
from sheets.cli.app import app

DAY = datetime.date(2026, 3, 14)
SCORES = "abilities: {str: 12, int: 12, wis: 12, con: 12, dex: 12, cha: 12}\n"


def run(*words):
    return CliRunner().invoke(app, ["advance", *words], catch_exceptions=False)


def derived(file):
    return api.show(file).reports[0].data["derived"]


def texts(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def refusal(files, **evening):
    with pytest.raises(api.SheetsError) as error:
        api.advance(files, **evening)
    return str(error.value)


@pytest.fixture
def glory(write):
    def made(fields, name="Hild"):
        return write(f"{name.lower()}.yaml", f"system: wpg\nname: {name}\n{SCORES}{fields}\n")

    return made


@pytest.fixture
def glorantha(write):
    def made(fields):
        attributes = "strength dexterity stamina intelligence wits perception manipulation"
        rated = ", ".join(f"{name} 2" for name in (*attributes.split(), "appearance", "charisma"))
        return write("ana.yaml", f"system: glorantha\nname: Ana\nattributes: {rated}\n{fields}\n")

    return made


def test_brenna_reaches_level_six(party):
    before = (party / "brenna.yaml").read_text().splitlines()
    result = run("brenna.yaml", "--xp", "2000", "--hit-points", "5", "--rest", "4")
    assert result.exit_code == 0
    now = derived("brenna.yaml")
    assert (
        now["classes"]["Fighting-Man"] | {"xp": 32_200, "level": 6}
        == now["classes"]["Fighting-Man"]
    )
    keys = ("hit_points", "fhp", "deaths_door", "hit_points_now")
    assert [now[key] for key in keys] == [32, 24, -6, 31]
    after = (party / "brenna.yaml").read_text().splitlines()
    assert [new for old, new in zip(before, after, strict=False) if old != new] == [
        "level: 6",
        "xp: 32200  # nearly there",
        "hit_points: 32",
        "wounds: {vitality: 1}",
    ]
    assert "Myrmidon" in result.stdout
    [entry] = load("brenna.yaml").character.log
    assert entry.date == datetime.date.today().isoformat()
    assert entry.text.startswith("+2,200 XP (2,000 +10% for STR 16); level 6, +5 hit points")


def test_harmast_raises_dodge_but_not_melee(party):
    before = texts(party)
    refused = run("harmast.yaml", "--raise", "melee")
    assert (refused.exit_code, texts(party)) == (1, before)
    assert "harmast.yaml:14: error: abilities.melee: Melee is 5, and 5 is" in refused.stderr
    assert run("harmast.yaml", "--raise", "dodge").exit_code == 0
    assert (load("harmast.yaml").character.xp, derived("harmast.yaml")["dodge"]) == (22, 3)


@pytest.mark.parametrize(
    ("trait", "cost"),
    [
        ("Wits", 8),
        ("str", 8),
        ("melee", 12),
        ("stealth", 3),
        ("ability Boating", 3),
        ("quintessence", 24),
        ("bladesharp", 8),
        ("willpower", 5),
        ("courage", 6),
        ("essence", 15),
        ("death", 10),
        ("air", 7),
        ("moon", 8),
        ("spell Heal for 6", 6),
        ("allies for 4", 4),
    ],
)
def test_each_trait_costs_what_the_author_says(glorantha, trait, cost):
    file = glorantha(
        "cult: Humakt\nabilities: {melee: 3}\nessence: 3\nquintessence: 6\nwillpower: 5\n"
        "runes: {death: 2, air: 1}\nspirit_magic: {bladesharp: 2}\nvirtues: {courage: 3}\n"
        "backgrounds: {allies: 1 (a cousin)}\nxp: 100"
    )
    [report] = api.advance(file, raises=trait).reports
    assert load(file).character.xp == 100 - cost
    assert len([one for one in report.data["fields"] if one["field"] != "log"]) == 2


@pytest.mark.parametrize(
    ("fields", "trait", "words"),
    [
        ("xp: 7", "wits", "Wits 3 costs 8 (2 × 4), and Ana has 7"),
        ("xp: 50\nessence: 2\nrunes: {air: 2}", "air", "no rune passes Essence"),
        ("xp: 50\nessence: 3\ncult: Yelmalio\nrunes: {fire: 2}", "fire", '"Fire for 14" if not'),
        ("xp: 50\nbackgrounds: {allies: 1}", "allies", "the rules give no cost"),
        ("xp: 50", "spell Heal", "the rules give no cost"),
        ("xp: 50", "dodeg", "did you mean 'Dodge'"),
        ("xp: 50\nrunes: {light: 1}\nspirit_magic: {light: 1}", "light", '"rune light" or'),
        ("xp: 50\nrace: Troll\nabilities: {brawl: 5}", "brawl", "races: {Troll: {highest: 7}}"),
    ],
)
def test_a_raise_that_is_not_allowed_says_why(glorantha, fields, trait, words):
    assert words in refusal(glorantha(fields), raises=trait)


def test_essence_above_the_racial_maximum_lifts_it(glorantha):
    file = glorantha("xp: 50\nessence: 6\nabilities: {melee: 5}")
    api.advance(file, raises="melee")
    assert "melee: 6" in file.read_text()


@pytest.mark.parametrize(
    ("typed", "trait", "expected"),
    [
        ("abilities: {melee: 4 (sword), dodge: 1}", "melee", "{melee: 5 (sword), dodge: 1}"),
        ("abilities: Melee 4 (sword), Dodge 1", "melee", "Melee 5 (sword), Dodge 1"),
        ("abilities:\n  skills: {Ride: 2}  # mine", "riding", "skills: {Ride: 3}  # mine"),
        ("quintessence: 4/6", "quintessence", "quintessence: 5/7"),
        ("essence: 2 (a gift)", "essence", "Essence 2 (a gift)"),
    ],
)
def test_a_loosely_typed_trait_is_raised_where_it_stands(glorantha, typed, trait, expected):
    file = glorantha(f"xp: 90\n{typed}")
    api.advance(file, raises=trait)
    assert expected in file.read_text()


def test_glorantha_rests_and_pays(glorantha):
    file = glorantha("wounds: 3 normal, 2 aggravated\nquintessence: 1/6\nmoney: 1 lunar, a ring")
    api.advance(file, rest=7, money="20 lunars, 3 clacks")
    ana = load(file).character
    assert (ana.wounds.normal, ana.wounds.aggravated, ana.quintessence_spent) == (0, 1, 0)
    assert (ana.quintessence, ana.money) == (6, "21 lunars, a ring, 3 clacks")
    assert "several kinds" in refusal(file, money="5")
    assert "4 clacks cannot be spent out of 3" in refusal(file, money="-4 clacks")


@pytest.mark.parametrize(
    "typed",
    [
        "class: Cleric\nlevel: 2\nhit_points: 10\nwounds: 6",
        "class: Cleric 2\nHP: 4/10",
        "class: 2nd level Cleric\nhit_points: 10\ncurrent hp: 4",
        "classes: {Cleric: 2}\nhit_points: 10\nwounds:\n  fatigue: 4  # an orc\n  vitality: 2",
    ],
)
def test_a_new_level_leaves_the_old_wounds_where_they_were(glory, typed):
    file = glory(f"xp: 2900\n{typed}")
    api.advance(file, xp=100, hit_points=5)
    now = derived(file)
    assert (now["classes"]["Cleric"]["level"], now["hit_points"], now["hit_points_now"]) == (
        3,
        15,
        9,
    )
    api.advance(file, rest=2)
    assert derived(file)["hit_points_now"] == 14  # all the Fatigue, and one of two Vitality
    api.advance(file, rest=3)
    assert derived(file)["hit_points_now"] == 15


@pytest.mark.parametrize(("days", "now"), [(1, -2), (2, -1), (4, 0), (6, 7), (40, 12)])
def test_rest_leads_out_of_deaths_door_before_fatigue_returns(glory, days, now):
    file = glory("class: Cleric\nlevel: 3\nhit_points: -2/12")
    api.advance(file, rest=days)
    assert derived(file)["hit_points_now"] == now


def test_the_dead_do_not_heal(glory):
    file = glory("class: Cleric\nhit_points: -2/6")
    assert "is dead" in api.advance(file, rest=30).problems[0].message
    assert derived(file)["hit_points_now"] == -2


def test_companions_rest_with_their_owner(glory):
    wat = glory("class: Cleric\nwounds: 2", "Wat")
    before = wat.read_text()
    mule = "{monster: mule, hit_points: 9, wounds: 3}"
    file = glory(f"class: Cleric\ncompanions:\n  - {mule}\n  - wat.yaml")
    [warning] = api.advance(file, rest=4).problems
    assert "hit_points: 9, wounds: 1}" in file.read_text()
    assert ("Wat's wounds" in warning.message, wat.read_text()) == (True, before)


def test_a_missing_roll_is_asked_for_or_named(glory):
    file = glory("class: Fighting-Man\nxp: 1900")
    assert "reaches level 3: roll 2d6−1" in refusal(file, xp=2100)
    questions = []
    api.advance(file, xp=100, ask=lambda question: questions.append(question) or "4")
    assert questions == ["Hild reaches level 2: roll 1d6−1. Hit points gained"]
    assert derived(file)["hit_points"] == 11


def test_a_level_that_adds_no_die_needs_no_roll(glory):
    file = glory("class: Magic-User")
    api.advance(file, xp=2500)
    assert derived(file)["hit_points"] == 7


def test_a_gain_that_the_dice_cannot_give_is_doubted(glory):
    [warning] = api.advance(glory("class: Cleric"), xp=1500, hit_points=11).problems
    assert "1d6 gives 1 to 6" in warning.message


def test_a_level_limit_stops_levels_and_not_experience(glory):
    file = glory("class: Fighting-Man\nrace: halfling\nlevel: 4\nxp: 9000\nhit_points: 20")
    api.advance(file, xp=20_000)
    assert (load(file).character.level, load(file).character.xp) == ((4,), (29_000,))


def test_two_classes_share_experience_unless_told_otherwise(glory):
    file = glory("class: Fighting-Man/Magic-User\nrace: elf")
    api.advance(file, xp=1001)
    api.advance(file, xp="1500/0", hit_points=3)
    assert (load(file).character.xp, load(file).character.level) == ((2001, 500), (2, 1))


def test_a_party_shares_awards_and_one_may_have_their_own(glory, tmp_path):
    files = [glory("class: Cleric", name) for name in ("Hild", "Odo")]
    assert "say whose" in refusal(tmp_path, xp=1500, hit_points=3)
    assert "did you mean 'Hild'" in refusal(tmp_path, xp="Hilda=5")
    api.advance([tmp_path, files[0]], xp=[100, "odo=1500"], hit_points="Odo=3", money="5 gp, 2 sp")
    hild, odo = (load(file).character for file in files)
    assert (hild.xp, odo.xp, odo.hit_points, hild.money.label) == ((100,), (1500,), 9, "5 gp, 2 sp")


def test_several_characters_in_one_file_each_get_their_log(write):
    text = "system: wpg\ncharacters:\n" + "".join(
        f"  - name: {name}  # ours\n    class: Cleric\n" for name in ("Hild", "Odo")
    )
    file = write("all.yaml", text)
    api.advance(file, xp=10, note="A quiet: #night", date=DAY)
    logs = [str(one.character.log[0]) for one in api.load(file)]
    assert logs == ["2026-03-14: A quiet: #night. +10 XP."] * 2
    assert file.read_text().count("# ours") == 2


def test_one_refusal_changes_no_file(party):
    before = texts(party)
    assert "nix.yaml:1: error: money: 10 gp cannot" in refusal(
        ["brenna.yaml", "nix.yaml"], money="-10"
    )
    assert texts(party) == before


def test_a_failed_write_puts_the_other_files_back(party, monkeypatch):
    before, replace = texts(party), Path.replace

    def failing(self, target):
        if Path(target).name == "nix.yaml":
            raise PermissionError(13, "Permission denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", failing)
    assert "nix.yaml: error: cannot be written" in refusal(["brenna.yaml", "nix.yaml"], money="10")
    assert texts(party) == before


def test_a_file_saved_while_the_question_waits_is_left_alone(glory):
    file = glory("class: Cleric")

    def answer(_):
        file.write_text(file.read_text() + "notes: new\n")
        return "3"

    assert "changed by another program" in refusal(file, xp=1500, ask=answer)
    assert file.read_text().endswith("notes: new\n")


def test_a_dry_run_reports_and_saves_nothing(party):
    before = texts(party)
    result = run("brenna.yaml", "--money", "900 gp", "--dry-run", "--json")
    assert {"field": "move", "before": 9, "after": 3} in json.loads(result.stdout)["derived"]
    assert texts(party) == before


def test_a_file_in_memory_comes_back_changed():
    source = api.Source(f"system: wpg\nname: Hild\nclass: Cleric\n{SCORES}")
    assert b"xp: 30\n" in api.advance(source, xp=30).content


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["brenna.yaml"], "nothing to record"),
        (["brenna.yaml", "--xp", "lots"], "--xp: expected a whole number"),
        (["brenna.yaml", "--xp", "1", "--xp", "2"], "given twice"),
        (["brenna.yaml", "--money", "3 gems"], "unknown coin 'gems'"),
        (["brenna.yaml", "--money", "-3 gp, 5 sp"], "its own + or -"),
        (["brenna.yaml", "--hit-points", "3"], "has no new level"),
        (["brenna.yaml", "--raise", "str"], "leave out --raise"),
        (["brenna.yaml", "--rest", "-1"], "out of range"),
        (["harmast.yaml", "--hit-points", "3"], "leave out --hit-points"),
        (["marsh-rules.yaml", "--xp", "3"], "give a character file"),
        (["roster.csv", "--xp", "3", "--system", "wpg"], "only YAML can be changed"),
    ],
)
def test_a_slip_is_refused_in_plain_words(party, words, message):
    (party / "roster.csv").write_text("Name,Class\nHild,Cleric\n")
    before = texts(party)
    result = run(*words)
    assert (result.exit_code, texts(party)) == (1, before)
    assert message in result.stderr


def test_every_change_to_a_list_is_printed(write):
    mules = "[{monster: mule, name: Burr, wounds: 3}, {monster: mule, name: Dock, wounds: 4}]"
    path = write("al.yaml", f"system: wpg\nname: Al\nclass: Cleric\ncompanions: {mules}")
    [table] = api.advance(path, rest=2).reports[0].tables
    rows = [str(row) for row in table.rows if row[0] == "companions"]
    assert [sum(name in row for row in rows) for name in ("Burr", "Dock")] == [2, 2]
