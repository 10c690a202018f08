"""Characters from pasted text such as `Magic-User 4, HP 10, AC 9, STR 16 INT 12 …`."""

import re
from collections.abc import Iterator

from sheets.core.names import fold
from sheets.core.system import StatBlock
from sheets.systems.what_price_glory.rules import Rules
from sheets.systems.what_price_glory.stat_reader import Reader
from sheets.systems.what_price_glory.stat_words import (
    AFTER,
    STAT,
    Vocabulary,
)

_OWN_WORDS = re.compile(
    r"\b(?:fighting[- ]?m[ae]n|fighter|magic[- ]?user|cleric|(?:hp|ac|thac0|wis|wisdom|con|"
    r"constitution|vit|fhp)(?![a-z])|hit points|armou?r class|hit dice|readied spell)",
    re.IGNORECASE,
)


def recognise(text: str) -> int:
    return len({fold(word) for word in _OWN_WORDS.findall(text)})


def read_stat_blocks(text: str, rules: Rules) -> list[StatBlock]:
    plain = text.replace("**", "").replace("\0", " ")
    lines = [" ".join(line.split()).lstrip("#> ") for line in plain.splitlines()]
    vocabulary = Vocabulary(rules)
    return [Reader(vocabulary).read(block) for block in _blocks(lines, vocabulary) if any(block)]


def _blocks(lines: list[str], vocabulary: Vocabulary) -> Iterator[list[str]]:
    """Each line that gives a class starts a block, with the heading that stands above it."""
    openers = [i for i, line in enumerate(lines) if vocabulary.opens_a_block(line)]
    start = 0
    for before, opener, end in zip(openers, openers[1:], [*openers[2:], len(lines)], strict=False):
        if not any(STAT.search(line) or AFTER.search(line) for line in lines[opener:end]):
            continue  # a class that prose mentions
        first = _heading(lines, before, opener, vocabulary)
        yield lines[start:first]
        start = first
    yield lines[start:]


def _heading(lines: list[str], before: int, opener: int, vocabulary: Vocabulary) -> int:
    if "name" in Reader(vocabulary).read([lines[opener]]).fields:
        return opener
    above = [i for i in range(before + 1, opener) if lines[i]][-4:]
    for index in reversed(above):
        if re.match(r"name ?:", lines[index], re.IGNORECASE):
            return index if all(lines[index:opener]) else opener
    if above and "name" in Reader(vocabulary).read([lines[above[-1]]]).fields:
        # A line that ends one paragraph does not name the next.
        closes = not lines[opener - 1] and lines[above[-1] - 1]
        return opener if closes else above[-1]
    return opener
