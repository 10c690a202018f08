"""`advance --from` applies what was changed in a form, and only that, once."""

import shutil

import pytest
from forms import filled
from support import load

from sheets import api
from sheets.load.saved.merging import _Merger
from sheets.render.pdf.joining import join

EVENING = {
    "Fatigue 1": True,
    "Money 1": "55 gp",
    "Gear 1": "lantern",
    "Notes 1": "The key is brass",
    "Supply 1": True,
    "Thistle wounds 1": True,
}


@pytest.fixture
def own(originals, tmp_path):
    """Gives a copy of a character's file, with some text replaced."""

    def copy(name, *changes):
        path = tmp_path / f"{name}.yaml"
        if not path.exists():
            shutil.copy(originals / path.name, path)
        for old, new in changes:
            assert old in path.read_text()
            path.write_text(path.read_text().replace(old, new))
        return path

    return copy


def merge(files, pdf, **options):
    return api.advance(files, from_pdf=api.Source(pdf, "hero.pdf"), **options)


def test_the_form_and_later_edits_are_both_kept(form, own):
    file = own("brenna", ("rope", "rope, sack"), ("xp: 30000", "xp: 31000"), ("a favour", "two"))
    assert merge(file, filled(form("brenna"), EVENING)).problems == []
    after = load(file).character.as_typed()
    assert after["gear"] == ["19 arrows", "rope", "sack", "2 weeks of rations", "lantern"]
    assert (after["xp"], after["money"]) == (31000, "55 gp")
    assert after["wounds"] == {"fatigue": 1, "vitality": 3}
    assert after["notes"] == "Owes two.\nThe key is brass"
    assert after["companions"][0]["wounds"] == [1]
    for kept in ("# Brenna, some months on.", "# nearly there", "monster: mule"):
        assert kept in file.read_text()


def test_the_same_form_adds_nothing_twice_even_after_wounds_heal(form, own):
    file, pdf = own("brenna"), filled(form("brenna"), EVENING)
    merge(file, pdf)
    once = own("brenna", (", fatigue: 1", "")).read_text()
    [warning] = merge(file, pdf).problems
    assert "taken in already" in warning.message
    assert file.read_text() == once


def test_a_form_that_is_filled_in_further_adds_only_what_is_new(form, own):
    file = own("brenna")
    merge(file, filled(form("brenna"), EVENING))
    merge(file, filled(form("brenna"), EVENING | {"Gear 2": "pole", "Notes 2": "It fits"}))
    after = load(file).character.as_typed()
    assert after["gear"] == ["19 arrows", "rope", "2 weeks of rations", "lantern", "pole"]
    assert after["notes"] == "Owes a favour.\nThe key is brass\nIt fits"


def test_a_conflict_changes_nothing_unless_forced(form, own):
    file = own("brenna", ("money: 40 gp", "money: 10 gp"), ("20 arrows", "40 arrows"))
    before, pdf = file.read_text(), filled(form("brenna"), EVENING)
    with pytest.raises(api.SheetsError) as refusal:
        merge(file, pdf)
    found = {problem.field: problem for problem in refusal.value.problems}
    assert set(found) == {"gear", "money"}
    assert all(sum in found["money"].message for sum in ("40 gp", "55 gp", "10 gp"))
    assert "money: 10 gp" in before.split("\n")[found["money"].line - 1]
    assert file.read_text() == before
    merge(file, pdf, force=True)
    after = load(file).character.as_typed()
    assert (after["money"], after["gear"][0]) == ("55 gp", "19 arrows")


def test_another_characters_pdf_is_refused(form, own):
    with pytest.raises(api.SheetsError, match="is the sheet of 'Wyn', and not of 'Brenna"):
        merge(own("brenna"), form("wyn"))


def test_a_party_pdf_serves_each_file_however_its_values_are_typed(form, own):
    values = {
        "1.Fatigue 3": True,
        "1.Level 1 prepared spell 1": "Read Magic",
        "2.Quintessence 1": True,
        "2.Dodge dot 3": True,
        "2.Experience 1": "33",
        "2.Notes 1": "Owes a cow",
        "2.Gop wounds 1": True,
    }
    pdf = filled(join([("", form("wyn")), ("", form("harmast"))], "Party"), values)
    files = [
        own("wyn"),
        own("harmast", ("quintessence: 6", "quintessence: 6/6"), ("xp: 30", "xp: 30 (saved up)")),
    ]
    assert not [problem for problem in merge(files, pdf).problems if "form" in problem.message]
    wyn, harmast = (load(file).character for file in files)
    assert (wyn.hit_points, wyn.wounds.total) == (9, 3)
    assert "Sleep" not in [spell.name for spell in wyn.spells[:3]]
    assert "# the book" in files[0].read_text()
    assert (harmast.quintessence, harmast.quintessence_spent, harmast.xp) == (6, 1, 33)
    assert (harmast.abilities["dodge"].rating, harmast.companions[0].who.wounds.total) == (3, 1)
    assert "saved up" in files[1].read_text()


def test_a_companion_is_hurt_in_its_entry_but_never_in_its_own_file(write):
    wat = write("wat.yaml", "system: what-price-glory\nname: Wat\nclass: Cleric\n")
    file = write("al.yaml", wat.read_text().replace("Wat", "Al") + "companions: [wat.yaml, mule]\n")
    pdf = api.character(file, api.InMemory(), fillable=True).content
    result = merge(file, filled(pdf, {"Wat wounds 1": True, "Mule wounds 1": True}))
    assert [p.path for p in result.problems if "own file" in p.message] == [("companions", 0)]
    assert "[wat.yaml, {monster: mule, wounds: " in file.read_text()


@pytest.mark.parametrize(
    ("was", "form_has", "now", "merged"),
    [
        ("a", "aa", "aa", "aa"),
        ("a", "ab", "ac", "abc"),
        ("ab", "abc", "b", "bc"),
        ("ab", "b", "cab", "cb"),
        ("abc", "cab", "abcd", "cabd"),
        ("abc", "cab", "cabd", "cabd"),
    ],
)
def test_lists_merge_item_by_item(was, form_has, now, merged):
    assert _Merger(False).value(list(was), list(form_has), list(now), "gear") == list(merged)
