"""Values as people type them: each is read as it was meant, or a warning names its field."""

import pypdfium2
import pytest
import yaml
from glory_pages import A4, words_of
from printed import text_of
from support import load, problems_of

from sheets import api
from sheets.load.rulesets import load_rules
from sheets.render import pages

GLORY = """\
system: wpg
name: Lark
abilities: {str: 12, int: 10, wis: 9, con: 11, dex: 10, cha: 9}
"""
GLORANTHA = """\
system: glorantha
name: Harro
attributes: {str: 3, dex: 3, sta: 3, int: 2, wits: 2, per: 2, man: 2, app: 2, cha: 2}
"""


@pytest.fixture
def glory(write):
    return lambda text: write("glory.yaml", GLORY + "class: F\n" * ("class" not in text) + text)


@pytest.fixture
def glorantha(write):
    return lambda text: write("glorantha.yaml", GLORANTHA + text)


@pytest.fixture
def foe(write):
    def make(**fields):
        entry = {"name": "Beast", "hd": 2, "ac": 7} | fields
        fight = {"system": "wpg", "encounter": "Weir", "foes": [entry]}
        return write("fight.yaml", yaml.safe_dump(fight))

    return make


@pytest.fixture
def derived(write):
    """The derived values of a character that has no warning and survives being written back."""

    def derive(path):
        one = load(path)
        assert one.warnings == ()
        again = load(write("again.yaml", yaml.safe_dump(one.character.as_typed())))
        assert again.character == one.character
        return one.system.derive(one.character, one.rules)

    return derive


def shown(path):
    answer = api.show(path, strict=True)
    assert answer.problems == []
    [combatant] = answer.reports[0].data["combatants"]
    return combatant


def said(path):
    problems = problems_of(path)
    assert all(problem.warning for problem in problems)
    return [(problem.field, problem.message) for problem in problems]


@pytest.mark.parametrize(
    ("armour", "armour_class", "weight"),
    [
        ("[leather, shield (not equipped)]", 7, 400),
        ("['plate (+1, dented; in his pack)', leather (worn), shield]", 6, 1150),
        ("chain mail, unequipped, shield (+1) (on arm)", 7, 650),
        ("[{name: plate, worn: no}]", 9, 750),
    ],
)
def test_armour_that_is_not_worn_only_weighs(glory, derived, armour, armour_class, weight):
    sheet = derived(glory(f"armour: {armour}"))
    assert (sheet.armour_class.value, sheet.load.total.value) == (armour_class, weight + 80)
    assert sum("not worn" in item.notes for item in sheet.load.items) == 1


@pytest.mark.parametrize(
    ("typed", "name", "notes"),
    [
        ("sword (+1, flaming)", "sword +1", "flaming"),
        ("sword (+1)", "sword +1", ""),
        ("sword (+1/+3 vs trolls)", "sword +1", "+3 vs trolls"),
        ("sword +1, +3 vs trolls", "sword +1", "+3 vs trolls"),
        ("mace [blessed; +2] (x2)", "mace +2 ×2", "blessed"),
        ("Fen (old, sword, cursed -1)", "Fen (sword −1)", "old, cursed"),
        ("sword (+3 vs trolls)", "sword", "+3 vs trolls"),
        ("sword (+1 and +3 vs trolls)", "sword +1", "+3 vs trolls"),
        ("sword +2 when raging", "sword", "+2 when raging"),
        ("dagger 3x", "dagger ×3", ""),
        ("bow (20 arrows, range 150 ft)", "bow", "20 arrows, range 150 ft"),
    ],
)
def test_a_bracket_holds_figures_beside_remarks(glory, derived, typed, name, notes):
    line = derived(glory(f"weapons: ['{typed}']")).weapons[0]
    assert (line.name, line.notes) == (name, notes)


@pytest.mark.parametrize(
    ("weapons", "names"),
    [
        ("sword (sheathed), mace", ["mace", "sword"]),
        ("sword, flail, mace (in hand)", ["mace", "sword", "flail"]),
        ("sword (in pack)", ["fists", "sword"]),
    ],
)
def test_the_weapon_in_hand_comes_first(glory, derived, weapons, names):
    assert [line.name for line in derived(glory(f"weapons: {weapons}")).weapons] == names


def test_a_spell_takes_a_count_and_a_level_beside_a_remark(glory, derived):
    spells = "[Sleep (x2, from the tower), 'Zap (level 2, x2)']"
    rows = derived(glory(f"class: MU 4\nhp: 9\nspells: {spells}")).spells.rows
    assert [[(slot.name, slot.notes) for slot in row.slots if slot.name] for row in rows] == [
        [("Sleep", "from the tower")] * 2,
        [("Zap", "")] * 2,
    ]


@pytest.mark.parametrize(
    ("armour", "weapons", "buff"),
    [
        ("chainmail (carried)", "sword (stowed), mace", "Bladesharp (melee +2, not active)"),
        (
            "4pt hide (old; not worn)",
            "sword, on back, mace",
            "Keen (+2 to melee) (old), switched off",
        ),
    ],
)
def test_states_in_glorantha(glorantha, derived, armour, weapons, buff):
    sheet = derived(glorantha(f"armour: {armour}\nweapons: {weapons}\nbuffs: {buff}"))
    assert (sheet.pools["soak"].value, sheet.pools["melee"].value) == (3, 3)
    assert [line.name for line in sheet.weapons if line.in_hand] == ["mace"]
    assert sheet.buffs[0].effect == "Melee +2"


@pytest.mark.parametrize(
    ("system", "text", "field", "words"),
    [
        ("glory", "weapons: [sword (+1 flaming)]", "weapons[1]", "'+1 flaming' is only a note"),
        ("glory", "weapons: [bow, 'sword (+3, vs trolls)']", "weapons[2]", "'+3' is only"),
        ("glory", "weapons: [sword +1 (+2)]", "weapons[1]", "'+2' is only"),
        ("glory", "weapons: ['sword (+25, old)']", "weapons[1]", "'+25' is only"),
        ("glory", "weapons: [dagger (3)]", "weapons[1]", "`dagger x2`"),
        ("glory", "weapons: [mace (held), bow (equipped)]", "weapons[2]", "another weapon"),
        ("glory", "armour: [shield (stowed for now)]", "armour[1]", "`shield (stowed)`"),
        ("glory", "armour: [shield (broken)]", "armour[1]", "`shield (stowed)`"),
        ("glory", "armour: [leather (AC 6)]", "armour[1]", "leather gives 7"),
        ("glory", "class: MU\nspells: [Sleep (not prepared)]", "spells[1]", "'not prepared'"),
        ("glory", "weapons: [mace (+1 relic of the old kings)]", "weapons[1]", "only a note"),
        ("glorantha", "buffs: [{name: Ward (off), soak: 2}]", "buffs[1]", "'off' is only"),
        ("glory", "ac: 16", "armour_class", "write 3"),
        ("glory", "move: 6/18", "move", "only 6 is used"),
        ("glorantha", "weapons: [sword (1d8)]", "weapons[1]", "'1d8' is only"),
        ("glorantha", "weapons: [sword (2; old)]", "weapons[1]", "'2' is only"),
        ("glorantha", "weapons: [sling +1 (+2)]", "weapons[1]", "'+2' is only"),
        ("glorantha", "weapons:\n- sword +1, dagger\n- club", "weapons[1]", "by itself"),
        ("glorantha", "armour: 3pt hide (4pt)", "armour", "'4pt' is only"),
        ("glorantha", "buffs: [Keen (mellee +2)]", "buffs[1]", "`melee: +2`"),
        ("glorantha", "buffs: [Keen (melee +2, inactive today)]", "buffs[1]", "one state"),
        ("glorantha", "spells: Bladesharp 2 (active)", "spirit_magic.Bladesharp", "`buffs`"),
        ("glorantha", "abilities: Melee 4 Riding", "abilities.Melee 4 Riding", "commas"),
        ("glorantha", "abilities: Melee - axe 4", "abilities.Melee - axe", "the pools"),
    ],
)
def test_what_is_not_used_gets_a_warning(request, system, text, field, words):
    [(named, message)] = said(request.getfixturevalue(system)(text))
    assert (named, words in message) == (field, True)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [("sword (plus 1)", "sword +1"), ("mace (minus 2)", "mace -2"), ("daggers (3)", "dagger x3")],
)
def test_a_plus_in_words_and_a_plurals_count(glory, typed, plain):
    one, other = (api.load(glory(f"weapons: [{text}]"))[0] for text in (typed, plain))
    assert (one.character, one.warnings) == (other.character, ())


def test_a_second_piece_is_never_a_remark(glory):
    [problem] = problems_of(glory("armour:\n- helmet\n- plate +1, shield"))
    assert (problem.warning, "a line of its own" in problem.message) == (False, True)


def test_plain_remarks_draw_no_warning(glory, glorantha):
    glory_gear = "gear: [rope (50 ft), shield (in pack), 'scroll (Shield, Sleep)', ring]"
    assert not said(
        glory(f"armour: chain (AC 5), shield (-1 AC)\nweapons: [pike (15' long)]\n{glory_gear}")
    )
    buff = "{name: Keen, melee: 2, notes: +2 to melee}"
    assert not said(glorantha(f"equipment: [arrows (20), sword (3 notches)]\nbuffs: [{buff}]"))


@pytest.mark.parametrize(
    ("abilities", "note"),
    [
        ("Melee 4 Dodge 2", ""),
        ("Melee (sword) 4, Dodge 2", "sword"),
        ("dodge oo / Boating 1 / Melee 4 (axe)", "axe"),
        ("'Skills: Melee 4 Talents: Dodge 2'", ""),
        ("{Melee (spear): 4, Dodge: 2}", "spear"),
    ],
)
def test_lists_with_no_commas_and_specialities(glorantha, derived, abilities, note):
    sheet = derived(glorantha(f"abilities: {abilities}"))
    assert (sheet.pools["melee"].value, sheet.pools["dodge"].value) == (7, 5)
    lines = [line for group in sheet.abilities for line in group.traits]
    assert [line.notes for line in lines if line.name == "Melee"] == [note]


def test_names_that_hold_numbers_or_repeat_a_trait_stay_whole(glorantha):
    abilities = "Lore of the 7 Mothers 2, Crafts (smith) 3, Crafts (pots) 1"
    one = load(glorantha(f"abilities: {abilities}\nrunes: Air 3 Death 2"))
    assert list(one.character.abilities) == [a[:-2] for a in abilities.split(", ")]
    assert {name: rune.rating for name, rune in one.character.runes.items()} == {
        "Air": 3,
        "Death": 2,
    }
    assert one.warnings == ()


@pytest.mark.parametrize(
    ("text", "field", "notes"),
    [
        ("essence: 2 (a note)", "essence", "Essence 2 (a note)."),
        ("WP: oo (shaken)\nnotes: Owes a cow.", "willpower", "Owes a cow.\nWillpower oo (shaken)."),
    ],
)
def test_a_rating_may_carry_a_note(glorantha, text, field, notes):
    character = load(glorantha(text)).character
    assert (getattr(character, field), character.notes) == (2, notes)


@pytest.mark.parametrize(
    ("text", "boxes"),
    [
        ("weapons: ['{}bow (20 arrows)']", [20]),
        ("weapons: ['{}javelin (x3, stowed)']\ngear: ['torches (6, in pack)']", [3, 6]),
    ],
)
def test_supplies_get_the_same_boxes_in_both_systems(glory, glorantha, derived, text, boxes):
    for path in (glory(text.format("")), glorantha(text.format("3pt "))):
        assert [supply.boxes for supply in derived(path).supplies] == boxes


@pytest.mark.parametrize(
    ("key", "typed", "read"),
    [
        ("ac", "6[13]", {"armour_class": 6}),
        ("ac", "17 (2)", {"armour_class": 2}),
        ("ac", "[15]", {"armour_class": 4}),
        ("ac", "5 (chain mail)", {"armour_class": 5, "notes": "Armour class 5 (chain mail)."}),
        ("hd", "2*", {"hit_dice": "2"}),
        ("hd", "3+1**", {"hit_dice": "3+1"}),
        ("hd", "½*", {"hit_dice": "1/2"}),
        ("hd", "4d8+1 (19 hp)", {"hit_dice": "4+1", "hit_points": (19,)}),
        ("move", "120' (40')", {"move": 12, "other_moves": ""}),
        ("move", "60 ft", {"move": 6}),
        ("move", '12"', {"move": 12}),
        ("move", "6/18", {"move": 6, "other_moves": "flying 18"}),
        ("move", "90' (30') / 180' (60') swimming", {"move": 9, "other_moves": "swimming 18"}),
        ("damage", "1d6 + poison", {"damage_dice": "1d6", "notes": "Damage 1d6 + poison."}),
    ],
)
def test_a_foes_figures_as_modules_print_them(foe, key, typed, read):
    fight = load(foe(**{key: typed}))
    [member] = fight.encounter.members
    assert ({field: getattr(member.who, field) for field in read}, fight.warnings) == (read, ())


@pytest.mark.parametrize(
    ("fields", "weapons"),
    [
        ({"weapons": ["bite (2d6 + poison)"]}, [("bite", "2d6", "poison")]),
        ({"weapons": "sword (1d8 or by weapon)"}, [("sword", "1d8", "by weapon")]),
        ({"weapons": "sting (paralysis; 1-4; x2)"}, [("sting ×2", "1d4", "paralysis")]),
        ({"attacks": "sword (1d8) or mace (1d4)"}, [("sword", "1d8", ""), ("mace", "1d4", "")]),
        ({"attacks": "2 claws 1d4 and bite 1d6"}, [("claw ×2", "1d4", ""), ("bite", "1d6", "")]),
        (
            {"attacks": "claw/claw/bite", "damage": "1-3/1-3/2-12"},
            [("claw ×2", "1d3", ""), ("bite", "2d6", "")],
        ),
        (
            {"attacks": "bite (1d8) or tail (1d4)"},
            [("bite", "1d8", ""), ("tail", "1d4", "in place of the others")],
        ),
    ],
)
def test_a_foes_attacks_as_modules_print_them(foe, fields, weapons):
    lines = shown(foe(**fields))["weapons"]
    assert [(line["name"], line["damage"], line["notes"]) for line in lines] == weapons


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"ac": 15}, "armour_class", "if it is an ascending class, write 4"),
        ({"ac": "6[16]"}, "armour_class", "is 13 and not 16"),
        ({"move": 90}, "move", "if it is feet, write 9"),
        ({"move": "40'"}, "move", "taken as Move 4"),
        ({"weapons": ["bite (2d6 fire)"]}, "weapons[1]", "'2d6 fire' is only a note"),
    ],
)
def test_a_foes_doubtful_figures(foe, fields, field, words):
    [(named, message)] = said(foe(**fields))
    assert (named, words in message) == (f"foes[1].{field}", True)


@pytest.mark.parametrize(("sequence", "in_a_fight"), [("yes", "flying 35 ft"), ("no", "flying 18")])
def test_a_flying_move_is_printed_wherever_move_is(write, sequence, in_a_fight):
    harpy = "harpy: {hd: 2, ac: 7, move: 6/18, weapons: [bite (1d6, poison)]}"
    rules = f"extends: wpg\npackets: {{sequence: {sequence}}}\nbestiary:\n  {harpy}"
    rules = write("rules.yaml", rules)
    fight = write("fight.yaml", "encounter: Crag\nrules: rules.yaml\nfoes: [harpy]")
    assert shown(fight)["other_moves"] == "flying 18"
    assert in_a_fight in text_of(api.fight(fight, api.InMemory()).content)
    assert "flying 18" in text_of(api.cards(fight, api.InMemory()).content)
    assert "flying 18" in words_of(pages.reference(load_rules(rules), "summary", A4))


@pytest.mark.parametrize(
    ("text", "vit", "fhp", "words"),
    [
        ("hp: 4", 4, 0, "below Vitality"),
        ("class: Cleric 2\nhp: 5\nvit: 6", 5, 0, "below Vitality"),
        ("hp: 9", 7, 2, "above Vitality"),
    ],
)
def test_a_total_that_does_not_fit_vitality(glory, text, vit, fhp, words):
    one = load(glory(text))
    sheet = one.system.derive(one.character, one.rules)
    assert (sheet.vit.value, sheet.fhp.value) == (vit, fhp)
    assert [(w.field, words in w.message) for w in one.warnings] == [("hit_points", True)]


def test_a_pasted_total_below_vitality_is_imported(write, tmp_path):
    text = "Wick Fallow\nFighter 1, HP 4, AC 9, STR 12 INT 10 WIS 9 CON 11 DEX 10 CHA 9\n"
    result = api.import_characters(write("wick.txt", text), output=tmp_path / "out")
    assert [(p.warning, "below Vitality" in p.message) for p in result.problems] == [(True, True)]
    one = load(result.written[0])
    assert one.system.derive(one.character, one.rules).vit.value == 4


def test_a_roster_gets_one_warning_for_all_its_low_totals(write):
    rows = [f"N{n},Fighter,{hp},9,9,9,9,9,9" for n, hp in enumerate((3, 4, 5, 7, 1))]
    roster = write("roster.csv", "\n".join(["Name,Class,HP,STR,INT,WIS,CON,DEX,CHA", *rows]))
    answer = api.show(roster, system="wpg")
    [warning] = answer.problems
    assert warning.warning
    assert warning.message.startswith("for 4 characters (rows 2–4, 6), the total is below")
    assert len(answer.reports) == 5
    strict = api.show(roster, system="wpg", strict=True)
    assert ([p.warning for p in strict.problems], len(strict.reports)) == ([False], 1)


@pytest.mark.parametrize(
    "text",
    [
        "extends: glorantha\nabilities: {Myth: null}",
        "extends: glorantha\narmour: {cuibolli: null}\nweapons: {knife: null}",
        "extends: wpg\ndamage: {monster_most_dice: 1}",
    ],
)
def test_no_warning_points_into_the_built_in_rules(write, text):
    assert problems_of(write("rules.yaml", text)) == []


def test_no_error_points_into_the_built_in_rules(write):
    path = write("rules.yaml", "extends: wpg\nweapons: {sword: null}")
    assert {problem.place.file for problem in problems_of(path)} == {str(path)}


@pytest.mark.parametrize(
    ("monster", "field"),
    [("ac: 2, weapons: [bite 4d8]", "weapons[1]"), ("ac: 17", "armour_class")],
)
def test_a_bestiarys_doubts_are_reported_at_the_ruleset(write, monster, field):
    rules = write("rules.yaml", f"extends: wpg\nbestiary:\n  dragon: {{hd: 10, {monster}}}")
    fight = "encounter: Lair\nrules: rules.yaml\nfoes: [dragon, {monster: dragon, move: 90}]"
    fight = write("fight.yaml", fight)
    own = (str(rules), 3, f"bestiary.dragon.{field}")
    assert [(p.place.file, p.line, p.field) for p in problems_of(rules)] == [own]
    assert [(p.place.file, p.line, p.field) for p in problems_of(fight)] == [
        own,
        (str(fight), 3, "foes[2].move"),
    ]


@pytest.mark.parametrize(
    ("system", "hero", "monster"),
    [("wpg", GLORY + "class: F\n", "orc"), ("glorantha", GLORANTHA, "wolf")],
)
def test_house_rules_keep_their_lines(write, tmp_path, system, hero, monster):
    lines = ["1-2 Double damage", "3 Disarm", "4-6 Knock down"]
    rules = {"extends": system, "house_rules": ["\n".join(["Critical hits", *lines]), "Be kind."]}
    write("rules.yaml", yaml.safe_dump(rules))
    hero = write("hero.yaml", f"{hero}rules: rules.yaml")
    fight = write("fight.yaml", f"encounter: Ford\nparty: [hero.yaml]\nfoes: [{monster}]")
    for result in (api.character(hero, output=tmp_path), api.fight(fight, output=tmp_path)):
        pages = pypdfium2.PdfDocument(result.written[0])
        text = "\n".join(page.get_textpage().get_text_range() for page in pages)
        printed = [line.strip() for line in text.splitlines()]
        assert [line for line in lines if line not in printed] == []
