"""An event's form, with its seating beside it."""

from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from sheets import api
from sheets.core.form_hints import Choice, FieldHint, FormSection
from sheets.core.tree import Fields, get
from sheets.core.working import plural
from sheets.editor import games
from sheets.editor.forms.form import Form
from sheets.editor.forms.shapes import shape_of
from sheets.editor.live import save
from sheets.editor.printouts import CARD_SIZES, PAPER
from sheets.editor.screen import Screen
from sheets.editor.screens.event import packing, signups
from sheets.editor.store.documents import Document
from sheets.editor.store.references import relative_name
from sheets.editor.web import Call, action
from sheets.event.model import EventFile

_SECTIONS = (
    FormSection("The event", ("event", "system", "size", "level", "characters", "rules", "seed")),
    FormSection("Tables", ("tables",)),
    FormSection("Sign-ups", ("signups",)),
    FormSection(
        "In the pack", ("reference", "paper", "card_size", "card_backs", "notes", "logo", "colour")
    ),
)
_WORDS = {
    "reference": {"summary": "The whole summary", "handout": "The handout", "none": "None"},
    "paper": {"a4": "A4", "letter": "US Letter"},
    "card_size": CARD_SIZES | {"tent": "Tent, for a screen"},
}


def _form(document: Document) -> Form:
    shape = shape_of(EventFile)
    systems = {game.key: game.title for game in games.built_in()}
    for key, words in (_WORDS | {"system": systems}).items():
        options = tuple(Choice(value, note) for value, note in words.items())
        shape = shape.with_field(key, replace(shape.fields[key], kind="choice", options=options))
    return Form(shape.with_hints(_hints(document, systems)), _SECTIONS, open_lists=("tables",))


def _hints(document: Document, systems: dict[str, str]) -> dict[str, FieldHint]:
    entries = document.documents.entries()

    def files(*kinds: str) -> list[Choice]:
        found = {e.name: e.title if e.of == 1 else "" for e in entries if e.kind in kinds}
        return [Choice(relative_name(name, document.name), note) for name, note in found.items()]

    characters = files("character", "spreadsheet")
    folders = {str(PurePosixPath(one.value).parent) for one in files("character")}
    pool = [*(Choice(name, "all in this folder") for name in sorted(folders)), *characters]
    names = [Choice(e.title) for e in entries if e.kind == "character"]
    seat = {
        "player": FieldHint(size="medium"),
        "character": FieldHint(help="Leave it empty for a new one.", choices=names, size="medium"),
        **{key: FieldHint(rare=True) for key in ("seat", "generate", "level", "file")},
    }
    table = {
        "title": FieldHint("Adventure", ""),
        "table": FieldHint("Number or name", "", size="small"),
        "slot": FieldHint("When", "", "Saturday morning"),
        "gm": FieldHint("GM", ""),
        "size": FieldHint("Seats", "", str(get(document.node or {}, "size") or ""), size="small"),
        "encounters": FieldHint(
            "Fights", "", entry="a fight", choices=files("encounter"), rare=True
        ),
        "seats": FieldHint("Seats booked by hand", entry="a character", fields=seat, rare=True),
        "system": FieldHint(
            "Game system", "", choices=[Choice(*s) for s in systems.items()], rare=True
        ),
        "rules": FieldHint("House rules", "", choices=files("ruleset"), rare=True),
        "characters": FieldHint(entry="a file or folder", choices=pool, rare=True),
        **{key: FieldHint(rare=True) for key in ("level", "notes")},
    }
    sheet = {
        "sheet": FieldHint("Tabs to read", "Leave it empty for all of them.", entry="a tab"),
        "header": FieldHint("Row of headings", "0 if there is none."),
        "repeats": FieldHint("If someone signs up twice", ""),
        "dates": FieldHint("03/04 is read", ""),
        "statuses": FieldHint("What your own words mean", "", entry="a word", rare=True),
        "columns": FieldHint(rare=True),
    }
    return {
        "event": FieldHint("Name", "", size="wide"),
        "system": FieldHint("Game system", "A table may have its own."),
        "size": FieldHint("Seats at a table", "An empty seat gets a new character."),
        "level": FieldHint("Level of new characters", ""),
        "characters": FieldHint(
            "Ready-made characters",
            "For players who ask for one by name.",
            entry="a file or folder",
            choices=pool,
        ),
        "rules": FieldHint("House rules", "", choices=files("ruleset"), rare=True),
        "seed": FieldHint("Other new characters", "Any other number makes a fresh set.", rare=True),
        "tables": FieldHint(fields=table),
        "signups": FieldHint("Sign-ups", "", fields=sheet),
        "reference": FieldHint("Rules for each GM", ""),
        "paper": FieldHint(placeholder=PAPER.default),
        "card_size": FieldHint("Cards", ""),
        "card_backs": FieldHint("Print the cards on both sides", "", size="wide"),
        "notes": FieldHint("Words for every table’s cover", ""),
        "logo": FieldHint(help=""),
        "colour": FieldHint(help="For a pack in colour: a name, or #rrggbb.", rare=True),
    }


def _variables(document: Document) -> dict[str, Any]:
    questions = signups.questions_of(document)
    asked = [question.problem for question in questions]
    return {"sheets": signups.sheets_of(document), "questions": questions, "shown_elsewhere": asked}


def _beside(call: Call, document: Document) -> dict[str, str]:
    plan = document.event.plan or document.documents.last_plans.get(document.name)
    seating = call.html("event/seating.html", plan=plan, is_stale=not document.event.plan)
    return {"seating": seating, **packing.region(call, document)}


def _summary(node: Fields) -> str:
    tables = get(node, "tables")
    return plural(len(tables), "table") if isinstance(tables, list) else ""


@action("/event/add-table")
def add_table(call: Call) -> dict[str, Any]:
    def with_table(document: Document) -> bytes:
        tables = _form(document).values(document).at(("tables",)).items
        labels = [one.at(("table",)).text for one in tables]
        number = max([len(tables), *(int(n) for n in labels if n.isdecimal() and len(n) < 6)]) + 1
        slot = tables[-1].at(("slot",)).text if tables else ""
        entry = {"table": number} | ({"slot": slot} if slot else {})
        return document.edited([api.Add("tables", entry)]).content

    return save(call, "the new table", with_table)


SCREEN = Screen(
    "event",
    "Events",
    "event",
    order=3,
    blank={"event": "Our games day", "size": 4, "tables": [{"table": 1}]},
    form=_form,
    printouts=lambda document: (),
    template="event/form.html",
    variables=_variables,
    page="event/page.html",
    beside=_beside,
    summary=_summary,
)
