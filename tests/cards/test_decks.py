"""From files to a printed deck."""

from io import BytesIO

import pikepdf
import pytest
from card_pdfs import chars_in, cuts, find, pages, text
from glory_pages import DATA
from overloaded import LONG_NAME, SPELLS, WEAPONS, as_yaml, overloaded
from printed import squeezed, text_of
from support import CASES, load

from sheets import api
from sheets.core.card import Lookup
from sheets.core.colours import rgb
from sheets.core.problems import SheetsError
from sheets.render.lettering.ornaments import read_ornament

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
    for number, (face, points) in enumerate(zip(orcs, (5, 2, 6), strict=True), 1):
        assert f"Orc{number}Hitdice1" in face
        assert f"Armourclass{points}Hitpoints" in face
        assert squeezed("Death ray Wands Stone Breath Spells Saves 12 13 14 15 16") in face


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
    assert 0 < face.index("ReadiedspellSleep") < face.index("OtherspellsSleep,CharmPerson")


def test_the_corner_has_the_order_of_the_weapon_in_hand(printed):
    assert "46Order" in printed(BRENNA)[0]


@pytest.mark.parametrize("name", ["dagna", "ithrenne", "osmund"])
def test_each_weapon_has_the_sheets_rolls_to_hit(name):
    one = load(DATA / "examples" / f"{name}.yaml")
    blocks = one.system.card(one.character, one.rules).blocks
    [table] = (block for block in blocks if isinstance(block, Lookup))
    rolls = {weapon: numbers for weapon, _, numbers in table.rows}
    for line in one.system.derive(one.character, one.rules).weapons:
        row = rolls.get(line.short_name) or rolls[line.short_name.removesuffix(", thrown")]
        assert row == tuple(need.roll_text for need in line.needs)


def test_gloranthas_back_states_the_round(printed):
    _, back = printed(CASES / "harmast.yaml", backs=True)
    for rule in ("Successes are your Order", "Split before anyone declares", "(usually 6)"):
        assert squeezed(rule) in back
    assert squeezed("except on Soak and morale.†") in back
    assert squeezed("A split parry has a counter for each part.†") in back


def test_ornament_is_stored_once_and_takes_the_spot_colour():
    pdf = api.cards(FORD, api.InMemory(), backs=True, copies=3, colour=True).content
    with pikepdf.open(BytesIO(pdf)) as document:
        forms = [form for page in document.pages for form in page.Resources.XObject.values()]
        drawings = {form.objgen: form.read_bytes() for form in forms}
    assert 3 < len(drawings) == len(set(drawings.values())) < 12
    title = find(pages(pdf)[1], "What Price Glory")[-1][0]
    assert title["non_stroking_color"] == pytest.approx(rgb(load(FORD).spot_colour), abs=0.01)


def test_an_ornament_that_cannot_be_drawn_is_named(write):
    path = write("seal.svg", '<svg viewBox="0 0 9 9"><text>hi</text></svg>')
    with pytest.raises(SheetsError, match=r"seal\.svg .*<text>"):
        read_ornament(path)


def test_a_home_made_weapon_ranks_as_its_built_in_twin(printed, write):
    scythe = "war scythe: {range: reach, speed: slower, weight: 150, damage: 1}"
    rules = write("rules.yaml", f"extends: what-price-glory\nname: Ours\nweapons:\n  {scythe}")
    armed = BRENNA.read_text("utf-8").replace("- dagger", "- war scythe")
    [face] = printed(write("brenna.yaml", armed), rules=rules)
    assert "halberdbestof2d6·Order46" in face
    assert "warscythebestof2d6+1·Order46" in face


def test_a_full_front_keeps_its_saves_and_gives_its_lists_to_the_back(printed):
    front, back = printed(CUTHBERT, duplex="long")
    turning = squeezed("destroys up to wight; turns up to mummy; spectre 7, vampire 9")
    assert (turning in front, turning in back) == (False, True)
    assert turning in printed(CUTHBERT)[0]
    assert squeezed("Saves 9 10 12 14 12") in front
    assert squeezed("Commit at the start of the sequence") in back


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
@pytest.mark.parametrize("options", [{}, {"duplex": "long"}, {"size": "tent"}], ids=str)
def test_an_overloaded_character_keeps_every_weapon_and_spell(printed, write, system, options):
    faces = printed(write("big.yaml", as_yaml(overloaded(system))), **options)
    assert len(faces) > 1
    assert any(squeezed(LONG_NAME) in face for face in faces)
    assert [name for name in SPELLS if not any(squeezed(name) in face for face in faces)] == []
    # A weapon's name may wrap around its numbers, so words are counted.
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
