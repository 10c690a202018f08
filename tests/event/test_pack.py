"""What is in a pack, read from its PDFs."""

import hashlib
import io
import re

import pikepdf
import pypdfium2
import pytest
from packs import cached_entries, errors_of, files_in, pictures
from printed import (
    MM,
    PAPERS,
    assert_fonts_embedded,
    assert_well_set,
    page_sizes,
    page_texts,
    run_tool,
    text_of,
)

from sheets.core.problems import SheetsError

SHOP_FILES = ("paper.pdf", "cards.pdf", "tents.pdf", "check-in.pdf")
EVENT = "Fen & <Field> Day"


def stamps_of(pdf):
    """The text in the top 10 mm of each page."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [
            p.get_textpage().get_text_bounded(bottom=p.get_height() - 10 * MM) for p in document
        ]


def seats_of(manifest):
    return [(table, seat) for table in manifest["tables"] for seat in table["seats"]]


@pytest.fixture(scope="module")
def stamps(first):
    return stamps_of(first.output / "paper.pdf")


def test_every_page_is_stamped_and_packets_start_on_fronts_in_order(stamps):
    packets = [stamp.removesuffix(" · this side is blank") for stamp in stamps]
    starts = [n for n, name in enumerate(packets) if not n or name != packets[n - 1]]
    one, two = f"{EVENT} · Morning · Table 1", f"{EVENT} · Evening · Table 2"
    assert [packets[n] for n in starts] == [
        f"{one} · GM · Cover",
        f"{one} · GM · Rules reference",
        f"{one} · GM · The party",
        f"{one} · GM · Fight: Goblins in the mill",
        f"{one} · Seat 1 · Player 10",
        f"{one} · Seat 2 · Player 2",
        f"{one} · Seat 3",
        f"{two} · GM · Cover",
        f"{two} · GM · Rules reference",
        f"{two} · GM · The party",
        f"{two} · Seat 1 · Player 2",
    ]
    assert [n % 2 for n in starts] == [0] * 11
    assert len(stamps) % 2 == 0


def test_every_seat_has_one_sheet_one_card_and_one_tent_where_the_manifest_says(first, stamps):
    texts = {name: page_texts(first.output / name) for name in SHOP_FILES}
    seats = seats_of(first.manifest())
    assert len(seats) == 4
    for table, seat in seats:
        at = f"{table['table']} · Seat {seat['seat']}"
        pairs = enumerate(zip(stamps, texts["paper.pdf"], strict=True), 1)
        fronts = [n for n, (stamp, text) in pairs if at in stamp and "page 1 of" in text]
        assert fronts == seat["pages"]["paper.pdf"][:1]
        assert " ".join(texts["cards.pdf"]).count(at.replace("Seat", "seat")) == 1
        assert " ".join(texts["tents.pdf"]).count(at) == 1  # on the player's side
        for file, (page, _) in seat["pages"].items():
            assert seat["character"] in texts[file][page - 1]


def test_no_sheet_of_card_holds_two_tables(first):
    for file in ("cards.pdf", "tents.pdf"):
        tables = [set(re.findall(r"Table (\d)", text)) for text in page_texts(first.output / file)]
        assert tables == [{"1"}, {"1"}, {"2"}]


def test_the_seats_are_the_party_of_each_fight_and_the_foes_have_cards(first):
    table = first.manifest()["tables"][0]
    [fight] = [part for part in table["gm_pages"] if part["kind"] == "fight"]
    text = page_texts(first.output / "paper.pdf")[fight["pages"][0] - 1]
    assert all(seat["character"] in text for seat in table["seats"])
    cards = text_of(first.output / "cards.pdf")
    assert re.findall(r"Goblin (\d)", cards) == list("1234567")


def test_the_ticket_is_one_page_and_its_counts_are_the_files(first):
    [ticket] = page_texts(first.output / "ticket.pdf")
    assert "Print at 100%" in ticket
    assert "Left out" not in ticket
    total = 0
    for name in SHOP_FILES:
        pages = len(page_sizes(first.output / name))
        paper = "card stock" if name in ("cards.pdf", "tents.pdf") else "plain paper"
        sides, sheets = "One-sided", pages
        if name == "paper.pdf":
            sides, sheets = "Two-sided flip on the long edge", pages // 2
        assert re.search(rf"{name} [^\d]+ A4 {paper} \S+ g/m² {sides} {pages} {sheets} ", ticket)
        total += sheets
    assert f"Sheets in all {total} " in ticket


def test_the_manifest_lists_every_file_with_its_hash(first):
    files = first.files()
    listed = {file["file"]: file["sha256"] for file in first.manifest()["files"]}
    del files["manifest.json"]
    assert listed == {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    assert {path.name for path in first.result.written} >= {*SHOP_FILES, "ticket.pdf"}


def test_the_check_in_list_is_by_name_with_open_seats_last(first):
    text = text_of(first.output / "check-in.pdf")
    assert re.findall(r"((?:GM|Player) \d+) \w+ (\d) (\w+)", text) == [
        ("GM 1", "1", "GM"),
        ("GM 1", "2", "GM"),
        ("Player 2", "1", "2"),
        ("Player 2", "2", "1"),
        ("Player 10", "1", "1"),
    ]
    assert "Morning 1 3" in text.partition("Open seats")[2]


@pytest.mark.parametrize("file", ["paper.pdf", "cards.pdf", "tents.pdf"])
def test_bookmarks_follow_table_and_seat(first, file):
    with pikepdf.open(first.output / file) as pdf:
        tables = pdf.open_outline().root
        assert [table.title for table in tables] == ["Table 1 (Morning)", "Table 2 (Evening)"]
        marks = [
            (mark.title.partition(":")[0], pikepdf.Page(mark.destination[0]).index + 1)
            for table in tables
            for mark in table.children
            if mark.title.startswith("Seat")
        ]
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
    seats = seats_of(first.manifest())
    assert marks == [(f"Seat {seat['seat']}", seat["pages"][file][0]) for _, seat in seats]


def test_every_file_is_sound(first):
    for name in (*SHOP_FILES, "ticket.pdf", "seats/table-1-seat-1-player-10.pdf"):
        run_tool("qpdf", "--check", first.output / name)
        assert_fonts_embedded(first.output / name)
        for size in page_sizes(first.output / name):
            assert size == pytest.approx(PAPERS["a4"], abs=0.1)
    for name in ("ticket.pdf", "check-in.pdf"):
        assert_well_set(first.output / name)


def test_no_contact_detail_is_in_an_output_a_message_or_the_cache(first, monkeypatch):
    monkeypatch.setenv("SHEETS_CACHE_DIR", str(first.cache))
    entries = list(cached_entries().values())
    assert len(entries) > first.result.typeset > 0
    contents = [*first.files().values(), *(file for entry in entries for file in entry.files)]
    texts = [*first.files(), *map(str, first.result.problems), *(str(e.facts) for e in entries)]
    for content in filter(None, contents):
        if not content.startswith(b"%PDF"):
            texts.append(content.decode())
            continue
        with pikepdf.open(io.BytesIO(content)) as pdf:
            marks = [m.title for top in pdf.open_outline().root for m in (top, *top.children)]
            texts += (text_of(content), repr(pdf.docinfo), *marks)
    assert sum("Player 2" in text for text in texts) > 10
    assert [text for text in texts if re.search(r"@|example\.org|7700 ?900", text)] == []
    [warning] = first.result.problems
    assert "row 3, column C (Your name): warning" in str(warning)


def test_files_to_send_are_the_pack_s_own_pages_and_sheets_keep_their_tags(first):
    table = first.manifest()["tables"][1]
    for file, (start, end) in table["pages"].items():
        sent = first.output / "tables" / f"table-2-{file}"
        assert pictures(sent) == pictures(first.output / file, start, end)
    sheet = first.output / "seats" / "table-2-seat-1-player-2.pdf"
    start, end = table["seats"][0]["pages"]["paper.pdf"]
    assert pictures(sheet) == pictures(first.output / "paper.pdf", start, end)
    with pikepdf.open(sheet) as pdf:
        assert "/StructTreeRoot" in pdf.Root


def test_each_font_is_stored_once(first):
    with pikepdf.open(first.output / "paper.pdf") as pdf:
        described = [
            o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and "/FontFile2" in o
        ]
        programs = {one.FontFile2.objgen: one.FontFile2.read_raw_bytes() for one in described}
        fonts = [o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and "/ToUnicode" in o]
    assert len(set(programs.values())) == len(programs) < len(fonts) / 2


def test_each_ornament_is_stored_once(first):
    def drawn(pdf):
        return [one for page in pdf.pages for one in page.Resources.get("/XObject", {}).values()]

    with pikepdf.open(first.output / "paper.pdf") as pdf:
        plain = {one.objgen: one for one in drawn(pdf) if "/XObject" not in one.Resources}
        looks = {(one.stream_dict.unparse(), one.read_bytes()) for one in plain.values()}
        assert len(plain) == len(looks) > 0
        assert not any("/Font" in one.Resources for one in plain.values())


@pytest.mark.parametrize(
    ("only", "folder", "table", "seat"),
    [("1:2", "table-1-seat-2", 0, 1), ("Table 2", "table-2", 1, None)],
)
def test_a_reprint_is_identical_and_leaves_the_pack_alone(site, only, folder, table, seat):
    before = site.files()
    assert site.pack(only=only).ok
    after = site.files()
    assert {name: after[name] for name in after if not name.startswith("reprints/")} == before
    wanted = site.manifest()["tables"][table]
    wanted = wanted if seat is None else wanted["seats"][seat]
    reprint = site.output / "reprints" / folder
    for file, (start, end) in wanted["pages"].items():
        assert pictures(reprint / file) == pictures(site.output / file, start, end)
    assert "Job ticket: reprint" in text_of(reprint / "ticket.pdf")
    assert site.pack().ok
    assert site.files() == before
    assert not (site.output / "reprints").exists()


def test_a_reprint_has_a_current_check_in_list_and_says_what_is_out_of_date(site):
    def warnings(only):
        problems = site.pack(only=only).problems
        return [str(p) for p in problems if p.warning and "signups.csv" not in p.place.file]

    assert warnings("1:1") == []
    site.edit("signups.csv", "Player 10", "Player 11")
    site.edit("signups.csv", "Player 2,,", "Player 12,,")
    listing, others = warnings("Player 11")
    assert "is out of date: use reprints/table-1-seat-1/check-in.pdf" in listing
    assert "(Table 2, seat 1): reprint them too" in others
    reprint = site.output / "reprints" / "table-1-seat-1"
    assert re.findall(r"Player (\d+)", text_of(reprint / "check-in.pdf")) == ["2", "11", "12"]
    assert "check-in.pdf" in text_of(reprint / "ticket.pdf")
    assert len(warnings("Player 12")) == 1


def test_a_player_s_name_reprints_each_of_their_seats(site):
    assert site.pack(only="player 2", per_seat=True).ok
    seats = seats_of(site.manifest("reprints/table-1-seat-2-table-2-seat-1"))
    assert [(table["table"], seat["seat"]) for table, seat in seats] == [
        ("Table 1", 2),
        ("Table 2", 1),
    ]


@pytest.mark.parametrize(
    ("only", "message"),
    [
        ("7", "unknown table '7': use one of Table 1, Table 2"),
        ("1:4", "Table 1 has no seat 4: give 1 to 3"),
        ("nobody", "'nobody' is no table or player here"),
    ],
)
def test_only_explains_what_it_cannot_find(site, only, message):
    with pytest.raises(SheetsError, match=message):
        site.pack(only=only)


def test_nothing_is_set_or_written_for_a_bad_event(site):
    site.edit("signups.csv", "Cuthbert", "Nobody")
    site.edit("brenna.yaml", "level: 5", "level: 6")
    cached = files_in(site.cache)
    result = site.pack(output=site.folder / "other")
    assert "unknown character 'Nobody'" in errors_of(result)[0]
    assert not (site.folder / "other").exists()
    assert files_in(site.cache) == cached


def test_keep_going_lists_bad_seats_on_the_ticket_and_prints_the_rest(site):
    site.edit("signups.csv", "Cuthbert", "Nobody")
    # A letter that no font has shows only when the sheet is set.
    site.edit("brenna.yaml", "6 torches", "6 torches \U0010fff0")
    result = site.pack(keep_going=True)
    assert not result.ok
    assert any("brenna.yaml:17" in e and "U+10FFF0" in e for e in errors_of(result))
    [ticket] = page_texts(site.output / "ticket.pdf")
    assert "Table 1, seat 2 unknown character 'Nobody' (signups.csv, row 3)" in ticket
    assert "Table 1, seat 1 no font has" in ticket
    manifest = site.manifest()
    assert [(t["table"], s["seat"]) for t, s in seats_of(manifest)] == [
        ("Table 1", 3),
        ("Table 2", 1),
    ]
    assert {one["player"] for one in manifest["left_out"]} == {"Player 2", "Player 10"}
    assert "Brenna" not in text_of(site.output / "paper.pdf") + text_of(site.output / "cards.pdf")
    assert text_of(site.output / "check-in.pdf").count("Not printed") == 2


def test_the_players_of_a_table_that_is_left_out_can_still_check_in(site):
    site.edit("event.yaml", "system: glorantha", "system: nonesuch")
    assert not site.pack(keep_going=True).ok
    assert "Table 2 unknown system" in text_of(site.output / "ticket.pdf")
    assert "Player 2 Evening 2 1 Not printed" in text_of(site.output / "check-in.pdf")
    assert "Table 2" not in text_of(site.output / "paper.pdf")


def test_a_sheet_that_cannot_be_set_leaves_the_earlier_pack(site):
    before = site.files()
    site.edit("harmast.yaml", "\nname:", "\nnotes: A mark \U0010fff0\nname:")
    assert any("U+10FFF0" in error for error in errors_of(site.pack()))
    assert site.files() == before


def test_letter_paper_card_backs_long_names_and_a_long_list_of_faults(site):
    event = "The Very Long Annual " * 5 + "Łódź Ярмарка"
    (site.folder / "signups.csv").write_text(
        "Player,Table\n" + "".join(f"Player {n},9\n" for n in range(60))
    )
    site.event.write_text(
        f"event: {event}\npaper: letter\ncard_backs: yes\nreference: none\nsignups: signups.csv\n"
        f"system: what-price-glory\ntables:\n  - table: {'Great Hall ' * 7}\n"
        f"    slot: {'Late ' * 15}\n    seats: {{player: {'Player ' * 11}, file: brenna.yaml}}\n",
        encoding="utf-8",
    )
    assert len(errors_of(site.pack(keep_going=True))) == 60
    [ticket] = page_texts(site.output / "ticket.pdf")
    assert event in ticket
    assert re.search(
        r"cards.pdf Initiative cards Letter card stock .*? Two-sided flip on the long edge 2 1 ",
        ticket,
    )
    assert "and 14 more" in ticket
    for name in SHOP_FILES:
        assert set(page_sizes(site.output / name)) == {PAPERS["letter"]}
    assert "Seat 1" in stamps_of(site.output / "paper.pdf")[-1]
