"""The rows of the fight page, at each of its densities. Templates get them from `fight.page`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sheets.core.specials import Special
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.combatant import Fighter
from sheets.systems.glorantha.rules.fight import Fight, Side
from sheets.systems.glorantha.views.combat_lines import (
    Arm,
    Buff,
    arms,
    buff,
    changes_a_roll,
    needs_a_remark,
    other_rolls,
)
from sheets.systems.glorantha.views.condition import quintessence_boxes, quintessence_left, state

# A longer note or special is printed after the rules, once for all the copies of a foe.
SHORT_NOTE = 160
# The letters in a line of remarks, and in a line of a name.
_ONE_LINE, _NAME_LINE = 50, 20
# So many copies of a foe share one line of dice, and stay on one page.
_MOST_SHARING = 5
_SHORT_TEXT, _FEW_PARAGRAPHS = 800, 6


class Density(NamedTuple):
    """One way to set out the fight page. The defaults suit a fight of several pages."""

    # Whether there is a large masthead, and more room to write.
    roomy: bool = False
    # Whether the rounds have a table of their own. If not, two stand beside each combatant.
    later_rounds: bool = False
    # Whether the party's spells, features and notes on weapons are left to its sheets.
    without_magic: bool = False
    # Whether worded house rules are left to the rules summary.
    without_house_rules: bool = False
    # Whether foes' notes and specials of more than a line follow the rules, and may go overleaf.
    # No name of theirs then wraps in its column.
    notes_last: bool = False


_BRIEF = Density(without_magic=True)
DENSITIES = (
    Density(roomy=True, later_rounds=True),
    Density(roomy=True),
    _BRIEF,
    _BRIEF._replace(without_house_rules=True),
    _BRIEF._replace(without_house_rules=True, notes_last=True),
)


class Remark(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Row:
    """One combatant, with all that is printed on its row."""

    fighter: Fighter
    arms: tuple[Arm, ...]
    buffs: tuple[Buff, ...]
    # Each with its words, or with none if they are printed elsewhere.
    specials: tuple[tuple[Special, str], ...]
    remarks: tuple[Remark, ...]
    # For a copy of a short form, the name of the one whose row has its dice.
    same_as: str
    # `Wits 3`. A short form has none.
    tie_breaker: str
    # One for each counter, and one more for each further part of a split parry.
    rings: int
    # Whether a short form's long name has a line of its own, above the figures.
    name_across: bool
    # The rows that its dice stand beside. 0 for a copy whose dice are in a cell that began above.
    span: int

    @property
    def state(self) -> str:
        return state(self.fighter)

    @property
    def quintessence_boxes(self) -> int:
        return quintessence_boxes(self.fighter)

    @property
    def quintessence_left(self) -> str:
        return quintessence_left(self.fighter.quintessence or 0, self.fighter.quintessence_spent)


class Note(NamedTuple):
    """Words that follow the rules. A special's are Markdown."""

    who: str
    text: str
    special: str = ""


@dataclass(frozen=True)
class FightPage:
    """All that the fight page prints at one density."""

    density: Density
    sides: tuple[tuple[Side, tuple[Row, ...]], ...]
    # The encounter's notes stand under the title if they are short, and otherwise last.
    notes_first: bool
    notes: tuple[Note, ...]
    # Whether anything is left to the party's sheets.
    abridged: bool

    @property
    def rows(self) -> list[Row]:
        return [row for _, rows in self.sides for row in rows]


def fight_page(fight: Fight, notes: str, density: Density) -> FightPage:
    """Arranges the combatants and the encounter's notes at this density."""
    sides = []
    later: list[Note] = []
    for side in fight.sides:
        rows: list[Row] = []
        for _, group in groupby(side.combatants, key=lambda one: id(one.pools)):
            copies = list(group)
            rows += (_row(one, copies, fight.rules, density) for one in copies)
            later += _notes(copies, density)
        sides.append((side, tuple(rows)))
    abridged = any(
        list(_extras(one, fight.rules, density)) != list(_extras(one, fight.rules, Density()))
        for one in fight.combatants
    )
    notes_first = is_short(notes) and not (density.notes_last and len(notes) > SHORT_NOTE)
    return FightPage(density, tuple(sides), notes_first, tuple(later), abridged)


def is_short(text: str) -> bool:
    return len(text) <= _SHORT_TEXT and len(text.splitlines()) <= _FEW_PARAGRAPHS


def specials_of(fighters: Sequence[Fighter]) -> dict[Special, list[str]]:
    """Each special, with the names of those who have it."""
    found: dict[Special, list[str]] = {}
    for one in fighters:
        for special in one.specials:
            found.setdefault(special, []).append(one.name)
    return found


def _fits_row(text: str, density: Density) -> bool:
    return (
        len(text) <= (_ONE_LINE if density.notes_last else SHORT_NOTE) and "\n" not in text.strip()
    )


def _row(one: Fighter, copies: Sequence[Fighter], rules: Rules, density: Density) -> Row:
    """Copies of a short form share the dice and words on the first one's row."""
    place = next(n for n, copy in enumerate(copies) if copy is one)
    head = one if one.has_sheet else copies[place - place % _MOST_SHARING]
    first = one is head
    remarks = [Remark("", text) for text in other_rolls(one)]
    remarks += (Remark(w.name, w.notes) for w in one.weapons if needs_a_remark(w))
    remarks += _extras(one, rules, density)
    if words := _described(one):
        remarks.append(Remark("", words if _fits_row(words, density) else "See the notes."))
    responses = (pool for line in one.weapons for pool in (line.parry, line.dodge) if pool)
    parts = max((len(split.parts) for pool in responses for split in pool.splits), default=1)
    sharing = copies[place - place % _MOST_SHARING :][:_MOST_SHARING]
    # Copies with boxes of their own to tick need a cell each.
    apart = one.has_sheet or one.buffs or any(special.uses for special in one.specials)
    apart = apart or any(_name_across(copy, density) for copy in sharing)
    return Row(
        one,
        arms(one),
        tuple(buff(line, one) for line in one.buffs),
        tuple(
            (special, special.text if first and _fits_row(special.text, density) else "")
            for special in one.specials
            if first or special.uses
        ),
        tuple(remarks) if first else (),
        "" if first else head.name,
        _tie_breaker(one, rules),
        rules.round.counters and rules.round.counters + parts - 1,
        _name_across(one, density),
        1 if apart else len(sharing) * first,
    )


def _name_across(one: Fighter, density: Density) -> bool:
    return not one.has_sheet and len(one.name) > _NAME_LINE * (1 if density.notes_last else 2)


def _tie_breaker(one: Fighter, rules: Rules) -> str:
    attribute = one.pools["initiative"].traits[0]
    known = one.has_sheet and rules.round.ties_by_attribute
    return f"{attribute.label} {attribute.value}" if known else ""


def _described(one: Fighter) -> str:
    carries = f"Carries {', '.join(one.carries)}." if one.carries else ""
    return " ".join(filter(None, (one.notes, carries)))


def _notes(copies: Sequence[Fighter], density: Density) -> Iterator[Note]:
    one = copies[0]
    who = one.name if len(copies) == 1 else f"{one.name} to {copies[-1].name}"
    if (words := _described(one)) and not _fits_row(words, density):
        yield Note(who, words)
    for special in one.specials:
        if special.text and not _fits_row(special.text, density):
            yield Note(who, special.text, special.name or "Special")


def _extras(one: Fighter, rules: Rules, density: Density) -> Iterator[Remark]:
    """What a character's sheet has too. The players have theirs, so it is these that give way."""
    if one.side == "party" and density.without_magic:
        return
    buffs = {line.name for line in one.buffs}
    usual = rules.magic.spirit_cost
    spells = [spell for spell in one.spells if spell.name not in buffs or spell.cost != usual]
    for cost in dict.fromkeys(spell.cost for spell in spells):
        label = "Rune magic" if cost is None else f"For {cost} Quintessence"
        yield Remark(
            "Spells" if cost == usual else label, _listed([s for s in spells if s.cost == cost])
        )
    if gifts := (*one.racial_abilities, *one.features):
        yield Remark("Features", _listed(gifts))
    if one.counted:
        yield Remark("Already counted", _listed(one.counted))
    yield from (Remark(w.name, w.notes) for w in one.weapons if w.notes and not changes_a_roll(w))


def _listed(things: Sequence[object]) -> str:
    return ", ".join(map(str, things))
