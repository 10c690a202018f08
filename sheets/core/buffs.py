"""What the systems' buffs share: the short form, being switched off, and counting only once."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from pydantic import Field

from sheets.core.items.checks import unused_in
from sheets.core.items.notation import Uses, is_conditional, joined, read_item, split_brackets
from sheets.core.items.states import ACTIVE, read_state
from sheets.core.model import Model
from sheets.core.names import fold
from sheets.core.values import Flag, Line, Name
from sheets.core.working import Term

SIGNED = r"[+−-] ?\d{1,4}\b"
_USES = Uses(states=ACTIVE)
_WORDS = r"[^\W\d][^\d+−]*?"


def effects_in(remark: str) -> dict[str, str]:
    """The figures of a remark by what they change: `attack +2`, `+2 to melee and damage`."""
    if is_conditional(remark):
        return {}
    figure, names = rf"(?P<figure>{SIGNED})", rf"(?P<names>{_WORDS})"
    if re.match(SIGNED, remark):
        pattern = rf"{figure} ?(?:to |on )?{names}(?:(?: and)? (?={SIGNED})|$)"
    else:
        pattern = rf"(?:and )?{names}:? ?{figure} ?"
    effects: dict[str, str] = {}
    while remark:
        if not (found := re.match(pattern, remark)):
            return {}
        named = re.split(" and | ?[&/] ?", found["names"])
        effects |= dict.fromkeys(named, found["figure"].replace(" ", ""))
        remark = remark[found.end() :]
    return effects


class BaseBuff(Model):
    """A spell or blessing that changes numbers while it lasts. A system adds what it changes."""

    synonyms: ClassVar[Mapping[str, str]] = {"on": "active", "note": "notes", "effect": "notes"}

    name: Name
    active: Flag = Field(default=True, description="If false, it is printed to be switched on.")
    notes: Line = Field(default="", description="Printed with it.")

    effects_of = staticmethod(effects_in)

    @classmethod
    def target(cls, typed: str, rules: Any) -> str | None:
        """The standard name of what a buff may change; None for any other word."""
        raise NotImplementedError

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        return cls.read(text, None)

    @classmethod
    def read(cls, text: str, rules: Any) -> dict[str, Any]:
        """Reads a short form such as `Bless (attack +1, inactive)`.

        With a ruleset, a figure for something that no buff changes is left as a note.
        """
        outside, brackets = split_brackets(text)
        name, _, effects = outside.partition(":")
        if effects and (not brackets or re.search(SIGNED, effects)):
            text = name + "".join(f" ({held})" for held in (effects, *brackets))
        item = read_item(text, _USES)
        fields: dict[str, Any] = {"name": item.name.removesuffix(":")}
        if item.state:
            fields["active"] = ACTIVE[item.state]
        notes = []
        for remark in item.remarks:
            found = cls.effects_of(remark.text)
            known = all(not rules or cls.target(key, rules) for key in found)
            given = {cls.key_for(key) or fold(key) for key in fields}
            if found and known and not given & {cls.key_for(k) or fold(k) for k in found}:
                fields |= found
            else:
                notes.append(remark)
        return fields | ({"notes": joined(notes)} if notes else {})

    def state_warnings(self) -> Iterator[str]:
        """Warns of words in its name or notes that say otherwise than `active` does."""
        notes = ", ".join((*split_brackets(self.name)[1], self.notes))
        for unused in (unused for unused in unused_in(notes) if unused.kind == "state"):
            if ACTIVE[read_state(unused.text) or "inactive"] != self.active:
                yield unused.warning("give one state, `active` or `inactive`, apart from any words")


class Change(NamedTuple):
    """What one thing adds to one number. Things that have the same `identity` are one thing."""

    identity: str
    label: str
    value: int


def counted_once(changes: Iterable[Change]) -> list[Term]:
    """A term for each thing. Of one that is listed twice, the better figure counts."""
    best: dict[str, Change] = {}
    for change in (change for change in changes if change.value):
        if change.identity not in best or change.value > best[change.identity].value:
            best[change.identity] = change
    return [Term(change.label, change.value) for change in best.values()]
