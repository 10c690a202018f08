"""Computes short hashes of what is on a table's pages, for the manifest to record.

Unlike cache keys they leave out the program and the machine, which change nothing that is said.
"""

from sheets.event.pack.cache_keys import CacheKeys, digest
from sheets.event.seating.plan import Event, Seat, Table
from sheets.render.options import PageOptions
from sheets.render.pages import folders_for

_LENGTH = 16


def fingerprints_of(
    event: Event, table: Table, options: PageOptions, keys: CacheKeys
) -> dict[str, str]:
    """Returns one value for each part of a table that can change on its own."""
    file = event.file
    templates = options.templates and keys.templates(folders_for(table.rules.system, options))
    omitted = [(one.seat, one.player, one.what) for one in event.omitted_from(table)]
    ways = ["pencil"] * options.pencil + [options.spot_for(table.rules)] * options.colour
    logo = [keys.file(event.logo)] if event.logo else []
    return {
        "printing": _short(templates, file.card_size, file.card_backs, table.name.shared, *ways),
        "cover": _short(table.notes, file.notes, omitted, *logo),
        "reference": file.reference,
        "fights": _short([keys.content(one) for one in table.encounters]),
    }


def seat_fingerprint(seat: Seat, keys: CacheKeys) -> str:
    return _short(keys.content(seat.character))


def _short(*parts: object) -> str:
    return digest(*parts)[:_LENGTH]
