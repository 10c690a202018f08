"""Works out a character's pools from what is worn, what is in hand and the active buffs."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from sheets.core.buffs import Change, counted_once
from sheets.core.names import fold, match
from sheets.core.working import Term, signed
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.equipment.armour import Armour, Protection, Shield
from sheets.systems.glorantha.model.equipment.base import Equipment
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.foe import KINDS, Kind
from sheets.systems.glorantha.model.ruleset import POOLS, Rules, weapon_kind
from sheets.systems.glorantha.rules.combat.pools import Pool, WeaponLine
from sheets.systems.glorantha.rules.magic.boosts import Boost, every_boost, without_repeats

BARE_HANDS = "bare hands"


def is_named(weapon: Weapon, typed: str, rules: Rules) -> bool:
    """Whether typed text, such as a buff's `weapon`, names this weapon."""
    name = Weapon.listed_name(typed, rules) or typed
    return bool(match(name, (weapon.name, weapon.type)) or match(typed, [title(weapon, rules)]))


def label(item: Equipment, rules: Rules) -> str:
    """The item's name, with `shield` added if an armour has the same name."""
    ambiguous = isinstance(item, Shield) and Armour.listed_name(item.name, rules)
    return f"{item.name} {item.noun}" if ambiguous else item.name


def title(item: Equipment, rules: Rules) -> str:
    return label(item, rules) + (f" {signed(item.bonus)}" if item.bonus else "")


@dataclass(frozen=True, eq=False)
class Held:
    """What the pools need to know of a weapon, or of bare hands, looked up once."""

    weapon: Weapon | None
    name: str
    kind: Kind
    rating: int
    penalty: int = 0
    bonus: int = 0
    # The `weapon` fields of the buffs that name it.
    answers_to: frozenset[str] = frozenset()


class Loadout:
    """A character's equipment and active buffs, from which each pool is worked out once."""

    def __init__(self, character: Character, rules: Rules) -> None:
        self.character = character
        self.rules = rules
        self.boosts = without_repeats(every_boost(character, rules))
        self.active = [boost for boost in self.boosts if boost.active]
        self._pools: dict[tuple[str, Held], Pool] = {}
        self.traits = {key: rules.traits_of(key) for key in POOLS}
        self.hindered = {key for key in POOLS if rules.hindered(key)}
        self.weapons = [self._held(weapon) for weapon in character.weapons if weapon.carried]
        self.hands = Held(None, BARE_HANDS, "brawl", rules.equipment.bare_hands)
        pieces = (character.armour, character.shield)
        self.worn: list[Protection] = [p for p in pieces if p and p.worn and p.carried]
        chosen = [held for held in self.weapons if held.weapon and held.weapon.in_hand]
        undecided = [held for held in self.weapons if held.weapon and held.weapon.in_hand is None]
        self.in_hand = [*chosen, *undecided, self.hands][0]

    def _held(self, weapon: Weapon) -> Held:
        rules, kind = self.rules, weapon.kind(self.rules)
        hinders = kind != "missile" or rules.equipment.missile_weapons_hinder
        named = {boost.weapon for boost in self.boosts if boost.weapon}
        return Held(
            weapon,
            weapon.name,
            kind,
            weapon.points(rules),
            weapon.penalty(rules) if hinders else 0,
            weapon.bonus,
            frozenset(name for name in named if is_named(weapon, name, rules)),
        )

    @cached_property
    def _ratings(self) -> dict[str, int]:
        unlisted = self.rules.traits
        stated = self.character.abilities | self.character.attributes
        return (
            {fold(name): unlisted.unlisted_attribute for name in self.rules.attributes}
            | {fold(name): unlisted.unlisted_ability for name in self.rules.abilities}
            | {fold(name): t.rating for name, t in stated.items() if t.rating is not None}
        )

    def rating(self, trait: str) -> int:
        return self._ratings.get(fold(trait), self.rules.traits.unlisted_ability)

    @cached_property
    def _worn_penalties(self) -> list[Term]:
        return [Term(label(piece, self.rules), piece.penalty(self.rules)) for piece in self.worn]

    def hindrances(self, held: Held) -> tuple[Term, ...]:
        """The equipment penalties that count while this is held."""
        equipment = self.rules.equipment
        weapons = [held]
        if equipment.stowed_weapons_hinder:
            weapons = self.weapons
        elif held.kind == "missile" and equipment.melee_weapon_hinders_missiles:
            weapons = [held, self.weapon_for("melee")]
        each_counts = equipment.stowed_weapons_hinder and equipment.penalties_add
        terms = list(self._worn_penalties)
        for one in weapons:
            count = one.weapon.count if each_counts and one.weapon else 1
            terms.append(Term(one.name + (f" ×{count}" if count > 1 else ""), one.penalty * count))
        terms = [term for term in terms if term.value]
        return tuple(terms if equipment.penalties_add else sorted(terms, key=lambda t: t.value)[:1])

    def weapon_for(self, kind: Kind) -> Held:
        """The weapon in hand if it is of this kind, or else the first that is, stowed ones last."""
        ready = sorted(self.weapons, key=lambda held: bool(held.weapon and held.weapon.stowed))
        candidates = (self.in_hand, *([] if kind == "brawl" else ready), self.hands)
        return next((held for held in candidates if held.kind == kind), Held(None, "", kind, 0))

    def usual_weapon(self, key: str) -> Held:
        """What is held when a pool is quoted with no weapon named."""
        kind = weapon_kind(key)
        return next((self.weapon_for(k) for k in KINDS if k == kind), self.in_hand)

    def pool(self, key: str, held: Held) -> Pool:
        """One pool while this is held, with the active buffs counted."""
        if (key, held) not in self._pools:
            self._pools[key, held] = self._pool(key, held)
        return self._pools[key, held]

    def _pool(self, key: str, held: Held) -> Pool:
        rules = self.rules
        traits = [Term(name, self.rating(name)) for name in self.traits[key]]
        parts = rules.splitting.parts_for(traits[-1].value) if rules.pools[key].splits else ()
        extras = []
        plus = rules.equipment.weapon_plus
        if key == "damage":
            traits += [Term(held.name, held.rating)] if held.weapon or held.rating else []
        if (key == "damage" and plus != "attack") or (key == held.kind and plus != "damage"):
            extras.append(Term(f"{held.name} bonus", held.bonus))
        if key == "soak":
            traits += (Term(label(piece, rules), piece.points(rules)) for piece in self.worn)
            extras += (Term(f"{label(piece, rules)} bonus", piece.bonus) for piece in self.worn)
        extras += self.terms(self.active, key, held)
        penalties = self.hindrances(held) if key in self.hindered else ()
        as_dice = rules.equipment.penalty_takes == "dice"
        return Pool(
            key,
            tuple(traits),
            penalties if as_dice else (),
            tuple(extras),
            parts,
            harder=0 if as_dice else -sum(term.value for term in penalties),
            floor=rules.tests.smallest_pool,
            penalties_once=rules.splitting.penalties_once,
        )

    def terms(self, boosts: Iterable[Boost], key: str, held: Held) -> list[Term]:
        """What these add to one pool while this is held, with nothing counted twice."""
        return counted_once(Change(b.identity, b.label, self.adds(b, key, held)) for b in boosts)

    def adds(self, boost: Boost, key: str, held: Held) -> int:
        """The dice that one boost adds to one pool while this is held."""
        switches = self.rules.buffs
        dice = boost.dice.get(key, 0)
        if key == "parry" and switches.melee_helps_parry:
            dice += boost.dice.get("melee", 0)
        if key == "damage" and switches.damage_follows_attack and not boost.weapon:
            attacks = [kind for kind in KINDS if kind in boost.dice]
            dice *= not attacks or held.kind in attacks
        if boost.weapon and key in (*KINDS, "parry", "damage"):
            dice *= boost.weapon in held.answers_to
        return dice + sum(boost.dice.get(trait, 0) for trait in self.traits[key])

    def pools(self) -> dict[str, Pool]:
        return {key: self.pool(key, self.usual_weapon(key)) for key in POOLS}

    def lines(self) -> tuple[WeaponLine, ...]:
        return tuple(self._line(held) for held in (*self.weapons, self.hands))

    def _default_rating(self, weapon: Weapon) -> str:
        if (key := weapon.rated_as(self.rules)) is None:
            return ""
        whose = "house rule" if self.rules.changed_entry("missile_ratings", key) else "our ruling"
        return f"rated {weapon.points(self.rules)} by {whose}"

    def _line(self, held: Held) -> WeaponLine:
        weapon, rules = held.weapon, self.rules
        response = {"melee": "parry", "brawl": "brawl"}.get(held.kind)
        attack, damage, dodge = (self.pool(key, held) for key in (held.kind, "damage", "dodge"))
        parry = self.pool(response, held) if response else None
        aggravated = bool(weapon and weapon.aggravates(rules))
        harder = {p.label: p.harder for p in (attack, damage, parry, dodge) if p and p.harder}
        notes = [
            weapon.type if weapon and weapon.type != weapon.name else "",
            # Not `×3` after the name, which over a column of damage reads as triple damage.
            f"{weapon.count} carried" if weapon and weapon.count > 1 else "",
            "stowed" if weapon and weapon.stowed else "",
            "aggravated" if aggravated else "",
            self._default_rating(weapon) if weapon else "",
            *(f"{name} difficulty {signed(amount)}" for name, amount in harder.items()),
            weapon.notes if weapon else "",
        ]
        return WeaponLine(
            title(weapon, rules) if weapon else held.name,
            held.kind,
            attack,
            damage,
            parry,
            dodge,
            rating=held.rating,
            penalty=held.penalty,
            in_hand=held is self.in_hand,
            bare_hands=weapon is None,
            aggravated=aggravated,
            notes="; ".join(filter(None, notes)),
        )
