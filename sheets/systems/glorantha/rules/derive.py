"""Works out one character's pools, health, buffs and traits."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets.core.working import Total
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.equipment.armour import Protection
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.character.health import (
    HealthLevel,
    HealthStep,
    health_steps,
    health_track,
    with_wounds,
    worst_level,
    wound_penalty,
)
from sheets.systems.glorantha.rules.character.runes import rune_points
from sheets.systems.glorantha.rules.character.trait_groups import (
    TraitGroup,
    TraitLine,
    spell_lines,
    trait_groups,
    trait_line,
    trait_lines,
    virtue_lines,
)
from sheets.systems.glorantha.rules.combat.buff_effects import BuffLine, buff_line
from sheets.systems.glorantha.rules.combat.loadout import Loadout, title
from sheets.systems.glorantha.rules.combat.pools import Pool, WeaponLine
from sheets.systems.glorantha.rules.magic.possessions import possessions
from sheets.systems.glorantha.rules.magic.spells import known_spells

IDENTITY = ("cult", "nature", "demeanour", "race", "concept", "homeland")


@dataclass(frozen=True)
class ProtectionLine:
    kind: str
    name: str
    rating: int
    # The rating and any bonus.
    soak: int
    penalty: int
    worn: bool
    # Its type, "not worn", the owner's notes.
    notes: str


@dataclass(frozen=True)
class Derived:
    """Everything worked out for one character, and the rest of what its file states."""

    # Label and text, for those that are given: cult, nature, demeanour, race …
    identity: tuple[tuple[str, str], ...]
    pools: Mapping[str, Pool]
    # Bare hands come last.
    weapons: tuple[WeaponLine, ...]
    protection: tuple[ProtectionLine, ...]
    # What equipment takes from other tests of the `hindered` attributes: zero or less.
    hindrance: Total
    hindered: tuple[str, ...]
    health: tuple[HealthLevel, ...]
    health_steps: tuple[HealthStep, ...]
    # What wounds take from the pools now. `pools` and `weapons` are the unhurt ones.
    wound_penalty: Total
    # Buffs, spells that add dice, and items and features that are to be switched on.
    buffs: tuple[BuffLine, ...]
    # Items and features whose dice are always in the pools.
    counted: tuple[BuffLine, ...]
    conditions: tuple[str, ...]
    attributes: tuple[TraitGroup, ...]
    abilities: tuple[TraitGroup, ...]
    essence: TraitLine
    quintessence: TraitLine
    quintessence_spent: int
    willpower: TraitLine
    runes: tuple[TraitLine, ...]
    # None if the ruleset does not give the runes of the character's god.
    rune_points: Total | None
    spirit_magic: tuple[TraitLine, ...]
    rune_magic: tuple[TraitLine, ...]
    virtues: tuple[TraitLine, ...]
    backgrounds: tuple[TraitLine, ...]
    racial_abilities: tuple[TraitLine, ...]
    # What is carried, apart from arms and magic items.
    gear: tuple[str, ...]
    not_carried: tuple[str, ...]
    money: str
    bank: str
    xp: int | None
    description: str

    @property
    def wounded(self) -> HealthLevel | None:
        """The worst level that is marked, with the pools that it leaves; None if unhurt."""
        return worst_level(self.health)

    def totals(self) -> Mapping[str, Total]:
        return {key: pool.total for key, pool in self.pools.items()}


def derive(character: Character, rules: Rules) -> Derived:
    """Works out a character that has passed its checks."""
    return derive_from(Loadout(character, rules))


def derive_from(loadout: Loadout) -> Derived:
    """Works out the character of a loadout, reusing the pools that it has already worked out."""
    character, rules = loadout.character, loadout.rules
    pools, weapons = loadout.pools(), loadout.lines()
    track = with_wounds(
        health_track(pools, weapons, character.extra_bruised, rules), character.wounds
    )
    stated = ((field.capitalize(), getattr(character, field)) for field in IDENTITY)
    scale = rules.traits
    hindered = rules.hindered_attributes
    lines = [buff_line(boost, loadout) for boost in loadout.boosts]
    lines = [line for line in lines if line.source != "feature" or line.effect]
    counted = [line for line in lines if line.active and line.source in ("item", "feature")]
    spells, things = known_spells(character, rules), possessions(character, rules)
    pieces = [piece for piece in (character.armour, character.shield) if piece and piece.carried]
    return Derived(
        identity=tuple((label, text) for label, text in stated if text),
        pools=pools,
        weapons=weapons,
        protection=tuple(_protection(p, rules) for p in pieces),
        hindrance=Total(loadout.hindrances(loadout.in_hand) if hindered else ()),
        hindered=hindered,
        health=track,
        health_steps=health_steps(track),
        wound_penalty=wound_penalty(track),
        buffs=tuple(line for line in lines if line not in counted),
        counted=tuple(counted),
        conditions=character.conditions,
        attributes=trait_groups(
            rules.attributes, character.attributes, scale.unlisted_attribute, rules
        ),
        abilities=trait_groups(rules.abilities, character.abilities, scale.unlisted_ability, rules),
        essence=trait_line("Essence", character.essence, scale.highest),
        quintessence=trait_line("Quintessence", character.quintessence, scale.highest),
        quintessence_spent=character.quintessence_spent,
        willpower=trait_line("Willpower", character.willpower, scale.highest),
        runes=trait_lines(character.runes, "runes", rules),
        rune_points=rune_points(character, rules),
        spirit_magic=spell_lines(spells, "spirit_magic", rules),
        rune_magic=spell_lines(spells, "rune_magic", rules),
        virtues=virtue_lines(character.virtues, rules, character.cult),
        backgrounds=trait_lines(character.backgrounds, "backgrounds", rules),
        racial_abilities=trait_lines(character.racial_abilities, "racial_abilities", rules),
        gear=tuple(t.text for t in things if t.carried and not t.own and not t.is_magic),
        not_carried=tuple(thing.text for thing in things if not thing.carried),
        money=character.money,
        bank=character.bank,
        xp=character.xp,
        description=character.description,
    )


def _protection(piece: Protection, rules: Rules) -> ProtectionLine:
    notes = (piece.type * (piece.type != piece.name), "" if piece.worn else "not worn", piece.notes)
    return ProtectionLine(
        kind=piece.noun.capitalize(),
        name=title(piece, rules),
        rating=piece.points(rules),
        soak=piece.points(rules) + piece.bonus,
        penalty=piece.penalty(rules),
        worn=piece.worn,
        notes="; ".join(filter(None, notes)),
    )
