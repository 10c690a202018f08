"""Proposes changes to the text that replace, insert or remove one entry of a list or a group.

The YAML that we accept is loose, so there may be several proposals. The caller reads each back,
and takes the first that gives the intended data.
"""

import re
from collections.abc import Iterator
from typing import Any

from sheets.core.tree import Fields, Items, Scalar
from sheets.load.editing.saved_text import SavedText, Splice
from sheets.load.editing.spellings import after_a_key, on_lines_below, on_one_line, text_block
from sheets.load.yaml.write import fits_a_line

Proposals = Iterator[list[Splice]]
Step = str | int

_COLON = re.compile(r"[ \t]*:")
_COMMENT = re.compile(r"(?<!\S)#.*")
_COMMA = re.compile(r"(?:\s|#.*)*(,[ \t]*)")


class Splicer:
    def __init__(self, saved: SavedText) -> None:
        self.saved, self.text = saved, saved.text
        self.is_json = bool(re.match(r'\s*(\[\s*)?\{\s*"', self.text))

    def span(self, node: Any) -> tuple[int, int]:
        return self.saved.offset(node.place.span.start), self.saved.offset(node.place.span.end)

    def source(self, node: Any) -> str:
        return self.text[slice(*self.span(node))]

    def replace(self, parent: Fields | Items, step: Any, value: Any) -> Proposals:
        """Comments inside the old value go above its entry."""
        kept = []
        if comments := self._comments_in(parent[step]):
            start = self._entry(parent, step)[0]
            lines = "".join(f"{' ' * self._column(start)}{one}\n" for one in comments)
            kept = [Splice(at := self._line_start(start), at, lines)]
        yield from ([*kept, *splices] for splices in self._replace(parent, step, value))

    def move_up(self, parent: Items, step: Any) -> Proposals:
        """In a list with dashes, the comments above and beside each item go with it."""
        if step and parent[step - 1] is not None:
            reach = self._entry if parent.in_brackets else self._entry_with_comments
            upper, lower = reach(parent, step - 1), reach(parent, step)
            yield [
                Splice(*upper, self.text[slice(*lower)]),
                Splice(*lower, self.text[slice(*upper)]),
            ]

    def rename(self, key: Any, name: str) -> Proposals:
        yield from ([Splice(*self.span(key), text)] for text in self._one_line(name))

    def _comments_in(self, node: Any) -> list[str]:
        if not isinstance(node, Fields | Items) or "#" not in self.source(node):
            return []
        (at, end), found = self.span(node), []
        for start, stop in (*sorted(map(self.span, _scalars_in(node))), (end, end)):
            found += _COMMENT.findall(self.text, at, min(start, end))
            at = max(at, stop)
        return found

    def _entry_with_comments(self, parent: Items, step: int) -> tuple[int, int]:
        start, end = self._entry(parent, step)
        mark = " " * self._column(start) + "#"
        start = self._line_start(start)
        while start and self.text.startswith(mark, above := self._line_start(start - 1)):
            start = above
        return start, self._line_end(len(self.text[:end].rstrip()))

    def _replace(self, parent: Fields | Items, step: Any, value: Any) -> Proposals:
        old = parent[step]
        if isinstance(parent, Fields) and not parent.in_brackets:
            yield from self._replace_after_key(parent, step, value)
        elif old is None:  # `{a:, b}`
            start, end = self.span(step)[1], self._entry(parent, step)[1]
            yield from ([Splice(start, end, f": {text}")] for text in self._one_line(value))
        else:
            start, end = self.span(old)
            if not parent.in_brackets and not getattr(old, "in_brackets", False):
                yield from self._as_block(start, end, value, not isinstance(old, Scalar))
            for text in self._one_line(value, self.text[start]):
                yield [Splice(start, end, text)]
                yield [Splice(start, end, f" {text}")]  # after the colon of `{dodge:2}`

    def insert(self, parent: Fields | Items, step: Step, value: Any) -> Proposals:
        """A field goes after the others, and an item at its position."""
        steps = self._steps(parent)
        following = next((n for n in steps if isinstance(step, int) and n >= step), None)
        if not steps:  # only brackets can be empty
            at = self.span(parent)[1] - 1
            yield from ([Splice(at, at, text)] for text in self._entry_in_brackets(step, value))
            return
        start, end = self._entry(parent, steps[-1] if following is None else following)
        margin = self.text[self._line_start(start) : start]
        below = "\n" + " " * len(margin)
        if parent.in_brackets:
            gap = ", " if margin.strip() else f",\n{margin}"
            for text in self._entry_in_brackets(step, value):
                after = Splice(end, end, gap + text)
                yield [after if following is None else Splice(start, start, text + gap)]
            return
        for text in self._entry_in_block(parent, step, value, start, len(margin)):
            at = self._line_end(end)
            after = Splice(at, at, below + text)
            yield [after if following is None else Splice(start, start, text + below)]

    def remove(self, parent: Fields | Items, step: Step) -> Proposals:
        """A comment beside the entry stays."""
        start, end = self._entry(parent, step)
        others = [other for other in self._steps(parent) if other != step]
        if not parent.in_brackets:
            if not others:
                yield [Splice(start, end, "  {}" if isinstance(parent, Fields) else "  []")]
            yield [self._with_its_line(start, end)]
        elif comma := _COMMA.match(self.text, end):
            if "#" in comma[0]:
                yield [Splice(start, end), Splice(*comma.span(1))]
            yield [self._with_its_line(start, comma.end())]
        elif others and (comma := _COMMA.match(self.text, self._entry(parent, others[-1])[1])):
            if "#" not in self.text[comma.start(1) : start]:
                yield [Splice(comma.start(1), end)]
            yield [Splice(comma.start(1), comma.start(1) + 1), self._with_its_line(start, end)]
        else:
            yield [Splice(start, end)]

    def _replace_after_key(self, parent: Fields, key: Any, value: Any) -> Proposals:
        old, indent = parent[key], self._column(self.span(key)[0])
        after_colon = self._after_colon(key)
        start, end = (after_colon, after_colon) if old is None else self.span(old)
        gap, first = self.text[after_colon:start], self.text[start : start + 1]
        if isinstance(old, Scalar) and first in "|>" and isinstance(value, str) and value.strip():
            header_end = min(self._line_end(start), end)
            margin = re.match(r"\n+( *)", self.text[header_end:end])
            body = text_block(value, len(margin[1]) if margin else indent + 2)
            yield [Splice(header_end, end, body)]
            if first == ">":
                yield [Splice(start, start + 1, "|"), Splice(header_end, end, body)]
        if "\n" in gap:
            yield from self._as_block(start, end, value, True)
        if "#" in gap:
            for text in self._one_line(value):
                yield [Splice(start, end, " " * (self._column(start) == indent) * 2 + text)]
        for text in after_a_key(value, indent, first if isinstance(old, Scalar) else ""):
            head, newline, rest = text.partition("\n")
            # The spaces that line values up stay, and so does a comment after the old value.
            kept = gap if gap and head and "\n" not in gap else head[:1]
            line_end = self._line_end(end)
            yield [
                Splice(after_colon, end, kept + head[1:]),
                Splice(line_end, line_end, newline + rest),
            ]

    def _as_block(self, start: int, end: int, value: Any, always: bool) -> Proposals:
        if always or not fits_a_line(value):
            for lines in on_lines_below(value, self._column(start)):
                yield [Splice(start, end, lines.lstrip())]

    def _entry_in_brackets(self, step: Step, value: Any) -> Iterator[str]:
        for key in self._one_line(step) if isinstance(step, str) else [""]:
            yield from (f"{key}: {text}" if key else text for text in self._one_line(value))

    def _entry_in_block(
        self, parent: Fields | Items, step: Step, value: Any, beside: int, indent: int
    ) -> Iterator[str]:
        if isinstance(parent, Fields):
            for key in on_one_line(step):
                yield from (f"{key}:{text}" for text in after_a_key(value, indent))
            return
        dash = self.text[beside] + " " * self.text[beside + 1].isspace()
        if not fits_a_line(value):
            yield from (dash + lines.lstrip() for lines in on_lines_below(value, indent + 2))
        yield from (dash + text for text in on_one_line(value))

    def _one_line(self, value: Any, quote: str = "") -> Iterator[str]:
        return on_one_line(value, quote, self.is_json)

    def _steps(self, parent: Fields | Items) -> list[Any]:
        if isinstance(parent, Fields):
            return [key for key in parent if key not in parent.merged]
        return [index for index, item in enumerate(parent) if item is not None]

    def _entry(self, parent: Fields | Items, step: Any) -> tuple[int, int]:
        """From the key or the dash to the end of the value."""
        value = parent[step]
        if isinstance(parent, Fields):
            return self.span(step)[0], self._after_colon(step) if value is None else self.span(
                value
            )[1]
        start, end = self.span(value)
        if parent.in_brackets:
            return start, end
        before = [self.span(item)[1] for item in parent[:step] if item is not None]
        since = before[-1] if before else self.span(parent)[0]
        dashes = (
            found.start()
            for found in re.finditer(r"#.*|[-•–—]", self.text[since:start])
            if found[0][0] != "#"
        )
        return since + max(dashes, default=start - since), end

    def _after_colon(self, key: Any) -> int:
        end = self.span(key)[1]
        colon = _COLON.match(self.text, end)
        return colon.end() if colon else end

    def _with_its_line(self, start: int, end: int) -> Splice:
        """Removes the text, and its line if nothing else is on it."""
        line_start, line_end = self._line_start(start), self._line_end(end)
        before, after = self.text[line_start:start], self.text[end:line_end]
        if after.strip():
            return Splice(start, line_end - len(after.lstrip()))
        if before.strip():
            return Splice(start, line_end)
        if line_end < len(self.text):
            return Splice(line_start, line_end + 1)
        return Splice(max(line_start - 1, 0), line_end)

    def _column(self, offset: int) -> int:
        return offset - self._line_start(offset)

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end


def _scalars_in(node: Any) -> Iterator[Scalar]:
    if isinstance(node, dict | list):
        for inner in (*node, *node.values()) if isinstance(node, dict) else node:
            yield from _scalars_in(inner)
    elif isinstance(node, Scalar) and node.place.span:
        yield node
