"""The figures that were worked from the rules, not by the program."""

import itertools

import pytest
from support import CASES, ROOT, load

from sheets.systems.what_price_glory import SYSTEM
from sheets.systems.what_price_glory.model.notation import HitDice
from sheets.systems.what_price_glory.rules.character import advancement, encumbrance

DATA = ROOT / "data" / "what-price-glory"
KEYS = ["vit", "fhp", "rest_per_turn", "deaths_door", "dead_at", "damage_dice", "armour_class"]
KEYS += ["move", "load", "combat_move"]
PACKETS = ("hit_points", "damage", "death", "sequence", "initiative")


def derived(path, rules=None):
    loaded = load(path, rules)
    return SYSTEM.derive(loaded.character, loaded.rules)


def at(name, level):
    return f"class: {name}\nlevel: {level}\nhp: 40"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("brenna", [8, 19, 15, -5, -6, 2, 5, 9, 850, 20]),
        ("cuthbert", [6, 18, 21, -7, -8, 2, 2, 6, 1030, 15]),
    ],
)
def test_case_files(name, values):
    totals = derived(CASES / f"{name}.yaml").totals()
    assert [totals[key].value for key in KEYS] == values


def test_house_rules_change_rest_and_are_marked():
    brenna = derived(CASES / "brenna.yaml", CASES / "house-rules.yaml")
    assert brenna.rest_per_turn.value == 10
    marked = [rule.heading for rule in brenna.rules_for_you if rule.origin == "house"]
    assert marked == ["Who goes first", "Rest"]


def test_a_line_for_each_use_of_a_weapon():
    brenna = derived(CASES / "brenna.yaml")
    assert [(w.name, w.bonus.value, w.damage, w.range, w.speed) for w in brenna.weapons] == [
        ("halberd", 3, "best of 2d6", "reach", "Slower"),
        ("Fenlight (sword +1)", 4, "best of 3d6", "standard", "Fast"),
        ("dagger", 3, "best of 2d6", "short", "Faster"),
        ("dagger, thrown", 4, "best of 2d6", "hurled", "Faster"),
    ]
    assert [cell.roll for cell in brenna.weapons[1].needs] == [7, 8, 9, 10, 11, 12, 13, 14]
    text = " ".join(rule.text for rule in brenna.rules_for_you)
    assert "You roll 2d6 and keep the best" in text
    assert "You are unconscious from 0 to −5" in text
    assert "spell" not in text.lower()


@pytest.mark.parametrize(("con", "vit"), [(6, 6), (7, 7), (14, 7), (15, 8)])
def test_con_adjusts_vitality_once(derive, con, vit):
    assert derive(con=con).hit_points.value == vit
    assert derive("level: 4\nhp: 20", con=con).vit.value == vit


@pytest.mark.parametrize(("rounding", "split"), [("down", (3, 4)), ("up", (4, 3))])
def test_first_level_option(derive, rounding, split):
    rules = f"hit_points: {{first_level_fatigue: true, first_level_rounding: {rounding}}}"
    first = derive(rules=rules)
    assert (first.fhp.value, first.vit.value) == split
    assert derive("level: 2\nhp: 9", rules).vit.value == 7


def test_first_level_track(derive):
    assert [(part.kind, part.marks) for part in derive("class: Cleric").track] == [
        ("vitality", ("6", "5", "4", "3", "2", "1")),
        ("deaths_door", ("−1",)),
        ("dead", ("−2",)),
    ]


@pytest.mark.parametrize(
    ("name", "dice", "bonuses"),
    [
        ("Fighting-Man", {4: 1, 5: 2, 7: 2, 8: 3}, {3: 1, 4: 3, 7: 6, 10: 8, 13: 10, 20: 13}),
        ("Cleric", {6: 1, 7: 2, 20: 2}, {4: 1, 5: 3, 9: 6, 13: 8, 17: 10}),
        ("Magic-User", {8: 1, 9: 2}, {5: 1, 6: 3, 11: 6, 16: 8}),
    ],
)
def test_dice_and_attack_bonus_by_level(derive, name, dice, bonuses):
    assert {n: derive(at(name, n)).damage_dice.value for n in dice} == dice
    assert {n: derive(at(name, n)).attack_bonus.value for n in bonuses} == bonuses


def test_monster_attack_bands(rules):
    bands = {"1/2": 1, "1-1": 1, "1": 1, "1+1": 2, "2": 3, "3": 3, "3+1": 5, "4": 5, "4+1": 6}
    bands |= {"6": 6, "6+1": 7, "8": 7, "8+1": 9, "10": 9, "10+1": 11, "30": 11}
    assert {hd: advancement.monster_bonus(HitDice.parse(hd), rules) for hd in bands} == bands


def test_combat_move(rules):
    feet = {0: 0, 1: 5, 3: 10, 5: 15, 6: 15, 9: 20, 12: 25, 15: 30, 18: 35, 24: 45}
    assert {move: encumbrance.combat_feet(move, rules) for move in feet} == feet


@pytest.mark.parametrize(("weight", "move"), [(750, 12), (751, 9), (1500, 6), (3000, 3), (3001, 0)])
def test_move_by_load(derive, weight, move):
    assert derive(f"gold: {weight - 80}").move.value == move
    assert derive(f"gold: {weight - 80}\nmove: 15").combat_move.value == 30


@pytest.mark.parametrize(
    ("armour", "armour_class"),
    [("none", 9), ("leather", 7), ("shield", 8), ("chain mail +1, shield +2", 1), ("plate -1", 4)],
)
def test_armour_class(derive, armour, armour_class):
    assert derive(f"armour: {armour}").armour_class.value == armour_class


def test_ability_bands(derive):
    percents = {6: -20, 7: -10, 8: -10, 9: 0, 12: 0, 13: 5, 14: 5, 15: 10}
    assert {n: derive(str=n).classes[0].xp_percent for n in percents} == percents
    aims = {6: (0, "Low"), 7: (0, "Normal"), 8: (0, "Normal"), 9: (1, "Normal")}
    aims |= {12: (1, "Normal"), 13: (2, "Normal"), 14: (2, "Normal"), 15: (2, "High")}
    archers = {n: derive("weapon: bow", dex=n) for n in aims}
    assert {n: (a.weapons[0].bonus.value, a.dexterity_band) for n, a in archers.items()} == aims


def test_saves_by_race_and_for_two_classes(derive):
    def saves(text):
        return [save.roll.value for save in derive(text).saves]

    assert saves(at("Fighter", 3)) == [12, 13, 14, 15, 16]
    assert saves(at("Fighter", 3) + "\nrace: dwarf") == [8, 9, 10, 10, 12]
    assert saves(at("Fighter/MU", "3/4") + "\nrace: elf") == [12, 13, 13, 15, 15]


def test_two_classes(derive):
    text = at("Fighter/MU", "4/3") + "\nrace: elf"
    elf = derive(text)
    assert (elf.vit.value, elf.attack_bonus.value, elf.deaths_door.value) == (7, 3, -4)
    assert (elf.title, [row.count for row in elf.spells.rows]) == ("Hero / Conjurer", [3, 1])
    assert derive(text, "two_classes: {level: sum}").rest_per_turn.value == 21


def test_turning(rules):
    def results(level):
        return " ".join(turn.result for turn in advancement.turning_at(level, rules))

    assert results(1) == "7 9 11 – – – – –"
    assert results(4) == "D T T 7 9 11 – –"
    assert results(8) == results(15) == "D D D D D T T 7"


def test_past_the_tables(derive):
    lord = derive(at("Fighter", 9)).classes[0]
    assert (lord.title, lord.hit_dice, lord.next_xp) == ("Lord", "9+3", None)
    wizard = derive(at("Magic-User", 17) + "\nspells: Geas")
    assert (wizard.classes[0].hit_dice, wizard.dead_at.value) == ("", -18)
    assert [row.count for row in wizard.spells.rows] == [None] * 6
    assert wizard.spells.rows[5].slots[0].name == "Geas"


def test_spells_fill_slots_and_none_is_lost(derive):
    spells = "[Sleep x2, Light, Charm Person, Frost Lance (level 2), Teleport, Mystery]"
    book = derive(at("MU", 3) + f"\nspells: {spells}\nreadied: charm person").spells
    assert [[slot.name for slot in row.slots] for row in book.rows] == [
        ["Charm Person", "Sleep", "Sleep"],
        ["Frost Lance"],
    ]
    assert [slot.name for slot in book.rows[0].spare + book.other] == [
        "Light",
        "Teleport",
        "Mystery",
    ]


def test_a_first_level_cleric_readies_nothing(derive):
    acolyte = derive("class: Cleric\nreadied: Light")
    assert not acolyte.spells.can_ready
    assert acolyte.set_aside == (("Readied Spell", "Light (not used: no spell slots)"),)


def test_rulings_can_be_changed(derive):
    rules = "damage: {magic_adds_to_attack: no, magic_adds_to_damage: yes}\n"
    rules += "initiative: {crossbows_reload: yes}\nload: {count_money: no}"
    changed = derive("weapons: sword +2, crossbow\ngold: 900", rules)
    sword, crossbow = changed.weapons
    assert (sword.bonus.value, sword.damage) == (1, "best of 2d6 +2")
    assert (crossbow.notes, changed.load.total.value) == ("shoots every other sequence", 180)


@pytest.mark.parametrize("switches", list(itertools.product((True, False), repeat=5)))
def test_every_combination_of_packets_is_coherent(house, switches):
    on = dict(zip(PACKETS, switches, strict=True))
    ford = load(CASES / "ford.yaml", house(f"packets: {on}"))
    fight = SYSTEM.fight(ford.encounter, ford.rules)
    cuthbert = fight.combatants[1].derived
    marks = [int(mark.replace("−", "-")) for part in cuthbert.track for mark in part.marks]
    boxes = [*range(18, 0, -1), *range(6, 0, -1)] if on["hit_points"] else [*range(24, 0, -1)]
    assert marks == boxes + ([*range(-1, -9, -1)] if on["death"] else [0])
    assert cuthbert.weapons[0].damage == ("best of 2d6" if on["damage"] else "1d6")
    assert "Cure Light Wounds" in cuthbert.spells.readied + str(cuthbert.set_aside)
    order = fight.report().data["order"]
    names = [name for group in order["missiles"] + order["melee"] for name in group]
    assert sorted(names) == sorted(card.title for card in fight.cards())
    advice = SYSTEM.derive(ford.encounter.members[1].who, ford.rules).rules_for_you
    pages = [[rule.text for rule in advice], SYSTEM.blank(ford.rules).captions]
    pages.append(fight.cards()[1])
    words = {"hit_points": "Fatigue", "damage": "best", "initiative": "Dexterity"}
    words |= {"death": "nconscious", "sequence": "Melee"}
    for packet, word in words.items():
        assert (word in str(pages)) == on[packet]


def test_what_ships_loads_without_a_warning():
    paths = [path for path in DATA.rglob("*.yaml") if "rules" not in (path.stem, path.parent.name)]
    assert len(paths) >= 10
    assert [warning for path in paths for warning in load(path).warnings] == []
