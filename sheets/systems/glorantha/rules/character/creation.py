"""Counts a character's dots against those that a new character has to spend."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from sheets.core.working import Term, Total
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.ruleset import Rules, grouped
from sheets.systems.glorantha.model.traits import Rated
from sheets.systems.glorantha.rules.character.trait_groups import trait_groups


@dataclass(frozen=True)
class Budget:
    """One allowance of dots, such as the seven for the first group of attributes."""

    field: str
    label: str
    allowed: int
    # The dots that come out of the allowance, and those that only freebie points could buy.
    spent: int
    extra: int
    # Freebie points for each extra dot, if the price is known.
    price: int | None

    @property
    def left(self) -> int:
        return self.allowed - self.spent

    @property
    def cost(self) -> int:
        return self.extra * (self.price or 0)


@dataclass(frozen=True)
class CreationDots:
    budgets: tuple[Budget, ...]
    freebie_points: int

    @property
    def freebies_spent(self) -> Total:
        return Total(tuple(Term(one.label, one.cost) for one in self.budgets if one.cost))

    @property
    def freebies_left(self) -> int:
        return self.freebie_points - self.freebies_spent.value


def creation_dots(character: Character, rules: Rules) -> CreationDots:
    new, prices = rules.creation, rules.creation.freebie_costs
    # A spell with no rating still had to be learnt.
    spells = sum(1 if one.rating is None else one.rating for one in character.spirit_magic.values())
    others = (
        ("essence", new.essence, character.essence or 0, prices.essence),
        ("runes", new.rune_dots, _dots(character.runes), prices.rune),
        ("spirit_magic", new.spirit_magic_dots, spells, prices.spell),
        ("virtues", new.virtue_dots, _dots(character.virtues), prices.virtue),
        ("backgrounds", new.background_dots, _dots(character.backgrounds), prices.background),
    )
    budgets = (
        *_attributes(character, rules),
        *_abilities(character, rules),
        *(
            _budget(field, field.replace("_", " ").capitalize(), allowed, dots, price)
            for field, allowed, dots, price in others
        ),
    )
    return CreationDots(budgets, new.freebie_points)


def _dots(traits: Mapping[str, Rated]) -> int:
    return sum(trait.rating or 0 for trait in traits.values())


def _budget(
    field: str, label: str, allowed: int, dots: int, price: int | None, bought: int = 0
) -> Budget:
    return Budget(field, label, allowed, min(dots, allowed), max(dots - allowed, 0) + bought, price)


def shared_out(dots: Mapping[str, int], shares: Sequence[int]) -> dict[str, int]:
    """Each group's allowance. The largest goes where most is spent, which wastes the least."""
    by_need = sorted(dots, key=lambda group: -dots[group])
    return dict.fromkeys(dots, 0) | dict(zip(by_need, sorted(shares, reverse=True), strict=False))


def _attributes(character: Character, rules: Rules) -> Iterator[Budget]:
    new, unlisted = rules.creation, rules.traits.unlisted_attribute
    dots = {
        group.name: sum(max((trait.rating or 0) - new.free_dots, 0) for trait in group.traits)
        for group in trait_groups(rules.attributes, character.attributes, unlisted, rules)
    }
    for group, allowed in shared_out(dots, new.attribute_dots).items():
        yield _budget("attributes", group, allowed, dots[group], new.freebie_costs.attribute)


def _abilities(character: Character, rules: Rules) -> Iterator[Budget]:
    """Abilities of no standard group use up what is left of any."""
    new, standard = rules.creation, grouped(rules.abilities)
    ratings = {
        group.name: [trait.rating or 0 for trait in group.traits]
        for group in trait_groups(rules.abilities, character.abilities, 0, rules)
    }

    def above(some: Iterable[int]) -> int:
        return sum(max(rating - new.highest_ability, 0) for rating in some)

    own = [rating for group in ratings if group not in standard for rating in ratings[group]]
    loose, price = sum(own) - above(own), new.freebie_costs.ability
    dots = {group: sum(ratings[group]) - above(ratings[group]) for group in standard}
    for group, allowed in shared_out(dots, new.ability_dots).items():
        taken = min(loose, max(allowed - dots[group], 0))
        loose -= taken
        yield _budget(
            "abilities", group, allowed, dots[group] + taken, price, above(ratings[group])
        )
    if loose + above(own):
        yield _budget("abilities", "Other abilities", 0, loose, price, above(own))
