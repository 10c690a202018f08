"""Reads a character that Foundry VTT's Old-School Essentials system exported as JSON."""

import re
from bisect import bisect_right
from collections import Counter
from functools import partial
from typing import Any

from pydantic import ValidationError

from sheets.core.items.notation import read_item
from sheets.core.names import fold, match, quoted
from sheets.core.problems import Finding
from sheets.core.system import StatBlock
from sheets.systems.what_price_glory.importing.foundry_values import (
    body,
    described,
    dig,
    items_of,
    number,
    prose,
    text,
)
from sheets.systems.what_price_glory.model.armour_styles import class_text, typed_class
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.equipment.belongings import Money
from sheets.systems.what_price_glory.model.notation import find, find_within
from sheets.systems.what_price_glory.model.printed_figures import BOTH_STYLES
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, Rules
from sheets.systems.what_price_glory.rules.character import encumbrance

# These three are facts of Foundry's system, which no house rule of ours changes.
_UNARMOURED = 9
_DEXTERITY_STEPS = (4, 6, 9, 13, 16, 18)  # the least score for each modifier from −2 to +3
_USUAL_DAMAGE = "1d6"
_DETAILS = {"level": "level", "xp": "xp", "alignment": "alignment", "title": "title"}
_AFTER_A_COIN = re.compile(r"(?i) ?\(\w\w\)| (?:coins?|pieces?)\b")


def read_character(actor: Any, rules: Rules) -> StatBlock:
    """Reads the actor, and warns wherever these rules give another figure than Foundry shows."""
    reader = _Reader(body(actor), rules)
    reader.fields["name"] = text(actor, "name")
    reader.read_details()
    for item in items_of(actor):
        reader.read_item(item)
    reader.check_armour_class()
    if effects := dig(actor, "effects"):
        names = ", ".join(
            text(effect, "name") or text(effect, "label")
            for effect in (effects if isinstance(effects, list) else ())
        )
        reader.leftovers.append(f"Effects: {names}")
    return reader.block()


class _Reader:
    def __init__(self, source: dict[str, Any], rules: Rules) -> None:
        self.source, self.rules = source, rules
        self.fields: dict[str, Any] = {}
        self.notes = [prose(source, "details.biography"), prose(source, "details.notes")]
        self.leftovers: list[str] = []
        self.findings: list[Finding] = []
        self.money: Counter[str] = Counter()
        # For each list, what comes first (equipped or memorised) and what comes after.
        self.lists: dict[str, tuple[list[Any], list[Any]]] = {}
        self.suits: list[int | None] = []
        self.shields: list[int | None] = []

    def doubt(self, key: str, message: str) -> None:
        self.findings.append(Finding((key,), message, warning=True))

    def add(self, key: str, entry: Any, first: bool = True) -> None:
        self.lists.setdefault(key, ([], []))[not first].append(entry)

    def whole(self) -> dict[str, Any]:
        lists = {key: [*first, *rest] for key, (first, rest) in self.lists.items()}
        return self.fields | lists | ({"money": dict(+self.money)} if +self.money else {})

    def block(self) -> StatBlock:
        notes = "\n".join(filter(None, self.notes))
        return StatBlock(self.whole() | {"notes": notes}, self.leftovers, findings=self.findings)

    def read_details(self) -> None:
        source = self.source
        self.read_class(text(source, "details.class"))
        for key, name in _DETAILS.items():
            if (value := text(source, f"details.{name}")) and (value != "0" or key == "level"):
                self.fields[key] = value
        # A score of 0 has not been filled in.
        scores = {key: text(source, f"scores.{key.lower()}") for key in ABILITIES}
        self.fields["abilities"] = {k: score for k, score in scores.items() if score.strip("0")}
        for key in (key for key in ABILITIES if number(source, f"scores.{key.lower()}.bonus")):
            self.leftovers.append(f"{key} bonus {text(source, f'scores.{key.lower()}.bonus')}")
        most, now = text(source, "hp.max"), text(source, "hp.value")
        self.fields["hit_points"] = most or now
        left, full = number(source, "hp.value"), number(source, "hp.max")
        if left is not None and full and left < full:
            self.fields["wounds"] = full - left
        elif most and now and most != now:
            self.notes.append(f"Hit points when exported: {now} of {most}")
        if isinstance(spoken := dig(source, "languages.value"), list):
            self.fields["languages"] = [name for name in spoken if isinstance(name, str)]
        for metal in ("platinum", "gold", "electrum", "silver", "copper"):
            self.money[f"{metal[0]}p"] += number(source, f"currency.{metal}") or 0

    def read_class(self, typed: str) -> None:
        """Dwarf, Elf and Halfling are classes there. Here each is a race with its own classes."""
        rules = self.rules
        first, _, rest = typed.partition(" ")
        race = None if find(typed, rules.classes) else find(first, rules.races)
        allowed = list(rules.races[race.key].level_limits) if race else []
        self.fields["class"] = typed
        if race and (rest or allowed):
            classes = rest or "/".join(
                allowed if rules.races[race.key].two_classes else allowed[:1]
            )
            self.fields |= {"race": race.key, "class": classes}
            if "/" in classes and not rest:
                self.doubt(
                    "class", f"{quoted(typed)} is taken as {classes}, at one level: check it"
                )

    def read_item(self, item: dict[str, Any]) -> None:
        own, name, kind = body(item), text(item, "name"), fold(text(item, "type"))
        count = number(own, "quantity")
        # Foundry leaves both figures at 0 on a thing that is not counted.
        is_used_up = count == 0 and bool(number(own, "quantity.max"))
        coin = Money.key_for(_AFTER_A_COIN.sub("", name)) if kind == "item" else None
        known_spell = kind == "spell" and any(
            match(name, entry.spells) for entry in self.rules.classes.values()
        )
        self.notes.append("" if coin or known_spell else described(item))
        if coin:
            self.money[coin] += count or 0
        elif is_used_up:
            self.notes.append(f"{name}: none left")
        elif kind == "weapon":
            self.read_weapon(name, own, count or 1)
        elif kind in ("armor", "armour"):
            self.read_armour(name, own)
        elif kind == "spell":
            times = number(own, "memorized") or int(dig(own, "memorized") is True)
            level = {} if known_spell else {"level": text(own, "lvl")}
            self.add("spells", {"name": name, "count": max(times, 1), **level}, times > 0)
        elif kind in ("item", "container"):
            worth = text(own, "cost") if dig(own, "treasure") is True else ""
            words = f"{name} x{count}" if count and count > 1 else name
            self.add("gear", f"{words} (worth {worth} gp)" if worth.strip("0") else words)
        elif not described(item):
            self.notes.append(name)

    def read_weapon(self, name: str, own: dict[str, Any], count: int) -> None:
        item, table = read_item(name), self.rules.weapons
        entry: dict[str, Any] = {"name": item.name, "count": item.count or count}
        entry |= {"notes": item.notes} if item.notes else {}
        if not find(item.name, table):
            like = find_within(f"{item.name} {item.notes}", table)
            if not like:
                self.add("gear", f"{name} x{count}" if count > 1 else name)
                message = f"{quoted(name)} is no weapon of these rules, and is in `gear`"
                self.doubt("weapons", f"{message}: to use it, list it as in `NAME (sword)`")
                return
            entry["type"] = like.spelling
            self.doubt("weapons", f"{quoted(name)} is taken as a {like.key}: check it")
        bonus = number(own, "bonus") or 0
        entry["magic"] = item.plus or bonus
        if bonus and bonus != item.plus:
            message = f"{quoted(name)} has a bonus of {bonus:+}, and is taken as {entry['magic']:+}"
            self.doubt("weapons", f"{message} magic: check it")
        if text(own, "damage") not in ("", _USUAL_DAMAGE):
            self.notes.append(f"{name} does {text(own, 'damage')} in Old-School Essentials")
        self.add("weapons", entry, dig(own, "equipped") is True)

    def read_armour(self, name: str, own: dict[str, Any]) -> None:
        item, table = read_item(name), self.rules.armour
        like = find(item.name, table) or find_within(item.name, table)
        is_shield = text(own, "type") == "shield" or bool(like and table[like.key].bonus)
        figure, rising = number(own, "ac"), number(own, "aac")
        if figure in (None, _UNARMOURED) and rising not in (None, BOTH_STYLES - _UNARMOURED):
            figure = rising if is_shield else BOTH_STYLES - (rising or 0)
        elif is_shield and figure == _UNARMOURED:
            figure = None
        entry: dict[str, Any] = {"name": item.name, "magic": item.plus or 0, "notes": item.notes}
        if like and not find(item.name, table):
            entry["type"] = like.key
        elif not like and figure is not None:
            plain = figure - entry["magic"] if is_shield else figure + entry["magic"]
            entry["bonus" if is_shield else "armour_class"] = (
                plain if is_shield else typed_class(plain, self.rules)
            )
        if dig(own, "equipped") is False:
            entry["worn"] = False
        elif is_shield or not like or table[like.key].armour_class is not None:
            (self.shields if is_shield else self.suits).append(figure)
        self.add("armour", entry)

    def check_armour_class(self) -> None:
        """Foundry stores no armour class for a character, but works it out from what is worn."""
        fields = self.whole() | {"name": "-"}
        try:
            character = Character.model_validate(fields, context={"rules": self.rules})
        except ValidationError:
            return  # the loader reports it
        ours = encumbrance.armour_class(character, self.rules).value
        suit, shield = (self.suits or [_UNARMOURED])[0], (self.shields or [0])[0]
        change = number(self.source, "ac.mod") or number(self.source, "aac.mod") or 0
        theirs = (ours if suit is None or shield is None else suit - shield) - change
        shown = partial(class_text, rules=self.rules)
        if theirs != ours:
            self.fields["armour_class"] = typed_class(theirs, self.rules)
            message = (
                f"Foundry's figures give {shown(theirs)}, which is used; "
                f"the armour's names give {shown(ours)}"
            )
            self.doubt("armour_class", f"{message}: remove this field to follow the armour")
        score = number(self.source, "scores.dex")
        if score and (aid := bisect_right(_DEXTERITY_STEPS, score) - 3):
            message = f"Foundry shows {shown(theirs - aid)}, with Dexterity"
            self.doubt(
                "armour_class", f"{message}. These rules leave that out, so {shown(theirs)} is used"
            )
