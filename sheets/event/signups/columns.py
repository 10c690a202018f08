"""Establishes what each column of a sign-up sheet holds, from its header and its cells together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from sheets.core.contacts import without_contacts
from sheets.core.names import fold, nearest, quoted
from sheets.core.problems import Problem
from sheets.event.model import SignUpColumns, SignUpEntry
from sheets.event.signups.headers import is_private, may_name_the_player, names_the_player, words_of
from sheets.event.signups.questions import Answer, QuestionError
from sheets.event.signups.statuses import is_nothing, meaning_of, yes_or_no
from sheets.event.signups.table_columns import (
    TableQuestion,
    claim_besides_slot,
    find_slot_columns,
    find_table_questions,
    likely_table_columns,
    names_tables,
    question_for,
    says_when,
)
from sheets.event.signups.table_finder import TableFinder
from sheets.event.signups.tabs import NAME_CLAIMS, Column, Tab
from sheets.event.signups.unused_columns import stray_classes, stray_dates, stray_statuses


@dataclass
class Columns:
    """Holds the established columns by role. No cell of any other column is ever shown."""

    by_role: dict[str, list[Column]] = field(default_factory=dict)
    tables: list[TableQuestion] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def of(self, role: str) -> list[Column]:
        return self.by_role.get(role, [])

    def roles_of(self, column: Column) -> list[str]:
        return [role for role, columns in self.by_role.items() if column in columns]


class ColumnFinder:
    """Fills `found` one role at a time. Two candidates, or none, raise a QuestionError."""

    def __init__(self, tab: Tab, entry: SignUpEntry, finder: TableFinder) -> None:
        self.tab, self.entry, self.finder = tab, entry, finder
        self.found = Columns()

    def establish(self, needs_table: bool) -> Columns:
        found, roles = self.found, self.found.by_role
        for role in SignUpColumns.field_keys():
            if names := getattr(self.entry.columns, role):
                roles[role] = [c for name in names if (c := self._stated(role, name))]
        found.tables = [question_for(column, self.finder) for column in found.of("table")]
        if not roles.get("player"):
            roles["player"] = self._player()
        if "table" not in roles:
            found.tables = find_table_questions(self.tab, self._free(), self.finder)
            roles["table"] = [column for one in found.tables for column in one.columns]
            if not found.tables and (needs_table or self._claiming("table")):
                raise self._lacking(
                    "table", likely_table_columns(self._free(), self.finder), needs_table
                )
        if "slot" not in roles:
            roles["slot"] = find_slot_columns(self.tab, self._free(), found.tables, self.finder)
        for role in ("character", "seat"):
            roles[role] = self._for_each_booking(role)
        if "status" not in roles:
            roles["status"] = self._statuses()
        if "role" not in roles:
            roles["role"] = self._roles()
        if "timestamp" not in roles and self.entry.repeats == "latest":
            roles["timestamp"] = self._timestamp()
        self._warn_of_unused()
        return found

    def _free(self) -> list[Column]:
        return [column for column in self.tab.columns if not self.found.roles_of(column)]

    def _claiming(self, claim: str) -> list[Column]:
        """Returns the free columns with something in them whose headers make this claim."""
        return [c for c in self._free() if c.sample and claim_besides_slot(c, self.finder) == claim]

    def _stated(self, role: str, name: str) -> Column | None:
        columns = self.tab.columns
        headed = [
            column for column in columns if column.header and fold(column.header) == fold(name)
        ]
        if len(headed) > 1:
            raise self._either(role, [[column] for column in headed])
        letter = re.sub(r"^COLUMN ", "", name.upper())
        if found := headed or [column for column in columns if column.letter == letter]:
            return found[0]
        if fold(name) == "none":
            return None
        near = nearest(name, [column.header for column in columns if column.header])
        likely = [column for column in columns if column.header == near]
        raise QuestionError(
            f"has no column {quoted(name)}, which the event file gives as the {role}",
            self.tab.place(),
            [{"columns": {role: column.reference}} for column in likely or self._offered(columns)],
            lacking=True,
        )

    def _player(self) -> list[Column]:
        """Returns the column of names, or the columns of first and last names."""
        free = [c for c in self._free() if _holds_names(c) and not names_tables(c, self.finder)]
        # A column that the form never filled is no rival to one that it did.
        named = [c for c in free if c.claim in NAME_CLAIMS]
        named = (
            [column for column in named if column.sample]
            or [c for c in named if c.claim == "player"][:1]
            or named
        )
        whole, aliases, first, last = (
            _distinct([column for column in named if column.claim == claim])
            for claim in NAME_CLAIMS
        )
        if len(first) > 1 or len(last) > 1:
            pairs = [list(pair) for pair in zip(first, last, strict=False)]
            raise self._either(
                "player",
                [[c] for c in whole] + (pairs if len(pairs) > 1 else [[c] for c in first + last]),
            )
        parts = first + last
        if len(whole) == 1 and last and not first and not _within(last, whole[0]):
            is_beside = abs(whole[0].index - last[0].index) == 1
            names = whole[0].sample.values()
            if is_beside or sum(" " in name for name in names) <= len(names) / 2:
                return whole + last
            raise self._either("player", [whole, whole + last])
        options = [[column] for column in whole]
        if parts and not any(_within(parts, column) for column in whole):
            options.append(parts + whole if whole and not last else parts)
        options = options or [[column] for column in aliases]
        if len(options) > 1:
            raise self._either("player", options)
        if not options:
            self._require_a_row_each(free)
            raise self._lacking("player", [c for c in free if c.sample and not c.claim])
        return options[0]

    def _require_a_row_each(self, free: Sequence[Column]) -> None:
        """Refuses `Player 1`, `Player 2` and so on, since choosing one would lose the others."""
        seats = [c for c in free if re.fullmatch(r"(?:player|seat)\d+(?:name)?", fold(c.header))]
        if len(seats) > 1:
            raise QuestionError(
                f"columns {seats[0].label} and {seats[1].label} put several players in a row: "
                "give each player a row, under the headers Player and Table",
                self.tab.place(),
                [],
            )

    def _for_each_booking(self, role: str) -> list[Column]:
        """Returns one column for all of a row's bookings, or one for each in their order."""
        asked, stated = self.found.tables, role in self.found.by_role
        found = self.found.of(role) if stated else self._claiming(role)
        if not stated:
            found = (
                _distinct([c for c in found if not _only_ticks(c)])
                if len(asked) < 2
                else [c for c in found if not _only_ticks(c)]
            )
        if len(found) > 1 and len(asked) < 2:
            raise self._either(role, [[column] for column in found])
        if stated and len(found) in (0, 1, len(asked)):
            return found
        if len(found) > 1 and not all(says_when(column, self.finder) for column in found):
            starts = [one.column.index for one in asked]
            follows = [sum(start < column.index for start in starts) for column in found]
            if 0 in follows or len(set(follows)) < len(follows):
                raise self._either(role, [[column] for column in found])
        return found

    def _statuses(self) -> list[Column]:
        """Returns every column that can call a booking off. Exports often have several."""
        flags = [column for column in self._claiming("flag") if _only_ticks(column, dates=True)]
        # `State` may be part of an address, and `Attending` may be asked of one day.
        worded = [
            column
            for column in self._free()
            if column.claim == "status"
            and (
                "status" in words_of(column.header)
                or any(map(self._is_status, column.sample.values()))
            )
        ]
        return sorted(flags + worded, key=lambda column: column.index)

    def _roles(self) -> list[Column]:
        found = []
        for column in self._claiming("role"):
            if "or" in words_of(column.header) or any(map(self._is_status, column.sample.values())):
                found.append(column)
            else:
                message = (
                    f"column {column.label} is not used, as it says neither Player nor GM: "
                    "under `signups`, give it as the `role` in `columns`, or give `role: none`"
                )
                self.found.warnings.append(Problem(message, self.tab.place(), warning=True))
        return found

    def _timestamp(self) -> list[Column]:
        found = self._claiming("timestamp")
        if len(found) > 1:
            raise self._either("timestamp", [[column] for column in found])
        return found or self._claiming("date or time")

    def _warn_of_unused(self) -> None:
        found, stated, free = self.found, self.entry.columns, self._free()
        if not (stated.status or stated.role):
            found.warnings += stray_statuses(self.tab, free, found.of("status"))
        has_slot = stated.slot or any(column.claim == "slot" for column in found.of("slot"))
        if self.finder.slots.names and not has_slot:
            found.warnings += stray_dates(self.tab, free)
        if not (stated.character or found.of("character")):
            found.warnings += stray_classes(self.tab, free)
        whole = found.of("player")[0]
        for other in [] if stated.player else self._other_names(whole):
            message = (
                f"column {whole.label} is printed, though column {other.label} gives other "
                "names: under `signups`, give the right one in `columns` as the `player`"
            )
            found.warnings.append(Problem(message, self.tab.place(), warning=True))

    def _other_names(self, whole: Column) -> list[Column]:
        """Returns the columns that may hold the names to print, if `whole` is only the sender's."""
        others = self._claiming("alias") if {"full", "real"} & set(words_of(whole.header)) else []
        if not names_the_player(whole.header):
            unclaimed = (c for c in self._free() if c.sample and not c.claim and not c.group)
            others += (c for c in unclaimed if may_name_the_player(c.header) and _holds_names(c))
        return [column for column in others if not _within([column], whole)]

    def _is_status(self, text: str) -> bool:
        return bool(meaning_of(text, self.entry.statuses)) or yes_or_no(text) is not None

    def _either(self, role: str, options: Sequence[Sequence[Column]]) -> QuestionError:
        names = (" with ".join(column.label for column in option) for option in options[:4])
        return QuestionError(
            f"column {' or column '.join(names)} could be the {role}",
            self.tab.place(),
            [{"columns": {role: [column.reference for column in option]}} for option in options],
        )

    def _lacking(self, role: str, likely: Sequence[Column], needed: bool = True) -> QuestionError:
        names = [column.reference for column in self._offered(likely)[:5]]
        answers: list[Answer] = [
            {"columns": {role: name}}
            for name in (names or ["ITS HEADER"]) + ["none"] * (not needed)
        ]
        doubt = f"it is not clear which column gives the {role}"
        if role == "table" and not likely:
            doubt = "has no column for the table, as no cell names one of this event's tables"
        return QuestionError(doubt, self.tab.place(), answers, lacking=True)

    def _offered(self, columns: Sequence[Column]) -> list[Column]:
        return [column for column in columns if not is_private(column.header)]


def _holds_names(column: Column) -> bool:
    """Says whether the cells could be people's names. Under a plain header, one name is enough."""

    def could_be(text: str) -> bool:
        is_word = fold(text) in ("anonymous", "yes", "no", "true", "false")
        is_word = is_word or bool(meaning_of(text) and "name" not in words_of(column.header))
        return not is_word and (any(map(str.isalpha, text)) or not text.isascii())

    if column.claim in ("first", "last"):
        return True
    texts = list(column.sample.values())
    if column.claim not in NAME_CLAIMS:
        texts = [without_contacts(text, person=True) for text in texts[:20]]
    return not texts or any(map(could_be, texts))


def _only_ticks(column: Column, dates: bool = False) -> bool:
    """Says whether the cells only say yes or no. With `dates`, figures may stand for a yes."""
    texts = [text for text in column.sample.values() if not is_nothing(text)]
    if dates:
        return all(yes_or_no(t) is not None or meaning_of(t) or t[0].isdecimal() for t in texts)
    return bool(texts) and all(yes_or_no(t) is not None and not t.isdecimal() for t in texts)


def _distinct(columns: Sequence[Column]) -> list[Column]:
    """Keeps one of any columns that hold the same."""
    kept: dict[tuple[str, ...], Column] = {}
    for column in columns:
        kept.setdefault(tuple(fold(column.text(n)) for n in column.rows), column)
    return list(kept.values())


def _within(parts: Sequence[Column], whole: Column) -> bool:
    """Says whether the full names mostly hold these parts of names."""
    pairs = [(text, whole.text(n)) for part in parts for n, text in part.sample.items()]
    held = sum(set(words_of(part)) <= set(words_of(full)) for part, full in pairs)
    return held > len(pairs) / 2
