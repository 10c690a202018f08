"""Generates legal characters: level 1 by the creation rules, and more dots with each level."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from sheets.core.names import fold, match, unknown
from sheets.systems.glorantha.model.cults import plain_cult
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.ruleset import Entry, Rules, grouped
from sheets.systems.glorantha.model.traits import Rated, Trait
from sheets.systems.glorantha.rules import generator_tables
from sheets.systems.glorantha.rules.character.creation import creation_dots, shared_out
from sheets.systems.glorantha.rules.character.runes import rune_ratings
from sheets.systems.glorantha.rules.character.trait_groups import usual_virtues
from sheets.systems.glorantha.rules.generator_tables import ARCHETYPES, CULTS, Archetype, options
from sheets.systems.glorantha.rules.given import Given, read_given
from sheets.systems.glorantha.rules.magic.spells import spell_keys

# The game has no levels. They are the generator's measure of experience, as is all that follows.
HIGHEST_LEVEL = 20
_ABILITY_DOTS_A_LEVEL = 2
_LEVELS_FOR = {"attribute": 3, "essence": 5, "rune": 3, "spell": 4, "armour": 7, "willpower": 5}
# A player's own entries in these are kept, and the dots that are left go to others.
_FILLED_OUT = ("attributes", "abilities", "runes", "spirit_magic", "virtues", "backgrounds")
# These would say much about a character, so only a cult gives them.
_NEVER_BY_CHANCE = ("Chaos", "Undead", "Dragonewt", "Dragon", "Infinity")


def generate(rules: Rules, random: Random, kind: str, level: int) -> dict[str, Any]:
    """The fields of a new character. Raises ValueError for an unknown archetype or level."""
    return complete(rules, random, kind, level, {})


def complete(
    rules: Rules, random: Random, kind: str, level: int, given: Mapping[str, Any]
) -> dict[str, Any]:
    """As `generate`, but every given field stays as it is. With no kind, one is chosen to suit."""
    own = read_given(given, rules)
    if (known := match(kind, ARCHETYPES) if kind else _suited(own, rules, random)) is None:
        raise ValueError(unknown("archetype", kind, ARCHETYPES))
    if not 1 <= level <= HIGHEST_LEVEL:
        raise ValueError(f"level {level} is out of range: give one from 1 to {HIGHEST_LEVEL}")
    return _Generator(rules, random, ARCHETYPES[known], level, own).character(known)


def _weights(kind: Archetype, rules: Rules) -> dict[str | None, int]:
    wanted = options(kind.traits)
    return {rules.trait(name): 2 * (len(wanted) - i) + 4 for i, name in enumerate(wanted)}


def _suited(given: Given, rules: Rules, random: Random) -> str:
    """The archetype that the concept names; or of those of the cult, the best for the ratings."""
    character = given.character
    if named := match(character.concept, ARCHETYPES):
        return named
    cult = plain_cult(character.cult)
    kinds = [name for name, kind in ARCHETYPES.items() if match(cult, options(kind.cults))]
    rated = character.attributes | character.abilities

    def fit(name: str) -> float:
        weights = _weights(ARCHETYPES[name], rules)
        used = [(weights.get(rules.trait(key), 0), one.rating or 0) for key, one in rated.items()]
        return sum(w * rating for w, rating in used) / (sum(w for w, _ in used) or 1)

    kinds = kinds or list(ARCHETYPES)
    return max(random.sample(kinds, len(kinds)), key=fit)


class _Generator:
    def __init__(
        self, rules: Rules, random: Random, kind: Archetype, level: int, given: Given
    ) -> None:
        self.rules, self.random, self.kind, self.level = rules, random, kind, level
        self.given, self.own = given.fields, given.character
        self.weights = _weights(kind, rules)
        self.best = rules.racial_maximum(self.own.race) or rules.traits.human_best
        self.cult = self.own.cult or random.choice(self.cults())
        earned = min(rules.traits.highest, rules.creation.essence + self.gained("essence"))
        self.essence = earned if self.own.essence is None else self.own.essence

    def gained(self, what: str) -> int:
        return (self.level - 1) // _LEVELS_FOR[what]

    def cults(self) -> Sequence[str]:
        """Where house rules bring cults of their own, characters follow those of the ruleset."""
        usual = options(self.kind.cults)
        if not self.rules.changed("cults"):
            return usual
        fitting = [c for c in self.rules.cults if match(c, usual) or not match(c, CULTS)]
        return fitting or usual

    def character(self, concept: str) -> dict[str, Any]:
        rules, random, tables = self.rules, self.random, generator_tables
        nature, demeanour = random.sample(tables.TEMPERS, 2)
        first = random.choice(tables.NAME_STARTS) + random.choice(tables.NAME_ENDS)
        # The name is drawn early, so that a seed keeps giving the same file names.
        name = f"{first} {random.choice(tables.BYNAMES)}"
        willpower = random.randint(4, 6) + self.gained("willpower")
        spirit, rune = self.spells()
        fields = {
            "system": "glorantha",
            "name": name,
            "race": "",
            "concept": concept.capitalize(),
            "cult": self.cult,
            "nature": nature,
            "demeanour": demeanour,
            **self.traits(),
            "essence": self.essence,
            "quintessence": self.essence * (4 if self.kind.caster else 2) + random.randint(0, 2),
            "willpower": min(rules.traits.highest, willpower),
            "runes": self.runes(),
            "spirit_magic": self.spirit_magic(spirit),
            "rune_magic": self.rune_magic(rune),
            "virtues": self.virtues(),
            "backgrounds": self.backgrounds(),
            **self.arms(),
            "gear": [
                *random.sample(options(self.kind.gear), 3),
                *random.sample(tables.TRAVEL_GEAR, 3),
            ],
            "money": f"{random.randint(5, 30) * self.level} lunars",
        }
        for key, value in self.given.items():
            fields[key] = fields[key] | value if key in _FILLED_OUT else value
        return {key: value for key, value in fields.items() if value or value == 0}

    def add_dots(self, ratings: dict[str, int], names: Sequence[str], dots: int, most: int) -> int:
        """Adds dots at random, favouring the archetype's traits. Returns how many had no room."""
        for added in range(dots):
            if not (room := [name for name in names if ratings[name] < most]):
                return dots - added
            # Each dot is less likely than the last, so that few beginners are masters.
            weights = [self.weights.get(name, 2) / max(1, ratings[name]) ** 2 for name in room]
            ratings[self.random.choices(room, weights)[0]] += 1
        return 0

    def traits(self) -> dict[str, dict[str, int]]:
        """Attributes and abilities: the creation dots, then freebie points, then experience."""
        rules, new = self.rules, self.rules.creation
        highest = min(new.highest_ability, self.best)
        ratings = {
            "attributes": self.first_dots(
                "attributes", new.free_dots, new.attribute_dots, self.best
            ),
            "abilities": self.first_dots("abilities", 0, new.ability_dots, highest),
        }
        attributes, abilities = ratings.values()
        bought = self.freebies(ratings)
        # What the archetype lives by is never left to chance.
        first = max(abilities, key=lambda name: self.weights.get(name, 0), default="")
        if first in self.weights and bought["abilities"] and abilities[first] < self.best:
            abilities[first] += 1
            bought["abilities"] -= 1
        earned = {
            "attributes": self.gained("attribute"),
            "abilities": (self.level - 1) * _ABILITY_DOTS_A_LEVEL,
        }
        for field, table in ratings.items():
            self.add_dots(table, list(table), bought[field] + earned[field], self.best)
        unlisted = rules.traits.unlisted_ability
        return {
            "attributes": {name.lower(): rating for name, rating in attributes.items()},
            "abilities": {name.lower(): n for name, n in abilities.items() if n != unlisted},
        }

    def first_dots(self, field: str, free: int, shares: Sequence[int], most: int) -> dict[str, int]:
        """Spends each group's dots. Returns the ratings of those that the player did not give."""
        table, own = getattr(self.rules, field), getattr(self.own, field)
        groups = grouped(table)
        given = {name: own[name.lower()].rating or 0 for name in table if name.lower() in own}
        ratings = {name: free for name in table if name not in given}
        liked = sorted(groups, key=lambda g: -sum(self.weights.get(name, 0) for name in groups[g]))
        spent = {
            g: sum(max(min(given.get(n, 0), most) - free, 0) for n in groups[g]) for g in liked
        }
        # A group that is given whole needs only what it has; one that is open can take any share.
        ordered = sorted(shares, reverse=True)
        usual = dict(zip(liked, ordered, strict=False))
        need = {
            g: max(spent[g], usual.get(g, 0)) if any(n in ratings for n in groups[g]) else spent[g]
            for g in sorted(liked, key=lambda g: -spent[g])
        }
        for group, dots in shared_out(need, shares).items():
            names, left = [n for n in groups[group] if n in ratings], max(dots - spent[group], 0)
            if names:
                first = max(names, key=lambda name: self.weights.get(name, 0))
                sure = max(0, min(left // 3, most - free)) if first in self.weights else 0
                ratings[first] += sure
                self.add_dots(ratings, names, left - sure, most)
        return ratings

    def freebies(self, ratings: Mapping[str, dict[str, int]]) -> dict[str, int]:
        """How many more dots of each the freebie points buy, with as few wasted as may be."""
        so_far = {
            field: {
                name.lower(): Trait.model_construct(rating=dots) for name, dots in table.items()
            }
            | getattr(self.own, field)
            for field, table in ratings.items()
        }
        points = max(creation_dots(self.own.model_copy(update=so_far), self.rules).freebies_left, 0)
        prices = self.rules.creation.freebie_costs
        room = {f: sum(max(self.best - n, 0) for n in t.values()) for f, t in ratings.items()}
        ways = [
            (count, min((points - count * prices.attribute) // prices.ability, room["abilities"]))
            for count in range(min(points // prices.attribute, room["attributes"]) + 1)
        ]
        best = max(ways, key=lambda way: way[0] * prices.attribute + way[1] * prices.ability)
        return dict(zip(("attributes", "abilities"), best, strict=True))

    def spread(
        self, field: str, names: Sequence[str], wanted: int, dots: int, most: int
    ) -> dict[str, int]:
        """Shares dots among the first `wanted` names, and among more only if those are full."""
        own: Mapping[str, Rated] = getattr(self.own, field)
        dots -= sum(1 if one.rating is None else one.rating for one in own.values())
        fresh = list({fold(n): n for n in names if not match(n, own)}.values())
        count = max(wanted - len(own), -(-dots // max(most, 1)))
        ratings = dict.fromkeys(fresh[: max(min(count, dots), 0)] if most else (), 1)
        self.add_dots(ratings, list(ratings), dots - len(ratings), most)
        return ratings

    def runes(self) -> dict[str, int]:
        """The god's runes, an element, and then any others."""
        rules, new = self.rules, self.rules.creation
        cult, usual = rules.cult(self.cult), match(plain_cult(self.cult), CULTS)
        typed = cult.runes if cult and cult.runes else CULTS[usual][0] if usual else ()
        held = rune_ratings(self.own, rules)
        gods = [rune for name in typed if (rune := rules.rune(name) or name) not in held]
        others = [rune for rune in rules.runes if rune not in (*held, *gods, *_NEVER_BY_CHANCE)]
        self.random.shuffle(others)
        dots = new.rune_dots + self.gained("rune")
        room = max(dots - sum(held.values()), 1)
        if not any(rune in rules.elements for rune in (*held, *gods[:room])):
            element = [rune for rune in (*gods, *others) if rune in rules.elements][:1]
            gods[room - 1 :] = [*element, *gods[room - 1 :]]
            # The god's own runes are filled first, since only they give rune points.
            spare = element if element and element[0] in others else []
        else:
            spare = []
        most = min(self.essence, self.best) if new.runes_within_essence else self.best
        ratings = self.spread("runes", [*gods, *others], len(gods) + len(held), dots, most)
        for rune in (rune for rune in spare if rune in ratings):
            own = [name for name in ratings if name != rune]
            ratings[rune] = 1 + self.add_dots(ratings, own, ratings[rune] - 1, most)
        return ratings

    def spells(self) -> tuple[list[str], list[str]]:
        """The spirit spells and the rune spells to choose from, the cult's own first."""
        rules, keys = self.rules, spell_keys(self.rules)
        cult, usual = rules.cult(self.cult), match(plain_cult(self.cult), CULTS)
        taught = [keys.get(fold(name), name) for name in cult.spells] if cult else []
        rune = [
            name for name in taught if name in rules.spells and rules.spells[name].kind == "rune"
        ]
        common = [keys[fold(name)] for name in options(self.kind.spells) if fold(name) in keys]
        others = [name for name, spell in rules.spells.items() if spell.kind == "spirit"]
        spirit = [name for name in taught if name not in rune]
        spirit += [name for name in common if name in others] + others
        return spirit or list(options(self.kind.spells)), rune or list(
            CULTS[usual][1] if usual else ()
        )

    def spirit_magic(self, names: Sequence[str]) -> dict[str, int]:
        known = 3 + self.kind.caster + self.gained("spell")
        dots = self.rules.creation.spirit_magic_dots
        dots += (self.level - 1) // (1 if self.kind.caster else 2)
        most = min(self.rules.traits.human_best, self.essence + 1)
        return self.spread("spirit_magic", names, known, dots, most)

    def rune_magic(self, names: Sequence[str]) -> dict[str, Any]:
        """A spell that the ruleset does not describe gets a few words of ours as its note."""
        dots = (self.level + 3) // 3 if self.kind.caster else self.level // 5
        ratings = self.spread("rune_magic", names, len(names), dots, self.rules.traits.human_best)
        notes = {
            k: v for k, v in generator_tables.RUNE_SPELLS.items() if k not in self.rules.spells
        }
        return {name: f"{n} ({notes[name]})" if name in notes else n for name, n in ratings.items()}

    def virtues(self) -> dict[str, int]:
        usual, dots = usual_virtues(self.cult, self.rules), self.rules.creation.virtue_dots
        dots += self.level // 5
        names = usual if all(match(name, usual) for name in self.own.virtues) else ()
        return self.spread("virtues", names, len(names), dots, self.rules.traits.human_best)

    def backgrounds(self) -> dict[str, int]:
        names = self.random.sample(generator_tables.BACKGROUNDS, len(generator_tables.BACKGROUNDS))
        dots = self.rules.creation.background_dots + self.level // 4
        return self.spread("backgrounds", names, 3, dots, self.rules.traits.human_best)

    def arms(self) -> dict[str, Any]:
        rules, random = self.rules, self.random
        listed = (Weapon.listed_name(name, rules) for name in options(self.kind.weapons))
        weapons: list[Any] = [random.choice([name for name in listed if name] or ["2pt spear"])]
        name, rating = random.choice(options(self.kind.missiles)), 2 + (self.level > 10)
        missile: Any = f"{rating}pt {name}"
        if Weapon.model_validate(missile, context={"rules": rules}).kind(rules) != "missile":
            missile = {"name": name, "rating": rating, "missile": True}
        weapons.insert(0 if options(self.kind.traits)[0] == "Archery" else 1, missile)
        return {
            "weapons": weapons,
            "armour": self.piece(rules.armour, self.kind.armour + self.gained("armour")),
            "shield": self.piece(rules.shields, self.kind.shield),
        }

    def piece(self, table: Mapping[str, Entry], wanted: int) -> str | None:
        """Picks one of the table's best entries that is not above the rating wanted."""
        best = max((e.rating for e in table.values() if e.rating <= wanted), default=None)
        names = [name for name, entry in table.items() if entry.rating == best]
        return self.random.choice(names) if names and wanted else None
