"""Where a PDF's letters, words and images are, in points from the top left of the page.

PDFium reads these several times faster than pdfplumber, which is kept for drawn shapes.
"""

import ctypes
import math
from dataclasses import dataclass

import pypdfium2
from pypdfium2 import raw


@dataclass(slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float
    text: str = ""
    size: float = 0
    upright: bool = True


@dataclass
class Page:
    width: float
    height: float
    # In the order drawn. Each word is a list of its letters.
    words: list[list[Box]]
    images: list[Box]

    @property
    def letters(self):
        return [letter for word in self.words for letter in word]


def pages_of(content):
    with pypdfium2.PdfDocument(content) as document:
        return [Page(*page.get_size(), _words(page), _images(page)) for page in document]


def around(boxes):
    return Box(
        min(box.left for box in boxes),
        min(box.top for box in boxes),
        max(box.right for box in boxes),
        max(box.bottom for box in boxes),
        "".join(box.text for box in boxes),
    )


def _images(page):
    height = page.get_height()
    bounds = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return [Box(left, height - top, right, height - bottom) for left, bottom, right, top in bounds]


def _words(page):
    height, text = page.get_height(), page.get_textpage()
    x, y, edges, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF(), raw.FS_MATRIX()
    handle, descent, words, last = text.raw, ctypes.c_float(), [], None
    for index in range(text.count_chars()):
        # PDFium marks a hyphen at the end of a line with a code of its own.
        character = chr(raw.FPDFText_GetUnicode(handle, index)).replace("\x02", "-")
        if character.isspace():
            last = None
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, edges)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        raw.FPDFText_GetMatrix(handle, index, matrix)
        size = raw.FPDFText_GetFontSize(handle, index) * math.hypot(matrix.c, matrix.d)
        box = Box(edges.left, height - edges.top, edges.right, height - edges.bottom, character)
        box.size, box.upright = size, abs(matrix.b) < 1e-6
        if box.upright:
            font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(handle, index))
            raw.FPDFFont_GetDescent(font, size, descent)
            box.bottom = height - y.value - descent.value
            box.top = box.bottom - size
        if not last or abs(box.top - last.top) > 3 or not last.left <= box.left <= last.right + 3:
            words.append([])
        words[-1].append(last := box)
    return words
