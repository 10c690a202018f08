"""Works out which tables are meant by the text that a form or an organiser gives."""

import re
from collections import defaultdict
from collections.abc import Sequence

from sheets.core import limits
from sheets.core.contacts import without_contacts
from sheets.core.names import fold, nearest, quoted, unknown
from sheets.event.model import DateOrder
from sheets.event.signups.slots import SlotMatcher
from sheets.event.table_names import TableName, label_for

_PARTS = re.compile(r"[:,;|()\[\]·–—\n]| - |\. | or ", re.IGNORECASE)
_TABLE_WORD = re.compile(r"\btable\W*\w+", re.IGNORECASE)
_TABLE_NUMBER = re.compile(r"\btable\W*\d+[^\W\d_]?\b", re.IGNORECASE)
# How forms join ticked boxes, and how people join what they type.
_LIST = re.compile(r"[,;|/\n]| (?:and|&|\+) |(?<=\d)[&+]", re.IGNORECASE)
_SPACED_NUMBERS = re.compile(r"(?:(?:table *)?\d+ +)+(?:table *)?\d+", re.IGNORECASE)
_UNDECIDED = re.compile(
    r"(?:^|\btable\W*)\d+[ ,(]*(?:[-–—]|to|or|then) *\d+ *(?:$|[,;()]|or\b)", re.IGNORECASE
)
_TIME_OR_DATE = (
    r"\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]m)?|\d\d?/\d\d?/\d\d(?:\d\d)?|\d{4}/\d\d/\d\d"
    r"|\d{4}-\d\d-\d\dT[\d:]+|0\d/\d\d"
)
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NEARLY = 0.85
# How some programs export a whole number.
EXPORTED_NUMBER = re.compile(r"[0-9]{1,4}\.0|[0-9](?:\.[0-9]{1,15})?E\+0[0-3]")
_REFUSAL = re.compile(
    r"\b(?:not|was|never|except|avoid|(?:any\w*|all)(?: \w+)? but|(?:other|rather) than|instead of"
    r"|apart from|cannot|\w+n['’]t)\b|\bno(?= table)",
    re.IGNORECASE,
)
_DOUBT = re.compile(r"\b(?:maybe|perhaps|possibly|unless|not sure)\b", re.IGNORECASE)


class SeveralTablesError(ValueError):
    """The text fits more than one table, and gives no slot that tells them apart."""


class TableFinder:
    """Looks up an event's tables by number, name, title and slot."""

    def __init__(self, tables: Sequence[TableName], dates: DateOrder | None = None) -> None:
        self.tables = tables
        self.slots = SlotMatcher([table.slot for table in tables], dates)
        self.by_label: defaultdict[str, list[TableName]] = defaultdict(list)
        self.by_title: defaultdict[str, list[TableName]] = defaultdict(list)
        for table in tables:
            spellings = (table.label, table.slot + table.label, table.with_slot, table.stem)
            for spelling in {_key(spelling) for spelling in spellings}:
                self.by_label[spelling].append(table)
            if table.title:
                self.by_title[fold(table.title)].append(table)
        for titled in list(self.by_title.values()):
            if bare := re.fullmatch(r"(?:the|an?) (.+)", titled[0].title, re.IGNORECASE):
                self.by_title.setdefault(fold(bare[1]), titled)
        phrases = {text for table in tables for text in (table.label, table.title, table.slot)}
        worded = (re.findall(r"\w+", text) for text in sorted(phrases, key=lambda p: (-len(p), p)))
        patterns = [r"\W*".join(words) for words in worded if len(words) > 1]
        self._phrase = re.compile(rf"\b(?:{'|'.join([*patterns, _TIME_OR_DATE])})\b", re.IGNORECASE)
        self._slots = {fold(table.slot) for table in tables if table.slot}
        self._found: dict[tuple[str, tuple[str, ...]], TableName] = {}
        self._mentioned: dict[str, list[TableName]] = {}

    def find_all(self, typed: str, *slots: str) -> list[TableName]:
        """Finds each table of a list, such as `2, 3`. Raises ValueError unless all are clear."""
        return list(dict.fromkeys(self.find(choice, *slots) for choice in self.choices(typed)))

    def find(self, typed: str, *slots: str) -> TableName:
        """Finds a table by number, name or title, or by a form's `Table 3: The Ford (Saturday)`.

        `slots` are whatever else says when it is played. Raises ValueError, in users' words,
        unless exactly one table is meant.
        """
        if (typed, slots) not in self._found:
            self._found[typed, slots] = self._find(typed[: limits.TABLE_CELL], slots)
        return self._found[typed, slots]

    def mentioned(self, typed: str) -> list[TableName]:
        """Returns every table that the text could mean, without checking the rest of it."""
        if typed not in self._mentioned:
            choices = self.choices(typed) if len(typed) <= limits.TABLE_CELL else []
            self._mentioned[typed] = [t for one in choices for t in self._candidates(one)]
        return self._mentioned[typed]

    def ends_with_a_table(self, typed: str) -> bool:
        """Says whether the last part of the text names a table or a slot, and not a person."""
        parts = self._cut(typed, _PARTS)
        return not parts or bool(self._candidates(parts[-1]) or self.slots.meant(parts[-1]))

    def without_names(self, typed: str) -> str:
        """Blots out the event's own titles, slots and table names, keeping the text's length."""
        return "x" * len(typed) if self._is_whole(typed) else self._masked(typed)

    def _find(self, typed: str, slots: Sequence[str]) -> TableName:
        shown = without_contacts(typed, person=True)
        if _UNDECIDED.search(typed) and not self._labelled(typed):
            raise ValueError(f"{quoted(shown)} is a range or a choice: list each table to book")
        if not (found := self._candidates(typed)):
            raise ValueError(self._unknown(shown))
        parts = self._cut(typed, _PARTS)
        if self._is_hedged(typed, parts):
            raise ValueError(f"{quoted(shown)} is no plain booking: give only the table to book")
        for slot in filter(None, (*slots, self._slot_in(typed, parts))):
            found = self._in_slot(found, slot)
        if len(found) > 1:
            found = _titled(found, typed) or found
        if len(found) > 1:
            either = " or ".join(table.with_slot for table in found[:4])
            raise SeveralTablesError(
                f"{quoted(shown)} could be {either}: give the table with its slot"
            )
        self._require_only(found[0], parts, shown)
        return found[0]

    def _candidates(self, typed: str) -> list[TableName]:
        parts = [typed, *self._cut(typed, _PARTS)]
        # A bare number further along is more often a time or a level than a table.
        labels = [*parts[:2], *(part for part in parts[2:] if not part.isdecimal())]
        found = next(filter(None, map(self._labelled, labels + _TABLE_WORD.findall(typed))), None)
        if not found and not re.search(r"\btable\W*\d", typed, re.IGNORECASE):
            found = next(filter(None, (self.by_title.get(fold(part)) for part in parts)), None)
        return found or []

    def _is_hedged(self, typed: str, parts: list[str]) -> bool:
        """Says whether the words before the table refuse it, or any words leave it in doubt."""
        if self._is_whole(typed):
            return False
        first = next((part for part in parts if self._candidates(part)), typed)
        word = None if self._is_whole(first) else _TABLE_WORD.search(first)
        masked = self._masked(typed)
        before = masked[: typed.find(first) + (word.start() if word else 0)]
        return bool(_REFUSAL.search(before + "table") or _DOUBT.search(masked))

    def _slot_in(self, typed: str, parts: list[str]) -> str:
        """Returns the parts of a table's description that say when it is played."""
        if self._is_whole(typed):
            return ""
        rest = (
            _TABLE_NUMBER.sub("", part)
            for part in parts
            if not (part.isdecimal() or fold(part) in self.by_title)
        )
        return ", ".join(filter(None, map(self.slots.slot_words, rest)))

    def _is_whole(self, typed: str) -> bool:
        return bool(self._labelled(typed)) or fold(typed) in self.by_title

    def passed_over(self, typed: str, found: Sequence[TableName]) -> str:
        """Returns a warning if an item in a list of titles led to none of the tables `found`."""
        if self._is_whole(typed) or _TABLE_NUMBER.search(typed):
            return ""
        items = self._cut(typed, _LIST, keep_brackets=True)
        if next(filter(None, map(self._way, items)), None) != "title":
            return ""
        strays = [
            item
            for item in items
            if self._way(item) != "title"
            and not self.slots.is_only_a_slot(item)
            and set(found).isdisjoint(self._labelled(item))
        ]
        if not strays:
            return ""
        shown = quoted(without_contacts(", ".join(strays), person=True))
        return f"{shown} is no table's title: correct it, or give only tables' numbers"

    def _require_only(self, table: TableName, parts: list[str], shown: str) -> None:
        """Raises if some part of the text is about another table."""
        for part in parts:
            if part.isdecimal() or fold(part) in (fold(table.title), fold(table.slot)):
                continue
            for label in (part, *_TABLE_NUMBER.findall(part)):
                if (named := self._labelled(label)) and table not in named:
                    raise ValueError(
                        f"{quoted(shown)} names both {table.unique} and {named[0].unique}: "
                        "keep one, or list them with a comma between"
                    )
            if self._labelled(part):
                continue
            title = fold(part) if fold(part) in self.by_title else None
            title = title or nearest(part, self.by_title, _NEARLY)
            if title and table not in (titled := self.by_title[title]):
                raise ValueError(
                    f"{quoted(shown)} names {table.unique}, but {quoted(titled[0].title)} is "
                    f"played at {titled[0].unique}: correct it, or give only tables' numbers"
                )

    def choices(self, typed: str) -> list[str]:
        """Splits a list before each item that names a table in the same way as the first."""
        if len(typed) > limits.TABLE_CELL:
            raise ValueError(
                f"over {limits.TABLE_CELL:,} characters long: give only tables' numbers"
            )
        if self._is_whole(typed):
            return [typed]
        typed = re.sub(r"^tables\b", "Table", typed, flags=re.IGNORECASE)
        if _SPACED_NUMBERS.fullmatch(typed):
            return re.findall(r"\d+", typed)
        choices: list[list[str]] = [[]]
        first, in_figures = None, False
        for item in self._cut(typed, _LIST, keep_brackets=True):
            # The 2 of `levels 1, 2` is no table.
            way = None if in_figures and item.isdecimal() else self._way(item)
            if way and way == first:
                choices.append([])
            choices[-1].append(item)
            first = first or way
            in_figures = self._masked(item)[-1].isdecimal() and not (way and self._is_label(item))
        return [", ".join(items) for items in choices] if len(choices) > 1 else [typed]

    def _way(self, item: str) -> str | None:
        """Says whether an item starts with a label, title or slot. None means it only describes."""
        parts = self._cut(item, _PARTS) or [item]
        if self._is_label(parts[0]) or _TABLE_NUMBER.search(item):
            return "label"
        if any(fold(part) in self.by_title for part in parts):
            return "title"
        if fold(parts[0]) in self._slots:
            return "label" if any(map(self._labelled, parts[1:])) else "slot"
        return None

    def _is_label(self, text: str) -> bool:
        return bool(text.isdecimal() or _TABLE_NUMBER.fullmatch(text) or self._labelled(text))

    def _labelled(self, text: str) -> list[TableName]:
        found = self.by_label.get(_key(label_for(text)), [])
        if not found and EXPORTED_NUMBER.fullmatch(text) and float(text).is_integer():
            return self._labelled(str(int(float(text))))
        return found

    def _masked(self, text: str) -> str:
        return self._phrase.sub(_blotted, text)

    def _cut(self, text: str, at: re.Pattern[str], keep_brackets: bool = False) -> list[str]:
        """Splits the text, but never inside a title, a slot, a table's name or a time."""
        masked = self._masked(text)
        # The last digit of `Table 2` must still show, for `Table 2&3`.
        masked = "".join(c if c.isdecimal() else m for c, m in zip(text, masked, strict=True))
        masked = _BRACKETED.sub(_blotted, masked) if keep_brackets else masked
        ends = [0, *(end for found in at.finditer(masked) for end in found.span()), len(text)]
        pieces = (text[a:b].strip() for a, b in zip(ends[::2], ends[1::2], strict=True))
        return [piece for piece in pieces if piece]

    def _in_slot(self, tables: list[TableName], slot: str) -> list[TableName]:
        """Keeps the tables whose slots fit the text best. Raises if it rules them all out."""
        fits = [self.slots.fit(table.slot, slot) for table in tables]
        if max(fits) < 0:
            raise ValueError(
                f"{tables[0].label} is played in {quoted(tables[0].slot)}, not "
                f"{quoted(without_contacts(slot))}: correct the table or the slot"
            )
        return [table for table, fit in zip(tables, fits, strict=True) if fit == max(fits)]

    def _unknown(self, shown: str) -> str:
        labels = list(dict.fromkeys(table.label for table in self.tables))
        if re.search(r"\d", shown):  # Table 12 is no likely slip for Table 21
            listed = ", ".join(labels if len(labels) < 7 else [*labels[:3], "…", labels[-1]])
            return f"unknown table {quoted(shown)}: use one of {listed}"
        return unknown("table", shown, [*labels, *(t.title for t in self.tables if t.title)])


def _key(label: str) -> str:
    """Folds a label for comparison, but keeps `Table 2, 3` apart from `Table 23`."""
    return fold(re.sub(r"(?<=\d)\W+(?=\d)", "+", label))


def _blotted(found: re.Match[str]) -> str:
    return "x" * len(found[0])


def _titled(tables: Sequence[TableName], typed: str) -> list[TableName]:
    """Returns the tables with the longest title that is in the text."""
    named = [t for t in tables if t.title and fold(t.title) in fold(typed)]
    longest = max((len(fold(table.title)) for table in named), default=0)
    return [table for table in named if len(fold(table.title)) == longest]
