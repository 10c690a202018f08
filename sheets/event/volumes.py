"""A table's finished PDFs, one for each paper stock, and where each thing is in them."""

from dataclasses import astuple, dataclass
from typing import Literal

from sheets.event.cache import Entry

Stock = Literal["paper", "cards", "tents"]
STOCKS: tuple[Stock, ...] = ("paper", "cards", "tents")


@dataclass(frozen=True)
class Part:
    """`first` counts from 0. `pages` is without a blank back."""

    kind: Literal["cover", "reference", "party", "fight", "seat", "card"]
    title: str
    seat: int | None = None
    first: int = 0
    pages: int = 1


@dataclass(frozen=True)
class Volume:
    pdf: bytes = b""
    pages: int = 0
    parts: tuple[Part, ...] = ()

    def part_for(self, seat: int) -> Part:
        return next(part for part in self.parts if part.seat == seat)


@dataclass(frozen=True)
class Packed:
    """`sheets` has a file for each seat, if those were asked for."""

    volumes: dict[Stock, Volume]
    sheets: tuple[bytes, ...]
    # The cache keys of the pages that it was made from.
    pages: tuple[str, ...]

    def as_entry(self) -> Entry:
        volumes = [self.volumes[stock] for stock in STOCKS]
        layout = [(volume.pages, [astuple(part) for part in volume.parts]) for volume in volumes]
        return Entry([layout, self.pages], [*(volume.pdf for volume in volumes), *self.sheets])

    @classmethod
    def from_entry(cls, entry: Entry) -> "Packed":
        layout, keys = entry.facts
        volumes = {
            stock: Volume(pdf, pages, tuple(Part(*part) for part in parts))
            for stock, pdf, (pages, parts) in zip(STOCKS, entry.files, layout, strict=False)
        }
        return cls(volumes, tuple(entry.files[len(STOCKS) :]), tuple(keys))
