"""`pack --changed`, the waiting list, and names with emoji."""

import json
import re

import pytest
from packs import errors_of, pictures
from printed import text_of

from sheets.core.problems import Place, SheetsError
from sheets.event.emoji import without_emoji

CHANGED = "reprints/changed"


def reprinted(site):
    """Maps each table of the reprint to its seats and to the kinds of its GM's pages."""
    return {
        t["table"]: ([s["seat"] for s in t["seats"]], [p["kind"] for p in t["gm_pages"]])
        for t in site.manifest(CHANGED)["tables"]
    }


def test_with_no_change_nothing_is_written(site):
    before, result = site.files(), site.pack(changed=True)
    assert (errors_of(result), result.written, site.files()) == ([], [], before)
    assert "Nothing differs" in result.readings[-1].note


SEAT = {"Table 1": ([1], ["cover", "party", "fight"])}


@pytest.fixture(scope="module")
def first_pages(first):
    return pictures(first.output / "paper.pdf")


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("signups.csv", "Player 10", "Player 11", SEAT),
        ("brenna.yaml", "50 feet", "60 feet", SEAT),
        (
            "event.yaml",
            "Evening\n    gm: GM 1",
            "Evening\n    gm: GM 2",
            {"Table 2": ([], ["cover"])},
        ),
        ("event.yaml", "size: 3", "size: 2", {"Table 1": ([], ["cover", "party", "fight"])}),
        ("mill.yaml", "7", "6", {"Table 1": ([1, 2, 3], ["cover", "reference", "party", "fight"])}),
    ],
)
def test_every_page_that_differs_is_reprinted(site, first_pages, file, old, new, expected):
    before = site.files()
    site.edit(file, old, new)
    assert errors_of(site.pack(changed=True)) == []
    assert reprinted(site) == expected
    assert before.items() <= site.files().items()
    assert site.pack(output=site.folder / "fresh").ok
    at_hand = first_pages + pictures(site.output / CHANGED / "paper.pdf")
    assert set(pictures(site.folder / "fresh" / "paper.pdf")) <= set(at_hand)


def test_a_manifest_without_fingerprints_is_compared_by_its_names(site):
    manifest = site.manifest()
    del manifest["waiting"]
    for table in manifest["tables"]:
        del table["fingerprints"]
        table["ruleset"]["fingerprint"] = "older"
        for seat in table["seats"]:
            del seat["fingerprint"]
    (site.output / "manifest.json").write_text(json.dumps(manifest))
    site.edit("signups.csv", "Player 10", "Player 11")
    result = site.pack(changed=True)
    assert result.ok and reprinted(site) == SEAT
    assert any("from an older sheets" in problem.message for problem in result.problems)


def test_changed_needs_an_earlier_pack_and_no_other_choice(site):
    [error] = errors_of(site.pack(changed=True, output=site.folder / "other"))
    assert "has no full pack to compare with" in error
    with pytest.raises(SheetsError, match="without --only"):
        site.pack(changed=True, only="1")


def test_the_waiting_list_is_on_the_check_in_page(site):
    with (site.folder / "signups.csv").open("a") as form:
        form.write(",,Player 8,,Table 2 (waitlist),\n,,Player 7,,Table 2 (waitlist),\n")
    result = site.pack(changed=True)
    assert [path.name for path in result.written] == ["ticket.pdf", "check-in.pdf", "manifest.json"]
    waiting = text_of(site.output / CHANGED / "check-in.pdf").split("Waiting list")[1]
    assert re.findall(r"Player (\d) Evening 2 (\d)", waiting) == [("8", "1"), ("7", "2")]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        *(
            (f"Alpha {e}", "Alpha")
            for e in ("🎲", "😀", "🇳🇿", "👍🏽", "👩‍👩‍👧", "❤️", "1️⃣", "☝🏿", "(🏳️‍🌈)")
        ),
        ("Alpha🐉Bravo", "Alpha Bravo"),
        ("🎲", "(game die)"),
    ],
)
def test_emoji_are_left_out_of_a_name_with_a_warning(typed, printed):
    name, [problem] = without_emoji(typed, Place(), "player")
    assert (name, problem.warning) == (printed, True)


@pytest.mark.parametrize("name", ["Zoë 2", "Alpha™", "می‌خواهم"])
def test_other_names_are_left_alone(name):
    assert without_emoji(name, Place(), "player") == (name, [])


def test_a_pack_with_emoji_in_names_is_the_pack_without_them(site):
    before = site.files()
    site.edit("signups.csv", "Player 10", "Player 10 🇳🇿👩🏽‍🚀")
    site.edit("event.yaml", "gm: GM 1", "gm: 🎲 GM 1")
    result = site.pack()
    assert result.ok and site.files() == before
    assert sum("emoji are not printed" in problem.message for problem in result.problems) == 3
