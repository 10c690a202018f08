"""Every number and switch of the ruleset shows in the reference.

The monsters' numbers are tested against the bestiary's own pages.
"""

import html
import re
from dataclasses import replace

import pytest
from glory_pages import A4, DATA, LARGE, PACKETS, SYSTEM
from rule_variants import variants

from sheets.core.rule_text.markdown import plain
from sheets.load.rulesets import load_rules
from sheets.render import pages

BUILT_IN = load_rules(SYSTEM)
CLERIC = BUILT_IN.rules.classes["Cleric"]
SMALL_CLASS = CLERIC.model_copy(update={"levels": {1: CLERIC.levels[1]}, "spells": {}})
SECTIONS = {
    ("classes", "levels"): "Classes",
    ("classes", "saves"): "Saving throws",
    ("adventuring", "prices"): "Prices",
    ("adventuring", "hirelings"): "Hirelings",
}
# All that a GM can add which the built-in ruleset does not use.
ADDITIONS = """
extends: what-price-glory
armour_class: {ascending: true}
abilities: {strength_attack: {3: -1, 9: 0, 16: 2}, strength_damage: {3: -2, 13: 1}}
weapons: {sword: {die: 8, attack: 1, damage: 1}}
items:
  Eel boots: {armour_class: 1, saves: {Breath: 2}, attack: 1, damage: 1, move: 3, str: 1, weight: 5}
races:
  gnome: {move: -3, con: 1, armour_class: 1, saves: 1, hit_die: 4, skills: {Listen: {2: 1-2}}}
classes:
  Cleric:
    hit_die: 8
    features: [{name: Zeal, level: 3, active: true, attack: 1, damage: 1, saves: 1, move: 3}]
    skills: {Preach: {1: 15%, 4: 25%}}
"""


def summary(rules):
    """No changes are recorded on these rulesets, so there are no marks and no house rules."""
    body = pages.reference(replace(BUILT_IN, rules=rules), "summary", A4).job.html
    return re.sub(r"<[^>]*>", "|", body)


def printed(rules, path):
    """The summary; or for the rows of a long table, just its section, which is far quicker."""
    section = SECTIONS.get(path[:2]) or SECTIONS.get(path[:3:2])
    if not section:
        return summary(rules)
    chosen = replace(BUILT_IN, rules=rules.model_copy(update={"handout": (section,)}))
    return re.sub(r"<[^>]*>", "|", pages.reference(chosen, "handout", LARGE).job.html)


def only(rules, path):
    """Without the long tables that the path is not in, which saves work and can hide nothing."""
    kept = {"bestiary": {}, "spells": {}, "classes": {"Cleric": SMALL_CLASS}}
    if path[0] == "classes":
        kept["classes"] = {path[1]: rules.classes[path[1]].model_copy(update={"spells": {}})}
    if path[0] in ("races", "attack"):
        tables = {"levels": SMALL_CLASS.levels, "spells": {}}
        kept["classes"] = {n: one.model_copy(update=tables) for n, one in rules.classes.items()}
    if path[0] != "initiative":
        names = {"natural attack", path[1] if path[0] == "weapons" else "sword"}
        kept["weapons"] = {name: rules.weapons[name] for name in sorted(names)}
    if path[:2] != ("adventuring", "prices"):
        kept["adventuring"] = rules.adventuring.model_copy(update={"prices": {}})
    return rules.model_copy(update=kept)


def unprinted(rules, changes):
    """The paths of the changes that leave the summary as it was, with the packets on and off."""
    before = {}

    def shows(path, changed, on):
        packets = rules.packets.model_copy(update=dict.fromkeys((*PACKETS, "engagement"), on))
        update = {} if path[0] == "packets" else {"packets": packets}
        scope = (on, *path[: {"classes": 3, "weapons": 2, "adventuring": 2}.get(path[0], 1)])
        if scope not in before:
            before[scope] = printed(only(rules, path).model_copy(update=update), path)
        return printed(only(changed, path).model_copy(update=update), path) != before[scope]

    return [
        ".".join(path)
        for path, changed in changes
        if not (shows(path, changed, True) or shows(path, changed, False))
    ]


def test_the_compared_text_has_no_fingerprint_and_no_house_rules():
    text = summary(BUILT_IN.rules.model_copy(update={"format": 1}))
    assert BUILT_IN.rules.fingerprint not in text
    assert "‡" not in text
    # An unprinted change, to the generator's kit, is indeed seen to change nothing.
    kitless = CLERIC.model_copy(update={"kit": type(CLERIC.kit)()})
    changed = BUILT_IN.rules.model_copy(update={"classes": {"Cleric": kitless}})
    paths = [("classes", "Cleric", "kit"), ("classes", "Cleric", "levels")]
    unseen = unprinted(BUILT_IN.rules, [(path, changed) for path in paths])
    assert unseen == ["classes.Cleric.kit", "classes.Cleric.levels"]


def test_changing_any_number_or_switch_changes_the_summary():
    every = variants(BUILT_IN.rules, skipped=("bestiary", "spells"))
    # Spells have a test of their own, and a kit is the generator's list of names.
    apart = (("classes", "spells"), ("classes", "kit"))
    changes = [(path, one) for path, one in every if path[:3:2] not in apart]
    # A table's first row also holds below its number, so that number decides nothing.
    first_rows = ["adventuring.reactions.monsters.2.key"]
    assert unprinted(BUILT_IN.rules, changes) == first_rows
    files = (DATA / "rules.yaml", DATA / "rules/adventuring.yaml")
    stated = re.sub(r"#.*|\[\d+\]", "", "".join(file.read_text("utf-8") for file in files))
    assert len(changes) >= len(re.findall(r"(?<![\w/])(?:\d+(?![\w'/-])|true|false)", stated))


def test_changing_any_number_that_a_gm_adds_changes_the_summary(write):
    rules = load_rules(write("house.yaml", ADDITIONS)).rules
    added = [change.path for change in rules.changes]
    rules.record_changes(())
    every = variants(rules, skipped=("bestiary", "spells"))
    changes = [(path, one) for path, one in every if any(path[: len(a)] == a for a in added)]
    assert len(changes) > 35
    assert unprinted(rules, changes) == []


def test_every_figure_of_every_spell_is_in_its_entry():
    rules = BUILT_IN.rules
    page = pages.reference(BUILT_IN, "summary", A4).job.html
    listed = {}
    for section in page.split('<h2 data-title="')[1:]:
        for group in section.split('scope="col">Level ')[1:]:
            for entry in group.split('<th scope="row">')[1:]:
                name = html.unescape(entry.partition("<")[0])
                words = html.unescape(re.sub(r"<[^>]*>", "", entry))
                listed[section.partition('"')[0], name] = (int(group.partition("<")[0]), words)
    assert len(rules.spells) > 80
    for name, spell in rules.spells.items():
        for caster in spell.classes:
            own, (level, words) = spell.by_class.get(caster), listed[caster, name]
            assert level == (getattr(own, "level", None) or spell.level)
            for field in ("range", "duration", "affects", "damage", "text"):
                stated = plain(getattr(own, field, "") or getattr(spell, field))
                assert stated == "-" or stated in words, (caster, name, field)


@pytest.mark.parametrize("layout", ["summary", "handout", "screen"])
def test_ascending_armour_class_is_on_every_layout(write, layout):
    rules = load_rules(write("house.yaml", ADDITIONS))
    text = re.sub(r"(<[^>]*>|\s)+", " ", pages.reference(rules, layout, A4).job.html)
    assert "d20 + bonus must reach the target’s armour class" in text
    # The rolls are those of a bonus of +1 against classes 9 to 2.
    assert re.search(r"10 11 12 13 14 15 16 17 \+0 1–3 [^+]* 10 11 12 13 14 15 16 17 \+", text)
    assert ("Plate mail 16 750 Shield +1" in text) == (layout != "screen")
    assert ("Ogre 4+1 14 20 ft +5 club" in text) == (layout != "handout")
