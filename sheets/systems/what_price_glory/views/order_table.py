"""Lists the ruleset's weapons by their Order, for those that a character finds in play."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.combat import initiative


@dataclass(frozen=True)
class OrderRow:
    # One for each Dexterity band that was asked for.
    orders: tuple[int, ...]
    weapons: tuple[str, ...]
    missile: bool


def order_table(bands: Sequence[str], rules: Rules) -> tuple[OrderRow, ...]:
    """Weapons of equal Order share a row. It is empty while Initiative is off."""
    if not rules.packets.initiative:
        return ()
    rows: dict[tuple[tuple[int, ...], bool], list[str]] = {}
    for name, traits in sorted(rules.weapons.items()):
        uses = zip(*(initiative.timings(traits, band, rules) for band in bands), strict=True)
        for index, use in enumerate(uses):
            orders = tuple(initiative.rank(timing, rules) for timing in use)
            missile = use[0].range in rules.initiative.missiles
            rows.setdefault((orders, missile), []).append(f"thrown {name}" if index else name)
    return tuple(OrderRow(key[0], tuple(names), key[1]) for key, names in sorted(rows.items()))
