"""Words a combatant's buffs, morale, load and specials alike for every page and card."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from sheets.core.working import figure, plural
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.advancement import (
    CANNOT,
    DESTROYED,
    TURNED,
    Turn,
)
from sheets.systems.what_price_glory.rules.character.effects import effects_of
from sheets.systems.what_price_glory.rules.combat.attacks import WeaponLine
from sheets.systems.what_price_glory.rules.combatant import Fighter
from sheets.systems.what_price_glory.rules.derive import Fact
from sheets.systems.what_price_glory.rules.foe_figures import Power
from sheets.systems.what_price_glory.views.advice import reroll_text, top_face_text
from sheets.systems.what_price_glory.views.effects import Switch, features, switches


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
    whose = fighter.character, fighter.derived, rules
    listed = [*switches(*whose), *(one.switch for one in features(*whose) if one.switch)]
    # A buff may end in the middle of a fight, so it says what it gives.
    counted += (one.name + f" ({_gives(one)})" * bool(_gives(one)) for one in listed if one.active)
    off = (Fact(one.name, _gives(one)) for one in listed if not one.active)
    return Extras((), tuple(dict.fromkeys(counted)), tuple(off))


def _gives(switch: Switch) -> str:
    return "; ".join(filter(None, (switch.gives, switch.results, switch.notes)))


def facts(fighter: Fighter, rules: Rules) -> Iterator[Fact]:
    if fighter.regeneration:
        each = "sequence" if rules.packets.sequence else "round"
        yield Fact("Regains", f"{plural(fighter.regeneration, 'hit point')} each {each}")
    if fighter.morale:
        yield Fact("Morale", fighter.morale)
    if fighter.xp is not None:
        yield Fact("XP", figure(fighter.xp))
    if (load := fighter.load) and load.things:
        yield Fact("Load", f"{load}{', too heavy' * load.too_heavy}: {', '.join(load.things)}")
    elif load:
        yield Fact("Carries", f"up to {figure(load.most or 0)} coins")


def how_it_lands(power: Power, rolls: str = "") -> str:
    """What is rolled for a special. `rolls` are those that it needs to hit, if they are known."""
    if power.rolls_to_hit:
        return f"Roll to hit{f' ({rolls})' * bool(rolls)}, for {power.damage}."
    damage = f"Damage {power.damage}." * bool(power.damage)
    return f"{damage} {f'Save against {power.save}.' * bool(power.save)}".strip()


def top_faces(fighters: Iterable[Fighter], rules: Rules) -> str:
    """What top faces add for these characters, whose weapons may have dice of their own."""
    sides = {line.roll.sides for fighter in fighters for line in fighter.weapons}
    if len(sides) != 1:
        return top_face_text(2, rules)
    top, adds = sides.pop(), rules.damage.other_six_adds
    others = f" Each other die showing {top} adds {adds}." * bool(adds)
    return (reroll_text(rules, top, brief=True) + others).strip()


def damage_words(line: WeaponLine) -> str:
    """Flat damage has its unit, so that it is not taken for a rank or a die."""
    return plural(int(line.damage), "point") if line.damage.isdecimal() else line.damage


def save_figures(fighter: Fighter) -> str:
    """`8/9/10/10/12`, in the order of the ruleset's saves."""
    return "/".join(str(save.roll) for save in fighter.saves)


def run_together(names: Sequence[str]) -> str:
    """Copies whose numbers follow on are named once: `Orc 1–3, Wolf`."""

    def run_of(placed: tuple[int, str]) -> object:
        index, name = placed
        copy = re.fullmatch(r"(.+) ([0-9]{1,4})", name)
        return (copy[1], int(copy[2]) - index) if copy else index

    runs = ([name for _, name in run] for _, run in groupby(enumerate(names), run_of))
    return ", ".join(
        f"{first}–{rest[-1].rpartition(' ')[2]}" if rest else first for first, *rest in runs
    )


def turning_words(turns: Iterable[Turn]) -> str:
    """`destroys skeleton; turns zombie, ghoul; wight on 7`. The rest cannot be turned."""
    sure = {DESTROYED: "destroys", TURNED: "turns"}
    parts = []
    for result, same in groupby(turns, lambda turn: turn.result):
        undead = ", ".join(turn.undead for turn in same)
        if result != CANNOT:
            parts.append(f"{sure[result]} {undead}" if result in sure else f"{undead} on {result}")
    return "; ".join(parts)


def castings(spell: str) -> tuple[str, int]:
    """Parts `Sleep ×2` into the spell and how many times it can be cast."""
    found = re.fullmatch(r"(.+) ×([2-5])", spell)
    return (found[1], int(found[2])) if found else (spell, 1)


def short_name(name: str, everyone: Sequence[str]) -> str:
    """The name without its `of the Fens` or `the Unhurried`, unless another begins alike."""
    short = re.split(" of | the |, ", name, maxsplit=1)[0]
    return short if sum(other.startswith(short) for other in everyone) == 1 else name
