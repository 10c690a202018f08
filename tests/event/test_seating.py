"""Who gets which seat and character, and what `sheets check` says."""

import itertools
import re
import shutil

import pytest
from packs import errors_of
from support import CASES, ROOT

from sheets import api, registry
from sheets.core.contacts import without_contacts
from sheets.event.seating.fights import with_party
from sheets.event.seating.loading import load_event

HEAD = "event: Day\nsystem: what-price-glory\ncharacters: [pregens]\n"
TWO = "tables:\n- {table: 1, slot: Morning, title: The Ford}\n- {table: 2, slot: Morning}\n"


@pytest.fixture
def event(write, tmp_path):
    """Writes an event, with sign-ups if there are any, beside a folder of characters."""
    shutil.copytree(CASES, tmp_path / "pregens")

    def write_event(body, signups=None):
        if signups:
            write("signups.csv", signups)
            body = f"signups: signups.csv\nsize: 3\n{body}"
        return write("event.yaml", HEAD + body)

    return write_event


def seats(path):
    loaded = load_event(path)
    assert errors_of(loaded) == []
    return [[(s.player, s.character.name) for s in table.seats] for table in loaded.tables]


@pytest.mark.parametrize(
    ("body", "signups", "expected"),
    [
        (
            "tables:\n- seats:\n  - {seat: 1, player: A}\n  - {seat: 1, player: B}\n",
            None,
            r"event.yaml:7: error: seat: seat 1 of Table 1 is booked twice, here and at .*yaml:6",
        ),
        (
            TWO,
            "Player,Table,Seat\nA,1,2\nB,1,Seat 2\n",
            r"row 3, column C \(Seat\).* booked twice, here and at .*row 2",
        ),
        (
            TWO,
            "Player,Table\nPlayer 1,1\nplayer  1,2\n",
            r"row 3, column A .* 'player 1' is in two places in 'Morning'.*Table 2.*Table 1.*row 2",
        ),
        (
            "tables:\n- {gm: A, size: 1}\n- seats: {player: A}\n",
            None,
            r"'A' is in two places at once, as a player at Table 2 and as the GM at Table 1",
        ),
        (
            TWO,
            "Player,Table,Character\nA,1,Brena of the Fens\n",
            r"row 2, column C .*unknown character .*did you mean 'Brenna of the Fens'",
        ),
        ("tables:\n- seats: [gone.yaml]\n", None, r"event.yaml:5: .*gone.yaml' does not exist"),
        (
            TWO,
            "Player,Table,Character\nA,1,harmast\n",
            r"row 2, column C .*is for WOD:Glorantha, but this table plays What Price Glory",
        ),
        (
            "tables:\n- {system: glorantha, size: 1, encounters: pregens/ford.yaml}\n",
            None,
            r"event.yaml:5: .*'ford.yaml' is for What Price Glory, but this table plays WOD",
        ),
        (TWO, "Player,Table\nA,1\nB,1\nC,1\nD,1\n", r"row 5.*all 3 seats of Table 1 are taken"),
        (
            TWO,
            "Player,Table\nA,1\nA,1\nB,1\nC,1\n",
            r"row 3.*'A' is booked twice at Table 1, .*row 2",
        ),
        ("tables:\n- {gm: A, seats: {player: A}}\n", None, r"both a player and the GM at Table 1"),
        (TWO, "Player,Table\nA,1 and 2\n", r"asks for Table 1 and Table 2, .* both .*'Morning'"),
        (TWO, "Player,Table\nA,Table 2: The Ford\n", r"row 2.*'The Ford' is played at Table 1"),
        (TWO, "Player,Table,Character\nA,1,Nobody\n", r"give a class or archetype \(Fighting-Man"),
        (TWO, "Player,Table,Character\nA,1,Fens\n", r"did you mean 'Brenna of the Fens'"),
        (TWO, "Player,Table,Character\nA,1,Clerik\n", r"did you mean 'Cleric'"),
        (TWO, "Player,Table,Character\nA,1,dwarf wizard\n", r"the race 'dwarf' allows"),
        (TWO, "Player,Table,Seat\nA,1,4\n", r"Table 1 has no seat 4: give 1 to 3"),
        (TWO, "Player,Table\nA,12\n", r"row 2, column B .*unknown table '12'"),
        (TWO, "Player,Table\nA,Table 3: The Ford\n", r"unknown table 'Table 3: The Ford'"),
        (TWO, "Player,Table\nA,\n", r"row 2.*this row has no table"),
        (TWO, "Player,Colour\nA,red\n", r"has no column for the table"),
        (TWO, "Player,Table 1st choice,Table 2nd choice\nA,1,2\n", r"could be the table too"),
        (TWO, "Player,Table\na@example.org,1\n", r"only contact details.*type a name"),
        (TWO, "Player,Table,Character\nA,1,../x.yaml\n", r"only a file inside the event's folder"),
        (TWO, "Player,Table\nA \U0010fff0,1\n", r"row 2, column A .*no font has"),
        (
            "tables:\n- {table: 1, slot: Early}\n- {table: 1, slot: Late}\n",
            "Player,Table\nA,1\n",
            r"'1' could be Table 1 \(Early\) or Table 1 \(Late\)",
        ),
        ("tables:\n- {table: 1, size: 1}\n- {table: Table 1, size: 1}\n", None, r"also at line 5"),
        ("tables:\n- {table: 1}\n", None, r"nobody sits at Table 1"),
        ('signups: "\\0.csv"\ntables: {size: 1}\n', None, r"U\+0000 is a control code"),
        ("tables: []\n", None, r"there are no tables"),
        ("tables:\n- {size: 1, slott: A}\n", None, r"tables\[1\].slott: .*did you mean 'slot'"),
        ("tables:\n- seats: [{playr: A}]\n", None, r"tables\[1\].seats\[1\].playr: .*'player'"),
        ("tables:\n- seats: [{generate: Bard}]\n", None, r"event.yaml:5: error: generate: .*Bard"),
        ("tables:\n- {seats: 51}\n", None, r"51 is out of range"),
        ("card_size: huge\ntables:\n- {size: 1}\n", None, r"yaml:4: error: card_size: unknown"),
        ("size: 50\ntables:\n" + "- {}\n" * 101, None, r"over the limit of 5,000 seats"),
    ],
)
def test_check_finds(event, body, signups, expected):
    [error] = errors_of(api.check(event(body, signups)))
    assert re.search(expected, error), error


def test_every_problem_comes_at_once(event):
    path = event(
        "tables:\n- {table: 1, system: nonesuch}\n- {table: 2, encounters: gone.yaml}\n",
        "Player,Table,Character\nA,2,Nobody\nB,9,\n",
    )
    assert len(errors_of(api.check(path))) == 4


@pytest.mark.parametrize(
    "signups",
    [
        "Player,Table,Slot,Character\nPlayer 1,1,Late,Brenna of the Fens\n",
        "\ufeffName;Table;Character name\r\nPlayer 1;Table 01 (Late);brenna.yaml\r\n",
        "First name,Last name,Game,Pregen\nPlayer,1,The Mill,BRENNA\n",
        "Sign-ups,,\n\nYour name (no e-mail),Table,Character\nPlayer 1,Late: Table 1,brenna\n",
        "Timestamp,Player e-mail,Have you played this game before?,What is your name?,"
        "Emergency contact name,Which table would you like?,Which character will you play?\n"
        "1,a@example.org,Yes,Player 1,Someone,Table 1: The Mill,Brenna of the Fens (level 5)\n",
    ],
)
def test_forms_word_things_in_their_own_ways(event, signups):
    body = "tables:\n- {table: 1, slot: Early}\n- {table: 1, slot: Late, title: The Mill}\n"
    assert seats(event(body, signups))[1][0] == ("Player 1", "Brenna of the Fens")


def test_a_row_books_each_table_that_it_names(event):
    body = "tables:\n- {slot: Early, title: The Ford}\n- {slot: Late, title: The Mill}\n"
    signups = 'Player,Table\nA,2\nB,"Table 1: The Ford, Table 2: The Mill"\n'
    players = [[player for player, _ in table] for table in seats(event(body, signups))]
    assert players == [["B", "", ""], ["A", "B", ""]]


def test_a_class_may_go_by_any_of_its_names(event):
    table = load_event(event(TWO, "Player,Table,Character\nA,1,wizard\n")).tables[0]
    assert table.seats[0].character.character.as_typed()["class"] in ("Magic-User", ["Magic-User"])


def test_a_first_name_serves_if_it_is_only_one_character_s(event, write):
    brenna = (CASES / "brenna.yaml").read_text()
    path = event(TWO, "Player,Table,Character\nA,1,dunild\n")
    write("pregens/a.yaml", brenna.replace("Brenna of the Fens", "Dunild Longstride"))
    write("pregens/b.yaml", brenna.replace("Brenna of the Fens", "Dunilda Short"))
    assert seats(path)[0][0] == ("A", "Dunild Longstride")
    write("pregens/b.yaml", brenna.replace("Brenna of the Fens", "Dunild Short"))
    [error] = errors_of(api.check(path))
    assert "could be 'Dunild Longstride' or 'Dunild Short'" in error


def test_a_workbook_serves_for_sign_ups(event, tmp_path):
    import xlsxwriter

    with xlsxwriter.Workbook(tmp_path / "form.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ("Player", "Table", "Seat"))
        sheet.write_row(1, 0, ("Player 1", 2, 3))
    assert seats(event(f"signups: form.xlsx\nsize: 3\n{TWO}"))[1][2][0] == "Player 1"


def test_a_bad_row_of_a_roster_spoils_only_its_own_seat(event, write):
    row = "Fighting-Man,1,10,10,10,10,10,10,7"
    write(
        "pregens/roster.csv",
        "Name,Class,Level,STR,INT,WIS,CON,DEX,CHA,Hit points,Weapons,Notes\n"
        f"Hob 555-0101,{row},sword,Ring 07700 900123 if found\nNob,{row},halbard,\n",
    )
    path = event("tables:\n- seats: [Nob, {file: pregens/roster.csv, character: Hob}]\n")
    loaded = load_event(path)
    [seat] = loaded.tables[0].seats
    assert (seat.number, seat.character.character.notes) == (2, "Ring if found")
    [omission] = loaded.omissions
    assert (omission.seat, omission.problem.place.line) == (1, 3)


def test_a_sign_up_sheet_may_be_its_own_roster(write):
    write(
        "form.csv",
        "Email,Player,Table,Character,Class,Level,STR,INT,WIS,CON,DEX,CHA,Hit points\n"
        "a@example.org,Player 1,1,Hob,Fighting-Man,1,10,10,10,10,10,10,7\n",
    )
    body = "event: Day\nsystem: wpg\nsignups: form.csv\ncharacters: form.csv\ntables: {table: 1}\n"
    assert seats(write("event.yaml", body)) == [[("Player 1", "Hob")]]


def test_a_generated_seat_keeps_its_character_when_other_seats_change(event):
    def generated(body, signups):
        table = load_event(event(body, signups)).tables[-1]
        return {seat.number: seat.character.character for seat in table.seats if seat.generated}

    alone = generated("tables:\n- {table: 2}\n", "Player,Table\nA,2\n")
    assert len({character.name for character in alone.values()}) == 3
    busy = generated(TWO, "Player,Table,Character\nZ,1,\nA,2,brenna\nB,2,Surprise me\n")
    assert busy == {2: alone[2], 3: alone[3]}
    larger = generated("tables:\n- {table: 2, size: 5}\n", "Player,Table,Character\nA,2,Cleric\n")
    assert (larger[2], larger[3]) == (alone[2], alone[3])
    assert larger[1].as_typed()["class"] in ("Cleric", ["Cleric"])
    assert generated("seed: 1\ntables:\n- {table: 2}\n", "Player,Table\nA,2\n") != alone


def test_a_cleared_name_leaves_the_seat_open_and_the_others_in_place(event):
    [table, _] = seats(event(TWO, "Player,Table\nA,1\n,1\nC,1\n"))
    assert [player for player, _ in table] == ["A", "", "C"]


def test_the_seats_replace_an_encounter_s_party_and_that_is_said(event):
    loaded = load_event(event("tables:\n- {seats: brenna, encounters: pregens/ford.yaml}\n"))
    [table] = loaded.tables
    members = with_party(table.encounters[0], table).encounter.members
    assert [m.who.name for m in members if m.side == "party"] == ["Brenna of the Fens"]
    [warning] = loaded.problems
    assert re.search("take the place of '.*Cuthbert", warning.message)


def test_a_character_is_under_its_table_s_rules_and_is_told_so(event, write, tmp_path):
    brenna = (CASES / "brenna.yaml").read_text()
    write("pregens/brenna.yaml", f"rules: house-rules.yaml\n{brenna}")
    path = event("tables:\n- {seats: brenna}\n- {seats: brenna, rules: pregens/house-rules.yaml}\n")
    loaded = load_event(path)
    assert [bool(table.seats[0].character.rules.changes) for table in loaded.tables] == [
        False,
        True,
    ]
    [warning] = loaded.problems
    assert "is printed under its table's rules" in warning.message


@pytest.mark.parametrize(
    "contact",
    [
        "p17@example.org",
        "<P.O'Seventeen+con@mail.example.org>",
        "(p17@example)",
        "p17 [at] example.org",
        "- tel: 07700 900017",
        "+44 (0)7700 900 017",
        "(202) 555-0117",
        "555-0117",
        "p17@example.org, 202.555.0117",
    ],
)
def test_contact_details_come_out_of_a_name(contact):
    assert without_contacts(f"Player 17 {contact}", person=True) == "Player 17"


@pytest.mark.parametrize(
    "text",
    ["05.12.2026 09:00", "2026-03-01 10:00", "17 200 350 gp", "12 9 15 13 10 11", "face@2x.png"],
)
def test_dates_sums_and_file_names_are_not_contact_details(text):
    assert without_contacts(text) == text


def test_no_message_quotes_a_contact_detail(event, write):
    signups = (
        "Player,Table,Character,Seat\nA,a@example.org,,\nB,1,b@example.org x,\nC,1,,07700 900003\n"
        "D,07700 900004,,\nE,e@example.org,1,,x\n"
    )
    body = "tables:\n- {table: 1, gm: GM 1 gm@example.org}\n- {table: 2, c@example.org: 1}\n"
    problems = api.check(event(body, signups)).problems
    broken = write("broken.yaml", "event: Day\ntables:\n- gm: GM 1: gm@example.org 555-0101\n")
    problems += api.pack(broken, broken.parent / "pack", jobs=1).problems
    for answer in (api.check(broken), api.check(broken.parent), api.show(broken)):
        problems += answer.problems
    assert len(problems) >= 8
    assert [p for p in map(str, problems) if re.search("@|900003|900004|555-0101", p)] == []


def test_the_examples_are_sound_and_a_sign_up_sheet_is_not_taken_for_a_roster():
    assert api.check(ROOT / "data" / "events").problems == []
    tables = load_event(ROOT / "data" / "events" / "games-day.yaml").tables
    assert [len(table.seats) for table in tables] == [6] * 20
    assert len({table.rules.system.name for table in tables}) == 2


@pytest.mark.parametrize("system", registry.names())
def test_the_starter_is_sound(system, tmp_path):
    assert api.new(system, tmp_path / "event.yaml", kind="event").ok
    assert api.check(tmp_path / "event.yaml").problems == []
    assert [len(table) for table in seats(tmp_path / "event.yaml")] == [4, 4]


def test_any_odd_value_gives_a_result_or_a_located_problem(event, tmp_path, generated_once):
    event_text = (
        "event: <Day>\nsystem: <wpg>\nrules: <>\nsignups: <signups.csv>\ncharacters: <pregens>\n"
        "size: <2>\nlevel: <1>\ncard_size: <poker>\ntables:\n- <{size: 1}>\n- table: <B>\n"
        "  slot: <Late>\n  gm: <G>\n  system: <wpg>\n  rules: <>\n"
        "  encounters: <pregens/ford.yaml>\n  characters: <>\n  seats:\n  - <cuthbert>\n"
        "  - {seat: <2>, player: <P>, character: <brenna>, file: <>, generate: <>, level: <>}\n"
    )
    texts = {"event.yaml": event_text, "signups.csv": "Player,Table,Seat,Pregen\n<A>,<1>,<1>,<>\n"}
    odd = ["~", "[]", "{}", "[[a], ~]", "{a: b}", "-1", "²", "a" * 300 + ".yaml", '"\\0.yaml"', "."]
    for name, text in texts.items():
        cases = list(itertools.product(re.finditer("<.*?>", text), odd))
        for spot, value in cases[2::3]:
            changed = texts | {name: text[: spot.start()] + value + text[spot.end() :]}
            for file, content in changed.items():
                (tmp_path / file).write_text(re.sub("[<>]", "", content), encoding="utf-8")
            problems = api.check(tmp_path / "event.yaml").problems
            assert all(problem.place.file for problem in problems), (spot, value)


def test_a_sign_up_sheet_with_nobody_on_it_is_pointed_out(event):
    [problem] = api.check(event("tables:\n- table: 1\n", "Player,Table\n")).problems
    assert problem.warning
    assert "nobody has signed up" in problem.message
