"""Weapons, armour and shields: by name, by points, or both."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_serializer,
    model_validator,
)

from sheets.core import limits
from sheets.core.model import Model
from sheets.core.names import fold, match, quoted, unknown
from sheets.core.values import Flag, Line, Name, Whole, between, rules_in
from sheets.systems.glorantha.foe import Kind
from sheets.systems.glorantha.ruleset import HIGHEST_RATING, Dots, Entry, Rules, look_up
from sheets.systems.glorantha.traits import is_rating, split_entry, split_note

Bonus = Annotated[Whole, between(-HIGHEST_RATING, HIGHEST_RATING)]

_POINTS = re.compile(r"(?<![\w.+−-])(\d{1,4}) ?-?(?:pts?|points?|dots?)\b\.?", re.IGNORECASE)
_PLUS = re.compile(r"(?<!\d)\+ ?\d{1,4}(?!\S)|(?<!\S)[−-]\d{1,4}(?!\S)")


class Item(Model):
    synonyms: ClassVar[Mapping[str, str]] = {
        "dots": "rating",
        "points": "rating",
        "pts": "rating",
        "plus": "bonus",
        "counts as": "type",
        "note": "notes",
    }
    # What it is called when only its points are given, and the ruleset's table of it.
    noun: ClassVar[str]
    table_key: ClassVar[str]
    # Words in brackets after the name that set a field.
    marks: ClassVar[Mapping[str, tuple[str, bool]]]

    name: Name = Field(description="From the table, or any name if `rating` or `type` is given.")
    type: Line = Field("", description="The table's entry, for a piece with a name of its own.")
    rating: Dots | None = Field(None, description="Its points. This wins over the name.")
    bonus: Bonus = Field(0, description="The +1 of `sword +1`. It brings no penalty.")
    notes: Line = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        if len(text) > 2 * limits.NAME_LENGTH:
            return {"name": text}
        name, note = split_note(" ".join(text.split()))
        fields: dict[str, Any] = {}
        notes = []
        for part in (part.strip() for part in note.split(",")):
            points = _POINTS.fullmatch(part)
            if mark := match(part, cls.marks):
                fields.update([cls.marks[mark]])
            elif _PLUS.fullmatch(part) and "bonus" not in fields and not _PLUS.search(name):
                fields["bonus"] = part.replace(" ", "")
            elif (points or is_rating(part)) and "rating" not in fields and not _is_rated(name):
                fields["rating"] = points[1] if points else part
            else:
                notes.append(part)
        if plus := _PLUS.search(name):
            fields["bonus"] = plus[0].replace(" ", "")
            name = f"{name[: plus.start()]} {name[plus.end() :]}".strip()
        if points := _POINTS.search(name):
            fields["rating"], name = points[1], f"{name[: points.start()]} {name[points.end() :]}"
        elif is_rating(name):
            fields["rating"], name = name, ""
        elif (entry := split_entry(name))[1]:
            name, fields["rating"] = entry
        return {"name": name.strip(" :") or cls.noun, **fields, "notes": ", ".join(notes)}

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A name may be a short form too, or be left to the type or the rating."""
        keys = {cls.key_for(str(key)): key for key, value in fields.items() if value is not None}
        if "name" not in keys:
            named = fields[keys["type"]] if "type" in keys else cls.noun
            return {**fields, "name": named} if keys.keys() & {"type", "rating"} else fields
        name = fields[keys["name"]]
        if isinstance(name, str) and (_POINTS.search(name) or _PLUS.search(name)):
            short = {key: value for key, value in cls.from_text(name).items() if value != ""}
            if not short.keys() & keys.keys() - {"name"}:
                return {key: v for key, v in fields.items() if key != keys["name"]} | short
        return fields

    @classmethod
    def table(cls, rules: Rules) -> Mapping[str, Entry]:
        table: Mapping[str, Entry] = getattr(rules, cls.table_key)
        return table

    @classmethod
    def listed_name(cls, typed: str, rules: Rules) -> str | None:
        """The table's spelling. `leather armour` is `leather`, and `tower` is `tower shield`."""
        spellings = getattr(rules.other_names, cls.table_key)
        forms = (typed, f"{typed} {cls.noun}", fold(typed).removesuffix(cls.noun))
        return next(filter(None, (look_up(f, cls.table(rules), spellings) for f in forms)), None)

    @field_validator("name", "type")
    @classmethod
    def _spell(cls, typed: str, info: ValidationInfo) -> str:
        if (rules := rules_in(info)) is None:
            return typed
        listed = cls.listed_name(typed, rules)
        if info.field_name == "type" and not listed:
            raise ValueError(unknown(cls.noun, typed, cls.table(rules)))
        return listed or match(typed, cls.usual_names(rules)) or typed

    @classmethod
    def usual_names(cls, rules: Rules) -> list[str]:
        return [cls.noun]

    @model_validator(mode="after")
    def _has_a_rating(self, info: ValidationInfo) -> Self:
        rules = rules_in(info)
        if rules is None or self.rating is not None or self.entry(rules):
            return self
        example = quoted(f"2pt {self.name}")
        if match(self.name, self.usual_names(rules)):
            raise ValueError(f"{quoted(self.name)} has no rating in the table: write {example}")
        message = unknown(self.noun, self.name, self.table(rules))
        joint = " Or" if message.endswith("?") else "; or"
        raise ValueError(f"{message}{joint} give its rating, as in {example}")

    def entry(self, rules: Rules) -> Entry | None:
        return self.table(rules).get(self.type or self.name)

    def points(self, rules: Rules) -> int:
        entry = self.entry(rules)
        return entry.rating if entry and self.rating is None else self.rating or 0

    def penalty(self, rules: Rules) -> int:
        """Zero or less."""
        entry, points = self.entry(rules), self.points(rules)
        if entry and entry.penalty is not None and points == entry.rating:
            return entry.penalty
        rows: dict[str, int] = getattr(rules.equipment, f"{self.noun}_penalties")
        return next((rows[row] for row in reversed(rows) if int(row) <= points), 0)

    @model_serializer(mode="wrap")
    def _shortest(self, handler: SerializerFunctionWrapHandler) -> Any:
        points = "" if self.rating is None else f"{self.rating}pt "
        short = points + self.name + (f" {self.bonus:+}" if self.bonus else "")
        try:
            if "," not in short and ";" not in short and self.model_validate(short) == self:
                return short
        except ValidationError:
            pass
        return handler(self)


def _is_rated(name: str) -> bool:
    return bool(_POINTS.search(name) or is_rating(name) or split_entry(_PLUS.sub("", name))[1])


class Weapon(Item):
    synonyms: ClassVar[Mapping[str, str]] = {
        "weapon": "name",
        "ranged": "missile",
        "thrown": "missile",
        "natural": "brawl",
        "wielded": "in_hand",
        "equipped": "in_hand",
    }
    noun = "weapon"
    table_key = "weapons"
    marks: ClassVar[Mapping[str, tuple[str, bool]]] = {
        "in hand": ("in_hand", True),
        "missile": ("missile", True),
        "thrown": ("missile", True),
        "melee": ("missile", False),
        "brawl": ("brawl", True),
        "aggravated": ("aggravated", True),
    }

    missile: Flag | None = Field(None, description="Left out, the name decides: a sling is one.")
    brawl: Flag | None = Field(None, description="Whether it attacks with Brawl, as claws do.")
    in_hand: Flag | None = Field(None, description="By default the first weapon is in hand.")
    aggravated: Flag = Field(False, description="Whether all its wounds are aggravated.")

    @classmethod
    def usual_names(cls, rules: Rules) -> list[str]:
        words = rules.weapon_words
        return [cls.noun, *rules.counts_as, *words.melee, *words.missile, *words.brawl]

    @model_validator(mode="after")
    def _one_pool(self) -> Self:
        if self.missile and self.brawl:
            raise ValueError("a weapon attacks with one pool: keep `missile` or `brawl`")
        return self

    def entry(self, rules: Rules) -> Entry | None:
        like = match(rules.counts_as.get(self.name, ""), rules.weapons)
        return super().entry(rules) or rules.weapons.get(like or "")

    def kind(self, rules: Rules) -> Kind:
        """By what the weapon says, then its table entry, then the words of its name."""
        kinds: tuple[Kind, ...] = ("missile", "brawl")
        denied = set()
        for source in (self, self.entry(rules)):
            for kind in kinds:
                said = getattr(source, kind, None)
                if said and kind not in denied:
                    return kind
                if said is False:
                    denied.add(kind)
        name, words = self.type or self.name, rules.weapon_words
        found = (k for k in kinds if k not in denied and has_word(name, getattr(words, k)))
        return next(found, "melee")

    def aggravates(self, rules: Rules) -> bool:
        return self.aggravated or getattr(self.entry(rules), "aggravated", False)


class Protection(Item):
    synonyms: ClassVar[Mapping[str, str]] = {"in hand": "worn", "equipped": "worn"}
    marks: ClassVar[Mapping[str, tuple[str, bool]]] = {
        "stowed": ("worn", False),
        "not worn": ("worn", False),
    }

    worn: Flag = Field(True, description="If false it is carried, and counts for nothing.")


class Armour(Protection):
    noun = "armour"
    table_key = "armour"


class Shield(Protection):
    noun = "shield"
    table_key = "shields"


def has_word(name: str, words: tuple[str, ...] | list[str]) -> bool:
    """Whether the name is or holds one of the words, or its plural."""
    own = {fold(word) for word in (name, *re.findall(r"\w+", name))}
    return any(fold(word) in own or f"{fold(word)}s" in own for word in words)
