"""An encounter file: its two sides, each from files, full characters, short forms or a bestiary."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field

from sheets.core import limits
from sheets.core.encounter import Encounter, Member, Side
from sheets.core.files import File, Foe
from sheets.core.loaded import LoadedCharacter, LoadedEncounter, LoadedRules
from sheets.core.model import Model
from sheets.core.names import match, unknown
from sheets.core.problems import FieldPath, Problem, SheetsError, field_name, has_errors, refusal
from sheets.core.system import AnySystem
from sheets.core.tree import Fields, Scalar, get, key_for, locate
from sheets.core.values import Flag, Line, ListOf, Name, Text, Whole, between
from sheets.load.characters import RulesReader, load_character, own_rules, rules_for
from sheets.load.documents import relative_to
from sheets.load.text import require_file
from sheets.load.validate import validate

CharacterReader = Callable[[Path, LoadedRules | None], list[LoadedCharacter]]

_FILE_NAME = re.compile(r".*\.(ya?ml|json|csv|tsv|xlsx|ods)", re.IGNORECASE)
_COUNTED = re.compile(r"(?P<before>\d+) *[x×]? +(?P<a>.+)|(?P<b>.+?) +[x×] *(?P<after>\d+)")


class EncounterFile(File):
    synonyms: ClassVar[Mapping[str, str]] = {
        "name": "encounter",
        "title": "encounter",
        "enemies": "foes",
        "monsters": "foes",
        "ruleset": "rules",
        "house rules": "rules",
    }

    encounter: Name = Field(description="The fight's name.")
    rules: Line = Field("", description="A house rules file, relative to this one.")
    seed: Whole = Field(0, description="Change it to roll other hit points.")
    party: ListOf[Any] = ()
    foes: ListOf[Any] = ()
    notes: Text = ""


class Entry(Model):
    """What an entry of a side may say beside the combatant's own fields."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "number": "count",
        "copies": "count",
        "like": "monster",
    }

    file: Line = Field("", description="A character file, relative to this one.")
    monster: Line = Field("", description="A bestiary entry; other fields here override it.")
    count: Annotated[Whole, between(1, limits.COPIES)] = 1
    leader: Flag = False


def load_encounter(
    node: Fields,
    file: Path,
    rules: LoadedRules | None,
    read_rules: RulesReader,
    read_characters: CharacterReader,
) -> LoadedEncounter:
    entries = _entries(node)
    if rules is None and own_rules(node, file, read_rules) is None:
        rules = _rules_of_characters(node, entries, file, read_characters)
    in_force = rules_for(node, file, rules, None, read_rules)
    reader = _SideReader(file, in_force, read_characters)
    try:
        header, _ = validate(EncounterFile, node)
    except SheetsError as error:
        reader.problems += error.problems
    for side, path, entry in entries[: limits.COMBATANTS]:
        try:
            reader.add(entry, side, path)
        except SheetsError as error:
            reader.problems += error.problems
    if not entries:
        reader.problems.append(Problem("nobody is in this fight: list a party or foes", node.place))
    if sum(member.count for member in reader.members) > limits.COMBATANTS:
        message = f"over the limit of {limits.COMBATANTS:,} combatants: split the fight"
        reader.problems.append(Problem(message, node.place))
    if has_errors(reader.problems):
        raise SheetsError(reader.problems)
    return LoadedEncounter(
        system=in_force.system,
        rules=in_force.rules,
        encounter=Encounter(header.encounter, tuple(reader.members), header.seed, header.notes),
        sources=(node, *reader.sources, *in_force.sources),
        warnings=tuple(dict.fromkeys((*in_force.warnings, *reader.problems))),
    )


def _entries(node: Fields) -> list[tuple[Side, FieldPath, Any]]:
    sides: tuple[Side, ...] = ("party", "foes")
    found: list[tuple[Side, FieldPath, Any]] = []
    for side in sides:
        for key in (key for key in node if EncounterFile.key_for(key) == side):
            listed = get(node, key)
            for index, entry in enumerate(listed if isinstance(listed, list) else [listed]):
                if entry is not None:
                    found.append((side, (side, index), _spelled_out(entry)))
    return found


def _spelled_out(entry: Any) -> Any:
    """`brenna.yaml`, `orc`, `3 orcs` and `orc x3` as groups of fields."""
    if not isinstance(entry, Scalar):
        return entry
    if _FILE_NAME.fullmatch(entry):
        return Fields({"file": entry}, entry.place)
    if counted := _COUNTED.fullmatch(entry[: limits.NAME_LENGTH]):
        count, name = counted["before"] or counted["after"], counted["a"] or counted["b"]
        return Fields({"monster": name, "count": count}, entry.place)
    return Fields({"monster": entry}, entry.place)


def _rules_of_characters(
    node: Fields,
    entries: list[tuple[Side, FieldPath, Any]],
    file: Path,
    read_characters: CharacterReader,
) -> LoadedRules | None:
    """An encounter that names no ruleset follows its characters', so card and sheet agree."""
    found: dict[str, LoadedCharacter] = {}
    named = (get(entry, "file") for _, _, entry in entries if isinstance(entry, Fields))
    for typed in dict.fromkeys(name for name in named if isinstance(name, str)):
        try:
            characters = read_characters(relative_to(file, typed), None)
        except SheetsError:
            continue  # reported when the entry itself is read
        found |= {one.rules.fingerprint: one for one in characters if one.character.rules}
    if len(found) > 1:
        names = " and ".join(f"'{one.rules.name}'" for one in found.values())
        message = f"the characters use different rulesets ({names}): name the one for this fight"
        raise refusal(message, node.place, "rules")
    for one in found.values():
        return LoadedRules(system=one.system, rules=one.rules, sources=one.sources[1:])
    return None


class _SideReader:
    def __init__(self, file: Path, rules: LoadedRules, read_characters: CharacterReader) -> None:
        self.file = file
        self.rules = rules
        self.system: AnySystem = rules.system
        self.read_characters = read_characters
        self.members: list[Member] = []
        self.sources: list[Any] = []
        self.problems: list[Problem] = []

    def add(self, node: Any, side: Side, path: FieldPath) -> None:
        if not isinstance(node, Fields):
            message = "expected a file, a bestiary name or a group of fields: remove the brackets"
            raise refusal(message, locate(node), field_name(path))
        own = Fields({k: v for k, v in node.items() if not Entry.key_for(k)}, node.place)
        shared = Fields({k: v for k, v in node.items() if Entry.key_for(k)}, node.place)
        entry, _ = validate(Entry, node if get(shared, "file") else shared, prefix=path)
        if entry.leader and any(m.leader and m.side == side for m in self.members):
            message = "this side already has a leader: keep `leader` on one entry"
            raise refusal(message, locate(node, ("leader",)), field_name((*path, "leader")))
        if entry.file:
            characters = self.from_file(entry, locate(node, ("file",)), path)
        elif not entry.monster and self.is_character(own):
            characters = [load_character(own, self.file, rules=self.rules, prefix=path)]
        else:
            self.members.append(self.short_form(own, entry, side, path))
            return
        for index, one in enumerate(characters):
            self.members.append(
                Member(one.character, side, entry.count, entry.leader and not index)
            )
            self.sources.append(one.sources[0])
            self.problems += one.warnings

    def from_file(self, entry: Entry, place: Any, path: FieldPath) -> list[LoadedCharacter]:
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
        bestiary: Mapping[str, Foe] = getattr(self.rules.rules, "bestiary", {})
        given = {model.key_for(key) for key in own if get(own, key) is not None}
        needed = {f.alias or name for name, f in model.model_fields.items() if f.is_required()}
        name = str(get(own, "name") or "")
        # A complete entry is itself, even if the bestiary has a creature of its name.
        wanted = entry.monster or (name if needed - given or given <= {"name"} else "")
        if base := _singular(wanted, bestiary):
            inherited = {"name": base[:1].upper() + base[1:]} | bestiary[base].as_typed()
            own.update({key: value for key, value in inherited.items() if key not in given})
        elif entry.monster or given <= {"name"}:
            message = unknown("monster", wanted, bestiary, "give its numbers here")
            raise refusal(message, own.place, field_name(path))
        if not key_for(own, "name") or not own[key_for(own, "name") or ""]:
            raise refusal(
                "this is needed and is missing: add it", own.place, field_name((*path, "name"))
            )
        rules = self.rules.rules
        foe, warnings = validate(
            model,
            own,
            rules=rules,
            check=lambda foe: self.system.check_member(Member(foe, side, entry.count), rules),
            prefix=path,
        )
        self.problems += warnings
        return Member(foe, side, entry.count, entry.leader)


def _singular(name: str, bestiary: Mapping[str, Foe]) -> str | None:
    endings = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))
    forms = (name.lower().removesuffix(a) + b for a, b in endings if name.lower().endswith(a))
    return next(filter(None, (match(form, bestiary) for form in forms)), None)
