"""Things that get used up, picked out of a list of gear so that a sheet can give them boxes."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_MOST_BOXES = 60
_WORDS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_USED_UP = (
    "arrows|bolts|quarrels|stones|bullets|shot|darts|javelins|torches|candles|flasks|vials|"
    "potions|doses|charges|uses|rations|spikes|bandages"
)
# `20 arrows`, `30 sling stones`, `(23 charges)`, `7 days of rations`, `arrows x20`, `arrows (20)`.
_COUNTED = re.compile(
    rf"(?<![\w,.+-])(\d{{1,2}}|{'|'.join(_WORDS)}) (?:[^\W\d]\S{{0,20}} ){{0,2}}(?:{_USED_UP})\b"
    rf"|\b(?:{_USED_UP}),? ?[x×(] ?(\d{{1,2}})\)?$",
    re.IGNORECASE | re.ASCII,
)


class Supply(NamedTuple):
    name: str
    boxes: int


def supplies_in(gear: Iterable[str]) -> tuple[Supply, ...]:
    counted = ((text, _COUNTED.search(text)) for text in gear)
    found = (Supply(text, _number(match[1] or match[2])) for text, match in counted if match)
    return tuple(supply for supply in found if 1 < supply.boxes <= _MOST_BOXES)


def _number(typed: str) -> int:
    return int(typed) if typed.isdigit() else _WORDS.index(typed.casefold()) + 2
