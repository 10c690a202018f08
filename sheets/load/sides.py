"""The entries of an encounter's sides: files, full characters, short forms or bestiary names."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field, PlainValidator, WithJsonSchema

from sheets.core import limits
from sheets.core.dice import Roll
from sheets.core.encounter import Member, Side, with_companions
from sheets.core.file_models import Character, Foe
from sheets.core.loaded import LoadedCharacter, LoadedRules
from sheets.core.model import Model
from sheets.core.names import fold, match, mistyped, quoted, slug, unknown
from sheets.core.problems import FieldPath, Place, Problem, field_name, refusal
from sheets.core.system import AnySystem, StatBlock
from sheets.core.tree import Fields, Items, Scalar, get, key_for, locate
from sheets.core.values import Flag, Line, read_line, read_whole, split_list
from sheets.load.block_trees import block_tree
from sheets.load.documents import is_file_name, relative_to
from sheets.load.file_access import require_file
from sheets.load.foe_lines import foes_in, with_lines_joined
from sheets.load.validate import validate

CharacterReader = Callable[[Path, LoadedRules | None], list[LoadedCharacter]]
# `characters.load_character`, which itself reads companions with a `SideReader`.
CharacterLoader = Callable[..., LoadedCharacter]
_HOW_MANY = r"\d*[dD]\d+(?: ?[-+x×] ?\d+)?|\d+(?:[-–]\d+)?"
_COUNTED = rf"(?P<before>{_HOW_MANY}) *[x×]? +(?P<a>.+)|(?P<b>.+?) +[x×] *(?P<after>{_HOW_MANY})"


def _read_count(value: object) -> str:
    """A number or dice. No roll of the dice may pass the limit, so that any seed will do."""
    typed = read_line(value)
    if roll := Roll.parse(typed):
        if roll.lowest < 1 or roll.highest > limits.COPIES:
            raise ValueError(
                f"{quoted(typed)} can roll {roll.lowest:,} to {roll.highest:,}: "
                f"give dice that stay within 1 to {limits.COPIES:,}"
            )
        return typed
    if not any(map(str.isdecimal, typed)) or set(typed) & set("dD"):
        raise ValueError(f"expected a number or dice, found {quoted(typed)}: write 3, 2d4 or 2-12")
    if not 1 <= (number := read_whole(typed)) <= limits.COPIES:
        raise ValueError(f"{number:,} is out of range: give a number from 1 to {limits.COPIES:,}")
    return str(number)


class Entry(Model):
    """What an entry of a side may say beside the combatant's own fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "number": "count",
        "copies": "count",
        "like": "monster",
    }

    file: Line = Field("", description="A character file, relative to this one.")
    monster: Line = Field("", description="A bestiary entry; other fields here override it.")
    count: Annotated[
        str, PlainValidator(_read_count), WithJsonSchema({"type": ["integer", "string"]})
    ] = Field("1", description="How many: a number, or dice such as 2d4.")
    leader: Flag = False
    alone: Flag = Field(False, description="The character's companions stay out of this fight.")


class SideReader:
    def __init__(
        self,
        file: Path,
        rules: LoadedRules,
        read_characters: CharacterReader,
        load_character: CharacterLoader,
    ) -> None:
        self.file = file
        self.rules = rules
        self.system: AnySystem = rules.system
        self.bestiary: Mapping[str, Foe] = getattr(rules.rules, "bestiary", {})
        self.read_characters = read_characters
        self.load_character = load_character
        self.members: list[Member] = []
        self.sources: list[Any] = []
        self.problems: list[Problem] = []
        self.seed = 0

    def is_over_the_limit(self) -> bool:
        return sum(member.count for member in with_companions(self.members)) > limits.COMBATANTS

    def read_lines(self, node: Any) -> Sequence[StatBlock]:
        """The foes in an entry that is typed as a line of text; none for any other entry."""
        return () if self.is_whole(node) else foes_in(node, self.system, self.rules.rules)

    def is_whole(self, node: Any) -> bool:
        """Whether an entry is a file, a bestiary name or a group of fields, and so no line."""
        if isinstance(node, str):
            key, name, _ = counted_name(node)
            return key == "file" or singular_in(name, self.bestiary) is not None
        if not isinstance(node, Fields) or None in node.values():
            return False
        return any(
            not isinstance(value, str)
            or Entry.key_for(key) in ("file", "monster")
            or fold(key) == "name"
            or (_is_count(value) and singular_in(key, self.bestiary) is not None)
            for key, value in node.items()
        )

    def stacked_lines(self, node: Any) -> list[Fields]:
        """Foes' lines, one under another with no dashes, which YAML takes for one group."""
        if not isinstance(node, Fields) or len(node) < 2 or self.is_whole(node):
            return []
        lines = [Fields({key: value}, locate(node, (key,))) for key, value in node.items()]
        return lines if all(map(self.read_lines, lines)) else []

    def keyed_monsters(self, node: Fields) -> list[Fields]:
        """The entries that `orc: 3` and `orc: {…}` stand for; none for any other group."""
        if not all(singular_in(key, self.bestiary) and not Entry.key_for(key) for key in node):
            return []
        return [
            Fields(
                {"monster": key} | (rest if isinstance(rest, Fields) else {"count": rest}),
                locate(node, (key,)),
            )
            for key, rest in node.items()
        ]

    def add_entry(self, node: Any, side: Side, path: FieldPath) -> None:
        """Adds what one entry of a side stands for, however it is typed."""
        blocks = self.read_lines(node)
        if not blocks and (lines := self.stacked_lines(node)):
            for line in lines:
                self.add_entry(line, side, path)
            return
        for block in blocks:
            tree, problems = block_tree(block, locate(node), prefix=path)
            self.problems += problems
            self.add(tree, side, path)
        if not blocks:
            self.add(spelled_out(node), side, path)

    def add(self, node: Any, side: Side, path: FieldPath) -> None:
        if not isinstance(node, Fields):
            message = "expected a file, a bestiary name or a group of fields: remove the brackets"
            raise refusal(message, locate(node), field_name(path))
        if monsters := self.keyed_monsters(node):
            for monster in monsters:
                self.add(monster, side, path)
            return
        own = Fields({k: v for k, v in node.items() if not Entry.key_for(k)}, node.place)
        shared = Fields({k: v for k, v in node.items() if Entry.key_for(k)}, node.place)
        entry, _ = validate(Entry, node if get(shared, "file") else shared, prefix=path)
        if entry.leader and any(m.leader and m.side == side for m in self.members):
            message = "this side already has a leader: keep `leader` on one entry"
            raise refusal(message, locate(node, ("leader",)), field_name((*path, "leader")))
        if "companions" in path and not entry.count.isdecimal():
            message = "companions are the same in every fight: give their number, not dice"
            raise refusal(message, locate(node, ("count",)), field_name((*path, "count")))
        if entry.file:
            characters = self.from_file(entry, locate(node, ("file",)), path)
        elif not entry.monster and self.is_character(own):
            characters = [
                self.load_character(
                    own,
                    self.file,
                    rules=self.rules,
                    read_characters=self.read_characters,
                    prefix=path,
                )
            ]
        else:
            self.members.append(self.short_form(own, entry, side, path))
            return
        for index, one in enumerate(characters):
            who = one.character
            if entry.alone and who.followers():
                who = who.model_copy(update={"companions": ()})
            member = self.member(who, side, entry)
            self.members.append(replace(member, leader=False) if index else member)
            self.sources.append(one.sources[0])
            self.problems += one.warnings

    def member(self, who: Character | Foe, side: Side, entry: Entry) -> Member:
        """Dice are rolled from the seed and the name, so other entries never change the number."""
        if not (roll := Roll.parse(entry.count)):
            return Member(who, side, int(entry.count), entry.leader)
        earlier = sum(bool(one.rolled) and one.who.name == who.name for one in self.members)
        count = roll.rolled(f"{self.seed}/count/{who.name}/{earlier}")
        return Member(who, side, count, entry.leader, rolled=entry.count)

    def from_file(self, entry: Entry, place: Place, path: FieldPath) -> list[LoadedCharacter]:
        if entry.monster:
            raise refusal("give `file` or `monster`, not both", place, field_name(path))
        file = relative_to(self.file, entry.file)
        require_file(file, place, field_name(path))
        return self.read_characters(file, self.rules)

    def is_character(self, own: Fields) -> bool:
        """By whichever model knows more of the keys. A tie is the short form."""
        foe_model = self.system.foe_model
        if foe_model is None:
            return True
        known = [
            sum(model.key_for(key) is not None for key in own)
            for model in (self.system.character_model, foe_model)
        ]
        return known[0] > known[1]

    def short_form(self, own: Fields, entry: Entry, side: Side, path: FieldPath) -> Member:
        model = self.system.foe_model or Foe
        bestiary = self.bestiary
        given = {model.key_for(key) for key in own if get(own, key) is not None}
        stated = given | {model.key_for(key) for key in model.reshape(dict(own))}
        needed = model.required_keys()
        name = str(get(own, "name") or "")
        # A complete entry is itself, even if the bestiary has a creature of its name.
        wanted = entry.monster or (name if needed - given or given <= {"name"} else "")
        if base := singular_in(wanted, bestiary):
            inherited = {"name": base[:1].upper() + base[1:]} | bestiary[base].as_typed()
            if "kind" in model.field_keys() and name and fold(base) not in fold(name):
                inherited.setdefault("kind", base)
            # Shorthand may fill a field of its own, but only adds to notes and weapons.
            settled = given | (stated - {"notes", "weapons"})
            own.update({key: value for key, value in inherited.items() if key not in settled})
        elif entry.monster or given <= {"name"}:
            raise refusal(_unknown_entry(wanted, bestiary, path), own.place, field_name(path))
        if not own.get(key_for(own, "name") or "name"):
            raise refusal(
                "this is needed and is missing: add it", own.place, field_name((*path, "name"))
            )
        rules = self.rules.rules
        foe, warnings = validate(
            model,
            own,
            rules=rules,
            check=lambda foe: self.system.check_member(self.member(foe, side, entry), rules),
            prefix=path,
        )
        # A doubt about the bestiary's own figures has been reported at the ruleset.
        self.problems += (w for w in warnings if not base or stated & {*w.path[len(path) :][:1]})
        return self.member(foe, side, entry)


def _unknown_entry(name: str, bestiary: Mapping[str, Foe], path: FieldPath) -> str:
    if mistyped(name, bestiary):
        return unknown("monster", name, bestiary)
    if path[:1] == ("party",) and "companions" not in path:
        return f"unknown monster {quoted(name)}: give a character's file, as in {slug(name)}.yaml"
    message = unknown("monster", name, bestiary, "give its numbers here")
    return f"{message} If not, give its numbers here" if message.endswith("?") else message


def entries_in(typed: Any, reader: SideReader | None) -> list[Any]:
    """The entries of a list. With a reader, a foe's line that commas have cut is whole again."""
    if isinstance(typed, Scalar):
        parts = [Scalar(part, typed.place) for part in split_list(typed)]
        is_lines = reader and not all(map(reader.is_whole, parts)) and reader.read_lines(typed)
        if not (reader and is_lines):
            return parts
        if not any(map(reader.is_whole, parts)):
            return [typed]
        if "\n" in typed:
            return parts
        typed = Items(parts)
        typed.in_brackets = True
    if reader and isinstance(typed, Items) and typed.in_brackets:
        return with_lines_joined(typed, reader.read_lines, reader.is_whole)
    return typed if isinstance(typed, list) else [typed]


def spelled_out(entry: Any) -> Any:
    """`brenna.yaml`, `orc`, `3 orcs` and `orc x3` as groups of fields."""
    if not isinstance(entry, Scalar):
        return entry
    key, name, count = counted_name(entry)
    return Fields({key: name, "count": count}, entry.place)


def counted_name(text: str) -> tuple[str, str, str]:
    """Whether text names a `file` or a `monster`, and its name and count."""
    name, count = str(text), "1"
    counted = re.fullmatch(_COUNTED, text) if len(text) <= limits.NAME_LENGTH else None
    if counted and not is_file_name(text):  # a file's name may start with a number
        count, name = counted["before"] or counted["after"], counted["a"] or counted["b"]
    return "file" if is_file_name(name) else "monster", name, count


def _is_count(text: str) -> bool:
    return text.isdecimal() or Roll.parse(text) is not None


def singular_in(name: str, bestiary: Mapping[str, Foe]) -> str | None:
    endings = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))
    forms = (name.lower().removesuffix(a) + b for a, b in endings if name.lower().endswith(a))
    return next(filter(None, (match(form, bestiary) for form in forms)), None)
