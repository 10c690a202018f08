"""Computes short hashes of what is on a table's pages, for the manifest to record.

Unlike cache keys they leave out the program and the machine, which change nothing that is said.
"""

from sheets.core.loaded import LoadedCharacter, LoadedEncounter
from sheets.event.seating.plan import Event, Seat, Table
from sheets.render.cache.digests import digest, files_under
from sheets.render.cache.keys import CacheKeys
from sheets.render.cache.store import DATABASE_FILES
from sheets.render.options import PageOptions
from sheets.render.pages import folders_for
from sheets.render.template_files import Folders

_LENGTH = 16
# A pack, its event or its cache may be inside the template folder.
_NOT_TEMPLATES = (
    *(".pdf", ".entry", ".part", ".json", ".yaml", ".yml", ".csv", ".xlsx", ".pyc"),
    *DATABASE_FILES,
)


def fingerprints_of(
    event: Event, table: Table, options: PageOptions, keys: CacheKeys
) -> dict[str, str]:
    """Returns one value for each part of a table that can change on its own."""
    file = event.file
    templates = options.templates and _templates(folders_for(table.rules.system, options), keys)
    omitted = [(one.seat, one.player, one.what) for one in event.omitted_from(table)]
    ways = ["pencil"] * options.pencil + [options.spot_for(table.rules)] * options.colour
    logo = [keys.file(event.logo)] if event.logo else []
    return {
        "printing": _short(templates, file.card_size, file.card_backs, table.name.shared, *ways),
        "cover": _short(table.notes, file.notes, omitted, *logo),
        "reference": file.reference,
        "fights": _short([_fight(one) for one in table.encounters]),
    }


def seat_fingerprint(seat: Seat, keys: CacheKeys) -> str:
    return _short(_character(seat.character, keys))


def _character(one: LoadedCharacter, keys: CacheKeys) -> str:
    given = sorted(one.character.model_fields_set)
    return digest(one.character.model_dump_json(), given, one.portrait and keys.file(one.portrait))


def _fight(one: LoadedEncounter) -> str:
    fight = one.encounter
    members = (
        (m.side, m.count, m.rolled, m.leader, m.owner, m.who.model_dump_json())
        for m in fight.members
    )
    return digest(fight.name, fight.seed, fight.notes, *members)


def _templates(folders: Folders, keys: CacheKeys) -> str:
    """Goes by content, so that a copy of the folder is no change."""
    return digest(
        [
            (start + name, keys.file(folder / name))
            for start, folder in folders
            for name, _ in files_under(folder)
            if "/." not in f"/{name}" and not name.lower().endswith(_NOT_TEMPLATES)
        ]
    )


def _short(*parts: object) -> str:
    return digest(*parts)[:_LENGTH]
