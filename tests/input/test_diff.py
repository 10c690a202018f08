import json

import pytest


def changes(listed):
    return [(change["field"], change["before"], change["after"]) for change in listed]


def test_a_level_up(run, write, here):
    text = (here / "brenna.yaml").read_text().replace("level: 5", "level: 6")
    write("new.yaml", text.replace("hit_points: 27", "HP: 31").replace("- dagger", "- bow"))
    data = json.loads(run("diff brenna.yaml new.yaml --json").stdout)
    assert changes(data["fields"]) == [
        ("level", 5, 6),
        ("hit_points", 27, 31),
        ("weapons", "dagger", None),
        ("weapons", None, "bow"),
    ]
    derived = changes(data["derived"])
    assert all(one in derived for one in [("fhp", 19, 23), ("rest_per_turn", 15, 18)])
    assert not any(field == "vit" or "halberd" in field for field, _, _ in derived)
    assert "turn’s rest 15 18" in " ".join(run("diff brenna.yaml new.yaml").stdout.split())


def test_another_spelling_is_no_change(run, write, here):
    write("new.yaml", (here / "harmast.yaml").read_text().replace("strength: 3", "STR: ooo"))
    assert run("diff harmast.yaml new.yaml").stdout.count("Nothing changes.") == 2


def test_another_weapon_in_hand_is_a_change(run, write):
    for name, weapons in (("a", "mace, bow"), ("b", "bow, mace")):
        write(f"{name}.yaml", f"system: wpg\nname: A\nclass: Fighter\nweapons: {weapons}")
    fields = json.loads(run("diff a.yaml b.yaml --json").stdout)["fields"]
    assert changes(fields) == [("weapons", ["mace", "bow"], ["bow", "mace"])]


def test_a_house_rule_and_what_it_does_to_a_character(run, write, here):
    write("ours.yaml", (here / "house-rules.yaml").read_text() + "house_rules: [No dragons.]")
    data = json.loads(run("diff what-price-glory ours.yaml --character brenna.yaml --json").stdout)
    assert changes(data["rules"]) == [
        ("packets.initiative", True, False),
        ("hit_points.rest_per_level", 3, 2),
        ("weapons.war scythe", None, {"range": "reach", "speed": "slower", "weight": 150}),
        ("house_rules", None, "No dragons."),
    ]
    assert ("rest_per_turn", 15, 10) in changes(data["characters"][0]["derived"])


def test_several_characters_are_paired_by_name(run, write):
    write("old.csv", "Name,Class,HP\nA,Cleric,8\nB,Cleric,8\n")
    write("new.csv", "Name,Class,HP\nC,Cleric,8\nB,Cleric,9\n")
    data = json.loads(run("diff old.csv new.csv --json").stdout)
    assert [(one["old"], one["new"], changes(one["fields"])) for one in data] == [
        ("A", None, []),
        ("B", "B", [("hit_points", 8, 9)]),
        (None, "C", []),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("brenna.yaml house-rules.yaml", "two of one kind"),
        ("brenna.yaml harmast.yaml", "use one system"),
        ("glorantha house-rules.yaml", "use one system"),
        ("ford.yaml ford.yaml", "cannot be used here"),
        ("brenna.yaml nobody.yaml", "does not exist"),
        ("brenna.yaml brenna.yaml --character brenna.yaml", "goes with two rulesets"),
    ],
)
def test_refusals(run, arguments, cause):
    result = run(f"diff {arguments}")
    assert result.exit_code == 1
    assert cause in result.stderr
