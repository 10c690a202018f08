"""The GM's work: an encounter from the party and the bestiary, and house rules."""

import pytest
from editing import assert_accessible, downloaded, field, previewed, ready, saved
from playwright.sync_api import expect
from printed import text_of
from support import CASES, load

from sheets import api
from sheets.editor.forms.controls import id_for

TABLE = "extends: wpg\ntables:\n  Weather:  # ours\n    columns: d6, Sky\n    rows:\n"


def start(page, editor, noun):
    page.goto(editor.address)
    page.locator("[data-open=make-dialog]").first.click()
    page.get_by_label("Game", exact=True).select_option("what-price-glory")
    page.get_by_role("button", name=f"New {noun}").click()
    page.wait_for_url("**/edit?*")
    ready(page)


def test_a_gm_builds_a_fight_and_house_rules(editor, page, tmp_path):
    for name in ("brenna.yaml", "harmast.yaml"):
        editor.write(name, (CASES / name).read_bytes())
    start(page, editor, "encounter")
    expect(page.get_by_role("checkbox", name="Harmast")).to_have_count(0)
    page.get_by_role("checkbox", name="Brenna").check()
    page.get_by_label("from the bestiary").fill("red drag")
    expect(page.locator("#bestiary-list li:visible")).to_have_count(1)
    page.get_by_label("from the bestiary").fill("orc")
    for _ in range(3):
        page.get_by_role("button", name="Add one orc").click()
    expect(field(page, "Foes 1")).to_have_value("orc x3")
    page.get_by_role("button", name="One orc fewer").click()
    expect(field(page, "Foes 1")).to_have_value("orc x2")
    field(page, "Name").fill("The ford")
    previewed(page)
    assert_accessible(page)
    fight = text_of(downloaded(page, tmp_path))
    assert [word for word in ("The ford", "Brenna", "Orc") if word not in fight] == []
    page.get_by_label("What to print").select_option("cards")
    cards = text_of(downloaded(page, tmp_path))
    assert ("Orc 2" in cards, "Orc 3" in cards) == (True, False)

    start(page, editor, "house rules")
    field(page, "The Death packet").uncheck()
    expect(page.get_by_text("A weak weapon that hits should still hurt.")).to_be_visible()
    field(page, "The least damage that a hit does").fill("0")
    field(page, "Add a rule in words").fill("Shields may be **splintered**.")
    page.keyboard.press("Enter")
    field(page, "Title of a new table").fill("Fumbles")
    page.keyboard.press("Enter")
    field(page, "Row 2, column 2").fill("You sink to the knee")
    field(page, "Who sees it").select_option("gm")
    saved(page)
    rules = load(editor.folder / "house-rules.yaml").rules
    assert (rules.packets.death, rules.damage.minimum) == (False, 0)
    assert_accessible(page)
    screen = text_of(downloaded(page, tmp_path))
    assert [w for w in ("Fumbles", "sink to the knee", "splintered") if w not in screen] == []
    page.get_by_label("What to print").select_option("handout")
    assert "sink to the knee" not in text_of(downloaded(page, tmp_path))


def test_a_new_encounter_is_under_the_house_rules_that_were_chosen(editor):
    editor.write("marsh.yaml", (CASES / "campaign" / "marsh-rules.yaml").read_bytes())
    editor.post("make", kind="encounter", game="marsh.yaml")
    tab = editor.tab("encounter.yaml")
    tab.send("encounter/foe", name="marsh drake")
    assert load(editor.folder / "encounter.yaml").encounter.members[0].who.name == "Marsh drake"
    tab.send("encounter/foe", name="marsh drake", fewer="true")
    assert "drake" not in editor.read("encounter.yaml")


@pytest.mark.parametrize(
    "rows",
    [
        "      - [1-3, Rain]\n      - [4-6, Fog]\n",
        "      1-3: Rain\n      4-6: Fog\n",
        "      - 1-3 | Rain\n      - 4-6 | Fog\n",
    ],
)
def test_a_cell_keeps_its_place_however_the_table_was_typed(editor, rows):
    tab, path = editor.tab("rules.yaml", TABLE + rows), ("tables", "Weather")
    tab.change((*path, "rows", 0, 0), "")
    tab.change((*path, "rows", 0, 1), "Hail, then: rain")
    for do in ("add column", "add row"):
        tab.send("ruleset/table", do=do, table="Weather")
    tab.change((*path, "rows", 2, 2), "Wind")
    assert "# ours" in editor.read("rules.yaml")
    tab.send("ruleset/table", do="rename", table="Weather", title="Sky")
    table = load(editor.folder / "rules.yaml").rules.tables["Sky"]
    assert table.columns == ("d6", "Sky", "")
    assert table.rows == (("", "Hail, then: rain"), ("4-6", "Fog"), ("", "", "Wind"))
    assert "already" in tab.send("ruleset/table", do="new", title="sky")["refused"][0]


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_each_usual_value_typed_into_its_box_changes_no_rule(editor, system):
    boxes = editor.tab("rules.yaml", f"extends: {system}\n").boxes()
    usual = {path: words for path, words in boxes.items() if words and len(path) > 1}
    fields = {"extends": system}
    for path, words in usual.items():
        inner = fields
        for step in path[:-1]:
            inner = inner.setdefault(step, {})
        inner[path[-1]] = words
    [loaded] = api.load(fields)
    assert len(usual) > 60
    assert loaded.rules.changes == ()


@pytest.mark.parametrize(
    ("system", "table", "name"),
    [
        ("wpg", "weapons", "flail"),
        ("wpg", "spells", "Sleep"),
        ("wpg", "bestiary", "orc"),
        ("wpg", "classes", "Cleric"),
        ("glorantha", "weapons", "mace"),
        ("glorantha", "cults", "Humakt"),
        ("glorantha", "bestiary", "broo"),
    ],
)
def test_picking_one_of_ours_to_change_changes_nothing_yet(editor, system, table, name):
    tab = editor.tab("rules.yaml", f"extends: {system}\n")
    tab.change([table], name, "add")
    assert load(editor.folder / "rules.yaml").rules.changes == ()
    assert f'aria-expanded="true" aria-label="details of {name.lower()}"' in tab.html.lower()


def test_a_new_class_and_monster_are_made_in_the_form(editor):
    tab = editor.tab("rules.yaml", "extends: wpg\n")
    for table, name in (("classes", "Thief"), ("bestiary", "Owlbear"), ("bestiary", "orc")):
        tab.change([table], name, "add")
    tab.change(["classes", "Thief", "vit"], "5")
    tab.change(["bestiary", "Owlbear", "hit_dice"], "5")
    tab.change(["bestiary", "Owlbear", "armour_class"], "4")
    rules = load(editor.folder / "rules.yaml").rules
    assert (rules.classes["Thief"].vit, rules.bestiary["Owlbear"].armour_class) == (5, 4)
    assert "orc" in rules.bestiary


def test_emptying_a_box_of_a_table_brings_back_the_usual_figure(editor):
    tab = editor.tab("rules.yaml", "extends: wpg\n")
    for typed in ("2", "", ""):
        tab.change(["hit_points", "con_adjustment", "15"], typed)
    assert load(editor.folder / "rules.yaml").rules.changes == ()


def test_an_entry_that_house_rules_remove_says_so(editor):
    assert "Taken out" in editor.tab("rules.yaml", "extends: wpg\nspells: {Sleep: null}\n").html


def test_a_class_shows_the_figures_of_the_one_that_it_is_like(editor):
    tab = editor.tab("rules.yaml", "extends: wpg\nclasses: {Druid: {like: Cleric}}\n")
    tab.opened.append(id_for(("classes", "Druid")))
    tab.send("state")
    assert "checked" in tab.control("classes", "Druid", "turns_undead")
    assert tab.boxes()["classes", "Druid", "prime_requisite"] == "wis"


def test_an_entry_is_summed_up_in_gamers_words(editor):
    typed = "weapons: {sword: {die: 8}}\nitems: {Boots: {move: 3, attack: 1, abilities: {dex: -1}}}"
    html = editor.tab("rules.yaml", f"extends: wpg\n{typed}\n").html
    assert "Damage d8" in html
    assert "Move +3 · To hit +1 · DEX −1" in html
