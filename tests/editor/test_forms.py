"""A form shows what the file says, and a change to it touches no more than it must."""

import pytest
from support import ROOT

from sheets import api, registry
from sheets.editor.forms.shapes import shape_of

GLORY = "system: what-price-glory\nname: Hero\n"
CLERIC = GLORY + "class: Cleric\n"
GLORANTHA = "system: glorantha\nname: Harro\n"


@pytest.mark.parametrize(
    ("start", "before", "verb", "path", "value", "after"),
    [
        (CLERIC, "HP: 5  # ouch", "set", ["hit_points"], "6", "HP: 6  # ouch"),
        (CLERIC, "STR: 9\nDEX: 8", "set", ["abilities", "str"], "12", "STR: 12\nDEX: 8"),
        (CLERIC, "player: Al\nxp: 1", "set", ["player"], "", "xp: 1"),
        (CLERIC, "weapons: mace, sling", "add", ["weapons"], "club", "weapons: mace, sling, club"),
        (CLERIC, "weapons: [mace, sling]", "remove", ["weapons", 0], "", "weapons: [sling]"),
        (CLERIC, "weapons: [mace, sling]", "raise", ["weapons", 1], "", "weapons: [sling, mace]"),
        (CLERIC, "money: 4 gp, 2 sp", "set", ["money", "gp"], "5", "money: {gp: 5, sp: 2}"),
        (CLERIC, "player: Al", "set", ["player"], "No: #1", 'player: "No: #1"'),
        (
            GLORANTHA,
            "runes: Air 2, Moon 1",
            "set",
            ["runes", "Air", "rating"],
            "1",
            "runes: Air 1, Moon 1",
        ),
        (
            CLERIC,
            "log:\n  - May: Won.  # just\n  - June: Lost.",
            "set",
            ["log", 1, "text"],
            "Drew.",
            "log:\n  - May: Won.  # just\n  - date: June\n    text: Drew.",
        ),
        (GLORANTHA, "runes: {air: 2}", "add", ["runes"], "Moon", "runes: {air: 2, Moon: 1}"),
        (GLORANTHA, "runes: {air: 2}", "add", ["runes"], "Air 1, Man 2", "runes: {air: 1, Man: 2}"),
        (GLORANTHA, "xp: 1", "add", ["spirit_magic"], "Heal 2", "xp: 1\nspirit_magic: {Heal: 2}"),
        (
            GLORANTHA,
            "abilities:\n  skills: {melee: 4 (sword), riding:2}  # so far",
            "set",
            ["abilities", "melee", "rating"],
            "3",
            "abilities:\n  skills: {melee: 3 (sword), riding:2}  # so far",
        ),
    ],
)
def test_a_change_keeps_the_rest_as_typed(editor, start, before, verb, path, value, after):
    tab = editor.tab("hero.yaml", f"# Mine\n{start}{before}\n")
    assert "conflict" not in tab.change(path, value, verb)
    assert editor.read("hero.yaml") == f"# Mine\n{start}{after}\n"


@pytest.mark.parametrize(
    ("typed", "path", "value", "expected"),
    [
        ("class: Cleric 3\nhp: 9", ["level"], "4", {"class": "Cleric", "level": 4}),
        ("class: Cleric 3\nhp: 9", ["class"], "Fighter", {"class": "Fighting-Man", "level": 3}),
        (
            "class: Cleric 3\nhp: 9/12",
            ["hit_points"],
            "14",
            {"hit_points": 14, "wounds": {"hit_points": 3}},
        ),
        (
            "class: Cleric 3\nhp: 9/12",
            ["wounds", "hit_points"],
            "5",
            {"hit_points": 12, "wounds": {"hit_points": 5}},
        ),
        (
            "class: Cleric\nweapons: mace +1, sling",
            ["weapons", 0, "notes"],
            "old",
            {"weapons": [{"name": "mace", "magic": 1, "notes": "old"}, {"name": "sling"}]},
        ),
        (
            "class: Cleric\narmour: chain mail and shield",
            ["armour", 0, "magic"],
            "1",
            {"armour": ["chain mail +1", "shield"]},
        ),
        (
            "class: Cleric\nlog:\n  - 2026-03-14: Took the mill.",
            ["log", 0, "text"],
            "Lost it.",
            {"log": [{"date": "2026-03-14", "text": "Lost it."}]},
        ),
    ],
)
def test_one_of_two_facts_in_a_value_can_be_changed_alone(editor, typed, path, value, expected):
    editor.tab("hero.yaml", f"{GLORY}{typed}\n").change(path, value)
    [now] = api.load(editor.folder / "hero.yaml")
    plain = {"system": "wpg", "name": "Hero", "class": "Cleric", "hit_points": 9}
    [wanted] = api.load(plain | expected)
    got, meant = now.character.as_typed(), wanted.character.as_typed()
    assert {key: got.get(key) for key in expected} == {key: meant[key] for key in expected}


def test_a_bad_value_is_saved_and_shown_with_its_problem_and_the_last_numbers(editor):
    tab = editor.tab("hero.yaml", CLERIC + "armour: [chain mail]\n")
    tab.change(["abilities", "str"], "lots")
    box = tab.control("abilities", "str")
    assert (box["value"], box["aria-invalid"]) == ("lots", "true")
    assert (
        f'id="{box["aria-describedby"]}"><p class="problem " tabindex="-1">Strength: Expected'
        in tab.html
    )
    assert "chain mail 5" in tab.html
    assert "lots" in editor.read("hero.yaml")


def test_dots_still_show_when_another_field_is_faulty(editor):
    tab = editor.tab("harro.yaml", "system: glorantha\nabilities: Melee 4, Dodge 2\nxp: many\n")
    assert tab.control("abilities", "melee", "rating")["aria-valuenow"] == "4"
    assert tab.control("attributes", "wits", "rating")["aria-valuenow"] == "1"


def test_house_rules_reach_the_lists_as_soon_as_they_change(editor):
    editor.write("ours.yaml", "extends: what-price-glory\n")
    tab = editor.tab("hero.yaml", CLERIC + "rules: ours.yaml\n")
    assert "Druid" not in tab.html
    assert tab.send("state", stamp=tab.state["stamp"]) == {}
    editor.write("ours.yaml", "extends: what-price-glory\nclasses: {Druid: {like: Cleric}}\n")
    tab.send("state", stamp=tab.state["stamp"])
    assert '<option value="Druid"' in tab.html


@pytest.mark.parametrize("start", [CLERIC, GLORANTHA])
def test_every_field_of_the_model_is_in_the_form(editor, start):
    tab = editor.tab("hero.yaml", start)
    fields = shape_of(registry.get(start.split()[1]).character_model).fields
    missing = [key for key in fields if f'data-path="[&#34;{key}&#34;' not in tab.html]
    assert missing == ["format", "system", "portrait"]
    assert 'data-upload="portrait"' in tab.html


def test_every_file_that_we_ship_opens_in_a_form_unchanged(editor):
    api.examples(editor.folder)
    files = sorted(editor.folder.rglob("*.yaml"))
    assert len(files) > 30
    for file in files:
        before = file.read_bytes()
        tab = editor.tab(file.relative_to(editor.folder).as_posix())
        assert "the text</a> can show" not in tab.html, file
        assert file.read_bytes() == before


def test_one_of_several_characters_in_a_file_is_changed(editor):
    both = f"{CLERIC}---\n{GLORANTHA}"
    editor.write("both.yaml", both)
    assert "edit?file=both.yaml&amp;document=1" in editor.client.get("").text
    state = editor.post("state", file="both.yaml", document=1)["state"]
    change = {"verb": "set", "path": ["name"], "value": "Oro", "version": state["version"]}
    editor.post("change", file="both.yaml", document=1, **change)
    assert editor.read("both.yaml") == both.replace("Harro", "Oro")
    editor.post("after-game/try", file="both.yaml", document=1, xp="9")
    state = editor.post("after-game/record", file="both.yaml", document=1, xp="3")["state"]
    assert [one.character.xp for one in api.load(editor.folder / "both.yaml")] == [(), 3]
    said = editor.post("undo", file="both.yaml", version=state["version"])["say"]
    assert (said, editor.read("both.yaml")) == ("Undid the evening.", both.replace("Harro", "Oro"))


def test_no_system_is_named_in_the_editor():
    files = (ROOT / "sheets" / "editor").rglob("*.*")
    texts = {file.name: file.read_text("utf-8").lower() for file in files if file.suffix != ".pyc"}
    assert [name for name, text in texts.items() if "glorantha" in text or "glory" in text] == []


@pytest.mark.parametrize(("typed", "count"), [("bandit", 1), ("2 bandits", 2), ("bandit x2", 2)])
def test_a_companion_from_the_bestiary_can_be_given_a_name(editor, typed, count):
    tab = editor.tab("hero.yaml", f"{CLERIC}companions: [{typed}]\n")
    tab.change(["companions", 0, "name"], "Tom")
    [tom] = api.load(editor.folder / "hero.yaml")[0].character.companions
    assert (tom.who.name, tom.who.hit_dice, tom.count) == ("Tom", "1", count)


@pytest.mark.parametrize(("typed", "shown"), [("hp: 9", []), ("hp: 7/9", ["hit_points_now"])])
def test_hit_points_are_not_repeated_under_their_own_box(editor, typed, shown):
    html = editor.tab("hero.yaml", f"{GLORY}class: Cleric 2\n{typed}\n").html
    assert [key for key in ("hit_points", "hit_points_now") if f'"total-{key}"' in html] == shown
