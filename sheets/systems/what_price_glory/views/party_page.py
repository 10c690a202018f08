"""Who is on the party page: each character, and then their companions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sheets.core.encounter import Member
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.combatant import Fighter, from_character, from_foe
from sheets.systems.what_price_glory.views.fighter_words import Extras, extras


@dataclass(frozen=True)
class Row:
    """One character, or one entry of their `companions`. The template gets these as `rows`."""

    fighter: Fighter
    extras: Extras
    rules: Rules
    count: int = 1
    owner: str = ""


def party_rows(members: Sequence[Mapping[str, Any]]) -> list[Row]:
    """A companion who is on the page in their own right is listed only once."""
    present = [member["character"] for member in members]
    return [
        _row(one, member["rules"])
        for member in members
        for one in (Member(member["character"], "party"), *member["character"].followers(present))
    ]


def _row(member: Member, rules: Rules) -> Row:
    who = member.who
    if isinstance(who, Character):
        fighter = from_character(who, rules)
    else:
        assert isinstance(who, Foe)
        fighter = from_foe(who, rules)
    return Row(fighter, extras(fighter, rules), rules, member.count, member.owner)
