"""A ruleset's own tables and rules in words, who may read them, and its choice of pages."""

from dataclasses import replace

import pytest
from glory_pages import A4, HOSTILE, LARGE, LONG_WORD, pdf_of, words_of
from printed import assert_well_set, page_texts, squeezed, text_of
from support import CASES

from sheets import api
from sheets.core.file_models import Ruleset
from sheets.core.values import Whole
from sheets.load.rulesets import load_rules
from sheets.render import pages
from sheets.systems.glorantha.views.reference import layouts as glorantha
from sheets.systems.what_price_glory.views.reference import layouts as glory

GLORY, GLORANTHA = "what-price-glory", "glorantha"
MARSH = CASES / "campaign" / "marsh-rules.yaml"
SECRETS = ("Marsh fumbles", "You sink to the knee", "The ferryman", "eel cult", "Bog breath")
OWN = """
tables:
  Weather: {columns: [d6, Sky, Effect], rows: [[1-4, Rain], [5-6, Fog, "**Half** sight"]], note: At dawn.}
  Traitors: {audience: referee, rows: {Odo: the smith}}
house_rules:
  - No naps.
  - {title: Carousing, text: "Spend:\\n- gold\\n- time"}
  - {title: The mole, audience: gm, text: She digs.}
"""  # noqa: E501


@pytest.fixture
def house(write):
    return lambda text, system=GLORY: write("house.yaml", f"extends: {system}\n{text}")


def words(path, layout):
    return words_of(pages.reference(load_rules(path), layout, A4))


@pytest.fixture(scope="module")
def marsh():
    rules = load_rules(MARSH)
    layouts = ("summary", "screen", "handout")
    return {one: page_texts(pdf_of(pages.reference(rules, one, A4))) for one in layouts}


def test_the_marsh_secrets_are_on_the_screen_and_the_summary_and_not_on_the_handout(marsh):
    for layout, texts in marsh.items():
        text = squeezed(" ".join(texts)).lower()
        assert [squeezed(s).lower() in text for s in SECRETS] == [layout != "handout"] * 5, layout
        assert "ashieldmaybesplintered" in text
    assert "drake" not in " ".join(marsh["handout"]).lower()
    assert "1–3 You drop your weapon 4–6 You sink to the knee" in marsh["screen"][-1]


def test_every_page_has_one_fingerprint(marsh):
    fingerprint = load_rules(MARSH).rules.fingerprint
    assert all(fingerprint in text for texts in marsh.values() for text in texts)


def test_a_new_class_leaves_every_panel_a_titled_page_and_its_own_tables_whole(marsh):
    titles = (*glory.USUAL_PANELS[:-1], "At this table")
    for title, text in zip(titles, marsh["screen"], strict=True):
        assert title in text
        assert "continued" not in text
    [page] = [text for text in marsh["summary"] if "Open locks 15% 25% 35%" in text]
    for part in ("It may wear only leather.", "double your damage", "Canny (from level 4)"):
        assert part in page
    assert squeezed("1 Veteran 0 1+1") in squeezed(page)
    assert squeezed("13 – – 11+3") in squeezed(page)


def test_many_classes_part_the_panel_of_saves_in_two(house):
    classes = "".join(f"\n  Kind{n}: {{like: Cleric}}" for n in "ABCD")
    rules = load_rules(house(f"screen: Saves and encounters\nclasses:{classes}"))
    saves, meetings = page_texts(pdf_of(pages.reference(rules, "screen", A4)))
    assert "Saves" in saves
    assert "Fighting-Man Death ray Wands Stone Breath Spells 1–3 12 13 14 15 16" in saves
    assert "13+‡ 3 5 7 8 7" in saves.partition("KindD")[2]
    assert "Encounters" in meetings
    assert "Vampire" in meetings


def test_a_wide_class_table_is_given_room_and_not_parted(house):
    wide = "levels: {4: {title: Thaumaturgistissimus, spells: 10/10/10/9/9/8/7/6/5}}"
    lore = [f"{n}%" for n in range(80, 100)]
    seer = f"Seer: {{like: Magic-User, {wide}}}, Sage: {{like: Seer, skills: {{Lore: {lore}}}}}"
    path = house(f"handout: Classes\nclasses: {{{seer}}}")
    text = squeezed(text_of(pdf_of(pages.reference(load_rules(path), "handout", A4))))
    assert text.count(squeezed("Thaumaturgistissimus 10,000 2+1 10/10/10/9/9/8/7/6/5")) == 2
    assert "Lore" + "".join(lore) in text
    assert squeezed("Vicar 6,000 4 2/1") in text


def test_the_players_copy_has_no_secret_anywhere(house):
    rules = load_rules(house(f"{OWN}screen: [Traitors]\nbestiary: {{orc: {{notes: Spy}}}}")).rules
    players = rules.for_players()
    everything = players.model_dump_json() + repr(players.changes)
    for secret in ("Traitors", "Odo", "The mole", "She digs", "Spy"):
        assert secret in rules.model_dump_json()
        assert secret not in everything
    assert players.house_rules == ("No naps.", "Carousing: Spend:\n- gold\n- time")
    assert players.for_players().fingerprint == rules.fingerprint
    assert list(players.tables) == ["Weather"]


def test_a_rule_is_for_its_classes_and_races(house):
    rules = load_rules(
        house("house_rules: [All, {for: 'clerics, dwarves', text: Some}, {for: elf, text: Few}]")
    ).rules
    assert rules.house_rules_for("players", ["Cleric", "human"]) == ("All", "Some")
    assert rules.house_rules_for("players", ["Magic-User", "elf"]) == ("All", "Few")
    assert rules.house_rules_for("players", ["Fighting-Man", "dwarf"]) == ("All", "Some")
    assert len(rules.house_rules_for("players")) == 3


@pytest.mark.parametrize("system", [GLORY, GLORANTHA])
def test_the_usual_pages_print_what_their_readers_may_see(house, system):
    path = house(OWN, system)
    for layout in ("summary", "screen", "handout"):
        text = words(path, layout)
        assert "d6 Sky Effect 1–4 Rain 5–6 Fog Half sight At dawn." in text
        assert "Carousing. Spend: • gold • time" in text
        secrets = ("for the GM only Odo the smith", "The mole. For the GM only. She digs.")
        assert [one in text for one in secrets] == [layout != "handout"] * 2
        assert "What has changed" not in text


@pytest.mark.parametrize(
    ("system", "panel", "section", "left_out"),
    [
        (GLORY, "Attack and damage", "Saving throws", "Hold Initiative"),
        (GLORANTHA, "Dice and odds", "Getting hurt", "Counters"),
    ],
)
def test_a_ruleset_chooses_and_orders_its_pages(house, system, panel, section, left_out):
    chosen = f"screen: [the mole, Traitors, {panel}]\nhandout: weather, {section}, House rules"
    path = house(OWN + chosen, system)
    screen, handout = words(path, "screen"), words(path, "handout")
    assert screen.index("The mole · Traitors") < screen.index("Odo") < screen.index(panel)
    assert handout.index("Weather") < handout.index(section) < handout.index("No naps.")
    assert handout.count("Weather") == 1
    assert "No naps." not in screen
    assert left_out not in screen + handout


@pytest.mark.parametrize(("system", "names"), [(GLORY, glory), (GLORANTHA, glorantha)])
def test_each_name_of_a_panel_or_section_prints_something(house, system, names):
    more = "races: {troll: {}}\nitems: {Torc: Shines.}\n"
    rules = load_rules(house(OWN + more, system))
    one_spell = {"Sleep": rules.rules.spells["Sleep"]}  # for speed
    for layout, every in (("screen", names.PANELS), ("handout", names.SECTIONS)):
        texts = set()
        for name in ("nothing", *every):
            chosen = rules.rules.model_copy(update={layout: (name, "Weather"), "spells": one_spell})
            one = replace(rules, rules=chosen)
            texts.add(words_of(pages.reference(one, layout, LARGE)))
        assert len(texts) == len(every) + 1


def test_engagement_is_printed_only_when_it_is_on(house):
    on = house("packets: {engagement: true}")
    for layout in ("summary", "screen", "handout"):
        assert "within 5 feet engages its target" in words(on, layout)
        assert "one free attack at +1" in words(on, layout)
        assert "Disengage" not in words(GLORY, layout)


@pytest.mark.parametrize(
    ("system", "options"), [(GLORY, A4), (GLORANTHA, LARGE)], ids=["glory", "large"]
)
def test_long_wide_and_hostile_tables_are_printed_whole(house, system, options):
    heads = [f"Heading{n}x" for n in range(18)]
    wide = f"{{columns: {heads}, rows: [{[f'cell{n}x' for n in range(18)]}]}}"
    long = f"{{columns: [d100, Omen], rows: {[[n, f'omen{n}x'] for n in range(1, 61)]}}}"
    odd = f"{{rows: [['{HOSTILE}', {LONG_WORD * 3}], [only]]}}"
    table = "|" + "|".join(heads) + "|\\n" + "|-" * 18 + "|\\n|last"
    path = house(
        f"tables: {{Wide: {wide}, Omens: {long}, '{HOSTILE}': {odd}}}\n"
        f'house_rules: [{{title: Grid, text: "{table}"}}]\n'
        f"handout: [Wide, Omens, '{HOSTILE}', Grid]",
        system,
    )
    pdf = pdf_of(pages.reference(load_rules(path), "handout", options))
    text = squeezed(text_of(pdf))
    wanted = [*heads, *(f"cell{n}x" for n in range(18)), *(f"omen{n}x" for n in range(1, 61))]
    assert [one for one in (*wanted, squeezed(HOSTILE), LONG_WORD * 3) if one not in text] == []
    assert "Omens‡,continued" in text
    assert_well_set(pdf)


@pytest.mark.parametrize(
    ("system", "text", "field", "said", "warning"),
    [
        (GLORY, "house_rules: [{for: Clerik, text: a}]", "for", "did you mean 'Cleric'?", False),
        (GLORANTHA, "house_rules: [{for: Humact, text: a}]", "for", "mean 'Humakt'?", True),
        (GLORY, "house_rules: [{audience: gn, text: a}]", "audience", "gm, players", False),
        (GLORY, "house_rules: [{audiense: gm, text: a}]", "audiense", "mean 'audience'?", False),
        (GLORY, "house_rules: [GM only: he lies]", "[1]", "straight quotes", False),
        (GLORY, "house_rules: [{title: a}]", "text", "missing", False),
        (GLORY, "screen: [Order of batle]", "screen[1]", "mean 'Order of battle'?", False),
        (GLORANTHA, "handout: [A blow, a blow]", "handout[2]", "listed twice", False),
        (GLORY, "tables: {A: {audience: gm, rows: x}}\nhandout: A", "handout", "GM only", False),
        (GLORY, "tables: {A: {columns: [a, b], rows: [[1, 2, 3]]}}", "rows[1]", "3 cells", False),
        (GLORY, "tables: {A: {columns: [d6], rows: [1-3, 5-6]}}", "rows[2]", "4 has no row", True),
        (GLORY, "tables: {A: {columns: [d6], rows: [1-3, 3-6]}}", "rows[2]", "3 has two", True),
        (GLORY, "tables: {A: {columns: [a]}}", "rows", "missing", False),
        (GLORY, f"tables: {{A: {{rows: [{[1] * 31}]}}}}", "rows[1]", "limit of 30", False),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_placed_and_explained(house, system, text, field, said, warning):
    path = house(text, system)
    [problem] = api.check([path]).problems
    assert problem.place.file == str(path)
    assert problem.place.line == 2 + text.count("\n")
    assert problem.field.endswith(field)
    assert said in problem.message
    assert problem.warning == warning


def test_a_plug_ins_own_field_of_the_same_name_is_left_alone():
    class Inn(Ruleset):
        tables: Whole
        screen: Whole

    rules = Inn(name="Inn", tables=4, screen=1, house_rules=[{"audience": "gm", "text": "x"}])
    players = rules.for_players()
    assert (players.tables, players.screen, players.house_rules) == (4, 1, ())
