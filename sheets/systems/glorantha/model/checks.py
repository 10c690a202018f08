"""Checks a ruleset or a foe for faults that no single field shows."""

from collections.abc import Iterator, Mapping

from sheets.core.items.carrying import take_carried
from sheets.core.items.known import recognise
from sheets.core.names import match, mistyped, quoted, unknown
from sheets.core.problems import FieldPath, Finding
from sheets.core.working import signed
from sheets.systems.glorantha.model.effects import Effects
from sheets.systems.glorantha.model.foe import Foe
from sheets.systems.glorantha.model.ruleset import POOLS, Rules, group_named, grouped
from sheets.systems.glorantha.model.wounds import Wounds


def check_rules(rules: Rules) -> Iterator[Finding]:
    """Finds rules that contradict each other, or that name something the ruleset lacks."""
    yield from _check_pools(rules)
    yield from _check_ranges(rules)
    for field in ("attributes", "abilities"):
        for name in getattr(rules, field):
            if group_named(name, getattr(rules, field)):
                yield Finding((field, name), "a group has this name too: rename one of them")
        groups = grouped(getattr(rules, field))
        for group, names in groups.items():
            others = (other for other in groups if len(groups[other]) > 1)
            if len(names) == 1 and (meant := mistyped(group, others)):
                message = (
                    f"{quoted(group)} is printed as a new group: did you mean {quoted(meant)}?"
                )
                yield Finding((field, names[0]), message, warning=True)
    for name in rules.abilities:
        if match(name, rules.attributes):
            yield Finding(("abilities", name), "this is an attribute too: rename one of them")
    if match(rules.health.out, rules.health.levels):
        yield Finding(("health", "out"), "this is in `levels` too: remove it there")
    spellings, traits = rules.other_names, rules.attributes | rules.abilities
    yield from _unknown_targets(("other_names", "traits"), spellings.traits, traits)
    yield from _unknown_targets(("other_names", "weapons"), spellings.weapons, rules.weapons)
    yield from _unknown_targets(("other_names", "armour"), spellings.armour, rules.armour)
    yield from _unknown_targets(("other_names", "shields"), spellings.shields, rules.shields)
    yield from _unknown_targets(("counts_as",), rules.counts_as, rules.weapons)
    for name, entry in rules.weapons.items():
        if entry.missile and entry.brawl:
            yield Finding(("weapons", name), "it attacks with one pool: keep `missile` or `brawl`")
    yield from _unknown_targets(("other_names", "runes"), spellings.runes, rules.runes)
    yield from _check_cults(rules)
    yield from _check_effects(rules)
    for name, foe in rules.bestiary.items():
        for finding in check_foe(foe, rules):
            yield Finding(("bestiary", name, *finding.path), finding.message, finding.warning)


def _check_cults(rules: Rules) -> Iterator[Finding]:
    spells = [name for key, rule in rules.spells.items() for name in (key, *rule.also)]
    for name, cult in rules.cults.items():
        for index, rune in enumerate(cult.runes):
            if rules.runes and not rules.rune(rune):
                message = unknown("rune", rune, rules.runes, "add it to `runes`")
                yield Finding(("cults", name, "runes", index), message, warning=True)
        for index, spell in enumerate(cult.spells):
            if not match(spell, spells):
                message = unknown("spell", spell, rules.spells, "describe it under `spells`")
                yield Finding(("cults", name, "spells", index), message, warning=True)
    for name, race in rules.races.items():
        if (race.highest or 0) > rules.traits.highest:
            message = f"this is above `traits.highest`: give {rules.traits.highest} or less"
            yield Finding(("races", name, "highest"), message)


def _check_effects(rules: Rules) -> Iterator[Finding]:
    """Finds dice for something that is neither a pool nor a trait."""
    found: dict[FieldPath, Effects] = {("items", name): item for name, item in rules.items.items()}
    found |= {("spells", name, "buff"): one.buff for name, one in rules.spells.items() if one.buff}
    for field in ("cults", "races"):
        for name, entry in getattr(rules, field).items():
            found |= {(field, name, "features", n): one for n, one in enumerate(entry.features)}
    for path, effects in found.items():
        # Our own spells must not stop house rules from removing a trait.
        is_ours = path[0] == "spells"
        for typed in (typed for typed in effects.traits if not rules.trait(typed)):
            known = [*rules.attributes, *rules.abilities, *POOLS]
            yield Finding((*path, typed), unknown("pool or trait", typed, known), warning=is_ours)


def _check_pools(rules: Rules) -> Iterator[Finding]:
    for key in POOLS:
        pool = rules.pools[key]
        if not rules.attribute(pool.attribute):
            message = unknown("attribute", pool.attribute, rules.attributes)
            yield Finding(("pools", key, "attribute"), message)
        if pool.ability and not rules.trait(pool.ability):
            message = unknown("ability", pool.ability, rules.abilities)
            yield Finding(("pools", key, "ability"), message)
        if pool.splits and key in ("initiative", "damage", "soak"):
            yield Finding(("pools", key, "splits"), "only attacks and responses split: write false")
        elif pool.splits and not pool.ability:
            message = "a pool splits by its ability: give one, or write false"
            yield Finding(("pools", key, "splits"), message)
    for index, name in enumerate(rules.equipment.hinders):
        if not rules.attribute(name):
            message = unknown("attribute", name, rules.attributes)
            yield Finding(("equipment", "hinders", index), message)


def _check_ranges(rules: Rules) -> Iterator[Finding]:
    hardest = rules.tests.die_sides - (not rules.tests.meeting_succeeds)
    difficulties = (
        ("tests", "difficulty"),
        ("round", "initiative_difficulty"),
        ("round", "protect_difficulty"),
    )
    for section, key in difficulties:
        if getattr(getattr(rules, section), key) > hardest:
            message = f"no d{rules.tests.die_sides} can succeed at this: give {hardest} or less"
            yield Finding((section, key), message)
    ratings = (
        ("traits", "human_best"),
        ("traits", "unlisted_ability"),
        ("traits", "unlisted_attribute"),
        ("creation", "free_dots"),
        ("creation", "essence"),
    )
    for section, key in ratings:
        if getattr(getattr(rules, section), key) > rules.traits.highest:
            message = f"this is above `traits.highest`: give {rules.traits.highest} or less"
            yield Finding((section, key), message)


def _unknown_targets(
    path: FieldPath, names: Mapping[str, str], table: Mapping[str, object]
) -> Iterator[Finding]:
    for typed, meant in names.items():
        if not match(meant, table):
            message = f"{quoted(meant)} is not in its table: correct this, or set it to null"
            yield Finding((*path, typed), message, warning=True)


def check_wounds(wounds: Wounds, extra_levels: int, rules: Rules) -> Iterator[Finding]:
    levels = len(rules.health.levels) + extra_levels + 1
    if wounds.total > levels:
        message = f"{wounds.total} levels are lost, and there are {levels}: give {levels} or fewer"
        yield Finding(("wounds",), message, warning=True)


def check_foe(foe: Foe, rules: Rules) -> Iterator[Finding]:
    """Finds an attack with no damage pool, and fields that change no number."""
    yield from check_wounds(foe.wounds, foe.extra_bruised, rules)
    for index, (text, carried) in enumerate(map(take_carried, foe.gear)):
        if carried and (plus := (item := recognise(text, rules.items)).plus) and item.in_use:
            message = (
                f"the {signed(plus)} of {quoted(item.name)} changes no number: add it to the pools"
            )
            yield Finding(("gear", index), f"{message}, and leave it out here", warning=True)
    close = foe.melee is not None or foe.brawl is not None
    shoots = foe.missile is not None
    needs_damage = close or (shoots and foe.missile_damage is None)
    if needs_damage and foe.damage is None:
        yield Finding(("damage",), "an attack needs a damage pool: add it")
    unused = {
        "damage": foe.damage is not None and not needs_damage,
        "aggravated": foe.aggravated and not needs_damage,
        "weapon": foe.weapon and not close and (not shoots or foe.missile_weapon),
        "missile_weapon": foe.missile_weapon and not shoots,
        "missile_damage": foe.missile_damage is not None and not shoots,
    }
    for field in (field for field, idle in unused.items() if idle):
        pools = "`missile`" if field.startswith("missile") else "`melee` or `brawl`"
        yield Finding((field,), f"no attack uses this: add {pools}, or remove it", warning=True)
