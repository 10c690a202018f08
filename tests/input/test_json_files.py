import json

import pytest
from support import load

from sheets import api

SCORES = {"str": 14, "int": 9, "wis": 9, "dex": 12, "con": 10, "cha": 8}


def actor(items=(), key="system", kind="character", name="Vessa Thrale", **fields):
    own = {
        "hp": {"value": 9, "max": 11},
        "details": {"class": "Fighter", "level": 2},
        "scores": {name: {"value": score} for name, score in SCORES.items()},
    }
    listed = [{"name": n, "type": sort, key: stats} for n, sort, stats in items]
    body = (own if kind == "character" else {}) | fields
    return {"name": name, "type": kind, key: body, "items": listed}


def imported(write, data):
    result = api.import_characters(write("actor.json", json.dumps(data, indent=1)), "out")
    return load(result.written[0]), [
        (problem.field, problem.message) for problem in result.problems
    ]


def totals(one):
    derived = one.system.derive(one.character, one.rules)
    return {key: total.value for key, total in derived.totals().items()}


def test_a_foundry_character(here, write):
    vessa, problems = imported(write, actor() | {"items": [{"name": "Sword", "type": "weapon"}]})
    typed = vessa.character.as_typed()
    assert (vessa.name, vessa.character.levels, problems) == (
        "Vessa Thrale",
        {"Fighting-Man": 2},
        [],
    )
    assert (typed["hit_points"], typed["weapons"], typed["abilities"]) == (11, ["sword"], SCORES)


@pytest.mark.parametrize("key", ["system", "data"])
def test_items_spells_money_and_html(here, write, key):
    story = (
        '<p style="x">Born in <b>Eel&nbsp;Crossing</b>.</p><p>Owes [[/r 2d4]] @UUID[a.b]{eels}.</p>'
    )
    items = [
        ("Sling", "weapon", {"equipped": False, "quantity": {"value": 2}}),
        ("Mace +1", "weapon", {"equipped": True, "bonus": 1, "damage": "1d6"}),
        ("Plate mail", "armor", {"equipped": False, "ac": {"value": 3}}),
        ("Chainmail", "armor", {"equipped": True, "ac": {"value": 9}, "aac": {"value": 14}}),
        ("Shield", "armor", {"equipped": True, "type": "shield", "ac": {"value": 1}}),
        ("Torch", "item", {"quantity": {"value": 5, "max": 6}}),
        ("Oil", "item", {"quantity": {"value": 0, "max": 2}}),
        ("GP", "item", {"quantity": {"value": 30}, "treasure": True, "cost": 1}),
        ("Silver Coins", "item", {"quantity": 7}),
        ("Ruby", "item", {"treasure": True, "cost": 500}),
        ("Light", "spell", {"lvl": 1, "memorized": 0}),
        ("Cure Light Wounds", "spell", {"lvl": 1, "memorized": 2}),
    ]
    details = {"class": "Cleric", "level": 3, "xp": {"value": 3100}, "biography": story}
    one, problems = imported(write, actor(items, key, details=details))
    typed = one.character.as_typed()
    assert (totals(one)["armour_class"], typed["xp"], problems) == (4, 3100, [])
    assert (typed["weapons"], typed["money"]) == (["mace +1", "sling x2"], "30 gp, 7 sp")
    assert typed["gear"] == ["Torch x5", "Ruby (worth 500 gp)"]
    assert typed["spells"] == ["Cure Light Wounds x2", "Light"]
    assert typed["notes"].startswith("Born in Eel Crossing.\nOwes 2d4 eels.\n")
    assert "Oil: none left" in typed["notes"]


def test_foundry_s_armour_class_is_checked_against_ours(here, write):
    data = actor([("Leather", "armor", {"equipped": True, "ac": {"value": 7}})], ac={"mod": 1})
    data["system"]["scores"]["dex"]["value"] = 16
    one, problems = imported(write, data)
    assert totals(one)["armour_class"] == 6
    assert [field for field, _ in problems] == ["armour_class", "armour_class"]
    assert "Foundry shows 4, with Dexterity" in problems[1][1]


def test_a_race_as_a_class(here, write):
    one, _ = imported(write, actor(details={"class": "Dwarf", "level": 2}))
    assert (one.character.race, one.character.levels) == ("dwarf", {"Fighting-Man": 2})


def test_a_foundry_monster(here, write):
    items = [
        ("Claw", "weapon", {"damage": "1d3", "pattern": "red", "counter": {"max": 2}}),
        ("Bite", "weapon", {"damage": "2d4", "pattern": "red"}),
        ("Sting", "weapon", {"damage": "1d6", "pattern": "green"}),
        ("Slimy", "ability", {"description": "<p>Cannot be <em>held</em>.</p>"}),
    ]
    details = {"morale": "9", "movement": "30’ (10’) / 120’ (40’) flying"}
    details |= {"xp": 75, "appearing": {"d": "1d6", "w": "2d6"}}
    stats = {"hp": {"hd": "3d8+1", "max": 14}, "aac": {"value": 15}, "details": details}
    names = ("death", "wand", "paralysis", "breath", "spell")
    stats["saves"] = {name: {"value": roll} for roll, name in enumerate(names, 10)}
    fight, problems = imported(write, actor(items, kind="monster", name="Fen Bat", **stats))
    foe = fight.encounter.members[0].who
    assert (foe.hit_dice, foe.armour_class, foe.hit_points, problems) == ("3+1", 4, (14,), [])
    assert (foe.move, foe.other_moves) == (3, "flying 12")
    routine = [(w.name, w.count, w.damage_dice) for w in foe.routine(fight.rules)]
    assert routine == [("claw", 2, "1d3"), ("bite", 1, "2d4")]
    assert "Slimy: Cannot be held." in foe.notes
    assert (foe.morale, foe.xp, foe.saves) == ("9", 75, (10, 11, 12, 13, 14))
    assert foe.number_appearing == "1d6, 2d6 in the wild"


def test_a_list_of_actors_on_standard_input(run):
    ship = {"name": "Heron", "type": "vehicle", "system": {}}
    result = run("import -", json.dumps([actor(), ship, actor(name="Bo")]))
    assert (result.exit_code, len(result.stdout.split())) == (0, 2)
    assert "'Heron' seems to be a Foundry VTT export of type 'vehicle'" in result.stderr


def test_other_commands_say_to_import(run, write):
    write("vessa.json", json.dumps(actor()))
    [line] = run("show vessa.json").stderr.splitlines()
    assert "Old-School Essentials actor" in line
    assert "`sheets import`" in line


@pytest.mark.parametrize("command", ["import", "show"])
@pytest.mark.parametrize(
    ("data", "named"),
    [
        ({"type": "npc", "system": {}, "_stats": {"systemId": "dnd5e"}}, "for the game 'dnd5e'"),
        ({"data": {"stats": [], "classes": [], "modifiers": {}}}, "D&D Beyond"),
        ({"name": "kit", "version": "1.0", "scripts": {}}, "with 'name', 'version', 'scripts'"),
        ([1, 2], "JSON with no fields"),
    ],
)
def test_any_other_json_is_named(run, write, command, data, named):
    write("x.json", json.dumps(data))
    result = run(f"{command} x.json")
    [line] = result.stderr.splitlines()
    assert (result.exit_code, named in line, "does not read" in line) == (1, True, True)


def test_json_that_is_cut_short(run):
    assert "is not whole JSON" in run("import -", json.dumps(actor())[:-30]).stderr


def test_half_of_a_surrogate_pair(run):
    assert "half of an emoji" in run("import -", json.dumps(actor(name="\ud83d"))).stderr


def test_a_fault_in_our_own_json_is_reported_as_ever(write):
    path = write("a.json", json.dumps({"system": "wpg", "name": "Aldo", "class": "Clerk"}))
    assert [problem.field for problem in api.check(path).problems] == ["class"]


@pytest.mark.parametrize("indent", [None, "\t"])
@pytest.mark.parametrize("notes", ["lucky 😀", "𝔄 \\ud83d\\ude00 😀😀"])
def test_escaped_surrogate_pairs(here, write, notes, indent):
    data = {"system": "what-price-glory", "name": "Aldo", "class": "Cleric", "notes": notes}
    path = write("aldo.json", json.dumps(data, indent=indent))
    assert load(path).character.notes == notes
    assert load(api.import_characters(path).written[0]).character.notes == notes


def test_surrogate_pairs_in_a_ruleset_and_an_actor(here, write):
    rules = write("r.json", json.dumps({"extends": "what-price-glory", "house_rules": ["🎲 open"]}))
    assert load(rules).rules.house_rules == ("🎲 open",)
    assert imported(write, actor(name="Vessa 🐟"))[0].name == "Vessa 🐟"


def test_an_items_type_is_read_in_any_case(here, write):
    one, _ = imported(write, actor([("Chainmail", "Armor", {"equipped": True})]))
    assert totals(one)["armour_class"] == 5


def test_a_null_name_in_json_is_no_name(write):
    path = write("own.json", json.dumps({"system": "glorantha", "name": None}))
    assert [(one.field, one.warning) for one in api.check(path).problems] == [("name", False)]
