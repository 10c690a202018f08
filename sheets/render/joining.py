"""Several PDFs as one, keeping their bookmarks, tags and form fields."""

import hashlib
import io
from collections.abc import Sequence
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem


def join(parts: Sequence[tuple[str, bytes]], title: str) -> bytes:
    """Each (bookmark, PDF) starts on a front side, for printing on both."""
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
    if Name.Lang in sources[0].Root:
        joined.Root.Lang = str(sources[0].Root.Lang)
    return saved(joined, title)


def bookmarks_of(pdf: pikepdf.Pdf, title: str = "") -> list[tuple[str, int]]:
    """The top bookmarks, each with its page's index; for one that is `title`, those under it."""
    index = {page.obj.objgen: number for number, page in enumerate(pdf.pages)}
    top = pdf.open_outline().root
    items = [one for item in top for one in (item.children if item.title == title else [item])]
    targets: list[tuple[str, Any]] = [(item.title, item.destination) for item in items]
    return [(text, index[to[0].objgen]) for text, to in targets if isinstance(to, Array)]


def saved(pdf: pikepdf.Pdf, title: str) -> bytes:
    """With a title, a language, no scaling in print, and equal bytes for equal content."""
    pdf.docinfo[Name.Title] = title
    pdf.Root.Lang = str(pdf.Root.get(Name.Lang, "")) or "en"
    preferences = pdf.Root.get(Name.ViewerPreferences, Dictionary())
    preferences.DisplayDocTitle, preferences.PrintScaling = True, Name("/None")
    pdf.Root.ViewerPreferences = preferences
    output = io.BytesIO()
    pdf.save(
        output,
        deterministic_id=True,
        min_version="1.7",
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return output.getvalue()


class SharedStreams:
    """Stores each font and image once, however many of the joined documents brought it."""

    def __init__(self) -> None:
        self._first: dict[bytes, Any] = {}
        self._seen: set[tuple[int, int]] = set()

    def adopt(self, page: pikepdf.Page) -> None:
        self._resources(page.obj)

    def adopt_contents(self, page: pikepdf.Page) -> None:
        """For pages that recur, such as one reference at twenty tables."""
        contents: Any = page.obj.get(Name.Contents)
        if isinstance(contents, Array):
            for index in range(len(contents)):
                self._share(contents, index)

    def _resources(self, holder: Any) -> None:
        resources = holder.get(Name.Resources)
        if resources is None or not self._is_new(resources):
            return
        fonts, drawn = resources.get(Name.Font), resources.get(Name.XObject)
        for font in fonts.values() if fonts is not None and self._is_new(fonts) else ():
            for face in font.get(Name.DescendantFonts, [font]) if self._is_new(font) else ():
                descriptor = face.get(Name.FontDescriptor, Dictionary())
                for key in (Name.FontFile2, Name.FontFile3):
                    if key in descriptor:
                        self._share(descriptor, key)
        for key, thing in drawn.items() if drawn is not None and self._is_new(drawn) else ():
            if thing.get(Name.Subtype) != Name.Image:
                self._resources(thing)
                continue
            if Name.SMask in thing:
                self._share(thing, Name.SMask)
            self._share(drawn, key)

    def _is_new(self, thing: Any) -> bool:
        if not thing.is_indirect:
            return True
        new = thing.objgen not in self._seen
        self._seen.add(thing.objgen)
        return new

    def _share(self, holder: Any, key: Any) -> None:
        stream = holder[key]
        # Equal bytes are another image under another width, colour space or mask.
        digest = hashlib.sha256(stream.stream_dict.unparse() + stream.read_raw_bytes()).digest()
        holder[key] = self._first.setdefault(digest, stream)


class _Tags:
    """Each document's structure tree becomes a part of one tree."""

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
    """Links go by names, which stay behind in their document and may recur in the next."""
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
