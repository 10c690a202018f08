"""Pairs a monster's attacks with their damage, and gives them to the model as weapons."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sheets.core.items.counts import singular
from sheets.core.items.notation import read_item
from sheets.core.names import fold, quoted
from sheets.core.pasted.brackets import bracket_spans, split_outside
from sheets.core.pasted.foes import FoeReading
from sheets.systems.what_price_glory.model.equipment.implied_weapons import (
    ANY_WEAPON,
    implied_weapon,
)
from sheets.systems.what_price_glory.model.notation import Dice, find, find_within
from sheets.systems.what_price_glory.model.ruleset import Rules

_DICE = r"\d\d? points?|\d{0,2}d\d{1,3}(?: ?[+−–-] ?\d{1,2}(?!\d|d\d))?|\d{1,2}[−–-]\d{1,3}"
_OR = re.compile(r",? or ", re.IGNORECASE)
_AND = re.compile(
    r"[,;] ?|(?<!\d)/|/(?![+−–-]\d)| (?:and|&) | (?:\+|plus) (?=\d+ [x×a-z]|\d*d\d)", re.I
)
_RIDER = re.compile(r" ?(?:\+|\bplus\b) ?(?=[^\W\d]|\d+d\d)", re.IGNORECASE)
_TIMES = re.compile(rf"(?:(\d\d?) ?[x×] ?)?({_DICE})(?: ?\(?[x×] ?(\d\d?)\)?)?(?![\w%'])", re.I)
# Dice before one of these words are a length of time or a number of things.
_NOT_DAMAGE = re.compile(r" ?(?:rounds?|turns?|days?|hours?|targets?|times|attacks|feet|ft)\b")
_UNNAMED = re.compile(r"(?:att(?:ack)?s?|per round|melee)?", re.IGNORECASE)
_BONUS = re.compile(r"(?i)(?:^|(?<=[,;] ))\(?[+−–-]\d\d?(?: to.hit)?\)?(?:[,;] ?|$)")
_UNIT = r"(?: ?(?P<unit>(?:hit )?points?|pts?|hp)\b(?: of damage)?)"
_AFTER_FLAT = r"(?= ?(?:$|[/,;()]|or |each|plus |\+ ?[a-z]{3}))"
_FLAT_DAMAGE = re.compile(rf"(?i)(?:^|(?<=/)|(?<=[,;/] )|(?<= or ))([1-9]\d?){_UNIT}?{_AFTER_FLAT}")
_FLAT_IN_BRACKETS = re.compile(rf"(?i)(?<=[a-z] \()(1|[1-9]\d?(?= ?[hp])){_UNIT}?{_AFTER_FLAT}")
_NOTHING = {"none", "nil", "na", "0", "-", "–", "—"}


@dataclass(frozen=True)
class Attack:
    """One kind of attack. Those of one `group` are made together."""

    name: str = ""
    count: int = 1
    dice: str = ""
    plus: int = 0
    notes: str = ""
    group: int = 0


def read_attacks(text: str) -> list[Attack]:
    """Cuts `2 claws (1d4), bite (1d6) or breath`, or damage such as `1d4/1d4/1d6`."""
    attacks = []
    for group, choice in enumerate(split_outside(text, _OR)):
        for part in split_outside(_unwrapped(choice), _AND):
            attacks.append(replace(_attack(_unwrapped(part)), group=group))
    return attacks


def _unwrapped(text: str) -> str:
    """Takes the list out of `[claw, bite]` and `3 (2 claws, bite)`."""
    spans = bracket_spans(text)
    if len(spans) != 1 or spans[0][1] != len(text):
        return text
    before, inside = text[: spans[0][0]].strip(), text[spans[0][0] + 1 : -1].strip()
    if not before:
        return inside
    if before.isdecimal() and len(before) < 3:
        listed = [_attack(part) for part in split_outside(inside, _AND)]
        if len(listed) > 1 and sum(attack.count for attack in listed) == int(before):
            return inside
        if len(listed) == 1 and listed[0].count == 1:
            return f"{before} x {inside}"
    return text


def _attack(text: str) -> Attack:
    spans = bracket_spans(text)
    remarks = [text[start + 1 : end - 1].strip() for start, end in spans]
    for start, end in reversed(spans):
        text = f"{text[:start]} {text[end:]}"
    text, *riders = _RIDER.split(" ".join(text.split()))
    count, dice = 1, ""
    if found := re.match(r"(?i)(\d\d?)(?: ?×| ?x(?![a-z])| |$) ?(?!handed|points?\b)", text):
        count, text = int(found[1]), text[found.end() :]
    remarks = [text, *remarks]
    # Dice in brackets come before those outside, which in `5-12 bites (1d10)` are a number.
    for index, remark in [*list(enumerate(remarks))[1:], (0, text)]:
        found = _TIMES.search(remark)
        # In a remark the dice come first: those of `paralysis 2d4` are not damage.
        lead = remark[: found.start()].strip(" :").lower() if found and index else ""
        is_first = lead in ("", "dmg", "damage", "d") or lead.endswith(",")
        if found and not dice and is_first and not _NOT_DAMAGE.match(remark, found.end()):
            dice, count = found[2], int(found[1] or found[3] or count)
            before = remark[: found.start()] if not index or lead.endswith(",") else ""
            rest = re.sub(
                r"(?i)^ ?(?:(?:damage|dmg|points|hp|each)\b ?)*", "", remark[found.end() :]
            )
            remarks[index] = f"{before} {rest.lstrip(' +')}".strip(" ,").rstrip(" +")
    name = re.sub(r"(?i)^(?:an?|with) | (?:for|at)$", "", remarks[0].strip(" .:@"))
    if bonus := re.match(r"[+−–-]\d+\b ?", name):
        # Before its name, a plus is as often the attack bonus of another game as magic.
        remarks.append(bonus[0].strip())
        name = name[bonus.end() :]
    item = read_item(name)
    notes = [item.notes, *remarks[1:], *riders]
    for index, note in enumerate(notes):
        if found := re.fullmatch(r"[x×] ?(\d\d?)", note):
            count, notes[index] = int(found[1]), ""
    return Attack(
        "" if _UNNAMED.fullmatch(item.name) else item.name,
        item.count or count,
        dice,
        item.plus or 0,
        ", ".join(filter(None, notes)),
    )


def add_attacks(reading: FoeReading, typed: str, damage: str, held: str, rules: Rules) -> bool:
    """Reads the three fields. Returns whether the weapons now say all that the fields did."""
    if fold(typed) in _NOTHING:
        reading.doubt("weapons", "it has no attack, but is printed with the usual one")
        return False
    # An attack bonus is another game's, and stays in the notes.
    typed, bonuses = _BONUS.subn("", typed)
    if damage:
        damage = _with_points(damage, _FLAT_DAMAGE, reading)
    else:
        typed = _with_points(typed, _FLAT_IN_BRACKETS, reading)
    attacks, weapons = read_attacks(typed), read_attacks(held)
    if weapons and not any(a.name and not ANY_WEAPON.fullmatch(a.name) for a in attacks):
        first = attacks[0] if attacks else Attack()
        count = max(first.count, weapons[0].count)
        attacks = [replace(weapons[0], count=count, dice=weapons[0].dice or first.dice)]
        weapons = weapons[1:]
    if damage:
        attacks = _with_damage(attacks, damage, reading)
    last = max((attack.group for attack in attacks), default=-1)
    attacks += (replace(weapon, group=last + 1) for weapon in weapons)
    is_all_said = add_weapons(reading, attacks, rules) and not bonuses
    return is_all_said and not re.search(r"[a-z]{2}", re.sub("points?", "", damage.lower()))


def _with_points(text: str, flat: re.Pattern[str], reading: FoeReading) -> str:
    """Spells out flat damage. A bare number is a doubt, since these rules count damage in dice."""

    def spelt(found: re.Match[str]) -> str:
        points = str(Dice.parse(f"{found[1]} points"))
        if not found["unit"] and not any("flat" in one.message for one in reading.findings):
            message = f"{found[1]} is taken as a flat {points}: if it is dice, write {found[1]}d6"
            reading.doubt("damage_dice", message)
        return points

    return flat.sub(spelt, text)


def _with_damage(attacks: list[Attack], typed: str, reading: FoeReading) -> list[Attack]:
    rolls = read_attacks(typed)
    if not any(roll.dice for roll in rolls):
        if not (rolls and ANY_WEAPON.fullmatch(rolls[0].name)):
            message = f"{quoted(typed)} has no dice, so the usual die is printed: see the notes"
            reading.doubt("damage_dice", message)
        elif not any(attack.name for attack in attacks):
            return [replace(attack, name="weapon") for attack in attacks or [Attack()]]
        return attacks
    # `1d4 claw` is the damage of the claws, wherever it stands.
    names = {fold(singular(attack.name)) for attack in attacks if attack.name}
    named = {fold(singular(roll.name)): roll for roll in reversed(rolls) if roll.dice}
    if names and names <= named.keys():
        return [_rolled(a, named.get(fold(singular(a.name)), Attack())) for a in attacks]
    attacks = attacks or [Attack(count=sum(roll.count for roll in rolls if not roll.group))]
    if attacks[-1].group and not rolls[-1].group:
        paired = _paired(attacks, rolls, partly=True)
    else:
        paired = []
        for group in range(attacks[-1].group + 1):
            own = [attack for attack in attacks if attack.group == group]
            stated = [roll for roll in rolls if roll.group == group]
            found = _paired(own, stated, partly=False) if stated else own
            paired = [] if not found else paired + found
            if not found:
                break
    if not paired:
        message = f"{quoted(typed)} does not fit the attacks: give each weapon its own dice"
        reading.doubt("damage_dice", message)
        reading.notes.append(f"Damage {typed}")
    return paired or attacks


def _paired(attacks: list[Attack], rolls: list[Attack], partly: bool) -> list[Attack]:
    """Gives one roll to each attack, to each kind of attack, or to them all; else none."""
    each = [roll for roll in rolls for _ in range(roll.count)]
    for chosen in (attacks, [a for a in attacks if not a.group]) if partly else (attacks,):
        rest = attacks[len(chosen) :]
        singles = [replace(attack, count=1) for attack in chosen for _ in range(attack.count)]
        if len(each) == len(singles):
            return [*map(_rolled, singles, each), *rest]
        if len(rolls) == len(chosen) == len(each):
            return [*map(_rolled, chosen, rolls), *rest]
    return [_rolled(attack, rolls[0]) for attack in attacks] if len(each) == 1 else []


def _rolled(attack: Attack, roll: Attack) -> Attack:
    same = fold(singular(roll.name)) == fold(singular(attack.name)) or not attack.name
    notes = (
        attack.notes,
        "" if same or ANY_WEAPON.fullmatch(roll.name) else roll.name,
        roll.notes,
    )
    return replace(
        attack,
        name=attack.name or roll.name,
        dice=attack.dice or roll.dice,
        notes=", ".join(filter(None, notes)),
    )


def add_weapons(reading: FoeReading, attacks: Sequence[Attack], rules: Rules) -> bool:
    """Gives the attacks to the foe. Returns whether its fields now say all that they did."""
    merged: list[Attack] = []
    for attack in (_checked(attack, reading, rules) for attack in attacks):
        if merged and replace(merged[-1], count=attack.count) == attack:
            attack = replace(attack, count=merged.pop().count + attack.count)
        merged.append(attack)
    if len(merged) == 1 and not (merged[0].name or merged[0].notes):
        reading.fields["attacks"] = max(1, merged[0].count)
        reading.fields |= {"damage_dice": merged[0].dice} if merged[0].dice else {}
        return True
    weapons = []
    kept: list[tuple[Attack, bool]] = []
    for attack in merged:
        if weapon := _weapon(attack, reading, rules):
            is_natural = _is_natural(weapon, rules)
            # The rules make all natural attacks together, so an alternative is set apart.
            apart = is_natural and any(n and a.group != attack.group for a, n in kept)
            weapons.append(weapon | ({"in_hand": False} if apart else {}))
            kept.append((attack, is_natural))
    if merged and not weapons:
        message = "no attack has dice, so the usual one is printed: see the notes"
        reading.doubt("weapons", message)
    if len({natural for attack, natural in kept if not attack.group}) > 1:
        message = "only natural attacks are printed as made together: see the notes for the rest"
        reading.doubt("weapons", message)
        kept = []
    reading.fields |= {"weapons": weapons} if weapons else {}
    return len(kept) == len(merged) and not any(attack.group for attack in merged)


def _checked(attack: Attack, reading: FoeReading, rules: Rules) -> Attack:
    """Takes the name out of `1 (spear, 1d6)`, and moves dice that cannot be rolled to the note."""
    if not attack.name and find(attack.notes, rules.weapons):
        attack = replace(attack, name=attack.notes, notes="")
    try:
        Dice.parse(attack.dice or "1")
    except ValueError as error:
        reading.doubt("weapons", f"{error}. The usual die is printed")
        return replace(attack, dice="", notes=f"{attack.dice} {attack.notes}".strip())
    return attack


def _weapon(attack: Attack, reading: FoeReading, rules: Rules) -> dict[str, Any] | None:
    """The fields of a weapon; None for a power with no dice, such as a gaze or a spell."""
    name = attack.name.lower() or rules.attack.monster_unarmed
    fields: dict[str, Any] = {"name": name}
    if implied := implied_weapon(name, rules):
        fields = implied
    elif name.endswith((" arrow", " arrows")) and find("bow", rules.weapons):
        fields["type"] = "bow"
    elif not find(name, rules.weapons):
        like = find_within(name, rules.weapons)
        if not (like or attack.dice):
            if any(map(str.isdecimal, f"{name} {attack.notes}")):
                message = f"{quoted(name)} is not printed as a weapon: check it in the notes"
                reading.doubt("weapons", message)
            return None
        fields["type"] = like.spelling if like else rules.attack.monster_unarmed
        if not like or any(map(str.isdecimal, name)):
            message = f"{quoted(name)} is taken as {quoted(fields['type'])}: if not, set its `type`"
            reading.doubt("weapons", message)
    if attack.notes and not attack.dice:
        message = f"{quoted(f'{name} ({attack.notes})')} has no dice, so the usual die is printed"
        reading.doubt("weapons", message)
    if attack.plus and _is_natural(fields, rules):
        reading.notes.append(f"{name} {attack.plus:+}")
        message = f"the {attack.plus:+} of {quoted(name)} is taken as another game's attack bonus"
        reading.doubt("weapons", f"{message}, and is not used")
        attack = replace(attack, plus=0)
    stated = {"magic": attack.plus, "damage_dice": attack.dice, "notes": attack.notes}
    fields |= {"count": attack.count} if attack.count > 1 else {}
    return fields | {key: value for key, value in stated.items() if value}


def _is_natural(weapon: dict[str, Any], rules: Rules) -> bool:
    found = find(weapon.get("type", weapon["name"]), rules.weapons)
    return bool(found and rules.weapons[found.key].natural)
