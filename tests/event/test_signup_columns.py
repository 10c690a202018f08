"""Which row is the headers, which column holds what, and the questions when that is in doubt."""

import json

import jsonschema
import pytest
import yaml

from sheets import api
from sheets.core.contacts import without_contacts
from sheets.core.problems import SheetsError

A1, A2, A1_B2 = {1: ["Alpha"]}, {2: ["Alpha"]}, {1: ["Alpha"], 2: ["Bravo"]}
A1_A3 = {1: ["Alpha"], 3: ["Alpha"]}


@pytest.mark.parametrize(
    ("text", "seated"),
    [
        # Answers that look like headers, and titles above the headers.
        (
            "Your name,Which table would you like?,Who will you play?,Anything we should know?\n"
            "Alpha,Table 1,Pregen,New player\nBravo,Table 2,,Zulu answer",
            A1_B2,
        ),
        ("Attendee,Game,Q1,Q2,Q3\nAlpha,Eel Mill,Name,Table,Seat\nBravo,2,Zulu,x,y", A1_B2),
        ("Players,March\nTables,3\n\nName,Table,Email\nAlpha,1,zulu@example.org", A1),
        ("Event name:,Con,\nExported,2026-03-01,\nName,Table,Paid\nAlpha,1,Zulu", A1),
        ("Player\nName,Table\nAlpha,1\nname,table\nBravo,2\nTotal,2", A1_B2),
        ("Name,Table,Dice\nAlpha,1.0,2E+00\nBravo,2E+00,1E+00", A1_B2),
        # Numbers that are no tables.
        ("Your name,Game,Preferred table size\nAlpha,The Ford,3", A2),
        ("Badge number,Number of games,Name,Your pick\n1,3,Alpha,The Ford", A2),
        ("Name,Table,How many at your table?,Saturday lunches\nAlpha,2,1,1", A2),
        ("Name,Game,Table\nAlpha,Zulu,2", A2),
        (
            "Name,Table,Which game did you play before?,Second choice\nAlpha,2,Eel Mill,Table 1",
            A2,
        ),
        # Names that are not the player's.
        ("Participant,Next of kin name,Table\nAlpha,Zulu,1", A1),
        (
            "Name of carer,Name (emergency contact),Friend's name,Who,Table\n"
            "Zulu,Zulu,Zulu,Alpha,1",
            A1,
        ),
        ("Name,Badge name,Table\nAlpha,Zulu,1", A1),
        ("What name should go on your badge?,Table\nAlpha,1", A1),
        (
            "Start time,Completion time,Name,Name2,Game\n3/1/26 9:00,3/1/26 9:05,anonymous,Alpha,1",
            A1,
        ),
        ("Name,Table preference,Players per table\nAlpha,1,3", A1),
        ("playerName,table_no\nAlpha,1", A1),
        # Names in parts.
        ("Name,Surname,Table\nAlpha,Kilo,1", {1: ["Alpha Kilo"]}),
        ("Family name,Table,Name (first)\nKilo,1,Alpha", {1: ["Alpha Kilo"]}),
        ("Name,Last name,Table\nAlpha Kilo,Kilo,1", {1: ["Alpha Kilo"]}),
        ("Attendee name,Attendee name: First name,Table\nAlpha Kilo,Alpha,1", {1: ["Alpha Kilo"]}),
        # A question for each slot, or for each table.
        ("Your name,Saturday table,Sunday game\nAlpha,1,3", A1_A3),
        ("Name,Pick a game [Sat],Pick a game [Sun]\nAlpha,Eel Mill,Lanterns Out", A1_A3),
        ("Name,Saturday,Sunday\nAlpha,1,Not playing\nBravo,Table 2,-", A1_B2),
        ("Name,Eel Mill,The Ford,Table 3\nAlpha,x,,Yes\nBravo,No,TRUE,", A1_A3 | {2: ["Bravo"]}),
        ("Name,Saturday (choose one),Sunday (choose one)\nAlpha,1,3", A1_A3),
        ("Name,Saturday,Sunday,Table\nAlpha,Yes,No,1", A1),
        # A number and a title for the same table.
        ("Name,Table,Game\nAlpha,1,Eel Mill\nBravo,,The Ford", A1_B2),
        # Dates that say when the form was sent. 1 March 2026 is a Sunday.
        ("Date,Time,Name,Table\n2026-03-01 10:32:07,10:32,Alpha,1", A1),
    ],
)
def test_a_sheet_is_read_without_a_question_and_shows_no_other_cell(con, text, seated):
    outcome = con.csv(text)
    assert (outcome.seated, outcome.warnings) == (seated, [])
    assert "zulu" not in outcome.said.lower()


@pytest.mark.parametrize(
    "text",
    [
        "Name,Surname,Table,Do you want a particular character?\nAlpha,Zulu,1,Cleric",
        'Name,Table,Any particular character?\nAlpha,1,"Yes, Cleric"\nBravo,1,No thanks',
        "Name,Table,Who would you like to play?\nAlpha,1,Cleric",
        "Name,Sun game,Sat game,Saturday character,Sunday character\nAlpha,3,1,Cleric,wizard",
        "Name,Sunday game,Character,Saturday game,Character\nAlpha,3,wizard,1,Cleric",
    ],
)
def test_a_character_is_asked_for_in_many_ways(con, text):
    def class_at_first_seat(outcome):
        assert outcome.errors == []
        return outcome.event.tables[0].seats[0].character.character.as_typed()["class"]

    assert class_at_first_seat(con.csv(text)) in ("Cleric", ["Cleric"])
    other = con.csv(text.replace("Cleric", "Magic-User"))
    assert class_at_first_seat(other) in ("Magic-User", ["Magic-User"])


@pytest.mark.parametrize(
    ("text", "doubt", "seatings"),
    [
        ("Name,Player,Table\nAlpha,Bravo,1", "could be the player", [A1, {1: ["Bravo"]}]),
        ("Name,Table,Name\nAlpha,1,Bravo", "could be the player", [A1, {1: ["Bravo"]}]),
        ("Spieler,Table,Email\nAlpha,1,zulu@example.org", "which column gives the player", [A1]),
        ("Child's name,Your name,Table\nAlpha,Bravo,1", "could be the player", [A1]),
        ("Name,Wunsch\nAlpha,2", "which column gives the table", [A2]),
        ("Name,Table,Game\nAlpha,1,Lanterns Out", "table too", [A1, {3: ["Alpha"]}, A1_A3]),
        ("Name,Table,Lunch\nAlpha,1,Cancelled", "could be the status", [{}, A1]),
        ('Name,"Pick: one, or #2?",Table\nAlpha,The Ford,3', "table too", [A2, {3: ["Alpha"]}]),
    ],
)
def test_each_line_that_a_question_offers_settles_it(con, text, doubt, seatings):
    asked = con.csv(text)
    [question] = asked.errors
    assert doubt in question
    assert asked.event is None
    assert "Alpha" not in asked.said
    assert [con.read(line).seated for line in asked.answers][: len(seatings)] == seatings


@pytest.mark.parametrize(
    "text",
    [
        "Alpha,Table 1,Zulu\nBravo,Table 2,Zulu",
        "Nom,Partie,Avis\nAlpha,1,Name\nBravo,2,Zulu",
        "Nom,Partie,Avis\nAlpha,1,Zulu\nBravo,2,Zulu",
    ],
)
def test_a_sheet_with_no_known_headers_is_settled_by_one_answer_after_another(con, text):
    outcome = con.csv(text)
    assert outcome.errors
    for _ in range(3):
        if outcome.errors:
            assert "Alpha" not in outcome.said and "Zulu" not in outcome.said
            outcome = con.read(outcome.answers[0])
    assert outcome.seated == A1_B2


def test_an_answer_keeps_the_other_files_and_what_is_stated_already(con):
    (con.folder / "late.csv").write_text("Name,Table\nBravo,2")
    (con.folder / "form.csv").write_text("Spieler,Table\nAlpha,2\nAlpha,1")
    [line] = con.read("signups: [{file: form.csv, repeats: latest}, late.csv]").answers
    assert con.read(line).seated == A1_B2


def test_what_is_stated_overrules_the_evidence(con):
    text = "Name,Badge Holder,Event Name,Table,Status\nZulu,Alpha,The Ford,1,Cancelled"
    outcome = con.csv(text, "columns: {player: badge holder, table: C, status: none}")
    assert outcome.seated == A2
    [error] = con.csv(text, "columns: {player: Badge Holdr}").errors
    assert "has no column 'Badge Holdr'" in error and "{player: Badge Holder}" in error


def test_the_schema_takes_every_form_of_signups(tmp_path):
    [path] = api.schema("wpg", tmp_path, kind="event").written
    schema = json.loads(path.read_text())
    stated = "{file: a.xlsx, sheet: S, columns: {player: [A, B], table: C}, repeats: latest}"
    for signups in ("a.csv", stated, f"[a.csv, {stated}]", "{file: a, statuses: {Maybe: waiting}}"):
        jsonschema.validate(yaml.safe_load(f"{{event: E, tables: [], signups: {signups}}}"), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"event": "E", "tables": [], "signups": {"repeats": "latest"}}, schema)


def test_every_tab_is_read(con):
    tabs = {"Saturday": ["Name,Table", "Alpha,1"], "Sunday": ["Game,Player", "3,Bravo"]}
    outcome = con.workbook(tabs)
    assert (outcome.seated, outcome.warnings) == ({1: ["Alpha"], 3: ["Bravo"]}, [])


def test_a_tab_s_name_gives_its_slot_table_or_status(con):
    tabs = {"Sun": ["Name,Table", "Alpha,1"], "Waiting list": ["Name,Table", "Bravo,1 (Sat)"]}
    outcome = con.with_slots("Saturday", "Sunday").workbook(tabs)
    assert (outcome.seated, outcome.waiting) == (A2, [("Bravo", "Table 1")])
    con.tables = ["{title: Eel Mill}", "{title: The Ford}"]
    assert (
        con.workbook({"Eel Mill": ["Name", "Alpha"], "Table 2": ["Name", "Bravo"]}).seated == A1_B2
    )


@pytest.mark.parametrize("tables", [1, 3])
def test_a_tab_that_is_not_read_is_named_until_the_event_file_passes_over_it(con, tables):
    con.tables = con.tables[:tables]
    outcome = con.workbook({"Helpers": ["Name,Shirt", "Zulu,M"], "Form": ["Name,Table", "Alpha,1"]})
    [warning] = outcome.warnings
    assert "the tab 'Helpers' is not read" in warning
    assert outcome.seated == A1 and "Zulu" not in outcome.said
    stated = con.read(outcome.answers[-1])
    assert (stated.seated, stated.warnings) == (A1, [])
    assert "[Helpers]" in stated.said
    assert "did you mean 'Form'" in con.read("signups: {file: form.xlsx, sheet: From}").errors[0]


def test_an_answer_about_one_tab_leaves_the_others_as_they_were(con):
    outcome = con.workbook({"One": ["Name,Table", "Alpha,1"], "Two": ["Spieler,Table", "Bravo,2"]})
    settled = con.read(outcome.answers[0])
    assert (settled.seated, settled.warnings) == (A1_B2, [])


@pytest.mark.parametrize("struck", [("Bravo", "1"), ("Bravo",)])
def test_a_struck_row_is_left_out_and_a_hidden_one_is_seated(con, struck):
    def finish(book):
        [sheet] = book.worksheets()
        sheet.write_row(2, 0, struck, book.add_format({"font_strikeout": True}))
        sheet.set_row(3, options={"hidden": True})

    outcome = con.workbook({"Form": ["Name,Table", "Alpha,1", "Bravo,1", "Charlie,1"]}, finish)
    assert outcome.seated == {1: ["Alpha", "Charlie"]}
    first, second = sorted(outcome.warnings)
    assert "row 3: warning: this row is struck out" in first
    assert "row 4: warning: this row is hidden" in second


def test_the_reading_gives_columns_rows_bookings_and_the_encoding(con):
    text = "Email,Name,Table,Status\nx,Zoë Müller,1,\ny,Bravo,1,Refunded\nz,Charlie,9,\n"
    columns, left_out, bookings = con.csv(text, encoding="cp1252").readings
    assert columns.rows == [
        ("B (Name)", "player"),
        ("C (Table)", "table"),
        ("D (Status)", "status"),
    ]
    assert "3 rows under the headers in row 1. Columns not used: A." in columns.note
    assert "1252" in columns.note
    assert "Unicode" not in con.csv(text).readings[0].note
    assert left_out.rows == [
        ("3", "Bravo", "cancelled (Table 1)"),
        ("4", "Charlie", "an error in its table"),
    ]
    assert bookings.rows[0] == ["Table 1 (Saturday)", "1 of 4", "Zoë Müller"]


@pytest.mark.parametrize("text", ["Name,Table\nAlpha,9", "Name,Wunsch\nAlpha,2"])
def test_check_and_pack_give_the_reading_when_they_fail(con, text):
    readings = con.csv(text).readings
    assert ("A (Name)", "player") in readings[0].rows
    for result in (api.check(con.event), api.pack(con.event, con.folder / "pack", jobs=1)):
        assert (result.ok, result.readings) == (False, readings)


@pytest.mark.parametrize(
    "contact",
    [
        "(07700 900123)",
        "[+44 7700 900123]",
        "(tel (202) 555-0117)",
        "bravo@ example.org",
        "bravo @example.org",
        "bravo@example. org",
        "bravo at example dot org",
    ],
)
def test_no_trace_of_a_contact_detail_stays_in_a_name(contact):
    assert without_contacts(f"Bravo {contact}", person=True) == "Bravo"


def test_diff_and_import_quote_no_contact_detail_from_a_broken_event(write, tmp_path):
    broken = write("broken.yaml", "event: Day\ntables:\n- gm: GM 1: gm@example.org 555-0101\n")
    with pytest.raises(SheetsError) as raised:
        api.diff(broken, broken)
    for problems in (raised.value.problems, api.import_characters(broken, tmp_path / "o").problems):
        said = "\n".join(map(str, problems))
        assert "GM 1" in said and "@" not in said and "555" not in said
