"""Words the rules that apply to one character, with that character's numbers."""

from collections.abc import Iterable, Iterator, Mapping

from sheets.core.rule_text.advice import Advice, advise, with_house_rules
from sheets.core.working import plural, signed
from sheets.systems.glorantha.model.ruleset import POOLS, Rules, weapon_kind
from sheets.systems.glorantha.rules.combat.loadout import Loadout
from sheets.systems.glorantha.rules.combat.pools import Pool
from sheets.systems.glorantha.rules.magic.spells import SCHOOLS, known_spells

# The reminders that only repeat a sheet's front. They give way when its back is full.
ON_THE_FRONT = ("Initiative", "Attacking", "Being hit", "Wounds", "Magic")


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def success_rule(rules: Rules) -> str:
    """Says which dice succeed, and what 1s and 10s do if they do anything."""
    tests = rules.tests
    text = f"Each {tests.lowest_success()} or more is a success."
    text += f" A {tests.die_sides} counts twice." if tests.tens_twice else ""
    return text + (" Each 1 cancels a success." if tests.ones_cancel else "")


def hit_rule(rules: Rules) -> str:
    if rules.round.ties_hit:
        return "with a success, and at least as many as the response"
    return "with more successes than the response"


def allowance(rules: Rules) -> str:
    return f"{plural(rules.round.actions, 'action')} and {plural(rules.round.counters, 'counter')}"


def rules_for_you(loadout: Loadout, pools: Mapping[str, Pool]) -> tuple[Advice, ...]:
    """The reminders on a character's sheet, followed by the house rules in words."""
    entries = (
        _rolling(loadout.rules),
        *_round(loadout, pools),
        *_splitting(loadout, pools),
        *_harm(loadout, pools),
        *_equipment(loadout),
        *_magic(loadout),
    )
    character, rules = loadout.character, loadout.rules
    return with_house_rules(entries, rules, rules.kinds_of(character.cult, character.race))


def rules_for_anyone(rules: Rules) -> tuple[Advice, ...]:
    """The reminders on a blank sheet, which name the pools and give no figures for them."""
    entries = (
        _rolling(rules),
        _initiative("your Initiative", 0, rules),
        _attacking("Roll your attack pool.", "your Damage", (), rules),
        *_defending(("Parry", "Dodge", "Brawl"), (), rules),
        _being_hit("Soak", rules),
        _wounds(0, rules),
    )
    return with_house_rules(entries, rules)


def _rolling(rules: Rules) -> Advice:
    scale = ", ".join(f"{successes} is {name}" for name, successes in rules.tests.degrees_in_order)
    text = f"Roll your pool in d{rules.tests.die_sides}s. {success_rule(rules)}"
    text += " Hard tasks raise that number."
    text += f" In successes, {scale}." if scale else ""
    return advise(rules, "Rolling", text, ["tests.meeting_succeeds", "tests"])


def _initiative(dice: str, harder: int, rules: Rules) -> Advice:
    text = (
        f"Roll {dice} each round, difficulty {rules.round.initiative_difficulty + harder}. Declare "
        f"from the lowest result up; act from the highest down. You have {allowance(rules)}."
    )
    paths = ["pools.initiative", "round.initiative_difficulty", "round.actions", "round.counters"]
    return advise(rules, "Initiative", text, paths)


def _attacking(roll: str, damage: str, paths: Iterable[str], rules: Rules) -> Advice:
    text = (
        f"{roll} You hit {hit_rule(rules)}. "
        f"Then roll {damage}, plus a die for each success you won by."
    )
    return advise(rules, "Attacking", text, ["round.ties_hit", "pools.damage", *paths])


def _defending(responses: Iterable[str], paths: Iterable[str], rules: Rules) -> Iterator[Advice]:
    if rules.round.counters:
        text = (
            "When an attack on you is declared, choose at once whether to spend a counter on "
            f"{listed(responses, 'or')}. Without one you roll no response. A counter can protect "
            f"a nearby ally, at difficulty {rules.round.protect_difficulty}."
        )
        yield advise(rules, "Defending", text, ["round.protect_difficulty", *paths])


def _being_hit(soak: str, rules: Rules) -> Advice:
    text = (
        f"Roll {soak}. Mark a health level for each damage success beyond your Soak successes. "
        f"Losing {rules.round.aggravated_at} or more to one blow, or any to fire, acid or some "
        "magic, is aggravated and heals slowly."
    )
    return advise(rules, "Being hit", text, ["pools.soak", "round.aggravated_at"])


def _wounds(extra_levels: int, rules: Rules) -> Advice:
    spared = [key.capitalize() for key in POOLS if not rules.pools[key].wounds]
    text = ""
    if any(rules.health.levels.values()) and len(spared) < len(POOLS):
        but = f" but {listed(spared)}" if spared else ""
        text = f"Your worst marked level’s penalty comes off every pool{but}, at once. "
    text += (
        f"At {len(rules.health.levels) + extra_levels + 1} levels you are {rules.health.out}: you "
        f"cannot act, and check for death as the round ends ({rules.round.death_check})."
    )
    paths = ["health", "round.death_check", *(f"pools.{key}.wounds" for key in POOLS)]
    return advise(rules, "Wounds", text, paths)


def _kinds(loadout: Loadout) -> set[str]:
    return {held.kind for held in loadout.weapons}


def _round(loadout: Loadout, pools: Mapping[str, Pool]) -> Iterator[Advice]:
    rules, held, initiative = loadout.rules, loadout.in_hand, pools["initiative"]
    yield _initiative(plural(initiative.value, "die", "dice"), initiative.harder, rules)
    attack = loadout.pool(held.kind, held)
    paths = [f"pools.{held.kind}", "equipment.weapon_plus"]
    paths += [] if held.weapon else ["equipment.bare_hands"]
    roll = f"With your {held.name}, roll {attack.label} {attack}."
    yield _attacking(roll, f"damage: {pools['damage']}", paths, rules)
    responses = {key: f"{pools[key].label} {pools[key]}" for key in ("parry", "dodge", "brawl")}
    if "melee" not in _kinds(loadout):
        del responses["parry"]
    elif held.kind != "melee":
        responses["parry"] += f" (with your {loadout.weapon_for('melee').name} in hand)"
    yield from _defending(responses.values(), [f"pools.{key}" for key in responses], rules)


def _splitting(loadout: Loadout, pools: Mapping[str, Pool]) -> Iterator[Advice]:
    rules, kinds = loadout.rules, _kinds(loadout) | {"brawl", "dodge"}
    usable = [key for key in POOLS if weapon_kind(key) in kinds and pools[key].splits]
    if not usable:
        return
    shown = [k for k in usable if k != "parry" or pools[k].split != pools["melee"].split]
    offers = "; ".join(f"{pools[key].label} {pools[key].split}" for key in shown)
    text = f"You may split {offers}"
    text += ", and Parry likewise." if len(shown) < len(usable) else "."
    text += " Each part is an attack or parry of its own. Say so when you declare."
    text += "" if rules.splitting.even_only else " Uneven shares are allowed."
    text += " Buffs add whole to each part." if loadout.boosts else ""
    yield advise(rules, "Splitting", text, [*(f"pools.{k}.splits" for k in POOLS), "splitting"])


def _harm(loadout: Loadout, pools: Mapping[str, Pool]) -> Iterator[Advice]:
    rules = loadout.rules
    yield _being_hit(f"Soak {pools['soak']}", rules)
    yield _wounds(loadout.character.extra_bruised, rules)
    if (willpower := loadout.character.willpower) is not None:
        text = (
            f"If you lead, roll Willpower {willpower} for your side as each round ends "
            f"(failure: {rules.round.failed_morale})."
        )
        yield advise(rules, "Morale", text, ["round.failed_morale"])


def _equipment(loadout: Loadout) -> Iterator[Advice]:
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
    yield advise(rules, "Heavy gear", text, ["equipment.penalty_takes", "equipment"])


def _magic(loadout: Loadout) -> Iterator[Advice]:
    character, magic = loadout.character, loadout.rules.magic
    sentences = []
    known = known_spells(character, loadout.rules)
    for school, cost in (("spirit", magic.spirit_cost), ("rune", magic.rune_cost)):
        costs = {one.cost for one in known if SCHOOLS[one.field] == school}
        if costs and cost is not None:
            unless = " unless marked" if costs != {cost} else ""
            sentences.append(f"A {school} spell costs {cost} Quintessence{unless}.")
    if sentences and character.quintessence is not None:
        rested = " when rested" if character.quintessence_spent else ""
        sentences.append(f"You have {character.quintessence}{rested}.")
    if sentences:
        yield advise(loadout.rules, "Magic", " ".join(sentences), ["magic"])
