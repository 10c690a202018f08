"""Excel and OpenDocument workbooks as rows of text."""

import io
import re
import warnings
import zipfile
import zlib
from dataclasses import dataclass

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from sheets.core import limits
from sheets.core.names import quoted
from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.load.spreadsheet.cells import RECALCULATE, Values, over_limit, require_within_limits
from sheets.load.spreadsheet.formatting import Formatting
from sheets.load.spreadsheet.workbook_survey import Survey
from sheets.load.spreadsheet.worksheets import Worksheet, worksheet

_MOST_PARTS = 5_000
# LibreOffice shows the text of an ods cell that states no type, but calamine would drop it.
_UNTYPED_TEXT = re.compile(rb"<table:table-cell(?![^<>]*value-type)(?=[^<>]*><text:p)")
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


@dataclass(frozen=True)
class Workbook:
    sheets: dict[str, Worksheet]  # those that are visible and have anything in them, by name
    warnings: list[Problem]


def read_workbook(content: bytes, file: str) -> Workbook:
    """Raises SheetsError for a file that is damaged or past a limit."""
    survey = Survey(file)
    try:
        copy = _surveyed(content, survey)
        visible, hidden = _values(copy)
    except BaseException as error:
        # A panic in calamine's Rust arrives as a BaseException that cannot be imported.
        if isinstance(error, _DAMAGE) or type(error).__name__ == "PanicException":
            raise _damaged(file) from error
        raise
    formats = _formatting(copy, visible)
    sheets: dict[str, Worksheet] = {}
    for name, values in visible.items():
        formatting = formats.get(name, Formatting())
        sheet = worksheet(values, formatting, survey.errors_in(name), survey.merged_in(name))
        doubt = f"this formula's saved result, 0, may never have been worked out: {RECALCULATE}"
        sheet.doubts |= dict.fromkeys(survey.doubtful_zeros_in(name), doubt)
        if sheet.rows:
            sheets[name] = sheet
    filled = sum(sum(map(bool, row)) for sheet in sheets.values() for row in sheet.rows.values())
    require_within_limits(file, 1, 1, filled)
    messages = [
        f"the tab {quoted(name)} is hidden, and was not read: show it if it should be"
        for name in hidden
    ]
    if sheets.keys() - formats.keys():
        messages.append(
            "its formatting cannot be read, so anything hidden, struck out or shown with a unit "
            "is taken at its plain value: save it again from a spreadsheet program"
        )
    return Workbook(sheets, [Problem(message, Place(file), warning=True) for message in messages])


def _values(content: io.BytesIO) -> tuple[dict[str, Values], list[str]]:
    """Returns the visible sheets by name, and the names of hidden ones that are not empty."""
    workbook = CalamineWorkbook.from_filelike(content)
    visible: dict[str, Values] = {}
    hidden = []
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            if about.visible == SheetVisibleEnum.Visible:
                visible[about.name] = sheet.to_python(skip_empty_area=False)
            elif sheet.height:
                hidden.append(about.name)
    return visible, hidden


def _formatting(content: io.BytesIO, sheets: dict[str, Values]) -> dict[str, Formatting]:
    """Leaves out the sheets whose formatting cannot be read."""
    # Each library takes a fifth of a second to import.
    if "content.xml" in zipfile.ZipFile(content).namelist():
        from sheets.load.spreadsheet.ods_formatting import ods_formatting as read
    else:
        from sheets.load.spreadsheet.xlsx_formatting import xlsx_formatting as read
    try:
        with warnings.catch_warnings(action="ignore"):
            return read(content, sheets)
    except Exception:  # They are stricter than calamine, and raise errors of every kind.
        return {}


def _damaged(file: str) -> SheetsError:
    message = "is damaged, has a password, or is not a workbook: save it again as .xlsx or CSV"
    return refusal(message, Place(file))


def _surveyed(content: bytes, survey: Survey) -> io.BytesIO:
    """A copy with only the parts that were surveyed, so that calamine can meet no others."""
    if content.count(b"PK\x01\x02") > _MOST_PARTS:  # the mark of each entry in a zip's index
        raise _damaged(survey.file)
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        if sum(part.file_size for part in parts.values()) > limits.WORKBOOK_BYTES:
            raise over_limit(survey.file, limits.WORKBOOK_BYTES, "bytes when unpacked")
        usual = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
        if any(part.compress_type not in usual for part in parts.values()):
            raise _damaged(survey.file)
        for name, part in parts.items():
            if name == "mimetype" or name.lower().endswith((".xml", ".rels")):
                with source.open(part) as stream:
                    data = stream.read(part.file_size + 1)
                if name == "content.xml":
                    data = _UNTYPED_TEXT.sub(rb'\g<0> office:value-type="string"', data)
                # A workbook may link to any part as XML, whatever its name.
                if b"<" in data if name == "mimetype" else data:
                    survey.read(name, data)
                target.writestr(name, data)
    survey.finish()
    copy.seek(0)
    return copy
