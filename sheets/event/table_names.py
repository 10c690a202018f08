"""What a table is called, and finding it from what a form or an organiser calls it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.core.names import fold, quoted, unknown
from sheets.event.contacts import cleaned

_NUMBERED = re.compile(r"[^\W\d_]?\d{1,4}[^\W\d_]?|[^\W\d_]")
_PREFIX = re.compile(r"table\b\W*|#", re.IGNORECASE)
_PARTS = re.compile(r"[:,;|()\[\]·–—]| - |\. ")


@dataclass(frozen=True)
class TableName:
    """`shared` says that another slot has a table of this label. `stem` names its files."""

    label: str
    slot: str = ""
    title: str = ""
    shared: bool = False
    stem: str = ""

    @property
    def unique(self) -> str:
        return f"{self.slot} {self.label}".strip() if self.shared else self.label

    @property
    def with_slot(self) -> str:
        return f"{self.label} ({self.slot})" if self.slot else self.label


def label_for(typed: str) -> str:
    """`3` and `table 3` are `Table 3`; `Blue room` stays as it is."""
    prefix = _PREFIX.match(typed)
    bare = typed[prefix.end() :] if prefix else typed
    bare = bare.lstrip("0") if bare.isdecimal() and bare.strip("0") else bare
    return f"Table {bare}" if _NUMBERED.fullmatch(bare) else typed


class TableFinder:
    def __init__(self, tables: Sequence[TableName]) -> None:
        self.tables = tables
        self.by_label: defaultdict[str, list[TableName]] = defaultdict(list)
        self.by_title: defaultdict[str, list[TableName]] = defaultdict(list)
        for table in tables:
            spellings = (table.label, table.slot + table.label, table.with_slot, table.stem)
            for spelling in {fold(spelling) for spelling in spellings}:
                self.by_label[spelling].append(table)
            if table.title:
                self.by_title[fold(table.title)].append(table)

    def find(self, typed: str, slot: str = "") -> TableName:
        """By number, name or title, or by a form's `Table 3: The Ford (Saturday)`.

        Raises ValueError, in users' words, unless exactly one table is meant.
        """
        typed = typed[:1000]
        parts = [part.strip() for part in (typed, *_PARTS.split(typed)) if part.strip()]
        # A bare number further along is more often a time or a level than a table.
        labels = [*parts[:2], *(part for part in parts[2:] if not part.isdecimal())]
        if len(parts) > 2 and re.match(r"\d+[:.]\d\d", typed):
            del labels[1]
        labels += re.findall(r"\btable\W*\w+", typed, re.IGNORECASE)
        found = next(filter(None, (self.by_label.get(fold(label_for(x))) for x in labels)), None)
        if not found and not re.search(r"\btable\W*\d", typed, re.IGNORECASE):
            found = next(filter(None, (self.by_title.get(fold(part)) for part in parts)), None)
        shown = cleaned(typed, person=True)
        if not found:
            raise ValueError(self._unknown(shown))
        if slot and any(table.slot for table in found):
            found = self._in_slot(found, slot)
        if len(found) > 1:
            found = _mentioned(found, typed, "slot") or _mentioned(found, typed, "title") or found
        if len(found) > 1:
            either = " or ".join(table.with_slot for table in found[:4])
            raise ValueError(f"{quoted(shown)} could be {either}: give the table with its slot")
        return found[0]

    def _in_slot(self, tables: list[TableName], slot: str) -> list[TableName]:
        named = _mentioned(self.tables, slot, "slot")
        found = [table for table in tables if table in named]
        # A form may word its slots in its own way, which matters only if they must decide.
        if named and not found:
            raise ValueError(
                f"{tables[0].label} is played in {quoted(tables[0].slot)}, not "
                f"{quoted(named[0].slot)}: correct the table or the slot"
            )
        return found or tables

    def _unknown(self, shown: str) -> str:
        labels = list(dict.fromkeys(table.label for table in self.tables))
        if re.search(r"\d", shown):  # Table 12 is no likely slip for Table 21
            listed = ", ".join(labels if len(labels) < 7 else [*labels[:3], "…", labels[-1]])
            return f"unknown table {quoted(shown)}: use one of {listed}"
        return unknown("table", shown, [*labels, *(t.title for t in self.tables if t.title)])


def _mentioned(tables: Sequence[TableName], typed: str, part: str) -> list[TableName]:
    """Those whose slot or title the text holds; of `Slot 1` and `Slot 12`, the longer."""
    text, lengths = fold(typed), {}
    for table in tables:
        wanted = fold(getattr(table, part))
        if wanted and wanted in text and (wanted == text or not wanted.isdecimal()):
            lengths[table] = len(wanted)
    longest = max(lengths.values(), default=0)
    return [table for table, length in lengths.items() if length == longest]
