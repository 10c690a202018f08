"""Decides whether a PDF on disk may be replaced: not once someone has filled it in."""

import hashlib
import re
from pathlib import Path

from sheets.core.problems import Place, SheetsError, refusal

_CHECKSUM = re.compile(rb"%sheets ([0-9a-f]{32})\nstartxref\s+\d+\s+%%EOF\s*\Z")
_TAIL_BYTES = 128


def with_checksum(pdf: bytes) -> bytes:
    """Adds a comment by which the file is later known to be untouched.

    Opening it to look at its fields would add a tenth of a second to every reprint.
    """
    body, word, end = pdf.rpartition(b"startxref")
    return body + b"%sheets " + _checksum(body) + b"\n" + word + end


def require_unfilled(path: Path) -> None:
    """Raises SheetsError if the file holds typing, ticks or comments, or might."""
    try:
        if not path.is_file() or _is_untouched(path):
            return
        from sheets.render.pdf.reading import Damaged, read_pdf  # slow, and seldom needed

        try:
            with path.open("rb") as stream:
                if not read_pdf(stream, str(path)).is_filled:
                    return
        except Damaged:
            return
        fault = (
            "has been filled in, so it is not replaced: keep what is in it with "
            f"`sheets advance FILE --from {path.name}` or `sheets import {path.name}`"
        )
    except (SheetsError, OSError):
        fault = "cannot be opened to see whether it has been filled in: move it"
    raise refusal(
        f"{fault}; add --force to replace it, or print to another place", Place(str(path))
    )


def _is_untouched(path: Path) -> bool:
    with path.open("rb") as stream:
        start = stream.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        if not (found := _CHECKSUM.search(stream.read())):
            return False
        stream.seek(0)
        return _checksum(stream.read(start + found.start())) == found[1]


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest()[:32].encode()
