"""Words what items, buffs and features do, and what switching one on would give."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sheets.core.items.known import recognise
from sheets.core.names import fold
from sheets.core.working import figure, signed
from sheets.systems.what_price_glory.model.adjustments import USES, Adjustments
from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, Rules
from sheets.systems.what_price_glory.rules.character import effects, encumbrance
from sheets.systems.what_price_glory.rules.character.effects import Effect, save_target
from sheets.systems.what_price_glory.rules.character.talents import features_of, race_of
from sheets.systems.what_price_glory.rules.combat import attacks, initiative
from sheets.systems.what_price_glory.rules.derive import Derived


@dataclass(frozen=True)
class Switch:
    """Something that is on or off at the table. If it is on, the sheet's numbers include it."""

    name: str
    active: bool
    # `+1 to hit`; and while it is off, the numbers that it would give.
    gives: str
    results: str
    notes: str
    # The field that its tick box stands for; empty for all but a buff.
    saves: str


@dataclass(frozen=True)
class Described:
    """A feature or an item: its adjustments in words, and its Markdown text."""

    name: str
    gives: str
    text: str
    # For a feature, its class or race.
    source: str = ""
    # Said of its adjustments: that they are counted or are not, or that they are our ruling.
    remark: str = ""
    # For a feature that is switched on at the table, the numbers that it then gives.
    switch: Switch | None = None


def adjustment_words(thing: Adjustments, rules: Rules) -> str:
    """What an entry of the ruleset's `items`, a feature or a race states: `+1 to hit`."""
    return change_words(effects.stated(thing, rules), thing.weapon, rules)


def change_words(changes: Mapping[str, int], weapons: Sequence[str], rules: Rules) -> str:
    # Armour class and saves run downwards, so a sign would mislead.
    lower: dict[int, list[str]] = {changes.get("armour_class", 0): ["armour class"]}
    saves = {name: changes.get(save_target(name), 0) for name in rules.saves}
    for gain in dict.fromkeys(saves.values()):
        names = [name for name, n in saves.items() if n == gain]
        some = f"{'/'.join(names)} save{'s' * (len(names) > 1)}"
        lower.setdefault(gain, []).append("saves" if len(names) == len(saves) else some)
    words = [
        f"{' and '.join(what)} {abs(gain)} {'better' if gain > 0 else 'worse'}"
        for gain, what in lower.items()
        if gain
    ]
    if blows := _blows(changes.get("attack", 0), changes.get("damage", 0)):
        uses = " or ".join(USES.get(fold(name), name) for name in weapons)
        words.append(f"{blows} with {uses}" if uses else blows)
    named = {"move": "Move", **ABILITIES}
    words += (f"{name} {signed(changes[key])}" for key, name in named.items() if changes.get(key))
    return ", ".join(words)


def _blows(attack: int, damage: int) -> str:
    pairs = ((attack, "to hit"), (damage, "damage"))
    return " and ".join(f"{signed(gain)} {what}" for gain, what in pairs if gain)


def effect_words(character: Character, field: str, index: int, rules: Rules) -> str:
    """What one entry of a character's `magic_items`, `gear`, `weapons` or `armour` adjusts."""
    own = (e for e in effects.effects_of(character, rules).listed if e.path == (field, index))
    return ", ".join(change_words(effect.changes, effect.weapons, rules) for effect in own)


def described_items(character: Character, rules: Rules) -> tuple[Described, ...]:
    """The magic items that are carried, and anything else carried that the ruleset describes."""
    found = []
    off = {e.path for e in effects.effects_of(character, rules).listed if not e.active}
    for field in ("magic_items", "gear", "weapons", "armour"):
        for index, item in enumerate(getattr(character, field)):
            key = recognise(item.name, rules.items).key
            text = rules.items[key].text if key else ""
            if not (item.carried and (field == "magic_items" or text)):
                continue
            is_ours = key and not rules.changed_entry("items", key)
            is_ours = is_ours and not effects.stated(item, rules, ())
            remark = "our ruling" if is_ours else "included"
            remark = "when in use" if (field, index) in off else remark
            gives = effect_words(character, field, index, rules)
            found.append(Described(item.label, gives, text, remark=remark))
    return tuple(found)


def features(character: Character, derived: Derived, rules: Rules) -> tuple[Described, ...]:
    listed = effects.effects_of(character, rules).listed
    off = {e.label: e for e in listed if e.kind == "feature" and not e.active}
    return tuple(
        Described(
            one.name,
            adjustment_words(one, rules),
            one.text,
            source,
            remark="included" if one.active else "",
            switch=_switch(off[one.name], character, derived, rules) if one.name in off else None,
        )
        for source, one in features_of(character, rules)
    )


def race_words(character: Character, rules: Rules) -> str:
    return adjustment_words(rules.races[race_of(character, rules)], rules)


def switches(character: Character, derived: Derived, rules: Rules) -> tuple[Switch, ...]:
    """Every buff, and every item that would change a number if it were in use."""
    return tuple(
        _switch(effect, character, derived, rules)
        for effect in effects.effects_of(character, rules).listed
        if effect.kind == "buff" or (effect.kind == "item" and not effect.active)
    )


def _switch(effect: Effect, character: Character, derived: Derived, rules: Rules) -> Switch:
    is_buff = effect.kind == "buff"
    return Switch(
        name=effect.label,
        active=effect.active,
        gives=change_words(effect.changes, effect.weapons, rules),
        results="" if effect.active else _results(effect, character, derived, rules),
        notes=effect.notes,
        saves=f"buffs.{character.buffs[int(effect.path[1])].name}" if is_buff else "",
    )


def _results(effect: Effect, character: Character, you: Derived, rules: Rules) -> str:
    everything = effects.effects_of(character, rules)
    same = [other for other in everything.active if other.identity == effect.identity]

    def total(target: str, counted: Sequence[Effect]) -> int:
        return sum(term.value for term in everything.terms(target, counted))

    gains = {t: total(t, [*same, effect]) - total(t, same) for t in effect.changes}
    if effect.changes and not any(gains.values()):
        return "already counted"
    results = list(_new_figures(gains, you, rules))
    if gains.get("move") and you.move.value:
        rate = max(0, you.move.value + gains["move"])
        feet = f" ({encumbrance.combat_feet(rate, rules)} ft)" if you.combat_move else ""
        results.append(f"Move {rate}{feet}")
    for key, name in ABILITIES.items():
        if gains.get(key) and (now := effects.score(character, key, rules)):
            then = max(1, now + gains[key])
            follows = " and ".join(_follows(key, now, then, rules))
            results.append(f"{name} {then}, so {follows}" if follows else f"{name} {then}")
    return "; ".join(results)


def _new_figures(gains: Mapping[str, int], you: Derived, rules: Rules) -> Iterator[str]:
    if gain := gains.get("armour_class"):
        yield f"armour class {class_text(you.armour_class.value - gain, rules)}"
    rolls = {
        save.name: max(rules.attack.lowest_roll, save.roll.value - gain)
        for save in you.saves
        if (gain := gains.get(save_target(save.name)))
    }
    if len(rolls) == len(you.saves):
        yield f"saves {'/'.join(map(figure, rolls.values()))}"
    else:
        yield from (f"{name} {figure(roll)}" for name, roll in rolls.items())


def _follows(key: str, now: int, then: int, rules: Rules) -> Iterator[str]:
    """What a new score changes in a fight."""
    if key == "str":
        hit, harm = (
            attacks.strength_bonus(then, target, rules) - attacks.strength_bonus(now, target, rules)
            for target in ("attack", "damage")
        )
        if hit or harm:
            yield f"{_blows(hit, harm)} in melee"
    if key == "dex":
        if aim := attacks.missile_bonus(then, rules) - attacks.missile_bonus(now, rules):
            yield f"{signed(aim)} to hit with missiles"
        band = initiative.band_of(then, rules)
        if rules.packets.initiative and band != initiative.band_of(now, rules):
            yield f"{band.title()} band"
