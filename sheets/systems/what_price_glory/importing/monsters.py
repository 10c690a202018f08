"""Reads monsters from lines and blocks such as `Orcs (6): HD 1; AC 6[13]; Atk spear; Move 9`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress, pairwise

from sheets.core.pasted.brackets import masked, split_outside
from sheets.core.pasted.fields import Field, cut_fields
from sheets.core.pasted.foes import FoeReading, cut_foes, is_name, with_offsets
from sheets.core.pasted.labels import Labels
from sheets.core.pasted.lines import Line, plain_lines
from sheets.core.pasted.records import Record, by_line
from sheets.core.system import StatBlock
from sheets.systems.what_price_glory.importing import monster_extras, monster_figures
from sheets.systems.what_price_glory.importing.monster_attacks import add_attacks, read_attacks
from sheets.systems.what_price_glory.importing.stat_blocks import read_stat_blocks
from sheets.systems.what_price_glory.model.notation import find
from sheets.systems.what_price_glory.model.printed_figures import read_move
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, Rules


def _spellings(**keys: str) -> dict[str, list[str]]:
    return {key: typed.split(", ") for key, typed in keys.items()}


# Labels whose values may be figures or words.
_EITHER = _spellings(
    attacks="attacks, attack, atk, atks, att, atts, attk, #at, #att, #atk, #attacks, # of attacks, "
    "no. of attacks, no. attacks, number of attacks, no. att",
    damage="damage, dmg, dam, damage/attack, damage per attack",
    move="move, mv, movement, mov, movement rate, move in inches, speed",
    hit_dice="hit dice, hd, hit die",
    saves="save, saves, sv, save as, saves as, saving throw, saving throws, sav",
    appearing="number appearing, no. appearing, # appearing, #app, na, no. enc, no. encountered, "
    "number encountered, #enc",
    challenge="cl/xp, cl, challenge level/xp, challenge level, hde/xp",
    treasure="treasure, treasure type, tt, hoard class, hc, % in lair, type or amount of treasure",
    remark="alignment, al, align, size, sz, intelligence, frequency, page, magic resistance",
)
_FIGURES = _spellings(
    armour_class="armour class, armor class, ac, dac",
    ascending="aac, ascending ac, ascending armour class, ascending armor class",
    hit_points="hit points, hp, hits, htk",
    count="count, number, qty",
    morale="morale, ml, mor",
    xp="xp, xp value, exp",
    figure="thac0, thaco, attack bonus, ab, bab, to hit, bhb",
    level="level, lv, lvl",
    score="str, int, wis, con, cha, strength, wisdom, constitution, charisma",
    dexterity="dex, dexterity",
)
_WORDS = _spellings(short_damage="d", power="sa, sd", weapons="weapon, weapons, armed with")
_LISTS = _spellings(
    name="name, monster",
    special="special, specials, special attack, special attacks, special defence, "
    "special defences, special defense, special defenses, special abilities, "
    "sp, notes, note, description",
    spells="spells",
    character="class",
)
LABELS = Labels(_EITHER | _FIGURES, _EITHER | _WORDS, _LISTS)

_FACTS = ("hit_dice", "armour_class")
_READ = {*_FACTS, "ascending", "hit_points", "move", "count", "dexterity", "spells"}
_FIGHTING = ("attacks", "damage", "weapons")
_DAMAGING = (*_FIGHTING, "short_damage")
_SENTENCE_END = re.compile(r"\.(?: (?=[A-Z])|$)")
_LINE_END = re.compile(r"\r\n|[\r\n]")
# These head a part of a character's block, and are no monster's name.
_SECTION = re.compile(r"(?i)(?:(?:combat|derived|other|vital|defen[cs]es?|stat\w*|info\w*) ?)+")
_FOLLOWERS = re.compile(r"(?i)(?:henchm[ae]n|hirelings?|retainers?|mounts?|pets?|familiar)\b")
_MOST_WORDS = 6
_NAME_COLUMN = re.compile(r"(?i)(?:monster|creature)s?(?: type| name)?|type")
_FIGHTING_WORD = re.compile(r"(?i)#at|\b(?:atk|att|dmg|dam)\b|^(?:attacks?|damage)\b")
# In prose, these are figures that a foe's own fields hold. Damage is one if no attack has dice.
_OWN_FIGURE = (
    r"\b(?:a?ac|armou?r class|hd|hit dice|hp|hit points|move|mv|movement|there are)"
    r"(?: of| is|:)? [-+]?\d|\d\+? ?(?:hd|hit dice|hp|hit points|attacks|of them)\b"
    r"|\b(?:attack|damage|move|speed|hit|armou?r|number)[\w ./]{0,20}: ?\d"
)
_NOT_DAMAGE = "rounds?|turns?|hours?|days?|weeks?|on|in"
_ROLL = r"\d ?[d-]\d"
_AS_A_CLASS = re.compile(r"(?i)^saves? as|^\S+ (?:[a-z]+ ?\d+|nm)\.?$")
_COMMA = re.compile(r"[,;] ?| and | & ")


def take_monsters(text: str, rules: Rules) -> tuple[list[StatBlock], str]:
    """Returns the monsters in the text, and the rest of it with every line in its place."""
    fields = _cut(text)
    if not any(one.key == "hit_dice" for one in fields):
        return [], text
    records = [part for whole in cut_foes(fields, _FACTS) for part in _parted(whole, rules)]
    records, found = _judged(records, rules)
    lines = _LINE_END.split(text)
    ends = [*(record.line for record in records[1:]), len(lines) + 1]
    others: set[int] = set()
    for record, end, is_one in zip(records, ends, found, strict=True):
        last = max(end - 1, record.fields[-1].line)
        others |= (
            set() if is_one else set(range(1 if record is records[0] else record.line, last + 1))
        )
    monsters = [read_monster(record, rules) for record in compress(records, found)]
    return monsters, "\n".join(line if n in others else "" for n, line in enumerate(lines, 1))


def _cut(text: str) -> list[Field]:
    """Cuts text into fields. A power's sentence, as in `Leader: One has 4 HD.`, stays whole."""
    fields: list[Field] = []
    for line in by_line(cut_fields(list(map(_plain_header, plain_lines(text))), LABELS)):
        first, typed = line[0], line[0].source.text
        is_power = first.label and not first.key and len(first.value.split()) > 3
        stated = {one.key for one in line if one.value[:1].isdecimal()}
        if is_power and typed.endswith(".") and not stated >= set(_FACTS):
            value = typed[len(first.typed) - len(first.value) :]
            fields.append(replace(first, typed=typed, value=value))
        else:
            fields += line
    return fields


def _plain_header(line: Line) -> Line:
    """Takes the footnote marks off a table's header, and heads its column of names `Name`."""
    cells = [cell.rstrip("*†‡") for cell in line.cells]
    keys = [LABELS.key(cell) for cell in cells]
    if "hit_dice" not in keys or any(cell[:1].isdecimal() for cell in cells):
        return line
    if "name" not in keys and _NAME_COLUMN.fullmatch(cells[0]):
        cells[0] = "Name"
    return replace(line, cells=tuple(cells))


def _judged(records: list[Record], rules: Rules) -> tuple[list[Record], list[bool]]:
    """Says which records are monsters, and leaves a character its own animals and later lines."""
    judged: list[Record] = []
    found: list[bool] = []
    for record in records:
        first, *rest = by_line(record.fields)
        is_one = is_monster(record, rules)
        if judged and _only_mentions_hit_dice(record) and not _is_character(record.fields, rules):
            judged[-1] = Record(judged[-1].fields + record.fields)
            continue
        if is_one and judged and not found[-1]:
            heading = first[0].under or by_line(judged[-1].fields)[-1][0]
            if _FOLLOWERS.match(first[0].typed) or _FOLLOWERS.match(heading.typed):
                judged[-1] = Record(judged[-1].fields + record.fields)
                continue
            is_whole = {one.key for one in first} >= set(_FACTS)
            if is_whole and rest and not (first[0].source.gap or rest[0][0].source.gap):
                judged += (Record(tuple(first)), Record(record.fields[len(first) :]))
                found += (True, False)
                continue
        judged.append(record)
        found.append(is_one)
    return judged, found


def _parted(record: Record, rules: Rules) -> Iterator[Record]:
    """Parts a monster from a character beside it that states neither of a monster's figures."""
    lines = by_line(record.fields)
    stated = [n for n, line in enumerate(lines) if any(one.key in _FACTS for one in line)]
    cuts = [0, len(lines)]
    if stated:
        above = (n for n in range(stated[0], 0, -1) if is_name(lines[n][0]))
        start = next(above, 0)
        head = lines[start][0]
        stands_apart = head.source.gap or start == stated[0]
        if stands_apart and not _SECTION.fullmatch(head.label or head.typed):
            before = [one for line in lines[:start] for one in line]
            own = Record(tuple(one for line in lines[start:] for one in line))
            if _is_character(before, rules) and own.get("hit_dice") and own.get("armour_class"):
                cuts.append(start)
        for n in range(stated[-1] + 1, len(lines)):
            if lines[n][0].source.gap and is_name(lines[n][0]):
                own = Record(tuple(one for line in lines[max(cuts[2:] or [0]) : n] for one in line))
                after = [one for line in lines[n : n + 2] for one in line]
                if _states_a_class(after, rules) and is_monster(own, rules):
                    cuts.append(n)
                    break
    for start, end in pairwise(sorted(set(cuts))):
        yield Record(tuple(one for line in lines[start:end] for one in line))


def is_monster(record: Record, rules: Rules) -> bool:
    """Whether a record has hit dice of its own, and no class."""
    if not record.get("hit_dice") or _only_mentions_hit_dice(record):
        return False
    return not _is_character(record.fields, rules)


def _only_mentions_hit_dice(record: Record) -> bool:
    """Whether each `HD` is in a sentence. There it needs a figure, and armour or an attack."""
    stated = [one for one in record.fields if one.key == "hit_dice" and one.value]
    fights = any(map(record.get, ("armour_class", "ascending", *_DAMAGING)))
    return bool(stated) and all(
        one.is_mid_sentence and not (fights and re.match(r"[\d½¼<]", one.value)) for one in stated
    )


def _has_scores(fields: Sequence[Field]) -> bool:
    return sum(one.key == "score" and bool(one.value) for one in fields) > len(ABILITIES) // 2


def _is_character(fields: Sequence[Field], rules: Rules) -> bool:
    keys = [one.key for one in fields if one.value]
    if _has_scores(fields):
        if "hit_dice" not in keys or "level" in keys or _states_a_class(fields, rules):
            return True
        text = "\n".join(line[0].source.text for line in by_line(fields))
        return any("class" in block.fields for block in read_stat_blocks(text, rules))
    # Only a monster has these. A character's treasure is coins, and a monster's is a letter.
    lettered = any(one.key == "treasure" and not re.search(r"\d", one.value) for one in fields)
    if lettered or "appearing" in keys or "challenge" in keys:
        return False
    return _states_a_class(fields, rules)


def _states_a_class(fields: Sequence[Field], rules: Rules) -> bool:
    """Whether a class stands by itself or with a level, and not in a save, power or sentence."""
    for index, one in enumerate(fields):
        if one.key == "character" and one.value:
            return True
        sentence = one.typed.endswith(".") and len(one.typed.split()) > _MOST_WORDS
        if one.key not in ("", "level", "name") or sentence or (one.under and one.under.key):
            continue
        if index and fields[index - 1].key == "saves" and not fields[index - 1].value:
            continue
        has_level = any(other.key == "level" for other in fields[max(index - 1, 0) : index + 2])
        for place, piece in enumerate(re.split(r"[,;:/()\[\]]| [-–—] ", one.typed[:300])):
            words = re.findall(r"[^\W\d_]+", piece)
            runs = (*words, *map(" ".join, pairwise(words)))
            named = [run for run in runs if len(run) > 1 and find(run, rules.classes)]
            # `Priest` alone at the head, and `2 priests`, are monsters' names.
            levelled = has_level or re.search(r"(?i)[a-z] ?\d|\d(?:st|nd|rd|th)\b", piece)
            if named and (levelled or ((index or place) and len(words) <= 3)):
                return True
            if (short := re.fullmatch(r" ?([A-Z]{1,2})\d\d? ?", piece)) and find(
                short[1], rules.classes
            ):
                return True
    return False


def read_foes(text: str, rules: Rules) -> list[StatBlock]:
    """Reads each monster in text that can hold nothing else."""
    fields = _cut(text)
    if not any(one.key in (*_FACTS, "ascending") and one.value for one in fields):
        return []
    return [read_monster(record, rules) for record in cut_foes(fields, _FACTS)]


def read_monster(record: Record, rules: Rules) -> StatBlock:
    """Reads one monster, whose fields were cut by `LABELS`."""
    has_dice = any(one.key in _DAMAGING and re.search(_ROLL, one.value) for one in record.fields)
    used = _OWN_FIGURE if has_dice else rf"{_OWN_FIGURE}|{_ROLL}(?!\d* (?:{_NOT_DAMAGE}))"
    reading = FoeReading(record.line, used_figure=re.compile(used, re.IGNORECASE))
    found: dict[str, Field] = {}
    for one, in_prose in _with_prose_joined(_unwrapped(reading.read_head(record))):
        key = "damage" if one.key == "short_damage" else one.key
        if key in (*_READ, *_FIGHTING) and one.value and key not in found:
            found[key] = one
            reading.lines[key] = one.line
        elif key in (*_READ, *_FIGHTING) or in_prose:
            reading.leave(one.typed, one.line)
        elif key in monster_extras.READERS:
            monster_extras.read_extra(reading, one, rules)
        elif key and key != "name":
            reading.notes.append(one.typed)
        elif _names_weapons(one.typed, rules) and "weapons" not in found:
            found["weapons"] = replace(one, value=one.typed)
        elif _FIGHTING_WORD.search(one.typed):
            reading.leave(one.typed, one.line)
        elif one.first or one.label:
            reading.keep_line(one.typed, one.line)
        else:
            reading.keep(one.typed, one.line)
    _read_figures(reading, found, record, rules)
    _read_fighting(reading, found, rules)
    _check(reading)
    if _has_scores(record.fields):
        reading.doubt("hit_dice", "it has scores but no class, so it is read as a foe: check it")
    return reading.block()


def _unwrapped(fields: Sequence[Field]) -> list[Field]:
    """Joins to a Move or an attack the piece after it that carries it on, as on a wrapped line."""
    joined: list[Field] = []
    for one in fields:
        above = joined[-1] if joined and not (one.key or one.source.gap) else None
        if above and above.value and (joint := _joint(above, one)):
            more = f"{joint}{one.typed}"
            joined[-1] = replace(above, value=above.value + more, typed=above.typed + more)
        else:
            joined.append(one)
    return joined


def _joint(above: Field, one: Field) -> str:
    """What to put between a value and the piece that carries it on; empty if it does not."""
    if above.key == "move":
        joints = (" ", ", ") if above.value.endswith("/") or one.typed[0] == "(" else (", ", " ")
        return next((j for j in joints if read_move(f"{above.value}{j}{one.typed}"[:200])), "")
    if above.key in _DAMAGING and one.first and not one.label:
        is_open = above.value.endswith(("/", "×", " x", "+"))
        return " " * bool(is_open or re.match(rf"(?:or|and) |\({_ROLL}", one.typed))
    return ""


def _with_prose_joined(fields: Sequence[Field]) -> Iterator[tuple[Field, bool]]:
    """Yields each field, and whether it holds a label in the middle of a sentence.

    The `hp 3` of `Special: regains hp 3 a round` belongs to that sentence.
    """
    held: tuple[Field, int, bool] | None = None
    for one, at in with_offsets(fields):
        if held and held[0].source is one.source and one.key and ":" not in one.typed:
            text = one.source.text
            runs_on = re.search(r"[^\W\d] \Z", text[max(0, at - 2) : at])
            in_a_sentence = held[0].label and one.label.islower() and len(one.label) > 3
            if (
                (runs_on or in_a_sentence)
                and held[0].key in ("", "special", "power", "spells")
                and not one.enclosed
            ):
                doubtful = held[2] or one.key in _READ
                typed = text[held[1] : at + len(one.typed)]
                value = typed[len(held[0].typed) - len(held[0].value) :]
                held = replace(held[0], typed=typed, value=value), held[1], doubtful
                continue
        if held and held[0].source is one.source and not (held[0].value or one.key):
            # `Save As: Fighter: 5` has a colon in its value.
            typed = f"{held[0].typed} {one.typed}"
            held = replace(held[0], typed=typed, value=one.typed), held[1], held[2]
            continue
        if held:
            yield held[0], held[2]
        held = one, at, False
    if held:
        yield held[0], held[2]


def _names_weapons(text: str, rules: Rules) -> bool:
    attacks = read_attacks(text.rstrip("."))
    known = [find(attack.name, rules.weapons) for attack in attacks]
    arms = [one for one in known if one and one.key not in rules.armour]
    return bool(arms) and len(arms) == len(known)


def _read_figures(
    reading: FoeReading, found: dict[str, Field], record: Record, rules: Rules
) -> None:
    def settle(one: Field, rest: str) -> None:
        pieces = split_outside(rest, _COMMA)
        weapons = [piece for piece in pieces if _names_weapons(piece, rules)]
        if weapons and "weapons" not in found:
            found["weapons"] = replace(one, value=", ".join(weapons))
            rest = ", ".join(piece for piece in pieces if piece not in weapons)
        if any(map(str.isdecimal, rest)) or _FIGHTING_WORD.search(rest):
            reading.leave(one.typed, one.line)
        elif rest:
            reading.notes.append(one.typed if rest.startswith("(") or rest == one.value else rest)

    if one := found.get("hit_dice"):
        settle(one, monster_figures.read_hit_dice(reading, one.value))
    if one := found.get("hit_points") or _points_in_a_remark(record):
        settle(one, monster_figures.read_hit_points(reading, one.value))
    if one := found.get("armour_class"):
        both = f"{one.bare}[{found['ascending'].bare.rstrip('.')}]" if "ascending" in found else ""
        value = f"{both} {one.value[len(one.bare) :]}" if both else one.value
        # Of the games with ascending classes, only Basic Fantasy has monsters save as a class.
        as_a_class = any(f.key == "saves" and _AS_A_CLASS.search(f.typed) for f in record.fields)
        settle(one, monster_figures.read_armour(reading, value, False, rules, as_a_class))
    elif one := found.get("ascending"):
        settle(one, monster_figures.read_armour(reading, one.value, True, rules))
    if one := found.get("move"):
        stated = found.get("armour_class")
        by_the_round = (
            monster_figures.only_ascends(stated.value) if stated else "ascending" in found
        )
        settle(one, monster_figures.read_movement(reading, one.value, by_the_round))
    for key in ("count", "dexterity"):
        if one := found.get(key):
            number = one.value.rstrip(".")
            if number.isdecimal() and key not in reading.fields:
                reading.fields[key] = number
            else:
                reading.leave(one.typed, one.line)
    if one := found.get("spells"):
        if any(map(str.isdecimal, one.value)):
            reading.leave(one.typed, one.line)
        else:
            reading.fields["spells"] = split_outside(one.value.rstrip("."), re.compile("[,;]"))


def _points_in_a_remark(record: Record) -> Field | None:
    """Finds the field in `There are 2 here [hit points: 12, 14]`."""
    for one in (one for one in record.fields if not one.label):
        for remark in one.remarks:
            inner = cut_fields([Line(one.line, remark)], LABELS)
            if len(inner) == 1 and inner[0].key == "hit_points" and inner[0].value[:1].isdecimal():
                return inner[0]
    return None


def _read_fighting(reading: FoeReading, found: dict[str, Field], rules: Rules) -> None:
    values = dict.fromkeys(_FIGHTING, "")
    for key in found.keys() & values.keys():
        value = found[key].value
        end = _SENTENCE_END.search(masked(value))
        values[key] = value[: end.start()] if end else value
    for key, value in values.items():
        if value:
            reading.keep(found[key].value[len(value) :].lstrip(". "), found[key].line)
    if not any(values.values()):
        return
    reading.lines["weapons"] = min(found[key].line for key in values if key in found)
    reading.lines["damage_dice"] = reading.lines.get("damage", reading.lines["weapons"])
    if not add_attacks(reading, values["attacks"], values["damage"], values["weapons"], rules):
        typed = ((found[key], value) for key, value in values.items() if value)
        reading.notes[:0] = (f"{one.label} {value}".strip() for one, value in typed if one.key)


def _check(reading: FoeReading) -> None:
    """Checks the count against the hit points, and those against the hit dice."""
    fields = reading.fields
    totals = fields.get("hit_points", [])
    if len(totals) > 1 and not fields.setdefault("count", str(len(totals))).isdecimal():
        # Beside a total for each, dice only say how many there might have been.
        fields.setdefault("number_appearing", fields["count"])
        fields["count"] = str(len(totals))
    for key, words in (("hit_dice", "hit dice"), ("armour_class", "armour class")):
        if key not in fields:
            message = f"no {words} could be found: add it, unless the bestiary's is meant"
            reading.doubt(key, message)
    monster_figures.check_hit_points(reading)
