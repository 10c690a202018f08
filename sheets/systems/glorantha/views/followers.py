"""The companions that the party page lists under their owner."""

from dataclasses import dataclass

from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.combatant import Fighter, fighter
from sheets.systems.glorantha.views.condition import wounds_now


@dataclass(frozen=True)
class Follower:
    fighter: Fighter
    count: int
    owner: str

    @property
    def wounds_now(self) -> str:
        return wounds_now(self.fighter.wounded)


def followers(character: Character, rules: Rules) -> tuple[Follower, ...]:
    members = character.followers()
    return tuple(Follower(fighter(one.who, rules), one.count, one.owner) for one in members)
