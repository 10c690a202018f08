"""A combatant's weapons and buffs, a line for each, as the fight and party pages print them."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.core.rule_declarations import Origin
from sheets.core.working import signed
from sheets.systems.glorantha.rules.combat.buff_effects import BuffLine
from sheets.systems.glorantha.rules.combat.pools import Pool, WeaponLine
from sheets.systems.glorantha.rules.combatant import Fighter


class Arm(NamedTuple):
    """One weapon's dice."""

    name: str
    in_hand: bool
    attack: Pool | None
    damage: Pool | None
    parry: Pool | None
    dodge: Pool
    # A note of one word, which has room beside the name.
    note: str = ""


class Buff(NamedTuple):
    name: str
    origin: Origin
    # `+2 Melee, Parry, Damage`.
    adds: str
    # Whether its dice are in the pools already. If not, it has a box.
    counted: bool


def arms(one: Fighter) -> tuple[Arm, ...]:
    """The weapon in hand, then the others. Someone with none has a line for the responses."""
    weapons = sorted(one.weapons, key=lambda line: not line.in_hand)
    if not weapons:
        return (Arm("no attack", False, None, None, one.pools.get("parry"), one.pools["dodge"]),)
    return tuple(
        Arm(w.name, w.in_hand, w.attack, w.damage, w.parry, w.dodge, _brief_note(w))
        for w in weapons
    )


def _brief_note(line: WeaponLine) -> str:
    return line.notes * (line.aggravated and line.notes.isalpha())


def needs_a_remark(line: WeaponLine) -> bool:
    return changes_a_roll(line) and not _brief_note(line)


def changes_a_roll(line: WeaponLine) -> bool:
    """Whether a weapon's notes are needed to use it."""
    pools = (line.attack, line.damage, line.parry, line.dodge)
    return line.aggravated or any(pool and pool.harder for pool in pools)


def other_rolls(one: Fighter) -> Iterator[str]:
    """What the weapons' lines cannot show."""
    parry = one.pools.get("parry")
    if parry and one.weapons and "melee" not in one.pools:
        yield f"Parry {parry.with_splits}"
    for line in one.weapons:
        if line.parry and line.parry.splits and line.parry.split != line.attack.split:
            yield f"{line.name}: Parry splits {line.parry.split}"
    if (dodge := one.pools["dodge"]).splits:
        yield f"Dodge splits {dodge.split}"
    for pool in (one.pools["initiative"], one.pools["soak"]):
        if pool.harder:
            yield f"{pool.label} difficulty {signed(pool.harder)}"


def buff(line: BuffLine, one: Fighter) -> Buff:
    """Names the pools that change, since `Strength +2` would leave that to be worked out."""
    by_dice: dict[int, dict[str, None]] = {}
    for changed in line.pools:
        dice = changed.pool.value - changed.without.value
        label = _damage_label(line, one) if changed.pool.key == "damage" else changed.pool.label
        by_dice.setdefault(dice, {})[label] = None
    by_dice.pop(0, None)
    adds = "; ".join(f"{signed(dice)} {', '.join(labels)}" for dice, labels in by_dice.items())
    _, joint, weapon = line.effect.partition(" with ")
    words = f"{adds}{joint}{weapon}" if adds else line.effect or line.notes
    spell = next((spell for spell in one.spells if spell.name == line.name), line.name)
    return Buff(str(spell), line.origin, words, line.active)


def _damage_label(line: BuffLine, one: Fighter) -> str:
    """`melee Damage`, if the buff helps one kind of weapon and not the fighter's others."""
    changed = [pool.without for pool in line.pools if pool.pool.key == "damage"]
    helped = {weapon.attack.key for weapon in one.weapons if weapon.damage in changed}
    is_partial = len(helped) == 1 < len({weapon.attack.key for weapon in one.weapons})
    return f"{min(helped)} Damage" if is_partial and " with " not in line.effect else "Damage"
