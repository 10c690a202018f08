"""Builds what a character's sheet is given. Templates get it as `derived`."""

from dataclasses import dataclass

from sheets.core.items.supplies import Supply, supplies_in
from sheets.core.report import Report
from sheets.core.rule_text.advice import Advice
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.equipment.weapons import Weapon
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.character.creation import CreationDots, creation_dots
from sheets.systems.glorantha.rules.character.runes import cult_runes, rune_ratings
from sheets.systems.glorantha.rules.character.trait_groups import TraitLine, trait_line
from sheets.systems.glorantha.rules.combat.loadout import Loadout, title
from sheets.systems.glorantha.rules.derive import Derived, derive_from
from sheets.systems.glorantha.views.condition import wounds_now
from sheets.systems.glorantha.views.descriptions import (
    SpellEntry,
    ThingEntry,
    own_features,
    own_items,
    own_spells,
    still_to_learn,
)
from sheets.systems.glorantha.views.followers import Follower, followers
from sheets.systems.glorantha.views.reminders import Reminders, reminders
from sheets.systems.glorantha.views.sheet_room import fronts
from sheets.systems.glorantha.views.show import Things, details
from sheets.systems.glorantha.views.spell_lines import Magic, magic
from sheets.systems.glorantha.views.weapon_rolls import OwnRoll, dodge_varies, own_rolls
from sheets.systems.glorantha.views.wound_table import WoundColumn, pools_by_wound, wound_columns


@dataclass(frozen=True)
class Sheet(Derived):
    """A character's derived values, with the parts that exist only to be printed."""

    reminders: Reminders
    # Each weapon with its count and notes, as in `javelin ×3` or `bow (20 arrows)`.
    arms: tuple[str, ...]
    # The spells that the ruleset describes.
    spell_book: tuple[SpellEntry, ...]
    magic_items: tuple[ThingEntry, ...]
    features: tuple[ThingEntry, ...]
    # What the cult has and the character has not, as yet.
    runes_to_gain: tuple[TraitLine, ...]
    spells_to_learn: tuple[str, ...]
    followers: tuple[Follower, ...]
    creation: CreationDots

    @property
    def wound_columns(self) -> tuple[WoundColumn, ...]:
        return wound_columns(self.health_steps)

    @property
    def pools_by_wound(self) -> tuple[WoundColumn, ...]:
        return pools_by_wound(self.health_steps)

    @property
    def own_rolls(self) -> tuple[tuple[OwnRoll, ...], ...]:
        """For each of `weapons`, its rolls that are not the usual pools."""
        return tuple(own_rolls(line, self.pools) for line in self.weapons)

    @property
    def dodge_varies(self) -> bool:
        return dodge_varies(self.weapons, self.pools)

    @property
    def rules_for_you(self) -> tuple[Advice, ...]:
        return self.reminders.advice

    @property
    def wounds_now(self) -> str:
        return wounds_now(self.wounded)

    @property
    def supplies(self) -> tuple[Supply, ...]:
        items = (item.label for item in self.magic_items)
        return supplies_in((*self.arms, *items, *self.gear))

    @property
    def magic(self) -> Magic:
        return magic(self.spirit_magic, self.rune_magic, self.spell_book, self.buffs)

    def fronts(self, crowded: bool) -> tuple[str, ...]:
        """`crowded` is for a front that also holds a portrait, or the fields of a form."""
        return fronts(self, self.magic, len(self.supplies), 2 if crowded else 0)

    def details(self) -> Report:
        things = Things(self.spell_book, self.magic_items, self.features)
        return details(self, things, self.creation)


def sheet(character: Character, rules: Rules) -> Sheet:
    loadout = Loadout(character, rules)
    derived = derive_from(loadout)
    held = rune_ratings(character, rules)
    lacking = (rune for rune in cult_runes(character, rules) if rune not in held)
    return Sheet(
        **vars(derived),
        reminders=reminders(loadout, derived.pools),
        arms=tuple(_counted(weapon, rules) for weapon in character.weapons if weapon.carried),
        spell_book=tuple(spell for spell in own_spells(character, rules) if spell.is_described),
        magic_items=own_items(character, rules),
        features=own_features(character, rules),
        runes_to_gain=tuple(
            trait_line(rune, 0, rules.traits.human_best, field="runes") for rune in lacking
        ),
        spells_to_learn=still_to_learn(character, rules),
        followers=followers(character, rules),
        creation=creation_dots(character, rules),
    )


def _counted(weapon: Weapon, rules: Rules) -> str:
    count = f" ×{weapon.count}" if weapon.count > 1 else ""
    return title(weapon, rules) + count + (f" ({weapon.notes})" if weapon.notes else "")
