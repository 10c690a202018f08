"""Gives each field of one pasted record its meaning, and then checks them against each other."""

import re
from itertools import islice

from sheets.core.names import fold, quoted
from sheets.core.pasted.brackets import bracket_spans, masked, split_outside, without_remarks
from sheets.core.pasted.brackets import remarks as remarks_in
from sheets.core.pasted.fields import Field
from sheets.core.pasted.records import Record, by_line
from sheets.core.system import StatBlock
from sheets.systems.what_price_glory.importing.character import cross_checks, figures
from sheets.systems.what_price_glory.importing.character.armour_class import (
    read_armour_class,
    settle_armour_class,
)
from sheets.systems.what_price_glory.importing.character.belongings import (
    BelongingsReader,
    items_in,
)
from sheets.systems.what_price_glory.importing.character.classes import ClassReader
from sheets.systems.what_price_glory.importing.character.description import Description, Vocabulary
from sheets.systems.what_price_glory.importing.character.draft import Draft, Offer
from sheets.systems.what_price_glory.importing.character.labels import (
    ASIDES,
    BELONGINGS,
    LABELS,
    SPELLS,
    is_descriptive,
    is_heading,
)
from sheets.systems.what_price_glory.importing.character.names import NameReader, as_name
from sheets.systems.what_price_glory.importing.character.saves import is_save, settle_saves
from sheets.systems.what_price_glory.importing.character.spells import SPELL_LEVEL, SpellReader
from sheets.systems.what_price_glory.importing.character.statements import (
    LISTS,
    is_prose,
    pieces_of,
)
from sheets.systems.what_price_glory.importing.character.unused import warn_of_unused
from sheets.systems.what_price_glory.model.equipment.belongings import Money
from sheets.systems.what_price_glory.model.ruleset import ABILITIES

_READERS = {
    "hit_points": figures.read_hit_points,
    "current_hp": figures.read_hit_points,
    "vit": figures.read_whole,
    "fhp": figures.read_whole,
    "xp": figures.read_experience,
    "move": figures.read_move,
}
_FIGURE_FIRST = re.compile(r"(\d[\d,]{0,10}(?:/\d{1,4})?) ?([A-Za-z][A-Za-z. ]{1,17})( ?\(.*\))?")
# In a sheet, these may come before the name.
_BEFORE_THE_NAME = ("", "player", "story", "notes")


class FieldCollector:
    """Reads one record as a character."""

    def __init__(self, vocabulary: Vocabulary, record: Record) -> None:
        self.vocabulary = vocabulary
        self.record = record
        self.draft = draft = Draft(record.line)
        self.names = NameReader(draft)
        self.classes = ClassReader(draft, vocabulary)
        self.belongings = BelongingsReader(draft, vocabulary)
        self.spells = SpellReader(draft, vocabulary)
        self.may_name = True
        self.remarked_scores: list[Field] = []
        # Unlabelled words that are a spell to a caster, and something else to others.
        self.maybe_spells: list[tuple[str, int]] = []

    def read(self) -> StatBlock:
        """Returns the character, with whatever was left over or is in doubt."""
        for line in by_line(self.record.fields):
            done = len(self.draft.left)
            for before, field in zip((None, *line), line, strict=False):
                self._read_field(field, before)
                figures.warn_of_a_sum(field, self.draft)
                self.may_name &= field.key in _BEFORE_THE_NAME or not field.value
            self.draft.rejoin(self.draft.left[done:], line[0].source.text, line[0].line)
        self._settle()
        return self.draft.stat_block()

    def _settle(self) -> None:
        draft, rules = self.draft, self.vocabulary.rules
        self.names.settle()
        for key in ("player", "title", "readied_spell", *ABILITIES):
            draft.settle(key)
        if self.remarked_scores:
            first = self.remarked_scores[0]
            message = (
                f"the scores are used, but remarks such as {quoted(first.typed)} are only notes"
            )
            draft.warn("abilities", message, first.line)
        cross_checks.take_from_mentions(draft, self.classes, self.vocabulary)
        figures.settle_hit_points(draft)
        levels = self.classes.settle()
        draft.settle("alignment")
        self._settle_maybe_spells(levels)
        self.belongings.settle()
        self.spells.settle()
        settle_armour_class(draft, rules)
        settle_saves(draft, levels, self.vocabulary)
        is_foe = any(field.key in ("morale", "attacks") for field in self.record.fields)
        cross_checks.settle_experience(draft, levels, is_foe, rules)
        cross_checks.check_hit_dice(draft, levels, rules)
        draft.settle("move")
        warn_of_unused(draft, self.belongings.counted, self.vocabulary)
        draft.account_for_remarks()
        cross_checks.drop_what_the_rules_give(draft, rules)

    def _read_field(self, field: Field, before: Field | None) -> None:
        draft, key = self.draft, field.key
        section = field.under.key if field.under else ""
        if not field.label and is_heading(field.value):
            return
        if section in ASIDES or key in ASIDES:
            self._read_aside(field, key or section)
        elif (
            key == "saves"
            or (key in ("", *SPELLS) and is_save(field.typed))
            or (section == "saves" and re.search(r"\d", field.value))
        ):
            draft.offer("saves", Offer(field.value, field.typed, field.line))
        elif section in SPELLS and not key and field.label and self.spells.knows(field.label):
            self.spells.take(field.label, None, section == "spell_book", field.line)
            draft.remark(field.typed, field.line)
        elif section in BELONGINGS and not key and self.belongings.knows(field.label):
            self.belongings.take_entry(field.label, field.value, field.line)
        elif section in LISTS and not key and _is_item(field, section):
            self._read_list(section, field.typed, field)
        elif not key and field.label:
            self._read_unknown_label(field)
        elif not key and before and before.key in ABILITIES and figures.is_bonus(field.value):
            return
        elif not key:
            self._read_words(field.value, field)
        elif not field.value:
            return  # a heading, or a blank on a form
        elif key in LISTS:
            self._read_list(key, field.value, field)
        elif key in ("class", "race", "level", "title", "alignment", "name"):
            self._read_identity(field)
        elif key in ("player", "readied_spell"):
            draft.offer(key, Offer(field.value.rstrip("."), field.typed, field.line))
        elif key == "scores":
            self._read_words(field.value, field)
        else:
            self._read_figure(field, section in LISTS or self._is_about_another(field, before))

    def _is_about_another(self, field: Field, before: Field | None) -> bool:
        """Tells whether a figure follows words about something else, as in `Shield, AC 8`."""
        if before is None or before.key or before.line == self.names.line:
            return False
        between = field.source.text[before.end : field.start]
        if ";" in between or "|" in between or field.key in ABILITIES:
            return False
        is_left = any(
            text.endswith(before.typed[-20:]) for text in islice(reversed(self.draft.leftovers), 1)
        )
        in_sentence = between == " " and before.typed[-1].isalpha() and ":" not in field.typed
        return is_left and (in_sentence or (before.first and not (before.label and before.value)))

    def _read_aside(self, field: Field, key: str) -> None:
        if key == "notes":
            if text := field.value if field.key == "notes" else field.typed:
                self.draft.note(text)
                self.draft.stated_notes.add(text)
        elif is_descriptive(field.label, field.value):
            if field.value:
                self.draft.note(field.typed)
                self.draft.stated_notes.add(field.typed)
        elif key == "company" and field.value:
            self.draft.leave(field.typed, field.line)
        else:
            self.draft.remark(field.typed, field.line)

    def _read_figure(self, field: Field, weak: bool) -> None:
        draft, key = self.draft, field.key
        if key in ABILITIES:
            if figures.read_score(field, weak, draft):
                self.remarked_scores.append(field)
        elif key in ("armour_class", "ascending"):
            for remark in read_armour_class(field, weak, draft):
                items = items_in(remark)
                if not any(map(self.belongings.knows, items)) or re.search(_CONDITIONAL, remark):
                    draft.remark(field.typed, field.line)
                    continue
                for item in items:
                    self.belongings.take(item, "armour_class", field.line)
        elif key in _READERS:
            _READERS[key](field, weak, draft)
        elif key in ("damage", "attacks") and any(
            map(self.belongings.knows, items_in(field.value))
        ):
            self._read_list("attack", field.value, field)
        elif key == "hit_dice":
            draft.offer(key, Offer(field.bare, field.typed, field.line))
            if rolled := re.search(r"\((\d{1,3}) ?hp\)|\(hp (\d{1,3})\)", field.value, re.I):
                draft.offer("hit_points", Offer(rolled[1] or rolled[2], field.typed, field.line))
        else:
            draft.leave(field.typed, field.line)

    def _read_identity(self, field: Field) -> None:
        draft, key, bare = self.draft, field.key, field.bare.rstrip(".")
        if key == "name":
            self.names.take_stated(self._without_description(field.value, field), field)
            return
        if key in ("title", "alignment"):
            draft.offer(key, Offer(field.value.rstrip("."), field.typed, field.line))
            found = self.vocabulary.describe(bare) if key == "title" else None
            if found and found.whole and found.titles:
                self.classes.take(Description(titles=found.titles), field.typed, field.line)
            return
        text = f"level {bare}" if key == "level" and bare[:1].isdigit() else bare
        found = self.vocabulary.describe(text) or next(self.vocabulary.mentions(text), None)
        if found and (key != "class" or found.has_class or found.race):
            self.classes.take(found, field.typed, field.line)
            if not found.whole or not self.vocabulary.describe(text):
                draft.leave(field.typed, field.line)
        elif key == "level" or len(bare) > 40 or not bare:
            draft.leave(field.typed, field.line)
        else:  # the loader says that it is unknown, and what to do
            named = re.fullmatch(r"(.*?) ?(\d\d?)?", bare)
            name, level = named.groups() if named else (bare, None)
            unknown = Description(classes=[name]) if key == "class" else Description(race=name)
            unknown.levels = [int(level)] if level else []
            self.classes.take(unknown, field.typed, field.line)
        for remark in field.remarks:
            if not self._take_bracket(remark, field):
                draft.remark(field.typed, field.line)

    def _read_unknown_label(self, field: Field) -> None:
        """Reads `Gold: 40` and `Aldo (F4): ...`. Under any other label, the value is its own."""
        coin = Money.key_for(re.sub(r"(?i)^(?:current|total) | (?:carried|left)$", "", field.label))
        if self.belongings.take_account(field.label, field.value, field.line):
            return
        if field.label.lower() in ("condition", "conditions") and 0 < len(field.value) < 100:
            self.draft.set("conditions", field.value.rstrip("."), field.line)
        elif coin and field.value[:1].isdigit():
            self._read_list("money", re.sub(r"^[\d,]*\d$", rf"\g<0> {coin}", field.value), field)
        elif field.label.lower().endswith(" level") and self.vocabulary.describe(field.label[:-6]):
            self._read_words(f"{field.label} {field.value}", field)
        elif field.first and self.may_name and self.names.heads_a_block(field, self.vocabulary):
            self._read_words(field.label, field)
            self._read_words(field.value, field)
        elif not field.value and (coin or is_heading(field.label) or len(field.label) < 3):
            return
        elif is_descriptive(field.label, field.value):
            self._read_aside(field, "story")
        elif field.label == "D" and any(map(self.belongings.knows, items_in(field.value))):
            self._read_list("attack", field.value, field)
        elif self.belongings.knows(field.label):
            self.belongings.take_entry(field.label, field.value, field.line)
        else:
            self.draft.leave(field.typed, field.line)

    def _read_list(self, key: str, text: str, field: Field) -> None:
        draft, line = self.draft, field.line
        if field.key not in LISTS and is_prose(text):
            draft.leave(text, line)
        elif key in BELONGINGS:
            for item in items_in(text):
                self.belongings.take(item, key, line)
        elif key in SPELLS:
            for item, level in self.spells.grouped(text):
                if not field.key and fold(item) != "shield" and self.belongings.knows(item):
                    self.belongings.take(item, "", line)
                else:
                    self.spells.take(item, level, key == "spell_book", line)
        else:
            for item in items_in(text):
                if re.search(r"\d", item) or len(item) > 60:
                    draft.leave(item, line)
                elif fold(item) != "none":
                    draft.add(key, item.removeprefix("and "), line)

    def _read_words(self, text: str, field: Field) -> None:
        """Reads words with no label: a name, a description, things, spells or a sentence."""
        if self.spells.is_group(text):
            self._read_list("spells", text, field)
            return
        if is_prose(text) and not (self.may_name and as_name(text) and text.istitle()):
            self.draft.leave(text, field.line)
            return
        if text.startswith("D ") and self.belongings.knows(text[2:]):  # the old label for damage
            self._read_list("attack", text[2:], field)
            return
        pieces = pieces_of(text, self.vocabulary)
        reader = self.belongings
        is_list = not self.may_name and any(
            reader.is_usual_gear(piece) or (len(pieces) > 1 and reader.knows(piece))
            for piece in pieces
        )
        # What `shield` is depends on its company.
        others = [piece for piece in pieces if fold(piece) != "shield"]
        is_spells = bool(others) and all(map(self.spells.knows, others))
        is_worn = len(others) < len(pieces) and any(map(reader.is_armour, others))
        for piece in pieces:
            if is_worn and fold(piece) == "shield":
                reader.take(piece, "", field.line)
            elif is_spells and fold(piece) == "shield":
                self.spells.take(piece, None, False, field.line)
            else:
                self._read_piece(piece, field, is_list)

    def _read_piece(self, piece: str, field: Field, is_list: bool) -> None:
        if not piece:
            return
        line = field.line
        spans = bracket_spans(piece)
        if spans == [(0, len(piece))]:
            if not self._take_bracket(piece[1:-1], field):
                self.draft.leave(piece, line)
        elif self._take_description(piece, field) or self._take_figure_first(piece, field):
            self.may_name &= not self.classes.has_class
        elif self.may_name and self.names.could_be(piece, field, self.belongings.knows(piece)):
            self.names.take(self._without_description(piece, field), field)
            self.may_name &= not self.classes.has_class
        elif self.spells.knows(piece) or fold(piece) == "shield":
            self.maybe_spells.append((piece, line))
        elif self.belongings.knows(piece) or (is_list and _is_wordy(piece)):
            for item in items_in(piece):
                self.belongings.take(item, "", line)
        elif not self.names.take_late(piece, field):
            self.draft.leave(piece, line)

    def _take_description(self, piece: str, field: Field) -> bool:
        found = self.vocabulary.describe(without_remarks(piece))
        if not found or (found.before and not self.may_name and self.classes.has_class):
            return False
        is_a_cell = len(field.source.cells) > 2 and not (found.classes or found.levels)
        if found.titles and is_a_cell and self.classes.has_class and not self.may_name:
            return False  # the `Medium` that heads a column of ranges
        before = re.sub(r"(?:^| )(?:the|an?)$", "", found.before)
        is_named = bool(self.may_name and as_name(before))
        self.classes.take(found, piece, field.line, weak=bool(before) and not is_named)
        if is_named:
            self.names.take(before, field)
        elif before or found.after.startswith("of "):
            self.draft.leave(piece, field.line)
        self.may_name &= not found.has_class
        if found.after and not found.after.startswith("of "):
            self._read_piece(re.sub(r"^(?:with|and)(?: |$)", "", found.after), field, is_list=False)
        for remark in remarks_in(piece):
            if not self._take_bracket(remark, field):
                self.draft.remark(piece, field.line)
        return True

    def _take_figure_first(self, piece: str, field: Field) -> bool:
        """Reads `31 hp` and `4,000 XP`."""
        found = _FIGURE_FIRST.fullmatch(piece)
        key = LABELS.key(found[2]) if found else ""
        if not found or key not in LABELS.figures or key == "level":
            return False
        value = found[1] + (found[3] or "")
        self._read_figure(Field(key, found[2], value, piece, field.line, field.source), False)
        return True

    def _take_bracket(self, remark: str, field: Field) -> bool:
        """Reads a bracket after a name or a class, if its first piece describes the character."""
        pieces = split_outside(remark, re.compile(r"[,;] | / "))
        if remark.isdecimal() and len(remark) < 3 and self.classes.has_class:
            pieces = [f"level {remark}"]
        for index, piece in enumerate(pieces[:12]):
            found = self.vocabulary.describe(piece)
            stated = LABELS.find(piece)
            if found and found.whole:
                self.classes.take(found, piece, field.line)
            elif self._take_figure_first(piece, field):
                continue
            elif not index:
                return False
            elif len(stated) == 1 and not stated[0].start and stated[0].key in LABELS.figures:
                _, end, key, label = stated[0]
                own = Field(key, label, piece[end:], piece, field.line, field.source)
                self._read_figure(own, weak=False)
            elif self.belongings.knows(piece):
                self.belongings.take(piece, "", field.line)
            else:
                self.draft.leave(piece, field.line)
        self.draft.leave(", ".join(pieces[12:]), field.line)
        return bool(pieces)

    def _without_description(self, name: str, field: Field) -> str:
        """Reads the brackets of `Aldo (dwarf)`, and returns the name. Other brackets stay in it."""
        for start, end in reversed(bracket_spans(name)):
            if self._take_bracket(name[start + 1 : end - 1], field):
                name = name[:start].rstrip() + name[end:]
        return name

    def _settle_maybe_spells(self, levels: dict[str, int]) -> None:
        classes = [self.vocabulary.rules.classes.get(name) for name in levels]
        casts = not classes or any(entry is None or entry.spells for entry in classes)
        wears = not classes or any(entry is None or entry.kit.armour for entry in classes)
        for text, line in self.maybe_spells:
            is_shield = self.belongings.knows(text)
            if is_shield and wears:
                self.belongings.take(text, "", line)
            elif casts:
                self.spells.take(text, None, False, line)
                if is_shield:
                    message = f"{quoted(text)} is taken as a spell: if it is carried, list it there"
                    self.draft.warn("armour", message, line)
            else:
                self.draft.leave(text, line)


_CONDITIONAL = r"(?i)\b(?:without|w/o|no|if|when|vs)\b|\d (?:with|w/)"


def _is_item(field: Field, section: str) -> bool:
    """Tells whether a field with no known label is part of the list above it."""
    if section in SPELLS:
        return not field.label or bool(SPELL_LEVEL.match(masked(field.typed)))
    return not field.label or (field.source.bullet and not Money.key_for(field.label))


def _is_wordy(piece: str) -> bool:
    """Tells an item such as `5 torches` or `50' rope` from a stray figure such as `Init 3`."""
    bare = without_remarks(piece)
    return bool(re.search(r"[^\W\d]{3}", bare)) and not re.search(r"[:=]|[a-z] \d+$|^[-+]", bare)
