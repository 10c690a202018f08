"""Builds `manifest.json`, which lists a pack's contents for other programs and the next run."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sheets import __version__
from sheets.core.units import Paper
from sheets.event.pack.fingerprints import seat_fingerprint
from sheets.event.pack.table_pdfs import PackedTable, Stock
from sheets.event.seating.plan import Event, Omission, Table
from sheets.render.cache.keys import CacheKeys

MANIFEST = "manifest.json"
GENERATOR = "sheets pack"
STOCK_FILES: dict[Stock, str] = {"paper": "paper.pdf", "cards": "cards.pdf", "tents": "tents.pdf"}
CHECK_IN, TICKET = "check-in.pdf", "ticket.pdf"

# For each table and stock: where the pages that were taken stand in the file, counting from 1.
Positions = Mapping[Stock, Mapping[int, int]]


@dataclass(frozen=True)
class Stack:
    """Describes a file for the shop to print. `kind` is a stock, or `check-in`."""

    file: str
    kind: str
    pages: int
    sides: int

    @property
    def sheets(self) -> int:
        return -(-self.pages // self.sides)

    @property
    def flip(self) -> str | None:
        return "long" if self.sides == 2 else None


def manifest(
    event: Event,
    paper: Paper,
    tables: Sequence[dict[str, Any]],
    omissions: Sequence[Omission],
    stacks: Sequence[Stack],
    files: Mapping[str, bytes],
    reprint: str,
) -> bytes:
    """Returns the manifest. It has no date and no local path, so equal input gives equal bytes."""
    printing = {
        s.file: {"stock": s.kind, "pages": s.pages, "sides": s.sides, "flip": s.flip}
        | {"sheets": s.sheets}
        for s in stacks
    }
    data = {
        "format": 1,
        "generator": GENERATOR,
        "version": __version__,
        "event": event.name,
        "paper": paper,
        "reprint": reprint or None,
        "files": [
            {"file": name, **printing.get(name, {}), "bytes": len(content)}
            | {"sha256": hashlib.sha256(content).hexdigest()}
            for name, content in files.items()
        ],
        "tables": tables,
        "left_out": left_out_facts(omissions),
        "waiting": waiting_facts(event),
    }
    return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def left_out_facts(omissions: Sequence[Omission]) -> list[dict[str, Any]]:
    return [
        {
            "table": one.table and one.table.label,
            "slot": one.table and one.table.slot,
            "seat": one.seat,
            "player": one.player,
            "what": one.label,
        }
        for one in omissions
    ]


def waiting_facts(event: Event) -> list[dict[str, Any]]:
    return [
        {
            "table": one.table and one.table.label,
            "slot": one.table and one.table.slot,
            "player": one.player,
        }
        for one in event.waiting
    ]


def table_facts(
    table: Table,
    packed: PackedTable,
    positions: Positions,
    seats: frozenset[int] | None,
    fingerprints: Mapping[str, str],
    keys: CacheKeys,
) -> dict[str, Any]:
    """Returns a table's entry in the manifest, with the pages of the GM and of each seat."""
    paper, at = packed.pdfs["paper"], positions["paper"]

    def seat_pages(number: int) -> dict[str, list[int]]:
        parts = {stock: packed.pdfs[stock].part_for(number) for stock in positions}
        return {
            STOCK_FILES[stock]: [positions[stock][p.first + n] for n in (0, p.pages - 1)]
            for stock, p in parts.items()
        }

    return {
        "table": table.name.label,
        "slot": table.name.slot,
        "title": table.name.title,
        "gm": table.gm,
        "system": table.rules.system.name,
        "ruleset": {"name": table.rules.name, "fingerprint": table.rules.rules.fingerprint},
        "fingerprints": fingerprints,
        "pages": {
            STOCK_FILES[stock]: [min(taken.values()), max(taken.values())]
            for stock, taken in positions.items()
        },
        "gm_pages": [
            {"kind": p.kind, "title": p.title, "pages": [at[p.first], at[p.first] + p.pages - 1]}
            for p in paper.parts
            if not p.seat and p.first in at
        ],
        "seats": [
            {
                "seat": seat.number,
                "player": seat.player,
                "character": seat.character.name,
                "generated": seat.generated,
                "fingerprint": seat_fingerprint(seat, keys),
                "pages": seat_pages(seat.number),
            }
            for seat in table.seats
            if seats is None or seat.number in seats
        ],
    }
