"""An event's screen."""

from sheets.editor.forms.form import Form
from sheets.editor.forms.shapes import shape_of
from sheets.editor.screen import Screen
from sheets.event.model import EventFile

SCREEN = Screen(
    "event",
    "Events",
    "event",
    order=3,
    form=lambda document: Form(shape_of(EventFile), others="The event"),
    printouts=lambda document: (),
)
