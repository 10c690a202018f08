"""The commands as a shell sees them: output, streams and exit status."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
import typer
from printed import PAPERS, page_sizes, page_texts, text_of
from support import CASES
from typer.testing import CliRunner

from sheets import __version__
from sheets.cli.app import app

BRENNA = (CASES / "brenna.yaml").read_text()
COMMAND = [sys.executable, "-m", "sheets"]


@pytest.fixture
def sheets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)

    return run


def test_version(sheets):
    assert sheets("--version").stdout == f"sheets {__version__}\n"


@pytest.mark.parametrize("name", typer.main.get_command(app).commands)
def test_help_shows_an_example(sheets, name):
    assert f"sheets {name}" in sheets(name, "--help").stdout.split("Example:")[1]


def test_help_lists_each_command_once_under_its_job(sheets):
    text = sheets("--help").stdout
    sections = re.findall(r"^(\w.*):\n((?:  .*\n)+)", text, re.M)
    jobs = {job: re.findall(r"^  (\w+)  ", rows, re.M) for job, rows in sections}
    listed = [name for names in jobs.values() for name in names]
    assert listed == list(typer.main.get_command(app).commands)
    assert "advance" in jobs["Make and change characters"] and "pack" in jobs["Run an event"]
    assert max(map(len, jobs.values())) <= 7
    assert "..." not in text.partition("Options:")[2]


def test_a_starter_with_no_suffix_is_written_as_named_with_advice(sheets):
    made = sheets("new", "wpg", "bob")
    assert (made.exit_code, "rename it bob.yaml" in made.stderr) == (0, True)
    assert sheets("check", "bob").exit_code == 0


def test_odds_takes_a_folders_characters_and_passes_over_its_encounters(sheets, write):
    write("party/brenna.yaml", BRENNA)
    write("party/twin.yaml", BRENNA.replace("Brenna of the Fens", "Twin"))
    assert sheets("new", "wpg", "party/ambush.yaml", "--kind", "encounter").exit_code == 0
    each = [sheets("odds", f"party/{name}.yaml", "--json").stdout for name in ("brenna", "twin")]
    assert json.loads(sheets("odds", "party", "--json").stdout) == list(map(json.loads, each))

    question = ("attack", "bonus=3", "ac=5")
    answer = sheets("odds", "party", *question)
    assert (answer.exit_code, answer.stdout) == (0, sheets("odds", "wpg", *question).stdout)
    write("party/harmast.yaml", (CASES / "harmast.yaml").read_text())
    assert "different rules" in sheets("odds", "party", *question).stderr


def test_odds_refuses_an_empty_or_broken_folder_and_prefers_a_systems_name(sheets, write):
    write("empty/notes.txt", "")
    assert "has no character or ruleset" in sheets("odds", "empty").stderr
    write("glorantha/bad.yaml", "system: glorantha\nname: [")
    assert sheets("odds", "glorantha").exit_code == 0
    broken = sheets("odds", "./glorantha")
    assert (broken.exit_code, "bad.yaml:2" in broken.stderr) == (1, True)


CONTACTS = "gm@example.org 202-555-0101"


@pytest.mark.parametrize(
    "table",
    [
        f"- gm: Ann: {CONTACTS}",
        f'- gm: "Ann {CONTACTS}',
        f"- {{gm: [Ann {CONTACTS}}}",
        f"-\tgm: @Ann {CONTACTS}",
        f"- {{{CONTACTS}: 1, {CONTACTS}: 2}}",
        f"- gm: *{CONTACTS}",
    ],
)
@pytest.mark.parametrize(
    "command",
    [
        "diff club/day.yaml club/day.yaml",
        "diff club club --json",
        "diff wpg wpg --character club/day.yaml",
        "diff wpg wpg --rules club/day.yaml",
        "import club/day.yaml",
        "import club",
        "import club --rules club/day.yaml",
        "odds club",
        "reference club/day.yaml",
    ],
)
def test_a_broken_event_files_contact_details_are_not_quoted(sheets, write, command, table):
    write("club/day.yaml", f"event: Day\nsystem: glorantha\ntables:\n{table}\n")
    result = sheets(*command.split())
    said = result.stdout + result.stderr
    assert (result.exit_code, "club" in said) == (1, True)
    assert "example.org" not in said and "0101" not in said


def test_the_shell_completes_commands_and_systems():
    for line, expected in (("sheets char", "character"), ("sheets new glor", "glorantha")):
        asking = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        environment = os.environ | asking | {"_SHEETS_COMPLETE": "complete_bash"}
        assert subprocess.check_output(COMMAND, env=environment, text=True).split() == [expected]


def test_show_gives_plain_numbers_and_their_working_apart(sheets):
    shown = json.loads(sheets("show", CASES / "brenna.yaml", "--json").stdout)
    assert (shown["system"], shown["name"]) == ("what-price-glory", "Brenna of the Fens")
    assert (shown["derived"]["vit"], shown["derived"]["deaths_door"]) == (8, -5)
    assert [term["value"] for term in shown["working"]["vit"]["terms"]] == [7, 1]
    table = sheets("show", CASES / "harmast.yaml").stdout
    assert "Dexterity 3 + Dodge 2 − chainmail 1 − hoplite shield 2" in table


def test_house_rules_come_from_the_option_or_the_file(sheets, write):
    rules = write("rules/house.yaml", (CASES / "house-rules.yaml").read_text())
    own = write("own.yaml", BRENNA + "\nrules: rules/house.yaml")
    for words in ([CASES / "brenna.yaml", "--rules", rules], [own]):
        assert json.loads(sheets("show", *words, "--json").stdout)["derived"]["rest_per_turn"] == 10


def test_one_bad_file_is_reported_and_the_others_are_printed(sheets, write, tmp_path):
    write("party/a.yaml", BRENNA.replace("halberd", "halbard").replace("xp:", "px:"))
    write("party/b.yaml", BRENNA)
    result = sheets("character", "party")
    assert (result.exit_code, result.stdout.split()) == (1, [os.path.join("output", "b.pdf")])  # noqa: PTH118
    first, second = result.stderr.splitlines()
    assert "a.yaml:7: error: px: unknown field 'px'" in first
    assert second.endswith(
        "a.yaml:12: error: weapons[1]: unknown weapon 'halbard': did you mean 'halberd'?"
    )


def test_characters_of_one_name_never_overwrite_each_other(sheets, write, tmp_path):
    for folder in ("north", "south"):
        write(f"{folder}/hero.yaml", f"{BRENNA}\nplayer: {folder}")
    write("twins.yaml", f"{BRENNA}\nplayer: elder\n---\n{BRENNA}\nplayer: younger")
    assert sheets("character", "north", "south", "twins.yaml").exit_code == 0
    players = {text_of(pdf).split("Player ")[1].split()[0] for pdf in tmp_path.glob("output/*")}
    assert players == {"north", "south", "elder", "younger"}


def test_a_name_cannot_choose_where_its_file_goes(sheets, write, tmp_path):
    hostile = BRENNA.replace("Brenna of the Fens", "../../up")
    assert sheets("character", write("two.yaml", f"{hostile}\n---\n{BRENNA}")).exit_code == 0
    assert {path.parent.name for path in tmp_path.rglob("*.pdf")} == {"output"}


@pytest.mark.usefixtures("no_bytecode")
def test_a_failed_write_leaves_the_earlier_pdf_whole(write, tmp_path):
    resource = pytest.importorskip("resource")
    earlier = write("out/sheet.pdf", b"the earlier sheet")

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    words = ["cards", CASES / "brenna.yaml", "-o", earlier]
    result = subprocess.run([*COMMAND, *words], preexec_fn=no_room, capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "sheet.pdf: error: cannot be written" in result.stderr
    assert [path.read_bytes() for path in earlier.parent.iterdir()] == [b"the earlier sheet"]


def test_several_characters_go_into_one_pdf(sheets, tmp_path):
    sheets("character", CASES / "brenna.yaml", CASES / "harmast.yaml", "-o", "both.pdf")
    assert len(page_texts(tmp_path / "both.pdf")) == 4


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "letter"), ("pl_PL.UTF-8", "a4")])
def test_paper_follows_the_locale(sheets, monkeypatch, tmp_path, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    sheets("calibrate", "-o", "page.pdf")
    assert page_sizes(tmp_path / "page.pdf")[0] == pytest.approx(PAPERS[paper], abs=0.01)


def test_strict_makes_warnings_fail_and_quiet_hides_only_success(sheets, write, tmp_path):
    file = write("guard.yaml", BRENNA.replace("Brenna of the Fens", "Guard #2"))
    strict = sheets("character", file, "--strict")
    assert (strict.exit_code, (tmp_path / "output").exists()) == (1, False)
    quiet = sheets("character", file, "--quiet")
    assert (quiet.exit_code, quiet.stdout, "warning" in quiet.stderr) == (0, "", True)


def test_bad_usage_is_status_two(sheets):
    assert sheets("character").exit_code == 2
    assert sheets("character", "a.yaml", "--paper", "a5").exit_code == 2


def test_escape_codes_in_a_file_do_not_reach_the_terminal(sheets, write):
    result = sheets("check", write("a\x1b[2J.yaml", BRENNA + '\n"\\e[31mred": 1'))
    assert "\\x1b[31mred" in result.stderr
    assert "\x1b" not in result.stderr


@pytest.mark.usefixtures("no_cache")
def test_a_missing_pango_is_explained(write, tmp_path):
    write("broken/weasyprint.py", "raise OSError('cannot load library')")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "broken")}
    words = ["character", CASES / "brenna.yaml", "-o", tmp_path]
    result = subprocess.run([*COMMAND, *words], env=environment, capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert all(words in result.stderr for words in ("cannot load library", "To install it"))


def test_show_imports_no_pdf_library():
    words = [sys.executable, "-X", "importtime", "-m", "sheets", "show", CASES / "brenna.yaml"]
    imported = subprocess.run(words, capture_output=True, text=True, check=True).stderr
    assert "pydantic" in imported
    assert not [
        name for name in ("weasyprint", "reportlab", "jinja2", "pikepdf") if name in imported
    ]


def test_watch_follows_every_input_and_survives_a_broken_save(write, tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="5">%s</text></svg>'
    hero = BRENNA + "\nrules: house.yaml\nportrait: face.svg"
    write("hero.yaml", hero)
    write("house.yaml", "extends: what-price-glory")
    write("face.svg", svg % "a")
    (tmp_path / "mine").mkdir()
    words = ["character", "hero.yaml", "--watch", "--templates", "mine", "-o", "out.pdf"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*COMMAND, *words], cwd=tmp_path, text=True, **streams) as watcher:

        def said_after(name=None, content=None):
            if name:
                write(name, content)
            lines = []
            while "Watching" not in (line := watcher.stdout.readline() or "Watching"):
                lines.append(line)
            return "".join(lines)

        try:
            assert "out.pdf" in said_after()
            whole = (tmp_path / "out.pdf").read_bytes()
            assert "error" in said_after("hero.yaml", "name: [")
            assert (tmp_path / "out.pdf").read_bytes() == whole
            for name, content, expected in (
                ("hero.yaml", hero.replace("Brenna", "Wenna"), "Wenna"),
                ("house.yaml", "extends: what-price-glory\nname: Fen rules", "Fen rules"),
                ("face.svg", svg % "Zq", "Zq"),
                ("mine/what-price-glory/style.css", 'h1::after { content: "!?" }', "!?"),
            ):
                said_after(name, content)
                assert expected in text_of(tmp_path / "out.pdf")
        finally:
            watcher.send_signal(signal.SIGINT)
        assert watcher.wait() == 0


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("help", 0, "Print for players:"),
        ("help cards", 0, "Usage: root cards [OPTIONS] FILE...\n"),
        ("print hero.yaml", 2, "sheets character FILE"),
        ("hero.yaml", 2, "sheets character FILE"),
        ("new", 2, "sheets new what-price-glory hero.yaml"),
        ("show hero", 1, "did you mean 'hero.yaml'?"),
        ("blank hero.yaml", 1, "if this is no ruleset, name what-price-glory"),
        ("generate wpg -o hero.yaml", 1, "give another --seed"),
        ("cards hero.yaml -o hero.png", 0, "add --png"),
        ("advance hero.yaml --xp 2000 --hp 4", 0, "level 2, +4 hit points"),
        ("show fight.yaml", 1, "give a character's file, as in wynna.yaml"),
        ("show fight.yaml", 1, "did you mean 'bear'? If not, give its numbers here"),
        ("check house.yaml", 1, "put it under `bestiary`"),
        ("show hero.yaml", 0, "Vitality  "),
    ],
)
def test_a_newcomers_guess_is_shown_the_way(sheets, write, words, status, said):
    sheets("new", "wpg", "hero.yaml")
    write("fight.yaml", "system: wpg\nencounter: Den\nparty: Wynna\nfoes: Owlbear\n")
    write("house.yaml", "extends: wpg\nmonsters: {Owlbear: {hd: 5, ac: 5}}\n")
    result = sheets(*words.split())
    assert result.exit_code == status
    assert said in result.output
