"""Monsters that can be run: saves, specials, loads and wounds, and the bestiary."""

import pytest
from support import CASES, load, problems_of

from sheets.load.pasted.stat_blocks import load_stat_blocks
from sheets.load.rulesets import load_rules
from sheets.systems.what_price_glory import SYSTEM
from sheets.systems.what_price_glory.rules.combatant import from_foe

# Written out from the base game: hit dice, armour class, Move, number appearing.
BASE_GAME = """
kobold 1/2 7 6 40-400, goblin 1-1 6 6 40-400, orc 1 6 9 30-300, hobgoblin 1+1 5 9 20-200,
gnoll 2 5 9 20-200, ogre 4+1 5 9 3-18, troll 6+3 4 12 2-12, skeleton 1/2 7 6 3-30,
zombie 1 8 6 3-30, ghoul 2 6 9 2-24, wight 3 5 9 2-24, wraith 4 3 12/24 2-16, mummy 5+1 3 6 1-12,
spectre 6 2 15/30 1-8, vampire 7–9 2 12/18 1-6, cockatrice 5 6 9/18 1-8, basilisk 6+1 4 6 1-6,
medusa 4 8 9 1-4, gorgon 8 2 12 1-4, manticora 6+1 4 12/18 1-4, hydra 5–12 5 12 -,
chimera 9 4 12/18 1-4, wyvern 7 3 9/24 1-6, white dragon 5–7 2 9/24 1-4,
black dragon 6–8 2 9/24 1-4, green dragon 7–9 2 9/24 1-4, blue dragon 8–10 2 9/24 1-4,
red dragon 9–11 2 9/24 1-4, golden dragon 10–12 2 9/24 1-4, gargoyle 4 5 9/15 2-20,
werewolf 4 5 15 2-20, wereboar 4+1 4 12 2-20, weretiger 5 3 12 2-20, werebear 6 2 9 2-20,
purple worm 15 6 6 1-4, minotaur 6 6 12 1-8, centaur 4 5 18 2-20, unicorn 4 2 24 1-4,
nixie 1 7 12 10-100, pixie 1 6 9/18 10-100, dryad 2 5 12 1-6, gnome 1 5 6 40-400,
dwarf 1 4 6 40-400, elf 1+1 5 12 30-300, pegasus 2+2 6 24/48 1-12, hippogriff 3+1 5 18/36 2-16,
roc 6 4 6/48 1-20, griffon 7 3 12/30 2-16, invisible stalker 8 3 12 -, djinni 7+1 5 9/24 -,
efreeti 10 3 9/24 -, ochre jelly 5 8 3 1, black pudding 10 6 6 -, gray ooze 3 8 1 -,
light horse 2 7 24 -, medium horse 2+1 7 18 -, heavy horse 3 7 12 -, draft horse 2+1 7 12 -,
mule 2+1 7 12 -, hill giant 8 4 12 1-8, stone giant 9 4 12 1-8, frost giant 10+1 4 12 1-8,
fire giant 11+3 4 12 1-8, cloud giant 12+2 4 12 1-8
"""


@pytest.fixture
def lair(write):
    def make(*foes, party=()):
        listed = "".join(f"  - {foe}\n" for foe in foes)
        party = f"party: [{', '.join(map(str, party))}]"
        return write("fight.yaml", f"system: wpg\nencounter: Lair\n{party}\nfoes:\n{listed}")

    return make


def fight_of(path, rules=None):
    loaded = load(path, rules)
    return SYSTEM.fight(loaded.encounter, loaded.rules)


@pytest.fixture
def newt(lair):
    def make(fields, rules=None):
        [one] = fight_of(lair(f"{{name: Newt, ac: 6, {fields}}}"), rules).combatants
        return one

    return make


def rolls(fighter):
    return [save.roll.value for save in fighter.saves]


def test_the_bestiary_has_the_base_game_s_figures(rules):
    for name, *figures in (row.strip().rsplit(" ", 4) for row in BASE_GAME.split(",")):
        one = rules.bestiary[name]
        move = f"{one.move}{one.other_moves.replace('flying ', '/')}"
        dice = one.hit_dice_range or one.hit_dice
        assert [dice, str(one.armour_class), move, one.number_appearing or "-"] == figures, name
    giants = [rules.bestiary[f"{kind} giant"] for kind in ("stone", "frost", "fire", "cloud")]
    damage = [from_foe(giant, rules).weapons[0].damage for giant in giants]
    assert damage == ["2d6", "2d6+1", "2d6+2", "3d6"]
    assert rules.turning.undead.keys() <= rules.bestiary.keys()
    assert {*rules.monsters.common, *rules.monsters.our_own} <= rules.bestiary.keys()


def test_every_monster_is_the_same_under_ascending_armour_class(lair, house, rules):
    fight = fight_of(lair(*rules.bestiary), house("armour_class: {ascending: true}"))
    printed = [one.printed_armour_class.value for one in fight.combatants]
    assert printed == [19 - one.armour_class for one in rules.bestiary.values()]


@pytest.mark.parametrize(
    ("fields", "wanted"),
    [
        ("hd: 1/2", [12, 13, 14, 15, 16]),
        ("hd: 3+1", [12, 13, 14, 15, 16]),
        ("hd: 4-1", [10, 11, 12, 13, 14]),
        ("hd: 15", [4, 5, 5, 5, 8]),
        ("hd: 1, saves: 8/9/10/10/12", [8, 9, 10, 10, 12]),
        ("hd: 1, saves: [5, 6, 7, 8, 9]", [5, 6, 7, 8, 9]),
        ("hd: 1, SV: D5 W6 P7 B8 S9", [5, 6, 7, 8, 9]),
        ("hd: 1, save: 14", [14] * 5),
        ("hd: 1, saves: {dragon breath: 3, poison: 2}", [2, 13, 14, 3, 16]),
        ("hd: 1, saves_as: Cleric 5", [9, 10, 12, 14, 12]),
        ("hd: 6, saves as: magic-user", [11, 12, 11, 14, 12]),
        ("hd: 1, save: F7", [8, 9, 10, 10, 12]),
        ("hd: 1, saves_as: dwarf 3", [8, 9, 10, 10, 12]),
        ("hd: 1, saves_as: C5, saves: {Spells: 2}", [9, 10, 12, 14, 2]),
    ],
)
def test_saves(newt, fields, wanted):
    assert rolls(newt(fields)) == wanted


def test_house_rules_choose_the_class_as_which_monsters_save(newt, house):
    assert rolls(newt("hd: 5", house("monsters: {saves_as: Cleric}"))) == [9, 10, 12, 14, 12]


@pytest.mark.parametrize(
    ("typed", "used"), [("7-9", "8"), ("5–12", "8"), ("2 to 3", "2"), ("1-1", "1−1")]
)
def test_a_range_of_hit_dice_takes_its_middle(newt, typed, used):
    assert newt(f"hd: {typed}").description == f"Hit dice {used}"


def test_an_encounter_picks_from_a_range(lair):
    [old] = fight_of(lair("{monster: red dragon, name: Ash, hit_dice: 13}")).combatants
    assert (old.description, rolls(old)) == ("Red dragon, hit dice 13", [4, 5, 5, 5, 8])


@pytest.mark.parametrize(
    "typed",
    [
        '[{name: Spit, uses: 2, save: poison, text: "It burns, and blinds."}]',
        "[{name: Spit, uses: 2, save: poison, text: It burns, and blinds.}]",
        '{Spit: {uses: 2, save: death, text: "It burns, and blinds."}}',
        '"Spit (2/day, save vs poison): It burns, and blinds."',
    ],
)
def test_every_way_to_type_a_special(newt, typed):
    [power] = newt(f"hd: 1, specials: {typed}").specials
    wanted = {"name": "Spit", "text": "It burns, and blinds.", "uses": 2, "save": "Death ray"}
    assert vars(power) == wanted | {"damage": ""}


def test_a_special_is_rolled_to_hit_only_if_it_has_no_save(lair):
    specials = "[{name: Quills, damage: 2d6}, {name: Steam, damage: 3d6, save: Breath}, Slimy]"
    path = lair(
        f"{{name: Newt, hd: 2, ac: 6, weapon: sword +1, specials: {specials}}}",
        party=[CASES / "brenna.yaml"],
    )
    [entry] = fight_of(path).chart.sides[1].entries
    assert [lands for _, lands in entry.specials] == [
        "Roll to hit (AC 5 on 12), for 2d6.",
        "Damage 3d6. Save against Breath.",
        "",
    ]


def test_flat_damage_may_follow_a_weapon_s_name(newt):
    lines = newt("hd: 1, weapons: [bite 2 points, claw x2 (1 point)]").weapons
    assert [(line.attacks, line.damage) for line in lines] == [(1, "2"), (2, "1")]


def test_a_mule_bears_its_own_load(lair):
    def mule(fields):
        return fight_of(lair(f"{{monster: mule, {fields}}}")).combatants[0]

    assert str(mule("gear: [tent], money: 900 gp").load) == "980 of 3,500"
    assert mule("gear: [plate mail x2, {name: anvil, weight: 300}]").load.total.value == 1800
    assert mule("gear: [{name: anvil, weight: 300, carried: no}]").load.total.value == 0
    assert [mule(f"money: {coins}").move for coins in (3500, 3501)] == [12, 0]


def test_a_companion_has_the_average_hit_points_in_every_fight(write):
    def thistle(seed):
        party = f"party: [{CASES / 'campaign' / 'brenna.yaml'}]"
        path = write("f.yaml", f"system: wpg\nencounter: Road\nseed: {seed}\n{party}\n")
        return fight_of(path).combatants[1]

    assert {(one.name, one.hit_points.value) for one in map(thistle, range(4))} == {("Thistle", 8)}


@pytest.mark.parametrize(("rounding", "average"), [("down", 10), ("up", 11)])
def test_a_wounded_monster_is_not_rolled(newt, house, rounding, average):
    hurt = newt("hd: 3, wounds: 9", house(f"monsters: {{average_rounding: {rounding}}}"))
    assert (hurt.hit_points.value, hurt.track[0].crossed) == (average, 9)


def test_wounds_are_for_each_copy_and_pencil_clears_them(lair):
    loaded = load(
        lair("{monster: orc, count: 2, hp: 6, wounds: [0, 4]}", "{monster: ogre, hp: 5/16}")
    )
    for encounter, left in (
        (loaded.encounter, [6, 2, 5]),
        (loaded.encounter.without_wounds(), [6, 6, 16]),
    ):
        fight = SYSTEM.fight(encounter, loaded.rules)
        assert [one.hit_points_now for one in fight.combatants] == left


@pytest.mark.parametrize(
    ("fields", "field", "warning"),
    [
        ("saves: 8/9/10", "saves", False),
        ("saves: {luck: 3}", "saves.luck", False),
        ("saves: {death: 3, poison: 4}", "saves.poison", False),
        ("saves: 0", "saves", False),
        ("saves_as: Bard 3", "saves_as", False),
        ("saves: 9, saves_as: Cleric", "saves_as", True),
        ("specials: [{name: Spit, save: Breth}]", "specials[1].save", True),
        ("specials: [{name: Spit, uses: 99}]", "specials[1].uses", False),
        ("specials: [{uses: 1}]", "specials[1]", False),
        ("count: 3, wounds: [1, 2]", "wounds", False),
        ("hp: 4, wounds: 4", "wounds", True),
        ("carries: 100, money: 200 gp", "money", True),
        ("gear: [{name: barding, armour_class: 2}]", "gear[1]", True),
        ("xp: lots", "xp", False),
    ],
)
def test_faults(lair, fields, field, warning):
    [problem] = problems_of(lair(f"{{monster: orc, {fields}}}"))
    assert (problem.field, problem.warning) == (f"foes[1].{field}", warning)


@pytest.mark.parametrize(
    ("classes", "cells"),
    [
        ([5], [9, 8, 7, 6, 5, 4, 3, 2]),
        ([-1], [9, 8, 7, 6, 5, 4, 3, 2, 1, 0, -1]),
        ([10, -8], [10, 9, 8, 7, 6, 5, 4, 3, 2, -8]),
    ],
)
def test_strips_reach_every_armour_class_in_the_fight(lair, classes, cells):
    card, *_ = fight_of(lair("orc", *(f"{{monster: wolf, ac: {n}}}" for n in classes))).cards()
    [table] = (block for block in card.blocks if hasattr(block, "keys"))
    pairs = zip(table.keys, table.rows[0][2], strict=True)
    read = [tuple(int(text.replace("−", "-")) for text in cell) for cell in pairs]
    assert read == [(n, 19 - n) for n in cells]


@pytest.mark.parametrize(
    ("typed", "doubts"), [("14", 0), ("5[14]", 0), ("5", 1), ("14 (scales)", 0), ("5 (scales)", 1)]
)
def test_a_pasted_armour_class_under_ascending_rules(house, tmp_path, typed, doubts):
    rules = load_rules(house("armour_class: {ascending: true}"))
    batch = load_stat_blocks(f"Newt: HD 2, AC {typed}", tmp_path / "post.txt", rules=rules)
    [member] = batch.items[0].encounter.members
    assert (member.who.armour_class, len(batch.problems)) == (5, doubts)


def test_a_group_s_own_vampire_takes_nothing_from_ours(house):
    own = "bestiary: {Vampire: {hd: 3, ac: 4}, orc: {hd: 2, ac: 4}, wyvern: {ac: 1}}"
    bestiary = load_rules(house(own)).rules.bestiary
    assert bestiary["Vampire"].as_typed() == {"hit_dice": "3", "armour_class": 4}
    assert (bestiary["orc"].move, bestiary["wyvern"].move) == (9, 9)


def test_house_rules_that_remove_a_weapon_or_rename_the_saves_still_open(house, lair):
    path = house("weapons: {javelin: null}\nsaves: [Doom, Ray, Hold, Blast, Charm]")
    loaded = load_rules(path)
    assert (loaded.warnings, "nixie" in loaded.rules.bestiary) == ((), False)
    assert problems_of(lair("ghoul"), path) == []
