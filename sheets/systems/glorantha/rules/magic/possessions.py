"""Sorts a character's things into magic items, plain gear and what is not carried."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.core.items.carrying import take_carried
from sheets.core.items.known import Recognised, recognise
from sheets.core.problems import FieldPath
from sheets.systems.glorantha.model.buffs import MagicItem
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.equipment.armour import Protection
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.magic_rules import ItemRule
from sheets.systems.glorantha.model.ruleset import Rules


class Possession(NamedTuple):
    """One thing that a character owns, with the ruleset's entry for it if there is one."""

    path: FieldPath
    text: str
    carried: bool
    seen: Recognised
    rule: ItemRule | None
    # The model that it was read as. Gear is only text.
    own: MagicItem | Weapon | Protection | None = None

    @property
    def is_magic(self) -> bool:
        return bool(self.rule) or isinstance(self.own, MagicItem)


def possessions(character: Character, rules: Rules) -> list[Possession]:
    found = []
    for path, text, carried, own in _listed(character):
        is_arms = isinstance(own, Weapon | Protection)
        # A plus on arms is their own bonus, and their rating is no part of a name.
        seen = recognise(own.name if own and is_arms else text, rules.items)
        found.append(Possession(path, text, carried, seen, rules.items.get(seen.key), own))
    return found


def _listed(
    character: Character,
) -> Iterator[tuple[FieldPath, str, bool, MagicItem | Weapon | Protection | None]]:
    for index, item in enumerate(character.magic_items):
        yield ("magic_items", index), item.text, item.carried, item
    for index, weapon in enumerate(character.weapons):
        yield ("weapons", index), weapon.text, weapon.carried, weapon
    for field, piece in (("armour", character.armour), ("shield", character.shield)):
        if piece:
            yield (field,), piece.text, piece.carried, piece
    for field in ("equipment", "gear"):
        for index, text in enumerate(getattr(character, field)):
            yield (field, index), *take_carried(text), None
