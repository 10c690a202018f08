"""Reads characters out of the PDFs that were printed from them."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

from sheets.core import limits
from sheets.core.loaded import LoadedRules
from sheets.core.problems import Place, Problem
from sheets.load.file_access import read_bytes
from sheets.load.loader import Batch, Loader
from sheets.load.saved.rules_files import HouseRules

if TYPE_CHECKING:
    from sheets.load.saved.reading import SavedSheet


def is_pdf(path: Path) -> bool:
    """By its name, or by how it starts: one that was saved from an e-mail may have any name."""
    if path.suffix.lower() == ".pdf":
        return True
    try:
        if path.is_file():
            with path.open("rb") as stream:
                return stream.read(5) == b"%PDF-"
    except (OSError, ValueError):
        pass  # loading reports it
    return False


def read_sheets(
    path: Path, rules: LoadedRules | None = None
) -> tuple[list["SavedSheet"], list[Problem]]:
    """The sheets of a PDF, and the problems of any that cannot be read. Raises SheetsError."""
    # Slow, and most imports are of other files.
    from sheets.load.saved.reading import sheets_in
    from sheets.render.pdf.reading import read_pdf

    stream = io.BytesIO(read_bytes(path, limits.PDF_BYTES))
    return sheets_in(read_pdf(stream, str(path), with_data=True), Place(str(path)), rules)


def imported(path: Path, loader: Loader, house_rules: dict[int, HouseRules]) -> Batch:
    """The characters as their forms have them. Adds their house rules, by ruleset's identity."""
    sheets, problems = read_sheets(path, loader.override)
    batch = Batch(problems=problems)
    for sheet in sheets:
        batch.items.append(sheet.filled)
        batch.problems += (*sheet.filled.warnings, *sheet.warnings, *sheet.left_out)
        house_rules[id(sheet.filled.rules)] = sheet.house_rules
    return batch
