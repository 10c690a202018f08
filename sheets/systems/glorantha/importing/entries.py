"""Says what each piece of a pasted stat block is: which field it fills, or that it fills none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sheets.core.items.notation import with_continuations
from sheets.core.names import fold, match, quoted
from sheets.core.pasted.brackets import split_outside, without_remarks
from sheets.core.pasted.fields import Field, cut_fields
from sheets.core.pasted.foes import with_offsets
from sheets.core.pasted.labels import Labels
from sheets.core.pasted.layout import untabled
from sheets.core.pasted.lines import Line, plain_lines
from sheets.core.pasted.records import by_line
from sheets.systems.glorantha.importing.other_games import is_other_figure, is_other_heading
from sheets.systems.glorantha.importing.stat_fields import (
    LISTS,
    LONGEST_ITEM,
    NUMBERS,
    PROSE,
    TRAITS,
)
from sheets.systems.glorantha.model.character import RATED, Character
from sheets.systems.glorantha.model.foe import Foe
from sheets.systems.glorantha.model.loose_fields import trait_field
from sheets.systems.glorantha.model.quintessence import LEFT_OF_ALL
from sheets.systems.glorantha.model.ruleset import POOLS, Rules, group_named
from sheets.systems.glorantha.model.traits import is_rating, split_entry, split_note, split_run

# The fields of entries that fill none: words with no meaning, and a line that states dice pools.
LOOSE, STATED = "loose", "stated"

# Pasted text must not be able to name files.
_NOT_READ = ("format", "system", "rules", "portrait")
_POOL_HEADINGS = ("combat", "pools", "dice pools", "combat pools", "combat stats", "rolls")
_MORE_SPELLINGS = {"description": ("history", "story"), "gear": ("carrying", "carried")}
# These rune names are evidence that a line with no label carries on a list of runes.
_RUNES = (
    "air darkness earth fire sky moon water death disorder fertility harmony illusion movement "
    "mobility stasis truth beast chaos dragonewt man plant spirit communication dragon fate "
    "eternalbattle infinity law light luck magic mastery undead"
)
_ALWAYS_RATED = ("virtues", "backgrounds")
_SEPARATOR = re.compile(r"[;|]|,(?!\d{3}\b)| [·/] (?=[A-Z])")
_SPACED_DOTS = re.compile(r"(?<=[●○•*■□]) (?=[●○•*■□](?: |$|,))")
_GLUED = re.compile(r"(?<=[a-z]\d)(?=[A-Z])|(?<=[a-z])(?=[●○•]|\*+(?:,|$))")
# Copying a table out of a web page can run one cell into the next.
_GLUED_LABEL = re.compile(r"(?<=[a-z])[A-Z][a-z]{2,12}:")
# A heading with ornaments, or with the points that were spent under it: `Attributes (7/5/3)`.
_ORNAMENTED = re.compile(
    r"(?i)[-–—=~*(\[< ]*([a-z][a-z'’ ]{2,20}?)"
    r"(?: ?\((?:\d+(?:/\d+)*|primary|secondary|tertiary)\))?[-–—=~*)\]>: ]*"
)
# `Melee: 6 – Sword Saint` has its speciality after a dash.
_DASHED_NOTE = re.compile(r"^([^\d(]{2,40}\d\d?) [-–—] ([^\W\d][^\d(),;:]{1,60})$")
# Two labels with their two values: `Nature/Demeanour: Judge/Gallant`.
_PAIRED = re.compile(r"^(\w+) ?/ ?(\w+): *([^/:]+?) ?/ ?([^/:]+)$")
_SQUARE = re.compile(r"\[([^\[\]()]*)\]")


@dataclass(frozen=True)
class Entry:
    """One value for a field. `typed` is what goes to the notes if the model refuses it."""

    field: str
    item: str
    typed: str
    source: Field
    group: str = ""
    doubt: str = ""


@dataclass
class _List:
    """A heading whose items may go on in later lines."""

    field: str
    group: str
    heading: Field
    # How its items have been written so far, if they stood on lines of their own.
    style: tuple[bool, bool, bool] | None = None


def cut_text(text: str, rules: Rules) -> list[Field]:
    """Cuts text into fields. A trait is an item of a list, and is a label only in a table."""
    spellings: dict[str, list[str]] = {STATED: list(_POOL_HEADINGS)}
    spelt = {key: key for key in Character.field_keys()} | dict(Character.synonyms)
    spelt |= {"character": "name", "character name": "name", "demeanor": "demeanour"}
    spelt |= {"armor": "armour", "note": "notes", "player name": "player"}
    for typed, key in spelt.items():
        spellings.setdefault(key, []).append(typed.replace("_", " "))
    for key, table in (("attributes", rules.attributes), ("abilities", rules.abilities)):
        for group in set(table.values()):
            one = group.removesuffix("s")
            spellings[key] += (group, one, f"{one}'s")
    for key, more in _MORE_SPELLINGS.items():
        spellings[key] += more
    lists = {key: typed for key, typed in spellings.items() if key not in (*_NOT_READ, *NUMBERS)}
    names = (*rules.attributes, *rules.abilities)
    figures = {name: [name, *[name[:3]] * bool(rules.trait(name[:3]))] for name in names}
    figures |= {key: spellings[key] for key in NUMBERS}
    labels = Labels({}, lists=lists)

    def spaced(found: re.Match[str]) -> str:
        return f" {found[0]}" if labels.key(found[0]) else found[0]

    rows = untabled(plain_lines(text), Labels(figures, lists=lists))
    plain = [replace(row, text=_GLUED_LABEL.sub(spaced, row.text), cells=()) for row in rows]
    plain = [replace(row, text=_in_usual_form(row.text, labels, rules)) for row in plain]
    # A trait with no rating, as on a form, says nothing.
    plain = [row for row in plain if not (row.text.endswith(":") and rules.trait(row.text[:-1]))]
    return list(_with_inner_names(cut_fields([_heading(row, labels) for row in plain], labels)))


def _in_usual_form(text: str, labels: Labels, rules: Rules) -> str:
    """Rewrites a pair of labels as two fields, and a trait's dashed speciality in brackets."""
    if (pair := _PAIRED.match(text)) and labels.key(pair[1]) and labels.key(pair[2]):
        return f"{pair[1]}: {pair[3]}; {pair[2]}: {pair[4]}"
    if (dashed := _DASHED_NOTE.match(text)) and rules.trait(split_entry(dashed[1])[0]):
        return f"{dashed[1]} ({dashed[2]})"
    return text


def _heading(line: Line, labels: Labels) -> Line:
    """Reads `(Physical)` and `--Talents--` as the headings that they are."""
    found = _ORNAMENTED.fullmatch(line.text) if len(line.text) < 60 else None
    if found and found[1] != line.text.rstrip(":") and labels.key(found[1]) in LISTS:
        return replace(line, text=f"{found[1]}:", bullet=False)
    return line


def _with_inner_names(fields: list[Field]) -> Iterator[Field]:
    """Marks the `- name:` of a thing in a character's list, which names no character."""
    is_within = False
    for one in fields:
        is_inner = is_within and one.key == "name" and one.source.bullet and one.under
        yield replace(one, key=LOOSE) if is_inner else one
        is_within = is_within or (not one.source.bullet and any(map(str.isdecimal, one.value)))


def items_in(text: str) -> list[str]:
    """Splits at commas and semicolons, or after each rating: `Wits 2 Perception 3`."""
    parts = (part.removesuffix(".").strip() for part in split_outside(text, _SEPARATOR))
    return with_continuations(part for part in parts if part)


def rated_items(text: str) -> list[str]:
    plain = _SQUARE.sub(r"(\1)", _GLUED.sub(" ", _SPACED_DOTS.sub("", text)))
    return [item for part in items_in(plain) for item in split_run(part)]


def pool_in(item: str) -> tuple[str, str] | None:
    """The pool and the figure in `Soak 7`."""
    name, rating = split_entry(item) if len(item) <= LONGEST_ITEM else ("", None)
    key = Foe.key_for(name) if fold(name) != "archery" else None
    return (key, rating) if rating and key in POOLS else None


class EntryReader:
    """Reads lines in order, since a heading gives its meaning to the lines under it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.open: _List | None = None

    def read(self, fields: Sequence[Field]) -> list[list[Entry]]:
        """Returns the entries of each line."""
        lines = by_line(fields)
        pools = self.pool_lines(lines)
        read = []
        for n, line in enumerate(lines):
            if line[0].source.gap and n + 1 < len(lines) and self.is_head(line[0], lines[n + 1][0]):
                self.open = None
            read.append(list(self.read_line(line, n in pools)))
        return read

    def is_head(self, one: Field, below: Field) -> bool:
        """Whether a line is a name over attributes, and so no item of a list left empty."""
        own = self.own_field(next(iter(rated_items(below.typed)), ""))
        is_plain = not (one.source.bullet or split_entry(one.typed)[1])
        return is_plain and bool(own and own[0] == "attributes")

    def pool_lines(self, lines: list[list[Field]]) -> set[int]:
        """Finds the lines that state pools. `Melee 7` is one beside `Soak 5`, which is no trait."""
        named = [[pool_in(item) for one in line for item in self.bare(one)] for line in lines]
        found = {
            n
            for n, line in enumerate(lines)
            if line[0].key == STATED
            or (line[0].under and line[0].under.key == STATED and any(named[n]))
            or (not line[0].key and any(p and not self.rules.trait(p[0]) for p in named[n]))
        }
        for order, step in ((range(1, len(lines)), -1), (range(len(lines) - 2, -1, -1), 1)):
            for n in order:
                is_parted = lines[max(n, n + step)][0].source.gap or lines[n][0].under
                if n + step in found and named[n] and all(named[n]) and not is_parted:
                    found |= set() if lines[n][0].key else {n}
        return found

    def bare(self, one: Field) -> list[str]:
        """A field's items, less a label that is no part of them."""
        is_item = not one.label or (not one.key and is_rating(one.bare.partition(",")[0]))
        return rated_items(one.typed if is_item else one.value)

    def read_line(self, line: list[Field], states_pools: bool) -> Iterator[Entry]:
        first, source = line[0], line[0].source
        is_other = is_other_heading(first.label or first.typed) and not is_rating(first.bare)
        if self.open and (first.key or is_other or not self.reaches(first)):
            self.open = None
        if states_pools:
            self.open = None
            yield Entry(STATED, source.text, source.text, first)
        elif first.key == LOOSE:
            yield Entry(LOOSE, source.text, source.text, first)
        elif first.key in PROSE:
            self.open = _List(first.key, "", first)
            words = source.text[len(first.typed) - len(first.value) :].strip()
            yield from [Entry(first.key, words, source.text, first)] * bool(words)
        elif self.is_all_headings(source.text) and not first.key:
            is_abilities = "talents" in source.text.lower()
            self.open = _List("abilities", "", replace(first, value="")) if is_abilities else None
        else:
            above, own = self.open, None
            for one in _with_longer_labels(line):
                if own and one.key in ("armour", "shield") and own.field in RATED:
                    entries = self.listed(own, one, one.typed)
                    doubt = f"{quoted(one.typed)} is taken as one of these, and not as equipment"
                    yield from (replace(entry, doubt=doubt) for entry in entries)
                elif one.key in LISTS:
                    group = group_named(one.label, self.rules.abilities) or ""
                    self.open = own = _List(one.key, group, one)
                    yield from self.listed(own, one, one.value)
                elif one.key:
                    self.open = own = above = None
                    yield from self.single(one)
                elif own and (not one.label or self.names_an_item(one, own)):
                    yield from self.listed(own, one, self.as_item(one, own))
                else:
                    yield from self.unlabelled(one, None if own else above)

    def reaches(self, one: Field) -> bool:
        """Whether the open list may hold this line. After a gap, only its first or a bullet."""
        assert self.open
        source, waiting = one.source, not self.open.heading.value and self.open.style is None
        if source.ruled or source.heading or (one.label and not one.value):
            return False
        return not source.gap or waiting or (source.bullet and not self.open.heading.value)

    def is_all_headings(self, text: str) -> bool:
        """Whether a line only heads columns: `Physical Social Mental`."""
        words = [word for word in re.findall("[A-Z]?[a-z]+|[A-Z]+|[0-9]", text) if word != "Other"]
        tables = (self.rules.attributes, self.rules.abilities)
        return len(words) > 1 and all(any(group_named(w, t) for t in tables) for w in words)

    def own_field(self, item: str) -> tuple[str, str] | None:
        """Reads an item that names its own field: `Essence 2`, `Strength: 4`, `Melee (axe) 3`."""
        if len(item) > LONGEST_ITEM:
            return None
        label, colon, rest = item.partition(":")
        name, rating = split_entry(item)
        first, _, points = item.partition(" ")
        if Character.key_for(first) == "quintessence" and LEFT_OF_ALL.fullmatch(points):
            name, rating = first, points
        if colon and Character.key_for(label) in NUMBERS:
            name, rating = label, rest.strip()
        if rating and (field := Character.key_for(name)) in NUMBERS:
            return str(field), rating
        trait = split_note(name)[0]
        if rating and self.rules.trait(trait) and (field := trait_field(trait, self.rules)):
            return field, item
        return None

    def single(self, one: Field) -> Iterator[Entry]:
        """Reads a field of one value, after which others may stand: `Cult: Humakt, Essence 2`."""
        items = items_in(one.value)
        end = next((n for n, item in enumerate(items) if n and self.own_field(item)), len(items))
        value = one.value if end == len(items) else ", ".join(items[:end])
        if one.key in ("armour", "shield") and end > 1:
            yield from (Entry("equipment", item, item, one) for item in items[:end])
        elif value:
            plain = value.strip('"“”') if value[0] in '"“' and value[-1] in '"”' else value
            typed = one.typed if end == len(items) else f"{one.label}: {value}"
            yield Entry(one.key, plain.removesuffix("."), typed, one)
        yield from self.listed(_List(LOOSE, "", one), one, ", ".join(items[end:]))

    def names_an_item(self, one: Field, within: _List) -> bool:
        """Whether a label that we do not know is an item's name, as in `Runes: Air: 3`."""
        rating = without_remarks(next(iter(items_in(one.value)), ""))
        return is_rating(rating) or bool(self.own_field(one.typed)) or not within.heading.value

    def as_item(self, one: Field, within: _List) -> str:
        rated = within.field in (*TRAITS, *RATED) or self.own_field(one.typed)
        is_words = one.label and not is_rating(without_remarks(one.value).partition(",")[0])
        if one.label and not self.own_field(one.typed) and (is_words or not rated):
            return f"{one.label} ({one.value})"
        return one.typed

    def listed(self, within: _List, one: Field, text: str) -> Iterator[Entry]:
        """Yields the items of a list. One that names another field goes there."""
        rated = within.field in (*TRAITS, *RATED, LOOSE)
        for item in rated_items(text) if rated else items_in(text):
            own = self.own_field(item)
            # `Strength 2` under `Spirit Magic` is a spell.
            if own and (within.field in (*TRAITS, LOOSE) or own[0] not in TRAITS):
                if (own[0], within.field) == ("abilities", "attributes"):
                    within.field = "abilities"  # they follow with no heading of their own
                elif own[0] == "attributes" and within.field == "abilities" and not within.group:
                    within.field = within.heading.key or within.field
                yield Entry(own[0], own[1], item, one, within.group)
            elif within.field in TRAITS and not one.key and _is_no_ability(item):
                yield Entry(LOOSE, item, item, one)
            elif not match(item, ("none", "n/a", "-")):
                labelled = one.key and within.field not in (*TRAITS, LOOSE)
                typed = f"{one.label}: {item}" if labelled else item
                yield Entry(within.field, item, typed, one, within.group)

    def unlabelled(self, one: Field, within: _List | None) -> Iterator[Entry]:
        """Reads words with no known label: traits, more of the list above, or neither."""
        items = rated_items(one.typed)
        owns = [self.own_field(item) for item in items]
        is_sentence = one.typed.endswith((".", "!", "?")) and not (owns and all(owns))
        if items and not owns[0] and _reads_as_prose(items[0]):
            owns = [None] * len(items)
            within = None if within and within.field in TRAITS else within
        if within and within.field in PROSE and not any(owns[:1]):
            within.style = (False, False, False)
            yield Entry(within.field, one.typed, one.typed, one)
        elif within and within.field not in PROSE and self.continues(within, one, items, owns):
            yield from self.continued(within, one, items)
        elif any(owns[:1]) or (any(owns) and not is_sentence and not one.label):
            kinds = {own[0] for own in owns if own}
            field = "abilities" if kinds == {"abilities"} else LOOSE
            self.open = None if within and within.field not in TRAITS else self.open
            yield from self.listed(_List(field, "", one), one, one.typed)
        else:
            self.open = None
            yield Entry(LOOSE, one.typed, one.typed, one)

    def continues(
        self, within: _List, one: Field, items: list[str], owns: list[tuple[str, str] | None]
    ) -> bool:
        """Looks for evidence that a line is more of the list above it."""
        ratings = [split_entry(item)[1] for item in items]
        if any(own and own[0] in NUMBERS for own in owns[:1]):
            return False
        if within.field in TRAITS:
            listed = one.source.bullet or not within.heading.value or len(items) > 1
            return any(owns) or (all(ratings) and bool(listed))
        if within.field == "runes" and not one.source.bullet and not _is_first(within):
            return all(fold(split_entry(item)[0]) in _RUNES.split() for item in items)
        if within.heading.value:
            is_list = any(ratings) or len(items) > 1 or within.field not in RATED
            plain = not (any(owns[:1]) or one.label or one.typed.endswith((".", "!", "?")))
            return (plain and is_list) or (one.source.bullet and not within.heading.source.bullet)
        if one.source.bullet or within.style is None:
            return True
        is_sentence = one.typed.endswith((".", "!", "?")) and len(one.typed.split()) > 3
        return not within.style[0] and not is_sentence and within.style[1] == bool(one.label)

    def continued(self, within: _List, one: Field, items: list[str]) -> Iterator[Entry]:
        """Yields the line's items, with a doubt unless they are written as the others were."""
        rating = next(filter(None, (split_entry(item)[1] for item in items)), "")
        dots = not rating[0].isdecimal() if rating else bool(within.style and within.style[2])
        style = (one.source.bullet, bool(one.label), dots)
        is_sure = one.source.bullet or (
            not within.heading.value
            and (within.style in (None, style) or within.field not in RATED)
        )
        if within.field in _ALWAYS_RATED and within.style and not (rating or any(style[:2])):
            is_sure = False  # it may be a heading that we do not know
        within.style = within.style or style
        for entry in self.listed(within, one, self.as_item(one, within)):
            is_known = within.field == "runes" or (within.field in TRAITS and len(items) > 1)
            if is_sure or is_known or (entry.field != within.field or self.own_field(entry.item)):
                yield entry
            else:
                heading = quoted(within.heading.label)
                doubt = f"{quoted(entry.item)} has no label, and is taken as more of {heading}"
                yield replace(entry, doubt=f"{doubt}: check it")


def _is_no_ability(item: str) -> bool:
    return is_other_figure(split_entry(item)[0]) or _reads_as_prose(item)


def _reads_as_prose(item: str) -> bool:
    """Whether what stands before a rating is a sentence, as in `His squire has Dodge 3`."""
    name = without_remarks(split_entry(item[:LONGEST_ITEM])[0])
    return len(name.split()) > 4 or bool(re.search(r"\b(?:has|have|had|is|are|gets?|with)\b", name))


def _is_first(within: _List) -> bool:
    return within.style is None and not within.heading.value


def _with_longer_labels(line: list[Field]) -> Iterator[Field]:
    """Gives a label the words that run into it: `Sacred Weapon:` is not `Weapon:`."""
    placed = list(with_offsets(line))
    skip = False
    for (one, at), (after, next_at) in zip(placed, [*placed[1:], (None, 0)], strict=True):
        text = one.source.text
        runs_on = after and after.key and not one.label and text[at:next_at] == f"{one.typed} "
        if after and runs_on and one.typed[-1].isalpha() and not is_rating(one.typed.split()[-1]):
            skip = True
            key = after.key if fold(one.typed) in ("other", "starting") else ""
            label = f"{one.typed} {after.label}"
            yield replace(after, key=key, label=label, typed=f"{one.typed} {after.typed}")
        elif not skip:
            yield one
        else:
            skip = False
