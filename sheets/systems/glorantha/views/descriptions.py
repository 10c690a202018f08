"""Says what spells, magic items and features do, for sheets, cards and references."""

from dataclasses import dataclass, replace

from sheets.core.names import fold
from sheets.core.rule_declarations import Origin
from sheets.systems.glorantha.model.buffs import MagicItem
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.features import Feature
from sheets.systems.glorantha.model.magic_rules import SpellRule
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.character.trait_groups import printed
from sheets.systems.glorantha.rules.magic.boosts import (
    dice_of,
    effect_text,
    features,
    item_boost,
    spell_origin,
)
from sheets.systems.glorantha.rules.magic.possessions import Possession, possessions
from sheets.systems.glorantha.rules.magic.spells import (
    SCHOOLS,
    KnownSpell,
    known_spells,
    spell_keys,
    usual_cost,
)


@dataclass(frozen=True)
class SpellEntry:
    name: str
    # `spirit` or `rune`.
    kind: str
    rating: int | None = None
    cost: int | None = None
    range: str = ""
    duration: str = ""
    # The dice that it adds: `Melee +1, Damage +1 for each dot`.
    effect: str = ""
    # Markdown.
    text: str = ""
    # The caster's own words.
    notes: str = ""
    origin: Origin = "source"

    @property
    def title(self) -> str:
        return self.name if self.rating is None else f"{self.name} {self.rating}"

    @property
    def is_described(self) -> bool:
        return bool(self.range or self.duration or self.effect or self.text)


@dataclass(frozen=True)
class ThingEntry:
    """A magic item or a feature."""

    name: str
    # The dice that it adds, and whether it always does.
    effect: str = ""
    active: bool = True
    # Markdown.
    text: str = ""
    # The owner's own words; for a feature, the cult or race that gives it.
    notes: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.notes})" if self.notes else self.name


def _spell(key: str, rule: SpellRule, rules: Rules) -> SpellEntry:
    each = rule.buff and effect_text(dice_of(rule.buff, rules), rule.buff.weapon)
    return SpellEntry(
        key,
        rule.kind,
        cost=usual_cost(rule.kind, rule, rules),
        range=rule.range,
        duration=rule.duration,
        effect=f"{each} for each dot" if each else "",
        text=rule.text,
        origin=spell_origin(key, rules),
    )


def ruleset_spells(rules: Rules) -> tuple[SpellEntry, ...]:
    """Spirit magic, then rune magic, each by name."""
    spells = (_spell(key, rule, rules) for key, rule in rules.spells.items())
    return tuple(sorted(spells, key=lambda spell: (spell.kind != "spirit", fold(spell.name))))


def own_spells(character: Character, rules: Rules) -> tuple[SpellEntry, ...]:
    """Every spell that the character knows, whether or not the ruleset describes it."""
    return tuple(_known(known, character, rules) for known in known_spells(character, rules))


def _known(known: KnownSpell, character: Character, rules: Rules) -> SpellEntry:
    entry = _spell(known.key, known.rule, rules) if known.rule else SpellEntry("", "")
    keys = spell_keys(rules)
    # A player's own dice for it stand in place of the ruleset's.
    typed = (b for b in character.buffs if b.adds_dice and keys.get(fold(b.name)) == known.key)
    buff = next(typed, None)
    effects, times = (buff, 1) if buff else (known.rule and known.rule.buff, known.dots)
    return replace(
        entry,
        name=printed(known.printed_name),
        kind=SCHOOLS[known.field],
        rating=known.spell.rating,
        cost=known.cost,
        effect=effect_text(dice_of(effects, rules, times), effects.weapon) if effects else "",
        notes=known.spell.notes,
    )


def still_to_learn(character: Character, rules: Rules) -> tuple[str, ...]:
    """The spells that the character's cult teaches, and that they do not know."""
    cult, keys = rules.cult(character.cult), spell_keys(rules)
    known = {fold(one.key or one.name) for one in known_spells(character, rules)}
    taught = (keys.get(fold(name), name) for name in cult.spells) if cult else ()
    return tuple(printed(name) for name in taught if fold(name) not in known)


def ruleset_items(rules: Rules) -> tuple[ThingEntry, ...]:
    entries = []
    for name, rule in rules.items.items():
        effect = effect_text(dice_of(rule, rules), rule.weapon)
        effect += " for each plus" if effect and rule.per_plus else ""
        entries.append(ThingEntry(name, effect, rule.active, rule.text))
    return tuple(entries)


def own_items(character: Character, rules: Rules, carried: bool = True) -> tuple[ThingEntry, ...]:
    """The magic items that are carried, or those that are not."""
    things = (t for t in possessions(character, rules) if t.is_magic and t.carried == carried)
    return tuple(dict.fromkeys(_item(thing, rules) for thing in things))


def _item(thing: Possession, rules: Rules) -> ThingEntry:
    boost, own = item_boost(thing, rules), thing.own
    name, notes = (own.name, own.notes * isinstance(own, MagicItem)) if own else (thing.text, "")
    text = thing.rule.text if thing.rule else ""
    effect = boost.effect if boost else ""
    return ThingEntry(name, effect, not boost or boost.active, text, notes)


def feature_entry(feature: Feature, giver: str, rules: Rules) -> ThingEntry:
    effect = effect_text(dice_of(feature, rules), feature.weapon)
    return ThingEntry(feature.name, effect, feature.active, feature.text, giver)


def own_features(character: Character, rules: Rules) -> tuple[ThingEntry, ...]:
    return tuple(feature_entry(one, giver, rules) for _, giver, one in features(character, rules))
