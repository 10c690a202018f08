"""Stamps finished PDFs with their table and seat, and binds them into one PDF for each stock."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem

from sheets.event.pack.table_pdfs import BoundPdf, Part
from sheets.render.pdf.joining import bookmarks_of
from sheets.render.pdf.saving import attach, saved
from sheets.render.pdf.shared_streams import SharedStreams


@dataclass(frozen=True)
class PartPdf:
    """Holds a typeset document that is still to be bound. `part` says what it is."""

    part: Part
    pdf: bytes
    pages: int


def bind_parts(documents: Sequence[PartPdf], stamps: bytes, title: str) -> BoundPdf:
    """Binds one table's documents into one PDF, each starting on a front side.

    `stamps` has a page for every side, blank backs included.
    """
    bound, shared, parts = pikepdf.new(), SharedStreams(), []
    with _opened(stamps) as source:
        stamper = _Stamper(bound, source)
        for document in documents:
            with _opened(document.pdf) as pdf:
                parts.append(replace(document.part, first=len(bound.pages), pages=document.pages))
                pages = _append(bound, pdf.pages)
            if document.pages % 2:
                box = pages[0].mediabox
                pages.append(bound.add_blank_page(page_size=(float(box[2]), float(box[3]))))
            for number, page in enumerate(pages, parts[-1].first):
                stamper.stamp(page, number)
    _share_widths(bound)
    for page in bound.pages:
        shared.adopt(page)
    _outline(bound, [(None, parts)])
    return BoundPdf(_saved(bound, title, two_sided=True), len(bound.pages), tuple(parts))


def stamped_alone(sheet: bytes, stamps: bytes, first: int, title: str, data: bytes) -> bytes:
    """Returns one seat's sheet with its tags, any `data`, and the stamps of the pack."""
    with _opened(sheet) as pdf, _opened(stamps) as source:
        stamper = _Stamper(pdf, source)
        for number, page in enumerate(pdf.pages, first):
            stamper.stamp(page, number)
        if data:
            attach(pdf, data)
        return _saved(pdf, title, two_sided=True)


def indexed_by_bookmarks(pdf: bytes, seats: Sequence[int]) -> BoundPdf:
    """Finds the parts of a PDF of cards or tents, whose first bookmarks are for these seats."""
    with _opened(pdf) as opened:
        marks, pages = bookmarks_of(opened), len(opened.pages)
    parts = [
        Part("seat", f"Seat {seats[n]}: {title}", seats[n], first)
        if n < len(seats)
        else Part("card", title, None, first)
        for n, (title, first) in enumerate(marks)
    ]
    return BoundPdf(pdf, pages, tuple(parts))


def bind_tables(
    pdfs: Iterable[tuple[str, BoundPdf, Sequence[int]]], title: str, two_sided: bool
) -> bytes:
    """Binds pages of several tables, each given as (bookmark, PDF, indexes of the pages)."""
    bound, shared = pikepdf.new(), SharedStreams()
    outline: list[tuple[str | None, Sequence[Part]]] = []
    for label, source, indexes in pdfs:
        moved = {index: number for number, index in enumerate(indexes, len(bound.pages))}
        with _opened(source.pdf) as pdf:
            own = list(pdf.pages)
            wanted = [own[index] for index in indexes]
            ornaments = shared.taken_from(wanted, bound)
            pages = _append(bound, wanted)
        for page, taken in zip(pages, ornaments, strict=True):
            shared.adopt(page)
            shared.adopt_contents(page)
            if taken:
                drawn = page.obj.Resources.XObject
                for name, ornament in taken.items():
                    drawn[name] = ornament
        kept = [replace(p, first=moved[p.first]) for p in source.parts if p.first in moved]
        outline.append((label, kept))
    _outline(bound, outline)
    return _saved(bound, title, two_sided)


class _Stamper:
    """Adds a line of text to the top of pages. All the lines share one small font."""

    def __init__(self, pdf: pikepdf.Pdf, stamps: pikepdf.Pdf) -> None:
        self.pdf, self.stamps = pdf, list(stamps.pages)
        fonts: Any = self.stamps[0].obj.Resources.Font
        self.fonts = {name: pdf.copy_foreign(font) for name, font in fonts.items()}
        self.save_state = pdf.make_stream(b"q\n")
        self.lines: dict[bytes, Any] = {}

    def stamp(self, page: pikepdf.Page, number: int) -> None:
        line = self.stamps[number].obj.Contents.read_bytes()
        if line not in self.lines:
            self.lines[line] = self.pdf.make_stream(b"\nQ /Artifact BMC q " + line + b"\nQ EMC\n")
        holder: Any = page.obj
        own = holder.Contents if isinstance(holder.Contents, Array) else [holder.Contents]
        holder.Contents = Array([self.save_state, *own, self.lines[line]])
        if Name.Font not in holder.Resources:
            holder.Resources.Font = Dictionary()
        for name, font in self.fonts.items():
            holder.Resources.Font[name] = font


def _share_widths(pdf: pikepdf.Pdf) -> None:
    """Gives the copies of a font one list of glyph widths, wherever they agree.

    Each document brings lists of its own, which would be most of the objects in a large pack.
    """
    holders: list[Any] = [page.obj.Resources.Font for page in pdf.pages]
    fonts = {font.objgen: font for holder in holders for font in holder.values()}
    groups: list[tuple[str, dict[int, Any], list[Any]]] = []
    for face in (face for font in fonts.values() for face in font.get(Name.DescendantFonts, ())):
        listed = list(face.get(Name.W, ()))
        if len(listed) % 2 or not all(isinstance(run, Array) for run in listed[1::2]):
            continue
        runs = zip(listed[::2], listed[1::2], strict=True)
        own = {glyph: width for first, run in runs for glyph, width in enumerate(run, first)}
        for name, widths, faces in groups:
            if name == str(face.BaseFont) and all(widths.get(g, w) == w for g, w in own.items()):
                widths.update(own)
                faces.append(face)
                break
        else:
            groups.append((str(face.BaseFont), own, [face]))
    for _, widths, faces in groups:
        entries: list[Any] = []
        for glyph in sorted(widths):
            if glyph - 1 not in widths:
                entries += (glyph, [])
            entries[-1].append(widths[glyph])
        shared = pdf.make_indirect(Array(entries))
        for face in faces:
            face.W = shared


def _opened(pdf: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(pdf))


def _append(bound: pikepdf.Pdf, pages: Iterable[pikepdf.Page]) -> list[pikepdf.Page]:
    """Copies pages without their tags and links, which point into the source document."""
    first = len(bound.pages)
    for page in pages:
        for key in (Name.StructParents, Name.Annots, Name.Tabs):
            if key in page.obj:
                del page.obj[key]
        bound.pages.append(page)
    return list(bound.pages[first:])


def _outline(pdf: pikepdf.Pdf, groups: Sequence[tuple[str | None, Sequence[Part]]]) -> None:
    pages = [page.obj for page in pdf.pages]

    def item(title: str, index: int) -> OutlineItem:
        return OutlineItem(title, Array([pages[index], Name.Fit]))

    with pdf.open_outline() as outline:
        for label, parts in groups:
            items = [item(part.title, part.first) for part in parts]
            if label is None:
                outline.root.extend(items)
            elif parts:
                outline.root.append(group := item(label, parts[0].first))
                group.children, group.is_closed = items, len(groups) > 1
    pdf.Root.PageMode = Name.UseOutlines


def _saved(pdf: pikepdf.Pdf, title: str, two_sided: bool) -> bytes:
    sides = Name.DuplexFlipLongEdge if two_sided else Name.Simplex
    pdf.Root.ViewerPreferences = Dictionary(Duplex=sides)
    return saved(pdf, title)
