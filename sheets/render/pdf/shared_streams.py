"""Removes the duplicate fonts, images, ornaments and page contents that joining PDFs leaves."""

import hashlib
from collections.abc import Iterable
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name


class SharedStreams:
    """Stores each font, image and ornament once, however many joined documents brought it."""

    def __init__(self) -> None:
        self._first: dict[bytes, Any] = {}
        self._seen: set[tuple[int, int]] = set()

    def adopt(self, page: pikepdf.Page) -> None:
        """Makes the page use the first copy of each of its fonts, images and ornaments."""
        self._resources(page.obj)

    def adopt_contents(self, page: pikepdf.Page) -> None:
        """Shares a page's content too, for pages that recur, such as a reference at each table."""
        contents: Any = page.obj.get(Name.Contents)
        if isinstance(contents, Array):
            for index in range(len(contents)):
                self._share(contents, index)

    def taken_from(
        self, pages: Iterable[pikepdf.Page], joined: pikepdf.Pdf
    ) -> list[dict[str, Any]]:
        """Removes the ornaments of one PDF's pages, and returns the joined PDF's own for each.

        A duplicate that is copied stays in memory, and ornaments are most of a page's objects.
        """
        own: dict[tuple[int, int], Any] = {}
        taken: list[dict[str, Any]] = []
        for page in pages:
            taken.append({})
            resources: Any = page.obj.get(Name.Resources)
            drawn = None if resources is None else resources.get(Name.XObject)
            if drawn is None:
                continue
            for name, thing in list(drawn.items()):
                if (number := thing.objgen) not in own:
                    own[number] = self._copied_once(thing, joined)
                if own[number] is not None:
                    taken[-1][name] = own[number]
                    del drawn[name]
        return taken

    def _copied_once(self, ornament: Any, joined: pikepdf.Pdf) -> Any:
        # A reference to another object means something else in each document.
        if b" R" in ornament.stream_dict.unparse():
            return None
        if (digest := _digest(ornament)) not in self._first:
            self._first[digest] = joined.copy_foreign(ornament)
        return self._first[digest]

    def _resources(self, holder: Any) -> None:
        resources = holder.get(Name.Resources)
        if resources is None or not self._is_new(resources):
            return
        fonts, drawn = resources.get(Name.Font), resources.get(Name.XObject)
        for font in fonts.values() if fonts is not None and self._is_new(fonts) else ():
            if self._is_new(font):
                self._font(font)
        for key, thing in drawn.items() if drawn is not None and self._is_new(drawn) else ():
            if thing.get(Name.Subtype) != Name.Image and self._is_new(thing):
                _drop_unused_resources(thing)
                self._resources(thing)
            elif Name.SMask in thing:
                self._share(thing, Name.SMask)
            self._share(drawn, key)

    def _font(self, font: Any) -> None:
        faces = font.get(Name.DescendantFonts, [font])
        for index, face in enumerate(faces):
            if Name.FontDescriptor in face and self._is_new(face.FontDescriptor):
                for key in (Name.FontFile2, Name.FontFile3):
                    if key in face.FontDescriptor:
                        self._share(face.FontDescriptor, key)
            if Name.FontDescriptor in face:
                self._share(face, Name.FontDescriptor)
            self._share(faces, index)

    def _is_new(self, thing: Any) -> bool:
        if not thing.is_indirect:
            return True
        new = thing.objgen not in self._seen
        self._seen.add(thing.objgen)
        return new

    def _share(self, holder: Any, key: Any) -> None:
        holder[key] = self._first.setdefault(_digest(holder[key]), holder[key])


def _digest(thing: Any) -> bytes:
    if not isinstance(thing, pikepdf.Stream):
        return hashlib.sha256(thing.unparse(resolved=True)).digest()
    # Equal bytes are another image under another width, colour space or mask.
    return hashlib.sha256(thing.stream_dict.unparse() + thing.read_raw_bytes()).digest()


def _drop_unused_resources(form: Any) -> None:
    """WeasyPrint lists all a document's fonts in each ornament, so no two would be equal."""
    resources = form.get(Name.Resources)
    if resources is None or not resources.is_indirect:
        return
    content = form.read_bytes()
    kept = Dictionary()
    for kind, named in resources.items():
        names = [name for name, _ in named.items()] if isinstance(named, Dictionary) else None
        if names is None or any(name.encode() in content for name in names):
            kept[kind] = named
    form.Resources = kept
