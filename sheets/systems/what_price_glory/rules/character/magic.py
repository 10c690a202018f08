"""Works out a character's spell slots, places the spells in them, and says what each does."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from sheets.core.names import fold, match
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import CharacterClass, Rules
from sheets.systems.what_price_glory.model.spell import Spell
from sheets.systems.what_price_glory.rules.spell_effects import Effect, effect_of, rule_for


@dataclass(frozen=True)
class Slot:
    """A spell in a slot. An empty name is a slot to fill in."""

    name: str = ""
    notes: str = ""
    readied: bool = False


@dataclass(frozen=True)
class SpellRow:
    """One spell level of one class. `count` is None where the table gives no figure."""

    class_name: str
    level: int
    count: int | None
    slots: tuple[Slot, ...]
    # Listed, but past the number of slots: known and not prepared.
    spare: tuple[Slot, ...]


@dataclass(frozen=True)
class KnownSpell:
    """A spell as one caster has it. `class_name` is empty for one that has no slot."""

    name: str
    class_name: str
    level: int | None
    effect: Effect
    notes: str = ""
    # How many slots it fills.
    prepared: int = 0
    # Whether the character's file lists it. If not, it is one to pray for.
    listed: bool = True

    @property
    def text(self) -> str:
        """All that is said of it, unstyled. Pages balance their columns by its length."""
        figures = (f"{one.label} {one.value} {one.working}" for one in self.effect.figures)
        return " ".join((self.name, *figures, self.effect.text, self.notes))


@dataclass(frozen=True)
class SpellBook:
    rows: tuple[SpellRow, ...]
    # Spells of no known level, or of a level for which there is no slot.
    other: tuple[Slot, ...]
    # Whether the character may have a Readied Spell, and the one that is stated.
    can_ready: bool
    readied: str
    # Each spell once, by class and level.
    known: tuple[KnownSpell, ...] = ()

    @property
    def described(self) -> tuple[KnownSpell, ...]:
        """The spells of which there is more to say than their slots do."""
        return tuple(
            spell
            for spell in self.known
            if spell.effect.text or spell.effect.figures or spell.notes or not spell.prepared
        )

    @property
    def casts(self) -> bool:
        return bool(self.rows)


def slots_at(entry: CharacterClass, level: int) -> dict[int, int | None]:
    """Slots by spell level. Past the table the spell levels are known, but not the numbers."""
    if level in entry.levels:
        return {n: count for n, count in enumerate(entry.levels[level].spells, 1) if count}
    reached = max((len(row.spells) for n, row in entry.levels.items() if n < level), default=0)
    return dict.fromkeys(range(1, reached + 1))


def spell_book(character: Character, rules: Rules) -> SpellBook:
    counts = {
        (name, spell_level): count
        for name, level in character.levels.items()
        for spell_level, count in slots_at(rules.classes[name], level).items()
    }
    can_ready = rules.packets.sequence and bool(counts)
    readied = character.readied_spell if can_ready else ""
    placed: dict[tuple[str, int], list[Slot]] = {key: [] for key in counts}
    other: list[Slot] = []
    unmarked = fold(readied)
    for spell in character.spells:
        rows = [key for key in _rows_for(spell, character, rules) if key in counts]
        if not rows:
            about = (spell.level and f"level {spell.level}", spell.count > 1 and f"×{spell.count}")
            other.append(Slot(spell.name, ", ".join(str(a) for a in (*about, spell.notes) if a)))
            continue
        for _ in range(spell.count):
            row = next((key for key in rows if len(placed[key]) < (counts[key] or 0)), rows[0])
            marked = bool(unmarked) and fold(spell.name) == unmarked
            unmarked = "" if marked else unmarked
            placed[row].append(Slot(spell.name, spell.notes, marked))
    table = tuple(_row(*key, count, placed[key]) for key, count in counts.items())
    known = (*_listed(character, table, rules), *_prayers(character, table, rules))
    order = {key: number for number, key in enumerate(counts)}
    in_order = sorted(known, key=lambda s: order.get((s.class_name, s.level or 0), len(order)))
    return SpellBook(table, tuple(other), can_ready, readied, tuple(in_order))


def _listed(character: Character, table: tuple[SpellRow, ...], rules: Rules) -> list[KnownSpell]:
    """The character's own spells. Those listed twice are one, unless they are described apart."""
    spells: dict[tuple[str, str, int | None, Effect], list[Spell]] = {}
    for spell in character.spells:
        places = _rows_for(spell, character, rules)
        rows = [
            (row.class_name, row.level)
            for row in table
            if (row.class_name, row.level) in places
            and any(slot.name == spell.name for slot in (*row.slots, *row.spare))
        ]
        for class_name, level in rows:
            effect = effect_of(spell.name, rules, class_name, character.levels[class_name], spell)
            spells.setdefault((spell.name, class_name, level, effect), []).append(spell)
        if not rows:
            # It may be on a scroll, so the character's own level is not counted.
            class_name, usual = places[0] if places else ("", _usual_level(spell, rules))
            effect = effect_of(spell.name, rules, class_name, own=spell)
            spells.setdefault((spell.name, "", usual, effect), []).append(spell)
    slots: Counter[tuple[str, str, int | None]] = Counter(
        (slot.name, row.class_name, row.level) for row in table for slot in row.slots
    )
    return [
        KnownSpell(*key, _notes(same, slotted=bool(key[1])), slots[key[:3]])
        for key, same in spells.items()
    ]


def _notes(same: list[Spell], slotted: bool) -> str:
    count = sum(spell.count for spell in same)
    notes = dict.fromkeys(spell.notes for spell in same if spell.notes)
    return "; ".join([*[f"×{count}"] * (count > 1 and not slotted), *notes])


def _usual_level(spell: Spell, rules: Rules) -> int | None:
    rule = rule_for(spell.name, rules)
    return spell.level or (rule.level if rule else None)


def _prayers(
    character: Character, table: tuple[SpellRow, ...], rules: Rules
) -> Iterator[KnownSpell]:
    """All that a class may pray for, if the character lists none of that class's spells."""
    chosen = {row.class_name for row in table if any(slot.name for slot in row.slots)}
    for row in table:
        entry, caster_level = rules.classes[row.class_name], character.levels[row.class_name]
        if entry.prays and row.class_name not in chosen:
            for name in (name for name, level in entry.spells.items() if level == row.level):
                effect = effect_of(name, rules, row.class_name, caster_level)
                yield KnownSpell(name, row.class_name, row.level, effect, listed=False)


def _rows_for(spell: Spell, character: Character, rules: Rules) -> list[tuple[str, int]]:
    lists = {name: rules.classes[name].spells for name in character.classes}
    listed = [
        (name, spell.level or spells[known])
        for name, spells in lists.items()
        if (known := match(spell.name, spells))
    ]
    if listed:
        return listed
    # A spell that the ruleset gives to no class is for anyone who has found it.
    rule = rule_for(spell.name, rules)
    level = spell.level or (rule.level if rule and not rule.classes else None)
    return [(name, level) for name in lists if level]


def _row(class_name: str, level: int, count: int | None, spells: list[Slot]) -> SpellRow:
    room = len(spells) + 1 if count is None else count
    # The Readied Spell is prepared, however far down the list it stands.
    if any(slot.readied for slot in spells[room:]):
        spells = sorted(spells, key=lambda slot: not slot.readied)
    slots = (*spells[:room], *[Slot()] * (room - len(spells)))
    return SpellRow(class_name, level, count, slots, tuple(spells[room:]))
