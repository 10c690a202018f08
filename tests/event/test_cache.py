"""The cache changes how long a pack takes, and nothing else."""

import shutil

import diskcache
import pikepdf
from packs import cached_entries, files_in
from PIL import Image
from printed import text_of

from sheets import api
from sheets.render.cache.store import Cache


def test_one_worker_many_workers_and_a_warm_cache_give_equal_bytes(first, site):
    warm = site.pack(output=site.folder / "warm")
    assert warm.typeset == 0
    assert files_in(site.folder / "warm") == first.files()
    shutil.rmtree(site.cache)
    cold = site.pack(output=site.folder / "cold", jobs=1)
    assert cold.typeset == first.result.typeset == 13
    assert files_in(site.folder / "cold") == first.files()


def test_a_change_to_a_character_sets_only_the_pages_that_show_it(site):
    site.edit("brenna.yaml", "50 feet of rope", "60 feet of rope")
    assert site.pack().typeset == 1
    assert "60 feet of rope" in text_of(site.output / "paper.pdf")


def test_a_new_player_does_not_set_the_sheet_again(site):
    site.edit("signups.csv", "Player 2,,Table 2", "Player 9,,Table 2")
    assert site.pack().typeset <= 3  # the cover, the party page and the check-in list
    assert "Player 9" in text_of(site.output / "seats" / "table-2-seat-1-player-9.pdf")


def test_a_character_at_many_tables_is_set_once_and_its_portrait_stored_once(site):
    Image.effect_noise((200, 200), 60).save(site.folder / "face.png")
    site.edit("cuthbert.yaml", "\nname:", "\nportrait: face.png\nname:")
    site.event.write_text(
        "event: Echo\nreference: none\nsystem: what-price-glory\ntables:\n"
        + "  - {seats: cuthbert.yaml}\n" * 4
    )
    assert site.pack().typeset == 1 + 1 + 4 + 2  # sheet, party page, covers, list and ticket

    def images():
        with pikepdf.open(site.output / "paper.pdf") as pdf:
            streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
            return [one.read_raw_bytes() for one in streams if one.get("/Subtype") == "/Image"]

    [before] = images()
    Image.new("L", (200, 200), 90).save(site.folder / "face.png")
    assert site.pack().typeset == 1
    assert images() not in ([], [before])


def test_house_rules_reach_the_pack(site):
    (site.folder / "house.yaml").write_text("extends: glorantha\nname: Rules of the house\n")
    site.edit("event.yaml", "paper: a4", "paper: a4\nrules: house.yaml")
    assert site.pack().ok
    rulesets = [table["ruleset"]["name"] for table in site.manifest()["tables"]]
    assert rulesets == ["What Price Glory", "Rules of the house"]
    assert "Rules of the house" in text_of(site.output / "seats" / "table-2-seat-1-player-2.pdf")


def test_a_changed_template_sets_only_its_own_pages(site):
    folder = site.folder / "style" / "event"
    folder.mkdir(parents=True)
    for word in ("Welcome", "Goodbye"):
        (folder / "cover.html").write_text(f"<p>{word} to {{{{ table.label }}}}</p>")
        assert site.pack(templates=folder.parent).typeset == 2
        assert f"{word} to Table 2" in text_of(site.output / "paper.pdf")


def test_damaged_entries_are_rebuilt(first, site):
    """Both tables' entries and one page's: cut short, altered, and another entry's bytes."""
    entries = cached_entries()
    cut, altered = (key for key, entry in entries.items() if len(entry.files) > 1)
    [swapped] = (key for key, entry in entries.items() if "Job ticket" in str(entry.facts))
    with diskcache.Cache(Cache().database.parent) as store:
        store[swapped] = store[cut]
        store[cut] = store[cut][:20]
        store[altered] = store[altered].replace(b"Seat 1", b"Seat 7", 1)
    assert cached_entries() == entries | dict.fromkeys((cut, altered, swapped))
    assert site.pack().typeset == 1
    assert site.files() == first.files()
    assert cached_entries() == entries


def test_a_cache_that_is_no_database_gives_the_same_pack_and_no_warning(site):
    site.event.write_text("event: E\nreference: none\nsystem: wpg\ntables: {seats: cuthbert.yaml}")
    assert site.pack().problems == []
    before = site.files()
    Cache().database.write_bytes(b"not a database" * 100)
    result = site.pack()
    assert (result.typeset, result.problems) == (5, [])
    assert site.files() == before
    assert site.pack().typeset == 0


def test_a_run_keeps_the_cache_within_its_limit(first, site, monkeypatch):
    monkeypatch.setenv("SHEETS_CACHE_MB", "1")
    assert Cache().usage()[1] > 1_000_000
    assert site.pack().ok
    assert 0 < Cache().usage()[1] <= 1_000_000


def test_clearing_removes_only_the_cache_s_own_files(site):
    (site.cache / "mine.txt").write_text("keep")
    assert api.cache().reports[0].data["entries"] == len(cached_entries()) > 0
    assert api.cache(clear=True).reports[0].data["entries"] == 0
    assert list(files_in(site.cache)) == ["mine.txt"]


def test_a_cache_that_cannot_be_written_is_only_a_warning(site, monkeypatch):
    monkeypatch.setenv("SHEETS_CACHE_DIR", str(site.event / "cache"))
    site.event.write_text("event: E\nreference: none\nsystem: wpg\ntables: {seats: cuthbert.yaml}")
    result = site.pack()
    assert result.ok
    assert ["the cache cannot be written" in p.message for p in result.problems] == [True]
    assert "Cuthbert" in text_of(site.output / "paper.pdf")
