"""Each control changes what it shows and nothing else, however loosely the file was typed."""

import re
from functools import partial
from random import Random

import httpx
import pytest
from anyio.from_thread import start_blocking_portal
from editing import Tab
from pydantic import BaseModel
from support import ROOT

from sheets.core.names import fold
from sheets.editor import games
from sheets.editor.app import make_app
from sheets.editor.forms.controls import FormView, id_for
from sheets.event.model import EventFile
from sheets.load.editing.typed_paths import copied

CLERIC = "system: wpg\nname: Hero\nclass: Cleric 3\n"
HUNTER = "system: glorantha\nname: Harro\n"
FIGHT = "system: wpg\nencounter: Ambush\n"
EVENT = "event: Day\nsystem: wpg\n"
LOOSE = {
    "cleric": CLERIC
    + """HP: 12/16  # hurt
STR: 12  # strong
weapons: mace +1, sling, 3 daggers  # by the door
armour: chain mail and shield
gear:
  # for climbing
  - rope  # frayed
  - torches: 6
  - name: lantern  # borrowed
    notes: dented  # by Al
spells:
  1: Cure Light Wounds x2, Light  # usual
  2: [Bless]
companions: 2 bandits, wolf  # unpaid
""",
    "hunter": HUNTER
    + """attributes:
  physical: Strength 3, Dexterity 3 (quick)  # body
  social: {charisma: 2, manipulation:2}
abilities: Melee 4 (sword, axe), Brewing 1  # so far
runes:
  - Air: 3  # by birth
  - Death 2
weapons: broadsword, 2pt dagger  # sharp
""",
    "commas": FIGHT + "foes: 3 orcs, wolf x2, 4 goblins  # first wave\n",
    "brackets": FIGHT + "foes: [Grak: HD 1, AC 6, wolf, 2 goblins]  # first wave\n",
    "keys": FIGHT + "foes:\n  orc: 3  # in front\n  wolf: 2  # behind\n",
    "lines": FIGHT
    + """foes:
  - orc: 3  # in front
  - Grak: HD 3, AC 5, hp 14  # their chief
  - goblin: {count: 2, notes: sly}
  # hidden
  - name: Boss  # asleep
    like: ogre
    hp: 12/16
  - {name: Ann, class: Cleric 3, hp: 9}
""",
    "event": EVENT
    + """tables:
  - {title: Mill, seats: 6}  # full
  - title: Ford  # late
    seats:
      - Cleric  # for Al
      - {player: Bea, class: Fighter}
""",
}
SHIPPED = ("what-price-glory/examples/osmund.yaml", "glorantha/examples/yeriska.yaml")
# Words that YAML would take for something else.
AWKWARD = ("null", "No: #1", "007", "a, b", "[sic]", "true", "- it's")


class Folder:
    """The editor's application in this process, as `Tab` needs it."""

    def __init__(self, root, portal):
        games.built_in()  # as the server does, since a request reads only inside the folder
        app = make_app(root)
        self.root, self.portal, self.workspace = root, portal, app.state.workspace
        self.client = httpx.AsyncClient(transport=httpx.ASGITransport(app), trust_env=False)

    def post(self, request, **data):
        sending = partial(self.client.post, f"http://127.0.0.1/{request}", json=data)
        answer = self.portal.call(sending).raise_for_status().json()
        assert not {"refused", "conflict"} & answer.keys(), (data, answer)
        return answer

    def tab(self, text):
        (self.root / "it.yaml").write_text(text, encoding="utf-8")
        return Tab(self, "it.yaml")

    @property
    def text(self):
        return (self.root / "it.yaml").read_text(encoding="utf-8")

    def view(self):
        document = self.workspace.documents.open("it.yaml")
        return FormView(self.workspace.screens[document.kind].form(document), document, _Every())

    def model(self):
        document = self.workspace.documents.open("it.yaml")
        if document.kind == "event":
            return _plain(EventFile.model_validate(copied(document.node)))
        assert document.loaded, (document.problems, self.text)
        if document.kind == "encounter":
            members = document.loaded.encounter.members
            return {"foes": [_plain(one.who) | {"count": one.count} for one in members]}
        return _plain(getattr(document.loaded, "character", document.loaded.rules))


class _Every:
    def __contains__(self, _):
        return True


@pytest.fixture
def folder(tmp_path):
    with start_blocking_portal() as portal:
        yield Folder(tmp_path, portal)


def _plain(value):
    if isinstance(value, BaseModel):
        fields = type(value).model_fields.items()
        value = {about.alias or name: getattr(value, name) for name, about in fields}
    if isinstance(value, dict):
        return {fold(key): _plain(one) for key, one in value.items()}
    return [_plain(one) for one in value] if isinstance(value, tuple | list) else value


def _at(data, path):
    for step in path:
        data = data[step if isinstance(step, int) else fold(step)]
    return data


def _controls(controls):
    for one in controls:
        yield one
        yield from _controls([*filter(None, [one.main]), *one.children])


def _changes(view, model, random):
    """Those whose effect on the model is certain, whatever the game's rules."""
    for one in _controls(c for section in view.sections for c in section.controls):
        path = one.path
        try:
            old = _at(model, path)
        except (LookupError, TypeError):
            continue
        if one.kind == "entry" and len(_at(model, path[:-1])) > 1 and path[0] != "xp":
            yield "remove", path, "", None
            yield from [("raise", path, "", None)] * bool(path[-1] and one.has_more)
        elif one.kind == "dots" and isinstance(old, int):
            yield "set", path, str(new := old % 3 + 1), new
        elif one.kind in ("line", "text") and path[-1] in ("notes", "gm", "title"):
            yield "set", path, (words := random.choice(AWKWARD)), words
            yield from [("set", path, "", "")] * bool(one.value)
        elif one.kind == "list" and path[-1] == "conditions":
            yield "add", path, "null", [*old, "null"]


@pytest.mark.parametrize("name", [*LOOSE, *SHIPPED])
def test_a_change_alters_one_thing_and_is_undone(folder, name):
    text = LOOSE.get(name) or (ROOT / "data" / name).read_text(encoding="utf-8")
    tab, random = folder.tab(re.sub(r"(?m)^portrait:.*", "", text)), Random(name)
    start, changes = folder.text, list(_changes(folder.view(), folder.model(), random))
    assert len(changes) > 5
    for verb, path, typed, new in random.sample(changes, 4):
        expected = folder.model()
        around = _at(expected, path[:-1])
        if verb in ("set", "add"):
            around[fold(path[-1])] = new
        elif (item := around.pop(path[-1])) and verb == "raise":
            around.insert(path[-1] - 1, item)
        tab.send("change", verb=verb, path=path, value=typed, visit=str(random.random()))
        assert folder.model() == expected, (verb, path, folder.text)
        if verb == "set":
            assert folder.view().values.at(path).text == typed
        if verb != "remove":
            assert set(re.findall("# .*", start)) <= set(re.findall("# .*", folder.text))
        if folder.text != start:
            tab.send("undo")
        assert folder.text == start


@pytest.mark.parametrize(
    ("start", "before", "verb", "path", "value", "after"),
    [
        (FIGHT, "foes: 3 orcs, wolf x2", "remove", ["foes", 0], "", "foes: wolf x2"),
        (FIGHT, "foes: [Grak: HD 1, AC 6, wolf]", "remove", ["foes", 0], "", "foes: [wolf]"),
        (
            FIGHT,
            "foes:\n  - wolf  # a\n  # b\n  - like: ogre  # c\n    hp: 12/16\n  - orc",
            "raise",
            ["foes", 1],
            "",
            "foes:\n  # b\n  - like: ogre  # c\n    hp: 12/16\n  - wolf  # a\n  - orc",
        ),
        (
            FIGHT,
            "foes: [{like: ogre, hp: 12/16}]",
            "set",
            ["foes", 0, "hit_points"],
            "9/16",
            "foes: [{like: ogre, hp: 9/16}]",
        ),
        (FIGHT, "foes: [orc]", "add", ["foes"], "ogre, 2 wolves", "foes: [orc, ogre, 2 wolves]"),
        (CLERIC, "spells: []", "add", ["spells"], "Light, Bless", "spells: [Light, Bless]"),
        (CLERIC, "gear: [pole]", "add", ["gear"], "rope, 50 ft", 'gear: [pole, "rope, 50 ft"]'),
        (HUNTER, "weapons: []", "add", ["weapons"], "club, 2pt bow", "weapons: [club, 2pt bow]"),
        (HUNTER, "runes: {}", "add", ["runes"], "Air 2, Death", "runes: {Air: 2, Death: 1}"),
        (
            HUNTER,
            "abilities: {melee: 3 (axe)}",
            "add",
            ["abilities"],
            "Melee 4",
            "abilities: {melee: 4 (axe)}",
        ),
        (
            "extends: wpg\n",
            "bestiary:\n  - Grak: HD 1, AC 6",
            "add",
            ["bestiary"],
            "Brak: HD 2, AC 5",
            "bestiary:\n  Grak: HD 1, AC 6\n  Brak: HD 2, AC 5",
        ),
        (CLERIC, "hp: 9\ngear: rope; pole", "raise", ["gear", 1], "", "hp: 9\ngear: pole; rope"),
        (
            "system: wpg\nname: Hero\n",
            "class: Cleric 3\nhp: 7/9",
            "set",
            ["level"],
            "",
            "class: Cleric\nhp: 7/9",
        ),
        (
            EVENT,
            "tables: [{seats: 6}]",
            "add",
            ["tables", 0, "seats"],
            "Cleric",
            "tables: [{size: 6, seats: [Cleric]}]",
        ),
        (
            "extends: glorantha\n",
            "name: Ours",
            "add",
            ["virtues"],
            "Luck",
            "name: Ours\nvirtues: [Courage, Self Control, Conscience, Luck]",
        ),
        ("extends: glorantha\n", "virtues: []", "add", ["virtues"], "Luck", "virtues: [Luck]"),
        (
            "extends: wpg\n",
            "bestiary:\n  grak: HD 3, AC 5",
            "set",
            ["bestiary", "grak", "armour_class"],
            "4",
            "bestiary:\n  grak: {hit_dice: 3, armour_class: 4}",
        ),
    ],
)
def test_the_text_after_a_change(folder, start, before, verb, path, value, after):
    folder.tab(f"{start}{before}\n").send("change", verb=verb, path=path, value=value, visit="1")
    assert folder.text == f"{start}{after}\n"


def test_one_of_a_party_typed_with_commas_is_unticked(folder):
    for name in "ab":
        (folder.root / f"{name}.yaml").write_text(CLERIC + "hp: 9\n")
    tab = folder.tab(FIGHT + "party: a.yaml, b.yaml\nfoes: {orc: 3, wolf: 2}\n")
    tab.send("encounter/character", name="a.yaml", present="false")
    tab.send("encounter/foe", name="wolf")
    members = [(one["name"], one["count"]) for one in folder.model()["foes"]]
    assert ("party: b.yaml\n" in folder.text, members[1:]) == (True, [("Orc", 3), ("Wolf", 3)])


def test_a_character_in_a_fight_is_offered_no_field_of_a_monster(folder):
    (folder.root / "a.yaml").write_text(CLERIC + "hp: 9\n")
    tab = folder.tab(FIGHT + "party: [a.yaml]\n")
    tab.opened = [id_for(("party", 0))]
    tab.send("state")
    assert {path[2] for path in tab.boxes() if path[2:]} == {"file", "count", "leader", "alone"}


def test_a_renamed_table_keeps_its_place_its_comments_and_its_panel(folder):
    text = "extends: wpg\ntables:\n  Sky:  # daily\n    rows: [1 | Sun]\n  Loot: {rows: [Gold]}\n"
    text += "screen: [Sky, Loot]\n"
    folder.tab(text).send("ruleset/table", do="rename", table="Sky", title="Weather")
    assert folder.text == text.replace("Sky", "Weather")


def test_armour_typed_among_equipment_is_shown_once(folder):
    tab = folder.tab("system: glorantha\nname: Ughra\nequipment: 3pt armour, rope\n")
    shown = [tab.control(*path)["value"] for path in (["armour"], ["equipment", 0])]
    assert shown == ["", "3pt armour"]


def test_bonuses_are_summed_up_with_their_signs(folder):
    items = "items: {Boots: {dodge: 1, Athletics: 2}}\nspells: {Hide: {buff: {soak: 2, dodge: -1}}}"
    html = folder.tab(f"extends: glorantha\n{items}\n").html
    assert "Dodge +1 · Athletics +2" in html
    assert "Buff: Soak +2 · Dodge −1" in html
