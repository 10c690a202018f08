"""Keys change with everything that can change a page."""

import os
import sys
from contextlib import closing
from dataclasses import replace
from importlib import import_module

import pytest
from pydantic import BaseModel, Field

from sheets.core.problems import Place
from sheets.core.tree import Scalar
from sheets.render.cache import digests, installation
from sheets.render.cache.digests import spelled_out
from sheets.render.cache.keys import CacheKeys
from sheets.render.cache.store import Cache, Entry
from sheets.render.job import Fitting, Job


def rewrite(path, text):
    """Changes a file and leaves its size and date as they were, as unpacking an archive can."""
    before = path.stat()
    while path.stat().st_ctime_ns == before.st_ctime_ns:
        path.write_text(text)
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def test_an_entry_is_lost_with_a_new_font_version_or_library(tmp_path, write, monkeypatch):
    monkeypatch.setattr(installation, "font_folders", lambda: [tmp_path / "fonts"])
    monkeypatch.setattr(installation, "_libraries", installation._libraries.__wrapped__)
    monkeypatch.syspath_prepend(tmp_path / "packages")
    for change in (
        lambda: write("fonts/serif/new.ttf", "font"),
        lambda: monkeypatch.setattr("sheets.__version__", "99"),
        lambda: write("packages/weasyprint-99.dist-info/METADATA", ""),
    ):
        with closing(Cache(tmp_path)) as cache:
            cache.put("a", Entry(1))
        with closing(Cache(tmp_path)) as cache:
            assert cache.get("a") == Entry(1, [])
        change()
        with closing(Cache(tmp_path)) as cache:
            assert cache.get("a") is None


@pytest.mark.parametrize(
    ("start", "used"),
    [
        ("own_game.py", "helper.py"),
        ("own_game/__init__.py", "helper.py"),
        ("own_game/__init__.py", "bonuses.json"),
    ],
)
def test_a_plug_in_s_key_follows_its_code_and_data(start, used, tmp_path, write, monkeypatch):
    code = "from sheets.systems.glorantha import SYSTEM\nclass Own(type(SYSTEM)): pass\n"
    helper = write(start, code).with_name(used)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(installation, "_source", installation._source.__wrapped__)
    system = import_module("own_game").Own()
    seen = [installation.plug_in(system)]
    helper.with_name("hero.pdf").touch()
    seen.append(installation.plug_in(system))
    helper.write_text("BONUS = 1")
    seen.append(installation.plug_in(system))
    del sys.modules["own_game"]
    assert seen[0] == seen[1] != seen[2]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not record such a change")
def test_a_page_s_key_follows_its_pictures_and_not_what_we_write(tmp_path, write):
    job = Job('<img src="rule.svg">', (), (("", tmp_path),), 10)
    picture, before = write("rule.svg", "<svg a/>"), CacheKeys().job(job)
    write("output/hero.pdf", "")
    write("hero.yaml", "")
    assert CacheKeys().job(job) == before
    rewrite(picture, "<svg b/>")
    assert CacheKeys().job(job) != before


@pytest.mark.parametrize("name", ["sheet.html", "sheet.css", "rule.svg"])
def test_a_user_s_template_is_followed_where_dates_cannot_be(name, tmp_path, write, monkeypatch):
    """A memory stick's dates go in steps of two seconds, and Windows has no time of change."""
    monkeypatch.setattr(digests, "file_state", lambda file: (file.stat().st_size,))
    folders, keys = (("", tmp_path / "theirs"), ("", tmp_path / "ours")), set()
    for text in ("8pt", "9pt"):
        write(f"theirs/shared/{name}", text)
        monkeypatch.setattr(installation, "_first_seen", {})
        keys.add(CacheKeys().templates(folders))
    assert len(keys) == 2


def test_keys_cover_every_density():
    fitting = Fitting(("roomy", "tight"), 1, ("roomy",))
    changes = ({}, {"choices": ("roomy", "packed")}, {"pages": 2}, {"otherwise": ("tight",)})
    jobs = [Job("roomy", (), (), 10, fitting=replace(fitting, **change)) for change in changes]
    assert len({CacheKeys().job(job) for job in jobs}) == 4


def test_a_process_that_saw_older_templates_shares_no_key_with_a_fresh_one(
    tmp_path, write, monkeypatch
):
    folders = (("", tmp_path),)
    CacheKeys().templates(folders)
    write("macros.html", "")
    running = CacheKeys().templates(folders)
    monkeypatch.setattr(installation, "_first_seen", {})
    assert CacheKeys().templates(folders) != running


def test_a_folder_that_is_too_large_to_search_never_matches(tmp_path, write, monkeypatch):
    for name in ("a", "b", "inner/c"):
        write(name, "")
    assert [name for name, _ in digests.files_under(tmp_path)] == ["a", "b", "inner/c"]
    monkeypatch.setattr(digests, "_MOST_FILES", 1)
    assert digests.files_under(tmp_path) != digests.files_under(tmp_path)


def test_a_model_is_hashed_with_what_its_json_leaves_out():
    class Noted(int):
        note = ""

    class Thing(BaseModel):
        hidden: int = Field(0, exclude=True, repr=False)
        value: object = 0

    noted = Noted(0)
    noted.note = "in armour"
    things = (Thing(), Thing(hidden=0), Thing(hidden=1), Thing(value=Noted(0)), Thing(value=noted))
    assert len({ascii(spelled_out(thing)) for thing in things}) == 5
    assert spelled_out(Scalar("a", Place("one.yaml", 1))) == spelled_out("a")
