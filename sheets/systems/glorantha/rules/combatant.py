"""Gives characters and foes the one shape that fights and cards need."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sheets.core import file_models
from sheets.core.items.carrying import take_carried
from sheets.core.specials import Special
from sheets.core.working import Term, Total
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.foe import Foe, Kind
from sheets.systems.glorantha.model.ruleset import POOLS, Rules
from sheets.systems.glorantha.rules.character.health import (
    HealthLevel,
    HealthStep,
    health_steps,
    health_track,
    with_wounds,
    worst_level,
    wound_penalty,
)
from sheets.systems.glorantha.rules.character.trait_groups import TraitLine
from sheets.systems.glorantha.rules.combat.buff_effects import BuffLine
from sheets.systems.glorantha.rules.combat.pools import Pool, WeaponLine
from sheets.systems.glorantha.rules.derive import derive
from sheets.systems.glorantha.rules.magic.boosts import features


@dataclass(frozen=True)
class Fighter:
    """One combatant, whether a character or a foe."""

    name: str
    # Always initiative, dodge and soak. A short form has only those others that it states.
    pools: Mapping[str, Pool]
    weapons: tuple[WeaponLine, ...]
    health: tuple[HealthLevel, ...]
    willpower: int | None
    subtitle: str = ""
    notes: str = ""
    buffs: tuple[BuffLine, ...] = ()
    spells: tuple[TraitLine, ...] = ()
    racial_abilities: tuple[TraitLine, ...] = ()
    quintessence: int | None = None
    quintessence_spent: int = 0
    # The names of the items and features whose dice are in the pools.
    counted: tuple[str, ...] = ()
    # The names of the features that add no dice.
    features: tuple[str, ...] = ()
    # What a short form carries, with its money. A character has a sheet for that.
    carries: tuple[str, ...] = ()
    specials: tuple[Special, ...] = ()
    conditions: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    money: str = ""
    side: str = "party"
    leader: bool = False
    # For a companion, the name of the character whom it follows.
    owner: str = ""
    # False for a short form.
    has_sheet: bool = False
    # Whether a character's shield is in use. A short form does not say.
    has_shield: bool = False

    @property
    def health_steps(self) -> tuple[HealthStep, ...]:
        return health_steps(self.health)

    @property
    def wounded(self) -> HealthLevel | None:
        """The worst level that is marked, with the pools that it leaves; None if unhurt."""
        return worst_level(self.health)

    @property
    def wound_penalty(self) -> Total:
        return wound_penalty(self.health)


def fighter(who: file_models.Character | file_models.Foe, rules: Rules) -> Fighter:
    """The combatant that a character or a foe makes, in a fight or out of one."""
    if isinstance(who, Foe):
        return _from_short_form(who, rules)
    assert isinstance(who, Character)
    derived = derive(who, rules)
    return Fighter(
        name=who.name,
        pools=derived.pools,
        weapons=derived.weapons,
        health=derived.health,
        willpower=who.willpower,
        subtitle=" · ".join(filter(None, (who.race, who.cult, who.player))),
        # A spell that changes no combat pool is listed with the others.
        buffs=tuple(line for line in derived.buffs if line.pools or line.source != "spell"),
        spells=derived.spirit_magic + derived.rune_magic,
        racial_abilities=derived.racial_abilities,
        quintessence=who.quintessence,
        quintessence_spent=who.quintessence_spent,
        counted=tuple(line.name for line in derived.counted if line.pools),
        features=tuple(one.name for *_, one in features(who, rules) if not one.adds_dice),
        conditions=who.conditions,
        gear=derived.gear,
        money=who.money,
        has_sheet=True,
        has_shield=bool(who.shield and who.shield.carried and who.shield.worn),
    )


def _from_short_form(foe: Foe, rules: Rules) -> Fighter:
    stated = {key: getattr(foe, key) for key in POOLS}
    if foe.parry is None:
        stated["parry"] = foe.melee
    pools = {
        key: _stated(key, dice, foe, rules) for key, dice in stated.items() if dice is not None
    }
    weapons: list[WeaponLine] = []
    for name, kind, attack, damage, aggravated in _attacks(foe):
        pool = _stated(kind, attack, foe, rules)
        parry = pools.get("parry") or _stated("parry", attack, foe, rules)
        weapons.append(
            WeaponLine(
                name or kind,
                kind,
                pool,
                _stated("damage", damage, foe, rules),
                {"melee": parry, "brawl": pool}.get(kind),
                pools["dodge"],
                in_hand=not weapons,
                aggravated=aggravated,
                notes="aggravated" if aggravated else "",
            )
        )
    gear = tuple(text for text in foe.gear if take_carried(text)[1])
    track = health_track(pools, tuple(weapons), foe.extra_bruised, rules)
    return Fighter(
        foe.name,
        pools,
        tuple(weapons),
        with_wounds(track, foe.wounds),
        foe.willpower,
        notes=foe.notes,
        specials=foe.specials,
        conditions=foe.conditions,
        carries=(*gear, *filter(None, [foe.money])),
        gear=gear,
        money=foe.money,
    )


def _stated(key: str, dice: int, foe: Foe, rules: Rules) -> Pool:
    return Pool(
        key,
        (Term("stated", dice),),
        may_split_into=tuple(range(2, foe.split + 1)) if rules.pools[key].splits else (),
        floor=rules.tests.smallest_pool,
        penalties_once=rules.splitting.penalties_once,
    )


def _attacks(foe: Foe) -> Iterator[tuple[str, Kind, int, int, bool]]:
    """Yields each attack's name, kind, pool, damage and whether it is aggravated."""
    unused_name, damage = foe.weapon, foe.damage or 0
    close: tuple[tuple[Kind, int | None], ...] = (("melee", foe.melee), ("brawl", foe.brawl))
    for kind, dice in close:
        if dice is not None:
            yield unused_name, kind, dice, damage, foe.aggravated
            unused_name = ""
    if foe.missile is not None:
        own = foe.missile_damage
        name = foe.missile_weapon or unused_name
        aggravated = foe.aggravated and own is None
        yield name, "missile", foe.missile, damage if own is None else own, aggravated
    for attack in foe.attacks:
        dice = getattr(attack, attack.kind) or 0
        yield attack.name, attack.kind, dice, attack.damage, attack.aggravated
