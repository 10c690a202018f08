"""Works out what armour and load give: armour class, Move and Combat Move."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sheets.core.working import Term, Total, figure, plural
from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.belongings import Item
from sheets.systems.what_price_glory.model.equipment.weapons import (
    Weapon,
    WeaponTraits,
    in_order_of_use,
)
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.effects import (
    adjusted,
    effects_of,
    lowering,
    recognised,
)


@dataclass(frozen=True)
class Carried:
    """One thing carried. `kind` is armour, weapon, magic item, gear, money or flat.

    The flat item stands for the weight of all other gear.
    """

    kind: str
    name: str
    weight: int
    weight_text: str
    notes: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.notes})" if self.notes else self.name


@dataclass(frozen=True)
class MoveBand:
    """The Move up to one load. `combat_move` is None with the Combat Sequence off."""

    up_to_text: str
    move: int
    combat_move: int | None
    current: bool


@dataclass(frozen=True)
class NextMove:
    """The weight that must go for the next Move rate, and some things that would be enough."""

    move: int
    weight: int
    things: tuple[str, ...]

    @property
    def text(self) -> str:
        if self.things == (plural(self.weight, "coin"),):
            return f"For Move {self.move}, leave {self.things[0]} behind."
        example = f" This would do it: {', '.join(self.things)}." if self.things else ""
        return f"For Move {self.move}, carry {figure(self.weight)} less.{example}"


@dataclass(frozen=True)
class Load:
    total: Total
    # Everything that is carried. What has no weight of its own has an empty `weight_text`.
    items: tuple[Carried, ...]
    bands: tuple[MoveBand, ...]
    # What is owned and not carried. None of it has a weight here.
    elsewhere: tuple[Carried, ...]
    # None at the best Move, and where Move is stated.
    next_move: NextMove | None


def armour_class(character: Character, rules: Rules) -> Total:
    """A stated class is the whole of it: nothing is added, lest it count twice."""
    worn = worked_armour_class(character, rules)
    if character.armour_class is None:
        return worn
    same = worn.value == character.armour_class
    reason = f"stated; armour gives {class_text(worn.value, rules)}"
    return worn if same else Total.because(int(character.armour_class), reason)


def worked_armour_class(character: Character, rules: Rules) -> Total:
    gains = effects_of(character, rules).terms("armour_class")
    return _armour_worn(character, rules).plus(*lowering(gains))


def _armour_worn(character: Character, rules: Rules) -> Total:
    """The armour class from the best suit and the best of each other type of piece."""
    best: dict[str, Total] = {}
    for piece in (piece for piece in character.armour if piece.in_use):
        traits = piece.traits(rules)
        suit = traits.armour_class
        gives = Total(() if suit is None else (Term(piece.name, int(suit)),)).plus(
            Term(piece.name, -(traits.bonus or 0)),
            Term(
                piece.name if piece.is_known_item(rules) else "magic",
                -piece.magic * rules.armour_class.per_magic_plus,
            ),
        )
        slot = "" if suit is not None else piece.key(rules) or piece.name
        if slot not in best or gives.value < best[slot].value:
            best[slot] = gives
    base = best.pop("", Total.of(Term("no armour", int(rules.armour_class.unarmoured))))
    return base.plus(*(term for piece in best.values() for term in piece.terms))


def load(character: Character, rules: Rules) -> Load:
    items = tuple(_carried(character, rules))
    total = Total.of().plus(*(Term(item.name, item.weight) for item in items))
    current = _band(total.value, rules)
    is_worked = character.move is None
    gain = sum(term.value for term in effects_of(character, rules).terms("move")) * is_worked
    return Load(
        total,
        items,
        move_bands(rules, current if is_worked else None, gain),
        tuple(_elsewhere(character)),
        _next_move(character, items, total.value, rules) if is_worked else None,
    )


def move_bands(rules: Rules, current: int | None = None, gain: int = 0) -> tuple[MoveBand, ...]:
    """The table of Move by load, for someone whose Move is adjusted by `gain`."""
    rates = {up_to: rate and max(0, rate + gain) for up_to, rate in rules.load.move_up_to.items()}
    return tuple(
        MoveBand(
            figure(up_to),
            rate,
            combat_feet(rate, rules) if rules.packets.sequence else None,
            up_to == current,
        )
        for up_to, rate in rates.items()
    )


def weapon_weight(traits: WeaponTraits, rules: Rules) -> int:
    return rules.load.usual_weapon if traits.weight is None else traits.weight


def _carried(character: Character, rules: Rules) -> list[Carried]:
    rows = [
        ("armour", piece.label, (piece.traits(rules).weight or 0) * piece.count, piece.remarks)
        for piece in character.armour
        if piece.carried
    ]
    worn = {piece.key(rules) for piece in character.armour if piece.carried} - {""}
    for weapon in character.carried_weapons:
        each = weapon_weight(weapon.traits(rules), rules)
        # A shield that is both worn and swung is one shield.
        weight = 0 if weapon.key(rules) in worn else each * weapon.count
        rows.append(("weapon", weapon.label, weight, weapon.remarks))
    for kind, items in (("magic item", character.magic_items), ("gear", character.gear)):
        rows += ((kind, i.title, item_weight(i, rules), i.notes) for i in items if i.carried)
    if coins := character.money.coins:
        rows.append(("money", "coins", coins if rules.load.count_money else 0, ""))
    rows.append(("flat", "other gear", rules.load.gear, ""))
    return [Carried(kind, name, w, figure(w) if w else "", notes) for kind, name, w, notes in rows]


def item_weight(item: Item, rules: Rules) -> int:
    """Its own weight, or else what the ruleset's `items` give for as many as it says."""
    if item.weight or not any(entry.weight for entry in rules.items.values()):
        return item.weight
    known = recognised(item, rules)
    return rules.items[known.key].weight * known.copies if known.key else 0


def _elsewhere(character: Character) -> Iterator[Carried]:
    for kind, arms in (("armour", character.armour), ("weapon", character.weapons)):
        yield from (Carried(kind, a.label, 0, "", a.notes) for a in arms if not a.carried)
    for kind, items in (("magic item", character.magic_items), ("gear", character.gear)):
        yield from (Carried(kind, i.title, 0, "", i.notes) for i in items if not i.carried)


def _next_move(
    character: Character, items: Sequence[Carried], weight: int, rules: Rules
) -> NextMove | None:
    now = move(character, weight, rules).value
    lighter = (up_to for up_to in reversed(rules.load.move_up_to) if up_to < weight)
    for up_to in lighter:
        if (rate := move(character, up_to, rules).value) > now:
            return NextMove(rate, weight - up_to, _to_shed(character, items, weight - up_to, rules))
    return None


def _to_shed(
    character: Character, items: Sequence[Carried], excess: int, rules: Rules
) -> tuple[str, ...]:
    """What is missed least goes first, and nothing that need not go.

    Magic arms and the suit that is worn are named only if nothing else is carried.
    """
    held = in_order_of_use(character.carried_weapons, Weapon(name=rules.attack.unarmed))[0]
    dear = {
        *(piece.label for piece in (*character.weapons, *character.armour) if piece.magic > 0),
        *(p.label for p in character.armour if p.worn and p.traits(rules).armour_class is not None),
    }
    kinds = ("money", "gear", "weapon", "armour", "magic item")
    loose = [item for item in items if item.weight and item.kind in kinds]
    loose = [item for item in loose if item.name not in dear] or loose
    loose.sort(key=lambda item: (item.name == held.label, kinds.index(item.kind), item.weight))
    going: list[Carried] = []
    for item in loose:
        if sum(one.weight for one in going) < excess:
            going.append(item)
    spare = sum(item.weight for item in going) - excess
    if spare < 0:
        return ()
    names = []
    for item in reversed(going):
        if item.weight <= spare:
            spare -= item.weight
        else:
            names.append(plural(item.weight - spare, "coin") if item.kind == "money" else item.name)
    return tuple(reversed(names))


def _band(weight: int, rules: Rules) -> int | None:
    return next((up_to for up_to in rules.load.move_up_to if weight <= up_to), None)


def move(character: Character, weight: int, rules: Rules) -> Total:
    """A stated Move is the whole of it: nothing is added, lest it count twice."""
    if character.move is not None:
        return Total.because(character.move, "stated")
    return worked_move(character, weight, rules)


def worked_move(character: Character, weight: int, rules: Rules) -> Total:
    if (band := _band(weight, rules)) is None:
        reason = f"load {figure(weight)}, over {figure(max(rules.load.move_up_to))}"
        base = Total.because(rules.load.overloaded_move, reason)
    else:
        reason = f"load {figure(weight)}, up to {figure(band)}"
        base = Total.because(rules.load.move_up_to[band], reason)
    # No boots help someone who cannot lift their load.
    gains = effects_of(character, rules).terms("move") if base.value else []
    return adjusted(base, f"load {figure(weight)} gives", gains, floor=0)


def combat_feet(rate: int, rules: Rules) -> int:
    """The Combat Move in feet for a Move rate. Halves round up."""
    line = rules.sequence.combat_move
    scaled, unit = line.base_feet * line.per_move + rate * line.feet, line.per_move * line.round_to
    return (2 * scaled + unit) // (2 * unit) * line.round_to if rate else 0


def with_feet(moves: str, rules: Rules) -> str:
    """Adds the Combat Move to each rate of text such as `flying 18`: `flying 18 (35 ft)`."""
    if not rules.packets.sequence:
        return moves
    rate = r"(?<= )\d{1,2}(?=,|$)"
    return re.sub(rate, lambda found: f"{found[0]} ({combat_feet(int(found[0]), rules)} ft)", moves)


def combat_move(rate: int, rules: Rules) -> Total | None:
    if not rules.packets.sequence:
        return None
    return Total.because(combat_feet(rate, rules), f"feet, from Move {rate}")
