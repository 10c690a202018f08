"""A character that is printed and imported is the same character."""

import json
from random import Random

import pytest
from forms import attached, carrying, changed, imported
from PIL import Image
from printed import run_tool
from support import CASES, ROOT, load

from sheets import api
from sheets.load.saved.writing import data_of

MARSH = CASES / "campaign" / "marsh-rules.yaml"
ODD_TEXT = ["No", "null", "12", "a: b # c", "Łucja “Ж” {{ x }}", "one\n\ntwo", "- 'x' \\ *y"]
CAMPAIGN = {
    "what-price-glory": {
        "wounds": [1, {"fatigue": 1, "vitality": 2}],
        "bank": ["2200 gp, 3 sp"],
        "armour_class": [4, "3[16]"],
        "magic_items": [["Ring of Protection +1", {"name": "Gauntlets", "damage": 2}]],
        "buffs": [[{"name": "Bless", "attack": 1}], ["Prayer (saves +1, inactive)"]],
        "companions": [["2 mules", {"name": "Wat", "class": "Cleric"}], ["orc"]],
    },
    "glorantha": {
        "wounds": [2, {"normal": 1, "aggravated": 2}],
        "bank": ["40 cattle"],
        "quintessence": ["4/6"],
        "buffs": [[{"name": "Fury", "melee": 2}], ["Shimmer (dodge +1, inactive)"]],
        "companions": [["2 trollkin"], [{"monster": "broo", "name": "Gor", "wounds": 1}]],
    },
}


def derived(one):
    [report] = api.show(one).reports
    return report.data["derived"], one.character.model_copy(update={"rules": ""}).as_typed()


def veterans(rules, system, count):
    """Generated characters, each with a seeded choice of what a campaign adds."""
    choices = CAMPAIGN[system] | {"notes": ODD_TEXT, "conditions": ["poisoned, cursed"]}
    for seed in range(count):
        random = Random(seed)
        level = random.randint(1, 3)
        text = api.generate(rules, api.InMemory(), seed=seed, level=level).content
        [one] = api.load(api.Source(text), rules=rules)
        added = {k: random.choice(v) for k, v in choices.items() if random.random() < 0.6}
        yield from api.load(one.character.as_typed() | added, rules=rules)


@pytest.mark.parametrize(
    ("rules", "system"),
    [
        (MARSH, "what-price-glory"),
        (ROOT / "data/glorantha/house-rules.yaml", "glorantha"),
    ],
    ids=["marsh", "glorantha"],
)
def test_any_character_comes_back_with_the_same_values(rules, system):
    [ruleset] = api.load(rules)
    party = list(veterans(ruleset, system, 8))
    # Two go through the typesetter. The rest show that the data itself is enough.
    pdfs = [api.character(party[:2], api.InMemory("party.pdf"), jobs=1).content]
    pdfs += (carrying(data_of(one)) for one in party[2:])
    back = [one for pdf in pdfs for one in imported(pdf)[1]]
    assert list(map(derived, back)) == list(map(derived, party))


def test_the_data_is_an_attached_file_with_a_format(form, tmp_path):
    [(name, data)] = attached(form("brenna")).items()
    assert (name, data["format"]) == ("character.sheets.json", 1)
    assert "nearly there" not in json.dumps(data)  # a comment in her file
    (tmp_path / "brenna.pdf").write_bytes(form("brenna"))
    run_tool("qpdf", "--check", tmp_path / "brenna.pdf")
    run_tool("pdfdetach", "-saveall", "-o", tmp_path, tmp_path / "brenna.pdf")
    assert json.loads((tmp_path / name).read_bytes()) == data


def test_no_data_leaves_it_out_even_of_a_form(originals):
    pdf = api.character(originals / "wyn.yaml", api.InMemory(), fillable=True, data=False).content
    assert attached(pdf) == {}
    assert "has no character in it" in imported(pdf)[0].problems[0].message


@pytest.mark.filterwarnings("ignore:This document has")
def test_a_form_is_read_after_a_viewer_drops_its_attachment_and_list_of_fields(form, originals):
    def as_preview_saves(pdf):
        del pdf.Root.Names.EmbeddedFiles
        pdf.Root.AcroForm.Fields = []

    result, [back] = imported(changed(form("harmast"), as_preview_saves))
    assert result.problems == []
    assert derived(back) == derived(load(originals / "harmast.yaml"))


def test_companions_come_back_without_their_files_or_the_bestiary(write):
    write("marsh-rules.yaml", MARSH.read_text())
    write("wat.yaml", "rules: marsh-rules.yaml\nname: Wat\nclass: Thief\narmour: leather\n")
    nix = (CASES / "campaign" / "nix.yaml").read_text()
    one = load(
        write("nix.yaml", nix + "companions: [wat.yaml, {monster: marsh drake, name: Puff}]")
    )
    result, [back] = imported(carrying(data_of(one)))
    assert "marsh drake" not in back.rules.bestiary
    assert not any(b"wat.yaml" in text for text in result.contents.values())
    assert back.character.as_typed()["companions"] == one.character.as_typed()["companions"]


def test_contact_details_and_the_portrait_stay_behind_and_import_says_so(write, tmp_path):
    Image.new("L", (8, 8)).save(tmp_path / "face.png")
    added = "player: Ann <ann@example.org>\nportrait: face.png\ngear: [map (ring 07700 900123)]\n"
    file = write("hero.yaml", (CASES / "campaign" / "harmast.yaml").read_text() + added)
    pdf = api.character(file, api.InMemory(), fillable=True).content
    assert not any(w in json.dumps(attached(pdf)) for w in ("example.org", "900123", "face.png"))
    result, [back] = imported(pdf)
    assert (back.character.player, back.character.notes) == ("Ann", "")
    portrait, contacts = (problem.message for problem in result.problems)
    assert "portrait" in portrait
    assert "'player', 'gear'" in contacts


def test_a_chain_of_house_rules_comes_back_meaning_the_same(write):
    write("club.yaml", "extends: what-price-glory\nweapons: {sword: {die: 8}, mace: {die: 4}}\n")
    ours = "extends: club.yaml\nweapons:\n  sword:\n  mace: null\n"
    # A monster that has lost its weapon must be rearmed, in a bestiary that no sheet carries.
    armed = {problem.path[1] for problem in api.check(write("ours.yaml", ours)).problems}
    assert armed
    write("ours.yaml", ours + f"bestiary: {json.dumps({n: {'weapons': 'sword'} for n in armed})}")
    one = load(write("hero.yaml", "rules: ours.yaml\nname: Al\nclass: Cleric\n"))
    _, [back] = imported(carrying(data_of(one)))
    assert "mace" not in back.rules.weapons
    assert back.rules.weapons == one.rules.weapons


def test_house_rules_never_replace_another_file_and_are_written_once(write, tmp_path):
    pdf = write("nix.pdf", carrying(data_of(load(CASES / "campaign" / "nix.yaml"))))
    own = write("party/marsh-rules.yaml", MARSH.read_text())
    first = api.import_characters(pdf, own.parent)
    assert sorted(path.name for path in first.written) == ["marsh-rules-2.yaml", "nix.yaml"]
    assert not api.import_characters(pdf, own.parent).ok
    assert api.import_characters(pdf, own.parent, force=True).written == [own.parent / "nix.yaml"]
    assert own.read_text() == MARSH.read_text()
    api.import_characters(pdf, tmp_path / "other.yaml", rules=own)
    assert "rules: party/marsh-rules.yaml" in (tmp_path / "other.yaml").read_text()
