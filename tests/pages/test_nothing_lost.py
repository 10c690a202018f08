"""The ways in which sheet makers lose what they are given."""

import random

import pytest
from overloaded import (
    GEAR,
    LONG_NAME,
    LONG_WORD,
    MARKUP,
    NOTES,
    SPELLS,
    WEAPONS,
    as_yaml,
    overloaded,
)
from printed import assert_well_set, body_text, page_texts, squeezed
from support import load

from sheets import api, registry
from sheets.core.tree import texts
from sheets.load.rulesets import built_in_rules

SYSTEMS = ["what-price-glory", "glorantha"]
WORDS = f'Żółć Ярополк Ἀχιλλεύς Nguyễn <b> & 100% {{{{x}}}} #1 O\'Hara "quoted" fen eel {LONG_WORD}'


@pytest.fixture
def printed(write, tmp_path):
    def print_sheet(fields, **options):
        result = api.character(write("hero.yaml", as_yaml(fields)), tmp_path / "s.pdf", **options)
        assert [str(problem) for problem in result.problems if not problem.warning] == []
        return result.written[0]

    return print_sheet


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("options", [{"paper": "letter"}, {"large_print": True}], ids=str)
def test_an_overloaded_character_is_printed_whole(printed, system, options):
    assert (len(GEAR), len(WEAPONS), len(SPELLS)) == (120, 7, 40)
    assert (len(LONG_NAME), len(LONG_WORD), len(NOTES) > 6000) == (80, 60, True)
    pdf = printed(overloaded(system), **options)
    text = squeezed(body_text(pdf))
    wanted = (*GEAR, *WEAPONS, *SPELLS, NOTES, LONG_NAME, LONG_WORD)
    assert [item for item in wanted if squeezed(item) not in text] == []
    pages = page_texts(pdf)
    assert all(LONG_NAME[:20] in page for page in pages)
    assert any("Notes, continued" in page for page in pages[2:])
    assert_well_set(pdf, smallest=14 if options.get("large_print") else 7)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_side_column_that_is_longer_than_the_sheet_is_printed_whole(printed, system):
    tongues = [f"Tongue of the far land {number}" for number in range(100)]
    own = {"backgrounds": dict.fromkeys(tongues, 1)} if system == "glorantha" else {}
    own = own or {"class": "Cleric", "hit_points": 4, "languages": tongues}
    text = squeezed(body_text(printed({"system": system, "name": "Ulla"} | own)))
    assert [tongue for tongue in tongues if squeezed(tongue) not in text] == []


def free_text(system, phrase):
    """Every field of a system that takes any text, each holding a phrase of its own."""
    common = {"name": phrase(), "player": phrase(), "notes": phrase(), "gear": [phrase(), phrase()]}
    if system == "glorantha":
        rated = ("runes", "spirit_magic", "rune_magic", "backgrounds", "racial_abilities")
        lines = (
            "cult",
            "nature",
            "demeanour",
            "race",
            "concept",
            "homeland",
            "description",
            "money",
        )
        return (
            common
            | {field: phrase() for field in lines}
            | {field: {phrase(): {"rating": 7, "notes": phrase()}} for field in rated}
            | {
                "virtues": {phrase(): 2},
                "abilities": {phrase(): 3, "melee": 9},
                "weapons": [{"name": phrase(), "rating": 3, "notes": phrase()}],
                "armour": {"name": phrase(), "rating": 4, "notes": phrase()},
                "buffs": [{"name": phrase(), "melee": 1, "notes": phrase()}],
            }
        )
    return common | {
        "alignment": phrase(),
        "title": phrase(),
        "languages": [phrase()],
        "weapons": [{"name": phrase(), "type": "dagger", "notes": phrase()}],
        "armour": [{"name": phrase(), "type": "leather", "notes": phrase()}],
        "magic_items": [{"name": phrase(), "notes": phrase(), "weight": 5}],
        "spells": [{"name": phrase(), "level": 1, "notes": phrase()}, {"name": phrase()}],
        "readied_spell": phrase(),
    }


def generated(system, dice):
    rules = built_in_rules(registry.get(system))
    kind = dice.choice(rules.system.kinds(rules.rules))
    return {"system": system} | rules.system.generate(rules.rules, dice, kind, dice.randint(1, 20))


@pytest.mark.parametrize("system", SYSTEMS)
def test_markup_in_any_field_is_printed_as_typed(printed, system):
    phrases = []

    def phrase():
        phrases.append(f"{MARKUP} no{len(phrases)}x")
        return phrases[-1]

    pdf = printed(generated(system, random.Random(0)) | free_text(system, phrase))
    text = squeezed(body_text(pdf))
    assert [one for one in phrases if squeezed(one) not in text] == []


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(8))
def test_every_string_of_a_generated_character_is_printed_and_well_set(
    printed, tmp_path, system, seed
):
    dice = random.Random(seed)
    fields = generated(system, dice)
    if seed % 2:
        words = WORDS.split()
        fields |= free_text(
            system, lambda: f"Q{dice.randrange(999)} " + " ".join(dice.sample(words, 3)) + " z"
        )
    pdf = printed(fields, paper=dice.choice(["a4", "letter"]))
    text = squeezed(body_text(pdf)).lower()
    typed = load(tmp_path / "hero.yaml").sources[0]
    # A field's own name is not the user's text, and short forms are printed in other words.
    strings = [s for path, s in texts(typed) if path[-1] != s and path[0] != "system"]
    words = {word.strip("(),") for string in strings for word in string.lower().split()}
    numbers = {
        word for word in words if word.lstrip("+-x×").rstrip("pt").replace("/", "").isdigit()
    }
    assert [word for word in words - numbers - {"true", "false"} if word not in text] == []
    assert_well_set(pdf)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_glyph_is_drawn_or_named_with_its_field(write, tmp_path, system):
    fields = generated(system, random.Random(0)) | {"name": "Łucja Żółć Ōkami Ярополк 龍"}
    result = api.character(write("hero.yaml", as_yaml(fields)), tmp_path)
    if result.written:  # this machine has a Chinese font
        assert fields["name"] in page_texts(result.written[0])[0]
    else:
        [problem] = result.problems
        assert problem.field == "name"
        assert "'龍' (U+9F8D): install Noto Sans CJK" in problem.message


def test_a_character_in_no_font_at_all_is_named(write, tmp_path):
    fields = generated("glorantha", random.Random(0)) | {"gear": ["rope", "odd \U0010fffd sign"]}
    result = api.character(write("hero.yaml", as_yaml(fields)), tmp_path)
    [problem] = result.problems
    assert (problem.field, result.written) == ("gear[2]", [])
    assert "U+10FFFD" in problem.message
