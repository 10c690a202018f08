"""Which tables a sign-up's cell means."""

import pytest

from sheets.core import limits
from sheets.core.problems import SheetsError
from sheets.event.pack.selection import select
from sheets.event.seating.loading import load_event
from sheets.event.signups.table_finder import TableFinder
from sheets.event.table_names import TableName

FINDER = TableFinder(
    [
        TableName("Table 1", "10:00", "The Barrow"),
        TableName("Table 2", "10:00", "Apple Lane"),
        TableName("Table 3", "14:00", "Return to the Barrow"),
        TableName("Table 4", "Late evening", "Salt, Smoke and Apple Lane: Part 2"),
        TableName("Table 10", "14:00"),
        TableName("Table 23", "14:00"),
        TableName("Blue room", "14:00"),
    ]
)


def found(typed, slot=""):
    return [table.label.removeprefix("Table ") for table in FINDER.find_all(typed, slot)]


@pytest.mark.parametrize(
    "typed",
    [
        "Table 2: Apple Lane, Table 3: Return to the Barrow",
        "Table 2: Apple Lane (10:00, levels 1, 4);Table 3: Return to the Barrow (14:00)",
        "2: Apple Lane, 3: Return to the Barrow",
        "Apple Lane, Return to the Barrow",
        "Apple Lane, Table 2, Return to the Barrow, Table 3",
        "10:00 - Table 2, 14:00 - Table 3",
        "10:00, Table 2, 14:00, Table 3",
        *("2, 3", "2,3", "2;3", "2 3", "2/3", "2\n3", "2&3", "2 + 3", "#2, #3", "2, 3, 2"),
        *("Table 2, Table 3", "Table 2, 3", "Table 2 Table 3", "Tables 2 and 3", "Table 2&3"),
    ],
)
def test_each_table_of_a_list_is_found(typed):
    assert found(typed) == ["2", "3"]


def test_a_list_may_have_named_tables_and_a_list_of_slots():
    assert found("2, Blue room, 4", "10:00, 14:00, Late evening") == ["2", "Blue room", "4"]


@pytest.mark.parametrize(
    ("typed", "table"),
    [
        ("Table 2, Apple Lane, 10:00", "2"),
        ("Table 2: Aple Lane", "2"),
        ("Table 2: Apple Lane (sequel to The Barrow)", "2"),
        ("Table 2: D&D, levels 1, 3 and 4", "2"),
        ("Table 2 - 10 am, Sat 3/10", "2"),
        ("10:00 Table 2", "2"),
        ("Table 3: Return to the Barrow", "3"),
        ("Table 4: Salt, Smoke and Apple Lane: Part 2", "4"),
        ("Salt, Smoke and Apple Lane: Part 2 (Late evening)", "4"),
        ("23", "23"),
    ],
)
def test_a_description_is_no_second_table(typed, table):
    assert found(typed) == [table]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Table 2: Return to the Barrow", "names Table 2, but .* is played at Table 3"),
        ("Table 1: Return to the Barrow", "names Table 1, but .* is played at Table 3"),
        ("Apple Lane, Retrun to the Barrow", "is played at Table 3"),
        ("Table 2 or Table 3", "names both Table 2 and Table 3"),
        ("2, 9", "unknown table '9'"),
        ("Table 2, Table 9: Gone", "unknown table 'Table 9: Gone'"),
        *((typed, "a range or a choice") for typed in ("Table 2-3", "2–3", "2 or 3", "2 (or 3)")),
    ],
)
def test_what_is_unclear_is_refused(typed, message):
    with pytest.raises(ValueError, match=message):
        found(typed)


@pytest.mark.parametrize(
    ("typed", "stray"),
    [
        ("Apple Lane, Dragon Pass", "Dragon Pass"),
        ("Dragon Pass; Apple Lane", "Dragon Pass"),
        ("Apple Lane, Dragon Pass, Return to the Barrow", "Dragon Pass"),
        ("10:00 - Apple Lane, 14:00 - Dragon Pass", "14:00 - Dragon Pass"),
        ("Apple Lane, 3", "3"),
        ("Apple Lane, 2", ""),
        ("Apple Lane, 10:00, Return to the Barrow (levels 1, 2)", ""),
        ("Apple Lane, Table 2, beginners welcome", ""),
        ("2: Apple Lane, beginners welcome", ""),
        ("Salt, Smoke and Apple Lane: Part 2, The Barrow", ""),
    ],
)
def test_what_a_list_of_titles_passes_over_is_named(typed, stray):
    message = FINDER.passed_over(typed, FINDER.find_all(typed))
    assert message.startswith(f"'{stray}' is no table's title") if stray else not message


def test_a_cell_past_the_limit_is_refused():
    assert found("2".ljust(limits.TABLE_CELL)) == ["2"]
    with pytest.raises(ValueError, match="over 2,000 characters"):
        found("2".ljust(limits.TABLE_CELL + 1))


def test_a_title_that_was_passed_over_reaches_the_organiser(write):
    write("signups.csv", 'Player,Table\nPlayer 1,"The Mill, Dragon Pass"\n')
    tables = "tables: [{title: The Mill}, {title: The Ford}]"
    event = load_event(
        write("event.yaml", f"event: Test\nsystem: wpg\nsize: 1\nsignups: signups.csv\n{tables}")
    )
    [problem] = event.problems
    assert (problem.warning, problem.place.line, problem.field) == (True, 2, "table")
    assert "'Dragon Pass'" in problem.message
    assert event.tables[0].seats[0].player == "Player 1"
    with pytest.raises(SheetsError, match="'Dragon Pass' is no table's title"):
        select(event, ["The Mill, Dragon Pass"])


def test_a_title_may_be_typed_without_its_article():
    assert found("Barrow") == ["1"]
    assert found("barrow, Return to the Barrow") == ["1", "3"]
