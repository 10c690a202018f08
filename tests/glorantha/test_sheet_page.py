"""What a Gloranthan's sheet and the blank one say, and where."""

import pdfplumber
import pytest
from printed import assert_well_set, page_texts
from support import ROOT, load

from sheets import api
from sheets.systems.glorantha import SYSTEM

DATA = ROOT / "data/glorantha"


@pytest.fixture(scope="module")
def korlmar(tmp_path_factory):
    output = tmp_path_factory.mktemp("sheet") / "s.pdf"
    return api.character(DATA / "examples/korlmar.yaml", output).written[0]


def test_the_front_has_the_dots_the_runes_and_the_rule_for_success(korlmar):
    front, _ = page_texts(korlmar)
    for words in ("Strength 4", "Myth 3", "Air 4", "Each 6 or more is a success.†", "Rune magic"):
        assert words in front
    assert "comes off all but Soak and morale, before splitting.†" in front
    assert "What each spell does.† Tick a spell while it lasts." in front
    # The axe is heavy, so it has a Dodge of its own.
    assert "battle axe Dodge 4 when you use it 9 Melee 8 Strength 4 + battle axe 4" in front
    assert front.count("Strength 4 + Melee 5") == 1


def test_the_back_marks_the_clauses_that_are_ours_and_no_others(korlmar):
    _, back = page_texts(korlmar)
    for words in (
        "count your successes. 2 Declaring",
        "at the usual difficulty. Or protect a nearby ally at 7. A",
        "your attack or your parry. The parts are of any size, and each part of a parry is a",
        "counter.† Bonus dice add to each part.",
        "parried only with a shield.†",
        "easy tasks lower it. 1 success is marginal",
        "costs 1 Quintessence. Casting takes an action, and a spell is not used up.†",
    ):
        assert words in back
    assert "A tie goes" not in back


def test_a_leader_runs_from_a_name_to_its_dots(korlmar):
    with pdfplumber.open(korlmar) as pdf:
        page = pdf.pages[0]
        name = next(word for word in page.extract_words() if word["text"] == "Artistic")

        def beside(shapes):
            level = (one for one in shapes if name["top"] < one["bottom"] < name["bottom"])
            return sorted((one for one in level if one["x0"] > name["x1"]), key=lambda s: s["x0"])

        leader, dot = beside(page.lines)[0], beside(page.curves)[0]
    assert 0 < leader["x0"] - name["x1"] < 5
    assert 0 < dot["x0"] - leader["x1"] < 5


def test_a_full_fillable_sheet_keeps_its_dots_and_spells_on_the_front(tmp_path):
    file = DATA / "examples/yeriska.yaml"
    [pdf] = api.character(file, tmp_path / "s.pdf", fillable=True, paper="letter").written
    front, _ = page_texts(pdf)
    assert all(words in front for words in ("Charisma 5", "Well lore 3", "Summon earth spirit 4"))


def test_the_blank_is_one_leaf_that_says_how_to_fill_it(tmp_path):
    [pdf] = api.blank("glorantha", tmp_path / "b.pdf", paper="letter").written
    front, back = page_texts(pdf)
    assert "Damage: Strength + weapon" in front
    assert "Crippled −5 Incapacitated" in front
    assert "−1 for a weapon rated 4, armour 4 or a shield 2; −2 for" in back
    assert_well_set(pdf)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("splitting: {penalties_once: false}", "and morale, and off each part of a split."),
        ("pools: {soak: {wounds: true}}", "comes off all but morale, before"),
        ("round: {ties_by_pool: false}", "A tie goes to the higher Wits if"),
        ("round: {missiles_parried: never}", "A missile can be dodged."),
        ("round: {casting_is_action: false}", "Casting takes no action"),
        ("round: {wounds_reduce_morale: true}", "all but Soak, before"),
    ],
)
def test_a_changed_ruling_is_the_one_clause_marked_as_a_house_rule(harmast, rules, words):
    told = harmast(rules=rules).reminders
    clauses = [told.penalty, *(c for one in (*told.round, *told.others) for c in one.clauses)]
    [changed] = [clause.text for clause in clauses if clause.origin == "house"]
    assert words in changed


def test_a_weapon_states_only_the_rolls_that_differ_from_the_usual_ones():
    one = load(DATA / "campaign/derrin.yaml")
    spare = one.character.weapons[-1].model_copy(update={"carried": True})
    armed = one.character.model_copy(update={"weapons": (one.character.weapons[0], spare)})
    derived = SYSTEM.derive(armed, one.rules)
    rolls = [[(roll.label, roll.pool.value) for roll in own] for own in derived.own_rolls]
    # His sword adds a die to the usual pools, and the great axe does not.
    assert (derived.pools["melee"].value, rolls) == (10, [[], [("Melee, Parry", 9)], []])
    assert derived.dodge_varies
