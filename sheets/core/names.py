"""Names as people type them: matching, near misses and quoting in messages."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

_AMERICAN = {"armor": "armour", "demeanor": "demeanour", "specter": "spectre"}
# 1-1 is not 11, nor is -1 the same as 1.
_PART_OF_A_NUMBER = re.compile(r"\+|(?<![^\s\d])-(?=\d)|(?<=\d)[./](?=\d)")
MOST_LISTED = 12
_LONGEST_QUOTE = 60


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Drops letter case, spaces and punctuation, so that spellings of one name compare equal."""
    lowered = unicodedata.normalize("NFKC", name).casefold().replace("−", "-")
    signs = {found.start() for found in _PART_OF_A_NUMBER.finditer(lowered)}
    folded = "".join(
        c for at, c in enumerate(lowered) if at in signs or unicodedata.category(c)[0] in "LNM"
    )
    for american, british in _AMERICAN.items():
        folded = folded.replace(american, british)
    return folded or lowered


def match(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is a spelling of."""
    folded = fold(name)
    for candidate in known:  # quicker than `next`, and loading does little else
        if fold(candidate) == folded:
            return candidate
    return None


def nearest(name: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The known name that `name` is most likely a slip for."""
    by_fold = {fold(candidate): candidate for candidate in known}
    close = get_close_matches(fold(name)[:_LONGEST_QUOTE], by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def mistyped(name: str, known: Iterable[str]) -> str | None:
    """The known name that is one slip of the fingers away. Stricter than `nearest`, for where
    new names are welcome: `swrod` is a slip, and `hobgoblin` beside `goblin` is not."""
    typed = fold(name)
    return next((candidate for candidate in known if _is_slip(typed, fold(candidate))), None)


def _is_slip(typed: str, meant: str) -> bool:
    shortest = min(len(typed), len(meant))
    if typed == meant or shortest < 3 or abs(len(typed) - len(meant)) > 1:
        return False
    start = next((n for n in range(shortest) if typed[n] != meant[n]), shortest)
    end = next((n for n in range(shortest - start) if typed[~n] != meant[~n]), shortest - start)
    wrong, right = typed[start : len(typed) - end], meant[start : len(meant) - end]
    if not (wrong + right).isalpha():
        return False  # `guard 2` beside `guard 1`
    if len(wrong) <= 1 and len(right) <= 1:
        return start > 0 or shortest > 4  # a bat is not a rat
    return len(wrong) <= 3 and len(right) <= 3 and set(typed) == set(meant)


def quoted(text: object) -> str:
    shown = " ".join(str(text).split())
    return f"'{shown}'" if len(shown) <= _LONGEST_QUOTE else f"'{shown[:_LONGEST_QUOTE]}…'"


def listed_few(texts: Sequence[str], most: int = 3) -> str:
    """Quotes the first few texts, and counts the rest."""
    more = f" and {len(texts) - most} more" if len(texts) > most else ""
    return ", ".join(map(quoted, texts[:most])) + more


def unknown(kind: str, name: str, known: Iterable[str], otherwise: str = "") -> str:
    """The message for a name that is not known, with the likely fix."""
    choices = list(known)
    if guess := nearest(name, choices):
        return f"unknown {kind} {quoted(name)}: did you mean {quoted(guess)}?"
    more = ", …" if len(choices) > MOST_LISTED else ""
    listed = f"use one of {', '.join(choices[:MOST_LISTED])}{more}" if choices else ""
    advice = "; or ".join(part for part in (listed, otherwise) if part) or "remove it"
    return f"unknown {kind} {quoted(name)}: {advice}"


def slug(name: str, fallback: str = "unnamed") -> str:
    """A file name that is safe on every system, keeping the letters of any script."""
    lowered = unicodedata.normalize("NFC", name).lower().replace("'", "").replace("’", "")
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in lowered)
    # File systems count bytes, and a name may be joined from three of these.
    stem = "-".join(kept.split())[:60].encode()[:75].decode(errors="ignore").strip("-") or fallback
    devices = {"con", "prn", "aux", "nul"} | {f"{p}{n}" for p in ("com", "lpt") for n in range(10)}
    return f"{stem}-file" if stem in devices else stem


def distinct(stems: Iterable[str]) -> list[str]:
    """The same file stems, with `-2`, `-3` added where one would overwrite another."""
    taken: set[str] = set()
    last_number: dict[str, int] = {}
    result = []
    for stem in stems:
        candidate = stem
        while candidate.casefold() in taken:
            last_number[stem] = last_number.get(stem, 1) + 1
            candidate = f"{stem}-{last_number[stem]}"
        taken.add(candidate.casefold())
        result.append(candidate)
    return result
