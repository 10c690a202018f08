"""Workbooks for tests."""

import datetime
import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

_ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "calcext", "manifest")
)


def xlsx(*sheets, hidden=()):
    """Each sheet is a list of rows. A tuple in a cell is a formula and its saved result."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        as_date = workbook.add_format({"num_format": "d-mmm"})
        for number, rows in enumerate(sheets, 1):
            sheet = workbook.add_worksheet(f"Sheet {number}")
            if number in hidden:
                sheet.hide()
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if isinstance(cell, tuple):
                        sheet.write_formula(y, x, cell[0], None, cell[1])
                    else:
                        sheet.write(
                            y, x, cell, as_date if isinstance(cell, datetime.date) else None
                        )
    return content.getvalue()


def ods(rows, after=""):
    """`after` is the XML of further rows."""
    body = "".join(f"<table:table-row>{''.join(map(_cell, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": _ODS_TYPE,
            "META-INF/manifest.xml": f"<manifest:manifest {_NAMESPACES}></manifest:manifest>",
            "content.xml": (
                f"<office:document-content {_NAMESPACES}><office:body><office:spreadsheet>"
                f'<table:table table:name="Party">{body}{after}</table:table>'
                "</office:spreadsheet></office:body></office:document-content>"
            ),
        }
    )


def _cell(value):
    number = f'"float" office:value="{value}"'
    kind = '"string"' if isinstance(value, str) else number
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return content.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(content, part, old, new):
    parts = unzipped(content)
    assert old.encode() in parts[part]
    return zipped(parts | {part: parts[part].replace(old.encode(), new.encode())})
