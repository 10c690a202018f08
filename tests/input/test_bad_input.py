"""Every problem at once, each with its file, line, field and fix."""

from random import Random

import pytest
from mutations import mutated
from support import CASES, problems_of

from sheets import api

BAD = """\
system: what-price-glory
name: Brenna
class: Fihgter
level: five
abilities:
  str: 19
  dex: 9
hit_ponts: 27
weapons:
  -
  - sword
  - halbard
portrait: missing.png
"""


def test_every_problem_is_reported_at_once(write):
    problems = problems_of(write("bad.yaml", BAD))
    expected = [
        (3, "class", "did you mean"),
        (4, "level", "write digits"),
        (6, "abilities.str", "from 3 to 18"),
        (8, "hit_ponts", "did you mean 'hit_points'?"),
        (12, "weapons[2]", "unknown weapon 'halbard': did you mean 'halberd'?"),
        (13, "portrait", "does not exist"),
    ]
    assert [problem.place.line for problem in problems] == [line for line, _, _ in expected]
    for problem, (line, field, fix) in zip(problems, expected, strict=True):
        assert f"bad.yaml:{line}: error: {field}" in str(problem)
        assert fix in problem.message


def test_a_bad_file_does_not_stop_the_others(run, write):
    write("bad.yaml", BAD)
    result = run("show bad.yaml brena.yaml brenna.yaml")
    assert result.exit_code == 1
    assert "Brenna of the Fens" in result.stdout
    assert "bad.yaml:12" in result.stderr
    assert "brena.yaml: error: does not exist: did you mean 'brenna.yaml'?" in result.stderr


def test_a_bad_character_does_not_spoil_its_neighbours(write):
    entries = ("name: A", "name: B\ncult: x\ncult: y", "name: C\nsize: 3", "name: D")
    answer = api.show(write("p.yaml", "\n---\n".join(f"system: glorantha\n{e}" for e in entries)))
    assert [report.data["name"] for report in answer.reports] == ["A", "D"]
    assert [problem.place.line for problem in answer.problems if not problem.warning] == [7, 11]


@pytest.mark.parametrize("name", ["brenna", "ford", "house-rules"])
def test_a_newer_format_is_the_only_thing_reported(write, name):
    text = "format: 2\nnovelty: 1\n" + (CASES / f"{name}.yaml").read_text()
    [problem] = problems_of(write("new.yaml", text))
    assert (problem.place.line, problem.field) == (1, "format")
    assert "this file needs a newer sheets" in problem.message


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("", "add `system: what-price-glory`"),
        ("system: glorantah", "did you mean 'glorantha'?"),
        ("system: [glorantha]", "expected one name"),
    ],
)
def test_the_system_must_be_known(write, line, fix):
    [problem] = problems_of(write("c.yaml", f"name: A\n{line}"))
    assert problem.field == "system"
    assert fix in problem.message


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_a_field_with_an_empty_name(write, system):
    problem = problems_of(write("c.yaml", f"system: {system}\nname: A\n'': sword"))[0]
    assert (problem.place.line, problem.message[:26]) == (3, "a field needs a plain name")


def test_a_portrait_stays_inside_the_folder(write):
    write("outside.png", "")
    path = write("in/c.yaml", (CASES / "brenna.yaml").read_text() + "portrait: ../outside.png")
    assert "inside the folder" in problems_of(path)[0].message


@pytest.mark.parametrize("name", ["brenna", "cuthbert", "harmast", "ford", "house-rules"])
def test_any_mutation_gives_a_result_or_a_located_error(here, name):
    text, random, outcomes = (CASES / f"{name}.yaml").read_text(), Random(name), set()
    for _ in range(80):
        changed = mutated(text, random)
        (here / "changed.yaml").write_text(changed, encoding="utf-8")
        answer = api.show("changed.yaml")
        assert answer.reports or not answer.ok, changed
        for problem in answer.problems:
            assert problem.place.file, changed
            assert problem.place.line or "is empty" in problem.message, changed
        outcomes.add(answer.ok)
    assert outcomes == {True, False}
