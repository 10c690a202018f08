"""The organiser's work: tables, sign-ups, seating and the pack."""

import time
import zipfile

from editing import assert_accessible, field, ready, saved
from playwright.sync_api import expect
from printed import text_of

EVENT = "event: Fair\nsystem: wpg\nsize: 2\nreference: none\ntables:  # ours\n  - {table: 1}\n"
ANSWERS = """Email,Badge Holder,Your name,Which table?,Character,Status
one@example.org,Badge 1,Player <i>1,Table 1,Cleric,Confirmed
two@example.org,Badge 2,Player 2,Table 1,,Pending
"""


def drop(editor, content, name="answers.csv", request="event/signups"):
    sent = editor.client.post(
        request, params={"file": "fair.yaml", "upload": name}, content=content
    )
    return sent.raise_for_status().json()


def test_an_organiser_goes_from_nothing_to_a_pack(editor, page, tmp_path):
    page.goto(editor.address + editor.post("make", kind="event", game="what-price-glory")["go"])
    ready(page)
    field(page, "Name").fill("Eel Fair")
    field(page, "Seats at a table").fill("1")
    field(page, "Rules for each GM").select_option("none")
    page.get_by_role("button", name="Add a table").click()
    expect(page.locator("#seating")).to_contain_text("Table 2")
    page.get_by_role("button", name="Remove table 2 in the list").click()
    expect(page.locator("#seating")).not_to_contain_text("Table 2")

    (answers := tmp_path / "Form answers.csv").write_text(ANSWERS)
    page.set_input_files("#signups-file", answers)
    page.get_by_role("button", name="Make the pack").click()
    expect(page.get_by_text("The event has something to mend first")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Player’s name: “Badge Holder”").click()
    page.get_by_role("button", name="“Pending” is waiting").click()
    expect(page.locator(".waiting")).to_contain_text("Badge 2")
    page.get_by_label("Read column C, Your name, as").select_option("player")
    expect(page.locator(".seats")).to_contain_text("Player <i>1")
    saved(page)
    assert "example.org" not in page.content()

    page.get_by_role("button", name="Make the pack").click()
    expect(page.locator("#pack")).to_contain_text("The pack is ready", timeout=120_000)
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the pack").click()
    with zipfile.ZipFile(download.value.path()) as pack:
        assert "Cleric" in text_of(pack.read("eel-fair/paper.pdf"))
        listed = text_of(pack.read("eel-fair/check-in.pdf"))
    assert ("Player <i>1" in listed, "Player 2" in listed, "Badge" in listed) == (True, True, False)
    field(page, "Name").fill("Eel Fayre")
    expect(page.locator("#pack")).to_contain_text("The event has changed")


def test_a_newer_export_is_read_as_the_old_one_was_and_replaces_no_file(editor):
    tab = editor.tab("fair.yaml", EVENT)
    drop(editor, "Name,Nickname\nPlayer 1,Badge 1\n")
    tab.send("event/column", sheet=0, letter="B", use="+player")
    assert "Player 1 Badge 1" in tab.state["regions"]["seating"]
    seating = drop(editor, "Name,Nickname\nPlayer 2,Badge 2\n")["state"]["regions"]["seating"]
    assert ("Player 2 Badge 2" in seating, "Player 1" in seating) == (True, False)
    assert ("Player 1" in editor.read("answers.csv"), "# ours" in editor.read("fair.yaml")) == (
        True,
        True,
    )
    more = drop(editor, "Name\nPlayer 3\n", "late.csv", "event/more-signups")
    assert [n for n in "23" if f"Player {n}" not in more["state"]["regions"]["seating"]] == []


def test_only_a_spreadsheet_is_taken_and_only_into_the_folder(editor):
    editor.write("fair.yaml", EVENT)
    assert "is not a spreadsheet" in drop(editor, "x", "answers.pdf")["refused"][0]
    drop(editor, "Name\nPlayer 1\n", "../../answers.csv")
    assert sorted(path.name for path in editor.folder.iterdir()) == ["answers.csv", "fair.yaml"]


def test_a_pack_reads_nothing_from_outside_the_folder(editor):
    (editor.folder.parent / "secret.csv").write_text("Name\nPlayer 99\n")
    tab = editor.tab("fair.yaml", f"{EVENT}signups: ../secret.csv\n")
    assert "outside the folder" in tab.html
    assert "something to mend" in tab.send("event/pack", keep_going="true")["refused"][0]
    assert "Player 99" not in str(tab.state)


def test_a_pack_can_be_stopped(editor):
    tab = editor.tab("fair.yaml", EVENT + "".join(f"  - {{table: {n}}}\n" for n in range(2, 30)))
    assert "pack-running" in tab.send("event/pack")["regions"]["pack"]
    region = tab.send("event/pack-stop")["regions"]["pack"]
    while "pack-running" in region:
        time.sleep(0.1)
        region = tab.send("event/pack-progress")["regions"]["pack"]
    assert editor.client.get("pack-download", params={"file": "fair.yaml"}).status_code == 404
