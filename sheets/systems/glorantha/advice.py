"""The rules as they apply to one character, in that character's numbers."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from sheets.core.working import plural, signed
from sheets.systems.glorantha.loadout import Loadout
from sheets.systems.glorantha.pools import Pool
from sheets.systems.glorantha.ruleset import POOLS, Rules

Origin = Literal["source", "ruling", "house"]


class Advice(NamedTuple):
    heading: str
    text: str
    origin: Origin


# A heading, its text, where it comes from, and the ruleset keys that would make it a house rule.
_Entry = tuple[str, str, Origin, str]


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def success_rule(rules: Rules) -> str:
    """`Each 6 or more is a success.`, and what 1s and 10s do if anything."""
    tests = rules.tests
    text = f"Each {tests.difficulty + (not tests.meeting_succeeds)} or more is a success."
    text += f" A {tests.die_sides} counts twice." if tests.tens_twice else ""
    return text + (" Each 1 cancels a success." if tests.ones_cancel else "")


def hit_rule(rules: Rules) -> str:
    if rules.round.ties_hit:
        return "with a success, and at least as many as the response"
    return "with more successes than the response"


def allowance(rules: Rules) -> str:
    return f"{plural(rules.round.actions, 'action')} and {plural(rules.round.counters, 'counter')}"


def rules_for_you(loadout: Loadout, pools: Mapping[str, Pool]) -> tuple[Advice, ...]:
    rules = loadout.rules
    entries = (
        *_round(loadout, pools),
        *_splitting(loadout, pools),
        *_harm(loadout, pools),
        *_equipment(loadout),
        *_magic(loadout),
    )
    return tuple(
        Advice(heading, text, "house" if rules.changed(*keys.split()) else origin)
        for heading, text, origin, keys in entries
    )


def _kinds(loadout: Loadout) -> set[str]:
    return {held.kind for held in loadout.weapons}


def _round(loadout: Loadout, pools: Mapping[str, Pool]) -> Iterator[_Entry]:
    rules, held, kinds = loadout.rules, loadout.in_hand, _kinds(loadout)
    degrees = sorted(rules.tests.degrees.items(), key=lambda degree: degree[1])
    scale = ", ".join(f"{successes} is {name}" for name, successes in degrees)
    text = f"Roll your pool in d{rules.tests.die_sides}s. {success_rule(rules)}"
    yield "Rolling", f"{text} In successes, {scale}." if scale else text, "ruling", "tests"
    text = (
        f"Roll {plural(pools['initiative'].value, 'die', 'dice')} each round, difficulty "
        f"{rules.round.initiative_difficulty + pools['initiative'].harder}. Declare from the "
        f"lowest result up; act from the highest down. You have {allowance(rules)}."
    )
    keys = "pools.initiative round.initiative_difficulty round.actions round.counters"
    yield "Initiative", text, "source", keys
    attack = loadout.pool(held.kind, held)
    text = (
        f"With your {held.name}, roll {attack.label} {attack}. You hit {hit_rule(rules)}. "
        f"Then roll damage: {pools['damage']}, plus a die for each success you won by."
    )
    keys = f"pools.{held.kind} pools.damage round.ties_hit equipment.weapon_plus"
    yield "Attacking", text, "source", keys + ("" if held.weapon else " equipment.bare_hands")
    if rules.round.counters:
        responses = [*(["parry"] if "melee" in kinds else []), "dodge", "brawl"]
        text = (
            "When an attack on you is declared, choose at once whether to spend a counter on "
            f"{listed((f'{pools[key].label} {pools[key]}' for key in responses), 'or')}. Without "
            "one you roll no response. A counter can protect a nearby ally, at difficulty "
            f"{rules.round.protect_difficulty}."
        )
        keys = " ".join(f"pools.{key}" for key in responses)
        yield "Defending", text, "source", f"{keys} round.protect_difficulty"


def _splitting(loadout: Loadout, pools: Mapping[str, Pool]) -> Iterator[_Entry]:
    rules, kinds = loadout.rules, _kinds(loadout) | {"brawl", "dodge"}
    usable = [key for key in POOLS if key.replace("parry", "melee") in kinds and pools[key].splits]
    if not usable:
        return
    shown = [k for k in usable if k != "parry" or pools[k].split != pools["melee"].split]
    offers = "; ".join(f"{pools[key].label} {pools[key].split}" for key in shown)
    text = f"You may split {offers}"
    text += ", and Parry likewise." if len(shown) < len(usable) else "."
    text += " Say so when you declare."
    text += "" if rules.splitting.even_only else " Uneven shares are allowed."
    text += " Buffs add whole to each part." if loadout.character.buffs else ""
    yield "Splitting", text, "source", "splitting " + " ".join(f"pools.{k}.splits" for k in POOLS)


def _harm(loadout: Loadout, pools: Mapping[str, Pool]) -> Iterator[_Entry]:
    rules = loadout.rules
    text = (
        f"Roll Soak {pools['soak']}. Mark a health level for each damage success beyond yours. "
        f"Losing {rules.round.aggravated_at} or more to one blow, or any to fire or acid, is "
        "aggravated and heals slowly."
    )
    yield "Being hit", text, "source", "pools.soak round.aggravated_at"
    spared = [pools[key].label for key in POOLS if not rules.pools[key].wounds]
    levels = len(rules.health.levels) + loadout.character.extra_bruised + 1
    text = ""
    if any(rules.health.levels.values()) and len(spared) < len(POOLS):
        but = f" but {listed(spared)}" if spared else ""
        text = f"Your worst marked level's penalty comes off every pool{but}, at once. "
    text += (
        f"At {levels} levels you are {rules.health.out}: you cannot act, and check for death as "
        f"the round ends ({rules.round.death_check})."
    )
    keys = "health round.death_check " + " ".join(f"pools.{key}.wounds" for key in POOLS)
    yield "Wounds", text, "ruling", keys
    if (willpower := loadout.character.willpower) is not None:
        text = (
            f"If you lead, roll Willpower {willpower} for your side as each round ends "
            f"(failure: {rules.round.failed_morale})."
        )
        yield "Morale", text, "source", "round.failed_morale"


def _equipment(loadout: Loadout) -> Iterator[_Entry]:
    rules = loadout.rules
    terms = loadout.hindrances(loadout.in_hand)
    varies = any(loadout.hindrances(held) != terms for held in (*loadout.weapons, loadout.hands))
    if not rules.hindered_attributes or not (terms or varies):
        return
    size, rolls = -sum(term.value for term in terms), f"{listed(rules.hindered_attributes)} rolls"
    names = listed(term.label for term in terms) if len(terms) <= 3 else "arms and armour"
    if not terms:
        text = f"A heavy weapon hinders {rolls} while it is in hand."
    elif rules.equipment.penalty_takes == "dice":
        text = (
            f"{rolls} lose {plural(size, 'die', 'dice')} to your {names}. "
            "Your combat pools already count this."
        )
    else:
        text = f"{rolls} are at difficulty {signed(size)} for your {names}."
    text += " Each weapon's line has its own Dodge." if varies else ""
    yield "Heavy gear", text, "ruling", "equipment"


def _magic(loadout: Loadout) -> Iterator[_Entry]:
    character, magic = loadout.character, loadout.rules.magic
    schools = (
        ("spirit", character.spirit_magic, magic.spirit_cost),
        ("rune", character.rune_magic, magic.rune_cost),
    )
    sentences = []
    for school, spells, cost in schools:
        if spells and cost is not None:
            unless = " unless marked" if any(s.cost is not None for s in spells.values()) else ""
            sentences.append(f"A {school} spell costs {cost} Quintessence{unless}.")
    if sentences and character.quintessence is not None:
        sentences.append(f"You have {character.quintessence}.")
    if sentences:
        yield "Magic", " ".join(sentences), "source", "magic"
