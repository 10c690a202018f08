"""An encounter's screen."""

from sheets import api
from sheets.core.form_hints import FieldHint, FormSection
from sheets.editor import printouts as p
from sheets.editor.forms.characters import bestiary_choices, combatant_shape
from sheets.editor.forms.form import Form
from sheets.editor.forms.shapes import list_of, shape_of
from sheets.editor.screen import Screen
from sheets.editor.store.documents import Document
from sheets.load.encounters import EncounterFile

_SECTIONS = (
    FormSection("The fight", ("encounter", "notes", "seed", "rules")),
    FormSection("Party", ("party",)),
    FormSection("Foes", ("foes",)),
)
_PRINTOUTS = (
    p.Printout("fight", "Fight page", api.fight, (p.PAPER, p.PENCIL)),
    p.Printout(
        "cards", "Initiative cards", api.cards, (p.PAPER, p.CARD_OR_TENT, p.PENCIL, p.BACKS)
    ),
)


def _form(document: Document) -> Form | None:
    if document.rules is None:
        return None
    side = list_of(combatant_shape(document.rules))
    hints = {
        "encounter": FieldHint("Name", "", size="wide"),
        "seed": FieldHint(rare=True),
        "rules": FieldHint("House rules", rare=True),
        "party": FieldHint(entry="a character’s file"),
        "foes": FieldHint(entry="a foe", choices=bestiary_choices(document.rules)),
    }
    shape = shape_of(EncounterFile).with_field("party", side).with_field("foes", side)
    return Form(shape.with_hints(hints), _SECTIONS)


SCREEN = Screen("encounter", "Encounters", "encounter", 1, _form, lambda document: _PRINTOUTS)
