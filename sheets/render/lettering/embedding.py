"""Embeds the glyphs of a typeface that were used in a PDF, each mapped back to its text.

ReportLab's own embedding goes by character and reads TrueType outlines only. Shaped text needs
glyphs, and many system fonts have CFF outlines, so the font objects are built here.
"""

import re
from hashlib import sha256
from io import BytesIO
from typing import Any

from sheets.render.lettering.internals import PDFArray, PDFDictionary, PDFStream
from sheets.render.lettering.shaping import Run
from sheets.render.lettering.typefaces import Typeface, hb

_POSTSCRIPT_NAME = 6
_SYMBOLIC = 4
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL", b"MATH")
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""


class EmbeddedFont:
    """Gives each pair of glyph and text a code, in order of first use."""

    def __init__(self, typeface: Typeface, name: str) -> None:
        self.typeface = typeface
        self.name = name
        self._codes: dict[tuple[int, str], int] = {(0, "\ufffd"): 0}

    def show(self, run: Run, size: float) -> str:
        """Returns the PDF operators that draw a run and move past it."""
        parts, rise = ["[<"], 0
        for number, text, advance, x_offset, y_offset in run.glyphs:
            if y_offset != rise:
                rise = y_offset
                parts.append(f">]TJ {rise * size / 1000:.2f} Ts[<")
            if x_offset:
                parts.append(f">{-x_offset}<")
            parts.append(f"{self._codes.setdefault((number, text), len(self._codes)):04x}")
            if kern := self.typeface.metrics(number)[0] + x_offset - advance:
                parts.append(f">{kern}<")
        parts.append(">]TJ 0 Ts" if rise else ">]TJ")
        return "".join(parts).replace("<>", " ")

    def dictionary(self) -> Any:
        """Returns the font's PDF dictionary. Call it after the last `show`."""
        glyphs = [glyph for glyph, _ in self._codes]
        face = self.typeface.face
        static_truetype = "glyf" in face.table_tags and not face.has_var_data
        program, renumbered = (_subset if static_truetype else _redraw)(self.typeface, glyphs)
        tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(program).digest()[:6])
        name = re.sub("[^A-Za-z0-9-]", "", face.get_name(_POSTSCRIPT_NAME) or "") or "Font"
        widths, above, below = zip(*map(self.typeface.metrics, glyphs), strict=True)
        descriptor = _dictionary(
            Type="/FontDescriptor",
            FontName=f"/{tag}+{name}",
            Flags=_SYMBOLIC,
            FontBBox=PDFArray([0, -max(below), max(widths), max(above)]),
            ItalicAngle=0,
            Ascent=800,
            Descent=-200,
            CapHeight=700,
            StemV=80,
            FontFile2=PDFStream(_dictionary(Length1=len(program)), program),
        )
        descendant = _dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=f"/{tag}+{name}",
            CIDSystemInfo=_dictionary(Registry="(Adobe)", Ordering="(Identity)", Supplement=0),
            FontDescriptor=descriptor,
            W=PDFArray([0, PDFArray(widths)]),
            CIDToGIDMap=PDFStream(content=b"".join(renumbered[g].to_bytes(2) for g in glyphs)),
        )
        return _dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=f"/{tag}+{name}",
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([descendant]),
            ToUnicode=PDFStream(content=self._text_map()),
        )

    def _text_map(self) -> str:
        entries = [
            f"<{code:04x}> <{text.encode('utf-16-be').hex()}>"
            for (_, text), code in self._codes.items()
        ]
        # The format allows 100 entries to a section.
        sections = (entries[start : start + 100] for start in range(0, len(entries), 100))
        return _CMAP.format(
            "\n".join("\n".join([f"{len(s)} beginbfchar", *s, "endbfchar"]) for s in sections)
        )


def _dictionary(**entries: Any) -> Any:
    dictionary: Any = PDFDictionary(entries)
    dictionary.__RefOnly__ = 1  # an object of its own, as fonts and descriptors must be
    return dictionary


def _subset(typeface: Typeface, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    request = hb.SubsetInput()
    request.glyph_set.update(set(glyphs))
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
    request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    plan = hb.SubsetPlan(typeface.face, request)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def _redraw(typeface: Typeface, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """Builds a TrueType font from the outlines of a CFF or variable one."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines, metrics = {}, {}
    numbers = sorted(set(glyphs))
    for number in numbers:
        pen = TTGlyphPen(None)
        typeface.font.draw_glyph_with_pen(number, Cu2QuPen(pen, max_err=0.5))
        outline = outlines[f"g{number}"] = pen.glyph()
        outline.recalcBounds(None)
        metrics[f"g{number}"] = (typeface.metrics(number)[0], outline.xMin)
    builder = FontBuilder(1000)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupPost(keepGlyphNames=False)
    program = BytesIO()
    builder.save(program)
    return program.getvalue(), {old: new for new, old in enumerate(numbers)}
