"""Gives characters and foes the one shape that fights and cards need."""

from collections import Counter
from dataclasses import dataclass, replace

from sheets.core.encounter import Encounter, Side
from sheets.core.working import Total
from sheets.systems.what_price_glory.model.armour_styles import printed_class_total
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.notation import HitDice
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules import foe_figures
from sheets.systems.what_price_glory.rules.character import advancement, encumbrance
from sheets.systems.what_price_glory.rules.character.effects import effects_of
from sheets.systems.what_price_glory.rules.character.health import TrackPart, monster_track
from sheets.systems.what_price_glory.rules.combat import attacks
from sheets.systems.what_price_glory.rules.derive import Derived, derive


@dataclass(frozen=True)
class Fighter:
    """One combatant. A monster has no `character` and no `derived`."""

    name: str
    side: Side
    # `Fighting-Man 5` or `Hit dice 4+1`.
    description: str
    # Descending, whatever the ruleset's style.
    armour_class: Total
    printed_armour_class: Total
    hit_points: Total
    track: tuple[TrackPart, ...]
    move: int | None
    combat_move: int | None
    band: str
    attack_bonus: int
    # The first is the one in hand.
    weapons: tuple[attacks.WeaponLine, ...]
    # What it can do in the Magic step: spells (the readied one first), then magic items.
    magic: tuple[str, ...]
    notes: str = ""
    player: str = ""
    leader: bool = False
    derived: Derived | None = None
    character: Character | None = None
    # A monster's other ways to move, such as `flying 18`.
    other_moves: str = ""
    saves: tuple[advancement.Save, ...] = ()
    # The hit points that are already lost.
    wounds: int = 0
    conditions: tuple[str, ...] = ()
    # The magic items that it can use.
    items: tuple[str, ...] = ()
    # The character whose companion it is.
    owner: str = ""
    # How its number came about, if that was rolled: `2d4 gave 5`.
    rolled: str = ""
    # The rest are a monster's alone.
    specials: tuple[foe_figures.Power, ...] = ()
    regeneration: int = 0
    morale: str = ""
    xp: int | None = None
    load: foe_figures.Burden | None = None

    @property
    def hit_points_now(self) -> int:
        return self.hit_points.value - self.wounds

    @property
    def in_use(self) -> tuple[attacks.WeaponLine, ...]:
        """The first weapon; a monster whose first is natural makes all such melee attacks."""
        first = self.weapons[0]
        if self.derived or not first.natural:
            return (first,)
        natural = (w for w in self.weapons if w.natural and not w.stowed)
        return tuple(w for w in natural if w.timing == first.timing)


def from_character(character: Character, rules: Rules) -> Fighter:
    """The combatant that a character makes."""
    derived = derive(character, rules)
    book = derived.spells
    prepared = [slot.name for row in book.rows for slot in row.slots if slot.name]
    spells = [f"{book.readied} (readied)"] if book.readied else []
    others = Counter(prepared) - Counter([book.readied])
    spells += (f"{name} ×{count}" if count > 1 else name for name, count in others.items())
    spells += (slot.name for slot in book.other)
    if book.casts and not spells:
        spells.append("spells")
    # A ring that is always at work is not something to do in the Magic step.
    at_work = {effect.path for effect in effects_of(character, rules).active}
    items = tuple(
        item.title
        for index, item in enumerate(character.magic_items)
        if item.carried and (item.notes or ("magic_items", index) not in at_work)
    )
    return Fighter(
        name=character.name,
        side="party",
        description=derived.class_and_level,
        armour_class=derived.armour_class,
        printed_armour_class=derived.printed_armour_class,
        hit_points=derived.hit_points,
        track=derived.track,
        move=derived.move.value,
        combat_move=derived.combat_move.value if derived.combat_move else None,
        band=derived.weapons[0].timing.band,
        attack_bonus=derived.attack_bonus.value,
        weapons=derived.weapons,
        magic=(*spells, *items),
        player=character.player,
        derived=derived,
        character=character,
        items=items,
        saves=derived.saves,
        wounds=derived.wounds.total,
        conditions=derived.conditions,
    )


def from_foe(monster: Foe, rules: Rules) -> Fighter:
    """A monster's figures outside a fight. Hit points that it does not state are the average."""
    hit_dice = HitDice.parse(monster.hit_dice)
    load = foe_figures.burden(monster, rules)
    move, other_moves = monster.move, monster.other_moves
    if load and load.too_heavy:
        move, other_moves = rules.load.overloaded_move, ""
    moves = move is not None and rules.packets.sequence
    armour_class = Total.because(int(monster.armour_class), "stated")
    fighter = Fighter(
        name=monster.name,
        side="foes",
        description=_description(monster, hit_dice),
        armour_class=armour_class,
        printed_armour_class=printed_class_total(armour_class, rules),
        hit_points=Total.of(),
        track=(),
        move=move,
        combat_move=encumbrance.combat_feet(move or 0, rules) if moves else None,
        band=attacks.monster_band(monster, rules),
        attack_bonus=advancement.monster_bonus(hit_dice, rules),
        weapons=attacks.monster_lines(monster, rules),
        magic=monster.spells,
        notes=monster.notes,
        other_moves=other_moves,
        saves=foe_figures.saves(monster, rules),
        conditions=monster.conditions,
        specials=tuple(foe_figures.special(one, rules) for one in monster.specials),
        regeneration=monster.regeneration,
        morale=monster.morale or "",
        xp=monster.xp,
        load=load,
    )
    return _with_hit_points(fighter, monster, 0, None, rules)


def _description(monster: Foe, hit_dice: HitDice) -> str:
    kind = monster.kind
    return f"{kind[0].upper()}{kind[1:]}, hit dice {hit_dice}" if kind else f"Hit dice {hit_dice}"


def _with_hit_points(
    fighter: Fighter, monster: Foe, copy: int, key: str | None, rules: Rules
) -> Fighter:
    total = foe_figures.hit_points(monster, copy, key, rules)
    wounds = min(monster.wounds[copy % len(monster.wounds)], total.value) if monster.wounds else 0
    return replace(
        fighter, hit_points=total, wounds=wounds, track=monster_track(total.value, wounds)
    )


def fighters(encounter: Encounter, rules: Rules) -> tuple[Fighter, ...]:
    result: list[Fighter] = []
    for combatant in encounter.combatants():
        member, who = combatant.member, combatant.member.who
        if combatant.copy:
            fighter = result[-1]
        elif isinstance(who, Character):
            fighter = from_character(who, rules)
        else:
            assert isinstance(who, Foe)
            fighter = from_foe(who, rules)
        if isinstance(who, Foe):
            # A companion is the same beast in every fight, so its hit points are not rolled.
            key = None if member.owner else f"{encounter.seed}/{combatant.name}"
            fighter = _with_hit_points(fighter, who, combatant.copy, key, rules)
        if member.rolled:
            fighter = replace(fighter, rolled=f"{member.rolled} gave {member.count}")
        leader = member.leader and not combatant.copy
        result.append(
            replace(
                fighter, name=combatant.name, side=member.side, leader=leader, owner=member.owner
            )
        )
    return tuple(result)
