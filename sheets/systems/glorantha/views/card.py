"""Builds a combatant's initiative card."""

from collections.abc import Iterator, Sequence

from sheets.core.card import Block, Boxes, Card, Description, Paragraph, Rows, Stat, Ticks, Track
from sheets.core.rule_text.markdown import plain
from sheets.core.specials import Special
from sheets.core.working import signed
from sheets.systems.glorantha.model.ruleset import POOLS, Rules
from sheets.systems.glorantha.rules.character.health import wounds_on
from sheets.systems.glorantha.rules.character.trait_groups import TraitLine
from sheets.systems.glorantha.rules.combat.buff_effects import BuffLine
from sheets.systems.glorantha.rules.combat.pools import WeaponLine
from sheets.systems.glorantha.rules.combatant import Fighter
from sheets.systems.glorantha.views.advice import allowance, hit_rule, listed, success_rule
from sheets.systems.glorantha.views.condition import MOST_BOXES, quintessence_left, wounds_now
from sheets.systems.glorantha.views.show import NONE

# Not a cross, which is how a player marks an aggravated wound.
_OUT = "Out"


def card(one: Fighter, rules: Rules) -> Card:
    stats = [Stat(one.pools[key].label, str(one.pools[key])) for key in ("initiative", "dodge")]
    stats.append(Stat("Soak", str(one.pools["soak"])))
    if one.willpower is not None:
        stats.append(Stat("Willpower", str(one.willpower)))
    ours = any(buff.origin == "ruling" for buff in one.buffs)
    key = [Paragraph("", "† The spell’s dice are our ruling.")] if ours else []
    standing = "Leader" if one.leader else f"With {one.owner}" if one.owner else ""
    return Card(
        title=one.name,
        subtitle=" · ".join(filter(None, (standing, one.subtitle))),
        corner=Stat("Roll", ""),
        stats=tuple(stats),
        blocks=tuple(_front(one, rules)),
        back=(*key, *_back(rules)),
        foe=one.side == "foes",
    )


def _front(one: Fighter, rules: Rules) -> Iterator[Block]:
    yield Ticks(("Action",) * rules.round.actions + ("Counter",) * rules.round.counters)
    if worst := one.wounded:
        to_take = ", not yet taken off" if worst.penalty else ""
        yield Paragraph("Now", wounds_now(worst) + to_take)
    if one.conditions:
        yield Paragraph("Conditions", ", ".join(one.conditions))
    if one.weapons:
        yield _weapons(one)
    if "parry" in one.pools and not any(w.kind == "melee" or w.bare_hands for w in one.weapons):
        yield Paragraph("Parry", one.pools["parry"].with_splits)  # a short form's, with no weapon
    marks, wounds = tuple(_OUT if lv.out else lv.mark for lv in one.health), wounds_on(one.health)
    yield Track((Boxes("Health", marks, crossed=wounds.normal, starred=wounds.aggravated),))
    if one.pools["dodge"].splits:
        yield Paragraph("Dodge", one.pools["dodge"].with_splits)
    for pool in (one.pools[key] for key in ("initiative", "soak") if one.pools[key].harder):
        yield Paragraph(pool.label, f"difficulty {signed(pool.harder)}")
    yield from _specials(one.specials)
    yield from _buffs(one.buffs)
    if one.spells:
        yield from _spells(one.spells)
    most, spent = one.quintessence, one.quintessence_spent
    if most and (one.spells or spent):
        if most > MOST_BOXES:
            yield Paragraph("Quintessence", quintessence_left(most, spent))
        else:
            yield Track((Boxes("Quintessence", ("",) * most, crossed=spent),))
    if one.racial_abilities:
        yield Paragraph("Racial", ", ".join(map(str, one.racial_abilities)))
    if one.counted:
        yield Paragraph("Counted", ", ".join(one.counted))
    if one.features:
        yield Paragraph("Features", ", ".join(one.features))
    if one.carries:
        yield Paragraph("Carries", ", ".join(one.carries))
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
        names = ", ".join(str(spell) for spell in spells if spell.cost == cost)
        yield Paragraph("Rune magic" if cost is None else f"Magic (cost {cost})", names)


def _weapons(one: Fighter) -> Rows:
    """The table of weapons, the one in hand first. It shows Dodge only if weapons change it."""
    lines = sorted(one.weapons, key=lambda line: not line.in_hand)
    columns = 4 + any(line.dodge.value != one.pools["dodge"].value for line in lines)
    rows = (
        (line.name, str(line.attack), str(line.damage), str(line.parry or NONE), str(line.dodge))
        for line in lines
    )
    return Rows(
        ("Weapon", "Attack", "Damage", "Parry", "Dodge")[:columns],
        tuple(row[:columns] for row in rows),
        notes=tuple(_note(line) for line in lines),
        strong_column=1,
    )


def _note(line: WeaponLine) -> str:
    notes = [f"split {line.attack.split}" if line.attack.splits else ""]
    if line.parry and line.parry.splits and line.parry.split != line.attack.split:
        notes.append(f"split parry {line.parry.split}")
    return "; ".join(filter(None, (*notes, line.notes)))


def _back(rules: Rules) -> Iterator[Block]:
    """Yields reminders, most needed first, since a one-sided card may have room for few."""
    yield Paragraph("Dice", f"Roll d{rules.tests.die_sides}s. {success_rule(rules)}")
    yield Paragraph(
        "Round",
        f"Roll initiative at difficulty {rules.round.initiative_difficulty}. Declare from the "
        f"lowest up; act from the highest down. Each has {allowance(rules)}.",
    )
    if rules.round.counters:
        yield Paragraph(
            "Counter",
            "Spend one to respond, or to protect a nearby ally at difficulty "
            f"{rules.round.protect_difficulty}.",
        )
    yield Paragraph("Attack", f"Hit {hit_rule(rules)}. Add net successes to the damage pool.")
    yield Paragraph(
        "Damage",
        f"Lose a level for each success beyond Soak’s. {rules.round.aggravated_at} or more "
        "at once are aggravated.",
    )
    spared = listed(key.capitalize() for key in POOLS if not rules.pools[key].wounds)
    but = f" but {spared}" if spared else ""
    yield Paragraph(
        "Wounds",
        f"The number in the last box marked comes off every pool{but}. "
        f"{_OUT} is {rules.health.out}.",
    )
