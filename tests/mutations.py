"""Damage of the kinds that hands and editors do to a text file."""

import re

PIECES = (
    *("", "null", "~", "No", "0", "-1", "1", "3", "99", "1000000000", "1e9", "3.5", "1,000", "1-1"),
    *("[]", "{}", "[[]]", "[null]", "{a: b}", "[a, a]", "{name: }", "[{}]", "[1, 2]", "{1: 2}"),
    *("ooo", "●●○", "+1", "3pt", "x3", "3/4", "²", "٣", "é", "-", "()", "none", "''", '"\\0"'),
    *("#", " #2", ":", ": ", ",", "'", '"', "“", "\t", "\n", "\n  ", "\n---\n", "&a ", "*a", "|"),
    *("name", "count", "file", "level", "rating", "sword", "shield", "strength", "rules", "a.yaml"),
)
_WORD = re.compile(r"[\w+-]+")
_VALUE = re.compile(r"(?<=: )(\{[^{}\n]*\}|\[[^\[\]\n]*\]|[^,}\]\n]+)|(?<=- ).+")


def mutated(text, random):
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        text = random.choice((_value, _value, _value, _word, _line, _splice))(text or "a", random)
    return text


def _replaced(pattern, text, random):
    spans = [found.span() for found in pattern.finditer(text)] or [(0, 0)]
    (start, end), other = random.choice(spans), random.choice(spans)
    piece = random.choice(PIECES) if random.random() < 0.7 else text[other[0] : other[1]]
    return text[:start] + piece + text[end:]


def _value(text, random):
    return _replaced(_VALUE if ": " in text else _WORD, text, random)


def _word(text, random):
    return _replaced(_WORD, text, random)


def _line(text, random):
    lines = text.split("\n")
    line = lines.pop(random.randrange(len(lines)))
    for copy in random.choice(([], [line], [line, line], [line.strip()], [f"  {line}"])):
        lines.insert(random.randint(0, len(lines)), copy)
    return "\n".join(lines)


def _splice(text, random):
    at = random.randrange(len(text))
    return text[:at] + random.choice(PIECES) + text[at + random.choice((0, 0, 1, 10, 10_000)) :]
