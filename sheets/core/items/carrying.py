"""Things that are owned and not carried: `carried: false`, or `tent (not carried)`."""

import re
from typing import Annotated

from pydantic import Field

from sheets.core.values import Flag

Carried = Annotated[
    Flag, Field(description="If false it is listed apart, weighs nothing and changes no number.")
]

_NOT_CARRIED = r"(?:not carried|uncarried|left behind|carried: ?(?:no|false))"
# Each form of the remark, with what stays of its brackets and commas.
_FORMS = (
    (rf" ?[(\[] ?{_NOT_CARRIED} ?[)\]]", ""),
    (rf"([(\[]) ?{_NOT_CARRIED} ?[,;] ?", r"\1"),
    (rf"(?: ?[,;:]| [—–-]) ?{_NOT_CARRIED}(?= ?(?:[,;)\]]|$))", ""),
)


def _may_say_so(text: str) -> bool:
    """Saves compiling the patterns for most items."""
    return "carried" in text.lower() or "behind" in text.lower()


def is_not_carried(remark: str) -> bool:
    """Whether the whole of a remark says that its item is not carried."""
    return _may_say_so(remark) and bool(re.fullmatch(_NOT_CARRIED, remark.strip(), re.IGNORECASE))


def take_carried(text: str) -> tuple[str, bool]:
    """An item's text without any `not carried`, and whether the item is carried."""
    for pattern, kept in _FORMS if _may_say_so(text) else ():
        rest, found = re.subn(pattern, kept, text, count=1, flags=re.IGNORECASE)
        if found and rest.strip():
            return rest.strip(), False
    return text, True
