"""Attaches the character's data to a sheet as it is written."""

from typing import Any

import pydyf

from sheets.core.saving.attachment import DESCRIPTION, FILE_NAME
from sheets.render.html.forms import resolve


def attach(pdf: Any, content: bytes) -> None:
    """WeasyPrint's own attachments are dated, and so would differ from run to run."""
    about = {"Type": "/EmbeddedFile", "Subtype": "/application#2Fjson"}
    about["Params"] = pydyf.Dictionary({"Size": len(content)})
    stream = pydyf.Stream([content], about, compress=True)
    pdf.add_object(stream)
    name = pydyf.String(FILE_NAME)
    file = pydyf.Dictionary(
        {
            "Type": "/Filespec",
            "F": name,
            "UF": name,
            "Desc": pydyf.String(DESCRIPTION),
            "AFRelationship": "/Source",
            "EF": pydyf.Dictionary({"F": stream.reference}),
        }
    )
    pdf.add_object(file)
    names = pdf.catalog.setdefault("Names", pydyf.Dictionary())
    # A user's own template may have attached files too.
    others = resolve(pdf, names["EmbeddedFiles"])["Names"] if "EmbeddedFiles" in names else []
    pairs = [*zip(others[::2], others[1::2], strict=True), (name, file.reference)]
    pairs.sort(key=lambda pair: str(pair[0].string))
    listed = pydyf.Array(part for pair in pairs for part in pair)
    names["EmbeddedFiles"] = pydyf.Dictionary({"Names": listed})
