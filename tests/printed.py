"""Reading real PDFs, for tests."""

import io
import itertools
import shutil
import subprocess
from pathlib import Path

import pdfplumber
import pikepdf
import pypdfium2
import pytest

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}


def content_of(pdf):
    return pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()


def plumbed(pdf):
    return pdfplumber.open(io.BytesIO(content_of(pdf)))


def page_texts(pdf):
    """Each page's text in the order drawn, on one line."""
    with pypdfium2.PdfDocument(content_of(pdf)) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    # PDFium marks a hyphen at the end of a line with a code of its own.
    return [" ".join(text.replace("\ufffe", "-").replace("\x02", "-").split()) for text in texts]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def squeezed(text):
    """Without spaces, so that it does not matter where lines break."""
    return "".join(text.split())


def letters_of(pdf):
    """For each page, pdfplumber's record of every letter."""
    with plumbed(pdf) as document:
        return [[c for c in page.chars if c["text"].strip()] for page in document.pages]


def assert_well_set(pdf, smallest=7):
    """No small print, nothing within 6 mm of the edge, and no two words overlapping."""
    with plumbed(pdf) as document:
        for page in document.pages:
            for thing in (*page.chars, *page.images):
                margins = (thing["x0"], thing["top"], page.width - thing["x1"])
                assert min(*margins, page.height - thing["bottom"]) >= 6 * MM, thing
            assert min(c["size"] for c in page.chars if c["upright"]) >= smallest - 0.02
            words = sorted(page.extract_words(use_text_flow=True), key=lambda word: word["top"])
            for index, word in enumerate(words):
                # Boxes of words are taller than their ink, and may touch those of the next line.
                foot = word["bottom"] - word["height"] * 0.35
                for other in itertools.takewhile(
                    lambda w, y=foot: w["top"] < y, words[index + 1 :]
                ):
                    across = min(word["x1"], other["x1"]) - max(word["x0"], other["x0"])
                    assert across < 0.5, (word, other)


def assert_fonts_embedded(pdf):
    with pikepdf.open(io.BytesIO(content_of(pdf))) as document:
        fonts = [
            font for page in document.pages for font in page.Resources.get("/Font", {}).values()
        ]
        assert fonts
        for font in fonts:
            descriptor = font.get("/DescendantFonts", [font])[0].FontDescriptor
            assert "/FontFile2" in descriptor or "/FontFile3" in descriptor


def page_sizes(pdf):
    with pypdfium2.PdfDocument(content_of(pdf)) as document:
        return [page.get_size() for page in document]


def run_tool(*command):
    """Runs qpdf or a Poppler tool, which `.ci/run` installs."""
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True)


def body_text(pdf):
    """The text without running heads and feet, so that what flows over a page break is whole."""
    parts = []
    with plumbed(pdf) as document:
        for page in document.pages:
            for letter in page.chars:
                in_head = page.page_number > 1 and letter["top"] < 14.5 * MM
                if not in_head and letter["bottom"] < page.height - 10 * MM:
                    parts.append(letter["text"])
    return "".join(parts)
