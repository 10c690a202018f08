"""The base model of weapons, armour and shields, which are typed by name, points or both."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar, Self

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_serializer,
    model_validator,
)

from sheets.core.items.carrying import Carried, take_carried
from sheets.core.items.counts import singular, split_leading_number
from sheets.core.items.notation import LONGEST_ITEM, Remark, Uses, joined, read_item
from sheets.core.items.states import State
from sheets.core.model import Model
from sheets.core.names import fold, match, unknown
from sheets.core.values import Line, Name, rules_in
from sheets.systems.glorantha.model.equipment.missing_rating import missing_rating_message
from sheets.systems.glorantha.model.ratings import HIGHEST_RATING, Bonus, Dots
from sheets.systems.glorantha.model.ruleset import Entry, Rules, look_up
from sheets.systems.glorantha.model.traits import is_rating, split_entry

POINTS = re.compile(r"(?<![\w.+−-])(\d{1,4}) ?-?(?:pts?|points?|dots?)\b\.?", re.IGNORECASE)
PLUSES = range(-HIGHEST_RATING, HIGHEST_RATING + 1)


class Equipment(Model):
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
    marks: ClassVar[Mapping[str, tuple[str, bool]]] = {}
    # What its short form may say, and the field that a state sets.
    uses: ClassVar[Uses]
    states: ClassVar[Mapping[State, bool]]
    state_field: ClassVar[str]

    name: Name = Field(description="From the table, or any name if `rating` or `type` is given.")
    type: Line = Field("", description="The table's entry, for a piece with a name of its own.")
    rating: Dots | None = Field(None, description="Its points. This wins over the name.")
    bonus: Bonus = Field(0, description="The +1 of `sword +1`. It brings no penalty.")
    notes: Line = ""
    carried: Carried = True

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        if len(text) > LONGEST_ITEM:
            return {"name": text}
        text, carried = take_carried(text)
        item = read_item(text, cls.uses)
        in_use = item.state and cls.states[item.state]
        said = {"count": item.count, "bonus": item.plus, cls.state_field: in_use}
        fields: dict[str, Any] = {key: value for key, value in said.items() if value is not None}
        fields |= {} if carried else {"carried": False}
        name, notes = item.name, []
        for remark in item.remarks:
            rating = _rating_in(remark.text)
            if mark := match(remark.text, cls.marks):
                fields.update([cls.marks[mark]])
            elif rating and "rating" not in fields and not _is_rated(name):
                fields["rating"] = rating
            else:
                notes.append(remark)
        if points := POINTS.search(name):
            fields["rating"], name = points[1], f"{name[: points.start()]} {name[points.end() :]}"
        elif is_rating(name):
            fields["rating"], name = name, ""
        elif (entry := split_entry(name))[1]:
            name, fields["rating"] = entry
        name = " ".join(name.split()).strip(" :,")
        rest, number = split_leading_number(name)
        if number and (number == "1" or singular(rest) != rest):
            name = rest
            if fields.setdefault("count", int(number)) != int(number):
                notes.append(Remark(f"x{number}"))
        return {"name": name or cls.noun, **fields, "notes": joined(notes)}

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Expands a name that is a short form, and fills in a missing name from the type."""
        keys = {cls.key_for(str(key)): key for key, value in fields.items() if value is not None}
        if "name" not in keys:
            named = fields[keys["type"]] if "type" in keys else cls.noun
            return {**fields, "name": named} if keys.keys() & {"type", "rating"} else fields
        name = fields[keys["name"]]
        if isinstance(name, str) and cls._is_short_form(name):
            short = {key: value for key, value in cls.from_text(name).items() if value != ""}
            if not short.keys() & keys.keys() - {"name"}:
                return {key: v for key, v in fields.items() if key != keys["name"]} | short
        return fields

    @classmethod
    def _is_short_form(cls, name: str) -> bool:
        """Whether a `name` says more than a name and remarks, which may be meant as its own."""
        item = read_item(name, cls.uses)
        figures = (item.count, item.plus, item.state, not take_carried(name)[1])
        return len(name) <= LONGEST_ITEM and bool(POINTS.search(name) or any(figures))

    @classmethod
    def table(cls, rules: Rules) -> Mapping[str, Entry]:
        table: Mapping[str, Entry] = getattr(rules, cls.table_key)
        return table

    @classmethod
    def penalty_rows(cls, rules: Rules) -> dict[str, int]:
        """The penalty that holds from each rating up, lowest rating first."""
        rows: dict[str, int] = getattr(rules.equipment, f"{cls.noun}_penalties")
        return rows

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
        if not self.carried or self.default_rating(rules) is not None:
            return self
        is_usual = bool(match(self.name, self.usual_names(rules)))
        message = missing_rating_message(self.noun, self.name, self.ratings(rules), is_usual)
        count = getattr(self, "count", 1)
        raise ValueError(message + (f", with x{count} after it" if count > 1 else ""))

    @classmethod
    def ratings(cls, rules: Rules) -> dict[str, int]:
        """Each name that the ruleset rates, with its rating."""
        return {name: entry.rating for name, entry in cls.table(rules).items()}

    def entry(self, rules: Rules) -> Entry | None:
        return self.table(rules).get(self.type or self.name)

    def points(self, rules: Rules) -> int:
        entry = self.entry(rules)
        if self.rating is not None:
            return self.rating
        return entry.rating if entry else self.default_rating(rules) or 0

    def default_rating(self, rules: Rules) -> int | None:
        """The rating that it takes for want of one of its own or in the table, if any."""
        return None

    @property
    def text(self) -> str:
        """The piece as one line of a list, as in `2pt javelin +1 x3 (ash)`."""
        notes = ", ".join(filter(None, (self.type * (self.type != self.name), self.notes)))
        return self._short + (f" ({notes})" if notes else "")

    @property
    def _short(self) -> str:
        points = "" if self.rating is None else f"{self.rating}pt "
        short = points + self.name + (f" {self.bonus:+}" if self.bonus else "")
        return short + (f" x{count}" if (count := getattr(self, "count", 1)) > 1 else "")

    def penalty(self, rules: Rules) -> int:
        """The dice that it takes from hindered pools, as zero or a negative number."""
        entry, points = self.entry(rules), self.points(rules)
        if entry and entry.penalty is not None and points == entry.rating:
            return entry.penalty
        rows = self.penalty_rows(rules)
        return next((rows[row] for row in reversed(rows) if int(row) <= points), 0)

    @model_serializer(mode="wrap")
    def _shortest(self, handler: SerializerFunctionWrapHandler) -> Any:
        short = self._short
        try:
            if "," not in short and ";" not in short and self.model_validate(short) == self:
                return short
        except ValidationError:
            pass
        return handler(self)


def _rating_in(remark: str) -> str:
    """The rating that the whole of a remark gives: `2pt`, `2` or `oo`, but not `+2`."""
    if points := POINTS.fullmatch(remark):
        return points[1]
    return remark if is_rating(remark) and remark[0] not in "+−–-" else ""


def _is_rated(name: str) -> bool:
    return bool(POINTS.search(name) or is_rating(name) or split_entry(name)[1])
