"""Wounds, rune points, things carried or not, and all that adds dice."""

import pytest
from support import CASES, load, problems_of

from sheets.load.yaml.write import to_yaml
from sheets.systems.glorantha import SYSTEM

HARMAST = CASES / "campaign" / "harmast.yaml"
ITEMS = """\
items:
  Warding torc: {soak: 1, per_plus: true, also: [torc of warding]}
  Heron sandals: {dodge: 1, Dexterity: 1}
  Woad: {soak: 2, active: false}
  Biter: {melee: 2, initiative: 1}
"""


def shown(one):
    derived = one.system.derive(one.character, one.rules)
    return {key: total.value for key, total in derived.totals().items()} | derived.details().data


def test_harmast_some_months_on():
    one = load(HARMAST)
    values = shown(one)
    assert (values["wound_penalty"], values["melee"], values["rune_points"]) == (-1, 8, 5)
    assert (values["xp"], values["wounds"]) == (30, {"normal": 2, "aggravated": 1})
    # He knows Bladesharp and types its buff too.
    assert [(buff["name"], buff["pools"]["Melee"]) for buff in values["buffs"]] == [
        ("Bladesharp", 10)
    ]
    assert one.warnings == ()


@pytest.mark.parametrize(
    ("changes", "penalty", "level", "melee_now"),
    [
        ("wounds: 1", 0, "Bruised", 8),
        ("wounds: 3 normal, 1 aggravated", -2, "Wounded", 6),
        ("wounds: 3 (1 aggravated)", -1, "Injured", 7),
        ("wounds: {aggravated: 6}", -5, "Crippled", 3),
        ("wounds: 3\nextra_bruised: 2", 0, "Bruised", 8),
        ("wounds: 7", -5, "Incapacitated", None),
    ],
)
def test_wounds_give_a_penalty_and_leave_the_pools(harmast, changes, penalty, level, melee_now):
    derived = harmast(changes)
    assert (derived.wound_penalty.value, derived.pools["melee"].value) == (penalty, 8)
    now = derived.wounded.pools.get("melee")
    assert (derived.wounded.name, now and now.value) == (level, melee_now)


def test_aggravated_wounds_are_marked_first(harmast):
    marks = [level.wound for level in harmast("wounds: {normal: 1, agg: 2}").health]
    assert marks == ["aggravated", "aggravated", "normal", "", "", "", ""]


@pytest.mark.parametrize(
    ("changes", "rules", "points"),
    [
        ("runes: Air 3, Death 5, Truth 2, Movement 3", "", 7),  # the author's example
        ("cult: Initiate of Humakt\nrunes: {Air: 2}", "", 0),
        ("cult: Orlanth", "", None),
        ("cult: Yelm\nrunes: {Sky: 4, Death: 1}", "cults: {Yelm: {runes: 'Fire, Death'}}", 5),
    ],
)
def test_rune_points(harmast, changes, rules, points):
    total = harmast(changes, rules).rune_points
    assert (total and total.value) == points


@pytest.mark.parametrize("typed", ["quintessence: 4/6", "quintessence_spent: 2"])
def test_without_wounds(harmast_file, typed):
    extra = "wounds: 2\nconditions: cursed\ncompanions: [{monster: wolf, wounds: 1}]"
    character = load(harmast_file(f"{typed}\n{extra}")).character
    assert (character.quintessence, character.quintessence_spent) == (6, 2)
    rested = character.without_wounds()
    assert (rested.quintessence, rested.quintessence_spent, rested.conditions) == (6, 0, ())
    assert (rested.wounds.total, rested.companions[0].who.wounds.total) == (0, 0)


def test_a_pasted_character_keeps_its_campaign_fields(rules):
    text = "Name: Varosh\nEssence 2, Quintessence 4/6\nWounds: 2\nMagic items: torc (soak +1), horn"
    [block] = SYSTEM.read_stat_blocks(text, rules)
    assert (block.leftovers, block.fields["quintessence"], block.fields["wounds"]) == (
        [],
        "4/6",
        "2",
    )
    assert block.fields["magic_items"] == ["torc (soak +1)", "horn"]


def test_a_remark_beside_the_experience_is_kept(harmast_file):
    character = load(harmast_file("xp: 12 (3 from the feast)")).character
    assert (character.xp, character.notes) == (12, "Xp 12 (3 from the feast).")


@pytest.mark.parametrize(
    ("changes", "pool", "dice"),
    [
        ("magic_items: [Serpent torc (soak +2)]", "soak", 12),
        ("magic_items: [{name: Girdle, strength: 2}]", "melee", 10),
        ("magic_items: [Warding torc]", "soak", 11),
        ("magic_items: [torc of warding +3]", "soak", 13),
        ("gear: [heron sandals]", "dodge", 4),
        ("magic_items: [{name: Heron sandals, dodge: 0}]", "dodge", 3),
        ("magic_items: [{name: Warding torc +2, carried: false}]", "soak", 10),
        ("magic_items: [Warding torc (not worn)]", "soak", 10),
        ("gear: [Warding torc, not carried]", "soak", 10),
        ("magic_items: [Woad]", "soak", 10),
        ("magic_items: [Woad (active)]", "soak", 12),
        ("weapons: [{name: Biter, type: sword}]", "melee", 10),
        ("weapons: [mace, {name: Biter, type: sword}]", "melee", 8),
        ("weapons: [mace, {name: Biter, type: sword}]", "initiative", 6),
        ("buffs: [Bladesharp]", "melee", 10),
        ("buffs: [Bladesharp (melee +2 vs trolls)]", "melee", 8),
        ("buffs: [Protection 3]", "soak", 13),
    ],
)
def test_things_add_dice_and_survive_yaml(harmast_file, house, write, changes, pool, dice):
    rules = house(ITEMS)
    one = load(harmast_file(changes), rules)
    assert (shown(one)[pool], one.warnings) == (dice, ())
    assert shown(load(write("again.yaml", to_yaml([one.character.as_typed()])), rules)) == shown(
        one
    )


@pytest.mark.parametrize(
    "changes",
    [
        "magic_items: [Warding torc +1, torc of warding +2]",
        "magic_items: [Warding torc +2]\ngear: [Warding torc +2]",
        "magic_items: [Warding torc +2]\nbuffs: [Warding torc (soak +1)]",
    ],
)
def test_nothing_counts_twice(harmast_file, house, changes):
    one = load(harmast_file(changes), house(ITEMS))
    derived = one.system.derive(one.character, one.rules)
    assert derived.pools["soak"].working.endswith("hoplite shield 3 + Warding torc 2")
    assert [line.name for line in (*derived.counted, *derived.buffs)].count("Warding torc") == 1
    [warning] = one.warnings
    assert "listed twice" in warning.message


def test_a_stronger_casting_replaces_a_weaker_one(harmast):
    derived = harmast("buffs: [Protection 1, Protection 3 (inactive)]")
    assert (derived.pools["soak"].value, derived.buffs[1].gives) == (11, "Soak 13")


def test_what_is_not_carried_gives_no_rating_and_no_penalty(harmast):
    derived = harmast(
        "weapons: [great axe (not carried), sword, {name: odd blade, carried: false}]\n"
        "armour: [{name: hoplite plate, carried: false}, leather]\n"
        "shield: {name: hoplite, carried: false}\n"
        "gear: [rope, {name: tent, count: 2, carried: false}]\nbank: {lunars: 300}"
    )
    assert (derived.pools["soak"].value, derived.pools["dodge"].value) == (4, 5)
    assert [line.name for line in derived.weapons] == ["sword", "bare hands"]
    assert derived.not_carried == ("great axe", "odd blade", "hoplite", "hoplite plate", "tent x2")
    assert (derived.gear, derived.bank) == (("rope",), "300 lunars")


@pytest.mark.parametrize(
    ("weapon", "rules", "damage", "notes"),
    [
        ("bow", "", 5, "rated 2 by our ruling"),
        ("3 javelins", "", 5, "3 carried; rated 2 by our ruling"),
        ("staff sling", "missile_ratings: {sling: 3}", 6, "rated 3 by house rule"),
        ("4pt bow", "", 7, ""),
        ("bow", "weapons: {bow: 3}", 6, ""),
    ],
)
def test_a_missile_weapon_with_no_rating(harmast, weapon, rules, damage, notes):
    line = harmast(f"weapons: [{weapon}]", rules).weapons[0]
    assert (line.kind, line.damage.value, line.notes) == ("missile", damage, notes)


@pytest.mark.parametrize(
    ("changes", "warning", "said"),
    [
        ("runes: {Deth: 2}", True, "did you mean 'Death'?"),
        ("runes: {Fire: 2, Sky: 1}", True, "are one rune"),
        ("cult: Humatk", True, "did you mean 'Humakt'?"),
        ("spirit_magic: {Protecton: 2}", True, "did you mean 'Protection'?"),
        ("spirit_magic: {Bladesharp: 3}", True, "Bladesharp 3 gives more"),
        ("buffs: [Shimmer]", True, "as in `Shimmer 2`"),
        ("magic_items: [Ring of Protection +1]", True, "changes no number"),
        ("magic_items: [Heron sandals +2]", True, "its dice are fixed"),
        ("magic_items: [Wardng torc]", True, "did you mean 'Warding torc'?"),
        ("magic_items: [Charm (sook +1)]", True, "did you mean `soak: +1`?"),
        ("gear: [mace +1]", True, "list it under `weapons`"),
        ("gear: [charm (soak +1)]", True, "move it to `magic_items`"),
        ("gear: [{name: charm, soak: 1}]", False, "to `magic_items`"),
        ("gear: [{name: tent, carried: maybe}]", False, "write true or false"),
        ("wounds: 8", True, "give 7 or fewer"),
        ("wounds: a bad knee", True, "'a bad knee' is only a note"),
        ("wounds: {normal: many}", False, "expected a whole number"),
        ("quintessence: 7/6", False, "write 6/7"),
        ("quintessence: 4/6\nquintessence_spent: 1", False, "disagree"),
        ("quintessence_spent: 7", False, "give 6 or less"),
    ],
)
def test_the_player_is_told(harmast_file, house, changes, warning, said):
    [problem] = problems_of(harmast_file(changes), house(ITEMS))
    assert (problem.warning, said in problem.message) == (warning, True), problem
    assert problem.place.line


def test_a_spells_dots_are_said_once_in_a_working(harmast):
    assert harmast("buffs: [Protection 3]").totals()["soak"].working.endswith("+ Protection 3")
