"""A fight, as templates of format 1 read it from `fight.page`. Ours read `fight.chart`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from sheets.systems.what_price_glory.rules.action_order import Action, Group
from sheets.systems.what_price_glory.rules.combat.attacks import WeaponLine
from sheets.systems.what_price_glory.rules.combatant import Fighter
from sheets.systems.what_price_glory.rules.fight import Attack, Entry, Fight, Team
from sheets.systems.what_price_glory.views.advice import reroll_text
from sheets.systems.what_price_glory.views.fighter_words import run_together

# Copies that share one set of weapon lines, and so must stay on one page.
_MOST_COPIES = 8
# A longer part of a track is a line on which to write the total.
_MOST_BOXES = 100
# Longer house rules are left to the rules summary.
_SHORT_HOUSE_RULES = 400
# A longer list of a character's spells may be left to the sheet.
_FEW_SPELLS = 5

# The class of <body>, by which the stylesheet sets the type and its spacing.
Spacing = Literal["roomy", "tight", "packed", "crammed"]
# What there is room for. `saves` adds characters' saving throws and turning; `full` also adds whole
# reasons, Movement as a list, and a paragraph for each rule.
Detail = Literal["least", "saves", "full"]


class Density(NamedTuple):
    """One way to set out the fight page. The defaults suit a fight of several pages."""

    spacing: Spacing = "tight"
    detail: Detail = "full"
    all_spells: bool = True
    house_rules: bool = True
    # Whether the steps stand side by side, or one under another.
    beside: bool = True


DENSITIES = (
    Density("roomy"),
    Density("tight"),
    Density("packed"),
    Density("packed", "saves"),
    Density("packed", "least", all_spells=False, house_rules=False),
    Density("crammed", "least", all_spells=False, house_rules=False),
)


class Deed(NamedTuple):
    """Those in a group who do the same thing: `Orc 1–3, Wolf` and `sword`."""

    names: str
    what: str


@dataclass(frozen=True)
class Moment:
    group: Group
    acting: list[Deed]
    others: list[Deed]

    @property
    def why(self) -> str:
        """`High DEX before Normal`, to fit beside the names."""
        brief = self.group.why.replace(" speed", "").removesuffix(" Dexterity")
        return brief.replace(" Dexterity", " DEX")


@dataclass(frozen=True)
class PageStep:
    name: str
    rule: str
    moments: list[Moment]
    anyone_acts: bool


@dataclass(frozen=True)
class Line:
    """`when` is `Melee 3`, or `Melee 2½` for a weapon that would fall between two places."""

    attack: Attack
    when: str


@dataclass(frozen=True)
class Block:
    """One combatant, or copies that differ only in name and hit points."""

    fighters: list[Fighter]
    lines: list[Line]


@dataclass(frozen=True)
class FightPage:
    """All that the fight page prints at one density."""

    steps: list[PageStep]
    beside: bool
    teams: list[tuple[Team, list[Block]]]
    density: Spacing
    has_saves: bool
    in_full: bool
    much_magic: bool
    house_rules_fit: bool
    most_boxes: int
    reroll: str


def arrange(fight: Fight, density: Density) -> FightPage:
    """Arranges the order of action and each side's combatants at this density."""
    steps = _steps(fight, brief=not density.all_spells)
    letters = {s.name: _letters(deed for m in s.moments for deed in m.acting) for s in steps}
    short_rules = sum(map(len, fight.rules.house_rules)) <= _SHORT_HOUSE_RULES
    return FightPage(
        steps=steps,
        beside=density.beside,
        teams=[(team, list(_blocks(team, fight))) for team in fight.teams],
        density=density.spacing,
        has_saves=density.detail != "least",
        in_full=density.detail == "full",
        # Magic takes width from Melee when it has half as much again to say.
        much_magic=letters.get("Magic", 0) > 1.5 * letters.get("Melee", 0),
        house_rules_fit=density.house_rules and short_rules,
        most_boxes=_MOST_BOXES,
        reroll=reroll_text(fight.rules),
    )


def _steps(fight: Fight, brief: bool) -> list[PageStep]:
    """`brief` leaves characters' long lists of spells to their sheets, to spare the type."""
    steps = []
    for step in fight.steps:
        short = brief and step.name == "Magic"
        moments = [Moment(g, _deeds(g.acting, short), _deeds(g.others)) for g in step.groups]
        steps.append(PageStep(step.name, step.rule, moments, bool(step.names)))
    return steps


def _deeds(actions: Sequence[Action], short: bool = False) -> list[Deed]:
    doing: dict[str, list[str]] = {}
    for action in actions:
        who, what = action.fighter, action.what
        if short and who.derived and len(who.magic) > _FEW_SPELLS:
            what = f"{who.magic[0]}, and {len(who.magic) - 1} more on the sheet"
        doing.setdefault(what, []).append(who.name)
    return [Deed(run_together(names), what) for what, names in doing.items()]


def _blocks(team: Team, fight: Fight) -> Iterator[Block]:
    def likeness(entry: Entry) -> object:
        # Copies of one entry share the very same weapons. A character's track needs its own row.
        return entry.fighter.name if entry.fighter.derived else id(entry.fighter.weapons)

    for _, run in groupby(team.entries, likeness):
        copies = list(run)
        lines = [Line(attack, _when(attack.line, fight)) for attack in copies[0].attacks]
        for start in range(0, len(copies), _MOST_COPIES):
            some = [entry.fighter for entry in copies[start : start + _MOST_COPIES]]
            yield Block(some, lines)


def _when(line: WeaponLine, fight: Fight) -> str:
    step = fight.missiles if line.missile else fight.melee
    name = step.name
    if not fight.rules.packets.sequence:
        step, name = fight.steps[0], "" if fight.ranked else line.range
    ranks = [group.rank or 0 for group in step.groups if group.acting]
    if line.rank is None or not ranks:
        return name
    ahead = sum(rank < line.rank for rank in ranks)
    place = str(ahead + 1) if line.rank in ranks else f"{ahead}½".removeprefix("0")
    return f"{name} {place}".strip()


def _letters(deeds: Iterable[Deed]) -> int:
    return sum(len(names) + len(what) + 4 for names, what in deeds)
