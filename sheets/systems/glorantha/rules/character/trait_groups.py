"""Lists a character's traits in the ruleset's groups and order, each with its dots."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from sheets.core.names import match
from sheets.systems.glorantha.model.ruleset import Rules, grouped
from sheets.systems.glorantha.model.traits import OTHER, Rated, Trait
from sheets.systems.glorantha.rules.magic.spells import KnownSpell


@dataclass(frozen=True)
class TraitLine:
    """A trait with `rating` of its `dots` circles filled. `rating` is None if none is given."""

    name: str
    rating: int | None
    dots: int
    notes: str = ""
    # Quintessence to cast, for a spell that has a cost.
    cost: int | None = None
    # The field of the character that holds it, such as `runes`.
    field: str = ""

    def __str__(self) -> str:
        return self.name if self.rating is None else f"{self.name} {self.rating}"


@dataclass(frozen=True)
class TraitGroup:
    name: str
    traits: tuple[TraitLine, ...]


def printed(name: str) -> str:
    """Gives a capital letter to a name that was typed all in lower case."""
    return name[:1].upper() + name[1:] if name.islower() else name


def trait_line(
    name: str, rating: int | None, dots: int, notes: str = "", field: str = ""
) -> TraitLine:
    return TraitLine(name, rating, max(dots, rating or 0), notes, field=field)


def trait_lines(traits: Mapping[str, Rated], field: str, rules: Rules) -> tuple[TraitLine, ...]:
    best = rules.traits.human_best
    return tuple(trait_line(printed(n), t.rating, best, t.notes, field) for n, t in traits.items())


def spell_lines(spells: Iterable[KnownSpell], field: str, rules: Rules) -> tuple[TraitLine, ...]:
    own = [known for known in spells if known.field == field]
    lines = trait_lines({known.printed_name: known.spell for known in own}, field, rules)
    return tuple(replace(line, cost=known.cost) for line, known in zip(lines, own, strict=True))


def usual_virtues(cult: str, rules: Rules) -> tuple[str, ...]:
    found = rules.cult(cult)
    return found.virtues if found and found.virtues else rules.virtues


def virtue_lines(
    virtues: Mapping[str, Rated], rules: Rules, cult: str = ""
) -> tuple[TraitLine, ...]:
    """The cult's virtues or the usual ones, unless the character names others."""
    for usual in (usual_virtues(cult, rules), rules.virtues):
        if all(match(name, usual) for name in virtues):
            filled = {n: virtues.get(match(n, virtues) or "", Rated()) for n in usual}
            return trait_lines(filled, "virtues", rules)
    return trait_lines(virtues, "virtues", rules)


def trait_groups(
    table: Mapping[str, str], stated: Mapping[str, Trait], unlisted: int | None, rules: Rules
) -> tuple[TraitGroup, ...]:
    """Every standard trait, then the character's own: in the group given, or in a last one."""
    field = "attributes" if table is rules.attributes else "abilities"

    def line(name: str, trait: Trait) -> TraitLine:
        rating = unlisted if trait.rating is None else trait.rating
        return trait_line(name, rating, rules.traits.human_best, trait.notes, field)

    own, absent = dict(stated), Trait()
    groups = {
        group: [line(name, own.pop(name.lower(), absent)) for name in names]
        for group, names in grouped(table).items()
    }
    for name, trait in sorted(own.items(), key=lambda item: not item[1].group):
        group = trait.group or OTHER
        lines = groups.setdefault(match(group, groups) or printed(group), [])
        lines.append(line(printed(name), trait))
    return tuple(TraitGroup(name, tuple(lines)) for name, lines in groups.items())
