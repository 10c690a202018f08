"""Attaches the character's data to a sheet as it is written."""

from typing import Any

import pydyf

from sheets.core.saving.attachment import FILE_NAME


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
            "Desc": pydyf.String("The character, for sheets import"),
            "AFRelationship": "/Source",
            "EF": pydyf.Dictionary({"F": stream.reference}),
        }
    )
    pdf.add_object(file)
    # Any that a user's own template attaches are dropped from the list, and must be put back.
    names = pdf.catalog.setdefault("Names", pydyf.Dictionary())
    listed = pydyf.Dictionary({"Names": pydyf.Array([name, file.reference])})
    names["EmbeddedFiles"] = listed
