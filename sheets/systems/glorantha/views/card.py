"""Builds a combatant's initiative card."""

from collections.abc import Iterator, Sequence

from sheets.core.card import (
    Block,
    Boxes,
    Card,
    Description,
    Names,
    Paragraph,
    Rows,
    Stat,
    Steps,
    Ticks,
    Track,
)
from sheets.core.card_origins import KEY, sign
from sheets.core.rule_text.markdown import plain
from sheets.core.specials import Special
from sheets.core.working import signed
from sheets.systems.glorantha.model.ruleset import POOLS, Rules
from sheets.systems.glorantha.rules.character.health import wounds_on
from sheets.systems.glorantha.rules.character.trait_groups import TraitLine
from sheets.systems.glorantha.rules.combat.buff_effects import BuffLine
from sheets.systems.glorantha.rules.combat.pools import WeaponLine
from sheets.systems.glorantha.rules.combatant import Fighter
from sheets.systems.glorantha.views.advice import hit_rule, listed, unwounded
from sheets.systems.glorantha.views.condition import MOST_BOXES, quintessence_left, wounds_now
from sheets.systems.glorantha.views.show import NONE

# Not a cross, which is how a player marks an aggravated wound.
_OUT = "Out"


def card(one: Fighter, rules: Rules) -> Card:
    dice = {one.pools[key].label: str(one.pools[key]) for key in ("initiative", "dodge", "soak")}
    if one.willpower is not None:
        dice["Willpower"] = str(one.willpower)
    standing = "Leader" if one.leader else f"With {one.owner}" if one.owner else ""
    lists = tuple(_lists(one))
    return Card(
        title=one.name,
        subtitle=" · ".join(filter(None, (standing, one.subtitle))),
        corner=Stat("Order", ""),
        stats=tuple(Stat(label, value, "shield-plain.svg") for label, value in dice.items()),
        blocks=(*_front(one, rules), *lists),
        back=tuple(_back(one, rules)),
        key=KEY,
        foe=one.side == "foes",
        lesser=len(lists),
    )


def _front(one: Fighter, rules: Rules) -> Iterator[Block]:
    if worst := one.wounded:
        to_take = ", not yet taken off" if worst.penalty else ""
        yield Paragraph("Now", wounds_now(worst) + to_take)
    if one.conditions:
        yield Names("Conditions", one.conditions)
    marks, wounds = tuple(_OUT if lv.out else lv.mark for lv in one.health), wounds_on(one.health)
    tracks = [Boxes("Health", marks, crossed=wounds.normal, starred=wounds.aggravated)]
    most, spent = one.quintessence, one.quintessence_spent
    if most and (one.spells or spent):
        if most > MOST_BOXES:
            yield Paragraph("Quintessence", quintessence_left(most, spent))
        else:
            tracks.append(Boxes("Quintessence", ("",) * most, crossed=spent))
    yield Track(tuple(tracks))
    yield Ticks(("Acted",) * rules.round.actions + ("Countered",) * rules.round.counters)
    if one.weapons:
        yield _weapons(one)
    if "parry" in one.pools and not any(w.kind == "melee" or w.bare_hands for w in one.weapons):
        yield Paragraph("Parry", one.pools["parry"].with_splits)  # a short form's, with no weapon
    if one.pools["dodge"].splits:
        yield Paragraph("Dodge", one.pools["dodge"].with_splits)
    for pool in (one.pools[key] for key in ("initiative", "soak") if one.pools[key].harder):
        yield Paragraph(pool.label, f"difficulty {signed(pool.harder)}")
    yield from _specials(one.specials)
    yield from _buffs(one.buffs)
    if one.spells:
        yield from _spells(one.spells)


def _lists(one: Fighter) -> Iterator[Block]:
    if one.racial_abilities:
        yield Names("Racial", tuple(map(str, one.racial_abilities)))
    if one.counted:
        yield Names("Counted", one.counted)
    if one.features:
        yield Names("Features", one.features)
    if one.carries:
        yield Names("Carries", one.carries)
    if one.notes:
        yield Paragraph("Notes", one.notes)


def _specials(specials: Sequence[Special]) -> Iterator[Block]:
    for special in specials:
        is_plain = plain(special.text) == special.text
        if is_plain and (special.text or not special.uses):
            yield Paragraph(special.name, special.text)
        elif special.text:
            yield from [Paragraph(special.name, "")] if special.name else []
            yield Description(special.text)
        if special.uses:
            label = "Uses" if special.text else special.name
            yield Track((Boxes(label, ("",) * special.uses),))


def _buffs(buffs: Sequence[BuffLine]) -> Iterator[Block]:
    """Yields a line for each active buff, and a tick box for each that is not yet active."""
    waiting = []
    for buff in buffs:
        name = buff.name + "†" * (buff.origin == "ruling")
        if buff.active:
            text = f"{buff.effect}, counted" if buff.pools else buff.effect
            yield Paragraph(name, "; ".join(filter(None, (text, buff.notes))))
        else:
            text = "; ".join(filter(None, (buff.gives or buff.effect, buff.notes)))
            waiting.append(f"{name}: {text}" if text else name)
    if waiting:
        yield Ticks(tuple(waiting))


def _spells(spells: Sequence[TraitLine]) -> Iterator[Block]:
    """Yields the spells, grouped by their cost. Only rune magic can be without a cost."""
    for cost in dict.fromkeys(spell.cost for spell in spells):
        names = tuple(str(spell) for spell in spells if spell.cost == cost)
        yield Names("Rune magic" if cost is None else f"For {cost} Quintessence", names)


def _weapons(one: Fighter) -> Rows:
    """The table of weapons, the one in hand first."""
    lines = sorted(one.weapons, key=lambda line: not line.in_hand)
    dodge = one.pools["dodge"].value
    return Rows(
        ("Dice to roll", "Attack", "Damage", "Parry"),
        tuple((w.name, _attack(w), str(w.damage), str(w.parry or NONE)) for w in lines),
        notes=tuple(_note(line, dodge) for line in lines),
        strong_column=1,
    )


def _attack(line: WeaponLine) -> str:
    """A split into two stands beside the dice. More ways to split go in the note."""
    return (
        f"{line.attack}\xa0({line.attack.split.replace(' ', '')})"
        if _is_short(line)
        else str(line.attack)
    )


def _is_short(line: WeaponLine) -> bool:
    return line.attack.split.count("+") == 1


def _note(line: WeaponLine, usual_dodge: int) -> str:
    notes = [f"split {line.attack.split}" if line.attack.splits and not _is_short(line) else ""]
    if line.parry and line.parry.splits and line.parry.split != line.attack.split:
        notes.append(f"split parry {line.parry.split}")
    if line.dodge.value != usual_dodge:
        notes.append(f"Dodge {line.dodge}")
    return "; ".join(filter(None, (*notes, line.notes)))


def _back(one: Fighter, rules: Rules) -> Iterator[Block]:
    """Yields reminders, most needed first, since a one-sided card may have room for few."""
    tests, turn = rules.tests, rules.round
    meets = "at or above" if tests.meeting_succeeds else "above"
    success = f"Each {meets} the difficulty (usually {tests.difficulty}) is a success."
    success += sign(rules, "tests.meeting_succeeds", "tests.difficulty")
    success += f" A {tests.die_sides} counts twice.‡" * tests.tens_twice
    success += " Each 1 cancels a success.‡" * tests.ones_cancel
    yield Paragraph(f"Roll d{tests.die_sides}s.", success)
    unusual = turn.initiative_difficulty != tests.difficulty
    count = f"At difficulty {turn.initiative_difficulty}, successes" if unusual else "Successes"
    splits = any(w.attack.splits or (w.parry and w.parry.splits) for w in one.weapons)
    splits = splits or any(pool.splits for pool in one.pools.values())
    yield Steps(
        (
            ("Initiative", f"{count} are your Order."),
            ("Declare", "Lowest Order first."),
            ("Act", "Highest Order first."),
        )
    )
    if turn.counters:
        yield Paragraph(
            "Counter",
            "Spend it on a response: parry or dodge, or protect an ally at difficulty "
            f"{turn.protect_difficulty}.",
        )
    yield Paragraph("Attack", f"Hit {hit_rule(rules)}. Extra successes add damage dice.")
    spared = listed(unwounded(rules))
    but = f", except on {spared}" if spared else ""
    paths = (f"pools.{key}.wounds" for key in POOLS)
    ours = sign(rules, "pools.soak.wounds", "health", "round.wounds_reduce_morale", *paths)
    yield Paragraph(
        "Wounds",
        f"Cross a box for each unsoaked success. The last box is your dice penalty{but}.{ours}",
    )
    if any("aggravated" in line.notes for line in one.weapons):
        yield Paragraph("Aggravated", "Mark these wounds with a star.")
    if splits:
        parts = " A split parry has a counter for each part.†" * bool(turn.counters)
        yield Paragraph("Split", f"before anyone declares.{parts}")
