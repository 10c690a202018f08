"""Works out what each buff does to a character's pools."""

from dataclasses import dataclass, replace

from sheets.core.rule_declarations import Origin
from sheets.systems.glorantha.model.ruleset import POOLS, weapon_kind
from sheets.systems.glorantha.rules.combat.loadout import Loadout
from sheets.systems.glorantha.rules.combat.pools import Pool
from sheets.systems.glorantha.rules.magic.boosts import Boost, Source

_DAMAGE = " damage"


@dataclass(frozen=True)
class BuffedPool:
    """One pool with the buff and without it. Other buffs stay as they are."""

    label: str
    pool: Pool
    without: Pool

    def __str__(self) -> str:
        return f"{self.label} {self.pool.with_splits}"


@dataclass(frozen=True)
class BuffLine:
    name: str
    active: bool
    # `Melee +2, Damage +2`.
    effect: str
    pools: tuple[BuffedPool, ...]
    notes: str
    source: Source = "buff"
    # Whose figures these are: `ruling` for a spell that we describe.
    origin: Origin = "source"

    @property
    def gives(self) -> str:
        """The pools with the buff, as in `Melee and Parry 10, or 6 + 6; sword damage 8`."""
        return _listed([(one.label, one.pool.with_splits) for one in self.pools])

    @property
    def without(self) -> str:
        """The same pools as `gives`, without the buff."""
        return _listed([(one.label, one.without.with_splits) for one in self.pools])


def _listed(pools: list[tuple[str, str]]) -> str:
    values = dict(pools)
    if "Melee" in values and values["Melee"] == values.get("Parry"):
        pools = [("Melee and Parry" if k == "Melee" else k, v) for k, v in pools if k != "Parry"]
    rolls = [f"{label} {value}" for label, value in pools if not label.endswith(_DAMAGE)]
    harm = [(label, value) for label, value in pools if label.endswith(_DAMAGE)]
    # The word is said once: `sword damage 8, mace 7`.
    harm[1:] = [(label.removesuffix(_DAMAGE), value) for label, value in harm[1:]]
    return "; ".join(filter(None, (*rolls, ", ".join(map(" ".join, harm)))))


def buff_line(buff: Boost, loadout: Loadout) -> BuffLine:
    """Works out each pool that a buff changes, both with the buff and without it."""
    named = [held for held in loadout.weapons if buff.weapon in held.answers_to]
    # The same thing may be listed again with other dice, and then only the better counts.
    same = [one for one in loadout.active if one.identity == buff.identity]
    others = [one for one in same if one is not buff]
    pools: list[BuffedPool] = []
    for key in POOLS:
        if key == "damage":
            rolls = [(held.name + _DAMAGE, held) for held in (*loadout.weapons, loadout.hands)]
        else:
            fitting = (held for held in named if held.kind == weapon_kind(key))
            rolls = [(key.capitalize(), next(fitting, loadout.usual_weapon(key)))]
        for label, held in rolls:
            if loadout.adds(buff, key, held):
                plain = loadout.pool(key, held)
                for term in loadout.terms(same, key, held):
                    plain = plain.without(term)
                with_it, without = (
                    replace(plain, extras=(*plain.extras, *loadout.terms(some, key, held)))
                    for some in ([*others, buff], others)
                )
                pools.append(BuffedPool(label, with_it, without))
    return BuffLine(
        buff.name, buff.active, buff.effect, tuple(pools), buff.notes, buff.source, buff.origin
    )
