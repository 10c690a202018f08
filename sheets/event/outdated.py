"""What a reprint leaves out of date in the pack that it belongs to."""

import json
from pathlib import Path

from sheets.core.problems import Place, Problem
from sheets.event.delivery import REPRINTS
from sheets.event.manifest import CHECK_IN, MANIFEST
from sheets.event.plan import Event

_MOST_NAMED = 6

# Table, slot, seat, player and character.
Sitting = tuple[str, str, int, str, str]


def outdated(event: Event, folder: Path, reprint: str) -> list[Problem]:
    """Warnings, once the reprint has been written to `reprint` inside the pack's folder."""
    if not (printed := _sittings(folder / MANIFEST)):
        return []
    for manifest in folder.glob(f"{REPRINTS}/*/{MANIFEST}"):
        printed |= _sittings(manifest)
    warnings = []
    if _differ(folder / CHECK_IN, folder / reprint / CHECK_IN):
        message = f"is out of date: use {reprint}{CHECK_IN}, which lists the whole event"
        warnings.append(Problem(message, Place(str(folder / CHECK_IN)), warning=True))
    changed = [
        f"{t.name.unique}, seat {s.number}"
        for t in event.tables
        for s in t.seats
        if (t.name.label, t.name.slot, s.number, s.player, s.character.name) not in printed
    ]
    if changed:
        more = f"; and {len(changed) - _MOST_NAMED} more" if len(changed) > _MOST_NAMED else ""
        message = (
            f"other seats have a new player or character ({'; '.join(changed[:_MOST_NAMED])}"
            f"{more}): reprint them too"
        )
        warnings.append(Problem(message, Place(str(folder)), warning=True))
    return warnings


def _sittings(manifest: Path) -> set[Sitting]:
    try:
        return {
            (table["table"], table["slot"], seat["seat"], seat["player"], seat["character"])
            for table in json.loads(manifest.read_bytes())["tables"]
            for seat in table["seats"]
        }
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return set()


def _differ(earlier: Path, now: Path) -> bool:
    try:
        return earlier.read_bytes() != now.read_bytes()
    except OSError:
        return False
