"""Filling in sheets as viewers do, for tests."""

import ctypes
import io
import json

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium

from sheets import api
from sheets.render.pdf.saving import attach


def widgets(pdf):
    for number, page in enumerate(pdf.pages):
        for widget in page.obj.get("/Annots", ()):
            if widget.get("/Subtype") == "/Widget":
                parent = f"{widget.Parent.T}." if "/Parent" in widget else ""
                yield f"{parent}{widget.T}", number, widget


def changed(content, change):
    """The PDF after `change` has had it as a pikepdf document."""
    output = io.BytesIO()
    with pikepdf.open(io.BytesIO(content)) as pdf:
        change(pdf)
        pdf.save(output)
    return output.getvalue()


def filled(content, values):
    """Sets fields by name: text, or True and False for a box or a dot."""

    def fill(pdf):
        fields = {name: widget for name, _, widget in widgets(pdf)}
        for name, value in values.items():
            if isinstance(value, bool):
                fields[name].V = fields[name].AS = pikepdf.Name("/Yes" if value else "/Off")
            else:
                fields[name].V = value

    return changed(content, fill)


def filled_by_pdfium(content, values):
    """Clicks on each field, types any text over what it has, and saves, as Chrome does."""
    with pikepdf.open(io.BytesIO(content)) as pdf:
        places = {name: (n, [float(x) for x in w.Rect]) for name, n, w in widgets(pdf)}
    output = io.BytesIO()
    with pypdfium2.PdfDocument(content) as document:
        document.init_forms()
        form, pages = document.formenv, list(document)
        for name, value in values.items():
            number, (left, bottom, right, top) = places[name]
            click = (form, pages[number], 0, (left + right) / 2, (bottom + top) / 2)
            pdfium.FORM_OnMouseMove(*click)
            pdfium.FORM_OnLButtonDown(*click)
            pdfium.FORM_OnLButtonUp(*click)
            if isinstance(value, str):
                text = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le"))
                pdfium.FORM_SelectAllText(form, pages[number])
                pdfium.FORM_ReplaceSelection(
                    form, pages[number], ctypes.cast(text, pdfium.FPDF_WIDESTRING)
                )
            pdfium.FORM_ForceToKillFocus(form)
        document.save(output)
    return output.getvalue()


def attached(content):
    """Each attached file's data, by its name."""
    with pikepdf.open(io.BytesIO(content)) as pdf:
        files = pdf.attachments.items()
        return {name: json.loads(file.get_file().read_bytes()) for name, file in files}


def carrying(data):
    """An empty page with this data attached, which is far quicker to make than a sheet."""
    pdf, output = pikepdf.new(), io.BytesIO()
    pdf.add_blank_page()
    if data is not None:
        attach(pdf, data if isinstance(data, bytes) else json.dumps(data).encode())
    pdf.save(output)
    return output.getvalue()


def imported(content, **options):
    """The result of importing a PDF in memory, and its characters, loaded from what it wrote."""
    result = api.import_characters(api.Source(content, "hero.pdf"), api.InMemory(), **options)
    files = result.contents
    sources = [
        api.Source(text, name, files) for name, text in files.items() if not text.startswith(b"#")
    ]
    return result, api.load(sources) if sources else []
