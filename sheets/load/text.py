"""Files to text, in whichever encoding they were saved."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from sheets import registry
from sheets.core import limits
from sheets.core.names import nearest
from sheets.core.problems import Place, SheetsError, refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD_SPACES = dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u2028\u2029\x85"), " ")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\xad"))
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5\xce\xd0\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# Cyrillic or Greek, read as Windows-1252, is whole words of accented letters.
_OTHER_ALPHABET = re.compile("[À-ÿ]{4}")
# Text copied out of a chat or a web page may come with its Markdown code fence.
_OPENING_FENCE = re.compile(r"(\n*)```\w* *(?=\n)")

_opened: ContextVar[set[Path] | None] = ContextVar("opened", default=None)


@contextmanager
def recording() -> Iterator[set[Path]]:
    """Collects every file that loading asks for, found or not, so that they can be watched."""
    paths: set[Path] = set()
    token = _opened.set(paths)
    try:
        yield paths
    finally:
        _opened.reset(token)


def record(path: Path) -> None:
    if (paths := _opened.get()) is not None:
        paths.add(path.absolute())


def require_file(path: Path, named_at: Place | None = None, field: str = "") -> None:
    """`named_at` is where another file names this one, which is where the user must look."""
    record(path)
    try:
        if path.is_file():
            return
        exists = path.exists()
        beside = [entry.name for entry in path.parent.iterdir()] if path.parent.is_dir() else []
    except (OSError, ValueError):
        exists, beside = False, []
    subject = f"'{path}' " if named_at else ""
    guess = nearest(path.name, beside, cutoff=0.85)
    advice = f"did you mean '{guess}'?" if guess else "check the name and the folder"
    fault = "is not a plain file: name a file" if exists else f"does not exist: {advice}"
    if not (exists or named_at) and len(path.parts) == 1 and (system := registry.find(path.name)):
        fault = (
            f"is a system's name, and a file is needed here: `sheets new {system.name}` writes a "
            f"character to start from, and `sheets reference {system.name}` prints the rules"
        )
    raise refusal(subject + fault, named_at or Place(str(path)), field)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    require_file(path)
    try:
        with path.open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as error:
        message = f"cannot be read ({error.strerror}): check its permissions"
        raise refusal(message, Place(str(path))) from error
    if len(content) > limit:
        raise too_big(str(path), limit)
    return content


def too_big(file: str, limit: int) -> SheetsError:
    return refusal(f"is over the limit of {limit:,} bytes: split it", Place(file))


def decode(content: bytes, file: str) -> str:
    """Text with `\\n` line ends and ordinary spaces."""
    encoding = _encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        message = "is damaged, or mixes text encodings: retype this line and save as UTF-8"
        raise refusal(message, Place(file, line)) from error
    if encoding == "cp1252" and (garbled := _OTHER_ALPHABET.search(text)):
        message = "is in an old encoding for another alphabet: save it as UTF-8"
        raise refusal(message, Place(file, text.count("\n", 0, garbled.start()) + 1))
    if text.startswith("{\\rtf"):
        raise refusal("is rich text (RTF): save it as plain text", Place(file))
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise refusal("is not a text file: save it as plain text (UTF-8)", Place(file))
    text = plain(text)
    fenced = _OPENING_FENCE.match(text)
    if fenced and (body := text[fenced.end() :].rstrip()).endswith("\n```"):
        return fenced[1] + body.removesuffix("```")  # every line keeps its number
    return text


def plain(text: str) -> str:
    return re.sub(r"\r{1,2}\n|\r", "\n", text).translate(_ODD_SPACES | _INVISIBLE)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:200]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[offset::2].count(0) > len(head) // 4 >= head[1 - offset :: 2].count(0) * 4:
            return encoding
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        # Reading partly UTF-8 text as Windows-1252 would garble its good letters in silence.
        return "utf-8" if _UTF8_LETTER.search(content) else "cp1252"
    return "utf-8"
