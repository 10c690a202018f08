"""The cache's store: its size limit, damage, other runs, and files that are not its own."""

import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import diskcache
import pytest
from packs import files_in

from sheets import api
from sheets.render.cache.store import Cache, Entry

PAGE = Entry("page", [b"%PDF" * 5_000])


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETS_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("SHEETS_CACHE_MB", "1")
    with closing(Cache()) as opened:
        yield opened


@pytest.mark.parametrize("use", [Cache.get, lambda cache, key: cache.touch([key])])
def test_the_entries_used_longest_ago_go_first(cache, use):
    for name in "abc":
        cache.put(name, Entry(name, [bytes(400_000)]))
    use(cache, "a")
    assert cache.usage()[0] == 3  # nothing goes while a run may still need it
    cache.prune()
    assert [cache.get(name) is not None for name in "abc"] == [True, False, True]
    assert cache.usage() == (2, sum(map(len, files_in(cache.folder).values())))


def test_a_limit_of_nothing_keeps_nothing(cache):
    cache.put("a", PAGE)
    cache.limit = 0
    cache.prune()
    assert cache.usage() == (0, 0)
    assert b"%PDF" not in cache.database.read_bytes()


def test_asking_about_the_cache_creates_nothing(cache):
    for clear in (False, True):
        data = api.cache(clear=clear).reports[0].data
        assert data == {"folder": str(cache.folder), "entries": 0, "bytes": 0, "limit": 1_000_000}
    assert not cache.folder.exists()


def test_damage_anywhere_in_the_file_never_gives_a_wrong_entry(cache):
    for name in "abc":
        cache.put(name, PAGE)
    cache.close()
    whole, chance, lost = cache.database.read_bytes(), random.Random(1), 0
    for start in range(0, len(whole), 2_048):
        for rest in (b"", chance.randbytes(2_048) + whole[start + 2_048 :]):
            cache.database.write_bytes(whole[:start] + rest)
            with closing(Cache()) as damaged:
                found = [damaged.get(name) for name in "abc"]
                assert all(entry in (PAGE, None) for entry in found)
                lost += None in found
                damaged.put("d", PAGE)
                assert (damaged.get("d"), damaged.failure) == (PAGE, None)
                damaged.prune()
    assert lost > 50


def test_nothing_in_the_cache_is_unpickled(cache, tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    with diskcache.Cache(cache.database.parent) as store:
        store["a"] = store[MakesAFolder()] = MakesAFolder()
    assert cache.get("a") is None
    cache.limit = 0
    cache.prune()
    assert cache.usage() == (0, 0)
    assert not (tmp_path / "made").exists()


def test_a_file_that_the_database_names_is_not_removed(cache, tmp_path):
    (tmp_path / "mine.txt").write_text("keep")
    cache.put("a", PAGE)
    with closing(sqlite3.connect(cache.database)) as database, database:
        database.execute("UPDATE Cache SET filename = ?", [str(tmp_path / "mine.txt")])
    cache.put("a", PAGE)
    assert (tmp_path / "mine.txt").read_text() == "keep"


@pytest.mark.parametrize("tidy", [Cache.prune, Cache.clear])
def test_an_earlier_release_s_files_are_counted_and_then_removed(cache, tidy):
    cache.folder.mkdir()
    kept = {"cache.db", "notes.entry", ".sheets-2-cd.part"}
    for name in (*kept, f"{'a' * 64}.entry", ".sheets-1-ab.part"):
        (cache.folder / name).write_bytes(b"12345")
    os.utime(cache.folder / ".sheets-1-ab.part", (1_000, 1_000))
    assert cache.usage() == (1, 5)
    tidy(cache)
    assert cache.usage() == (0, 0)
    assert {path.name for path in cache.folder.iterdir() if path.is_file()} == kept


def test_a_read_only_cache_gives_a_warning_and_is_left_as_it_is(cache, monkeypatch):
    cache.put("a", PAGE)
    cache.close()
    before, connect = files_in(cache.folder), sqlite3.connect
    # File permissions would not stop a test that is run as root.
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **rest: connect(f"file:{path}?mode=ro", uri=True, **rest)
    )
    cache.put("b", PAGE)
    cache.prune()
    assert cache.failure.warning and "readonly" in cache.failure.message
    assert api.cache().problems == [cache.failure]
    assert files_in(cache.folder) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot remove an open file")
def test_a_run_carries_on_when_another_clears_the_cache(cache):
    cache.put("a", PAGE)
    api.cache(clear=True)
    cache.put("b", PAGE)
    assert (cache.get("a"), cache.get("b"), cache.failure) == (None, PAGE, None)


def test_runs_at_the_same_time_share_the_cache(cache):
    script = """
import sys
from sheets.render.cache.store import Cache, Entry
cache = Cache()
for n in range(40):
    cache.put(f"{sys.argv[1]}{n}", Entry(n))
    assert cache.get(f"{sys.argv[1]}{n}").facts == n, cache.failure
"""
    runs = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "abc"]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert cache.usage()[0] == 120
