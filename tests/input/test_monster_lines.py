import random
from pathlib import Path

import pytest
from support import load

from sheets import api
from sheets.core.loaded import LoadedEncounter
from sheets.load.pasted.stat_blocks import load_stat_blocks
from sheets.load.rulesets import load_rules
from sheets.systems.what_price_glory.rules.combatant import from_foe

LURKER = (
    "Marsh Lurker: HD 3+1; AC 6[13]; Atk 2 claws (1d4), bite (1d6); Move 9; Save 14; AL C; "
    "CL/XP 4/120; Special: hides in reeds."
)
CLAWS = [("claw", 2, "1d4"), ("bite", 1, "1d6")]
ALDO = "Aldo, Cleric 3, hp 12, STR 9 INT 9 WIS 14 CON 10 DEX 10 CHA 10"


def read(text):
    batch = load_stat_blocks(text, Path("post.txt"))
    fights = [item for item in batch.items if isinstance(item, LoadedEncounter)]
    return [member for fight in fights for member in fight.encounter.members], batch.problems


def figures(member):
    foe = member.who
    weapons = [(w.name, w.count, w.damage_dice) for w in foe.weapons]
    plain = [("", foe.attacks, foe.damage_dice)]
    return foe.name, member.count, foe.hit_dice, foe.armour_class, foe.move, weapons or plain


def test_a_monster_line_becomes_an_encounter_file(run):
    result = run("import - --strict", LURKER)
    assert (result.exit_code, Path(result.stdout.strip())) == (0, Path("output/marsh-lurker.yaml"))
    assert "Hit dice 3+1 Armour class 6 Move 9 Weapons claw ×2 (1d4)" in " ".join(
        result.stderr.split()
    )
    [member] = load("output/marsh-lurker.yaml").encounter.members
    assert figures(member) == ("Marsh Lurker", 1, "3+1", 6, 9, CLAWS)
    assert member.who.notes == "AL C; Challenge level 4; Special: hides in reeds."
    assert (member.who.saves, member.who.xp) == ((14,), 120)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Orcs (6): AC 6; HD 1; hp 4 each; MV 120' (40'); #AT 1; D 1-6; Save F1; ML 8",
            ("Orc", 6, "1", 6, 12, [("", 1, "1d6")]),
        ),
        (
            '3 Reed Cats: AC 6, HD 2*, hp 9, 10, 7, #AT 2 claws/1 bite, D 1-4/1-4/1-6, MV 15"',
            ("Reed Cat", 3, "2", 6, 15, CLAWS),
        ),
        (
            "**Fen Drake**\nAC -1 [20], HD 10** (45hp), Att [2 × claw (1d4), 1 × bite (1d6)] or "
            "breath, THAC0 11 [+8], MV 90’ (30’) / 240’ (80’) flying, SV D6 W7 P8 B8 S10 (10)",
            ("Fen Drake", 1, "10", -1, 9, CLAWS),
        ),
        (
            "Bear, Fen\n\nArmor Class: 5\nHit Dice: 7\nAttacks: 3 (2 claws, bite)\n"
            "Damage: 1d6 bite, 1d4 claw\nMovement: 120'\nSave As: Fighter: 4\nTreasure Type: C",
            ("Bear, Fen", 1, "7", 5, 12, CLAWS),
        ),
        (
            'Goblins x4 - HD 1-1, AC 6, MV 6", spears',
            ("Goblin", 4, "1-1", 6, 6, [("spear", 1, None)]),
        ),
        (
            "| Name | HD | AAC | Move | Attacks | Damage |\n|--|--|--|--|--|--|\n"
            "| Gnoll | 2 | 14 | 9 | 2 | 2-8 |",
            ("Gnoll", 1, "2", 5, 9, [("", 2, "2d4")]),
        ),
        (
            "Chief, HD 2 (9 hp), AC 7, #Att 1 (spear, 1d6), Mv 60' (20'), SA shouts",
            ("Chief", 1, "2", 7, 6, [("spear", 1, "1d6")]),
        ),
        (
            "Priest [HD: 2 | AC: 5 | MV: 6 | ATK: mace +1 (1d6) | SV: Cleric 2]",
            ("Priest", 1, "2", 5, 6, [("mace", 1, "1d6")]),
        ),
    ],
)
def test_each_game_s_way_of_writing(text, expected):
    members, problems = read(text)
    assert ([figures(member) for member in members], problems) == ([expected], [])


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("Wolf: AC 13, HD 2", "armour_class"),
        ("Wolf: AC 6[15], HD 2", "armour_class"),
        ("Wolf: AC 13, HD 2, Mv 60'", "move"),
        ("Wolf: AC 6, HD 2, Move fast", "move"),
        ("Wolves (100-900): AC 6, HD 2", "count"),
        ("Wolf: AC 6, HD 2, hp 40", "hit_points"),
        ("Wolf: AC 6, HD 6-7", "hit_dice"),
        ("Wolf: AC 6, HD 2, Atk 2 claws, bite, Dmg 1d4/1d4/1d6/1d8", "damage_dice"),
        ("Wolf: AC 6, HD 2, #AT 1, Dmg 1", "damage_dice"),
        ("Wolf: AC 6, HD 2, Atk touch (paralysis 2d4 turns)", "weapons"),
        ("Wolf: AC 6, HD 2, Atk whip (1d4)", "weapons"),
        ("Here lurk three wolves (AC 6, HD 2)", "name"),
        ("Orc: HD 2, AC as worn, Move 9", "armour_class"),
    ],
)
def test_a_doubt_names_its_field(text, field):
    assert field in [problem.path[0] for problem in read(text)[1] if problem.path]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (
            "SV D12 W13 P14 B15 S16 (NH), ML 8, XP 2,300, NA 1d4 (2d6)",
            {"saves": [12, 13, 14, 15, 16], "morale": "8", "xp": 2300}
            | {"number_appearing": "1d4 (2d6)"},
        ),
        ("Save F3, ML 7 (9 in water)", {"saves_as": "Fighting-Man 3", "morale": "7 (9 in water)"}),
        ("Save As: Magic-User: 4", {"saves_as": "Magic-User 4"}),
        ("Sv D1; XP 10 (chief 20)", {"saves_as": "dwarf 1", "xp": 10, "notes": "XP 10 (chief 20)"}),
        ("Saves: Death 6, Wands 7, Paralysis 8, Breath 9, Spells 10", {"saves": [6, 7, 8, 9, 10]}),
        ("Saves: poison 6, breath 9", {"saves": {"Death ray": 6, "Breath": 9}}),
        ("XP 175/275/450", {"notes": "XP 175/275/450"}),
        ("ML 9. It sulks.", {"morale": "9", "notes": "It sulks."}),
        ("Move 1 (fly 24)", {"move": 1, "other_moves": "flying 24"}),
    ],
)
def test_saves_morale_and_numbers_fill_their_fields(text, fields):
    [member], problems = read(f"Newt: HD 2, AC 6, {text}")
    plain = {"name": "Newt", "hit_dice": "2", "armour_class": member.who.as_typed()["armour_class"]}
    assert (member.who.as_typed(), problems) == (plain | fields, [])


@pytest.mark.parametrize("saves", ["Save T1", "Save F7-9", "SV D12 W13 P14", "Save 10/12"])
def test_saves_that_cannot_be_used_stay_in_the_notes_with_a_doubt(saves):
    [member], [problem] = read(f"Newt: HD 2, AC 6, {saves}")
    assert (member.who.saves, member.who.saves_as, member.who.notes) == ((), "", saves)
    assert problem.field == "saves"


def test_a_label_in_a_sentence_is_not_a_figure():
    [member], problems = read("Troll: HD 6+3; AC 4; Special: regains hp 3 a round")
    assert (member.who.hit_points, member.who.notes) == ((), "Special: regains hp 3 a round")
    assert len(problems) == 1


def test_alternatives_are_not_made_together():
    [member], _ = read("Wyrm: HD 4; AC 4; Atk bite (2d6) or sting (1d6)")
    in_use = from_foe(member.who, load_rules("what-price-glory").rules).in_use
    assert [line.name for line in in_use] == ["bite"]


@pytest.mark.parametrize("text", [f"{ALDO}\n\n{LURKER}", f"{LURKER}\n\n{ALDO}"])
def test_characters_and_monsters_in_one_text(here, write, text):
    write("post.txt", text)
    written = api.import_characters("post.txt", "both", strict=True).written
    assert [path.name for path in written] == ["aldo.yaml", "marsh-lurker.yaml"]
    assert api.import_characters("post.txt", "one.yaml").ok
    assert [(one.kind, one.name) for one in api.load("one.yaml")] == [
        ("character", "Aldo"),
        ("encounter", "Marsh Lurker"),
    ]


def test_a_character_with_hit_dice_is_no_monster():
    members, _ = read("Aldo, Cleric 3, HD 3, AC 5, hp 12")
    assert members == []


def test_a_character_keeps_its_mount_and_the_lines_after_a_monster():
    text = f"{ALDO}\nMule: HD 2, AC 7\nWeapons: mace\n"
    aldo, fight = load_stat_blocks(text, Path("post.txt")).items
    assert [weapon.name for weapon in aldo.character.weapons] == ["mace"]
    assert fight.encounter.members[0].who.weapons == ()
    [aldo] = load_stat_blocks(f"{ALDO}\nMounts:\nMule (HD 2, AC 7)\n", Path("post.txt")).items
    assert "Mule" in aldo.character.notes


def test_two_monsters_in_one_sentence():
    members, _ = read("Two zombies (AC 8, HD 2, hp 9) and a wight (AC 5, HD 3, hp 14).")
    assert [figures(member)[:4] for member in members] == [
        ("Zombie", 2, "2", 8),
        ("Wight", 1, "3", 5),
    ]


@pytest.mark.parametrize(
    "foes",
    [
        f'\n  - "{LURKER}"\n  - ghoul',
        "\n  - Marsh Lurker: HD 3+1; AC 6[13]; Atk 2 claws (1d4), bite (1d6); Move 9\n  - ghoul",
        "\n  - Marsh Lurker HD 3+1; AC 6; Atk 2 claws (1d4), bite (1d6); Move: 9\n  - ghoul",
        "\n  - {Marsh Lurker: HD 3+1, AC 6, Atk 2 claws (1d4), bite (1d6), Move 9}\n  - ghoul",
        " [Marsh Lurker: HD 3+1, AC 6, Atk 2 claws (1d4), bite (1d6), Move: 9, ghoul]",
        " [Marsh Lurker HD 3+1, AC 6, Atk 2 claws (1d4), bite (1d6), Move 9, Ghoul: HD 2, AC 6]",
        "\n  Marsh Lurker: HD 3+1, AC 6, Atk 2 claws (1d4), bite (1d6), MV 9\n  Ghoul: HD 2, AC 6",
        f" |\n  {LURKER}\n  Ghoul: HD 2, AC 6",
    ],
)
def test_a_line_as_an_entry_of_foes(write, foes):
    fight = load(write("f.yaml", f"system: what-price-glory\nencounter: Weir\nfoes:{foes}\n"))
    lurker, ghoul = fight.encounter.members
    assert figures(lurker) == ("Marsh Lurker", 1, "3+1", 6, 9, CLAWS)
    assert (ghoul.who.name, ghoul.who.hit_dice, fight.warnings) == ("Ghoul", "2", ())


@pytest.mark.parametrize(
    "foes", [f"\n  - {LURKER}", " [Eel: HD 3, AC 6[13]]", " [Eel: HD 3; AC: 6]"]
)
def test_a_line_that_yaml_cannot_parse_is_to_be_quoted(write, foes):
    path = write("f.yaml", f"system: what-price-glory\nencounter: Weir\nfoes:{foes}\n")
    [problem] = api.check(path).problems
    assert "in straight quotes" in problem.message


@pytest.mark.parametrize(
    "entry",
    [
        "eel: HD 2; AC 7[12]; Atk trident (1d8); Move 9",
        'eel: "Eel: HD 2; AC 7; Atk trident (1d8); Move 9; Special: slimy"',
        "eel: {HD 2, AC 7, Atk trident (1d8), Move 9}",
        "eel: [HD 2, AC 7, Atk trident (1d8), Move: 9]",
        "- Eel: HD 2, AC 7, Atk trident (1d8), Move 9",
    ],
)
def test_a_line_in_a_bestiary(write, entry):
    weapons = "weapons: {trident: {range: reach}}"
    write("r.yaml", f"extends: what-price-glory\n{weapons}\nbestiary:\n  {entry}\n")
    fight = load(write("f.yaml", "encounter: Weir\nrules: r.yaml\nfoes: [2 eels, orc]\n"))
    assert figures(fight.encounter.members[0]) == ("Eel", 2, "2", 7, 9, [("trident", 1, "1d8")])
    assert fight.warnings == ()


def test_a_line_replaces_the_whole_of_a_built_in_monster(write):
    rules = load_rules(write("r.yaml", "extends: what-price-glory\nbestiary:\n  ogre: HD 5, AC 4"))
    assert rules.rules.bestiary["ogre"].as_typed() == {"hit_dice": "5", "armour_class": 4}


def test_a_glorantha_foe_s_line(run, write):
    line = (
        "Ducks (3): Initiative 4, Melee 3 (club), Damage 3, Missile 4 (sling), Damage 2, "
        "Dodge 5, Soak 3, Willpower 2; quacks"
    )
    assert run("import - --strict", line).exit_code == 0
    typed = write("f.yaml", f"system: glorantha\nencounter: Weir\nfoes:\n  - {line}\n")
    for path in (typed, "output/duck.yaml"):
        [member] = load(path).encounter.members
        assert member.count == 3
        assert member.who.as_typed() == {
            **{"name": "Duck", "initiative": 4, "weapon": "club", "melee": 3, "damage": 3},
            **{"missile_weapon": "sling", "missile": 4, "missile_damage": 2, "dodge": 5},
            **{"soak": 3, "willpower": 2, "notes": "quacks"},
        }


LAYOUTS = [
    "{name}: HD {hd}; AC {ac}[{aac}]; Atk {attacks}; Move {move}; Save 14; Special: {remark}.",
    '{name} (AC {ac}, HD {hd}, MV {move}", #AT {names}, Dmg {damage}, ML 8) {remark}.',
    "{name}\nAC {ac} [{aac}], HD {hd}*, Att {attacks}, THAC0 17 [+2], MV {feet}, SV D12 W13 P14",
    "## {name}\n**Armor Class:** {ac}\n**Hit Dice:** {hd}\n**Move:** {feet}\n"
    "**Attacks:** {names}\n**Damage:** {damage}\n**Save As:** Fighter 3\n\nIt {remark}.",
    "{name} [AC: {ac} | HD: {hd} | MV: {feet} | ATK: {names} | DMG: {damage} | NOTES: {remark}]",
    "{name}: AC {from_eleven}, HD {hd}, #At {names}, Dam {damage}, Mv {move}, Sv F2, Ml 8",
]
REMARKS = ["hides in reeds", "has AC 2 in water", "drains 1 HD", "may move 3 more", "has hp 1 left"]


def test_the_bestiary_comes_back_from_lines():
    rules, chance = load_rules("what-price-glory").rules, random.Random(11)
    clean = total = 0
    for layout in LAYOUTS:
        for name in rules.monsters.common:
            foe = rules.bestiary[name]
            lines = from_foe(foe, rules).weapons
            own = {line.name.split()[0]: line for line in reversed(lines)}
            arms = [
                (weapon.count, weapon.name, own[weapon.name.split()[0]].damage)
                for weapon in foe.weapons
                if "d" in own[weapon.name.split()[0]].damage
            ] or [(1, "natural attack", lines[0].damage)]
            text = layout.format(
                name=name.title(),
                hd=foe.hit_dice,
                ac=foe.armour_class,
                aac=19 - foe.armour_class,
                from_eleven=20 - foe.armour_class,
                move=foe.move,
                feet=f"{foe.move * 10}' ({foe.move * 10 // 3}')",
                attacks=", ".join(f"{n} × {arm} ({dice})" for n, arm, dice in arms),
                names="/".join(f"{n} {arm}" for n, arm, _ in arms),
                damage="/".join(dice for n, _, dice in arms for _ in range(n)),
                remark=chance.choice(REMARKS),
            )
            [member], problems = read(text)
            doubted = {problem.path[0] for problem in problems if problem.path}
            got = member.who
            assert (got.name, got.hit_dice, got.hit_points) == (name.title(), foe.hit_dice, ())
            assert got.move == foe.move, text
            assert got.armour_class == foe.armour_class or "armour_class" in doubted, text
            made = [(line.name, line.attacks, line.damage) for line in from_foe(got, rules).weapons]
            same = made == [(line.name, line.attacks, line.damage) for line in lines]
            assert same or "weapons" in doubted, text
            clean, total = clean + (same and got.armour_class == foe.armour_class), total + 1
    assert clean >= 0.9 * total
