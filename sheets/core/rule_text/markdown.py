"""A user's text as blocks to print, or as plain words for cards and the terminal."""

import re
from contextlib import suppress
from functools import lru_cache

from sheets.core.rule_text.text_blocks import Block, Paragraph, Span, Spans, lines_of, unstyled

_MAY_BE_STYLED = re.compile(r"\*\S|(?<!\w)_\S")
_MAY_HAVE_BLOCKS = re.compile(r"^ *(?:[-*]|\d+[.)]) |\|", re.M)
_BLANK_LINES = re.compile(r"\n(?: *\n)+")


@lru_cache(maxsize=1024)
def spans(text: str) -> Spans:
    """The text with its bold and italics. Lists and tables stay as typed."""
    if _MAY_BE_STYLED.search(text):
        # Importing the library takes 50 ms, and most pages have no Markdown.
        from sheets.core.rule_text.markdown_reader import read_spans

        with suppress(RecursionError):  # emphasis inside emphasis, hundreds deep
            return read_spans(text)
    return (Span(text),)


@lru_cache(maxsize=1024)
def blocks(text: str) -> tuple[Block, ...]:
    """The text's paragraphs, lists and tables."""
    if _MAY_HAVE_BLOCKS.search(text):
        from sheets.core.rule_text.markdown_reader import read_blocks

        with suppress(RecursionError):
            found = read_blocks(text)
            # Markdown drops the cells of a row that is longer than its head, and the deepest lists.
            if _letters("".join(lines_of(found))) == _letters(text):
                return found
    return tuple(Paragraph(spans(part)) for part in _BLANK_LINES.split(text) if part.strip())


def plain(text: str) -> str:
    """The text without Markdown's marks. Each item of a list and row of a table has a line."""
    found = blocks(text)
    if all(isinstance(block, Paragraph) for block in found):
        return unstyled(spans(text))
    return "\n".join(lines_of(found))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
