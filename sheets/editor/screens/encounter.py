"""An encounter's screen: the party is ticked, and the foes are picked from the bestiary."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sheets import api, registry
from sheets.core.file_models import Foe
from sheets.core.form_hints import FieldHint, FormSection
from sheets.core.loaded import LoadedRules
from sheets.core.names import match
from sheets.core.problems import refusal
from sheets.editor import printouts as p
from sheets.editor.forms.changes import Change, changed
from sheets.editor.forms.characters import house_rules_hint
from sheets.editor.forms.combatants import bestiary_choices, side_shape
from sheets.editor.forms.form import Form
from sheets.editor.forms.shapes import shape_of
from sheets.editor.forms.values import Value
from sheets.editor.live import save
from sheets.editor.screen import Screen
from sheets.editor.store.documents import Document
from sheets.editor.store.references import relative_name
from sheets.editor.web import Call, action
from sheets.load.encounters import EncounterFile
from sheets.load.sides import counted_name, singular_in

_SECTIONS = (
    FormSection("The fight", ("encounter", "notes")),
    FormSection("Foes", ("foes",)),
    FormSection("Party", ("party",)),
    FormSection("Rules and dice", ("rules", "seed")),
)
_PRINTOUTS = (
    p.Printout("fight", "Fight page", api.fight, (p.PAPER, p.COLOUR, p.PENCIL)),
    p.Printout(
        "cards",
        "Initiative cards",
        api.cards,
        (p.PAPER, p.CARD_OR_TENT, p.COLOUR, p.PENCIL, p.BACKS),
    ),
)
_MOST_TO_TICK = 24
_FIGURES_SHOWN = 3


@dataclass(frozen=True)
class Offered:
    """A character's file or a monster, and how many of it the fight has."""

    key: str
    title: str
    summary: str
    count: int


def _form(document: Document) -> Form | None:
    if (rules := _rules(document)) is None:
        return None
    side, foes = side_shape(rules), bestiary_choices(rules)
    hints = {
        "encounter": FieldHint("Name", "", size="wide"),
        "notes": FieldHint("Notes for the GM", ""),
        "seed": FieldHint("Hit points and numbers", "Any other number rolls them again."),
        "rules": replace(house_rules_hint(document), rare=False),
        "party": FieldHint(help="", entry="an ally", choices=foes),
        "foes": FieldHint(help="", entry="by typing, as in “2d4 wolves”"),
    }
    shape = shape_of(EncounterFile).with_field("party", side).with_field("foes", side)
    return Form(shape.with_hints(hints), _SECTIONS)


def _side(document: Document, side: str) -> tuple[Value, ...]:
    form = _form(document)
    return form.values(document).at((side,)).items if form else ()


def _file_of(entry: Value) -> str:
    return (entry.text or entry.at(("file",)).text).replace("\\", "/").removeprefix("./")


def _counts(document: Document) -> dict[str, tuple[int, int]]:
    """The position and the number of each monster that is listed as the bestiary has it."""
    bestiary, found = _bestiary(document), {}
    for position, entry in enumerate(_side(document, "foes")):
        _, name, count = counted_name(entry.text)
        if not entry.text and entry.fields.keys() <= {"monster", "count"}:
            name, count = entry.at(("monster",)).text, entry.at(("count",)).text or "1"
        if count.isdecimal() and (key := singular_in(name, bestiary)):
            found[key] = position, int(count)
    return found


def _rules(document: Document) -> LoadedRules | None:
    """An encounter that names no rules follows its characters', which only loading shows."""
    if document.rules is None or document.rules.rules.extends or not (good := document.last_good):
        return document.rules
    return LoadedRules(system=good.system, rules=good.rules)


def _bestiary(document: Document) -> Mapping[str, Foe]:
    return getattr(rules.rules, "bestiary", {}) if (rules := _rules(document)) else {}


def _with(document: Document, change: Change) -> bytes:
    if (form := _form(document)) is None:
        raise refusal("the file's text has a fault that stops the form: mend it in Text")
    return changed(form, document, change).content


def _figures(foe: Foe) -> str:
    typed = {
        k: v for k, v in foe.as_typed().items() if isinstance(v, int | str) and len(str(v)) < 20
    }
    shown = [pair for pair in typed.items() if pair[0].count("_") < 2][:_FIGURES_SHOWN]
    return " · ".join(f"{key.replace('_', ' ')} {value}" for key, value in shown)


def _variables(document: Document) -> dict[str, Any]:
    system = document.rules.system if document.rules else None
    present, counts = [_file_of(one) for one in _side(document, "party")], _counts(document)
    characters: dict[str, Offered] = {}
    for one in document.documents.entries():
        if one.kind == "character" and registry.find(one.system) in (system, None):
            name = relative_name(one.name, document.name)
            title, words = (one.title, one.summary) if one.of == 1 else (name, f"all {one.of}")
            characters[name] = Offered(name, title, words, present.count(name))
    # The rest of a large folder is found by typing.
    ticked = sorted(characters.values(), key=lambda one: not one.count)[:_MOST_TO_TICK]
    monsters = [
        Offered(name, name[:1].upper() + name[1:], _figures(foe), counts.get(name, (0, 0))[1])
        for name, foe in sorted(_bestiary(document).items(), key=lambda pair: pair[0].casefold())
    ]
    return {
        "characters": [one for one in characters.values() if one in ticked],
        "monsters": monsters,
    }


@action("/encounter/character")
def tick_character(call: Call) -> dict[str, Any]:
    def ticked(document: Document) -> bytes:
        name, present = call.text("name"), [_file_of(one) for one in _side(document, "party")]
        if (name in present) == (call.text("present") == "true"):
            return document.content
        if name in present:
            return _with(document, Change("remove", ("party", present.index(name))))
        return _with(document, Change("add", ("party",), name))

    return save(call, "the change to the party", ticked)


@action("/encounter/foe")
def count_foe(call: Call) -> dict[str, Any]:
    def counted(document: Document) -> bytes:
        if (name := match(call.text("name"), _bestiary(document))) is None:
            raise refusal("that is no longer in the bestiary: reload the page")
        position, count = _counts(document).get(name, (None, 0))
        count += -1 if call.text("fewer") else 1
        typed = f"{name} x{count}" if count > 1 else name
        if position is None:
            return _with(document, Change("add", ("foes",), typed if count > 0 else ""))
        path = ("foes", position)
        return _with(document, Change("set", path, typed) if count else Change("remove", path))

    return save(call, "the change to the foes", counted)


SCREEN = Screen(
    "encounter",
    "Encounters",
    "encounter",
    order=1,
    blank={"encounter": "A new fight"},
    form=_form,
    printouts=lambda document: _PRINTOUTS,
    template="encounter/form.html",
    variables=_variables,
    page="encounter/page.html",
)
