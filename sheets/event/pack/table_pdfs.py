"""Defines a table's finished PDFs, one for each paper stock, and where each part is in them."""

from dataclasses import astuple, dataclass
from typing import Literal

from sheets.render.cache.store import Entry

Stock = Literal["paper", "cards", "tents"]
STOCKS: tuple[Stock, ...] = ("paper", "cards", "tents")


@dataclass(frozen=True)
class Part:
    """Locates a document in a bound PDF. `first` counts from 0, and `pages` omits a blank back."""

    kind: Literal["cover", "reference", "party", "fight", "seat", "card"]
    title: str
    seat: int | None = None
    first: int = 0
    pages: int = 1


@dataclass(frozen=True)
class BoundPdf:
    """Holds one table's PDF for one stock, with the parts that it is made of."""

    pdf: bytes = b""
    pages: int = 0
    parts: tuple[Part, ...] = ()

    def part_for(self, seat: int) -> Part:
        return next(part for part in self.parts if part.seat == seat)


@dataclass(frozen=True)
class PackedTable:
    """Holds all of a table's PDFs. `sheets` has a file for each seat, if those were asked for."""

    pdfs: dict[Stock, BoundPdf]
    sheets: tuple[bytes, ...]
    # The cache keys of the pages that it was made from.
    pages: tuple[str, ...]

    def as_entry(self) -> Entry:
        pdfs = [self.pdfs[stock] for stock in STOCKS]
        layout = [(bound.pages, [astuple(part) for part in bound.parts]) for bound in pdfs]
        return Entry([layout, self.pages], [*(bound.pdf for bound in pdfs), *self.sheets])

    @classmethod
    def from_entry(cls, entry: Entry) -> "PackedTable":
        layout, keys = entry.facts
        pdfs = {
            stock: BoundPdf(pdf, pages, tuple(Part(*part) for part in parts))
            for stock, pdf, (pages, parts) in zip(STOCKS, entry.files, layout, strict=False)
        }
        return cls(pdfs, tuple(entry.files[len(STOCKS) :]), tuple(keys))
