"""Reads a PDF that may come from anywhere: its attached characters, form fields and comments."""

import base64
import binascii
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, BinaryIO

import pikepdf
from pikepdf import Array, Dictionary, Name

from sheets.core import limits
from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.core.saving.attachment import FILE_NAME, SPARE_FIELD
from sheets.core.saving.contents import Comment, Contents, Widget
from sheets.core.saving.form import Value

_NOT_COMMENTS = ("/Link", "/Popup", "/Widget")
_MEMORY_LIMITS = ("flate_max_memory", "png_max_memory", "run_length_max_memory", "tiff_max_memory")
# The most that LZW can unpack to: 4,096 bytes from each code of 12 bits.
_LZW_GROWTH = 4096 * 8 // 12


class _TooLarge(Exception):
    """A stream might unpack to more than the limit."""


class Damaged(SheetsError):
    """The file is no PDF, or too little is left of it to read."""


def read_pdf(stream: BinaryIO, file: str, with_data: bool = False) -> Contents:
    """Raises SheetsError, with a message for the user, if the file cannot be read."""
    place = Place(file)
    try:
        with _memory_limited(), pikepdf.open(stream, inherit_page_attributes=False) as pdf:
            reader = _Reader(pdf, place)
            reader.read_pages()
            return Contents(reader.data() if with_data else {}, reader.widgets, reader.comments)
    except _TooLarge:
        message = (
            f"has a form field that may unpack to over the limit of {limits.PDF_BYTES:,} bytes: "
            "save a copy from another PDF viewer, and name that"
        )
        raise refusal(message, place) from None
    except pikepdf.PasswordError:
        message = "is locked with a password: save a copy that has none, and name that"
        raise refusal(message, place) from None
    except (pikepdf.PdfError, RuntimeError, ValueError, TypeError, LookupError, AttributeError):
        # pikepdf raises any of these where an object is not of the kind that PDF prescribes.
        message = "is damaged, or is not a PDF: save or download it again"
        raise Damaged([Problem(message, place)]) from None


@contextmanager
def _memory_limited() -> Iterator[None]:
    wanted: dict[str, Any] = dict.fromkeys(_MEMORY_LIMITS, limits.PDF_BYTES)
    before: Any = pikepdf.settings.set_qpdf_limits(**wanted)
    try:
        yield
    finally:
        pikepdf.settings.set_qpdf_limits(**before)


@dataclass
class _Reader:
    pdf: pikepdf.Pdf
    place: Place
    widgets: dict[str, Widget] = field(default_factory=dict)
    comments: list[Comment] = field(default_factory=list)
    _spares: dict[str, str] = field(default_factory=dict)
    _unpacked: int = 0

    def read_pages(self) -> None:
        """Goes by what stands on the pages, as macOS Preview leaves the list of fields stale."""
        seen = count(1)
        for number, page in enumerate(self.pdf.pages, 1):
            annotations: Any = page.obj.get(Name.Annots)
            for one in annotations if isinstance(annotations, Array) else ():
                if next(seen) > limits.PDF_FIELDS:
                    message = f"is over the limit of {limits.PDF_FIELDS:,} form fields: split it"
                    raise refusal(message, self.place)
                if not isinstance(one, Dictionary):
                    continue
                if one.get(Name.Subtype) == Name.Widget:
                    self._read_widget(one, number)
                elif str(one.get(Name.Subtype)) not in _NOT_COMMENTS:
                    self.comments.append(Comment(number, _text(one.get(Name.Contents))))

    def data(self) -> dict[str, bytes]:
        """Each sheet's data, under the prefix of its fields' names."""
        found = {}
        for name, file in self.pdf.attachments.items():
            if name.endswith(FILE_NAME):
                found[name.removesuffix(FILE_NAME)] = self._stream(file.obj.EF.F)
        for prefix, text in self._spares.items():
            if prefix not in found:
                with suppress(binascii.Error):
                    found[prefix] = self._inflated(base64.b64decode(text.encode()))
        return dict(sorted(found.items(), key=lambda item: (len(item[0]), item[0])))

    def _read_widget(self, widget: Any, page: int) -> None:
        line = [widget]
        while len(line) < limits.NESTING and isinstance(line[-1].get(Name.Parent), Dictionary):
            line.append(line[-1].Parent)

        def inherited(key: Name) -> Any:
            return next((one[key] for one in line if key in one), None)

        name = ".".join(_text(one.T) for one in reversed(line) if Name.T in one)
        given, default = inherited(Name.V), inherited(Name.DV)
        value: Value
        printed: Value
        if name.endswith(SPARE_FIELD):
            self._spares[name.removesuffix(SPARE_FIELD)] = _text(given)
            return
        if inherited(Name.FT) == Name.Btn:
            # A viewer may change only the value, or only the state that is shown.
            printed = _is_on(default)
            states = [_is_on(state) for state in (given, widget.get(Name.AS)) if state is not None]
            value = next((state for state in states if state != printed), bool(states) and printed)
        else:
            value = _text(given)
            printed = value if default is None and _drawn_by_us(widget, value) else _text(default)
        if name not in self.widgets or value != printed:
            self.widgets[name] = Widget(page, value, printed)

    def _stream(self, stream: Any) -> bytes:
        """Unpacks an attached file here, since pikepdf would do it whatever its size."""
        names = _filters(stream)
        if names == ["/FlateDecode"]:
            return self._inflated(stream.read_raw_bytes())
        if names:
            raise ValueError(names)
        return self._counted(stream.read_raw_bytes())

    def _inflated(self, packed: bytes) -> bytes:
        try:
            return self._counted(zlib.decompressobj().decompress(packed, limits.FILE_BYTES + 1))
        except zlib.error as error:
            raise ValueError(error) from error

    def _counted(self, content: bytes) -> bytes:
        self._unpacked += len(content)
        if len(content) > limits.FILE_BYTES or self._unpacked > limits.PDF_DATA_BYTES:
            message = (
                f"its data is over the limit of {limits.FILE_BYTES:,} bytes for a sheet, or "
                f"{limits.PDF_DATA_BYTES:,} in all: use the character's own file"
            )
            raise refusal(message, self.place)
        return content


def _filters(stream: Any) -> list[str]:
    filters = stream.get(Name.Filter, Array())
    return [str(one) for one in (filters if isinstance(filters, Array) else [filters])]


def _unpacked(stream: pikepdf.Stream) -> bytes:
    """qpdf has no memory limit for LZW, so it is taken only alone, and only if it is short."""
    names = _filters(stream)
    is_lzw = "/LZWDecode" in names or "/LZW" in names
    if is_lzw and (len(names) > 1 or len(stream.read_raw_bytes()) * _LZW_GROWTH > limits.PDF_BYTES):
        raise _TooLarge
    return stream.read_bytes()


def _is_on(state: Any) -> bool:
    return state is not None and str(state).lstrip("/").lower() not in ("", "off")


def _text(value: Any) -> str:
    if isinstance(value, pikepdf.Stream):  # as Acrobat keeps a long value
        value = pikepdf.String(_unpacked(value)[: limits.FILE_BYTES])
    if isinstance(value, Array):
        return ", ".join(str(one) for one in value if isinstance(one, pikepdf.String))
    if not isinstance(value, pikepdf.String | Name | int):
        return ""
    try:
        return str(value)
    except UnicodeDecodeError:
        return bytes(value).decode(errors="replace")


def _drawn_by_us(widget: Any, value: str) -> bool:
    """Earlier releases gave a field no default, but a viewer redraws a value that is typed."""
    appearances = widget.get(Name.AP) if value else None
    drawn = appearances.get(Name.N) if isinstance(appearances, Dictionary) else None
    ours = f"Td <{value.encode('cp1252', 'replace').hex()}> Tj ET Q EMC".encode()
    return isinstance(drawn, pikepdf.Stream) and _unpacked(drawn).rstrip().endswith(ours)
