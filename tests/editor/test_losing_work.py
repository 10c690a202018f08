"""The ways in which work could be lost, as a browser meets them."""

import resource
import sys

import pytest
from editing import Editor, assert_accessible, field, open_file, ready, saved
from playwright.sync_api import expect

HERO = "# Mine\nsystem: wpg\nname: Hero  # for now\nclass: Cleric\nweapons: [mace, sling]\n"


def hold_polling(page):
    """Until `page.unroute_all()`, the page hears of nothing that it did not ask for."""
    page.route("**/state", lambda route: route.fulfill(json={}))


def test_undo_reload_and_changes_made_elsewhere(page, editor):
    editor.write("hero.yaml", HERO)
    open_file(page, editor, "hero.yaml")
    page.get_by_role("button", name="Remove mace").click()
    expect(field(page, "Weapons 1")).to_have_value("sling")
    page.keyboard.press("Control+z")
    expect(field(page, "Weapons 1")).to_have_value("mace")
    page.get_by_role("button", name="Redo").click()
    expect(field(page, "Weapons 1")).to_have_value("sling")

    field(page, "Weapons 1").fill("")
    page.keyboard.type("staff", delay=40)
    field(page, "Level").fill("thr")
    field(page, "Add gear").fill("half a ro")
    saved(page)
    page.reload()
    ready(page)
    expect(field(page, "Level")).to_have_value("thr")
    expect(field(page, "Add gear")).to_have_value("half a ro")
    assert editor.read("hero.yaml") == HERO.replace("mace, sling", "staff") + "level: thr\n"

    field(page, "Name").focus()
    editor.write("hero.yaml", HERO.replace("Hero", "Outsider"))
    expect(field(page, "Name")).to_have_value("Outsider")

    hold_polling(page)
    for theirs, button, kept in (("Al", "Use the file’s", "Al"), ("Bo", "Keep mine", "Mine")):
        editor.write("hero.yaml", HERO.replace("Hero", theirs))
        field(page, "Name").fill("Mine")
        expect(page.locator("#conflict-theirs")).to_have_text(theirs)
        assert editor.read("hero.yaml") == HERO.replace("Hero", theirs)
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(kept)
        expect(field(page, "Name")).to_have_value(kept)
        assert editor.read("hero.yaml") == HERO.replace("Hero", kept)

    page.unroute_all()
    (editor.folder / "hero.yaml").unlink()
    field(page, "Player").fill("Al")
    page.get_by_role("button", name="Write it again").click()
    saved(page)
    assert editor.read("hero.yaml") == HERO.replace("Hero", "Mine") + "player: Al\n"


def test_the_text_view_in_a_second_tab(page, editor):
    editor.write("two.yaml", HERO)
    open_file(page, editor, "two.yaml")
    other = page.context.new_page()
    open_file(other, editor, "two.yaml", "text")
    text = other.get_by_role("textbox")
    expect(text).to_have_value(HERO)
    text.press("Control+End")
    other.keyboard.type("xp: lots\n", delay=15)
    expect(other.locator("#lines .error")).to_have_text("6")
    expect(other.locator("#text-problems")).to_contain_text(
        "Line 6 Expected a whole number, found “lots”"
    )
    assert_accessible(other)
    expect(field(page, "Experience").first).to_have_value("lots")

    text.fill(HERO + "gear: [rope\n")
    expect(page.get_by_role("heading", name="The form cannot show this file")).to_be_visible()
    text.fill(HERO)
    hold_polling(other)
    field(page, "Player").fill("Al")
    saved(page)
    text.fill(HERO + "xp: 5\n")
    expect(other.locator("#conflict-theirs mark")).to_have_text("player: Al")
    other.get_by_role("button", name="Keep mine").click()
    saved(other)
    assert editor.read("two.yaml") == HERO + "xp: 5\n"
    other.get_by_role("button", name="Undo").click()
    expect(text).to_have_value(HERO + "player: Al\n")


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
def test_a_failed_save_and_a_stopped_server(page, tmp_path, faults, no_bytecode):
    with Editor(tmp_path / "party") as editor:
        editor.write("hero.yaml", HERO)
        open_file(page, editor, "hero.yaml")
        unlimited = resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (20, unlimited[1]))
        field(page, "Player").fill("Al")
        expect(page.locator("#alert")).to_contain_text("Your change to Player is not saved")
        assert [path.read_text() for path in editor.folder.iterdir()] == [HERO]
        page.reload()
        expect(field(page, "Player")).to_have_value("Al")
        expect(page.locator("#saving")).to_have_text("Not saved")
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, unlimited)
        saved(page)
        expect(page.locator("#alert")).to_be_empty()
        assert editor.read("hero.yaml") == HERO + "player: Al\n"

    field(page, "Notes").fill("Typed with nobody listening")
    field(page, "Add a weapon").fill("club")
    page.keyboard.press("Enter")
    expect(page.locator("#alert")).to_contain_text("the editor has stopped")
    expect(page.locator("#saving")).to_have_text("Not saved")
    with Editor(editor.folder, "--port", str(editor.port), "--no-browser") as again:
        expect(page.locator("#alert")).to_contain_text("started again")
        # The old tab is left open, as it would be.
        new = page.context.new_page()
        open_file(new, again, "hero.yaml")
        expect(field(new, "Weapons 3")).to_have_value("club")
        assert "Typed with nobody listening" in again.read("hero.yaml")
        expect(page.locator("#saving")).not_to_have_text("Not saved")
        new.close()
        page.close()
    faults[:] = [fault for fault in faults if "Failed to load resource" not in fault]
