"""Builds a combatant's initiative card, with all that a referee needs to run its turn."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from sheets.core.card import (
    Block,
    Boxes,
    Card,
    Description,
    Lookup,
    Names,
    Paragraph,
    Stat,
    Steps,
    Strip,
    Ticks,
    Track,
)
from sheets.core.card_origins import KEY, sign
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
from sheets.systems.what_price_glory.rules.character.health import hexes
from sheets.systems.what_price_glory.rules.combat import attacks
from sheets.systems.what_price_glory.rules.combatant import Fighter
from sheets.systems.what_price_glory.rules.derive import Derived
from sheets.systems.what_price_glory.rules.foe_figures import Power
from sheets.systems.what_price_glory.views.advice import damage_rule
from sheets.systems.what_price_glory.views.fighter_words import (
    damage_words,
    extras,
    how_it_lands,
)

# A wider table has only the armour classes that are needed past its usual ends.
_MOST_CELLS = 12
# More spells than this are listed by level.
_FEW_SPELLS = 8
CASTING = (
    "Commit at the start of the sequence; do nothing else. A hit interrupts the spell, "
    "but you keep it."
)


def card(fighter: Fighter, rules: Rules, classes: Collection[int] = ()) -> Card:
    """`classes` are the armour classes in its fight, all of which its table reaches."""
    owner = fighter.owner and f"with {fighter.owner}"
    about = [
        fighter.description,
        "leader" * fighter.leader,
        owner,
        fighter.player,
    ]
    if fighter.derived and fighter.derived.race != next(iter(rules.races)):
        about.insert(1, fighter.derived.race)
    readied = fighter.derived.spells.readied if fighter.derived else ""
    more = tuple(_extras(fighter, rules))
    return Card(
        title=fighter.name,
        subtitle=" · ".join(filter(None, about)),
        corner=_corner(fighter, rules),
        stats=tuple(_stats(fighter)),
        blocks=(
            *[Names("Conditions", fighter.conditions)] * bool(fighter.conditions),
            *[Paragraph("Readied spell", readied)] * bool(readied),
            _weapons(fighter, classes, rules),
            _track(fighter),
            Strip("", "Saves", tuple((save.name, str(save.roll)) for save in fighter.saves)),
            *more,
        ),
        back=tuple(_reminders(fighter, rules)),
        foe=fighter.side == "foes",
        key=KEY,
        # A monster's powers are what its card is for.
        lesser=len(more) if fighter.derived else 0,
    )


def _corner(fighter: Fighter, rules: Rules) -> Stat:
    """The order of the weapon in hand, or a box for the side's roll."""
    rank = fighter.weapons[0].rank
    return Stat("Order", str(rank)) if rank else Stat(f"d{rules.initiative.side_die}", "")


def _stats(fighter: Fighter) -> Iterator[Stat]:
    yield Stat("Armour class", str(fighter.printed_armour_class), "card-shield.svg")
    left = f"of {fighter.hit_points} hit points" if fighter.wounds else "Hit points"
    yield Stat(left, figure(fighter.hit_points_now), "card-hex.svg")
    if fighter.combat_move is None:
        yield Stat("Move", "" if fighter.move is None else str(fighter.move), "card-pennon.svg")
    else:
        yield Stat("Move, in\xa0feet", str(fighter.combat_move), "card-pennon.svg")


def _weapons(fighter: Fighter, classes: Collection[int], rules: Rules) -> Lookup:
    """Each weapon's roll needed, bonuses counted. A throw that is alike shares its row."""
    wanted = {*attacks.printed_classes(rules), *classes}
    if max(wanted) - min(wanted) < _MOST_CELLS:
        wanted.update(range(min(wanted), max(wanted)))
    against = sorted(wanted, reverse=True)
    uses: list[list[attacks.WeaponLine]] = []
    for line in fighter.weapons:
        if uses and _is_thrown_alike(line, uses[-1][-1]):
            uses[-1].append(line)
        else:
            uses.append([line])
    rows, one_order = [], len({line.rank for line in fighter.weapons}) == 1
    for held, *thrown in uses:
        needs = (attacks.needed(held.bonus.value, n, rules).roll_text for n in against)
        rows.append((held.short_name, _about(held, thrown, one_order), tuple(needs)))
    keys = tuple(class_text(armour_class, rules) for armour_class in against)
    return Lookup("To hit AC", f"d{rules.attack.die}", keys, tuple(rows))


def _is_thrown_alike(line: attacks.WeaponLine, held: attacks.WeaponLine) -> bool:
    alike = (line.bonus.value, line.damage) == (held.bonus.value, held.damage)
    return alike and line.short_name == f"{held.short_name}, thrown"


def _about(held: attacks.WeaponLine, thrown: Sequence[attacks.WeaponLine], one_order: bool) -> str:
    """`best of 2d6 · Order 65, thrown 23`, and notes. An only Order is in the corner."""
    order = "may be thrown" * len(thrown)
    if held.rank and not one_order:
        order = ", thrown ".join((f"Order {held.rank}", *(str(line.rank) for line in thrown)))
    notes = (line.notes for line in (held, *thrown))
    return " · ".join(filter(None, (_damage(held, alone=not order), order, *notes)))


def _damage(line: attacks.WeaponLine, alone: bool) -> str:
    words = damage_words(line)
    return f"{words} damage" if alone and words[0].isdigit() and " " not in words else words


def _track(fighter: Fighter) -> Track:
    parts, boxes = hexes(fighter.track), []
    for part in parts:
        counted = len(parts) > 1 and part.kind != "deaths_door"
        label = f"{part.label} {part.value}" if counted else part.label
        skull = "skull.svg" if part is parts[-1] and fighter.derived else ""
        blank, heavy = ("",) * len(part.marks), part.kind == "vitality"
        boxes.append(Boxes(label, blank, part.crossed, shape="hex", heavy=heavy, last_badge=skull))
    return Track(tuple(boxes))


def _extras(fighter: Fighter, rules: Rules) -> Iterator[Block]:
    more = extras(fighter, rules)
    if rules.packets.initiative and rules.initiative.move_and_magic_by != "weapon":
        yield Paragraph("Dexterity", fighter.band.title())
    if more.off:
        yield Ticks(tuple(f"{name}: {gives}" if gives else name for name, gives in more.off))
    if more.counted:
        yield Names("Counted", more.counted)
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
        yield Names("Spells", fighter.magic)
    if more.facts:
        (label, first), *rest = more.facts
        yield Paragraph(label, " · ".join((first, *map(" ".join, rest))))
    if fighter.notes:
        yield Paragraph("Notes", fighter.notes)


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
    # The readied casting has a line of its own.
    others = counts - Counter([book.readied])
    if len(others) > _FEW_SPELLS and not book.other:
        yield from _by_level(derived)
    elif others:
        yield Names("Other spells" if book.readied else "Spells", _with_counts(others))
    elif book.casts and not book.readied:
        yield Paragraph("Slots", "/".join(str(row.count or "?") for row in book.rows))
    if derived.turning:
        dice = f"{rules.turning.dice}d{rules.turning.die}"
        yield Paragraph(f"Turning ({dice})", _turning(derived.turning))
    if fighter.items:
        yield Names("Items", fighter.items)
    spare = (slot.name for row in book.rows for slot in row.spare if slot.name not in counts)
    if known := tuple(dict.fromkeys(spare)):
        yield Names("Not prepared", known)
    yield from (Paragraph(*fact) for fact in derived.set_aside)


def _by_level(derived: Derived) -> Iterator[Names]:
    for row in derived.spells.rows:
        counts = Counter(slot.name for slot in row.slots if slot.name and not slot.readied)
        if counts:
            yield Names(f"Level {row.level}", _with_counts(counts))


def _with_counts(counts: Counter[str]) -> tuple[str, ...]:
    return tuple(f"{name} ×{count}" if count > 1 else name for name, count in counts.items())


def _turning(turns: Sequence[Turn]) -> str:
    """Words turning, weakest undead first. Of those that need no roll, it names the strongest."""
    parts = []
    for result, verb in ((DESTROYED, "destroys"), (TURNED, "turns")):
        if undead := [turn.undead for turn in turns if turn.result == result]:
            parts.append(f"{verb} {'up to ' * (len(undead) > 1)}{undead[-1]}")
    parts.append(", ".join(f"{turn.undead} {turn.needs}" for turn in turns if turn.needs))
    return "; ".join(filter(None, parts)) or CANNOT


def _reminders(fighter: Fighter, rules: Rules) -> Iterator[Block]:
    """Yields what this combatant needs of the rules, most needed first."""
    packets, derived = rules.packets, fighter.derived
    if packets.sequence:
        yield _steps(fighter)
    if packets.sequence and (derived.spells.casts if derived else fighter.magic):
        readied = " A readied spell is safe, but must be your next."
        yield Paragraph("Casting", CASTING + readied * bool(derived and derived.spells.readied))
    if packets.initiative:
        yield Paragraph("Order", "The lowest acts first, or may wait. Equals act together.")
    else:
        yield Paragraph("Initiative", f"Each side rolls 1d{rules.initiative.side_die}; high first.")
    if packets.engagement:
        free = f"Disengaging gives your foe a free attack at {signed(rules.engagement.free_attack)}"
        yield Paragraph("Engaged", f"Stop moving, and start no spell. {free}.")
    if derived and derived.turning:
        step = f"{rules.turning.step.title()} step.{'‡' if rules.changed('turning.step') else '†'}"
        when = f"An Action, not a spell, in the {step} " * packets.sequence
        yield Paragraph("Turning", f"{when}The referee says how many.")
    if packets.damage and derived:
        best = "Keep the best die. " * any(line.dice.value > 1 for line in fighter.weapons)
        if rule := f"{best}{damage_rule(fighter.weapons, rules, brief=True)}".strip():
            yield Paragraph("Damage", rule)
    elif packets.damage and any(line.dice.value > 1 for line in fighter.weapons):
        way = "Total the dice" if rules.damage.monster_dice == "summed" else "Keep the best die"
        yield Paragraph("Damage", f"{way}.{sign(rules, 'damage.monster_dice')}")
    if fighter.regeneration:
        yield Paragraph("Regaining", "When it does so, and whether from 0, is the referee’s call.")
    if not derived:
        die = f"d{rules.attack.die}"
        yield Paragraph(
            "To hit or save", f"Roll the number or more on a {die}. Bonuses are included."
        )
        yield Paragraph("Hit points", "Cross off a hex for each point of damage. Dead at 0.")
    elif packets.death or packets.hit_points:
        order = "Cross off the hexes from the top. " * packets.hit_points
        door = "Death’s Door: unconscious. " * packets.death
        yield Paragraph("Wounds", f"{order}{door}Skull: dead.")


def _steps(fighter: Fighter) -> Steps:
    far = "One Combat Move" if fighter.combat_move is None else f"Up to {fighter.combat_move} feet"
    return Steps(
        (
            ("Missiles", "Shoot, unless engaged."),
            ("Movement", f"{far}."),
            ("Melee", "Fight an adjacent foe."),
            ("Magic", "Spells and items work."),
        )
    )
