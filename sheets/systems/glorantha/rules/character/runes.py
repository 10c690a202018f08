"""Works out rune points: a character's dots in the runes that their god has too."""

from sheets.core.working import Term, Total
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.ruleset import Rules


def rune_ratings(character: Character, rules: Rules) -> dict[str, int]:
    """Each rune's dots, under the ruleset's name for it. Of two names for one, the best counts."""
    ratings: dict[str, int] = {}
    for typed, rune in character.runes.items():
        name = rules.rune(typed) or typed.capitalize()
        ratings[name] = max(ratings.get(name, 0), rune.rating or 0)
    return ratings


def cult_runes(character: Character, rules: Rules) -> tuple[str, ...]:
    """The runes of the character's god; none if the ruleset does not give them."""
    cult = rules.cult(character.cult)
    return tuple(dict.fromkeys(rules.rune(r) or r.capitalize() for r in cult.runes)) if cult else ()


def rune_points(character: Character, rules: Rules) -> Total | None:
    """None if the god's runes are not known."""
    own = rune_ratings(character, rules)
    terms = tuple(Term(rune, own.get(rune, 0)) for rune in cult_runes(character, rules))
    return Total(terms) if terms else None
