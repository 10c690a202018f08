"""Builds a combatant's initiative card, with all that a referee needs to run its turn."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from sheets.core.card import (
    Block,
    Boxes,
    Card,
    Description,
    Paragraph,
    Rows,
    Stat,
    Strip,
    Ticks,
    Track,
)
from sheets.core.rule_text.markdown import plain
from sheets.core.working import figure, signed
from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import encumbrance
from sheets.systems.what_price_glory.rules.character.advancement import (
    CANNOT,
    DESTROYED,
    TURNED,
    Turn,
)
from sheets.systems.what_price_glory.rules.combat import attacks
from sheets.systems.what_price_glory.rules.combatant import Fighter
from sheets.systems.what_price_glory.rules.derive import Derived
from sheets.systems.what_price_glory.rules.foe_figures import Power
from sheets.systems.what_price_glory.views.fighter_words import (
    damage_words,
    extras,
    how_it_lands,
    top_faces,
)

# A longer strip has only the armour classes that are needed past its usual ends.
_MOST_CELLS = 12


def card(fighter: Fighter, rules: Rules, classes: Collection[int] = ()) -> Card:
    """`classes` are the armour classes in its fight, all of which its strip reaches."""
    owner = fighter.owner and f"with {fighter.owner}"
    about = [fighter.description, "leader" * fighter.leader, owner, fighter.player]
    if fighter.derived and fighter.derived.race != next(iter(rules.races)):
        about.insert(1, fighter.derived.race)
    return Card(
        title=fighter.name,
        subtitle=" · ".join(filter(None, about)),
        corner=_corner(fighter, rules),
        stats=tuple(_stats(fighter, rules)),
        blocks=(
            *[Paragraph("Conditions", ", ".join(fighter.conditions))] * bool(fighter.conditions),
            _weapons(fighter),
            _strip(fighter, classes, rules),
            _track(fighter),
            *_extras(fighter, rules),
        ),
        back=tuple(_reminders(fighter, rules)),
        foe=fighter.side == "foes",
    )


def _corner(fighter: Fighter, rules: Rules) -> Stat:
    """The rank, labelled with the step that it orders; or a box for the side's roll."""
    first = fighter.weapons[0]
    if not first.rank:
        return Stat(f"d{rules.initiative.side_die}", "")
    step = "Missile rank" if first.missile else "Melee rank"
    return Stat(step if rules.packets.sequence else "Rank", str(first.rank))


def _stats(fighter: Fighter, rules: Rules) -> Iterator[Stat]:
    yield Stat("AC", str(fighter.printed_armour_class))
    now = f"{figure(fighter.hit_points_now)}/" * bool(fighter.wounds)
    yield Stat("Hit points", f"{now}{fighter.hit_points}")
    if fighter.combat_move is None:
        yield Stat("Move", "" if fighter.move is None else str(fighter.move))
    else:
        yield Stat(f"Move {fighter.move}", f"{fighter.combat_move} ft")
    if rules.packets.initiative:
        yield Stat("Dexterity", fighter.band.title())


def _weapons(fighter: Fighter) -> Rows:
    """The table of weapons. `To hit` leaves out the base bonus, which the strip holds."""
    lines = fighter.weapons
    changes = [line.bonus.value - fighter.attack_bonus for line in lines]
    columns = {"Weapon": [line.short_name for line in lines]}
    if lines[0].rank:
        columns["Rank"] = [str(line.rank) for line in lines]
    if any(changes):
        columns["To hit"] = [signed(change) if change else "" for change in changes]
    columns["Damage"] = [damage_words(line) for line in lines]
    notes = tuple(line.notes for line in lines)
    return Rows(
        tuple(columns),
        tuple(zip(*columns.values(), strict=True)),
        notes if any(notes) else (),
        strong_column=1 if lines[0].rank else None,
    )


def _strip(fighter: Fighter, classes: Collection[int], rules: Rules) -> Strip:
    wanted = {*attacks.printed_classes(rules), *classes}
    if max(wanted) - min(wanted) < _MOST_CELLS:
        wanted.update(range(min(wanted), max(wanted)))
    cells = (attacks.needed(fighter.attack_bonus, n, rules) for n in sorted(wanted, reverse=True))
    pairs = tuple((cell.armour_class_text, cell.roll_text) for cell in cells)
    return Strip("AC", f"d{rules.attack.die}", pairs)


def _track(fighter: Fighter) -> Track:
    *parts, dead = fighter.track
    boxes = [Boxes(part.label, part.marks, part.crossed) for part in parts]
    # The last box joins the part before it, to save a line.
    last = boxes.pop()
    return Track((*boxes, replace(last, label=f"{last.label}; dead at {dead.value}")))


def _extras(fighter: Fighter, rules: Rules) -> Iterator[Block]:
    more = extras(fighter, rules)
    if _needs_saves(fighter):
        yield _saves(fighter)
    if more.off:
        yield Ticks(tuple(f"{name}: {gives}" if gives else name for name, gives in more.off))
    if more.counted:
        yield Paragraph("Included", ", ".join(more.counted))
    if fighter.derived:
        yield from _character_extras(fighter, fighter.derived, rules)
        return
    for power in fighter.specials:
        yield from _special(power)
    if fighter.other_moves:
        yield Paragraph("Move", encumbrance.with_feet(fighter.other_moves, rules))
    if len(fighter.in_use) > 1:
        yield Paragraph("Attacks", " and ".join(line.short_name for line in fighter.in_use))
    if fighter.magic:
        yield Paragraph("Spells", ", ".join(fighter.magic))
    if more.facts:
        (label, first), *rest = more.facts
        yield Paragraph(label, " · ".join((first, *map(" ".join, rest))))
    if fighter.notes:
        yield Paragraph("Notes", fighter.notes)


def _needs_saves(fighter: Fighter) -> bool:
    """A player's usual saves are on their sheet, so they are not worth smaller type here."""
    adjusted = any(len(save.roll.terms) > 1 for save in fighter.saves)
    return adjusted or not fighter.derived or bool(fighter.owner)


def _saves(fighter: Fighter) -> Paragraph:
    rolls = (f"{save.name} {save.roll}" for save in fighter.saves)
    return Paragraph("Saves", ", ".join(rolls))


def _special(power: Power) -> Iterator[Block]:
    """Text with no Markdown runs on from its name, to save a line."""
    lands, runs_on = how_it_lands(power), plain(power.text) == power.text
    words = " ".join(filter(None, (lands, power.text * runs_on)))
    if power.uses:
        yield Track((Boxes(power.name or "Uses", ("",) * power.uses),))
    if words or not power.uses:
        yield Paragraph("" if power.uses else power.name, words)
    if not runs_on:
        yield Description(power.text)


def _character_extras(fighter: Fighter, derived: Derived, rules: Rules) -> Iterator[Block]:
    book = derived.spells
    slots = [slot for row in book.rows for slot in row.slots]
    counts = Counter(slot.name for slot in (*slots, *book.other) if slot.name)
    if book.readied:
        counts.setdefault(book.readied, 1)
    if counts:
        names = (_spell(name, count, name == book.readied) for name, count in counts.items())
        yield Paragraph("Spells", ", ".join(names))
    elif book.casts:
        yield Paragraph("Slots", "/".join(str(row.count or "?") for row in book.rows))
    if derived.turning:
        dice = f"{rules.turning.dice}d{rules.turning.die}"
        yield Paragraph(f"Turning ({dice})", _turning(derived.turning))
    if fighter.items:
        yield Paragraph("Items", ", ".join(fighter.items))
    spare = (slot.name for row in book.rows for slot in row.spare if slot.name not in counts)
    if known := ", ".join(dict.fromkeys(spare)):
        yield Paragraph("Not prepared", known)
    yield from (Paragraph(*fact) for fact in derived.set_aside)


def _spell(name: str, count: int, readied: bool) -> str:
    """A spell's name and count. Only one casting of a spell is ever readied."""
    if count == 1:
        return name + " (readied)" * readied
    return f"{name} ×{count}" + " (one readied)" * readied


def _turning(turns: Sequence[Turn]) -> str:
    """Words turning, weakest undead first. Of those that need no roll, it names the strongest."""
    parts = []
    for result, verb in ((DESTROYED, "destroys"), (TURNED, "turns")):
        if undead := [turn.undead for turn in turns if turn.result == result]:
            parts.append(f"{verb} {'up to ' * (len(undead) > 1)}{undead[-1]}")
    parts.append(", ".join(f"{turn.undead} {turn.needs}" for turn in turns if turn.needs))
    return "; ".join(filter(None, parts)) or CANNOT


def _reminders(fighter: Fighter, rules: Rules) -> Iterator[Block]:
    """Yields reminders, most needed first, since a one-sided card may have room for few."""
    if not _needs_saves(fighter):
        yield _saves(fighter)
    packets = rules.packets
    if packets.initiative:
        lowest = "In each step the lowest" if packets.sequence else "The lowest"
        yield Paragraph("Rank", f"{lowest} acts first; equal ranks act together.")
    else:
        yield Paragraph("Initiative", f"Each side rolls 1d{rules.initiative.side_die}; high first.")
    if packets.sequence:
        yield Paragraph("Steps", "Missiles, Movement, Melee, Magic.")
    bonus = any(line.bonus.value != fighter.attack_bonus for line in fighter.weapons)
    roll = f"1d{rules.attack.die}{' plus the weapon’s To hit' * bonus}"
    past = "above" if rules.armour_class.ascending else "below"
    beyond = f"one more for each AC {past} {class_text(rules.armour_class.best_printed, rules)}"
    yield Paragraph("To hit", f"{roll} must reach the strip’s number; {beyond}.")
    if packets.engagement:
        free = f"Disengaging gives your foe a free attack at {signed(rules.engagement.free_attack)}"
        yield Paragraph("Engaged", f"Stop moving, and start no spell. {free}.")
    if fighter.derived and fighter.derived.turning:
        yield Paragraph(
            "Turning", f"Roll the number or more on {rules.turning.dice}d{rules.turning.die}."
        )
    if packets.damage and fighter.derived:
        yield Paragraph("Damage", f"Keep the best die. {top_faces([fighter], rules)}".strip())
    elif packets.damage:
        way = "Add the dice" if rules.damage.monster_dice == "summed" else "Keep the best die"
        yield Paragraph("Damage", f"{way}; no re-rolls.")
    dead = figure(fighter.derived.dead_at.value if fighter.derived else 0)
    end = "Unconscious from 0; dead" if packets.death and fighter.derived else "Dead"
    yield Paragraph("Track", f"Cross off a box for each point, in order. {end} at {dead}.")
