"""The models of a character's buffs and magic items, which add dice to some pools."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from sheets.core import limits
from sheets.core.buffs import SIGNED, BaseBuff
from sheets.core.items.carrying import Carried, take_carried
from sheets.core.items.notation import is_conditional
from sheets.core.names import match
from sheets.systems.glorantha.model.effects import POOLS, Effects
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.traits import split_entry, split_run


def dice_in(remark: str) -> dict[str, str]:
    """The dice that a remark adds, by pool or trait: `melee 2`, `+2 to melee and damage`."""
    if is_conditional(remark):
        return {}
    if leading := re.match(SIGNED, remark):
        remark = f"{remark[leading.end() :].strip().removeprefix('to ')} {leading[0]}"
    effects: dict[str, str] = {}
    for entry in split_run(re.sub(r" ?([+−]) ?(?=\d)", r" \1", remark)):
        names, dice = split_entry(entry)
        if not dice:
            return {}
        effects |= dict.fromkeys(re.split(" and | ?[&/] ?", names), dice)
    return effects


class Buff(Effects, BaseBuff):
    effects_of = staticmethod(dice_in)

    @classmethod
    def target(cls, typed: str, rules: Rules) -> str | None:
        pool = cls.key_for(typed)
        return pool if pool in POOLS else rules.trait(typed)

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        """Reads a short form such as `Bladesharp (melee +2, damage +2, inactive)`."""
        return cls.read(text, None)

    @classmethod
    def read_short_form(cls, text: str, rules: Rules | None) -> dict[str, Any]:
        fields = cls.read(text, rules)
        return cls._named_for_its_effect(fields, rules) if rules else fields

    @classmethod
    def _named_for_its_effect(cls, fields: dict[str, Any], rules: Rules) -> dict[str, Any]:
        """`Strength +2`, `+1 soak` and `Strength: +2` give the effect and no name."""
        rest = dict(fields)
        text = rest.pop("name")
        if re.fullmatch(SIGNED, rest.get("notes", "")):
            text += f" {rest.pop('notes')}"
        if len(text) > limits.NAME_LENGTH or not (dice := re.search(SIGNED, text)):
            return fields
        key = cls.target((text[: dice.start()] + text[dice.end() :]).strip(), rules)
        if not key or match(key, rest):
            return fields
        return {"name": f"{key[0].upper()}{key[1:]} buff", key: dice[0].replace(" ", ""), **rest}


class MagicItem(Buff):
    """A thing that adds dice while it is carried, or one of the ruleset's `items` by name."""

    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("worn", "equipped"), "active"),
        **dict.fromkeys(("text", "description"), "notes"),
    }

    kept_as_given: ClassVar[tuple[str, ...]] = (*Effects.kept_as_given, "active")

    carried: Carried = True

    @classmethod
    def read_short_form(cls, text: str, rules: Rules | None) -> dict[str, Any]:
        text, carried = take_carried(text)
        return cls.read(text, rules) | ({} if carried else {"carried": False})

    @property
    def text(self) -> str:
        """Its name and notes, as they might have been typed."""
        return self.name + (f" ({self.notes})" if self.notes else "")
