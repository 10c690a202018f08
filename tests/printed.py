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
from pdf_letters import around, pages_of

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
    """For each page, the box of every letter."""
    return [page.letters for page in pages_of(content_of(pdf))]


def assert_well_set(pdf, smallest=7):
    """No small print, nothing within 6 mm of the edge, and no two words overlapping."""
    for page in pages_of(content_of(pdf)):
        words = sorted(map(around, page.words), key=lambda word: word.top)
        for box in (*words, *page.images):
            margins = (box.left, box.top, page.width - box.right, page.height - box.bottom)
            assert min(margins) >= 6 * MM, box
        assert min(letter.size for letter in page.letters if letter.upright) >= smallest - 0.02
        for index, word in enumerate(words):
            # Boxes of words are taller than their ink, and may touch those of the next line.
            foot = word.bottom - (word.bottom - word.top) * 0.35
            for other in itertools.takewhile(lambda w, y=foot: w.top < y, words[index + 1 :]):
                across = min(word.right, other.right) - max(word.left, other.left)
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
    return "".join(
        letter.text
        for index, page in enumerate(pages_of(content_of(pdf)))
        for letter in page.letters
        if not (index and letter.top < 14.5 * MM) and letter.bottom < page.height - 10 * MM
    )
