"""Warns of a plus or an adjustment that changes no number, or not the one that was meant."""

import re
from collections.abc import Iterator

from sheets.core.buffs import effects_in
from sheets.core.items.checks import Unused, unused_in
from sheets.core.items.known import Recognised, recognise, slip_for
from sheets.core.items.notation import is_conditional, split_brackets, split_parts
from sheets.core.names import fold, quoted, unknown
from sheets.core.problems import FieldPath, Finding
from sheets.core.working import signed
from sheets.systems.what_price_glory.model.adjustments import (
    USES,
    Adjustments,
    Buff,
    ability_key,
    save_named,
)
from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.checks import doubtful_adjustments
from sheets.systems.what_price_glory.model.equipment.base import names_in
from sheets.systems.what_price_glory.model.equipment.belongings import Item
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, Rules
from sheets.systems.what_price_glory.rules.character import effects, encumbrance
from sheets.systems.what_price_glory.rules.character.effects import Effect
from sheets.systems.what_price_glory.rules.combat.damage import stated_damage_applies
from sheets.systems.what_price_glory.rules.equipment_checks import is_misplaced

_Warnings = Iterator[tuple[FieldPath, str]]
_FIGURES = "|".join((*ABILITIES, *ABILITIES.values(), "ac", "armou?r class"))
_FIXED = rf"(?i)\b(?P<what>{_FIGURES})(?: to| of| ?[:=])? ?(?P<figure>\d{{1,2}})\b"
# A figurine or a talking sword has figures of its own.
_OF_A_CREATURE = r"(?i)\b(?:hd|hp|hit dice|ego)\b"


def check_effects(character: Character, rules: Rules) -> Iterator[Finding]:
    checks = (_items, _buffs, _repeats, _idle, _beside_stated_figures)
    for check in checks:
        yield from (Finding(path, text, warning=True) for path, text in check(character, rules))


def _items(character: Character, rules: Rules) -> _Warnings:
    for field in ("magic_items", "gear"):
        for index, item in enumerate(getattr(character, field)):
            known = effects.recognised(item, rules)
            messages = list(doubtful_adjustments(item))
            if (item.armour_class or 0) < 0 < (known.plus or 0):
                messages.append(
                    f"this makes armour class worse: a gain is positive, as in "
                    f"`armour_class: {-item.armour_class}`"
                )
            if item.carried and known.in_use:
                messages += _idle_plus(item, known, character, rules)
                messages += _figures_in_notes(item, known, rules)
                messages += _fixed_figures(item, known, character, rules)
            yield from (((field, index), message) for message in messages)


def _idle_plus(item: Item, known: Recognised, character: Character, rules: Rules) -> Iterator[str]:
    own, entry = effects.stated(item, rules), rules.items.get(known.key)
    meant = None if entry or own else slip_for(known.name, rules.items)
    if meant:
        yield f"{quoted(known.name)} changes no number: did you mean {quoted(meant)}?"
    # `torches - 6` and `lantern + 2 flasks` have no plus.
    has_plus = known.plus and (item.magic or re.search(r"\+\d|(?<![^\s(])[−–-]\d", item.name))
    if meant or own or not has_plus or (entry and entry.per_plus):
        return
    fault = f"the {signed(known.plus or 0)} of {quoted(known.name)} changes no number"
    arms = (*character.weapons, *character.armour)
    if entry:
        yield f"{fault}: state its own figures, or give it `per_plus: true` in the house rules"
    elif any(a.magic == known.plus and _is_listed_as(a.name, known, rules) for a in arms):
        return  # it counts there
    elif not names_in(item.name, {**rules.weapons, **rules.armour}):
        yield (
            f"{fault}: say what it adjusts (`armour_class`, `saves`, `attack`, `damage`, `move` "
            f"or an ability), as in `{{name: {known.name}, attack: {known.plus}}}`"
        )
    elif not is_misplaced(item.name, character, rules):
        yield f"{fault} here: move it to `armour` or `weapons`, or mark it `(stowed)`"


def _is_listed_as(name: str, known: Recognised, rules: Rules) -> bool:
    table = {**rules.weapons, **rules.armour}
    kind = names_in(known.name, table)
    return fold(name) == fold(known.name) or (bool(kind) and kind == names_in(name, table))


def _figures_in_notes(thing: Item | Buff, known: Recognised, rules: Rules) -> Iterator[str]:
    """`Gauntlets (+2 damage)` may be meant to count, or only to describe."""
    remarks = ", ".join((*split_brackets(thing.name)[1], thing.notes))
    if not any(sign in remarks for sign in "+−-"):
        return
    changes = effects.changes_of(thing, known, rules)
    for part in split_parts(remarks):
        for name, figure in effects_in(part.text).items():
            save = save_named(re.sub(r"(?i) saves?$", "", name), rules.saves)
            target = Buff.target(name, rules) or (save and effects.save_target(save))
            if target and not any(changed.startswith(target) for changed in changes):
                gain = abs(int(figure[1:])) if target == "armour_class" else figure.lstrip("+")
                field = f"saves: {{{save}: {gain}}}" if "." in target else f"{target}: {gain}"
                advice = f"for it to count, write `{{name: {known.name}, {field}}}`"
                yield Unused("plus", part.text).warning(advice)
                break


def _fixed_figures(
    item: Item, known: Recognised, character: Character, rules: Rules
) -> Iterator[str]:
    """`Girdle (STR 18)` and `Bracers AC 4` give a result, where the rules take only a gain."""
    text = f"{item.name}, {item.notes}"
    found = list(re.finditer(_FIXED, text))
    if not found or is_conditional(text) or re.search(_OF_A_CREATURE, text):
        return
    if names_in(item.name, {**rules.weapons, **rules.armour}):
        return  # the figure is its own, and one that is listed in the wrong place has a warning
    changes = effects.changes_of(item, known, rules)
    for one in found:
        figure, name = int(one["figure"]), re.split("[(,:]", text[: one.start()])[0].strip(" -–")
        if (key := ability_key(one["what"])) is None:
            key, gain = "armour_class", int(character.armour_class is None)
        else:
            gain = figure - (getattr(character.abilities, key) or figure)
        if gain and key not in changes:
            example = f"{{name: {name or known.name}, {key}: {gain}}}"
            yield Unused("number", one[0]).warning(f"give the gain, as in `{example}`")


def _buffs(character: Character, rules: Rules) -> _Warnings:
    for index, buff in enumerate(character.buffs):
        known = recognise(buff.name, rules.items)
        messages = list(_figures_in_notes(buff, known, rules))
        is_described = any(map(str.isalpha, buff.notes))
        has_figure = known.plus or any(one.kind == "plus" for one in unused_in(buff.notes))
        if not (messages or effects.changes_of(buff, known, rules)) and (
            has_figure or not is_described
        ):
            messages.append("this changes no number: say what it adjusts, such as `attack: 1`")
        messages += (*buff.state_warnings(), *doubtful_adjustments(buff))
        yield from ((("buffs", index), message) for message in messages)


def _own(character: Character, rules: Rules) -> list[Effect]:
    return [effect for effect in effects.effects_of(character, rules).active if effect.path]


def _repeats(character: Character, rules: Rules) -> _Warnings:
    seen: set[tuple[str, str, tuple[str, ...]]] = set()
    for effect in _own(character, rules):
        own = {(effect.identity, target, effect.weapons) for target in effect.changes}
        if own & seen:
            yield (
                effect.path,
                (
                    f"{quoted(effect.label)} is listed twice, and counts once, at its best: "
                    "remove one, or mark a spare `(not worn)`"
                ),
            )
        seen |= own


def _idle(character: Character, rules: Rules) -> _Warnings:
    """Adjustments of something that the character or the rules lack."""
    for effect in _own(character, rules):
        for key in ABILITIES.keys() & effect.changes.keys():
            if getattr(character.abilities, key) is None:
                yield effect.path, f"there is no {ABILITIES[key]} to adjust: add the score"
        if "damage" in effect.changes and not stated_damage_applies(rules):
            yield effect.path, "its `damage` is not used, since the Damage packet is off: remove it"
    for field in ("magic_items", "gear", "buffs"):
        thing: Adjustments
        for index, thing in enumerate(getattr(character, field)):
            names = [weapon.name for weapon in character.weapons]
            for name in thing.weapon:
                is_owned = any(effects.is_called(w, name, rules) for w in character.weapons)
                if not (is_owned or fold(name) in USES or names_in(name, rules.weapons)):
                    yield (
                        (field, index, "weapon"),
                        unknown("weapon", name, [*names, "melee", "missile"]),
                    )


def _beside_stated_figures(character: Character, rules: Rules) -> _Warnings:
    """A stated figure may already include an adjustment, so none is added to it."""
    everything = effects.effects_of(character, rules)
    for field, stated in (("armour_class", character.armour_class), ("move", character.move)):
        if stated is None or not (terms := everything.terms(field)):
            continue
        if field == "move":
            weight = encumbrance.load(character, rules).total.value
            worked = encumbrance.worked_move(character, weight, rules).value
        else:
            worked = encumbrance.worked_armour_class(character, rules).value
        if worked != stated:
            shown = worked if field == "move" else class_text(worked, rules)
            names = " and ".join(quoted(term.label) for term in terms[:3])
            yield (
                (field,),
                (
                    f"this is taken to include {names}, so nothing is added: "
                    f"remove it to have it worked out, as {shown}"
                ),
            )
