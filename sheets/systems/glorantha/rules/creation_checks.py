"""Holds a character to the creation rules. Only `sheets check --new` does."""

from collections.abc import Iterator

from sheets.core.problems import Finding
from sheets.core.working import plural
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.character.creation import Budget, CreationDots, creation_dots
from sheets.systems.glorantha.rules.character.runes import rune_ratings


def check_new(character: Character, rules: Rules) -> Iterator[Finding]:
    """Errors for what a new character cannot have, and warnings for what is left to spend."""
    dots = creation_dots(character, rules)
    yield from _check_limits(character, rules)
    yield from _check_runes(character, rules)
    yield from _check_freebies(dots)
    for budget in dots.budgets:
        yield from _check_budget(budget, dots.freebies_left)


def _check_limits(character: Character, rules: Rules) -> Iterator[Finding]:
    known = rules.racial_maximum(character.race)
    most = max(known or rules.traits.human_best, character.essence or 0)
    for field in ("attributes", "abilities"):
        for name, trait in getattr(character, field).items():
            if trait.rating is None:
                continue
            path = (field, *filter(None, [trait.group]), name)
            if trait.rating > most and known:
                yield Finding(
                    path, f"{trait.rating} is over the racial maximum: give {most} or less"
                )
            elif trait.rating > most:
                message = (
                    f"{trait.rating} is over the human maximum of {most}: if this race has a "
                    "higher one, give it under the ruleset's `races`"
                )
                yield Finding(path, message, warning=True)
            elif field == "attributes" and trait.rating < rules.creation.free_dots:
                free = rules.creation.free_dots
                yield Finding(path, f"every attribute starts at {free}: give {free} or more")


def _check_runes(character: Character, rules: Rules) -> Iterator[Finding]:
    new = rules.creation
    essence = new.essence if character.essence is None else character.essence
    for name, rune in character.runes.items():
        if new.runes_within_essence and (rune.rating or 0) > essence:
            message = f"no rune is above Essence: give {essence} or less, not {rune.rating}"
            yield Finding(("runes", name), message)
    ratings, elements = rune_ratings(character, rules), rules.elements
    can_have_runes = new.rune_dots and (essence or not new.runes_within_essence)
    if new.needs_an_element and can_have_runes and elements and not any(map(ratings.get, elements)):
        yield Finding(("runes",), f"one rune must be an element: add one of {', '.join(elements)}")


def _check_freebies(dots: CreationDots) -> Iterator[Finding]:
    left, spent = dots.freebies_left, dots.freebies_spent
    if left < 0:
        dearest = max(dots.budgets, key=lambda budget: budget.cost)
        message = (
            f"the extra dots cost {spent} freebie points ({spent.working}), and a new character "
            f"has {dots.freebie_points}: remove dots to save {-left}"
        )
        yield Finding((dearest.field,), message)
        return
    cheapest = min(budget.price or left + 1 for budget in dots.budgets)
    unpriced = any(budget.extra and budget.price is None for budget in dots.budgets)
    if left >= cheapest and not unpriced:
        message = f"{left} of the {dots.freebie_points} freebie points are unspent: add more dots"
        yield Finding(("abilities",), message, warning=True)


def _check_budget(budget: Budget, freebies_left: int) -> Iterator[Finding]:
    path = (budget.field,)
    if budget.left:
        where = f" in {budget.label}" if budget.field in ("attributes", "abilities") else ""
        message = (
            f"{budget.spent} of {budget.allowed} dots{where} are spent: add {budget.left} more"
        )
        yield Finding(path, message, warning=True)
    if budget.extra and budget.price is None:
        over = f"{plural(budget.extra, 'dot')} over the {budget.allowed} of a new character"
        if freebies_left > 0:
            advice = f"agree one from the {plural(freebies_left, 'freebie point')} left"
            yield Finding(path, f"{over}, at a price that we do not know: {advice}", warning=True)
        else:
            yield Finding(path, f"{over}, with no freebie points left: remove {budget.extra}")
