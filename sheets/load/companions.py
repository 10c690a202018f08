"""A character's `companions`, which are typed as the entries of an encounter are."""

from contextvars import ContextVar
from pathlib import Path

from sheets.core import limits
from sheets.core.file_models import Character
from sheets.core.loaded import LoadedCharacter, LoadedRules
from sheets.core.problems import (
    FieldPath,
    Place,
    Problem,
    SheetsError,
    field_name,
    has_errors,
    refusal,
)
from sheets.core.tree import Fields, is_null, locate
from sheets.load.sides import CharacterLoader, CharacterReader, SideReader, entries_in

# Where each owner stands, outermost first. A companion's file is read through the loader, which
# knows nothing of owners.
_owners: ContextVar[tuple[Place, ...]] = ContextVar("owners", default=())


def read_companions(
    node: Fields,
    key: str,
    file: Path,
    rules: LoadedRules,
    read_characters: CharacterReader | None,
    load_character: CharacterLoader,
    prefix: FieldPath,
) -> SideReader:
    """A reader that holds the members, their sources and their problems."""
    place, path = locate(node, (key,)), (*prefix, "companions")

    def no_files(*_: object) -> list[LoadedCharacter]:
        raise refusal("a file cannot be named here: write the companion out", place, key)

    reader = SideReader(file, rules, read_characters or no_files, load_character)
    owners = _owners.get()
    if node.place in owners:
        message = "this character is among their own companions' companions: keep one owner"
        raise refusal(message, place, field_name(path))
    if len(owners) >= limits.COMPANION_DEPTH:
        message = (
            f"over the limit of {limits.COMPANION_DEPTH} owners, one inside another: "
            "list these under the first"
        )
        raise refusal(message, place, field_name(path))
    token = _owners.set((*owners, node.place))
    try:
        entries = (entry for entry in entries_in(node[key], reader) if not is_null(entry))
        for index, entry in enumerate(entries):
            try:
                reader.add_entry(entry, "party", (*path, index))
            except SheetsError as error:
                reader.problems += error.problems
            if max(index + 1, _head_count(reader)) > limits.COMPANIONS:
                message = f"over the limit of {limits.COMPANIONS} companions: list fewer"
                reader.problems.append(Problem(message, place, field_name(path)))
                break
            # A faulty file would otherwise be read again for each owner's every entry.
            if owners and has_errors(reader.problems):
                break
    finally:
        _owners.reset(token)
    # A hireling's scores are seldom rolled, and its block has no blanks for them.
    reader.problems = [
        p for p in reader.problems if not (p.warning and p.path[len(path) + 1 :] == ("abilities",))
    ]
    if any(member.leader for member in reader.members):
        message = "only an encounter has a leader: remove `leader`"
        reader.problems.append(Problem(message, place, field_name(path)))
    return reader


def _head_count(reader: SideReader) -> int:
    def heads(who: object) -> int:
        return 1 + sum(one.count for one in who.followers()) if isinstance(who, Character) else 1

    return sum(member.count * heads(member.who) for member in reader.members)
