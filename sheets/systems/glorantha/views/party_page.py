"""The party page: a row for each character and companion, and their traits side by side."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from sheets.core.working import plural
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.character.trait_groups import TraitGroup, TraitLine
from sheets.systems.glorantha.rules.combatant import Fighter, fighter
from sheets.systems.glorantha.views.combat_lines import (
    Arm,
    Buff,
    arms,
    buff,
    needs_a_remark,
    other_rolls,
)
from sheets.systems.glorantha.views.condition import quintessence_boxes, state
from sheets.systems.glorantha.views.followers import Follower
from sheets.systems.glorantha.views.sheet import Sheet

T = TypeVar("T")

_NO_BREAK = "\N{NO-BREAK SPACE}"
_SHORT_NAME = 22
_GROUPS_ACROSS = 3
# The characters whose traits stand side by side. A larger party has further tables.
_MOST_COLUMNS = 8
# The letters that have room across the columns of one group.
_LETTERS_ACROSS = 28


class Member(NamedTuple):
    character: Character
    derived: Sheet
    rules: Rules


@dataclass(frozen=True)
class Row:
    """A character or a companion."""

    fighter: Fighter
    # Under the name: race, cult and player, or whom a companion follows.
    byline: str
    arms: tuple[Arm, ...]
    buffs: tuple[Buff, ...]
    # Labels and words: Willpower and the like; what stands under the weapons; and the rest.
    powers: tuple[tuple[str, str], ...]
    remarks: tuple[tuple[str, str], ...]
    lists: tuple[tuple[str, str], ...]
    count: int = 1
    # What Soak includes besides Stamina.
    wears: tuple[str, ...] = ()
    is_companion: bool = False
    under_house_rules: bool = False

    @property
    def state(self) -> str:
        return state(self.fighter)

    @property
    def quintessence_boxes(self) -> int:
        return quintessence_boxes(self.fighter)


class Trait(NamedTuple):
    name: str
    ratings: tuple[int, ...]

    @property
    def best(self) -> int | None:
        """The highest rating, if it is higher than someone's."""
        return max(self.ratings) if len(set(self.ratings)) > 1 else None


class Band(NamedTuple):
    """Groups of traits side by side. A group that has run out has None in a line."""

    groups: tuple[str, ...]
    lines: tuple[tuple[Trait | None, ...], ...]


class TraitTable(NamedTuple):
    names: tuple[str, ...]
    bands: tuple[Band, ...]

    @property
    def upright(self) -> bool:
        """Whether the names must be turned on end to fit their columns."""
        return max(map(len, self.names)) * len(self.names) > _LETTERS_ACROSS


class PartyPage(NamedTuple):
    rows: tuple[Row, ...]
    traits: tuple[TraitTable, ...]


def party_page(listed: Sequence[Mapping[str, Any]]) -> PartyPage:
    """The standard traits of the first member's rules are compared. Any others are listed."""
    members = [Member(one["character"], one["derived"], one["rules"]) for one in listed]
    names = {one.character.name for one in members}
    rows: list[Row] = []
    for member in members:
        rows.append(_character(member, members[0].rules))
        # A companion who is a member of the party too has a row already.
        rows += (_companion(f) for f in member.derived.followers if f.fighter.name not in names)
    tables = (_traits(some, members[0]) for some in _batches(members, _MOST_COLUMNS))
    return PartyPage(tuple(rows), tuple(tables))


def _character(member: Member, standard: Rules) -> Row:
    character, derived, rules = member
    one = fighter(character, rules)
    most, points = one.quintessence, derived.rune_points
    buffs = {line.name for line in derived.buffs}
    byline = (character.race, character.cult, character.player and f"played by {character.player}")
    return Row(
        one,
        ", ".join(filter(None, byline)),
        arms(one),
        tuple(buff(line, one) for line in derived.buffs),
        _figures(
            Willpower=one.willpower,
            Essence=derived.essence.rating,
            Quintessence=None if most is None else _left(most, one.quintessence_spent),
        ),
        _lists(
            ("Already counted", (f"{line.name} ({line.effect})" for line in derived.counted)),
            *_weapon_notes(one),
        ),
        _lists(
            (
                "Runes",
                (
                    *derived.runes,
                    *(
                        [plural(points.value, "rune point").replace(" ", _NO_BREAK)]
                        if points
                        else []
                    ),
                ),
            ),
            ("Spirit magic", (line for line in derived.spirit_magic if line.name not in buffs)),
            ("Rune magic", (line for line in derived.rune_magic if line.name not in buffs)),
            ("Virtues", (virtue for virtue in derived.virtues if virtue.rating)),
            (
                "Features",
                (*one.racial_abilities, *(f.name for f in derived.features if not f.effect)),
            ),
            ("Items", (item.name for item in derived.magic_items if not item.effect)),
            ("Also knows", (t for t in _rated(derived) if not _is_standard(t, standard))),
        ),
        wears=tuple(f"{p.name}{_NO_BREAK}{p.soak}" for p in derived.protection if p.worn),
        under_house_rules=bool(rules.changes),
    )


def _companion(follower: Follower) -> Row:
    one = follower.fighter
    return Row(
        one,
        f"with {follower.owner}",
        arms(one),
        (),
        _figures(Willpower=one.willpower),
        _lists(*_weapon_notes(one)),
        _lists(("Specials", (s.name for s in one.specials if s.name)), ("Carries", one.carries)),
        follower.count,
        is_companion=True,
    )


def _weapon_notes(one: Fighter) -> Iterator[tuple[str, Iterable[object]]]:
    yield from ((line.name, [line.notes]) for line in one.weapons if needs_a_remark(line))
    yield "", other_rolls(one)


def _left(most: int, spent: int) -> str:
    return f"{most - spent} of {most}" if spent else str(most)


def _figures(**figures: object) -> tuple[tuple[str, str], ...]:
    return tuple((label, str(figure)) for label, figure in figures.items() if figure is not None)


def _lists(*lists: tuple[str, Iterable[object]]) -> tuple[tuple[str, str], ...]:
    joined = ((label, ", ".join(map(_kept_together, things))) for label, things in lists)
    return tuple((label, words) for label, words in joined if words)


def _kept_together(thing: object) -> str:
    """A short name is not broken, and a rating stays on the line of its name."""
    if len(str(thing)) <= _SHORT_NAME:
        return str(thing).replace(" ", _NO_BREAK)
    name, space, last = str(thing).rpartition(" ")
    return f"{name}{_NO_BREAK}{last}" if space and last.isdecimal() else str(thing)


def _rated(derived: Sheet) -> Iterator[TraitLine]:
    groups = (*derived.attributes, *derived.abilities)
    return (trait for group in groups for trait in group.traits if trait.rating)


def _is_standard(trait: TraitLine, rules: Rules) -> bool:
    return trait.name in rules.attributes or trait.name in rules.abilities


def _traits(members: Sequence[Member], first: Member) -> TraitTable:
    ratings = [{t.name: t.rating or 0 for t in _rated(member.derived)} for member in members]

    def compared(group: TraitGroup) -> list[Trait]:
        names = (trait.name for trait in group.traits if _is_standard(trait, first.rules))
        return [Trait(name, tuple(own.get(name, 0) for own in ratings)) for name in names]

    bands = []
    for groups in (first.derived.attributes, first.derived.abilities):
        filled = {group.name: traits for group in groups if (traits := compared(group))}
        for names in _batches(list(filled), _GROUPS_ACROSS):
            bands.append(Band(names, tuple(zip_longest(*(filled[name] for name in names)))))
    return TraitTable(_short_names([one.character.name for one in members]), tuple(bands))


def _batches(things: Sequence[T], size: int) -> Iterator[tuple[T, ...]]:
    return (tuple(things[start : start + size]) for start in range(0, len(things), size))


def _short_names(names: Sequence[str]) -> tuple[str, ...]:
    """Each name's first word that no other name has, or failing that its first."""
    words = [name.split() for name in names]
    return tuple(
        next((w for w in own if sum(w in other for other in words) == 1), own[0]) for own in words
    )
