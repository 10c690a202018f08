"""Turns bytes into text, with plain line ends and spaces."""

import re
from pathlib import Path

from chardet import EncodingEra

# This is `chardet.detect` without its guess at the language, which takes a quarter of the time of
# `show`. The name is private, so chardet's version is bounded, and a test compares the two.
from chardet.pipeline.orchestrator import _run_pipeline_core

from sheets.core.problems import Place, refusal
from sheets.load.file_access import read_bytes

ENCODINGS = frozenset(
    ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
)
LINE_END = re.compile(r"\r{1,2}\n|\r|\n")
INVISIBLE = "\ufeff\u200b\xad"
_PADDING = "\x00\x1a"  # what some old programs leave after the text
_ODD_SPACES = "\xa0\u2007\u2009\u202f\u2028\u2029\x85"
_PLAIN = str.maketrans(_ODD_SPACES, " " * len(_ODD_SPACES), INVISIBLE)
# Any bytes can be read as Windows-1252. These show that the reading garbles the user's words.
_GARBLED = {
    re.compile(rb"[\xc3-\xc5\xce\xd0\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]"): (
        "mixes text encodings: retype its accented letters and save as UTF-8"
    ),
    re.compile(rb"[\xc0-\xff]{4}"): "is in an old encoding for another alphabet: save it as UTF-8",
}
# Text copied out of a chat or a web page may come with its Markdown code fence.
_OPENING_FENCE = re.compile(r"(\n*)```\w* *(?=\n)")


def encoding_of(content: bytes) -> str:
    """The name of the codec that reads these bytes."""
    examined = len(content.rstrip(_PADDING.encode())) or 1
    found, *_ = _run_pipeline_core(content, EncodingEra.ALL, examined, include_encodings=ENCODINGS)
    # chardet names none for text that starts as a picture or a font does, such as "OTTO".
    return (found.encoding or "utf-8").replace("ascii", "utf-8")


def decode(content: bytes, file: str) -> str:
    """Text with `\\n` line ends and ordinary spaces. Every line keeps its number."""
    if content.startswith(b"%PDF-"):
        message = "is a PDF: name it to `sheets import`, which writes a sheet's character as YAML"
        raise refusal(message, Place(file))
    encoding = encoding_of(content)
    for pattern, message in _GARBLED.items() if encoding == "cp1252" else ():
        if garbled := pattern.search(content):
            raise refusal(message, Place(file, content.count(b"\n", 0, garbled.start()) + 1))
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        message = "is damaged, is not a text file, or mixes text encodings: save it as UTF-8"
        raise refusal(message, Place(file, line)) from error
    if text.startswith("{\\rtf"):
        raise refusal("is rich text (RTF): save it as plain text", Place(file))
    text = text.rstrip(_PADDING)
    if "\x00" in text:
        raise refusal("is not a text file: save it as plain text (UTF-8)", Place(file))
    text = plain(text)
    fenced = _OPENING_FENCE.match(text)
    if fenced and (body := text[fenced.end() :].rstrip()).endswith("\n```"):
        return fenced[1] + body.removesuffix("```")
    return text


def plain(text: str) -> str:
    return LINE_END.sub("\n", text).translate(_PLAIN)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))
