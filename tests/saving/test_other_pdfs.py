"""A PDF that is not a sheet, or whose data is bad, gets a plain message and writes nothing."""

import io
import json

import pikepdf
import pytest
from forms import carrying, changed, imported

from sheets import api
from sheets.core import limits

HERO = {"system": "glorantha", "name": "Al"}
DATA = {"format": 1, "system": "glorantha", "character": HERO}


def locked():
    output = io.BytesIO()
    with pikepdf.open(io.BytesIO(carrying(DATA))) as pdf:
        pdf.save(output, encryption=pikepdf.Encryption(user="a", owner="b"))
    return output.getvalue()


def with_hero(**fields):
    return carrying(DATA | {"character": HERO | fields})


def misshapen(pdf):
    pdf.attachments["character.sheets.json"].obj.EF = 3


def with_lzw_field(size, filters=("/LZWDecode",)):
    output = io.BytesIO()
    with pikepdf.open(io.BytesIO(carrying(DATA))) as pdf:
        value = pdf.make_stream(b"\x80" * size, Filter=[pikepdf.Name(name) for name in filters])
        field = pikepdf.Dictionary(Subtype=pikepdf.Name.Widget, T="notes", V=value)
        pdf.pages[0].Annots = [pdf.make_indirect(field)]
        pdf.Root.AcroForm = pikepdf.Dictionary(Fields=pdf.pages[0].Annots)
        pdf.save(output, compress_streams=False)
    return output.getvalue()


CASES = {
    "no data": (lambda: carrying(None), "has no character in it"),
    "locked": (locked, "locked with a password"),
    "empty": (lambda: b"", "is damaged, or is not a PDF"),
    "text": (lambda: b"name: Al\n", "is damaged, or is not a PDF"),
    "cut short": (lambda: carrying(DATA)[:60], "is damaged, or is not a PDF"),
    "misshapen": (lambda: changed(carrying(DATA), misshapen), "is damaged|has no character"),
    "not JSON": (lambda: carrying(b"a: &a [*a]"), "data of a character in it is damaged"),
    "a list": (lambda: carrying([1]), "data of a character in it is damaged"),
    "bad form": (lambda: carrying(DATA | {"form": [[1]]}), "data of a character in it is damaged"),
    "newer": (lambda: carrying(DATA | {"format": 2}), "newer sheets"),
    "other game": (lambda: carrying(DATA | {"system": "chess"}), "unknown system 'chess'"),
    "large when unpacked": (lambda: carrying(b" " * (limits.FILE_BYTES + 1)), "over the limit"),
    "long LZW": (lambda: with_lzw_field(100_000), "may unpack to over the limit"),
    "LZW twice": (lambda: with_lzw_field(9, ["/LZWDecode"] * 2), "may unpack to over the limit"),
    "endless nesting": (lambda: carrying(b"[" * 100_000), "damaged"),
    "deep": (lambda: with_hero(notes=json.loads("[" * 40 + "]" * 40)), "nested more than"),
    "long list": (lambda: with_hero(gear=["a"] * (limits.LIST_ITEMS + 1)), "over the limit"),
    "long text": (lambda: with_hero(notes="a" * (limits.TEXT_LENGTH + 1)), "over the limit"),
    "bad value": (lambda: with_hero(essence="many"), "expected a whole number"),
    "control code": (lambda: with_hero(notes="a\x1b[2J"), "control code"),
}


@pytest.mark.parametrize("case", CASES)
def test_it_is_refused_plainly(case):
    make, words = CASES[case]
    result, _ = imported(make())
    [problem] = result.problems
    assert any(part in problem.message for part in words.split("|")), problem
    assert (problem.place.file, problem.warning, result.contents) == ("hero.pdf", False, {})


def test_a_huge_file_is_not_read(monkeypatch):
    monkeypatch.setattr(limits, "PDF_BYTES", 200)
    assert "over the limit of 200 bytes" in imported(carrying(DATA))[0].problems[0].message


def test_no_path_in_the_data_reaches_the_disk(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    friend = write("friend.yaml", "system: glorantha\nname: Friend\n")
    rules = write("rules.yaml", "extends: glorantha\nname: On disk\n")
    write("face.png", "A picture")
    refused = [
        with_hero(portrait="face.png"),
        with_hero(companions=[str(friend)]),
        with_hero(companions=[{"file": "friend.yaml"}]),
        carrying(DATA | {"rules": [{"extends": str(rules)}]}),
        carrying(DATA | {"rules": [{"extends": "rules.yaml"}]}),
    ]
    for pdf in refused:
        result = api.import_characters(write("hero.pdf", pdf), "party")
        assert "does not exist" in result.problems[0].message
        assert result.written == []
    [written] = api.import_characters(write("hero.pdf", with_hero(rules="rules.yaml"))).written
    assert "rules" not in written.read_text()


def test_one_bad_sheet_does_not_stop_the_others():
    def add(pdf):
        pdf.attachments["2.character.sheets.json"] = b"{"

    result, [back] = imported(changed(carrying(DATA), add))
    assert (back.name, result.ok) == ("Al", False)


def test_other_commands_point_to_import(write):
    [problem] = api.check(write("hero.pdf", carrying(DATA))).problems
    assert "`sheets import`" in problem.message
    assert "PDF" in problem.message
