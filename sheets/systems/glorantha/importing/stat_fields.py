"""Collects one character's fields from the pieces of a pasted stat block."""

import re
from typing import Any

from pydantic import ValidationError

from sheets.core import limits
from sheets.core.names import fold, quoted
from sheets.core.problems import Finding
from sheets.core.system import StatBlock
from sheets.systems.glorantha.model.character import RATED, Character
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.traits import split_entry, split_note

TRAITS = ("attributes", "abilities")
NUMBERS = ("essence", "quintessence", "willpower", "xp", "extra_bruised")
LISTS = (*TRAITS, *RATED, "weapons", "buffs", "magic_items", "equipment", "gear", "conditions")
PROSE = ("notes", "description")
LONGEST_ITEM = 400
_COINS = re.compile(
    r"\d[\d,]* ?(?:(?:gold|silver|copper|lead) )?"
    r"(?:lunars?|wheels?|clacks?|bolgs?|guilders?|imperials?|penny|pennies|coins?"
    r"|(?:gold|silver|copper)(?:s| pieces?)?|L|[gsc]p)",
    re.IGNORECASE,
)


class FieldCollector:
    """The fields of one character so far. A piece is added only if the model accepts it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.fields: dict[str, Any] = {}
        self.leftovers: list[str] = []
        self.seen: set[tuple[str, str]] = set()
        self.lines: dict[str, int] = {}
        self.findings: list[Finding] = []
        # The lines that state dice pools, with their numbers.
        self.stated: list[tuple[str, int]] = []
        self.notes: dict[str, None] = {}

    def doubt(self, field: str, message: str) -> None:
        self.findings.append(Finding((field,), message, warning=True))

    def leave(self, words: str, line: int) -> None:
        """Keeps words for the notes, with a warning."""
        self.leftovers.append(words)
        self.notes[words] = None
        self.lines.setdefault(words, line)

    def state(self, words: str, line: int) -> None:
        """Keeps a line of dice pools for the notes, and to check the derived ones against."""
        self.stated.append((words, line))
        self.notes[words] = None

    def block(self, line: int) -> StatBlock:
        notes = "\n".join(filter(None, (self.fields.get("notes"), *self.notes)))
        fields = self.fields | ({"notes": notes} if notes else {})
        return StatBlock(fields, self.leftovers, line, self.lines, self.findings)

    def takes(self, field: str, value: Any) -> bool:
        try:
            Character.model_validate({"name": "x", field: value}, context={"rules": self.rules})
        except ValidationError:
            return False
        return True

    def check_points(self, field: str, item: str) -> None:
        if field != "gear" and len(re.findall(r"\d ?(?:pts?|points?)\b|\d/(?=\d ?pt)", item)) > 1:
            self.doubt(field, f"{quoted(item)} has several ratings, of which one is used: keep one")

    def key(self, field: str, item: str) -> tuple[str, str]:
        name = split_entry(item)[0]
        return field, fold((self.rules.trait(name) if field in TRAITS else None) or name)

    def add(self, field: str, item: str, group: str = "") -> bool:
        if field in PROSE:
            joined = f"{self.fields.get(field, '')}\n{item}".strip()
            if fits := len(joined) <= limits.TEXT_LENGTH and self.takes(field, item):
                self.fields[field] = joined
            return fits
        if len(item) > LONGEST_ITEM or len(self.seen) >= limits.LIST_ITEMS:
            return False
        if field == "money" or (field in ("equipment", "gear") and _COINS.fullmatch(item)):
            money = ", ".join(filter(None, (self.fields.get("money"), item)))
            if fits := len(money) <= LONGEST_ITEM and self.takes("money", money):
                self.fields["money"] = money
            return fits
        if field not in LISTS:
            if fits := field not in self.fields and self.takes(field, item):
                self.fields[field] = item
                self.check_points(field, item)
            return fits
        name, rating = split_entry(item)
        trait, speciality = split_note(name)
        if field in TRAITS and rating and speciality and self.rules.trait(trait):
            # `Melee (sword) 4`. A second one is refused, since only one rating can count.
            dots, note = split_note(rating)
            name, rating = trait, f"{dots} ({', '.join(filter(None, (speciality, note)))})"
            item = f"{name} {rating}"
        rated = field in (*TRAITS, *RATED)
        key = self.key(field, item) if rated else (field, str(len(self.seen)))
        if key in self.seen or (field in TRAITS and not rating) or not self.takes(field, [item]):
            return False
        self.seen.add(key)
        if field in TRAITS and any(map(str.isdecimal, split_note(rating or "")[1])):
            self.doubt(field, f"only the rating of {quoted(item)} counts: its remark adds no dice")
        if not rated:
            self.check_points(field, item)
            self.fields.setdefault(field, []).append(item)
            return True
        target = self.fields.setdefault(field, {})
        if group and not self.rules.trait(name):
            target = target.setdefault(group, {})
        target[name] = rating
        return True
