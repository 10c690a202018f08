"""Files, programs, templates and plug-ins that were written for a release still work.

Each folder here was recorded from a release by tests/release_surface.py, and is never edited.
"""

import json
import os
import pkgutil
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import release_surface
from printed import text_of

from sheets import api

RELEASES = sorted(Path(__file__).parent.glob("format-*"))


def recorded(name):
    return [
        pytest.param(release, key, value, id=f"{release.name} {key}")
        for release in RELEASES
        for key, value in json.loads((release / f"{name}.json").read_text()).items()
    ]


def changes(old, new, path=""):
    """Where `new` has lost or altered something of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        # A fingerprint covers the whole ruleset, so it changes with each rule that is added.
        keys = old.keys() - {"fingerprint"}
        yield from (f"{path}.{key} is gone" for key in keys - new.keys())
        for key in keys & new.keys():
            yield from changes(old[key], new[key], f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(*pair, f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r}, and is {new!r}"


def test_the_comparison_sees_losses_and_allows_additions():
    assert list(changes({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}], "d": 3})) == []
    assert list(changes({"a": [{"b": 1}]}, {"a": [{"b": 2}]})) == [".a[0].b was 1, and is 2"]
    assert list(changes({"a": 1}, {})) == [".a is gone"]


@pytest.mark.parametrize(("release", "command", "answer"), recorded("answers"))
def test_json_keeps_its_keys_and_values(release, command, answer, monkeypatch):
    monkeypatch.chdir(release)
    status, printed = release_surface.run(command)
    assert status == 0
    assert list(changes(answer, json.loads(printed))) == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_its_events_and_whole_rulesets_open(release):
    files = [*release.glob("data/events/*.yaml"), *release.glob("data/*/rules.yaml")]
    assert len(files) >= 4
    assert api.check(files).problems == []


@pytest.mark.parametrize(("release", "command", "old"), recorded("commands"))
def test_commands_keep_their_options(release, command, old):
    new = release_surface.commands()[command]
    by_name = {name: option for option in new for name in option["names"]}
    old_arguments, new_arguments = ([p for p in side if not p["names"]] for side in (old, new))
    pairs = [(option, by_name[name]) for option in old for name in option["names"]]
    pairs += zip(old_arguments, new_arguments[: len(old_arguments)], strict=True)
    for before, after in pairs:
        assert set(before["choices"]) <= set(after["choices"]) or not after["choices"]
        assert after["required"] <= before["required"]
        for key in ("values", "flag", "default"):
            assert after[key] == before[key], before
    assert sum(p["required"] for p in new) <= sum(p["required"] for p in old)


@pytest.mark.parametrize(("release", "name", "old"), recorded("python"))
def test_python_names_keep_their_signatures(release, name, old):
    new = release_surface.described(pkgutil.resolve_name(name))
    assert set(old["members"]) <= set(new["members"])
    by_position = [p for p in old["parameters"] if p["kind"] != "KEYWORD_ONLY"]
    assert new["parameters"][: len(by_position)] == by_position
    assert [p for p in old["parameters"] if p not in new["parameters"]] == []
    added = [p for p in new["parameters"] if p not in old["parameters"]]
    assert [p for p in added if p["default"] is None] == []


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    """A copy of each release's files. In one place, its templates are read only once."""
    top = tmp_path_factory.mktemp("releases")
    for release in RELEASES:
        for folder in ("data", "templates"):
            shutil.copytree(release / folder, top / release.name / folder)
    return top


@pytest.mark.parametrize(("release", "command", "names"), recorded("written"))
def test_its_templates_print_under_the_same_names(release, command, names, copies, monkeypatch):
    monkeypatch.chdir(copies / release.name)
    shutil.rmtree("out", ignore_errors=True)
    status, printed = release_surface.run(command)
    assert (status, printed.split()) == (0, names)
    assert names
    assert all(Path(name).stat().st_size for name in names)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_its_plug_in_prints(release, write, tmp_path):
    write("pip.yaml", "system: tiny\nname: Pip\ngrit: 3\n")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(release / "plugin"), *sys.path])}
    for words, wanted in {"character pip.yaml": "Grit 3", "reference tiny": "Guard is"}.items():
        command = [sys.executable, "-m", "sheets", *words.split()]
        pdf = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).strip()
        assert wanted in text_of(tmp_path / pdf)
