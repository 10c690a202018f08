"""The ways in which work could be lost, as the server meets them."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from sheets.api import Result
from sheets.editor.previews import Previews

HERO = "system: what-price-glory\nname: Hero  # for now\nclass: Cleric\nweapons: [mace, sling]\n"


@pytest.fixture
def tab(editor):
    """On a new name each time, since the server remembers each file's history."""
    return editor.tab(f"{uuid4()}.yaml", HERO)


def text(tab):
    return tab.editor.read(tab.file)


def test_the_keystrokes_of_one_visit_are_undone_and_redone_together(tab):
    for typed in ("Her", "", "B", "Bo"):
        tab.change(["name"], typed, visit="one")
    assert text(tab) == HERO.replace("Hero", "Bo")
    tab.change(["weapons", 0], verb="remove")
    assert tab.send("undo")["say"] == "Undid removing from Weapons."
    tab.send("undo")
    assert (text(tab), tab.state["undo"]) == (HERO, False)
    tab.send("redo")
    assert text(tab) == HERO.replace("Hero", "Bo")


def test_changes_to_different_fields_from_two_places_are_both_kept(editor, tab):
    editor.tab(tab.file).change(["player"], "Al")
    assert "conflict" not in tab.change(["name"], "Bo")
    assert text(tab) == HERO.replace("Hero", "Bo") + "player: Al\n"


def test_changes_to_one_field_from_two_places_are_a_conflict(editor, tab):
    tab.change(["name"], "B", visit="one")
    editor.tab(tab.file).change(["name"], "Theirs")
    assert tab.change(["name"], "Bo", visit="one")["conflict"]["theirs"] == "Theirs"
    assert "Theirs" in text(tab)


def test_a_change_never_lands_on_an_item_that_has_moved(editor, tab):
    editor.write(tab.file, moved := HERO.replace("mace, sling", "club, mace, sling"))
    assert tab.change(["weapons", 0], verb="remove")["conflict"]["retry"] is None
    assert text(tab) == moved


def test_a_double_click_removes_one_item(tab):
    seen, version = tab.control("weapons", 0, verb="remove")["data-seen"], tab.state["version"]
    for visit in ("one", "two"):
        tab.send(
            "change", verb="remove", path=["weapons", 0], seen=seen, version=version, visit=visit
        )
    assert "[sling]" in text(tab)


def test_a_change_that_is_sent_again_is_made_once(tab):
    for _ in range(2):
        tab.change(["weapons"], "club", "add", visit="one")
    assert text(tab).count("club") == 1


def test_undo_does_not_pass_over_a_change_that_has_not_been_seen(editor, tab):
    tab.change(["name"], "Bo")
    editor.write(tab.file, theirs := text(tab) + "xp: 5\n")
    assert "changed elsewhere" in tab.send("undo")["say"]
    assert text(tab) == theirs
    assert tab.send("undo")["say"] == "Undid the change made elsewhere."
    tab.send("redo")
    assert text(tab) == theirs


def test_text_is_not_saved_over_a_change_that_has_not_been_seen(editor, tab):
    editor.write(tab.file, theirs := HERO + "xp: 5\n")
    assert tab.send("change-text", value=HERO + "xp: 6\n")["conflict"]["theirs"] == theirs
    assert text(tab) == theirs


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_a_files_encoding_line_ends_and_permissions_are_kept(editor, encoding):
    typed = HERO.replace("Hero", "Héloïse").replace("\n", "\r\n")
    (file := editor.write(f"{encoding}.yaml", typed.encode(encoding))).chmod(0o640)
    tab = editor.tab(file.name)
    tab.change(["class"], "Fighter")
    shown = tab.send("state", view="text")["state"]["text"]
    tab.send("change-text", value=shown.replace("mace", "club"))
    assert file.read_bytes() == typed.replace("Cleric", "Fighter").replace("mace", "club").encode(
        encoding
    )
    assert file.stat().st_mode & 0o777 == 0o640


def test_a_reader_never_sees_half_a_file(tab):
    seen, done = set(), threading.Event()

    def watch():
        while not done.wait(0.0002):
            seen.add(text(tab))

    with ThreadPoolExecutor() as threads:
        threads.submit(watch)
        whole = [f"{HERO}# {letter * 300_000}\n" for letter in "abc"]
        try:
            for one in whole:
                tab.send("change-text", value=one)
        finally:
            done.set()
    assert len(seen) > 1 and seen <= {HERO, *whole}


def test_a_removed_file_comes_back_without_replacing_a_newer_one(editor):
    editor.write("old/hero.yaml", HERO)
    undo = editor.post("remove", file="old/hero.yaml")["offer"]
    assert "Put back old/hero.yaml" in editor.client.get("").text
    editor.write("old/hero.yaml", "newer")
    editor.post(undo["action"], **undo["data"])
    assert (editor.read("old/hero.yaml"), editor.read("old/hero-2.yaml")) == ("newer", HERO)
    assert not (editor.folder / ".removed").exists()


def test_making_copying_and_renaming_replace_nothing(editor):
    for name in ("hero.yaml", "hero-copy.yaml"):
        editor.write(name, HERO)
    editor.post("copy", file="hero.yaml")
    assert editor.post("new-character/blank", game="glorantha", name="Hero")["go"].endswith(
        "hero-2.yaml"
    )
    assert "already" in editor.post("rename", file="hero-2.yaml", name="hero")["refused"][0]
    assert editor.read("hero.yaml") == editor.read("hero-copy.yaml") == HERO
    assert editor.read("hero-copy-2.yaml") == HERO.replace("Hero", "Hero (copy)")


def test_files_that_name_a_renamed_one_follow_it(editor):
    fight = "system: wpg\nencounter: Ambush\nparty: [../hero.yaml]  # all\nfoes: [orc]\n"
    editor.write("hero.yaml", HERO)
    editor.write("fights/ambush.yaml", fight)
    assert "Ambush" in editor.post("rename", file="hero.yaml", name="bo")["say"]
    assert editor.read("fights/ambush.yaml") == fight.replace("hero", "bo")


def test_a_newer_preview_supersedes_one_that_is_waiting():
    previews, made = Previews(), []

    def ask(name):
        return previews.make("tab", "hero", lambda: made.append(name) or Result())

    with ThreadPoolExecutor() as threads:
        with previews.printing:
            older = threads.submit(ask, "older")
            time.sleep(0.2)
            newer = threads.submit(ask, "newer")
            time.sleep(0.2)
        assert (older.result(), newer.result()) == (None, (None, []))
    assert made == ["newer"]


def test_the_folder_lists_each_kind_of_file_however_it_is_written(editor):
    editor.write("plain.yaml", HERO)
    editor.write("old.yaml", HERO.replace("Hero", "Héloïse").encode("cp1252"))
    editor.write("two.yaml", "system: wpg\ncharacters: [{name: One}, {name: Two}]\n")
    editor.write("fight.yaml", "system: wpg\nparty: [plain.yaml]\nname: Ambush\n")
    editor.write("broken.yaml", "extends: wpg\nname: [Ours\n")
    editor.write("compose.yaml", "services: {}\n")
    sections = editor.client.get("").text.split('id="list-')[1:]
    listed = {one.partition('"')[0]: re.findall("<strong>(.*?)</strong>", one) for one in sections}
    assert listed == {
        "character": ["Hero", "Héloïse", "One", "Two"],
        "encounter": ["Ambush"],
        "ruleset": ["broken"],
        "other": ["compose.yaml"],
    }
