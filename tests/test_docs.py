"""The manual is true: its examples run, its links lead somewhere, and it leaves nothing out."""

import dataclasses
import re
import shlex
import textwrap
from functools import cached_property
from inspect import getmembers

import pytest
import typer
from support import CASES, ROOT, load
from typer.testing import CliRunner

from sheets import api, plugin
from sheets.cli.app import app

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", page.read_text("utf-8"), re.S | re.M)
    return [textwrap.dedent(block) for block in found]


def manual(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(blocks(page, kind) for kind in ("yaml", "sh", "python"))],
    ids=lambda page: page.name,
)
def test_a_pages_examples_work(page, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    api.examples()
    if any("--clear" in block for block in blocks(page, "sh")):  # other tests use the usual cache
        monkeypatch.setenv("SHEETS_CACHE_DIR", str(tmp_path / "cache"))
    files = [write(re.match(r"# (\S+)\n", block)[1], block) for block in blocks(page, "yaml")]
    assert api.check(files).problems == []
    for line in (line for block in blocks(page, "sh") for line in block.splitlines()):
        program, *words = shlex.split(line, comments=True)
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        assert (program, result.exit_code) == ("sheets", 0), f"{line}\n{result.stderr}"
    for block in blocks(page, "python"):
        exec(block, {"__name__": __name__, "__file__": str(tmp_path / "example.py")})


def test_every_command_and_option_is_documented_and_no_other():
    program, text = typer.main.get_command(app), manual("commands.md")
    assert set(re.findall(r"^\| `sheets (\w+)", text, re.M)) == set(program.commands)
    parameters = [p for command in (program, *program.commands.values()) for p in command.params]
    options = {name for parameter in parameters for name in parameter.opts if name[0] == "-"}
    assert set(re.findall(r"[ `](--?[a-z][a-z-]*)`", text)) == options | {"--help"}


def test_every_public_name_is_documented():
    assert [name for name in api.__all__ if f"`{name}`" not in manual("python.md")] == []


def test_every_name_for_plug_ins_is_documented():
    text = manual("adding-a-system.md")
    assert [name for name in plugin.__all__ if f"`{name}`" not in text] == []


@pytest.mark.parametrize("case", ["brenna.yaml", "harmast.yaml"])
def test_all_that_a_template_gets_is_documented(case):
    one = load(CASES / case)
    system, rules, text = one.system, one.rules, manual("templates.md")
    [fight] = api.load(ROOT / "data" / system.name / "encounters" / "toll-bridge.yaml")
    views = (
        system.derive(one.character, rules),
        system.blank(rules),
        system.reference(rules),
        system.fight(fight.encounter, fight.rules),
    )
    for view in views:
        computed = getmembers(type(view), lambda v: isinstance(v, property | cached_property))
        names = [field.name for field in dataclasses.fields(view)] + [name for name, _ in computed]
        assert [name for name in names if name[0] != "_" and f"`{name}`" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert page == PAGES[0] or f"docs/{page.name}" in PAGES[0].read_text("utf-8")
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_gallery_stays_small():
    sizes = [picture.stat().st_size for picture in ROOT.glob("docs/gallery/*.png")]
    assert 0 < sum(sizes) < 1_200_000
