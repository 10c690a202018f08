"""Who is on the party page: each character, and then their companions."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from sheets.core.encounter import Member
from sheets.core.units import GROUP
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.combat.attacks import Needed, WeaponLine
from sheets.systems.what_price_glory.rules.combatant import Fighter, from_character, from_foe
from sheets.systems.what_price_glory.rules.derive import Fact
from sheets.systems.what_price_glory.views.fighter_words import (
    Extras,
    extras,
    turning_words,
)
from sheets.systems.what_price_glory.views.weapon_words import first_need

_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}
_LINE_LETTERS = 56
_MOST_LINES = {"roomy": 52, "close": 60}


@dataclass(frozen=True)
class Row:
    """One character, or one entry of their `companions`. The template gets these as `rows`."""

    fighter: Fighter
    extras: Extras
    rules: Rules
    count: int = 1
    owner: str = ""

    @property
    def weapons(self) -> list[tuple[WeaponLine, Needed]]:
        return [(line, first_need(line.needs)) for line in self.fighter.weapons]

    @property
    def talents(self) -> list[Fact]:
        """All that it has or can do beside its weapons, each kind under a label."""
        return [fact for fact in _talents(self) if fact.text]

    @property
    def slots(self) -> dict[str, list[tuple[str, int, bool]]]:
        """By their labels in `talents`: spells, their castings, and whether one is readied."""
        rows = self.fighter.derived.spells.rows if self.fighter.derived else ()
        found: dict[str, list[tuple[str, int, bool]]] = {}
        for row in rows:
            counts = Counter(slot.name or "open slot" for slot in row.slots)
            readied = {slot.name for slot in row.slots if slot.readied}
            found.setdefault(_ordinal(row.level), []).extend(
                (name, min(GROUP, count - start), name in readied and not start)
                for name, count in counts.items()
                for start in range(0, count, GROUP)
            )
        return found

    @property
    def lines(self) -> float:
        """Roughly how long its weapons and talents are in print."""
        talents = sum(ceil(len(text) / _LINE_LETTERS) for _, text in self.talents)
        # A character also has scores under the name, and languages under the weapons.
        least, more = (4, 1) if self.fighter.derived else (1, 0)
        return 1 + max(len(self.fighter.weapons) + more, talents, least)


def party_rows(members: Sequence[Mapping[str, Any]]) -> list[Row]:
    """A companion who is on the page in their own right is listed only once."""
    present = [member["character"] for member in members]
    return [
        _row(one, member["rules"])
        for member in members
        for one in (Member(member["character"], "party"), *member["character"].followers(present))
    ]


def densities_for(rows: Sequence[Row]) -> list[str]:
    """The spacings that are worth trying, from the roomiest."""
    lines = sum(row.lines + (2 if row.owner else 3) for row in rows)
    return [name for name, most in _MOST_LINES.items() if lines <= most] + ["crowded"]


def _row(member: Member, rules: Rules) -> Row:
    who = member.who
    if isinstance(who, Character):
        fighter = from_character(who, rules)
    else:
        assert isinstance(who, Foe)
        fighter = from_foe(who, rules)
    return Row(fighter, extras(fighter, rules), rules, member.count, member.owner)


def _ordinal(level: int) -> str:
    return _ORDINALS.get(level, f"{level}th")


def _in_slots(name: str, count: int, readied: bool) -> str:
    if count == 1:
        return name + " (readied)" * readied
    return f"{name} ×{count}" + " (one readied)" * readied


def _talents(row: Row) -> Iterator[Fact]:
    who, derived = row.fighter, row.fighter.derived
    if not derived:
        yield Fact("Move", who.other_moves)
        yield from row.extras.facts
        yield Fact("Specials", ", ".join(one.name for one in who.specials if one.name))
        yield Fact("Spells", ", ".join(who.magic))
        return
    book = derived.spells
    is_marked = any(readied for spells in row.slots.values() for *_, readied in spells)
    yield Fact("Readied", "" if is_marked else book.readied)
    for label, spells in row.slots.items():
        yield Fact(label, ", ".join(_in_slots(*spell) for spell in spells))
    yield Fact("Spells", ", ".join(slot.name for slot in book.other))
    yield Fact("Turning", turning_words(derived.turning))
    yield Fact("Skills", ", ".join(f"{skill.name} {skill.value}" for skill in derived.skills))
    yield Fact("Items", ", ".join(who.items))
    yield Fact("In effect", ", ".join(row.extras.counted))
    off = (name + f" ({gives})" * bool(gives) for name, gives in row.extras.off)
    yield Fact("When on", ", ".join(off))
