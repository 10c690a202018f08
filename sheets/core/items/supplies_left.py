"""Rewrites a supply, such as `20 arrows`, once some of it has been used."""

import re
from collections.abc import Iterator

from sheets.core.items.supplies import supplies_in

_COUNT = r"\d+|\b(?:a|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b"
# Counts that each place is tried with. The right place is the one that the boxes then follow.
_TRIALS = (53, 59)


def with_fewer(text: str, used: int) -> tuple[str, int]:
    """The text with a lower count, and how many were taken: none if no count is found."""
    for supply in supplies_in([text]):
        for before, after in _places(text):
            tried = supplies_in(f"{before}{number}{after}" for number in _TRIALS)
            if tuple(one.boxes for one in tried) == _TRIALS:
                left = max(0, supply.boxes - used)
                after = re.sub(r"^ days\b", " day", after) if left == 1 else after
                return f"{before}{left}{after}", supply.boxes - left
    return text, 0


def _places(text: str) -> Iterator[tuple[str, str]]:
    """The text on either side of each number. Weeks are offered as days too."""
    for found in re.finditer(_COUNT, text, re.IGNORECASE):
        before, after = text[: found.start()], text[found.end() :]
        yield before, after
        if weeks := re.match(r"[ -]weeks?(?:['’]s)?", after, re.IGNORECASE):
            yield before, f" days{after[weeks.end() :]}"
