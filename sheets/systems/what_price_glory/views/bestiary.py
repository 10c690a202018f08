"""What the printed bestiary is given. Its template gets this as `bestiary`."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheets.core.names import fold, match
from sheets.core.rule_declarations import Origin
from sheets.systems.what_price_glory.model.armour_styles import bonus_text
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.foe_saves import usual_class
from sheets.systems.what_price_glory.model.notation import HitDice
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.combat.attacks import Needed, WeaponLine, attack_strip
from sheets.systems.what_price_glory.rules.combatant import Fighter, from_foe
from sheets.systems.what_price_glory.rules.derive import Fact
from sheets.systems.what_price_glory.rules.foe_figures import Power
from sheets.systems.what_price_glory.views import fighter_words
from sheets.systems.what_price_glory.views.weapon_words import first_need, to_hit


@dataclass(frozen=True)
class Monster:
    name: str
    origin: Origin
    # A figure that we do not have is empty.
    hit_dice: str
    armour_class: str
    move: str
    combat_move: int | None
    number: str
    to_hit: str
    # Each better armour class needs 1 more than this.
    need: Needed
    saves: str
    attacks: str
    facts: tuple[Fact, ...]
    notes: str
    # Each with what is rolled for it.
    specials: tuple[tuple[Power, str], ...]


@dataclass(frozen=True)
class Bestiary:
    monsters: tuple[Monster, ...]
    saves_as: str
    has_ranges: bool


def bestiary(rules: Rules) -> Bestiary:
    names = sorted(rules.bestiary, key=fold)
    return Bestiary(
        tuple(_monster(name, rules.bestiary[name], rules) for name in names),
        usual_class(rules),
        any(monster.hit_dice_range for monster in rules.bestiary.values()),
    )


def _monster(name: str, monster: Foe, rules: Rules) -> Monster:
    fighter = from_foe(monster, rules)
    flying = fighter.other_moves.removeprefix("flying ")
    flies = fighter.move is not None and flying.isdecimal()
    rate = "" if fighter.move is None else str(fighter.move)
    return Monster(
        name=name[:1].upper() + name[1:],
        origin=monster_origin(name, rules),
        hit_dice=str(HitDice.parse(monster.hit_dice)),
        armour_class=str(fighter.printed_armour_class),
        move=f"{rate}/{flying}" if flies else rate,
        number=(monster.number_appearing or "").replace("-", "–"),
        to_hit=bonus_text(fighter.attack_bonus, rules),
        need=first_need(attack_strip(fighter.attack_bonus, rules)),
        saves=fighter_words.save_figures(fighter),
        attacks=attack_words(fighter, "Order\N{NO-BREAK SPACE}"),
        combat_move=fighter.combat_move,
        facts=tuple(_facts(name, monster, fighter, flies, rules)),
        notes=monster.notes,
        specials=tuple((one, fighter_words.how_it_lands(one)) for one in fighter.specials),
    )


def monster_origin(name: str, rules: Rules, usual: Origin = "base") -> Origin:
    if rules.changed_entry("bestiary", name):
        return "house"
    return "ruling" if match(name, rules.monsters.our_own) else usual


def attack_words(fighter: Fighter, before_order: str = "") -> str:
    """Those that are made together, and then each that may be made in their place."""

    def worded(line: WeaponLine) -> str:
        own = to_hit(line.needs) * (line.bonus.value != fighter.attack_bonus)
        # Attacks that are made together have one Order.
        order = f"{before_order}{line.rank}" * bool(line.rank and line not in together[:-1])
        thrown = (w.rank for w in fighter.weapons if w.name == f"{line.name}, thrown" and w.rank)
        order += "".join(f", thrown\N{NO-BREAK SPACE}{rank}" for rank in thrown)
        extras = ", ".join(filter(None, (order, own, line.notes)))
        return f"{line.name} {fighter_words.damage_words(line)}" + f" ({extras})" * bool(extras)

    together = fighter.in_use
    spare = (line for line in fighter.weapons if not line.name.endswith(", thrown"))
    others = (worded(line) for line in spare if line not in together)
    return " or ".join((" and ".join(map(worded, together)), *others))


def _facts(name: str, monster: Foe, fighter: Fighter, flies: bool, rules: Rules) -> Iterator[Fact]:
    if monster.name and fold(monster.name) != fold(name):
        yield Fact("Called", monster.name)
    if monster.kind:
        yield Fact("Kind", monster.kind)
    if monster.hit_dice_range:
        yield Fact("Hit dice vary:", monster.hit_dice_range)
    if fighter.other_moves and not flies:
        yield Fact("Move", fighter.other_moves)
    if rules.packets.initiative and fighter.band != "normal":
        yield Fact("Dexterity", fighter.band.title())
    listed = {
        "Hit points": monster.hit_points,
        "Wounds": monster.wounds,
        "Conditions": monster.conditions,
        "Spells": monster.spells,
    }
    yield from (Fact(label, ", ".join(map(str, items))) for label, items in listed.items() if items)
    yield from fighter_words.facts(fighter, rules)
