"""What a kind of file gives the editor: its form, what it prints, and its words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheets.core.tree import Fields
from sheets.editor.forms.form import Form
from sheets.editor.printouts import Printout
from sheets.editor.store.documents import Document
from sheets.load.documents import Kind


@dataclass(frozen=True)
class Screen:
    kind: Kind
    # The heading of its files in the folder, and what one of them is called.
    title: str
    noun: str
    order: int
    # None leaves only the text view, as when the file's system is not known.
    form: Callable[[Document], Form | None]
    printouts: Callable[[Document], Sequence[Printout]]
    # The page that makes a new one. Without it, a file with the fields of `blank` is written.
    new_page: str = ""
    blank: Mapping[str, Any] = field(default_factory=dict)
    # Fills the pane beside the page, afresh after every change. It gets `document`, `form` (a
    # `FormView`) and the `variables`.
    template: str = "form.html"
    variables: Callable[[Document], Mapping[str, Any]] = lambda document: {}
    # The whole page. One that extends document.html can add buttons, dialogs and scripts.
    page: str = "document.html"
    # HTML by id, for a page that has its own pane beside the form. It is given the `Call`.
    beside: Callable[[Any, Document], Mapping[str, str]] = lambda call, document: {}
    # A few words under a file's name in the folder. It must be quick, and take faulty files.
    summary: Callable[[Fields], str] = lambda node: ""
