"""The model of a character's weapons."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, ValidationInfo, model_validator

from sheets.core.items.counts import singular, split_leading_number
from sheets.core.items.notation import Uses, split_brackets, split_parts
from sheets.core.items.states import HELD
from sheets.core.names import fold, match, quoted
from sheets.core.values import Flag, Whole, between, rules_in
from sheets.systems.glorantha.model.equipment.base import PLUSES, POINTS, Equipment
from sheets.systems.glorantha.model.foe import Kind
from sheets.systems.glorantha.model.ruleset import Entry, Rules

_MOST_CARRIED = 99
# People carry several of these, so a bare number beside one may well say how many.
_THROWN = ("javelin", "dart", "throwing", "thrown")


class Weapon(Equipment):
    synonyms: ClassVar[Mapping[str, str]] = {
        "weapon": "name",
        "ranged": "missile",
        "thrown": "missile",
        "natural": "brawl",
        "wielded": "in_hand",
        "equipped": "in_hand",
        **dict.fromkeys(("number", "quantity", "qty"), "count"),
    }
    noun = "weapon"
    table_key = "weapons"
    uses = Uses(PLUSES, range(1, _MOST_CARRIED + 1), lambda dice: False, HELD, rated=True)
    states = HELD
    state_field = "in_hand"
    marks: ClassVar[Mapping[str, tuple[str, bool]]] = {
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
    count: Annotated[Whole, between(1, _MOST_CARRIED)] = Field(
        1, description="How many are carried."
    )

    @model_validator(mode="before")
    @classmethod
    def _tell_count_from_rating(cls, value: Any, info: ValidationInfo) -> Any:
        rules = rules_in(info)
        if rules is None or not isinstance(value, str):
            return value
        fields = cls.from_text(value)
        name, one = fields["name"], singular(fields["name"])
        ratings = cls.ratings(rules)
        is_listed = any(cls.listed_name(n, rules) or match(n, ratings) for n in (name, one))
        if "rating" not in fields and not is_listed and (plus := _second_plus(fields)):
            return fields | {"rating": plus}  # the note stays, and gets a warning
        if "count" in fields:
            known = cls.listed_name(one, rules) or match(one, cls.usual_names(rules))
            return fields | {"name": one} if known and not cls.listed_name(name, rules) else fields
        rest, number = split_leading_number(name)
        if number and "rating" not in fields:
            name = rest  # `2 sling`
        elif not POINTS.search(value) and (rating := fields.get("rating", "")).isdecimal():
            number = rating if cls._may_be_a_count(value, name, int(rating), rules) else None
        else:
            number = None
        if number and is_listed and "rating" in fields and ";" in value:
            # Among other remarks it need not stop the file: as a note, it gets a warning.
            notes = ", ".join(filter(None, (number, fields["notes"])))
            return fields | {"rating": None, "notes": notes}
        if number:
            raise ValueError(
                f"the {number} in {quoted(value)} could be a rating or how many are carried: "
                f"write {quoted(f'{number}pt {name}')} or {quoted(f'{name} x{number}')}"
            )
        return fields

    @classmethod
    def _may_be_a_count(cls, typed: str, name: str, number: int, rules: Rules) -> bool:
        """Whether a number after a name, with no `pt`, could say how many are carried."""
        if singular(name) != name and not has_word(name, rules.weapon_words.brawl):
            return True
        if str(number) not in "".join(split_brackets(typed)[1]):
            return False
        ratings = cls.ratings(rules)
        if listed := cls.listed_name(name, rules) or match(name, ratings):
            return ratings[listed] != number
        return has_word(name, _THROWN) or number > max(ratings.values(), default=number)

    @classmethod
    def ratings(cls, rules: Rules) -> dict[str, int]:
        table = super().ratings(rules)
        likes = ((name, match(like, table)) for name, like in rules.counts_as.items())
        return table | {name: table[like] for name, like in likes if like and name not in table}

    @classmethod
    def usual_names(cls, rules: Rules) -> list[str]:
        words = rules.weapon_words
        return [cls.noun, *rules.counts_as, *words.melee, *words.missile, *words.brawl]

    @model_validator(mode="after")
    def _one_pool(self) -> Self:
        if self.missile and self.brawl:
            raise ValueError("a weapon attacks with one pool: keep `missile` or `brawl`")
        return self

    @property
    def stowed(self) -> bool:
        return self.in_hand is False

    def entry(self, rules: Rules) -> Entry | None:
        like = match(rules.counts_as.get(self.name, ""), rules.weapons)
        return super().entry(rules) or rules.weapons.get(like or "")

    def rated_as(self, rules: Rules) -> str | None:
        """Its entry in `missile_ratings`, if nothing else rates it."""
        if self.rating is not None or self.entry(rules):
            return None
        last = self.name.replace("-", " ").split()[-1:]
        words = (
            match(word, rules.missile_ratings) for word in (self.name, *last, *map(singular, last))
        )
        return next(filter(None, words), None)

    def default_rating(self, rules: Rules) -> int | None:
        return rules.missile_ratings.get(self.rated_as(rules) or "")

    def kind(self, rules: Rules) -> Kind:
        """The pool it attacks with: as it states, else as its table entry or its name says."""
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


def _second_plus(fields: Mapping[str, Any]) -> str:
    """The 2 of `sling +1 (+2)`, which is all that could be its rating."""
    parts = (part.text for part in split_parts(fields.get("notes", "")))
    return next((text[1:] for text in parts if text[0] == "+" and text[1:].strip().isdecimal()), "")


def has_word(name: str, words: Iterable[str]) -> bool:
    """Whether the name is or holds one of the words, or its plural."""
    own = {fold(word) for word in (name, *re.findall(r"\w+", name))}
    return any(fold(word) in own or f"{fold(word)}s" in own for word in words)
