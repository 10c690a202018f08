"""Sheets in which a plain reading would seat the wrong people: each is read rightly, or warns."""

import pytest

ALPHA = {1: ["Alpha"]}
BOTH = {1: ["Alpha", "Bravo"]}


@pytest.mark.parametrize(
    ("text", "seated"),
    [
        ("Name,Table,Status\nAlpha,1,Paid\nBravo,1,No-show", ALPHA),
        ("Name,Table\nAlpha,1\nBravo,Table 1 - no show", ALPHA),
        ('Name,Table,Can you still make it?\nAlpha,1,Yes\nBravo,1,"No, sorry"', ALPHA),
        ("Name,Table,Player attending?\nAlpha,1,Yes\nBravo,1,No", ALPHA),
        ("Name,Table,Play or run?\nAlpha,1,I want to play\nBravo,1,I'd like to run it", ALPHA),
        ("Name,Saturday,Sunday\nAlpha,Eel Mill,I can't make this one", ALPHA),
        ("Name,Table,Waitlist if full?\nAlpha,1,Yes\nBravo,1,No", BOTH),
        ('Name,Table\nAlpha,Table 1 - Kilo (GM)\nBravo,"Eel Mill: Kilo (GM), Saturday"', BOTH),
        ("Name,Table\nAlpha,Table 1 (full day)", ALPHA),
        ("Name,Table\nAlpha,1\nPeople who dropped out:\nBravo,1", ALPHA),
        ("Name,Table,Would you run a game?,Attending the social?\nAlpha,1,Yes,No", ALPHA),
        ("Name,Table,Club name\nAlpha,1,Zulu", ALPHA),
        ("Table,Seat,Player\n1,1,Alpha\n1,2,OPEN\n1,3,-\n2,1,TBC\n2,2,(empty)", ALPHA),
        ("Order ID,Name,Table,Quantity\n7,Alpha,1,2\n7,Bravo,1,2", BOTH),
        ("Name,Table,Qty,Guests\nAlpha,1,1,0\nBravo,1,,No", BOTH),
        ("Name,Table,Date signed up\nAlpha,1,2026-03-01", ALPHA),
        ("Player,,Emergency contact\nName,Table,Name\nAlpha,1,Zulu", ALPHA),
        ("Parent,,Child,\nName,Phone,Name,Table\nZulu,,Alpha,1", ALPHA),
        ("Full name,Badge name,Table\nAlpha Kilo,Alpha,1", {1: ["Alpha Kilo"]}),
        (
            'Name,Table\nAlpha (she/her),1\n"Kilo, Bravo (Bee)",1',
            {1: ["Alpha (she/her)", "Kilo, Bravo (Bee)"]},
        ),
    ],
)
def test_a_clear_sheet_is_read_with_no_warning(con, text, seated):
    outcome = con.csv(text)
    assert (outcome.seated, outcome.warnings) == (seated, [])
    assert "Zulu" not in outcome.said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Table,Quantity\nAlpha,1,3", "column C (Quantity) books for more people"),
        ("Name,Table,How many guests?\nAlpha,1,1", "books for more people"),
        ("Name,Table,Are you bringing a friend?\nAlpha,1,Yes", "books for more people"),
        ("Name,Table,Player 2 name\nAlpha,1,Zulu", "books for more people"),
        ("Name,Table\nAlpha,Table 1 (FULL)", "marked as full"),
        ("Name,Table\nAlpha,Eel Mill - sold out", "marked as full"),
        ("Name,Table,Notes\nAlpha,1,Zulu is ill so I can't come", "reads as a status or role"),
        ("Name,Table,Are you still coming to the con?\nAlpha,1,No", "reads as a status or role"),
        ("Name,Table,Will you be running this game?\nAlpha,1,Yes", "reads as a status or role"),
        ("Name,Table,Refund issued\nAlpha,1,Yes", "reads as a status or role"),
        ("Your name,Who is the ticket for?,Table\nAlpha,Zulu,1", "gives other names"),
        ("Name,Table,Ticket\nAlpha,1,GM pass", "reads as a status or role"),
        ("Date,Time,Name,Table\n2026-03-01,10:32,Alpha,1", "do not fit the tables' slots"),
        ("Name,Table\ne.g. Kilo,1\nAlpha,1", "reads as an example"),
        ("Name,Table\nAlpha (allergic to Zulu nuts),1", "a private remark"),
        ("Name,Table\nAlpha - parent is Zulu,1", "a private remark"),
        ("Name,Table,Email\nAlpha,1,\nn/a,1,zulu@example.org", "this row has no name"),
        ("Full name,What should we call you?,Table\nAlpha,Zulu,1", "gives other names"),
    ],
)
def test_a_doubt_is_one_warning_that_quotes_no_other_cell(con, text, words):
    outcome = con.csv(text)
    [warning] = outcome.warnings
    assert outcome.seated == ALPHA and words in warning
    assert "Zulu" not in outcome.said


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Alpha & Bravo", "several people"),
        ("Alpha?", "a question mark"),
        ("Alpha +1", "several people"),
        ("Alpha Kilo, Bravo Lima", "several people"),
        ("Alpha (maybe)", "is printed with it"),
    ],
)
def test_a_name_with_more_in_it_is_printed_whole_with_a_warning(con, name, words):
    outcome = con.csv(f'Name,Table\n"{name}",1')
    [warning] = outcome.warnings
    assert outcome.seated == {1: [name]} and words in warning


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Name of young person attending,Game\nZulu,Alpha,1", "could be the player"),
        (",,Emergency contact\nGamer tag,Table,Name\nAlpha,1,Zulu", "{player: Gamer tag}"),
        ("Name,Son/daughter's name,Game\nZulu,Alpha,1", "could be the player"),
        ("Name,Table,I am signing up as a\nAlpha,1,Player\nBravo,1,Helper", "'Helper' means"),
        ("Table,Player 1,Player 2\n1,Alpha,Bravo", "give each player a row"),
        ("Eel Mill,The Ford\nAlpha,Bravo", "give each player a row"),
    ],
)
def test_what_cannot_be_settled_is_an_error_that_names_the_cause(con, text, words):
    outcome = con.csv(text)
    [error] = outcome.errors
    assert words in error and "Zulu" not in outcome.said


@pytest.mark.parametrize(
    "text",
    [
        "Name,Table 1,Table 1 (waitlist)\nAlpha,x,\nBravo,,x\nCharlie,,x",
        "Name,Table,Slot\nAlpha,1,Saturday\nBravo,1,Saturday (waitlist)\nCharlie,1,Sat - reserve",
        "Name,Table\nAlpha,1\nBravo,Table 1 (reserve) - Saturday\nCharlie,1 [WL]",
        "Name,Table\nAlpha,1\n--- WAITING LIST (in order) ---\nBravo,1\nCharlie,1",
        "Name,Table,Waitlist position\nAlpha,1,\nCharlie,1,2\nBravo,1,1",
    ],
)
def test_the_waiting_list_is_found_wherever_it_is_marked(con, text):
    outcome = con.csv(text)
    assert (outcome.seated, outcome.warnings) == (ALPHA, [])
    assert outcome.waiting == [("Bravo", "Table 1"), ("Charlie", "Table 1")]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Table,Slot\nAlpha,1,46095.41667\nBravo,1,46095.5833333333\nCharlie,1,46096",
        "Name,Table,Date,Time\nAlpha,1,46095,0.416667\nBravo,1,46095,0.5833\nCharlie,1,46096,0.5",
    ],
)
def test_a_date_that_has_lost_its_format_gives_the_slot(con, text):
    outcome = con.with_slots("14 March 10am", "14 March 2pm", "15 March").csv(text)
    assert (outcome.seated, outcome.warnings) == ({1: ["Alpha"], 2: ["Bravo"], 3: ["Charlie"]}, [])


def test_a_date_that_is_stated_to_be_the_timestamp_gives_no_warning(con):
    outcome = con.csv("Date,Name,Table\n2026-03-01,Alpha,1", "columns: {timestamp: Date}")
    assert (outcome.seated, outcome.warnings) == (ALPHA, [])


def test_a_tab_that_may_not_hold_players_is_read_with_a_warning(con):
    tabs = {"Sign-ups": ["Name,Table", "Alpha,1"], "Helpers": ["Name,Table", "Bravo,1"]}
    outcome = con.workbook(tabs)
    [warning] = outcome.warnings
    assert outcome.seated == BOTH and "'Helpers' are seated" in warning
    answered = [(one.seated, one.warnings) for one in map(con.read, outcome.answers)]
    assert answered == [(BOTH, []), (ALPHA, [])]


@pytest.mark.parametrize("old", ["Last year", "2025", "Copy of 2026", "Sign-ups (old)"])
def test_an_old_tab_is_read_only_if_the_event_file_names_it(con, old):
    outcome = con.workbook({"2026": ["Name,Table", "Alpha,1"], old: ["Name,Table", "Bravo,1"]})
    [warning] = outcome.warnings
    assert outcome.seated == ALPHA and "not the current list" in warning
    with_it, without_it = map(con.read, outcome.answers)
    assert (with_it.seated, with_it.warnings) == (BOTH, [])
    assert (without_it.seated, without_it.warnings) == (ALPHA, [])


def test_a_column_of_wished_for_classes_is_not_passed_over_in_silence(con):
    text = "Name,Table,Preferred class\nAlpha,1,Cleric"
    assert ["is not used" in warning for warning in con.csv(text).warnings] == [True]
    for answer in ("Preferred class", "none"):
        assert con.csv(text, f"columns: {{character: {answer}}}").problems == ()
    assert con.csv(text.replace("Preferred class", "Class")).problems == ()


@pytest.mark.parametrize("typed", ["players: 2", "max players: 2", "places: 2"])
def test_a_tables_size_has_the_usual_names(con, typed):
    con.tables = [f"{{table: 1, {typed}}}"]
    assert len(con.csv("Name,Table\nAlpha,1").event.tables[0].seats) == 2
