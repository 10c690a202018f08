"""Chooses a picture for an item's card, where its words say what it is."""

import re

_WORDS = {
    "jar": re.compile(r"\b(potion|oil|elixir|salve|jar|flask|dose)s?\b", re.IGNORECASE),
    "stone": re.compile(r"\b(ring|gem|jewel|stone|amulet|crystal)s?\b", re.IGNORECASE),
}


def emblem_for(words: str) -> str:
    """Empty if no picture suits, since a picture of something else would mislead."""
    return next((emblem for emblem, pattern in _WORDS.items() if pattern.search(words)), "")
