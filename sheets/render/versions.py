"""Parts of a page that have several versions, of which the first that fits is printed.

A template writes every version, between comments. Only the chosen ones reach the HTML parser, so
the others cost no time. See "Parts with several versions" in docs/templates.md.
"""

import re
from collections import Counter
from collections.abc import Iterable
from html import unescape

from markupsafe import Markup

_MARK = re.compile(r"<!--(versions of [^>]*|next version|end of versions)-->")


def versions(name: str, *offered: str) -> Markup:
    """Returns the HTML for a part with these versions. Parts of one name change together."""
    between = Markup("<!--next version-->").join(offered)
    return Markup("<!--versions of {}-->{}<!--end of versions-->").format(name, between)


def part_sizes(count: int) -> list[int]:
    """Returns how many of a table's columns go in each part, for ever more parts of even size."""
    sizes, parts = [max(count, 1)], 1
    while sizes[-1] > 3:
        parts += max(1, parts // 2)
        sizes.append(min(-(-count // parts), sizes[-1] - 1))
    return sizes


class Choices:
    """Holds the version that each named part has reached. All begin at their first."""

    def __init__(self) -> None:
        self._reached: Counter[str] = Counter()
        self._last: dict[str, int] = {}

    def applied_to(self, html: str) -> str:
        """Returns the HTML with only the chosen version of each part."""
        first, *rest = _MARK.split(html)
        # The parts that are open, outermost first: each one's name, and its versions so far.
        opened = [("", [first])]
        for mark, text in zip(rest[::2], rest[1::2], strict=True):
            if mark.startswith("versions of "):
                opened.append((unescape(mark.removeprefix("versions of ")), [""]))
            elif len(opened) > 1 and mark == "next version":
                opened[-1][1].append("")
            elif len(opened) > 1:
                name, offered = opened.pop()
                self._last[name] = max(self._last.get(name, 0), len(offered) - 1)
                opened[-1][1][-1] += offered[min(self._reached[name], len(offered) - 1)]
            opened[-1][1][-1] += text
        return "".join(offered[0] for _, offered in opened)

    def with_more(self, names: Iterable[str]) -> list[str]:
        """Returns those of the names whose parts have another version to try."""
        return [n for n in dict.fromkeys(names) if self._reached[n] < self._last.get(n, 0)]

    def advance(self, names: Iterable[str]) -> None:
        self._reached.update(names)
