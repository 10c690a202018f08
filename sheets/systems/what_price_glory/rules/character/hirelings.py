"""Works out how many hirelings a character's Charisma allows, and their loyalty."""

from dataclasses import dataclass

from sheets.core.encounter import Member
from sheets.core.working import Total
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.notation import step
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.effects import score


@dataclass(frozen=True)
class Hirelings:
    """`most` and `loyalty` are None for a character whose Charisma is a blank."""

    count: int
    most: Total | None
    loyalty: Total | None


def hirelings(character: Character, rules: Rules) -> Hirelings:
    count = sum(member.count for member in character.companions if is_hireling(member, rules))
    if (charisma := score(character, "cha", rules, buffed=False)) is None:
        return Hirelings(count, None, None)
    table, reason = rules.adventuring.hirelings, f"CHA {charisma}"
    most, loyalty = (Total.because(step(t, charisma), reason) for t in (table.most, table.loyalty))
    return Hirelings(count, most, loyalty)


def is_hireling(member: Member, rules: Rules) -> bool:
    """Whoever has a class, or bears a weapon. Any other companion is taken for an animal."""
    if not isinstance(member.who, Foe):
        return True
    return any(not weapon.traits(rules).natural for weapon in member.who.weapons)
