"""What `show` says of a character, an encounter or a ruleset."""

import json
from collections.abc import Iterable
from typing import Any

from sheets.core.file_models import Change
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.report import Report, Table


def report_on(item: Loaded) -> Report:
    about = {
        "system": item.system.name,
        "name": item.name,
        "ruleset": {"name": item.rules.name, "fingerprint": item.rules.fingerprint},
    }
    if isinstance(item, LoadedCharacter):
        body = _character(item)
    elif isinstance(item, LoadedEncounter):
        body = _encounter(item)
    else:
        body = changes_report("House rules", item.rules.changes)
    heading = Table(item.name, (), (), f"Rules: {item.rules.label}")
    return Report((heading, *body.tables), {"kind": item.kind, **about, **body.data})


def changes_report(title: str, changes: Iterable[Change]) -> Report:
    listed = [{"field": ".".join(c.path), "before": c.before, "after": c.after} for c in changes]
    rows = [[_words(value) for value in change.values()] for change in listed]
    table = Table(title, ("Field", "Before", "After"), rows, "" if rows else "Nothing changes.")
    return Report((table,), {"changes": listed})


def _encounter(one: LoadedEncounter) -> Report:
    fight = one.system.fight(one.encounter, one.rules).report()
    rolled = [member for member in one.encounter.members if member.rolled]
    rows = [(member.who.name, member.rolled, str(member.count)) for member in rolled]
    note = f"From seed {one.encounter.seed}. Another `seed` rolls again."
    tables = [Table("Numbers rolled", ("Name", "Dice", "Number"), rows, note)] if rows else []
    listed = [{"name": m.who.name, "dice": m.rolled, "count": m.count} for m in rolled]
    return Report((*tables, *fight.tables), {**fight.data, "rolled": listed})


def _character(one: LoadedCharacter) -> Report:
    derived = one.system.derive(one.character, one.rules)
    totals, details = derived.totals(), derived.details()
    rows = [
        (one.system.total_name(key), str(total), total.working) for key, total in totals.items()
    ]
    working = {
        key: {
            "text": total.working,
            "terms": [{"label": term.label, "value": term.value} for term in total.terms],
        }
        for key, total in totals.items()
    }
    values = {key: total.value for key, total in totals.items()}
    return Report(
        (Table("Worked out", ("Name", "Value", "Working"), rows), *details.tables),
        {"derived": values | dict(details.data), "working": working},
    )


def _words(value: Any) -> str:
    if value is None:
        return "—"
    return (
        value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).replace('"', "")
    )
