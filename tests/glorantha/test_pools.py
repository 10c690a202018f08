import json

import pytest
from support import CASES, ROOT, load

from sheets.systems.glorantha import SYSTEM

EXAMPLES = sorted((ROOT / "data/glorantha/examples").glob("*.yaml"))
ACTIVE = "buffs: [{name: Bladesharp, melee: 2, damage: 2}]"
GREAT_AXE = "weapons: [great axe, knife, 2pt sling]\narmour:\nshield:"


def values(pools):
    return {key: pool.value for key, pool in pools.items()}


def advice(derived):
    return {entry.heading: entry for entry in derived.rules_for_you}


def test_the_worked_case():
    one = load(CASES / "harmast.yaml")
    derived = SYSTEM.derive(one.character, one.rules)
    assert one.warnings == ()
    assert values(derived.totals()) == {
        **{"initiative": 5, "brawl": 5, "melee": 8, "parry": 8},
        **{"missile": 2, "dodge": 2, "damage": 6, "soak": 10},
    }
    for key in ("missile", "dodge"):
        assert [term.value for term in derived.totals()[key].terms] == [3, 2, -1, -2]
    assert derived.pools["soak"].working == "Stamina 3 + chainmail 4 + hoplite shield 3"
    assert derived.pools["melee"].split == "4 + 4"
    [buff] = derived.buffs
    assert (buff.active, buff.gives) == (False, "Melee and Parry 10, or 6 + 6; sword damage 8")
    assert json.loads(json.dumps(derived.details().data))["splits"]["melee"] == [[4, 4]]


def test_the_climbing_example_is_ten_dice(harmast):
    derived = harmast(
        "abilities: {athletics: 7}\narmour:\nshield:", "pools: {dodge: {ability: Athletics}}"
    )
    assert derived.pools["dodge"].value == 10


def test_an_active_buff_is_added_whole_to_each_part(harmast):
    derived = harmast(ACTIVE)
    assert derived.pools["melee"].with_splits == "10, or 6 + 6"
    assert [line.damage.value for line in derived.weapons] == [8, 5, 3]
    assert derived.buffs[0].without == "Melee and Parry 8, or 4 + 4; sword damage 6"


def test_a_buff_may_name_a_trait_or_a_weapon(harmast):
    strong = harmast("buffs: [{name: Might, str: 2}]").pools
    assert (strong["melee"].split, strong["damage"].value, strong["dodge"].value) == ("6 + 6", 8, 2)
    keen = harmast(
        "weapons: [sword, mace]\nbuffs: [{name: Keen, melee: 1, damage: 3, weapon: Mace}]"
    )
    assert [(w.attack.value, w.damage.value) for w in keen.weapons[:2]] == [(8, 6), (9, 9)]
    assert keen.buffs[0].gives == "Melee and Parry 9, or 5 + 5; mace damage 9"


@pytest.mark.parametrize(
    ("skill", "split"), [(3, ""), (4, "4 + 3"), (7, "5 + 5"), (8, "6 + 5 or 4 + 4 + 3")]
)
def test_splits_by_skill(harmast, skill, split):
    pools = harmast(f"abilities: {{melee: {skill}, dodge: {skill}}}").pools
    assert (pools["melee"].split, pools["parry"].split, pools["dodge"].split) == (split, split, "")


@pytest.mark.parametrize(
    ("field", "rating", "penalty", "names"),
    [
        ("weapons", 1, 0, "knife, club"),
        ("weapons", 2, 0, "gladius, hatchet, kopis, short spear"),
        ("weapons", 3, 0, "scimitar, sword, mace, long spear"),
        ("weapons", 4, 1, "pike, bastard sword, battle axe, 4pt club"),
        ("weapons", 5, 2, "great sword, great axe, pole axe, great maul"),
        ("armour", 1, 0, "leather, linen padding, light furs"),
        ("armour", 2, 0, "heavy leather, studded leather, heavy furs, 2pt chainmail"),
        ("armour", 3, 0, "light scale, cuibolli, cuir bouilli, patchwork, ring mail, 3pt armour"),
        ("armour", 4, 1, "heavy scale, chainmail, partial plate"),
        ("armour", 5, 2, "hoplite plate, hoplite, reinforced chain, heavy splint mail"),
        ("armour", 7, 2, "7pt iron"),
        ("shield", 1, 0, "buckler, moon shield"),
        ("shield", 2, 1, "heater, target shield"),
        ("shield", 3, 2, "hoplite, tower shield"),
    ],
)
def test_the_equipment_table(harmast, field, rating, penalty, names):
    for name in names.split(", "):
        fields = {"weapons": "", "armour": "", "shield": ""} | {field: name}
        pools = harmast("\n".join(f"{key}: {value}" for key, value in fields.items())).pools
        assert pools["damage" if field == "weapons" else "soak"].value == 3 + rating
        assert (pools["dodge"].value, pools["melee"].value) == (5 - penalty, 8)


def test_each_weapon_has_its_own_dodge(harmast):
    derived = harmast(GREAT_AXE)
    assert [(w.name, w.attack.value, w.dodge.value, w.in_hand) for w in derived.weapons] == [
        ("great axe", 8, 3, True),
        ("knife", 8, 5, False),
        ("sling", 5, 5, False),
        ("bare hands", 5, 5, False),
    ]
    assert (derived.pools["dodge"].value, derived.pools["missile"].value) == (3, 5)
    chosen = harmast("weapons: [great axe, knife (in hand)]").pools
    assert (chosen["damage"].value, chosen["dodge"].value) == (4, 2)


def test_wounds_reduce_every_pool_but_soak(harmast):
    track = harmast(f"{ACTIVE}\nextra_bruised: 1").health
    assert [f"{level.name} {level.mark}" for level in track] == [
        *("Bruised 0", "Bruised 0", "Hurt −1", "Injured −1", "Wounded −2", "Mauled −2"),
        *("Crippled −5", "Incapacitated out"),
    ]
    hurt, crippled = track[2], track[6]
    assert hurt.pools["melee"].with_splits == "9, or 6 + 5"
    assert (hurt.weapons[0].damage.value, hurt.weapons[1].attack.value) == (7, 1)
    assert (crippled.pools["dodge"].value, crippled.pools["soak"].value) == (0, 10)
    assert crippled.pools["dodge"].working.endswith("− Crippled 5, at least 0")
    assert track[-1].pools == {}


@pytest.mark.parametrize(
    ("changes", "switch", "read", "usual", "switched"),
    [
        ("", "equipment: {penalties_add: false}", "dodge", "2", "3"),
        ("", "equipment: {penalty_takes: difficulty}", "dodge", "2", "5"),
        ("", "equipment: {hinders: [Dex, Strength]}", "melee", "8, or 4 + 4", "5, or 3 + 2"),
        ("", "pools: {melee: {attribute: Dexterity}}", "melee", "8, or 4 + 4", "5, or 3 + 2"),
        ("", "tests: {smallest_pool: 3}", "dodge", "2", "3"),
        ("weapons:", "equipment: {bare_hands: 1}", "damage", "3", "4"),
        ("abilities:", "traits: {unlisted_ability: 1}", "initiative", "2", "3"),
        ("weapons: [knife, pike]", "equipment: {stowed_weapons_hinder: yes}", "dodge", "2", "1"),
        (GREAT_AXE, "equipment: {melee_weapon_hinders_missiles: true}", "missile", "5", "3"),
        ("weapons: 4pt bow", "equipment: {missile_weapons_hinder: false}", "missile", "1", "2"),
        ("weapons: sword +1", "equipment: {weapon_plus: attack}", "damage", "7", "6"),
        (
            "weapons: mace +1",
            "equipment: {weapon_plus: both}",
            "melee",
            "8, or 4 + 4",
            "9, or 5 + 5",
        ),
        ("abilities: {dodge: 4}", "pools: {dodge: {splits: true}}", "dodge", "4", "4, or 2 + 2"),
        (
            "abilities: {archery: 8}",
            "splitting: {penalties_once: false, skill_needed: {3: null}}",
            "missile",
            "8, or 4 + 4 or 3 + 3 + 2",
            "8, or 3 + 2",
        ),
        (ACTIVE, "buffs: {melee_helps_parry: false}", "parry", "10, or 6 + 6", "8, or 4 + 4"),
        (f"{ACTIVE}\nweapons: 2pt bow", "buffs: {damage_follows_attack: no}", "damage", "5", "7"),
        ("weapons: pike", "weapons: {pike: {rating: 4, penalty: 0}}", "dodge", "1", "2"),
    ],
)
def test_each_ruling_has_a_switch(harmast, changes, switch, read, usual, switched):
    assert harmast(changes).pools[read].with_splits == usual
    assert harmast(changes, switch).pools[read].with_splits == switched


def test_a_penalty_to_difficulty_is_said_wherever_the_pool_is(harmast):
    derived = harmast(rules="equipment: {penalty_takes: difficulty}")
    assert derived.pools["dodge"].working == "Dexterity 3 + Dodge 2, difficulty +3"
    assert "Missile difficulty +3" in derived.weapons[1].notes
    assert "difficulty +3" in advice(derived)["Heavy gear"].text


def test_a_new_health_level_takes_its_place_by_penalty(harmast):
    derived = harmast(rules="health: {levels: {Reeling: 3, Injured: null}}")
    assert [step.label for step in derived.health_steps] == [
        *("Bruised", "Hurt", "Wounded, Mauled", "Reeling", "Crippled", "Incapacitated")
    ]


def test_a_home_made_weapon_works_as_a_built_in_one(harmast):
    derived = harmast(
        "weapons: Fire Caster", "weapons: {fire caster: {rating: 4, missile: yes, aggravated: yes}}"
    )
    line = derived.weapons[0]
    assert (line.kind, line.attack.value, line.damage.value, line.notes) == (
        "missile",
        1,
        7,
        "aggravated",
    )


def test_traits_come_in_the_authors_order_with_the_characters_own(harmast):
    derived = harmast("abilities: {Juggling: 1, skills: {sailing: 6 (reed boats), melee: 2}}")
    groups = {group.name: group.traits for group in derived.abilities}
    assert [(name, len(traits)) for name, traits in groups.items()] == [
        *(("Talents", 10), ("Skills", 11), ("Knowledges", 8), ("Other", 1))
    ]
    assert str(groups["Talents"][0]) == "Alertness 0"
    own = groups["Skills"][-1]
    assert (own.name, own.rating, own.dots, own.notes) == ("Sailing", 6, 6, "reed boats")
    assert [group.name for group in derived.attributes] == ["Physical", "Mental", "Social"]
    assert [str(virtue) for virtue in derived.virtues] == ["Courage", "Self Control", "Conscience"]


def test_magic_has_costs(harmast):
    changes = "spirit_magic: {heal: null, ward: {rating: 2, cost: 3}}\nrune_magic: Flight 2"
    derived = harmast(changes)
    assert [(s.rating, s.cost) for s in derived.spirit_magic] == [(None, 1), (2, 3)]
    assert derived.rune_magic[0].cost is None
    assert harmast(changes, "magic: {rune_cost: 2}").rune_magic[0].cost == 2


def test_rules_for_you_suit_the_character_and_mark_house_rules(harmast):
    usual = advice(harmast())
    assert usual["Splitting"].text.startswith("Before anyone declares, split your attack")
    assert (usual["Being hit"].origin, usual["Wounds"].origin) == ("source", "ruling")
    changed = advice(harmast(rules="round: {aggravated_at: 4}"))
    assert [heading for heading, entry in changed.items() if entry.origin == "house"] == [
        "Being hit"
    ]
    assert "Losing 4 or more" in changed["Being hit"].text
    plain = advice(harmast("abilities:\nspirit_magic:\narmour:\nshield:\nweapons:"))
    assert usual.keys() - plain.keys() == {"Heavy gear", "Magic", "Splitting"}
    assert "split" not in plain["Declaring"].text
    assert "Parry" not in plain["Defending"].text


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_rules_for_you_are_short(path):
    one = load(path)
    entries = SYSTEM.derive(one.character, one.rules).rules_for_you
    assert 150 < sum(len(f"{heading} {text}".split()) for heading, text, _ in entries) <= 330


def test_the_blank_sheet_follows_the_ruleset(house):
    blank = SYSTEM.blank(load(house("pools: {melee: {attribute: dex}}")).rules)
    assert blank.pools["melee"].working == "Dexterity + Melee − gear penalty"
    assert blank.pools["soak"].working == "Stamina + armour + shield"
    assert {trait.rating for group in blank.abilities for trait in group.traits} == {None}
    assert len(blank.health) == 7
