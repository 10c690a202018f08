"""The renderer takes the first density that really fits, under our styles or a user's."""

import json
from dataclasses import dataclass, replace

import pytest
import scraps
from glory_pages import pdf_of
from printed import page_texts, squeezed, text_of
from support import CASES, ROOT, load

from sheets.core.densities import Densities
from sheets.load.rulesets import load_rules
from sheets.render import pages
from sheets.render.fit import best_layout
from sheets.render.job import Fitting
from sheets.render.options import PageOptions

GLORY, GLORANTHA = "what-price-glory", "glorantha"
RELEASED = ROOT / "tests" / "compatibility" / "format-1" / "templates"
NAMES = [
    f"{letter}ldebrand the Unready, Warden of the Far Fens and Marches"
    for letter in "ABCDEFGHIJKLM"
]
FOES = {
    GLORY: {"hit_dice": 1, "armour_class": 5, "weapons": "sword, bow"},
    GLORANTHA: {"initiative": 3, "melee": 4, "damage": 4, "soak": 2, "weapon": "sword"},
}


@dataclass
class Tried:
    html: str
    page_count: int
    main_page_count: int
    overflows: bool = False


def choose(lengths, main=None, overflowing=(), otherwise=("long",)):
    """The chosen one of densities that have these numbers of pages, and all that were tried."""
    tried = []

    def lay_out(html):
        tried.append(html)
        count = 9 if html in otherwise else lengths[html]
        return Tried(html, count, main[html] if main else count, html in overflowing)

    return best_layout(Fitting(tuple(range(len(lengths))), 1, otherwise), lay_out).html, tried


@pytest.mark.parametrize("first", range(11))
def test_the_first_that_fits_is_found_in_few_tries(first):
    chosen, tried = choose([2] * first + [1] * (11 - first))
    assert chosen == first
    assert len(set(tried)) == len(tried) <= min(first + 3, 7)
    if first < 3:
        assert tried == list(range(first + 1))


def test_a_hopeless_page_is_given_up_at_once():
    assert choose([5] * 11) == ("long", [0, 10, "long"])
    assert choose([5, 4, 3, 2, 1, 1])[0] == 4


def test_a_density_that_overflows_does_not_fit():
    assert choose([1, 1, 1], overflowing=[0])[0] == 1
    assert choose([2], overflowing=["a"], otherwise=("a", "b", "c"))[0] == "b"


def test_text_runs_on_only_if_it_must():
    assert choose([2, 2, 1], main=[1, 1, 1])[0] == 2
    assert choose([2, 2, 2], main=[2, 1, 1]) == (1, [0, 1, 2])


def test_a_real_overflow_passes_to_the_next_density_and_leaves_no_trace():
    box = '<p style="width: 20mm; white-space: {}">more words than the box is wide</p>'
    wide, wrapped = (scraps.job(box.format(way)) for way in ("nowrap", "normal"))
    assert scraps.typeset(wide).faults
    fitted = replace(wide, fitting=Fitting((wide.html, wrapped.html), 1, (wide.html,)))
    assert scraps.typeset(fitted) == scraps.typeset(wrapped)


@pytest.fixture
def styled(write):
    """Options with a user's stylesheet: ours of that name, and then these rules."""

    def options(name, css, paper="a4"):
        file = write(f"own/{name}", (ROOT / "templates" / name).read_text() + css)
        return PageOptions(paper, file.parents[1])

    return options


def example(system, name):
    return load(ROOT / "data" / system / "encounters" / f"{name}.yaml")


def encounter(write, system, foes, **fields):
    content = {"system": system, "encounter": "Test", "foes": foes} | fields
    return load(write("fight.yaml", json.dumps(content)))


def test_larger_type_costs_a_glorantha_fight_its_later_rounds(styled):
    fight = example(GLORANTHA, "broo-nest")
    larger = styled("glorantha/fight.css", ".brief { font-size: 12pt; line-height: 1.2 }")
    [ours] = page_texts(pdf_of(pages.fight(fight, PageOptions())))
    [theirs] = page_texts(pdf_of(pages.fight(fight, larger)))
    assert "Declared actions" in ours
    assert "Declared actions" not in theirs


def test_larger_type_makes_a_glory_fight_tighter_on_either_paper(styled):
    fight = load(CASES / "ford.yaml")
    [ours] = page_texts(pdf_of(pages.fight(fight, PageOptions())))
    assert "Wounds." in ours  # the tightest page leaves that rule to the screen
    texts = []
    for paper in ("a4", "letter"):
        larger = styled(f"{GLORY}/fight.css", ".reminders .rule { font-size: 21pt }", paper)
        texts += page_texts(pdf_of(pages.fight(fight, larger)))
    a4, letter = texts
    assert "Wounds." not in a4
    assert sorted(a4.split()) == sorted(letter.split())


def test_larger_type_sends_a_handouts_house_rules_to_the_summary(styled, write):
    worded = [f"Rule {n}: the gods are watching, so beware." for n in range(4)]
    rules = load_rules(
        write("house.yaml", json.dumps({"extends": GLORANTHA, "house_rules": worded}))
    )
    larger = styled("glorantha/reference.css", ".house-rules p { font-size: 60pt }")
    for options, fits in ((PageOptions(), True), (larger, False)):
        _, back = page_texts(pdf_of(pages.reference(rules, "handout", options)))
        assert (worded[-1] in back, "Further house rules" in back) == (fits, not fits)


@pytest.mark.parametrize("system", FOES)
@pytest.mark.parametrize("templates", [None, RELEASED], ids=["ours", "released"])
def test_thirteen_long_names_take_one_side(write, system, templates):
    fight = encounter(write, system, [FOES[system] | {"name": name} for name in NAMES])
    page = pages.fight(fight, PageOptions(templates=templates))
    pdf = pdf_of(page)
    assert len(page_texts(pdf)) == 1
    assert [name for name in NAMES if name.split()[0] not in text_of(pdf)] == []
    if not templates:
        assert scraps.typeset(page.job).pdf == pdf


@pytest.mark.parametrize("system", FOES)
def test_every_density_prints_everyone_and_every_weapon(system):
    fight = load(
        ROOT / "data" / system / "encounters" / "toll-bridge.yaml",
        ROOT / "data" / system / "house-rules.yaml",
    )
    everyone = fight.system.fight(fight.encounter, fight.rules).combatants
    job = pages.fight(fight, PageOptions()).job
    assert len(job.fitting.choices) > 1
    for html in dict.fromkeys(job.versions):
        result = scraps.typeset(replace(job, html=html, fitting=None))
        assert result.faults == ()
        text = squeezed(result.text)
        wanted = [fight.encounter.notes, *(one.name for one in everyone)]
        weapons = (getattr(w, "short_name", w.name) for one in everyone for w in one.weapons)
        # A thrown weapon is listed among the missiles by its plain name.
        wanted += (name.removesuffix(", thrown") for name in weapons)
        assert [words for words in wanted if squeezed(words) not in text] == []
        assert squeezed(fight.rules.house_rules[0]) in text or "rulessummary" in text


@pytest.mark.parametrize("system", FOES)
def test_a_fight_that_cannot_fit_runs_on_in_full(styled, system):
    gap = 150 if system == GLORY else 60
    huge = styled(f"{system}/fight.css", f"header {{ padding-top: {gap}mm !important }}")
    fight = load(
        ROOT / "data" / system / "encounters" / "toll-bridge.yaml",
        ROOT / "data" / system / "house-rules.yaml",
    )
    texts = page_texts(pdf_of(pages.fight(fight, huge)))
    assert len(texts) == 2
    text = squeezed(" ".join(texts))
    assert squeezed(fight.rules.house_rules[0]) in text
    assert ("Savingthrows" if system == GLORY else "Quintessence") in text


def test_long_notes_go_overleaf_and_leave_the_grid_its_room(write):
    lore = " ".join(f"lore{n}" for n in range(1500))
    texts = page_texts(
        pdf_of(pages.fight(encounter(write, GLORANTHA, ["broo"], notes=lore), PageOptions()))
    )
    assert "Declared actions" in texts[0]
    assert "lore1499" in texts[-1] != texts[0]


def test_steps_too_long_to_stand_side_by_side_are_all_printed(write):
    spells = [[f"Incantation {foe}x{n}x" for n in range(90)] for foe in range(4)]
    foes = [
        FOES[GLORY] | {"name": name, "spells": own}
        for name, own in zip(NAMES, spells, strict=False)
    ]
    text = text_of(pdf_of(pages.fight(encounter(write, GLORY, foes), PageOptions())))
    assert [s for own in spells for s in own if s.split()[1] not in text] == []


def test_a_sheet_has_one_density_unless_its_system_offers_more(write, monkeypatch):
    one = load(CASES / "brenna.yaml")
    assert pages.sheet(one, PageOptions()).job.fitting is None
    body = '<html lang="en"><p style="padding-top: {{ gap }}mm">Gap {{ gap }}</p><p>End</p>'
    file = write(f"own/{GLORY}/sheet.html", body)
    offered = Densities([{"gap": gap} for gap in (251, 100, 0)])
    monkeypatch.setattr(one.system, "densities", lambda kind, variables: offered)
    result = scraps.typeset(pages.sheet(one, PageOptions(templates=file.parents[1])).job)
    assert (result.pages, result.text) == (1, "Gap 100\nEnd")


def test_a_party_takes_larger_type_on_its_one_side(styled):
    members = [load(path) for path in sorted(ROOT.glob("data/glorantha/examples/*.yaml"))]
    larger = styled(
        "glorantha/party.css", ".traits { font-size: 11pt; line-height: 5mm !important }"
    )
    jobs = [pages.party(members, options).job for options in (PageOptions(), larger)]
    roomy = [scraps.typeset(replace(job, fitting=None)).pages for job in jobs]
    assert roomy == [1, 2]
    assert scraps.typeset(jobs[1]).pages == 1
