"""Corrects the structure tree that WeasyPrint writes for screen readers."""

from typing import Any

import pydyf

from sheets.render.html.forms import resolve
from sheets.render.pdf.metadata import accessible_metadata

_ROWS = ("/TR", "/THead", "/TBody", "/TFoot")
_HEADINGS = {f"/H{level}": level for level in range(1, 7)}


def make_accessible(pdf: Any, title: str) -> None:
    """Brings a tagged document up to PDF/UA-1."""
    if "StructTreeRoot" not in pdf.catalog:
        return
    _untag_false_tables(pdf)
    _scope_table_headers(pdf)
    _close_up_headings(pdf)
    for reference in pdf.page_references:
        resolve(pdf, reference)["Tabs"] = "/S"
    if title:
        stream = pydyf.Stream(
            [accessible_metadata(title)], {"Type": "/Metadata", "Subtype": "/XML"}
        )
        pdf.add_object(stream)
        pdf.catalog["Metadata"] = stream.reference


def _close_up_headings(pdf: Any) -> None:
    """Numbers headings by their depth, so that none skips a level in any template."""
    above: list[int] = []
    waiting = [resolve(pdf, pdf.catalog["StructTreeRoot"])]
    while waiting:
        element = waiting.pop()
        if level := _HEADINGS.get(element.get("S")):
            above = [*(higher for higher in above if higher < level), level]
            element["S"] = f"/H{len(above)}"
        kids = reversed(element.get("K", ()))
        waiting += (resolve(pdf, kid) for kid in kids if isinstance(kid, bytes))


def _untag_false_tables(pdf: Any) -> None:
    """WeasyPrint tags each box of a `<table>` as a table, even one that holds no rows."""
    for table in (one for one in pdf.objects if isinstance(one, dict) and one.get("S") == "/Table"):
        if not any(resolve(pdf, kid).get("S") in _ROWS for kid in table["K"]):
            table["S"] = "/Div"


def _scope_table_headers(pdf: Any) -> None:
    """Ties cells to their headers by scope, in place of identifiers.

    Identifiers need an IDTree, which WeasyPrint leaves out, and would recur in a joined file.
    """
    for row in pdf.objects:
        if not isinstance(row, dict) or row.get("S") != "/TR":
            continue
        in_head = resolve(pdf, row["P"])["S"] == "/THead"
        before_data = False
        for cell in (resolve(pdf, kid) for kid in reversed(row["K"])):
            if cell.get("S") == "/TD":
                cell["A"].pop("Headers", None)
                before_data = True
            elif cell.get("S") == "/TH":
                cell.pop("ID", None)
                cell["A"]["Scope"] = "/Row" if before_data and not in_head else "/Column"
