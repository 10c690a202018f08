"""Finds an item's text among a ruleset's `items`: `Ring of Protection +2 (not worn)`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from sheets.core.items.notation import EVERYTHING, ItemText, Uses, read_item
from sheets.core.items.states import ACTIVE
from sheets.core.names import fold, mistyped

_USES = Uses(EVERYTHING.plus, EVERYTHING.count, states=ACTIVE)


class Entry(Protocol):
    @property
    def also(self) -> Sequence[str]: ...


class Recognised(NamedTuple):
    """What an item's text says. `key` is its entry in the ruleset, and empty if it has none."""

    # As the ruleset spells it, and without its plus, count or remarks.
    name: str
    key: str
    plus: int | None
    copies: int
    in_use: bool
    notes: str

    @property
    def identity(self) -> str:
        """The same for every spelling and plus of one thing."""
        return fold(self.key or self.name)


@lru_cache(maxsize=2048)
def _read(text: str) -> ItemText:
    return read_item(text, _USES)


def _names(table: Mapping[str, Entry]) -> dict[str, str]:
    others = {other: key for key, entry in table.items() for other in entry.also}
    return others | {key: key for key in table}


def recognise(text: str, table: Mapping[str, Entry]) -> Recognised:
    """Reads an item's text, and looks it up by its name, another name, or a plural."""
    item = _read(text)
    keys = {fold(name): key for name, key in _names(table).items()}
    in_use = ACTIVE[item.state] if item.state else True
    # An entry may have a plus in its own name, as `Luckstone +1` has.
    whole = (text, f"{item.name} {item.plus:+}") if item.plus else (text,)
    if key := next((keys[fold(name)] for name in whole if fold(name) in keys), ""):
        return Recognised(key, key, None, item.count or 1, in_use, item.notes)
    first, of, rest = item.name.partition(" of ")
    spellings = (item.name, first.removesuffix("s") + of + rest, item.name.removesuffix("s"))
    if key := next((keys[fold(name)] for name in spellings if fold(name) in keys), ""):
        return Recognised(key, key, item.plus, item.count or 1, in_use, item.notes)
    # `Warder (Ring of Protection +1)` has a name of its own.
    if item.remarks and fold((inner := _read(item.remarks[0].text)).name) in keys:
        notes = ", ".join(remark.text for remark in item.remarks[1:])
        plus = item.plus if inner.plus is None else inner.plus
        return Recognised(item.name, keys[fold(inner.name)], plus, item.count or 1, in_use, notes)
    return Recognised(item.name, "", item.plus, item.count or 1, in_use, item.notes)


def slip_for(name: str, table: Mapping[str, Entry]) -> str | None:
    """The entry that an unknown name is a slip of the fingers for."""
    names = _names(table)
    return names[meant] if (meant := mistyped(name, names)) else None
