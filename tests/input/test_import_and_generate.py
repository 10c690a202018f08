import os
import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from spreadsheets import unzipped
from support import ROOT, load

from sheets import api
from sheets.api.roster_templates import roster_template
from sheets.core.values import read_text
from sheets.load.generated import generate_characters
from sheets.load.rulesets import load_rules
from sheets.load.spreadsheet.grids import find_table, read_grids
from sheets.load.text import decode, plain
from sheets.load.yaml.parse import parse
from sheets.load.yaml.write import to_yaml

SYSTEMS = ("what-price-glory", "glorantha")
WIZARD = "Magic-User 4, HP 10, AC 9, STR 16 INT 12 WIS 9 CON 10 DEX 11 CHA 8\n"
HERDER = """\
Orlev
Physical : Strength 4, Dexterity 3,Stamina 4
Knowledge’s: Myth 2
Essence 2
Equipment: 3pt armour, 2pt sling
He is afraid of ducks.
"""


def roster(*names):
    return "Name,Class\n" + "".join(f"{name},Cleric\n" for name in names)


def test_awkward_names_survive_in_any_yaml_reader(run, write, here):
    names = ["No", "Null", "007", "08", "1e3", "Guard #2", "Sir: Bob", "“Lucky”", "*", "Łucja"]
    write("r.csv", roster(*names))
    assert run("import r.csv -o all.yaml").exit_code == 0
    assert [one.name for one in api.load("all.yaml")] == names
    assert [one["name"] for one in yaml.safe_load_all((here / "all.yaml").read_bytes())] == names


def test_files_are_named_safely_and_never_collide(run, write, here):
    write("r.csv", roster("Ada", "ADA", "../up", "con", "龍" * 150))
    assert run("import r.csv -o party").exit_code == 0
    written = {path.stem for path in (here / "party").iterdir()}
    assert written == {"ada", "ada-2", "up", "con-file", "龍" * 25}


def test_nothing_is_overwritten_without_force(run, write, here):
    write("r.csv", roster("Ada", "Bo"))
    mine = write("output/bo.yaml", "mine")
    result = run("import r.csv")
    assert (result.exit_code, "--force" in result.stderr) == (1, True)
    assert (list((here / "output").iterdir()), mine.read_text()) == ([mine], "mine")
    assert run("import r.csv --force").exit_code == 0
    assert load(mine).name == "Bo"


def test_a_bad_row_is_left_out_of_a_folder_and_stops_a_single_file(here, write):
    write("r.csv", roster("Ada") + "Bo,Clerk\n")
    result = api.import_characters("r.csv")
    assert (result.ok, [path.name for path in result.written]) == (False, ["ada.yaml"])
    assert api.import_characters("r.csv", "all.yaml").written == []


def test_rules_and_portraits_still_lead_somewhere(here, write):
    write("art/ada.svg", "<svg/>")
    write("r.csv", "Name,Class,Rules,Portrait\nAda,Cleric,house-rules.yaml,art/ada.svg\n")
    [path] = api.import_characters("r.csv", "far/away").written[-1:]
    ada = load(path)
    assert (ada.rules.name, ada.portrait.read_text()) == ("Eel Crossing house rules", "<svg/>")
    assert ada.character.rules == "../../house-rules.yaml"


def test_a_stat_block_from_standard_input(run):
    result = run("import - -o orlev.yaml", HERDER.encode("cp1252"))
    assert "standard input:6: warning: 'He is afraid of ducks.'" in result.stderr
    orlev = load("orlev.yaml").character.as_typed()
    assert (orlev["system"], orlev["attributes"]["stamina"], orlev["essence"]) == (
        "glorantha",
        4,
        2,
    )
    assert (orlev["abilities"], orlev["notes"]) == ({"myth": 2}, "He is afraid of ducks.")


def test_a_block_without_a_name_comes_in_with_a_warning(run):
    assert "no name was found" in run("import -", WIZARD).stderr
    wizard = load("output/unnamed.yaml").character
    assert (wizard.levels, wizard.hit_points, wizard.abilities.int) == ({"Magic-User": 4}, 10, 12)
    assert run("import - --strict -o strict", WIZARD).stdout == ""


def test_two_classes_keep_their_own_experience(run):
    run("import -", "Aldo\nElf Fighting-Man 3/Magic-User 4, HP 14, XP 4,000/10,000")
    assert load("output/aldo.yaml").character.xp == (4000, 10000)


def test_second_figures_are_understood_and_spells_lose_their_headings(run):
    spells = "Spells: 1st: Light, Cure Light Wounds; 2nd: Bless"
    result = run("import -", f"Anne, Cleric 5, HP: 18/22, AC 2 [17], Wis 17 (+2)\n{spells}")
    assert "hit_points" not in result.stderr
    anne = load("output/anne.yaml").character.as_typed()
    assert (anne["hit_points"], anne["armour_class"], anne["abilities"]) == (22, 2, {"wis": 17})
    assert anne["wounds"] == 4
    assert anne["spells"] == ["Light", "Cure Light Wounds", "Bless"]
    assert "notes" not in anne


def test_two_labels_on_one_line(run):
    run("import -", HERDER.replace("\n", "\nNature : Rebel   Demeanor : Bravo\n", 1))
    orlev = load("output/orlev.yaml").character
    assert (orlev.nature, orlev.demeanour) == ("Rebel", "Bravo")


def test_rows_pasted_from_a_spreadsheet(run):
    result = run("import -", "Name\tClass\tLevel\tHP\nAda\tCleric\t2\t9\n")
    assert (result.exit_code, load("output/ada.yaml").character.hit_points) == (0, 9)


@pytest.mark.parametrize(
    ("options", "pasted", "cause"),
    [
        ("", "", "is empty"),
        ("", "Once upon a time.", "--system"),
        ("--system glorantha --rules house-rules.yaml", HERDER, "use one system"),
        ("-o out.pdf", HERDER, "written as YAML"),
    ],
)
def test_import_refusals(run, options, pasted, cause):
    result = run(f"import - {options}", pasted)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("name", ["roster.xlsx", "roster.csv", "roster.tsv"])
def test_a_roster_template_loads_with_every_column_used(run, system, name):
    assert run(f"new {system} {name}").exit_code == 0
    assert (load(name).system.name, api.check(name).problems) == (system, [])
    assert run(f"new {system} {name}").exit_code == 1


@pytest.mark.parametrize("name", ["t.xlsx", "t.csv"])
def test_a_template_holds_only_text(write, tmp_path, name):
    example = {"Name": "=1+1", "Level": "3/4", "Code": "007", "Bonus": "+1"}
    content = roster_template(example, tmp_path / name)
    assert find_table(
        read_grids(write(name, content), example.__contains__), example.__contains__
    ).rows == [list(example.values())]
    if name == "t.xlsx":
        assert b"<f>" not in unzipped(content)["xl/worksheets/sheet1.xml"]
    else:
        assert b"'=1+1" in content


@settings(max_examples=150)
@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"]) | st.sampled_from("\n #:-'“”,1"))
)
def test_any_text_survives_being_written(text):
    text = read_text(plain(text)) or "x"
    data = {"notes": text, "gear": [text, "100 nails"], "runes": {text: text}}
    assert parse(decode(to_yaml([data]).encode(), "f"), "f") == ([data], [])


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("level", [1, 2, 5, 9, 14])
def test_generate_to_yaml_to_load_is_lossless(here, system, level):
    api.generate(system, "all.yaml", seed=level, count=12, level=level)
    made = generate_characters(load_rules(system), level, 12, level=level)
    assert [one.character for one in api.load("all.yaml")] == [one.character for one in made]
    assert api.check("all.yaml").problems == []


def test_the_same_seed_gives_the_same_bytes_in_another_process(here):
    script = f"from sheets import api\nfor s in {SYSTEMS}: api.generate(s, s + '.yaml', count=6)"
    environment = os.environ | {"PYTHONHASHSEED": "12345", "PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
    for system in SYSTEMS:
        same, other = (api.generate(system, f"{system}{n}.yaml", seed=n, count=6) for n in (1, 2))
        theirs = (here / f"{system}.yaml").read_bytes()
        assert same.written[0].read_bytes() == theirs != other.written[0].read_bytes()


def test_names_are_distinct_and_a_larger_count_begins_the_same():
    rules = load_rules("what-price-glory")
    many = generate_characters(rules, 3, 150)
    assert len({one.name for one in many}) == 150
    assert generate_characters(rules, 3, 5) == many[:5]


def test_a_party_is_balanced_and_a_class_is_kept(run):
    run("generate wpg --party 6 -o party")
    classes = {name for one in api.load("party") for name in one.character.classes}
    assert (len(api.load("party")), classes) == (6, {"Fighting-Man", "Magic-User", "Cleric"})
    run("generate wpg --class cleric --level 4 --count 3 --rules house-rules.yaml -o clerics")
    found = [(one.character.levels, one.rules.name) for one in api.load("clerics")]
    assert found == [({"Cleric": 4}, "Eel Crossing house rules")] * 3


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("wpg --class clerk", 1, "did you mean"),
        ("glorantha --archetype astronaut", 1, "astronaut"),
        ("wpg --level 0", 1, "level"),
        ("wpg --count 0", 1, "out of range"),
        ("wpg --party 4 --count 2", 2, "--party"),
        ("glorantha --rules house-rules.yaml", 1, "use one system"),
    ],
)
def test_generate_refusals(run, here, options, status, cause):
    result = run(f"generate {options}")
    assert (result.exit_code, (here / "output").exists()) == (status, False)
    assert cause in result.stderr
