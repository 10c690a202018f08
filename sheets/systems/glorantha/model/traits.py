"""Reads rated traits as people type them: `Melee 4 (sword)`, as dots, flat or in groups."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_serializer,
)

from sheets.core import limits
from sheets.core.items.notation import LONGEST_ITEM, split_brackets, split_outside_brackets
from sheets.core.model import Model, Stray, note_standard_name
from sheets.core.names import fold, quoted, unknown
from sheets.core.problems import Place
from sheets.core.tree import is_null
from sheets.core.values import Line, MapOf, Rating, read_name, read_rating, rules_in, split_list
from sheets.systems.glorantha.model.ratings import HIGHEST_RATING, Dots
from sheets.systems.glorantha.model.ruleset import Rules, group_named

T = TypeVar("T")

# The group of abilities that have none, as it is printed and may be typed.
OTHER = "Other"
# In a list with no commas, a higher number is not taken for a rating.
_USUAL_HIGHEST = 10
_TRAILING_NUMBER = re.compile(r"(.*[^\W\d])(\d{1,2})")

# The numbers of `Heal x2` and `sword 1d8` are not ratings.
_COUNT_OR_DICE = re.compile(r"(?:\s[x×] ?|×|\s\d{0,2}d)\d{1,4}$", re.IGNORECASE)
# After one of these a number is part of a name, as in `Lore of the 7 Mothers`.
_WITHIN_A_NAME = ("the", "of", "to", "for", "in", "at", "with", "and", "by", "from")


def _on_the_scale(rating: int, info: ValidationInfo) -> int:
    rules = rules_in(info)
    highest = rules.traits.highest if rules else HIGHEST_RATING
    if not 0 <= rating <= highest:
        raise ValueError(f"{rating:,} is out of range: give a number from 0 to {highest}")
    return rating


OnScale = Annotated[Rating, AfterValidator(_on_the_scale)]


def is_rating(text: str) -> bool:
    try:
        read_rating(text)
    except ValueError:
        return False
    return True


def split_note(text: str) -> tuple[str, str]:
    """`4 (sword)` is `4` and `sword`."""
    head, bracket, note = text.strip().partition("(")
    if bracket and head.strip() and note.endswith(")") and ")" not in note[:-1]:
        return head.strip(), note[:-1].strip()
    return text.strip(), ""


def split_entry(text: str) -> tuple[str, str | None]:
    """`Melee 4 (sword)` is `Melee` and `4 (sword)`. Without a rating, it is all name."""
    head, note = split_note(text)
    if note and is_rating(note):
        return head.rstrip(":= "), note
    if _COUNT_OR_DICE.search(head):
        return text.strip(), None
    cut = max(head.rfind(mark) for mark in " :=")
    name, rating = head[: max(cut, 0)].rstrip(":=-– "), head[cut + 1 :]
    if joined := _TRAILING_NUMBER.fullmatch(head[: limits.NAME_LENGTH + 3]):
        name, rating = joined[1], joined[2]
    if name and (is_rating(rating) or rating.replace(".", "").isdecimal()):
        return name, f"{rating} ({note})" if note else rating
    return text.strip(), None


def split_run(text: str, is_trait: Callable[[str], object] | None = None) -> list[str]:
    """Cuts a list that has no commas after each rating: `Melee 4 (sword) Dodge 2`."""
    if len(text) > limits.LIST_ITEMS * 10 or text.count(" ") < 2:
        return [text]
    words = [word.text for word in split_outside_brackets(text, r"\s+")]
    entries: list[list[str]] = [[]]
    for word in words:
        current = entries[-1]
        if not _ends_in_a_rating(current) or not (word[0].isalpha() or word in "/|&·-–"):
            current.append(word)
        elif word in ("and", *"/|&·-–"):
            entries.append([])
        elif word[0].isupper() == text.lstrip()[0].isupper() or (is_trait and is_trait(word)):
            entries.append([word])
        else:
            current.append(word)  # `Herd 9 cattle`
    cut = [" ".join(entry).rstrip(".") for entry in entries if entry]
    rated = sum(_ends_in_a_rating(entry) for entry in entries)
    return cut if rated > 1 else [text]


def holds_a_rating(name: str) -> bool:
    """Whether a name may be several entries run together, as `Melee 4 Dodge` may."""
    words = split_brackets(name)[0].split()
    return any(
        word.isdecimal() and before.lower() not in _WITHIN_A_NAME and after[0].isalpha()
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    )


def _ends_in_a_rating(words: list[str]) -> bool:
    """Whether the words are a name and a rating, perhaps with a note after it."""
    text = " ".join(words).rstrip(".")
    if not words or len(text) > LONGEST_ITEM:
        return False
    name, rating = split_entry(text)
    number = split_note(rating or "")[0]
    if not is_rating(number) or name.lower().split()[-1] in _WITHIN_A_NAME:
        return False
    return abs(read_rating(number)) <= _USUAL_HIGHEST and number.lower() != "x"


class Rated(Model):
    """A rating, perhaps with a note: `3`, `ooo`, `3 (sword)`."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "dots": "rating",
        "points": "rating",
        "note": "notes",
        "effect": "notes",
        "description": "notes",
    }

    rating: OnScale | None = None
    notes: Line = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        rating, notes = split_note(text)
        return {"rating": rating, "notes": notes}

    def short_form(self) -> str | int | None:
        if self.rating is None:
            return self.notes or None
        return f"{self.rating} ({self.notes})" if self.notes else self.rating

    @model_serializer(mode="wrap")
    def _shortest(self, handler: SerializerFunctionWrapHandler) -> Any:
        short = self.short_form()
        try:
            if type(self).model_validate({} if short is None else short) == self:
                return short
        except ValidationError:
            pass
        return handler(self)


class Described(Rated):
    """As `Rated`, or words alone: `sees in the dark`."""

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        fields = super().from_text(text)
        rating = fields["rating"]
        return fields if is_rating(rating) or not rating.strip("0123456789.,") else {"notes": text}


class Spell(Described):
    cost: Dots | None = Field(None, description="Quintessence, in place of the usual cost.")


class Trait(Rated):
    """An attribute or an ability. `group` is kept only for a character's own abilities."""

    group: Line = ""


def _with_entries_split(value: object) -> object:
    """Turns text entries into maps here, since the core's reader would not keep their notes."""
    if isinstance(value, str):
        value = split_list(value)
    if not isinstance(value, list):
        return value
    listed = [isinstance(entry, str) and entry and not is_null(entry) for entry in value]
    runs = iter(_cut_runs([entry for entry, is_text in zip(value, listed, strict=True) if is_text]))
    entries = []
    for entry, is_text in zip(value, listed, strict=True):
        entries += [dict(map(split_entry, next(runs)))] if is_text else [entry]
    return entries


def _cut_runs(texts: list[str]) -> list[list[str]]:
    """Each text cut into its entries; or none of them cut, if that would repeat a name."""
    runs = [split_run(text) for text in texts]
    names = [fold(split_entry(entry)[0]) for run in runs for entry in run]
    return runs if len(set(names)) == len(names) else [[text] for text in texts]


Unrated = Annotated[T, BeforeValidator(lambda value: {} if value is None else value)]
_LOOSE = WithJsonSchema({"type": ["object", "array", "string"]})
RatedMap = Annotated[MapOf[Unrated[T]], BeforeValidator(_with_entries_split), _LOOSE]


_Entry = tuple[Any, Any, str, Place | None]


def _entries(
    value: Any, table: Mapping[str, str], group: str = "", place: Place | None = None
) -> Iterator[_Entry]:
    """The name, value, group and place of each trait, however they are nested."""
    place = getattr(value, "place", place)
    if isinstance(value, dict):
        for key, item in value.items():
            here = getattr(key, "place", place)
            standard = group_named(str(key), table)
            if fold(str(key)) == fold(OTHER):
                yield from _entries(item, table, "", here)
            elif standard or isinstance(item, dict | list):
                yield from _entries(item, table, standard or str(key), here)
            else:
                yield key, item, group, here
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _entries(item, table, group, place)
    elif not is_null(value):
        for entry in (item for line in str(value).splitlines() for item in split_fully(line)):
            heading, colon, rest = entry.partition(":")
            if colon and (standard := group_named(heading, table)):
                group, entry = standard, rest
            if entry.strip():
                yield *split_entry(entry), group, place


def split_fully(line: str) -> list[str]:
    """Splits at both semicolons and commas, where `split_list` uses only one of them."""
    return [item for part in split_list(line) for item in split_list(part)]


def _with_runs_cut(entries: list[_Entry], rules: Rules, closed: bool) -> list[_Entry]:
    """Cuts entries such as `Melee 4 Dodge 2`, unless a trait would be repeated or misplaced."""
    cut: list[_Entry] = []
    for key, item, group, place in entries:
        run = split_run(str(key) if is_null(item) else f"{key} {item}", rules.trait)
        pairs = map(split_entry, run) if len(run) > 1 else [(key, item)]
        for name, rating in pairs:
            heading, colon, rest = str(name).partition(":")
            if len(run) > 1 and colon and (named := group_named(heading, rules.abilities)):
                group, name = named, rest.strip()
            cut.append((name, rating, group, place))
    if closed or len(cut) == len(entries):
        return cut
    names = [rules.trait(str(key)) or fold(str(key)) for key, *_ in cut]
    misplaced = any(
        name in rules.attributes or group_named(name, rules.abilities) for name in names
    )
    return entries if misplaced or len(set(names)) < len(names) else cut


def _with_specialities(entries: list[_Entry], rules: Rules, closed: bool) -> list[_Entry]:
    """Reads `Melee (sword) 4` as `Melee 4 (sword)`, if no other entry is of that trait."""
    split = [split_note(str(key)) for key, *_ in entries]
    times = Counter(rules.trait(name) for name, _ in split)
    result: list[_Entry] = []
    for (name, speciality), (key, item, group, place) in zip(split, entries, strict=True):
        trait = rules.trait(name)
        if speciality and trait and times[trait] == 1 and not is_null(item):
            rating, note = split_note(str(item))
            if not rules.trait(str(key)) and (trait in rules.attributes) == closed:
                key, item = name, f"{rating} ({', '.join(filter(None, (speciality, note)))})"
        result.append((key, item, group, place))
    return result


def _read_traits(value: object, info: ValidationInfo) -> dict[str, Any]:
    """Reads traits into one flat map. A faulty entry becomes a `Stray`, which keeps its line."""
    rules: Rules | None = rules_in(info)
    closed = info.field_name == "attributes"
    table = {} if rules is None else rules.attributes if closed else rules.abilities
    traits: dict[str, Any] = {}
    seen: dict[str, str] = {}
    entries = list(islice(_entries(value, table), limits.LIST_ITEMS + 1))
    if rules:
        entries = _with_specialities(_with_runs_cut(entries, rules, closed), rules, closed)
    for count, (key, item, group, place) in enumerate(entries):
        if count >= limits.LIST_ITEMS:
            raise ValueError(f"over the limit of {limits.LIST_ITEMS} names: cut some")
        try:
            name = read_name(key)
            if group_named(name, table) or fold(name) == fold(OTHER):
                raise ValueError(f"{quoted(name)} is a group: list its traits after a colon")
            if name.isdecimal():
                raise ValueError(f"the rating {name} has no name: write it as in `Wits {name}`")
            standard = _standard_name(name, rules, closed) if rules else None
            if fold(standard or name) in seen:
                first = seen[fold(standard or name)]
                raise ValueError(f"{quoted(name)} repeats {quoted(first)}: keep one of them")
            seen[fold(standard or name)] = name
            note_standard_name(name, standard or name)
            fields = {} if is_null(item) else Trait.from_text(str(item))
            fields["group"] = "" if standard else group
            trait = Trait.model_validate(fields, context=info.context)
        except ValueError as error:
            traits[f"stray {count}"] = Stray(str(key), _reason(error), place)
        else:
            if not standard or trait != Trait():
                traits[standard.lower() if standard else name] = trait
    return traits


def _standard_name(name: str, rules: Rules, closed: bool) -> str | None:
    attribute, ability = rules.attribute(name), rules.ability(name)
    if closed and not attribute:
        if ability:
            raise ValueError(f"{ability} is an ability: move it to `abilities`")
        raise ValueError(unknown("attribute", name, map(str.lower, rules.attributes)))
    if not closed and attribute and not ability:
        raise ValueError(f"{attribute} is an attribute: move it to `attributes`")
    return attribute if closed else ability


def _reason(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return error.errors()[0]["msg"].removeprefix("Value error, ")
    return str(error)


def typed_traits(traits: Mapping[str, Trait]) -> dict[str, Any]:
    """Writes traits back as plain data, grouping only own abilities that were given a group."""
    typed: dict[str, Any] = {n: t.short_form() for n, t in traits.items() if not t.group}
    for name, trait in traits.items():
        if trait.group:
            # A group may share its name with an ability, as Languages does.
            taken = trait.group in typed and not isinstance(typed[trait.group], dict)
            typed.setdefault(trait.group + " " * taken, {})[name] = trait.short_form()
    return typed


Traits = Annotated[dict[str, Trait], BeforeValidator(_read_traits), _LOOSE]
