"""The order of mixed left-to-right and right-to-left text.

This is the implicit part of Unicode's bidirectional algorithm (UAX #9), whose rule numbers the
comments give. The marks LRM and RLM work; embedding and isolate controls have no effect.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_SIDE = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def starts_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    strong = (kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def levels(text: str, right_to_left: bool) -> list[int]:
    """Each character's level: odd levels run from right to left."""
    kinds = [bidirectional(c) for c in text]
    if not right_to_left and not {"R", "AL", "AN"} & set(kinds):
        return [0] * len(text)
    base = "R" if right_to_left else "L"
    _resolve_weak(kinds, base)
    _resolve_brackets(text, kinds, base)
    for start, end in _stretches([kind not in _SIDE for kind in kinds]):  # N1, N2
        before = _SIDE[kinds[start - 1]] if start else base
        after = _SIDE[kinds[end]] if end < len(kinds) else base
        kinds[start:end] = [before if before == after else base] * (end - start)
    return [{"L": 2 * right_to_left, "R": 1}.get(kind, 2) for kind in kinds]  # I1, I2


def in_visual_order(items: Sequence[tuple[int, T]]) -> list[T]:
    """Items, each given with its level, from left to right (L2)."""
    order = list(items)
    for level in (2, 1):
        for start, end in _stretches([own >= level for own, _ in order]):
            order[start:end] = order[start:end][::-1]
    return [item for _, item in order]


def _stretches(flags: Sequence[bool]) -> list[tuple[int, int]]:
    found, start = [], 0
    for flag, group in groupby(flags):
        end = start + len(list(group))
        if flag:
            found.append((start, end))
        start = end
    return found


def _resolve_weak(kinds: list[str], base: str) -> None:
    strong = base
    for i, kind in enumerate(kinds):  # W1 to W3
        if kind in ("NSM", "BN"):
            kinds[i] = kinds[i - 1] if i else base
        elif kind in ("L", "R", "AL"):
            strong, kinds[i] = kind, "L" if kind == "L" else "R"
        elif kind == "EN" and strong == "AL":
            kinds[i] = "AN"
    for i in range(1, len(kinds) - 1):  # W4
        between = (kinds[i - 1], kinds[i], kinds[i + 1])
        if between in (("EN", "ES", "EN"), ("EN", "CS", "EN"), ("AN", "CS", "AN")):
            kinds[i] = kinds[i - 1]
    for start, end in _stretches([kind == "ET" for kind in kinds]):  # W5
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = base
    for i, kind in enumerate(kinds):  # W7
        if kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":
            kinds[i] = "L"


def _resolve_brackets(text: str, kinds: list[str], base: str) -> None:
    """Both brackets of a pair take one direction (N0)."""
    opened: list[int] = []
    pairs = []
    for i, character in enumerate(text):
        if character in _CLOSERS:
            opened.append(i)
        elif opened and character == _CLOSERS[text[opened[-1]]]:
            pairs.append((opened.pop(), i))
    for start, end in sorted(pairs):
        if inside := {_SIDE[kind] for kind in kinds[start:end] if kind in _SIDE}:
            before = next((_SIDE[k] for k in reversed(kinds[:start]) if k in _SIDE), base)
            kinds[start] = kinds[end] = base if base in inside else before
