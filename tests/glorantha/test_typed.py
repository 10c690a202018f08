import pytest
from support import CASES, ROOT, load, problems_of

from sheets.load.yaml.write import to_yaml
from sheets.systems.glorantha import SYSTEM

AS_TYPED = """\
System: WOD:Glorantha
Name: Harmast Oak-Arm
Cult: Humakt
Physical: {STR: ooo, Dex: ●●●○○, Stamina: "3"}
Mental: Intelligence 2, Wits 2,Perception 3
Manipulation: 1
Social: [Appearance 2, {Cha: 2}]
Talents: {Alertness: 3, Dodge: 2, Brawl: 2, Empathy: }
Skills: Melee ooooo; Archery (2)
Knowledge’s: {Divine-Lore: 1}
Essence: oo
Quintessence: 6
WP: 5
Runes: Death 3, Truth 2
Spirit Magic: Bladesharp 2
Equipment: Sword, 2 pt. Sling, Chain Mail Armor, hoplite shield
Buffs: {Bladesharp: {Melee: +2, Dmg: 2, Active: no}}
"""


def derived_of(path):
    one = load(path)
    return SYSTEM.derive(one.character, one.rules)


def test_a_loosely_typed_file_gives_the_clean_files_result(write):
    path = write("typed.yaml", AS_TYPED)
    assert problems_of(path) == []
    assert derived_of(path) == derived_of(CASES / "harmast.yaml")


@pytest.mark.parametrize(
    ("typed", "name", "kind", "damage"),
    [
        ("2pt sling", "sling", "missile", 5),
        ("Sling 2pt", "sling", "missile", 5),
        ("sling (2)", "sling", "missile", 5),
        ("sling ●●", "sling", "missile", 5),
        ("{sling: 2}", "sling", "missile", 5),
        ("3-point composite bow", "composite bow", "missile", 6),
        ("1pt throwing knives", "throwing knives", "missile", 4),
        ("hatchet (thrown)", "hatchet", "missile", 5),
        ("{name: javelin, rating: 2, missile: no}", "javelin", "melee", 5),
        ("2pt elbow spike", "elbow spike", "melee", 5),
        ("2pt claws", "claws", "brawl", 5),
        ("Sword+1", "sword +1", "melee", 7),
        ("+2 Battle-Axe", "battle axe +2", "melee", 9),
        ("sword -1", "sword −1", "melee", 5),
        ("4pt club +1", "club +1", "melee", 8),
        ("{name: sword +1, notes: old}", "sword +1", "melee", 7),
        ("{name: Biter, type: Greatsword}", "Biter", "melee", 8),
        ("{name: sword, rating: 1}", "sword", "melee", 4),
        ("Dagger", "dagger", "melee", 4),
    ],
)
def test_weapons_as_typed(harmast, typed, name, kind, damage):
    line = harmast(f"weapons:\n  - {typed}").weapons[0]
    assert (line.name, line.kind, line.damage.value) == (name, kind, damage)


@pytest.mark.parametrize(
    ("changes", "soak", "dodge"),
    [
        ("armour: 3\nshield: none", 6, 5),
        ("armour: [Leather Armor]\nshield: no", 4, 5),
        ("armour: chainmail +1\nshield: tower", 11, 2),
        ("armour: {rating: 4}\nshield: 2pt shield", 9, 3),
        ("shield: hoplite (stowed)", 7, 4),
    ],
)
def test_protection_as_typed(harmast, changes, soak, dodge):
    pools = harmast(changes).pools
    assert (pools["soak"].value, pools["dodge"].value) == (soak, dodge)


def test_equipment_that_cannot_be_placed_is_printed_and_reported(harmast, harmast_file):
    changes = "equipment: 2pt leather, flail, rope, knife\ngear: 3pt crystal\nmoney: {lunars: 3}"
    derived = harmast(changes)
    assert derived.gear == ("2pt leather", "flail", "rope", "3pt crystal")
    assert [line.name for line in derived.weapons] == ["sword", "sling", "knife", "bare hands"]
    assert derived.money == "3 lunars"
    warnings = problems_of(harmast_file(changes))
    assert [(w.warning, w.message.split("'")[1]) for w in warnings] == [
        *((True, "2pt leather"), (True, "flail"))
    ]


@pytest.mark.parametrize(
    ("changes", "field", "said"),
    [
        ("abilities: {Mele: 3}", "abilities.Mele", "did you mean 'Melee'?"),
        ("attributes: {strength: 3}", "attributes", "no rating for Dexterity, Stamina"),
        ("buffs: Keenness 2", "buffs", "adds no dice"),
        ("weapons: [sword (in hand), mace (in hand)]", "weapons[2]", "another weapon is in hand"),
        ("weapons: [sword 1d8]", "weapons[1]", "'1d8' is only a note"),
    ],
)
def test_warnings(harmast_file, changes, field, said):
    [problem] = problems_of(harmast_file(changes))
    assert (problem.warning, problem.field, problem.place.line) == (True, field, 1)
    assert said in problem.message


def test_every_error_comes_at_once_with_its_line(write):
    text = """\
system: glorantha
name: Faulty
Physical:
  strenght: 3
  dexterity: 11
Skills:
  melee: lots
  stamina: 2
  ride: 1
  riding: 2
Weapon:
  - swrod
  - flail
armor: [leather, chainmail]
runes: {death: three}
buffs: [{name: Keen, mellee: 2}]
wilpower: 3
"""
    expected = {
        4: "did you mean 'strength'?",
        5: "0 to 10",
        7: "expected a whole number",
        8: "move it to `attributes`",
        10: "repeats 'ride'",
        12: "did you mean 'sword'?",
        13: "write '2pt flail'",
        14: "only one armour",
        15: "expected a whole number",
        16: "did you mean 'melee'?",
        17: "did you mean 'willpower'?",
    }
    problems = problems_of(write("faulty.yaml", text))
    assert [problem.place.line for problem in problems] == list(expected)
    for problem in problems:
        assert expected[problem.place.line] in problem.message


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ("buffs: {name: Keen, damage: 1, weapon: swrd}", "did you mean 'sword'?"),
        ("weapons: {name: Biter, type: swrd}", "did you mean 'sword'?"),
        ("abilities: {skills: 3}", "has no name"),
        ("abilities: Skills", "is a group"),
        ("'': knife", "needs a plain name"),
        ("weapons: [" + "knife, " * 101 + "]", "over the limit of 100"),
    ],
)
def test_errors(harmast_file, changes, said):
    [problem] = problems_of(harmast_file(changes))
    assert not problem.warning
    assert said in problem.message


AWKWARD = """\
abilities: {languages: 2, Juggling: , Skills: {sailing: 2 (reeds)}, 'Languages ': {Trade: 1}}
spirit_magic: {ward: {cost: 2}, heal: , glow: {notes: '3'}, Hex 2: {rating: 1, notes: a (b)}}
weapons: [{name: 'Axe, Old', rating: 2}, {name: Mark 2, rating: 1}, 'mace (in hand, bent)']
armour: {name: iron, rating: 6, worn: false}
buffs: ['Might (Strength +2, +1 soak, off, glows)']
equipment: [rope, bow]
"""


@pytest.mark.parametrize(
    "source", [AWKWARD, "", *sorted((ROOT / "data/glorantha/examples").glob("*.yaml"))]
)
def test_as_typed_round_trips(source, harmast_file, write):
    character = load(harmast_file(source) if isinstance(source, str) else source).character
    assert load(write("again.yaml", to_yaml([character.as_typed()]))).character == character


def test_as_typed_uses_short_forms(write):
    typed = load(write("typed.yaml", AS_TYPED)).character.as_typed()
    assert (typed["weapons"], typed["armour"]) == (["sword", "2pt sling"], "chainmail")
    assert (typed["attributes"]["dexterity"], typed["runes"]["Death"]) == (3, 3)


@pytest.mark.parametrize(
    "path",
    sorted(p for p in (ROOT / "data/glorantha").rglob("*.yaml") if p.parent.name != "rules"),
    ids=lambda path: path.stem,
)
def test_shipped_files_have_no_problems(path, write):
    if path.parent.name == "starters":
        path = write(path.name, path.read_bytes())
    assert problems_of(path) == []
