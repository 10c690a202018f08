"""Builds a table's encounters and initiative cards, with the seated characters as the party."""

from dataclasses import replace

from sheets.core.card import Card
from sheets.core.encounter import Member, numbered, with_companions
from sheets.core.file_models import Character
from sheets.core.loaded import LoadedCharacter, LoadedEncounter
from sheets.core.names import fold
from sheets.core.pencil import as_printed
from sheets.event.seating.plan import Seat, Table


def with_party(one: LoadedEncounter, table: Table) -> LoadedEncounter:
    """Replaces the party's full characters with the seated ones. Short forms stay, as allies."""
    listed = [member for member in one.encounter.members if not member.owner]
    replaced = filter(is_party_character, listed)
    leader = next((fold(member.who.name) for member in replaced if member.leader), None)
    leading = next((s for s in table.seats if fold(s.character.name) == leader), None)
    party = [
        Member(who.character, "party", 1, seat is leading)
        for seat, who in zip(table.seats, party_of(table), strict=True)
    ]
    members = (*party, *(member for member in listed if not is_party_character(member)))
    return replace(
        one,
        encounter=replace(one.encounter, members=members),
        sources=(*one.sources, *(seat.character.sources[0] for seat in table.seats)),
    )


def is_party_character(member: Member) -> bool:
    return member.side == "party" and isinstance(member.who, Character) and not member.owner


def party_of(table: Table) -> list[LoadedCharacter]:
    """The seated characters, with their players. A companion who has a seat follows no one."""
    seated = [seat.character.character for seat in table.seats]

    def is_seated(member: Member) -> bool:
        who = member.who
        return isinstance(who, Character) and who.model_copy(update={"player": ""}) in seated

    party = []
    for one in (seat.played for seat in table.seats):
        if any(map(is_seated, one.character.followers())):
            kept = tuple(member for member in one.character.companions if not is_seated(member))
            one = replace(one, character=one.character.model_copy(update={"companions": kept}))
        party.append(one)
    return party


def party_size(table: Table) -> int:
    """Counts the seated characters and their companions."""
    members = [Member(one.character, "party") for one in party_of(table)]
    return sum(member.count for member in with_companions(members))


def seat_cards(table: Table, pencil: bool = False) -> list[tuple[Seat, Card]]:
    """Returns each seat's card, followed by those of its companions."""
    system, rules = table.rules.system, table.rules.rules
    dealt = []
    for seat, one in zip(table.seats, party_of(table), strict=True):
        who = as_printed(one, pencil).character
        # Numbered afresh below, over the whole table, as the fight page numbers them.
        names = [member.who.name for member in who.followers() for _ in range(member.count)]
        own, *theirs = system.cards(who, rules)
        plain = dict(zip(numbered([who.name, *names])[1:], names, strict=True))
        dealt.append((seat, own))
        dealt += ((seat, replace(c, title=plain.get(c.title, c.title))) for c in theirs)
    titles = numbered([card.title for _, card in dealt])
    return [(seat, replace(card, title=t)) for (seat, card), t in zip(dealt, titles, strict=True)]


def description(seat: Seat) -> str:
    """Describes a seat's character in a few words, such as `Cleric 2`."""
    one = seat.character
    return one.system.card(one.character, one.rules).subtitle


def other_cards(one: LoadedEncounter, table: Table, pencil: bool = False) -> list[Card]:
    """Returns the cards of a fight's foes and allies, numbered as on its page."""
    encounter = as_printed(with_party(one, table), pencil).encounter
    seated = {combatant.name for combatant in encounter.combatants()[: party_size(table)]}
    cards = one.system.fight(encounter, one.rules).cards()
    return [card for card in cards if card.title not in seated]
