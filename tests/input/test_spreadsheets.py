import csv
import datetime
import io
from random import Random

import pytest
from mutations import mutated
from spreadsheets import edited, ods, unzipped, xlsx, zipped
from support import problems_of

from sheets import api

HEADERS = [
    "Name",
    "Class",
    "Level",
    "STR",
    "INT",
    "WIS",
    "CON",
    "DEX",
    "CHA",
    "HP",
    "Gear",
    "Notes",
]
ADA = ["Adé", "Cleric", 3, 16, 9, 10, 11, 12, 13, 14, "rope, oil, a pole", 'Says "no";\noften']
BOND = ["007", "Fighter", 1, 9, 9, 9, 9, 9, 9, 7, "", ""]
ROWS = [HEADERS, ADA, BOND]
YAML = """\
system: what-price-glory
characters:
- {name: Adé, class: Cleric, level: 3, hp: 14, gear: [rope, oil, a pole],
   str: 16, int: 9, wis: 10, con: 11, dex: 12, cha: 13, notes: "Says \\"no\\";\\noften"}
- {name: 007, class: Fighter, level: 1, hp: 7, str: 9, int: 9, wis: 9, con: 9, dex: 9, cha: 9}
"""
TITLED = [
    ["Eel Con, Saturday, hall 2"],
    [],
    ["", *HEADERS],
    ["", *ADA],
    [""] * 13,
    ["", *BOND],
]
SHEET = "xl/worksheets/sheet1.xml"


def text(rows, separator=",", **options):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, **options).writerows(rows)
    return stream.getvalue()


def characters(path, **options):
    return [one.character for one in api.load(path, **options)]


def with_cell(column, value):
    return [HEADERS, [value if h == column else c for h, c in zip(HEADERS, ADA, strict=True)], BOND]


LOOSE = ["Character name *", "CLASS", "lvl", "Strength (STR)", "int.", "Wisdom score", "Con"]
LOOSE += ["What is your character's Dexterity?", "CHR", "hit_points", " Equipment ", "Note"]
SAVED = {
    "commas.csv": text(ROWS),
    "semicolons.csv": text(ROWS, ";"),
    "bars.csv": text(ROWS, "|"),
    "tabs.tsv": text(ROWS, "\t"),
    "unicode-text.csv": text(ROWS, "\t").encode("utf-16"),
    "marked.CSV": text(ROWS).encode("utf-8-sig"),
    "windows.csv": text(ROWS, ";").encode("cp1252"),
    "declared.csv": "sep=~\r\n" + text(ROWS, "~"),
    "quoted.csv": text(ROWS, quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "titled.csv": text(TITLED, ";"),
    "repeated.csv": text([HEADERS, ADA, HEADERS, BOND[:-2]]),
    "floats.csv": text(
        [HEADERS, *([float(c) if type(c) is int else c for c in r] for r in ROWS[1:])]
    ),
    "guarded.csv": text([HEADERS, ADA, ['="007"', *BOND[1:-2], "-", "n/a"]]),
    "loose.csv": text([LOOSE, ADA, BOND]),
    "exponent.csv": text(with_cell("STR", "1.6E+01")),
    "fenced.csv": f"```csv\n{text(ROWS)}```\n",
    "line-break.xlsx": xlsx(with_cell("Notes", ADA[-1].replace("\n", "\r\n"))),
    "plain.xlsx": xlsx(ROWS),
    "titled.xlsx": xlsx([], TITLED),
    "formula.xlsx": xlsx(with_cell("STR", ("=8*2", 16))),
    "hidden-and-empty.xlsx": xlsx(ROWS, [], hidden=[2]),
    "renamed.csv": xlsx(ROWS),
    "renamed.xlsx": text(ROWS),
    "plain.ods": ods(ROWS),
    "untyped.ods": edited(ods(ROWS), "content.xml", ' office:value-type="string"', ""),
    "formatted.ods": ods(
        TITLED,
        '<table:table-row table:number-rows-repeated="1048570">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>',
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_however_it_is_saved_it_gives_what_the_yaml_does(write, name):
    path = write(name, SAVED[name])
    assert characters(path) == characters(write("party.yaml", YAML))
    assert problems_of(path) == []


def test_quotes_from_a_program_that_never_quotes(write):
    assert characters(write("r.tsv", 'Name\tClass\n"Lucky" Jim\tCleric'))[0].name == '"Lucky" Jim'


def test_a_cell_merged_over_rows_holds_for_each(write):
    rows = [["Name", "Class", "Race"], ["A", "Fighter", "dwarf"], ["B", "Fighter"]]
    merge = '</sheetData><mergeCells><mergeCell ref="C2:C3"/></mergeCells>'
    cell = 'office:value-type="string"><text:p>dwarf'
    for book in (
        edited(xlsx(rows), SHEET, "</sheetData>", merge),
        edited(ods(rows), "content.xml", cell, f'table:number-rows-spanned="2" {cell}'),
    ):
        assert [one.race for one in characters(write("r.xlsx", book))] == ["dwarf", "dwarf"]


def test_a_row_of_totals_is_left_out_with_a_warning(write):
    answer = api.show(write("r.csv", text([*ROWS, ["Total", "", 4, 25]])))
    assert (len(answer.reports), answer.ok) == (2, True)
    assert "row 4: warning: this row is taken for a summary" in str(answer.problems[0])


def test_numbered_columns_make_a_list(write):
    [one] = characters(write("r.csv", "Name,Class,Weapon 1,Weapon 2,Weapon 3\nA,Fighter,mace,,bow"))
    assert one.as_typed()["weapons"] == ["mace", "bow"]


def test_two_columns_for_one_value_must_agree(write):
    path = write(
        "r.csv", "Name,Class,STR,Strength,HP,Hit points\nA,Fighter,9,9,7,7\nB,Fighter,9,8,7,6"
    )
    errors = [problem for problem in problems_of(path) if not problem.warning]
    assert {problem.place.line for problem in errors} == {3}
    assert "column C (STR) gives this too" in errors[0].message
    assert "column E (HP) gives this too" in errors[1].message


def test_the_system_comes_from_a_column_an_option_or_the_headers(write):
    mixed = write("mixed.csv", "Name,Class,Cult,Wits\nA,Cleric,,\nB,,Humakt,3\n")
    assert [one.system for one in characters(mixed)] == ["what-price-glory", "glorantha"]
    said = write("said.csv", "Name,Game\nA,Glorantha\n")
    assert characters(said, system="wpg")[0].system == "glorantha"
    bare = write("bare.csv", "Name,Notes\nA,tall\n")
    assert "add --system" in problems_of(bare)[0].message
    assert characters(bare, system="glorantha")[0].notes == "tall"


def test_each_sheet_is_read_or_reported(write):
    path = write("r.xlsx", xlsx(ROWS, [["Name", "Cult", "Wits"], ["C", "Yelm", 3]], [["Tea", 2]]))
    assert [one.name for one in characters(path)] == ["Adé", "007", "C"]
    assert "r.xlsx [Sheet 3]: warning: this sheet was not used" in str(problems_of(path)[0])


def test_unused_columns_are_named_and_contact_details_go_nowhere(run, write, here):
    rows = [
        ["Timestamp", "Name", "E-mail", "Character", "Class", "Phone", "Notes", "HP (temp)"],
        ["today", "P1 <p1@example.org>", "p1@example.org", "Ada", "Cleric", "555 0100", "x", "2"],
    ]
    write("form.csv", text(rows))
    result = run("import form.csv")
    written = (here / "output" / "ada.yaml").read_text()
    assert "not used: A 'Timestamp', C 'E-mail', F 'Phone', H 'HP (temp)'" in result.stderr
    assert "player: P1\n" in written
    assert not any(secret in written + result.output for secret in ("@", "555", "today"))


@pytest.mark.parametrize(
    ("content", "column", "cause"),
    [
        (text(with_cell("STR", "lots")), "D (STR)", "expected a whole number"),
        (text(with_cell("STR", "16,5"), ";"), "D (STR)", "expected a whole number"),
        (text(with_cell("Class", "Clerk")), "B (Class)", "did you mean 'Cleric'?"),
        (text(with_cell("Name", "")), "A (Name)", "missing"),
        (text(with_cell("Level", "04-Mar")), "C (Level)", "is a date"),
        (xlsx(with_cell("Level", datetime.date(2025, 3, 4))), "C (Level)", "such as 3/4 or 1-1"),
        (text(with_cell("Gear", "#NAME?")), "K (Gear)", "formula error #NAME?"),
        (xlsx(with_cell("HP", ("=1/0", "#DIV/0!"))), "J (HP)", "formula error #DIV/0!"),
        (xlsx(with_cell("HP", ("=7*2", ""))), "J (HP)", "no saved result"),
        (text(ROWS).replace('"rope, oil, a pole"', "rope, oil"), "", "more cells than"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_an_error_names_its_row_and_column_and_spoils_that_row_alone(write, content, column, cause):
    answer = api.show(write("r.csv", content))
    problem = next(problem for problem in answer.problems if not problem.warning)
    assert (problem.place.line, problem.place.column) == (2, column)
    assert cause in problem.message
    assert [report.data["name"] for report in answer.reports] == ["007"]


def test_an_error_in_an_ods_formula(write):
    cell = '<table:table-cell office:value-type="string"><text:p>#REF!'
    broken = cell.replace(">", ' office:string-value="" calcext:value-type="error">', 1)
    path = write("r.ods", edited(ods(with_cell("Gear", "#REF!")), "content.xml", cell, broken))
    assert "row 2, column K (Gear): error: gear: this cell holds" in str(problems_of(path)[0])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (xlsx([]), "is empty"),
        (text([HEADERS]), "no characters under its headers"),
        (text([ADA, BOND]), "no row of headers"),
        ("Name,A,B\nClass,Cleric,Cleric\n", "each character a row"),
        ('Name,Class\n"A,Cleric\nB,Cleric\n', "row 2: error: a quote opens"),
        (xlsx(ROWS)[:900], "is damaged"),
        (zipped({"a.xml": "<a/>"}), "not a workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as plain .xlsx"),
        (edited(xlsx(ROWS), SHEET, "</row>", ""), "is damaged"),
        (
            edited(xlsx(ROWS), SHEET, "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
            "dam",
        ),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_files_that_cannot_be_read(write, content, cause):
    [problem] = problems_of(write("r.xlsx", content))
    assert cause in str(problem)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("declared", ['<!ENTITY b "c">', '%unknown; <!ENTITY b "c">'])
@pytest.mark.parametrize("part", ["styles.xml", "xl/comments1.xml", "mimetype"])
def test_no_part_of_a_workbook_may_declare_an_entity(write, part, declared, encoding):
    xml = f"<!DOCTYPE a [{declared}]><a>&b;</a>".encode(encoding)
    [problem] = problems_of(write("r.xlsx", zipped(unzipped(xlsx(ROWS)) | {part: xml})))
    assert "is damaged" in problem.message


def test_the_doctype_that_openoffice_writes_is_accepted(write):
    doctype = '<!DOCTYPE m PUBLIC "-//OpenOffice.org//DTD Manifest 1.0//EN" "Manifest.dtd">'
    start = "<manifest:manifest "
    content = edited(ods(ROWS), "META-INF/manifest.xml", start, doctype + start)
    assert characters(write("a.ods", content)) == characters(write("b.ods", ods(ROWS)))


@pytest.mark.parametrize(
    ("name", "part"), [("commas.csv", None), ("plain.xlsx", SHEET), ("plain.ods", "content.xml")]
)
def test_any_mutation_gives_a_result_or_a_located_error(write, name, part):
    random, outcomes = Random(name), set()
    for _ in range(80):
        if part:
            parts = unzipped(SAVED[name])
            content = zipped(parts | {part: mutated(parts[part].decode(), random)})
        else:
            content = mutated(SAVED[name], random)
        answer = api.show(write(name, content))
        assert answer.reports or not answer.ok
        assert all(name in problem.place.file for problem in answer.problems)
        outcomes.add(answer.ok)
    assert outcomes == {True, False}


def test_a_total_under_the_system_column_is_left_out_with_a_warning(run, write):
    write("r.csv", "System,Name,Class,Level\nwhat-price-glory,Ada,Cleric,1\nTotal,,,1\n")
    result = run("show r.csv")
    assert result.exit_code == 0
    assert "Ada" in result.stdout
    assert "row 3: warning: this row is taken for a summary" in result.stderr
