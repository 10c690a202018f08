"""Builds the pages that only a pack has: table covers, the check-in list and the job ticket."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from sheets.core.colours import BLACK
from sheets.core.loaded import Loaded
from sheets.core.problems import Place
from sheets.event.missing_glyphs import unprintable
from sheets.event.pack.manifest import Stack
from sheets.event.seating.fights import description, party_size, with_party
from sheets.event.seating.plan import Event, Omission, Seat, Table
from sheets.event.table_names import TableName
from sheets.render.job import PORTRAIT_URL
from sheets.render.options import PageOptions
from sheets.render.pages import Page, folders_for, job_for
from sheets.render.templating import stand_ins

# So that the ticket stays on one page: this many are explained, and this many more are named.
_MOST_EXPLAINED, _MOST_NAMED = 6, 40
_ANY = TableName("Any")


def cover(event: Event, table: Table, options: PageOptions) -> Page:
    """Builds a table's cover, which lists its seats and what the GM gets."""
    system = table.rules.system
    seats: list[dict[str, Any]] = [
        {
            "number": seat.number,
            "player": seat.player,
            "character": seat.character.name,
            "description": description(seat),
        }
        for seat in table.seats
    ]
    omitted = event.omitted_from(table)
    seats += (
        {"number": one.seat, "player": one.player, "character": "", "description": ""}
        for one in omitted
        if one.seat
    )
    fights = [with_party(one, table).encounter for one in table.encounters]
    variables = {
        "table": table.name,
        "gm": table.gm,
        "system": {"name": system.name, "title": system.title, "credit": system.credit},
        "rules": table.rules.rules,
        "seats": sorted(seats, key=lambda seat: seat["number"]),
        "printed": len(table.seats),
        "reference": event.file.reference,
        "fights": [fight.name for fight in fights],
        "companions": party_size(table) - len(table.seats),
        "foes": sum(len(fight.combatants()) - party_size(table) for fight in fights),
        "missing": [one.what for one in omitted if one.what],
        "notes": [text for text in (table.notes, event.file.notes) if text],
    }
    return _page("cover", table.name.with_slot, event, variables, options, table)


def check_in(event: Event, options: PageOptions) -> Page:
    """Builds the list of all players and GMs by name, then the waiting list and the open seats."""
    slots = {slot: n for n, slot in enumerate(dict.fromkeys(t.name.slot for t in event.tables))}
    people: list[dict[str, Any]] = []
    for table in event.tables:
        at = {"slot": table.name.slot, "table": table.name.label}
        for gm in filter(None, table.gms or [table.gm]):
            people.append({**at, "name": gm, "seat": "GM", "character": table.name.title})
        people += (
            {**at, "name": seat.player, "seat": seat.number, "character": seat.character.name}
            | ({} if seat.player else {"about": _about(seat, table)})
            for seat in table.seats
        )
    left_out = dict.fromkeys(
        (one.table or TableName(""), seat or "", player)
        for one in event.omissions
        for seat, player in ((one.seat, one.player), *one.seated)
        if player
    )
    people += (
        {"slot": name.slot, "table": name.label, "name": player, "seat": seat, "character": None}
        for name, seat, player in left_out
    )
    every_slot = {*slots, *(one["slot"] for one in (*people, *_waiting(event)))}
    only_slot = every_slot.pop() if len(every_slot) == 1 else ""
    named = [person for person in people if person["name"]]
    variables = {
        "people": sorted(named, key=lambda p: (_by_name(p["name"]), slots.get(p["slot"], 0))),
        "open_seats": [person for person in people if not person["name"]],
        "waiting": _waiting(event),
        "has_slots": any(slots),
        "only_slot": only_slot,
    }
    return _page("check-in", "Check-in list", event, variables, options)


def ticket(
    event: Event,
    stacks: Sequence[Stack],
    omissions: Sequence[Omission],
    options: PageOptions,
    reprint: str = "",
) -> Page:
    """Builds the job ticket, which tells the shop how to print each file."""
    explained = omissions[:_MOST_EXPLAINED]
    named = omissions[_MOST_EXPLAINED:][:_MOST_NAMED]
    variables = {
        "reprint": reprint,
        "tables": len(event.tables),
        "seats": sum(len(table.seats) for table in event.tables),
        "stacks": stacks,
        "sheets": sum(stack.sheets for stack in stacks),
        "omissions": [{"label": _legible(one.label), "reason": _reason(one)} for one in explained],
        "also_omitted": [_legible(one.label) for one in named],
        "unlisted": len(omissions) - len(explained) - len(named),
    }
    return _page("ticket", "Job ticket", event, variables, options)


def as_subject(event: Event) -> Loaded:
    """Wraps the event as the subject of a page, so that a fault is traced to its file."""
    return Loaded(system=cast(Any, None), rules=cast(Any, None), sources=event.sources)


def _about(seat: Seat, table: Table) -> str:
    """What a walk-in asks of an open seat: the kind of character, and the game."""
    return " · ".join(
        filter(None, (description(seat), table.name.title or table.rules.system.title))
    )


def _waiting(event: Event) -> list[dict[str, Any]]:
    """Lists those who wait, table by table, each with their turn at that table."""
    order = {table.name: number for number, table in enumerate(event.tables)}
    turns: Counter[TableName | None] = Counter()
    listed = []
    for one in sorted(event.waiting, key=lambda one: order.get(one.table or _ANY, len(order))):
        turns[one.table] += 1
        table = one.table or _ANY
        at = {"slot": table.slot, "table": table.label, "title": table.title}
        listed.append({**at, "name": one.player, "turn": turns[one.table]})
    return listed


def _page(
    kind: str,
    title: str,
    event: Event,
    variables: dict[str, Any],
    options: PageOptions,
    table: Table | None = None,
) -> Page:
    system = table.rules.system if table else None
    # A page of the whole event takes its colour from the first table.
    first = table or next(iter(event.tables), None)
    spot = options.spot_for(first.rules) if first else BLACK
    styles = [*([f"{system.name}/style.css"] if system else []), "event/event.css"]
    common = {"title": title, "event": event.name, "logo": PORTRAIT_URL if event.logo else None}
    folders = folders_for(system, options)
    template, variables = f"event/{kind}.html", common | variables
    with stand_ins() as warnings:
        job = job_for(folders, template, variables, styles, options, portrait=event.logo, spot=spot)
    return Page(title, replace(job, tagged=False), (as_subject(event),), warnings=tuple(warnings))


def _by_name(name: str) -> list[tuple[int, int, str]]:
    """Returns a sort key that ignores case and accents, and puts Player 2 before Player 10."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_STROKED))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.findall(r"[0-9]{1,18}|[^\W0-9]+", plain.replace("'", "").replace("’", ""))
    return [(0, int(w), "") if w.isascii() and w.isdigit() else (1, 0, w) for w in words]


_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "ı": "i"})


def _reason(omission: Omission) -> str:
    """Words an omission's fault without its advice, and without folders of this machine."""
    problem = omission.problem
    place = replace(problem.place, file=Path(problem.place.file).name)
    if place.column:
        place = replace(place, column="")
    message = problem.message.partition("\n")[0].partition(". If ")[0]
    fault = re.sub(r"(?<![^\s'(])[^\s'()]*[/\\](?=[^\s'()/\\]+\.\w)", "", message)
    return _legible(f"{fault.rsplit(': ', 1)[0]} ({place})")


def _legible(text: str) -> str:
    """Replaces letters that no font has with `?`, so that the ticket itself still prints."""
    return "".join("?" if not c.isprintable() or unprintable(c, Place(), "") else c for c in text)
