"""A ruleset's screen: what it prints, and the shape of its own tables."""

from typing import Any

from sheets import api
from sheets.core.names import match, quoted
from sheets.core.problems import refusal
from sheets.core.values import read_name
from sheets.editor import printouts as p
from sheets.editor.forms.rulesets import NUMBERS, ruleset_form
from sheets.editor.forms.values import Value
from sheets.editor.live import save
from sheets.editor.screen import Screen
from sheets.editor.store.documents import Document
from sheets.editor.web import Call, action
from sheets.load.editing.changes import Edit, Rename

_LAYOUTS = {
    "screen": "GM screen",
    "handout": "Players’ handout",
    "summary": "Rules summary",
    "bestiary": "Bestiary",
}
_PRINTOUTS = (
    *(
        p.Printout(layout, label, api.reference, (p.PAPER, p.COLOUR), {"layout": layout})
        for layout, label in _LAYOUTS.items()
    ),
    *(
        p.Printout(kind, label, api.cards, (p.PAPER, p.CARD_SIZE, p.COLOUR), {"kind": kind})
        for kind, label in (("spells", "Spell cards"), ("items", "Item cards"))
    ),
    p.Printout("blank", "Blank sheet", api.blank, (p.PAPER, p.COLOUR, p.FILLABLE, p.LARGE_PRINT)),
)
_NEW_TABLE = {"columns": ["d6", "Result"], "rows": [["1-3", ""], ["4-6", ""]]}


@action("/ruleset/table")
def change_table(call: Call) -> dict[str, Any]:
    """`do` is `new`, `rename`, `add row`, `add column` or `remove column`."""

    def changed(document: Document) -> bytes:
        form, do, title = ruleset_form(document), call.text("do"), call.text("table")
        values = form.values(document) if form else Value()
        tables = values.at(("tables",)).fields
        if do in ("new", "rename"):
            new = _free_title(call.text("title"), [name for name in tables if name != title])
        if do == "new":
            return document.edited([api.Set(("tables", new), _NEW_TABLE)]).content
        if title not in tables:
            raise refusal("that table is no longer there: reload the page")
        table, path = tables[title], ("tables", title)
        heads = [cell.text for cell in table.at(("columns",)).items]
        rows = [[cell.text for cell in row.items] for row in table.at(("rows",)).items]
        width = max(len(cells) for cells in (heads, *rows, [""]))
        edits: list[Edit]
        if do == "rename":
            edits = [Rename(path, new)]
            for layout in ("screen", "handout"):
                listed = enumerate(values.at((layout,)).items)
                edits += [
                    api.Set((layout, n), new) for n, one in listed if match(one.text, [title])
                ]
        elif do == "add row" and not table.at(("rows",)).rearranged:
            edits = [api.Add((*path, "rows"), [""] * width)]
        elif do == "add row":
            edits = [api.Set((*path, "rows"), [*rows, [""] * width])]
        elif do == "add column":
            edits = [api.Set((*path, "columns"), [*heads, *[""] * (width + 1 - len(heads))])]
        else:
            edits = [api.Set((*path, "columns"), heads[: width - 1])]
            edits.append(api.Set((*path, "rows"), [cells[: width - 1] for cells in rows]))
        return document.edited(edits).content

    return save(call, "the change to your tables", changed)


def _free_title(typed: str, taken: list[str]) -> str:
    try:
        title = read_name(typed)
    except ValueError as error:
        raise refusal(f"the table’s title: {error}") from None
    if match(title, taken):
        raise refusal(f"there is a table called {quoted(title)} already: choose another title")
    return title


SCREEN = Screen(
    "ruleset",
    "House rules",
    "house rules",
    order=2,
    blank={"name": "Our house rules"},
    form=ruleset_form,
    printouts=lambda document: _PRINTOUTS,
    template="ruleset/form.html",
    variables=lambda document: {"numbers_title": NUMBERS},
    page="ruleset/page.html",
)
