"""Works out what differs from the last full pack, by comparing the event with its manifest."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheets.core.problems import Place, Problem, refusal
from sheets.core.report import Table as Report
from sheets.event.pack.fingerprints import fingerprints_of, seat_fingerprint
from sheets.event.pack.manifest import GENERATOR, MANIFEST, left_out_facts, waiting_facts
from sheets.event.pack.selection import Selection
from sheets.event.seating.plan import Event, Seat, Table
from sheets.event.table_names import TableName
from sheets.render.cache.keys import CacheKeys
from sheets.render.options import PageOptions

# The GM's pages that list the players or their characters.
_LISTING_SEATS = frozenset(("cover", "party", "fight"))


@dataclass
class Changes:
    """Holds what to reprint. `found` gives each thing that differs, and how."""

    tables: dict[TableName, frozenset[int] | None] = field(default_factory=dict)
    gm_pages: dict[TableName, frozenset[str]] = field(default_factory=dict)
    found: list[tuple[str, str]] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def selection(self) -> Selection:
        return Selection(self.tables, self.gm_pages, "changed")

    @property
    def reading(self) -> Report:
        note = "" if self.found else "Nothing differs, so there is nothing to reprint."
        return Report("Changes since the last full pack", ("What", "Change"), self.found, note)


def changes_since(folder: Path, event: Event, options: PageOptions, keys: CacheKeys) -> Changes:
    """Compares the event with the pack in `folder`. Raises SheetsError if there is no pack."""
    path, changes = folder / MANIFEST, Changes()
    try:
        old = json.loads(path.read_bytes())
        if old["generator"] != GENERATOR or old["reprint"]:
            raise LookupError
        packed = {(table["table"], table["slot"]): table for table in old["tables"]}
        same_job = (old["event"], old["paper"]) == (event.name, options.paper)
        is_brief = any("fingerprints" not in table for table in packed.values())
        for table in event.tables:
            before = packed.pop((table.name.label, table.name.slot), None)
            now = fingerprints_of(event, table, options, keys)
            if why := _whole_table(table, before, now, same_job):
                changes.tables[table.name] = None
                changes.found.append((table.name.unique, why))
            elif before:
                _compare_parts(table, before, now, keys, changes)
        changes.found += ((TableName(*key).with_slot, "is gone: take it out") for key in packed)
        listed = (old.get("waiting", []), old["left_out"])
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = "has no full pack to compare with: pack once without --changed, or use --output"
        raise refusal(message, Place(str(folder))) from None
    if listed != (waiting_facts(event), left_out_facts(event.omissions)):
        changes.found.append(("Check-in list", "who is waiting or left out"))
    if is_brief:
        message = (
            "is from an older sheets, which recorded names but not what was on each page: "
            "if you edited a character, a fight or some notes, reprint that with --only"
        )
        changes.warnings.append(Problem(message, Place(str(path)), warning=True))
    return changes


def _whole_table(
    table: Table, before: dict[str, Any] | None, now: dict[str, str], same_job: bool
) -> str:
    """Says why all of a table's pages differ, if they do."""
    if before is None:
        return "is new"
    if not same_job:
        return "the event's name or paper"
    own, old = table.rules, before["ruleset"]
    if (before["system"], old["name"]) != (own.system.name, own.name):
        return "its rules"
    # Each release may reword the built-in rules, which is no change of the organiser's.
    is_upgrade = "fingerprints" not in before and not own.rules.extends
    if old["fingerprint"] != own.rules.fingerprint and not is_upgrade:
        return "its rules"
    fights = [page["title"] for page in before["gm_pages"] if page["kind"] == "fight"]
    then = before.get("fingerprints", now)
    titles = [f"Fight: {one.name}" for one in table.encounters]
    if (fights, then["fights"]) != (titles, now["fights"]):
        return "its fights"
    return "how its pages are printed" if then["printing"] != now["printing"] else ""


def _compare_parts(
    table: Table, before: dict[str, Any], now: dict[str, str], keys: CacheKeys, changes: Changes
) -> None:
    name, then = table.name, before.get("fingerprints", now)
    old_seats = {seat["seat"]: seat for seat in before["seats"]}
    seats, pages = set(), set[str]()
    for seat in table.seats:
        if why := ", ".join(_differences(seat, old_seats.pop(seat.number, None), keys)):
            seats.add(seat.number)
            changes.found.append((f"{name.unique}, seat {seat.number}", why))
    changes.found += ((f"{name.unique}, seat {n}", "is gone: take it out") for n in old_seats)
    if seats or old_seats:
        pages |= _LISTING_SEATS
    had_reference = any(page["kind"] == "reference" for page in before["gm_pages"])
    if then["reference"] != now["reference"] or had_reference != (now["reference"] != "none"):
        pages |= {"cover", "reference"}
        changes.found.append((name.unique, "its rules reference"))
    if (before["title"], before["gm"], then["cover"]) != (name.title, table.gm, now["cover"]):
        pages.add("cover")
        changes.found.append((name.unique, "its cover"))
    if pages:
        changes.tables[name], changes.gm_pages[name] = frozenset(seats), frozenset(pages)


def _differences(seat: Seat, before: dict[str, Any] | None, keys: CacheKeys) -> Iterator[str]:
    if before is None:
        yield "is new"
        return
    if before["player"] != seat.player:
        yield f"{seat.player or 'nobody'} in place of {before['player'] or 'nobody'}"
    if before["character"] != seat.character.name:
        yield f"{seat.character.name} in place of {before['character']}"
    elif before.get("fingerprint") not in (None, seat_fingerprint(seat, keys)):
        yield f"{seat.character.name} has changed"
