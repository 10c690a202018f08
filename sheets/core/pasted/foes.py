"""Cuts foes' lines and blocks, and reads the name and number at their head: `Orcs (6): …`."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sheets.core import limits
from sheets.core.dice import Roll
from sheets.core.items.counts import singular
from sheets.core.names import quoted
from sheets.core.pasted.brackets import bracket_spans
from sheets.core.pasted.fields import Field
from sheets.core.pasted.records import Record, by_line, cut_records
from sheets.core.pasted.titles import is_title, name_in_title
from sheets.core.problems import Finding
from sheets.core.system import StatBlock

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBER = rf"\d{{1,3}}|{_NUMBERS.replace(' ', '|')}"
_ROLLED = r"\d{0,2}d\d{1,3}(?:[+-]\d{1,2})?|\d{1,3}[-–]\d{1,3}"
_COUNTS = (
    rf"(?P<name>.+?) ?[(\[][x×]? ?(?P<count>{_ROLLED}|{_NUMBER}) ?[x×]?[)\]]",
    rf"(?P<name>.+?),? [x×] ?(?P<count>{_ROLLED}|\d{{1,3}})",
    rf"\(?(?P<count>{_ROLLED}|{_NUMBER})\)?(?: ?[x×])? (?!headed|eyed|armed|legged)(?P<name>\D.*)",
)
# The number of a room or of an entry in a list.
_KEYED = re.compile(r"(?:(?:room|area) )?\d{1,3}[a-z]?(?:[.):]| [-–—]) ", re.IGNORECASE)
_LAST_COUNTED = re.compile(rf".*\b((?:{_NUMBER}|an?|the) \D+)", re.IGNORECASE)
_PROSE = re.compile(
    rf"[a-z]{{3}}[.:] |\D (?:{_NUMBER}) [a-z]|\b(?:is|are|by)\b|^(?:and|with|plus) |, an? ",
    re.IGNORECASE,
)
_DIGIT = re.compile(r"\d")
_MOST_WORDS = 6
_LONGEST_NAME = 80


def is_name(one: Field) -> bool:
    """Whether a line's first field could be a foe's name."""
    text = one.typed
    if text.lower().startswith("posted "):
        return False
    if not one.key and (name := name_in_title(one.source.text)) != one.source.text:
        return len(name.split()) <= _MOST_WORDS and not re.search(r"\d|[.:]$", name)
    if one.key or (one.label and one.value and not one.source.text.startswith(f"{one.typed} [")):
        return one.key == "name"
    short = len(text) <= _LONGEST_NAME and len(text.split()) <= _MOST_WORDS + 3
    return short and not text.endswith((".", "!", "?")) and any(map(str.isalpha, text))


def cut_foes(fields: Sequence[Field], facts: Collection[str]) -> Iterator[Record]:
    """Cuts fields into one record for each foe. `facts` are the keys that each foe has once."""
    for record in cut_records(fields, lambda one: {one.key} & {*facts, "name"}, is_name):
        own, start = record.fields, 0
        seen: set[str] = set()
        for index, one in enumerate(own):
            # A second foe may follow on the same line, after words that name it.
            before = own[index - 1]
            if one.key and not before.key and before.source is one.source and seen >= set(facts):
                ahead = {other.key for other in own[index : index + 12]}
                if ahead >= seen and not (before.label and before.value):
                    yield Record(own[start : index - 1])
                    start, seen = index - 1, set()
            seen |= {one.key} & set(facts)
        yield Record(own[start:])


def with_offsets(fields: Sequence[Field]) -> Iterator[tuple[Field, int]]:
    """Yields each field with where it starts in its line."""
    for line in by_line(fields):
        at = 0
        for one in line:
            at = max(at, one.source.text.find(one.typed, at))
            yield one, at
            at += len(one.typed)


@dataclass
class FoeReading:
    """What has been read of one foe so far."""

    line: int
    fields: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    leftovers: list[str] = field(default_factory=list)
    lines: dict[str, int] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    # Finds, in prose, a figure of a kind that the foe's fields hold.
    used_figure: re.Pattern[str] = _DIGIT

    def doubt(self, key: str, message: str) -> None:
        self.findings.append(Finding((key,), message, warning=True))

    def leave(self, words: str, line: int) -> None:
        """Keeps words for the notes, with a warning."""
        self.leftovers.append(words)
        self.lines.setdefault(words, line)

    def keep(self, words: str, line: int) -> None:
        """Keeps words for the notes, with a warning only if they hold a number."""
        if any(map(str.isdecimal, words)):
            self.leave(words, line)
        elif any(map(str.isalpha, words)):
            self.notes.append(words)

    def keep_line(self, words: str, line: int) -> None:
        """Keeps a line for the notes. Prose gets a warning only if it has a `used_figure`."""
        is_prose = len(re.findall(r"\b[^\W\d]{2,}\b", words)) > 3
        if is_prose and not self.used_figure.search(words):
            self.notes.append(words)
        else:
            self.keep(words, line)

    def block(self) -> StatBlock:
        pieces = [note.strip() for note in self.notes if note.strip()]
        ended = (p if p.endswith((".", "!", "?", ":")) else f"{p};" for p in pieces[:-1])
        notes = {"notes": " ".join([*ended, pieces[-1]])} if pieces else {}
        return StatBlock(
            self.fields | notes, self.leftovers, self.line, self.lines, self.findings, "foe"
        )

    def read_head(self, record: Record) -> list[Field]:
        """Reads the name and count from what stands before the first label. Returns the rest."""
        placed = list(with_offsets(record.fields))
        first = next((n for n, (one, _) in enumerate(placed) if one.key), len(placed))
        lines = [list(line) for line in by_line(record.fields[:first])]
        heads = [(line[0].source.text, line[0]) for line in lines]
        if lines and first < len(placed) and lines[-1][0].source is placed[first][0].source:
            start = placed[first - len(lines[-1])][1]
            words = heads[-1][0][start : placed[first][1]].strip(" ,;:|([{-–—=")
            heads[-1] = words, replace(lines[-1][0], typed=words.rstrip("."), label="", value=words)
            chosen = len(heads) - 1
        else:
            names = [n for n, (_, one) in enumerate(heads) if is_name(one)]
            plain = [n for n in names if not is_title(name_in_title(heads[n][0]))]
            names = plain or names
            chosen = self._chosen([heads[n][1] for n in names], names)
        if named := record.get("name"):
            chosen = -1
            self.read_name(named.value, named.line)
        for index, (words, one) in enumerate(heads):
            if index == chosen:
                self.line = one.line
                self.read_name(words, one.line)
            elif is_title(words) and not re.search(r"\d ?d\d", words):
                self.notes.append(words)
            else:
                self.keep_line(words, one.line)
        return [one for one in record.fields[first:] if one is not named]

    def _chosen(self, names: list[Field], indices: list[int]) -> int:
        """Picks the last heading among lines that could be the name, or else the first line."""
        marked = [n for n, one in zip(indices, names, strict=True) if one.source.heading]
        if len({name_in_title(one.source.text).lower() for one in names}) == 1:
            return indices[-1]
        if len(marked or indices) > 1:
            self.doubt("name", "several lines could be the name: check the one that was taken")
        return marked[-1] if marked else indices[0] if indices else -1

    def read_name(self, typed: str, line: int) -> None:
        """Reads `Orcs (6)`, `6 orcs`, `Orc x6`, or the end of `Here lurk three ghouls`."""
        words = typed.strip(' .:"“”')
        if aside := _KEYED.match(words):
            self.notes.append(aside[0].strip(" -–—:"))
            words = words[aside.end() :]
        if (within := name_in_title(words)) != words:
            self.notes.append(words)
            words = within
        is_prose = len(words.partition("(")[0].split()) > _MOST_WORDS or _PROSE.search(words)
        if is_prose or len(words) > _LONGEST_NAME:
            self.notes.append(typed)
            words = re.split(r"[.:] ", words[-_LONGEST_NAME:])[-1]
            counted = _LAST_COUNTED.fullmatch(words)
            words = re.sub(r"(?i)^(?:an?|the) ", "", counted[1]) if counted else words
            if len(words.split()) > _MOST_WORDS:
                return
            self.doubt("name", f"{quoted(words)} is taken from a sentence as the name: check it")
        elif is_title(words) or re.search(r" [-–—|] |^(?:[^\s(]+ ){4}[^(]", words):
            self.doubt("name", f"{quoted(words)} is used, though it may be a title: check it")
        for start, end in reversed(bracket_spans(words)):
            remark = words[start + 1 : end - 1]
            is_count = re.fullmatch(rf"(?i)[x×]? ?(?:{_ROLLED}|{_NUMBER}) ?[x×]?", remark)
            if not is_count and any(map(str.isdecimal, remark)):
                self.leave(words[start:end], line)
                words = f"{words[:start].rstrip()}{words[end:]}"
        found = next(filter(None, (re.fullmatch(p, words, re.IGNORECASE) for p in _COUNTS)), None)
        name = found["name"] if found else words
        if found:
            self.read_count(found["count"], typed)
            name = _one_of(name) if found["count"].lower() not in ("1", "one") else name
        if name:
            self.fields["name"], self.lines["name"] = name[0].upper() + name[1:], line

    def read_count(self, count: str, typed: str) -> None:
        if count.isdecimal():
            self.fields["count"] = count
        elif count.lower() in _NUMBERS.split():
            self.fields["count"] = str(_NUMBERS.split().index(count.lower()) + 1)
        elif (roll := Roll.parse(count)) and roll.lowest > 0 and roll.highest <= limits.COPIES:
            self.fields["count"] = count
        else:
            self.notes.append(f"Number {count}")
            self.doubt("count", f"{quoted(typed)} gives no one number, so there is 1: set `count`")


def _one_of(name: str) -> str:
    """`Orcs` gives `Orc`, since each copy is numbered. An unusual plural is left as typed."""
    for plural, one in (("wolves", "wolf"), ("elves", "elf"), ("dwarves", "dwarf"), ("men", "man")):
        if name.lower().endswith(plural):
            return name[: 1 - len(plural)] + one[1:]
    if re.search(r"(?i)[mp]ies$", name):  # mummies and harpies, but not zombies or pixies
        return f"{name[:-3]}y"
    return name if re.search(r"(?i)(?:[^bx]ie|ve|[cs]he|[sxo]e|op)s$", name) else singular(name)
