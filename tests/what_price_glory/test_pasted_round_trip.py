"""Generated characters, written out as people would, come back the same or with a warning."""

from pathlib import Path
from random import Random

import pytest

from sheets.load.pasted.stat_blocks import load_stat_blocks
from sheets.load.rulesets import load_rules
from sheets.systems.what_price_glory import SYSTEM
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import ABILITIES

LOADED = load_rules("what-price-glory")
RULES = LOADED.rules
SHORT = {"Fighting-Man": "Ftr", "Magic-User": "MU", "Cleric": "C"}
SCORE_REMARKS = [" (+1)", " (-1)", " (+1 HP)", " (AC -1)", " (+10% XP)", " (level 3 bonus)"]
ASIDES = [
    "Notes: owes a level 9 Cleric 300 gp, and his mule has AC 7 and hp 12",
    "She was a Fighter 8 once, with Strength 18 and a sword +3.",
    "Special: can hit AC 2 on a 17",
    "Next level: 64,000 XP",
    "Saves: Death 12, Wands 13, Stone 14, Breath 15, Spells 16",
    "Familiar: cat (AC 7, hp 2)",
    "Allowed weapons: mace, flail",
]


class Words:
    """One character's facts, each in one of the forms that people use."""

    def __init__(self, character, random):
        levels = character.levels
        self.name, self.race = character.name, character.race or "human"
        self.classes = "/".join(levels)
        self.level = "/".join(map(str, levels.values()))
        self.short = "/".join(f"{SHORT[name]}{level}" for name, level in levels.items())
        totals = SYSTEM.derive(character, RULES).totals()
        hp, ac = totals["hit_points"].value, totals["armour_class"].value
        now = totals["hit_points_now"].value
        self.hp = f"{now}/{hp}" if now < hp else random.choice([hp, hp, hp, f"{hp}/{hp}"])
        self.ac = random.choice([ac, 19 - ac, f"{ac} [{19 - ac}]", f"{19 - ac}/{ac}"])
        self.xp = "/".join(f"{xp:,}" for xp in character.xp)
        self.scores = {
            key: f"{score}{random.choice(SCORE_REMARKS) if random.random() < 0.08 else ''}"
            for key, score in character.abilities
        }
        self.armour = [piece.short_form() for piece in character.armour]
        self.weapons = [weapon.short_form() for weapon in character.weapons]
        self.gear = [item.name for item in character.gear]
        self.money = character.money.short_form()
        self.things = [*self.armour, *self.weapons, *self.gear, *filter(None, [self.money])]
        self.spells = ", ".join(spell.short_form() for spell in character.spells)
        self.aside = random.choice(ASIDES) if random.random() < 0.4 else ""

    def scored(self, form, joint):
        return joint.join(
            form.format(short=key.upper(), long=ABILITIES[key], score=score)
            for key, score in self.scores.items()
        )

    def pairs(self):
        pairs = {"Name": self.name, "Race": self.race, "Class": self.classes, "Level": self.level}
        pairs |= {ABILITIES[key]: score for key, score in self.scores.items()}
        pairs |= {"Hit Points": self.hp, "Armor Class": self.ac, "Experience": self.xp}
        pairs |= {"Armor": ", ".join(self.armour), "Weapons": ", ".join(self.weapons)}
        pairs |= {"Equipment": ", ".join(self.gear), "Money": self.money, "Spells": self.spells}
        return [(label, value) for label, value in pairs.items() if value]


def labelled(label, value):
    return f"{label}: {value}" if value else ""


def one_line(w):
    parts = [f"AC {w.ac}", f"hp {w.hp}", w.scored("{short} {score}", ", "), labelled("XP", w.xp)]
    lists = f"Gear: {', '.join(w.things)}. {labelled('Spells', w.spells)}"
    return [f"{w.name} ({w.race} {w.short}): {'; '.join(filter(None, parts))}. {lists}"]


def module(w):
    scores = " ".join(f"{k[: 1 + (k == 'cha')].title()}{s}" for k, s in w.scores.items())
    head = f"{w.name}, {w.race} ({w.short}; AC {w.ac}; hp {w.hp}; {scores})"
    return [head, labelled("XP", w.xp), ", ".join(w.things), labelled("Spells", w.spells)]


def form(w):
    return [f"{label}: {value}" for label, value in w.pairs()]


def forum(w):
    return [f"[b][color=brown]{label}[/color][/b] : {value}" for label, value in w.pairs()]


def web_page(w):
    rows = "".join(f"<tr><th>{label}</th><td>{value}</td></tr>" for label, value in w.pairs())
    return [f"<table>{rows}</table>"]


def markdown(w):
    return [
        f"## {w.name}",
        f"*Level {w.level} {w.race} {w.classes}*",
        f"| {w.scored('{short}', ' | ')} |",
        "|---|---|---|---|---|---|",
        f"| {w.scored('{score}', ' | ')} |",
        f"**HP:** {w.hp} **AC:** {w.ac} {labelled('**XP**', w.xp)}",
        "### Equipment",
        *(f"- {thing}" for thing in w.things),
        *(["### Spells", w.spells] if w.spells else []),
    ]


def wiki(w):
    return [
        f"== {w.name} ==",
        f"'''{w.race.title()}''' [[{w.classes}]] {w.level}",
        w.scored("* {long} {score}", "\n"),
        f"Hit Points {w.hp}\\\\ Armour Class {w.ac}\\\\ {labelled('XP', w.xp)}",
        labelled("Spells known", w.spells),
        "Possessions:",
        *(f"* {thing}" for thing in w.things),
    ]


def facts(character):
    """Everything derived or listed, under the fields that a warning about it could name."""
    totals = {key: total.value for key, total in SYSTEM.derive(character, RULES).totals().items()}
    listed = {
        "name": character.name,
        "level": character.levels,
        "race": character.race or "human",
        "xp": character.xp,
        "abilities": character.abilities,
        "money": character.money,
        "armour": [piece.label for piece in character.armour],
        "weapons": [weapon.label for weapon in character.weapons],
        "spells": [spell.short_form() for spell in character.spells],
    }
    return totals | listed


@pytest.mark.parametrize("layout", [one_line, module, form, forum, web_page, markdown, wiki])
def test_a_party_comes_back_the_same_or_with_a_warning_that_names_the_field(layout):
    random = Random(layout.__name__)
    same = quiet = 0
    for _ in range(8):
        party = []
        for kind in random.choices(["fighter", "cleric", "mage", "elf", "dwarf"], k=4):
            fields = SYSTEM.generate(RULES, random, kind, random.randint(1, 6))
            fields["wounds"] = random.choice([0, 0, 0, 0, 1])
            party.append(Character.model_validate(fields, context={"rules": RULES}))
        words = [Words(character, random) for character in party]
        blocks = ["\n".join(filter(None, [*layout(w), w.aside])) for w in words]
        text = random.choice(["\n", "\n\n", "\n\n---\n\n"]).join(blocks)
        batch = load_stat_blocks(text, Path("party.txt"), rules=LOADED)
        assert len(batch.items) == len(party), text
        starts = [text.count("\n", 0, text.index(block)) + 1 for block in blocks]
        for meant, read, start, block in zip(party, batch.items, starts, blocks, strict=True):
            own = [p for p in batch.problems if 0 <= p.line - start <= block.count("\n")]
            named = {problem.path[0] for problem in own if problem.path}
            before, after = facts(meant), facts(read.character)
            changed = {key for key in before if before[key] != after[key]}
            assert changed <= named, block
            same += not changed
            quiet += not named & {"armour_class", "level", "class", "xp", "move", "armour", "money"}
    assert same == 32
    assert quiet >= 27
