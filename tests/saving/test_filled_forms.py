"""What is typed or ticked in a fillable sheet comes back, or is reported."""

import io

import pikepdf
import pytest
from forms import changed, filled, filled_by_pdfium, imported, widgets
from support import load

from sheets import api
from sheets.core.items.supplies_left import with_fewer
from sheets.render.pdf.joining import join


def read(pdf):
    """The one character's fields, and the warnings about the PDF."""
    result, [one] = imported(pdf)
    assert result.ok, result.problems
    return one.character.as_typed(), " ".join(problem.message for problem in result.problems)


def test_a_what_price_glory_form_that_pdfium_filled_comes_back(form):
    before, _ = read(form("brenna"))
    typed = {
        "Fatigue 1": True,
        "Fatigue 2": True,
        "Vitality 3": False,
        "Experience points 1": "31,250",
        "Money 1": "55 gp, 4 sp",
        "Gear 1": "Łucja’s lantern",
        "Notes 1": "The key: brass # not iron",
        **{f"Supply {n}": True for n in (1, 2, 3, 21)},
        "Thistle wounds 1": True,
        "Wat wounds 2": True,
        "Buff 1": True,
    }
    after, warnings = read(filled_by_pdfium(form("brenna"), typed))
    mule, wat = before["companions"]
    assert after == before | {
        "wounds": {"fatigue": 2, "vitality": 2},
        "xp": 31250,
        "money": "55 gp, 4 sp",
        "gear": ["17 arrows", "rope", "13 days of rations", "Łucja’s lantern"],
        "notes": "Owes a favour.\nThe key: brass # not iron",
        "companions": [mule | {"wounds": [1]}, wat | {"wounds": {"vitality": 1}}],
        "buffs": [{"name": "Bless", "attack": 1}],
    }
    assert warnings == ""


def test_a_glorantha_form_that_pdfium_filled_comes_back(form):
    before, _ = read(form("harmast"))
    typed = {
        "Dodge dot 3": True,
        "Strength dot 3": False,
        "Stealth dot 1": True,
        "Willpower dot 6": True,
        "Death dot 4": True,
        "Runes name 1": "Air",
        "Spirit magic name 1": "Heal 2",
        "Quintessence 1": True,
        "Aggravated 1": "2",
        "Experience 1": "33",
    }
    after, warnings = read(filled_by_pdfium(form("harmast"), typed))
    assert after == before | {
        "attributes": before["attributes"] | {"strength": 2},
        "abilities": before["abilities"] | {"dodge": 3, "stealth": 1},
        "willpower": 6,
        "runes": {"death": 4, "truth": 2, "Air": None},
        "spirit_magic": {"bladesharp": 2, "Heal": 2},
        "quintessence_spent": 1,
        "wounds": {"normal": 1, "aggravated": 2},
        "xp": 33,
    }
    assert warnings == ""


def test_ticking_the_buff_of_a_spell_switches_it_on(originals):
    fields = load(originals / "harmast.yaml").character.as_typed()
    del fields["buffs"]
    pdf = api.character(fields, api.InMemory(), fillable=True).content
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        names = [name for name, _, _ in widgets(opened) if name.startswith("Bladesharp")]
    [box] = [name for name in names if " dot " not in name]
    _, [back] = imported(filled(pdf, {box: True, "Runes name 1": "Air", "Runes dot 1": True}))
    assert api.show(back).reports[0].data["derived"]["melee"] == 10
    assert back.character.runes["Air"].rating == 1


def test_a_dot_raises_a_spell(originals):
    fields = load(originals / "harmast.yaml").character.as_typed() | {"spirit_magic": {"heal": 1}}
    pdf = api.character(fields, api.InMemory(), fillable=True).content
    _, [back] = imported(filled(pdf, {"Heal dot 2": True}))
    assert [spell.rating for spell in back.character.spirit_magic.values()] == [2]


@pytest.mark.parametrize(
    ("typed", "spells", "warning"),
    [
        ({2: "read magic"}, ["Sleep", "Light", "Read Magic", "Charm Person", "Invisibility"], ""),
        ({2: "Sleep"}, ["Sleep x2", "Light", "Charm Person", "Read Magic", "Invisibility"], ""),
        ({1: "Charm Person", 2: "Sleep"}, None, ""),
        ({1: "Fire Ball"}, None, "it is a spell of level 3"),
        ({1: ""}, ["Charm Person", "Light", "Sleep", "Read Magic", "Invisibility"], "next spell"),
    ],
)
def test_prepared_spells_move_to_the_head_of_the_list(form, typed, spells, warning):
    before, _ = read(form("wyn"))
    values = {f"Level 1 prepared spell {n}": name for n, name in typed.items()}
    after, warnings = read(filled(form("wyn"), values))
    assert after["spells"] == (spells or before["spells"])
    assert warning in warnings if warning else not warnings


@pytest.mark.parametrize(
    ("typed", "wounds", "warning"),
    [
        ({"Hit points now 1": "20"}, {"vitality": 3, "hit_points": 4}, ""),
        ({"Hit points now 1": "26/27"}, {"vitality": 1}, ""),
        ({"Hit points now 1": "27"}, None, ""),
        ({"Hit points now 1": "23", "Fatigue 1": True}, {"fatigue": 1, "vitality": 3}, ""),
        ({"Hit points now 1": "9", "Fatigue 1": True}, {"fatigue": 1, "vitality": 3}, "leave 23"),
        ({"Hit points now 1": "99"}, {"vitality": 3}, "up to 27"),
    ],
)
def test_hit_points_now_gives_wounds_unless_the_boxes_do(form, typed, wounds, warning):
    after, warnings = read(filled(form("brenna"), typed))
    assert after.get("wounds") == wounds
    assert warning in warnings if warning else not warnings


@pytest.mark.parametrize(
    ("field", "text"),
    [("Experience points", "+500"), ("Experience points", "lots"), ("Money", "3 goats")],
)
def test_text_that_makes_no_sense_in_its_field_goes_to_the_notes(form, field, text):
    before, _ = read(form("brenna"))
    after, warnings = read(filled(form("brenna"), {f"{field} 1": text}))
    assert after == before | {"notes": f"Owes a favour.\n{field}: {text}"}
    assert f"'{text}' in {field} is not understood" in warnings


def test_what_has_no_field_is_kept_or_reported(form):
    def annotate(pdf):
        for kind, text in (("/FreeText", "Ask\rAgnes"), ("/Ink", "")):
            note = pikepdf.Dictionary(Subtype=pikepdf.Name(kind), Contents=text)
            pdf.pages[0].Annots.append(pdf.make_indirect(note))

    typed = {"Load now 1": "900\x07", "Level 1 spell 1": True}
    after, warnings = read(changed(filled(form("wyn"), typed), annotate))
    assert after["notes"] == "Load now: 900\nComment on page 1: Ask Agnes"
    assert "Level 1 spell went from 0 to 1 ticks" in warnings
    assert "page 1 has a drawing" in warnings


def test_a_flattened_form_says_that_its_typing_is_unread(form):
    flat = changed(filled(form("wyn"), {"Notes 1": "a"}), lambda pdf: pdf.flatten_annotations())
    assert "fields are gone from the form" in read(flat)[1]


def test_each_sheet_of_one_pdf_keeps_its_own_form(form):
    pdf = join([("", form("wyn")), ("", form("harmast")), ("", form("wyn"))], "Party")
    _, back = imported(filled_by_pdfium(pdf, {"2.Notes 1": "Second", "3.Notes 1": "Third"}))
    assert [one.character.notes for one in back] == ["", "Second", "Third"]


def test_a_pencil_sheet_still_carries_the_whole_character(originals):
    pdf = api.character(originals / "brenna.yaml", api.InMemory(), fillable=True, pencil=True)
    after, _ = read(filled(pdf.content, {"Money 1": "1 gp"}))
    assert (after["wounds"], after["xp"], after["money"]) == ({"vitality": 3}, 30000, "1 gp")
    assert read(filled(pdf.content, {"Fatigue 1": True}))[0]["wounds"] == {"fatigue": 1}


@pytest.mark.parametrize(
    ("text", "used", "left"),
    [
        ("quiver of 20 arrows +1", 20, "quiver of 0 arrows +1"),
        ("three torches", 1, "2 torches"),
        ("Wand of Cold (23 charges)", 4, "Wand of Cold (19 charges)"),
        ("Potion of healing x2", 1, "Potion of healing x1"),
        ("rations (a week)", 6, "rations (1 day)"),
        ("12 flasks of oil (2 gp)", 2, "10 flasks of oil (2 gp)"),
    ],
)
def test_a_supply_is_rewritten_with_what_is_left(text, used, left):
    assert with_fewer(text, used) == (left, used)
