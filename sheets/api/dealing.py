"""Chooses the cards of a deck, from what was loaded."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from sheets.core import limits
from sheets.core.card import Card
from sheets.core.encounter import numbered
from sheets.core.file_models import Character, Ruleset
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.problems import refusal

Dealt = list[tuple[Card, Loaded]]


def initiative_cards(items: Sequence[Loaded], copies: int) -> Dealt:
    """An encounter adds no second card for a party member who is already in the deck."""
    characters = {
        id(item): item.system.cards(item.character, item.rules)
        for item in items
        if isinstance(item, LoadedCharacter)
    }
    held = {(card, item.rules.label) for item in items for card in characters.get(id(item), ())}
    several_fights = sum(isinstance(item, LoadedEncounter) for item in items) > 1
    dealt: Dealt = []
    for item in items:
        if isinstance(item, LoadedEncounter):
            everyone = item.system.fight(item.encounter, item.rules).cards()
            own = [card for card in everyone if (card, item.rules.label) not in held]
            held.update((card, item.rules.label) for card in own if not card.foe)
            if several_fights:
                own = [_in_fight(card, item.name) if card.foe else card for card in own]
        else:
            own = list(characters[id(item)])
        _add(dealt, own, item, copies)
    titles = _titles([card.title for card, _ in dealt])
    return [(replace(c, title=title), item) for (c, item), title in zip(dealt, titles, strict=True)]


def thing_cards(items: Sequence[Loaded], kind: str, copies: int) -> Dealt:
    """The cards of spells or of items: once for each owner, or all that a ruleset has."""
    dealt: Dealt = []
    held: set[tuple[Card, Any]] = set()
    for item in items:
        cards_of: Callable[[Character | None, Ruleset], Sequence[Card]]
        cards_of = item.system.spell_cards if kind == "spells" else item.system.item_cards
        rules = item.rules.for_players()
        for owner in _owners(item):
            # Two characters may share a name, and one may be in several of the files.
            identity = owner.model_dump_json() if owner else None, rules.fingerprint
            cards = (replace(c, owner=owner.name if owner else "") for c in cards_of(owner, rules))
            own = [card for card in dict.fromkeys(cards) if (card, identity) not in held]
            held.update((card, identity) for card in own)
            _add(dealt, own, item, copies)
    return dealt


def _owners(item: Loaded) -> Iterator[Character | None]:
    """A character and its companions, or an encounter's party. None stands for a ruleset."""
    if isinstance(item, LoadedCharacter):
        everyone = [item.character, *(member.who for member in item.character.followers())]
    elif isinstance(item, LoadedEncounter):
        everyone = [member.who for member in item.encounter.members if member.side == "party"]
    else:
        yield None
        return
    yield from (who for who in everyone if isinstance(who, Character))


def _add(dealt: Dealt, cards: Sequence[Card], item: Loaded, copies: int) -> None:
    dealt += ((card, item) for card in cards for _ in range(copies))
    if len(dealt) > limits.CARDS:
        raise refusal(f"over the limit of {limits.CARDS:,} cards: print fewer at a time")


def _in_fight(card: Card, fight: str) -> Card:
    """Adds the fight's name to a foe's card, since nothing else says it once cards are cut."""
    return replace(card, subtitle=" · ".join(filter(None, (card.subtitle, fight))))


def _titles(names: list[str]) -> list[str]:
    """Numbered where they repeat. A second number is bracketed, or `Orc 1 2` would read as 12."""
    return [
        f"{name} ({title[len(name) + 1 :]})" if title != name and name[-1:].isdigit() else title
        for name, title in zip(names, numbered(names), strict=True)
    ]
