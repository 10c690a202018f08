"""Words a combatant's buffs, morale, load and specials alike for every page and card."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheets.core.working import figure
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.effects import effects_of
from sheets.systems.what_price_glory.rules.combatant import Fighter
from sheets.systems.what_price_glory.rules.derive import Fact
from sheets.systems.what_price_glory.rules.foe_figures import Power
from sheets.systems.what_price_glory.views.effects import Switch, switches


@dataclass(frozen=True)
class Extras:
    """What there is to say of a combatant beside its figures."""

    facts: tuple[Fact, ...] = ()
    # The items, features and buffs that its numbers include.
    counted: tuple[str, ...] = ()
    # Those that are off, each with what it gives: `Bless`, `+1 to hit`.
    off: tuple[Fact, ...] = ()


def extras(fighter: Fighter, rules: Rules) -> Extras:
    if not (fighter.character and fighter.derived):
        return Extras(tuple(facts(fighter, rules)))
    active = effects_of(fighter.character, rules).active
    counted = [effect.label for effect in active if effect.kind in ("item", "feature")]
    listed = switches(fighter.character, fighter.derived, rules)
    # A buff may end in the middle of a fight, so it says what it gives.
    counted += (one.name + f" ({_gives(one)})" * bool(_gives(one)) for one in listed if one.active)
    off = (Fact(one.name, _gives(one)) for one in listed if not one.active)
    return Extras((), tuple(dict.fromkeys(counted)), tuple(off))


def _gives(switch: Switch) -> str:
    return "; ".join(filter(None, (switch.gives, switch.results, switch.notes)))


def facts(fighter: Fighter, rules: Rules) -> Iterator[Fact]:
    if fighter.regeneration:
        each = "sequence" if rules.packets.sequence else "round"
        yield Fact("Regenerates", f"{figure(fighter.regeneration)} a {each}")
    if fighter.morale:
        yield Fact("Morale", fighter.morale)
    if fighter.xp is not None:
        yield Fact("XP", figure(fighter.xp))
    if (load := fighter.load) and load.things:
        yield Fact("Load", f"{load}{', too heavy' * load.too_heavy}: {', '.join(load.things)}")
    elif load:
        yield Fact("Carries", f"up to {figure(load.most or 0)}")


def how_it_lands(power: Power, rolls: str = "") -> str:
    """What is rolled for a special. `rolls` are those that it needs to hit, if they are known."""
    if power.rolls_to_hit:
        return f"Roll to hit{f' ({rolls})' * bool(rolls)}, for {power.damage}."
    damage = f"Damage {power.damage}." * bool(power.damage)
    return f"{damage} {f'Save against {power.save}.' * bool(power.save)}".strip()


def save_figures(fighter: Fighter) -> str:
    """`8/9/10/10/12`, in the order of the ruleset's saves."""
    return "/".join(str(save.roll) for save in fighter.saves)
