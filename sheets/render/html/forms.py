"""Adds form fields over a page's blanks.

Each field carries its own appearance and an embedded font, so that its value shows in viewers that
draw no fields themselves, and in print.
"""

import base64
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import pydyf
import uharfbuzz as hb

from sheets.core.saving.attachment import SPARE_FIELD
from sheets.core.saving.form import TICKED_KINDS, Field
from sheets.render.fonts import BODY, Face
from sheets.render.html.boxes import POINTS_PER_PX, Rect
from sheets.render.html.internals import LineBox, TextBox
from sheets.render.html.marks import Blank
from sheets.render.html.shapes import DOT_PITCH, circle, cross
from sheets.render.html.subsetting import subset

_ENCODING = "cp1252"  # PDF's WinAnsiEncoding
_CODES = range(32, 256)
_HIDDEN_FLAG, _PRINT_FLAG = 2, 4
_READ_ONLY_AND_NOT_SUBMITTED = 5
_NONSYMBOLIC = 32
# For viewers that draw a ticked field themselves: ZapfDingbats' cross, star and disc.
_DINGBATS = {"tick": "8", "star": "H", "dot": "l"}


def take_values(blanks: Sequence[Blank]) -> dict[int, str | None]:
    """Removes printed values from the page, and returns them for the fields, by blank's index.

    A value that a field could not show whole stays printed, and is None here.
    """
    values: dict[int, str | None] = {}
    for index, blank in enumerate(blanks):
        if blank.kind == "text":
            inside = list(blank.box.descendants())
            text = "".join(box.text for box in inside if isinstance(box, TextBox)).replace("−", "-")
            one_line = sum(isinstance(box, LineBox) for box in inside) <= 1
            fits = one_line and text.encode(_ENCODING, "replace").decode(_ENCODING) == text
            values[index] = text if fits else None
            if fits:
                blank.box.children = []
    return values


class Form:
    def __init__(self, pdf: Any) -> None:
        self.pdf = pdf
        self.names: Counter[str] = Counter()
        self.resources = pydyf.Dictionary({"Font": pydyf.Dictionary({"Form": self._font()})})
        self.fields = pydyf.Array()
        self.printed: list[Field] = []
        self.ticks: dict[tuple[str, float], Any] = {}
        pdf.catalog["AcroForm"] = pydyf.Dictionary(
            {"Fields": self.fields, "DR": self.resources, "DA": pydyf.String("/Form 10 Tf 0 g")}
        )

    def add_page(self, page: Any, blanks: Sequence[Blank], values: dict[int, str | None]) -> None:
        height = page["MediaBox"][3]
        widgets = []
        for index, blank in enumerate(blanks):
            if (value := values.get(index, "")) is None:
                continue
            left, top, right, bottom = (round(side * POINTS_PER_PX, 2) for side in blank.rect)
            # A full stop in a field's name would make it the child of another field.
            label = blank.label.replace(".", "")
            self.names[label] += 1
            name = f"{label} {self.names[label]}"
            widget = pydyf.Dictionary(
                {
                    "Type": "/Annot",
                    "Subtype": "/Widget",
                    "Rect": pydyf.Array([left, height - bottom, right, height - top]),
                    "F": _PRINT_FLAG,
                    "P": page.reference,
                    "T": pydyf.String(name),
                    "TU": pydyf.String(name),
                }
            )
            if blank.kind in TICKED_KINDS:
                widget.update(self._tick(blank, round(right - left, 1)))
            else:
                widget.update(self._text(blank, value, right - left, bottom - top))
            widgets.append((blank.rect, widget))
            shown = blank.ticked if blank.kind in TICKED_KINDS else value
            self.printed.append(Field(name, blank.kind, blank.label, blank.saves, blank.row, shown))
        for widget in _in_reading_order(widgets):
            self._place(widget, page)
            self._tag(widget, page)

    def add_spare(self, page: Any, data: bytes) -> None:
        """Keeps a copy of the attached data in a hidden field."""
        text = pydyf.String(base64.b64encode(zlib.compress(data)).decode())
        widget = {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "Rect": pydyf.Array([0, 0, 0, 0]),
            "F": _HIDDEN_FLAG | _PRINT_FLAG,
            "P": page.reference,
            "T": pydyf.String(SPARE_FIELD),
            "FT": "/Tx",
            "Ff": _READ_ONLY_AND_NOT_SUBMITTED,
            "V": text,
            "DV": text,
            "AP": pydyf.Dictionary({"N": self._appearance("", 0, 0)}),
        }
        self._place(pydyf.Dictionary(widget), page)

    def _place(self, widget: Any, page: Any) -> None:
        self.fields.append(self._add(widget))
        page.setdefault("Annots", pydyf.Array()).append(widget.reference)

    def _add(self, thing: Any) -> Any:
        self.pdf.add_object(thing)
        return thing.reference

    def _appearance(self, operators: str, width: float, height: float) -> Any:
        about = {"Type": "/XObject", "Subtype": "/Form", "Resources": self.resources}
        about["BBox"] = pydyf.Array([0, 0, width, height])
        return self._add(pydyf.Stream([operators.encode()], about))

    def _tick(self, blank: Blank, side: float) -> dict[str, Any]:
        if (blank.kind, side) not in self.ticks:
            if blank.kind == "dot":
                middle = f"{side / 2:.2f}"
                mark = f"q 0 g 1 0 0 1 {middle} {middle} cm {circle(side / DOT_PITCH / 2)} f Q"
            else:
                mark = cross(0, 0, side, blank.kind == "star")
            states = {"Yes": mark, "Off": ""}
            drawn = {state: self._appearance(ops, side, side) for state, ops in states.items()}
            self.ticks[blank.kind, side] = pydyf.Dictionary({"N": pydyf.Dictionary(drawn)})
        state = "/Yes" if blank.ticked else "/Off"
        return {
            "FT": "/Btn",
            "V": state,
            "DV": state,
            "AS": state,
            "AP": self.ticks[blank.kind, side],
            "MK": pydyf.Dictionary({"CA": pydyf.String(_DINGBATS[blank.kind])}),
        }

    def _text(self, blank: Blank, value: str, width: float, height: float) -> dict[str, Any]:
        size, centred = height * 0.58, False
        if blank.box:
            size = blank.box.style["font_size"] * POINTS_PER_PX
            centred = blank.box.style["text_align_all"] == "center"
        encoded = value.encode(_ENCODING)
        length = sum(_widths()[code - _CODES.start] for code in encoded) * size / 1000
        x = (width - length) / 2 if centred else max(0, min(2, width - length))
        font = f"/Form {size:.1f} Tf 0 g"
        text = f"BT {font} {x:.2f} {(height - size * 0.68) / 2:.2f} Td <{encoded.hex()}> Tj ET"
        appearance = self._appearance(f"/Tx BMC q {text} Q EMC", width, height)
        return {
            "FT": "/Tx",
            "V": pydyf.String(value),
            "DV": pydyf.String(value),
            "DA": pydyf.String(font),
            "Q": int(centred),
            "AP": pydyf.Dictionary({"N": appearance}),
        }

    def _tag(self, widget: Any, page: Any) -> None:
        if "StructTreeRoot" not in self.pdf.catalog:
            return
        root = resolve(self.pdf, self.pdf.catalog["StructTreeRoot"])
        document = resolve(self.pdf, root["K"][0])
        parents = resolve(self.pdf, root["ParentTree"])["Nums"]
        pointer = pydyf.Dictionary({"Type": "/OBJR", "Obj": widget.reference})
        element = {"S": "/Form", "P": document.reference, "Pg": page.reference, "K": pointer}
        document["K"].append(self._add(pydyf.Dictionary(element)))
        widget["StructParent"] = len(parents) // 2
        parents.extend([widget["StructParent"], document["K"][-1]])

    def _font(self) -> Any:
        content = subset(Face(BODY, "Regular").path.read_bytes(), _characters())
        # A viewer will not type in a font that is named as a subset. This has all of its encoding.
        name = "/FiraSansCondensed-Regular"
        file = pydyf.Stream([content], {"Length1": len(content)}, compress=True)
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _NONSYMBOLIC,
            "FontBBox": pydyf.Array([-200, -265, 1200, 935]),
            "ItalicAngle": 0,
            "Ascent": 935,
            "Descent": -265,
            "CapHeight": 689,
            "StemV": 80,
            "FontFile2": self._add(file),
        }
        font = {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": name,
            "Encoding": "/WinAnsiEncoding",
            "FirstChar": _CODES.start,
            "LastChar": _CODES.stop - 1,
            "Widths": pydyf.Array(_widths()),
            "FontDescriptor": self._add(pydyf.Dictionary(descriptor)),
        }
        return self._add(pydyf.Dictionary(font))


def _in_reading_order(widgets: Sequence[tuple[Rect, Any]]) -> list[Any]:
    """Keeps the order of the text, but takes neighbours on one line from left to right."""
    lines: list[list[tuple[Rect, Any]]] = []
    for rect, widget in widgets:
        last = lines[-1][-1][0] if lines else None
        if last is None or not (_is_level_with(rect, last) or _is_level_with(last, rect)):
            lines.append([])
        lines[-1].append((rect, widget))
    return [widget for line in lines for _, widget in sorted(line, key=lambda one: one[0].left)]


def _is_level_with(one: Rect, other: Rect) -> bool:
    return one.top <= (other.top + other.bottom) / 2 <= one.bottom


def resolve(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]


def _characters() -> str:
    return bytes(_CODES).decode(_ENCODING, "replace")


@cache
def _widths() -> list[int]:
    face = hb.Face(Face(BODY, "Regular").path.read_bytes())
    font = hb.Font(face)
    glyphs = (font.get_nominal_glyph(ord(character)) or 0 for character in _characters())
    return [round(font.get_glyph_h_advance(glyph) * 1000 / face.upem) for glyph in glyphs]
