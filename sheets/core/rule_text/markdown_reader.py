"""Reads the little Markdown that we print, with markdown-it-py. All else stays as it was typed."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.tree import SyntaxTreeNode

from sheets.core.rule_text.text_blocks import Block, Listing, Paragraph, Span, Spans, TextTable

# Each level of a list takes two. Deeper lists would leave no room for their words.
_DEEPEST = 10
_BEFORE_EMPHASIS = "([{\"'“‘—–-/*_"
_OPENS_WORDS = "([\"'“‘+-−±¼½¾*_"
_FIRST_ITEM = re.compile(r"(?:[-*]|\d{1,3}[.)]) +(?![-*+] )\S")


def read_blocks(text: str) -> tuple[Block, ...]:
    return _blocks(SyntaxTreeNode(_parser().parse(text)).children)


def read_spans(text: str) -> Spans:
    """Reads bold and italics only."""
    return tuple(_spans(SyntaxTreeNode(_parser().parseInline(text))))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"maxNesting": _DEEPEST})
    parser.enable(["emphasis", "newline", "list", "table"])
    parser.inline.ruler.at("emphasis", _emphasis)
    blocks = parser.block.ruler
    blocks.at("list", _list, {"alt": ["paragraph"]})
    blocks.push("end of item", _ends_item, {"alt": ["paragraph"]})
    # A table is ended by whatever would end a quotation.
    blocks.push("end of table", _ends_table, {"alt": ["blockquote"]})
    return parser


def _emphasis(state: rules_inline.StateInline, silent: bool) -> bool:
    """Emphasis only around whole words, so that `2*3*4` and a blank of `____` stay as typed."""
    start, known = state.pos, len(state.delimiters)
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    marks, after = state.src[start : state.pos], state.src[state.pos : state.pos + 1] or " "
    before = state.src[start - 1] if start else " "
    is_style = marks in ("*", "**", "***", "_")
    opens = (before.isspace() or before in _BEFORE_EMPHASIS) and (
        after.isalnum() or after in _OPENS_WORDS or (marks == "**" and after not in ",.;:)/")
    )
    closes = before != "\\" and not after.isalnum()
    for delimiter in state.delimiters[known:]:
        delimiter.open = delimiter.open and is_style and opens
        delimiter.close = delimiter.close and is_style and closes
    return True


def _line(state: rules_block.StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _list(state: rules_block.StateBlock, start: int, end: int, silent: bool) -> bool:
    """`+ 1 to hit`, `1974. A good year` and `* * *` start no list."""
    is_item = _FIRST_ITEM.match(_line(state, start))
    return bool(is_item) and rules_block.list_block(state, start, end, silent)


def _ends_item(state: rules_block.StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line that is not indented is no part of the item above it."""
    return silent and state.sCount[start] < state.blkIndent


def _ends_table(state: rules_block.StateBlock, start: int, end: int, silent: bool) -> bool:
    return silent and "|" not in _line(state, start)


def _blocks(nodes: Sequence[SyntaxTreeNode]) -> tuple[Block, ...]:
    return tuple(map(_block, nodes))


def _block(node: SyntaxTreeNode) -> Block:
    if node.type == "paragraph":
        return Paragraph(tuple(_spans(node)))
    if node.type == "table":
        rows = [row.children for part in node.children for row in part.children]
        styles = (str(cell.attrs.get("style", "left")) for cell in rows[0])
        return TextTable(
            tuple(tuple(tuple(_spans(cell)) for cell in row) for row in rows),
            tuple(style.removeprefix("text-align:") for style in styles),
        )
    items = node.children
    # A lone star may be a footnote's, and a dash before a figure may be a minus.
    figures = any("".join(span.text for span in _spans(item))[:1].isdigit() for item in items)
    as_typed = node.type == "ordered_list" or len(items) == 1 or (figures and node.markup == "-")
    return Listing(
        tuple(
            (item.info + item.markup if as_typed else "•", _blocks(item.children)) for item in items
        )
    )


def _spans(node: SyntaxTreeNode, bold: bool = False, italic: bool = False) -> Iterator[Span]:
    if node.type in ("softbreak", "hardbreak"):
        yield Span("\n", bold, italic)
    elif node.type == "text" and node.content:
        yield Span(node.content, bold, italic)
    for child in node.children:
        yield from _spans(child, bold or child.type == "strong", italic or child.type == "em")
