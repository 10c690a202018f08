"""From files to a printed deck."""

import pytest
from card_pdfs import chars_in, cuts, pages, text
from glory_pages import DATA
from overloaded import LONG_NAME, SPELLS, WEAPONS, as_yaml, overloaded
from printed import squeezed, text_of
from support import CASES

from sheets import api

FORD, BRENNA, CUTHBERT = (CASES / f"{name}.yaml" for name in ("ford", "brenna", "cuthbert"))


def faces_of(result):
    [pdf] = result.written
    return [text(chars_in(page, cut)) for page in pages(pdf.read_bytes()) for cut in cuts(page)]


@pytest.fixture
def printed(tmp_path):
    def faces(files, **options):
        result = api.cards(files, tmp_path / "deck.pdf", paper="a4", **options)
        assert result.ok, result.problems
        return faces_of(result)

    return faces


def test_three_orcs_are_numbered_and_keep_their_own_hit_points(printed):
    faces = printed(FORD)
    orcs = [face for face in faces if "Orc" in face]
    assert len(faces) == 10
    for number, (face, boxes) in enumerate(zip(orcs, ("54321", "21", "654321"), strict=True), 1):
        assert f"Orc{number}Hitdice1" in face
        assert (
            f"deadat0{boxes}SavesDeathray12,Wands13,Stone14,Breath15,Spells16RankIneachstepthelowestactsfirst"
            in face
        )


def test_copies_are_numbered_without_running_two_numbers_together(printed):
    faces = printed(FORD, copies=2)
    assert len(faces) == 20
    for title in ("Wolf1", "Wolf2", "Orc1(1)", "Orc1(2)", "Orc3(2)"):
        assert sum(f"{title}Hitdice" in face for face in faces) == 1


def test_a_party_member_in_two_files_has_one_card(printed, write):
    again = f"system: what-price-glory\nencounter: Again\nparty: ['{BRENNA}']\nfoes: [wolf]"
    faces = printed([FORD, write("again.yaml", again), CUTHBERT])
    assert len(faces) == 11
    assert sum("BrennaoftheFensFighting-Man" in face for face in faces) == 1
    assert sum("BrotherCuthbertCleric" in face for face in faces) == 1


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_foes_name_their_fight_in_a_deck_of_several(printed, write, system):
    hero = BRENNA if system == "what-price-glory" else CASES / "harmast.yaml"
    start = f"system: {system}\nparty: ['{hero}']\n"
    den = write("den.yaml", f"{start}encounter: The den\nfoes: [wolf]")
    road = write("road.yaml", f"{start}encounter: The road\nfoes: [bandit]")
    named = [("Theden" in face, "Theroad" in face) for face in printed([den, road])]
    assert named == [(False, False), (True, False), (False, True)]
    assert not any("Theden" in face for face in printed(den))


def test_only_one_of_two_castings_is_readied(printed):
    [face] = printed(DATA / "examples" / "ithrenne.yaml")
    assert squeezed("Sleep ×2 (one readied), Charm Person") in face


def test_the_corner_names_the_step(printed):
    faces = printed(FORD)
    assert ["Missilerank" in face for face in faces] == ["archer" in face for face in faces]
    assert faces[0].startswith("46Meleerank")


def test_a_home_made_weapon_ranks_as_its_built_in_twin(printed, write):
    scythe = "war scythe: {range: reach, speed: slower, weight: 150, damage: 1}"
    rules = write("rules.yaml", f"extends: what-price-glory\nname: Ours\nweapons:\n  {scythe}")
    armed = BRENNA.read_text("utf-8").replace("- dagger", "- war scythe")
    [face] = printed(write("brenna.yaml", armed), rules=rules)
    assert "halberd46bestof2d6" in face
    assert "warscythe46bestof2d6+1" in face


def test_turning_is_on_the_front_and_saves_on_the_back(printed):
    front, back = printed(CUTHBERT, duplex="long")
    assert squeezed("destroys up to wight; turns up to mummy; spectre 7, vampire 9") in front
    assert squeezed("Death ray 9, Wands 10, Stone 12, Breath 14, Spells 12") in back


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
@pytest.mark.parametrize("options", [{}, {"duplex": "long"}, {"size": "tent"}], ids=str)
def test_an_overloaded_character_keeps_every_weapon_and_spell(printed, write, system, options):
    faces = printed(write("big.yaml", as_yaml(overloaded(system))), **options)
    assert len(faces) > 1
    assert any(squeezed(LONG_NAME) in face for face in faces)
    # A name may break between two faces, so words are counted.
    words = " ".join((*WEAPONS, *SPELLS)).split()
    everything = "".join(faces)
    assert [word for word in words if everything.count(word) < words.count(word)] == []


def test_one_bad_file_does_not_stop_the_others(write, tmp_path):
    bad = write("bad.yaml", BRENNA.read_text("utf-8").replace("level: 5", "level: lots"))
    result = api.cards([CUTHBERT, bad, CASES / "harmast.yaml"], tmp_path / "out", paper="a4")
    [problem] = result.problems
    assert not result.ok
    assert (problem.field, problem.place.line) == ("level", 6)
    assert problem.place.file.endswith("bad.yaml")
    cuthbert, harmast = faces_of(result)
    assert "Cuthbert" in cuthbert and "Harmast" in harmast


def test_calibration_can_be_previewed(tmp_path):
    pdf, *images = api.calibrate(tmp_path, png=True).written
    assert "--back-offset X,Y" in text_of(pdf)
    assert [image.suffix for image in images] == [".png", ".png"]
