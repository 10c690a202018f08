"""What the usual sheets say, and what kind of PDF they are."""

import itertools

import pikepdf
import pytest
from printed import (
    PAPERS,
    assert_fonts_embedded,
    assert_well_set,
    page_sizes,
    page_texts,
    text_of,
)
from support import CASES, ROOT, load

from sheets import api
from sheets.render import workers

EXAMPLES = sorted(ROOT.glob("data/*/examples/*.yaml"))
PACKETS = ("hit_points", "damage", "death", "sequence", "initiative")


@pytest.fixture
def sheet(tmp_path):
    def print_sheet(file, **options):
        result = api.character(file, tmp_path / "sheet.pdf", **options)
        assert result.problems == []
        return result.written[0].read_bytes()

    return print_sheet


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_each_system_has_four_examples(system):
    assert sum(path.parent.parent.name == system for path in EXAMPLES) >= 4


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_one_leaf_with_the_same_words_on_both_papers(sheet, example):
    one = load(example)
    texts = {}
    for paper, size in PAPERS.items():
        pdf = sheet(example, paper=paper)
        assert page_sizes(pdf) == [pytest.approx(size, abs=0.01)] * 2
        assert_fonts_embedded(pdf)
        texts[paper] = page_texts(pdf)
        for number, text in enumerate(page_texts(pdf), 1):
            assert one.name in text
            assert f"page {number} of 2" in text
            assert f"{one.rules.name} · rules version {one.rules.fingerprint}" in text
        assert "How you play" in page_texts(pdf)[1]
    assert texts["a4"] == texts["letter"]
    assert_well_set(pdf)


def test_brennas_numbers_and_rules(sheet):
    front, back = page_texts(sheet(CASES / "brenna.yaml"))
    for expected in ("Fatigue 19", "Vitality 8", "Dead at −6", "20 feet Combat Move"):
        assert expected in front
    assert "best of 3d6" in front.split("Fenlight")[1].split("dagger")[0]
    assert "Keep the highest die" in front
    assert "No Vitality left: unconscious. No hexes left: dead." in front
    assert "Only magic or long rest wakes you†" in back
    assert "You lose no more points" in back
    for run in (range(27, 8, -1), range(8, 0, -1), range(0, -6, -1)):
        assert " ".join(map(str, run)).replace("-", "−") in front
    assert "Readied Spell" not in front + back
    assert "Owes the ferryman at Eel Crossing a favour." in back


def test_house_rules_and_a_home_made_weapon_reach_the_sheet(sheet, write):
    file = write("b.yaml", (CASES / "brenna.yaml").read_text().replace("halberd", "war scythe"))
    front, back = page_texts(sheet(file, rules=CASES / "house-rules.yaml"))
    assert "war scythe" in front
    assert "restores 10 Fatigue.‡" in front
    assert "Order" not in front
    assert "war scythe 150" in back
    assert "‡ House rule" in front


def test_a_wounded_player_reads_off_each_pool(sheet):
    front, back = page_texts(sheet(CASES / "harmast.yaml"))
    # The penalty; Initiative, Melee and its split, Brawl, Missile, Dodge, the sword's damage, Soak.
    assert "Hurt Injured −1 4 7 or 4 + 3 4 1 1 5 10" in front
    assert "Wounded Mauled −2 3 6 or 3 + 3 3 0 0 4" in front
    assert "Crippled −5 0 3 or 2 + 1 0 0 0 1" in front
    assert "Gives you Melee and Parry 10, or split 6 + 6" in front
    assert "Stamina 3 + chainmail 4 + hoplite shield 3" in front
    assert "or split 4 + 4" in front
    assert "Before anyone declares, split your attack or your parry" in back


@pytest.mark.parametrize("on", list(itertools.product((True, False), repeat=len(PACKETS))))
def test_every_combination_of_packets_prints(sheet, write, on):
    switches = ", ".join(f"{packet}: {value}" for packet, value in zip(PACKETS, on, strict=True))
    rules = write("rules.yaml", f"extends: what-price-glory\npackets: {{{switches}}}")
    texts = page_texts(sheet(CASES / "cuthbert.yaml", rules=rules))
    signs = ("Fatigue", "best of 2d6", "Death’s Door", "Combat Move", "Order†")
    assert tuple(sign in " ".join(texts) for sign in signs) == on
    assert len(texts) == 2


@pytest.mark.usefixtures("no_cache")
def test_equal_input_gives_equal_bytes_from_a_new_process(sheet):
    sheet(CASES / "harmast.yaml")
    first = sheet(CASES / "brenna.yaml", fillable=True)
    workers.stop()
    assert sheet(CASES / "brenna.yaml", fillable=True) == first


def test_the_pdf_has_a_title_a_language_and_bookmarks(sheet, tmp_path):
    sheet(CASES / "brenna.yaml")
    with pikepdf.open(tmp_path / "sheet.pdf") as pdf, pdf.open_outline() as outline:
        assert (pdf.docinfo.Title, pdf.Root.Lang) == ("Brenna of the Fens", "en")
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        [top] = outline.root
        assert top.title == "Brenna of the Fens"
        assert {"Damage track", "Weapons", "How you play"} <= {c.title for c in top.children}


@pytest.mark.usefixtures("no_cache")
def test_fonts_need_nothing_from_the_system(sheet, write, monkeypatch):
    monkeypatch.setenv("FONTCONFIG_FILE", str(write("fonts.conf", "<fontconfig/>")))
    name = "Łucja Żółć Nguyễn Ἀχιλλεύς Ярополк"
    workers.stop()
    try:
        for case in ("brenna.yaml", "harmast.yaml"):
            fields = (CASES / case).read_text().split("\n")
            file = write(case, "\n".join([fields[0], f"name: {name}", *fields[2:]]))
            assert name in text_of(sheet(file))
    finally:
        workers.stop()
