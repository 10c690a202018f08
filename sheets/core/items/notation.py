"""Reads the one notation for items: `2 daggers +1 (silver, stowed)`, `bite (2d6 + poison)`.

The text is first cut into a name and parts: what is in brackets, or after the name, between
commas. A part that is wholly a plus, dice, a count or a state is taken as that. Any other part is
a remark, and so is one that the item has no use for. `checks.py` warns of those.

The patterns are text, which `re` compiles on first use, so that start-up does not pay for them.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from sheets.core import limits
from sheets.core.items.carrying import is_not_carried
from sheets.core.items.counts import singular, split_leading_number, take_marked_count
from sheets.core.items.states import ACTIVE, State, read_state

Kind = Literal["plus", "dice", "count", "state", "number"]

LONGEST_ITEM = 2 * limits.NAME_LENGTH

_SIGNED = r"[+−–-] ?\d{1,4}"
_DICE = r"\d{0,2}d\d{1,3}(?: ?[+−–-] ?\d{1,2}(?!d?\d))?|\d{1,2} ?(?:[−–-]|to) ?\d{1,3}"
_DAMAGE = rf"(?:(?:damage|dmg):? )?({_DICE})(?: damage| dmg)?(?: each)?"
_COUNT = r"(?:[x×*]|(?:qty|quantity|count)[.:]?) ?(\d{1,4})|(\d{1,4}) ?(?:[x×]|of them)"
_AGAINST = r"(?:vs|v|versus|against)\b"
_CONDITION = rf"(?:{_AGAINST}|(?:when|while|if|unless|only)\b)"
# What follows a name and is not another item: `+3 vs trolls`, `+1 damage`.
_RIDER = rf"[+−–-]\d{{1,2}} (?:{_CONDITION}|(?:to|damage|dmg)\b)|[x×]\d (?:damage )?{_AGAINST}"
_SEPARATOR = "|".join(
    (
        r"(?:;|,(?!\d{3}\b)) ?| [—–-] (?!\d)",
        # `+1/+3 vs trolls`, `1d4/1d8`, `+1 and +3 vs trolls`
        rf" ?/ ?(?=[+−–-]\d)|(?<=\d)(?: ?/ ?(?=\d?d\d|\d[–-]\d)|(?: and| &)? (?={_RIDER}))",
        # `2d6 + poison`, `1d6 plus 1d4 acid`, `1d8 or by weapon`
        r"(?<=\d)(?: ?[+&] ?| plus | and )(?=[^\W\d]{2}|\d?d\d)",
        r"(?:(?<=d\d)|(?<=d\d\d)) (?:with|or) ",
    )
)
_PLUS_IN_NAME = r"(?<!\d)\+ ?\d{1,4}(?!\S)|(?<!\S)[−–-]\d{1,4}(?!\S)"


class Remark(NamedTuple):
    """One part of an item's text, with the separator that was typed before it."""

    text: str
    separator: str = ""
    # Which bracket it stood in, from 1; 0 for what stood outside them.
    bracket: int = 0


@dataclass(frozen=True)
class Uses:
    """What one sort of item has a use for. With no use for it, a figure stays in the name."""

    plus: range = range(0)
    count: range = range(0)
    # Says whether these dice can be used.
    dice: Callable[[str], bool] | None = None
    states: Collection[State] = ()
    # Whether a bare number may be a rating. Then `2 sling` and `sling - 2` are left as the name.
    rated: bool = False


EVERYTHING = Uses(range(-99, 100), range(1, 1000), lambda dice: True, ACTIVE)


@dataclass(frozen=True)
class ItemText:
    """What an item's text says. None is for what it does not say."""

    name: str
    count: int | None = None
    plus: int | None = None
    dice: str | None = None
    state: State | None = None
    remarks: tuple[Remark, ...] = ()

    @property
    def notes(self) -> str:
        return joined(self.remarks)


def joined(remarks: Iterable[Remark]) -> str:
    """The remarks as one note, with the separators that were typed."""
    pieces = [piece for remark in remarks for piece in (remark.separator or ", ", remark.text)]
    return "".join(pieces[1:])


def split_brackets(text: str) -> tuple[str, list[str]]:
    """The text outside its round and square brackets, and what each of them holds."""
    outside, inside, depth, start = [], [], 0, 0
    for index, character in enumerate(text):
        if character in "([":
            if not depth:
                outside.append(text[start:index])
                start = index
            depth += 1
        elif character in ")]" and depth:
            depth -= 1
            if not depth:
                inside.append(text[start + 1 : index].strip())
                start = index + 1
    return " ".join(" ".join([*outside, text[start:]]).split()).replace(" ,", ","), inside


def split_outside_brackets(text: str, separator: str) -> list[Remark]:
    """Cuts text wherever the pattern `separator` matches outside brackets."""
    parts, start, before, depth, counted = [], 0, "", 0, 0
    for found in re.finditer(separator, text, re.IGNORECASE):
        passed, counted = text[counted : found.start()], found.start()
        depth += sum(map(passed.count, "([")) - sum(map(passed.count, ")]"))
        if depth <= 0:
            parts.append(Remark(text[start : found.start()].strip(), before))
            start, before = found.end(), found[0]
    return [part for part in (*parts, Remark(text[start:].strip(), before)) if part.text]


def split_parts(text: str) -> list[Remark]:
    """Cuts what a bracket holds at commas and the like: `+1/+3 vs trolls`, `2d6 + poison`."""
    if _is_plain(text):
        return [Remark(text.strip())] if text.strip() else []
    return split_outside_brackets(text, _SEPARATOR)


def _is_plain(text: str) -> bool:
    """Whether text such as `chain mail +1` clearly has one part. It saves compiling a pattern."""
    before, _, last = text.rpartition(" ")
    has_a_mark = set(text) & set(",;/&—–") or " - " in text or "+" in last[1:]
    return not has_a_mark and not _has_digits(before)


def _whole(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE)


def _has(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.IGNORECASE)


def _has_digits(text: str) -> bool:
    return any(map(str.isdecimal, text))


def _signed(text: str) -> int:
    return int(text.replace(" ", "").replace("−", "-").replace("–", "-"))


def meaning_of(text: str) -> tuple[Kind, Any] | None:
    """What the whole of one part says."""
    if not _has_digits(text):
        return ("state", state) if (state := read_state(text)) else None
    if _whole(_SIGNED, text):
        return "plus", _signed(text)
    if worded := _whole(r"(?:(minus)|plus|bonus:?) \+?(\d{1,2})", text):
        return "plus", int(worded[2]) * (-1 if worded[1] else 1)
    if dice := _whole(_DAMAGE, text):
        return "dice", dice[1]
    if count := _whole(_COUNT, text):
        return "count", int(count[1] or count[2])
    return None


def _is_usable(kind: Kind, value: Any, uses: Uses) -> bool:
    if kind == "dice":
        return bool(uses.dice and uses.dice(value))
    return value in (uses.states if kind == "state" else getattr(uses, kind))


def continues_an_item(text: str) -> bool:
    """Whether this belongs to the item before it in a list, as `+3 vs trolls` or `stowed` do."""
    return bool(read_state(text) or (_has_digits(text) and _has(rf"^(?:{_RIDER})", text)))


def with_continuations(items: Iterable[Any], states_only: bool = False) -> list[Any]:
    """Joins `+3 vs trolls` or `stowed` to the item from which a list's comma has cut it."""
    continues = read_state if states_only else continues_an_item
    result: list[Any] = []
    for item in items:
        follows_text = result and isinstance(result[-1], str) and isinstance(item, str)
        if follows_text and len(item) <= LONGEST_ITEM and (continues(item) or is_not_carried(item)):
            result[-1] += f", {item}"
        else:
            result.append(item)
    return result


def is_conditional(text: str) -> bool:
    """Whether a remark holds only sometimes, as `+3 vs trolls` does."""
    return bool(_has(rf"\b{_CONDITION}", text))


def _cut_name(text: str) -> tuple[str, list[Remark]]:
    """The name, and the parts after it. The comma of `Biter, the Foe Hammer` is in the name."""
    if _is_plain(text.lstrip("0123456789")):
        return text, []
    parts = split_outside_brackets(text, rf"{_SEPARATOR}|(?<![\s,]) (?={_RIDER})")
    for index, part in enumerate(parts[1:], 1):
        after_a_figure = _has(r"(?:[+−–-]|\dd| d| x)\d+$", parts[index - 1].text)
        if after_a_figure or meaning_of(part.text) or continues_an_item(part.text):
            return joined(parts[:index]), [part._replace(separator=""), *parts[index + 1 :]]
    return text, []


def _take_figures(name: str, uses: Uses) -> tuple[str, list[str]]:
    """The name without its dice, count and plus, and each of those as a part."""
    figures = []
    if not _has_digits(name):
        return name, []
    found = _has(rf"(?<=[^\s+]):? {_DAMAGE}(?!\S)", name) if uses.dice else None
    if found and not (uses.rated and "d" not in found[1].lower()):  # `sword 3 -1` has no range
        name = name[: found.start()] + name[found.end() :]
        figures.append(found[1])
    if uses.count:
        rest, number = take_marked_count(name)
        if not number and not uses.rated:
            rest, number = split_leading_number(name)
        # A longer number is part of a name, as in `1000 Cuts`.
        if number and rest and (uses.rated or len(number) < 4):
            name = rest
            figures.append(f"x{number}")
    pattern = _PLUS_IN_NAME if uses.rated else rf"{_PLUS_IN_NAME}|(?<!\d)[−–-] ?\d\d?$"
    while uses.plus and (found := _has(pattern, name)):
        name = " ".join(f"{name[: found.start()]} {name[found.end() :]}".split())
        figures.append(found[0])
    return name.strip(" ,"), figures


def _bracket_parts(text: str, bracket: int) -> Iterator[Remark]:
    for part in split_parts(text):
        # With no comma, `+1 stowed` and `cursed -1` are still two parts each.
        if " " in part.text and _has_digits(part.text) and not meaning_of(part.text):
            rest, figures = _take_figures(part.text, replace(EVERYTHING, rated=True))
            is_magic = rest.lower() in ("magic", "magical", "enchanted", "cursed")
            if figures and (not rest or is_magic or meaning_of(rest)):
                yield from (Remark(piece, "", bracket) for piece in (*figures, rest) if piece)
                continue
        yield part._replace(bracket=bracket)


def read_item(text: str, uses: Uses = EVERYTHING) -> ItemText:
    """Reads an item's text. Nothing is dropped: what `uses` has no place for is a remark."""
    text = " ".join(text.split())
    if len(text) > LONGEST_ITEM:
        return ItemText(text)
    outside, brackets = split_brackets(text)
    if not outside:
        return ItemText(text)
    name, after = _cut_name(outside)
    name, figures = _take_figures(name, uses)
    parts = [Remark(figure) for figure in figures]
    for number, held in enumerate(brackets, 1):
        parts += _bracket_parts(held, number)
    parts += after
    taken: dict[str, Any] = {}
    remarks = []
    for index, part in enumerate(parts):
        kind, value = meaning_of(part.text) or ("number", None)
        if _counts_a_plural(part, name, uses):
            kind, value = "count", int(part.text)
        # With nothing else typed, a figure out of range is passed on, for the field to refuse.
        alone = index < len(figures) == len(parts) and kind in ("plus", "count")
        usable = alone or (value is not None and _is_usable(kind, value, uses))
        if usable and kind not in taken and not _beside_a_condition(parts, index, kind):
            taken[kind] = value
        elif not (kind in ("dice", "state") and taken.get(kind) == value):
            remarks.append(part)
    return ItemText(name, remarks=tuple(remarks), **taken)


def _counts_a_plural(part: Remark, name: str, uses: Uses) -> bool:
    """Whether this is the 3 of `daggers (3)`. After `dagger`, it could be anything."""
    # Only for arms, which take a plus: after a spell's name, a bare number is its level.
    is_number = part.text.isdecimal() and len(part.text) < 4
    return is_number and bool(uses.plus) and not uses.rated and singular(name) != name


def take_outer_count(text: str) -> tuple[str, int | None]:
    """The text without its count, and that count; or the text as it is, if it has none."""
    item = read_item(text, Uses(count=EVERYTHING.count))
    if item.count is None:
        return text, None
    return f"{item.name} ({item.notes})" if item.remarks else item.name, item.count


def _beside_a_condition(parts: list[Remark], index: int, kind: Kind) -> bool:
    """Whether a figure may hold only sometimes, as in `(+3, vs trolls)` or `(vs trolls, +3)`."""
    bracket = parts[index].bracket
    if not bracket or kind not in ("plus", "dice"):
        return False
    beside = (part for part in parts[max(index - 1, 0) : index + 2] if part.bracket == bracket)
    return any(_has(rf"^{_CONDITION}", part.text) for part in beside)
