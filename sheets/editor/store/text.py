"""A file as the text view shows it, and back, in the file's own encoding and line ends."""

from sheets.load.text import LINE_END, decode, encoding_of


def text_of(content: bytes, name: str) -> str:
    """Raises SheetsError for a file that is not text, since saving it again would damage it."""
    decode(content, name)
    return LINE_END.sub("\n", content.decode(encoding_of(content)))


def content_of(text: str, earlier: bytes) -> bytes:
    encoding = encoding_of(earlier)
    line_end = LINE_END.search(earlier.decode(encoding, errors="replace"))
    text = LINE_END.sub(line_end[0] if line_end else "\n", text)
    try:
        return text.encode(encoding)
    except UnicodeError:
        return text.encode(errors="replace")
