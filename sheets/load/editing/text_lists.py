"""Edits inside one value that holds a list: `sword, dagger`, or `Death 3, Truth 2 (lies)`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from sheets.core.tree import Scalar
from sheets.core.values import split_list

# A name and what follows it, perhaps under a heading: `Physical: Strength 3`.
_RATED = re.compile(
    r"(?:[^:()]+:\s*(?=[^\W\d]{2}))?(?P<name>.+?)[\s:=]+(?P<value>\(?(?:\d+|[oO●•○]+)\)?(?:\s*\(.*\))?)"
)


@dataclass(frozen=True)
class TextList:
    """Stands for any value that is read as these items."""

    items: list[str]

    def matches(self, node: object) -> bool:
        return (split_list(node) if isinstance(node, str) else node) == self.items


def named_part(text: Scalar, is_wanted: Callable[[str], bool]) -> tuple[int, str, str] | None:
    """The item that rates a name: its position, and its text before and after the rating."""
    for index, item in enumerate(split_list(text)):
        for part in (piece for line in split_list(item) for piece in split_list(line)):
            found = _RATED.fullmatch(part)
            if found and is_wanted(found["name"]):
                at = item.index(part)
                return index, item[: at + found.start("value")], item[at + len(part) :]
    return None


def without_name(before: str, after: str) -> str:
    """What is left of `Physical: Strength 3, Dexterity 2` when `named_part`'s name is cut out."""
    head = before[: max(before.rstrip(":= ").rfind(mark) for mark in ",;:") + 1]
    if after.strip(",; "):
        return f"{head} {after.lstrip(',; ')}".strip()
    return "" if head.endswith(":") else head.rstrip(",;")


def respelled(source: str, old: list[str], new: list[str]) -> list[str]:
    """Proposals for the source text, with one item changed and the separators as they were."""
    spans, at = [], 0
    for item in old:
        if (at := source.find(item, at)) < 0:
            return []
        spans.append((at, at := at + len(item)))
    if not spans or not new:
        return []
    first = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), None)
    index = min(len(old), len(new)) if first is None else first
    if len(new) == len(old):
        for (start, end), item in reversed(list(zip(spans, new, strict=True))):
            source = source[:start] + item + source[end:]
        return [source]
    if len(new) < len(old):
        start, end = (spans[index - 1][1], spans[index][1]) if index else (spans[0][0], spans[1][0])
        return [source[:start] + source[end:]]
    gaps = [source[spans[0][1] : spans[1][0]]] if len(spans) > 1 else [", ", "; "]
    at = spans[index - 1][1] if index else spans[0][0]
    added = (gap + new[index] if index else new[index] + gap for gap in gaps)
    return [source[:at] + text + source[at:] for text in added]
