"""A player's work, in a browser, from an empty folder to the downloaded PDF."""

import base64
import io
import os
import sys

import pikepdf
from editing import (
    Editor,
    assert_accessible,
    downloaded,
    field,
    open_file,
    pick,
    previewed,
    ready,
    saved,
)
from PIL import Image
from playwright.sync_api import expect
from printed import page_sizes, text_of
from support import ROOT

from sheets import api

STAT_BLOCK = """Brother Odo, Cleric 2
STR 11 INT 9 WIS 15 CON 12 DEX 10 CHA 13
HP 8
Weapons: mace
Armour: chain mail
"""
_DROP = """([name, encoded]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").click()


def drop(page, name, content):
    page.evaluate(_DROP, [name, base64.b64encode(content).decode()])


def character(editor, name):
    return api.load(editor.folder / name)[0].character


def test_from_an_empty_folder_to_a_printed_sheet_and_on_to_second_level(page, editor, tmp_path):
    page.goto(editor.address)
    expect(page.get_by_role("heading", name="Make your first character")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="New character").click()
    field(page, "Name").fill("Wynna")
    press(page, "Start with a blank sheet")
    ready(page)
    blank_page = previewed(page)

    pick(page, "Class", "Cleric")
    press(page, "Roll all six")
    expect(field(page, "Charisma")).not_to_have_value("")
    assert all(3 <= score <= 18 for _, score in character(editor, "wynna.yaml").abilities)
    field(page, "Wisdom").fill("")
    field(page, "Wisdom").press_sequentially("10", delay=60)
    pick(page, "Add a weapon", "mace")
    pick(page, "Add armour or a shield", "chain mail")
    page.keyboard.type("shi")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#total-armour_class")).to_contain_text("4chain mail 5 − shield 1")
    field(page, "Add gear").fill("a lucky feather")
    page.keyboard.press("Enter")
    press(page, "Details of Weapons 1")
    field(page, "Magic plus").fill("1")
    expect(page.locator("#s-creation")).to_contain_text("A new character has no magic items")
    page.get_by_text("More: title").click()
    field(page, "Title").press_sequentially("The Unready", delay=30)  # it leaves its fold meanwhile
    picture = io.BytesIO()
    Image.new("RGB", (300, 400), "teal").save(picture, "PNG")
    drop(page, "me.png", picture.getvalue())
    expect(page.get_by_alt_text("The portrait")).to_have_js_property("naturalWidth", 300)
    good_page = previewed(page)
    assert good_page != blank_page

    field(page, "Strength").fill("19")
    expect(field(page, "Strength")).to_have_accessible_description(
        "Strength: 19 is out of range: give a number from 3 to 18."
    )
    expect(page.locator("#page-note")).to_contain_text("from before your last change")
    assert previewed(page) == good_page
    assert_accessible(page)
    page.keyboard.press("Control+z")
    expect(page.locator("#page-note")).to_be_empty()
    expect(field(page, "Strength")).not_to_have_value("19")

    press(page, "After the game")
    evening = page.get_by_role("dialog", name="After the game")
    evening.get_by_label("Experience").fill("1600")
    evening.get_by_label("What happened").fill("Took the mill")
    expect(evening).to_contain_text("Wynna reaches level 2: roll 1d6")
    evening.get_by_label("Hit points gained").fill("4")
    expect(evening).to_contain_text("Took the mill. +1,600 XP; level 2, +4 hit points.")
    press(page, "Record it")
    expect(field(page, "Level")).to_have_value("2")
    pick(page, "Add a spell", "Cure Light Wounds")

    page.get_by_label("Ways to print").click()
    field(page, "Paper").select_option("US Letter")
    sheet = downloaded(page, tmp_path)
    assert sheet.name == "wynna-sheet.pdf"
    for words in (
        "Cleric 2",
        "The Unready",
        "mace +1",
        "a lucky feather",
        "Cure Light Wounds",
        "Took the mill",
    ):
        assert words in text_of(sheet)
    assert [round(side) for side in page_sizes(sheet)[0]] in ([612, 792], [216, 279])
    with pikepdf.open(sheet) as pdf:
        assert any(
            one.get("/Subtype") == "/Image"
            for one in pdf.objects
            if isinstance(one, pikepdf.Stream)
        )
    field(page, "What to print").select_option("Spell cards")
    assert "Cure Light Wounds" in text_of(downloaded(page, tmp_path))
    with page.context.expect_event(
        "request", lambda request: "inline=1" in request.url
    ) as printing:
        press(page, "Print")
    assert editor.client.get(printing.value.url).headers["Content-Disposition"].startswith("inline")


def test_dots_and_points_on_a_phone_in_the_dark(page, editor, tmp_path):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    page.goto(f"{editor.address}new-character")
    page.get_by_role("radio", name="WOD:Glorantha").check()
    field(page, "Name").fill("Harro")
    page.keyboard.press("Enter")
    ready(page)
    physical = page.locator(".column-head", has_text="Physical")
    field(page, "Strength").locator("i").nth(3).click()
    expect(physical).to_contain_text("4 of 7 left")
    field(page, "Melee").press("3")
    field(page, "Melee").press("ArrowRight")
    expect(page.locator("#total-melee")).to_contain_text("8Strength 4 + Melee 4")
    expect(page.locator(".points")).to_have_text("Freebies left13")
    press(page, "Details of Melee")
    field(page, "Speciality").press_sequentially("long sword", delay=20)
    pick(page, "Add a rune", "Air")
    field(page, "Air").locator("i").nth(1).click()
    field(page, "Add an ability of your own").fill("Juggling")
    pick(page, "Armour", "heavy leather")
    expect(field(page, "Juggling")).to_have_attribute("aria-valuenow", "1")
    assert "melee: 4 (long sword)" in editor.read("harro.yaml")
    assert_accessible(page)
    assert page.evaluate(
        "editing.scrollWidth <= innerWidth && document.body.scrollWidth <= innerWidth"
    )

    press(page, "After the game")
    evening = page.get_by_role("dialog", name="After the game")
    pick(page, "Buy dots with experience", "Dodge")
    expect(evening).to_contain_text("Dodge 1 costs 3")
    expect(evening).not_to_contain_text("--")
    evening.get_by_label("Experience", exact=True).fill("5")
    press(page, "Record it")
    expect(field(page, "Dodge")).to_have_attribute("aria-valuenow", "1")
    press(page, "See and print")
    text = text_of(downloaded(page, tmp_path))
    assert "Strength 4 + Melee 4" in text and "Juggling" in text and "heavy leather" in text
    assert character(editor, "harro.yaml").runes["Air"].rating == 2


def test_the_other_ways_to_start_and_the_folder(page, editor):
    editor.write("ours.yaml", "extends: wpg\nname: Fen Rules\nclasses: {Druid: {like: Cleric}}\n")
    start = f"{editor.address}new-character"
    page.goto(start)
    page.get_by_role("radio", name="Fen Rules").check()
    field(page, "Name").fill("Moss")
    field(page, "Kind of character").select_option("Druid")
    field(page, "Level").fill("3")
    press(page, "Roll one up")
    expect(field(page, "Class")).to_have_value("Druid")
    assert character(editor, "moss.yaml").levels == {"Druid": 3}

    page.goto(start)
    page.get_by_role("radio", name="What Price Glory", exact=True).check()
    field(page, "A stat block").fill(STAT_BLOCK)
    page.reload()
    press(page, "Read it")
    expect(page.locator("#reading")).to_contain_text("Cleric 2")
    assert_accessible(page)
    press(page, "Keep it and open it")
    expect(field(page, "Wisdom")).to_have_value("15")

    page.goto(start)
    drop(page, "party.csv", b"Name,Class,STR\nAda,Fighter,16\nBram,Cleric,9\n")
    press(page, "Keep all 2")
    expect(page.get_by_role("link", name="Bram")).to_be_visible()

    page.goto(start)
    sheet = api.character(editor.folder / "moss.yaml", api.InMemory()).content
    page.get_by_label("Choose a file").set_input_files(
        {"name": "moss.pdf", "mimeType": "application/pdf", "buffer": sheet}
    )
    press(page, "Keep it and open it")
    expect(field(page, "Class")).to_have_value("Druid")
    assert character(editor, "moss-2.yaml").abilities == character(editor, "moss.yaml").abilities

    page.goto(start)
    page.get_by_role("button", name="Tansy Underhedge").click()
    ready(page)
    page.get_by_role("link", name="Folder").click()
    page.wait_for_url(editor.address)  # until its script has loaded, the buttons do nothing
    press(page, "Copy, rename or remove Ada")
    press(page, "Make a copy")
    press(page, "Copy, rename or remove Ada (copy)")
    field(page, "File name").fill("twin")
    assert_accessible(page)
    press(page, "Rename")
    expect(page.get_by_role("link", name="Ada (copy)")).to_have_attribute(
        "href", "edit?file=twin.yaml"
    )
    press(page, "Copy, rename or remove Bram")
    press(page, "Remove")
    expect(page.get_by_role("link", name="Bram")).to_have_count(0)
    press(page, "Undo")
    field(page, "Find").fill("cleric bram")
    expect(page.locator(".files a:visible")).to_have_text(["Bram Cleric What Price Glory"])


def test_users_text_stays_text(page, editor):
    words = "</textarea>'\"><img src=x onerror=alert(1)>{{7*7}}"
    editor.write("a&b.yaml", "system: wpg\nname: A\nclass: Cleric\n")
    open_file(page, editor, "a%26b.yaml")
    for label in ("Name", "Notes", "Add gear", "Race"):
        field(page, label).fill(words)
    saved(page)
    for _ in range(2):
        expect(page.get_by_role("heading", level=1)).to_have_text(words)
        expect(field(page, "Notes")).to_have_value(words)
        assert page.locator("img[src=x]").count() == 0
        page.reload()
    page.goto(editor.address)
    expect(page.locator(".files strong")).to_have_text(words)


def test_a_third_system_gets_a_working_form(page, tmp_path):
    folders = os.pathsep.join([str(ROOT / "tests" / "third_system"), *sys.path])
    with Editor(tmp_path / "party", env={"PYTHONPATH": folders}) as editor:
        page.goto(f"{editor.address}new-character")
        page.get_by_role("radio", name="Tiny Quest").check()
        expect(page.get_by_role("button", name="Roll one up")).to_be_hidden()
        press(page, "Start with a blank sheet")
        ready(page)
        expect(field(page, "Grit")).to_have_accessible_description("This is needed: fill it in.")
        field(page, "Grit").fill("3")
        expect(page.locator("#total-guard")).to_contain_text("13base 10 + Grit 3")
        assert "base 10 + Grit 3" in text_of(downloaded(page, tmp_path))
        page.close()
