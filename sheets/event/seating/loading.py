"""Loads an event file and its sign-ups into an `Event`, and collects every problem in them."""

from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from sheets import registry
from sheets.core import limits
from sheets.core.colours import colour_warnings
from sheets.core.loaded import LoadedRules
from sheets.core.model import Model
from sheets.core.names import distinct, fold, slug
from sheets.core.problems import FieldPath, Place, Problem, SheetsError, has_errors, refusal
from sheets.core.report import Table
from sheets.core.tree import Fields, get, is_null, locate
from sheets.event.contacts import hide_contacts, remove_contacts
from sheets.event.emoji import without_emoji
from sheets.event.missing_glyphs import unprintable
from sheets.event.model import EventFile, TableEntry, is_count
from sheets.event.seating.bookings import Schedule, booking_from
from sheets.event.seating.event_files import EventFiles
from sheets.event.seating.plan import Event
from sheets.event.seating.signup_bookings import SignUpBooker
from sheets.event.seating.tables import PortraitCheck, Seater, TableDraft
from sheets.event.signups.files import TabReading
from sheets.event.table_names import TableName, label_for
from sheets.load.characters import own_rules, picture_beside, rules_for
from sheets.load.documents import is_spreadsheet, kind_of, read_documents, relative_to
from sheets.load.validate import validate
from sheets.render.cards.options import CardOptions
from sheets.render.portraits import prepare


def load_event(
    path: Path,
    check_portrait: PortraitCheck | None = None,
    readings: list[Table] | None = None,
    tabs: list[TabReading] | None = None,
) -> Event:
    """Loads and seats an event. Raises SheetsError only if the event as a whole is unusable.

    What was made of its sign-ups is added to `readings`, and as data to `tabs`, even then.
    """
    try:
        event = _load(
            path,
            check_portrait or cache(prepare),
            [] if readings is None else readings,
            [] if tabs is None else tabs,
        )
    except SheetsError as error:
        raise SheetsError(map(hide_contacts, error.problems)) from None
    return replace(
        event,
        problems=tuple(dict.fromkeys(map(hide_contacts, event.problems))),
        omissions=tuple(
            replace(one, problem=hide_contacts(one.problem)) for one in event.omissions
        ),
    )


def signups_of(path: Path) -> list[Path]:
    """Lists the sign-up sheets that an event names, even if the rest of it is faulty."""
    try:
        listed = _listed(EventFile, _document(path)[0], "signups")
    except SheetsError:
        return []
    files = (get(typed, "file") if isinstance(typed, dict) else typed for _, typed in listed)
    names = (file for file in files if isinstance(file, str) and file.isprintable())
    return [relative_to(path, name) for name in names]


def _load(
    path: Path, check_portrait: PortraitCheck, readings: list[Table], tabs: list[TabReading]
) -> Event:
    node, problems = _document(path)
    listed = _listed(EventFile, node, "tables")
    # Tables are validated one by one, so that a fault in one need not stop the others.
    file, faults = _valid_part(EventFile, node, {"tables": [{}] * len(listed)}, {"event": "?"})
    problems += faults + _faults_of_header(file, node)
    problems += [] if faults else colour_warnings(file.colour, node)
    logo = _logo(path, file.logo, locate(node, ("logo",)), check_portrait, problems)
    if not listed and not faults:
        problems.append(Problem("there are no tables: list some", locate(node, ("tables",))))
    signups = [relative_to(path, entry.file) for entry in file.signups]
    seater = Seater(path, file, node, EventFiles(signups), Schedule(), check_portrait)
    try:
        house_rules = own_rules(node, path, seater.files.loader.rules)
        drafts = _drafts(listed, seater, house_rules)
    except SheetsError as error:
        raise SheetsError([*problems, *error.problems]) from None
    booker = SignUpBooker(seater, drafts, tabs=tabs)
    problems += booker.book()
    if sum(d.entry.size or file.size or len(d.bookings) for d in drafts) > limits.EVENT_SEATS:
        raise refusal(
            f"over the limit of {limits.EVENT_SEATS:,} seats: split the event", node.place
        )
    _find_clashes(drafts, seater.schedule)
    tables = [table for draft in drafts if (table := seater.table(draft))]
    readings += booker.readings()
    members = (m for table in tables for one in table.encounters for m in one.encounter.members)
    if sum(member.count for member in members) > limits.EVENT_FOES:
        problems.append(
            Problem(f"over the limit of {limits.EVENT_FOES:,} foes: cut some", node.place)
        )
    everything = (*problems, *seater.files.problems, *seater.problems)
    if has_errors(problems):
        raise SheetsError(everything)
    omissions, waiting = tuple(seater.omissions), tuple(booker.waiting)
    return Event(file, (node, booker.cells), tuple(tables), omissions, everything, waiting, logo)


def _logo(
    path: Path, typed: str, place: Place, check: PortraitCheck, problems: list[Problem]
) -> Path | None:
    if not typed:
        return None
    try:
        logo = picture_beside(path, typed, place, ("logo",))
        check(logo)
    except SheetsError as error:
        problems += error.problems
    except ValueError as error:
        problems.append(Problem(str(error), place, "logo"))
    else:
        return logo
    return None


def _document(path: Path) -> tuple[Fields, list[Problem]]:
    advice = "`sheets new SYSTEM --kind event` writes one to start from"
    if is_spreadsheet(path):
        message = f"give the event file, which names this under `signups:`; {advice}"
        raise refusal(message, Place(str(path)))
    documents, problems = read_documents(path)
    if kind_of(documents[0]) != "event":
        raise refusal(f"this is not an event file: {advice}", documents[0].place)
    if len(documents) > 1:
        raise refusal("an event file holds one event: move this out", documents[1].place)
    return documents[0], problems + remove_contacts(documents[0])


def _listed(model: type[Model], node: Any, name: str) -> list[tuple[int, Any]]:
    """Returns the entries of the list `name` with their positions, to be validated one by one."""
    keys = [key for key in node if model.key_for(key) == name] if isinstance(node, dict) else []
    value = node[keys[0]] if keys else None
    if is_null(value) or value == "" or is_count(value):
        return []
    return list(enumerate(value if isinstance(value, list) else [value]))


def _valid_part(
    model: type[Any],
    node: Fields,
    stand_ins: dict[str, Any],
    needed: dict[str, str],
    prefix: FieldPath = (),
) -> tuple[Any, list[Problem]]:
    """Returns the model without its faulty fields, and their problems.

    `prefix` is the node's path. `stand_ins` replace the lists that are validated separately, and
    `needed` fills required fields that are faulty.
    """
    shown = Fields(node, node.place)
    shown.spellings = node.spellings
    for key, value in node.items():
        if (name := model.key_for(key)) in stand_ins and not is_count(value):
            shown[key] = stand_ins[name]
    try:
        return validate(model, shown, prefix=prefix)
    except SheetsError as error:
        problems = list(error.problems)
    good: dict[str, Any] = needed | {name: [] for name in stand_ins}
    for key, value in model.reshape(shown).items():
        trial = good | {model.key_for(key) or key: value}
        try:
            validate(model, trial)
            good = trial
        except SheetsError:
            continue
    return model.model_validate(good), problems


def _faults_of_header(file: EventFile, node: Fields) -> list[Problem]:
    faults = []
    for key in ("event", "notes"):
        faults += unprintable(getattr(file, key), locate(node, (key,)), key)
    try:
        CardOptions(file.paper or "a4", file.card_size, file.card_backs)
    except SheetsError as error:
        place = locate(node, ("card_size",))
        faults += (Problem(problem.message, place, "card_size") for problem in error.problems)
    return faults


def _drafts(
    listed: list[tuple[int, Any]], seater: Seater, house_rules: LoadedRules | None
) -> list[TableDraft]:
    drafts: list[TableDraft] = []
    uses: Counter[str] = Counter()
    first: dict[tuple[str, str], TableDraft] = {}
    for index, typed in listed:
        node = typed if isinstance(typed, Fields) else Fields({"table": typed}, locate(typed))
        entry, problems = _valid_part(TableEntry, node, {"seats": []}, {}, ("tables", index))
        gm, warnings = without_emoji(entry.gm, locate(node, ("gm",)), "gm")
        entry, problems = entry.model_copy(update={"gm": gm}), problems + warnings
        for key in ("table", "title", "slot", "gm", "notes"):
            if faults := unprintable(getattr(entry, key), locate(node, (key,)), key):
                problems += faults
                entry = entry.model_copy(update={key: ""})
        name = TableName(label_for(entry.table or str(index + 1)), entry.slot, entry.title)
        bookings = [
            booking_from({} if is_null(seat) else seat, ("tables", index, "seats", number))
            for number, seat in _listed(TableEntry, node, "seats")
        ]
        uses[fold(name.label)] += 1
        seed = f"{seater.file.seed}/{fold(name.label)}/{uses[fold(name.label)]}"
        draft = TableDraft(name, entry, node, seed, problems, bookings)
        try:
            draft.rules = _rules(node, seater, house_rules)
            problems += draft.rules.warnings
        except SheetsError as error:
            problems += error.problems
        other = first.setdefault((fold(name.slot), fold(name.label)), draft)
        if other is not draft:
            message = (
                f"{name.with_slot} is also at line {other.node.place.line}: "
                "give one of them another name or slot"
            )
            problems.append(Problem(message, locate(node, ("table",)), "table"))
        drafts.append(draft)
    for draft in drafts:
        draft.name = replace(draft.name, shared=uses[fold(draft.name.label)] > 1)
    stems = distinct(slug(draft.name.unique)[-36:].strip("-") for draft in drafts)
    for draft, stem in zip(drafts, stems, strict=True):
        draft.name = replace(draft.name, stem=stem)
    return drafts


def _rules(node: Fields, seater: Seater, house_rules: LoadedRules | None) -> LoadedRules:
    """Returns the table's own rules, or the event's if of its system, or the built-in ones."""
    path, read = seater.path, seater.files.loader.rules
    system = house_rules.system if house_rules else None
    if seater.file.system:
        system = registry.get(seater.file.system, locate(seater.node, ("system",)), "system")
    if own_rules(node, path, read):
        return rules_for(node, path, None, None, read)
    built_in = rules_for(node, path, None, system, read)
    return house_rules if house_rules and house_rules.system is built_in.system else built_in


def _find_clashes(drafts: list[TableDraft], schedule: Schedule) -> None:
    for draft in drafts:
        for gm, place in draft.gms:
            if clash := schedule.clash(gm, draft.name, "the GM", place):
                draft.problems.append(Problem(clash, place, "gm"))
    for draft in drafts:
        schedule.add_players(draft.name, draft.bookings)
