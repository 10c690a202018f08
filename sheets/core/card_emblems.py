"""Chooses a picture for an item's card, where its words say what it is."""

import re

_WORDS = {
    "jar": re.compile(r"\b(potion|oil|elixir|salve|jar|flask|dose)s?\b", re.IGNORECASE),
    "stone": re.compile(r"\b(ring|gem|jewel|stone|amulet|crystal)s?\b", re.IGNORECASE),
    "scroll": re.compile(r"\bscrolls?\b", re.IGNORECASE),
    "wand": re.compile(r"\b(wand|rod)s?\b", re.IGNORECASE),
    "boot": re.compile(r"\bboots?\b", re.IGNORECASE),
    "cloak": re.compile(r"\b(cloak|cape|mantle|robe)s?\b", re.IGNORECASE),
    "horn": re.compile(r"\bhorns?\b", re.IGNORECASE),
}


def emblem_for(words: str) -> str:
    """Empty if no picture suits, since a picture of something else would mislead."""
    return next((emblem for emblem, pattern in _WORDS.items() if pattern.search(words)), "")
