"""The `rich` filter, which prints a user's bold, italics, lists and tables as HTML."""

import zlib
from collections.abc import Sequence

from markupsafe import Markup, escape

from sheets.core.rule_text import markdown
from sheets.core.rule_text.text_blocks import Block, Listing, Paragraph, Spans, TextTable
from sheets.render.versions import versions

_SIZED_BY_TEXT = "table-layout: auto; width: auto"


def rich(text: object, style: str = "", lead: str = "", inline: bool = False) -> Markup:
    """Returns paragraphs of the class `style`, lists and tables. `lead` opens the first paragraph.

    With `inline`, returns only words, bold, italics and line breaks, to stand inside a sentence.
    """
    if inline:
        return lead + _words(markdown.spans(str(text)))
    return _html(markdown.blocks(str(text)), style, lead)


def _html(blocks: Sequence[Block], style: str, lead: str = "") -> Markup:
    if lead and not (blocks and isinstance(blocks[0], Paragraph)):
        blocks = (Paragraph(()), *blocks)
    parts = []
    for block in blocks:
        if isinstance(block, Paragraph):
            classes = Markup(' class="{}"').format(style) if style else ""
            parts.append(Markup("<p{}>{}{}</p>").format(classes, lead, _words(block.spans)))
            lead = ""
        else:
            parts.append(_list(block) if isinstance(block, Listing) else _table(block))
    return Markup("\n").join(parts)


def _words(spans: Spans) -> Markup:
    parts = []
    for text, bold, italic in spans:
        words = Markup("<br>\n").join(map(escape, text.split("\n")))
        words = Markup("<i>{}</i>").format(words) if italic else words
        parts.append(Markup("<b>{}</b>").format(words) if bold else words)
    return Markup().join(parts)


def _list(listing: Listing) -> Markup:
    """The markers are text, so that items keep the numbers that they were given."""
    marker = Markup('<span class="marker">{}</span> ')
    items = (
        Markup("<li>{}</li>").format(_html(inside, "", marker.format(mark)))
        for mark, inside in listing.items
    )
    return Markup('<ul class="rich">{}</ul>').format(Markup("\n").join(items))


def _table(table: TextTable) -> Markup:
    """Columns follow their text, or share the width evenly where that would be too wide."""

    def row(cells: Sequence[Spans], tag: str) -> Markup:
        cell = Markup('<{0} style="text-align: {1}">{2}</{0}>')
        pairs = zip(table.alignments, cells, strict=True)
        inside = Markup(" ").join(cell.format(tag, side, _words(words)) for side, words in pairs)
        return Markup("<tr>{}</tr>\n").format(inside)

    head = row(table.rows[0], "th")
    body = Markup().join(row(cells, "td") for cells in table.rows[1:])
    name = f"table {zlib.crc32((head + body).encode())}"
    return Markup(
        '<table class="rich" style="{}" data-fits-width="{}"><thead>{}</thead>{}</table>'
    ).format(versions(name, _SIZED_BY_TEXT, "table-layout: fixed"), name, head, body)
