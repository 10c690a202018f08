"""Brenna's and Nix's sheets, as real PDFs."""

import pikepdf
import pytest
from printed import assert_well_set, page_texts
from support import CASES

from sheets import api

CAMPAIGN = CASES / "campaign"


def printed(path, folder, **options):
    result = api.character(path, output=folder, **options)
    assert result.problems == []
    return result.written[0]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("campaign")


def test_brenna_and_two_companions_are_one_leaf(folder):
    pdf = printed(CAMPAIGN / "brenna.yaml", folder, paper="letter")
    front, back = page_texts(pdf)
    for words in (
        "You start on 24",
        "best of 2d6 +2",
        "Each includes +2 Gauntlets of the Fen",
        "chain mail 5 − Ring of Protection 1",
        "Death ray 9 Wands 10 Stone 11 Breath 12 Spells 13",
        "Bless +1 to hit",
        "Charisma 11 allows 4 hirelings",
        "Thistle",
        "Wat",
    ):
        assert words in front
    for words in ("Total 890", "Not carried: plate mail", "2,200 gp", "carry 140 less: leave"):
        assert words in back
    assert_well_set(pdf)


@pytest.mark.parametrize(("pencil", "ticks"), [(False, 3), (True, 0)])
def test_her_wounds_are_ticked_unless_left_for_a_pencil(folder, pencil, ticks):
    pdf = printed(CAMPAIGN / "brenna.yaml", folder / str(pencil), fillable=True, pencil=pencil)
    with pikepdf.open(pdf) as document:
        boxes = [field for field in document.Root.AcroForm.Fields if field.FT == "/Btn"]
        ticked = [str(box.T) for box in boxes if box.get("/V", "/Off") != "/Off"]
    assert [name.startswith("Vitality") for name in ticked] == [True] * ticks


def test_nix(folder):
    pdf = printed(CAMPAIGN / "nix.yaml", folder)
    front, back = page_texts(pdf)
    for words in (
        "12 Armour class leather 12",
        "hit armour class 10 11 12",
        "Death ray 9 Wands 10 Stone 11 Breath 12 Spells 13",
        "1d8 8 9 10 11 12 13 14 15",
        "Open locks 25%",
        "Backstab From behind and unseen, double your damage.",
    ):
        assert words in front
    assert "splintered" in back
    assert not any(secret in front + back for secret in ("ferryman", "eel cult", "fumbles"))
    assert_well_set(pdf)


def test_another_class_under_nixs_rules(folder, write):
    text = (CAMPAIGN / "nix.yaml").read_text().replace("Thief", "Fighter")
    text = text.replace("leather", "chain").replace("[sword]", "[mace]\nconditions: muddy")
    write("marsh-rules.yaml", (CAMPAIGN / "marsh-rules.yaml").read_text())
    front, back = page_texts(printed(write("fighter.yaml", text), folder))
    for words in ("14 Armour class chain mail 14", "Death ray 10", "1d6 8 9", "Conditions muddy"):
        assert words in front
    assert not any(words in front + back for words in ("Open locks", "Backstab", "Canny"))


def test_a_full_back_does_not_repeat_the_front(folder, write):
    text = (
        (CAMPAIGN / "brenna.yaml").read_text().replace("Fighting-Man\nlevel: 5", "Cleric\nlevel: 4")
    )
    text = text.replace("xp: 30000", "spells: Light, Cure Light Wounds, Hold Person\nxp: 7000")
    log = "".join(
        f"  - '2026-01-0{day}: 500 XP, and 4 days of rest at the inn by the ford, in the dry.'\n"
        for day in range(1, 7)
    )
    front, back = page_texts(
        printed(
            write("cleric.yaml", f"{text}gear: rope, chalk, lamp, oil, sack, pole\nlog:\n{log}"),
            folder,
        )
    )
    assert "Heals 1d6+1" in front + back
    assert all(words in back for words in ("Thistle", "2026-01-06", "While unconscious"))
    assert "Taking damage" not in back
