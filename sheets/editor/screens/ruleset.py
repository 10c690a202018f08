"""A ruleset's screen."""

from sheets import api
from sheets.core.form_hints import FieldHint, FormSection
from sheets.core.own_text import HouseRuleFields
from sheets.editor import printouts as p
from sheets.editor.forms.form import Form
from sheets.editor.forms.shapes import list_of, shape_of
from sheets.editor.screen import Screen
from sheets.editor.store.documents import Document

_SECTIONS = (FormSection("House rules", ("name", "extends", "house_rules")),)
_LAYOUTS = {"summary": "Reference", "handout": "Players’ handout", "screen": "GM screen"}
_PRINTOUTS = (
    *(
        p.Printout(layout, label, api.reference, (p.PAPER,), {"layout": layout})
        for layout, label in _LAYOUTS.items()
    ),
    p.Printout("blank", "Blank sheet", api.blank, (p.PAPER, p.FILLABLE, p.LARGE_PRINT)),
)


def _form(document: Document) -> Form | None:
    if document.rules is None:
        return None
    shape = shape_of(document.rules.system.ruleset_model)
    shape = shape.with_field("house_rules", list_of(shape_of(HouseRuleFields)))
    return Form(shape.with_hints({"house_rules": FieldHint(entry="a rule")}), _SECTIONS, others="")


SCREEN = Screen("ruleset", "House rules", "house rules", 2, _form, lambda document: _PRINTOUTS)
