"""Joins several PDFs into one, keeping their bookmarks, tags, links, form fields and data."""

import io
from collections.abc import Sequence
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem

from sheets.core.saving.attachment import FILE_NAME
from sheets.render.pdf.saving import attach, saved
from sheets.render.pdf.shared_streams import SharedStreams


def join(parts: Sequence[tuple[str, bytes]], title: str) -> bytes:
    """Joins (bookmark, PDF) pairs. Each PDF starts on a front side, for two-sided printing."""
    if len(parts) == 1:
        return parts[0][1]
    joined = pikepdf.new()
    shared = SharedStreams()
    tags = _Tags(joined)
    sources = []  # copied streams are read from these when the result is saved
    with joined.open_outline() as outline:
        for number, (label, content) in enumerate(parts, 1):
            source = pikepdf.open(io.BytesIO(content))
            sources.append(source)
            if len(joined.pages) % 2:
                box = joined.pages[-1].mediabox
                joined.add_blank_page(page_size=(float(box[2]), float(box[3])))
            first = len(joined.pages)
            for page in source.pages:
                joined.pages.append(page)
            outline.root.append(OutlineItem(label, first))
            outline.root[-1].children += (
                OutlineItem(title, first + index) for title, index in bookmarks_of(source, label)
            )
            pages = list(joined.pages[first:])
            for page in pages:
                shared.adopt(page)
            tags.adopt(source, pages)
            _adopt_links(source, pages)
            _adopt_form(joined, source, str(number))
            if FILE_NAME in source.attachments:
                data = source.attachments[FILE_NAME].get_file().read_bytes()
                attach(joined, data, f"{number}.")
    if Name.Lang in sources[0].Root:
        joined.Root.Lang = str(sources[0].Root.Lang)
    return saved(joined, title)


def bookmarks_of(pdf: pikepdf.Pdf, title: str = "") -> list[tuple[str, int]]:
    """Lists the top bookmarks with their page indexes. One called `title` gives its children."""
    index = {page.obj.objgen: number for number, page in enumerate(pdf.pages)}
    top = pdf.open_outline().root
    items = [one for item in top for one in (item.children if item.title == title else [item])]
    targets: list[tuple[str, Any]] = [(item.title, item.destination) for item in items]
    return [(text, index[to[0].objgen]) for text, to in targets if isinstance(to, Array)]


class _Tags:
    """Merges the documents' structure trees into one, for screen readers."""

    def __init__(self, joined: pikepdf.Pdf) -> None:
        self.joined = joined
        self.root = joined.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self.document = joined.make_indirect(Dictionary(S=Name.Document, P=self.root, K=Array()))
        self.root.K, self.root.ParentTree = Array([self.document]), Dictionary(Nums=Array())

    def adopt(self, source: pikepdf.Pdf, pages: list[pikepdf.Page]) -> None:
        if Name.StructTreeRoot not in source.Root:
            return
        self.joined.Root.StructTreeRoot = self.root
        self.joined.Root.MarkInfo = Dictionary(Marked=True)
        tree: Any = self.joined.copy_foreign(source.Root.StructTreeRoot)
        for part in tree.K:
            part.S, part.P = Name.Part, self.document
            self.document.K.append(part)
        parents = self.root.ParentTree.Nums
        offset = len(parents) // 2
        entries = list(tree.ParentTree.Nums)
        for key, value in zip(entries[::2], entries[1::2], strict=True):
            parents.extend([key + offset, value])
        for page in pages:
            holder: Any = page.obj
            holder.StructParents += offset
            for annotation in holder.get(Name.Annots, ()):
                if Name.StructParent in annotation:
                    annotation.StructParent += offset


def _adopt_links(source: pikepdf.Pdf, pages: list[pikepdf.Page]) -> None:
    """Points links straight at pages, since named destinations are not copied and may clash."""
    names: Any = source.Root.get(Name.Names, Dictionary())
    if Name.Dests not in names:
        return
    targets: Any = pikepdf.NameTree(source.make_indirect(names.Dests))
    copies = {old.obj.objgen: new.obj for old, new in zip(source.pages, pages, strict=True)}
    for page in pages:
        holder: Any = page.obj
        for link in holder.get(Name.Annots, ()):
            if isinstance(name := link.get(Name.Dest), pikepdf.String) and str(name) in targets:
                target, *view = targets[str(name)]
                link.Dest = Array([copies[target.objgen], *view])


def _adopt_form(joined: pikepdf.Pdf, source: pikepdf.Pdf, prefix: str) -> None:
    if Name.AcroForm not in source.Root:
        return
    form: Any = joined.copy_foreign(source.make_indirect(source.Root.AcroForm))
    # Fields of one name share one value, so each character's go under a name of their own.
    parent = joined.make_indirect(Dictionary(T=prefix, Kids=form.Fields))
    for field in form.Fields:
        field.Parent = parent
    if Name.AcroForm not in joined.Root:
        joined.Root.AcroForm = Dictionary(DR=form.DR, DA=form.DA, Fields=Array())
    joined.Root.AcroForm.Fields.append(parent)
