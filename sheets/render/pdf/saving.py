"""Saves a pikepdf document with the settings that all our joined PDFs share."""

import io

import pikepdf
from pikepdf import Dictionary, Name

from sheets.core.saving.attachment import DESCRIPTION, FILE_NAME
from sheets.render.pdf.metadata import accessible_metadata


def attach(pdf: pikepdf.Pdf, data: bytes, prefix: str = "") -> None:
    """Attaches a character's data. `prefix` is that of the names of the same sheet's fields."""
    name = prefix + FILE_NAME
    pdf.attachments[name] = pikepdf.AttachedFileSpec(
        pdf,
        data,
        description=DESCRIPTION,
        filename=name,
        mime_type="application/json",
        creation_date="",
        mod_date="",
    )


def saved(pdf: pikepdf.Pdf, title: str) -> bytes:
    """Returns the PDF with a title, a language and no print scaling. The bytes are repeatable."""
    pdf.docinfo[Name.Title] = title
    if Name.StructTreeRoot in pdf.Root:
        metadata = accessible_metadata(title)
        pdf.Root.Metadata = pdf.make_stream(metadata, Type=Name.Metadata, Subtype=Name.XML)
    pdf.Root.Lang = str(pdf.Root.get(Name.Lang, "")) or "en"
    preferences = pdf.Root.get(Name.ViewerPreferences, Dictionary())
    preferences.DisplayDocTitle, preferences.PrintScaling = True, Name("/None")
    pdf.Root.ViewerPreferences = preferences
    output = io.BytesIO()
    pdf.save(
        output,
        deterministic_id=True,
        fix_metadata_version=False,
        min_version="1.7",
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return output.getvalue()
